const Bo=775,Wo=[775,483,227],Ho={86775:(function(ve,_,h){h.r(_),h.d(_,{main:()=>Do});var C=h(48179),X=h(99244),G=h(11608),Y=h(14031),K=h(4953),$=h(76578),V=h(45305),J=h(65240),Z=h(74260);const L="1.0\
.0";var S=h(73024),x=h(51455),y=h(76760),m=h(42047),M=h(37428),R=h(62971),O=h(31650),A=h(29207),p=h(36290);const N=m.YOg(m.Ikc({path:m.YjP(),startLine:m.aig(),endLine:m.aig(),description:m.YjP().default(
"")})),ee=m.YOg(m.Ikc({id:m.YjP(),repo:m.YjP().default(""),title:m.YjP().default(""),base:m.YjP(),head:m.YjP(),defects:N,otherValid:N.default([]),knownWrong:N.default([])}));function de(e,t,n){const s=({
base:i,head:r,title:o,description:c,time:a},d)=>({id:(0,p.Fu)(r),title:o,description:c,git:e,base:i,head:r,time:a,fix:d,hidesFuture:!0});return Array.from({length:Math.max(t.length,n.length)}).flatMap(
(i,r)=>{const[o,c]=[t[r],n[r]];return[...o?[s(o.change,o.fix)]:[],...c?[s(c)]:[]]})}async function te(e,t,n){return(await e.fields(["log","-z","--first-parent",`-${n}`,"--format=%H %P%n%s%n%b",t])).flatMap(
i=>{const[r="",o="",...c]=i.split(`
`),[a="",d]=r.trim().split(" ");return d===void 0?[]:{id:(0,p.Fu)(a),title:o,description:c.join(`
`),git:e,base:d,head:a,policy:t}})}async function Pe(e,t){const n=ee.safeParse((0,A.q)(await(0,O.y)(e,"--cases")));if(!n.success)throw new $.y(`${e} must be a JSON list of { id, repo, base, head, defe\
cts }.
${M.S1(n.error)}`);const s=[];for(const{id:i,repo:r,title:o,base:c,head:a,...d}of n.data){const l=[r,r.replace("/","+"),r.replace("/","__"),r.replace(/.*\//,""),"."],u=await E(l.map(f=>(0,y.join)((0,y.
resolve)(t??"."),f)),c,a);if(!u)throw new $.y(`No clone has both commits of ${i}. Clone ${r} into ${(0,y.join)(t??"FOLDER",r)}, fetch ${a}, and pass --clones.`);s.push({id:i,title:o,description:"",labels:d,
...u})}return s}async function E(e,t,n){for(const s of e.map(i=>new R.T(i))){const[i,r]=await Promise.all([s.commit(t),s.commit(n)]).catch(()=>[]);if(i!==void 0&&r!==void 0)return{git:s,base:i,head:r}}}
var U=h(91029),B=h(36540),F=h(45072),k=h(51334),I=h(8349),v=h(44879);const W="You score a review that is over. You look for no new problems, and you gain nothing from a high score or a low one.",se=`-\
 confirm: it is the same bug. The finding names the same cause, or the same failure, so that an author who acted on it would have removed the bug. Other words, another line or another remedy do not ma\
tter.
- refute: it is about something else, even if it is true and on the same lines. A general call for care or for tests is not the same bug.
- unsure: you looked, and cannot tell.`,re=`The change above was merged. The block LATER_FIX holds a later change to the same lines. The read tools still show the repository as it was before that.
First decide, without regard to the findings, whether the later change fixes a bug of the change above: something that was wrong on the day of the merge, and that the change brought in or set out to h\
andle. It does not if it adds a feature, changes what was intended, tidies up, follows a later change elsewhere, or fixes a fault that was there before. In those cases, give the reason in not_its_bug.\
 A bug that was hard to see is still its bug.
Then say of each finding whether it foretold the fix.
${se}`,le=`The block LABEL holds a known comment on the change above. Say of each finding whether it makes the same point. Do not judge whether either is right.
${se}`,ue=e=>`The review had no findings. End by calling submit_votes once, with fence set to ${e} and an empty list of votes.`;var Ae=h(59464),fe=h(74879);const pe=e=>new RegExp(`\\b(${(0,p.d8)(e).join(
"|")})\\b`,"i"),ye=pe(String.raw`(bug|hot)?fix(e[sd]|ing)? bugs? regress\w* crash\w* broken? breaks incorrect(ly)?
  wrong(ly)? leak\w* hangs? deadlock race panic\w* overflow off-by-one repair\w* mend(s|ed)?`),z=pe(String.raw`handles? prevents? avoids? ensures? guards? correct(s|ed|ly)? properly restores?
  preserves? don'?t do\snot no\slonger never stops? missing fail(s|ed|ing|ure)? revert`),oe=/\b(fix(e[sd])?|close[sd]?|resolve[sd]?):? +(#\d|https?:)/i,ke=/^(feat(ure)?|docs?|style|refactor|perf|tests?|build|ci|chore|deps|release)(\(.*?\))?!?:/i,
on=pe(String.raw`typos? spelling \w*lint\w* prettier (re)?formatting reformat\w* whitespace indentation
  docs? docstrings? jsdoc documentation readme changelog wording bump(s|ed)? deprecat\w* refactor\w* clean\s?up
  mypy pyright flake8 ruff codespell typings? type\s?hints? dependenc(y|ies) improve\w* annotations? coverage flaky (fix\w*|broken|failing)\s(\w+\s)?tests? ci pre-commit`),an=/(^|\/)(docs?|examples?|samples?|bench(marks?)?|fixtures?|vendor|third_party|dist|\.[^/]+)\/|\.d\.[cm]?ts$|\.pyi$/;
function be(e){return(0,fe.I)(e)==="code"&&!an.test(e)}function rn({title:e,description:t},n){if(ke.test(e)||on.test(e))return 0;const s=n.some(fe.MQ);if(ye.test(e))return s?4:2;if(z.test(e))return s?
3:1;if(/^(add|support|allow|implement|introduce|expose|rename|remove|drop|release)/i.test(e))return 0;const i=ye.test(t)||oe.test(t);return Number(s)+Number(s&&i)}function cn({title:e}){return/^(style|revert|merge (remote-tracking )?branch)\b|\b(prettier|reformat\w*|formatting|\w*lint\w*|pyupgrade|gofmt|rustfmt)\b/i.
test(e)}var Ie=h(55415),Ce=h(99834),H=h(83196);const dn=`A finding matches a label in the same file whose lines overlap its own or are at most ${Ie.OX} away. Each defect is matched at most once, close\
st wording first. This goes by place, so a finding that says something else about the same lines counts too. Precision is the share of findings that match a defect or another valid comment; recall is \
the share of defects matched.`,ot=m.Ikc({outcome:m.k5n(["caught","noted","missed","set-aside"]),reason:m.YjP(),finding:v.$f.pick({path:!0,startLine:!0,severity:!0,title:!0,description:!0,evidence:!0}).
optional()});function it(e,t){return e.path===t.path&&(0,Ie.rQ)(e,t)<=Ie.OX}function at(e,{defects:t,otherValid:n,knownWrong:s},i=it){const r=(u,f)=>(0,Ce.$R)((0,Ce.d6)(u),(0,Ce.Z9)(f.description)),o=new Map,
c=(u,f)=>t.filter(g=>i(u,g)).sort((g,w)=>r(u,w)-r(u,g)).some(g=>{if(f.has(g))return!1;const w=o.get(g);return w&&!c(w,f.add(g))?!1:(o.set(g,u),!0)}),a=e.filter(u=>!c(u,new Set)),d=a.filter(u=>!n.some(
f=>i(u,f))),l=d.filter(u=>s.some(f=>i(u,f)));return{defects:t.length,found:o.size,otherValid:a.length-d.length,knownWrong:l.length,unmatched:d.length-l.length}}function rt(e){const t=a=>(0,H.cz)(e.map(
d=>Number(a(d)??0))),n={changes:e.length,blocked:t(a=>a.blocked),incomplete:t(a=>a.verdict==="incomplete"),ran:t(a=>a.ran),comments:t(a=>a.comments),costUsd:e.some(a=>a.costUsd===null)?null:t(a=>a.costUsd),
seconds:t(a=>a.seconds)};if(!e.some(a=>a.score))return n;const s=(a,d)=>d===0?null:a/d,i=t(a=>a.score?.found),r=s(i+t(a=>a.score?.otherValid),n.comments),o=s(i,t(a=>a.score?.defects)),c=r===null||o===
null?null:s(2*r*o,r+o)??0;return{...n,precision:r,recall:o,f1:c}}const ct=["confirm","refute","unsure"],he={message:4e3,source:2e4,rest:1e4,claim:3e3};async function un(e,t,n){const{source:s,rest:i}=await dt(
e.subject.change.git,n),r=(0,p.qN)(n.title,(0,p.$Q)(n.description,he.message),s,i),o=[...t.filter(v.DG),...t.filter(({outcome:f})=>f==="noted")],c=await ut(e,o,re,e.agent.fence.wrap("LATER_FIX",r));if(c.
status!=="ok")return c;const{same:a,objection:d}=c.value,l=o.find(f=>a.has(f));if(d!=="")return{status:"ok",value:{outcome:"set-aside",reason:d}};if(!l)return{status:"ok",value:{outcome:"missed",reason:""}};
const u=(0,v.DG)(l)?"caught":"noted";return{status:"ok",value:ot.parse({outcome:u,reason:a.get(l),finding:l})}}async function ln(e,t,n){const s=t.filter(v.DG),i=Object.values(n).flat().filter(({description:a})=>a.
trim()!==""),r=await Promise.all((s.length>0?i:[]).map(async a=>{const d=`${a.path}:${a.startLine}
${(0,p.$Q)(a.description,he.claim)}`;return[a,await ut(e,s,le,e.agent.fence.wrap("LABEL",d))]})),o=new Map;for(const[a,d]of r){if(d.status!=="ok")return d;o.set(a,d.value.same)}return{status:"ok",value:at(
s,n,(a,d)=>o.get(d)?.has(a)??it(a,d))}}async function dt(e,{base:t,head:n}){const s=await(0,I.$4)(e,t,n),i=async(r,o)=>r.length===0?"":(0,p.$Q)(await e.text(["diff-tree","-p",t,n,"--",...r.slice(0,100)]),
o);return{source:await i(s.filter(be),he.source),rest:await i(s.filter(r=>!be(r)),he.rest)}}async function ut({agent:e,subject:{change:t},reviewers:[{model:n}]},s,i,r){const{token:o}=e.fence,[c={change:t,
files:[]}]=(0,k.jB)(t,(0,F.g)(t)),a=await e.ask({id:"judge",brief:W,model:n},c,{name:"match",tool:U.eZ,text:(0,p.qN)(i,r,(0,B.F$)(e.fence,s,({description:l,evidence:u})=>[`Claim: ${(0,p.$Q)(l,he.claim)}`,
`Quoted code: ${(0,p.$Q)(u,he.claim)}`]),s.length>0?(0,Ae.iK)(o,s.length,ct):ue(o)),check:l=>(0,B.cl)(l,o,s.length,ct)});if(a.status!=="ok")return a;const d=s.flatMap((l,u)=>{const f=a.value.votes.find(
({id:g})=>g===u+1);return f?.choice==="confirm"?[[l,f.reason]]:[]});return{status:"ok",value:{same:new Map(d),objection:a.value.not_its_bug.trim()}}}var ne=h(36214),lt=h(45957);const fn=40,hn=/^\s*($|\/\/|\/\*|\*(\s|\/|$)|#(\s|$)|--\s|"""|[\s()[\]{};,]+$|(import|from\s+\S+\s+import)\s)/;
async function mn(e,t,n,s){const i=await Promise.all(n.map(async a=>({path:a,hunks:await gn(e,t,a)}))),r=i.flatMap(({hunks:a})=>a.flat()).filter(({sign:a})=>a!==" ");if(r.length===0||r.length>fn)return;
const o=r.every(({sign:a})=>a==="+"),c=[];for(const{path:a,hunks:d}of i){const l=d.flatMap(f=>o?wn(f):f.filter(({sign:g})=>g==="-"));if(l.length===0)continue;const u=await e.maybe(["blame","--porcelai\
n","-w","-M8","-C8","--no-textconv","--no-ignore-revs-file",`--since=${new Date(s).toISOString()}`,...l.map(({oldNumber:f})=>`-L${f},${f}`),t.base,"--",a]);if(u===void 0||/^boundary$/m.test(u))return;
c.push(...u.match(/^[\da-f]{40,}(?= )/gm)??[])}return{commits:(0,H.Am)(c),isIndirect:o}}async function pn(e,{base:t,head:n},s){const i=await e.fields(["diff-tree","-r","-z","--numstat",t,n]);return(0,H.
cz)(i.map(r=>{const[o,c,a=""]=r.split("	");return s(a)&&Number(o)+Number(c)||0}))}async function gn(e,{base:t,head:n},s){const i=await e.text(["diff-tree","-p","-w",t,n,"--",s]);return(0,lt.FS)(i).map(
r=>(0,lt.Pp)(r).filter(({sign:o,text:c})=>o!=="\\"&&!hn.test(c)))}function wn(e){return e.filter(({sign:t},n)=>t===" "&&(e[n-1]?.sign==="+"||e[n+1]?.sign==="+"))}const vn=2e4,yn=/^Merge pull request #\d|^Merged PR \d|^[^\n]*\(#\d+\)(\n|$)|\nSee merge request /,
bn=/^Merge (pull request|(remote-tracking )?branch|commit|tag) /;async function $n(e,t){const n=await xn(e,t),s=[],i=(c="")=>{const a=[];for(let d=n.get(c);d;d=n.get(d.parents[0]??""))a.push(d);return a.
reverse()},r=c=>{const a=[c];n.delete(c.id);for(const{parents:d}of a)for(const l of d){const u=n.get(l);u&&n.delete(l)&&a.push(u)}return a},o=c=>{for(const a of c){const[d,l]=a.parents,u=i(l),f=En(a,u);
f&&o(u);const g=r(a);if(d===void 0||f)continue;const{id:w,time:P}=a;s.push({base:d,head:w,time:P,...On(a,u),commits:g.map(({id:b})=>b)})}};return o(i(t)),s.reverse()}async function xn(e,t){const n=await e.
fields(["log","-z",`-${vn}`,"--format=%ct %H %P%n%B",t,"--"]);return new Map(n.map(s=>{const i=(0,p.TM)(s),[r,o="",...c]=i.trim().split(" ");return[o,{id:o,parents:c,time:Number(r)*1e3,message:s.slice(
i.length).trim()}]}))}function En(e,t){const n=({message:s})=>yn.test(s);return t.some(s=>n(s)&&(s.parents.length>1||!n(e)))}function On({message:e},t){const n=bn.test(e)?e.slice((0,p.TM)(e).length).trim():
e,s=t.filter(({parents:o})=>o.length===1).map(o=>o.message),i=(0,p.qN)(n,...s)||e,r=(0,p.TM)(i);return{title:r,description:i.slice(r.length).trim()}}const Re={soon:60,later:365,most:1095},Ne={fixFiles:4,
changeLines:3e3,searchMs:4e4},jn=3,Tn=4;async function Sn(e,t,n,s){const i=performance.now()+Ne.searchMs;if(await e.text(["rev-parse","--is-shallow-repository"])==="true")throw new $.y("This is a shal\
low clone, and --escaped needs the history. Run `git fetch --unshallow`; in a workflow, give actions/checkout `fetch-depth: 0`.");const r=await $n(e,t),o=await Mn(e,r),c=new Map(r.flatMap(b=>b.commits.
map(T=>[T,b]))),a=({time:b})=>((r[0]?.time??b)-b)/(365*ne.s),d=r.map(b=>({fix:b,sources:o(b).filter(be),signs:rn(b,o(b))})).filter(({sources:b,signs:T})=>T>0&&b.length>0&&b.length<=Ne.fixFiles).map(({
fix:b,sources:T,signs:q})=>({fix:b,sources:T,points:q-a(b)/jn})).sort(ft),l=async({fix:b,sources:T,points:q})=>{const ce=await mn(e,b,T,b.time-Re.most*ne.s),[ae,...nt]=(0,H.Am)(ce?.commits.map(st=>c.get(
st))??[]);if(!ae||nt.length>0||cn(ae))return[];if(await pn(e,ae,st=>!fe.jm[(0,fe.I)(st)])>Ne.changeLines)return[];const sn=(b.time-ae.time)/ne.s,Fo=+(sn>Re.soon)+2*+(sn>Re.later)+Number(ce?.isIndirect);
return[{change:ae,fix:b,points:q-Fo}]};let u=[];const f=()=>(d[0]?.points??-1/0)>(u[n-1]?.points??-1/0);for(;f()&&performance.now()<i;){s.throwIfAborted();const b=await Promise.all(d.splice(0,Tn).map(
l));u=[...u,...b.flat()].sort(ft).filter((T,q,ce)=>ce.findIndex(({change:ae})=>ae===T.change)===q)}const g=u.slice(0,n).map(({change:b,fix:T})=>({change:b,fix:T})),w=new Set(g.flatMap(({change:b,fix:T})=>[
b,T])),P=r.filter(b=>!w.has(b)&&o(b).some(be));return{bugs:g,ordinary:P,isCutShort:f()}}function ft(e,t){return t.points-e.points}async function Mn(e,t){const n=t.map(({head:o,base:c})=>`${o} ${c}
`).join(""),s=await e.fields(["diff-tree","--stdin","-r","-z"],{input:n}),i=new Map;let r=[];for(let o=0;o<s.length;o++){const c=s[o]??"";c.startsWith(":")?r.push(s[++o]??""):i.set(c,r=[])}return({head:o})=>i.
get(o)??[]}class ht{source;constructor(t){this.source=t}}function j(e,...t){return new ht(e.map((n,s)=>n+mt(t[s])).join(""))}function mt(e){return e instanceof ht?e.source:e===!1||e===void 0||e===null?
"":typeof e=="object"?e.map(mt).join(""):(0,p.g$)(String(e)).replace(/[&<>"']/g,t=>`&#${t.charCodeAt(0)};`)}const Pn=j`<style>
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
</style>`,$e=1.96;function An({cases:e,setups:t,judgesLabels:n},s,i){const r=s.map(a=>({...a,match:kn(a,s)})),o=a=>Object.fromEntries(t.map(({name:d})=>[d,a(r.filter(({setup:l})=>l===d))])),c=({id:a})=>r.
some(d=>d.id===a);return{escaped:e.some(({fix:a})=>a)?o(a=>In(a.filter(({fix:d})=>d))):void 0,totals:o(a=>rt(a.filter(({fix:d})=>!d))),judged:n?o(a=>rt(a.flatMap(d=>d.judged?{...d,score:d.judged}:[]))):
void 0,replays:r,notRun:e.filter(a=>!c(a)).map(({id:a})=>a),spentUsd:i,matching:e.some(({labels:a})=>a)?dn:void 0}}function kn({id:e,match:t},n){return n.find(s=>s.id===e&&s.match?.outcome==="set-asid\
e")?.match??t}function In(e){const t=o=>e.filter(({match:c})=>c?.outcome===o),[n,s,i]=[t("caught").length,t("noted").length,t("missed").length],r=n+s+i;return{of:r,caught:n,blocked:t("caught").filter(
({blocked:o})=>o).length,ran:[...t("caught"),...t("noted"),...t("missed")].filter(({ran:o})=>o).length,noted:s,missed:i,setAside:t("set-aside").length,unjudged:t(void 0).length,interval:Ue(n,r)}}function Ue(e,t){
if(t===0)return null;const n=e+$e**2/2,s=$e*Math.sqrt(e*(t-e)/t+$e**2/4),i=r=>Math.min(1,Math.max(0,r/(t+$e**2)));return[i(n-s),i(n+s)]}const Le={caught:"caught",noted:"only noted",missed:"missed","se\
t-aside":"set aside",unjudged:"not judged"},ge=e=>e===null?"cost unknown":(0,p.D$)(e);function pt(e,t){const n=Math.round((t-e)/ne.s);return n<1?"within a day":`${(0,p.U9)(n,"day")} later`}function gt([
e,t]){return`95% interval: ${Math.round(e*100)}% to ${Math.round(t*100)}%`}function Cn({change:e,fix:t}){return[`${(0,p.Fu)(e.head)}  ${(0,ne.k)(e.time)}  ${(0,p.$Q)(e.title,90)}`,`  fixed ${pt(e.time,
t.time)} by ${(0,p.Fu)(t.head)}  ${(0,p.$Q)(t.title,90)}`].join(`
`)}function Rn(e){const{id:t,setup:n,verdict:s,comments:i,costUsd:r,seconds:o,title:c,reason:a,fix:d,match:l,unjudged:u}=e,g=[...[t,n.padEnd(7),s.padEnd(15),(0,p.U9)(i,"comment").padEnd(11),ge(r)],`${o.
toFixed(1)} s`,s==="incomplete"?a:(0,p.$Q)(c,60)].join("  ");if(d===void 0)return u===void 0?g:`${g}
  not judged: ${u}`;const w=l?.finding?.title??l?.reason??u;return`${g}
  ${Le[l?.outcome??"unjudged"]} (fixed by ${(0,p.Fu)(d)})${w?`: ${w}`:""}`}function Nn({escaped:e,totals:t,judged:n={},matching:s}){const i=Object.entries(t).flatMap(([o,c])=>{const a=e?.[o];return a?
[`${o}: ${Un(a)}`,`${o}: ${Ln(c)}`]:`${o}: ${Dn(c)}`}),r=Object.entries(n).map(([o,c])=>`${o}, by meaning: ${[(0,p.U9)(c.changes,"change"),...De(c)].join(", ")}`);return(0,p.qN)(i.join(`
`),s,r.join(`
`))}function wt({noted:e,missed:t,setAside:n,unjudged:s}){return[`${e} only noted`,`${t} missed`,`${n} set aside`,...s>0?[`${s} not judged`]:[]]}function vt({costUsd:e,changes:t}){return ge(e===null?null:
e/t)}function Un(e){const{caught:t,of:n,interval:s,blocked:i,ran:r}=e,o=[`stopped ${i}`,...wt(e),`ran the code on ${r}`];return`caught ${t} of ${(0,p.U9)(n,"escaped bug")}${yt(s)}, ${o.join(", ")}`}function Ln(e){
const{changes:t,incomplete:n,blocked:s,comments:i,ran:r}=e;if(t===0)return"no ordinary merge was replayed";const o=t-n;return[`blocked ${s} of ${(0,p.U9)(o,"ordinary merge")}${yt(Ue(s,o))}`,`${(i/t).toFixed(
1)} comments and ${vt(e)} a merge`,`ran the code on ${r}`,...n>0?[`${n} more incomplete`]:[]].join(", ")}function yt(e){return e?` (${gt(e)})`:""}function Dn(e){const{changes:t,blocked:n,incomplete:s,
comments:i,costUsd:r,seconds:o,ran:c}=e;return[...[`${n} of ${(0,p.U9)(t,"change")} blocked`,`${s} incomplete`,`ran the code on ${c}`,(0,p.U9)(i,"comment")],ge(r),`${o.toFixed(0)} s`,...De(e)].join(",\
 ")}function De({precision:e,recall:t,f1:n}){return Object.entries({precision:e,recall:t,F1:n}).flatMap(([s,i])=>i===void 0?[]:`${s} ${i?.toFixed(2)??"n/a"}`)}const bt=Object.keys(Le),Fn=j`<h2>How to read this</h2>
<p>Each case is a merged change whose lines a small fix later corrected. Reviewers saw the repository as it was at the merge. A model then compared their findings with the fix. A bug counts as caught only if a comment on it would have been posted. A case is set aside, and does not count, if the fix was no bug of that change.</p>
<p>The cases are few, so go by the interval. They are bugs that were found and had small fixes, and not a sample of all bugs. A model may have seen a public repository in training. An ordinary merge may have bugs too, so a block there need not be a false alarm.</p>`;
function Bn({repository:e,setups:t,summary:n,bugs:s}){const{escaped:i,replays:r,notRun:o,matching:c}=n,a=Object.keys(t).length>1,d=i?.main?`pr-debate caught ${i.main.caught} of ${(0,p.U9)(i.main.of,"b\
ug")} that got past review`:`What pr-debate would have said of ${(0,p.U9)(n.totals.main?.changes??0,"change")}`,l=s.map(f=>({bug:f,own:r.filter(({id:g})=>g===f.id)})).filter(({own:f})=>f.length>0).sort(
(f,g)=>bt.indexOf(xe(f.own[0]))-bt.indexOf(xe(g.own[0]))),u=r.filter(({fix:f})=>f===void 0);return j`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${e}: ${d}</title>${Pn}</head><body>
<p class="soft">Backtest of ${e}</p><h1>${d}</h1>
${Object.entries(t).map(([f,g])=>j`<p class="soft">${a&&j`<b>${f}</b> · `}${g}</p>${Wn(n,f)}`)}
${o.length>0&&j`<p>The run stopped early, with ${(0,p.U9)(o.length,"change")} not counted.</p>`}
${l.length>0&&j`<h2>The bugs</h2>${l.map(({bug:f,own:g})=>Gn(f,g,a))}`}
${u.length>0&&j`<h2>${i?"Ordinary merges":"The changes"}</h2>${zn(u,a)}`}
${i&&Fn}${c!==void 0&&j`<h2>How to read this</h2><p>${c}</p>`}
</body></html>
`.source}function xe(e){return e?.match?.outcome??"unjudged"}function Wn({escaped:e,totals:t,judged:n},s){const[i,r]=[e?.[s],t[s]];return j`<div class="figures">${i&&Hn(i)}${r&&r.changes>0&&Kn(r,e?"or\
dinary merges":"changes")}${$t("By place",r)}${$t("By meaning",n?.[s])}</div>`}function Hn(e){const{caught:t,of:n,interval:s,blocked:i,ran:r}=e;return j`<div class="figure caught"><b>${t} of ${n}</b>escaped bugs caught${xt(
s)}
<p class="soft">${i} stopped, by blocking the merge · the code ran on ${r}</p>
<p class="soft">${wt(e).join(" \xB7 ")}</p></div>`}function Kn(e,t){const{changes:n,incomplete:s,blocked:i,comments:r,seconds:o}=e,c=n-s;return j`<div class="figure blocked"><b>${i} of ${c}</b>${t} blocked${xt(
Ue(i,c))}
${s>0&&j`<p class="soft">${s} more incomplete</p>`}</div>
<div class="figure"><b>${vt(e)}</b>a review, on ${t}
<p class="soft">${(r/n).toFixed(1)} comments and ${(o/n).toFixed(0)} s on average</p></div>`}function $t(e,t){const n=t?De(t):[];if(n.length!==0)return j`<div class="figure"><b>${n.at(-1)}</b>${e}: ${n.
slice(0,-1).join(", ")}</div>`}function xt(e){if(!e)return null;const[t,n]=[e[0],e[1]-e[0]].map(s=>(s*100).toFixed(1));return j`<div class="range"><i style="margin-left: ${t}%; width: ${n}%"></i></div><p class="soft">${gt(
e)}</p>`}function Gn({id:e,title:t,time:n=0,fix:s,patch:i},r,o){return j`<article><h3>${s?.title}</h3>
<p class="soft">Brought in on ${(0,ne.k)(n)} by <code>${e}</code> <q>${t}</q>. Fixed ${s&&pt(n,s.time)} by <code>${s&&(0,p.Fu)(s.head)}</code>.</p>
${r.map(c=>Yn(c,o))}
<details><summary>The fix</summary><pre>${i.split(`
`).map(Jn)}</pre></details></article>`}function Yn(e,t){const{setup:n,match:s,unjudged:i,blocked:r,comments:o,costUsd:c}=e,a=s?.finding,d=[...t?[n]:[],r?"merge blocked":"merge not blocked",(0,p.U9)(o,
"comment"),ge(c)],l=s?s.reason&&`The judge: ${s.reason}`:i;return j`<div class="outcome ${xe(e)}"><span class="badge">${Le[xe(e)]}</span><span class="soft">${d.join(" \xB7 ")}</span>
${a&&j`<blockquote><b>${Fe(a.title)}</b><p class="soft">${a.severity} · <code>${a.path}:${a.startLine}</code></p><p>${Fe(a.description)}</p><pre>${a.evidence}</pre></blockquote>`}
${l&&j`<p class="soft">${Fe(l)}</p>`}</div>`}function Fe(e){return e.split(/`([^`]+)`/).map((t,n)=>n%2===1?j`<code>${t}</code>`:j`${t}`)}function Jn(e){return/^(diff --git|index [\da-f]+\.\.|--- (a\/|\/dev\/null))/.
test(e)?!1:e.startsWith("+++ b/")?j`<b>${e.slice(6)}</b>\n`:e.startsWith("+")?j`<ins>${e}</ins>\n`:e.startsWith("-")?j`<del>${e}</del>\n`:j`${e}\n`}function zn(e,t){const n=e.map(({id:s,title:i,setup:r,
verdict:o,blocked:c,comments:a,costUsd:d})=>j`<tr><td><code>${s}</code> ${i}</td>${t&&j`<td>${r}</td>`}<td>${c?j`<span class="badge blocked">blocked</span>`:o}</td><td>${a}</td><td>${ge(d)}</td></tr>\n`);
return j`<div class="table"><table><tr><th>Change</th>${t&&j`<th>Set-up</th>`}<th>Verdict</th><th>Comments</th><th>Cost</th></tr>\n${n}</table></div>`}var Qn=h(68852),Xn=h(87167),Be=h(41001),ie=h(88642),
We=h(51666),Vn=h(27845),Et=h(31853),Ot=h(89550),Zn=h(57975),He=h(63299),D=h(27100);async function qn(e,t,n,s){const i=await(0,D.ur)(e,t).then(({layers:u})=>(0,D.kg)(u)).catch(()=>(0,D.kg)([])),r=n.pathInstructions.
filter(u=>!s.pathInstructions.some(f=>(0,Zn.isDeepStrictEqual)(u,f))),o=r.length>0&&r.length===n.pathInstructions.length,c=_n(n,s,i),a=n.reviewers.filter(u=>He.s2.has(u)||He.Ud.has(u)||u in c),d=[n.checklist,
i.checklist].flatMap(u=>u??[]),l=await e.files(t,d.filter(u=>!u.startsWith("../")));return{...n,panel:c,reviewers:a.length>0?a:[(0,K.JC)(n).panel],pathInstructions:o?r:[...i.pathInstructions,...r],checklist:d.
find(u=>l.get(u)?.trim()),scope:"changes"}}function _n(e,t,n){const s=Object.entries(e.panel).map(([i,r])=>r.brief===t.panel[i]?.brief?[i,{...r,brief:n.panel[i]?.brief}]:[i,r]);return Object.fromEntries(
s.filter(([i,{brief:r}])=>r!==void 0||He.Ud.has(i)))}class es{plan;results;environment;spent=0;isExhausted=!1;constructor(t,n,s){this.plan=t,this.results=n,this.environment=s}async replayAll(t){const{
cases:n,setups:s}=this.plan,{logger:i,signal:r}=this.environment,o=[];for(const[c,a]of n.entries()){i.info(`[${c+1}/${n.length}] ${a.id} ${(0,p.$Q)(a.title,60)}`);const d=[];for(const l of s){const u=await this.
replay(a,l);if(t(u),r.aborted||this.isExhausted)return o;d.push(u)}o.push(...d)}return o}async replay(t,n){const{name:s,settings:i}=n,r=(0,Qn.b)(t.base,t.head,t.fix?.head,s,L,{...i,maxCostUsd:0}),o=this.
results.find(r);if(o&&(o.match||!t.fix))return{...Tt(t,n,o.report),match:o.match,judgeCostUsd:o.judgeCostUsd};const c=o?.report??await this.review(t,i),a=!this.isExhausted,d={...Tt(t,n,c),...await this.
judge(t,c)};return await this.results.add({...d,key:a?r:void 0,report:c}),d}async review(t,n){const s=await this.settingsFor(t,n),i=await jt(t,s).catch($.b);if(typeof i=="string")return(0,ie.cG)((0,We.
Nq)(s,i,t.head));const r={settings:s,subject:i,fixTarget:{},hidesFuture:!0},o=await(0,Et.r)(r,this.environment);return this.spent+=(0,Be.R8)(o.bill),this.isExhausted||=o.exhausted===!0,(0,ie.cG)(o)}async judge(t,{
complete:n,findings:s}){const{fix:i,labels:r}=t;return n?i?this.withJudge(t,"match",o=>un(o,s,i)):!r||!this.plan.judgesLabels?{}:this.withJudge(t,"judged",o=>ln(o,s,r)):{}}async withJudge(t,n,s){const i={
...await this.settingsFor(t,this.plan.setups[0].settings),runCode:!1},r=await jt(t,i),o=await(0,Vn.I)({settings:i,subject:r,fixTarget:{}},this.environment),c=await s(o),{bill:a,exhausted:d}=o.gateway;
return this.spent+=(0,Be.R8)(a.lines),this.isExhausted||=d,{...c.status==="ok"?{[n]:c.value}:{unjudged:c.detail},judgeCostUsd:(0,Be.cv)(a.lines)}}async settingsFor({git:t,base:n,hidesFuture:s},i){const{
setups:r,inFile:o}=this.plan;return{...s?await qn(t,n,i,o):i,fix:"off",linterResults:[],maxCostUsd:Math.max(0,r[0].settings.maxCostUsd-this.spent)}}}async function jt({git:e,base:t,head:n,policy:s=t,title:i,
description:r},o){const c=await(0,Ot.p)(e,{mergeBase:t,head:n,baseTip:s},o);return{title:i,description:r,baseName:"the default branch",change:c,deepen:()=>Promise.resolve()}}function Tt({id:e,title:t,
labels:n,head:s,fix:i},{name:r,settings:{failOn:o}},c){const{verdict:a,complete:d,reason:l,costUsd:u,seconds:f}=c,g=c.findings.filter(v.DG);return{id:e,title:t,setup:r,head:s,fix:i?.head,verdict:a,reason:l,
blocked:a!=="incomplete"&&!(0,Xn.WE)(a,o==="never"?"request_changes":o),ran:(c.behaviour?.compared??0)>0,comments:g.length,costUsd:u,seconds:f,score:n&&at(g,n),...i&&!d&&{unjudged:l}}}const ts=m.Ikc({
key:m.YjP(),report:ie.Qh,match:ot.optional(),judgeCostUsd:m.aig().nullable().optional()});async function ns(e,t,n){if(e===void 0)return{find:()=>{},add:()=>Promise.resolve()};const s=c=>(0,x.appendFile)(
e,c).catch(()=>{throw new $.y(`--out ${e} cannot be written. Check that its folder exists.`)});await s("");const i=t&&(await(0,x.stat)(e)).isFile()?await(0,x.readFile)(e,"utf8"):"";/[^\n]/.test(i.slice(
-1))&&await s(`
`);const o=i.split(`
`).flatMap(c=>ts.safeParse((0,A.q)(c)).data??[]).filter(({report:c})=>c.complete);return{find:c=>o.findLast(a=>a.key===c),add:c=>s(`${(0,ie.aB)(n.redact(c),0)}
`)}}var Q=h(1614),St=h(85352),Mt=h(97483),Pt=h(535),ss=h(94964),Ee=h(88826);const At={...Ee.lK,...Ee.M1},os=["fix","signCommits","pathInstructions","panel","suppress","prices"],is=["learn","prove","co\
uncil","runCode","secondLook","dryRun","reviewDrafts","stopWhenStalled"],kt=Object.keys(At).filter(e=>!os.includes(e));function Ke(e){e.option("--config-file <path>","a settings file on disk, in place\
 of the base branch's");for(const t of kt){const n=`--${(0,Pt.i9)(t)}${is.includes(t)?" [yes|no]":" <value>"}`;e.addOption(new C.c$(n,At[t].description).helpGroup("Settings:"))}return e}function Ge(e,t={}){
return(0,ss.j)({...Object.fromEntries(kt.map(n=>[n,e[n]])),...t},"--")}async function Ye(e){return(0,Mt.fileLayer)(e,await(0,O.y)(e,"The settings file"))}async function Je(e){return e===void 0?void 0:
Ye(e)}var as=h(2632),Oe=h(99789),rs=h(22465);function ze(){return process.env.GITHUB_TOKEN||process.env.GH_TOKEN||void 0}async function Qe(e,t){const n=process.env.GITHUB_REPOSITORY||(0,as.tF)((await e.
config()).get("remote.origin.url")??"");if(!n)throw new $.y("This repository has no origin. Set GITHUB_REPOSITORY to owner/name.");return It(n,t)}function Xe(e,t){return{checkouts:e,download:n=>(0,rs.
w)(It(`${n.owner}/${n.repo}`,t),n,"GITHUB_TOKEN")}}function It(e,t){const n=ze();if(n===void 0)throw new $.y("This needs GitHub. Set GITHUB_TOKEN, for example to $(gh auth token).");const{GITHUB_SERVER_URL:s,
GITHUB_API_URL:i,GH_HOST:r}=process.env,o=s||`https://${r||"github.com"}`,c=i||(o==="https://github.com"?"https://api.github.com":`${o}/api/v3`);return new Oe.gq({token:n,repository:e,serverUrl:o,apiUrl:c},
t)}const Ct="No escaped bug was found: no small fix in this history traces back to a single change. Try another --base, or --last N.";async function cs(e,t){const{logger:n}=t;if(ds(e),e.list)return us(
e,t);const s=await ls(e,t),i=f=>(e.json?process.stderr:process.stdout).write(`${(0,Y.Ig)(n.redact(f))}
`);e.html!==void 0&&await(0,x.appendFile)(e.html,"").catch(Ut(e.html));const r=await ns(e.out,e.escaped!==void 0,n),o=new es(s,r,t),c=await o.replayAll(f=>i(Rn(f))),a=An(s,c,o.spent),{notRun:d,spentUsd:l}=a;
i(`
${Nn(a)}`),d.length>0&&i(`Stopped at ${(0,p.D$)(l)}, with ${(0,p.U9)(d.length,"change")} not counted. The total budget is --max-cost-usd ${s.setups[0].settings.maxCostUsd}.`);const u=d.length>0||c.some(
({verdict:f,unjudged:g})=>f==="incomplete"||g!==void 0);return u&&e.escaped!==void 0&&i(e.out===void 0?"With --out FILE, a run can go on where the last one stopped.":"Run the same command again to go \
on."),e.json&&process.stdout.write(`${(0,ie.aB)(n.redact(a))}
`),e.html!==void 0&&await ms(e.html,s,a,n),u?2:0}function ds({escaped:e,last:t,cases:n,list:s,judge:i,html:r,out:o}){if((e??t)===void 0==(n===void 0))throw new $.y("Give one of --last N and --cases FI\
LE, or --escaped N.");if(s&&e===void 0)throw new $.y("--list prints the cases of --escaped N. Give that too.");if(s&&(r??o)!==void 0)throw new $.y("--list reviews nothing, so it has nothing for --html\
 or --out. Leave one of them out.");if(r!==void 0&&o!==void 0&&(0,y.resolve)(r)===(0,y.resolve)(o))throw new $.y("--html would overwrite the results in --out. Give each a file of its own.");if(i&&(n??
e)===void 0)throw new $.y("--judge matches findings to labels, and --last has none. Give --cases FILE.")}function Ve(e,t){const n=(0,Pt.rD)(1,1e4).safeParse(t).data;if(n===void 0)throw new $.y(`${e} m\
ust be a whole number from 1 to 10000.`);return n}async function Rt({base:e}){const t=await(0,Q.qE)(process.cwd());return{git:t,tip:(await(0,Q.lN)(t,e)).commit}}async function Nt(e,t,n,{logger:s,signal:i}){
s.info("Searching the history for bugs that got past review\u2026");const r=await Sn(e,t,n,i),o=r.bugs.length;return r.isCutShort?s.warn(`The search ran out of time, so these are the best ${o} that it\
 had found.`):o>0&&o<n&&s.warn(`This history has only ${(0,p.U9)(o,"case")} of the ${n} wanted.`),r}async function us(e,t){const{git:n,tip:s}=await Rt(e),{bugs:i}=await Nt(n,s,Ve("--escaped",e.escaped),
t),r=e.json?(0,ie.aB)(i.map(({change:o,fix:c})=>({head:o.head,fix:c.head}))):(0,Y.Ig)(i.map(Cn).join(`
`)||Ct);return process.stdout.write(`${t.logger.redact(r)}
`),0}async function ls(e,t){const{cases:n,file:s}=await fs(e,t),i=e.configFile===void 0?void 0:await Ye(e.configFile),r=[...i?[i]:s,Ge(e)],o=Xe((0,H.Am)(n.map(({git:l})=>l.dir)),t.signal),c=(0,D.Mo)(await(0,St.
A)(r,o)),a=[{name:"main",settings:c}];if(e.against!==void 0&&a.push({name:"against",settings:(0,D.Mo)(await(0,St.A)([...r,await hs(e.against)],o))}),a.some(l=>!(0,K.JC)(l.settings).reviews))throw new $.
y("triage reviews nothing. Choose another mode.");const d=e.judge===!0&&e.cases!==void 0;return{cases:n,setups:a,inFile:i?(0,D.kg)([]):c,judgesLabels:d}}async function fs(e,t){if(e.cases!==void 0)return{
cases:await Pe(e.cases,e.clones),file:[]};const n=e.escaped===void 0?void 0:Ve("--escaped",e.escaped),s=Ve("--last",e.last??e.escaped),{git:i,tip:r}=await Rt(e),{layers:o}=await(0,D.ur)(i,r);if(n===void 0)
return{cases:await te(i,r,s),file:o};const{bugs:c,ordinary:a}=await Nt(i,r,n,t);if(c.length===0)throw new $.y(Ct);return{cases:de(i,c,a.slice(0,s)),file:o}}async function hs(e){return(0,S.existsSync)(
e)||!/: |=/.test(e)?Ye(e):(0,Mt.fileLayer)("--against",e.replace(/(?:^|[ ,;]+)([\w-]+)=/g,`
$1: `))}async function ms(e,{cases:t,setups:n},s,i){const r=[];for(const{git:d,id:l,title:u,time:f,fix:g}of t)g&&r.push({id:l,title:u,time:f,fix:g,patch:(await dt(d,g)).source});const o=({name:d,settings:{
mode:l,reviewers:u,model:f}})=>[d,`Mode: ${l} \xB7 Reviewers: ${u.join(", ")} \xB7 Model: ${f}`],c=(0,p.yU)((0,H.Am)(t.map(({git:d})=>(0,y.basename)(d.dir)))),a=Bn(i.redact({repository:c,setups:Object.
fromEntries(n.map(o)),summary:s,bugs:r}));await(0,x.writeFile)(e,a).catch(Ut(e)),i.info(`Wrote ${e}.`)}function Ut(e){return()=>{throw new $.y(`--html ${e} cannot be written. Check that its folder exi\
sts.`)}}var ps=h(80351),gs=h(50278),Ze=h(84768),ws=h(31221),vs=h(92471),Lt=h(45418),ys=h(68706),bs=h(7585),$s=h(70301),Dt=h(61791);async function xs(e,t,{linterResults:n},s){const{all:i,notes:r}=await(0,ys.
o)(e,t,s),o=n.length>0?await(0,bs.y)(e,n,[]):[],c=new Map([...i.map(({note:l})=>l),...r].map(l=>[l.item,l])),a=(l,u)=>[...(0,H.$z)(u,({status:f})=>f==="read"?"ok":"note")].flatMap(([f,g])=>(0,$s.z)((0,Dt.
F)(!1),g.map(w=>({source:l,...w}))).map(w=>[f,w])),d=["ok","no rule files on the base branch"];return[...c.size===0?[d]:a("GUIDANCE",[...c.values()]),...a("LINTERS",o.map(({note:l})=>l))]}var Ft=h(62227),
Es=h(29851),qe=h(38815);const we=m.g1P(m.YjP(),m.YjP()).catch({}),me=m.YjP().optional().catch(void 0),Bt=m.KCZ([m.YjP(),m.g1P(m.YjP(),m.YjP())]).optional(),Wt=m.Ikc({run:we}).catch({run:{}}),Os=m.Ikc(
{name:me,if:me,uses:me,with:we,run:me,shell:me,"working-directory":me,env:we}),js=m.Ikc({permissions:Bt,"runs-on":m.L5J().optional(),container:m.L5J().optional(),strategy:m.Ikc({matrix:m.g1P(m.YjP(),m.
L5J())}).catch({matrix:{}}),services:m.g1P(m.YjP(),m._H3({ports:m.YOg(m.YjP()).catch([])})).catch({}),env:we,defaults:Wt,steps:m.YOg(Os).catch([])}),Ts=m.Ikc({on:m.L5J().optional(),permissions:Bt,env:we,
defaults:Wt,jobs:m.g1P(m.YjP(),js)});function Ht(e){return e.search(/^\.github\/workflows\/[^/]+\.ya?ml$/).flatMap(t=>{const n=(0,qe.Tp)(e.text(t),{schema:"failsafe"}),s=n.errors.length===0?Ts.safeParse(
n.toJS()).data:void 0;return Object.entries(s?.jobs??{}).map(([i,r])=>({...r,id:i,file:t.slice(t.lastIndexOf("/")+1),on:s?.on,permissions:r.permissions??s?.permissions,env:{...s?.env,...r.env},defaults:{
run:{...s?.defaults.run,...r.defaults.run}}}))})}const _e=({uses:e=""})=>e.includes("/pr-debate@"),Ss=1500,Ms=/ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENETUNREACH|connection refused|name resolution|resolve host|UnknownHost/i;
async function Ps(e,t){const n=await e.availability();return"unavailable"in n?[t?"fail":"note",`no code could run. ${n.unavailable}`]:n.isolation==="none"?["note","sandbox is off, so tests and scripts\
 can reach whatever you can."]:["ok",n.isolation]}async function*As(e,t,n,s){const i=(0,Ft.u)(t,n),r=i.allTests(),o=({line:c,source:a})=>`${c} (from ${a})`;if(r.length===0)yield i.of("").isOff?["note",
"test-command is none, so fixes are untested."]:[s?"fail":"note","none was found, so fixes would be untested. Set test-command."];else if(!s)yield["note",`${(0,p.yU)(r.map(o))}. Nothing was run: add -\
-run to try it.`];else{const c=await e.commit("HEAD");if(c===void 0)throw new Error("This branch has no commits yet. Make one first.");const a=await(0,Q.P9)(e,c);for(const d of r){const l=await s.run(
{purpose:"tests",command:d.line},a),u=[`${o(d)} passed.`,...l.notes].join(" ");yield l.status==="passed"?["ok",u]:["fail",`${o(d)} ${ks(l,n)}`]}}}function ks({status:e,reason:t,error:n,output:s,stopped:i,
notes:r,hints:o},{testEnv:c}){const a=c.filter(l=>process.env[l]===void 0),d=[n,e==="could-not-run"&&n===void 0&&"Install what it needs, here and in the workflow.",i==="time"&&"Raise test-timeout.",Ms.
test(s)&&"If it needs a server on this machine, list its port in services. For the network, set sandbox to network.",a.length>0&&`test-env names ${(0,p.bn)(a)}, which must be set here too.`,...r,...o];
return`${[`${t}.`,...d].filter(Boolean).join(" ")}
${(0,Es.m)(s,Ss)}`.trimEnd()}function Is(e,t){const n=Ht(e).filter(({steps:s})=>s.some(_e));if(n.length===0)return["note","no workflow uses pr-debate yet. Run pr-debate init."];for(const{file:s,steps:i,
permissions:r}of n){const{mode:o=t.mode,"dry-run":c=t.dryRun}=i.find(_e)?.with??{},d=[...(0,K.JC)({mode:Ee.lK.mode.catch(t.mode).parse(o)}).reviews&&!Ee.lK.dryRun.catch(t.dryRun).parse(c)?["pull-reque\
sts","statuses"]:[],...i.some(({uses:f})=>f?.includes("/upload-sarif@"))?["security-events"]:[]],l=f=>r==="write-all"||typeof r=="object"&&r[f]==="write",u=d.filter(f=>!l(f)).map(f=>`\`${f}: write\``);
if(u.length>0)return["fail",`${s} lacks ${(0,p.bn)(u)}. Add it under permissions.`]}return["ok",(0,H.Am)(n.map(({file:s})=>s)).join(", ")]}async function Cs(e,t){const{logger:n,signal:s}=t,i=await(0,Q.
qE)(process.cwd()),r=new Set,o=async(P,b)=>{const[T,q]=await b().catch(ce=>["fail",(0,$.b)(ce)]);r.add(T),process.stdout.write(`${T.padEnd(4)}  ${(0,Y.Ig)(n.redact(`${P}: ${q}`))}
`)},c=await(0,Q.lN)(i,e.base),a=await(0,Ze.eD)(i),d=a.search(/./),l=(0,D.p8)(D.Cu).find(P=>(0,S.existsSync)((0,y.join)(i.dir,P))),u=e.configFile??(l&&(0,y.join)(i.dir,l)),f=Je(u).then(P=>(0,D.M5)(i,c.
commit,Ge(e),Xe([i.dir],s),P));await o("settings",async()=>{const{mode:P,reviewers:b,checklist:T}=await f;if(T!==void 0&&!(0,S.existsSync)((0,y.join)(i.dir,T)))return["fail",`the checklist ${T} does n\
ot exist. Add it, or unset checklist.`];const q=(0,Lt.CK)(await f,d);return q!==void 0?["fail",q]:["ok",`mode ${P}, reviewers ${b.join(", ")}, from ${e.configFile??l??"the base branch and the defaults"}`]});
const g=await f.catch(()=>{});if(g){for(const b of[...g.warnings,...(0,Lt.Zq)(g,d)])await o("settings",()=>Promise.resolve(["note",b]));for(const b of Rs(g))await o(`model ${b}`,()=>Ns(b,g,t));const P=xs(
i,c.commit,g,d);for(const b of await P.catch(T=>[["note",(0,$.b)(T)]]))await o("context",()=>Promise.resolve(b))}const w=new vs.b({git:i,settings:g??(0,D.kg)([]),logger:n,signal:s});try{await o("sandb\
ox",()=>Ps(w,e.run===!0));const P=e.run&&!("unavailable"in await w.availability());for await(const b of g?As(i,a,g,P?w:void 0):[])await o("test command",()=>Promise.resolve(b))}finally{await w.close()}
return await o("workflow permissions",()=>Promise.resolve(Is(a,g??(0,D.kg)([])))),await o("GitHub",()=>Us(i,s)),r.has("fail")?2:0}function Rs(e){const{reviewers:t,panel:n,model:s,adversary:i}=e;if(!(0,K.
JC)(e).reviews)return[s];const r=(0,K.JC)(e).hasAdversary?[s,i??s]:[];return(0,H.Am)([...(0,ws._)(t,n,s).map(o=>o.model),...r])}async function Ns(e,t,{credentials:n,signal:s}){const i=await(0,G.IK)(e,
n,t.effort);await(0,J.NE)(20,s,async o=>i.verify?.(o.signal));const r=i.verify?"the endpoint takes the key, and has the model":"it is set up, but its key was not tried";return(0,gs.h)(e,ps.yJ,t.prices)!==
void 0?["ok",r]:["note",`${r}. Its price is unknown, so max-cost-usd cannot limit it. Add it to prices.`]}async function Us(e,t){if(ze()===void 0)return["note","not checked. --pr and --post need GITHU\
B_TOKEN."];const{octokit:n,repo:s,server:i}=await Qe(e,t);try{const{data:r}=await n.rest.repos.get(s);return r.permissions?.push===!1?["note",`the token can read ${i.repository}, but --post needs writ\
e access.`]:["ok",`the token has access to ${i.repository}`]}catch(r){return["fail",(0,Oe.SP)(`read ${i.repository}`,"contents: read",r)]}}var et=h(22534),Ls=h(42825);const Kt=/\$\{\{\s*(.*?)\s*\}\}/g,
Ds=/^(env\.\w+|vars\.\w+|runner\.(os|temp)|github\.workspace)$/,Gt=m.YOg(m.g1P(m.YjP(),m.L5J())).catch([]);function Fs(e){const{matrix:t}=e.strategy,n=s=>{const i=/^job\.services\.[\w-]+\.ports\['?(\d+)'?\]$/.
exec(s)?.[1],[r,o="",c]=s.split(".");if(r!=="matrix")return i;const a=t[o]??Gt.parse(t.include).map(l=>l[o]),d=Array.isArray(a)?a:[];return c===void 0?Bs(d):Gt.parse(d)[0]?.[c]};return(0,A.t)(e,s=>s.replace(
Kt,(i,r)=>{const o=n(r);return typeof o=="string"?o:i}))}function Bs(e){const t=e.filter(s=>typeof s=="string"),n=t.filter(s=>/^v?\d[\d.x]*$/.test(s));return n.sort((s,i)=>i.localeCompare(s,"en",{numeric:!0})),
t.find(s=>/^(ubuntu|stable$|lts)/.test(s))??n[0]??t[0]}function je(e){return[...JSON.stringify(e).matchAll(Kt)].every(([,t=""])=>Ds.test(t))}function Ws(e=""){return e.replace(/\$\{\{|\}\}/g,"").split(
"&&").every(n=>/^\s*$|(==|With\(.*,|contains\(.*,) *'(linux|ubuntu)|!= *'(windows|macos)|cache-hit *!=|^\s*(success|always)\(\)/i.test(n))}const Hs=String.raw`(?<=^|&&|;)[ \t]*(?:\w+=\S* +)*(?:xvfb-run(?: -\S+)* )?`,
Ks=String.raw`((uv|poetry|pipenv|hatch|pdm) run |uvx |python3? -m )([^\s&;|]+ )*?(tox|nox|pytest|coverage run|test)|tox|nox|coverage run|(np[mx]|pnpm|yarn|bunx?|make|just)( [^\s&;|]+)*? (test|unit|coverage|jest|vitest|mocha)[\w:-]*|\S*test[\w-]*\.sh`,
Gs=new RegExp(`${Hs}(?:${et.SQ.map(({runners:e})=>e.source).join("|")}|${Ks})(?!\\S)(?!.*(skipTests|-x test|--no-run|--version))[^\\n&;]*`,"m"),Ys=/^actions\/(checkout|cache|(up|down)load-artifact)\b|cache|codecov|coveralls|codeql|lint|changed-files|paths-filter|harden-runner/i,
Js=/^(?![^]*\b(install|ci|sync)\b)[^]*(--check\b|\b(\w*lint|audit|prettier|fmt|format|clippy|vet|mypy|flake8|ruff|typecheck)\b)/;function zs(e,t){const n=({folder:o})=>t.includes(e.of(`${o}/`)),s=Ht(e).
filter(({on:o})=>/pull_request|push|workflow_call/.test(JSON.stringify(o??""))).filter(({container:o,steps:c})=>o===void 0&&!c.some(_e)).flatMap(o=>{const c=Xs(Fs(o),e);return c?{own:c,score:Qs(o,c,c.
tests.some(n))}:[]}),i=[],r=o=>n(o)&&!i.flatMap(({tests:c})=>c).some(({folder:c,ecosystem:a})=>c===o.folder&&(!a||!o.ecosystem||a===o.ecosystem));for(const{own:o}of s.sort((c,a)=>a.score-c.score))(i.length===
0||o.tests.some(r))&&i.push(o);return i}function Qs({file:e,id:t,on:n,services:s},{tests:i},r){return[/^(ci|tests?|main|build)\./i.test(e),JSON.stringify(n).includes("pull_request"),r,/^(unit[-_]?)?(tests?|build|ci)([-_]unit)?$/i.
test(t),i.some(({ecosystem:c})=>c),Object.keys(s).length>0].reduce((c,a)=>2*c+Number(a),0)}function Xs(e,t){const n=typeof e["runs-on"]=="string"?e["runs-on"]:"",s=e.steps.map(u=>u.run?Zs(u,e.defaults.
run):u),i=s.findLastIndex(Te);if(i<0||/windows|macos/i.test(n))return;const r=[],o=u=>(r.push(...Object.keys(u).filter(f=>!je(u[f]))),Object.fromEntries(Object.entries(u).filter(([,f])=>je(f)))),c=s.filter(
Te),a=s.slice(0,i+1).flatMap(u=>{const f=u.run?.slice(0,Te(u)?.index).replace(/[\s&;]+$/,"");if((f===void 0?Ys.test(u.uses??""):/^(cd \S+)?$/.test(f)||Js.test(f))||u.if!==s[i]?.if&&!Ws(u.if))return[];
const w=Object.entries(u.with).filter(([P])=>P.endsWith("version"));return je([f,w])?[{...u,run:f&&Vs(f),with:_s(u.uses,o(u.with),t),env:o(u.env)}]:(r.push(`the step "${u.name??u.uses??f?.split(`
`)[0]??""}"`),[])}),d=s.find(({uses:u})=>u?.startsWith("actions/checkout@"))?.with??{},l=Object.entries(e.services).flatMap(([u,f])=>{const g=f.ports.map(w=>w.replace(/^(\d+)(\/tcp)?$/,"$1:$1"));return je(
f)?[[u,{...f,ports:g}]]:(r.push(`the service ${u}`),[])});return{file:e.file,runsOn:/^ubuntu-[\d.]+$/.test(n)?n:"ubuntu-latest",checkout:o(Object.fromEntries(Object.entries(d).filter(([u])=>/^(submodules|lfs|fetch-(depth|tags))$/.
test(u)))),steps:a,services:Object.fromEntries(l),env:o(e.env),testEnv:o(Object.fromEntries(c.flatMap(u=>[...Object.entries(u.env),...qs(u)]))),tests:c.map(Yt),leftOut:(0,H.Am)(r)}}function Vs(e){return e.
replace(/(\bpip3? install(?: -[^e\s]\S*)*) (['"]?\.(?:\[[^\]]*\])?['"]?)(?=\s|$)/g,"$1 -e $2")}function Zs(e,t){const n=e["working-directory"]??t["working-directory"];return{...e,shell:e.shell??t.shell,
"working-directory":n}}function Te({name:e="",run:t=""}){return Gs.exec(t)??(/^(run )?(the |all |unit )*tests?\b/i.test(e)?/\S.*(?=\s*$)/.exec(t):null)}function Yt(e){const{run:t="","working-directory":n="\
."}=e,s=Te(e),i=s?.[0].trim()??"",r=/\bcd (\S+)/.exec(t.slice(0,s?.index))?.[1]??".",o=a=>new RegExp(`(^| )(${a.source})(?!\\S)`).test(i),c=et.SQ.find(({runners:a})=>o(a))?.name;return{folder:y.posix.
join(n,r,"."),line:i,ecosystem:c}}function qs(e){return[...(/^(\w+=\S* +)*/.exec(Yt(e).line)?.[0]??"").matchAll(/(\w+)=['"]?([^\s'"$]*)['"]? /g)].map(([,n="",s=""])=>[n,s])}function _s(e="",t,n){const s=Object.
fromEntries(Object.entries(t).filter(([c])=>!c.includes("cache")));if(e.startsWith("actions/setup-node@")&&!/@v[1-4]\b/.test(e))return{...s,"package-manager-cache":"false"};if(e.startsWith("actions/se\
tup-go@"))return{...s,cache:"false"};if(e.startsWith("astral-sh/setup-uv@"))return{...s,"enable-cache":"false"};if(!e.startsWith("actions/setup-python@"))return s;const{"python-version-file":i=".pytho\
n-version","python-version":r,...o}=s;return{...o,"python-version":(0,Ls.Y)(r??n.text(i))}}const eo={postgres:5432,mysql:3306,mariadb:3306,redis:6379,mongo:27017};function to(e){const t=(0,Ze.oF)(e).flatMap(
w=>(0,et.Zu)(w,"manifests").map(P=>({ecosystem:P,folder:e.of(w)}))).filter(({ecosystem:w,folder:P})=>w.setup(P).length>0),n=zs(e,t.map(({folder:w})=>w)),s=w=>Object.fromEntries(n.toReversed().flatMap(
P=>Object.entries(P[w]))),[i,r,o,c]=[s("checkout"),s("services"),s("env"),s("testEnv")],a=n.flatMap(({steps:w})=>w),d=a.map(({run:w=""})=>w).join(`
`),l=t.map(({ecosystem:w,folder:P})=>({ecosystem:w,steps:no(w,P,a)})),f=[...e.has(".gitmodules")&&!i.submodules&&!d.includes("git submodule")?[{run:"git submodule update --init --recursive"}]:[],...a.
map(so),...(0,H.pD)(l.flatMap(w=>w.steps),w=>"uses"in w?w.uses:JSON.stringify(w))],g=[...d.matchAll(/echo ["']?(\w+)=.*GITHUB_ENV/g)].flatMap(([,w])=>w??[]);return{runsOn:n[0]?.runsOn??"ubuntu-latest",
checkout:{...e.text(".gitattributes").includes("filter=lfs")&&n.length===0&&{lfs:"true"},...i},services:r,env:o,testEnv:c,steps:(0,H.pD)(f,w=>JSON.stringify(w)),tests:n.flatMap(({tests:w})=>w),leftOut:(0,H.
Am)(n.flatMap(({leftOut:w})=>w)),ecosystems:(0,H.Am)(t.map(({ecosystem:w})=>w.name)),learntFrom:(0,H.Am)(n.map(({file:w})=>w)),ports:oo(r,a,{...o,...c}),variables:(0,H.Am)([...Object.keys({...o,...c}),
...g]).filter(w=>/^(?!CI$)[A-Za-z_]\w*$/.test(w))}}function no(e,t,n){const s=(c="")=>c.startsWith("./")?["action.yml","action.yaml"].map(a=>t.root.text(y.posix.join(c,a))):[],i=({uses:c,run:a,with:d})=>[
c,a,...Object.keys(d),...s(c)].join(`
`),r=(c,{run:a="","working-directory":d="."})=>y.posix.relative(d,c||".")===""||c!==""&&a.includes(c),o=e.setup(t).flatMap(({step:c,doneBy:a,folder:d=t})=>{const l=d.path.slice(0,-1),u="uses"in c;return n.
some(f=>a.test(i(f))&&(u||r(l,f)))?[]:u||l===""?c:{...c,"working-directory":l}});return o.some(c=>"run"in c)?o:[]}function so(e){const t=([n,s])=>n!=="if"&&s!==void 0&&JSON.stringify(s)!=="{}";return Object.
fromEntries(Object.entries(e).filter(t))}function oo(e,t,n){const s=Object.values(e).flatMap(({ports:a})=>a.map(d=>d.split(":").at(-2))),i=Object.values(n).map(a=>/(?:localhost|127\.0\.0\.1):(\d+)/.exec(
a)?.[1]),r=t.map(({uses:a,run:d=""})=>a??(/\b(start|up|docker run)\b/.test(d)?d:"")).join(`
`),o=Object.entries(eo).flatMap(([a,d])=>r.includes(a)?d:[]),c=/\b(start|up|docker run)\b/.test(r)||o.length>0?i:[];return(0,H.Am)([...s,...c,...o].map(Number)).filter(a=>a>=1&&a<=65535)}const io="git\
hub.event_name == 'issue_comment' || github.event.pull_request.head.repo.full_name == github.repository",ao="# Install what your tests need here, so that fixes are tested.",ro=`# What the tests need. \
These steps run the pull request's code, so give them no secret. They are skipped for
# a fork. If one fails, the review goes on, and its fixes are untested.`,Jt=(e,t)=>t.trimEnd().replace(/^(?=.)/gm," ".repeat(e)),zt=e=>(0,qe.As)(e,{lineWidth:0,aliasDuplicateObjects:!1});function tt(e,t){
const n=Object.entries(t).filter(([,s])=>Object.keys(s).length>0);return n.length>0?`
${Jt(e,zt(Object.fromEntries(n)))}`:""}function co({steps:e}){const t=e.map(n=>({...n,if:io,"continue-on-error":!0}));return Jt(6,e.length>0?`${ro}
${zt(t)}`:ao)}const uo=e=>`name: Review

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
    runs-on: ${e.runsOn}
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
      actions: read # their logs${tt(4,{services:e.services,env:e.env})}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false${tt(10,e.checkout)}
${co(e)}
      - uses: org/pr-debate@v1
        with:
          anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }}${tt(8,{env:e.testEnv})}
`,Se=".github/workflows/pr-debate.yml",lo=`Next:
1. Check that the tests run in the sandbox: pr-debate doctor --run
2. Add the repository secret ANTHROPIC_API_KEY.
3. Commit the new files, and open a pull request.
4. Require the status "pr-debate" in the branch's rules.
`;async function fo({force:e}){return process.stdout.write(await ho(await(0,Q.qE)(process.cwd()),e)),0}async function ho(e,t=!1){const n=await(0,Ze.eD)(e),s=to(n),i=(0,y.join)(e.dir,Se);await(0,x.mkdir)(
(0,y.dirname)(i),{recursive:!0}),await(0,x.writeFile)(i,uo(s),{flag:t?"w":"wx"}).catch(l=>{throw l.code==="EEXIST"?new $.y(`${Se} exists already. Add --force to replace it.`):l});const{ecosystems:r,learntFrom:o,
leftOut:c}=s,a=o.length>0?`, following ${(0,p.bn)(o)}`:"";return[s.steps.length>0?`Wrote ${Se}, with set-up steps for ${(0,p.bn)(r)||"the tests"}${a}.`:`Wrote ${Se}. Add the steps that your tests need\
, if any.`,c.length>0&&`Left out, because they need a secret or another job: ${(0,p.yU)(c,10)}.`,...await mo(e,n,s),lo].filter(Boolean).join(`
`)}async function mo(e,t,{ports:n,variables:s,tests:i}){const r=(0,Ft.u)(t,(0,D.kg)([])).allTests().map(({line:f})=>f),[o]=r.length>0?[]:i.filter(({line:f})=>!f.includes("${{")),c=o&&(o.folder==="."?o.
line:`cd ${o.folder} && ${o.line}`),a={...c!==void 0&&{"test-command":c},...n.length>0&&{services:n},...s.length>0&&{"test-env":s}},d=Object.keys(a).length>0?(0,qe.As)(a,{lineWidth:0}):"",l=(0,D.p8)(D.
Cu).find(f=>t.of(f).has(f.replace(/.*\//,"")));if(l)return d?[`Add these to ${l}, unless it has them:
${d}`]:[];d&&await(0,x.writeFile)((0,y.join)(e.dir,D.Cu),d,{flag:"wx"});const u=c===void 0?r:[c];return[...d?[`Wrote ${D.Cu}, with ${(0,p.bn)(Object.keys(a))}.`]:[],u.length>0?`Fixes will be tested wi\
th: ${(0,p.yU)(u)}`:`No test command was found, so fixes will only be suggested. Set test-command in ${D.Cu}.`]}function Qt(e){return e.isTTY&&!process.env.NO_COLOR&&process.env.TERM!=="dumb"}function po(e){
const t=e.isTTY&&process.env.TERM!=="dumb",n=(o,c)=>Qt(e)?`\x1B[${o}m${c}\x1B[0m`:c,s=new Map;let i=0;const r=(o="")=>{const c="\x1B[F\x1B[2K".repeat(i);e.write(c+o+[...s.values()].join("")),i=s.size};
return{info:o=>{r(`${(0,Y.Ig)(o)}
`)},warn:o=>{r(`${n(33,"warning:")} ${(0,Y.Ig)(o)}
`)},progress:(o,c,a)=>{const d=(0,p.$Q)((0,Y.Ig)(`${o.padEnd(16)} ${(0,p.TN)(c)}`),t?(e.columns||80)-3:200);t&&s.set(o,`${a?n(32,"\u2022"):n(33,"\u203A")} ${d}
`),r(t?"":`${d}
`)}}}var go=h(57356),wo=h(89671),vo=h(15049);async function yo(e,t,n){let s=(0,D.kg)([]);const r=await(async()=>{const a=e.fix===!0?"commit":e.fix??"off",d=Ge(e,e.post?{fix:a}:{fix:a,dryRun:!0}),l=(0,D.
kg)([d]);s={...s,mode:l.mode};const u=await(0,Q.qE)(process.cwd());if(l.fix!=="off"&&await(0,Q.R9)(u))throw new $.y("--fix needs a clean checkout. Commit or stash your uncommitted changes and new file\
s first.");if(l.fix==="commit"&&e.post)throw new $.y("--post would report commits that only you have. Use --fix, push, and then --post.");return(e.pr!==void 0||e.post===!0||!(0,K.JC)(l).reviews?Xt:bo)(
u,e,d,n())})().catch(a=>{if(!e.json)throw a;return t.info(`pr-debate: ${(0,$.b)(a)}`),(0,We.Nq)(s,(0,$.b)(a))}),o=t.redact({...r,warnings:t.warnings}),c=e.json?(0,ie.aB)((0,ie.cG)(o)):(0,vo.f)(o,(0,Dt.
F)(Qt(process.stdout)));return process.stdout.write(`${c}
`),(0,We.Pc)(o)?0:o.verdict==="incomplete"?2:1}async function bo(e,t,n,s){const i=await e.commit("HEAD");if(i===void 0)throw new $.y("This branch has no commits yet. Make one first.");const r=await(0,Q.
lN)(e,t.base),o=Xe([e.dir],s.signal),c=await(0,D.M5)(e,r.commit,n,o,await Je(t.configFile));if(!(0,K.JC)(c).reviews)return Xt(e,t,n,s);const a=c.fix!=="off",d=await(0,Q.tG)(e,r.commit,i),l=a?i:await(0,Q.
P9)(e,i),u={title:await(0,Q.eR)(e)??"HEAD",description:await e.text(["log","--reverse","-20","--format=%B",`${d}..${i}`]),baseName:r.name,change:await(0,Ot.p)(e,{mergeBase:d,head:l,baseTip:r.commit},c),
deepen:()=>Promise.resolve()},f=await(0,Q.iD)(e),g={author:await Vt(e),deliver:w=>f(i,w)};return(0,Et.r)({settings:c,subject:u,fixTarget:g,fixRequested:a},s)}async function Xt(e,t,n,s){const i=(0,D.Xy)(
t.pr,"--pr");if(t.base!==void 0)throw new $.y("A pull request has its own base. Leave out --base.");const r=await Qe(e,s.signal),o=i??await(0,go.zl)(r,await(0,Q.eR)(e)??"HEAD");if(o===void 0)throw new $.
y("This branch has no open pull request. Name one with --pr N.");const c=await(0,Q.iD)(e),a=async(u,f)=>await e.commit("HEAD")===u?c(u,f):"the pull request's head is not checked out",d=await Je(t.configFile),
l={author:await Vt(e),commit:a};return(0,wo.p)({...s,github:r,given:n,configFile:d,workspace:e.dir,local:l},{kind:"pull",number:o})}async function Vt(e){const t=await e.config(),[n,s]=[t.get("user.nam\
e"),t.get("user.email")];return n&&s?{name:n,email:s}:void 0}var Zt=h(52948),$o=h(70696),xo=h(75917),Eo=h(59825);const Oo=m.Ikc({number:m.aig(),state:m.YjP(),merged_at:m.YjP().nullish(),updated_at:m.YjP().
catch("")}),jo=Zt.X3.extend({issue_url:m.YjP().catch("")});async function To(e,t,n){const[s,i]=await Promise.all([So(e,t,n),(0,Zt.Wc)(e)]),{octokit:r,repo:o}=e,c={...o,since:t.toISOString(),sort:"crea\
ted",direction:"asc",per_page:100},a=new Map;let[d,l]=[0,0];return await r.paginate(r.rest.issues.listCommentsForRepo,c,({data:u})=>{for(const f of m.YOg(jo).parse(u)){const g=Number(/\d+$/.exec(f.issue_url)?.[0]),
w=s.get(g),b=f.user?.type==="Bot"||f.user?.login===i?$o.c7.of(f.body):void 0,T=b&&(0,Eo.j8)(f,b);if(!(!T||!w))if(!T.record)l++;else{const{findings:q,override:ce}=T.record,{spending:ae}=(0,xo.E9)([T]),
nt={number:g,state:w,findings:q,spending:ae,isOverridden:ce!==void 0};a.set(`${g} ${b.line("summary")}`,nt)}}return n.progress("comments",`${d+=u.length} read, with ${(0,p.U9)(a.size,"review")}`),[]}).
catch((0,Oe.JB)("read the repository's comments","issues: read")),l>0&&n.warn(`${(0,p.U9)(l,"record")} could not be read, and went uncounted.`),[...a.values()]}async function So({octokit:e,repo:t},n,s){
const i=new Map,r={...t,state:"all",sort:"updated",direction:"desc",per_page:100};return await e.paginate(e.rest.pulls.list,r,({data:o},c)=>{for(const a of m.YOg(Oo).parse(o))Date.parse(a.updated_at)<
n.getTime()?c():i.set(a.number,a.merged_at?"merged":a.state==="open"?"open":"closed");return s.progress("pull requests",`${i.size} read`),[]}).catch((0,Oe.JB)("list the pull requests","pull-requests: \
read")),i}var qt=h(60539),Mo=h(35970);const Me=["fixed","dismissed","mergedOpen","open","other"];function Po(e,t){const n=(0,ne.k)(t),s=(0,qt.mL)(e.flatMap(({spending:l})=>l).filter(({day:l})=>l>=n)),
{runs:i,usd:r,unpriced:o}=(0,qt.e6)(s),c=e.flatMap(({findings:l,state:u})=>l.filter(Mo.lY).map(f=>({...f,fate:Ao(f,u)}))),a=(l,u)=>{const f=(u??(0,H.Am)(c.flatMap(l)).sort()).map(g=>[g,_t(c.filter(w=>l(
w).includes(g)))]);return Object.fromEntries(f.filter(([,{total:g}])=>g>0))},d=l=>(0,H.Am)(l.map(({number:u})=>u)).length;return{version:1,since:n,pullRequests:d(e),overridden:d(e.filter(({isOverridden:l})=>l)),
runs:i,costUsd:r,unpricedRuns:o,days:s,findings:_t(c),bySeverity:a(({severity:l})=>[l],v.oC),byCategory:a(({category:l})=>[l]),byReviewer:a(({raisedBy:l})=>l)}}function Ao(e,t){return e.outcome==="fix\
ed"?"fixed":e.dismissedBy!==void 0?"dismissed":!(0,v.DG)(e)||t==="closed"?"other":t==="merged"?"mergedOpen":"open"}function _t(e){const t=Me.map(n=>[n,e.filter(s=>s.fate===n).length]);return{total:e.length,
...Object.fromEntries(t)}}function ko(e,t=new Date){const[,n,s]=/^(\d{1,4})([dw]?)$/i.exec(e.trim())??[],i=Number(n)*(s?.toLowerCase()==="w"?7:1),r=n===void 0?e.trim():(0,ne.k)(t.getTime()-i*ne.s),o=new Date(
`${r}T00:00:00Z`);if(Number.isNaN(o.getTime())||(0,ne.k)(o)!==r||o>t)throw new $.y(`--since must be days or weeks, such as 30d or 6w, or a past date such as 2026-01-31, not ${JSON.stringify(e)}.`);return o}
var Io=h(68023);const en={fixed:"Fixed",dismissed:"Dismissed",mergedOpen:"Merged open",open:"Still open",other:"Other"};function tn({since:e,pullRequests:t,runs:n,costUsd:s,unpricedRuns:i,overridden:r}){
return t===0?`No pull request has been reviewed since ${e}.`:[`Since ${e}: ${(0,p.U9)(t,"pull request")}, ${(0,p.U9)(n,"run")}, ${(0,p.D$)(s)}`,`(${(0,p.D$)(s/t)} a pull request).`,i>0&&`The cost of ${(0,p.
U9)(i,"run")} is not fully known.`,r>0&&`The check was overridden on ${(0,p.U9)(r,"pull request")}.`].filter(Boolean).join(" ")}function nn({findings:e,bySeverity:t,byCategory:n,byReviewer:s}){const i=(r,o,c=a=>a)=>[
[r,"Findings",...Me.map(a=>en[a])],...Object.entries(o).map(([a,d])=>[c(a),...["total",...Me].map(l=>String(d[l]))])];return e.total===0?[]:[i("Severity",{...t,all:e}),i("Category",n),i("Raised by",s,
Io.k)]}function Co(e){const t=nn(e),n=i=>Math.max(...t.flat().map(r=>r[i]?.length??0)),s=i=>i.map((r,o)=>o===0?r.padEnd(n(0)):r.padStart(n(o))).join("  ");return(0,Y.Ig)((0,p.qN)(tn(e),...t.map(i=>i.map(
s).join(`
`))))}function Ro(e){const{findings:t}=e,n=o=>`| ${o.map(Y.mG).join(" | ")} |`,s=nn(e).map(([o=[],...c])=>[n(o),`|-|${"-:|".repeat(o.length-1)}`,...c.map(n)].join(`
`)),i=Me.filter(o=>t[o]>0).map(o=>`  "${en[o]}": ${t[o]}`),r=["```mermaid","pie showData","  title What became of the findings",...i,"```"].join(`
`);return(0,p.qN)("## pr-debate stats",(0,Y.mG)(tn(e)),i.length>0&&r,...s)}async function No(e,t,n){const s=ko(e.since),i=await Qe(new R.T(process.cwd()),n),r=Po(await To(i,s,t),s);process.stdout.write(
`${e.json?(0,ie.aB)(r):Co(r)}
`);const o=process.env.GITHUB_STEP_SUMMARY;o&&await(0,x.appendFile)(o,`${Ro(r)}
`)}const Uo=1e4,Lo=`
Examples:
  pr-debate                         debate this branch, uncommitted work included
  pr-debate review --base develop   by reading alone, against another branch
  pr-debate --reviewers red         the cheapest review that runs the code
  pr-debate loop --fix              fix, test and commit until a review is clean
  pr-debate converse --adversary codex
  pr-debate --pr 42 --post          review a pull request, and comment on it
  pr-debate backtest --escaped 10   which of our past bugs would it have caught?
  pr-debate backtest --last 20      what would it have said of recent merges?

Keys come from GITHUB_TOKEN and:
${G.cL.map(({apiKey:e})=>`  ${e.variable}`).join(`
`)}

Exit codes: 0 passed or nothing to review, 1 blocked, 2 error or incomplete.`;async function Do(){(0,Z.D)();const e=new V.V(po(process.stderr),[ze()]),t=new X.Ji(G.cL,X.zo,a=>process.env[a],e),n=(0,J.
WN)(),s=()=>(t.validate(),{credentials:t,logger:e,signal:n});for(const a of[process.stdout,process.stderr])a.on("error",()=>{});let i=0;const r=new C.uB("pr-debate").description("Model reviewers read \
your change, cross-examine each other, and give a verdict.").version(L).exitOverride().enablePositionalOptions().addHelpText("after",Lo).argument("[mode]",K.FN.join(", ")).option("--base <ref>","the b\
ranch to compare with (default: the default branch)").option("--pr <number>","review this pull request, not the current branch").option("--post","write the comments and the status to the pull request").
option("--fix [how]",'commit tested fixes to the current branch; "--fix suggest" only prints them').option("--json","print the report as JSON");Ke(r).action(async(a,d)=>{const l=K.FN.find(f=>f===d.fix),
u={...d,mode:a??l??d.mode,fix:l?!0:d.fix};i=await yo(u,e,s)});const o=r.command("doctor").description("check settings, keys, models, permissions and the sandbox").option("--run","also run the tests, a\
s they would run for a fix").option("--base <ref>","the base branch (default: the default branch)");Ke(o).action(async a=>{i=await Cs(a,s())}),r.command("init").description("write the workflow").option(
"--force","replace an existing one").action(async a=>{i=await fo(a)}),r.command("stats").description("count the repository's runs and cost, and what became of the findings").option("--since <period>",
"days or weeks, such as 6w, or a date","30d").option("--json","print the numbers as JSON").action(a=>No(a,e,n));const c=r.command("backtest").description("replay merged changes or labelled cases; --ma\
x-cost-usd is the total budget").option("--escaped <n>","find n bugs that got past review, and see which it would have caught").option("--list","only print the cases of --escaped, which needs no key").
option("--last <n>","replay the last n changes of the base branch").option("--base <ref>","the branch whose history is replayed (default: the default branch)").option("--cases <file>","replay labelled\
 cases from a JSON file").option("--clones <folder>","where the cases' repositories are (default: this repository)").option("--judge","have a model match the labels of --cases by meaning too").option(
"--against <settings>",'a second set-up: a settings file, or YAML such as "reviewers: white"').option("--out <file>","append each result to this file as a JSON line; --escaped goes on from it").option(
"--html <file>","write the results as one page").option("--json","print the totals and results as JSON");Ke(c).action(async a=>{i=await cs(a,s())});try{return await(0,J.Wh)(r.parseAsync(),n,Uo),n.aborted?
2:i}catch(a){return a instanceof C.b7?a.exitCode===0?0:2:(process.stderr.write(`pr-debate: ${(0,Y.Ig)(e.redact((0,$.b)(a)))}
`),2)}}}),62227:(function(ve,_,h){h.d(_,{commandsAt:()=>M,u:()=>R});var C=h(76760),X=h.n(C),G=h(1707),Y=h(83196),K=h(61167),$=h(36290),V=h(22534),J=h(18133),Z=h(86988),L=h(1936),S=h(84768);const x=/(mix|swift|dart|flutter|deno|zig build) test/,
y=E=>(0,Y.pD)(E,({line:U})=>U),m=E=>E.toLowerCase()==="none";async function M(E,U,B){return R(await(0,S.t9)(E,U),B)}function R(E,{testCommand:U,pathInstructions:B}){const F=B.flatMap(({path:v,testCommand:W})=>W?
{path:v,line:W}:[]),k=v=>m(v)?[]:[{line:v,source:"test-command"}],I=(0,K.B)(v=>{const W=F.findLast(z=>(0,G.c)(z.path,v))?.line??U;if(W!==void 0&&m(W))return{tests:[],checks:[],isOff:!0};const{upwards:se}=E.
of(v),re=(0,V.Zu)(v,"sources","manifests"),le=W===void 0?O(se,re)??O(se,V.SQ)??[]:k(W),ue=re.length>0?[...re,J.L]:V.SQ,Ae=se.flatMap(z=>ue.flatMap(oe=>oe.checks?.(z)??[])),fe=(W===void 0?se.slice(1):[]).
flatMap(z=>O([z],re.filter(({manifests:oe})=>z.names.some(ke=>oe.test(ke))))??[]),pe=z=>le.some(oe=>oe.line===z.line||Pe(oe,z)&&ee(E,oe,te(z))),ye=[...Ae,...fe].filter(z=>!N(E,z)&&!pe(z));return{tests:le,
checks:y(ye),isOff:!1}});return{of:I,allTests:()=>y([...["",...(0,S.oF)(E)].flatMap(v=>I(v.replace(/(GNUm|m|M)akefile$/,"")).tests),...F.flatMap(({line:v})=>k(v))]),describe(v){const W=de(E,v).slice(1,
3).map($.TN).filter(Boolean).join("; ");return`${v.line} (from ${v.source}${W&&`, which runs: ${(0,$.$Q)(W,200)}`})`},areDefinedBy(v,W){const{tests:se,checks:re}=I(W),le=(0,L.TS)([...se,...re].flatMap(
ue=>de(E,ue)));return(0,V.hf)(v,"manifests","settings")||/(^|\/)\.cargo\/config/.test(v)||le.some(ue=>`/${v}`.endsWith(`/${ue}`))}}}function O(E,U){if(U.length!==0)for(const B of E){const k=A(B,U).map(
I=>I.filter(v=>!N(B.root,v))).find(({length:I})=>I>0);if(k)return y(k)}}function A(E,U){const B=U.flatMap(v=>v===J.L?[]:v.suite(E)??[]),F=v=>B.find(W=>W.basis===v&&W.commands.length>0)?.commands??[],k=p(
E,[...U.map(({runners:v})=>v),J.L.runners,x]),I=J.L.suite(E)?.commands??[];return[F("declared"),I.filter(({line:v})=>v.endsWith("test")&&k.some(W=>W.line===v)),F("usual"),...k.map(v=>[v]),I,F("guessed")]}
function p(E,U){const B=new RegExp(`^(${U.map(({source:k})=>k).join("|")})(?!\\S)`);return(E.path===""||E.names.some(k=>(0,V.hf)(k,"manifests"))?Z.o:[]).flatMap(k=>(0,Z.T)(E.text(k)).filter(({code:I,isForbidden:v})=>!v&&
!/watch|path\/to|</.test(I)).flatMap(({code:I})=>B.exec(I)?.[0]??[]).map(I=>E.command(I,k)))}function N(E,U){return E.of(U.source).upwards.flatMap(F=>Z.o.flatMap(k=>(0,Z.T)(F.text(k)))).some(({code:F,
isForbidden:k})=>k&&ee(E,U,F))}function ee(E,U,B){const F=v=>` ${v.replace(/^[\s@]+/,"").replace(/ run /," ").trim()}`,k=de(E,U).flatMap(v=>v.split(/[\n;&|]+/));return(B.includes(" ")||V.SQ.some(({runners:v})=>v.
test(B)))&&k.some(v=>`${F(v)} `.includes(`${F(B)} `))}function de(E,{line:U,source:B}){const F=E.of(B),k=F.names.filter(I=>J.L.manifests.test(I));return(0,L.Kg)(U,{scripts:["package.json","composer.js\
on"].flatMap(I=>(0,L.Oq)(F.text(I))),targets:k.flatMap(I=>(0,L.A6)(F.text(I)))})}const te=({line:E})=>E.split(" && ").at(-1)??E,Pe=(E,U)=>C.posix.dirname(E.source)===C.posix.dirname(U.source)}),86988:(function(ve,_,h){
h.d(_,{T:()=>Z,o:()=>Y});var C=h(48022),X=h(61167),G=h(22534);const Y=["AGENTS.md","CLAUDE.md","README.md","CONTRIBUTING.md"],K=String.raw`(?:run|use|call|invoke|execute|start)`,$=new RegExp(String.raw`(?:\b(?:never|(?:do|must|should)(?: not|n['’]t))(?: ever)?(?: ${K}\b|:| (?=\`))|\bavoid\b|\bforbidden\b|\binstead of\b|, not\b)(?!.*\b(?:without|before|until|unless|instead|but|prefer)\b.*\`|.*\b${K} \`)`,
"i"),V=/^\W*(?:(?:must|should) (?:never|not) be (?:run|used)|is (?:forbidden|not allowed)|never run|do(?: not|n['’]t) run)/i,J=new RegExp(`\`([^\`]+)\`|\\b(?:${G.SQ.map(({runners:S})=>S.source).join(
"|")})(?=$|[,:)](?!\\w)| (?:or|as|because|here|locally|directly)\\b)`,"g"),Z=(0,X.B)(S=>L(new C.JG().lex(S),"").flatMap(x=>[...x.matchAll(J)].flatMap(({0:y,1:m,index:M})=>{const R=x.slice(0,M).replace(
/`[^`]*`/g,"it"),[O="",A]=(m??y).split(/\s+#/),p=A??x.slice(M+y.length),N=$.test(`${R}\``)||V.test(p);return N||m?{code:O.replace(/^\s*\$ /,"").trim(),isForbidden:N}:[]})));function L(S,x){let y=x;return S.
flatMap(m=>{if(m.type==="space")return[];if(m.type==="code")return m.text.split(`
`).map(N=>`${y} \`${N}\``);if(m.type==="blockquote")return L(m.tokens,y);if(m.type==="list")return m.items.flatMap(({tokens:N})=>L(N,y));const M=m.raw.replace(/^#+ |\*+/g,"").trim(),O=(m.type==="table"?
M:M.replace(/\s+/g," ")).match(/(?:`[^`]*`|[.;!?](?=\S)|[^.;!?\n])+/g)??[],A=O.map((N,ee)=>ee===0?`${x} ${N}`:N);return y=m.type==="heading"||M.endsWith(":")?`${(O.at(-1)??"").replace(/:$/,"")}:`:x,A})}}),
84768:(function(ve,_,h){h.d(_,{eD:()=>M,oF:()=>R,t9:()=>m});var C=h(73024),X=h.n(C),G=h(76760),Y=h.n(G),K=h(8349),$=h(77520),V=h(83196),J=h(61167),Z=h(22534),L=h(6097),S=h(86988);const x=/(^|\/)(node_modules|vendor|third[_-]party|(__)?(fixtures?|tests?)(__)?|testdata|playground|([\w]+-)?examples?|samples?|templates?|docs?|benchmarks?|\.\w+)\//i,
y=100;async function m(O,A){const p=await(0,K.Pe)(O,A),N=p.filter(te=>S.o.includes(G.posix.basename(te))||(0,Z.hf)(te,"manifests","settings")),ee=p.filter(te=>(0,Z.hf)(te,"testFiles")).slice(0,y),de=await O.
files(A,[...N,...ee]);return L.v.rootOf({paths:p,checkout:O.dir,text:te=>de.get(te)??""})}async function M(O){const A=await O.fields(["ls-files","-z","--cached","--others","--exclude-standard"]),p=(0,J.
B)(N=>{try{return(0,$.g7)((0,C.readFileSync)((0,G.join)(O.dir,N)))}catch{return""}});return L.v.rootOf({paths:(0,V.Am)(A),checkout:O.dir,text:p})}function R(O){const A=p=>p.split("/").length;return O.
search(/./).filter(p=>(0,Z.hf)(p,"manifests")&&!x.test(p)).sort((p,N)=>A(p)-A(N))}}),97483:(function(ve,_,h){h.d(_,{fileLayer:()=>K});var C=h(38815),X=h(76578),G=h(535);const Y=256*1024;function K(L,S){
if(Buffer.byteLength(S)>Y)throw new X.y(`${L} is over the limit of 256 KB. Move long instructions to REVIEW.md.`);const x=new C.HN,y=(O=0)=>`${L}, line ${x.linePos(O).line}`,m={schema:"failsafe",lineCounter:x,
prettyErrors:!1,uniqueKeys:!1,merge:!0},M=(0,C.Tp)(S.replace(/\r(?!\n)/g,`
`).replaceAll("\xA0"," "),m),[R]=[...M.errors,...M.warnings];if(R){const O=/TAG|ALIAS/.test(R.code),p=/[“”‘’]/.test(S.split(/\r\n?|\n/)[x.linePos(R.pos[0]).line-1]??"")?"Replace the curly quot\
es with straight ones.":V,N=/^```/m.test(S)?"Remove the ``` lines around the YAML.":p,ee=R.code==="TAB_AS_INDENT"?"Indent with spaces.":O?$:N;throw new X.y(`${y(R.pos[0])}: ${R.message}. ${ee}`)}J(M,y);
try{return{values:M.toJS({maxAliasCount:100})||{},describe:O=>{const{offset:A,typed:p}=Z(M,O);return`${y(A)}: ${p||"the file"}`}}}catch(O){const A=/\*\S/.exec(S)?.index;throw new X.y(`${y(A)}: ${(0,X.
b)(O)}. Write the values out, without aliases.`)}}const $="Put quotes around a value that starts with ! or *.",V="Check the indentation, and put quotes around a value that has a colon in it.";function J(L,S){
(0,C.YR)(L,{Map:(x,y)=>{const m=new Set;for(const M of y.items.map(R=>R.key).filter(C.jn)){const R=String(M.value);if(m.has((0,G.AU)(R)))throw new X.y(`${S(M.range?.[0])}: ${R} is a duplicate key. Kee\
p one.`);m.add((0,G.AU)(R))}},Scalar:(x,y)=>{if(y.tag==="!")throw new X.y(`${S(y.range?.[0])}: ! is read as a tag. ${$}`);y.type==="PLAIN"&&/^(null|~)$/i.test(String(y.value))&&(y.value="")},Alias:(x,y)=>{
if(!y.resolve(L))throw new X.y(`${S(y.range?.[0])}: *${y.source} is read as an alias. ${$}`)}})}function Z(L,S){let x=L.contents,y=(0,C.Ll)(x)?x.range?.[0]:void 0;const m=[];for(const M of S){if(typeof M==
"number"){(0,C.oP)(x)&&(x=x.items[M]),(0,C.Ll)(x)&&(y=x.range?.[0]);continue}const O=((0,C.jh)(x)?x.items:[]).find(({key:A})=>(0,C.jn)(A)&&(0,G.AU)(String(A.value))===(0,G.AU)(String(M)));(0,C.jn)(O?.
key)&&(y=O.key.range?.[0]),m.push((0,C.jn)(O?.key)?String(O.key.value):(0,G.i9)(String(M))),x=O?.value}return{offset:y,typed:m.join(".")}}})};export{Bo as id,Wo as ids,Ho as modules};
