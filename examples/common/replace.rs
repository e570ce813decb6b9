//! Writing a file so that a failure keeps the old one.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// Writes a file beside the old one and renames it, so that a crash leaves the old file or the new.
/// A link is followed, and the file keeps its permissions. A pipe or a device is written directly.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let Some(target) = checked_target(path)? else { return fs::write(path, bytes) };
    // A limit on the size of files ends the program with no chance to clean up. So the first write
    // goes to a file with no name, which cannot be left behind.
    tempfile::tempfile_in(folder_of(&target))?.write_all(bytes)?;

    let mut file =
        tempfile::Builder::new().make_in(folder_of(&target), |new| File::create_new(new))?;
    if let Ok(old) = fs::metadata(&target) {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(target)?;
    Ok(())
}

/// Fails if [`write`] would not be allowed to write the file. It changes nothing.
pub fn check(path: &Path) -> io::Result<()> {
    let Some(target) = checked_target(path)? else { return Ok(()) };
    if target.exists() {
        tempfile::tempfile_in(folder_of(&target)).map(drop)
    } else {
        File::create_new(&target).and_then(|_| fs::remove_file(&target))
    }
}

/// The file that a path leads to, which may not exist yet. `None` for a pipe or a device.
fn checked_target(path: &Path) -> io::Result<Option<PathBuf>> {
    match fs::metadata(path) {
        Ok(old) if !old.is_file() && !old.is_dir() => return Ok(None),
        Ok(old) if old.permissions().readonly() => return Err(io::Error::other("it is read-only")),
        Ok(_) => drop(File::options().append(true).open(path)?),
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => return Err(error),
    }
    // A link may lead to another. `metadata` refused a loop.
    let mut target = path.to_owned();
    while let Ok(next) = fs::read_link(&target) {
        target = folder_of(&target).join(next);
    }
    Ok(Some(target))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}
