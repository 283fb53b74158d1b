const de=656,ue=[656],le={20764:(function(_,A,m){m.d(A,{n:()=>k});function k({id:O,fixTakenOut:I},x,{fixRequested:S}){return S===!0||x.has(O)&&!I}}),26187:(function(_,A,m){m.d(A,{EI:()=>$t,pT:()=>q,oQ:()=>ce});
var k=m(44879),O=m(91142),I=m(88826),x=m(76578),S=m(61167),w=m(36290),P=m(91029),C=m(84294),T=m(36540),W=m(51334);const N="The review is over. You now write code, as a careful maintainer of this proje\
ct would.",B="The review is over. You now check a patch, as a sceptical maintainer of this project would.",D=t=>`Write the smallest fix for the finding below, and nothing else. Its proposed remedy is \
only a hint: take from it what fixes the defect, and add no tests. Other findings are fixed separately, so keep old_text short, and leave other faults alone. Read the file first if the diff does not s\
how enough.
Each edit replaces old_text, which must occur exactly once in the file at the head: copy it with its indentation, without line numbers or diff signs. The fix may remove at most ${t} lines and add at m\
ost ${t}. Edit only files that this pull request changes, and a test only if the finding is in that test.
Decline, with no edits and the reason as message, if the finding is wrong, if it needs a design decision, if more than one behaviour could be meant, or if the fix would change a public API.
Otherwise message is a one-line commit subject in the style that most of the RECENT_COMMITS share, or else "fix: \u2026". End by calling submit_fix.`,G="This is your second and last attempt. Your EARL\
IER_PATCH was withdrawn for the REASON below; where something was run, OUTPUT is the part that failed. That patch is not applied, so write the whole fix again, against the head. Correct the cause of t\
he failure: never weaken a test, or special-case its input. Decline if the failure shows that the finding is wrong, or that the present behaviour is intended.",L=`Another reviewer wrote the patch belo\
w, for the finding above it. It is not applied to the files that you can read. If you approve, it is committed with no person looking.
- confirm: it fixes the finding, breaks no caller, and does nothing else.
- refute: it falls short of that. Say how.
- unsure: you cannot tell. It is not committed.
Judge the patch against the defect, not against the proposed remedy; it is not meant to add tests. Give only a choice and a reason.`,H=`The patch below fixes the finding above it. It is not applied to\
 the files that you can read. Write one new test file that fails on the code as it is, because of this defect, and passes with the patch.
Look at an existing test first, and follow its framework, folder and naming, so that the usual test command picks yours up. Test behaviour, not the text of the source.
End by calling submit_fix with one edit: the new path, an empty old_text, and the whole file as new_text. Submit no edits if a test cannot show the defect.`,F=t=>`The edits do not apply:
${t}
`;var v=m(83196),U=m(99493),j=m(41584),b=m(77520),$=m(2818);async function E(t,e){const n=new Map;for(const{path:s,oldText:a,newText:o}of e){const f=n.get(s)??await tt(t,s),r=f.before!==void 0||n.has(
s);if(a===""&&r)return{problem:`old_text is empty, but ${s} exists`};const c=a===""?{text:o}:Et(f.after,a,o);if("found"in c)return{problem:`old_text occurs ${c.found} times in ${s}, not once`};if(!xt(
f,o)||(0,b.D4)((0,b.lF)(c.text,f.encoding),f.encoding)!==c.text)return{problem:`the new text cannot be written in the encoding of ${s}`};n.set(s,{...f,after:c.text})}const i=[...n.values()].filter(({before:s,
after:a})=>s!==a);return i.length>0?{files:i}:{problem:"the edits change nothing"}}function xt({encoding:t,before:e=""},n){return t!=="latin1"||!new RegExp("\\P{ASCII}","u").test(n)?!0:(0,$.S)((0,b.lF)(
e,t))==="latin1"}async function tt(t,e){const n=await t.bytes(e),i=n&&(0,b.D4)(n),s=t.file(e)?.after?.mode??j.g.plain;return{path:e,mode:s,encoding:n?(0,b.P$)(n):"utf8",before:i,after:i??""}}function Et(t,e,n){
const i=e.replace(/[.*+?^${}()|[\]\\]/g,"\\$&").replace(/\r?\n/g,"(?<!\\r)\\r?\\n"),s=[...t.matchAll(new RegExp(`(?=(${i}))`,"g"))],[a]=s;if(!a||s.length>1)return{found:s.length};const[o,f]=[t.slice(0,
a.index),t.slice(a.index)],r=(/\r?\n/.exec(f)??/\r?\n/.exec(t))?.[0]??`
`;return{text:o+n.replace(/\r?\n/g,r)+f.slice(a[1]?.length)}}function Tt(t){const e=t.flatMap(({before:i="",after:s})=>(0,U.Pp)(i,s)),n=i=>(0,v.cz)(e.map(s=>s[i]?s.count:0));return Math.max(n("added"),
n("removed"))}const kt=/^(?:\s*(?:(?:\/\/|#(?!include|define|if)|--|;|%|<\?).*|\/\*[^]*?\*\/|<!--[^]*?-->|"""[^]*?"""))*/,Ot=[/@generated\b|<auto-?generated|\bdo not (edit|modify)( (this file|it|by hand|manually|directly)\b| *([^\w ]|$))/im,
/^\W*((this|the) )?((file|code|class|module) )?((is|was|has been) )?(auto(matically)?[- ]?)?generated( (by|from|with|using|automatically|file|code|on|at)\b| *([^\w ]|$))/im],St=5e3;function Mt(t){const e=kt.
exec(t.slice(0,St))?.[0]??"";return Ot.some(n=>n.test(e))}var Pt=m(1707),et=m(74879),Rt=m(41631),At=m(69145);function nt(t,{change:e,commands:n,findingPath:i}){if(/^\.github\//i.test(t))return`${t} is\
 under .github/, which fixes never touch`;if(e.selection.policyPaths.includes(t))return`${t} holds the review's own settings`;if((0,Rt.A)(t))return`${t} is a notebook, which fixes never touch`;if([t,i].
some(s=>n.areDefinedBy(t,s)))return`${t} defines the test command`}async function z(t,e){const{change:n,findingPath:i}=e,s=n.file(t)?.after?.mode;if(s===void 0||!(0,Pt.k)(n.selection.pathFilters,t))return`${t}\
 is outside the files that this change touches`;if(s===j.g.symlink||s===j.g.submodule)return`${t} is a symlink or a submodule`;if(Mt((0,b.g7)(await n.bytes(t)??Buffer.alloc(0))))return`${t} says that \
it is generated, so change what it is generated from`;const a=(0,et.MQ)(t)&&t!==i;return nt(t,e)??(a?`${t} is a test file, and the finding is elsewhere`:void 0)}async function It(t,e){if(t.split("/").
some(a=>/^(\.{0,2}|\.git)$|[\p{Cc}\\]/iu.test(a)))return`${t} is not a plain relative path`;if(!(0,et.MQ)(t))return`${t} is not named like a test`;const{git:i,head:s}=e.change;for(const a of(0,At.B)(t)){
const o=await i.maybe(["cat-file","-t",`${s}:${a}`]);if(o!==void 0&&(o!=="tree"||a===t))return`${a} exists already`}return nt(t,e)}var st=m(94112);function Ct([t,...e]){if(!t?.before||e.length>0||t.encoding!==
"utf8")return;const{path:n,before:i,after:s}=t;if(i.endsWith(`
`)!==s.endsWith(`
`)||(i+s).includes("\r"))return;const[a=[],o=[]]=[i,s].map(u=>u.replace(/\n$/,"").split(`
`)),f=Math.min(a.length,o.length);let[r,c]=[0,0];for(;r<f&&a[r]===o[r];)r++;for(;r+c<f&&a.at(-1-c)===o.at(-1-c);)c++;const d=()=>o.slice(r,o.length-c),l=()=>r+c===a.length||d().length>0&&d().join("").
trim()==="";for(;l();)if(r>0)r--;else if(c>0)c--;else return;return{path:n,startLine:r+1,endLine:a.length-c,text:d().join(`
`)}}function it(t){const e={context:3,headerOptions:st.jr};return t.map(({path:n,before:i,after:s})=>{const a=i===void 0?"/dev/null":`a/${n}`;return(0,st.ss)(a,`b/${n}`,i??"",s,void 0,void 0,e)}).join(
"")}function M(t){return t.flatMap(({edits:e,proof:n})=>[...e,...n?[n]:[]])}function R({edits:t}){return(0,v.Am)(t.map(({path:e})=>e))}async function at(t,{finding:e,part:n},i){const{maxFixLines:s}=t.
settings,a=y=>({finding:e,status:"skipped",reason:y}),o=(y,fe)=>({finding:e,status:"withdrawn",reason:y,patch:fe}),f=K(t,{finding:e,part:n}),r=await z(e.path,f);if(r!==void 0&&n.change.file(e.path)?.after)
return a(r);const c=await rt(t,n,e,"fix",Nt(t,e,i));if(c.status!=="ok")return a(`no fix was written: ${c.detail}`);const{message:d,edits:l}=c.value;if(l.length===0)return a((0,w.$Q)(d,500)||"the write\
r declined");const u=(await Promise.all(l.map(({path:y})=>z(y,f)))).find(Boolean),h=u===void 0?await E(n.change,l):{problem:u};if("problem"in h)return o(h.problem);const[g,p]=[it(h.files),Tt(h.files)];
return p>s?o(`it changes ${p} lines, and max-fix-lines is ${s}`,g):i?.failedCheck==="checker"&&i.patch===g?i:Ft(t,{finding:e,part:n,message:d,edits:l,patch:g})}function K({commands:t},{finding:e,part:n}){
return{change:n.change,findingPath:e.path,commands:t}}function ot(t,e){return[...(0,T.jb)(t),`Patch:
${e}`]}function Nt({agent:{fence:t},settings:e,recentSubjects:n},i,s){return(0,w.qN)(D(e.maxFixLines),(0,T.F$)(t,[i],T.jb),t.wrap("RECENT_COMMITS",n.slice(0,8).join(`
`)),s&&(0,w.qN)(G,t.wrap("EARLIER_PATCH",s.patch??""),t.wrap("REASON",s.reason),s.output&&t.wrap("OUTPUT",s.output)))}async function Ft({agent:t,checker:e},n){const{finding:i,part:s,patch:a}=n,o=await(0,T.
wt)(t,{...e,brief:B},s,[i],{task:"check-fix",instructions:L,choices:["confirm","refute","unsure"],describe:()=>ot(i,a)}),f=o.status==="ok"?o.value.get(i):{choice:"unsure",reason:o.detail};return f?.choice===
"confirm"?n:{finding:i,status:"withdrawn",reason:`${e.id} did not confirm the patch: ${f?.reason??""}`,patch:a,failedCheck:o.status==="ok"?"checker":void 0}}async function jt(t,{finding:e,part:n,patch:i}){
const s=(0,T.F$)(t.agent.fence,[e],()=>ot(e,i)),a=await rt(t,n,e,"prove",(0,w.qN)(H,s));if(a.status!=="ok")return a.detail;const[o,...f]=a.value.edits;if(!o)return"no test was written";if(f.length>0||
o.oldText!=="")return"a proof must be one new file";const r=K(t,{finding:e,part:n});return await It(o.path,r)??o}async function rt(t,e,n,i,s){const a=l=>l.map(u=>({path:(0,P.ts)(u.path),oldText:u.old_text,
newText:u.new_text})),{agent:o,writer:f}=t,r=await(0,C.l)(e,[n],{divide:W.NY,ask:l=>o.ask({...f,brief:N},l,{name:i,text:s,tool:P.mY,lenient:!0,check:async({edits:u})=>{const h=u.length>0?await E(e.change,
a(u)):{files:[]};return"problem"in h?F(o.fence.wrap("PROBLEM",h.problem)):void 0}})});if(r.status!=="ok")return r;const[{message:c,edits:d}={message:"",edits:[]}]=r.value;return{status:"ok",value:{message:c,
edits:a(d)}}}async function Dt(t,e,n,i){const{commands:s,testRuns:a,commitWith:o}=t;if(n.kind==="red-baseline"){const{command:r,run:c}=n;if(c.status==="could-not-run")return{kind:"unusable",reason:`th\
e test command \`${r}\` could not start`,remedy:"Install its dependencies in an earlier step."};const d=c.status==="failed"?"fails":c.reason;return{kind:"red",reason:`\`${r}\` already ${d} without the\
 fix, so it cannot vouch for it`,remedy:"If it passes in your own CI, `pr-debate doctor --run` shows what it lacks here."}}const f=R(e);for(const r of f.filter(c=>!s.of(c).isOff)){const{tests:c}=s.of(
r),[d]=c;if(!d)return{kind:"unreached",reason:`no test command was found for ${r}`,remedy:"Set test-command."};const{notes:l,hints:u,isPartial:h}=await a.run(d.line,await o(i));if(h)return{kind:"unrea\
ched",reason:"a submodule was missing from the tests",remedy:l.join(" ")};if(!await Q(t,r,[])&&!await Q(t,r,i))return{kind:"unreached",reason:`the tests (${c.map(({line:p})=>`\`${p}\``).join(", ")}) s\
till pass when ${r} cannot be loaded, so they do not reach it`,remedy:["Add a test that loads it, or set test-command to one that builds it first.",...l,...u].join(" ")}}return f.some(r=>s.of(r).isOff)?
{kind:"off",reason:"test-command is none"}:{kind:"tested"}}async function Q({commands:t,testRuns:e,commitWith:n},i,s){for(const{line:a}of t.of(i).tests){const o=async f=>(await e.run(a,f)).status==="p\
assed";if(await o(await n(s))&&!await o(await n(s,{path:i,command:a})))return!0}return!1}var Lt=m(4953),ct=m(29851);async function Ut(t,e,n=[]){const i=new Map;if(t.length===0)return i;const s=d=>(0,v.
Am)(d.flatMap(l=>e.commandsOf(l))),a=[...n,...t],o=new Map;for(const d of s(a)){const l=await e.run(d,n);l.status==="passed"||(await e.run(d,a)).status==="passed"||o.set(d,{kind:"red-baseline",command:d,
run:l})}async function f(d){for(const l of s(d).filter(u=>!o.has(u))){const u=await e.run(l,d);if(u.status!=="passed")return{kind:"tests-failed",command:l,run:u}}return e.failingScript?.(d)}const r=[...n];
async function c(d){const l=await f([...r,...d]);if(l&&d.length>1){for(const u of(0,v.AP)(d))await c(u);return}l||r.push(...d);for(const u of d){const h=e.commandsOf(u).flatMap(p=>o.get(p)??[]),g=h.find(
({run:p})=>p.status!=="could-not-run")??h[0];i.set(u,l??g??{kind:"passed"})}}return await c(t),i}const ft=3e3;class Wt{runner;git;logger;log;results=new Map;constructor(e,n,i){this.runner=e,this.git=n,
this.logger=i}async run(e,n){const i=`${await this.git.text(["rev-parse",`${n}^{tree}`])} ${e}`,s=this.results.get(i)??this.execute(e,n);return this.results.set(i,s),s}async execute(e,n){const i=await this.
runner.availability();if("unavailable"in i)throw new Error(i.unavailable);this.logger.progress("test run",`${e}\u2026`);const s=await this.runner.run({purpose:"tests",command:e},n);if(this.logger.progress(
"test run",`${e}: ${s.status}`,!0),s.error!==void 0)throw new Error(s.error);const a=(0,v.Am)([...this.log?.notes??[],...s.notes]);return this.log={commands:(0,v.Am)([...this.log?.commands??[],e]),runs:(this.
log?.runs??0)+1,isolation:i.isolation,...a.length>0&&{notes:a}},{...s,output:s.status==="passed"?"":(0,ct.m)(s.output,ft)}}}function Y({commands:t},e){return(0,v.Am)(e.flatMap(n=>t.of(n).tests.map(({line:i})=>i)))}
async function V(t,e){const{commands:n,testRuns:i,change:s}=t,a=[];for(const{line:o}of e.flatMap(f=>n.of(f).checks))(await i.run(o,s.head)).status==="passed"&&a.push(o);return(0,v.Am)([...a,...Y(t,e)])}
async function dt(t,e,n=[]){const i=(a,o)=>{const f={kind:"unusable",reason:a,remedy:o};return{kept:e.map(r=>({draft:r,coverage:f,passesScript:!1,committable:!1})),failed:[]}},{obstacle:s}=t.fixTarget;
return s!==void 0?i(s):Bt(t,e,n).catch(a=>i("the tests could not run",(0,w.TN)((0,x.b)(a))))}async function ut(t,e){const{kept:n,failed:i}=await dt(t,e),s=n.filter(o=>o.committable).map(({draft:o})=>o);
if(s.length===n.length)return{kept:n,failed:i};const a=await ut(t,s);return{kept:[...a.kept,...n.filter(o=>!o.committable)],failed:[...i,...a.failed]}}async function Bt(t,e,n){const{testRuns:i,commitWith:s,
provedEarlier:a}=t,o=new Map;for(const h of[...n,...e])o.set(h,await V(t,R(h)));const r=await Ut(e,{commandsOf:h=>o.get(h)??[],run:async(h,g)=>i.run(h,await s(M(g))),failingScript:h=>lt(t,[...h.map(({
finding:g})=>g),...a],h)},n),c=[...r].filter(([,h])=>!ht(h)),d=M([...n,...c.map(([h])=>h)]),l=[];for(const[h,g]of c){const p=await t.checkScript(h.finding,await s(d)),y={draft:h,passesScript:p?.passed??
!1,coverage:await Dt(t,h,g,d)};l.push({...y,committable:Ht(t,y)})}const u=[...r].flatMap(([h,g])=>ht(g)?[mt(t,h,g)]:[]);return{kept:l,failed:u}}async function Gt(t,e,n){const i=await lt(t,[e.finding],
[...n,e]);return i&&mt(t,e,i)}async function lt({checkScript:t,commitWith:e},n,i){for(const s of n){const a=await t(s,await e(M(i)));if(a?.passed===!1){const o=(0,ct.m)(a.output,ft);return{kind:"scrip\
t-failed",finding:s,output:o}}}}function ht(t){return t.kind==="tests-failed"||t.kind==="script-failed"}function mt(t,e,n){const i={finding:e.finding,status:"withdrawn",patch:e.patch};if(n.kind==="scr\
ipt-failed"){const c=n.finding===e.finding?"the finding's script still fails with it":`the script of ${n.finding.id} fails again with it`;return{...i,failedCheck:"script",reason:c,output:n.output}}const{
command:s,run:a}=n,o=R(e).some(c=>t.commands.of(c).checks.some(({line:d})=>d===s)),f=a.status==="stopped"?a.reason:"failed",r=`the ${o?"check":"tests"} (\`${s}\`) ${f} with it`;return{...i,failedCheck:"\
tests",reason:r,output:a.output}}function Ht({settings:t},{draft:e,coverage:n,passesScript:i}){const{commitsUntested:s}=(0,Lt.JC)(t);return{tested:!0,off:!0,unreached:i||e.proof!==void 0||s,unusable:s,
red:!1}[n.kind]}async function zt(t,e){const n=e.map(({draft:a})=>a);if(!t.settings.prove)return n;const i=e.map(({draft:a,coverage:o})=>["tested","unreached"].includes(o.kind)&&Y(t,R(a)).length>0),s=await Promise.
all(n.map(async(a,o)=>i[o]?jt(t,a):void 0));for(const[a,{draft:o}]of e.entries()){const f=s[a];if(f===void 0)continue;if(typeof f=="string"){n[a]={...o,whyNoProof:f};continue}const r=n.filter((d,l)=>i[l]),
c=await Kt(t,o,f,r).catch(x.b);n[a]=c===void 0?{...o,proof:f}:{...o,whyNoProof:c}}return n}async function Kt(t,e,n,i){const s=Y(t,R(e));async function a(r,c){for(const d of r){const{status:l}=await t.
testRuns.run(d,await t.commitWith(c));if(l!=="passed")return l}return"passed"}if(i.some(({proof:r})=>r?.path===n.path))return"another proof has the same file name";if(await a(s,[])!=="passed")return"t\
he suite does not pass without the test";const o=await a(s,[n]);return o==="passed"?"the test passes without the fix":o!=="failed"?"the test did not run to its end":await a(s,[...e.edits,n])!=="passed"?
"the test fails with the fix too":await a(await V(t,i.flatMap(R)),[...M(i),n])==="passed"?void 0:"the test fails a check, or beside the other fixes"}async function Qt(t,e){const n=new AbortController,
i=Yt(t,e,n.signal).catch(()=>{}),s=await Promise.all(e.map(d=>at(t,d))).finally(()=>(n.abort(),i)),a=await wt(t,s,[]),o=a.kept.map(({draft:d})=>d),f=await Promise.all(e.flatMap(d=>{const l=a.failed.find(
({finding:u})=>u===d.finding);return l?[Vt(t,d,l)]:[]})),r=await wt(t,f,o),c=await ut(t,await zt(t,[...a.kept,...r.kept]));return{kept:c.kept,failed:[...r.failed,...c.failed]}}async function Yt(t,e,n){
for(const i of t.fixTarget.obstacle===void 0?e:[]){const{path:s}=i.finding;n.aborted||await z(s,K(t,i))!==void 0||(await Q(t,s,[]),await V(t,[s]))}}async function Vt(t,e,n){if(n.failedCheck===void 0)return n;
const i=await at(t,e,n);return"status"in i&&i.status==="skipped"?n:i}async function wt(t,e,n){const i=[],s=[];for(const f of e){if("status"in f){s.push(f);continue}const r=await Xt(t,f,[...n,...i])??await Gt(
t,f,n);r?s.push(r):i.push(f)}const{kept:a,failed:o}=await dt(t,i,n);return{kept:a,failed:[...s,...o]}}async function Xt({change:t},e,n){if(!("files"in await E(t,M([...n,e]))))return{finding:e.finding,
status:"withdrawn",reason:"it overlaps another fix",patch:e.patch}}var pt=m(80228),Jt=m(76760),Zt=m(22534),qt=m(18655),_t=m(57975);const X=/^(feat|fix|docs|style|refactor|perf|test|build|ci|chore|revert)(\([^)]*\))?!?: /,
gt=[X,/^\[[^\]]+\] /,/^[A-Z]{2,}-\d+:? /,/^[\w./,-]+: /,new RegExp("^(:\\w+:|\\p{Extended_Pictographic}\\ufe0f?) ","u"),/^(?=[A-Z][a-z])/],te=3,yt=String.raw`\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? *`,
ee=String.raw`<?(?:https?:\/\/|www\.|github\.com\/)\S*\/(?:issues|pull|discussions)\/\d+[^\s,;)]*|[\w.-]+\/[\w.-]+#\d+|\bGH-\d+`,ne=new RegExp([String.raw`[,;]? *(?:and )?(?:${yt}#\d+|(?:${yt}|\b(?:see|refs?):? +)?(?:${ee})):?`,
String.raw` ?\[(?:skip[ -]\w+|\w+[ -]skip|no ci)\]| \(\s*\)`,"co-authored-by:.*",String.raw`\B[#@](?=\w)|#(?=\d)`].join("|"),"gi"),se=500;function ie(t,e){const[n="",...i]=t;if(i.length===0)return J(n,
e);const s=t.map(a=>`- ${J(a,e)}`).join(`
`);return(0,w.qN)(J(n,e,`address ${(0,w.U9)(t.length,"review finding")}`),s)}function J(t,e,n){const i=l=>e.length>=te&&e.filter(u=>l.test(u)).length>e.length/2,s=gt.find(i)??X,a=(0,w.g$)((0,_t.stripVTControlCharacters)(
(0,w.$Q)((0,w.TM)(t.trim()),se))),o=vt(a),f=o.replace(X,""),r=s.exec(o)?.[0],c=n??((r?o.slice(r.length):f).trim()||"address a review finding"),d=s===gt.at(-1);return(0,w.$Q)(d?(0,w.Iu)(c):`${r??"fix: "}${c}`,
100)}function vt(t){const e=(0,w.TN)((0,w.TN)(t).replace(ne,""));return e===t?t:vt(e)}const Z={name:"github-actions[bot]",email:"41898282+github-actions[bot]@users.noreply.github.com"};function bt(t,e,n,i,s=Z){
return(0,qt.hM)(async a=>{const o={GIT_INDEX_FILE:(0,Jt.join)(a,"index"),GIT_AUTHOR_NAME:s.name,GIT_AUTHOR_EMAIL:s.email,GIT_COMMITTER_NAME:s===Z?pt.xr:s.name,GIT_COMMITTER_EMAIL:s.email},f=n.map(async({
path:c,mode:d,after:l,encoding:u})=>{const h=await t.text(["hash-object","-w","--stdin"],{input:(0,b.lF)(l,u)});return`${d} ${h}	${c}\0`});await t.text(["read-tree",e],{env:o}),await t.text(["update-i\
ndex","-z","--index-info"],{env:o,input:(await Promise.all(f)).join("")});const r=await t.text(["write-tree"],{env:o});return t.text(["commit-tree",r,"-p",e],{env:o,input:`${i}
`})})}function ae(t){const e=new Map;return async(n,i)=>{const s=n.length>0?await E(t,n):{files:[]};if("problem"in s)throw new Error(s.problem);const a=new Map(s.files.map(r=>[r.path,r]));if(i!==void 0){
const{path:r,command:c}=i,d=a.get(r)??await tt(t,r);a.set(r,{...d,after:(0,Zt.eD)(r,d.after,c)})}if(a.size===0)return t.head;const o=JSON.stringify([...a].map(([r,{after:c}])=>`${r}\0${c}`).sort()),f=e.
get(o)??bt(t.git,t.head,[...a.values()],"Under test");return e.set(o,f),f}}async function oe({change:t,logger:e,recentSubjects:n,signsOff:i,fixTarget:s},a){const o=new Map,{name:f,email:r}=s.author??Z,
c=i&&`Signed-off-by: ${f} <${r}>`;let d=t.head;for(const l of a.filter(({length:u})=>u>0)){const u=await E(t,M([...o.keys(),...l]));if("problem"in u)continue;const h=l.map(({message:p})=>p),g=e.redact(
(0,w.qN)(ie(h,n),c));d=await bt(t.git,d,u.files,g,s.author);for(const p of l)o.set(p,d)}return o}const $t="Its fix did not reach the branch.";class q{run;testRuns;original;proved=[];recentMessages=(0,S.
R)(async()=>{await this.run.subject.deepen();const{git:e,selection:n}=this.original;return e.fields(["log","-z","-20","--no-merges","--format=%s%n%b",n.policyCommit])});constructor(e){this.run=e,this.
original=e.subject.change,this.testRuns=new Wt(e.runner,this.original.git,e.logger)}static async open(e){const{change:n}=e.subject;if((0,I.ee)(e.settings)){if(e.fixRequested)await e.gateway.require(e.
reviewers.map(({model:i})=>i));else if(e.cache.pending(n).length===0||await(0,pt.Az)(n.git,n.head))return;return new q(e)}}get testLog(){return this.testRuns.log}get canCommit(){const{settings:e,fixTarget:n}=this.
run;return e.fix==="commit"&&n.deliver!==void 0&&n.obstacle===void 0}async attempt(e,n,i){const s=[...n].flatMap(([u,h])=>h.map(g=>({part:u,finding:g})));if(s.length===0)return{findings:[],head:e.head};
s.sort((u,h)=>(0,k.md)(u.finding,h.finding));const a=await this.contextFor(e),{kept:o,failed:f}=await Qt(a,s);for(const{coverage:u}of o)u.kind==="tested"||u.remedy===void 0||this.run.logger.warn(`A fi\
x is untested: ${u.reason}. ${u.remedy}`);const r=this.canCommit?o.filter(u=>u.committable):[],c=r.map(({draft:u})=>u),d=await oe(a,i==="each"?c.map(u=>[u]):[c]);this.proved.push(...r.filter(u=>u.passesScript).
map(({draft:u})=>u.finding));const l=await Promise.all(o.map(u=>this.withFix(u,d.get(u.draft))));return{findings:[...f.map(re),...l],head:[...d.values()].at(-1)??e.head}}async deliver(e){const n=this.
run.signal.aborted?"the run was cancelled":await this.run.fixTarget.deliver?.(e).catch(i=>(0,w.TN)((0,x.b)(i)));return n!==void 0&&this.run.logger.warn(`The fixes were not committed: ${n}`),n}async contextFor(e){
const{agent:n,settings:i,logger:s,fixTarget:a}=this.run,[o,f=o]=this.run.reviewers,[r,c]=["white","red"].map(p=>this.run.reviewers.find(y=>y.id===p)),[d,l]=r&&c?[r,c]:[o,f],[u,h]=await Promise.all([this.
run.commands(),this.recentMessages()]),g=(0,S.B)(p=>(0,S.B)(y=>this.checkScript(p,y)));return{agent:n,settings:i,logger:s,fixTarget:a,change:e,writer:d,checker:l,recentSubjects:h.map(w.TM),signsOff:h.
filter(p=>/^Signed-off-by: /im.test(p)).length>h.length/2,commands:u,testRuns:this.testRuns,commitWith:ae(e),checkScript:(p,y)=>g(p)(y),provedEarlier:[...this.proved]}}async checkScript(e,n){const{fixTarget:i,
logger:s}=this.run;if(i.obstacle===void 0)return this.run.checkScript?.(e,n).catch(a=>{s.warn(`The script of ${e.id} could not run: ${(0,x.b)(a)}`)})}async withFix({draft:e,coverage:n,passesScript:i},s){
const[a,o]=await Promise.all([E(this.original,e.edits),E(e.part.change,M([e]))]),f=n.kind==="tested"?"":n.reason,r=i?"no test was added":"no proof",c={status:"offered",commit:null,tested:n.kind==="tes\
ted",proved:i||e.proof!==void 0,reason:f||(e.whyNoProof===void 0?"":`${r}: ${e.whyNoProof}`),suggestion:"files"in a?Ct(a.files):void 0,patch:"files"in o?it(o.files):e.patch};return s===void 0?{...e.finding,
fix:c}:(0,O.Pl)({...e.finding,outcome:"open",fix:{...c,status:"committed",commit:s}},{kind:"committed",commit:s})}}function re({finding:t,status:e,reason:n,patch:i,output:s}){return{...t,fix:{...k.O5,
status:e,reason:n,patch:i,output:s}}}function ce(t,e){if(t.fix.status!=="committed")return t;const n={...t.fix,status:"offered",commit:null,reason:`not committed, because ${e}`};return{...(0,O.Ck)(t,$t),
fix:n}}}),29869:(function(_,A,m){m.d(A,{e:()=>S,h:()=>x});var k=m(51334),O=m(44879),I=m(59262);function x(w,P){return{...w,fix:{...O.O5,status:"skipped",reason:P}}}async function S(w,P,{change:C,parts:T,
findings:W},N,B){const{settings:D,logger:G}=w,{decisions:L,gaps:H}=await(0,I.j)(w,(0,k.E7)(C,T,D.council?N:[])),F=H[0]?.failure;F&&G.warn(`Nothing was fixed, because the ${F.reviewer} lens gave no val\
id votes: ${F.detail}`);const v=({id:$})=>D.council?L.find(E=>E.id===$)?.bin:"to_fix",U=N.filter($=>v($)==="to_fix"),j=N.filter($=>!U.includes($)).map($=>x($,`the council's ruling is ${v($)??"missing"}`)),
b=await P.attempt(C,(0,k.E7)(C,T,U),B);return{findings:(0,O.C2)(W,[...j,...b.findings]),head:b.head,decisions:L}}})};export{de as id,ue as ids,le as modules};
