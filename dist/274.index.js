const Ne=274,Pe=[274],Ae={93912:(function(ct,Y,u){u.d(Y,{q0:()=>L,Kl:()=>M,mI:()=>G,LK:()=>C,z:()=>T});var $=u(1707),F=u(4953),j=u(48544);const B=/(?:^|[;&|])[\s@-]*(?:\w+=\S* +)*(?:(?:(?:ba|z)?sh|node|tsx|python3?|ruby|perl|php|source|\.) +)?["']?(?:\.\/)?([\w./-]+)/gm,
N=/[._](test|spec)\.\w+$|(^|\/)test_\w+\.py$/;function k(m){return[...m.matchAll(/^([\w-]+) *:(?!=)(.*)\n((?:\t.*\n?)*)/gm)].map(([,y="",b="",R=""])=>[y,`make ${b}
${R}`])}function w(m,y){const b=new Set(m);for(const R of b){const v=R.split(/[\s;&|"']+/);for(const[z,S]of y)(v.includes(z)||v.includes(z.replace(/^(pre|post)/,"")))&&b.add(S)}return[...b]}function K(m,y){
return[...w(m,y).join(`
`).matchAll(B)].flatMap(([,v])=>v??[]).filter(v=>!N.test(v))}const L="none",P=["AGENTS.md","CLAUDE.md","README.md"],D=["GNUmakefile","makefile","Makefile"],tt=/^((npm|pnpm|yarn)( run)? test|npx (jest|vitest run|mocha)|node --test|make (test|check)|((uv|poetry) run )?(pytest|python3? -m (pytest|unittest))|go test|cargo (test|nextest run)|composer test|(\.\/)?vendor\/bin\/phpunit|bundle exec (rspec|rake test)|(mvn|\.\/mvnw|\.\/gradlew|dotnet|mix|swift) test)( [\w./=:-]+)*$/,
A=()=>!0,U=m=>y=>m.test(y),Q=m=>U(new RegExp(`^([\\w-]+ +)*${m}( +[\\w-]+)* *:(?!=)`,"m"));function q(m){const{test:y}=(0,j.j)(m).scripts;return typeof y!="string"?y!==void 0:!/no test specified|^\s*(echo [^&;|]*|true|exit \d)?\s*$/.
test(y)}const V=m=>m.has("yarn.lock")?"yarn test":m.has("pnpm-lock.yaml")?"pnpm test":"npm test",M="python3 -m pytest",J=[["package.json",q,V],["composer.json",q,"composer test"],["phpunit.xml",A,"ven\
dor/bin/phpunit"],["phpunit.xml.dist",A,"vendor/bin/phpunit"],["pytest.ini",A,M],["pyproject.toml",U(/^\[tool\.pytest/m),M],["setup.cfg",U(/^\[tool:pytest\]/m),M],["tox.ini",U(/^\[pytest\]/m),M],["Gem\
file",U(/^\s*gem ['"]rspec/m),"bundle exec rspec"],["go.mod",A,"go test ./..."],["Cargo.toml",A,"cargo test"],...D.map(m=>[m,Q("test"),"make test"])],G=[...P,...J.map(([m])=>m),"yarn.lock","pnpm-lock.\
yaml"];async function C(m,y,b){return T(await m.files(y,G),b)}function T(m,y){const b=[...(0,F.JC)(y).prefersMakeCheck?D.map(g=>[g,Q("check"),"make check"]):[],...P.map(g=>[g,O=>I(O)!=="",()=>I(m.get(
g)??"")]),...J],[R,,v]=b.find(([g,O])=>m.has(g)&&O(m.get(g)??""))??[],z=R&&v?{command:typeof v=="string"?v:v(m),source:R}:void 0,S=y.testCommand===void 0?z:{command:y.testCommand,source:"test-command"},
nt=y.pathInstructions.filter(({testCommand:g})=>g!==void 0),st=[S?.command,...nt.map(({testCommand:g})=>g)].filter(g=>g!==void 0),dt=Object.entries((0,j.j)(m.get("package.json")).scripts).map(([g,O])=>[
g,String(O)]),et=D.flatMap(g=>k(m.get(g)??"")),it=K(st,[...dt,...et]),ot=st.filter(g=>g.toLowerCase()!==L);return{main:S,hasCommand:ot.length>0,commandLines:ot.flatMap(g=>w([g],/\bmake\b/.test(g)?et:[])),
commandFor:g=>{const O=nt.findLast(at=>(0,$.c)(at.path,g))?.testCommand??S?.command;return O?.toLowerCase()===L?L:O},definesTests:g=>g===S?.source||it.some(O=>`/${g}`.endsWith(`/${O}`))}}function I(m){
return[...m.matchAll(/^```.*\n([^]*?)^```|`([^`\n]+)`|^(?: {4}|\t)(.+)/gm)].flatMap(([,v,z,S])=>(v??z??S??"").split(`
`)).map(v=>v.replace(/^\s*\$ |\s+#.*/g,"").trim()).find(v=>tt.test(v)&&!/watch|path\/to/.test(v))??""}}),20764:(function(ct,Y,u){u.d(Y,{n:()=>$});function $({id:F,fixTakenOut:j},B,{fixRequested:N}){return N===
!0||B.has(F)&&!j}}),37677:(function(ct,Y,u){u.d(Y,{EI:()=>Ut,pT:()=>gt,oQ:()=>Ie});var $=u(1614),F=u(44879),j=u(91142),B=u(88826),N=u(76578),k=u(61167),w=u(36290),K=u(91029),L=u(84294),P=u(36540),D=u(
51334);const tt="The review is over. You now write code, as a careful maintainer of this project would.",A="The review is over. You now check a patch, as a sceptical maintainer of this project would.",
U=t=>`Write the smallest fix for the finding below, and nothing else. Its proposed remedy is only a hint: take from it what fixes the defect, and add no tests. Other findings are fixed separately, so \
keep old_text short, and leave other faults alone. Read the file first if the diff does not show enough.
Each edit replaces old_text, which must occur exactly once in the file at the head: copy it with its indentation, without line numbers or diff signs. The fix may remove at most ${t} lines and add at m\
ost ${t}. Edit only files that this pull request changes, and a test only if the finding is in that test.
Decline, with no edits and the reason as message, if the finding is wrong, if it needs a design decision, if more than one behaviour could be meant, or if the fix would change a public API.
Otherwise message is a one-line commit subject in the style that most of the RECENT_COMMITS share, or else "fix: \u2026". End by calling submit_fix.`,Q="This is your second and last attempt. Your EARL\
IER_PATCH was withdrawn for the REASON below; where something was run, OUTPUT is the part that failed. That patch is not applied, so write the whole fix again, against the head. Correct the cause of t\
he failure: never weaken a test, or special-case its input. Decline if the failure shows that the finding is wrong, or that the present behaviour is intended.",q=`Another reviewer wrote the patch belo\
w, for the finding above it. It is not applied to the files that you can read. If you approve, it is committed with no person looking.
- confirm: it fixes the finding, breaks no caller, and does nothing else.
- refute: it falls short of that. Say how.
- unsure: you cannot tell. It is not committed.
Judge the patch against the defect, not against the proposed remedy; it is not meant to add tests. Give only a choice and a reason.`,V=`The patch below fixes the finding above it. It is not applied to\
 the files that you can read. Write one new test file that fails on the code as it is, because of this defect, and passes with the patch.
Look at an existing test first, and follow its framework, folder and naming, so that the usual test command picks yours up. Test behaviour, not the text of the source.
End by calling submit_fix with one edit: the new path, an empty old_text, and the whole file as new_text. Submit no edits if a test cannot show the defect.`,M=t=>`The edits do not apply:
${t}
`;var J=u(99493),G=u(41584),C=u(77520),T=u(2818),I=u(83196);async function m(t,e){const n=new Map;for(const{path:s,oldText:o,newText:a}of e){const r=n.get(s)??await b(t,s),c=r.before!==void 0||n.has(s);
if(o===""&&c)return{problem:`old_text is empty, but ${s} exists`};const l=o===""?{text:a}:R(r.after,o,a);if("found"in l)return{problem:`old_text occurs ${l.found} times in ${s}, not once`};if(!y(r,a)||
(0,C.D4)((0,C.lF)(l.text,r.encoding),r.encoding)!==l.text)return{problem:`the new text cannot be written in the encoding of ${s}`};n.set(s,{...r,after:l.text})}const i=[...n.values()].filter(({before:s,
after:o})=>s!==o);return i.length>0?{files:i}:{problem:"the edits change nothing"}}function y({encoding:t,before:e=""},n){return t!=="latin1"||!new RegExp("\\P{ASCII}","u").test(n)?!0:(0,T.S)((0,C.lF)(
e,t))==="latin1"}async function b(t,e){const n=await t.bytes(e),i=n&&(0,C.D4)(n),s=t.file(e)?.after?.mode??G.g.plain;return{path:e,mode:s,encoding:n?(0,C.P$)(n):"utf8",before:i,after:i??""}}function R(t,e,n){
const i=e.replace(/[.*+?^${}()|[\]\\]/g,"\\$&").replace(/\r?\n/g,"(?<!\\r)\\r?\\n"),s=[...t.matchAll(new RegExp(`(?=(${i}))`,"g"))],[o]=s;if(!o||s.length>1)return{found:s.length};const[a,r]=[t.slice(0,
o.index),t.slice(o.index)],c=(/\r?\n/.exec(r)??/\r?\n/.exec(t))?.[0]??`
`;return{text:a+n.replace(/\r?\n/g,c)+r.slice(o[1]?.length)}}function v(t){const e=t.flatMap(({before:i="",after:s})=>(0,J.Pp)(i,s)),n=i=>(0,I.cz)(e.map(s=>s[i]?s.count:0));return Math.max(n("added"),
n("removed"))}var z=u(1707),S=u(74879),nt=u(41631),st=u(69145);const dt=/(^|\/)((GNU)?makefile|package\.json|composer\.json|phpunit\.xml(\.dist)?|pytest\.ini|pyproject\.toml|setup\.cfg|tox\.ini|conftest\.py|Gemfile|Rakefile|\.rspec|go\.mod|Cargo\.toml|\.cargo\/config(\.toml)?|pom\.xml|build\.gradle(\.kts)?|\.npmrc|\.mocharc[^/]*|(jest|vite|vitest|playwright|karma)\.conf[^/]*|[^/]+\.mk)$/i;
function et(t,{change:e,definesTests:n}){if(/^\.github\//i.test(t))return`${t} is under .github/, which fixes never touch`;if(e.selection.policyPaths.includes(t))return`${t} holds the review's own set\
tings`;if((0,nt.A)(t))return`${t} is a notebook, which fixes never touch`;if(dt.test(t)||n(t))return`${t} defines the test command`}function it(t,e){const{change:n,findingPath:i}=e,s=n.file(t)?.after?.
mode;if(s===void 0||!(0,z.k)(n.selection.pathFilters,t))return`${t} is outside the files that this change touches`;if(s===G.g.symlink||s===G.g.submodule)return`${t} is a symlink or a submodule`;const o=(0,S.
MQ)(t)&&t!==i;return et(t,e)??(o?`${t} is a test file, and the finding is elsewhere`:void 0)}async function ot(t,e){if(t.split("/").some(o=>/^(\.{0,2}|\.git)$|[\p{Cc}\\]/iu.test(o)))return`${t} is not\
 a plain relative path`;if(!(0,S.MQ)(t))return`${t} is not named like a test`;const{git:i,head:s}=e.change;for(const o of(0,st.B)(t)){const a=await i.maybe(["cat-file","-t",`${s}:${o}`]);if(a!==void 0&&
(a!=="tree"||o===t))return`${o} exists already`}return et(t,e)}var g=u(94112);function O([t,...e]){if(!t?.before||e.length>0||t.encoding!=="utf8")return;const{path:n,before:i,after:s}=t;if(i.endsWith(
`
`)!==s.endsWith(`
`)||(i+s).includes("\r"))return;const[o=[],a=[]]=[i,s].map(d=>d.replace(/\n$/,"").split(`
`)),r=Math.min(o.length,a.length);let[c,l]=[0,0];for(;c<r&&o[c]===a[c];)c++;for(;c+l<r&&o.at(-1-l)===a.at(-1-l);)l++;const f=()=>a.slice(c,a.length-l),h=()=>c+l===o.length||f().length>0&&f().join("").
trim()==="";for(;h();)if(c>0)c--;else if(l>0)l--;else return;return{path:n,startLine:c+1,endLine:o.length-l,text:f().join(`
`)}}function at(t){const e={context:3,headerOptions:g.jr};return t.map(({path:n,before:i,after:s})=>{const o=i===void 0?"/dev/null":`a/${n}`;return(0,g.ss)(o,`b/${n}`,i??"",s,void 0,void 0,e)}).join("")}
function X(t){return t.flatMap(({edits:e,proof:n})=>[...e,...n?[n]:[]])}async function wt(t,{finding:e,part:n},i){const{maxFixLines:s}=t.settings,o=E=>({finding:e,status:"skipped",reason:E}),a=(E,W)=>({
finding:e,status:"withdrawn",reason:E,patch:W}),r=yt(t,{finding:e,part:n}),c=it(e.path,r);if(c!==void 0&&n.change.file(e.path)?.after)return o(c);const l=await xt(t,n,e,"fix",Gt(t,e,i));if(l.status!==
"ok")return o(`no fix was written: ${l.detail}`);const{message:f,edits:h}=l.value;if(h.length===0)return o((0,w.$Q)(f,500)||"the writer declined");const d=h.map(({path:E})=>it(E,r)).find(Boolean),p=d===
void 0?await m(n.change,h):{problem:d};if("problem"in p)return a(p.problem);const[x,_]=[at(p.files),v(p.files)];return _>s?a(`it changes ${_} lines, and max-fix-lines is ${s}`,x):i?.failedCheck==="che\
cker"&&i.patch===x?i:Wt(t,{finding:e,part:n,message:f,edits:h,patch:x})}function yt({plan:t},{finding:e,part:n}){return{change:n.change,findingPath:e.path,definesTests:t.definesTests}}function vt(t,e){
return[...(0,P.jb)(t),`Patch:
${e}`]}function Gt({agent:{fence:t},settings:e,recentSubjects:n},i,s){return(0,w.qN)(U(e.maxFixLines),(0,P.F$)(t,[i],P.jb),t.wrap("RECENT_COMMITS",n.slice(0,8).join(`
`)),s&&(0,w.qN)(Q,t.wrap("EARLIER_PATCH",s.patch??""),t.wrap("REASON",s.reason),s.output&&t.wrap("OUTPUT",s.output)))}async function Wt({agent:t,checker:e},n){const{finding:i,part:s,patch:o}=n,a=await(0,P.
wt)(t,{...e,brief:A},s,[i],{task:"check-fix",instructions:q,choices:["confirm","refute","unsure"],describe:()=>vt(i,o)}),r=a.status==="ok"?a.value.get(i):{choice:"unsure",reason:a.detail};return r?.choice===
"confirm"?n:{finding:i,status:"withdrawn",reason:`${e.id} did not confirm the patch: ${r?.reason??""}`,patch:o,failedCheck:a.status==="ok"?"checker":void 0}}async function Bt(t,{finding:e,part:n,patch:i}){
const s=(0,P.F$)(t.agent.fence,[e],()=>vt(e,i)),o=await xt(t,n,e,"prove",(0,w.qN)(V,s));if(o.status!=="ok")return o.detail;const[a,...r]=o.value.edits;if(!a)return"no test was written";if(r.length>0||
a.oldText!=="")return"a proof must be one new file";const c=yt(t,{finding:e,part:n});return await ot(a.path,c)??a}async function xt(t,e,n,i,s){const o=h=>h.map(d=>({path:(0,K.ts)(d.path),oldText:d.old_text,
newText:d.new_text})),{agent:a,writer:r}=t,c=await(0,L.l)(e,[n],{divide:D.NY,ask:h=>a.ask({...r,brief:tt},h,{name:i,text:s,tool:K.mY,lenient:!0,check:async({edits:d})=>{const p=d.length>0?await m(e.change,
o(d)):{files:[]};return"problem"in p?M(a.fence.wrap("PROBLEM",p.problem)):void 0}})});if(c.status!=="ok")return c;const[{message:l,edits:f}={message:"",edits:[]}]=c.value;return{status:"ok",value:{message:l,
edits:o(f)}}}var Kt=u(4953),Tt=u(29851),lt=u(93912);async function zt(t,e,n=[]){const i=new Map;if(t.length===0)return i;const s=f=>(0,I.Am)(f.flatMap(h=>e.commandsOf(h))),o=[...n,...t],a=new Map;for(const f of s(
o)){const h=await e.run(f,n);h.status==="passed"||(await e.run(f,o)).status==="passed"||a.set(f,{kind:"red-baseline",command:f,run:h})}async function r(f){for(const h of s(f).filter(d=>!a.has(d))){const d=await e.
run(h,f);if(d.status!=="passed")return{kind:"tests-failed",command:h,run:d}}return e.failingScript?.(f)}const c=[...n];async function l(f){const h=await r([...c,...f]);if(h&&f.length>1){for(const d of(0,I.
AP)(f))await l(d);return}h||c.push(...f);for(const d of f){const p=e.commandsOf(d).flatMap(x=>a.get(x)??[]);i.set(d,h??p[0]??{kind:"passed"})}}return await l(t),i}var bt=u(73024),Z=u(76760),Ht=u(70370),
Et=u(21963),Yt=u(87848),Qt=u(65240),H=u(51455);const $t="the checkout has changes to tracked files";async function Vt(t,e,n){if(await(0,$.RT)(t))throw new Error($t);const i=await(0,$.eR)(t),s=i===void 0?
["--detach",await t.text(["rev-parse","HEAD"])]:[i];await(0,$.Co)(t,["checkout","--quiet","--no-overwrite-ignore","--detach"],e);let o;try{return o=new Set([...await ft(t),...await ft(t,"--directory")]),
await Xt(t,n)}finally{await t.text(["checkout","--quiet","--force","--detach",e]),o&&await Jt(t,o),await t.text(["checkout","--quiet","--force",...s,"--"])}}function ft(t,...e){return t.fields(["ls-fi\
les","-z","--others","--exclude-standard",...e])}async function Jt(t,e){for(const n of(await ft(t)).filter(i=>!e.has(i))){await(0,H.rm)((0,Z.join)(t.dir,n),{force:!0,recursive:!0});const i=(0,S.Zv)(n).
slice(1);if(!i.some(s=>e.has(s)))for(const s of i.reverse())await(0,H.rmdir)((0,Z.join)(t.dir,s)).catch(()=>{})}}async function Xt(t,e){const n="git config --local --includes --show-origin --name-only\
 --list",[i,s=""]=await Promise.all([t.text(n.split(" ").slice(1)),t.maybe(["submodule","--quiet","foreach","--recursive",n])]),o=(0,I.Am)([...`${i}
${s}`.matchAll(/^file:(.+)\t/gm)].map(([,r=""])=>(0,Z.resolve)(t.dir,r))),a=await Promise.all(o.map(async r=>({file:r,text:await(0,H.readFile)(r,"latin1")})));try{for(const{file:r,text:c}of a){const l=c.
replace(/^\s*extraheader\s*=.*$|(?<=https?:\/\/)[^/@\s]+@/gim,"");l!==c&&await(0,H.writeFile)(r,l,"latin1")}return await e()}finally{for(const{file:r,text:c}of a)await(0,H.readFile)(r,"latin1").catch(
()=>"")!==c&&await(0,H.writeFile)(r,c,"latin1")}}const Zt=1024;async function qt(t){const e=(await t.fields(["ls-files","-z","-t","--stage"])).map(a=>{const[,r,c,l=""]=/^(\S) (\d+) [^\t]+\t(.+)$/s.exec(
a)??[];return{isSkipped:r==="S",mode:c,path:l}}),n=(...a)=>!(0,bt.existsSync)((0,Z.join)(t.dir,...a)),i=e.find(({isSkipped:a,path:r})=>a&&n(r));if(i)return{reason:`the checkout is sparse, and lacks ${i.
path}`,remedy:"Check out the whole repository"};const s=e.find(({mode:a,path:r})=>a===G.g.submodule&&n(r,".git"));if(s)return{reason:`the submodule ${s.path} is not checked out`,remedy:"Give actions/c\
heckout `submodules: recursive`, or run `git submodule update --init`"};const o=await _t(t);if(o!==void 0)return{reason:`the Git LFS file ${o} is not downloaded`,remedy:"Give actions/checkout `lfs: tr\
ue`, or run `git lfs pull`"}}async function _t(t){const e={GIT_LITERAL_PATHSPECS:"0"},n=await t.text(["ls-files","-z","--",":(attr:filter=lfs)"],{env:e});for(const i of n.split("\0").slice(0,-1)){const s=(0,Z.
join)(t.dir,i),o=await(0,H.stat)(s).catch(()=>{});if(!(!o?.isFile()||o.size>=Zt)&&(await(0,H.readFile)(s,"latin1")).startsWith("version https://git-lfs."))return i}}const te=[/Cannot find module '[^']*node_modules\/|node_modules missing|Couldn't find the node_modules state file/,
/No module named '?\w/,/missing go\.sum entry|no required module provides package|module lookup disabled/,/no matching package named|failed to (download|get) `/,/Could not find gem|Could not find .* in locally installed gems|bundler: command not found/,
/Could not open input file|vendor\/autoload\.php.*(No such file|Failed to open)/,/Could not resolve (all )?(dependencies|files)|error NETSDK1004|Unchecked dependencies for environment/,/^make.*\] Error 12[67]$/m],
ee=/Cannot find (module|package) '[^./]/,ne=[/^[#ℹ] pass 0$|^\s*0 passing|^1\.\.0\b/m,/\bno tests? (files )?(found|ran|to run|executed|were found|is available)|\[no test files\]/i,/^Ran 0 tests|^running 0 tests|^0 (examples|tests|runs),|Tests run: 0,|^> Task :test NO-SOURCE/m,
/^(=+ |Tests: +| +Tests +)?\d+ (skipped|deselected)\b|test result: ok\. 0 passed/m,/sh: (line )?(\d+: )?\S+: (command )?not found\s*$/],se=[/\b[1-9]\d* (passed|passing|failed|failing)\b|^[#ℹ] (pass|fail) [1-9]/m,
/^Ran [1-9]|^[1-9]\d* (examples?|tests?|runs?),|Tests run: [1-9]|^OK \([1-9]|Passed: +[1-9]/m,/^(ok +|FAIL)\t(?!.*no tests to run)/m],ut=(t,e)=>e.some(n=>n.test(t));function ie(t,e,n){return t===126||
t===127?!0:ut(e,te)||!n&&ee.test(e)}function oe(t){return ut(t,ne)&&!ut(t,se)}const ae=8e6,kt=3e3,re="The tests ran without isolation, so they could read this run's keys. Install bubblewrap and allow \
user namespaces, or set `fix: off`.";class ce{git;settings;logger;signal;isPersonal;turn=(0,Ht.A)(1);results=new Map;commands=new Set;isolation;constructor(e,n,i,s,o=!1){this.git=e,this.settings=n,this.
logger=i,this.signal=s,this.isPersonal=o}get log(){return this.isolation&&{commands:[...this.commands],runs:this.results.size,isolation:this.isolation.name}}run(e,n){return this.turn(async()=>{const i=`${await this.
git.text(["rev-parse",`${n}^{tree}`])} ${e}`,s=()=>this.execute(e).finally(()=>this.saveEdits(n)),o=this.results.get(i)??await Vt(this.git,n,s);return this.results.set(i,o),o})}async saveEdits(e){const n=this.
isPersonal?await(0,$.P9)(this.git,e):e;n!==e&&this.logger.info(`Files changed while the tests ran, and were put back. To see them: git show ${(0,w.Fu)(n)}`)}async execute(e){const{git:n,settings:i,logger:s}=this;
this.isolation??=await(0,Et.HC)(this.signal),this.isolation.name==="none"&&s.warn(re);const o=await qt(n);this.commands.add(e),s.progress("test run",`${e}\u2026`);const a=[...this.isolation.prefix,"sh",
"-c",`exec 2>&1
${e}`],r=(0,Et.iH)(i.testEnv,s.secrets),{code:c,stdout:l,timedOut:f}=await(0,Qt.NE)(i.testTimeout,this.signal,async({signal:x})=>({...await(0,Yt.ql)({argv:a,cwd:n.dir,env:r,signal:x,keep:ae}),timedOut:x.
aborted}));if(this.signal.aborted)throw new Error("the run was cancelled");const h=(0,w.g$)(s.redact(l)),d=c!==0&&ie(c,h,(0,bt.existsSync)((0,Z.join)(n.dir,"node_modules"))),p=c===0?"passed":f?"timeou\
t":d?"unstartable":"failed";return s.progress("test run",`${e}: ${p}`,!0),{status:p,output:c===0?"":(0,Tt.m)(h,kt),shortfall:o??de(e,p,h)}}}function de(t,e,n){if(e==="unstartable")return{reason:`the t\
est command \`${t}\` could not start`,remedy:"Install its dependencies in an earlier step"};if(!(e==="timeout"||!oe(n)))return{reason:`the test command \`${t}\` ran no test`,remedy:"Set test-command t\
o one that does, or to none"}}function St(t,e){return(0,I.Am)(e.flatMap(n=>t.commandFor(n)??[])).filter(n=>n!==lt.q0)}const ht=({edits:t})=>t.map(({path:e})=>e);function rt({plan:t,obstacle:e},n){return e===
void 0?St(t,ht(n)):[]}function Ot(t,e,n=[]){return le(t,e,n).catch(i=>{const o={tested:!1,passesCommands:!1,passesScript:!1,committable:!1,reason:`the tests could not run: ${(0,w.TN)((0,N.b)(i))}`};return{
kept:e.map(a=>({draft:a,...o})),failed:[]}})}async function Ct(t,e){const{kept:n,failed:i}=await Ot(t,e),s=n.filter(a=>a.committable).map(({draft:a})=>a);if(s.length===n.length)return{kept:n,failed:i};
const o=await Ct(t,s);return{kept:[...o.kept,...n.filter(a=>!a.committable)],failed:[...i,...o.failed]}}async function le(t,e,n){const{runner:i,commitWith:s,provedEarlier:o}=t,r=await zt(e,{commandsOf:d=>rt(
t,d),run:async(d,p)=>i.run(d,await s(X(p))),failingScript:d=>It(t,[...d.map(({finding:p})=>p),...o],d)},n),c=[...r].filter(([,d])=>!Nt(d)),l=[...n,...c.map(([d])=>d)],f=[];for(const[d,p]of c){const x=await s(
X(l)),_=await t.checkScript(d.finding,x),E=await ue(t,d,p,x),W=p.kind==="passed"&&rt(t,d).length>0;f.push({draft:d,passesCommands:W,passesScript:_?.passed??!1,...E})}const h=[...r].flatMap(([d,p])=>Nt(
p)?[Pt(t,d,p)]:[]);return{kept:f,failed:h}}async function fe(t,e,n){const i=await It(t,[e.finding],[...n,e]);return i&&Pt(t,e,i)}async function It({checkScript:t,commitWith:e,logger:n},i,s){for(const o of i){
const a=await t(o,await e(X(s)));if(a?.passed===!1){const r=(0,Tt.m)((0,w.g$)(n.redact(a.output)),kt);return{kind:"script-failed",finding:o,output:r}}}}function Nt(t){return t.kind==="tests-failed"||t.
kind==="script-failed"}function Pt({settings:t},e,n){const i={finding:e.finding,status:"withdrawn",patch:e.patch};if(n.kind==="script-failed"){const c=n.finding===e.finding?"the finding's script still\
 fails with it":`the script of ${n.finding.id} fails again with it`;return{...i,failedCheck:"script",reason:c,output:n.output}}const{command:s,run:o}=n,a=o.status==="timeout"?`timed out after ${t.testTimeout}\
 s`:"failed",r=`the tests (\`${s}\`) ${a} with it`;return{...i,failedCheck:"tests",reason:r,output:o.output}}async function ue(t,e,n,i){const{plan:s,runner:o,settings:a,obstacle:r}=t,c=d=>({tested:!1,
committable:(0,Kt.JC)(a).commitsUntested,...d});if(r!==void 0)return{tested:!1,committable:!1,reason:r};if(n.kind==="red-baseline"){const d=`\`${n.command}\` already fails without the fix, so it cannot\
 vouch for it`;return n.run.shortfall?c(n.run.shortfall):{tested:!1,committable:!1,reason:d}}for(const d of rt(t,e)){const{shortfall:p}=await o.run(d,i);if(p)return c(p)}const l="Set test-command",f=ht(
e).find(d=>s.commandFor(d)===void 0);if(f!==void 0)return s.hasCommand?c({reason:`no test command covers ${f}`,remedy:l}):{tested:!1,committable:!0,reason:"no test command was found",remedy:l};const h=ht(
e).some(d=>s.commandFor(d)===lt.q0);return{tested:!h,committable:!0,reason:h?"test-command is none":""}}async function he(t,e){const n=e.map(({draft:s})=>s);if(!t.settings.prove)return n;const i=await Promise.
all(e.map(async({draft:s,passesCommands:o})=>o?Bt(t,s):void 0));for(const[s,{draft:o}]of e.entries()){const a=i[s];if(a===void 0)continue;if(typeof a=="string"){n[s]={...o,whyNoProof:a};continue}const r=n.
filter((l,f)=>e[f]?.passesCommands),c=await me(t,o,a,r).catch(N.b);n[s]=c===void 0?{...o,proof:a}:{...o,whyNoProof:c}}return n}async function me(t,e,n,i){async function s(r,c){for(const l of(0,I.Am)(r.
flatMap(f=>rt(t,f)))){const{status:f}=await t.runner.run(l,await t.commitWith(c));if(f!=="passed")return f}return"passed"}if(i.some(({proof:r})=>r?.path===n.path))return"another proof has the same fil\
e name";if(await s([e],[])!=="passed")return"the suite does not pass without the test";const o=await s([e],[n]);return o==="passed"?"the test passes without the fix":o!=="failed"?"the test did not run\
 to its end":await s([e],[...e.edits,n])!=="passed"?"the test fails with the fix too":await s(i,[...X(i),n])==="passed"?void 0:"the test fails beside the other fixes"}async function pe(t,e){const n=ge(
t,e),i=await Promise.all(e.map(l=>wt(t,l))).finally(()=>n),s=await At(t,i,[]),o=s.kept.map(({draft:l})=>l),a=await Promise.all(e.flatMap(l=>{const f=s.failed.find(({finding:h})=>h===l.finding);return f?
[we(t,l,f)]:[]})),r=await At(t,a,o),c=await Ct(t,await he(t,[...s.kept,...r.kept]));return{kept:c.kept,failed:[...r.failed,...c.failed]}}function ge({plan:t,runner:e,change:n,obstacle:i},s){const o=i===
void 0?s.map(({finding:a})=>a.path):[];return Promise.allSettled(St(t,o).map(a=>e.run(a,n.head)))}async function we(t,e,n){if(n.failedCheck===void 0)return n;const i=await wt(t,e,n);return"status"in i&&
i.status==="skipped"?n:i}async function At(t,e,n){const i=[],s=[];for(const r of e){if("status"in r){s.push(r);continue}const c=await ye(t,r,[...n,...i])??await fe(t,r,n);c?s.push(c):i.push(r)}const{kept:o,
failed:a}=await Ot(t,i,n);return{kept:o,failed:[...s,...a]}}async function ye({change:t},e,n){if(!("files"in await m(t,X([...n,e]))))return{finding:e.finding,status:"withdrawn",reason:"it overlaps ano\
ther fix",patch:e.patch}}var Mt=u(80228),ve=u(18655),xe=u(57975);const mt=/^(feat|fix|docs|style|refactor|perf|test|build|ci|chore|revert)(\([^)]*\))?!?: /,Rt=[mt,/^\[[^\]]+\] /,/^[A-Z]{2,}-\d+:? /,/^[\w./,-]+: /,
new RegExp("^(:\\w+:|\\p{Extended_Pictographic}\\ufe0f?) ","u"),/^(?=[A-Z][a-z])/],Te=3,Ft=String.raw`\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? *`,be=String.raw`<?(?:https?:\/\/|www\.|github\.com\/)\S*\/(?:issues|pull|discussions)\/\d+[^\s,;)]*|[\w.-]+\/[\w.-]+#\d+|\bGH-\d+`,
Ee=new RegExp([String.raw`[,;]? *(?:and )?(?:${Ft}#\d+|(?:${Ft}|\b(?:see|refs?):? +)?(?:${be})):?`,String.raw` ?\[(?:skip[ -]\w+|\w+[ -]skip|no ci)\]| \(\s*\)`,"co-authored-by:.*",String.raw`\B[#@](?=\w)|#(?=\d)`].
join("|"),"gi"),$e=500;function ke(t,e){const[n="",...i]=t;if(i.length===0)return pt(n,e);const s=t.map(o=>`- ${pt(o,e)}`).join(`
`);return(0,w.qN)(pt(n,e,`address ${(0,w.U9)(t.length,"review finding")}`),s)}function pt(t,e,n){const i=h=>e.length>=Te&&e.filter(d=>h.test(d)).length>e.length/2,s=Rt.find(i)??mt,o=(0,w.g$)((0,xe.stripVTControlCharacters)(
(0,w.$Q)((0,w.TM)(t.trim()),$e))),a=jt(o),r=a.replace(mt,""),c=s.exec(a)?.[0],l=n??((c?a.slice(c.length):r).trim()||"address a review finding"),f=s===Rt.at(-1);return(0,w.$Q)(f?(0,w.Iu)(l):`${c??"fix:\
 "}${l}`,100)}function jt(t){const e=(0,w.TN)((0,w.TN)(t).replace(Ee,""));return e===t?t:jt(e)}const Lt={name:"github-actions[bot]",email:"41898282+github-actions[bot]@users.noreply.github.com"};function Dt(t,e,n,i,s=Lt){
return(0,ve.h)(async o=>{const a={GIT_INDEX_FILE:(0,Z.join)(o,"index"),GIT_AUTHOR_NAME:s.name,GIT_AUTHOR_EMAIL:s.email,GIT_COMMITTER_NAME:s===Lt?Mt.xr:s.name,GIT_COMMITTER_EMAIL:s.email},r=n.map(async({
path:l,mode:f,after:h,encoding:d})=>{const p=await t.text(["hash-object","-w","--stdin"],{input:(0,C.lF)(h,d)});return`${f} ${p}	${l}\0`});await t.text(["read-tree",e],{env:a}),await t.text(["update-i\
ndex","-z","--index-info"],{env:a,input:(await Promise.all(r)).join("")});const c=await t.text(["write-tree"],{env:a});return t.text(["commit-tree",c,"-p",e],{env:a,input:`${i}
`})})}function Se(t){const e=new Map;return async n=>{if(n.length===0)return t.head;const i=await m(t,n);if("problem"in i)throw new Error(i.problem);const s=JSON.stringify(i.files.map(({path:a,after:r})=>`${a}\
\0${r}`).sort()),o=e.get(s)??await Dt(t.git,t.head,i.files,"Under test");return e.set(s,o),o}}async function Oe({change:t,logger:e,recentSubjects:n,fixTarget:i},s){const o=new Map;let a=t.head;for(const r of s.
filter(({length:c})=>c>0)){const c=await m(t,X([...o.keys(),...r]));if("problem"in c)continue;const l=r.map(({message:h})=>h),f=e.redact(ke(l,n));a=await Dt(t.git,a,c.files,f,i.author);for(const h of r)
o.set(h,a)}return o}const Ut="Its fix did not reach the branch.";class gt{run;runner;original;proved=[];obstacle=(0,k.R)(async()=>this.run.fixTarget.obstacle??(await(0,$.RT)(this.original.git)?$t:void 0));plan=(0,k.
R)(()=>(0,lt.LK)(this.original.git,this.original.selection.policyCommit,this.run.settings));recentSubjects=(0,k.R)(async()=>{await this.run.subject.deepen();const{git:e,selection:n}=this.original;return e.
fields(["log","-z","-20","--no-merges","--format=%s",n.policyCommit])});constructor(e){this.run=e;const{subject:n,settings:i,logger:s,signal:o,fixTarget:a}=e;this.original=n.change,this.runner=new ce(
this.original.git,i,s,o,a.personal)}static async open(e){const{change:n}=e.subject;if((0,B.ee)(e.settings)){if(e.fixRequested)await e.gateway.require(e.reviewers.map(({model:i})=>i));else if(e.cache.pending(
n).length===0||await(0,Mt.Az)(n.git,n.head))return;return new gt(e)}}get testLog(){return this.runner.log}async canCommit(){return this.run.settings.fix==="commit"&&this.run.fixTarget.deliver!==void 0&&
!await this.obstacle()}async attempt(e,n,i){const s=[...n].flatMap(([d,p])=>p.map(x=>({part:d,finding:x})));if(s.length===0)return{findings:[],head:e.head};s.sort((d,p)=>(0,F.md)(d.finding,p.finding));
const o=await this.contextFor(e),{kept:a,failed:r}=await pe(o,s);for(const{reason:d,remedy:p}of a)p!==void 0&&this.run.logger.warn(`Fixes are untested: ${d}. ${p}.`);const c=await this.canCommit()?a.filter(
d=>d.committable):[],l=c.map(({draft:d})=>d),f=await Oe(o,i==="each"?l.map(d=>[d]):[l]);this.proved.push(...c.filter(d=>d.passesScript).map(({draft:d})=>d.finding));const h=await Promise.all(a.map(d=>this.
withFix(d,f.get(d.draft))));return{findings:[...r.map(Ce),...h],head:[...f.values()].at(-1)??e.head}}async deliver(e){const n=this.run.signal.aborted?"the run was cancelled":await this.run.fixTarget.deliver?.(
e).catch(i=>(0,w.TN)((0,N.b)(i)));return n!==void 0&&this.run.logger.warn(`The fixes were not committed: ${n}`),n}async contextFor(e){const{agent:n,settings:i,logger:s,fixTarget:o}=this.run,[a,r=a]=this.
run.reviewers,[c,l]=["white","red"].map(E=>this.run.reviewers.find(W=>W.id===E)),[f,h]=c&&l?[c,l]:[a,r],[d,p,x]=await Promise.all([this.plan(),this.obstacle(),this.recentSubjects()]),_=(0,k.B)(E=>(0,k.
B)(W=>this.checkScript(E,W)));return{agent:n,settings:i,logger:s,fixTarget:o,change:e,writer:f,checker:h,recentSubjects:x,plan:d,obstacle:p,runner:this.runner,commitWith:Se(e),checkScript:(E,W)=>_(E)(
W),provedEarlier:[...this.proved]}}async checkScript(e,n){const{fixTarget:i,logger:s}=this.run;if(i.obstacle===void 0)return this.run.checkScript?.(e,n).catch(o=>{s.warn(`The script of ${e.id} could n\
ot run: ${(0,N.b)(o)}`)})}async withFix({draft:e,tested:n,passesScript:i,reason:s},o){const[a,r]=await Promise.all([m(this.original,e.edits),m(e.part.change,X([e]))]),c=i?"no test was added":"no proof",
l={status:"offered",commit:null,tested:n,proved:i||e.proof!==void 0,reason:s||(e.whyNoProof===void 0?"":`${c}: ${e.whyNoProof}`),suggestion:"files"in a?O(a.files):void 0,patch:"files"in r?at(r.files):
e.patch};return o===void 0?{...e.finding,fix:l}:(0,j.Pl)({...e.finding,outcome:"open",fix:{...l,status:"committed",commit:o}},{kind:"committed",commit:o})}}function Ce({finding:t,status:e,reason:n,patch:i,
output:s}){return{...t,fix:{...F.O5,status:e,reason:n,patch:i,output:s}}}function Ie(t,e){if(t.fix.status!=="committed")return t;const n={...t.fix,status:"offered",commit:null,reason:`not committed, b\
ecause ${e}`};return{...(0,j.Ck)(t,Ut),fix:n}}}),29869:(function(ct,Y,u){u.d(Y,{e:()=>N,h:()=>B});var $=u(51334),F=u(44879),j=u(59262);function B(k,w){return{...k,fix:{...F.O5,status:"skipped",reason:w}}}
async function N(k,w,{change:K,parts:L,findings:P},D,tt){const{settings:A,logger:U}=k,{decisions:Q,gaps:q}=await(0,j.j)(k,(0,$.E7)(K,L,A.council?D:[])),V=q[0]?.failure;V&&U.warn(`Nothing was fixed, be\
cause the ${V.reviewer} lens gave no valid votes: ${V.detail}`);const M=({id:T})=>A.council?Q.find(I=>I.id===T)?.bin:"to_fix",J=D.filter(T=>M(T)==="to_fix"),G=D.filter(T=>!J.includes(T)).map(T=>B(T,`t\
he council's ruling is ${M(T)??"missing"}`)),C=await w.attempt(K,(0,$.E7)(K,L,J),tt);return{findings:(0,F.C2)(P,[...G,...C.findings]),head:C.head,decisions:Q}}})};export{Ne as id,Pe as ids,Ae as modules};
