analyzer:
  language:
    strict-casts: true
    strict-inference: true
    strict-raw-types: true

linter:
  rules:
    - always_declare_return_types
    - prefer_final_locals
    - type_annotate_public_apis
    - unawaited_futures

formatter:
  page_width: 110
