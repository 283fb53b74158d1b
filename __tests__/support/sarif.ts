export const lintResult = (uri: string, startLine: number, text: string, rest: object = {}) => ({
  ruleId: 'R1',
  message: { text },
  locations: [{ physicalLocation: { artifactLocation: { uri }, region: { startLine } } }],
  ...rest,
});

export const sarif = (results: object[], run: object = {}) =>
  JSON.stringify({ version: '2.1.0', runs: [{ tool: { driver: { name: 'lint' } }, results, ...run }] });
