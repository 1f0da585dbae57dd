using Markdown
x = 3
doc = md"""
# Title *one*
## Second
### Third
#### Fourth
##### Fifth
###### Sixth

Some **bold**, *italic*, _under_, __two__, `code`, ``a^2``, $b^2$ and $x or $(x + 1), a [link](http://a.b), ![pic](c.png), <http://d.e>, a \* star -- dash --- em & <b> "q" it's[^1].
A second line that makes this paragraph long enough to be wrapped at the width of a terminal, more or less.\
After a break.

- one
- two
  continued
  - nested

1. first

2. second

> quoted
> more

```julia
f(x) = x < 1
```

    indented

```math
x = 1
```

$$y = 2$$

---

| a | bb | c |
|:--|:-:|--:|
| 1 | `2` | three |

!!! note "Heed"
    Body text.

!!! warning

    Other.

[^1]: A footnote.

Setext
======

$x
"""
show(doc); println("=====")
display(doc); println("=====")
print(Markdown.html(doc)); println("=====")
println(repr(md"a $x"), string(md"b"), repr("text/html", md"c $(HTML(\"<i>d</i>\"))"))
println(typeof.(doc.content[1:8]), length(doc), " ", md"*a*" == Markdown.parse("_a_"))
display(md"""
- a **long item** with *a **bold** word* that goes on for long enough to need wrapping in a terminal of the usual width
- snake_case_name, 2 * 3 * 4 and a price of \$5

3) three
4) four

> A quotation that also goes on for long enough to need wrapping in a terminal of the usual width.
""")
