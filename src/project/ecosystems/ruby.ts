import { insertEarly, keepLines, usual, type Ecosystem } from '../ecosystem.js';

/** Bundler keeps a login under the name of its host, beside these. */
const PLACES_ONLY = keepLines(/^(---|BUNDLE_(PATH|WITH|WITHOUT|DEPLOYMENT|FROZEN|GEMFILE):)/);

export const ruby: Ecosystem = {
  name: 'Ruby',
  sources: /\.rb$/,
  manifests: /^Gemfile$/,
  lockFiles: /^Gemfile\.lock$/,
  settings: /^(Rakefile|\.rspec|\.(rubocop|standard)\.yml)$/,
  runners: /(bundle exec |bin\/)?(rspec|rake (test|spec)|rails test)|bundle exec rake(?=$|\s*[\n&;])/,
  notInstalled: /Could not find gem|Could not find .* in locally installed gems|bundler: command not found/,

  suite(folder) {
    if (!folder.has('Gemfile')) return undefined;
    const holds = (pattern: RegExp): boolean => folder.search(pattern).length > 0;
    const hasSpecs = /^\s*gem ['"]rspec/m.test(folder.text('Gemfile')) || holds(/^spec\/.*_spec\.rb$/);
    const hasTests = folder.has('Rakefile') && holds(/^test\/.*\.rb$/);
    const lines = [
      ...(hasSpecs ? ['bundle exec rspec'] : []),
      ...(hasTests ? ['bundle exec rake test'] : []),
    ];
    return usual(...lines.map((line) => folder.command(line, 'Gemfile')));
  },

  checks: (folder) =>
    Object.entries({ '.rubocop.yml': 'rubocop', '.standard.yml': 'standardrb' })
      .filter(([name]) => folder.has(name))
      .map(([name, program]) => folder.command(`bundle exec ${program}`, name)),

  setup: () => [
    {
      step: {
        run: [
          'command -v bundle || sudo gem install bundler',
          'bundle config set --global path "$HOME/gems"',
          'bundle install',
        ].join('\n'),
      },
      doneBy: /bundle install/,
    },
  ],

  failOnLoad: (source) => insertEarly(source, /# \w+: \S+$|require(?:_relative)? .*/, 'Integer(nil)'),

  toolchain: {
    programs: 'ruby bundle',
    paths: '~/.rbenv ~/.gem/ruby ~/.local/share/gem/ruby /var/lib/gems $GEM_HOME $GEM_PATH $BUNDLE_PATH',
    configs: ['~/.bundle/config', '.bundle/config'].map((path) => ({
      path,
      withoutLogins: PLACES_ONLY,
      cache: /^BUNDLE_PATH: "(\/.+)"/m,
    })),
  },
};
