export const RUN_CODE_TOOL = `Runs a probe. It adds your files to throwaway copies of the head and of the merge base, and runs a command with sh, not bash, at the root of each. Installed dependencies are there, and can be read; there is no network. It compares the cases that the two print. Where there are none, it gives both outputs.`;

export const RUNNING_CODE = `# Probes
You can call run_code, unless your brief leaves that to others. A probe is a short script that calls the project's real code, as its users would, with many inputs. For each it prints one line:
CASE count of an empty cart => 0
Code compares those lines between the base and the head. The cases that differ are shown to the people who approve the change, whether or not anything is wrong.
- Name a case by its input, so that a stranger understands it, in under 60 characters. Print the value short and on one line. For an error, print its type and the start of its message.
- Catch each case's error, an asynchronous one too, so that it hides no later one. Put those that may hang last, each with a time limit of a few seconds. Import new code inside the case, so that the base prints the others.
- A value that moves between runs shows nothing. Print a class, such as "over a second", and never a time, a port or a random id. If you had to force a race, say so.
- Never copy the project's code into a probe, or search the text of the source.
- Put the file inside the package that owns the code. A plain script is best; the TESTS block shows how the project loads its code. For TypeScript, use tsx if it is installed, or else the test runner. A test runner must let output through: pytest -s, go test -v, cargo test -- --nocapture. For types, run the compiler on a file of your own, and print what it says as cases.
- If it does not load after one correction, stop trying, and judge by reading.
To cite a case, give run, case and expected: the right value, exactly as the probe would print it. One run can back many findings, so never write a second probe for what the first has shown. For a crash or a hang that prints no case, give run alone; that counts only if the base exits with 0.`;

export const scriptsUsedUp = (most: number): string =>
  `A task may call run_code ${most} times. Answer with what you have.`;
export const noScripts = (why: string): string => `No code can be run in this review. ${why}`;
export const NO_CASES = 'It printed no case and failed on both sides, so it shows nothing as it is.';
export const LOADS_NO_CHANGE =
  'It prints the same when the changed source files cannot be loaded, so it has not seen the change.';
