import { assert } from 'chai';
import { commands, type TextDocument, Uri, workspace } from 'vscode';
import { eventually } from './eventually';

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
    // Not `openTextDocument`, which keeps a document open for minutes after its editor is closed.
    await commands.executeCommand('vscode.open', this.uriOf(file), { preview: false });
    return eventually(() => {
      const document = workspace.textDocuments.find(({ uri }) => uri.toString() === this.uriOf(file).toString());
      assert.exists(document, `${file} should be open`);
      return document;
    });
  }
}
