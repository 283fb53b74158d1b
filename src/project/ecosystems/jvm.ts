import type { Ecosystem } from '../ecosystem.js';
import type { Command, Folder } from '../folder.js';

const sources = /\.(java|kt|scala|groovy)$/;
const GRADLE_BUILDS = ['build.gradle.kts', 'build.gradle'];
const GRADLE_SETTINGS = ['settings.gradle.kts', 'settings.gradle'];

export const maven: Ecosystem = {
  name: 'Maven',
  sources,
  manifests: /^pom\.xml$/,
  runners: /(mvn|\.\/mvnw)( [^\s&;|]+)*? (test|verify|package|install)/,
  notInstalled:
    /Could not resolve dependencies|could not be resolved|Non-resolvable|No plugin found for prefix/,

  tests: (folder) => (folder.has('pom.xml') ? [goal(folder, 'test')] : []),
  checks: (folder) =>
    ['spotless', 'checkstyle']
      .filter((plugin) => new RegExp(`${plugin}(-maven)?-plugin`).test(folder.text('pom.xml')))
      .map((plugin) => goal(folder, `${plugin}:check`)),

  // Surefire downloads its part for JUnit only when it runs a test.
  install: (folder) =>
    aggregatorOf(folder) === folder ? [[folder, `${mvn(folder)} test -Dmaven.test.failure.ignore`]] : [],

  toolchain: {
    programs: 'java mvn',
    paths: '~/.m2/repository ~/.m2/wrapper ~USER/.m2/repository ~USER/.m2/wrapper $JAVA_HOME',
    variables: 'MAVEN_OPTS JAVA_TOOL_OPTIONS',
    offline: { MAVEN_ARGS: '--offline' },
    // Maven uses a cached file only for the mirror or repository that it came from, which this names.
    config: {
      paths: '~/.m2/settings.xml ~USER/.m2/settings.xml',
      leftOut: /<!--[^]*?-->|<(servers|proxies|properties)\b[^]*?<\/\1\s*>/g,
      cache: /<localRepository>\s*(\/[^<]*?)\s*</,
    },
  },
};

export const gradle: Ecosystem = {
  name: 'Gradle',
  sources,
  manifests: /^(build|settings)\.gradle(\.kts)?$/,
  lockFiles: /^(gradle\.lockfile|libs\.versions\.toml)$/,
  settings: /^gradle\.properties$/,
  runners: /(gradle|\.\/gradlew)( [^\s&;|]+)*? (test|check|build)/,
  notInstalled:
    /Could not resolve all (dependencies|files|artifacts)|UnknownHostException|Plugin \[id: .* not found/,

  tests: (folder) => (folder.has(...GRADLE_BUILDS, ...GRADLE_SETTINGS) ? [task(folder, 'test')] : []),
  checks: (folder) =>
    ['spotless', 'ktlint']
      .filter((plugin) => GRADLE_BUILDS.some((name) => folder.text(name).includes(plugin)))
      .map((plugin) => task(folder, `${plugin}Check`)),

  // What tests need at run time is downloaded only when they run.
  install: (folder) => (rootOf(folder) === folder ? [[folder, `${gradlew(folder)} --continue test`]] : []),

  toolchain: {
    programs: 'java gradle',
    paths: `~USER/.gradle/caches ~USER/.gradle/wrapper ~USER/.gradle/jdks ~/.gradle/caches ~/.gradle/wrapper
      $GRADLE_USER_HOME/caches $GRADLE_USER_HOME/wrapper $JAVA_HOME $ANDROID_HOME`,
  },
};

const mvn = (root: Folder): string => `${root.has('mvnw') ? './mvnw' : 'mvn'} -B`;
const gradlew = (root: Folder): string => `${root.has('gradlew') ? './gradlew' : 'gradle'} --no-daemon`;
const rootOf = (folder: Folder): Folder => folder.upwards.find((up) => up.has(...GRADLE_SETTINGS)) ?? folder;

function task(folder: Folder, name: string): Command {
  const root = rootOf(folder);
  return root.command(`${gradlew(root)} ${name}`, root.find(...GRADLE_SETTINGS, ...GRADLE_BUILDS) ?? '');
}

function goal(folder: Folder, name: string): Command {
  const root = aggregatorOf(folder);
  return root.command(`${mvn(root)} ${name}`, 'pom.xml');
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
