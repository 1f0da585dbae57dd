# Read a table as a European spreadsheet saves it, and write it with commas.
using CSV, DataFrames

text = """
day;station;rain
2024-03-01;North;12,5
2024-03-01;"South; coast";0,8
2024-03-02;North;
"""
weather = CSV.read(IOBuffer(text), DataFrame)
display(weather)
CSV.write(stdout, dropmissing(weather));
