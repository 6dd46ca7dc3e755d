import { type TextDocument, Uri, window, workspace } from 'vscode';

/** A folder of one test's own. */
export class Sandbox {
  constructor(readonly root: Uri) {}

  static async inWorkspace(name: string): Promise<Sandbox> {
    const [folder] = workspace.workspaceFolders ?? [];
    const root = Uri.joinPath(folder.uri, name);
    await workspace.fs.createDirectory(root);
    return new Sandbox(root);
  }

  uriOf(file: string): Uri {
    return Uri.joinPath(this.root, file);
  }

  async write(file: string, content: string | Uint8Array): Promise<void> {
    await workspace.fs.writeFile(this.uriOf(file), typeof content === 'string' ? new TextEncoder().encode(content) : content);
  }

  async delete(file: string): Promise<void> {
    await workspace.fs.delete(this.uriOf(file), { recursive: true });
  }

  /** Shows the file in an editor, writing it first if `content` is given. */
  async open(file: string, content?: string): Promise<TextDocument> {
    if (content !== undefined) await this.write(file, content);
    return (await window.showTextDocument(this.uriOf(file), { preview: false })).document;
  }
}
