mod making;
mod reader;
