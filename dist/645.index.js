"use strict";export const id=645,ids=[645,483],modules={93645:(function(Xe,se,m){m.r(se),m.d(se,{main:()=>jo});var C=m(48179),G=m(99244),W=m(11608),L=m(14031),B=m(4953),b=m(76578),re=m(45305),q=m(65240),ce=m(74260);
const R="1.0.0";var N=m(73024),$=m(51455),y=m(76760),g=m(42047),I=m(37428),O=m(62971),M=m(31650),F=m(29207),f=m(36290);const te=g.YOg(g.Ikc({path:g.YjP(),startLine:g.aig(),endLine:g.aig(),description:g.
YjP().default("")})),X=g.YOg(g.Ikc({id:g.YjP(),repo:g.YjP().default(""),title:g.YjP().default(""),base:g.YjP(),head:g.YjP(),defects:te,otherValid:te.default([]),knownWrong:te.default([])}));function le(e,t,n){
const s=({base:o,head:a,title:i,description:c,time:r},d)=>({id:(0,f.Fu)(a),title:i,description:c,git:e,base:o,head:a,time:r,fix:d,hidesFuture:!0});return Array.from({length:Math.max(t.length,n.length)}).
flatMap((o,a)=>{const[i,c]=[t[a],n[a]];return[...i?[s(i.change,i.fix)]:[],...c?[s(c)]:[]]})}async function he(e,t,n){return(await e.fields(["log","-z","--first-parent",`-${n}`,"--format=%H %P%n%s%n%b",
t])).flatMap(o=>{const[a="",i="",...c]=o.split(`
`),[r="",d]=a.trim().split(" ");return d===void 0?[]:{id:(0,f.Fu)(r),title:i,description:c.join(`
`),git:e,base:d,head:r,policy:t}})}async function ke(e,t){const n=X.safeParse((0,F.q)(await(0,M.y)(e,"--cases")));if(!n.success)throw new b.y(`${e} must be a JSON list of { id, repo, base, head, defec\
ts }.
${I.S1(n.error)}`);const s=[];for(const{id:o,repo:a,title:i,base:c,head:r,...d}of n.data){const u=[a,a.replace("/","+"),a.replace("/","__"),a.replace(/.*\//,""),"."],l=await me(u.map(h=>(0,y.join)((0,y.
resolve)(t??"."),h)),c,r);if(!l)throw new b.y(`No clone has both commits of ${o}. Clone ${a} into ${(0,y.join)(t??"FOLDER",a)}, fetch ${r}, and pass --clones.`);s.push({id:o,title:i,description:"",labels:d,
...l})}return s}async function me(e,t,n){for(const s of e.map(o=>new O.T(o))){const[o,a]=await Promise.all([s.commit(t),s.commit(n)]).catch(()=>[]);if(o!==void 0&&a!==void 0)return{git:s,base:o,head:a}}}
var pe=m(91029),v=m(36540),P=m(45072),H=m(51334),z=m(8349),T=m(44879);const _="You score a review that is over. You look for no new problems, and you gain nothing from a high score or a low one.",J=`-\
 confirm: it is the same bug. The finding names the same cause, or the same failure, so that an author who acted on it would have removed the bug. Other words, another line or another remedy do not ma\
tter.
- refute: it is about something else, even if it is true and on the same lines. A general call for care or for tests is not the same bug.
- unsure: you looked, and cannot tell.`,fe=`The change above was merged. The block LATER_FIX holds a later change to the same lines. The read tools still show the repository as it was before that.
First decide, without regard to the findings, whether the later change fixes a bug of the change above: something that was wrong on the day of the merge, and that the change brought in or set out to h\
andle. It does not if it adds a feature, changes what was intended, tidies up, follows a later change elsewhere, or fixes a fault that was there before. In those cases, give the reason in not_its_bug.\
 A bug that was hard to see is still its bug.
Then say of each finding whether it foretold the fix.
${J}`,ge=`The block LABEL holds a known comment on the change above. Say of each finding whether it makes the same point. Do not judge whether either is right.
${J}`,je=e=>`The review had no findings. End by calling submit_votes once, with fence set to ${e} and an empty list of votes.`;var we=m(59464),oe=m(74879);const ae=e=>new RegExp(`\\b(${(0,f.d8)(e).join(
"|")})\\b`,"i"),x=ae(String.raw`(bug|hot)?fix(e[sd]|ing)? bugs? regress\w* crash\w* broken? breaks incorrect(ly)?
  wrong(ly)? leak\w* hangs? deadlock race panic\w* overflow off-by-one repair\w* mend(s|ed)?`),D=ae(String.raw`handles? prevents? avoids? ensures? guards? correct(s|ed|ly)? properly restores?
  preserves? don'?t do\snot no\slonger never stops? missing fail(s|ed|ing|ure)? revert`),Te=/\b(fix(e[sd])?|close[sd]?|resolve[sd]?):? +(#\d|https?:)/i,Xt=/^(feat(ure)?|docs?|style|refactor|perf|tests?|build|ci|chore|deps|release)(\(.*?\))?!?:/i,
Vt=ae(String.raw`typos? spelling \w*lint\w* prettier (re)?formatting reformat\w* whitespace indentation
  docs? docstrings? jsdoc documentation readme changelog wording bump(s|ed)? deprecat\w* refactor\w* clean\s?up
  mypy pyright flake8 ruff codespell typings? type\s?hints? dependenc(y|ies) improve\w* annotations? coverage flaky (fix\w*|broken|failing)\s(\w+\s)?tests? ci pre-commit`),Zt=/(^|\/)(docs?|examples?|samples?|bench(marks?)?|fixtures?|vendor|third_party|dist|\.[^/]+)\/|\.d\.[cm]?ts$|\.pyi$/;
function ye(e){return(0,oe.I)(e)==="code"&&!Zt.test(e)}function qt({title:e,description:t},n){if(Xt.test(e)||Vt.test(e))return 0;const s=n.some(oe.MQ);if(x.test(e))return s?4:2;if(D.test(e))return s?3:
1;if(/^(add|support|allow|implement|introduce|expose|rename|remove|drop|release)/i.test(e))return 0;const o=x.test(t)||Te.test(t);return Number(s)+Number(s&&o)}function _t({title:e}){return/^(style|revert|merge (remote-tracking )?branch)\b|\b(prettier|reformat\w*|formatting|\w*lint\w*|pyupgrade|gofmt|rustfmt)\b/i.
test(e)}var Se=m(55415),Ee=m(99834),K=m(83196);const en=`A finding matches a label in the same file whose lines overlap its own or are at most ${Se.OX} away. Each defect is matched at most once, close\
st wording first. This goes by place, so a finding that says something else about the same lines counts too. Precision is the share of findings that match a defect or another valid comment; recall is \
the share of defects matched.`,Ve=g.Ikc({outcome:g.k5n(["caught","noted","missed","set-aside"]),reason:g.YjP(),finding:T.$f.pick({path:!0,startLine:!0,severity:!0,title:!0,description:!0,evidence:!0}).
optional()});function Ze(e,t){return e.path===t.path&&(0,Se.rQ)(e,t)<=Se.OX}function qe(e,{defects:t,otherValid:n,knownWrong:s},o=Ze){const a=(l,h)=>(0,Ee.$R)((0,Ee.d6)(l),(0,Ee.Z9)(h.description)),i=new Map,
c=(l,h)=>t.filter(p=>o(l,p)).sort((p,E)=>a(l,E)-a(l,p)).some(p=>{if(h.has(p))return!1;const E=i.get(p);return E&&!c(E,h.add(p))?!1:(i.set(p,l),!0)}),r=e.filter(l=>!c(l,new Set)),d=r.filter(l=>!n.some(
h=>o(l,h))),u=d.filter(l=>s.some(h=>o(l,h)));return{defects:t.length,found:i.size,otherValid:r.length-d.length,knownWrong:u.length,unmatched:d.length-u.length}}function _e(e){const t=r=>(0,K.cz)(e.map(
d=>Number(r(d)??0))),n={changes:e.length,blocked:t(r=>r.blocked),incomplete:t(r=>r.verdict==="incomplete"),comments:t(r=>r.comments),costUsd:e.some(r=>r.costUsd===null)?null:t(r=>r.costUsd),seconds:t(
r=>r.seconds)};if(!e.some(r=>r.score))return n;const s=(r,d)=>d===0?null:r/d,o=t(r=>r.score?.found),a=s(o+t(r=>r.score?.otherValid),n.comments),i=s(o,t(r=>r.score?.defects)),c=a===null||i===null?null:
s(2*a*i,a+i)??0;return{...n,precision:a,recall:i,f1:c}}const et=["confirm","refute","unsure"],ie={message:4e3,source:2e4,rest:1e4,claim:3e3};async function tn(e,t,n){const{source:s,rest:o}=await tt(e.
subject.change.git,n),a=(0,f.qN)(n.title,(0,f.$Q)(n.description,ie.message),s,o),i=[...t.filter(T.DG),...t.filter(({outcome:h})=>h==="noted")],c=await nt(e,i,fe,e.agent.fence.wrap("LATER_FIX",a));if(c.
status!=="ok")return c;const{same:r,objection:d}=c.value,u=i.find(h=>r.has(h));if(d!=="")return{status:"ok",value:{outcome:"set-aside",reason:d}};if(!u)return{status:"ok",value:{outcome:"missed",reason:""}};
const l=(0,T.DG)(u)?"caught":"noted";return{status:"ok",value:Ve.parse({outcome:l,reason:r.get(u),finding:u})}}async function nn(e,t,n){const s=t.filter(T.DG),o=Object.values(n).flat().filter(({description:r})=>r.
trim()!==""),a=await Promise.all((s.length>0?o:[]).map(async r=>{const d=`${r.path}:${r.startLine}
${(0,f.$Q)(r.description,ie.claim)}`;return[r,await nt(e,s,ge,e.agent.fence.wrap("LABEL",d))]})),i=new Map;for(const[r,d]of a){if(d.status!=="ok")return d;i.set(r,d.value.same)}return{status:"ok",value:qe(
s,n,(r,d)=>i.get(d)?.has(r)??Ze(r,d))}}async function tt(e,{base:t,head:n}){const s=await(0,z.$4)(e,t,n),o=async(a,i)=>a.length===0?"":(0,f.$Q)(await e.text(["diff-tree","-p",t,n,"--",...a.slice(0,100)]),
i);return{source:await o(s.filter(ye),ie.source),rest:await o(s.filter(a=>!ye(a)),ie.rest)}}async function nt({agent:e,subject:{change:t},reviewers:[{model:n}]},s,o,a){const{token:i}=e.fence,[c={change:t,
files:[]}]=(0,H.jB)(t,(0,P.g)(t)),r=await e.ask({id:"judge",brief:_,model:n},c,{name:"match",tool:pe.eZ,text:(0,f.qN)(o,a,(0,v.F$)(e.fence,s,({description:u,evidence:l})=>[`Claim: ${(0,f.$Q)(u,ie.claim)}`,
`Quoted code: ${(0,f.$Q)(l,ie.claim)}`]),s.length>0?(0,we.iK)(i,s.length,et):je(i)),check:u=>(0,v.cl)(u,i,s.length,et)});if(r.status!=="ok")return r;const d=s.flatMap((u,l)=>{const h=r.value.votes.find(
({id:p})=>p===l+1);return h?.choice==="confirm"?[[u,h.reason]]:[]});return{status:"ok",value:{same:new Map(d),objection:r.value.not_its_bug.trim()}}}var Q=m(36214),st=m(45957);const sn=40,on=/^\s*($|\/\/|\/\*|\*(\s|\/|$)|#(\s|$)|--\s|"""|[\s()[\]{};,]+$|(import|from\s+\S+\s+import)\s)/;
async function an(e,t,n,s){const o=await Promise.all(n.map(async r=>({path:r,hunks:await cn(e,t,r)}))),a=o.flatMap(({hunks:r})=>r.flat()).filter(({sign:r})=>r!==" ");if(a.length===0||a.length>sn)return;
const i=a.every(({sign:r})=>r==="+"),c=[];for(const{path:r,hunks:d}of o){const u=d.flatMap(h=>i?dn(h):h.filter(({sign:p})=>p==="-"));if(u.length===0)continue;const l=await e.maybe(["blame","--porcelai\
n","-w","-M8","-C8","--no-textconv","--no-ignore-revs-file",`--since=${new Date(s).toISOString()}`,...u.map(({oldNumber:h})=>`-L${h},${h}`),t.base,"--",r]);if(l===void 0||/^boundary$/m.test(l))return;
c.push(...l.match(/^[\da-f]{40,}(?= )/gm)??[])}return{commits:(0,K.Am)(c),isIndirect:i}}async function rn(e,{base:t,head:n},s){const o=await e.fields(["diff-tree","-r","-z","--numstat",t,n]);return(0,K.
cz)(o.map(a=>{const[i,c,r=""]=a.split("	");return s(r)&&Number(i)+Number(c)||0}))}async function cn(e,{base:t,head:n},s){const o=await e.text(["diff-tree","-p","-w",t,n,"--",s]);return(0,st.FS)(o).map(
a=>(0,st.Pp)(a).filter(({sign:i,text:c})=>i!=="\\"&&!on.test(c)))}function dn(e){return e.filter(({sign:t},n)=>t===" "&&(e[n-1]?.sign==="+"||e[n+1]?.sign==="+"))}const un=2e4,ln=/^Merge pull request #\d|^Merged PR \d|^[^\n]*\(#\d+\)(\n|$)|\nSee merge request /,
hn=/^Merge (pull request|(remote-tracking )?branch|commit|tag) /;async function mn(e,t){const n=await pn(e,t),s=[],o=(c="")=>{const r=[];for(let d=n.get(c);d;d=n.get(d.parents[0]??""))r.push(d);return r.
reverse()},a=c=>{const r=[c];n.delete(c.id);for(const{parents:d}of r)for(const u of d){const l=n.get(u);l&&n.delete(u)&&r.push(l)}return r},i=c=>{for(const r of c){const[d,u]=r.parents,l=o(u),h=fn(r,l);
h&&i(l);const p=a(r);if(d===void 0||h)continue;const{id:E,time:S}=r;s.push({base:d,head:E,time:S,...gn(r,l),commits:p.map(({id:w})=>w)})}};return i(o(t)),s.reverse()}async function pn(e,t){const n=await e.
fields(["log","-z",`-${un}`,"--format=%ct %H %P%n%B",t,"--"]);return new Map(n.map(s=>{const o=(0,f.TM)(s),[a,i="",...c]=o.trim().split(" ");return[i,{id:i,parents:c,time:Number(a)*1e3,message:s.slice(
o.length).trim()}]}))}function fn(e,t){const n=({message:s})=>ln.test(s);return t.some(s=>n(s)&&(s.parents.length>1||!n(e)))}function gn({message:e},t){const n=hn.test(e)?e.slice((0,f.TM)(e).length).trim():
e,s=t.filter(({parents:i})=>i.length===1).map(i=>i.message),o=(0,f.qN)(n,...s)||e,a=(0,f.TM)(o);return{title:a,description:o.slice(a.length).trim()}}const Oe={soon:60,later:365,most:1095},Ie={fixFiles:4,
changeLines:3e3,searchMs:4e4},wn=3,yn=4;async function bn(e,t,n,s){const o=performance.now()+Ie.searchMs;if(await e.text(["rev-parse","--is-shallow-repository"])==="true")throw new b.y("This is a shal\
low clone, and --escaped needs the history. Run `git fetch --unshallow`; in a workflow, give actions/checkout `fetch-depth: 0`.");const a=await mn(e,t),i=await vn(e,a),c=new Map(a.flatMap(w=>w.commits.
map(j=>[j,w]))),r=({time:w})=>((a[0]?.time??w)-w)/(365*Q.s),d=a.map(w=>({fix:w,sources:i(w).filter(ye),signs:qt(w,i(w))})).filter(({sources:w,signs:j})=>j>0&&w.length>0&&w.length<=Ie.fixFiles).map(({fix:w,
sources:j,signs:Y})=>({fix:w,sources:j,points:Y-r(w)/wn})).sort(ot),u=async({fix:w,sources:j,points:Y})=>{const ee=await an(e,w,j,w.time-Oe.most*Q.s),[Z,...ze]=(0,K.Am)(ee?.commits.map(Qe=>c.get(Qe))??
[]);if(!Z||ze.length>0||_t(Z))return[];if(await rn(e,Z,Qe=>!oe.jm[(0,oe.I)(Qe)])>Ie.changeLines)return[];const Qt=(w.time-Z.time)/Q.s,To=+(Qt>Oe.soon)+2*+(Qt>Oe.later)+Number(ee?.isIndirect);return[{change:Z,
fix:w,points:Y-To}]};let l=[];const h=()=>(d[0]?.points??-1/0)>(l[n-1]?.points??-1/0);for(;h()&&performance.now()<o;){s.throwIfAborted();const w=await Promise.all(d.splice(0,yn).map(u));l=[...l,...w.flat()].
sort(ot).filter((j,Y,ee)=>ee.findIndex(({change:Z})=>Z===j.change)===Y)}const p=l.slice(0,n).map(({change:w,fix:j})=>({change:w,fix:j})),E=new Set(p.flatMap(({change:w,fix:j})=>[w,j])),S=a.filter(w=>!E.
has(w)&&i(w).some(ye));return{bugs:p,ordinary:S,isCutShort:h()}}function ot(e,t){return t.points-e.points}async function vn(e,t){const n=t.map(({head:i,base:c})=>`${i} ${c}
`).join(""),s=await e.fields(["diff-tree","--stdin","-r","-z"],{input:n}),o=new Map;let a=[];for(let i=0;i<s.length;i++){const c=s[i]??"";c.startsWith(":")?a.push(s[++i]??""):o.set(c,a=[])}return({head:i})=>o.
get(i)??[]}class at{source;constructor(t){this.source=t}}function k(e,...t){return new at(e.map((n,s)=>n+it(t[s])).join(""))}function it(e){return e instanceof at?e.source:e===!1||e===void 0||e===null?
"":typeof e=="object"?e.map(it).join(""):(0,f.g$)(String(e)).replace(/[&<>"']/g,t=>`&#${t.charCodeAt(0)};`)}const $n=k`<style>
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
</style>`,be=1.96;function xn({cases:e,setups:t,judgesLabels:n},s,o){const a=s.map(r=>({...r,match:kn(r,s)})),i=r=>Object.fromEntries(t.map(({name:d})=>[d,r(a.filter(({setup:u})=>u===d))])),c=({id:r})=>a.
some(d=>d.id===r);return{escaped:e.some(({fix:r})=>r)?i(r=>jn(r.filter(({fix:d})=>d))):void 0,totals:i(r=>_e(r.filter(({fix:d})=>!d))),judged:n?i(r=>_e(r.flatMap(d=>d.judged?{...d,score:d.judged}:[]))):
void 0,replays:a,notRun:e.filter(r=>!c(r)).map(({id:r})=>r),spentUsd:o,matching:e.some(({labels:r})=>r)?en:void 0}}function kn({id:e,match:t},n){return n.find(s=>s.id===e&&s.match?.outcome==="set-asid\
e")?.match??t}function jn(e){const t=i=>e.filter(({match:c})=>c?.outcome===i),[n,s,o]=[t("caught").length,t("noted").length,t("missed").length],a=n+s+o;return{of:a,caught:n,blocked:t("caught").filter(
({blocked:i})=>i).length,noted:s,missed:o,setAside:t("set-aside").length,unjudged:t(void 0).length,interval:Pe(n,a)}}function Pe(e,t){if(t===0)return null;const n=e+be**2/2,s=be*Math.sqrt(e*(t-e)/t+be**
2/4),o=a=>Math.min(1,Math.max(0,a/(t+be**2)));return[o(n-s),o(n+s)]}const Ae={caught:"caught",noted:"only noted",missed:"missed","set-aside":"set aside",unjudged:"not judged"},de=e=>e===null?"cost unk\
nown":(0,f.D$)(e);function rt(e,t){const n=Math.round((t-e)/Q.s);return n<1?"within a day":`${(0,f.U9)(n,"day")} later`}function ct([e,t]){return`95% interval: ${Math.round(e*100)}% to ${Math.round(t*
100)}%`}function Tn({change:e,fix:t}){return[`${(0,f.Fu)(e.head)}  ${(0,Q.k)(e.time)}  ${(0,f.$Q)(e.title,90)}`,`  fixed ${rt(e.time,t.time)} by ${(0,f.Fu)(t.head)}  ${(0,f.$Q)(t.title,90)}`].join(`
`)}function Sn(e){const{id:t,setup:n,verdict:s,comments:o,costUsd:a,seconds:i,title:c,reason:r,fix:d,match:u,unjudged:l}=e,p=[...[t,n.padEnd(7),s.padEnd(15),(0,f.U9)(o,"comment").padEnd(11),de(a)],`${i.
toFixed(1)} s`,s==="incomplete"?r:(0,f.$Q)(c,60)].join("  ");if(d===void 0)return l===void 0?p:`${p}
  not judged: ${l}`;const E=u?.finding?.title??u?.reason??l;return`${p}
  ${Ae[u?.outcome??"unjudged"]} (fixed by ${(0,f.Fu)(d)})${E?`: ${E}`:""}`}function En({escaped:e,totals:t,judged:n={},matching:s}){const o=Object.entries(t).flatMap(([i,c])=>{const r=e?.[i];return r?
[`${i}: ${On(r)}`,`${i}: ${In(c)}`]:`${i}: ${Pn(c)}`}),a=Object.entries(n).map(([i,c])=>`${i}, by meaning: ${[(0,f.U9)(c.changes,"change"),...Ce(c)].join(", ")}`);return(0,f.qN)(o.join(`
`),s,a.join(`
`))}function dt({noted:e,missed:t,setAside:n,unjudged:s}){return[`${e} only noted`,`${t} missed`,`${n} set aside`,...s>0?[`${s} not judged`]:[]]}function ut({costUsd:e,changes:t}){return de(e===null?null:
e/t)}function On(e){const{caught:t,of:n,interval:s,blocked:o}=e,a=[`${o} of them blocked`,...dt(e)];return`caught ${t} of ${(0,f.U9)(n,"escaped bug")}${lt(s)}, ${a.join(", ")}`}function In(e){const{changes:t,
incomplete:n,blocked:s,comments:o}=e;if(t===0)return"no ordinary merge was replayed";const a=t-n;return[`blocked ${s} of ${(0,f.U9)(a,"ordinary merge")}${lt(Pe(s,a))}`,`${(o/t).toFixed(1)} comments an\
d ${ut(e)} a merge`,...n>0?[`${n} more incomplete`]:[]].join(", ")}function lt(e){return e?` (${ct(e)})`:""}function Pn(e){const{changes:t,blocked:n,incomplete:s,comments:o,costUsd:a,seconds:i}=e;return[
...[`${n} of ${(0,f.U9)(t,"change")} blocked`,`${s} incomplete`,(0,f.U9)(o,"comment")],de(a),`${i.toFixed(0)} s`,...Ce(e)].join(", ")}function Ce({precision:e,recall:t,f1:n}){return Object.entries({precision:e,
recall:t,F1:n}).flatMap(([s,o])=>o===void 0?[]:`${s} ${o?.toFixed(2)??"n/a"}`)}const ht=Object.keys(Ae),An=k`<h2>How to read this</h2>
<p>Each case is a merged change whose lines a small fix later corrected. Reviewers saw the repository as it was at the merge. A model then compared their findings with the fix. A bug counts as caught only if a comment on it would have been posted. A case is set aside, and does not count, if the fix was no bug of that change.</p>
<p>The cases are few, so go by the interval. They are bugs that were found and had small fixes, and not a sample of all bugs. A model may have seen a public repository in training. An ordinary merge may have bugs too, so a block there need not be a false alarm.</p>`;
function Cn({repository:e,setups:t,summary:n,bugs:s}){const{escaped:o,replays:a,notRun:i,matching:c}=n,r=Object.keys(t).length>1,d=o?.main?`pr-debate caught ${o.main.caught} of ${(0,f.U9)(o.main.of,"b\
ug")} that got past review`:`What pr-debate would have said of ${(0,f.U9)(n.totals.main?.changes??0,"change")}`,u=s.map(h=>({bug:h,own:a.filter(({id:p})=>p===h.id)})).filter(({own:h})=>h.length>0).sort(
(h,p)=>ht.indexOf(ve(h.own[0]))-ht.indexOf(ve(p.own[0]))),l=a.filter(({fix:h})=>h===void 0);return k`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${e}: ${d}</title>${$n}</head><body>
<p class="soft">Backtest of ${e}</p><h1>${d}</h1>
${Object.entries(t).map(([h,p])=>k`<p class="soft">${r&&k`<b>${h}</b> · `}${p}</p>${Mn(n,h)}`)}
${i.length>0&&k`<p>The run stopped early, with ${(0,f.U9)(i.length,"change")} not counted.</p>`}
${u.length>0&&k`<h2>The bugs</h2>${u.map(({bug:h,own:p})=>Ln(h,p,r))}`}
${l.length>0&&k`<h2>${o?"Ordinary merges":"The changes"}</h2>${Bn(l,r)}`}
${o&&An}${c!==void 0&&k`<h2>How to read this</h2><p>${c}</p>`}
</body></html>
`.source}function ve(e){return e?.match?.outcome??"unjudged"}function Mn({escaped:e,totals:t,judged:n},s){const[o,a]=[e?.[s],t[s]];return k`<div class="figures">${o&&Nn(o)}${a&&a.changes>0&&Rn(a,e?"or\
dinary merges":"changes")}${mt("By place",a)}${mt("By meaning",n?.[s])}</div>`}function Nn(e){const{caught:t,of:n,interval:s,blocked:o}=e;return k`<div class="figure caught"><b>${t} of ${n}</b>escaped bugs caught${pt(
s)}
<p class="soft">${o} of them would have blocked the merge</p>
<p class="soft">${dt(e).join(" \xB7 ")}</p></div>`}function Rn(e,t){const{changes:n,incomplete:s,blocked:o,comments:a,seconds:i}=e,c=n-s;return k`<div class="figure blocked"><b>${o} of ${c}</b>${t} blocked${pt(
Pe(o,c))}
${s>0&&k`<p class="soft">${s} more incomplete</p>`}</div>
<div class="figure"><b>${ut(e)}</b>a review, on ${t}
<p class="soft">${(a/n).toFixed(1)} comments and ${(i/n).toFixed(0)} s on average</p></div>`}function mt(e,t){const n=t?Ce(t):[];if(n.length!==0)return k`<div class="figure"><b>${n.at(-1)}</b>${e}: ${n.
slice(0,-1).join(", ")}</div>`}function pt(e){if(!e)return null;const[t,n]=[e[0],e[1]-e[0]].map(s=>(s*100).toFixed(1));return k`<div class="range"><i style="margin-left: ${t}%; width: ${n}%"></i></div><p class="soft">${ct(
e)}</p>`}function Ln({id:e,title:t,time:n=0,fix:s,patch:o},a,i){return k`<article><h3>${s?.title}</h3>
<p class="soft">Brought in on ${(0,Q.k)(n)} by <code>${e}</code> <q>${t}</q>. Fixed ${s&&rt(n,s.time)} by <code>${s&&(0,f.Fu)(s.head)}</code>.</p>
${a.map(c=>Fn(c,i))}
<details><summary>The fix</summary><pre>${o.split(`
`).map(Un)}</pre></details></article>`}function Fn(e,t){const{setup:n,match:s,unjudged:o,blocked:a,comments:i,costUsd:c}=e,r=s?.finding,d=[...t?[n]:[],a?"merge blocked":"merge not blocked",(0,f.U9)(i,
"comment"),de(c)],u=s?s.reason&&`The judge: ${s.reason}`:o;return k`<div class="outcome ${ve(e)}"><span class="badge">${Ae[ve(e)]}</span><span class="soft">${d.join(" \xB7 ")}</span>
${r&&k`<blockquote><b>${Me(r.title)}</b><p class="soft">${r.severity} · <code>${r.path}:${r.startLine}</code></p><p>${Me(r.description)}</p><pre>${r.evidence}</pre></blockquote>`}
${u&&k`<p class="soft">${Me(u)}</p>`}</div>`}function Me(e){return e.split(/`([^`]+)`/).map((t,n)=>n%2===1?k`<code>${t}</code>`:k`${t}`)}function Un(e){return/^(diff --git|index [\da-f]+\.\.|--- (a\/|\/dev\/null))/.
test(e)?!1:e.startsWith("+++ b/")?k`<b>${e.slice(6)}</b>\n`:e.startsWith("+")?k`<ins>${e}</ins>\n`:e.startsWith("-")?k`<del>${e}</del>\n`:k`${e}\n`}function Bn(e,t){const n=e.map(({id:s,title:o,setup:a,
verdict:i,blocked:c,comments:r,costUsd:d})=>k`<tr><td><code>${s}</code> ${o}</td>${t&&k`<td>${a}</td>`}<td>${c?k`<span class="badge blocked">blocked</span>`:i}</td><td>${r}</td><td>${de(d)}</td></tr>\n`);
return k`<div class="table"><table><tr><th>Change</th>${t&&k`<th>Set-up</th>`}<th>Verdict</th><th>Comments</th><th>Cost</th></tr>\n${n}</table></div>`}var Hn=m(68852),Gn=m(87167),Ne=m(41001),V=m(88642),
Re=m(51666),Dn=m(59721),ft=m(31853),gt=m(89550),Yn=m(57975),Le=m(63299),A=m(27100);async function Wn(e,t,n,s){const o=await(0,A.ur)(e,t).then(({layers:l})=>(0,A.kg)(l)).catch(()=>(0,A.kg)([])),a=n.pathInstructions.
filter(l=>!s.pathInstructions.some(h=>(0,Yn.isDeepStrictEqual)(l,h))),i=a.length>0&&a.length===n.pathInstructions.length,c=Jn(n,s,o),r=n.reviewers.filter(l=>Le.s2.has(l)||Le.Ud.has(l)||l in c),d=[n.checklist,
o.checklist].flatMap(l=>l??[]),u=await e.files(t,d.filter(l=>!l.startsWith("../")));return{...n,panel:c,reviewers:r.length>0?r:[(0,B.JC)(n).panel],pathInstructions:i?a:[...o.pathInstructions,...a],checklist:d.
find(l=>u.get(l)?.trim()),scope:"changes"}}function Jn(e,t,n){const s=Object.entries(e.panel).map(([o,a])=>a.brief===t.panel[o]?.brief?[o,{...a,brief:n.panel[o]?.brief}]:[o,a]);return Object.fromEntries(
s.filter(([o,{brief:a}])=>a!==void 0||Le.Ud.has(o)))}class Kn{plan;results;environment;spent=0;isExhausted=!1;constructor(t,n,s){this.plan=t,this.results=n,this.environment=s}async replayAll(t){const{
cases:n,setups:s}=this.plan,{logger:o,signal:a}=this.environment,i=[];for(const[c,r]of n.entries()){o.info(`[${c+1}/${n.length}] ${r.id} ${(0,f.$Q)(r.title,60)}`);const d=[];for(const u of s){const l=await this.
replay(r,u);if(t(l),a.aborted||this.isExhausted)return i;d.push(l)}i.push(...d)}return i}async replay(t,n){const{name:s,settings:o}=n,a=(0,Hn.b)(t.base,t.head,t.fix?.head,s,R,{...o,maxCostUsd:0}),i=this.
results.find(a);if(i&&(i.match||!t.fix))return{...yt(t,n,i.report),match:i.match,judgeCostUsd:i.judgeCostUsd};const c=i?.report??await this.review(t,o),r=!this.isExhausted,d={...yt(t,n,c),...await this.
judge(t,c)};return await this.results.add({...d,key:r?a:void 0,report:c}),d}async review(t,n){const s=await this.settingsFor(t,n),o=await wt(t,s).catch(b.b);if(typeof o=="string")return(0,V.cG)((0,Re.
Nq)(s,o,t.head));const a={settings:s,subject:o,fixTarget:{},hidesFuture:t.hidesFuture},i=await(0,ft.r)(a,this.environment);return this.spent+=(0,Ne.R8)(i.bill),this.isExhausted||=i.exhausted===!0,(0,V.
cG)(i)}async judge(t,{complete:n,findings:s}){const{fix:o,labels:a}=t;return n?o?this.withJudge(t,"match",i=>tn(i,s,o)):!a||!this.plan.judgesLabels?{}:this.withJudge(t,"judged",i=>nn(i,s,a)):{}}async withJudge(t,n,s){
const o={...await this.settingsFor(t,this.plan.setups[0].settings),runCode:!1},a=await wt(t,o),i=await(0,Dn.I)({settings:o,subject:a,fixTarget:{}},this.environment),c=await s(i),{bill:r,exhausted:d}=i.
gateway;return this.spent+=(0,Ne.R8)(r.lines),this.isExhausted||=d,{...c.status==="ok"?{[n]:c.value}:{unjudged:c.detail},judgeCostUsd:(0,Ne.cv)(r.lines)}}async settingsFor({git:t,base:n,hidesFuture:s},o){
const{setups:a,inFile:i}=this.plan;return{...s?await Wn(t,n,o,i):o,fix:"off",linterResults:[],maxCostUsd:Math.max(0,a[0].settings.maxCostUsd-this.spent)}}}async function wt({git:e,base:t,head:n,policy:s=t,
title:o,description:a},i){const c=await(0,gt.p)(e,{mergeBase:t,head:n,baseTip:s},i);return{title:o,description:a,baseName:"the default branch",change:c,deepen:()=>Promise.resolve()}}function yt({id:e,
title:t,labels:n,head:s,fix:o},{name:a,settings:{failOn:i}},c){const{verdict:r,complete:d,reason:u,costUsd:l,seconds:h}=c,p=c.findings.filter(T.DG);return{id:e,title:t,setup:a,head:s,fix:o?.head,verdict:r,
reason:u,blocked:r!=="incomplete"&&!(0,Gn.WE)(r,i==="never"?"request_changes":i),comments:p.length,costUsd:l,seconds:h,score:n&&qe(p,n),...o&&!d&&{unjudged:u}}}const zn=g.Ikc({key:g.YjP(),report:V.Qh,
match:Ve.optional(),judgeCostUsd:g.aig().nullable().optional()});async function Qn(e,t,n){if(e===void 0)return{find:()=>{},add:()=>Promise.resolve()};const s=c=>(0,$.appendFile)(e,c).catch(()=>{throw new b.
y(`--out ${e} cannot be written. Check that its folder exists.`)});await s("");const o=t&&(await(0,$.stat)(e)).isFile()?await(0,$.readFile)(e,"utf8"):"";/[^\n]/.test(o.slice(-1))&&await s(`
`);const i=o.split(`
`).flatMap(c=>zn.safeParse((0,F.q)(c)).data??[]).filter(({report:c})=>c.complete);return{find:c=>i.findLast(r=>r.key===c),add:c=>s(`${(0,V.aB)(n.redact(c),0)}
`)}}var U=m(1614),bt=m(85352),vt=m(97483),$t=m(535),Xn=m(94964),ne=m(88826);const xt={...ne.lK,...ne.M1},Vn=["fix","signCommits","pathInstructions","panel","suppress","prices"],Zn=["learn","prove","co\
uncil","runCode","secondLook","dryRun","reviewDrafts","stopWhenStalled"],kt=Object.keys(xt).filter(e=>!Vn.includes(e));function Fe(e){e.option("--config-file <path>","a settings file on disk, in place\
 of the base branch's");for(const t of kt){const n=`--${(0,$t.i9)(t)}${Zn.includes(t)?" [yes|no]":" <value>"}`;e.addOption(new C.c$(n,xt[t].description).helpGroup("Settings:"))}return e}function Ue(e,t={}){
return(0,Xn.j)({...Object.fromEntries(kt.map(n=>[n,e[n]])),...t},"--")}async function Be(e){return(0,vt.fileLayer)(e,await(0,M.y)(e,"The settings file"))}async function He(e){return e===void 0?void 0:
Be(e)}var qn=m(2632),$e=m(99789),_n=m(22465);function Ge(){return process.env.GITHUB_TOKEN||process.env.GH_TOKEN||void 0}async function De(e,t){const n=process.env.GITHUB_REPOSITORY||(0,qn.tF)((await e.
config()).get("remote.origin.url")??"");if(!n)throw new b.y("This repository has no origin. Set GITHUB_REPOSITORY to owner/name.");return jt(n,t)}function Ye(e,t){return{checkouts:e,download:n=>(0,_n.
w)(jt(`${n.owner}/${n.repo}`,t),n,"GITHUB_TOKEN")}}function jt(e,t){const n=Ge();if(n===void 0)throw new b.y("This needs GitHub. Set GITHUB_TOKEN, for example to $(gh auth token).");const{GITHUB_SERVER_URL:s,
GITHUB_API_URL:o,GH_HOST:a}=process.env,i=s||`https://${a||"github.com"}`,c=o||(i==="https://github.com"?"https://api.github.com":`${i}/api/v3`);return new $e.gq({token:n,repository:e,serverUrl:i,apiUrl:c},
t)}const Tt="No escaped bug was found: no small fix in this history traces back to a single change. Try another --base, or --last N.";async function es(e,t){const{logger:n}=t;if(ts(e),e.list)return ns(
e,t);const s=await ss(e,t),o=h=>(e.json?process.stderr:process.stdout).write(`${(0,L.Ig)(n.redact(h))}
`);e.html!==void 0&&await(0,$.appendFile)(e.html,"").catch(Ot(e.html));const a=await Qn(e.out,e.escaped!==void 0,n),i=new Kn(s,a,t),c=await i.replayAll(h=>o(Sn(h))),r=xn(s,c,i.spent),{notRun:d,spentUsd:u}=r;
o(`
${En(r)}`),d.length>0&&o(`Stopped at ${(0,f.D$)(u)}, with ${(0,f.U9)(d.length,"change")} not counted. The total budget is --max-cost-usd ${s.setups[0].settings.maxCostUsd}.`);const l=d.length>0||c.some(
({verdict:h,unjudged:p})=>h==="incomplete"||p!==void 0);return l&&e.escaped!==void 0&&o(e.out===void 0?"With --out FILE, a run can go on where the last one stopped.":"Run the same command again to go \
on."),e.json&&process.stdout.write(`${(0,V.aB)(n.redact(r))}
`),e.html!==void 0&&await is(e.html,s,r,n),l?2:0}function ts({escaped:e,last:t,cases:n,list:s,judge:o,html:a,out:i}){if((e??t)===void 0==(n===void 0))throw new b.y("Give one of --last N and --cases FI\
LE, or --escaped N.");if(s&&e===void 0)throw new b.y("--list prints the cases of --escaped N. Give that too.");if(s&&(a??i)!==void 0)throw new b.y("--list reviews nothing, so it has nothing for --html\
 or --out. Leave one of them out.");if(a!==void 0&&i!==void 0&&(0,y.resolve)(a)===(0,y.resolve)(i))throw new b.y("--html would overwrite the results in --out. Give each a file of its own.");if(o&&(n??
e)===void 0)throw new b.y("--judge matches findings to labels, and --last has none. Give --cases FILE.")}function We(e,t){const n=(0,$t.rD)(1,1e4).safeParse(t).data;if(n===void 0)throw new b.y(`${e} m\
ust be a whole number from 1 to 10000.`);return n}async function St({base:e}){const t=await(0,U.qE)(process.cwd());return{git:t,tip:(await(0,U.lN)(t,e)).commit}}async function Et(e,t,n,{logger:s,signal:o}){
s.info("Searching the history for bugs that got past review\u2026");const a=await bn(e,t,n,o),i=a.bugs.length;return a.isCutShort?s.warn(`The search ran out of time, so these are the best ${i} that it\
 had found.`):i>0&&i<n&&s.warn(`This history has only ${(0,f.U9)(i,"case")} of the ${n} wanted.`),a}async function ns(e,t){const{git:n,tip:s}=await St(e),{bugs:o}=await Et(n,s,We("--escaped",e.escaped),
t),a=e.json?(0,V.aB)(o.map(({change:i,fix:c})=>({head:i.head,fix:c.head}))):(0,L.Ig)(o.map(Tn).join(`
`)||Tt);return process.stdout.write(`${t.logger.redact(a)}
`),0}async function ss(e,t){const{cases:n,file:s}=await os(e,t),o=e.configFile===void 0?void 0:await Be(e.configFile),a=[...o?[o]:s,Ue(e)],i=Ye((0,K.Am)(n.map(({git:u})=>u.dir)),t.signal),c=(0,A.Mo)(await(0,bt.
A)(a,i)),r=[{name:"main",settings:c}];if(e.against!==void 0&&r.push({name:"against",settings:(0,A.Mo)(await(0,bt.A)([...a,await as(e.against)],i))}),r.some(u=>!(0,B.JC)(u.settings).reviews))throw new b.
y("triage reviews nothing. Choose another mode.");const d=e.judge===!0&&e.cases!==void 0;return{cases:n,setups:r,inFile:o?(0,A.kg)([]):c,judgesLabels:d}}async function os(e,t){if(e.cases!==void 0)return{
cases:await ke(e.cases,e.clones),file:[]};const n=e.escaped===void 0?void 0:We("--escaped",e.escaped),s=We("--last",e.last??e.escaped),{git:o,tip:a}=await St(e),{layers:i}=await(0,A.ur)(o,a);if(n===void 0)
return{cases:await he(o,a,s),file:i};const{bugs:c,ordinary:r}=await Et(o,a,n,t);if(c.length===0)throw new b.y(Tt);return{cases:le(o,c,r.slice(0,s)),file:i}}async function as(e){return(0,N.existsSync)(
e)||!/: |=/.test(e)?Be(e):(0,vt.fileLayer)("--against",e.replace(/(?:^|[ ,;]+)([\w-]+)=/g,`
$1: `))}async function is(e,{cases:t,setups:n},s,o){const a=[];for(const{git:d,id:u,title:l,time:h,fix:p}of t)p&&a.push({id:u,title:l,time:h,fix:p,patch:(await tt(d,p)).source});const i=({name:d,settings:{
mode:u,reviewers:l,model:h}})=>[d,`Mode: ${u} \xB7 Reviewers: ${l.join(", ")} \xB7 Model: ${h}`],c=(0,f.yU)((0,K.Am)(t.map(({git:d})=>(0,y.basename)(d.dir)))),r=Cn(o.redact({repository:c,setups:Object.
fromEntries(n.map(i)),summary:s,bugs:a}));await(0,$.writeFile)(e,r).catch(Ot(e)),o.info(`Wrote ${e}.`)}function Ot(e){return()=>{throw new b.y(`--html ${e} cannot be written. Check that its folder exi\
sts.`)}}var ue=m(93912),rs=m(80351),cs=m(50278),ds=m(31221),us=m(21963),ls=m(7337),It=m(45418),Pt=m(87848),hs=m(68706),ms=m(7585),ps=m(70301),At=m(61791);async function fs(e,t,{linterResults:n},s){const{
all:o,notes:a}=await(0,hs.o)(e,t,s),i=n.length>0?await(0,ms.y)(e,n,[]):[],c=new Map([...o.map(({note:u})=>u),...a].map(u=>[u.item,u])),r=(u,l)=>[...(0,K.$z)(l,({status:h})=>h==="read"?"ok":"note")].flatMap(
([h,p])=>(0,ps.z)((0,At.F)(!1),p.map(E=>({source:u,...E}))).map(E=>[h,E])),d=["ok","no rule files on the base branch"];return[...c.size===0?[d]:r("GUIDANCE",[...c.values()]),...r("LINTERS",i.map(({note:u})=>u))]}
const Je=["requirements","requirements-dev","requirements-test","dev-requirements","test-requirements","requirements_dev","requirements/dev","requirements/test"].map(e=>`${e}.txt`),Ct=["pyproject.toml",
"setup.py","setup.cfg","pytest.ini","tox.ini",...Je],gs=["package.json","package-lock.json","npm-shrinkwrap.json","pnpm-lock.yaml","yarn.lock","bun.lock",".nvmrc",".node-version",...Ct,"uv.lock","poet\
ry.lock",".python-version","go.mod","Cargo.toml","composer.json","Gemfile",".gitmodules"];function ws(e){return[bs,vs,xs,js,Ts,Ss,Es].flatMap(t=>t(e)??[])}const Mt=g.g1P(g.YjP(),g.L5J()).catch({}),ys=g.
Ikc({packageManager:g.YjP().catch(""),dependencies:Mt,devDependencies:Mt,workspaces:g.L5J().optional()});function bs(e){if(e.has(".gitmodules"))return{name:"submodules",usedBy:/./,steps:[{run:["git su\
bmodule update --init --recursive"]}],needs:[{lack:"checks out the submodules",metBy:/git submodule|^submodules$/m}]}}function vs(e){const t=ys.safeParse((0,F.q)(e.get("package.json")??"")).data;if(!t)
return;const n=[".nvmrc",".node-version"].find(r=>e.has(r)),s=n?{"node-version-file":n}:{"node-version":"lts/*"},o=Object.keys({...t.dependencies,...t.devDependencies}).length>0||t.workspaces!==void 0,
a=$s(e,t.packageManager),i={lack:"installs pnpm",metBy:/pnpm\/(action-)?setup|corepack|mise|volta|\b(i|install|add)\b.* pnpm\b/},c={lack:"installs package.json's dependencies",metBy:/\b(p?npm|yarn|bun)( +\S+)*? +(ci|i|install|clean-install)\b(?!.* (-g|--global)\b)|^\s*yarn( +--.*)?$|run_install|npm-install/m};
return{name:"Node",usedBy:/\b(p?npm|npx|yarn|bun|node|jest|vitest|mocha)\b/,steps:[{uses:"actions/setup-node@v6",with:{...s,"package-manager-cache":!1}},{run:a}],needs:[...e.has("pnpm-lock.yaml")?[i]:
[],...o?[c]:[]]}}function $s(e,t){const[,n,s]=/^(\w+)@(\d[\d.]*)/.exec(t)??[],o=e.get("yarn.lock");if(o?.includes(`
__metadata:`))return["npm install --global --force corepack","yarn install --immutable"];if(o!==void 0)return["npm install --global --force yarn@1","yarn install --frozen-lockfile"];const a=e.get("pnp\
m-lock.yaml");if(a!==void 0||n==="pnpm"){const c=/^lockfileVersion: '?(\d+)/m.exec(a??"")?.[1];return[`npm install --global pnpm@${n==="pnpm"&&s?s:c==="5"?"7":c==="6"?"8":"10"}`,`pnpm install ${a===void 0?
"--no-lockfile":"--frozen-lockfile"}`]}return e.has("bun.lock")?["npm install --global bun","bun install --frozen-lockfile"]:[e.has("package-lock.json")||e.has("npm-shrinkwrap.json")?"npm ci":"npm ins\
tall --no-package-lock"]}function xs(e){if(!Ct.some(n=>e.has(n)))return;const t=e.has(".python-version")?{"python-version-file":".python-version"}:{"python-version":"3.x"};return{name:"Python",usedBy:Je.
some(n=>e.has(n))?/\b(pytest|python3?|uv|poetry|tox)\b/:/\b(pytest|uv|poetry|tox)\b/,steps:[{uses:"actions/setup-python@v6",with:t},{run:ks(e)}],needs:[{lack:"installs the Python packages",metBy:/\b(pip[3x]?|poetry|pipenv|pdm|conda|uv)( +\S+)*? +(install|sync)\b|setup-(uv|miniconda|micromamba|pixi)/}]}}
function ks(e){const t=e.get("pyproject.toml")??"",n=d=>{const u=t.split(/^(?=\[[\w.-]+\])/m).find(l=>l.startsWith(`[${d}]`))??"";return["test","tests","testing","dev"].filter(l=>new RegExp(`^"?${l}"?\
 *=`,"m").test(u))},s=n("project.optional-dependencies"),o=(d,u)=>u.map(l=>`${d} ${l}`),a=o("--group",n("dependency-groups")),i='echo "$PWD/.venv/bin" >> "$GITHUB_PATH"';if(e.has("uv.lock")){const d=[
"uv sync --frozen",...o("--extra",s),...a].join(" "),u=/^name = "pytest"/m.test(e.get("uv.lock")??"")?[]:["uv pip install pytest"];return["python3 -m pip install uv",d,...u,i]}if(e.has("poetry.lock"))
return["pipx install poetry",["POETRY_VIRTUALENVS_IN_PROJECT=true poetry install",...o("--extras",s)].join(" "),i];const c=e.has("setup.py")||/^\[(build-system|project)\]/m.test(t),r=[...o("-r",Je.filter(
d=>e.has(d))),...a];return[...a.length>0?["python3 -m pip install --upgrade pip"]:[],["python3 -m pip install pytest",...r].join(" "),...c?[`python3 -m pip install -e '.${s.length>0?`[${s.join(",")}]`:
""}'`]:[]]}function js(e){if(e.has("go.mod"))return{name:"Go",usedBy:/\bgo +test\b|\bgotestsum\b/,steps:[{uses:"actions/setup-go@v6",with:{"go-version-file":"go.mod",cache:!1}},{run:["go mod download"]}],
needs:[{lack:"sets up Go",metBy:/setup-go|mise|\bgo +(mod|build|get|install)\b/}]}}function Ts(e){if(e.has("Cargo.toml"))return{name:"Rust",usedBy:/\bcargo\b/,steps:[{run:["cargo fetch"]}],needs:[]}}function Ss(e){
if(e.has("composer.json"))return{name:"PHP",usedBy:/\b(composer|phpunit)\b/,steps:[{run:["composer install --no-interaction"]}],needs:[{lack:"installs composer.json's dependencies",metBy:/composer[ -](install|update)/}]}}
function Es(e){if(e.has("Gemfile"))return{name:"Ruby",usedBy:/\b(bundle|rspec|rake)\b/,steps:[{run:["command -v bundle || sudo gem install bundler",'bundle config set --global path "$HOME/gems"',"bund\
le install"]}],needs:[{lack:"installs the Gemfile's gems",metBy:/bundle install|bundler-cache/}]}}async function Nt(e){const t=await e.fields(["ls-files","-z","--cached","--others","--exclude-standard"]),
n=new Map;for(const s of t.filter(o=>gs.includes(o)||ue.mI.includes(o))){const o=await(0,M.y)((0,y.join)(e.dir,s),"The file").catch(()=>{});o!==void 0&&n.set(s,o)}return{dir:e.dir,paths:t,files:n,toolchains:ws(
n),tests:s=>(0,ue.z)(n,s)}}const Os=/^\.\/|\b(make|just|task|nix|devbox)\b|\.sh\b|^\s*(\.\/|scripts?\/|bin\/)|\b(p?npm|yarn) run (setup|bootstrap)/m;function Rt({inputs:e},t){const n=(s,o)=>{const a=e[s];
return a?o.safeParse(a).data:void 0};return{...t,mode:n("mode",ne.lK.mode)??t.mode,fix:n("fix",ne.lK.fix)??t.fix,dryRun:n("dry-run",ne.lK.dryRun)??t.dryRun,testCommand:n("test-command",ne.lK.testCommand)??
t.testCommand}}function Is(e,t){if(e.length===0)return["note","no workflow uses pr-debate yet. Run pr-debate init."];for(const n of e){const s=Rt(n,t),a=[...(0,B.JC)(s).reviews&&!s.dryRun?["pull-reque\
sts","statuses"]:[],...n.after.some(({uses:i})=>i.includes("/upload-sarif@"))?["security-events"]:[]].filter(i=>!n.mayWrite(i)).map(i=>`\`${i}: write\``);if(a.length>0)return["fail",`${n.file} lacks ${(0,f.
bn)(a)}. Add it under permissions.`]}return["ok",(0,K.Am)(e.map(({file:n})=>n)).join(", ")]}function Ps(e,t,n){const{file:s,before:o}=e,a=Rt(e,t),{commandLines:i}=n.tests(a);if(!(0,ne.ee)(a)||i.length===
0)return["ok",`${s} runs no tests`];const c=Ms(e,a);if(c)return c;const r=[...o.map(Cs),...i].join(`
`),d=n.toolchains.filter(({usedBy:l})=>i.some(h=>l.test(h))).flatMap(({needs:l})=>l.filter(({metBy:h})=>!h.test(r)).map(({lack:h})=>h));if(d.length===0)return["ok",`${s} has what the tests need`];const u=`${s}\
 has no step before pr-debate that ${d.join(", and none that ")}`;return e.isHosted&&!o.some(l=>Os.test(`${l.uses}
${l.run}`.trim()))?["fail",`${u}, so the tests cannot run. Add the steps, or run pr-debate init --force.`]:["note",`${u}. Check that your own scripts, or the runner, see to it.`]}const As=({uses:e})=>e.
startsWith("actions/checkout@");function Cs({uses:e,run:t,with:n}){return[e,t.replace(/(^|\s)#.*/g,"").replace(/&&|;/g,`
`),...Object.keys(n)].join(`
`)}function Ms({file:e,before:t,inputs:n},{fix:s}){const o=(u="")=>y.posix.join(u.replace(/^\$\{\{ *github\.workspace *\}\}/,"."),"./"),a=t.filter(As),i=a.filter(u=>!u.with.repository||u.with.repository.
includes("${{")),c=o(n["working-directory"]),r=a.find(u=>o(u.with.path)===c&&(i.includes(u)||i.length===0)),[d]=i;if(!r&&d){const u=d.with.path??".";return["fail",`${e} checks out into ${u}, but pr-de\
bate looks in ${c}. Set working-directory to ${u}.`]}if(!r)return[s==="suggest"||t.some(({uses:l,run:h})=>l.startsWith("./")||/\bgit /.test(h))?"note":"fail",`${e} has no checkout before pr-debate, so\
 the tests cannot run. Add actions/checkout, or set fix to off.`];if(r.with["sparse-checkout"])return["fail",`${e} makes a sparse checkout, so the whole suite cannot run. Remove sparse-checkout.`]}var Lt=m(
38815),Ft=m(49567);const Ut=g.KCZ([g.YjP(),g.g1P(g.YjP(),g.YjP())]).optional(),Ns=g.Ikc({uses:g.YjP().default(""),run:Ft.Yj().default(""),with:g.g1P(g.YjP(),Ft.Yj()).catch({})}),Rs=g.Ikc({permissions:Ut,
"runs-on":g.L5J().optional(),container:g.L5J().optional(),steps:g.YOg(Ns).default([])}),Ls=g.Ikc({permissions:Ut,jobs:g.g1P(g.YjP(),Rs)});async function Fs(e){const t=(0,y.join)(e,".github/workflows"),
s=(await(0,$.readdir)(t).catch(()=>[])).filter(o=>/\.ya?ml$/.test(o)).map(async o=>Us(o,await(0,$.readFile)((0,y.join)(t,o),"utf8")));return(await Promise.all(s)).flat()}function Us(e,t){const n=Ls.safeParse(
(0,Lt.Tp)(t).toJS()).data;return Object.values(n?.jobs??{}).flatMap(({steps:s,container:o,"runs-on":a,...i})=>{const c=s.findIndex(({uses:u})=>u.includes("/pr-debate@")),r=s[c];if(!r)return[];const d=i.
permissions??n?.permissions;return{file:e,inputs:r.with,before:s.slice(0,c),after:s.slice(c+1),isHosted:o===void 0&&typeof a=="string"&&/^(ubuntu|macos)-/.test(a),mayWrite:u=>d==="write-all"||typeof d==
"object"&&d[u]==="write"}})}async function Bs(e,t){const{logger:n,signal:s}=t,o=await(0,U.qE)(process.cwd()),a=new Set,i=async(S,w)=>{const[j,Y]=await w().catch(ee=>["fail",(0,b.b)(ee)]);a.add(j),process.
stdout.write(`${j.padEnd(4)}  ${(0,L.Ig)(n.redact(`${S}: ${Y}`))}
`)},c=await(0,U.lN)(o,e.base),r=await Nt(o),{paths:d}=r,u=(0,A.p8)(A.Cu).find(S=>(0,N.existsSync)((0,y.join)(o.dir,S))),l=e.configFile??(u&&(0,y.join)(o.dir,u)),h=He(l).then(S=>(0,A.M5)(o,c.commit,Ue(
e),Ye([o.dir],s),S));await i("settings",async()=>{const{mode:S,reviewers:w,checklist:j}=await h;if(j!==void 0&&!(0,N.existsSync)((0,y.join)(o.dir,j)))return["fail",`the checklist ${j} does not exist. \
Add it, or unset checklist.`];const Y=(0,It.CK)(await h,d);return Y!==void 0?["fail",Y]:["ok",`mode ${S}, reviewers ${w.join(", ")}, from ${e.configFile??u??"the base branch and the defaults"}`]});const p=await h.
catch(()=>{});if(p){for(const w of[...p.warnings,...(0,It.Zq)(p,d)])await i("settings",()=>Promise.resolve(["note",w]));for(const w of Hs(p))await i(`model ${w}`,()=>Gs(w,p,t));const S=fs(o,c.commit,p,
d);for(const w of await S.catch(j=>[["note",(0,b.b)(j)]]))await i("context",()=>Promise.resolve(w));await i("test command",()=>Ds(r,p,s))}await i("isolation",async()=>{const{name:S}=await(0,us.HC)(s);
return S==="none"?["note","no PID namespace here, so tests could read our keys. Install bubblewrap."]:["ok",S]}),await i("sandbox",async()=>{const S=await(0,ls.E)({git:o,secrets:n.secrets,signal:s});return"\
unavailable"in S?["note",`reviewers could not run code. ${S.unavailable}`]:(await S.close(),["ok",S.isolation])});const E=Fs(o.dir);await i("workflow permissions",async()=>Is(await E,p??(0,A.kg)([])));
for(const S of await E.catch(()=>[]))p&&await i("workflow steps",()=>Promise.resolve(Ps(S,p,r)));return await i("GitHub",()=>Ys(o,s)),a.has("fail")?2:0}function Hs(e){const{reviewers:t,panel:n,model:s,
adversary:o}=e;if(!(0,B.JC)(e).reviews)return[s];const a=(0,B.JC)(e).hasAdversary?[s,o??s]:[];return(0,K.Am)([...(0,ds._)(t,n,s).map(i=>i.model),...a])}async function Gs(e,t,{credentials:n,signal:s}){
const o=await(0,W.IK)(e,n,t.effort);await(0,q.NE)(20,s,async i=>o.verify?.(i.signal));const a=o.verify?"the endpoint takes the key, and has the model":"it is set up, but its key was not tried";return(0,cs.
h)(e,rs.yJ,t.prices)!==void 0?["ok",a]:["note",`${a}. Its price is unknown, so max-cost-usd cannot limit it. Add it to prices.`]}async function Ds(e,t,n){const{main:s}=e.tests(t);if(!s)return["note","\
none was found, so fixes would be untested. Set test-command."];if(s.command.toLowerCase()===ue.q0)return["note","test-command is none, so fixes are untested."];const o=/^(?:\w+=\S* +)*([\w./-]+)/.exec(
s.command)?.[1]??"sh",a=(0,Pt.Jq)(r=>r==="PATH"),{code:i}=await(0,Pt.ql)({argv:["sh","-c",'command -v "$0"',o],cwd:e.dir,env:a,signal:n,keep:1}),c=`${s.command} (from ${s.source})`;return i===0?["ok",
c]:["note",`${c}, but ${o} is not installed here. Install it.`]}async function Ys(e,t){if(Ge()===void 0)return["note","not checked. --pr and --post need GITHUB_TOKEN."];const{octokit:n,repo:s,server:o}=await De(
e,t);try{const{data:a}=await n.rest.repos.get(s);return a.permissions?.push===!1?["note",`the token can read ${o.repository}, but --post needs write access.`]:["ok",`the token has access to ${o.repository}`]}catch(a){
return["fail",(0,$e.SP)(`read ${o.repository}`,"contents: read",a)]}}const Ws=["# Install what your tests need here, so that fixes are tested."],Js=e=>e.map(t=>`      ${t}`).join(`
`),Ks=(e=Ws)=>`name: Review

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
${Js(e)}
      - uses: org/pr-debate@v1
        with:
          anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }}
`,Ke=".github/workflows/pr-debate.yml",zs=/(^|\/)(test_\w+|\w+_test)\.py$/,Qs="github.event_name == 'issue_comment' || github.event.pull_request.head.repo.full_name == github.repository",Xs=["# What t\
he tests need. These steps run the pull request's code, so give them no secret. They are skipped for","# a fork. If one fails, the review goes on, and its fixes are untested."];async function Vs({force:e}){
return process.stdout.write(await Zs(await Nt(await(0,U.qE)(process.cwd())),e)),0}async function Zs(e,t=!1){const{dir:n,toolchains:s}=e,o=(0,y.join)(n,Ke),a=Ks(s.length>0?qs(s):void 0);await(0,$.mkdir)(
(0,y.dirname)(o),{recursive:!0}),await(0,$.writeFile)(o,a,{flag:t?"w":"wx"}).catch(c=>{throw c.code==="EEXIST"?new b.y(`${Ke} exists already. Add --force to replace it.`):c});const i=s.length>0?`, wit\
h set-up steps for ${(0,f.bn)(s.map(({name:c})=>c))}.`:". No project was found at the top of the repository, so add the steps that your tests need.";return`Wrote ${Ke}${i}
${await _s(e)}
Next:
1. Add the repository secret ANTHROPIC_API_KEY.
2. Commit the workflow, and open a pull request.
3. Require the status "pr-debate" in the branch's rules.
`}function qs(e){const t=e.flatMap(n=>n.steps).map(n=>({..."run"in n?{run:n.run.join(`
`)}:n,if:Qs,"continue-on-error":!0}));return[...Xs,...(0,Lt.As)(t,{lineWidth:0}).trimEnd().split(`
`)]}async function _s({dir:e,paths:t,toolchains:n,tests:s}){if(t.some(a=>(0,A.p8)(A.Cu).includes(a)))return"Run pr-debate doctor to check it against your settings.";const{main:o}=s((0,A.kg)([]));return o?
`Fixes will be tested with: ${o.command}`:!n.some(({name:a})=>a==="Python")||!t.some(a=>zs.test(a))?`No test command was found, so fixes would be untested. Set test-command in ${A.Cu}.`:(await(0,$.writeFile)(
(0,y.join)(e,A.Cu),`test-command: ${ue.Kl}
`,{flag:"wx"}),`Wrote ${A.Cu}, so that fixes are tested with: ${ue.Kl}`)}function Bt(e){return e.isTTY&&!process.env.NO_COLOR&&process.env.TERM!=="dumb"}function eo(e){const t=e.isTTY&&process.env.TERM!==
"dumb",n=(i,c)=>Bt(e)?`\x1B[${i}m${c}\x1B[0m`:c,s=new Map;let o=0;const a=(i="")=>{const c="\x1B[F\x1B[2K".repeat(o);e.write(c+i+[...s.values()].join("")),o=s.size};return{info:i=>{a(`${(0,L.Ig)(i)}
`)},warn:i=>{a(`${n(33,"warning:")} ${(0,L.Ig)(i)}
`)},progress:(i,c,r)=>{const d=(0,f.$Q)((0,L.Ig)(`${i.padEnd(16)} ${(0,f.TN)(c)}`),t?(e.columns||80)-3:200);t&&s.set(i,`${r?n(32,"\u2022"):n(33,"\u203A")} ${d}
`),a(t?"":`${d}
`)}}}var to=m(57356),no=m(89671),so=m(15049);async function oo(e,t,n){let s=(0,A.kg)([]);const a=await(async()=>{const r=e.fix===!0?"commit":e.fix??"off",d=Ue(e,e.post?{fix:r}:{fix:r,dryRun:!0}),u=(0,A.
kg)([d]);s={...s,mode:u.mode};const l=await(0,U.qE)(process.cwd());if(u.fix!=="off"&&await(0,U.R9)(l))throw new b.y("--fix needs a clean checkout. Commit or stash your uncommitted changes and new file\
s first.");if(u.fix==="commit"&&e.post)throw new b.y("--post would report commits that only you have. Use --fix, push, and then --post.");return(e.pr!==void 0||e.post===!0||!(0,B.JC)(u).reviews?Ht:ao)(
l,e,d,n())})().catch(r=>{if(!e.json)throw r;return t.info(`pr-debate: ${(0,b.b)(r)}`),(0,Re.Nq)(s,(0,b.b)(r))}),i=t.redact({...a,warnings:t.warnings}),c=e.json?(0,V.aB)((0,V.cG)(i)):(0,so.f)(i,(0,At.F)(
Bt(process.stdout)));return process.stdout.write(`${c}
`),(0,Re.Pc)(i)?0:i.verdict==="incomplete"?2:1}async function ao(e,t,n,s){const o=await e.commit("HEAD");if(o===void 0)throw new b.y("This branch has no commits yet. Make one first.");const a=await(0,U.
lN)(e,t.base),i=Ye([e.dir],s.signal),c=await(0,A.M5)(e,a.commit,n,i,await He(t.configFile));if(!(0,B.JC)(c).reviews)return Ht(e,t,n,s);const r=c.fix!=="off",d=await(0,U.tG)(e,a.commit,o),u=r?o:await(0,U.
P9)(e,o),l={title:await(0,U.eR)(e)??"HEAD",description:await e.text(["log","--reverse","-20","--format=%B",`${d}..${o}`]),baseName:a.name,change:await(0,gt.p)(e,{mergeBase:d,head:u,baseTip:a.commit},c),
deepen:()=>Promise.resolve()},h={personal:!0,author:await Gt(e),deliver:p=>(0,U.AF)(e,o,p)};return(0,ft.r)({settings:c,subject:l,fixTarget:h,fixRequested:r},s)}async function Ht(e,t,n,s){const o=(0,A.
Xy)(t.pr,"--pr");if(t.base!==void 0)throw new b.y("A pull request has its own base. Leave out --base.");const a=await De(e,s.signal),i=o??await(0,to.zl)(a,await(0,U.eR)(e)??"HEAD");if(i===void 0)throw new b.
y("This branch has no open pull request. Name one with --pr N.");const c=async(u,l)=>await e.commit("HEAD")===u?(0,U.AF)(e,u,l):"the pull request's head is not checked out",r=await He(t.configFile),d={
author:await Gt(e),commit:c};return(0,no.p)({...s,github:a,given:n,configFile:r,workspace:e.dir,local:d},{kind:"pull",number:i})}async function Gt(e){const t=await e.config(),[n,s]=[t.get("user.name"),
t.get("user.email")];return n&&s?{name:n,email:s}:void 0}var Dt=m(52948),io=m(70696),ro=m(75917),co=m(59825);const uo=g.Ikc({number:g.aig(),state:g.YjP(),merged_at:g.YjP().nullish(),updated_at:g.YjP().
catch("")}),lo=Dt.X3.extend({issue_url:g.YjP().catch("")});async function ho(e,t,n){const[s,o]=await Promise.all([mo(e,t,n),(0,Dt.Wc)(e)]),{octokit:a,repo:i}=e,c={...i,since:t.toISOString(),sort:"crea\
ted",direction:"asc",per_page:100},r=new Map;let[d,u]=[0,0];return await a.paginate(a.rest.issues.listCommentsForRepo,c,({data:l})=>{for(const h of g.YOg(lo).parse(l)){const p=Number(/\d+$/.exec(h.issue_url)?.[0]),
E=s.get(p),w=h.user?.type==="Bot"||h.user?.login===o?io.c7.of(h.body):void 0,j=w&&(0,co.j8)(h,w);if(!(!j||!E))if(!j.record)u++;else{const{findings:Y,override:ee}=j.record,{spending:Z}=(0,ro.E9)([j]),ze={
number:p,state:E,findings:Y,spending:Z,isOverridden:ee!==void 0};r.set(`${p} ${w.line("summary")}`,ze)}}return n.progress("comments",`${d+=l.length} read, with ${(0,f.U9)(r.size,"review")}`),[]}).catch(
(0,$e.JB)("read the repository's comments","issues: read")),u>0&&n.warn(`${(0,f.U9)(u,"record")} could not be read, and went uncounted.`),[...r.values()]}async function mo({octokit:e,repo:t},n,s){const o=new Map,
a={...t,state:"all",sort:"updated",direction:"desc",per_page:100};return await e.paginate(e.rest.pulls.list,a,({data:i},c)=>{for(const r of g.YOg(uo).parse(i))Date.parse(r.updated_at)<n.getTime()?c():
o.set(r.number,r.merged_at?"merged":r.state==="open"?"open":"closed");return s.progress("pull requests",`${o.size} read`),[]}).catch((0,$e.JB)("list the pull requests","pull-requests: read")),o}var Yt=m(
60539),po=m(35970);const xe=["fixed","dismissed","mergedOpen","open","other"];function fo(e,t){const n=(0,Q.k)(t),s=(0,Yt.mL)(e.flatMap(({spending:u})=>u).filter(({day:u})=>u>=n)),{runs:o,usd:a,unpriced:i}=(0,Yt.
e6)(s),c=e.flatMap(({findings:u,state:l})=>u.filter(po.lY).map(h=>({...h,fate:go(h,l)}))),r=(u,l)=>{const h=(l??(0,K.Am)(c.flatMap(u)).sort()).map(p=>[p,Wt(c.filter(E=>u(E).includes(p)))]);return Object.
fromEntries(h.filter(([,{total:p}])=>p>0))},d=u=>(0,K.Am)(u.map(({number:l})=>l)).length;return{version:1,since:n,pullRequests:d(e),overridden:d(e.filter(({isOverridden:u})=>u)),runs:o,costUsd:a,unpricedRuns:i,
days:s,findings:Wt(c),bySeverity:r(({severity:u})=>[u],T.oC),byCategory:r(({category:u})=>[u]),byReviewer:r(({raisedBy:u})=>u)}}function go(e,t){return e.outcome==="fixed"?"fixed":e.dismissedBy!==void 0?
"dismissed":!(0,T.DG)(e)||t==="closed"?"other":t==="merged"?"mergedOpen":"open"}function Wt(e){const t=xe.map(n=>[n,e.filter(s=>s.fate===n).length]);return{total:e.length,...Object.fromEntries(t)}}function wo(e,t=new Date){
const[,n,s]=/^(\d{1,4})([dw]?)$/i.exec(e.trim())??[],o=Number(n)*(s?.toLowerCase()==="w"?7:1),a=n===void 0?e.trim():(0,Q.k)(t.getTime()-o*Q.s),i=new Date(`${a}T00:00:00Z`);if(Number.isNaN(i.getTime())||
(0,Q.k)(i)!==a||i>t)throw new b.y(`--since must be days or weeks, such as 30d or 6w, or a past date such as 2026-01-31, not ${JSON.stringify(e)}.`);return i}var yo=m(68023);const Jt={fixed:"Fixed",dismissed:"\
Dismissed",mergedOpen:"Merged open",open:"Still open",other:"Other"};function Kt({since:e,pullRequests:t,runs:n,costUsd:s,unpricedRuns:o,overridden:a}){return t===0?`No pull request has been reviewed \
since ${e}.`:[`Since ${e}: ${(0,f.U9)(t,"pull request")}, ${(0,f.U9)(n,"run")}, ${(0,f.D$)(s)}`,`(${(0,f.D$)(s/t)} a pull request).`,o>0&&`The cost of ${(0,f.U9)(o,"run")} is not fully known.`,a>0&&`T\
he check was overridden on ${(0,f.U9)(a,"pull request")}.`].filter(Boolean).join(" ")}function zt({findings:e,bySeverity:t,byCategory:n,byReviewer:s}){const o=(a,i,c=r=>r)=>[[a,"Findings",...xe.map(r=>Jt[r])],
...Object.entries(i).map(([r,d])=>[c(r),...["total",...xe].map(u=>String(d[u]))])];return e.total===0?[]:[o("Severity",{...t,all:e}),o("Category",n),o("Raised by",s,yo.k)]}function bo(e){const t=zt(e),
n=o=>Math.max(...t.flat().map(a=>a[o]?.length??0)),s=o=>o.map((a,i)=>i===0?a.padEnd(n(0)):a.padStart(n(i))).join("  ");return(0,L.Ig)((0,f.qN)(Kt(e),...t.map(o=>o.map(s).join(`
`))))}function vo(e){const{findings:t}=e,n=i=>`| ${i.map(L.mG).join(" | ")} |`,s=zt(e).map(([i=[],...c])=>[n(i),`|-|${"-:|".repeat(i.length-1)}`,...c.map(n)].join(`
`)),o=xe.filter(i=>t[i]>0).map(i=>`  "${Jt[i]}": ${t[i]}`),a=["```mermaid","pie showData","  title What became of the findings",...o,"```"].join(`
`);return(0,f.qN)("## pr-debate stats",(0,L.mG)(Kt(e)),o.length>0&&a,...s)}async function $o(e,t,n){const s=wo(e.since),o=await De(new O.T(process.cwd()),n),a=fo(await ho(o,s,t),s);process.stdout.write(
`${e.json?(0,V.aB)(a):bo(a)}
`);const i=process.env.GITHUB_STEP_SUMMARY;i&&await(0,$.appendFile)(i,`${vo(a)}
`)}const xo=1e4,ko=`
Examples:
  pr-debate                         debate this branch, uncommitted work included
  pr-debate review --base develop   the cheapest mode, against another branch
  pr-debate loop --fix              fix, test and commit until a review is clean
  pr-debate converse --adversary codex
  pr-debate --pr 42 --post          review a pull request, and comment on it
  pr-debate backtest --escaped 10   which of our past bugs would it have caught?
  pr-debate backtest --last 20      what would it have said of recent merges?

Keys come from GITHUB_TOKEN and:
${W.cL.map(({apiKey:e})=>`  ${e.variable}`).join(`
`)}

Exit codes: 0 passed or nothing to review, 1 blocked, 2 error or incomplete.`;async function jo(){(0,ce.D)();const e=new re.V(eo(process.stderr),[Ge()]),t=new G.Ji(W.cL,G.zo,r=>process.env[r],e),n=(0,q.
WN)(),s=()=>(t.validate(),{credentials:t,logger:e,signal:n});process.stdout.on("error",()=>{});let o=0;const a=new C.uB("pr-debate").description("Model reviewers read your change, cross-examine each o\
ther, and give a verdict.").version(R).exitOverride().enablePositionalOptions().addHelpText("after",ko).argument("[mode]",B.FN.join(", ")).option("--base <ref>","the branch to compare with (default: t\
he default branch)").option("--pr <number>","review this pull request, not the current branch").option("--post","write the comments and the status to the pull request").option("--fix [how]",'commit te\
sted fixes to the current branch; "--fix suggest" only prints them').option("--json","print the report as JSON");Fe(a).action(async(r,d)=>{const u=B.FN.find(h=>h===d.fix),l={...d,mode:r??u??d.mode,fix:u?
!0:d.fix};o=await oo(l,e,s)});const i=a.command("doctor").description("check settings, keys, models, permissions and the test command").option("--base <ref>","the base branch (default: the default bra\
nch)");Fe(i).action(async r=>{o=await Bs(r,s())}),a.command("init").description("write the workflow").option("--force","replace an existing one").action(async r=>{o=await Vs(r)}),a.command("stats").description(
"count the repository's runs and cost, and what became of the findings").option("--since <period>","days or weeks, such as 6w, or a date","30d").option("--json","print the numbers as JSON").action(r=>$o(
r,e,n));const c=a.command("backtest").description("replay merged changes or labelled cases; --max-cost-usd is the total budget").option("--escaped <n>","find n bugs that got past review, and see which\
 it would have caught").option("--list","only print the cases of --escaped, which needs no key").option("--last <n>","replay the last n changes of the base branch").option("--base <ref>","the branch w\
hose history is replayed (default: the default branch)").option("--cases <file>","replay labelled cases from a JSON file").option("--clones <folder>","where the cases' repositories are (default: this \
repository)").option("--judge","have a model match the labels of --cases by meaning too").option("--against <settings>",'a second set-up: a settings file, or YAML such as "reviewers: white"').option("\
--out <file>","append each result to this file as a JSON line; --escaped goes on from it").option("--html <file>","write the results as one page").option("--json","print the totals and results as JSON");
Fe(c).action(async r=>{o=await es(r,s())});try{return await(0,q.Wh)(a.parseAsync(),n,xo),n.aborted?2:o}catch(r){return r instanceof C.b7?r.exitCode===0?0:2:(process.stderr.write(`pr-debate: ${(0,L.Ig)(
e.redact((0,b.b)(r)))}
`),2)}}}),93912:(function(Xe,se,m){m.d(se,{q0:()=>R,Kl:()=>X,mI:()=>he,LK:()=>ke,z:()=>me});var C=m(42047),G=m(1707),W=m(4953),L=m(29207);const B=/(?:^|[;&|])[\s@-]*(?:\w+=\S* +)*(?:(?:(?:ba|z)?sh|node|tsx|python3?|ruby|perl|php|source|\.) +)?["']?(?:\.\/)?([\w./-]+)/gm,
b=/[._](test|spec)\.\w+$|(^|\/)test_\w+\.py$/;function re(v){return[...v.matchAll(/^([\w-]+) *:(?!=)(.*)\n((?:\t.*\n?)*)/gm)].map(([,P="",H="",z=""])=>[P,`make ${H}
${z}`])}function q(v,P){const H=new Set(v);for(const z of H){const T=z.split(/[\s;&|"']+/);for(const[_,J]of P)(T.includes(_)||T.includes(_.replace(/^(pre|post)/,"")))&&H.add(J)}return[...H]}function ce(v,P){
return[...q(v,P).join(`
`).matchAll(B)].flatMap(([,T])=>T??[]).filter(T=>!b.test(T))}const R="none",N=["AGENTS.md","CLAUDE.md","README.md"],$=["GNUmakefile","makefile","Makefile"],y=/^((npm|pnpm|yarn)( run)? test|npx (jest|vitest run|mocha)|node --test|make (test|check)|((uv|poetry) run )?(pytest|python3? -m (pytest|unittest))|go test|cargo (test|nextest run)|composer test|(\.\/)?vendor\/bin\/phpunit|bundle exec (rspec|rake test)|(mvn|\.\/mvnw|\.\/gradlew|dotnet|mix|swift) test)( [\w./=:-]+)*$/,
g=C.Ikc({scripts:C.g1P(C.YjP(),C.L5J())}),I=()=>!0,O=v=>P=>v.test(P),M=v=>O(new RegExp(`^([\\w-]+ +)*${v}( +[\\w-]+)* *:(?!=)`,"m"));function F(v=""){return g.safeParse((0,L.q)(v)).data?.scripts??{}}function f(v){
const{test:P}=F(v);return typeof P!="string"?P!==void 0:!/no test specified|^\s*(echo [^&;|]*|true|exit \d)?\s*$/.test(P)}const te=v=>v.has("yarn.lock")?"yarn test":v.has("pnpm-lock.yaml")?"pnpm test":
"npm test",X="python3 -m pytest",le=[["package.json",f,te],["composer.json",f,"composer test"],["phpunit.xml",I,"vendor/bin/phpunit"],["phpunit.xml.dist",I,"vendor/bin/phpunit"],["pytest.ini",I,X],["p\
yproject.toml",O(/^\[tool\.pytest/m),X],["setup.cfg",O(/^\[tool:pytest\]/m),X],["tox.ini",O(/^\[pytest\]/m),X],["Gemfile",O(/^\s*gem ['"]rspec/m),"bundle exec rspec"],["go.mod",I,"go test ./..."],["Ca\
rgo.toml",I,"cargo test"],...$.map(v=>[v,M("test"),"make test"])],he=[...N,...le.map(([v])=>v),"yarn.lock","pnpm-lock.yaml"];async function ke(v,P,H){return me(await v.files(P,he),H)}function me(v,P){
const H=[...(0,W.JC)(P).prefersMakeCheck?$.map(x=>[x,M("check"),"make check"]):[],...N.map(x=>[x,D=>pe(D)!=="",()=>pe(v.get(x)??"")]),...le],[z,,T]=H.find(([x,D])=>v.has(x)&&D(v.get(x)??""))??[],_=z&&
T?{command:typeof T=="string"?T:T(v),source:z}:void 0,J=P.testCommand===void 0?_:{command:P.testCommand,source:"test-command"},fe=P.pathInstructions.filter(({testCommand:x})=>x!==void 0),ge=[J?.command,
...fe.map(({testCommand:x})=>x)].filter(x=>x!==void 0),je=Object.entries(F(v.get("package.json"))).map(([x,D])=>[x,String(D)]),we=$.flatMap(x=>re(v.get(x)??"")),oe=ce(ge,[...je,...we]),ae=ge.filter(x=>x.
toLowerCase()!==R);return{main:J,hasCommand:ae.length>0,commandLines:ae.flatMap(x=>q([x],/\bmake\b/.test(x)?we:[])),commandFor:x=>{const D=fe.findLast(Te=>(0,G.c)(Te.path,x))?.testCommand??J?.command;
return D?.toLowerCase()===R?R:D},definesTests:x=>x===J?.source||oe.some(D=>`/${x}`.endsWith(`/${D}`))}}function pe(v){return[...v.matchAll(/^```.*\n([^]*?)^```|`([^`\n]+)`|^(?: {4}|\t)(.+)/gm)].flatMap(
([,T,_,J])=>(T??_??J??"").split(`
`)).map(T=>T.replace(/^\s*\$ |\s+#.*/g,"").trim()).find(T=>y.test(T)&&!/watch|path\/to/.test(T))??""}}),97483:(function(Xe,se,m){m.d(se,{fileLayer:()=>B});var C=m(38815),G=m(76578),W=m(535);const L=256*
1024;function B(R,N){if(Buffer.byteLength(N)>L)throw new G.y(`${R} is over the limit of 256 KB. Move long instructions to REVIEW.md.`);const $=new C.HN,y=(M=0)=>`${R}, line ${$.linePos(M).line}`,g={schema:"\
failsafe",lineCounter:$,prettyErrors:!1,uniqueKeys:!1,merge:!0},I=(0,C.Tp)(N.replace(/\r(?!\n)/g,`
`).replaceAll("\xA0"," "),g),[O]=[...I.errors,...I.warnings];if(O){const M=/TAG|ALIAS/.test(O.code),f=/[“”‘’]/.test(N.split(/\r\n?|\n/)[$.linePos(O.pos[0]).line-1]??"")?"Replace the curly quot\
es with straight ones.":re,te=/^```/m.test(N)?"Remove the ``` lines around the YAML.":f,X=O.code==="TAB_AS_INDENT"?"Indent with spaces.":M?b:te;throw new G.y(`${y(O.pos[0])}: ${O.message}. ${X}`)}q(I,
y);try{return{values:I.toJS({maxAliasCount:100})||{},describe:M=>{const{offset:F,typed:f}=ce(I,M);return`${y(F)}: ${f||"the file"}`}}}catch(M){const F=/\*\S/.exec(N)?.index;throw new G.y(`${y(F)}: ${(0,G.
b)(M)}. Write the values out, without aliases.`)}}const b="Put quotes around a value that starts with ! or *.",re="Check the indentation, and put quotes around a value that has a colon in it.";function q(R,N){
(0,C.YR)(R,{Map:($,y)=>{const g=new Set;for(const I of y.items.map(O=>O.key).filter(C.jn)){const O=String(I.value);if(g.has((0,W.AU)(O)))throw new G.y(`${N(I.range?.[0])}: ${O} is a duplicate key. Kee\
p one.`);g.add((0,W.AU)(O))}},Scalar:($,y)=>{if(y.tag==="!")throw new G.y(`${N(y.range?.[0])}: ! is read as a tag. ${b}`);y.type==="PLAIN"&&/^(null|~)$/i.test(String(y.value))&&(y.value="")},Alias:($,y)=>{
if(!y.resolve(R))throw new G.y(`${N(y.range?.[0])}: *${y.source} is read as an alias. ${b}`)}})}function ce(R,N){let $=R.contents,y=(0,C.Ll)($)?$.range?.[0]:void 0;const g=[];for(const I of N){if(typeof I==
"number"){(0,C.oP)($)&&($=$.items[I]),(0,C.Ll)($)&&(y=$.range?.[0]);continue}const M=((0,C.jh)($)?$.items:[]).find(({key:F})=>(0,C.jn)(F)&&(0,W.AU)(String(F.value))===(0,W.AU)(String(I)));(0,C.jn)(M?.
key)&&(y=M.key.range?.[0]),g.push((0,C.jn)(M?.key)?String(M.key.value):(0,W.i9)(String(I))),$=M?.value}return{offset:y,typed:g.join(".")}}})};
