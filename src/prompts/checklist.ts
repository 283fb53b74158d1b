export const BUILT_IN_CHECKLIST = `Blocking
- Outside data reaches a query, shell, path, template or deserialiser without being escaped or bound.
- A new entry point lacks the authentication or ownership check that its neighbours have.
- A secret is committed or logged, or personal data is logged.
- A read-then-write on shared state has no lock, transaction or constraint.
- A migration loses data, or cannot run while the previous version is still serving.
- A public interface or stored format changes with no path for its existing users.
- A new enum value or state is not handled everywhere that the others are.
- Output of a model or a third party is stored or acted on without validation.

Advisory
- A network call has no time limit, or a retry has no bound.
- A file, connection, timer or listener is not released on the failure path.
- A query or request is made once per item.
- New behaviour has no test, or its failure path has none.
- Debugging code or a temporary switch is left in.

Do not flag
- Formatting, naming and import order.
- A redundant check that makes the code easier to read.
- A tuned constant, for lacking an explanation.
- Anything that the same change already deals with.`;
