const fe=656,ue=[656],le={20764:(function(_,I,m){m.d(I,{n:()=>T});function T({id:O,fixTakenOut:C},x,{fixRequested:P}){return P===!0||x.has(O)&&!C}}),26187:(function(_,I,m){m.d(I,{EI:()=>vt,pT:()=>q,oQ:()=>ce});
var T=m(44879),O=m(91142),C=m(88826),x=m(76578),P=m(61167),w=m(36290),R=m(91029),S=m(84294),k=m(36540),B=m(51334);const F="The review is over. You now write code, as a careful maintainer of this proje\
ct would.",W="The review is over. You now check a patch, as a sceptical maintainer of this project would.",D=t=>`Write the smallest fix for the finding below, and nothing else. Its proposed remedy is \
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
End by calling submit_fix with one edit: the new path, an empty old_text, and the whole file as new_text. Submit no edits if a test cannot show the defect.`,N=t=>`The edits do not apply:
${t}
`;var v=m(83196),U=m(99493),j=m(41584),b=m(77520),$=m(2818);async function E(t,e){const n=new Map;for(const{path:s,oldText:o,newText:a}of e){const d=n.get(s)??await tt(t,s),r=d.before!==void 0||n.has(
s);if(o===""&&r)return{problem:`old_text is empty, but ${s} exists`};const c=o===""?{text:a}:$t(d.after,o,a);if("found"in c)return{problem:`old_text occurs ${c.found} times in ${s}, not once`};if(!bt(
d,a)||(0,b.D4)((0,b.lF)(c.text,d.encoding),d.encoding)!==c.text)return{problem:`the new text cannot be written in the encoding of ${s}`};n.set(s,{...d,after:c.text})}const i=[...n.values()].filter(({before:s,
after:o})=>s!==o);return i.length>0?{files:i}:{problem:"the edits change nothing"}}function bt({encoding:t,before:e=""},n){return t!=="latin1"||!new RegExp("\\P{ASCII}","u").test(n)?!0:(0,$.S)((0,b.lF)(
e,t))==="latin1"}async function tt(t,e){const n=await t.bytes(e),i=n&&(0,b.D4)(n),s=t.file(e)?.after?.mode??j.g.plain;return{path:e,mode:s,encoding:n?(0,b.P$)(n):"utf8",before:i,after:i??""}}function $t(t,e,n){
const i=e.replace(/[.*+?^${}()|[\]\\]/g,"\\$&").replace(/\r?\n/g,"(?<!\\r)\\r?\\n"),s=[...t.matchAll(new RegExp(`(?=(${i}))`,"g"))],[o]=s;if(!o||s.length>1)return{found:s.length};const[a,d]=[t.slice(0,
o.index),t.slice(o.index)],r=(/\r?\n/.exec(d)??/\r?\n/.exec(t))?.[0]??`
`;return{text:a+n.replace(/\r?\n/g,r)+d.slice(o[1]?.length)}}function xt(t){const e=t.flatMap(({before:i="",after:s})=>(0,U.Pp)(i,s)),n=i=>(0,v.cz)(e.map(s=>s[i]?s.count:0));return Math.max(n("added"),
n("removed"))}const Et=/^(?:\s*(?:(?:\/\/|#(?!include|define|if)|--|;|%|<\?).*|\/\*[^]*?\*\/|<!--[^]*?-->|"""[^]*?"""))*/,kt=[/@generated\b|<auto-?generated|\bdo not (edit|modify)( (this file|it|by hand|manually|directly)\b| *([^\w ]|$))/im,
/^\W*((this|the) )?((file|code|class|module) )?((is|was|has been) )?(auto(matically)?[- ]?)?generated( (by|from|with|using|automatically|file|code|on|at)\b| *([^\w ]|$))/im],Tt=5e3;function Ot(t){const e=Et.
exec(t.slice(0,Tt))?.[0]??"";return kt.some(n=>n.test(e))}var Pt=m(1707),et=m(74879),Mt=m(41631),Rt=m(69145);function nt(t,{change:e,commands:n,findingPath:i}){if(/^\.github\//i.test(t))return`${t} is\
 under .github/, which fixes never touch`;if(e.selection.policyPaths.includes(t))return`${t} holds the review's own settings`;if((0,Mt.A)(t))return`${t} is a notebook, which fixes never touch`;if([t,i].
some(s=>n.areDefinedBy(t,s)))return`${t} defines the test command`}async function z(t,e){const{change:n,findingPath:i}=e,s=n.file(t)?.after?.mode;if(s===void 0||!(0,Pt.k)(n.selection.pathFilters,t))return`${t}\
 is outside the files that this change touches`;if(s===j.g.symlink||s===j.g.submodule)return`${t} is a symlink or a submodule`;if(Ot((0,b.g7)(await n.bytes(t)??Buffer.alloc(0))))return`${t} says that \
it is generated, so change what it is generated from`;const o=(0,et.MQ)(t)&&t!==i;return nt(t,e)??(o?`${t} is a test file, and the finding is elsewhere`:void 0)}async function At(t,e){if(t.split("/").
some(o=>/^(\.{0,2}|\.git)$|[\p{Cc}\\]/iu.test(o)))return`${t} is not a plain relative path`;if(!(0,et.MQ)(t))return`${t} is not named like a test`;const{git:i,head:s}=e.change;for(const o of(0,Rt.B)(t)){
const a=await i.maybe(["cat-file","-t",`${s}:${o}`]);if(a!==void 0&&(a!=="tree"||o===t))return`${o} exists already`}return nt(t,e)}var st=m(94112);function It([t,...e]){if(!t?.before||e.length>0||t.encoding!==
"utf8")return;const{path:n,before:i,after:s}=t;if(i.endsWith(`
`)!==s.endsWith(`
`)||(i+s).includes("\r"))return;const[o=[],a=[]]=[i,s].map(u=>u.replace(/\n$/,"").split(`
`)),d=Math.min(o.length,a.length);let[r,c]=[0,0];for(;r<d&&o[r]===a[r];)r++;for(;r+c<d&&o.at(-1-c)===a.at(-1-c);)c++;const f=()=>a.slice(r,a.length-c),l=()=>r+c===o.length||f().length>0&&f().join("").
trim()==="";for(;l();)if(r>0)r--;else if(c>0)c--;else return;return{path:n,startLine:r+1,endLine:o.length-c,text:f().join(`
`)}}function it(t){const e={context:3,headerOptions:st.jr};return t.map(({path:n,before:i,after:s})=>{const o=i===void 0?"/dev/null":`a/${n}`;return(0,st.ss)(o,`b/${n}`,i??"",s,void 0,void 0,e)}).join(
"")}function M(t){return t.flatMap(({edits:e,proof:n})=>[...e,...n?[n]:[]])}function A({edits:t}){return(0,v.Am)(t.map(({path:e})=>e))}async function ot(t,{finding:e,part:n},i){const{maxFixLines:s}=t.
settings,o=y=>({finding:e,status:"skipped",reason:y}),a=(y,de)=>({finding:e,status:"withdrawn",reason:y,patch:de}),d=K(t,{finding:e,part:n}),r=await z(e.path,d);if(r!==void 0&&n.change.file(e.path)?.after)
return o(r);const c=await rt(t,n,e,"fix",Ct(t,e,i));if(c.status!=="ok")return o(`no fix was written: ${c.detail}`);const{message:f,edits:l}=c.value;if(l.length===0)return o((0,w.$Q)(f,500)||"the write\
r declined");const u=(await Promise.all(l.map(({path:y})=>z(y,d)))).find(Boolean),h=u===void 0?await E(n.change,l):{problem:u};if("problem"in h)return a(h.problem);const[p,g]=[it(h.files),xt(h.files)];
return g>s?a(`it changes ${g} lines, and max-fix-lines is ${s}`,p):i?.failedCheck==="checker"&&i.patch===p?i:St(t,{finding:e,part:n,message:f,edits:l,patch:p})}function K({commands:t},{finding:e,part:n}){
return{change:n.change,findingPath:e.path,commands:t}}function at(t,e){return[...(0,k.jb)(t),`Patch:
${e}`]}function Ct({agent:{fence:t},settings:e,recentSubjects:n},i,s){return(0,w.qN)(D(e.maxFixLines),(0,k.F$)(t,[i],k.jb),t.wrap("RECENT_COMMITS",n.slice(0,8).join(`
`)),s&&(0,w.qN)(G,t.wrap("EARLIER_PATCH",s.patch??""),t.wrap("REASON",s.reason),s.output&&t.wrap("OUTPUT",s.output)))}async function St({agent:t,checker:e},n){const{finding:i,part:s,patch:o}=n,a=await(0,k.
wt)(t,{...e,brief:W},s,[i],{task:"check-fix",instructions:L,choices:["confirm","refute","unsure"],describe:()=>at(i,o)}),d=a.status==="ok"?a.value.get(i):{choice:"unsure",reason:a.detail};return d?.choice===
"confirm"?n:{finding:i,status:"withdrawn",reason:`${e.id} did not confirm the patch: ${d?.reason??""}`,patch:o,failedCheck:a.status==="ok"?"checker":void 0}}async function Ft(t,{finding:e,part:n,patch:i}){
const s=(0,k.F$)(t.agent.fence,[e],()=>at(e,i)),o=await rt(t,n,e,"prove",(0,w.qN)(H,s));if(o.status!=="ok")return o.detail;const[a,...d]=o.value.edits;if(!a)return"no test was written";if(d.length>0||
a.oldText!=="")return"a proof must be one new file";const r=K(t,{finding:e,part:n});return await At(a.path,r)??a}async function rt(t,e,n,i,s){const o=l=>l.map(u=>({path:(0,R.ts)(u.path),oldText:u.old_text,
newText:u.new_text})),{agent:a,writer:d}=t,r=await(0,S.l)(e,[n],{divide:B.NY,ask:l=>a.ask({...d,brief:F},l,{name:i,text:s,tool:R.mY,lenient:!0,check:async({edits:u})=>{const h=u.length>0?await E(e.change,
o(u)):{files:[]};return"problem"in h?N(a.fence.wrap("PROBLEM",h.problem)):void 0}})});if(r.status!=="ok")return r;const[{message:c,edits:f}={message:"",edits:[]}]=r.value;return{status:"ok",value:{message:c,
edits:o(f)}}}async function Nt(t,e,n,i){const{commands:s,testRuns:o,commitWith:a}=t;if(n.kind==="red-baseline"){const{command:r,run:c}=n;if(c.status==="could-not-run")return{kind:"unusable",reason:`th\
e test command \`${r}\` could not start`,remedy:"Install its dependencies in an earlier step."};const f=c.status==="failed"?"fails":c.reason;return{kind:"red",reason:`\`${r}\` already ${f} without the\
 fix, so it cannot vouch for it`,remedy:"If it passes in your own CI, `pr-debate doctor --run` shows what it lacks here."}}const d=A(e);for(const r of d.filter(c=>!s.of(c).isOff)){const{tests:c}=s.of(
r),[f]=c;if(!f)return{kind:"unreached",reason:`no test command was found for ${r}`,remedy:"Set test-command."};const{notes:l,hints:u,isPartial:h}=await o.run(f.line,await a(i));if(h)return{kind:"unrea\
ched",reason:"a submodule was missing from the tests",remedy:l.join(" ")};if(!await Q(t,r,[])&&!await Q(t,r,i))return{kind:"unreached",reason:`the tests (${c.map(({line:g})=>`\`${g}\``).join(", ")}) s\
till pass when ${r} cannot be loaded, so they do not reach it`,remedy:["Add a test that loads it, or set test-command to one that builds it first.",...l,...u].join(" ")}}return d.some(r=>s.of(r).isOff)?
{kind:"off",reason:"test-command is none"}:{kind:"tested"}}async function Q({commands:t,testRuns:e,commitWith:n},i,s){for(const{line:o}of t.of(i).tests){const a=async d=>(await e.run(o,d)).status==="p\
assed";if(await a(await n(s))&&!await a(await n(s,{path:i,command:o})))return!0}return!1}var jt=m(4953);async function Dt(t,e,n=[]){const i=new Map;if(t.length===0)return i;const s=f=>(0,v.Am)(f.flatMap(
l=>e.commandsOf(l))),o=[...n,...t],a=new Map;for(const f of s(o)){const l=await e.run(f,n);l.status==="passed"||(await e.run(f,o)).status==="passed"||a.set(f,{kind:"red-baseline",command:f,run:l})}async function d(f){
for(const l of s(f).filter(u=>!a.has(u))){const u=await e.run(l,f);if(u.status!=="passed")return{kind:"tests-failed",command:l,run:u}}return e.failingProbe?.(f)}const r=[...n];async function c(f){const l=await d(
[...r,...f]);if(l&&f.length>1){for(const u of(0,v.AP)(f))await c(u);return}l||r.push(...f);for(const u of f){const h=e.commandsOf(u).flatMap(g=>a.get(g)??[]),p=h.find(({run:g})=>g.status!=="could-not-\
run")??h[0];i.set(u,l??p??{kind:"passed"})}}return await c(t),i}function Y({commands:t},e){return(0,v.Am)(e.flatMap(n=>t.of(n).tests.map(({line:i})=>i)))}async function V(t,e){const{commands:n,testRuns:i,
change:s}=t,o=[];for(const{line:a}of e.flatMap(d=>n.of(d).checks))(await i.run(a,s.head)).status==="passed"&&o.push(a);return(0,v.Am)([...o,...Y(t,e)])}async function ct(t,e,n=[]){const i=(o,a)=>{const d={
kind:"unusable",reason:o,remedy:a};return{kept:e.map(r=>({draft:r,coverage:d,isProvedByProbe:!1,committable:!1})),failed:[]}},{obstacle:s}=t.fixTarget;return s!==void 0?i(s):Lt(t,e,n).catch(o=>i("the \
tests could not run",(0,w.TN)((0,x.b)(o))))}async function dt(t,e){const{kept:n,failed:i}=await ct(t,e),s=n.filter(a=>a.committable).map(({draft:a})=>a);if(s.length===n.length)return{kept:n,failed:i};
const o=await dt(t,s);return{kept:[...o.kept,...n.filter(a=>!a.committable)],failed:[...i,...o.failed]}}async function Lt(t,e,n){const{testRuns:i,commitWith:s,provedEarlier:o}=t,a=new Map;for(const h of[
...n,...e])a.set(h,await V(t,A(h)));const r=await Dt(e,{commandsOf:h=>a.get(h)??[],run:async(h,p)=>i.run(h,await s(M(p))),failingProbe:h=>ft(t,[...h.map(({finding:p})=>p),...o],h)},n),c=[...r].filter(
([,h])=>!ut(h)),f=M([...n,...c.map(([h])=>h)]),l=[];for(const[h,p]of c){const g=await t.checkFix(h.finding,await s(f)),y={draft:h,isProvedByProbe:g.kind==="proved",coverage:await Nt(t,h,p,f)};l.push({
...y,committable:Bt(t,y)})}const u=[...r].flatMap(([h,p])=>ut(p)?[lt(t,h,p)]:[]);return{kept:l,failed:u}}async function Ut(t,e,n){const i=await ft(t,[e.finding],[...n,e]);return i&&lt(t,e,i)}async function ft({
checkFix:t,commitWith:e},n,i){for(const s of n){const o=await t(s,await e(M(i)));if(o.kind==="failed")return{kind:"probe-failed",finding:s,output:o.why}}}function ut(t){return t.kind==="tests-failed"||
t.kind==="probe-failed"}function lt(t,e,n){const i={finding:e.finding,status:"withdrawn",patch:e.patch};if(n.kind==="probe-failed"){const c=n.finding===e.finding?"the finding's probe still fails with \
it":`the probe of ${n.finding.id} fails again with it`;return{...i,failedCheck:"probe",reason:c,output:n.output}}const{command:s,run:o}=n,a=A(e).some(c=>t.commands.of(c).checks.some(({line:f})=>f===s)),
d=o.status==="stopped"?o.reason:"failed",r=`the ${a?"check":"tests"} (\`${s}\`) ${d} with it`;return{...i,failedCheck:"tests",reason:r,output:o.output}}function Bt({settings:t},{draft:e,coverage:n,isProvedByProbe:i}){
const{commitsUntested:s}=(0,jt.JC)(t);return{tested:!0,off:!0,unreached:i||e.proof!==void 0||s,unusable:s,red:!1}[n.kind]}async function Wt(t,e){const n=e.map(({draft:o})=>o);if(!t.settings.prove)return n;
const i=e.map(({draft:o,coverage:a})=>["tested","unreached"].includes(a.kind)&&Y(t,A(o)).length>0),s=await Promise.all(n.map(async(o,a)=>i[a]?Ft(t,o):void 0));for(const[o,{draft:a}]of e.entries()){const d=s[o];
if(d===void 0)continue;if(typeof d=="string"){n[o]={...a,whyNoProof:d};continue}const r=n.filter((f,l)=>i[l]),c=await Gt(t,a,d,r).catch(x.b);n[o]=c===void 0?{...a,proof:d}:{...a,whyNoProof:c}}return n}
async function Gt(t,e,n,i){const s=Y(t,A(e));async function o(r,c){for(const f of r){const{status:l}=await t.testRuns.run(f,await t.commitWith(c));if(l!=="passed")return l}return"passed"}if(i.some(({proof:r})=>r?.
path===n.path))return"another proof has the same file name";if(await o(s,[])!=="passed")return"the suite does not pass without the test";const a=await o(s,[n]);return a==="passed"?"the test passes wit\
hout the fix":a!=="failed"?"the test did not run to its end":await o(s,[...e.edits,n])!=="passed"?"the test fails with the fix too":await o(await V(t,i.flatMap(A)),[...M(i),n])==="passed"?void 0:"the \
test fails a check, or beside the other fixes"}async function Ht(t,e){const n=new AbortController,i=zt(t,e,n.signal).catch(()=>{}),s=await Promise.all(e.map(f=>ot(t,f))).finally(()=>(n.abort(),i)),o=await ht(
t,s,[]),a=o.kept.map(({draft:f})=>f),d=await Promise.all(e.flatMap(f=>{const l=o.failed.find(({finding:u})=>u===f.finding);return l?[Kt(t,f,l)]:[]})),r=await ht(t,d,a),c=await dt(t,await Wt(t,[...o.kept,
...r.kept]));return{kept:c.kept,failed:[...r.failed,...c.failed]}}async function zt(t,e,n){for(const i of t.fixTarget.obstacle===void 0?e:[]){const{path:s}=i.finding;n.aborted||await z(s,K(t,i))!==void 0||
(await Q(t,s,[]),await V(t,[s]))}}async function Kt(t,e,n){if(n.failedCheck===void 0)return n;const i=await ot(t,e,n);return"status"in i&&i.status==="skipped"?n:i}async function ht(t,e,n){const i=[],s=[];
for(const d of e){if("status"in d){s.push(d);continue}const r=await Qt(t,d,[...n,...i])??await Ut(t,d,n);r?s.push(r):i.push(d)}const{kept:o,failed:a}=await ct(t,i,n);return{kept:o,failed:[...s,...a]}}
async function Qt({change:t},e,n){if(!("files"in await E(t,M([...n,e]))))return{finding:e.finding,status:"withdrawn",reason:"it overlaps another fix",patch:e.patch}}var mt=m(80228),Yt=m(76760),Vt=m(22534),
Xt=m(18655),Jt=m(57975);const X=/^(feat|fix|docs|style|refactor|perf|test|build|ci|chore|revert)(\([^)]*\))?!?: /,wt=[X,/^\[[^\]]+\] /,/^[A-Z]{2,}-\d+:? /,/^[\w./,-]+: /,new RegExp("^(:\\w+:|\\p{Extende\
d_Pictographic}\\ufe0f?) ","u"),/^(?=[A-Z][a-z])/],Zt=3,gt=String.raw`\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? *`,qt=String.raw`<?(?:https?:\/\/|www\.|github\.com\/)\S*\/(?:issues|pull|discussions)\/\d+[^\s,;)]*|[\w.-]+\/[\w.-]+#\d+|\bGH-\d+`,
_t=new RegExp([String.raw`[,;]? *(?:and )?(?:${gt}#\d+|(?:${gt}|\b(?:see|refs?):? +)?(?:${qt})):?`,String.raw` ?\[(?:skip[ -]\w+|\w+[ -]skip|no ci)\]| \(\s*\)`,"co-authored-by:.*",String.raw`\B[#@](?=\w)|#(?=\d)`].
join("|"),"gi"),te=500;function ee(t,e){const[n="",...i]=t;if(i.length===0)return J(n,e);const s=t.map(o=>`- ${J(o,e)}`).join(`
`);return(0,w.qN)(J(n,e,`address ${(0,w.U9)(t.length,"review finding")}`),s)}function J(t,e,n){const i=l=>e.length>=Zt&&e.filter(u=>l.test(u)).length>e.length/2,s=wt.find(i)??X,o=(0,w.g$)((0,Jt.stripVTControlCharacters)(
(0,w.$Q)((0,w.TM)(t.trim()),te))),a=pt(o),d=a.replace(X,""),r=s.exec(a)?.[0],c=n??((r?a.slice(r.length):d).trim()||"address a review finding"),f=s===wt.at(-1);return(0,w.$Q)(f?(0,w.Iu)(c):`${r??"fix: "}${c}`,
100)}function pt(t){const e=(0,w.TN)((0,w.TN)(t).replace(_t,""));return e===t?t:pt(e)}const Z={name:"github-actions[bot]",email:"41898282+github-actions[bot]@users.noreply.github.com"};function yt(t,e,n,i,s=Z){
return(0,Xt.hM)(async o=>{const a={GIT_INDEX_FILE:(0,Yt.join)(o,"index"),GIT_AUTHOR_NAME:s.name,GIT_AUTHOR_EMAIL:s.email,GIT_COMMITTER_NAME:s===Z?mt.xr:s.name,GIT_COMMITTER_EMAIL:s.email},d=n.map(async({
path:c,mode:f,after:l,encoding:u})=>{const h=await t.text(["hash-object","-w","--stdin"],{input:(0,b.lF)(l,u)});return`${f} ${h}	${c}\0`});await t.text(["read-tree",e],{env:a}),await t.text(["update-i\
ndex","-z","--index-info"],{env:a,input:(await Promise.all(d)).join("")});const r=await t.text(["write-tree"],{env:a});return t.text(["commit-tree",r,"-p",e],{env:a,input:`${i}
`})})}function ne(t){const e=new Map;return async(n,i)=>{const s=n.length>0?await E(t,n):{files:[]};if("problem"in s)throw new Error(s.problem);const o=new Map(s.files.map(r=>[r.path,r]));if(i!==void 0){
const{path:r,command:c}=i,f=o.get(r)??await tt(t,r);o.set(r,{...f,after:(0,Vt.eD)(r,f.after,c)})}if(o.size===0)return t.head;const a=JSON.stringify([...o].map(([r,{after:c}])=>`${r}\0${c}`).sort()),d=e.
get(a)??yt(t.git,t.head,[...o.values()],"Under test");return e.set(a,d),d}}async function se({change:t,logger:e,recentSubjects:n,signsOff:i,fixTarget:s},o){const a=new Map,{name:d,email:r}=s.author??Z,
c=i&&`Signed-off-by: ${d} <${r}>`;let f=t.head;for(const l of o.filter(({length:u})=>u>0)){const u=await E(t,M([...a.keys(),...l]));if("problem"in u)continue;const h=l.map(({message:g})=>g),p=e.redact(
(0,w.qN)(ee(h,n),c));f=await yt(t.git,f,u.files,p,s.author);for(const g of l)a.set(g,f)}return a}var ie=m(29851);const oe=3e3;class ae{runner;git;logger;log;results=new Map;constructor(e,n,i){this.runner=
e,this.git=n,this.logger=i}async run(e,n){const i=`${await this.git.text(["rev-parse",`${n}^{tree}`])} ${e}`,s=this.results.get(i)??this.execute(e,n);return this.results.set(i,s),s}async execute(e,n){
const i=await this.runner.availability();if("unavailable"in i)throw new Error(i.unavailable);this.logger.progress("test run",`${e}\u2026`);const s=await this.runner.run({purpose:"tests",command:e},n);
if(this.logger.progress("test run",`${e}: ${s.status}`,!0),s.error!==void 0)throw new Error(s.error);const o=(0,v.Am)([...this.log?.notes??[],...s.notes]);return this.log={commands:(0,v.Am)([...this.log?.
commands??[],e]),runs:(this.log?.runs??0)+1,isolation:i.isolation,...o.length>0&&{notes:o}},{...s,output:s.status==="passed"?"":(0,ie.m)(s.output,oe)}}}const vt="Its fix did not reach the branch.";class q{run;testRuns;original;proved=[];recentMessages=(0,P.
R)(async()=>{await this.run.subject.deepen();const{git:e,selection:n}=this.original;return e.fields(["log","-z","-20","--no-merges","--format=%s%n%b",n.policyCommit])});constructor(e){this.run=e,this.
original=e.subject.change,this.testRuns=new ae(e.runner,this.original.git,e.logger)}static async open(e){const{change:n}=e.subject;if((0,C.ee)(e.settings)){if(e.fixRequested)await e.gateway.require(e.
reviewers.map(({model:i})=>i));else if(e.cache.pending(n).length===0||await(0,mt.Az)(n.git,n.head))return;return new q(e)}}get testLog(){return this.testRuns.log}get canCommit(){const{settings:e,fixTarget:n}=this.
run;return e.fix==="commit"&&n.deliver!==void 0&&n.obstacle===void 0}async attempt(e,n,i){const s=[...n].flatMap(([u,h])=>h.map(p=>({part:u,finding:p})));if(s.length===0)return{findings:[],head:e.head};
s.sort((u,h)=>(0,T.md)(u.finding,h.finding));const o=await this.contextFor(e),{kept:a,failed:d}=await Ht(o,s);for(const{coverage:u}of a)u.kind==="tested"||u.remedy===void 0||this.run.logger.warn(`A fi\
x is untested: ${u.reason}. ${u.remedy}`);const r=this.canCommit?a.filter(u=>u.committable):[],c=r.map(({draft:u})=>u),f=await se(o,i==="each"?c.map(u=>[u]):[c]);this.proved.push(...r.filter(u=>u.isProvedByProbe).
map(({draft:u})=>u.finding));const l=await Promise.all(a.map(u=>this.withFix(u,f.get(u.draft))));return{findings:[...d.map(re),...l],head:[...f.values()].at(-1)??e.head}}async deliver(e){const n=this.
run.signal.aborted?"the run was cancelled":await this.run.fixTarget.deliver?.(e).catch(i=>(0,w.TN)((0,x.b)(i)));return n!==void 0&&this.run.logger.warn(`The fixes were not committed: ${n}`),n}async contextFor(e){
const{agent:n,settings:i,logger:s,fixTarget:o}=this.run,[a,d=a]=this.run.reviewers,[r,c]=["white","red"].map(g=>this.run.reviewers.find(y=>y.id===g)),[f,l]=r&&c?[r,c]:[a,d],[u,h]=await Promise.all([this.
run.commands(),this.recentMessages()]),p=(0,P.B)(g=>(0,P.B)(y=>this.checkFix(g,e,y)));return{agent:n,settings:i,logger:s,fixTarget:o,change:e,writer:f,checker:l,recentSubjects:h.map(w.TM),signsOff:h.filter(
g=>/^Signed-off-by: /im.test(g)).length>h.length/2,commands:u,testRuns:this.testRuns,commitWith:ne(e),checkFix:(g,y)=>p(g)(y),provedEarlier:[...this.proved]}}checkFix(e,n,i){return this.run.probes.checkFix(
e,n,i).catch(s=>(this.run.logger.warn(`The probe of ${e.id} could not run: ${(0,x.b)(s)}`),{kind:"unclear"}))}async withFix({draft:e,coverage:n,isProvedByProbe:i},s){const[o,a]=await Promise.all([E(this.
original,e.edits),E(e.part.change,M([e]))]),d=n.kind==="tested"?"":n.reason,r=i?"no test was added":"no proof",c={status:"offered",commit:null,tested:n.kind==="tested",proved:i||e.proof!==void 0,reason:d||
(e.whyNoProof===void 0?"":`${r}: ${e.whyNoProof}`),suggestion:"files"in o?It(o.files):void 0,patch:"files"in a?it(a.files):e.patch};return s===void 0?{...e.finding,fix:c}:(0,O.Pl)({...e.finding,outcome:"\
open",fix:{...c,status:"committed",commit:s}},{kind:"committed",commit:s})}}function re({finding:t,status:e,reason:n,patch:i,output:s}){return{...t,fix:{...T.O5,status:e,reason:n,patch:i,output:s}}}function ce(t,e){
if(t.fix.status!=="committed")return t;const n={...t.fix,status:"offered",commit:null,reason:`not committed, because ${e}`};return{...(0,O.Ck)(t,vt),fix:n}}}),29869:(function(_,I,m){m.d(I,{e:()=>P,h:()=>x});
var T=m(51334),O=m(44879),C=m(59262);function x(w,R){return{...w,fix:{...O.O5,status:"skipped",reason:R}}}async function P(w,R,{change:S,parts:k,findings:B},F,W){const{settings:D,logger:G}=w,{decisions:L,
gaps:H}=await(0,C.j)(w,(0,T.E7)(S,k,D.council?F:[])),N=H[0]?.failure;N&&G.warn(`Nothing was fixed, because the ${N.reviewer} lens gave no valid votes: ${N.detail}`);const v=({id:$})=>D.council?L.find(
E=>E.id===$)?.bin:"to_fix",U=F.filter($=>v($)==="to_fix"),j=F.filter($=>!U.includes($)).map($=>x($,`the council's ruling is ${v($)??"missing"}`)),b=await R.attempt(S,(0,T.E7)(S,k,U),W);return{findings:(0,O.
C2)(B,[...j,...b.findings]),head:b.head,decisions:L}}})};export{fe as id,ue as ids,le as modules};
