//! What went wrong with a file, in plain words.

use std::io;
use std::path::Path;

use super::wildcards::has_wildcard;
use crate::language::{Phrase, phrase};

pub fn cannot_read(path: &Path, error: &io::Error) -> Phrase {
    let is_unmatched = cfg!(windows) && has_wildcard(path);
    let cause =
        if is_unmatched { Phrase::fixed("no file matches", "没有匹配的文件") } else { cause(error) };
    let path = path.display();
    phrase!("cannot read {path}: {cause}", "无法读取 {path}：{cause}", cause)
}

pub fn cannot_write(path: &Path, error: &io::Error) -> Phrase {
    let (path, cause) = (path.display(), cause(error));
    phrase!("cannot write {path}: {cause}", "无法写入 {path}：{cause}", cause)
}

fn cause(error: &io::Error) -> Phrase {
    use io::ErrorKind::*;
    match error.kind() {
        NotFound => Phrase::fixed("no such file or folder", "文件或文件夹不存在"),
        PermissionDenied => Phrase::fixed("permission denied", "没有权限"),
        ReadOnlyFilesystem => Phrase::fixed("the disk is read-only", "磁盘是只读的"),
        StorageFull | QuotaExceeded => Phrase::fixed("the disk is full", "磁盘已满"),
        OutOfMemory => Phrase::fixed(
            "there is not enough memory; a smaller scale needs less",
            "内存不足；缩放倍数小一些，需要的内存也少一些",
        ),
        IsADirectory => Phrase::fixed("it is a folder", "这是一个文件夹"),
        NotADirectory => Phrase::fixed("a part of the path is not a folder", "路径中有一段不是文件夹"),
        _ => Phrase::verbatim(error.to_string()),
    }
}

/// Puts the file's name in front of a message about its contents.
pub fn within(path: &Path, cause: Phrase) -> Phrase {
    let path = path.display();
    phrase!("{path}: {cause}", "{path}：{cause}", cause)
}
