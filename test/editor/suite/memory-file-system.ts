import {
  Disposable,
  EventEmitter,
  type FileChangeEvent,
  FileChangeType,
  type FileStat,
  FileSystemError,
  type FileSystemProvider,
  FileType,
  type Uri,
} from 'vscode';

/** Files that exist on no disk, like those of a virtual workspace. It has one folder: the root. */
export class MemoryFileSystem implements FileSystemProvider {
  private readonly files = new Map<string, Uint8Array>();
  private readonly changes = new EventEmitter<FileChangeEvent[]>();
  readonly onDidChangeFile = this.changes.event;

  stat(uri: Uri): FileStat {
    const times = { ctime: 0, mtime: 0 };
    return uri.path === '/'
      ? { type: FileType.Directory, size: 0, ...times }
      : { type: FileType.File, size: this.readFile(uri).length, ...times };
  }

  readFile(uri: Uri): Uint8Array {
    const content = this.files.get(uri.path);
    if (!content) throw FileSystemError.FileNotFound(uri);
    return content;
  }

  writeFile(uri: Uri, content: Uint8Array): void {
    const type = this.files.has(uri.path) ? FileChangeType.Changed : FileChangeType.Created;
    this.files.set(uri.path, content);
    this.changes.fire([{ type, uri }]);
  }

  readDirectory = (): [string, FileType][] => [...this.files.keys()].map((path) => [path.slice(1), FileType.File]);
  watch = (): Disposable => Disposable.from();
  createDirectory = refuse;
  delete = refuse;
  rename = refuse;
}

function refuse(uri: Uri): never {
  throw FileSystemError.NoPermissions(uri);
}
