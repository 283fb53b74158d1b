import type { Ecosystem } from '../ecosystem.js';
import type { Command, Folder } from '../folder.js';

/** A plugin, and its goal that checks. */
const CHECKS = { 'spotless-maven-plugin': 'spotless:check', 'maven-checkstyle-plugin': 'checkstyle:check' };

export const maven: Ecosystem = {
  name: 'Maven',
  sources: /\.(java|kt|scala|groovy)$/,
  manifests: /^pom\.xml$/,
  runners: /(mvn|\.\/mvnw)( [^\s&;|]+)*? (test|verify|package|install)/,
  notInstalled:
    /Could not resolve dependencies|could not be resolved|Non-resolvable|No plugin found for prefix/,

  tests: (folder) => (folder.has('pom.xml') ? [goal(folder, 'test')] : []),

  checks: (folder) =>
    Object.entries(CHECKS)
      .filter(([plugin]) => folder.text('pom.xml').includes(plugin))
      .map(([, name]) => goal(folder, name)),

  // Hosted runners have Java and Maven. Surefire downloads its part for JUnit only when it runs a test.
  setup: (folder) =>
    aggregatorOf(folder) === folder
      ? [{ run: `${programIn(folder)} -B test -Dmaven.test.failure.ignore`, doneBy: maven.runners }]
      : [],

  toolchain: {
    programs: 'java mvn',
    paths: '~/.m2/repository ~/.m2/wrapper ~USER/.m2/repository ~USER/.m2/wrapper $JAVA_HOME',
    variables: 'MAVEN_OPTS JAVA_TOOL_OPTIONS',
    offline: { MAVEN_ARGS: '--offline' },
    // Maven uses a cached file only for the mirror or repository that it came from, which this names.
    configs: ['~', '~USER'].map((home) => ({
      path: `${home}/.m2/settings.xml`,
      withoutLogins: (text) =>
        text.replace(/<!--[^]*?-->|<(servers|proxies|properties)\b[^]*?<\/\1\s*>/g, ''),
      cache: /<localRepository>\s*(\/[^<]*?)\s*</,
    })),
  },
};

const programIn = (folder: Folder): string => (folder.has('mvnw') ? './mvnw' : 'mvn');

function goal(folder: Folder, name: string): Command {
  const root = aggregatorOf(folder);
  return root.command(`${programIn(root)} -B ${name}`, 'pom.xml');
}

/** The outermost project that builds this one as a module. Only from there do modules see each other's edits. */
function aggregatorOf(folder: Folder): Folder {
  const lists = (above: Folder): boolean =>
    [...above.text('pom.xml').matchAll(/<(?:module|subproject)>\s*([^<]*?)(?:\/pom\.xml)?\s*</g)].some(
      ([, path = '']) => above.of(`${path}/pom.xml`) === folder,
    );
  const parent = folder.upwards.slice(1).find(lists);
  return parent ? aggregatorOf(parent) : folder;
}
