//! Files and directories. Each service gives Linux's number for its error, or 0, and then its result.

use std::io::{self, ErrorKind, SeekFrom};

use mlua::Value as Slot;

use super::outside::not_granted;
use super::{Args, Service, name_list, text_slot};
use crate::heap::int_slot;
use crate::machine::{Machine, Result};
use crate::{FileStatus, Files, OpenFile, OpenMode, PathChange};

/// The collector closes a file that the program has lost.
struct FileHandle(Option<Box<dyn OpenFile>>);

const IO_ERROR: i32 = 5;
const BAD_HANDLE: i32 = 9;
const TOO_MANY_OPEN_FILES: i32 = 24;

const ERROR_NUMBERS: [(ErrorKind, i32); 15] = [
    (ErrorKind::NotFound, 2),
    (ErrorKind::PermissionDenied, 13),
    (ErrorKind::ResourceBusy, 16),
    (ErrorKind::AlreadyExists, 17),
    (ErrorKind::CrossesDevices, 18),
    (ErrorKind::NotADirectory, 20),
    (ErrorKind::IsADirectory, 21),
    (ErrorKind::InvalidInput, 22),
    (ErrorKind::FileTooLarge, 27),
    (ErrorKind::StorageFull, 28),
    (ErrorKind::NotSeekable, 29),
    (ErrorKind::ReadOnlyFilesystem, 30),
    (ErrorKind::InvalidFilename, 36),
    (ErrorKind::Unsupported, 38),
    (ErrorKind::DirectoryNotEmpty, 39),
];

pub fn find(name: &str) -> Option<Service> {
    Some(match name {
        "path_query" => |machine, args| text(machine, with_files(machine, |files| query(files, args))?),
        "path_change" => |machine, args| done(with_files(machine, |files| change(files, args))?),
        "file_open" => open,
        "file_close" => |_, args| {
            let file = args.userdata::<FileHandle>(0)?.0.take();
            done(file.map_or(Ok(()), |mut file| file.flush()))
        },
        "file_read" => |machine, args| {
            let mut bytes = vec![0; (args.int(1) as usize).min(julu_luau::MAX_BYTES)];
            let count = with_file(args, |file| file.read(&mut bytes))?;
            text(machine, count.map(|count| &bytes[..count]))
        },
        "file_write" => |_, args| {
            done(with_file(args, |file| file.write_all(&args.bytes(1)).and_then(|()| file.flush()))?)
        },
        "file_seek" => |_, args| {
            let to = match (args.text(1).as_str(), args.int(2)) {
                ("start", offset) => u64::try_from(offset).map(SeekFrom::Start),
                ("end", offset) => Ok(SeekFrom::End(offset)),
                (_, offset) => Ok(SeekFrom::Current(offset)),
            };
            let position = with_file(args, |file| file.seek(to.map_err(|_| ErrorKind::InvalidInput)?))?;
            Ok(vec![error_slot(&position), int_slot(position.unwrap_or(0) as i64)])
        },
        "file_truncate" => |_, args| done(with_file(args, |file| file.set_length(args.int(1) as u64))?),
        "file_status" => {
            |machine, args| text(machine, with_file(args, |file| file.status().map(status_words))?)
        }
        _ => return None,
    })
}

fn query(files: &mut dyn Files, args: Args) -> io::Result<Vec<u8>> {
    let path = args.bytes(1);
    match args.text(0).as_str() {
        "stat" => files.status(&path, true).map(status_words),
        "lstat" => files.status(&path, false).map(status_words),
        "readdir" => files.list(&path).map(name_list),
        "pwd" => files.current_directory(),
        "realpath" => files.real_path(&path),
        "readlink" => files.read_link(&path),
        _ => Err(ErrorKind::Unsupported.into()),
    }
}

fn change(files: &mut dyn Files, args: Args) -> io::Result<()> {
    let (other, mode) = (&args.bytes(2), args.int(3) as u32);
    let change = match args.text(0).as_str() {
        "cd" => PathChange::Enter,
        "mkdir" => PathChange::MakeDirectory { mode },
        "rmdir" => PathChange::RemoveDirectory,
        "unlink" => PathChange::RemoveFile,
        "rename" => PathChange::Rename { to: other },
        "symlink" => PathChange::SymbolicLink { link: other },
        "hardlink" => PathChange::HardLink { link: other },
        "chmod" => PathChange::SetMode { mode },
        "touch" => PathChange::Touch,
        _ => return Err(ErrorKind::Unsupported.into()),
    };
    files.change(&args.bytes(1), change)
}

fn open(machine: &Machine, args: Args) -> Result<Vec<Slot>> {
    let [read, write, append, create, truncate, private] = [1, 2, 3, 4, 5, 6].map(|index| args.flag(index));
    let mode = OpenMode { read, write, append, create, truncate, private };
    let attempt = || with_files(machine, |files| files.open(&args.bytes(0), mode));
    let mut file = attempt()?;
    if file.as_ref().is_err_and(|error| error_number(error) == TOO_MANY_OPEN_FILES) {
        machine.lua.gc_collect()?;
        file = attempt()?;
    }
    Ok(vec![error_slot(&file), Slot::UserData(machine.lua.create_any_userdata(FileHandle(file.ok()))?)])
}

fn with_files<T>(machine: &Machine, work: impl FnOnce(&mut dyn Files) -> T) -> Result<T> {
    let outcome = machine.host.borrow_mut().files().map(work);
    outcome.ok_or_else(|| not_granted(machine, "files"))
}

fn with_file<T>(args: Args, work: impl FnOnce(&mut dyn OpenFile) -> io::Result<T>) -> Result<io::Result<T>> {
    Ok(match &mut args.userdata::<FileHandle>(0)?.0 {
        Some(file) => work(file.as_mut()),
        None => Err(io::Error::from_raw_os_error(BAD_HANDLE)),
    })
}

/// Twelve little-endian words, in the order of the fields.
fn status_words(status: FileStatus) -> Vec<u8> {
    let words = [
        status.device,
        status.inode,
        status.mode.into(),
        status.links,
        status.user.into(),
        status.group.into(),
        status.special_device,
        status.size,
        status.block_size,
        status.blocks,
        status.modified.to_bits(),
        status.changed.to_bits(),
    ];
    words.map(u64::to_le_bytes).concat()
}

fn error_number(error: &io::Error) -> i32 {
    let by_kind = ERROR_NUMBERS.iter().find(|(kind, _)| *kind == error.kind()).map(|(_, number)| *number);
    let exact = error.raw_os_error().filter(|_| cfg!(target_os = "linux"));
    exact.or(by_kind).or(error.raw_os_error()).unwrap_or(IO_ERROR)
}

fn error_slot<T>(outcome: &io::Result<T>) -> Slot {
    int_slot(outcome.as_ref().map_or_else(error_number, |_| 0).into())
}

fn done(outcome: io::Result<()>) -> Result<Vec<Slot>> {
    Ok(vec![error_slot(&outcome)])
}

fn text(machine: &Machine, outcome: io::Result<impl AsRef<[u8]> + Default>) -> Result<Vec<Slot>> {
    Ok(vec![error_slot(&outcome), text_slot(machine, outcome.unwrap_or_default())?])
}
