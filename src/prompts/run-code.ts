export const RUN_CODE_TOOL = `Adds your files to throwaway copies of the head and of the merge base, and runs a command with sh, not bash, at the root of each. Installed dependencies are there, and can be read; there is no network. It gives both exit codes, and a few thousand characters of both outputs.`;

export const RUNNING_CODE = `# Running code
You can call run_code. A script that fails at the head is the strongest evidence there is, and one that passes is the quickest way to drop a false alarm.
- A script exits with a non-zero code exactly when the fault is there. Assert the right behaviour, so that a fix makes it pass, and print what it expected and what it got.
- Call the project's real code, as its users would. Never copy the faulty code into the script, or search the text of the source.
- One fault for each run, so make several calls in one turn. Keep it short, and put a control that passes before the assertion that fails.
- Put the file inside the package that owns the code, and start its runner from that package's folder; a plain script is often enough. The TESTS block shows how the project's own tests do it.
- A failed import or "no tests found" is a broken script, and shows nothing. If the dependencies are not installed, stop trying and judge by reading.
- A failure at the base too is expected of new code, and of an incomplete fix.
- Cite a run by putting its number in the run field. If you had to force a race to see it, say so.`;

export const scriptsUsedUp = (most: number): string =>
  `A task may call run_code ${most} times. Answer with what you have.`;
export const noScripts = (why: string): string => `No code can be run in this review. ${why}`;
export const BROKEN_SCRIPT = 'It does not seem to have loaded or finished, so it shows nothing as it is.';
