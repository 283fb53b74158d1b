"use strict";export const id=274,ids=[274],modules={93912:(function(dt,Y,u){u.d(Y,{q0:()=>C,Kl:()=>T,mI:()=>I,LK:()=>L,z:()=>ot});var x=u(42047),R=u(1707),U=u(4953),G=u(29207);const N=/(?:^|[;&|])[\s@-]*(?:\w+=\S* +)*(?:(?:(?:ba|z)?sh|node|tsx|python3?|ruby|perl|php|source|\.) +)?["']?(?:\.\/)?([\w./-]+)/gm,
O=/[._](test|spec)\.\w+$|(^|\/)test_\w+\.py$/;function w(g){return[...g.matchAll(/^([\w-]+) *:(?!=)(.*)\n((?:\t.*\n?)*)/gm)].map(([,y="",$="",P=""])=>[y,`make ${$}
${P}`])}function F(g,y){const $=new Set(g);for(const P of $){const v=P.split(/[\s;&|"']+/);for(const[z,M]of y)(v.includes(z)||v.includes(z.replace(/^(pre|post)/,"")))&&$.add(M)}return[...$]}function Z(g,y){
return[...F(g,y).join(`
`).matchAll(N)].flatMap(([,v])=>v??[]).filter(v=>!O.test(v))}const C="none",W=["AGENTS.md","CLAUDE.md","README.md"],Q=["GNUmakefile","makefile","Makefile"],q=/^((npm|pnpm|yarn)( run)? test|npx (jest|vitest run|mocha)|node --test|make (test|check)|((uv|poetry) run )?(pytest|python3? -m (pytest|unittest))|go test|cargo (test|nextest run)|composer test|(\.\/)?vendor\/bin\/phpunit|bundle exec (rspec|rake test)|(mvn|\.\/mvnw|\.\/gradlew|dotnet|mix|swift) test)( [\w./=:-]+)*$/,
tt=x.Ikc({scripts:x.g1P(x.YjP(),x.L5J())}),A=()=>!0,j=g=>y=>g.test(y),B=g=>j(new RegExp(`^([\\w-]+ +)*${g}( +[\\w-]+)* *:(?!=)`,"m"));function J(g=""){return tt.safeParse((0,G.q)(g)).data?.scripts??{}}
function V(g){const{test:y}=J(g);return typeof y!="string"?y!==void 0:!/no test specified|^\s*(echo [^&;|]*|true|exit \d)?\s*$/.test(y)}const K=g=>g.has("yarn.lock")?"yarn test":g.has("pnpm-lock.yaml")?
"pnpm test":"npm test",T="python3 -m pytest",b=[["package.json",V,K],["composer.json",V,"composer test"],["phpunit.xml",A,"vendor/bin/phpunit"],["phpunit.xml.dist",A,"vendor/bin/phpunit"],["pytest.ini",
A,T],["pyproject.toml",j(/^\[tool\.pytest/m),T],["setup.cfg",j(/^\[tool:pytest\]/m),T],["tox.ini",j(/^\[pytest\]/m),T],["Gemfile",j(/^\s*gem ['"]rspec/m),"bundle exec rspec"],["go.mod",A,"go test ./..\
."],["Cargo.toml",A,"cargo test"],...Q.map(g=>[g,B("test"),"make test"])],I=[...W,...b.map(([g])=>g),"yarn.lock","pnpm-lock.yaml"];async function L(g,y,$){return ot(await g.files(y,I),$)}function ot(g,y){
const $=[...(0,U.JC)(y).prefersMakeCheck?Q.map(p=>[p,B("check"),"make check"]):[],...W.map(p=>[p,k=>at(k)!=="",()=>at(g.get(p)??"")]),...b],[P,,v]=$.find(([p,k])=>g.has(p)&&k(g.get(p)??""))??[],z=P&&v?
{command:typeof v=="string"?v:v(g),source:P}:void 0,M=y.testCommand===void 0?z:{command:y.testCommand,source:"test-command"},et=y.pathInstructions.filter(({testCommand:p})=>p!==void 0),nt=[M?.command,
...et.map(({testCommand:p})=>p)].filter(p=>p!==void 0),lt=Object.entries(J(g.get("package.json"))).map(([p,k])=>[p,String(k)]),st=Q.flatMap(p=>w(g.get(p)??"")),ft=Z(nt,[...lt,...st]),it=nt.filter(p=>p.
toLowerCase()!==C);return{main:M,hasCommand:it.length>0,commandLines:it.flatMap(p=>F([p],/\bmake\b/.test(p)?st:[])),commandFor:p=>{const k=et.findLast(rt=>(0,R.c)(rt.path,p))?.testCommand??M?.command;
return k?.toLowerCase()===C?C:k},definesTests:p=>p===M?.source||ft.some(k=>`/${p}`.endsWith(`/${k}`))}}function at(g){return[...g.matchAll(/^```.*\n([^]*?)^```|`([^`\n]+)`|^(?: {4}|\t)(.+)/gm)].flatMap(
([,v,z,M])=>(v??z??M??"").split(`
`)).map(v=>v.replace(/^\s*\$ |\s+#.*/g,"").trim()).find(v=>q.test(v)&&!/watch|path\/to/.test(v))??""}}),20764:(function(dt,Y,u){u.d(Y,{n:()=>x});function x({id:R,fixTakenOut:U},G,{fixRequested:N}){return N===
!0||G.has(R)&&!U}}),37677:(function(dt,Y,u){u.d(Y,{EI:()=>Ut,pT:()=>yt,oQ:()=>Pe});var x=u(1614),R=u(44879),U=u(91142),G=u(88826),N=u(76578),O=u(61167),w=u(36290),F=u(91029),Z=u(84294),C=u(36540),W=u(
51334);const Q="The review is over. You now write code, as a careful maintainer of this project would.",q="The review is over. You now check a patch, as a sceptical maintainer of this project would.",
tt=t=>`Write the smallest fix for the finding below, and nothing else. Its proposed remedy is only a hint: take from it what fixes the defect, and add no tests. Other findings are fixed separately, so\
 keep old_text short, and leave other faults alone. Read the file first if the diff does not show enough.
Each edit replaces old_text, which must occur exactly once in the file at the head: copy it with its indentation, without line numbers or diff signs. The fix may remove at most ${t} lines and add at m\
ost ${t}. Edit only files that this pull request changes, and a test only if the finding is in that test.
Decline, with no edits and the reason as message, if the finding is wrong, if it needs a design decision, if more than one behaviour could be meant, or if the fix would change a public API.
Otherwise message is a one-line commit subject in the style that most of the RECENT_COMMITS share, or else "fix: \u2026". End by calling submit_fix.`,A="This is your second and last attempt. Your EARL\
IER_PATCH was withdrawn for the REASON below; where something was run, OUTPUT is the part that failed. That patch is not applied, so write the whole fix again, against the head. Correct the cause of t\
he failure: never weaken a test, or special-case its input. Decline if the failure shows that the finding is wrong, or that the present behaviour is intended.",j=`Another reviewer wrote the patch belo\
w, for the finding above it. It is not applied to the files that you can read. If you approve, it is committed with no person looking.
- confirm: it fixes the finding, breaks no caller, and does nothing else.
- refute: it falls short of that. Say how.
- unsure: you cannot tell. It is not committed.
Judge the patch against the defect, not against the proposed remedy; it is not meant to add tests. Give only a choice and a reason.`,B=`The patch below fixes the finding above it. It is not applied to\
 the files that you can read. Write one new test file that fails on the code as it is, because of this defect, and passes with the patch.
Look at an existing test first, and follow its framework, folder and naming, so that the usual test command picks yours up. Test behaviour, not the text of the source.
End by calling submit_fix with one edit: the new path, an empty old_text, and the whole file as new_text. Submit no edits if a test cannot show the defect.`,J=t=>`The edits do not apply:
${t}
`;var V=u(99493),K=u(41584),T=u(77520),b=u(2818),I=u(83196);async function L(t,e){const n=new Map;for(const{path:s,oldText:o,newText:a}of e){const r=n.get(s)??await at(t,s),c=r.before!==void 0||n.has(
s);if(o===""&&c)return{problem:`old_text is empty, but ${s} exists`};const l=o===""?{text:a}:g(r.after,o,a);if("found"in l)return{problem:`old_text occurs ${l.found} times in ${s}, not once`};if(!ot(r,
a)||(0,T.D4)((0,T.lF)(l.text,r.encoding),r.encoding)!==l.text)return{problem:`the new text cannot be written in the encoding of ${s}`};n.set(s,{...r,after:l.text})}const i=[...n.values()].filter(({before:s,
after:o})=>s!==o);return i.length>0?{files:i}:{problem:"the edits change nothing"}}function ot({encoding:t,before:e=""},n){return t!=="latin1"||!new RegExp("\\P{ASCII}","u").test(n)?!0:(0,b.S)((0,T.lF)(
e,t))==="latin1"}async function at(t,e){const n=await t.bytes(e),i=n&&(0,T.D4)(n),s=t.file(e)?.after?.mode??K.g.plain;return{path:e,mode:s,encoding:n?(0,T.P$)(n):"utf8",before:i,after:i??""}}function g(t,e,n){
const i=e.replace(/[.*+?^${}()|[\]\\]/g,"\\$&").replace(/\r?\n/g,"(?<!\\r)\\r?\\n"),s=[...t.matchAll(new RegExp(`(?=(${i}))`,"g"))],[o]=s;if(!o||s.length>1)return{found:s.length};const[a,r]=[t.slice(0,
o.index),t.slice(o.index)],c=(/\r?\n/.exec(r)??/\r?\n/.exec(t))?.[0]??`
`;return{text:a+n.replace(/\r?\n/g,c)+r.slice(o[1]?.length)}}function y(t){const e=t.flatMap(({before:i="",after:s})=>(0,V.Pp)(i,s)),n=i=>(0,I.cz)(e.map(s=>s[i]?s.count:0));return Math.max(n("added"),
n("removed"))}var $=u(1707),P=u(74879),v=u(41631),z=u(69145);const M=/(^|\/)((GNU)?makefile|package\.json|composer\.json|phpunit\.xml(\.dist)?|pytest\.ini|pyproject\.toml|setup\.cfg|tox\.ini|conftest\.py|Gemfile|Rakefile|\.rspec|go\.mod|Cargo\.toml|\.cargo\/config(\.toml)?|pom\.xml|build\.gradle(\.kts)?|\.npmrc|\.mocharc[^/]*|(jest|vite|vitest|playwright|karma)\.conf[^/]*|[^/]+\.mk)$/i;
function et(t,{change:e,definesTests:n}){if(/^\.github\//i.test(t))return`${t} is under .github/, which fixes never touch`;if(e.selection.policyPaths.includes(t))return`${t} holds the review's own set\
tings`;if((0,v.A)(t))return`${t} is a notebook, which fixes never touch`;if(M.test(t)||n(t))return`${t} defines the test command`}function nt(t,e){const{change:n,findingPath:i}=e,s=n.file(t)?.after?.mode;
if(s===void 0||!(0,$.k)(n.selection.pathFilters,t))return`${t} is outside the files that this change touches`;if(s===K.g.symlink||s===K.g.submodule)return`${t} is a symlink or a submodule`;const o=(0,P.
MQ)(t)&&t!==i;return et(t,e)??(o?`${t} is a test file, and the finding is elsewhere`:void 0)}async function lt(t,e){if(t.split("/").some(o=>/^(\.{0,2}|\.git)$|[\p{Cc}\\]/iu.test(o)))return`${t} is not\
 a plain relative path`;if(!(0,P.MQ)(t))return`${t} is not named like a test`;const{git:i,head:s}=e.change;for(const o of(0,z.B)(t)){const a=await i.maybe(["cat-file","-t",`${s}:${o}`]);if(a!==void 0&&
(a!=="tree"||o===t))return`${o} exists already`}return et(t,e)}var st=u(94112);function ft([t,...e]){if(!t?.before||e.length>0||t.encoding!=="utf8")return;const{path:n,before:i,after:s}=t;if(i.endsWith(
`
`)!==s.endsWith(`
`)||(i+s).includes("\r"))return;const[o=[],a=[]]=[i,s].map(d=>d.replace(/\n$/,"").split(`
`)),r=Math.min(o.length,a.length);let[c,l]=[0,0];for(;c<r&&o[c]===a[c];)c++;for(;c+l<r&&o.at(-1-l)===a.at(-1-l);)l++;const f=()=>a.slice(c,a.length-l),h=()=>c+l===o.length||f().length>0&&f().join("").
trim()==="";for(;h();)if(c>0)c--;else if(l>0)l--;else return;return{path:n,startLine:c+1,endLine:o.length-l,text:f().join(`
`)}}function it(t){const e={context:3,headerOptions:st.jr};return t.map(({path:n,before:i,after:s})=>{const o=i===void 0?"/dev/null":`a/${n}`;return(0,st.ss)(o,`b/${n}`,i??"",s,void 0,void 0,e)}).join(
"")}function p(t){return t.flatMap(({edits:e,proof:n})=>[...e,...n?[n]:[]])}async function k(t,{finding:e,part:n},i){const{maxFixLines:s}=t.settings,o=S=>({finding:e,status:"skipped",reason:S}),a=(S,D)=>({
finding:e,status:"withdrawn",reason:S,patch:D}),r=rt(t,{finding:e,part:n}),c=nt(e.path,r);if(c!==void 0&&n.change.file(e.path)?.after)return o(c);const l=await xt(t,n,e,"fix",Gt(t,e,i));if(l.status!==
"ok")return o(`no fix was written: ${l.detail}`);const{message:f,edits:h}=l.value;if(h.length===0)return o((0,w.$Q)(f,500)||"the writer declined");const d=h.map(({path:S})=>nt(S,r)).find(Boolean),m=d===
void 0?await L(n.change,h):{problem:d};if("problem"in m)return a(m.problem);const[E,_]=[it(m.files),y(m.files)];return _>s?a(`it changes ${_} lines, and max-fix-lines is ${s}`,E):i?.failedCheck==="che\
cker"&&i.patch===E?i:Wt(t,{finding:e,part:n,message:f,edits:h,patch:E})}function rt({plan:t},{finding:e,part:n}){return{change:n.change,findingPath:e.path,definesTests:t.definesTests}}function vt(t,e){
return[...(0,C.jb)(t),`Patch:
${e}`]}function Gt({agent:{fence:t},settings:e,recentSubjects:n},i,s){return(0,w.qN)(tt(e.maxFixLines),(0,C.F$)(t,[i],C.jb),t.wrap("RECENT_COMMITS",n.slice(0,8).join(`
`)),s&&(0,w.qN)(A,t.wrap("EARLIER_PATCH",s.patch??""),t.wrap("REASON",s.reason),s.output&&t.wrap("OUTPUT",s.output)))}async function Wt({agent:t,checker:e},n){const{finding:i,part:s,patch:o}=n,a=await(0,C.
wt)(t,{...e,brief:q},s,[i],{task:"check-fix",instructions:j,choices:["confirm","refute","unsure"],describe:()=>vt(i,o)}),r=a.status==="ok"?a.value.get(i):{choice:"unsure",reason:a.detail};return r?.choice===
"confirm"?n:{finding:i,status:"withdrawn",reason:`${e.id} did not confirm the patch: ${r?.reason??""}`,patch:o,failedCheck:a.status==="ok"?"checker":void 0}}async function Bt(t,{finding:e,part:n,patch:i}){
const s=(0,C.F$)(t.agent.fence,[e],()=>vt(e,i)),o=await xt(t,n,e,"prove",(0,w.qN)(B,s));if(o.status!=="ok")return o.detail;const[a,...r]=o.value.edits;if(!a)return"no test was written";if(r.length>0||
a.oldText!=="")return"a proof must be one new file";const c=rt(t,{finding:e,part:n});return await lt(a.path,c)??a}async function xt(t,e,n,i,s){const o=h=>h.map(d=>({path:(0,F.ts)(d.path),oldText:d.old_text,
newText:d.new_text})),{agent:a,writer:r}=t,c=await(0,Z.l)(e,[n],{divide:W.NY,ask:h=>a.ask({...r,brief:Q},h,{name:i,text:s,tool:F.mY,lenient:!0,check:async({edits:d})=>{const m=d.length>0?await L(e.change,
o(d)):{files:[]};return"problem"in m?J(a.fence.wrap("PROBLEM",m.problem)):void 0}})});if(c.status!=="ok")return c;const[{message:l,edits:f}={message:"",edits:[]}]=c.value;return{status:"ok",value:{message:l,
edits:o(f)}}}var Kt=u(4953),Tt=u(29851),ut=u(93912);async function zt(t,e,n=[]){const i=new Map;if(t.length===0)return i;const s=f=>(0,I.Am)(f.flatMap(h=>e.commandsOf(h))),o=[...n,...t],a=new Map;for(const f of s(
o)){const h=await e.run(f,n);h.status==="passed"||(await e.run(f,o)).status==="passed"||a.set(f,{kind:"red-baseline",command:f,run:h})}async function r(f){for(const h of s(f).filter(d=>!a.has(d))){const d=await e.
run(h,f);if(d.status!=="passed")return{kind:"tests-failed",command:h,run:d}}return e.failingScript?.(f)}const c=[...n];async function l(f){const h=await r([...c,...f]);if(h&&f.length>1){for(const d of(0,I.
AP)(f))await l(d);return}h||c.push(...f);for(const d of f){const m=e.commandsOf(d).flatMap(E=>a.get(E)??[]);i.set(d,h??m[0]??{kind:"passed"})}}return await l(t),i}var Et=u(73024),X=u(76760),Ht=u(70370),
bt=u(21963),Yt=u(87848),Qt=u(65240),H=u(51455);const $t="the checkout has changes to tracked files";async function Jt(t,e,n){if(await(0,x.RT)(t))throw new Error($t);const i=await(0,x.eR)(t),s=i===void 0?
["--detach",await t.text(["rev-parse","HEAD"])]:[i];await(0,x.Co)(t,["checkout","--quiet","--no-overwrite-ignore","--detach"],e);let o;try{return o=new Set([...await ht(t),...await ht(t,"--directory")]),
await Xt(t,n)}finally{await t.text(["checkout","--quiet","--force","--detach",e]),o&&await Vt(t,o),await t.text(["checkout","--quiet","--force",...s,"--"])}}function ht(t,...e){return t.fields(["ls-fi\
les","-z","--others","--exclude-standard",...e])}async function Vt(t,e){for(const n of(await ht(t)).filter(i=>!e.has(i))){await(0,H.rm)((0,X.join)(t.dir,n),{force:!0,recursive:!0});const i=(0,P.Zv)(n).
slice(1);if(!i.some(s=>e.has(s)))for(const s of i.reverse())await(0,H.rmdir)((0,X.join)(t.dir,s)).catch(()=>{})}}async function Xt(t,e){const n="git config --local --includes --show-origin --name-only\
 --list",[i,s=""]=await Promise.all([t.text(n.split(" ").slice(1)),t.maybe(["submodule","--quiet","foreach","--recursive",n])]),o=(0,I.Am)([...`${i}
${s}`.matchAll(/^file:(.+)\t/gm)].map(([,r=""])=>(0,X.resolve)(t.dir,r))),a=await Promise.all(o.map(async r=>({file:r,text:await(0,H.readFile)(r,"latin1")})));try{for(const{file:r,text:c}of a){const l=c.
replace(/^\s*extraheader\s*=.*$|(?<=https?:\/\/)[^/@\s]+@/gim,"");l!==c&&await(0,H.writeFile)(r,l,"latin1")}return await e()}finally{for(const{file:r,text:c}of a)await(0,H.readFile)(r,"latin1").catch(
()=>"")!==c&&await(0,H.writeFile)(r,c,"latin1")}}const Zt=1024;async function qt(t){const e=(await t.fields(["ls-files","-z","-t","--stage"])).map(a=>{const[,r,c,l=""]=/^(\S) (\d+) [^\t]+\t(.+)$/s.exec(
a)??[];return{isSkipped:r==="S",mode:c,path:l}}),n=(...a)=>!(0,Et.existsSync)((0,X.join)(t.dir,...a)),i=e.find(({isSkipped:a,path:r})=>a&&n(r));if(i)return{reason:`the checkout is sparse, and lacks ${i.
path}`,remedy:"Check out the whole repository"};const s=e.find(({mode:a,path:r})=>a===K.g.submodule&&n(r,".git"));if(s)return{reason:`the submodule ${s.path} is not checked out`,remedy:"Give actions/c\
heckout `submodules: recursive`, or run `git submodule update --init`"};const o=await _t(t);if(o!==void 0)return{reason:`the Git LFS file ${o} is not downloaded`,remedy:"Give actions/checkout `lfs: tr\
ue`, or run `git lfs pull`"}}async function _t(t){const e={GIT_LITERAL_PATHSPECS:"0"},n=await t.text(["ls-files","-z","--",":(attr:filter=lfs)"],{env:e});for(const i of n.split("\0").slice(0,-1)){const s=(0,X.
join)(t.dir,i),o=await(0,H.stat)(s).catch(()=>{});if(!(!o?.isFile()||o.size>=Zt)&&(await(0,H.readFile)(s,"latin1")).startsWith("version https://git-lfs."))return i}}const te=[/Cannot find module '[^']*node_modules\/|node_modules missing|Couldn't find the node_modules state file/,
/No module named '?\w/,/missing go\.sum entry|no required module provides package|module lookup disabled/,/no matching package named|failed to (download|get) `/,/Could not find gem|Could not find .* in locally installed gems|bundler: command not found/,
/Could not open input file|vendor\/autoload\.php.*(No such file|Failed to open)/,/Could not resolve (all )?(dependencies|files)|error NETSDK1004|Unchecked dependencies for environment/,/^make.*\] Error 12[67]$/m],
ee=/Cannot find (module|package) '[^./]/,ne=[/^[#ℹ] pass 0$|^\s*0 passing|^1\.\.0\b/m,/\bno tests? (files )?(found|ran|to run|executed|were found|is available)|\[no test files\]/i,/^Ran 0 tests|^running 0 tests|^0 (examples|tests|runs),|Tests run: 0,|^> Task :test NO-SOURCE/m,
/^(=+ |Tests: +| +Tests +)?\d+ (skipped|deselected)\b|test result: ok\. 0 passed/m,/sh: (line )?(\d+: )?\S+: (command )?not found\s*$/],se=[/\b[1-9]\d* (passed|passing|failed|failing)\b|^[#ℹ] (pass|fail) [1-9]/m,
/^Ran [1-9]|^[1-9]\d* (examples?|tests?|runs?),|Tests run: [1-9]|^OK \([1-9]|Passed: +[1-9]/m,/^(ok +|FAIL)\t(?!.*no tests to run)/m],mt=(t,e)=>e.some(n=>n.test(t));function ie(t,e,n){return t===126||
t===127?!0:mt(e,te)||!n&&ee.test(e)}function oe(t){return mt(t,ne)&&!mt(t,se)}const ae=8e6,kt=3e3,re="The tests ran without isolation, so they could read this run's keys. Install bubblewrap and allow \
user namespaces, or set `fix: off`.";class ce{git;settings;logger;signal;isPersonal;turn=(0,Ht.A)(1);results=new Map;commands=new Set;isolation;constructor(e,n,i,s,o=!1){this.git=e,this.settings=n,this.
logger=i,this.signal=s,this.isPersonal=o}get log(){return this.isolation&&{commands:[...this.commands],runs:this.results.size,isolation:this.isolation.name}}run(e,n){return this.turn(async()=>{const i=`${await this.
git.text(["rev-parse",`${n}^{tree}`])} ${e}`,s=()=>this.execute(e).finally(()=>this.saveEdits(n)),o=this.results.get(i)??await Jt(this.git,n,s);return this.results.set(i,o),o})}async saveEdits(e){const n=this.
isPersonal?await(0,x.P9)(this.git,e):e;n!==e&&this.logger.info(`Files changed while the tests ran, and were put back. To see them: git show ${(0,w.Fu)(n)}`)}async execute(e){const{git:n,settings:i,logger:s}=this;
this.isolation??=await(0,bt.HC)(this.signal),this.isolation.name==="none"&&s.warn(re);const o=await qt(n);this.commands.add(e),s.progress("test run",`${e}\u2026`);const a=[...this.isolation.prefix,"sh",
"-c",`exec 2>&1
${e}`],r=(0,bt.iH)(i.testEnv,s.secrets),{code:c,stdout:l,timedOut:f}=await(0,Qt.NE)(i.testTimeout,this.signal,async({signal:E})=>({...await(0,Yt.ql)({argv:a,cwd:n.dir,env:r,signal:E,keep:ae}),timedOut:E.
aborted}));if(this.signal.aborted)throw new Error("the run was cancelled");const h=(0,w.g$)(s.redact(l)),d=c!==0&&ie(c,h,(0,Et.existsSync)((0,X.join)(n.dir,"node_modules"))),m=c===0?"passed":f?"timeou\
t":d?"unstartable":"failed";return s.progress("test run",`${e}: ${m}`,!0),{status:m,output:c===0?"":(0,Tt.m)(h,kt),shortfall:o??de(e,m,h)}}}function de(t,e,n){if(e==="unstartable")return{reason:`the t\
est command \`${t}\` could not start`,remedy:"Install its dependencies in an earlier step"};if(!(e==="timeout"||!oe(n)))return{reason:`the test command \`${t}\` ran no test`,remedy:"Set test-command t\
o one that does, or to none"}}function St(t,e){return(0,I.Am)(e.flatMap(n=>t.commandFor(n)??[])).filter(n=>n!==ut.q0)}const pt=({edits:t})=>t.map(({path:e})=>e);function ct({plan:t,obstacle:e},n){return e===
void 0?St(t,pt(n)):[]}function Ot(t,e,n=[]){return le(t,e,n).catch(i=>{const o={tested:!1,passesCommands:!1,passesScript:!1,committable:!1,reason:`the tests could not run: ${(0,w.TN)((0,N.b)(i))}`};return{
kept:e.map(a=>({draft:a,...o})),failed:[]}})}async function Ct(t,e){const{kept:n,failed:i}=await Ot(t,e),s=n.filter(a=>a.committable).map(({draft:a})=>a);if(s.length===n.length)return{kept:n,failed:i};
const o=await Ct(t,s);return{kept:[...o.kept,...n.filter(a=>!a.committable)],failed:[...i,...o.failed]}}async function le(t,e,n){const{runner:i,commitWith:s,provedEarlier:o}=t,r=await zt(e,{commandsOf:d=>ct(
t,d),run:async(d,m)=>i.run(d,await s(p(m))),failingScript:d=>Pt(t,[...d.map(({finding:m})=>m),...o],d)},n),c=[...r].filter(([,d])=>!It(d)),l=[...n,...c.map(([d])=>d)],f=[];for(const[d,m]of c){const E=await s(
p(l)),_=await t.checkScript(d.finding,E),S=await ue(t,d,m,E),D=m.kind==="passed"&&ct(t,d).length>0;f.push({draft:d,passesCommands:D,passesScript:_?.passed??!1,...S})}const h=[...r].flatMap(([d,m])=>It(
m)?[Nt(t,d,m)]:[]);return{kept:f,failed:h}}async function fe(t,e,n){const i=await Pt(t,[e.finding],[...n,e]);return i&&Nt(t,e,i)}async function Pt({checkScript:t,commitWith:e,logger:n},i,s){for(const o of i){
const a=await t(o,await e(p(s)));if(a?.passed===!1){const r=(0,Tt.m)((0,w.g$)(n.redact(a.output)),kt);return{kind:"script-failed",finding:o,output:r}}}}function It(t){return t.kind==="tests-failed"||t.
kind==="script-failed"}function Nt({settings:t},e,n){const i={finding:e.finding,status:"withdrawn",patch:e.patch};if(n.kind==="script-failed"){const c=n.finding===e.finding?"the finding's script still\
 fails with it":`the script of ${n.finding.id} fails again with it`;return{...i,failedCheck:"script",reason:c,output:n.output}}const{command:s,run:o}=n,a=o.status==="timeout"?`timed out after ${t.testTimeout}\
 s`:"failed",r=`the tests (\`${s}\`) ${a} with it`;return{...i,failedCheck:"tests",reason:r,output:o.output}}async function ue(t,e,n,i){const{plan:s,runner:o,settings:a,obstacle:r}=t,c=d=>({tested:!1,
committable:(0,Kt.JC)(a).commitsUntested,...d});if(r!==void 0)return{tested:!1,committable:!1,reason:r};if(n.kind==="red-baseline"){const d=`\`${n.command}\` already fails without the fix, so it cannot\
 vouch for it`;return n.run.shortfall?c(n.run.shortfall):{tested:!1,committable:!1,reason:d}}for(const d of ct(t,e)){const{shortfall:m}=await o.run(d,i);if(m)return c(m)}const l="Set test-command",f=pt(
e).find(d=>s.commandFor(d)===void 0);if(f!==void 0)return s.hasCommand?c({reason:`no test command covers ${f}`,remedy:l}):{tested:!1,committable:!0,reason:"no test command was found",remedy:l};const h=pt(
e).some(d=>s.commandFor(d)===ut.q0);return{tested:!h,committable:!0,reason:h?"test-command is none":""}}async function he(t,e){const n=e.map(({draft:s})=>s);if(!t.settings.prove)return n;const i=await Promise.
all(e.map(async({draft:s,passesCommands:o})=>o?Bt(t,s):void 0));for(const[s,{draft:o}]of e.entries()){const a=i[s];if(a===void 0)continue;if(typeof a=="string"){n[s]={...o,whyNoProof:a};continue}const r=n.
filter((l,f)=>e[f]?.passesCommands),c=await me(t,o,a,r).catch(N.b);n[s]=c===void 0?{...o,proof:a}:{...o,whyNoProof:c}}return n}async function me(t,e,n,i){async function s(r,c){for(const l of(0,I.Am)(r.
flatMap(f=>ct(t,f)))){const{status:f}=await t.runner.run(l,await t.commitWith(c));if(f!=="passed")return f}return"passed"}if(i.some(({proof:r})=>r?.path===n.path))return"another proof has the same fil\
e name";if(await s([e],[])!=="passed")return"the suite does not pass without the test";const o=await s([e],[n]);return o==="passed"?"the test passes without the fix":o!=="failed"?"the test did not run\
 to its end":await s([e],[...e.edits,n])!=="passed"?"the test fails with the fix too":await s(i,[...p(i),n])==="passed"?void 0:"the test fails beside the other fixes"}async function pe(t,e){const n=ge(
t,e),i=await Promise.all(e.map(l=>k(t,l))).finally(()=>n),s=await At(t,i,[]),o=s.kept.map(({draft:l})=>l),a=await Promise.all(e.flatMap(l=>{const f=s.failed.find(({finding:h})=>h===l.finding);return f?
[we(t,l,f)]:[]})),r=await At(t,a,o),c=await Ct(t,await he(t,[...s.kept,...r.kept]));return{kept:c.kept,failed:[...r.failed,...c.failed]}}function ge({plan:t,runner:e,change:n,obstacle:i},s){const o=i===
void 0?s.map(({finding:a})=>a.path):[];return Promise.allSettled(St(t,o).map(a=>e.run(a,n.head)))}async function we(t,e,n){if(n.failedCheck===void 0)return n;const i=await k(t,e,n);return"status"in i&&
i.status==="skipped"?n:i}async function At(t,e,n){const i=[],s=[];for(const r of e){if("status"in r){s.push(r);continue}const c=await ye(t,r,[...n,...i])??await fe(t,r,n);c?s.push(c):i.push(r)}const{kept:o,
failed:a}=await Ot(t,i,n);return{kept:o,failed:[...s,...a]}}async function ye({change:t},e,n){if(!("files"in await L(t,p([...n,e]))))return{finding:e.finding,status:"withdrawn",reason:"it overlaps ano\
ther fix",patch:e.patch}}var Mt=u(80228),ve=u(18655),xe=u(57975);const gt=/^(feat|fix|docs|style|refactor|perf|test|build|ci|chore|revert)(\([^)]*\))?!?: /,Rt=[gt,/^\[[^\]]+\] /,/^[A-Z]{2,}-\d+:? /,/^[\w./,-]+: /,
new RegExp("^(:\\w+:|\\p{Extended_Pictographic}\\ufe0f?) ","u"),/^(?=[A-Z][a-z])/],Te=3,Ft=String.raw`\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? *`,Ee=String.raw`<?(?:https?:\/\/|www\.|github\.com\/)\S*\/(?:issues|pull|discussions)\/\d+[^\s,;)]*|[\w.-]+\/[\w.-]+#\d+|\bGH-\d+`,
be=new RegExp([String.raw`[,;]? *(?:and )?(?:${Ft}#\d+|(?:${Ft}|\b(?:see|refs?):? +)?(?:${Ee})):?`,String.raw` ?\[(?:skip[ -]\w+|\w+[ -]skip|no ci)\]| \(\s*\)`,"co-authored-by:.*",String.raw`\B[#@](?=\w)|#(?=\d)`].
join("|"),"gi"),$e=500;function ke(t,e){const[n="",...i]=t;if(i.length===0)return wt(n,e);const s=t.map(o=>`- ${wt(o,e)}`).join(`
`);return(0,w.qN)(wt(n,e,`address ${(0,w.U9)(t.length,"review finding")}`),s)}function wt(t,e,n){const i=h=>e.length>=Te&&e.filter(d=>h.test(d)).length>e.length/2,s=Rt.find(i)??gt,o=(0,w.g$)((0,xe.stripVTControlCharacters)(
(0,w.$Q)((0,w.TM)(t.trim()),$e))),a=jt(o),r=a.replace(gt,""),c=s.exec(a)?.[0],l=n??((c?a.slice(c.length):r).trim()||"address a review finding"),f=s===Rt.at(-1);return(0,w.$Q)(f?(0,w.Iu)(l):`${c??"fix:\
 "}${l}`,100)}function jt(t){const e=(0,w.TN)((0,w.TN)(t).replace(be,""));return e===t?t:jt(e)}const Lt={name:"github-actions[bot]",email:"41898282+github-actions[bot]@users.noreply.github.com"};function Dt(t,e,n,i,s=Lt){
return(0,ve.h)(async o=>{const a={GIT_INDEX_FILE:(0,X.join)(o,"index"),GIT_AUTHOR_NAME:s.name,GIT_AUTHOR_EMAIL:s.email,GIT_COMMITTER_NAME:s===Lt?Mt.xr:s.name,GIT_COMMITTER_EMAIL:s.email},r=n.map(async({
path:l,mode:f,after:h,encoding:d})=>{const m=await t.text(["hash-object","-w","--stdin"],{input:(0,T.lF)(h,d)});return`${f} ${m}	${l}\0`});await t.text(["read-tree",e],{env:a}),await t.text(["update-i\
ndex","-z","--index-info"],{env:a,input:(await Promise.all(r)).join("")});const c=await t.text(["write-tree"],{env:a});return t.text(["commit-tree",c,"-p",e],{env:a,input:`${i}
`})})}function Se(t){const e=new Map;return async n=>{if(n.length===0)return t.head;const i=await L(t,n);if("problem"in i)throw new Error(i.problem);const s=JSON.stringify(i.files.map(({path:a,after:r})=>`${a}\
\0${r}`).sort()),o=e.get(s)??await Dt(t.git,t.head,i.files,"Under test");return e.set(s,o),o}}async function Oe({change:t,logger:e,recentSubjects:n,fixTarget:i},s){const o=new Map;let a=t.head;for(const r of s.
filter(({length:c})=>c>0)){const c=await L(t,p([...o.keys(),...r]));if("problem"in c)continue;const l=r.map(({message:h})=>h),f=e.redact(ke(l,n));a=await Dt(t.git,a,c.files,f,i.author);for(const h of r)
o.set(h,a)}return o}const Ut="Its fix did not reach the branch.";class yt{run;runner;original;proved=[];obstacle=(0,O.R)(async()=>this.run.fixTarget.obstacle??(await(0,x.RT)(this.original.git)?$t:void 0));plan=(0,O.
R)(()=>(0,ut.LK)(this.original.git,this.original.selection.policyCommit,this.run.settings));recentSubjects=(0,O.R)(async()=>{await this.run.subject.deepen();const{git:e,selection:n}=this.original;return e.
fields(["log","-z","-20","--no-merges","--format=%s",n.policyCommit])});constructor(e){this.run=e;const{subject:n,settings:i,logger:s,signal:o,fixTarget:a}=e;this.original=n.change,this.runner=new ce(
this.original.git,i,s,o,a.personal)}static async open(e){const{change:n}=e.subject;if((0,G.ee)(e.settings)){if(e.fixRequested)await e.gateway.require(e.reviewers.map(({model:i})=>i));else if(e.cache.pending(
n).length===0||await(0,Mt.Az)(n.git,n.head))return;return new yt(e)}}get testLog(){return this.runner.log}async canCommit(){return this.run.settings.fix==="commit"&&this.run.fixTarget.deliver!==void 0&&
!await this.obstacle()}async attempt(e,n,i){const s=[...n].flatMap(([d,m])=>m.map(E=>({part:d,finding:E})));if(s.length===0)return{findings:[],head:e.head};s.sort((d,m)=>(0,R.md)(d.finding,m.finding));
const o=await this.contextFor(e),{kept:a,failed:r}=await pe(o,s);for(const{reason:d,remedy:m}of a)m!==void 0&&this.run.logger.warn(`Fixes are untested: ${d}. ${m}.`);const c=await this.canCommit()?a.filter(
d=>d.committable):[],l=c.map(({draft:d})=>d),f=await Oe(o,i==="each"?l.map(d=>[d]):[l]);this.proved.push(...c.filter(d=>d.passesScript).map(({draft:d})=>d.finding));const h=await Promise.all(a.map(d=>this.
withFix(d,f.get(d.draft))));return{findings:[...r.map(Ce),...h],head:[...f.values()].at(-1)??e.head}}async deliver(e){const n=this.run.signal.aborted?"the run was cancelled":await this.run.fixTarget.deliver?.(
e).catch(i=>(0,w.TN)((0,N.b)(i)));return n!==void 0&&this.run.logger.warn(`The fixes were not committed: ${n}`),n}async contextFor(e){const{agent:n,settings:i,logger:s,fixTarget:o}=this.run,[a,r=a]=this.
run.reviewers,[c,l]=["white","red"].map(S=>this.run.reviewers.find(D=>D.id===S)),[f,h]=c&&l?[c,l]:[a,r],[d,m,E]=await Promise.all([this.plan(),this.obstacle(),this.recentSubjects()]),_=(0,O.B)(S=>(0,O.
B)(D=>this.checkScript(S,D)));return{agent:n,settings:i,logger:s,fixTarget:o,change:e,writer:f,checker:h,recentSubjects:E,plan:d,obstacle:m,runner:this.runner,commitWith:Se(e),checkScript:(S,D)=>_(S)(
D),provedEarlier:[...this.proved]}}async checkScript(e,n){const{fixTarget:i,logger:s}=this.run;if(i.obstacle===void 0)return this.run.checkScript?.(e,n).catch(o=>{s.warn(`The script of ${e.id} could n\
ot run: ${(0,N.b)(o)}`)})}async withFix({draft:e,tested:n,passesScript:i,reason:s},o){const[a,r]=await Promise.all([L(this.original,e.edits),L(e.part.change,p([e]))]),c=i?"no test was added":"no proof",
l={status:"offered",commit:null,tested:n,proved:i||e.proof!==void 0,reason:s||(e.whyNoProof===void 0?"":`${c}: ${e.whyNoProof}`),suggestion:"files"in a?ft(a.files):void 0,patch:"files"in r?it(r.files):
e.patch};return o===void 0?{...e.finding,fix:l}:(0,U.Pl)({...e.finding,outcome:"open",fix:{...l,status:"committed",commit:o}},{kind:"committed",commit:o})}}function Ce({finding:t,status:e,reason:n,patch:i,
output:s}){return{...t,fix:{...R.O5,status:e,reason:n,patch:i,output:s}}}function Pe(t,e){if(t.fix.status!=="committed")return t;const n={...t.fix,status:"offered",commit:null,reason:`not committed, b\
ecause ${e}`};return{...(0,U.Ck)(t,Ut),fix:n}}}),29869:(function(dt,Y,u){u.d(Y,{e:()=>N,h:()=>G});var x=u(51334),R=u(44879),U=u(59262);function G(O,w){return{...O,fix:{...R.O5,status:"skipped",reason:w}}}
async function N(O,w,{change:F,parts:Z,findings:C},W,Q){const{settings:q,logger:tt}=O,{decisions:A,gaps:j}=await(0,U.j)(O,(0,x.E7)(F,Z,q.council?W:[])),B=j[0]?.failure;B&&tt.warn(`Nothing was fixed, b\
ecause the ${B.reviewer} lens gave no valid votes: ${B.detail}`);const J=({id:b})=>q.council?A.find(I=>I.id===b)?.bin:"to_fix",V=W.filter(b=>J(b)==="to_fix"),K=W.filter(b=>!V.includes(b)).map(b=>G(b,`\
the council's ruling is ${J(b)??"missing"}`)),T=await w.attempt(F,(0,x.E7)(F,Z,V),Q);return{findings:(0,R.C2)(C,[...K,...T.findings]),head:T.head,decisions:A}}})};
