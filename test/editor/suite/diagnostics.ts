// Waits for the server's verdict on a document.
import { assert } from 'chai';
import { type Diagnostic, DiagnosticSeverity, languages, type TextDocument } from 'vscode';
import { eventually } from './eventually';

/** A code that links to the manual is wrapped in an object. */
const codeOf = ({ code }: Diagnostic) => (typeof code === 'object' ? code.value : code);

const summary = (diagnostics: Diagnostic[]): string =>
  diagnostics.map((diagnostic) => `${codeOf(diagnostic)}: ${diagnostic.message}`).join('; ') || 'nothing';

export function expectDiagnostic(document: TextDocument, code: string, message = /./): Promise<Diagnostic> {
  return eventually(() => {
    const diagnostics = languages.getDiagnostics(document.uri);
    const found = diagnostics.find((diagnostic) => codeOf(diagnostic) === code && message.test(diagnostic.message));
    assert.exists(found, `${code} matching ${message} among ${summary(diagnostics)}`);
    return found;
  });
}

/** A conclusion and no error. The absence of errors alone would also describe a server that never started. */
export function expectProved(document: TextDocument): Promise<Diagnostic> {
  return eventually(() => {
    const diagnostics = languages.getDiagnostics(document.uri);
    const conclusion = diagnostics.find((diagnostic) => codeOf(diagnostic) === 'conclusion');
    assert.exists(conclusion, `a conclusion among ${summary(diagnostics)}`);
    assert.isFalse(
      diagnostics.some(({ severity }) => severity === DiagnosticSeverity.Error),
      `an error among ${summary(diagnostics)}`,
    );
    return conclusion;
  });
}

export function expectNoDiagnostics(document: TextDocument): Promise<void> {
  return eventually(() => assert.equal(summary(languages.getDiagnostics(document.uri)), summary([])));
}
