import type { Ecosystem } from '../ecosystem.js';
import type { Command, Folder } from '../folder.js';

const BUILDS = ['build.gradle.kts', 'build.gradle'];
const SETTINGS = ['settings.gradle.kts', 'settings.gradle'];
/** Each of these plugins has a task named like `spotlessCheck`. */
const CHECKS = ['spotless', 'ktlint'];

export const gradle: Ecosystem = {
  name: 'Gradle',
  sources: /\.(java|kt|scala|groovy)$/,
  manifests: /^(build|settings)\.gradle(\.kts)?$/,
  lockFiles: /^(gradle\.lockfile|libs\.versions\.toml)$/,
  settings: /^gradle\.properties$/,
  runners: /(gradle|\.\/gradlew)( [^\s&;|]+)*? (test|check|build)/,
  notInstalled:
    /Could not resolve all (dependencies|files|artifacts)|UnknownHostException|Plugin \[id: .* not found/,

  tests: (folder) => (folder.has(...BUILDS, ...SETTINGS) ? [task(folder, 'test')] : []),

  checks: (folder) =>
    CHECKS.filter((plugin) => BUILDS.some((name) => folder.text(name).includes(plugin))).map((plugin) =>
      task(folder, `${plugin}Check`),
    ),

  // Hosted runners have Java and Gradle. What tests need at run time is downloaded only when they run.
  setup: (folder) =>
    rootOf(folder) === folder
      ? [{ run: `${programIn(folder)} --no-daemon --continue test`, doneBy: gradle.runners }]
      : [],

  toolchain: {
    programs: 'java gradle',
    paths: `~USER/.gradle/caches ~USER/.gradle/wrapper ~USER/.gradle/jdks ~/.gradle/caches ~/.gradle/wrapper
      $GRADLE_USER_HOME/caches $GRADLE_USER_HOME/wrapper
      $JAVA_HOME $ANDROID_HOME`,
  },
};

const programIn = (folder: Folder): string => (folder.has('gradlew') ? './gradlew' : 'gradle');
const rootOf = (folder: Folder): Folder => folder.upwards.find((above) => above.has(...SETTINGS)) ?? folder;

function task(folder: Folder, name: string): Command {
  const root = rootOf(folder);
  return root.command(`${programIn(root)} --no-daemon ${name}`, root.find(...SETTINGS, ...BUILDS) ?? '');
}
