// Jest's transformer: takes the types out. `npm run lint` checks them.
import { transform } from 'esbuild';

export default {
  processAsync: (source, sourcefile) =>
    transform(source, {
      sourcefile,
      loader: 'ts',
      target: 'node20',
      sourcemap: true,
      tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true } },
    }),
};
