const Jt=222,Qt=[222],Vt={88228:(function(wt,G,u){u.d(G,{c:()=>V});var D=u(55797),Y=u(87167),W=u(58125),J=u(76578),Q=u(36290);async function V(g,v,A,C){const E=await(async()=>g.signal.aborted?"the run\
 was cancelled":C?await I(g)??g.fixTarget.deliver?.(A.head):"a later review was incomplete")().catch(x=>(0,Q.TN)((0,J.b)(x)));if(E===void 0)return{change:A,verdictBefore:(0,Y.Vj)(v.findings,!0)};g.logger.
warn(`The fixes were not committed: ${E}`),await U(g,E)}async function U({log:g,subject:v},A){const C=g.added.map(async w=>{if(w.kind==="fix"&&w.on){const F=`not committed, because ${A}`;return[{...w,
on:void 0,fix:{...w.fix,status:"offered",commit:null,reason:F}}]}if(!("commit"in w)||w.commit===v.change.head)return[w];if(w.kind!=="raised")return[];const x=await(0,W.r9)(v.change,w.candidate)??{ruling:"\
rejected",reason:"It is in a fix that was not committed."},j=await(0,W.$N)(v.change,[w.candidate.path]);return[{...w,commit:v.change.head,candidate:{...w.candidate,...x},on:j}]});g.added=(await Promise.
all(C)).flat()}async function I({log:g,subject:v,readEvents:A}){g.merge(await A?.()??[]);const C=(0,D.CZ)(g.added,"fix").flatMap(({fingerprint:E,on:x})=>x?E:[]),w=(await g.findingsAt(v.change)).find(({
dismissedBy:E,fingerprints:x})=>E!==void 0&&x.some(j=>C.includes(j)));return w&&`${w.id} was dismissed during the review`}}),53007:(function(wt,G,u){u.d(G,{p:()=>et});var D=u(51334),Y=u(55797),W=u(44879),
J=u(58125),Q=u(59262),V=u(88826),U=u(76578),I=u(36290),g=u(69131),v=u(83196),A=u(99493),C=u(94112),w=u(1707),E=u(74879),x=u(41631),j=u(8349),F=u(77520),pt=u(31650);async function N(n,t){const e=i=>({files:[],
problem:i}),s=new Map;for(const{path:i,old_text:o,new_text:c}of t){const r=s.get(i)??await Z(n,i),d=r.before!==void 0||s.has(i);if(o===""&&d)return e(`old_text is empty, but ${i} exists`);const f=o===
""?c:yt(r.after,o,c);if(typeof f=="number")return e(`old_text occurs ${f} times in ${i}, not once`);if(!gt(r,o,c)||(0,F.D4)((0,F.lF)(f,r.encoding),r.encoding)!==f)return e(`the new text cannot be writ\
ten in the encoding of ${i}`);s.set(i,{...r,after:f})}const a=[...s.values()].filter(({before:i,after:o})=>i!==o);return a.length>0||t.length===0?{files:a}:e("the edits change nothing")}function gt({encoding:n},t,e){
return n!=="latin1"||(e.match(new RegExp("\\P{ASCII}+","gu"))??[]).every(s=>t.includes(s))}async function Z(n,t){const e=await n.bytes(t),s=e&&(0,F.D4)(e),a=n.file(t)?.after?.mode??j.g.plain;return{path:t,
mode:a,encoding:e?(0,F.P$)(e):"utf8",before:s,after:s??""}}function yt(n,t,e){const s=t.replace(/[.*+?^${}()|[\]\\]/g,"\\$&").replace(/\r?\n/g,"(?<!\\r)\\r?\\n"),a=[...n.matchAll(new RegExp(`(?=(${s})\
)`,"g"))],[i]=a;if(!i||a.length>1)return a.length;const[o,c]=[n.slice(0,i.index),n.slice(i.index)],r=(/\r?\n/.exec(c)??/\r?\n/.exec(n))?.[0]??`
`;return o+e.replace(/\r?\n/g,r)+c.slice(i[1]?.length)}function vt(n){const t=n.flatMap(({before:s="",after:a})=>(0,A.Pp)(s,a)),e=s=>(0,v.cz)(t.map(a=>a[s]?a.count:0));return Math.max(e("added"),e("re\
moved"))}function $t([n,...t]){if(!n?.before||t.length>0||n.encoding!=="utf8")return;const{path:e,before:s,after:a}=n;if(s.endsWith(`
`)!==a.endsWith(`
`)||(s+a).includes("\r"))return;const[i=[],o=[]]=[s,a].map(h=>h.replace(/\n$/,"").split(`
`)),c=Math.min(i.length,o.length);let[r,d]=[0,0];for(;r<c&&i[r]===o[r];)r++;for(;r+d<c&&i.at(-1-d)===o.at(-1-d);)d++;const f=()=>o.slice(r,o.length-d),l=()=>r+d===i.length||f().length>0&&f().join("").
trim()==="";for(;l();)if(r>0)r--;else if(d>0)d--;else return;return{path:e,startLine:r+1,endLine:i.length-d,text:f().join(`
`)}}function it(n){const t={context:3,headerOptions:C.jr};return n.map(({path:s,before:a,after:i})=>{const o=a===void 0?"/dev/null":`a/${s}`;return(0,C.ss)(o,`b/${s}`,a??"",i,void 0,void 0,t)}).join("")}
function at({change:n,commands:t},e,s){return/^\.github\//i.test(e)?`${e} is under .github/, which fixes never touch`:n.selection.policyPaths.includes(e)?`${e} holds the review's own settings`:(0,x.Aj)(
e)?`${e} is a notebook, which fixes never touch`:t.areDefinedBy(e,s.path)?`${e} defines the test command`:void 0}async function X(n,t,e){const{change:s}=n,a=s.file(t)?.after?.mode;return a===void 0||!(0,w.
k)(s.selection.pathFilters,t)?`${t} is outside the files that this change touches`:a===j.g.symlink||a===j.g.submodule?`${t} is a symlink or a submodule`:(0,E.CH)((0,F.g7)(await s.bytes(t)??Buffer.alloc(
0)))?`${t} says that it is generated, so change what it is generated from`:(0,E.MQ)(t)&&t!==e.path?`${t} is a test file, and the finding is elsewhere`:at(n,t,e)}async function bt(n,t,e){if(t.split("/").
some(o=>/^(\.{0,2}|\.git)$|[\p{Cc}\\]/iu.test(o)))return`${t} is not a plain relative path`;if(!(0,E.MQ)(t))return`${t} is not named like a test`;const{git:a,head:i}=n.change;for(const o of(0,pt.BA)(t)){
const c=await a.maybe(["cat-file","-t",`${i}:${o}`]);if(c!==void 0&&(c!=="tree"||o===t))return`${o} exists already`}return at(n,t,e)}function q({commands:n},t){return(0,v.Am)(t.flatMap(e=>n.of(e).tests.
map(({line:s})=>s)))}async function H(n,t){const{commands:e,trials:s,change:a,runner:i}=n,[o,c]=[(0,v.Am)(t).map(e.of),q(n,t)];for(const d of o.flatMap(({forbidden:f})=>f))i.notes.tests.add(`${d}, so \
it was not run.`);const r=[];for(const{line:d}of o.flatMap(f=>[...f.checks,...f.tests,...f.moreTests])){const f=c.includes(d)?void 0:await s.test(a,d,[]);!f||f.status==="passed"?r.push(d):i.notes.tests.
add(`\`${d}\` ${f.reason} without the fixes, so it did not count.`)}return(0,v.Am)(r)}function K(n,t,...e){return{kind:n,reason:t,remedy:e.join(" ")}}function Tt(n,{status:t,reason:e,notes:s,hints:a}){
if(t==="could-not-run"){const c=`the test command \`${n}\` could not start`;return K("unusable",c,"Install its dependencies in an earlier step.",...s,...a)}const i=`\`${n}\` already ${t==="failed"?"fa\
ils":e} without the fix`;return K("red",`${i}, so it cannot vouch for it`,"If it passes in your own CI, `pr-debate doctor --run` shows what it lacks here.",...s,...a)}async function Et(n,t,e){const{commands:s,
trials:a,change:i}=n;for(const c of t.filter(r=>!s.of(r).isOff)){const{tests:r,moreTests:d,forbidden:f}=s.of(c),l=(r.length>0?r:d).map(({line:p})=>p);if(l[0]===void 0){const p=[`no test command was fo\
und for ${c}`,...f].join(", and ");return K("unreached",p,"Set test-command.")}const{notes:h,hints:P,isPartial:m}=await a.test(i,l[0],e);if(m)return K("unreached","a submodule was missing from the tes\
ts",...h);if(!await _(n,c,[])&&!await _(n,c,e)){const p=`no test (\`${l.join("`, `")}\`) fails when ${c} cannot be loaded, so none is seen to reach it`;return K("unreached",p,"Add a test that loads it\
, or set test-command to one that builds it first.",...h,...P)}}return t.some(c=>s.of(c).isOff)?{kind:"off",reason:"test-command is none"}:{kind:"tested",reason:""}}async function _(n,t,e){const{change:s,
commands:a,trials:i}=n,{tests:o,moreTests:c}=a.of(t),r=(0,g.os)(t,(await Z(s,t)).after)!==void 0;for(const d of[...o,...c]){if((await i.test(s,d.line,e)).status!=="passed")continue;const f=r&&!a.onlyReads(
d),l=m=>f?(0,g.eD)(t,m):(0,g.GF)(m),{status:h,output:P}=await i.test(s,d.line,e,[t,l]);if(h!=="passed"&&!(f&&(0,g.R9)(t,P)))return!0}return!1}var Pt=u(91029),L=u(36540);const Ot="The review is over. Y\
ou now write code, as a careful maintainer of this project would.",xt="The review is over. You now check a patch, as a sceptical maintainer of this project would.",kt=n=>`Write the smallest fix for th\
e finding below, and nothing else. Its proposed remedy is only a hint: take from it what fixes the defect, and add no tests. Other findings are fixed separately, so keep old_text short, and leave othe\
r faults alone. Read the file first if the diff does not show enough.
Each edit replaces old_text, which must occur exactly once in the file at the head: copy it with its indentation, without line numbers or diff signs. The fix may remove at most ${n} lines and add at m\
ost ${n}. Edit only files that this pull request changes, and a test only if the finding is in that test.
Decline, with no edits and the reason as message, if the finding is wrong, if it needs a design decision, if more than one behaviour could be meant, or if the fix would change a public API.
Otherwise message is a one-line commit subject in the style that most of the RECENT_COMMITS share, or else "fix: \u2026". End by calling submit_fix.`,Mt="This is your second and last attempt. Your EAR\
LIER_PATCH was withdrawn for the REASON below; where something was run, OUTPUT is the part that failed. That patch is not applied, so write the whole fix again, against the head. Correct the cause of \
the failure: never weaken a test, or special-case its input. Decline if the failure shows that the finding is wrong, or that the present behaviour is intended.",At=`Another reviewer wrote the patch be\
low, for the finding above it. It is not applied to the files that you can read. If you approve, it is committed with no person looking.
- confirm: it fixes the finding, breaks no caller, and does nothing else.
- refute: it falls short of that. Say how.
- unsure: you cannot tell. It is not committed.
Judge the patch against the defect, not against the proposed remedy; it is not meant to add tests. Give only a choice and a reason.`,Ct=`The patch below fixes the finding above it. It is not applied t\
o the files that you can read. Write one new test file that fails on the code as it is, because of this defect, and passes with the patch.
Look at an existing test first, and follow its framework, folder and naming, so that the usual test command picks yours up. Test behaviour, not the text of the source.
End by calling submit_fix with one edit: the new path, an empty old_text, and the whole file as new_text. Submit no edits if a test cannot show the defect.`,Rt=n=>`The edits do not apply:
${n}
`;function k(n){return n.flatMap(({edits:t,proof:e})=>[...t,...e?[e]:[]])}function M({edits:n}){return(0,v.Am)(n.map(({path:t})=>t))}function S({finding:n,patch:t},e,s,a){return{finding:n,failedCheck:s,
fix:{...W.O5,status:"withdrawn",reason:e,patch:t,output:a}}}async function ot(n,t,e){const{agent:s,change:a,parts:i,settings:o}=n,c=st=>({finding:t,fix:{...W.O5,status:"skipped",reason:st}}),r=await X(
n,t.path,t);if(r!==void 0&&a.file(t.path)?.after)return c(r);const d=await dt(n,t,"fix",It(n,t,e?.fix));if(d.status!=="ok")return c(`no fix was written: ${d.detail}`);const{message:f,edits:l}=d.value;
if(l.length===0)return c((0,I.$Q)(f,500)||"the writer declined");const h=await Promise.all(l.map(({path:st})=>X(n,st,t))),{files:P,problem:m}=await N(a,l),p=h.find(Boolean)??m;if(p)return S({finding:t},
p);const $={finding:t,message:f,edits:l,patch:it(P)},[b,T]=[vt(P),o.maxFixLines];if(b>T)return S($,`it changes ${b} lines, and max-fix-lines is ${T}`);if(e?.failedCheck==="checker"&&e.fix.patch===$.patch)
return e;const{checker:O}=rt(n),y=(0,D.gL)(a,t,i),B=await(0,L.wt)(s,{...O,brief:xt},y,[t],{task:"check-fix",instructions:At,choices:["confirm","refute","unsure"],describe:()=>ct($)}),R=`${O.id} did no\
t confirm the patch`;if(B.status!=="ok")return S($,`${R}: ${B.detail}`);const{choice:nt,reason:Gt=""}=B.votes[0]??{};return nt==="confirm"?$:S($,`${R}: ${Gt}`,"checker")}function rt({reviewers:n}){const[
t,e=t]=n,[s,a]=["white","red"].map(i=>n.find(o=>o.id===i));return s&&a?{writer:s,checker:a}:{writer:t,checker:e}}function ct({finding:n,patch:t}){return[...(0,L.jb)(n),`Patch:
${t}`]}function It(n,t,e){const{fence:s}=n.agent;return(0,I.qN)(kt(n.settings.maxFixLines),(0,L.F$)(s,[t],L.jb),s.wrap("RECENT_COMMITS",n.recentMessages.slice(0,8).map(I.TM).join(`
`)),e&&Mt,e&&s.wrap("EARLIER_PATCH",e.patch??""),e&&s.wrap("REASON",e.reason),e?.output&&s.wrap("OUTPUT",e.output))}function dt(n,t,e,s){return(0,L.ly)((0,D.gL)(n.change,t,n.parts),[t],D.NY,a=>n.agent.
ask({...rt(n).writer,brief:Ot},a,{name:e,text:s,tool:Pt.mY,lenient:!0,check:async({edits:i})=>{const{problem:o}=await N(n.change,i);return o&&Rt(n.agent.fence.wrap("PROBLEM",o))}}))}var jt=u(4953);async function tt(n,t,e){
const s=n.at(-1),a=s&&await e(s,[...t,...n]);if(!a)return{kept:n,failed:[]};if(n.length===1)return{kept:[],failed:[a]};const[i,o]=(0,v.AP)(n),c=await tt(i,t,e),r=await tt(o,[...t,...c.kept],e);return{
kept:[...c.kept,...r.kept],failed:[...c.failed,...r.failed]}}async function Ft(n,t,e){const{trials:s,change:a,commands:i,provedEarlier:o,settings:c}=n,r=await Nt(n,e,[...e,...t]),{kept:d,failed:f}=await tt(
t,e,async(m,p)=>{for(const b of await H(n,p.flatMap(M))){const T=r.has(b)?void 0:await s.test(a,b,k(p));if(!T||T.status==="passed")continue;const O=M(m).some(R=>i.of(R).checks.some(({line:nt})=>nt===b)),
y=T.status==="stopped"?T.reason:"failed",B=`the ${O?"check":"tests"} (\`${b}\`) ${y} with it`;return S(m,B,"tests",T.output)}const $=[...p.map(({finding:b})=>b),...o];return ft(n,m,p,$)}),l=k([...e,...d]),
{commitsUntested:h}=(0,jt.JC)(c),P=[];for(const m of d){const p=(await s.probe(a,m.finding,l)).kind==="proved",$=await H(n,M(m)),b=[...r].filter(([R])=>$.includes(R)),T=b.find(([,R])=>R.status!=="coul\
d-not-run")??b[0],O=T?Tt(...T):await Et(n,M(m),l),B={tested:!0,off:!0,unreached:p||m.proof!==void 0||h,unusable:h,red:!1};P.push({...m,coverage:O,isProvedByProbe:p,committable:B[O.kind]})}return{kept:P,
failed:f}}async function Nt(n,t,e){const{trials:s,change:a}=n,i=new Map;for(const o of await H(n,e.flatMap(M))){const c=await s.test(a,o,k(t));if(c.status==="passed")continue;const r=await s.test(a,o,
k(e));r.status!=="passed"&&i.set(o,c.status==="could-not-run"?r:c)}return i}async function ft({trials:n,change:t},e,s,a){for(const i of a){const o=await n.probe(t,i,k(s));if(o.kind!=="failed")continue;
const r=i===e.finding?"the finding's probe still fails":`the probe of ${i.id} fails again`;return S(e,`${r} with it`,"probe",o.why)}}async function St(n,t){const e=(n.settings.prove?t:[]).filter(({coverage:i})=>i.
kind==="tested"||i.kind==="unreached").filter(i=>q(n,M(i)).length>0),s=await Promise.all(e.map(async i=>({fix:i,test:await Bt(n,i)}))),a=new Map(e.map(i=>[i,i]));for(const{fix:i,test:o}of s){const c=await Dt(
n,i,o,[...a.values()]).catch(U.b);a.set(i,typeof c=="string"?{...i,whyNoProof:c}:{...i,proof:c})}return t.map(i=>a.get(i)??i)}async function Bt(n,t){const e=(0,L.F$)(n.agent.fence,[t.finding],()=>ct(t)),
s=await dt(n,t.finding,"prove",(0,I.qN)(Ct,e));if(s.status!=="ok")return s.detail;const[a,...i]=s.value.edits;return a?i.length>0||a.old_text!==""?"a proof must be one new file":await bt(n,a.path,t.finding)??
a:"no test was written"}async function Dt(n,t,e,s){if(typeof e=="string")return e;const a=q(n,M(t));async function i(r,d){for(const f of r){const{status:l}=await n.trials.test(n.change,f,d);if(l!=="pa\
ssed")return l}return"passed"}if(s.some(({proof:r})=>r?.path===e.path))return"another proof has the same file name";if(await i(a,[])!=="passed")return"the suite does not pass without the test";const o=await i(
a,[e]);return o==="passed"?"the test passes without the fix":o!=="failed"?"the test did not run to its end":await i(a,[...t.edits,e])!=="passed"?"the test fails with the fix too":await i(await H(n,s.flatMap(
M)),[...k(s),e])==="passed"?e:"the test fails a check, or beside the other fixes"}async function Wt(n,t){const e=new AbortController,s=Lt(n,t,e.signal).catch(()=>{}),a=await Promise.all(t.map(d=>ot(n,
d))).finally(()=>(e.abort(),s)),i=await ut(n,a,[]),o=t.flatMap(d=>i.failed.filter(f=>f.finding===d)),c=await Promise.all(o.map(d=>Ut(n,d))),r=await ut(n,c,i.kept);return lt(n,await St(n,[...i.kept,...r.
kept]),r.failed)}async function Lt(n,t,e){for(const s of n.fixTarget.obstacle===void 0?t:[])e.aborted||await X(n,s.path,s)||(await _(n,s.path,[]),await H(n,[s.path]))}async function Ut(n,t){const e=t.
failedCheck?await ot(n,t.finding,t):t;return"fix"in e&&e.fix.status==="skipped"?t:e}async function ut(n,t,e){const s=[],a=t.filter(c=>"fix"in c);for(const c of t.filter(r=>"edits"in r)){const{problem:r}=await N(
n.change,k([...e,...s,c])),d=r?S(c,"it overlaps another fix"):await ft(n,c,[...e,c],[c.finding]);d?a.push(d):s.push(c)}const{kept:i,failed:o}=await ht(n,s,e);return{kept:i,failed:[...a,...o]}}async function lt(n,t,e){
const{kept:s,failed:a}=await ht(n,t,[]),i=s.filter(r=>!r.committable);if(i.length===0)return{kept:s,failed:[...e,...a]};const o=s.filter(r=>r.committable),c=await lt(n,o,[...e,...a]);return{...c,kept:[
...c.kept,...i]}}async function ht(n,t,e){const s=(i,o)=>{const c={coverage:{kind:"unusable",reason:i,remedy:o},isProvedByProbe:!1};return{kept:t.map(r=>({...r,...c,committable:!1})),failed:[]}},{obstacle:a}=n.
fixTarget;return a!==void 0?s(a):Ft(n,t,e).catch(i=>s("the tests could not run",(0,I.TN)((0,U.b)(i))))}var z=u(22871),Ht=u(29851),mt=u(61167);const Kt=3e3;class zt{run;constructor(t){this.run=t}async test(t,e,s,a){
const i=await this.commitWith(t,s,a);return this.testOnce(e,i,await t.git.text(["rev-parse",`${i}^{tree}`]))}async probe(t,e,s){const a=await this.commitWith(t,s);return this.run.probes.checkFix(e,t,a).
catch(i=>(this.run.logger.warn(`The probe of ${e.id} could not run: ${(0,U.b)(i)}`),{kind:"unclear"}))}testOnce=(0,mt.yx)(async(t,e)=>{const{runner:s,logger:a}=this.run;a.progress("test run",`${t}\u2026`);
const i=await s.run({purpose:"tests",command:t},e);return a.progress("test run",`${t}: ${i.status}`),{...i,output:i.status==="passed"?"":(0,Ht.m)(i.output,Kt)}},(t,e,s)=>`${s} ${t}`);commitOnce=(0,mt.
yx)(({git:t,head:e},s)=>(0,z.lO)(t,e,s,"Under test"),({head:t},e)=>JSON.stringify([t,e.map(({path:s,after:a})=>[s,a]).sort()]));async commitWith(t,e,s){const{files:a,problem:i}=await N(t,e);if(i)throw new Error(
i);if(!s)return a.length>0?this.commitOnce(t,a):t.head;const[o,c]=s,r=a.find(f=>f.path===o)??await Z(t,o),d=a.filter(f=>f!==r);return this.commitOnce(t,[...d,{...r,after:c(r.after)}])}}const Yt=["log",
"-z","-20","--no-merges","--format=%s%n%b"];class et{run;attempted=new Set;decisions=[];trials;proved=[];constructor(t){this.run=t,this.trials=new zt(t)}static async open(t){const{change:e}=t.subject;
if((0,V.ee)(t.settings)){if(t.fixRequested)await t.gateway.require(t.reviewers.map(({model:s})=>s));else{if((await t.coverage.pending(e)).length===0)return;if(await(0,z.Az)(e.git,e.head))return}return new et(
t)}}get canCommit(){const{settings:t,fixTarget:e}=this.run;return t.fix==="commit"&&e.deliver!==void 0&&e.obstacle===void 0}mayFix({id:t,isFixTakenOut:e},s){return this.run.fixRequested===!0||s.has(t)&&
!e}async fix(t,e,s){const{change:a}=t;for(const{id:y}of e)this.attempted.add(y);const i=(0,D.E7)(a,t.parts,e),o=this.run.settings.council?await this.approvedByCouncil(i):e;if(o.length===0)return a;const c=[
...i.keys()],{run:r,trials:d,proved:f}=this,[l]=await Promise.all([r.commands(),r.subject.deepen()]),h=await a.git.fields([...Yt,a.selection.policyCommit]),P={...r,change:a,parts:c,commands:l,recentMessages:h,
trials:d,provedEarlier:f},{kept:m,failed:p}=await Wt(P,o.toSorted(W.md)),$=this.canCommit?m.filter(y=>y.committable):[],b=await this.commit(P,s==="each"?$.map(y=>[y]):[$]);f.push(...$.filter(y=>y.isProvedByProbe).
map(({finding:y})=>y));const T=[...b.values()].at(-1),O=T===void 0?a:await a.at(T);return await this.record(O,[...O===a?[]:this.earlierFixes(t),...p,...await Promise.all(m.map(y=>this.toAttempt(a,y,b.
get(y))))]),O}async approvedByCouncil(t){const{run:e}=this,s=[...t.values()].flat(),{decisions:a,gaps:i}=await(0,Q.j)(e,t);this.decisions.push(...a);const{reviewer:o,detail:c=""}=i[0]?.failure??{};o&&
e.logger.warn(`Nothing was fixed, because the ${o} lens gave no valid votes: ${c}`);const r=({id:f})=>a.find(l=>l.id===f)?.bin??"missing",d=s.filter(f=>r(f)!=="to_fix");return e.log.add(d.map(f=>(0,Y.
s_)(f,`the council's ruling is ${r(f)}`))),s.filter(f=>!d.includes(f))}earlierFixes({findings:t}){return(0,Y.CZ)(this.run.log.added,"fix").flatMap(({fingerprint:e,fix:s,on:a})=>{const i=t.find(o=>o.fingerprint===
e&&o.endedBy==="fix");return i&&a?{finding:i,fix:s,paths:a.files?.map(([o])=>o)}:[]})}async record(t,e){const{findings:s}=await this.run.log.snapshotOf(t),a=e.map(async({finding:{fingerprint:i,path:o},
fix:c,paths:r})=>{const d=s.find(l=>l.fingerprint===i)?.place,f=r&&await(0,J.he)(t,[o,...r],d?.quoteAt);return{kind:"fix",fingerprint:i,fix:c,on:f}});this.run.log.add(await Promise.all(a))}async commit(t,e){
const{change:s,recentMessages:a}=t,{author:i=z.WN}=this.run.fixTarget,o=new Map;let c=s.head;for(const r of e){const{files:d}=await N(s,k([...o.keys(),...r]));if(d.length===0)continue;const f=r.map(({
message:h})=>h),l=this.run.logger.redact((0,z.df)(f,a,i));c=await(0,z.lO)(s.git,c,d,l,i);for(const h of r)o.set(h,c)}return o}async toAttempt(t,e,s){const{finding:a,coverage:i,isProvedByProbe:o,proof:c,
whyNoProof:r}=e,{reason:d,remedy:f}=i;f!==void 0&&this.run.logger.warn(`A fix is untested: ${d}. ${f}`);const l=o?"no test was added":"no proof",h={status:s?"committed":"offered",commit:s??null,tested:i.
kind==="tested",proved:o||c!==void 0,reason:d||(r===void 0?"":`${l}: ${r}`),suggestion:$t((await N(this.run.subject.change,e.edits)).files),patch:it((await N(t,k([e]))).files)||e.patch};return{finding:a,
fix:h,paths:s?M(e):void 0}}}})};export{Jt as id,Qt as ids,Vt as modules};
