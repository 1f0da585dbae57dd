mod dispatch;
mod limits;
mod making;
mod oracle;
mod reader;
