export const id = 645;
export const ids = [645];
export const modules = {

/***/ 93645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./src/models/credentials.ts
var models_credentials = __webpack_require__(99244);
// EXTERNAL MODULE: ./src/models/providers.ts
var providers = __webpack_require__(11608);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/settings/modes.ts
var modes = __webpack_require__(4953);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/system/logger.ts
var system_logger = __webpack_require__(45305);
// EXTERNAL MODULE: ./src/system/signals.ts
var signals = __webpack_require__(65240);
;// CONCATENATED MODULE: ./src/version.ts
/** The same as in package.json; a test keeps the two in step. */
const VERSION = '1.0.0';

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(37428);
// EXTERNAL MODULE: ./src/change/git.ts
var change_git = __webpack_require__(16352);
// EXTERNAL MODULE: ./src/system/files.ts
var system_files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/json.ts
var json = __webpack_require__(29207);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
;// CONCATENATED MODULE: ./src/backtest/cases.ts







const labels = schemas/* array */.YOg(schemas/* object */.Ikc({
    path: schemas/* string */.YjP(),
    startLine: schemas/* number */.aig(),
    endLine: schemas/* number */.aig(),
    description: schemas/* string */.YjP().default(''),
}));
const casesSchema = schemas/* array */.YOg(schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    repo: schemas/* string */.YjP().default(''),
    title: schemas/* string */.YjP().default(''),
    base: schemas/* string */.YjP(),
    head: schemas/* string */.YjP(),
    defects: labels,
    otherValid: labels.default([]),
    knownWrong: labels.default([]),
}));
/** Bugs and ordinary merges take turns, so that a budget that runs out has paid for some of each. */
function fromBugs(git, bugs, ordinary) {
    const toCase = ({ base, head, title, description, time }, fix) => ({
        id: (0,system_text/* shortSha */.Fu)(head),
        title,
        description,
        git,
        base,
        head,
        time,
        fix,
        hidesFuture: true,
    });
    return Array.from({ length: Math.max(bugs.length, ordinary.length) }).flatMap((_, i) => {
        const [bug, other] = [bugs[i], ordinary[i]];
        return [...(bug ? [toCase(bug.change, bug.fix)] : []), ...(other ? [toCase(other)] : [])];
    });
}
/** Each commit on the branch's own line is one merged change, whether it was merged or squashed. */
async function fromHistory(git, tip, last) {
    const commits = await git.fields([
        'log',
        '-z',
        '--first-parent',
        `-${last}`,
        '--format=%H %P%n%s%n%b',
        tip,
    ]);
    return commits.flatMap((commit) => {
        const [ids = '', title = '', ...body] = commit.split('\n');
        const [head = '', base] = ids.trim().split(' ');
        return base === undefined
            ? []
            : { id: (0,system_text/* shortSha */.Fu)(head), title, description: body.join('\n'), git, base, head, policy: tip };
    });
}
/** Finds every case's commits before anything is spent. */
async function fromFile(path, clones) {
    const parsed = casesSchema.safeParse((0,json/* parseJson */.q)(await (0,system_files/* readText */.y)(path, '--cases')));
    if (!parsed.success) {
        throw new errors/* UserError */.y(`${path} must be a JSON list of { id, repo, base, head, defects }.\n${core_errors/* prettifyError */.S1(parsed.error)}`);
    }
    const cases = [];
    for (const { id, repo, title, base, head, ...labelled } of parsed.data) {
        const names = [repo, repo.replace('/', '+'), repo.replace('/', '__'), repo.replace(/.*\//, ''), '.'];
        const found = await findClone(names.map((name) => (0,external_node_path_.join)((0,external_node_path_.resolve)(clones ?? '.'), name)), base, head);
        if (!found) {
            throw new errors/* UserError */.y(`No clone has both commits of ${id}. Clone ${repo} into ${(0,external_node_path_.join)(clones ?? 'FOLDER', repo)}, fetch ${head}, and pass --clones.`);
        }
        cases.push({ id, title, description: '', labels: labelled, ...found });
    }
    return cases;
}
async function findClone(folders, from, to) {
    for (const git of folders.map((folder) => new change_git/* Git */.T(folder))) {
        const [base, head] = await Promise.all([git.commit(from), git.commit(to)]).catch(() => []);
        if (base !== undefined && head !== undefined)
            return { git, base, head };
    }
    return undefined;
}

// EXTERNAL MODULE: ./src/agent/answer-tools.ts
var answer_tools = __webpack_require__(91029);
// EXTERNAL MODULE: ./src/agent/poll.ts
var poll = __webpack_require__(36540);
// EXTERNAL MODULE: ./src/change/change.ts + 4 modules
var change_change = __webpack_require__(45072);
// EXTERNAL MODULE: ./src/change/parts.ts
var parts = __webpack_require__(51334);
// EXTERNAL MODULE: ./src/change/trees.ts
var trees = __webpack_require__(8349);
// EXTERNAL MODULE: ./src/findings/finding.ts
var findings_finding = __webpack_require__(44879);
;// CONCATENATED MODULE: ./src/prompts/match.ts
const JUDGE_BRIEF = `You score a review that is over. You look for no new problems, and you gain nothing from a high score or a low one.`;
const CHOICE_GUIDE = `- confirm: it is the same bug. The finding names the same cause, or the same failure, so that an author who acted on it would have removed the bug. Other words, another line or another remedy do not matter.
- refute: it is about something else, even if it is true and on the same lines. A general call for care or for tests is not the same bug.
- unsure: you looked, and cannot tell.`;
const MATCH_FIX_TASK = `The change above was merged. The block LATER_FIX holds a later change to the same lines. The read tools still show the repository as it was before that.
First decide, without regard to the findings, whether the later change fixes a bug of the change above: something that was wrong on the day of the merge, and that the change brought in or set out to handle. It does not if it adds a feature, changes what was intended, tidies up, follows a later change elsewhere, or fixes a fault that was there before. In those cases, give the reason in not_its_bug. A bug that was hard to see is still its bug.
Then say of each finding whether it foretold the fix.
${CHOICE_GUIDE}`;
const MATCH_LABEL_TASK = `The block LABEL holds a known comment on the change above. Say of each finding whether it makes the same point. Do not judge whether either is right.
${CHOICE_GUIDE}`;
const noFindings = (token) => `The review had no findings. End by calling submit_votes once, with fence set to ${token} and an empty list of votes.`;

// EXTERNAL MODULE: ./src/prompts/tool-loop.ts
var tool_loop = __webpack_require__(59464);
// EXTERNAL MODULE: ./src/change/kinds.ts
var kinds = __webpack_require__(74879);
;// CONCATENATED MODULE: ./src/backtest/fix-signs.ts
// What a change's words and paths say about whether it fixes a bug.


const anyOf = (words) => new RegExp(`\\b(${(0,system_text/* wordList */.d8)(words).join('|')})\\b`, 'i');
const SAYS_FIX = anyOf(String.raw `(bug|hot)?fix(e[sd]|ing)? bugs? regress\w* crash\w* broken? breaks incorrect(ly)?
  wrong(ly)? leak\w* hangs? deadlock race panic\w* overflow off-by-one repair\w* mend(s|ed)?`);
const HINTS_AT_FIX = anyOf(String.raw `handles? prevents? avoids? ensures? guards? correct(s|ed|ly)? properly restores?
  preserves? don'?t do\snot no\slonger never stops? missing fail(s|ed|ing|ure)? revert`);
const CLOSES_ISSUE = /\b(fix(e[sd])?|close[sd]?|resolve[sd]?):? +(#\d|https?:)/i;
const OTHER_TYPE = /^(feat(ure)?|docs?|style|refactor|perf|tests?|build|ci|chore|deps|release)(\(.*?\))?!?:/i;
const UPKEEP = anyOf(String.raw `typos? spelling \w*lint\w* prettier (re)?formatting reformat\w* whitespace indentation
  docs? docstrings? jsdoc documentation readme changelog wording bump(s|ed)? deprecat\w* refactor\w* clean\s?up
  mypy pyright flake8 ruff codespell typings? type\s?hints? dependenc(y|ies) improve\w* annotations? coverage flaky (fix\w*|broken|failing)\s(\w+\s)?tests? ci pre-commit`);
const NOT_SHIPPED = /(^|\/)(docs?|examples?|samples?|bench(marks?)?|fixtures?|vendor|third_party|dist|\.[^/]+)\/|\.d\.[cm]?ts$|\.pyi$/;
function isSource(path) {
    return (0,kinds/* kindOf */.I)(path) === 'code' && !NOT_SHIPPED.test(path);
}
/** From 0, for a change that is no fix, to 4, for one that says so and comes with a test. */
function fixSigns({ title, description }, paths) {
    if (OTHER_TYPE.test(title) || UPKEEP.test(title))
        return 0;
    const hasTest = paths.some(kinds/* isTestPath */.MQ);
    if (SAYS_FIX.test(title))
        return hasTest ? 4 : 2;
    if (HINTS_AT_FIX.test(title))
        return hasTest ? 3 : 1;
    if (/^(add|support|allow|implement|introduce|expose|rename|remove|drop|release)/i.test(title))
        return 0;
    const saysSoBelow = SAYS_FIX.test(description) || CLOSES_ISSUE.test(description);
    return Number(hasTest) + Number(hasTest && saysSoBelow);
}
/** Such a change rewrites lines whose faults are older than it. */
function onlyRewrites({ title }) {
    return /^(style|revert|merge (remote-tracking )?branch)\b|\b(prettier|reformat\w*|formatting|\w*lint\w*|pyupgrade|gofmt|rustfmt)\b/i.test(title);
}

// EXTERNAL MODULE: ./src/findings/ground.ts
var ground = __webpack_require__(55415);
// EXTERNAL MODULE: ./src/findings/wording.ts
var wording = __webpack_require__(99834);
// EXTERNAL MODULE: ./src/system/lists.ts
var lists = __webpack_require__(83196);
;// CONCATENATED MODULE: ./src/backtest/score.ts





const MATCHING = `A finding matches a label in the same file whose lines overlap its own or are at most ${ground/* NEARBY_LINES */.OX} away. Each defect is matched at most once, closest wording first. This goes by place, so a finding that says something else about the same lines counts too. Precision is the share of findings that match a defect or another valid comment; recall is the share of defects matched.`;
/** What became of an escaped bug. `noted` means that a reviewer saw it, but no comment would have been posted. */
const matchSchema = schemas/* object */.Ikc({
    outcome: schemas/* enum */.k5n(['caught', 'noted', 'missed', 'set-aside']),
    reason: schemas/* string */.YjP(),
    finding: findings_finding/* findingSchema */.$f
        .pick({ path: true, startLine: true, severity: true, title: true, description: true, evidence: true })
        .optional(),
});
function isNear(finding, label) {
    return finding.path === label.path && (0,ground/* gap */.rQ)(finding, label) <= ground/* NEARBY_LINES */.OX;
}
function score(findings, { defects, otherValid, knownWrong }, isSame = isNear) {
    const closeness = (finding, label) => (0,wording/* likeness */.$R)((0,wording/* wordsOfClaim */.d6)(finding), (0,wording/* wordsOf */.Z9)(label.description));
    // Bipartite matching: a finding gives up its defect if it has another to go to.
    const holders = new Map();
    const place = (finding, tried) => defects
        .filter((label) => isSame(finding, label))
        .sort((a, b) => closeness(finding, b) - closeness(finding, a))
        .some((label) => {
        if (tried.has(label))
            return false;
        const holder = holders.get(label);
        if (holder && !place(holder, tried.add(label)))
            return false;
        holders.set(label, finding);
        return true;
    });
    const rest = findings.filter((finding) => !place(finding, new Set()));
    const doubtful = rest.filter((finding) => !otherValid.some((label) => isSame(finding, label)));
    const wrong = doubtful.filter((finding) => knownWrong.some((label) => isSame(finding, label)));
    return {
        defects: defects.length,
        found: holders.size,
        otherValid: rest.length - doubtful.length,
        knownWrong: wrong.length,
        unmatched: doubtful.length - wrong.length,
    };
}
function total(replays) {
    const add = (measure) => (0,lists/* sum */.cz)(replays.map((replay) => Number(measure(replay) ?? 0)));
    const totals = {
        changes: replays.length,
        blocked: add((r) => r.blocked),
        incomplete: add((r) => r.verdict === 'incomplete'),
        comments: add((r) => r.comments),
        costUsd: replays.some((r) => r.costUsd === null) ? null : add((r) => r.costUsd),
        seconds: add((r) => r.seconds),
    };
    if (!replays.some((r) => r.score))
        return totals;
    const ratio = (part, whole) => (whole === 0 ? null : part / whole);
    const found = add((r) => r.score?.found);
    const precision = ratio(found + add((r) => r.score?.otherValid), totals.comments);
    const recall = ratio(found, add((r) => r.score?.defects));
    const f1 = precision === null || recall === null ? null : (ratio(2 * precision * recall, precision + recall) ?? 0);
    return { ...totals, precision, recall, f1 };
}

;// CONCATENATED MODULE: ./src/backtest/match.ts
// The judge: the only model that sees a fix or a label. It has a run of its own, after the review has ended.











const CHOICES = ['confirm', 'refute', 'unsure'];
const LONGEST = { message: 4000, source: 20_000, rest: 10_000, claim: 3000 };
async function matchFix(judge, findings, fix) {
    const { source, rest } = await patchOf(judge.subject.change.git, fix);
    const text = (0,system_text/* paragraphs */.qN)(fix.title, (0,system_text/* clip */.$Q)(fix.description, LONGEST.message), source, rest);
    const listed = [...findings.filter(findings_finding/* isLive */.DG), ...findings.filter(({ outcome }) => outcome === 'noted')];
    const answer = await ask(judge, listed, MATCH_FIX_TASK, judge.agent.fence.wrap('LATER_FIX', text));
    if (answer.status !== 'ok')
        return answer;
    const { same, objection } = answer.value;
    const found = listed.find((finding) => same.has(finding));
    if (objection !== '')
        return { status: 'ok', value: { outcome: 'set-aside', reason: objection } };
    if (!found)
        return { status: 'ok', value: { outcome: 'missed', reason: '' } };
    const outcome = (0,findings_finding/* isLive */.DG)(found) ? 'caught' : 'noted';
    return { status: 'ok', value: matchSchema.parse({ outcome, reason: same.get(found), finding: found }) };
}
/** Scores by meaning, with one task for each label. A label without a description can only be matched by place. */
async function matchLabels(judge, findings, labels) {
    const posted = findings.filter(findings_finding/* isLive */.DG);
    const described = Object.values(labels)
        .flat()
        .filter(({ description }) => description.trim() !== '');
    const answers = await Promise.all((posted.length > 0 ? described : []).map(async (label) => {
        const text = `${label.path}:${label.startLine}\n${(0,system_text/* clip */.$Q)(label.description, LONGEST.claim)}`;
        return [
            label,
            await ask(judge, posted, MATCH_LABEL_TASK, judge.agent.fence.wrap('LABEL', text)),
        ];
    }));
    const matches = new Map();
    for (const [label, answer] of answers) {
        if (answer.status !== 'ok')
            return answer;
        matches.set(label, answer.value.same);
    }
    const isSame = (finding, label) => matches.get(label)?.has(finding) ?? isNear(finding, label);
    return { status: 'ok', value: score(posted, labels, isSame) };
}
/** A fix's diff, with the source apart so that long tests cannot crowd it out. */
async function patchOf(git, { base, head }) {
    const paths = await (0,trees/* pathsChangedBetween */.$4)(git, base, head);
    const diff = async (chosen, longest) => chosen.length === 0
        ? ''
        : (0,system_text/* clip */.$Q)(await git.text(['diff-tree', '-p', base, head, '--', ...chosen.slice(0, 100)]), longest);
    return {
        source: await diff(paths.filter(isSource), LONGEST.source),
        rest: await diff(paths.filter((path) => !isSource(path)), LONGEST.rest),
    };
}
/** The findings that are the same bug, each with the judge's reason. */
async function ask({ agent, subject: { change }, reviewers: [{ model }] }, findings, instructions, bug) {
    const { token } = agent.fence;
    const [part = { change, files: [] }] = (0,parts/* partition */.jB)(change, (0,change_change/* reviewableFiles */.g)(change));
    const answer = await agent.ask({ id: 'judge', brief: JUDGE_BRIEF, model }, part, {
        name: 'match',
        tool: answer_tools/* submitVotes */.eZ,
        text: (0,system_text/* paragraphs */.qN)(instructions, bug, (0,poll/* listFindings */.F$)(agent.fence, findings, ({ description, evidence }) => [
            `Claim: ${(0,system_text/* clip */.$Q)(description, LONGEST.claim)}`,
            `Quoted code: ${(0,system_text/* clip */.$Q)(evidence, LONGEST.claim)}`,
        ]), findings.length > 0 ? (0,tool_loop/* howToVote */.iK)(token, findings.length, CHOICES) : noFindings(token)),
        check: (submitted) => (0,poll/* voteProblem */.cl)(submitted, token, findings.length, CHOICES),
    });
    if (answer.status !== 'ok')
        return answer;
    const same = findings.flatMap((finding, index) => {
        const vote = answer.value.votes.find(({ id }) => id === index + 1);
        return vote?.choice === 'confirm' ? [[finding, vote.reason]] : [];
    });
    return { status: 'ok', value: { same: new Map(same), objection: answer.value.not_its_bug.trim() } };
}

// EXTERNAL MODULE: ./src/system/days.ts
var system_days = __webpack_require__(36214);
// EXTERNAL MODULE: ./src/change/hunks.ts
var hunks = __webpack_require__(45957);
;// CONCATENATED MODULE: ./src/backtest/fixed-lines.ts


const MOST_FIX_LINES = 40;
/** Blank lines, comments, lone brackets and imports say nothing about who wrote a bug. */
const SAYS_NOTHING = /^\s*($|\/\/|\/\*|\*(\s|\/|$)|#(\s|$)|--\s|"""|[\s()[\]{};,]+$|(import|from\s+\S+\s+import)\s)/;
/** Who wrote the code that a fix changes. Undefined when the fix is large, or some of that code predates `since`. */
async function originOf(git, fix, paths, since) {
    const files = await Promise.all(paths.map(async (path) => ({ path, hunks: await codeHunks(git, fix, path) })));
    const edited = files.flatMap(({ hunks }) => hunks.flat()).filter(({ sign }) => sign !== ' ');
    if (edited.length === 0 || edited.length > MOST_FIX_LINES)
        return undefined;
    const isIndirect = edited.every(({ sign }) => sign === '+');
    const commits = [];
    for (const { path, hunks } of files) {
        const lines = hunks.flatMap((hunk) => isIndirect ? neighbours(hunk) : hunk.filter(({ sign }) => sign === '-'));
        if (lines.length === 0)
            continue;
        const blamed = await git.maybe([
            // -w, -M and -C look past a change that only indented or moved the lines, even short ones.
            ...['blame', '--porcelain', '-w', '-M8', '-C8', '--no-textconv', '--no-ignore-revs-file'],
            `--since=${new Date(since).toISOString()}`,
            ...lines.map(({ oldNumber }) => `-L${oldNumber},${oldNumber}`),
            ...[fix.base, '--', path],
        ]);
        if (blamed === undefined || /^boundary$/m.test(blamed))
            return undefined;
        commits.push(...(blamed.match(/^[\da-f]{40,}(?= )/gm) ?? []));
    }
    return { commits: (0,lists/* unique */.Am)(commits), isIndirect };
}
/** How many lines a change adds and removes in the files that count. */
async function sizeOf(git, { base, head }, counts) {
    const rows = await git.fields(['diff-tree', '-r', '-z', '--numstat', base, head]);
    return (0,lists/* sum */.cz)(rows.map((row) => {
        const [added, removed, path = ''] = row.split('\t');
        return counts(path) ? Number(added) + Number(removed) || 0 : 0;
    }));
}
async function codeHunks(git, { base, head }, path) {
    const patch = await git.text(['diff-tree', '-p', '-w', base, head, '--', path]);
    return (0,hunks/* parseHunks */.FS)(patch).map((hunk) => (0,hunks/* diffLines */.Pp)(hunk).filter(({ sign, text }) => sign !== '\\' && !SAYS_NOTHING.test(text)));
}
function neighbours(hunk) {
    return hunk.filter(({ sign }, i) => sign === ' ' && (hunk[i - 1]?.sign === '+' || hunk[i + 1]?.sign === '+'));
}

;// CONCATENATED MODULE: ./src/backtest/merged.ts

const MOST_COMMITS = 20_000;
const NAMES_PULL_REQUEST = /^Merge pull request #\d|^Merged PR \d|^[^\n]*\(#\d+\)(\n|$)|\nSee merge request /;
const DEFAULT_MERGE_SUBJECT = /^Merge (pull request|(remote-tracking )?branch|commit|tag) /;
/** The changes that make up a branch's history, newest first. */
async function mergedChanges(git, tip) {
    const unassigned = await readCommits(git, tip);
    const changes = [];
    /** The first-parent line down to what is assigned already, oldest first. */
    const lineOf = (id = '') => {
        const line = [];
        for (let at = unassigned.get(id); at; at = unassigned.get(at.parents[0] ?? ''))
            line.push(at);
        return line.reverse();
    };
    const take = (head) => {
        const taken = [head];
        unassigned.delete(head.id);
        for (const { parents } of taken) {
            for (const parent of parents) {
                const commit = unassigned.get(parent);
                if (commit && unassigned.delete(parent))
                    taken.push(commit);
            }
        }
        return taken;
    };
    const walk = (line) => {
        for (const commit of line) {
            const [base, other] = commit.parents;
            const branch = lineOf(other);
            const isSplit = holdsPullRequests(commit, branch);
            if (isSplit)
                walk(branch);
            const commits = take(commit);
            if (base === undefined || isSplit)
                continue;
            const { id: head, time } = commit;
            changes.push({ base, head, time, ...describe(commit, branch), commits: commits.map(({ id }) => id) });
        }
    };
    walk(lineOf(tip));
    return changes.reverse();
}
async function readCommits(git, tip) {
    const records = await git.fields(['log', '-z', `-${MOST_COMMITS}`, '--format=%ct %H %P%n%B', tip, '--']);
    return new Map(records.map((record) => {
        const heading = (0,system_text/* firstLine */.TM)(record);
        const [seconds, id = '', ...parents] = heading.trim().split(' ');
        return [
            id,
            { id, parents, time: Number(seconds) * 1000, message: record.slice(heading.length).trim() },
        ];
    }));
}
/** A branch such as `stable` or `develop` is no change of its own: what was merged into it is. */
function holdsPullRequests(merge, branch) {
    const isPullRequest = ({ message }) => NAMES_PULL_REQUEST.test(message);
    // Within a pull request, the `(#12)` of a plain commit is as likely to name an issue.
    return branch.some((commit) => isPullRequest(commit) && (commit.parents.length > 1 || !isPullRequest(merge)));
}
function describe({ message }, branch) {
    const own = DEFAULT_MERGE_SUBJECT.test(message) ? message.slice((0,system_text/* firstLine */.TM)(message).length).trim() : message;
    const work = branch.filter(({ parents }) => parents.length === 1).map((commit) => commit.message);
    const text = (0,system_text/* paragraphs */.qN)(own, ...work) || message;
    const title = (0,system_text/* firstLine */.TM)(text);
    return { title, description: text.slice(title.length).trim() };
}

;// CONCATENATED MODULE: ./src/backtest/mine.ts







/** The longer a line has stood, the likelier that the world changed, and not that it was wrong from the start. */
const DAYS = { soon: 60, later: 365, most: 1095 };
const MOST = { fixFiles: 4, changeLines: 3000, searchMs: 40_000 };
/** A team cares more for a recent bug, and today's settings fit today's code. */
const YEARS_PER_POINT = 3;
const FIXES_AT_ONCE = 4;
/** Finds the `wanted` best cases: a clear fix, soon after the change, and recent. Weaker ones fill the list where there are too few. */
async function mine(git, tip, wanted, signal) {
    const giveUpAt = performance.now() + MOST.searchMs;
    if ((await git.text(['rev-parse', '--is-shallow-repository'])) === 'true') {
        throw new errors/* UserError */.y('This is a shallow clone, and --escaped needs the history. Run `git fetch --unshallow`; in a workflow, give actions/checkout `fetch-depth: 0`.');
    }
    const changes = await mergedChanges(git, tip);
    const pathsOf = await changedPaths(git, changes);
    const owners = new Map(changes.flatMap((change) => change.commits.map((id) => [id, change])));
    const yearsOld = ({ time }) => ((changes[0]?.time ?? time) - time) / (365 * system_days/* DAY_MS */.s);
    const candidates = changes
        .map((fix) => ({ fix, sources: pathsOf(fix).filter(isSource), signs: fixSigns(fix, pathsOf(fix)) }))
        .filter(({ sources, signs }) => signs > 0 && sources.length > 0 && sources.length <= MOST.fixFiles)
        .map(({ fix, sources, signs }) => ({ fix, sources, points: signs - yearsOld(fix) / YEARS_PER_POINT }))
        .sort(byPoints);
    const trace = async ({ fix, sources, points, }) => {
        const origin = await originOf(git, fix, sources, fix.time - DAYS.most * system_days/* DAY_MS */.s);
        const [change, ...others] = (0,lists/* unique */.Am)(origin?.commits.map((id) => owners.get(id)) ?? []);
        if (!change || others.length > 0 || onlyRewrites(change))
            return [];
        if ((await sizeOf(git, change, (path) => !kinds/* SKIPPED_KINDS */.jm[(0,kinds/* kindOf */.I)(path)])) > MOST.changeLines)
            return [];
        const days = (fix.time - change.time) / system_days/* DAY_MS */.s;
        const doubts = Number(days > DAYS.soon) + 2 * Number(days > DAYS.later) + Number(origin?.isIndirect);
        return [{ change, fix, points: points - doubts }];
    };
    let best = [];
    // Tracing only takes points away, so a full list can stop at the first fix that starts with no more than its last.
    const isWorthTracing = () => (candidates[0]?.points ?? -Infinity) > (best[wanted - 1]?.points ?? -Infinity);
    while (isWorthTracing() && performance.now() < giveUpAt) {
        signal.throwIfAborted();
        const found = await Promise.all(candidates.splice(0, FIXES_AT_ONCE).map(trace));
        best = [...best, ...found.flat()]
            .sort(byPoints)
            .filter((bug, index, all) => all.findIndex(({ change }) => change === bug.change) === index);
    }
    const bugs = best.slice(0, wanted).map(({ change, fix }) => ({ change, fix }));
    const used = new Set(bugs.flatMap(({ change, fix }) => [change, fix]));
    const ordinary = changes.filter((change) => !used.has(change) && pathsOf(change).some(isSource));
    return { bugs, ordinary, isCutShort: isWorthTracing() };
}
function byPoints(a, b) {
    return b.points - a.points;
}
/** One process for the whole history, which compares trees and reads no file. */
async function changedPaths(git, changes) {
    const input = changes.map(({ head, base }) => `${head} ${base}\n`).join('');
    const fields = await git.fields(['diff-tree', '--stdin', '-r', '-z'], { input });
    const byHead = new Map();
    let paths = [];
    for (let i = 0; i < fields.length; i++) {
        const field = fields[i] ?? '';
        if (field.startsWith(':'))
            paths.push(fields[++i] ?? '');
        else
            byHead.set(field, (paths = []));
    }
    return ({ head }) => byHead.get(head) ?? [];
}

;// CONCATENATED MODULE: ./src/backtest/markup.ts

/** HTML that is safe as it is. Make it with `markup`, so that no outside text reaches the page unescaped. */
class Markup {
    source;
    constructor(source) {
        this.source = source;
    }
}
/** A template in which every value is escaped, unless it is markup already. Attributes must be quoted. */
function markup(pieces, ...values) {
    return new Markup(pieces.map((piece, index) => piece + render(values[index])).join(''));
}
function render(content) {
    if (content instanceof Markup)
        return content.source;
    if (content === false || content === undefined || content === null)
        return '';
    if (typeof content === 'object')
        return content.map(render).join('');
    return (0,system_text/* printable */.g$)(String(content)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

;// CONCATENATED MODULE: ./src/backtest/page-style.ts

const STYLE = markup `<style>
:root { color-scheme: light dark; --page: #f6f7f9; --card: #fff; --text: #1c2128; --soft: #59636e; --line: #d8dee4;
  --green: #1a7f37; --amber: #9a6700; --red: #c4312f }
@media (prefers-color-scheme: dark) { :root { --page: #0f1318; --card: #181d24; --text: #e6edf3; --soft: #98a2ad;
  --line: #323a44; --green: #4ac26b; --amber: #d9a528; --red: #f47067 } }
* { box-sizing: border-box }
body { font: 15px/1.5 system-ui, sans-serif; color: var(--text); background: var(--page); max-width: 960px;
  margin: 0 auto; padding: 40px 20px; overflow-wrap: anywhere }
h1 { font-size: 30px; line-height: 1.2; margin: 4px 0 24px } h2 { font-size: 19px; margin: 36px 0 12px }
h3 { font-size: 16px; margin: 0 } p { margin: 6px 0 } .soft, th, summary { color: var(--soft); font-size: 13.5px }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(250px, 1fr)); gap: 12px; margin: 12px 0 }
.figure, article, .table { background: var(--card); border: 1px solid var(--line); border-radius: 10px; padding: 16px 18px }
.figure b { display: block; font-size: 34px; line-height: 1.2 }
.range { height: 8px; border-radius: 4px; background: var(--line); margin: 12px 0 6px }
.range i { display: block; height: 100%; border-radius: 4px; background: var(--tone) }
.caught { --tone: var(--green) } .noted { --tone: var(--amber) } .missed, .blocked { --tone: var(--red) }
.set-aside, .unjudged { --tone: var(--soft) }
.badge { color: var(--tone); border: 1px solid; border-radius: 20px; padding: 1px 10px; font-size: 13px;
  font-weight: 600; white-space: nowrap; margin-right: 6px }
article { margin: 12px 0 } .outcome { margin: 12px 0 8px }
blockquote { margin: 10px 0; padding: 2px 0 2px 14px; border-left: 3px solid var(--tone) }
code, pre { font: 12.5px/1.5 ui-monospace, monospace }
pre { background: var(--page); border-radius: 6px; padding: 10px; margin: 8px 0; overflow-x: auto }
ins, del { text-decoration: none } ins { color: var(--green) } del { color: var(--red) } summary { cursor: pointer }
.table { overflow-x: auto; padding: 6px 18px } table { width: 100%; border-collapse: collapse }
th, td { text-align: left; padding: 8px 14px 8px 0; white-space: nowrap } th { font-weight: 500 }
td { border-top: 1px solid var(--line) } td:first-child { white-space: normal; width: 100%; min-width: 220px }
</style>`;

;// CONCATENATED MODULE: ./src/backtest/summary.ts

/** The normal quantile for 95%. */
const Z = 1.96;
function summarise({ cases, setups, judgesLabels }, all, spentUsd) {
    const replays = all.map((replay) => ({ ...replay, match: sharedMatch(replay, all) }));
    const bySetup = (add) => Object.fromEntries(setups.map(({ name }) => [name, add(replays.filter(({ setup }) => setup === name))]));
    const wasRun = ({ id }) => replays.some((replay) => replay.id === id);
    return {
        escaped: cases.some(({ fix }) => fix)
            ? bySetup((own) => catches(own.filter(({ fix }) => fix)))
            : undefined,
        totals: bySetup((own) => total(own.filter(({ fix }) => !fix))),
        judged: judgesLabels
            ? bySetup((own) => total(own.flatMap((replay) => (replay.judged ? { ...replay, score: replay.judged } : []))))
            : undefined,
        replays,
        notRun: cases.filter((replayed) => !wasRun(replayed)).map(({ id }) => id),
        spentUsd,
        matching: cases.some(({ labels }) => labels) ? MATCHING : undefined,
    };
}
/** A case that is set aside for one set-up is set aside for both, so that they are compared on the same bugs. */
function sharedMatch({ id, match }, all) {
    return all.find((other) => other.id === id && other.match?.outcome === 'set-aside')?.match ?? match;
}
function catches(replays) {
    const having = (outcome) => replays.filter(({ match }) => match?.outcome === outcome);
    const [caught, noted, missed] = [having('caught').length, having('noted').length, having('missed').length];
    const of = caught + noted + missed;
    return {
        of,
        caught,
        blocked: having('caught').filter(({ blocked }) => blocked).length,
        noted,
        missed,
        setAside: having('set-aside').length,
        unjudged: having(undefined).length,
        interval: interval(caught, of),
    };
}
/** The 95% Wilson score interval, which holds for small counts, and for none or all. */
function interval(hits, tries) {
    if (tries === 0)
        return null;
    const centre = hits + Z ** 2 / 2;
    const spread = Z * Math.sqrt((hits * (tries - hits)) / tries + Z ** 2 / 4);
    const bound = (value) => Math.min(1, Math.max(0, value / (tries + Z ** 2)));
    return [bound(centre - spread), bound(centre + spread)];
}

;// CONCATENATED MODULE: ./src/backtest/text.ts



const OUTCOME_NAMES = {
    caught: 'caught',
    noted: 'only noted',
    missed: 'missed',
    'set-aside': 'set aside',
    unjudged: 'not judged',
};
const dollars = (usd) => (usd === null ? 'cost unknown' : (0,system_text/* inDollars */.D$)(usd));
function daysLater(from, to) {
    const days = Math.round((to - from) / system_days/* DAY_MS */.s);
    return days < 1 ? 'within a day' : `${(0,system_text/* count */.U9)(days, 'day')} later`;
}
function describeInterval([low, high]) {
    return `95% interval: ${Math.round(low * 100)}% to ${Math.round(high * 100)}%`;
}
function describeBug({ change, fix }) {
    return [
        `${(0,system_text/* shortSha */.Fu)(change.head)}  ${(0,system_days/* dayOf */.k)(change.time)}  ${(0,system_text/* clip */.$Q)(change.title, 90)}`,
        `  fixed ${daysLater(change.time, fix.time)} by ${(0,system_text/* shortSha */.Fu)(fix.head)}  ${(0,system_text/* clip */.$Q)(fix.title, 90)}`,
    ].join('\n');
}
function describeReplay(replay) {
    const { id, setup, verdict, comments, costUsd, seconds, title, reason, fix, match, unjudged } = replay;
    const facts = [
        id,
        setup.padEnd(7),
        verdict.padEnd(15),
        (0,system_text/* count */.U9)(comments, 'comment').padEnd(11),
        dollars(costUsd),
    ];
    const line = [
        ...facts,
        `${seconds.toFixed(1)} s`,
        verdict === 'incomplete' ? reason : (0,system_text/* clip */.$Q)(title, 60),
    ].join('  ');
    if (fix === undefined)
        return unjudged === undefined ? line : `${line}\n  not judged: ${unjudged}`;
    const detail = match?.finding?.title ?? match?.reason ?? unjudged;
    return `${line}\n  ${OUTCOME_NAMES[match?.outcome ?? 'unjudged']} (fixed by ${(0,system_text/* shortSha */.Fu)(fix)})${detail ? `: ${detail}` : ''}`;
}
function describeSummary({ escaped, totals, judged = {}, matching }) {
    const lines = Object.entries(totals).flatMap(([name, own]) => {
        const catches = escaped?.[name];
        if (!catches)
            return `${name}: ${describeTotals(own)}`;
        return [`${name}: ${describeCatches(catches)}`, `${name}: ${describeOrdinary(own)}`];
    });
    const byMeaning = Object.entries(judged).map(([name, own]) => `${name}, by meaning: ${[(0,system_text/* count */.U9)(own.changes, 'change'), ...measuresOf(own)].join(', ')}`);
    return (0,system_text/* paragraphs */.qN)(lines.join('\n'), matching, byMeaning.join('\n'));
}
/** The counts of the bugs that were not caught. */
function describeUncaught({ noted, missed, setAside, unjudged }) {
    return [
        `${noted} only noted`,
        `${missed} missed`,
        `${setAside} set aside`,
        ...(unjudged > 0 ? [`${unjudged} not judged`] : []),
    ];
}
function averageCost({ costUsd, changes }) {
    return dollars(costUsd === null ? null : costUsd / changes);
}
function describeCatches(catches) {
    const { caught, of, interval: range, blocked } = catches;
    const facts = [`${blocked} of them blocked`, ...describeUncaught(catches)];
    return `caught ${caught} of ${(0,system_text/* count */.U9)(of, 'escaped bug')}${inBrackets(range)}, ${facts.join(', ')}`;
}
function describeOrdinary(totals) {
    const { changes, incomplete, blocked, comments } = totals;
    if (changes === 0)
        return 'no ordinary merge was replayed';
    const finished = changes - incomplete;
    const facts = [
        `blocked ${blocked} of ${(0,system_text/* count */.U9)(finished, 'ordinary merge')}${inBrackets(interval(blocked, finished))}`,
        `${(comments / changes).toFixed(1)} comments and ${averageCost(totals)} a merge`,
        ...(incomplete > 0 ? [`${incomplete} more incomplete`] : []),
    ];
    return facts.join(', ');
}
function inBrackets(range) {
    return range ? ` (${describeInterval(range)})` : '';
}
function describeTotals(totals) {
    const { changes, blocked, incomplete, comments, costUsd, seconds } = totals;
    const facts = [
        `${blocked} of ${(0,system_text/* count */.U9)(changes, 'change')} blocked`,
        `${incomplete} incomplete`,
        (0,system_text/* count */.U9)(comments, 'comment'),
    ];
    return [...facts, dollars(costUsd), `${seconds.toFixed(0)} s`, ...measuresOf(totals)].join(', ');
}
function measuresOf({ precision, recall, f1 }) {
    return Object.entries({ precision, recall, F1: f1 }).flatMap(([measure, value]) => value === undefined ? [] : `${measure} ${value?.toFixed(2) ?? 'n/a'}`);
}

;// CONCATENATED MODULE: ./src/backtest/page.ts






const ORDER = Object.keys(OUTCOME_NAMES);
const METHOD = markup `<h2>How to read this</h2>
<p>Each case is a merged change whose lines a small fix later corrected. Reviewers saw the repository as it was at the merge. A model then compared their findings with the fix. A bug counts as caught only if a comment on it would have been posted. A case is set aside, and does not count, if the fix was no bug of that change.</p>
<p>The cases are few, so go by the interval. They are bugs that were found and had small fixes, and not a sample of all bugs. A model may have seen a public repository in training. An ordinary merge may have bugs too, so a block there need not be a false alarm.</p>`;
/** One file that loads nothing and runs nothing. */
function renderPage({ repository, setups, summary, bugs }) {
    const { escaped, replays, notRun, matching } = summary;
    const isCompared = Object.keys(setups).length > 1;
    const title = escaped?.main
        ? `pr-debate caught ${escaped.main.caught} of ${(0,system_text/* count */.U9)(escaped.main.of, 'bug')} that got past review`
        : `What pr-debate would have said of ${(0,system_text/* count */.U9)(summary.totals.main?.changes ?? 0, 'change')}`;
    const cases = bugs
        .map((bug) => ({ bug, own: replays.filter(({ id }) => id === bug.id) }))
        .filter(({ own }) => own.length > 0)
        .sort((a, b) => ORDER.indexOf(outcomeOf(a.own[0])) - ORDER.indexOf(outcomeOf(b.own[0])));
    const others = replays.filter(({ fix }) => fix === undefined);
    return markup `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${repository}: ${title}</title>${STYLE}</head><body>
<p class="soft">Backtest of ${repository}</p><h1>${title}</h1>
${Object.entries(setups).map(([name, about]) => markup `<p class="soft">${isCompared && markup `<b>${name}</b> · `}${about}</p>${figures(summary, name)}`)}
${notRun.length > 0 && markup `<p>The run stopped early, with ${(0,system_text/* count */.U9)(notRun.length, 'change')} not counted.</p>`}
${cases.length > 0 && markup `<h2>The bugs</h2>${cases.map(({ bug, own }) => card(bug, own, isCompared))}`}
${others.length > 0 && markup `<h2>${escaped ? 'Ordinary merges' : 'The changes'}</h2>${table(others, isCompared)}`}
${escaped && METHOD}${matching !== undefined && markup `<h2>How to read this</h2><p>${matching}</p>`}
</body></html>
`.source;
}
function outcomeOf(replay) {
    return replay?.match?.outcome ?? 'unjudged';
}
function figures({ escaped, totals, judged }, name) {
    const [catches, own] = [escaped?.[name], totals[name]];
    return markup `<div class="figures">${catches && catchFigure(catches)}${own && own.changes > 0 && mergeFigures(own, escaped ? 'ordinary merges' : 'changes')}${labelFigure('By place', own)}${labelFigure('By meaning', judged?.[name])}</div>`;
}
function catchFigure(catches) {
    const { caught, of, interval: range, blocked } = catches;
    return markup `<div class="figure caught"><b>${caught} of ${of}</b>escaped bugs caught${bar(range)}
<p class="soft">${blocked} of them would have blocked the merge</p>
<p class="soft">${describeUncaught(catches).join(' · ')}</p></div>`;
}
function mergeFigures(totals, noun) {
    const { changes, incomplete, blocked, comments, seconds } = totals;
    const finished = changes - incomplete;
    return markup `<div class="figure blocked"><b>${blocked} of ${finished}</b>${noun} blocked${bar(interval(blocked, finished))}
${incomplete > 0 && markup `<p class="soft">${incomplete} more incomplete</p>`}</div>
<div class="figure"><b>${averageCost(totals)}</b>a review, on ${noun}
<p class="soft">${(comments / changes).toFixed(1)} comments and ${(seconds / changes).toFixed(0)} s on average</p></div>`;
}
function labelFigure(how, totals) {
    const measures = totals ? measuresOf(totals) : [];
    if (measures.length === 0)
        return undefined;
    return markup `<div class="figure"><b>${measures.at(-1)}</b>${how}: ${measures.slice(0, -1).join(', ')}</div>`;
}
function bar(range) {
    if (!range)
        return null;
    const [left, width] = [range[0], range[1] - range[0]].map((share) => (share * 100).toFixed(1));
    return markup `<div class="range"><i style="margin-left: ${left}%; width: ${width}%"></i></div><p class="soft">${describeInterval(range)}</p>`;
}
function card({ id, title, time = 0, fix, patch }, replays, isCompared) {
    return markup `<article><h3>${fix?.title}</h3>
<p class="soft">Brought in on ${(0,system_days/* dayOf */.k)(time)} by <code>${id}</code> <q>${title}</q>. Fixed ${fix && daysLater(time, fix.time)} by <code>${fix && (0,system_text/* shortSha */.Fu)(fix.head)}</code>.</p>
${replays.map((replay) => outcome(replay, isCompared))}
<details><summary>The fix</summary><pre>${patch.split('\n').map(diffLine)}</pre></details></article>`;
}
function outcome(replay, isCompared) {
    const { setup, match, unjudged, blocked, comments, costUsd } = replay;
    const finding = match?.finding;
    const facts = [
        ...(isCompared ? [setup] : []),
        blocked ? 'merge blocked' : 'merge not blocked',
        (0,system_text/* count */.U9)(comments, 'comment'),
        dollars(costUsd),
    ];
    const reason = match ? match.reason && `The judge: ${match.reason}` : unjudged;
    return markup `<div class="outcome ${outcomeOf(replay)}"><span class="badge">${OUTCOME_NAMES[outcomeOf(replay)]}</span><span class="soft">${facts.join(' · ')}</span>
${finding && markup `<blockquote><b>${withCode(finding.title)}</b><p class="soft">${finding.severity} · <code>${finding.path}:${finding.startLine}</code></p><p>${withCode(finding.description)}</p><pre>${finding.evidence}</pre></blockquote>`}
${reason && markup `<p class="soft">${withCode(reason)}</p>`}</div>`;
}
function withCode(text) {
    return text
        .split(/`([^`]+)`/)
        .map((piece, i) => (i % 2 === 1 ? markup `<code>${piece}</code>` : markup `${piece}`));
}
function diffLine(line) {
    if (/^(diff --git|index [\da-f]+\.\.|--- (a\/|\/dev\/null))/.test(line))
        return false;
    if (line.startsWith('+++ b/'))
        return markup `<b>${line.slice('+++ b/'.length)}</b>\n`;
    if (line.startsWith('+'))
        return markup `<ins>${line}</ins>\n`;
    return line.startsWith('-') ? markup `<del>${line}</del>\n` : markup `${line}\n`;
}
function table(replays, isCompared) {
    const rows = replays.map(({ id, title, setup, verdict, blocked, comments, costUsd }) => markup `<tr><td><code>${id}</code> ${title}</td>${isCompared && markup `<td>${setup}</td>`}<td>${blocked ? markup `<span class="badge blocked">blocked</span>` : verdict}</td><td>${comments}</td><td>${dollars(costUsd)}</td></tr>\n`);
    return markup `<div class="table"><table><tr><th>Change</th>${isCompared && markup `<th>Set-up</th>`}<th>Verdict</th><th>Comments</th><th>Cost</th></tr>\n${rows}</table></div>`;
}

// EXTERNAL MODULE: ./src/findings/digest.ts
var digest = __webpack_require__(68852);
// EXTERNAL MODULE: ./src/findings/verdict.ts
var findings_verdict = __webpack_require__(87167);
// EXTERNAL MODULE: ./src/models/bill.ts
var models_bill = __webpack_require__(41001);
// EXTERNAL MODULE: ./src/report/json.ts + 1 modules
var report_json = __webpack_require__(88642);
// EXTERNAL MODULE: ./src/result.ts
var src_result = __webpack_require__(51666);
// EXTERNAL MODULE: ./src/run-context.ts + 26 modules
var run_context = __webpack_require__(59721);
// EXTERNAL MODULE: ./src/run.ts + 30 modules
var run = __webpack_require__(37055);
// EXTERNAL MODULE: ./src/settings/read-change.ts
var read_change = __webpack_require__(89550);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/reviewers/personas.ts + 4 modules
var personas = __webpack_require__(63299);
// EXTERNAL MODULE: ./src/settings/settings.ts
var settings_settings = __webpack_require__(27100);
;// CONCATENATED MODULE: ./src/backtest/past-settings.ts




/**
 * Today's settings, with the words for reviewers that the repository had at a commit. Teams write instructions
 * after a bug has bitten, so today's would give it away. `inFile` is what the repository's file says today:
 * whatever differs from that was given on the command line, on purpose, and stays.
 */
async function settingsAt(git, commit, today, inFile) {
    const then = await (0,settings_settings/* readSettingsFile */.ur)(git, commit)
        .then(({ layers }) => (0,settings_settings/* combine */.kg)(layers))
        .catch(() => (0,settings_settings/* combine */.kg)([]));
    const given = today.pathInstructions.filter((entry) => !inFile.pathInstructions.some((other) => (0,external_node_util_.isDeepStrictEqual)(entry, other)));
    const replacesFile = given.length > 0 && given.length === today.pathInstructions.length;
    const panel = withPastBriefs(today, inFile, then);
    const reviewers = today.reviewers.filter((id) => personas/* PANELS */.s2.has(id) || personas/* PERSONAS */.Ud.has(id) || id in panel);
    const checklists = [today.checklist, then.checklist].flatMap((path) => path ?? []);
    const texts = await git.files(commit, checklists.filter((path) => !path.startsWith('../')));
    return {
        ...today,
        panel,
        reviewers: reviewers.length > 0 ? reviewers : [(0,modes/* traitsOf */.JC)(today).panel],
        pathInstructions: replacesFile ? given : [...then.pathInstructions, ...given],
        checklist: checklists.find((path) => texts.get(path)?.trim()),
        scope: 'changes',
    };
}
/** A reviewer that the team has added since had no brief then, and is left out. */
function withPastBriefs(today, inFile, then) {
    const entries = Object.entries(today.panel).map(([id, entry]) => entry.brief === inFile.panel[id]?.brief
        ? [id, { ...entry, brief: then.panel[id]?.brief }]
        : [id, entry]);
    return Object.fromEntries(entries.filter(([id, { brief }]) => brief !== undefined || personas/* PERSONAS */.Ud.has(id)));
}

;// CONCATENATED MODULE: ./src/backtest/replay.ts















/** Replays each case under each set-up, within one budget. */
class Replayer {
    plan;
    results;
    environment;
    spent = 0;
    isExhausted = false;
    constructor(plan, results, environment) {
        this.plan = plan;
        this.results = results;
        this.environment = environment;
    }
    /** A case counts only if every set-up could afford it, so that they are compared on the same changes. */
    async replayAll(onReplay) {
        const { cases, setups } = this.plan;
        const { logger, signal } = this.environment;
        const replays = [];
        for (const [index, replayed] of cases.entries()) {
            logger.info(`[${index + 1}/${cases.length}] ${replayed.id} ${(0,system_text/* clip */.$Q)(replayed.title, 60)}`);
            const round = [];
            for (const setup of setups) {
                const replay = await this.replay(replayed, setup);
                onReplay(replay);
                if (signal.aborted || this.isExhausted)
                    return replays;
                round.push(replay);
            }
            replays.push(...round);
        }
        return replays;
    }
    async replay(replayed, setup) {
        const { name, settings: today } = setup;
        const key = (0,digest/* digest */.b)(replayed.base, replayed.head, replayed.fix?.head, name, VERSION, {
            ...today,
            maxCostUsd: 0,
        });
        const earlier = this.results.find(key);
        if (earlier && (earlier.match || !replayed.fix)) {
            return {
                ...toReplay(replayed, setup, earlier.report),
                match: earlier.match,
                judgeCostUsd: earlier.judgeCostUsd,
            };
        }
        const report = earlier?.report ?? (await this.review(replayed, today));
        // A review that ran short of money may have skipped optional steps, so a later run does it again.
        const isReusable = !this.isExhausted;
        const replay = { ...toReplay(replayed, setup, report), ...(await this.judge(replayed, report)) };
        await this.results.add({ ...replay, key: isReusable ? key : undefined, report });
        return replay;
    }
    async review(replayed, today) {
        const settings = await this.settingsFor(replayed, today);
        const subject = await subjectOf(replayed, settings).catch(errors/* messageOf */.b);
        if (typeof subject === 'string')
            return (0,report_json/* toReport */.cG)((0,src_result/* failedResult */.Nq)(settings, subject, replayed.head));
        const request = { settings, subject, fixTarget: {}, hidesFuture: replayed.hidesFuture };
        const result = await (0,run/* runMode */.r)(request, this.environment);
        this.spent += (0,models_bill/* knownCost */.R8)(result.bill);
        this.isExhausted ||= result.exhausted === true;
        return (0,report_json/* toReport */.cG)(result);
    }
    async judge(replayed, { complete, findings }) {
        const { fix, labels } = replayed;
        if (!complete)
            return {};
        if (fix)
            return this.withJudge(replayed, 'match', (run) => matchFix(run, findings, fix));
        if (!labels || !this.plan.judgesLabels)
            return {};
        return this.withJudge(replayed, 'judged', (run) => matchLabels(run, findings, labels));
    }
    async withJudge(replayed, field, ask) {
        const settings = { ...(await this.settingsFor(replayed, this.plan.setups[0].settings)), runCode: false };
        const subject = await subjectOf(replayed, settings);
        const run = await (0,run_context/* openRun */.I)({ settings, subject, fixTarget: {} }, this.environment);
        const answer = await ask(run);
        const { bill, exhausted } = run.gateway;
        this.spent += (0,models_bill/* knownCost */.R8)(bill.lines);
        this.isExhausted ||= exhausted;
        return {
            ...(answer.status === 'ok' ? { [field]: answer.value } : { unjudged: answer.detail }),
            judgeCostUsd: (0,models_bill/* totalCost */.cv)(bill.lines),
        };
    }
    async settingsFor({ git, base, hidesFuture }, today) {
        const { setups, inFile } = this.plan;
        return {
            ...(hidesFuture ? await settingsAt(git, base, today, inFile) : today),
            fix: 'off',
            // The files in the checkout are about today's code.
            linterResults: [],
            maxCostUsd: Math.max(0, setups[0].settings.maxCostUsd - this.spent),
        };
    }
}
async function subjectOf({ git, base, head, policy = base, title, description }, settings) {
    const change = await (0,read_change/* readChange */.p)(git, { mergeBase: base, head, baseTip: policy }, settings);
    return { title, description, baseName: 'the default branch', change, deepen: () => Promise.resolve() };
}
function toReplay({ id, title, labels, head, fix }, { name, settings: { failOn } }, report) {
    const { verdict, complete, reason, costUsd, seconds } = report;
    const shown = report.findings.filter(findings_finding/* isLive */.DG);
    return {
        id,
        title,
        setup: name,
        head,
        fix: fix?.head,
        verdict,
        reason,
        blocked: verdict !== 'incomplete' && !(0,findings_verdict/* passes */.WE)(verdict, failOn === 'never' ? 'request_changes' : failOn),
        comments: shown.length,
        costUsd,
        seconds,
        score: labels && score(shown, labels),
        ...(fix && !complete && { unjudged: reason }),
    };
}

;// CONCATENATED MODULE: ./src/backtest/results-file.ts






const entrySchema = schemas/* object */.Ikc({
    key: schemas/* string */.YjP(),
    report: report_json/* reportSchema */.Qh,
    match: matchSchema.optional(),
    judgeCostUsd: schemas/* number */.aig().nullable().optional(),
});
async function openResultsFile(path, goesOn, logger) {
    if (path === undefined)
        return { find: () => undefined, add: () => Promise.resolve() };
    const append = (text) => (0,promises_.appendFile)(path, text).catch(() => {
        throw new errors/* UserError */.y(`--out ${path} cannot be written. Check that its folder exists.`);
    });
    await append('');
    // It may be a pipe or a terminal.
    const text = goesOn && (await (0,promises_.stat)(path)).isFile() ? await (0,promises_.readFile)(path, 'utf8') : '';
    // A run that was killed may have left half a line.
    if (/[^\n]/.test(text.slice(-1)))
        await append('\n');
    const entries = text.split('\n').flatMap((line) => entrySchema.safeParse((0,json/* parseJson */.q)(line)).data ?? []);
    const complete = entries.filter(({ report }) => report.complete);
    return {
        find: (key) => complete.findLast((entry) => entry.key === key),
        add: (line) => append(`${(0,report_json/* toJson */.aB)(logger.redact(line), 0)}\n`),
    };
}

// EXTERNAL MODULE: ./src/change/local.ts + 1 modules
var change_local = __webpack_require__(1614);
// EXTERNAL MODULE: ./src/settings/extends.ts
var settings_extends = __webpack_require__(85352);
// EXTERNAL MODULE: ./src/settings/layer.ts
var settings_layer = __webpack_require__(94964);
// EXTERNAL MODULE: ./src/settings/values.ts
var values = __webpack_require__(535);
// EXTERNAL MODULE: ./src/settings/schema.ts
var schema = __webpack_require__(88826);
;// CONCATENATED MODULE: ./src/cli/options.ts





const SHAPE = { ...schema/* INPUT_SHAPE */.lK, ...schema/* FILE_ONLY_SHAPE */.M1 };
/** `--fix` has a form of its own, the CLI makes no commit on GitHub, and the others are mappings, which only a file can hold. */
const NOT_FLAGS = ['fix', 'signCommits', 'pathInstructions', 'panel', 'suppress', 'prices'];
const SWITCHES = [
    'learn',
    'prove',
    'council',
    'runCode',
    'secondLook',
    'dryRun',
    'reviewDrafts',
    'stopWhenStalled',
];
const KEYS = Object.keys(SHAPE).filter((key) => !NOT_FLAGS.includes(key));
function withSettingFlags(command) {
    command.option('--config-file <path>', "a settings file on disk, in place of the base branch's");
    for (const key of KEYS) {
        const flag = `--${(0,values/* kebab */.i9)(key)}${SWITCHES.includes(key) ? ' [yes|no]' : ' <value>'}`;
        command.addOption(new esm/* Option */.c$(flag, SHAPE[key].description).helpGroup('Settings:'));
    }
    return command;
}
function flagLayer(flags, overrides = {}) {
    return (0,settings_layer/* flatLayer */.j)({ ...Object.fromEntries(KEYS.map((key) => [key, flags[key]])), ...overrides }, '--');
}
async function readLayer(path) {
    return (0,settings_layer/* fileLayer */.m)(path, await (0,system_files/* readText */.y)(path, 'The settings file'));
}
/** The settings file on disk, if one is named. */
async function ownFile(path) {
    return path === undefined ? undefined : readLayer(path);
}

// EXTERNAL MODULE: ./src/change/remote.ts
var remote = __webpack_require__(2632);
// EXTERNAL MODULE: ./src/github/api/client.ts
var client = __webpack_require__(99789);
// EXTERNAL MODULE: ./src/github/api/shared-settings.ts
var shared_settings = __webpack_require__(22465);
;// CONCATENATED MODULE: ./src/cli/server.ts




function githubToken() {
    return process.env.GITHUB_TOKEN || process.env.GH_TOKEN || undefined;
}
/** The GitHub repository that `origin` names, unless the runner's variables name another. */
async function connectToGitHub(git, signal) {
    const repository = process.env.GITHUB_REPOSITORY || (0,remote/* slugOf */.tF)((await git.maybe(['config', 'remote.origin.url'])) ?? '');
    if (!repository)
        throw new errors/* UserError */.y('This repository has no origin. Set GITHUB_REPOSITORY to owner/name.');
    return connectTo(repository, signal);
}
/** GitHub is needed only if `extends` names a repository. */
function localSharedSource(checkouts, signal) {
    return {
        checkouts,
        download: (file) => (0,shared_settings/* downloadSettings */.w)(connectTo(`${file.owner}/${file.repo}`, signal), file, 'GITHUB_TOKEN'),
    };
}
function connectTo(repository, signal) {
    const token = githubToken();
    if (token === undefined) {
        throw new errors/* UserError */.y('This needs GitHub. Set GITHUB_TOKEN, for example to $(gh auth token).');
    }
    const { GITHUB_SERVER_URL, GITHUB_API_URL, GH_HOST } = process.env;
    // The host is never taken from origin: the token would go wherever a clone happened to come from.
    const serverUrl = GITHUB_SERVER_URL || `https://${GH_HOST || 'github.com'}`;
    const apiUrl = GITHUB_API_URL || (serverUrl === 'https://github.com' ? 'https://api.github.com' : `${serverUrl}/api/v3`);
    return new client/* GitHub */.gq({ token, repository, serverUrl, apiUrl }, signal);
}

;// CONCATENATED MODULE: ./src/cli/backtest.ts
























const NO_BUGS = 'No escaped bug was found: no small fix in this history traces back to a single change. Try another --base, or --last N.';
async function backtestCommand(flags, environment) {
    const { logger } = environment;
    checkFlags(flags);
    if (flags.list)
        return listBugs(flags, environment);
    const plan = await makePlan(flags, environment);
    const say = (text) => (flags.json ? process.stderr : process.stdout).write(`${(0,report_escape/* forLog */.Ig)(logger.redact(text))}\n`);
    if (flags.html !== undefined)
        await (0,promises_.appendFile)(flags.html, '').catch(refusePage(flags.html));
    const results = await openResultsFile(flags.out, flags.escaped !== undefined, logger);
    const replayer = new Replayer(plan, results, environment);
    const replays = await replayer.replayAll((replay) => say(describeReplay(replay)));
    const summary = summarise(plan, replays, replayer.spent);
    const { notRun, spentUsd } = summary;
    say(`\n${describeSummary(summary)}`);
    if (notRun.length > 0) {
        say(`Stopped at ${(0,system_text/* inDollars */.D$)(spentUsd)}, with ${(0,system_text/* count */.U9)(notRun.length, 'change')} not counted. The total budget is --max-cost-usd ${plan.setups[0].settings.maxCostUsd}.`);
    }
    const isUnfinished = notRun.length > 0 ||
        replays.some(({ verdict, unjudged }) => verdict === 'incomplete' || unjudged !== undefined);
    if (isUnfinished && flags.escaped !== undefined) {
        say(flags.out === undefined
            ? 'With --out FILE, a run can go on where the last one stopped.'
            : 'Run the same command again to go on.');
    }
    if (flags.json)
        process.stdout.write(`${(0,report_json/* toJson */.aB)(logger.redact(summary))}\n`);
    if (flags.html !== undefined)
        await writePage(flags.html, plan, summary, logger);
    return isUnfinished ? 2 : 0;
}
function checkFlags({ escaped, last, cases, list, judge, html, out }) {
    if (((escaped ?? last) === undefined) === (cases === undefined)) {
        throw new errors/* UserError */.y('Give one of --last N and --cases FILE, or --escaped N.');
    }
    if (list && escaped === undefined) {
        throw new errors/* UserError */.y('--list prints the cases of --escaped N. Give that too.');
    }
    if (list && (html ?? out) !== undefined) {
        throw new errors/* UserError */.y('--list reviews nothing, so it has nothing for --html or --out. Leave one of them out.');
    }
    if (html !== undefined && out !== undefined && (0,external_node_path_.resolve)(html) === (0,external_node_path_.resolve)(out)) {
        throw new errors/* UserError */.y('--html would overwrite the results in --out. Give each a file of its own.');
    }
    if (judge && (cases ?? escaped) === undefined) {
        throw new errors/* UserError */.y('--judge matches findings to labels, and --last has none. Give --cases FILE.');
    }
}
function amount(flag, typed) {
    const wanted = (0,values/* wholeNumber */.rD)(1, 10_000).safeParse(typed).data;
    if (wanted === undefined)
        throw new errors/* UserError */.y(`${flag} must be a whole number from 1 to 10000.`);
    return wanted;
}
async function openHistory({ base }) {
    const git = await (0,change_local/* openLocal */.qE)(process.cwd());
    return { git, tip: (await (0,change_local/* findBase */.lN)(git, base)).commit };
}
async function findBugs(git, tip, wanted, { logger, signal }) {
    logger.info('Searching the history for bugs that got past review…');
    const mined = await mine(git, tip, wanted, signal);
    const found = mined.bugs.length;
    if (mined.isCutShort) {
        logger.warn(`The search ran out of time, so these are the best ${found} that it had found.`);
    }
    else if (found > 0 && found < wanted) {
        logger.warn(`This history has only ${(0,system_text/* count */.U9)(found, 'case')} of the ${wanted} wanted.`);
    }
    return mined;
}
async function listBugs(flags, environment) {
    const { git, tip } = await openHistory(flags);
    const { bugs } = await findBugs(git, tip, amount('--escaped', flags.escaped), environment);
    const text = flags.json
        ? (0,report_json/* toJson */.aB)(bugs.map(({ change, fix }) => ({ head: change.head, fix: fix.head })))
        : (0,report_escape/* forLog */.Ig)(bugs.map(describeBug).join('\n') || NO_BUGS);
    process.stdout.write(`${environment.logger.redact(text)}\n`);
    return 0;
}
async function makePlan(flags, environment) {
    const { cases, file } = await gather(flags, environment);
    const own = flags.configFile === undefined ? undefined : await readLayer(flags.configFile);
    const layers = [...(own ? [own] : file), flagLayer(flags)];
    const shared = localSharedSource((0,lists/* unique */.Am)(cases.map(({ git }) => git.dir)), environment.signal);
    const settings = (0,settings_settings/* resolveSettings */.Mo)(await (0,settings_extends/* withShared */.A)(layers, shared));
    const setups = [{ name: 'main', settings }];
    if (flags.against !== undefined) {
        setups.push({
            name: 'against',
            settings: (0,settings_settings/* resolveSettings */.Mo)(await (0,settings_extends/* withShared */.A)([...layers, await againstLayer(flags.against)], shared)),
        });
    }
    if (setups.some((setup) => !(0,modes/* traitsOf */.JC)(setup.settings).reviews)) {
        throw new errors/* UserError */.y('triage reviews nothing. Choose another mode.');
    }
    const judgesLabels = flags.judge === true && flags.cases !== undefined;
    return { cases, setups, inFile: own ? (0,settings_settings/* combine */.kg)([]) : settings, judgesLabels };
}
/** History is replayed under today's settings. Labelled cases are other people's repositories, and have none. */
async function gather(flags, environment) {
    if (flags.cases !== undefined)
        return { cases: await fromFile(flags.cases, flags.clones), file: [] };
    const wanted = flags.escaped === undefined ? undefined : amount('--escaped', flags.escaped);
    const last = amount('--last', flags.last ?? flags.escaped);
    const { git, tip } = await openHistory(flags);
    const { layers: file } = await (0,settings_settings/* readSettingsFile */.ur)(git, tip);
    if (wanted === undefined)
        return { cases: await fromHistory(git, tip, last), file };
    const { bugs, ordinary } = await findBugs(git, tip, wanted, environment);
    if (bugs.length === 0)
        throw new errors/* UserError */.y(NO_BUGS);
    return { cases: fromBugs(git, bugs, ordinary.slice(0, last)), file };
}
async function againstLayer(given) {
    if ((0,external_node_fs_.existsSync)(given) || !/: |=/.test(given))
        return readLayer(given);
    return (0,settings_layer/* fileLayer */.m)('--against', given.replace(/(?:^|[ ,;]+)([\w-]+)=/g, '\n$1: '));
}
async function writePage(path, { cases, setups }, summary, logger) {
    const bugs = [];
    for (const { git, id, title, time, fix } of cases) {
        if (fix)
            bugs.push({ id, title, time, fix, patch: (await patchOf(git, fix)).source });
    }
    const about = ({ name, settings: { mode, reviewers, model } }) => [
        name,
        `Mode: ${mode} · Reviewers: ${reviewers.join(', ')} · Model: ${model}`,
    ];
    const repository = (0,system_text/* someOf */.yU)((0,lists/* unique */.Am)(cases.map(({ git }) => (0,external_node_path_.basename)(git.dir))));
    const page = renderPage(logger.redact({ repository, setups: Object.fromEntries(setups.map(about)), summary, bugs }));
    await (0,promises_.writeFile)(path, page).catch(refusePage(path));
    logger.info(`Wrote ${path}.`);
}
function refusePage(path) {
    return () => {
        throw new errors/* UserError */.y(`--html ${path} cannot be written. Check that its folder exists.`);
    };
}

// EXTERNAL MODULE: ./src/fixing/discovery.ts + 1 modules
var discovery = __webpack_require__(93912);
// EXTERNAL MODULE: ./src/models/model.ts
var models_model = __webpack_require__(80351);
// EXTERNAL MODULE: ./src/models/prices.ts
var prices = __webpack_require__(50278);
// EXTERNAL MODULE: ./src/reviewers/roster.ts
var roster = __webpack_require__(31221);
// EXTERNAL MODULE: ./src/sandbox/isolation.ts
var isolation = __webpack_require__(21963);
// EXTERNAL MODULE: ./src/sandbox/sandbox.ts + 9 modules
var sandbox_sandbox = __webpack_require__(7337);
// EXTERNAL MODULE: ./src/settings/reach.ts
var reach = __webpack_require__(45418);
// EXTERNAL MODULE: ./src/system/process.ts
var system_process = __webpack_require__(87848);
// EXTERNAL MODULE: ./src/context/guides/guides.ts + 4 modules
var guides = __webpack_require__(26361);
// EXTERNAL MODULE: ./src/context/sarif/files.ts + 1 modules
var files = __webpack_require__(7585);
// EXTERNAL MODULE: ./src/report/context.ts
var context = __webpack_require__(70301);
// EXTERNAL MODULE: ./src/report/style.ts
var style = __webpack_require__(61791);
;// CONCATENATED MODULE: ./src/cli/context-check.ts





/** What reviewers would get of the base branch's rule files, and of the linter results that are here now. */
async function checkContext(git, commit, { linterResults }, paths) {
    const { all, notes } = await (0,guides/* readGuides */.o)(git, commit, paths);
    const linters = linterResults.length > 0 ? await (0,files/* readLinterFiles */.y)(git, linterResults, []) : [];
    const rules = new Map([...all.map(({ note }) => note), ...notes].map((note) => [note.item, note]));
    const describe = (source, own) => [...(0,lists/* groupBy */.$z)(own, ({ status }) => (status === 'read' ? 'ok' : 'note'))].flatMap(([level, group]) => (0,context/* contextLines */.z)((0,style/* terminal */.F)(false), group.map((note) => ({ source, ...note }))).map((line) => [level, line]));
    const none = ['ok', 'no rule files on the base branch'];
    return [
        ...(rules.size === 0 ? [none] : describe('GUIDANCE', [...rules.values()])),
        ...describe('LINTERS', linters.map(({ note }) => note)),
    ];
}

;// CONCATENATED MODULE: ./src/cli/toolchains.ts
// What each kind of project needs before its tests can start. `init` writes these steps, and `doctor` looks for them.


const REQUIREMENTS = [
    'requirements',
    'requirements-dev',
    'requirements-test',
    'dev-requirements',
    'test-requirements',
    'requirements_dev',
    'requirements/dev',
    'requirements/test',
].map((name) => `${name}.txt`);
const PYTHON_FILES = ['pyproject.toml', 'setup.py', 'setup.cfg', 'pytest.ini', 'tox.ini', ...REQUIREMENTS];
const PROJECT_FILES = [
    ...[
        'package.json',
        'package-lock.json',
        'npm-shrinkwrap.json',
        'pnpm-lock.yaml',
        'yarn.lock',
        'bun.lock',
        '.nvmrc',
        '.node-version',
    ],
    ...[...PYTHON_FILES, 'uv.lock', 'poetry.lock', '.python-version'],
    ...['go.mod', 'Cargo.toml', 'composer.json', 'Gemfile', '.gitmodules'],
];
function toolchainsOf(files) {
    return [submodules, node, python, go, rust, php, ruby].flatMap((find) => find(files) ?? []);
}
const toolchains_packages = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).catch({});
const manifestSchema = schemas/* object */.Ikc({
    packageManager: schemas/* string */.YjP().catch(''),
    dependencies: toolchains_packages,
    devDependencies: toolchains_packages,
    workspaces: schemas/* unknown */.L5J().optional(),
});
// No step saves a cache: after a comment it would be the default branch's, and the pull request's tests have run by then.
/** Without them no fix counts as tested, whatever the command. */
function submodules(files) {
    if (!files.has('.gitmodules'))
        return undefined;
    return {
        name: 'submodules',
        usedBy: /./,
        steps: [{ run: ['git submodule update --init --recursive'] }],
        needs: [{ lack: 'checks out the submodules', metBy: /git submodule|^submodules$/m }],
    };
}
function node(files) {
    const manifest = manifestSchema.safeParse((0,json/* parseJson */.q)(files.get('package.json') ?? '')).data;
    if (!manifest)
        return undefined;
    const versionFile = ['.nvmrc', '.node-version'].find((name) => files.has(name));
    const version = versionFile
        ? { 'node-version-file': versionFile }
        : { 'node-version': 'lts/*' };
    const hasDependencies = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies }).length > 0 ||
        manifest.workspaces !== undefined;
    const run = nodeInstall(files, manifest.packageManager);
    const pnpm = {
        lack: 'installs pnpm',
        metBy: /pnpm\/(action-)?setup|corepack|mise|volta|\b(i|install|add)\b.* pnpm\b/,
    };
    const dependencies = {
        lack: "installs package.json's dependencies",
        metBy: /\b(p?npm|yarn|bun)( +\S+)*? +(ci|i|install|clean-install)\b(?!.* (-g|--global)\b)|^\s*yarn( +--.*)?$|run_install|npm-install/m,
    };
    return {
        name: 'Node',
        usedBy: /\b(p?npm|npx|yarn|bun|node|jest|vitest|mocha)\b/,
        steps: [{ uses: 'actions/setup-node@v6', with: { ...version, 'package-manager-cache': false } }, { run }],
        needs: [...(files.has('pnpm-lock.yaml') ? [pnpm] : []), ...(hasDependencies ? [dependencies] : [])],
    };
}
/** None of these rewrites a lock file: in a checkout with changes, no test is run. */
function nodeInstall(files, packageManager) {
    const [, manager, version] = /^(\w+)@(\d[\d.]*)/.exec(packageManager) ?? [];
    const yarnLock = files.get('yarn.lock');
    if (yarnLock?.includes('\n__metadata:')) {
        return ['npm install --global --force corepack', 'yarn install --immutable'];
    }
    if (yarnLock !== undefined) {
        return ['npm install --global --force yarn@1', 'yarn install --frozen-lockfile'];
    }
    const pnpmLock = files.get('pnpm-lock.yaml');
    if (pnpmLock !== undefined || manager === 'pnpm') {
        const format = /^lockfileVersion: '?(\d+)/m.exec(pnpmLock ?? '')?.[1];
        const reader = format === '5' ? '7' : format === '6' ? '8' : '10';
        return [
            `npm install --global pnpm@${manager === 'pnpm' && version ? version : reader}`,
            `pnpm install ${pnpmLock === undefined ? '--no-lockfile' : '--frozen-lockfile'}`,
        ];
    }
    if (files.has('bun.lock'))
        return ['npm install --global bun', 'bun install --frozen-lockfile'];
    const isLocked = files.has('package-lock.json') || files.has('npm-shrinkwrap.json');
    return [isLocked ? 'npm ci' : 'npm install --no-package-lock'];
}
function python(files) {
    if (!PYTHON_FILES.some((name) => files.has(name)))
        return undefined;
    const version = files.has('.python-version')
        ? { 'python-version-file': '.python-version' }
        : { 'python-version': '3.x' };
    return {
        name: 'Python',
        // unittest comes with Python, so alone it needs nothing.
        usedBy: REQUIREMENTS.some((name) => files.has(name))
            ? /\b(pytest|python3?|uv|poetry|tox)\b/
            : /\b(pytest|uv|poetry|tox)\b/,
        steps: [{ uses: 'actions/setup-python@v6', with: version }, { run: pythonInstall(files) }],
        needs: [
            {
                lack: 'installs the Python packages',
                metBy: /\b(pip[3x]?|poetry|pipenv|pdm|conda|uv)( +\S+)*? +(install|sync)\b|setup-(uv|miniconda|micromamba|pixi)/,
            },
        ],
    };
}
/** The project is installed as editable, or the tests would import a copy that lacks the fix. */
function pythonInstall(files) {
    const manifest = files.get('pyproject.toml') ?? '';
    const testLists = (table) => {
        const body = manifest.split(/^(?=\[[\w.-]+\])/m).find((part) => part.startsWith(`[${table}]`)) ?? '';
        return ['test', 'tests', 'testing', 'dev'].filter((name) => new RegExp(`^"?${name}"? *=`, 'm').test(body));
    };
    const extras = testLists('project.optional-dependencies');
    const each = (flag, names) => names.map((name) => `${flag} ${name}`);
    const groups = each('--group', testLists('dependency-groups'));
    const useEnvironment = 'echo "$PWD/.venv/bin" >> "$GITHUB_PATH"';
    if (files.has('uv.lock')) {
        const sync = ['uv sync --frozen', ...each('--extra', extras), ...groups].join(' ');
        const pytest = /^name = "pytest"/m.test(files.get('uv.lock') ?? '') ? [] : ['uv pip install pytest'];
        return ['python3 -m pip install uv', sync, ...pytest, useEnvironment];
    }
    if (files.has('poetry.lock')) {
        const install = ['POETRY_VIRTUALENVS_IN_PROJECT=true poetry install', ...each('--extras', extras)].join(' ');
        return ['pipx install poetry', install, useEnvironment];
    }
    const isPackage = files.has('setup.py') || /^\[(build-system|project)\]/m.test(manifest);
    const lists = [
        ...each('-r', REQUIREMENTS.filter((name) => files.has(name))),
        ...groups,
    ];
    return [
        // pip has had --group only since 25.1.
        ...(groups.length > 0 ? ['python3 -m pip install --upgrade pip'] : []),
        ['python3 -m pip install pytest', ...lists].join(' '),
        ...(isPackage
            ? [`python3 -m pip install -e '.${extras.length > 0 ? `[${extras.join(',')}]` : ''}'`]
            : []),
    ];
}
function go(files) {
    if (!files.has('go.mod'))
        return undefined;
    return {
        name: 'Go',
        usedBy: /\bgo +test\b|\bgotestsum\b/,
        steps: [
            { uses: 'actions/setup-go@v6', with: { 'go-version-file': 'go.mod', cache: false } },
            { run: ['go mod download'] },
        ],
        needs: [{ lack: 'sets up Go', metBy: /setup-go|mise|\bgo +(mod|build|get|install)\b/ }],
    };
}
/** Hosted runners have Rust, and cargo fetches what it lacks. The step is for scripts, which have no network. */
function rust(files) {
    if (!files.has('Cargo.toml'))
        return undefined;
    return { name: 'Rust', usedBy: /\bcargo\b/, steps: [{ run: ['cargo fetch'] }], needs: [] };
}
function php(files) {
    if (!files.has('composer.json'))
        return undefined;
    return {
        name: 'PHP',
        usedBy: /\b(composer|phpunit)\b/,
        steps: [{ run: ['composer install --no-interaction'] }],
        needs: [{ lack: "installs composer.json's dependencies", metBy: /composer[ -](install|update)/ }],
    };
}
function ruby(files) {
    if (!files.has('Gemfile'))
        return undefined;
    return {
        name: 'Ruby',
        usedBy: /\b(bundle|rspec|rake)\b/,
        steps: [
            {
                run: [
                    'command -v bundle || sudo gem install bundler',
                    'bundle config set --global path "$HOME/gems"',
                    'bundle install',
                ],
            },
        ],
        needs: [{ lack: "installs the Gemfile's gems", metBy: /bundle install|bundler-cache/ }],
    };
}

;// CONCATENATED MODULE: ./src/cli/project.ts




async function readProject(git) {
    const paths = await git.fields(['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
    const files = new Map();
    for (const path of paths.filter((found) => PROJECT_FILES.includes(found) || discovery/* TEST_SIGNS */.mI.includes(found))) {
        // Git still lists a file whose deletion is not committed.
        const text = await (0,system_files/* readText */.y)((0,external_node_path_.join)(git.dir, path), 'The file').catch(() => undefined);
        if (text !== undefined)
            files.set(path, text);
    }
    return {
        dir: git.dir,
        paths,
        files,
        toolchains: toolchainsOf(files),
        tests: (settings) => (0,discovery/* planTests */.z)(files, settings),
    };
}

;// CONCATENATED MODULE: ./src/cli/workflow-check.ts





/** A script or an action of the team's own, which may install anything. */
const OWN_SETUP = /^\.\/|\b(make|just|task|nix|devbox)\b|\.sh\b|^\s*(\.\/|scripts?\/|bin\/)|\b(p?npm|yarn) run (setup|bootstrap)/m;
/** The job's inputs win over the file. One that is an expression cannot be known here. */
function settingsOf({ inputs }, settings) {
    const read = (name, shape) => {
        const typed = inputs[name];
        return typed ? shape.safeParse(typed).data : undefined;
    };
    return {
        ...settings,
        mode: read('mode', schema/* INPUT_SHAPE */.lK.mode) ?? settings.mode,
        fix: read('fix', schema/* INPUT_SHAPE */.lK.fix) ?? settings.fix,
        dryRun: read('dry-run', schema/* INPUT_SHAPE */.lK.dryRun) ?? settings.dryRun,
        testCommand: read('test-command', schema/* INPUT_SHAPE */.lK.testCommand) ?? settings.testCommand,
    };
}
/** Whether the jobs that use the action grant what it needs. */
function checkPermissions(jobs, stated) {
    if (jobs.length === 0)
        return ['note', 'no workflow uses pr-debate yet. Run pr-debate init.'];
    for (const job of jobs) {
        const settings = settingsOf(job, stated);
        const needed = [
            ...((0,modes/* traitsOf */.JC)(settings).reviews && !settings.dryRun ? ['pull-requests', 'statuses'] : []),
            ...(job.after.some(({ uses }) => uses.includes('/upload-sarif@')) ? ['security-events'] : []),
        ];
        const missing = needed.filter((scope) => !job.mayWrite(scope)).map((scope) => `\`${scope}: write\``);
        if (missing.length > 0)
            return ['fail', `${job.file} lacks ${(0,system_text/* allOf */.bn)(missing)}. Add it under permissions.`];
    }
    return ['ok', (0,lists/* unique */.Am)(jobs.map(({ file }) => file)).join(', ')];
}
/** Whether the tests could start in a job, as far as its text shows. */
function checkSetup(job, stated, project) {
    const { file, before } = job;
    const settings = settingsOf(job, stated);
    const { commandLines } = project.tests(settings);
    if (!(0,schema/* fixesAllowed */.ee)(settings) || commandLines.length === 0)
        return ['ok', `${file} runs no tests`];
    const problem = checkCheckout(job, settings);
    if (problem)
        return problem;
    const installing = [...before.map(textOf), ...commandLines].join('\n');
    const lacks = project.toolchains
        .filter(({ usedBy }) => commandLines.some((line) => usedBy.test(line)))
        .flatMap(({ needs }) => needs.filter(({ metBy }) => !metBy.test(installing)).map(({ lack }) => lack));
    if (lacks.length === 0)
        return ['ok', `${file} has what the tests need`];
    const finding = `${file} has no step before pr-debate that ${lacks.join(', and none that ')}`;
    return job.isHosted && !before.some((step) => OWN_SETUP.test(`${step.uses}\n${step.run}`.trim()))
        ? ['fail', `${finding}, so the tests cannot run. Add the steps, or run pr-debate init --force.`]
        : ['note', `${finding}. Check that your own scripts, or the runner, see to it.`];
}
const isCheckout = ({ uses }) => uses.startsWith('actions/checkout@');
function textOf({ uses, run, with: inputs }) {
    return [uses, run.replace(/(^|\s)#.*/g, '').replace(/&&|;/g, '\n'), ...Object.keys(inputs)].join('\n');
}
function checkCheckout({ file, before, inputs }, { fix }) {
    const folderOf = (typed = '') => external_node_path_.posix.join(typed.replace(/^\$\{\{ *github\.workspace *\}\}/, '.'), './');
    const all = before.filter(isCheckout);
    const ours = all.filter((step) => !step.with.repository || step.with.repository.includes('${{'));
    const wanted = folderOf(inputs['working-directory']);
    const checkout = all.find((step) => folderOf(step.with.path) === wanted && (ours.includes(step) || ours.length === 0));
    const [elsewhere] = ours;
    if (!checkout && elsewhere) {
        const path = elsewhere.with.path ?? '.';
        return [
            'fail',
            `${file} checks out into ${path}, but pr-debate looks in ${wanted}. Set working-directory to ${path}.`,
        ];
    }
    if (!checkout) {
        const isMeant = fix === 'suggest' || before.some(({ uses, run }) => uses.startsWith('./') || /\bgit /.test(run));
        return [
            isMeant ? 'note' : 'fail',
            `${file} has no checkout before pr-debate, so the tests cannot run. Add actions/checkout, or set fix to off.`,
        ];
    }
    if (checkout.with['sparse-checkout']) {
        return [
            'fail',
            `${file} makes a sparse checkout, so the whole suite cannot run. Remove sparse-checkout.`,
        ];
    }
    return undefined;
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
;// CONCATENATED MODULE: ./src/cli/workflows.ts




const permissions = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP())]).optional();
const stepSchema = schemas/* object */.Ikc({
    uses: schemas/* string */.YjP().default(''),
    run: coerce/* string */.Yj().default(''),
    with: schemas/* record */.g1P(schemas/* string */.YjP(), coerce/* string */.Yj()).catch({}),
});
const jobSchema = schemas/* object */.Ikc({
    permissions,
    'runs-on': schemas/* unknown */.L5J().optional(),
    container: schemas/* unknown */.L5J().optional(),
    steps: schemas/* array */.YOg(stepSchema).default([]),
});
const workflowSchema = schemas/* object */.Ikc({ permissions, jobs: schemas/* record */.g1P(schemas/* string */.YjP(), jobSchema) });
async function findReviewJobs(root) {
    const folder = (0,external_node_path_.join)(root, '.github/workflows');
    const files = (await (0,promises_.readdir)(folder).catch(() => [])).filter((name) => /\.ya?ml$/.test(name));
    const found = files.map(async (file) => jobsIn(file, await (0,promises_.readFile)((0,external_node_path_.join)(folder, file), 'utf8')));
    return (await Promise.all(found)).flat();
}
function jobsIn(file, text) {
    const workflow = workflowSchema.safeParse((0,dist/* parseDocument */.Tp)(text).toJS()).data;
    return Object.values(workflow?.jobs ?? {}).flatMap(({ steps, container, 'runs-on': runner, ...job }) => {
        const index = steps.findIndex(({ uses }) => uses.includes('/pr-debate@'));
        const ours = steps[index];
        if (!ours)
            return [];
        const granted = job.permissions ?? workflow?.permissions;
        return {
            file,
            inputs: ours.with,
            before: steps.slice(0, index),
            after: steps.slice(index + 1),
            isHosted: container === undefined && typeof runner === 'string' && /^(ubuntu|macos)-/.test(runner),
            mayWrite: (scope) => granted === 'write-all' || (typeof granted === 'object' && granted[scope] === 'write'),
        };
    });
}

;// CONCATENATED MODULE: ./src/cli/doctor.ts

























/** Checks the set-up without reviewing anything, running the tests or spending money. */
async function doctorCommand(flags, environment) {
    const { logger, signal } = environment;
    const git = await (0,change_local/* openLocal */.qE)(process.cwd());
    const levels = new Set();
    const check = async (topic, examine) => {
        const [level, text] = await examine().catch((error) => ['fail', (0,errors/* messageOf */.b)(error)]);
        levels.add(level);
        process.stdout.write(`${level.padEnd(4)}  ${(0,report_escape/* forLog */.Ig)(logger.redact(`${topic}: ${text}`))}\n`);
    };
    const base = await (0,change_local/* findBase */.lN)(git, flags.base);
    const project = await readProject(git);
    const { paths } = project;
    // The file being edited, which is not yet the one on the base branch.
    const onDisk = (0,settings_settings/* bothSpellings */.p8)(settings_settings/* DEFAULT_CONFIG_FILE */.Cu).find((path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(git.dir, path)));
    const configFile = flags.configFile ?? (onDisk && (0,external_node_path_.join)(git.dir, onDisk));
    const loading = ownFile(configFile).then((file) => (0,settings_settings/* loadSettings */.M5)(git, base.commit, flagLayer(flags), localSharedSource([git.dir], signal), file));
    await check('settings', async () => {
        const { mode, reviewers, checklist } = await loading;
        if (checklist !== undefined && !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(git.dir, checklist))) {
            return ['fail', `the checklist ${checklist} does not exist. Add it, or unset checklist.`];
        }
        const allSkipped = (0,reach/* whyAllSkipped */.CK)(await loading, paths);
        if (allSkipped !== undefined)
            return ['fail', allSkipped];
        return [
            'ok',
            `mode ${mode}, reviewers ${reviewers.join(', ')}, from ${flags.configFile ?? onDisk ?? 'the base branch and the defaults'}`,
        ];
    });
    const settings = await loading.catch(() => undefined);
    if (settings) {
        for (const warning of [...settings.warnings, ...(0,reach/* unmatchedGlobs */.Zq)(settings, paths)]) {
            await check('settings', () => Promise.resolve(['note', warning]));
        }
        for (const name of modelsOf(settings)) {
            await check(`model ${name}`, () => checkModel(name, settings, environment));
        }
        const reading = checkContext(git, base.commit, settings, paths);
        for (const diagnosis of await reading.catch((error) => [
            ['note', (0,errors/* messageOf */.b)(error)],
        ])) {
            await check('context', () => Promise.resolve(diagnosis));
        }
        await check('test command', () => checkTests(project, settings, signal));
    }
    await check('isolation', async () => {
        const { name } = await (0,isolation/* probeIsolation */.HC)(signal);
        return name === 'none'
            ? ['note', 'no PID namespace here, so tests could read our keys. Install bubblewrap.']
            : ['ok', name];
    });
    await check('sandbox', async () => {
        const sandbox = await (0,sandbox_sandbox/* openSandbox */.E)({ git, secrets: logger.secrets, signal });
        if ('unavailable' in sandbox)
            return ['note', `reviewers could not run code. ${sandbox.unavailable}`];
        await sandbox.close();
        return ['ok', sandbox.isolation];
    });
    const finding = findReviewJobs(git.dir);
    await check('workflow permissions', async () => checkPermissions(await finding, settings ?? (0,settings_settings/* combine */.kg)([])));
    for (const job of await finding.catch(() => [])) {
        if (settings)
            await check('workflow steps', () => Promise.resolve(checkSetup(job, settings, project)));
    }
    await check('GitHub', () => checkGitHub(git, signal));
    return levels.has('fail') ? 2 : 0;
}
function modelsOf(settings) {
    const { reviewers, panel, model, adversary } = settings;
    if (!(0,modes/* traitsOf */.JC)(settings).reviews)
        return [model];
    const sides = (0,modes/* traitsOf */.JC)(settings).hasAdversary ? [model, adversary ?? model] : [];
    return (0,lists/* unique */.Am)([...(0,roster/* resolveReviewers */._)(reviewers, panel, model).map((reviewer) => reviewer.model), ...sides]);
}
async function checkModel(name, settings, { credentials, signal }) {
    const model = await (0,providers/* connectModel */.IK)(name, credentials, settings.effort);
    await (0,signals/* withDeadline */.NE)(20, signal, async (deadline) => model.verify?.(deadline.signal));
    const state = model.verify
        ? 'the endpoint takes the key, and has the model'
        : 'it is set up, but its key was not tried';
    if ((0,prices/* costOf */.h)(name, models_model/* NO_USAGE */.yJ, settings.prices) !== undefined)
        return ['ok', state];
    return ['note', `${state}. Its price is unknown, so max-cost-usd cannot limit it. Add it to prices.`];
}
async function checkTests(project, settings, signal) {
    const { main } = project.tests(settings);
    if (!main)
        return ['note', 'none was found, so fixes would be untested. Set test-command.'];
    if (main.command.toLowerCase() === discovery/* NO_TESTS */.q0) {
        return ['note', 'test-command is none, so fixes are untested.'];
    }
    const program = /^(?:\w+=\S* +)*([\w./-]+)/.exec(main.command)?.[1] ?? 'sh';
    const env = (0,system_process/* inherited */.Jq)((name) => name === 'PATH');
    const { code } = await (0,system_process/* launch */.ql)({
        argv: ['sh', '-c', 'command -v "$0"', program],
        cwd: project.dir,
        env,
        signal,
        keep: 1,
    });
    const found = `${main.command} (from ${main.source})`;
    return code === 0 ? ['ok', found] : ['note', `${found}, but ${program} is not installed here. Install it.`];
}
async function checkGitHub(git, signal) {
    if (githubToken() === undefined)
        return ['note', 'not checked. --pr and --post need GITHUB_TOKEN.'];
    const { octokit, repo, server } = await connectToGitHub(git, signal);
    try {
        const { data } = await octokit.rest.repos.get(repo);
        if (data.permissions?.push === false) {
            return ['note', `the token can read ${server.repository}, but --post needs write access.`];
        }
        return ['ok', `the token has access to ${server.repository}`];
    }
    catch (error) {
        return ['fail', (0,client/* explainFailure */.SP)(`read ${server.repository}`, 'contents: read', error)];
    }
}

;// CONCATENATED MODULE: ./src/cli/workflow-template.ts
const NO_SETUP = ['# Install what your tests need here, so that fixes are tested.'];
const indented = (lines) => lines.map((line) => `      ${line}`).join('\n');
/**
 * The workflow that `init` writes. `setup` is the lines of the steps between the checkout and the review. Without
 * it, the text is that of docs/workflows/required-check.yml; a test keeps the two in step.
 */
const workflowText = (setup = NO_SETUP) => `name: Review

on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited]
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]
  merge_group:

permissions: {}

jobs:
  review:
    # Pushes, commands, and replies in a thread. A comment in a fork's thread would run with no key.
    if: >-
      !github.event.comment ||
      (github.event.comment.user.type != 'Bot' &&
      ((github.event.issue.pull_request && contains(github.event.comment.body, '/pr-debate')) ||
      (github.event.pull_request.head.repo.full_name == github.repository &&
      (github.event.comment.in_reply_to_id || contains(github.event.comment.body, '/pr-debate')))))
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # Reviews take turns, and a push cancels the one before. GitHub drops a waiting job for the next, so replies,
    # the commands that need no review, and a stranger's comments each get a group of their own.
    concurrency:
      group: >-
        pr-debate-\${{ (!github.event.comment ||
        ((contains(github.event.comment.body, '/pr-debate review') ||
        contains(github.event.comment.body, '/pr-debate full') ||
        contains(github.event.comment.body, '/pr-debate fix')) &&
        (github.event.repository.private ||
        contains(fromJSON('["OWNER", "MEMBER", "COLLABORATOR", "CONTRIBUTOR"]'), github.event.comment.author_association)))) &&
        (github.event.pull_request.number || github.event.issue.number) || github.run_id }}
      cancel-in-progress: \${{ github.event.action == 'synchronize' }}
    permissions:
      contents: write # push fixes, resolve threads
      pull-requests: write # comment
      statuses: write # the required status
      issues: read # the issue that a pull request closes
      checks: read # failed checks
      actions: read # their logs
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
${indented(setup)}
      - uses: org/pr-debate@v1
        with:
          anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }}
`;

;// CONCATENATED MODULE: ./src/cli/init.ts










const WORKFLOW_PATH = '.github/workflows/pr-debate.yml';
const PYTHON_TEST = /(^|\/)(test_\w+|\w+_test)\.py$/;
/** After a comment, the checkout is the default branch. The merge queue runs no tests. */
const WHEN = "github.event_name == 'issue_comment' || github.event.pull_request.head.repo.full_name == github.repository";
const EXPLANATION = [
    "# What the tests need. These steps run the pull request's code, so give them no secret. They are skipped for",
    '# a fork. If one fails, the review goes on, and its fixes are untested.',
];
async function initCommand({ force }) {
    process.stdout.write(await initialise(await readProject(await (0,change_local/* openLocal */.qE)(process.cwd())), force));
    return 0;
}
/** Writes the workflow, and returns what to tell the user. */
async function initialise(project, force = false) {
    const { dir, toolchains } = project;
    const path = (0,external_node_path_.join)(dir, WORKFLOW_PATH);
    const text = workflowText(toolchains.length > 0 ? setupLines(toolchains) : undefined);
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true });
    await (0,promises_.writeFile)(path, text, { flag: force ? 'w' : 'wx' }).catch((error) => {
        const exists = error.code === 'EEXIST';
        throw exists ? new errors/* UserError */.y(`${WORKFLOW_PATH} exists already. Add --force to replace it.`) : error;
    });
    const setup = toolchains.length > 0
        ? `, with set-up steps for ${(0,system_text/* allOf */.bn)(toolchains.map(({ name }) => name))}.`
        : '. No project was found at the top of the repository, so add the steps that your tests need.';
    return `Wrote ${WORKFLOW_PATH}${setup}
${await settleTestCommand(project)}
Next:
1. Add the repository secret ANTHROPIC_API_KEY.
2. Commit the workflow, and open a pull request.
3. Require the status "pr-debate" in the branch's rules.
`;
}
function setupLines(toolchains) {
    const steps = toolchains
        .flatMap((toolchain) => toolchain.steps)
        .map((step) => ({
        ...('run' in step ? { run: step.run.join('\n') } : step),
        if: WHEN,
        'continue-on-error': true,
    }));
    return [...EXPLANATION, ...(0,dist/* stringify */.As)(steps, { lineWidth: 0 }).trimEnd().split('\n')];
}
/** A run never guesses the command, and pytest needs no settings to be found by. So the guess is written down. */
async function settleTestCommand({ dir, paths, toolchains, tests }) {
    if (paths.some((path) => (0,settings_settings/* bothSpellings */.p8)(settings_settings/* DEFAULT_CONFIG_FILE */.Cu).includes(path))) {
        return 'Run pr-debate doctor to check it against your settings.';
    }
    const { main } = tests((0,settings_settings/* combine */.kg)([]));
    if (main)
        return `Fixes will be tested with: ${main.command}`;
    if (!toolchains.some(({ name }) => name === 'Python') || !paths.some((path) => PYTHON_TEST.test(path))) {
        return `No test command was found, so fixes would be untested. Set test-command in ${settings_settings/* DEFAULT_CONFIG_FILE */.Cu}.`;
    }
    await (0,promises_.writeFile)((0,external_node_path_.join)(dir, settings_settings/* DEFAULT_CONFIG_FILE */.Cu), `test-command: ${discovery/* PYTEST */.Kl}\n`, { flag: 'wx' });
    return `Wrote ${settings_settings/* DEFAULT_CONFIG_FILE */.Cu}, so that fixes are tested with: ${discovery/* PYTEST */.Kl}`;
}

;// CONCATENATED MODULE: ./src/cli/progress.ts


function usesColour(stream) {
    return stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}
/** On a terminal, one line for each reviewer, redrawn in place. Anywhere else, plain lines. */
function progressDisplay(stream) {
    const isLive = stream.isTTY && process.env.TERM !== 'dumb';
    const paint = (code, text) => usesColour(stream) ? `\x1b[${code}m${text}\x1b[0m` : text;
    const rows = new Map();
    let drawn = 0;
    const draw = (above = '') => {
        const erase = '\x1b[F\x1b[2K'.repeat(drawn);
        stream.write(erase + above + [...rows.values()].join(''));
        drawn = rows.size;
    };
    return {
        info: (message) => {
            draw(`${(0,report_escape/* forLog */.Ig)(message)}\n`);
        },
        warn: (message) => {
            draw(`${paint(33, 'warning:')} ${(0,report_escape/* forLog */.Ig)(message)}\n`);
        },
        progress: (reviewer, activity, finished) => {
            // A row that wrapped would throw the redrawing off.
            const text = (0,system_text/* clip */.$Q)((0,report_escape/* forLog */.Ig)(`${reviewer.padEnd(16)} ${(0,system_text/* oneLine */.TN)(activity)}`), isLive ? (stream.columns || 80) - 3 : 200);
            if (isLive)
                rows.set(reviewer, `${finished ? paint(32, '•') : paint(33, '›')} ${text}\n`);
            draw(isLive ? '' : `${text}\n`);
        },
    };
}

// EXTERNAL MODULE: ./src/github/api/pulls.ts
var pulls = __webpack_require__(57356);
// EXTERNAL MODULE: ./src/github/events/handle.ts + 35 modules
var handle = __webpack_require__(29167);
// EXTERNAL MODULE: ./src/report/summary.ts + 2 modules
var summary = __webpack_require__(15049);
;// CONCATENATED MODULE: ./src/cli/review.ts















/** Reviews the current branch or a pull request, prints the report, and returns the exit code. */
async function reviewCommand(flags, logger, prepare) {
    let basis = (0,settings_settings/* combine */.kg)([]);
    const work = async () => {
        const fix = flags.fix === true ? 'commit' : (flags.fix ?? 'off');
        const given = flagLayer(flags, flags.post ? { fix } : { fix, dryRun: true });
        const stated = (0,settings_settings/* combine */.kg)([given]);
        basis = { ...basis, mode: stated.mode };
        const git = await (0,change_local/* openLocal */.qE)(process.cwd());
        if (stated.fix !== 'off' && (await (0,change_local/* hasUncommittedWork */.R9)(git))) {
            throw new errors/* UserError */.y('--fix needs a clean checkout. Commit or stash your uncommitted changes and new files first.');
        }
        if (stated.fix === 'commit' && flags.post) {
            throw new errors/* UserError */.y('--post would report commits that only you have. Use --fix, push, and then --post.');
        }
        const needsGitHub = flags.pr !== undefined || flags.post === true || !(0,modes/* traitsOf */.JC)(stated).reviews;
        return (needsGitHub ? reviewPull : reviewBranch)(git, flags, given, prepare());
    };
    const outcome = await work().catch((error) => {
        if (!flags.json)
            throw error;
        logger.info(`pr-debate: ${(0,errors/* messageOf */.b)(error)}`);
        return (0,src_result/* failedResult */.Nq)(basis, (0,errors/* messageOf */.b)(error));
    });
    const result = logger.redact({ ...outcome, warnings: logger.warnings });
    const text = flags.json
        ? (0,report_json/* toJson */.aB)((0,report_json/* toReport */.cG)(result))
        : (0,summary/* summarise */.f)(result, (0,style/* terminal */.F)(usesColour(process.stdout)));
    process.stdout.write(`${text}\n`);
    return (0,src_result/* hasPassed */.Pc)(result) ? 0 : result.verdict === 'incomplete' ? 2 : 1;
}
async function reviewBranch(git, flags, given, environment) {
    const committed = await git.commit('HEAD');
    if (committed === undefined)
        throw new errors/* UserError */.y('This branch has no commits yet. Make one first.');
    const base = await (0,change_local/* findBase */.lN)(git, flags.base);
    const shared = localSharedSource([git.dir], environment.signal);
    const settings = await (0,settings_settings/* loadSettings */.M5)(git, base.commit, given, shared, await ownFile(flags.configFile));
    if (!(0,modes/* traitsOf */.JC)(settings).reviews)
        return reviewPull(git, flags, given, environment);
    const isFixing = settings.fix !== 'off';
    const mergeBase = await (0,change_local/* localMergeBase */.tG)(git, base.commit, committed);
    const head = isFixing ? committed : await (0,change_local/* snapshot */.P9)(git, committed);
    const subject = {
        title: (await (0,change_local/* currentBranch */.eR)(git)) ?? 'HEAD',
        description: await git.text(['log', '--reverse', '-20', '--format=%B', `${mergeBase}..${committed}`]),
        baseName: base.name,
        change: await (0,read_change/* readChange */.p)(git, { mergeBase, head, baseTip: base.commit }, settings),
        deepen: () => Promise.resolve(),
    };
    const fixTarget = {
        personal: true,
        author: await userOf(git),
        deliver: (commit) => (0,change_local/* fastForward */.AF)(git, committed, commit),
    };
    return (0,run/* runMode */.r)({ settings, subject, fixTarget, fixRequested: isFixing }, environment);
}
async function reviewPull(git, flags, given, environment) {
    const named = (0,settings_settings/* pullNumber */.Xy)(flags.pr, '--pr');
    if (flags.base !== undefined)
        throw new errors/* UserError */.y('A pull request has its own base. Leave out --base.');
    const github = await connectToGitHub(git, environment.signal);
    const number = named ?? (await (0,pulls/* findOpenPull */.zl)(github, (await (0,change_local/* currentBranch */.eR)(git)) ?? 'HEAD'));
    if (number === undefined) {
        throw new errors/* UserError */.y('This branch has no open pull request. Name one with --pr N.');
    }
    const commit = async (from, to) => (await git.commit('HEAD')) === from
        ? (0,change_local/* fastForward */.AF)(git, from, to)
        : "the pull request's head is not checked out";
    const configFile = await ownFile(flags.configFile);
    const local = { author: await userOf(git), commit };
    return (0,handle/* handle */.p)({ ...environment, github, given, configFile, workspace: git.dir, local }, { kind: 'pull', number });
}
async function userOf(git) {
    const [name, email] = await Promise.all([
        git.maybe(['config', 'user.name']),
        git.maybe(['config', 'user.email']),
    ]);
    return name && email ? { name, email } : undefined;
}

// EXTERNAL MODULE: ./src/github/api/comments.ts
var comments = __webpack_require__(52948);
// EXTERNAL MODULE: ./src/github/publish/markers.ts
var publish_markers = __webpack_require__(70696);
// EXTERNAL MODULE: ./src/github/publish/rulings.ts
var rulings = __webpack_require__(75917);
// EXTERNAL MODULE: ./src/github/publish/summary.ts + 1 modules
var publish_summary = __webpack_require__(59825);
;// CONCATENATED MODULE: ./src/stats/collect.ts
// Reads a hundred pull requests or comments with each request, and never asks about one pull request alone.







const listedPull = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    state: schemas/* string */.YjP(),
    merged_at: schemas/* string */.YjP().nullish(),
    updated_at: schemas/* string */.YjP().catch(''),
});
const listedComment = comments/* commentSchema */.X3.extend({ issue_url: schemas/* string */.YjP().catch('') });
/** The pull requests whose summary was written since then. */
async function collect(github, since, logger) {
    const [states, me] = await Promise.all([pullStates(github, since, logger), (0,comments/* whoAmI */.Wc)(github)]);
    const { octokit, repo } = github;
    // In order of creation, so that a summary which is edited meanwhile does not shift the pages.
    const query = {
        ...repo,
        since: since.toISOString(),
        sort: 'created',
        direction: 'asc',
        per_page: 100,
    };
    const reviewed = new Map();
    let [read, damaged] = [0, 0];
    await octokit
        .paginate(octokit.rest.issues.listCommentsForRepo, query, ({ data }) => {
        for (const comment of schemas/* array */.YOg(listedComment).parse(data)) {
            const number = Number(/\d+$/.exec(comment.issue_url)?.[0]);
            const state = states.get(number);
            // A person can paste a marker. An App, whose name we cannot know from here, had to be installed.
            const isTrusted = comment.user?.type === 'Bot' || comment.user?.login === me;
            const markers = isTrusted ? publish_markers/* Markers */.c7.of(comment.body) : undefined;
            const summary = markers && (0,publish_summary/* asSummary */.j8)(comment, markers);
            if (!summary || !state)
                continue;
            if (!summary.record)
                damaged++;
            else {
                const { findings, override } = summary.record;
                const { spending } = (0,rulings/* historyIn */.E9)([summary]);
                const pull = { number, state, findings, spending, isOverridden: override !== undefined };
                reviewed.set(`${number} ${markers.line('summary')}`, pull);
            }
        }
        logger.progress('comments', `${(read += data.length)} read, with ${(0,system_text/* count */.U9)(reviewed.size, 'review')}`);
        return [];
    })
        .catch((0,client/* throwExplained */.JB)("read the repository's comments", 'issues: read'));
    if (damaged > 0)
        logger.warn(`${(0,system_text/* count */.U9)(damaged, 'record')} could not be read, and went uncounted.`);
    return [...reviewed.values()];
}
async function pullStates({ octokit, repo }, since, logger) {
    const states = new Map();
    const query = { ...repo, state: 'all', sort: 'updated', direction: 'desc', per_page: 100 };
    await octokit
        .paginate(octokit.rest.pulls.list, query, ({ data }, done) => {
        for (const pull of schemas/* array */.YOg(listedPull).parse(data)) {
            if (Date.parse(pull.updated_at) < since.getTime())
                done();
            else
                states.set(pull.number, pull.merged_at ? 'merged' : pull.state === 'open' ? 'open' : 'closed');
        }
        logger.progress('pull requests', `${states.size} read`);
        return [];
    })
        .catch((0,client/* throwExplained */.JB)('list the pull requests', 'pull-requests: read'));
    return states;
}

// EXTERNAL MODULE: ./src/github/publish/spending.ts
var spending = __webpack_require__(60539);
// EXTERNAL MODULE: ./src/memory/recall.ts
var recall = __webpack_require__(35970);
;// CONCATENATED MODULE: ./src/stats/count.ts





/** `other` is a finding that the settings or a later review withdrew, or whose pull request was closed unmerged. */
const FATES = ['fixed', 'dismissed', 'mergedOpen', 'open', 'other'];
function countAll(pulls, start) {
    const since = (0,system_days/* dayOf */.k)(start);
    const days = (0,spending/* byDay */.mL)(pulls.flatMap(({ spending }) => spending).filter(({ day }) => day >= since));
    const { runs, usd, unpriced } = (0,spending/* totalOf */.e6)(days);
    // What the panel itself set aside never reached the author.
    const findings = pulls.flatMap(({ findings: all, state }) => all.filter(recall/* hasBeenOpen */.lY).map((finding) => ({ ...finding, fate: fateOf(finding, state) })));
    const by = (keysOf, order) => {
        const groups = (order ?? (0,lists/* unique */.Am)(findings.flatMap(keysOf)).sort()).map((key) => [key, countsOf(findings.filter((finding) => keysOf(finding).includes(key)))]);
        return Object.fromEntries(groups.filter(([, { total }]) => total > 0));
    };
    const distinct = (some) => (0,lists/* unique */.Am)(some.map(({ number }) => number)).length;
    return {
        version: 1,
        since,
        pullRequests: distinct(pulls),
        overridden: distinct(pulls.filter(({ isOverridden }) => isOverridden)),
        runs,
        costUsd: usd,
        unpricedRuns: unpriced,
        days,
        findings: countsOf(findings),
        bySeverity: by(({ severity }) => [severity], findings_finding/* SEVERITIES */.oC),
        byCategory: by(({ category }) => [category]),
        byReviewer: by(({ raisedBy }) => raisedBy),
    };
}
function fateOf(finding, state) {
    if (finding.outcome === 'fixed')
        return 'fixed';
    if (finding.dismissedBy !== undefined)
        return 'dismissed';
    if (!(0,findings_finding/* isLive */.DG)(finding) || state === 'closed')
        return 'other';
    return state === 'merged' ? 'mergedOpen' : 'open';
}
function countsOf(findings) {
    const counts = FATES.map((fate) => [fate, findings.filter((finding) => finding.fate === fate).length]);
    return { total: findings.length, ...Object.fromEntries(counts) };
}

;// CONCATENATED MODULE: ./src/stats/period.ts


/** The start, in UTC, of the day that `30d`, `6w` or `2026-01-31` names. */
function parseSince(typed, now = new Date()) {
    const [, number, unit] = /^(\d{1,4})([dw]?)$/i.exec(typed.trim()) ?? [];
    const days = Number(number) * (unit?.toLowerCase() === 'w' ? 7 : 1);
    const day = number === undefined ? typed.trim() : (0,system_days/* dayOf */.k)(now.getTime() - days * system_days/* DAY_MS */.s);
    const start = new Date(`${day}T00:00:00Z`);
    if (Number.isNaN(start.getTime()) || (0,system_days/* dayOf */.k)(start) !== day || start > now) {
        throw new errors/* UserError */.y(`--since must be days or weeks, such as 30d or 6w, or a past date such as 2026-01-31, not ${JSON.stringify(typed)}.`);
    }
    return start;
}

// EXTERNAL MODULE: ./src/report/roles.ts
var roles = __webpack_require__(68023);
;// CONCATENATED MODULE: ./src/stats/text.ts




const HEADINGS = {
    fixed: 'Fixed',
    dismissed: 'Dismissed',
    mergedOpen: 'Merged open',
    open: 'Still open',
    other: 'Other',
};
function opening({ since, pullRequests, runs, costUsd, unpricedRuns, overridden }) {
    if (pullRequests === 0)
        return `No pull request has been reviewed since ${since}.`;
    return [
        `Since ${since}: ${(0,system_text/* count */.U9)(pullRequests, 'pull request')}, ${(0,system_text/* count */.U9)(runs, 'run')}, ${(0,system_text/* inDollars */.D$)(costUsd)}`,
        `(${(0,system_text/* inDollars */.D$)(costUsd / pullRequests)} a pull request).`,
        unpricedRuns > 0 && `The cost of ${(0,system_text/* count */.U9)(unpricedRuns, 'run')} is not fully known.`,
        overridden > 0 && `The check was overridden on ${(0,system_text/* count */.U9)(overridden, 'pull request')}.`,
    ]
        .filter(Boolean)
        .join(' ');
}
function tables({ findings, bySeverity, byCategory, byReviewer }) {
    const table = (title, groups, label = (key) => key) => [
        [title, 'Findings', ...FATES.map((fate) => HEADINGS[fate])],
        ...Object.entries(groups).map(([key, counts]) => [
            label(key),
            ...['total', ...FATES].map((column) => String(counts[column])),
        ]),
    ];
    if (findings.total === 0)
        return [];
    return [
        table('Severity', { ...bySeverity, all: findings }),
        table('Category', byCategory),
        table('Raised by', byReviewer, roles/* roleOf */.k),
    ];
}
function statsForTerminal(stats) {
    const all = tables(stats);
    const width = (column) => Math.max(...all.flat().map((row) => row[column]?.length ?? 0));
    const line = (row) => row
        .map((cell, column) => (column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column))))
        .join('  ');
    return (0,report_escape/* forLog */.Ig)((0,system_text/* paragraphs */.qN)(opening(stats), ...all.map((table) => table.map(line).join('\n'))));
}
/** For a job summary, where GitHub draws Mermaid. */
function statsAsMarkdown(stats) {
    const { findings } = stats;
    const line = (row) => `| ${row.map(report_escape/* inline */.mG).join(' | ')} |`;
    const drawn = tables(stats).map(([heading = [], ...rows]) => [line(heading), `|-|${'-:|'.repeat(heading.length - 1)}`, ...rows.map(line)].join('\n'));
    const slices = FATES.filter((fate) => findings[fate] > 0).map((fate) => `  "${HEADINGS[fate]}": ${findings[fate]}`);
    const chart = ['```mermaid', 'pie showData', '  title What became of the findings', ...slices, '```'].join('\n');
    return (0,system_text/* paragraphs */.qN)('## pr-debate stats', (0,report_escape/* inline */.mG)(opening(stats)), slices.length > 0 && chart, ...drawn);
}

;// CONCATENATED MODULE: ./src/cli/stats.ts








/** Prints what the repository's reviews cost, and what became of their findings. It calls no model. */
async function statsCommand(flags, logger, signal) {
    const since = parseSince(flags.since);
    const github = await connectToGitHub(new change_git/* Git */.T(process.cwd()), signal);
    const stats = countAll(await collect(github, since, logger), since);
    process.stdout.write(`${flags.json ? (0,report_json/* toJson */.aB)(stats) : statsForTerminal(stats)}\n`);
    const jobSummary = process.env.GITHUB_STEP_SUMMARY;
    if (jobSummary)
        await (0,promises_.appendFile)(jobSummary, `${statsAsMarkdown(stats)}\n`);
}

;// CONCATENATED MODULE: ./src/cli/main.ts

















const CANCEL_GRACE_MS = 10_000;
const EXAMPLES = `
Examples:
  pr-debate                         debate this branch, uncommitted work included
  pr-debate review --base develop   the cheapest mode, against another branch
  pr-debate loop --fix              fix, test and commit until a review is clean
  pr-debate converse --adversary codex
  pr-debate --pr 42 --post          review a pull request, and comment on it
  pr-debate backtest --escaped 10   which of our past bugs would it have caught?
  pr-debate backtest --last 20      what would it have said of recent merges?

Keys come from GITHUB_TOKEN and:
${providers/* VENDORS */.cL.map(({ apiKey }) => `  ${apiKey.variable}`).join('\n')}

Exit codes: 0 passed or nothing to review, 1 blocked, 2 error or incomplete.`;
/** Runs the CLI, and returns its exit code. */
async function main() {
    const logger = new system_logger/* Logger */.V(progressDisplay(process.stderr), [githubToken()]);
    const credentials = new models_credentials/* Credentials */.Ji(providers/* VENDORS */.cL, models_credentials/* variableNames */.zo, (name) => process.env[name], logger);
    const signal = (0,signals/* cancellation */.WN)();
    const environment = () => {
        credentials.validate();
        return { credentials, logger, signal };
    };
    // The reader of a pipe may leave early, as `head` does.
    process.stdout.on('error', () => undefined);
    let code = 0;
    const program = new esm/* Command */.uB('pr-debate')
        .description('Model reviewers read your change, cross-examine each other, and give a verdict.')
        .version(VERSION)
        .exitOverride()
        .enablePositionalOptions()
        .addHelpText('after', EXAMPLES)
        .argument('[mode]', modes/* MODES */.FN.join(', '))
        .option('--base <ref>', 'the branch to compare with (default: the default branch)')
        .option('--pr <number>', 'review this pull request, not the current branch')
        .option('--post', 'write the comments and the status to the pull request')
        .option('--fix [how]', 'commit tested fixes to the current branch; "--fix suggest" only prints them')
        .option('--json', 'print the report as JSON');
    withSettingFlags(program).action(async (mode, flags) => {
        // `--fix loop` names the mode, not a way of fixing.
        const swallowed = modes/* MODES */.FN.find((name) => name === flags.fix);
        const meant = { ...flags, mode: mode ?? swallowed ?? flags.mode, fix: swallowed ? true : flags.fix };
        code = await reviewCommand(meant, logger, environment);
    });
    const doctor = program
        .command('doctor')
        .description('check settings, keys, models, permissions and the test command')
        .option('--base <ref>', 'the base branch (default: the default branch)');
    withSettingFlags(doctor).action(async (flags) => {
        code = await doctorCommand(flags, environment());
    });
    program
        .command('init')
        .description('write the workflow')
        .option('--force', 'replace an existing one')
        .action(async (flags) => {
        code = await initCommand(flags);
    });
    program
        .command('stats')
        .description("count the repository's runs and cost, and what became of the findings")
        .option('--since <period>', 'days or weeks, such as 6w, or a date', '30d')
        .option('--json', 'print the numbers as JSON')
        .action((flags) => statsCommand(flags, logger, signal));
    const backtest = program
        .command('backtest')
        .description('replay merged changes or labelled cases; --max-cost-usd is the total budget')
        .option('--escaped <n>', 'find n bugs that got past review, and see which it would have caught')
        .option('--list', 'only print the cases of --escaped, which needs no key')
        .option('--last <n>', 'replay the last n changes of the base branch')
        .option('--base <ref>', 'the branch whose history is replayed (default: the default branch)')
        .option('--cases <file>', 'replay labelled cases from a JSON file')
        .option('--clones <folder>', "where the cases' repositories are (default: this repository)")
        .option('--judge', 'have a model match the labels of --cases by meaning too')
        .option('--against <settings>', 'a second set-up: a settings file, or YAML such as "reviewers: white"')
        .option('--out <file>', 'append each result to this file as a JSON line; --escaped goes on from it')
        .option('--html <file>', 'write the results as one page')
        .option('--json', 'print the totals and results as JSON');
    withSettingFlags(backtest).action(async (flags) => {
        code = await backtestCommand(flags, environment());
    });
    try {
        await (0,signals/* unlessAborted */.Wh)(program.parseAsync(), signal, CANCEL_GRACE_MS);
        return signal.aborted ? 2 : code;
    }
    catch (error) {
        if (error instanceof esm/* CommanderError */.b7)
            return error.exitCode === 0 ? 0 : 2;
        process.stderr.write(`pr-debate: ${(0,report_escape/* forLog */.Ig)(logger.redact((0,errors/* messageOf */.b)(error)))}\n`);
        return 2;
    }
}


/***/ })

};
