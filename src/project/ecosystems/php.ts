import { insertEarly, type Ecosystem } from '../ecosystem.js';
import { checksAmong, hasTestScript, scriptsIn } from '../programs.js';

const STARTS_AS_CODE = /^(#!.*\s+)?<\?php\s/;
const OPENING = /<\?php|(?:declare *\(|namespace\b|use )[^;{]*(?:;|\{[^;}]*\};|\{)/;
const FAIL = 'intdiv(1, 0);';

export const php: Ecosystem = {
  name: 'PHP',
  sources: /\.php$/,
  manifests: /^composer\.json$/,
  lockFiles: /^composer\.lock$/,
  settings: /^(phpunit(\.dist)?\.xml(\.dist)?|\.?phpcs\.xml(\.dist)?|\.php-cs-fixer.*)$/,
  runners: /composer( run(-script)?)? test|(\.\/)?vendor\/bin\/(phpunit|pest)|php artisan test/,
  notInstalled: /Could not open input file|vendor\/autoload\.php.*(No such file|Failed to open)/,

  tests(folder) {
    const manifest = folder.text('composer.json');
    if (hasTestScript(manifest)) return [folder.command('composer test', 'composer.json', 'declared')];
    const settings = folder.find('phpunit.xml', 'phpunit.xml.dist', 'phpunit.dist.xml');
    const runner = manifest.includes('"pestphp/pest"') ? 'pest' : 'phpunit';
    return settings === undefined ? [] : [folder.command(`vendor/bin/${runner}`, settings)];
  },

  checks: (folder) =>
    checksAmong(scriptsIn(folder.text('composer.json'))).map((name) =>
      folder.command(`composer run-script ${name}`, 'composer.json'),
    ),

  install: (folder) => [[folder, 'composer install --no-interaction']],
  installedBy: /composer[ -](install|update)/,

  failOnLoad: (source) =>
    STARTS_AS_CODE.test(source) ? insertEarly(source, OPENING, FAIL) : `<?php ${FAIL} ?>${source}`,

  toolchain: {
    programs: 'php composer',
    variables: 'COMPOSER_HOME',
    offline: { COMPOSER_DISABLE_NETWORK: '1' },
  },
};
