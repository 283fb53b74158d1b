import { insertEarly, type Ecosystem } from '../ecosystem.js';

const INSTALL = `command -v bundle || sudo gem install bundler
bundle config set --global path "$HOME/gems"
bundle install`;

export const ruby: Ecosystem = {
  name: 'Ruby',
  sources: /\.rb$/,
  manifests: /^Gemfile$/,
  lockFiles: /^Gemfile\.lock$/,
  settings: /^(Rakefile|\.rspec|\.(rubocop|standard)\.yml)$/,
  runners: /(bundle exec |bin\/)?(rspec|rake (test|spec)|rails test)|bundle exec rake(?=$|\s*[\n&;])/,
  notInstalled: /Could not find gem|Could not find .* in locally installed gems|bundler: command not found/,

  tests(folder) {
    if (!folder.has('Gemfile')) return [];
    const holds = (pattern: RegExp): boolean => folder.search(pattern).length > 0;
    const hasSpecs = /^\s*gem ['"]rspec/m.test(folder.text('Gemfile')) || holds(/^spec\/.*_spec\.rb$/);
    const hasTests = folder.has('Rakefile') && holds(/^test\/.*\.rb$/);
    const runners = [...(hasSpecs ? ['rspec'] : []), ...(hasTests ? ['rake test'] : [])];
    return runners.map((runner) => folder.command(`bundle exec ${runner}`, 'Gemfile'));
  },

  checks: (folder) =>
    Object.entries({ '.rubocop.yml': 'rubocop', '.standard.yml': 'standardrb' })
      .filter(([name]) => folder.has(name))
      .map(([name, program]) => folder.command(`bundle exec ${program}`, name)),

  install: (folder) => [[folder, INSTALL]],
  installedBy: /bundle install/,

  failOnLoad: (source) => insertEarly(source, /# \w+: \S+$|require(?:_relative)? .*/, 'Integer(nil)'),

  toolchain: {
    programs: 'ruby bundle',
    paths: '~/.rbenv ~/.gem/ruby ~/.local/share/gem/ruby /var/lib/gems $GEM_HOME $GEM_PATH $BUNDLE_PATH',
    config: {
      paths: '~/.bundle/config .bundle/config',
      // Bundler keeps a login under the name of its host.
      leftOut: /^(?!---|BUNDLE_(PATH|WITH|WITHOUT|DEPLOYMENT|FROZEN|GEMFILE):).+\n?/gm,
      cache: /^BUNDLE_PATH: "(\/.+)"/m,
    },
  },
};
