const Fo=775,Bo=[775,483,227],Wo={86775:(function(we,ee,h){h.r(ee),h.d(ee,{main:()=>Lo});var C=h(48179),Q=h(99244),G=h(11608),Y=h(14031),K=h(4953),$=h(76578),X=h(45305),J=h(65240),V=h(74260);const U="\
1.0.0";var P=h(73024),x=h(51455),y=h(76760),m=h(42047),A=h(37428),O=h(62971),j=h(31650),S=h(29207),p=h(36290);const F=m.YOg(m.Ikc({path:m.YjP(),startLine:m.aig(),endLine:m.aig(),description:m.YjP().default(
"")})),Z=m.YOg(m.Ikc({id:m.YjP(),repo:m.YjP().default(""),title:m.YjP().default(""),base:m.YjP(),head:m.YjP(),defects:F,otherValid:F.default([]),knownWrong:F.default([])}));function he(e,t,n){const s=({
base:i,head:a,title:o,description:c,time:r},d)=>({id:(0,p.Fu)(a),title:o,description:c,git:e,base:i,head:a,time:r,fix:d,hidesFuture:!0});return Array.from({length:Math.max(t.length,n.length)}).flatMap(
(i,a)=>{const[o,c]=[t[a],n[a]];return[...o?[s(o.change,o.fix)]:[],...c?[s(c)]:[]]})}async function Se(e,t,n){return(await e.fields(["log","-z","--first-parent",`-${n}`,"--format=%H %P%n%s%n%b",t])).flatMap(
i=>{const[a="",o="",...c]=i.split(`
`),[r="",d]=a.trim().split(" ");return d===void 0?[]:{id:(0,p.Fu)(r),title:o,description:c.join(`
`),git:e,base:d,head:r,policy:t}})}async function Me(e,t){const n=Z.safeParse((0,S.q)(await(0,j.y)(e,"--cases")));if(!n.success)throw new $.y(`${e} must be a JSON list of { id, repo, base, head, defec\
ts }.
${A.S1(n.error)}`);const s=[];for(const{id:i,repo:a,title:o,base:c,head:r,...d}of n.data){const l=[a,a.replace("/","+"),a.replace("/","__"),a.replace(/.*\//,""),"."],u=await E(l.map(f=>(0,y.join)((0,y.
resolve)(t??"."),f)),c,r);if(!u)throw new $.y(`No clone has both commits of ${i}. Clone ${a} into ${(0,y.join)(t??"FOLDER",a)}, fetch ${r}, and pass --clones.`);s.push({id:i,title:o,description:"",labels:d,
...u})}return s}async function E(e,t,n){for(const s of e.map(i=>new O.T(i))){const[i,a]=await Promise.all([s.commit(t),s.commit(n)]).catch(()=>[]);if(i!==void 0&&a!==void 0)return{git:s,base:i,head:a}}}
var R=h(91029),B=h(36540),D=h(45072),k=h(51334),I=h(8349),v=h(44879);const W="You score a review that is over. You look for no new problems, and you gain nothing from a high score or a low one.",oe=`-\
 confirm: it is the same bug. The finding names the same cause, or the same failure, so that an author who acted on it would have removed the bug. Other words, another line or another remedy do not ma\
tter.
- refute: it is about something else, even if it is true and on the same lines. A general call for care or for tests is not the same bug.
- unsure: you looked, and cannot tell.`,ae=`The change above was merged. The block LATER_FIX holds a later change to the same lines. The read tools still show the repository as it was before that.
First decide, without regard to the findings, whether the later change fixes a bug of the change above: something that was wrong on the day of the merge, and that the change brought in or set out to h\
andle. It does not if it adds a feature, changes what was intended, tidies up, follows a later change elsewhere, or fixes a fault that was there before. In those cases, give the reason in not_its_bug.\
 A bug that was hard to see is still its bug.
Then say of each finding whether it foretold the fix.
${oe}`,de=`The block LABEL holds a known comment on the change above. Say of each finding whether it makes the same point. Do not judge whether either is right.
${oe}`,re=e=>`The review had no findings. End by calling submit_votes once, with fence set to ${e} and an empty list of votes.`;var Pe=h(59464),ue=h(74879);const me=e=>new RegExp(`\\b(${(0,p.d8)(e).join(
"|")})\\b`,"i"),q=me(String.raw`(bug|hot)?fix(e[sd]|ing)? bugs? regress\w* crash\w* broken? breaks incorrect(ly)?
  wrong(ly)? leak\w* hangs? deadlock race panic\w* overflow off-by-one repair\w* mend(s|ed)?`),ce=me(String.raw`handles? prevents? avoids? ensures? guards? correct(s|ed|ly)? properly restores?
  preserves? don'?t do\snot no\slonger never stops? missing fail(s|ed|ing|ure)? revert`),sn=/\b(fix(e[sd])?|close[sd]?|resolve[sd]?):? +(#\d|https?:)/i,on=/^(feat(ure)?|docs?|style|refactor|perf|tests?|build|ci|chore|deps|release)(\(.*?\))?!?:/i,
an=me(String.raw`typos? spelling \w*lint\w* prettier (re)?formatting reformat\w* whitespace indentation
  docs? docstrings? jsdoc documentation readme changelog wording bump(s|ed)? deprecat\w* refactor\w* clean\s?up
  mypy pyright flake8 ruff codespell typings? type\s?hints? dependenc(y|ies) improve\w* annotations? coverage flaky (fix\w*|broken|failing)\s(\w+\s)?tests? ci pre-commit`),rn=/(^|\/)(docs?|examples?|samples?|bench(marks?)?|fixtures?|vendor|third_party|dist|\.[^/]+)\/|\.d\.[cm]?ts$|\.pyi$/;
function ve(e){return(0,ue.I)(e)==="code"&&!rn.test(e)}function cn({title:e,description:t},n){if(on.test(e)||an.test(e))return 0;const s=n.some(ue.MQ);if(q.test(e))return s?4:2;if(ce.test(e))return s?
3:1;if(/^(add|support|allow|implement|introduce|expose|rename|remove|drop|release)/i.test(e))return 0;const i=q.test(t)||sn.test(t);return Number(s)+Number(s&&i)}function dn({title:e}){return/^(style|revert|merge (remote-tracking )?branch)\b|\b(prettier|reformat\w*|formatting|\w*lint\w*|pyupgrade|gofmt|rustfmt)\b/i.
test(e)}var Ae=h(55415),ke=h(99834),H=h(83196);const un=`A finding matches a label in the same file whose lines overlap its own or are at most ${Ae.OX} away. Each defect is matched at most once, close\
st wording first. This goes by place, so a finding that says something else about the same lines counts too. Precision is the share of findings that match a defect or another valid comment; recall is \
the share of defects matched.`,nt=m.Ikc({outcome:m.k5n(["caught","noted","missed","set-aside"]),reason:m.YjP(),finding:v.$f.pick({path:!0,startLine:!0,severity:!0,title:!0,description:!0,evidence:!0}).
optional()});function st(e,t){return e.path===t.path&&(0,Ae.rQ)(e,t)<=Ae.OX}function ot(e,{defects:t,otherValid:n,knownWrong:s},i=st){const a=(u,f)=>(0,ke.$R)((0,ke.d6)(u),(0,ke.Z9)(f.description)),o=new Map,
c=(u,f)=>t.filter(g=>i(u,g)).sort((g,w)=>a(u,w)-a(u,g)).some(g=>{if(f.has(g))return!1;const w=o.get(g);return w&&!c(w,f.add(g))?!1:(o.set(g,u),!0)}),r=e.filter(u=>!c(u,new Set)),d=r.filter(u=>!n.some(
f=>i(u,f))),l=d.filter(u=>s.some(f=>i(u,f)));return{defects:t.length,found:o.size,otherValid:r.length-d.length,knownWrong:l.length,unmatched:d.length-l.length}}function it(e){const t=r=>(0,H.cz)(e.map(
d=>Number(r(d)??0))),n={changes:e.length,blocked:t(r=>r.blocked),incomplete:t(r=>r.verdict==="incomplete"),comments:t(r=>r.comments),costUsd:e.some(r=>r.costUsd===null)?null:t(r=>r.costUsd),seconds:t(
r=>r.seconds)};if(!e.some(r=>r.score))return n;const s=(r,d)=>d===0?null:r/d,i=t(r=>r.score?.found),a=s(i+t(r=>r.score?.otherValid),n.comments),o=s(i,t(r=>r.score?.defects)),c=a===null||o===null?null:
s(2*a*o,a+o)??0;return{...n,precision:a,recall:o,f1:c}}const at=["confirm","refute","unsure"],le={message:4e3,source:2e4,rest:1e4,claim:3e3};async function ln(e,t,n){const{source:s,rest:i}=await rt(e.
subject.change.git,n),a=(0,p.qN)(n.title,(0,p.$Q)(n.description,le.message),s,i),o=[...t.filter(v.DG),...t.filter(({outcome:f})=>f==="noted")],c=await ct(e,o,ae,e.agent.fence.wrap("LATER_FIX",a));if(c.
status!=="ok")return c;const{same:r,objection:d}=c.value,l=o.find(f=>r.has(f));if(d!=="")return{status:"ok",value:{outcome:"set-aside",reason:d}};if(!l)return{status:"ok",value:{outcome:"missed",reason:""}};
const u=(0,v.DG)(l)?"caught":"noted";return{status:"ok",value:nt.parse({outcome:u,reason:r.get(l),finding:l})}}async function fn(e,t,n){const s=t.filter(v.DG),i=Object.values(n).flat().filter(({description:r})=>r.
trim()!==""),a=await Promise.all((s.length>0?i:[]).map(async r=>{const d=`${r.path}:${r.startLine}
${(0,p.$Q)(r.description,le.claim)}`;return[r,await ct(e,s,de,e.agent.fence.wrap("LABEL",d))]})),o=new Map;for(const[r,d]of a){if(d.status!=="ok")return d;o.set(r,d.value.same)}return{status:"ok",value:ot(
s,n,(r,d)=>o.get(d)?.has(r)??st(r,d))}}async function rt(e,{base:t,head:n}){const s=await(0,I.$4)(e,t,n),i=async(a,o)=>a.length===0?"":(0,p.$Q)(await e.text(["diff-tree","-p",t,n,"--",...a.slice(0,100)]),
o);return{source:await i(s.filter(ve),le.source),rest:await i(s.filter(a=>!ve(a)),le.rest)}}async function ct({agent:e,subject:{change:t},reviewers:[{model:n}]},s,i,a){const{token:o}=e.fence,[c={change:t,
files:[]}]=(0,k.jB)(t,(0,D.g)(t)),r=await e.ask({id:"judge",brief:W,model:n},c,{name:"match",tool:R.eZ,text:(0,p.qN)(i,a,(0,B.F$)(e.fence,s,({description:l,evidence:u})=>[`Claim: ${(0,p.$Q)(l,le.claim)}`,
`Quoted code: ${(0,p.$Q)(u,le.claim)}`]),s.length>0?(0,Pe.iK)(o,s.length,at):re(o)),check:l=>(0,B.cl)(l,o,s.length,at)});if(r.status!=="ok")return r;const d=s.flatMap((l,u)=>{const f=r.value.votes.find(
({id:g})=>g===u+1);return f?.choice==="confirm"?[[l,f.reason]]:[]});return{status:"ok",value:{same:new Map(d),objection:r.value.not_its_bug.trim()}}}var te=h(36214),dt=h(45957);const hn=40,mn=/^\s*($|\/\/|\/\*|\*(\s|\/|$)|#(\s|$)|--\s|"""|[\s()[\]{};,]+$|(import|from\s+\S+\s+import)\s)/;
async function pn(e,t,n,s){const i=await Promise.all(n.map(async r=>({path:r,hunks:await wn(e,t,r)}))),a=i.flatMap(({hunks:r})=>r.flat()).filter(({sign:r})=>r!==" ");if(a.length===0||a.length>hn)return;
const o=a.every(({sign:r})=>r==="+"),c=[];for(const{path:r,hunks:d}of i){const l=d.flatMap(f=>o?vn(f):f.filter(({sign:g})=>g==="-"));if(l.length===0)continue;const u=await e.maybe(["blame","--porcelai\
n","-w","-M8","-C8","--no-textconv","--no-ignore-revs-file",`--since=${new Date(s).toISOString()}`,...l.map(({oldNumber:f})=>`-L${f},${f}`),t.base,"--",r]);if(u===void 0||/^boundary$/m.test(u))return;
c.push(...u.match(/^[\da-f]{40,}(?= )/gm)??[])}return{commits:(0,H.Am)(c),isIndirect:o}}async function gn(e,{base:t,head:n},s){const i=await e.fields(["diff-tree","-r","-z","--numstat",t,n]);return(0,H.
cz)(i.map(a=>{const[o,c,r=""]=a.split("	");return s(r)&&Number(o)+Number(c)||0}))}async function wn(e,{base:t,head:n},s){const i=await e.text(["diff-tree","-p","-w",t,n,"--",s]);return(0,dt.FS)(i).map(
a=>(0,dt.Pp)(a).filter(({sign:o,text:c})=>o!=="\\"&&!mn.test(c)))}function vn(e){return e.filter(({sign:t},n)=>t===" "&&(e[n-1]?.sign==="+"||e[n+1]?.sign==="+"))}const yn=2e4,bn=/^Merge pull request #\d|^Merged PR \d|^[^\n]*\(#\d+\)(\n|$)|\nSee merge request /,
$n=/^Merge (pull request|(remote-tracking )?branch|commit|tag) /;async function xn(e,t){const n=await En(e,t),s=[],i=(c="")=>{const r=[];for(let d=n.get(c);d;d=n.get(d.parents[0]??""))r.push(d);return r.
reverse()},a=c=>{const r=[c];n.delete(c.id);for(const{parents:d}of r)for(const l of d){const u=n.get(l);u&&n.delete(l)&&r.push(u)}return r},o=c=>{for(const r of c){const[d,l]=r.parents,u=i(l),f=On(r,u);
f&&o(u);const g=a(r);if(d===void 0||f)continue;const{id:w,time:N}=r;s.push({base:d,head:w,time:N,...jn(r,u),commits:g.map(({id:b})=>b)})}};return o(i(t)),s.reverse()}async function En(e,t){const n=await e.
fields(["log","-z",`-${yn}`,"--format=%ct %H %P%n%B",t,"--"]);return new Map(n.map(s=>{const i=(0,p.TM)(s),[a,o="",...c]=i.trim().split(" ");return[o,{id:o,parents:c,time:Number(a)*1e3,message:s.slice(
i.length).trim()}]}))}function On(e,t){const n=({message:s})=>bn.test(s);return t.some(s=>n(s)&&(s.parents.length>1||!n(e)))}function jn({message:e},t){const n=$n.test(e)?e.slice((0,p.TM)(e).length).trim():
e,s=t.filter(({parents:o})=>o.length===1).map(o=>o.message),i=(0,p.qN)(n,...s)||e,a=(0,p.TM)(i);return{title:a,description:i.slice(a.length).trim()}}const Ie={soon:60,later:365,most:1095},Ce={fixFiles:4,
changeLines:3e3,searchMs:4e4},Tn=3,Sn=4;async function Mn(e,t,n,s){const i=performance.now()+Ce.searchMs;if(await e.text(["rev-parse","--is-shallow-repository"])==="true")throw new $.y("This is a shal\
low clone, and --escaped needs the history. Run `git fetch --unshallow`; in a workflow, give actions/checkout `fetch-depth: 0`.");const a=await xn(e,t),o=await Pn(e,a),c=new Map(a.flatMap(b=>b.commits.
map(M=>[M,b]))),r=({time:b})=>((a[0]?.time??b)-b)/(365*te.s),d=a.map(b=>({fix:b,sources:o(b).filter(ve),signs:cn(b,o(b))})).filter(({sources:b,signs:M})=>M>0&&b.length>0&&b.length<=Ce.fixFiles).map(({
fix:b,sources:M,signs:_})=>({fix:b,sources:M,points:_-r(b)/Tn})).sort(ut),l=async({fix:b,sources:M,points:_})=>{const ie=await pn(e,b,M,b.time-Ie.most*te.s),[se,...et]=(0,H.Am)(ie?.commits.map(tt=>c.get(
tt))??[]);if(!se||et.length>0||dn(se))return[];if(await gn(e,se,tt=>!ue.jm[(0,ue.I)(tt)])>Ce.changeLines)return[];const nn=(b.time-se.time)/te.s,Do=+(nn>Ie.soon)+2*+(nn>Ie.later)+Number(ie?.isIndirect);
return[{change:se,fix:b,points:_-Do}]};let u=[];const f=()=>(d[0]?.points??-1/0)>(u[n-1]?.points??-1/0);for(;f()&&performance.now()<i;){s.throwIfAborted();const b=await Promise.all(d.splice(0,Sn).map(
l));u=[...u,...b.flat()].sort(ut).filter((M,_,ie)=>ie.findIndex(({change:se})=>se===M.change)===_)}const g=u.slice(0,n).map(({change:b,fix:M})=>({change:b,fix:M})),w=new Set(g.flatMap(({change:b,fix:M})=>[
b,M])),N=a.filter(b=>!w.has(b)&&o(b).some(ve));return{bugs:g,ordinary:N,isCutShort:f()}}function ut(e,t){return t.points-e.points}async function Pn(e,t){const n=t.map(({head:o,base:c})=>`${o} ${c}
`).join(""),s=await e.fields(["diff-tree","--stdin","-r","-z"],{input:n}),i=new Map;let a=[];for(let o=0;o<s.length;o++){const c=s[o]??"";c.startsWith(":")?a.push(s[++o]??""):i.set(c,a=[])}return({head:o})=>i.
get(o)??[]}class lt{source;constructor(t){this.source=t}}function T(e,...t){return new lt(e.map((n,s)=>n+ft(t[s])).join(""))}function ft(e){return e instanceof lt?e.source:e===!1||e===void 0||e===null?
"":typeof e=="object"?e.map(ft).join(""):(0,p.g$)(String(e)).replace(/[&<>"']/g,t=>`&#${t.charCodeAt(0)};`)}const An=T`<style>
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
</style>`,ye=1.96;function kn({cases:e,setups:t,judgesLabels:n},s,i){const a=s.map(r=>({...r,match:In(r,s)})),o=r=>Object.fromEntries(t.map(({name:d})=>[d,r(a.filter(({setup:l})=>l===d))])),c=({id:r})=>a.
some(d=>d.id===r);return{escaped:e.some(({fix:r})=>r)?o(r=>Cn(r.filter(({fix:d})=>d))):void 0,totals:o(r=>it(r.filter(({fix:d})=>!d))),judged:n?o(r=>it(r.flatMap(d=>d.judged?{...d,score:d.judged}:[]))):
void 0,replays:a,notRun:e.filter(r=>!c(r)).map(({id:r})=>r),spentUsd:i,matching:e.some(({labels:r})=>r)?un:void 0}}function In({id:e,match:t},n){return n.find(s=>s.id===e&&s.match?.outcome==="set-asid\
e")?.match??t}function Cn(e){const t=o=>e.filter(({match:c})=>c?.outcome===o),[n,s,i]=[t("caught").length,t("noted").length,t("missed").length],a=n+s+i;return{of:a,caught:n,blocked:t("caught").filter(
({blocked:o})=>o).length,noted:s,missed:i,setAside:t("set-aside").length,unjudged:t(void 0).length,interval:Re(n,a)}}function Re(e,t){if(t===0)return null;const n=e+ye**2/2,s=ye*Math.sqrt(e*(t-e)/t+ye**
2/4),i=a=>Math.min(1,Math.max(0,a/(t+ye**2)));return[i(n-s),i(n+s)]}const Ne={caught:"caught",noted:"only noted",missed:"missed","set-aside":"set aside",unjudged:"not judged"},pe=e=>e===null?"cost unk\
nown":(0,p.D$)(e);function ht(e,t){const n=Math.round((t-e)/te.s);return n<1?"within a day":`${(0,p.U9)(n,"day")} later`}function mt([e,t]){return`95% interval: ${Math.round(e*100)}% to ${Math.round(t*
100)}%`}function Rn({change:e,fix:t}){return[`${(0,p.Fu)(e.head)}  ${(0,te.k)(e.time)}  ${(0,p.$Q)(e.title,90)}`,`  fixed ${ht(e.time,t.time)} by ${(0,p.Fu)(t.head)}  ${(0,p.$Q)(t.title,90)}`].join(`
`)}function Nn(e){const{id:t,setup:n,verdict:s,comments:i,costUsd:a,seconds:o,title:c,reason:r,fix:d,match:l,unjudged:u}=e,g=[...[t,n.padEnd(7),s.padEnd(15),(0,p.U9)(i,"comment").padEnd(11),pe(a)],`${o.
toFixed(1)} s`,s==="incomplete"?r:(0,p.$Q)(c,60)].join("  ");if(d===void 0)return u===void 0?g:`${g}
  not judged: ${u}`;const w=l?.finding?.title??l?.reason??u;return`${g}
  ${Ne[l?.outcome??"unjudged"]} (fixed by ${(0,p.Fu)(d)})${w?`: ${w}`:""}`}function Un({escaped:e,totals:t,judged:n={},matching:s}){const i=Object.entries(t).flatMap(([o,c])=>{const r=e?.[o];return r?
[`${o}: ${Ln(r)}`,`${o}: ${Dn(c)}`]:`${o}: ${Fn(c)}`}),a=Object.entries(n).map(([o,c])=>`${o}, by meaning: ${[(0,p.U9)(c.changes,"change"),...Ue(c)].join(", ")}`);return(0,p.qN)(i.join(`
`),s,a.join(`
`))}function pt({noted:e,missed:t,setAside:n,unjudged:s}){return[`${e} only noted`,`${t} missed`,`${n} set aside`,...s>0?[`${s} not judged`]:[]]}function gt({costUsd:e,changes:t}){return pe(e===null?null:
e/t)}function Ln(e){const{caught:t,of:n,interval:s,blocked:i}=e,a=[`${i} of them blocked`,...pt(e)];return`caught ${t} of ${(0,p.U9)(n,"escaped bug")}${wt(s)}, ${a.join(", ")}`}function Dn(e){const{changes:t,
incomplete:n,blocked:s,comments:i}=e;if(t===0)return"no ordinary merge was replayed";const a=t-n;return[`blocked ${s} of ${(0,p.U9)(a,"ordinary merge")}${wt(Re(s,a))}`,`${(i/t).toFixed(1)} comments an\
d ${gt(e)} a merge`,...n>0?[`${n} more incomplete`]:[]].join(", ")}function wt(e){return e?` (${mt(e)})`:""}function Fn(e){const{changes:t,blocked:n,incomplete:s,comments:i,costUsd:a,seconds:o}=e;return[
...[`${n} of ${(0,p.U9)(t,"change")} blocked`,`${s} incomplete`,(0,p.U9)(i,"comment")],pe(a),`${o.toFixed(0)} s`,...Ue(e)].join(", ")}function Ue({precision:e,recall:t,f1:n}){return Object.entries({precision:e,
recall:t,F1:n}).flatMap(([s,i])=>i===void 0?[]:`${s} ${i?.toFixed(2)??"n/a"}`)}const vt=Object.keys(Ne),Bn=T`<h2>How to read this</h2>
<p>Each case is a merged change whose lines a small fix later corrected. Reviewers saw the repository as it was at the merge. A model then compared their findings with the fix. A bug counts as caught only if a comment on it would have been posted. A case is set aside, and does not count, if the fix was no bug of that change.</p>
<p>The cases are few, so go by the interval. They are bugs that were found and had small fixes, and not a sample of all bugs. A model may have seen a public repository in training. An ordinary merge may have bugs too, so a block there need not be a false alarm.</p>`;
function Wn({repository:e,setups:t,summary:n,bugs:s}){const{escaped:i,replays:a,notRun:o,matching:c}=n,r=Object.keys(t).length>1,d=i?.main?`pr-debate caught ${i.main.caught} of ${(0,p.U9)(i.main.of,"b\
ug")} that got past review`:`What pr-debate would have said of ${(0,p.U9)(n.totals.main?.changes??0,"change")}`,l=s.map(f=>({bug:f,own:a.filter(({id:g})=>g===f.id)})).filter(({own:f})=>f.length>0).sort(
(f,g)=>vt.indexOf(be(f.own[0]))-vt.indexOf(be(g.own[0]))),u=a.filter(({fix:f})=>f===void 0);return T`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${e}: ${d}</title>${An}</head><body>
<p class="soft">Backtest of ${e}</p><h1>${d}</h1>
${Object.entries(t).map(([f,g])=>T`<p class="soft">${r&&T`<b>${f}</b> · `}${g}</p>${Hn(n,f)}`)}
${o.length>0&&T`<p>The run stopped early, with ${(0,p.U9)(o.length,"change")} not counted.</p>`}
${l.length>0&&T`<h2>The bugs</h2>${l.map(({bug:f,own:g})=>Yn(f,g,r))}`}
${u.length>0&&T`<h2>${i?"Ordinary merges":"The changes"}</h2>${Qn(u,r)}`}
${i&&Bn}${c!==void 0&&T`<h2>How to read this</h2><p>${c}</p>`}
</body></html>
`.source}function be(e){return e?.match?.outcome??"unjudged"}function Hn({escaped:e,totals:t,judged:n},s){const[i,a]=[e?.[s],t[s]];return T`<div class="figures">${i&&Kn(i)}${a&&a.changes>0&&Gn(a,e?"or\
dinary merges":"changes")}${yt("By place",a)}${yt("By meaning",n?.[s])}</div>`}function Kn(e){const{caught:t,of:n,interval:s,blocked:i}=e;return T`<div class="figure caught"><b>${t} of ${n}</b>escaped bugs caught${bt(
s)}
<p class="soft">${i} of them would have blocked the merge</p>
<p class="soft">${pt(e).join(" \xB7 ")}</p></div>`}function Gn(e,t){const{changes:n,incomplete:s,blocked:i,comments:a,seconds:o}=e,c=n-s;return T`<div class="figure blocked"><b>${i} of ${c}</b>${t} blocked${bt(
Re(i,c))}
${s>0&&T`<p class="soft">${s} more incomplete</p>`}</div>
<div class="figure"><b>${gt(e)}</b>a review, on ${t}
<p class="soft">${(a/n).toFixed(1)} comments and ${(o/n).toFixed(0)} s on average</p></div>`}function yt(e,t){const n=t?Ue(t):[];if(n.length!==0)return T`<div class="figure"><b>${n.at(-1)}</b>${e}: ${n.
slice(0,-1).join(", ")}</div>`}function bt(e){if(!e)return null;const[t,n]=[e[0],e[1]-e[0]].map(s=>(s*100).toFixed(1));return T`<div class="range"><i style="margin-left: ${t}%; width: ${n}%"></i></div><p class="soft">${mt(
e)}</p>`}function Yn({id:e,title:t,time:n=0,fix:s,patch:i},a,o){return T`<article><h3>${s?.title}</h3>
<p class="soft">Brought in on ${(0,te.k)(n)} by <code>${e}</code> <q>${t}</q>. Fixed ${s&&ht(n,s.time)} by <code>${s&&(0,p.Fu)(s.head)}</code>.</p>
${a.map(c=>Jn(c,o))}
<details><summary>The fix</summary><pre>${i.split(`
`).map(zn)}</pre></details></article>`}function Jn(e,t){const{setup:n,match:s,unjudged:i,blocked:a,comments:o,costUsd:c}=e,r=s?.finding,d=[...t?[n]:[],a?"merge blocked":"merge not blocked",(0,p.U9)(o,
"comment"),pe(c)],l=s?s.reason&&`The judge: ${s.reason}`:i;return T`<div class="outcome ${be(e)}"><span class="badge">${Ne[be(e)]}</span><span class="soft">${d.join(" \xB7 ")}</span>
${r&&T`<blockquote><b>${Le(r.title)}</b><p class="soft">${r.severity} · <code>${r.path}:${r.startLine}</code></p><p>${Le(r.description)}</p><pre>${r.evidence}</pre></blockquote>`}
${l&&T`<p class="soft">${Le(l)}</p>`}</div>`}function Le(e){return e.split(/`([^`]+)`/).map((t,n)=>n%2===1?T`<code>${t}</code>`:T`${t}`)}function zn(e){return/^(diff --git|index [\da-f]+\.\.|--- (a\/|\/dev\/null))/.
test(e)?!1:e.startsWith("+++ b/")?T`<b>${e.slice(6)}</b>\n`:e.startsWith("+")?T`<ins>${e}</ins>\n`:e.startsWith("-")?T`<del>${e}</del>\n`:T`${e}\n`}function Qn(e,t){const n=e.map(({id:s,title:i,setup:a,
verdict:o,blocked:c,comments:r,costUsd:d})=>T`<tr><td><code>${s}</code> ${i}</td>${t&&T`<td>${a}</td>`}<td>${c?T`<span class="badge blocked">blocked</span>`:o}</td><td>${r}</td><td>${pe(d)}</td></tr>\n`);
return T`<div class="table"><table><tr><th>Change</th>${t&&T`<th>Set-up</th>`}<th>Verdict</th><th>Comments</th><th>Cost</th></tr>\n${n}</table></div>`}var Xn=h(68852),Vn=h(87167),De=h(41001),ne=h(88642),
Fe=h(51666),Zn=h(55142),$t=h(31853),xt=h(89550),qn=h(57975),Be=h(63299),L=h(27100);async function _n(e,t,n,s){const i=await(0,L.ur)(e,t).then(({layers:u})=>(0,L.kg)(u)).catch(()=>(0,L.kg)([])),a=n.pathInstructions.
filter(u=>!s.pathInstructions.some(f=>(0,qn.isDeepStrictEqual)(u,f))),o=a.length>0&&a.length===n.pathInstructions.length,c=es(n,s,i),r=n.reviewers.filter(u=>Be.s2.has(u)||Be.Ud.has(u)||u in c),d=[n.checklist,
i.checklist].flatMap(u=>u??[]),l=await e.files(t,d.filter(u=>!u.startsWith("../")));return{...n,panel:c,reviewers:r.length>0?r:[(0,K.JC)(n).panel],pathInstructions:o?a:[...i.pathInstructions,...a],checklist:d.
find(u=>l.get(u)?.trim()),scope:"changes"}}function es(e,t,n){const s=Object.entries(e.panel).map(([i,a])=>a.brief===t.panel[i]?.brief?[i,{...a,brief:n.panel[i]?.brief}]:[i,a]);return Object.fromEntries(
s.filter(([i,{brief:a}])=>a!==void 0||Be.Ud.has(i)))}class ts{plan;results;environment;spent=0;isExhausted=!1;constructor(t,n,s){this.plan=t,this.results=n,this.environment=s}async replayAll(t){const{
cases:n,setups:s}=this.plan,{logger:i,signal:a}=this.environment,o=[];for(const[c,r]of n.entries()){i.info(`[${c+1}/${n.length}] ${r.id} ${(0,p.$Q)(r.title,60)}`);const d=[];for(const l of s){const u=await this.
replay(r,l);if(t(u),a.aborted||this.isExhausted)return o;d.push(u)}o.push(...d)}return o}async replay(t,n){const{name:s,settings:i}=n,a=(0,Xn.b)(t.base,t.head,t.fix?.head,s,U,{...i,maxCostUsd:0}),o=this.
results.find(a);if(o&&(o.match||!t.fix))return{...Ot(t,n,o.report),match:o.match,judgeCostUsd:o.judgeCostUsd};const c=o?.report??await this.review(t,i),r=!this.isExhausted,d={...Ot(t,n,c),...await this.
judge(t,c)};return await this.results.add({...d,key:r?a:void 0,report:c}),d}async review(t,n){const s=await this.settingsFor(t,n),i=await Et(t,s).catch($.b);if(typeof i=="string")return(0,ne.cG)((0,Fe.
Nq)(s,i,t.head));const a={settings:s,subject:i,fixTarget:{},hidesFuture:t.hidesFuture},o=await(0,$t.r)(a,this.environment);return this.spent+=(0,De.R8)(o.bill),this.isExhausted||=o.exhausted===!0,(0,ne.
cG)(o)}async judge(t,{complete:n,findings:s}){const{fix:i,labels:a}=t;return n?i?this.withJudge(t,"match",o=>ln(o,s,i)):!a||!this.plan.judgesLabels?{}:this.withJudge(t,"judged",o=>fn(o,s,a)):{}}async withJudge(t,n,s){
const i={...await this.settingsFor(t,this.plan.setups[0].settings),runCode:!1},a=await Et(t,i),o=await(0,Zn.I)({settings:i,subject:a,fixTarget:{}},this.environment),c=await s(o),{bill:r,exhausted:d}=o.
gateway;return this.spent+=(0,De.R8)(r.lines),this.isExhausted||=d,{...c.status==="ok"?{[n]:c.value}:{unjudged:c.detail},judgeCostUsd:(0,De.cv)(r.lines)}}async settingsFor({git:t,base:n,hidesFuture:s},i){
const{setups:a,inFile:o}=this.plan;return{...s?await _n(t,n,i,o):i,fix:"off",linterResults:[],maxCostUsd:Math.max(0,a[0].settings.maxCostUsd-this.spent)}}}async function Et({git:e,base:t,head:n,policy:s=t,
title:i,description:a},o){const c=await(0,xt.p)(e,{mergeBase:t,head:n,baseTip:s},o);return{title:i,description:a,baseName:"the default branch",change:c,deepen:()=>Promise.resolve()}}function Ot({id:e,
title:t,labels:n,head:s,fix:i},{name:a,settings:{failOn:o}},c){const{verdict:r,complete:d,reason:l,costUsd:u,seconds:f}=c,g=c.findings.filter(v.DG);return{id:e,title:t,setup:a,head:s,fix:i?.head,verdict:r,
reason:l,blocked:r!=="incomplete"&&!(0,Vn.WE)(r,o==="never"?"request_changes":o),comments:g.length,costUsd:u,seconds:f,score:n&&ot(g,n),...i&&!d&&{unjudged:l}}}const ns=m.Ikc({key:m.YjP(),report:ne.Qh,
match:nt.optional(),judgeCostUsd:m.aig().nullable().optional()});async function ss(e,t,n){if(e===void 0)return{find:()=>{},add:()=>Promise.resolve()};const s=c=>(0,x.appendFile)(e,c).catch(()=>{throw new $.
y(`--out ${e} cannot be written. Check that its folder exists.`)});await s("");const i=t&&(await(0,x.stat)(e)).isFile()?await(0,x.readFile)(e,"utf8"):"";/[^\n]/.test(i.slice(-1))&&await s(`
`);const o=i.split(`
`).flatMap(c=>ns.safeParse((0,S.q)(c)).data??[]).filter(({report:c})=>c.complete);return{find:c=>o.findLast(r=>r.key===c),add:c=>s(`${(0,ne.aB)(n.redact(c),0)}
`)}}var z=h(1614),jt=h(85352),Tt=h(97483),St=h(535),os=h(94964),$e=h(88826);const Mt={...$e.lK,...$e.M1},is=["fix","signCommits","pathInstructions","panel","suppress","prices"],as=["learn","prove","co\
uncil","runCode","secondLook","dryRun","reviewDrafts","stopWhenStalled"],Pt=Object.keys(Mt).filter(e=>!is.includes(e));function We(e){e.option("--config-file <path>","a settings file on disk, in place\
 of the base branch's");for(const t of Pt){const n=`--${(0,St.i9)(t)}${as.includes(t)?" [yes|no]":" <value>"}`;e.addOption(new C.c$(n,Mt[t].description).helpGroup("Settings:"))}return e}function He(e,t={}){
return(0,os.j)({...Object.fromEntries(Pt.map(n=>[n,e[n]])),...t},"--")}async function Ke(e){return(0,Tt.fileLayer)(e,await(0,j.y)(e,"The settings file"))}async function Ge(e){return e===void 0?void 0:
Ke(e)}var rs=h(2632),xe=h(99789),cs=h(22465);function Ye(){return process.env.GITHUB_TOKEN||process.env.GH_TOKEN||void 0}async function Je(e,t){const n=process.env.GITHUB_REPOSITORY||(0,rs.tF)((await e.
config()).get("remote.origin.url")??"");if(!n)throw new $.y("This repository has no origin. Set GITHUB_REPOSITORY to owner/name.");return At(n,t)}function ze(e,t){return{checkouts:e,download:n=>(0,cs.
w)(At(`${n.owner}/${n.repo}`,t),n,"GITHUB_TOKEN")}}function At(e,t){const n=Ye();if(n===void 0)throw new $.y("This needs GitHub. Set GITHUB_TOKEN, for example to $(gh auth token).");const{GITHUB_SERVER_URL:s,
GITHUB_API_URL:i,GH_HOST:a}=process.env,o=s||`https://${a||"github.com"}`,c=i||(o==="https://github.com"?"https://api.github.com":`${o}/api/v3`);return new xe.gq({token:n,repository:e,serverUrl:o,apiUrl:c},
t)}const kt="No escaped bug was found: no small fix in this history traces back to a single change. Try another --base, or --last N.";async function ds(e,t){const{logger:n}=t;if(us(e),e.list)return ls(
e,t);const s=await fs(e,t),i=f=>(e.json?process.stderr:process.stdout).write(`${(0,Y.Ig)(n.redact(f))}
`);e.html!==void 0&&await(0,x.appendFile)(e.html,"").catch(Rt(e.html));const a=await ss(e.out,e.escaped!==void 0,n),o=new ts(s,a,t),c=await o.replayAll(f=>i(Nn(f))),r=kn(s,c,o.spent),{notRun:d,spentUsd:l}=r;
i(`
${Un(r)}`),d.length>0&&i(`Stopped at ${(0,p.D$)(l)}, with ${(0,p.U9)(d.length,"change")} not counted. The total budget is --max-cost-usd ${s.setups[0].settings.maxCostUsd}.`);const u=d.length>0||c.some(
({verdict:f,unjudged:g})=>f==="incomplete"||g!==void 0);return u&&e.escaped!==void 0&&i(e.out===void 0?"With --out FILE, a run can go on where the last one stopped.":"Run the same command again to go \
on."),e.json&&process.stdout.write(`${(0,ne.aB)(n.redact(r))}
`),e.html!==void 0&&await ps(e.html,s,r,n),u?2:0}function us({escaped:e,last:t,cases:n,list:s,judge:i,html:a,out:o}){if((e??t)===void 0==(n===void 0))throw new $.y("Give one of --last N and --cases FI\
LE, or --escaped N.");if(s&&e===void 0)throw new $.y("--list prints the cases of --escaped N. Give that too.");if(s&&(a??o)!==void 0)throw new $.y("--list reviews nothing, so it has nothing for --html\
 or --out. Leave one of them out.");if(a!==void 0&&o!==void 0&&(0,y.resolve)(a)===(0,y.resolve)(o))throw new $.y("--html would overwrite the results in --out. Give each a file of its own.");if(i&&(n??
e)===void 0)throw new $.y("--judge matches findings to labels, and --last has none. Give --cases FILE.")}function Qe(e,t){const n=(0,St.rD)(1,1e4).safeParse(t).data;if(n===void 0)throw new $.y(`${e} m\
ust be a whole number from 1 to 10000.`);return n}async function It({base:e}){const t=await(0,z.qE)(process.cwd());return{git:t,tip:(await(0,z.lN)(t,e)).commit}}async function Ct(e,t,n,{logger:s,signal:i}){
s.info("Searching the history for bugs that got past review\u2026");const a=await Mn(e,t,n,i),o=a.bugs.length;return a.isCutShort?s.warn(`The search ran out of time, so these are the best ${o} that it\
 had found.`):o>0&&o<n&&s.warn(`This history has only ${(0,p.U9)(o,"case")} of the ${n} wanted.`),a}async function ls(e,t){const{git:n,tip:s}=await It(e),{bugs:i}=await Ct(n,s,Qe("--escaped",e.escaped),
t),a=e.json?(0,ne.aB)(i.map(({change:o,fix:c})=>({head:o.head,fix:c.head}))):(0,Y.Ig)(i.map(Rn).join(`
`)||kt);return process.stdout.write(`${t.logger.redact(a)}
`),0}async function fs(e,t){const{cases:n,file:s}=await hs(e,t),i=e.configFile===void 0?void 0:await Ke(e.configFile),a=[...i?[i]:s,He(e)],o=ze((0,H.Am)(n.map(({git:l})=>l.dir)),t.signal),c=(0,L.Mo)(await(0,jt.
A)(a,o)),r=[{name:"main",settings:c}];if(e.against!==void 0&&r.push({name:"against",settings:(0,L.Mo)(await(0,jt.A)([...a,await ms(e.against)],o))}),r.some(l=>!(0,K.JC)(l.settings).reviews))throw new $.
y("triage reviews nothing. Choose another mode.");const d=e.judge===!0&&e.cases!==void 0;return{cases:n,setups:r,inFile:i?(0,L.kg)([]):c,judgesLabels:d}}async function hs(e,t){if(e.cases!==void 0)return{
cases:await Me(e.cases,e.clones),file:[]};const n=e.escaped===void 0?void 0:Qe("--escaped",e.escaped),s=Qe("--last",e.last??e.escaped),{git:i,tip:a}=await It(e),{layers:o}=await(0,L.ur)(i,a);if(n===void 0)
return{cases:await Se(i,a,s),file:o};const{bugs:c,ordinary:r}=await Ct(i,a,n,t);if(c.length===0)throw new $.y(kt);return{cases:he(i,c,r.slice(0,s)),file:o}}async function ms(e){return(0,P.existsSync)(
e)||!/: |=/.test(e)?Ke(e):(0,Tt.fileLayer)("--against",e.replace(/(?:^|[ ,;]+)([\w-]+)=/g,`
$1: `))}async function ps(e,{cases:t,setups:n},s,i){const a=[];for(const{git:d,id:l,title:u,time:f,fix:g}of t)g&&a.push({id:l,title:u,time:f,fix:g,patch:(await rt(d,g)).source});const o=({name:d,settings:{
mode:l,reviewers:u,model:f}})=>[d,`Mode: ${l} \xB7 Reviewers: ${u.join(", ")} \xB7 Model: ${f}`],c=(0,p.yU)((0,H.Am)(t.map(({git:d})=>(0,y.basename)(d.dir)))),r=Wn(i.redact({repository:c,setups:Object.
fromEntries(n.map(o)),summary:s,bugs:a}));await(0,x.writeFile)(e,r).catch(Rt(e)),i.info(`Wrote ${e}.`)}function Rt(e){return()=>{throw new $.y(`--html ${e} cannot be written. Check that its folder exi\
sts.`)}}var gs=h(80351),ws=h(50278),Xe=h(84768),vs=h(31221),ys=h(92471),Nt=h(45418),bs=h(68706),$s=h(7585),xs=h(70301),Ut=h(61791);async function Es(e,t,{linterResults:n},s){const{all:i,notes:a}=await(0,bs.
o)(e,t,s),o=n.length>0?await(0,$s.y)(e,n,[]):[],c=new Map([...i.map(({note:l})=>l),...a].map(l=>[l.item,l])),r=(l,u)=>[...(0,H.$z)(u,({status:f})=>f==="read"?"ok":"note")].flatMap(([f,g])=>(0,xs.z)((0,Ut.
F)(!1),g.map(w=>({source:l,...w}))).map(w=>[f,w])),d=["ok","no rule files on the base branch"];return[...c.size===0?[d]:r("GUIDANCE",[...c.values()]),...r("LINTERS",o.map(({note:l})=>l))]}var Lt=h(62227),
Os=h(29851),Ve=h(38815);const ge=m.g1P(m.YjP(),m.YjP()).catch({}),fe=m.YjP().optional().catch(void 0),Dt=m.KCZ([m.YjP(),m.g1P(m.YjP(),m.YjP())]).optional(),Ft=m.Ikc({run:ge}).catch({run:{}}),js=m.Ikc(
{name:fe,if:fe,uses:fe,with:ge,run:fe,shell:fe,"working-directory":fe,env:ge}),Ts=m.Ikc({permissions:Dt,"runs-on":m.L5J().optional(),container:m.L5J().optional(),strategy:m.Ikc({matrix:m.g1P(m.YjP(),m.
L5J())}).catch({matrix:{}}),services:m.g1P(m.YjP(),m._H3({ports:m.YOg(m.YjP()).catch([])})).catch({}),env:ge,defaults:Ft,steps:m.YOg(js).catch([])}),Ss=m.Ikc({on:m.L5J().optional(),permissions:Dt,env:ge,
defaults:Ft,jobs:m.g1P(m.YjP(),Ts)});function Bt(e){return e.search(/^\.github\/workflows\/[^/]+\.ya?ml$/).flatMap(t=>{const n=(0,Ve.Tp)(e.text(t),{schema:"failsafe"}),s=n.errors.length===0?Ss.safeParse(
n.toJS()).data:void 0;return Object.values(s?.jobs??{}).map(i=>({...i,file:t.slice(t.lastIndexOf("/")+1),on:s?.on,permissions:i.permissions??s?.permissions,env:{...s?.env,...i.env},defaults:{run:{...s?.
defaults.run,...i.defaults.run}}}))})}const Ze=({uses:e=""})=>e.includes("/pr-debate@"),Ms=1500,Ps=/ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENETUNREACH|connection refused|name resolution|resolve host|UnknownHost/i;
async function As(e,t){const n=await e.availability();return"unavailable"in n?[t?"fail":"note",`no code could run. ${n.unavailable}`]:n.isolation==="none"?["note","sandbox is off, so tests and scripts\
 can reach whatever you can."]:["ok",n.isolation]}async function*ks(e,t,n,s){const i=(0,Lt.u)(t,n),a=i.allTests(),o=({line:c,source:r})=>`${c} (from ${r})`;if(a.length===0)yield i.of("").isOff?["note",
"test-command is none, so fixes are untested."]:[s?"fail":"note","none was found, so fixes would be untested. Set test-command."];else if(!s)yield["note",`${(0,p.yU)(a.map(o))}. Nothing was run: add -\
-run to try it.`];else{const c=await e.commit("HEAD");if(c===void 0)throw new Error("This branch has no commits yet. Make one first.");const r=await(0,z.P9)(e,c);for(const d of a){const l=await s.run(
{purpose:"tests",command:d.line},r),u=[`${o(d)} passed.`,...l.notes].join(" ");yield l.status==="passed"?["ok",u]:["fail",`${o(d)} ${Is(l,n)}`]}}}function Is({status:e,reason:t,error:n,output:s,stopped:i,
notes:a,hints:o},{testEnv:c}){const r=c.filter(l=>process.env[l]===void 0),d=[n,e==="could-not-run"&&n===void 0&&"Install what it needs, here and in the workflow.",i==="time"&&"Raise test-timeout.",Ps.
test(s)&&"If it needs a server on this machine, list its port in services. For the network, set sandbox to network.",r.length>0&&`test-env names ${(0,p.bn)(r)}, which must be set here too.`,...a,...o];
return`${[`${t}.`,...d].filter(Boolean).join(" ")}
${(0,Os.m)(s,Ms)}`.trimEnd()}function Cs(e,t){const n=Bt(e).filter(({steps:s})=>s.some(Ze));if(n.length===0)return["note","no workflow uses pr-debate yet. Run pr-debate init."];for(const{file:s,steps:i,
permissions:a}of n){const{mode:o=t.mode,"dry-run":c=t.dryRun}=i.find(Ze)?.with??{},d=[...(0,K.JC)({mode:$e.lK.mode.catch(t.mode).parse(o)}).reviews&&!$e.lK.dryRun.catch(t.dryRun).parse(c)?["pull-reque\
sts","statuses"]:[],...i.some(({uses:f})=>f?.includes("/upload-sarif@"))?["security-events"]:[]],l=f=>a==="write-all"||typeof a=="object"&&a[f]==="write",u=d.filter(f=>!l(f)).map(f=>`\`${f}: write\``);
if(u.length>0)return["fail",`${s} lacks ${(0,p.bn)(u)}. Add it under permissions.`]}return["ok",(0,H.Am)(n.map(({file:s})=>s)).join(", ")]}async function Rs(e,t){const{logger:n,signal:s}=t,i=await(0,z.
qE)(process.cwd()),a=new Set,o=async(N,b)=>{const[M,_]=await b().catch(ie=>["fail",(0,$.b)(ie)]);a.add(M),process.stdout.write(`${M.padEnd(4)}  ${(0,Y.Ig)(n.redact(`${N}: ${_}`))}
`)},c=await(0,z.lN)(i,e.base),r=await(0,Xe.eD)(i),d=r.search(/./),l=(0,L.p8)(L.Cu).find(N=>(0,P.existsSync)((0,y.join)(i.dir,N))),u=e.configFile??(l&&(0,y.join)(i.dir,l)),f=Ge(u).then(N=>(0,L.M5)(i,c.
commit,He(e),ze([i.dir],s),N));await o("settings",async()=>{const{mode:N,reviewers:b,checklist:M}=await f;if(M!==void 0&&!(0,P.existsSync)((0,y.join)(i.dir,M)))return["fail",`the checklist ${M} does n\
ot exist. Add it, or unset checklist.`];const _=(0,Nt.CK)(await f,d);return _!==void 0?["fail",_]:["ok",`mode ${N}, reviewers ${b.join(", ")}, from ${e.configFile??l??"the base branch and the defaults"}`]});
const g=await f.catch(()=>{});if(g){for(const b of[...g.warnings,...(0,Nt.Zq)(g,d)])await o("settings",()=>Promise.resolve(["note",b]));for(const b of Ns(g))await o(`model ${b}`,()=>Us(b,g,t));const N=Es(
i,c.commit,g,d);for(const b of await N.catch(M=>[["note",(0,$.b)(M)]]))await o("context",()=>Promise.resolve(b))}const w=new ys.b({git:i,settings:g??(0,L.kg)([]),logger:n,signal:s});try{await o("sandb\
ox",()=>As(w,e.run===!0));const N=e.run&&!("unavailable"in await w.availability());for await(const b of g?ks(i,r,g,N?w:void 0):[])await o("test command",()=>Promise.resolve(b))}finally{await w.close()}
return await o("workflow permissions",()=>Promise.resolve(Cs(r,g??(0,L.kg)([])))),await o("GitHub",()=>Ls(i,s)),a.has("fail")?2:0}function Ns(e){const{reviewers:t,panel:n,model:s,adversary:i}=e;if(!(0,K.
JC)(e).reviews)return[s];const a=(0,K.JC)(e).hasAdversary?[s,i??s]:[];return(0,H.Am)([...(0,vs._)(t,n,s).map(o=>o.model),...a])}async function Us(e,t,{credentials:n,signal:s}){const i=await(0,G.IK)(e,
n,t.effort);await(0,J.NE)(20,s,async o=>i.verify?.(o.signal));const a=i.verify?"the endpoint takes the key, and has the model":"it is set up, but its key was not tried";return(0,ws.h)(e,gs.yJ,t.prices)!==
void 0?["ok",a]:["note",`${a}. Its price is unknown, so max-cost-usd cannot limit it. Add it to prices.`]}async function Ls(e,t){if(Ye()===void 0)return["note","not checked. --pr and --post need GITHU\
B_TOKEN."];const{octokit:n,repo:s,server:i}=await Je(e,t);try{const{data:a}=await n.rest.repos.get(s);return a.permissions?.push===!1?["note",`the token can read ${i.repository}, but --post needs writ\
e access.`]:["ok",`the token has access to ${i.repository}`]}catch(a){return["fail",(0,xe.SP)(`read ${i.repository}`,"contents: read",a)]}}var qe=h(22534),Ds=h(42825);const Wt=/\$\{\{\s*(.*?)\s*\}\}/g,
Fs=/^(env\.\w+|vars\.\w+|runner\.(os|temp)|github\.workspace)$/,Ht=m.YOg(m.g1P(m.YjP(),m.L5J())).catch([]);function Bs(e){const{matrix:t}=e.strategy,n=s=>{const i=/^job\.services\.[\w-]+\.ports\['?(\d+)'?\]$/.
exec(s)?.[1],[a,o="",c]=s.split(".");if(a!=="matrix")return i;const r=t[o]??Ht.parse(t.include).map(l=>l[o]),d=Array.isArray(r)?r:[];return c===void 0?Ws(d):Ht.parse(d)[0]?.[c]};return(0,S.t)(e,s=>s.replace(
Wt,(i,a)=>{const o=n(a);return typeof o=="string"?o:i}))}function Ws(e){const t=e.filter(s=>typeof s=="string"),n=t.filter(s=>/^v?\d[\d.x]*$/.test(s));return n.sort((s,i)=>i.localeCompare(s,"en",{numeric:!0})),
t.find(s=>/^(ubuntu|stable$|lts)/.test(s))??n[0]??t[0]}function Ee(e){return[...JSON.stringify(e).matchAll(Wt)].every(([,t=""])=>Fs.test(t))}function Hs(e=""){return e.replace(/\$\{\{|\}\}/g,"").split(
"&&").every(n=>/^\s*$|(==|With\(.*,|contains\(.*,) *'(linux|ubuntu)|!= *'(windows|macos)|cache-hit *!=|^\s*(success|always)\(\)/i.test(n))}const Ks=String.raw`(?<=^|&&|;)[ \t]*(?:\w+=\S* +)*(?:xvfb-run(?: -\S+)* )?`,
Gs=String.raw`((uv|poetry|pipenv|hatch|pdm) run |uvx |python3? -m )([^\s&;|]+ )*?(tox|nox|pytest|coverage run|test)|tox|nox|coverage run|(np[mx]|pnpm|yarn|bunx?|make|just)( [^\s&;|]+)*? (test|unit|coverage|jest|vitest|mocha)[\w:-]*|\S*test[\w-]*\.sh`,
Ys=new RegExp(`${Ks}(?:${qe.SQ.map(({runners:e})=>e.source).join("|")}|${Gs})(?!\\S)(?!.*(skipTests|-x test|--no-run|--version))[^\\n&;]*`,"m"),Js=/^actions\/(checkout|cache|(up|down)load-artifact)\b|cache|codecov|coveralls|codeql|lint|harden-runner/i,
zs=/^(?![^]*\b(install|ci|sync)\b)[^]*\b(\w*lint|audit|prettier|fmt|format|clippy|vet|mypy|flake8|ruff|typecheck)\b/;function Qs(e){const t=Bt(e).filter(({on:a})=>/pull_request|push|workflow_call/.test(
JSON.stringify(a??""))).filter(({container:a,steps:o})=>a===void 0&&!o.some(Ze)).sort((a,o)=>Number(Kt(o))-Number(Kt(a))).flatMap(a=>Xs(Bs(a),e)??[]),n=({tests:a,services:o})=>2*Number(a.some(({ecosystem:c})=>c))+
+(Object.keys(o).length>0),s=[],i=({folder:a,ecosystem:o})=>s.some(({tests:c})=>c.some(r=>r.folder===a&&(o===void 0||r.ecosystem===o)));for(const a of t.sort((o,c)=>n(c)-n(o)))a.tests.every(i)||s.push(
a);return s}const Kt=({on:e})=>JSON.stringify(e).includes("pull_request");function Xs(e,t){const n=typeof e["runs-on"]=="string"?e["runs-on"]:"",s=e.steps.map(u=>u.run?Vs(u,e.defaults.run):u),i=s.findLastIndex(
Oe);if(i<0||/windows|macos/i.test(n))return;const a=[],o=u=>(a.push(...Object.keys(u).filter(f=>!Ee(u[f]))),Object.fromEntries(Object.entries(u).filter(([,f])=>Ee(f)))),c=s.filter(Oe),r=s.slice(0,i+1).
flatMap(u=>{const f=u.run?.slice(0,Oe(u)?.index).replace(/[\s&;]+$/,"");return(f===void 0?Js.test(u.uses??""):/^(cd \S+)?$/.test(f)||zs.test(f))||!Hs(u.if)?[]:Ee(f??"")?[{...u,run:f,with:qs(u.uses,o(u.
with),t),env:o(u.env)}]:(a.push(`the step "${u.name??f?.split(`
`)[0]??""}"`),[])}),d=s.find(({uses:u})=>u?.startsWith("actions/checkout@"))?.with??{},l=Object.entries(e.services).flatMap(([u,f])=>{const g=f.ports.map(w=>w.replace(/^(\d+)(\/tcp)?$/,"$1:$1"));return Ee(
f)?[[u,{...f,ports:g}]]:(a.push(`the service ${u}`),[])});return{file:e.file,runsOn:/^ubuntu-[\d.]+$/.test(n)?n:"ubuntu-latest",checkout:o(Object.fromEntries(Object.entries(d).filter(([u])=>/^(submodules|lfs|fetch-(depth|tags))$/.
test(u)))),steps:r,services:Object.fromEntries(l),env:o(e.env),testEnv:o(Object.fromEntries(c.flatMap(u=>[...Object.entries(u.env),...Zs(u)]))),tests:c.map(Gt),leftOut:(0,H.Am)(a)}}function Vs(e,t){const n=e["\
working-directory"]??t["working-directory"];return{...e,shell:e.shell??t.shell,"working-directory":n}}function Oe({name:e="",run:t=""}){return Ys.exec(t)??(/^(run )?(the |all |unit )*tests?\b/i.test(e)?
/\S.*(?=\s*$)/.exec(t):null)}function Gt(e){const{run:t="","working-directory":n="."}=e,s=Oe(e),i=s?.[0].trim()??"",a=/\bcd (\S+)/.exec(t.slice(0,s?.index))?.[1]??".",o=r=>new RegExp(`(^| )(${r.source}\
)(?!\\S)`).test(i),c=qe.SQ.find(({runners:r})=>o(r))?.name;return{folder:y.posix.join(n,a,"."),line:i,ecosystem:c}}function Zs(e){return[...(/^(\w+=\S* +)*/.exec(Gt(e).line)?.[0]??"").matchAll(/(\w+)=['"]?([^\s'"$]*)['"]? /g)].
map(([,n="",s=""])=>[n,s])}function qs(e="",t,n){const s=Object.fromEntries(Object.entries(t).filter(([c])=>!c.includes("cache")));if(e.startsWith("actions/setup-node@")&&!/@v[1-4]\b/.test(e))return{...s,
"package-manager-cache":"false"};if(e.startsWith("actions/setup-go@"))return{...s,cache:"false"};if(e.startsWith("astral-sh/setup-uv@"))return{...s,"enable-cache":"false"};if(!e.startsWith("actions/se\
tup-python@"))return s;const{"python-version-file":i=".python-version","python-version":a,...o}=s;return{...o,"python-version":(0,Ds.Y)(a??n.text(i))}}const _s={postgres:5432,mysql:3306,mariadb:3306,redis:6379,
mongo:27017};function eo(e){const t=Qs(e),n=w=>Object.fromEntries(t.toReversed().flatMap(N=>Object.entries(N[w]))),[s,i,a,o]=[n("checkout"),n("services"),n("env"),n("testEnv")],c=t.flatMap(({steps:w})=>w),
r=c.map(({run:w=""})=>w).join(`
`),d=(0,Xe.oF)(e).flatMap(w=>(0,qe.Zu)(w,"manifests").map(N=>({ecosystem:N,folder:e.of(w)}))),l=d.map(({ecosystem:w,folder:N})=>({ecosystem:w,steps:to(w,N,c)})),f=[...e.has(".gitmodules")&&!s.submodules&&
!r.includes("git submodule")?[{run:"git submodule update --init --recursive"}]:[],...c.map(no),...(0,H.pD)(l.flatMap(w=>w.steps),w=>"uses"in w?w.uses:JSON.stringify(w))],g=[...r.matchAll(/echo ["']?(\w+)=.*GITHUB_ENV/g)].
flatMap(([,w])=>w??[]);return{runsOn:t[0]?.runsOn??"ubuntu-latest",checkout:{...e.text(".gitattributes").includes("filter=lfs")&&t.length===0&&{lfs:"true"},...s},services:i,env:a,testEnv:o,steps:(0,H.
pD)(f,w=>JSON.stringify(w)),tests:t.flatMap(({tests:w})=>w),leftOut:(0,H.Am)(t.flatMap(({leftOut:w})=>w)),ecosystems:(0,H.Am)(d.filter(({ecosystem:w,folder:N})=>w.setup(N).length>0).map(({ecosystem:w})=>w.
name)),learntFrom:(0,H.Am)(t.map(({file:w})=>w)),ports:so(i,c,{...a,...o}),variables:(0,H.Am)([...Object.keys({...a,...o}),...g]).filter(w=>/^(?!CI$)[A-Za-z_]\w*$/.test(w))}}function to(e,t,n){const s=(o="")=>o.
startsWith("./")?["action.yml","action.yaml"].map(c=>t.root.text(y.posix.join(o,c))):[],i=({uses:o,run:c,with:r})=>[o,c,...Object.keys(r),...s(o)].join(`
`),a=(o,{run:c="","working-directory":r="."})=>y.posix.relative(r,o||".")===""||o!==""&&c.includes(o);return e.setup(t).flatMap(({step:o,doneBy:c,folder:r=t})=>{const d=r.path.slice(0,-1),l="uses"in o;
return n.some(u=>c.test(i(u))&&(l||a(d,u)))?[]:l||d===""?o:{...o,"working-directory":d}})}function no(e){const t=([n,s])=>n!=="if"&&s!==void 0&&JSON.stringify(s)!=="{}";return Object.fromEntries(Object.
entries(e).filter(t))}function so(e,t,n){const s=Object.values(e).flatMap(({ports:r})=>r.map(d=>d.split(":").at(-2))),i=Object.values(n).map(r=>/(?:localhost|127\.0\.0\.1):(\d+)/.exec(r)?.[1]),a=t.map(
({uses:r,run:d=""})=>r??(/\b(start|up|docker run)\b/.test(d)?d:"")).join(`
`),o=Object.entries(_s).flatMap(([r,d])=>a.includes(r)?d:[]),c=/\b(start|up|docker run)\b/.test(a)||o.length>0?i:[];return(0,H.Am)([...s,...c,...o].map(Number)).filter(r=>r>=1&&r<=65535)}const oo="git\
hub.event_name == 'issue_comment' || github.event.pull_request.head.repo.full_name == github.repository",io="# Install what your tests need here, so that fixes are tested.",ao=`# What the tests need. \
These steps run the pull request's code, so give them no secret. They are skipped for
# a fork. If one fails, the review goes on, and its fixes are untested.`,Yt=(e,t)=>t.trimEnd().replace(/^(?=.)/gm," ".repeat(e)),Jt=e=>(0,Ve.As)(e,{lineWidth:0,aliasDuplicateObjects:!1});function _e(e,t){
const n=Object.entries(t).filter(([,s])=>Object.keys(s).length>0);return n.length>0?`
${Yt(e,Jt(Object.fromEntries(n)))}`:""}function ro({steps:e}){const t=e.map(n=>({...n,if:oo,"continue-on-error":!0}));return Yt(6,e.length>0?`${ao}
${Jt(t)}`:io)}const co=e=>`name: Review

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
      actions: read # their logs${_e(4,{services:e.services,env:e.env})}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false${_e(10,e.checkout)}
${ro(e)}
      - uses: org/pr-debate@v1
        with:
          anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }}${_e(8,{env:e.testEnv})}
`,je=".github/workflows/pr-debate.yml",uo=`Next:
1. Check that the tests run in the sandbox: pr-debate doctor --run
2. Add the repository secret ANTHROPIC_API_KEY.
3. Commit the new files, and open a pull request.
4. Require the status "pr-debate" in the branch's rules.
`;async function lo({force:e}){return process.stdout.write(await fo(await(0,z.qE)(process.cwd()),e)),0}async function fo(e,t=!1){const n=await(0,Xe.eD)(e),s=eo(n),i=(0,y.join)(e.dir,je);await(0,x.mkdir)(
(0,y.dirname)(i),{recursive:!0}),await(0,x.writeFile)(i,co(s),{flag:t?"w":"wx"}).catch(l=>{throw l.code==="EEXIST"?new $.y(`${je} exists already. Add --force to replace it.`):l});const{ecosystems:a,learntFrom:o,
leftOut:c}=s,r=o.length>0?`, following ${(0,p.bn)(o)}`:"";return[s.steps.length>0?`Wrote ${je}, with set-up steps for ${(0,p.bn)(a)||"the tests"}${r}.`:`Wrote ${je}. Add the steps that your tests need\
, if any.`,c.length>0&&`Left out, because they need a secret or another job: ${(0,p.yU)(c,10)}.`,...await ho(e,n,s),uo].filter(Boolean).join(`
`)}async function ho(e,t,{ports:n,variables:s,tests:i}){const a=(0,Lt.u)(t,(0,L.kg)([])).allTests().map(({line:f})=>f),[o]=a.length>0?[]:i.filter(({line:f})=>!f.includes("${{")),c=o&&(o.folder==="."?o.
line:`cd ${o.folder} && ${o.line}`),r={...c!==void 0&&{"test-command":c},...n.length>0&&{services:n},...s.length>0&&{"test-env":s}},d=Object.keys(r).length>0?(0,Ve.As)(r,{lineWidth:0}):"",l=(0,L.p8)(L.
Cu).find(f=>t.of(f).has(f.replace(/.*\//,"")));if(l)return d?[`Add these to ${l}, unless it has them:
${d}`]:[];d&&await(0,x.writeFile)((0,y.join)(e.dir,L.Cu),d,{flag:"wx"});const u=c===void 0?a:[c];return[...d?[`Wrote ${L.Cu}, with ${(0,p.bn)(Object.keys(r))}.`]:[],u.length>0?`Fixes will be tested wi\
th: ${(0,p.yU)(u)}`:`No test command was found, so fixes will only be suggested. Set test-command in ${L.Cu}.`]}function zt(e){return e.isTTY&&!process.env.NO_COLOR&&process.env.TERM!=="dumb"}function mo(e){
const t=e.isTTY&&process.env.TERM!=="dumb",n=(o,c)=>zt(e)?`\x1B[${o}m${c}\x1B[0m`:c,s=new Map;let i=0;const a=(o="")=>{const c="\x1B[F\x1B[2K".repeat(i);e.write(c+o+[...s.values()].join("")),i=s.size};
return{info:o=>{a(`${(0,Y.Ig)(o)}
`)},warn:o=>{a(`${n(33,"warning:")} ${(0,Y.Ig)(o)}
`)},progress:(o,c,r)=>{const d=(0,p.$Q)((0,Y.Ig)(`${o.padEnd(16)} ${(0,p.TN)(c)}`),t?(e.columns||80)-3:200);t&&s.set(o,`${r?n(32,"\u2022"):n(33,"\u203A")} ${d}
`),a(t?"":`${d}
`)}}}var po=h(57356),go=h(89671),wo=h(15049);async function vo(e,t,n){let s=(0,L.kg)([]);const a=await(async()=>{const r=e.fix===!0?"commit":e.fix??"off",d=He(e,e.post?{fix:r}:{fix:r,dryRun:!0}),l=(0,L.
kg)([d]);s={...s,mode:l.mode};const u=await(0,z.qE)(process.cwd());if(l.fix!=="off"&&await(0,z.R9)(u))throw new $.y("--fix needs a clean checkout. Commit or stash your uncommitted changes and new file\
s first.");if(l.fix==="commit"&&e.post)throw new $.y("--post would report commits that only you have. Use --fix, push, and then --post.");return(e.pr!==void 0||e.post===!0||!(0,K.JC)(l).reviews?Qt:yo)(
u,e,d,n())})().catch(r=>{if(!e.json)throw r;return t.info(`pr-debate: ${(0,$.b)(r)}`),(0,Fe.Nq)(s,(0,$.b)(r))}),o=t.redact({...a,warnings:t.warnings}),c=e.json?(0,ne.aB)((0,ne.cG)(o)):(0,wo.f)(o,(0,Ut.
F)(zt(process.stdout)));return process.stdout.write(`${c}
`),(0,Fe.Pc)(o)?0:o.verdict==="incomplete"?2:1}async function yo(e,t,n,s){const i=await e.commit("HEAD");if(i===void 0)throw new $.y("This branch has no commits yet. Make one first.");const a=await(0,z.
lN)(e,t.base),o=ze([e.dir],s.signal),c=await(0,L.M5)(e,a.commit,n,o,await Ge(t.configFile));if(!(0,K.JC)(c).reviews)return Qt(e,t,n,s);const r=c.fix!=="off",d=await(0,z.tG)(e,a.commit,i),l=r?i:await(0,z.
P9)(e,i),u={title:await(0,z.eR)(e)??"HEAD",description:await e.text(["log","--reverse","-20","--format=%B",`${d}..${i}`]),baseName:a.name,change:await(0,xt.p)(e,{mergeBase:d,head:l,baseTip:a.commit},c),
deepen:()=>Promise.resolve()},f=await(0,z.iD)(e),g={author:await Xt(e),deliver:w=>f(i,w)};return(0,$t.r)({settings:c,subject:u,fixTarget:g,fixRequested:r},s)}async function Qt(e,t,n,s){const i=(0,L.Xy)(
t.pr,"--pr");if(t.base!==void 0)throw new $.y("A pull request has its own base. Leave out --base.");const a=await Je(e,s.signal),o=i??await(0,po.zl)(a,await(0,z.eR)(e)??"HEAD");if(o===void 0)throw new $.
y("This branch has no open pull request. Name one with --pr N.");const c=await(0,z.iD)(e),r=async(u,f)=>await e.commit("HEAD")===u?c(u,f):"the pull request's head is not checked out",d=await Ge(t.configFile),
l={author:await Xt(e),commit:r};return(0,go.p)({...s,github:a,given:n,configFile:d,workspace:e.dir,local:l},{kind:"pull",number:o})}async function Xt(e){const t=await e.config(),[n,s]=[t.get("user.nam\
e"),t.get("user.email")];return n&&s?{name:n,email:s}:void 0}var Vt=h(52948),bo=h(70696),$o=h(75917),xo=h(59825);const Eo=m.Ikc({number:m.aig(),state:m.YjP(),merged_at:m.YjP().nullish(),updated_at:m.YjP().
catch("")}),Oo=Vt.X3.extend({issue_url:m.YjP().catch("")});async function jo(e,t,n){const[s,i]=await Promise.all([To(e,t,n),(0,Vt.Wc)(e)]),{octokit:a,repo:o}=e,c={...o,since:t.toISOString(),sort:"crea\
ted",direction:"asc",per_page:100},r=new Map;let[d,l]=[0,0];return await a.paginate(a.rest.issues.listCommentsForRepo,c,({data:u})=>{for(const f of m.YOg(Oo).parse(u)){const g=Number(/\d+$/.exec(f.issue_url)?.[0]),
w=s.get(g),b=f.user?.type==="Bot"||f.user?.login===i?bo.c7.of(f.body):void 0,M=b&&(0,xo.j8)(f,b);if(!(!M||!w))if(!M.record)l++;else{const{findings:_,override:ie}=M.record,{spending:se}=(0,$o.E9)([M]),
et={number:g,state:w,findings:_,spending:se,isOverridden:ie!==void 0};r.set(`${g} ${b.line("summary")}`,et)}}return n.progress("comments",`${d+=u.length} read, with ${(0,p.U9)(r.size,"review")}`),[]}).
catch((0,xe.JB)("read the repository's comments","issues: read")),l>0&&n.warn(`${(0,p.U9)(l,"record")} could not be read, and went uncounted.`),[...r.values()]}async function To({octokit:e,repo:t},n,s){
const i=new Map,a={...t,state:"all",sort:"updated",direction:"desc",per_page:100};return await e.paginate(e.rest.pulls.list,a,({data:o},c)=>{for(const r of m.YOg(Eo).parse(o))Date.parse(r.updated_at)<
n.getTime()?c():i.set(r.number,r.merged_at?"merged":r.state==="open"?"open":"closed");return s.progress("pull requests",`${i.size} read`),[]}).catch((0,xe.JB)("list the pull requests","pull-requests: \
read")),i}var Zt=h(60539),So=h(35970);const Te=["fixed","dismissed","mergedOpen","open","other"];function Mo(e,t){const n=(0,te.k)(t),s=(0,Zt.mL)(e.flatMap(({spending:l})=>l).filter(({day:l})=>l>=n)),
{runs:i,usd:a,unpriced:o}=(0,Zt.e6)(s),c=e.flatMap(({findings:l,state:u})=>l.filter(So.lY).map(f=>({...f,fate:Po(f,u)}))),r=(l,u)=>{const f=(u??(0,H.Am)(c.flatMap(l)).sort()).map(g=>[g,qt(c.filter(w=>l(
w).includes(g)))]);return Object.fromEntries(f.filter(([,{total:g}])=>g>0))},d=l=>(0,H.Am)(l.map(({number:u})=>u)).length;return{version:1,since:n,pullRequests:d(e),overridden:d(e.filter(({isOverridden:l})=>l)),
runs:i,costUsd:a,unpricedRuns:o,days:s,findings:qt(c),bySeverity:r(({severity:l})=>[l],v.oC),byCategory:r(({category:l})=>[l]),byReviewer:r(({raisedBy:l})=>l)}}function Po(e,t){return e.outcome==="fix\
ed"?"fixed":e.dismissedBy!==void 0?"dismissed":!(0,v.DG)(e)||t==="closed"?"other":t==="merged"?"mergedOpen":"open"}function qt(e){const t=Te.map(n=>[n,e.filter(s=>s.fate===n).length]);return{total:e.length,
...Object.fromEntries(t)}}function Ao(e,t=new Date){const[,n,s]=/^(\d{1,4})([dw]?)$/i.exec(e.trim())??[],i=Number(n)*(s?.toLowerCase()==="w"?7:1),a=n===void 0?e.trim():(0,te.k)(t.getTime()-i*te.s),o=new Date(
`${a}T00:00:00Z`);if(Number.isNaN(o.getTime())||(0,te.k)(o)!==a||o>t)throw new $.y(`--since must be days or weeks, such as 30d or 6w, or a past date such as 2026-01-31, not ${JSON.stringify(e)}.`);return o}
var ko=h(68023);const _t={fixed:"Fixed",dismissed:"Dismissed",mergedOpen:"Merged open",open:"Still open",other:"Other"};function en({since:e,pullRequests:t,runs:n,costUsd:s,unpricedRuns:i,overridden:a}){
return t===0?`No pull request has been reviewed since ${e}.`:[`Since ${e}: ${(0,p.U9)(t,"pull request")}, ${(0,p.U9)(n,"run")}, ${(0,p.D$)(s)}`,`(${(0,p.D$)(s/t)} a pull request).`,i>0&&`The cost of ${(0,p.
U9)(i,"run")} is not fully known.`,a>0&&`The check was overridden on ${(0,p.U9)(a,"pull request")}.`].filter(Boolean).join(" ")}function tn({findings:e,bySeverity:t,byCategory:n,byReviewer:s}){const i=(a,o,c=r=>r)=>[
[a,"Findings",...Te.map(r=>_t[r])],...Object.entries(o).map(([r,d])=>[c(r),...["total",...Te].map(l=>String(d[l]))])];return e.total===0?[]:[i("Severity",{...t,all:e}),i("Category",n),i("Raised by",s,
ko.k)]}function Io(e){const t=tn(e),n=i=>Math.max(...t.flat().map(a=>a[i]?.length??0)),s=i=>i.map((a,o)=>o===0?a.padEnd(n(0)):a.padStart(n(o))).join("  ");return(0,Y.Ig)((0,p.qN)(en(e),...t.map(i=>i.map(
s).join(`
`))))}function Co(e){const{findings:t}=e,n=o=>`| ${o.map(Y.mG).join(" | ")} |`,s=tn(e).map(([o=[],...c])=>[n(o),`|-|${"-:|".repeat(o.length-1)}`,...c.map(n)].join(`
`)),i=Te.filter(o=>t[o]>0).map(o=>`  "${_t[o]}": ${t[o]}`),a=["```mermaid","pie showData","  title What became of the findings",...i,"```"].join(`
`);return(0,p.qN)("## pr-debate stats",(0,Y.mG)(en(e)),i.length>0&&a,...s)}async function Ro(e,t,n){const s=Ao(e.since),i=await Je(new O.T(process.cwd()),n),a=Mo(await jo(i,s,t),s);process.stdout.write(
`${e.json?(0,ne.aB)(a):Io(a)}
`);const o=process.env.GITHUB_STEP_SUMMARY;o&&await(0,x.appendFile)(o,`${Co(a)}
`)}const No=1e4,Uo=`
Examples:
  pr-debate                         debate this branch, uncommitted work included
  pr-debate review --base develop   the cheapest mode, against another branch
  pr-debate loop --fix              fix, test and commit until a review is clean
  pr-debate converse --adversary codex
  pr-debate --pr 42 --post          review a pull request, and comment on it
  pr-debate backtest --escaped 10   which of our past bugs would it have caught?
  pr-debate backtest --last 20      what would it have said of recent merges?

Keys come from GITHUB_TOKEN and:
${G.cL.map(({apiKey:e})=>`  ${e.variable}`).join(`
`)}

Exit codes: 0 passed or nothing to review, 1 blocked, 2 error or incomplete.`;async function Lo(){(0,V.D)();const e=new X.V(mo(process.stderr),[Ye()]),t=new Q.Ji(G.cL,Q.zo,r=>process.env[r],e),n=(0,J.
WN)(),s=()=>(t.validate(),{credentials:t,logger:e,signal:n});for(const r of[process.stdout,process.stderr])r.on("error",()=>{});let i=0;const a=new C.uB("pr-debate").description("Model reviewers read \
your change, cross-examine each other, and give a verdict.").version(U).exitOverride().enablePositionalOptions().addHelpText("after",Uo).argument("[mode]",K.FN.join(", ")).option("--base <ref>","the b\
ranch to compare with (default: the default branch)").option("--pr <number>","review this pull request, not the current branch").option("--post","write the comments and the status to the pull request").
option("--fix [how]",'commit tested fixes to the current branch; "--fix suggest" only prints them').option("--json","print the report as JSON");We(a).action(async(r,d)=>{const l=K.FN.find(f=>f===d.fix),
u={...d,mode:r??l??d.mode,fix:l?!0:d.fix};i=await vo(u,e,s)});const o=a.command("doctor").description("check settings, keys, models, permissions and the sandbox").option("--run","also run the tests, a\
s they would run for a fix").option("--base <ref>","the base branch (default: the default branch)");We(o).action(async r=>{i=await Rs(r,s())}),a.command("init").description("write the workflow").option(
"--force","replace an existing one").action(async r=>{i=await lo(r)}),a.command("stats").description("count the repository's runs and cost, and what became of the findings").option("--since <period>",
"days or weeks, such as 6w, or a date","30d").option("--json","print the numbers as JSON").action(r=>Ro(r,e,n));const c=a.command("backtest").description("replay merged changes or labelled cases; --ma\
x-cost-usd is the total budget").option("--escaped <n>","find n bugs that got past review, and see which it would have caught").option("--list","only print the cases of --escaped, which needs no key").
option("--last <n>","replay the last n changes of the base branch").option("--base <ref>","the branch whose history is replayed (default: the default branch)").option("--cases <file>","replay labelled\
 cases from a JSON file").option("--clones <folder>","where the cases' repositories are (default: this repository)").option("--judge","have a model match the labels of --cases by meaning too").option(
"--against <settings>",'a second set-up: a settings file, or YAML such as "reviewers: white"').option("--out <file>","append each result to this file as a JSON line; --escaped goes on from it").option(
"--html <file>","write the results as one page").option("--json","print the totals and results as JSON");We(c).action(async r=>{i=await ds(r,s())});try{return await(0,J.Wh)(a.parseAsync(),n,No),n.aborted?
2:i}catch(r){return r instanceof C.b7?r.exitCode===0?0:2:(process.stderr.write(`pr-debate: ${(0,Y.Ig)(e.redact((0,$.b)(r)))}
`),2)}}}),62227:(function(we,ee,h){h.d(ee,{commandsAt:()=>A,u:()=>O});var C=h(76760),Q=h.n(C),G=h(1707),Y=h(83196),K=h(61167),$=h(36290),X=h(22534),J=h(18133),V=h(86988),U=h(1936),P=h(84768);const x=/(mix|swift|dart|flutter|deno|zig build) test/,
y=E=>(0,Y.pD)(E,({line:R})=>R),m=E=>E.toLowerCase()==="none";async function A(E,R,B){return O(await(0,P.t9)(E,R),B)}function O(E,{testCommand:R,pathInstructions:B}){const D=B.flatMap(({path:v,testCommand:W})=>W?
{path:v,line:W}:[]),k=v=>m(v)?[]:[{line:v,source:"test-command"}],I=(0,K.B)(v=>{const W=D.findLast(q=>(0,G.c)(q.path,v))?.line??R;if(W!==void 0&&m(W))return{tests:[],checks:[],isOff:!0};const{upwards:oe}=E.
of(v),ae=(0,X.Zu)(v,"sources","manifests"),de=W===void 0?j(oe,ae)??j(oe,X.SQ)??[]:k(W),re=ae.length>0?[...ae,J.L]:X.SQ,Pe=oe.flatMap(q=>re.flatMap(ce=>ce.checks?.(q)??[])),ue=q=>de.some(ce=>ce.line===
q.line||Me(ce,q)&&Z(E,ce,Se(q))),me=Pe.filter(q=>!F(E,q)&&!ue(q));return{tests:de,checks:y(me),isOff:!1}});return{of:I,allTests:()=>y([...["",...(0,P.oF)(E)].flatMap(v=>I(v.replace(/(GNUm|m|M)akefile$/,
"")).tests),...D.flatMap(({line:v})=>k(v))]),describe(v){const W=he(E,v).slice(1,3).map($.TN).filter(Boolean).join("; ");return`${v.line} (from ${v.source}${W&&`, which runs: ${(0,$.$Q)(W,200)}`})`},areDefinedBy(v,W){
const{tests:oe,checks:ae}=I(W),de=(0,U.TS)([...oe,...ae].flatMap(re=>he(E,re)));return(0,X.hf)(v,"manifests","settings")||/(^|\/)\.cargo\/config/.test(v)||de.some(re=>`/${v}`.endsWith(`/${re}`))}}}function j(E,R){
if(R.length!==0)for(const B of E){const k=S(B,R).map(I=>I.filter(v=>!F(B.root,v))).find(({length:I})=>I>0);if(k)return y(k)}}function S(E,R){const B=R.flatMap(v=>v===J.L?[]:v.suite(E)??[]),D=v=>B.flatMap(
W=>W.basis===v?W.commands:[]),k=p(E,[...R.map(({runners:v})=>v),J.L.runners,x]),I=J.L.suite(E)?.commands??[];return[D("declared"),I.filter(({line:v})=>v.endsWith("test")&&k.some(W=>W.line===v)),D("usu\
al"),...k.map(v=>[v]),I,D("guessed")]}function p(E,R){const B=new RegExp(`^(${R.map(({source:k})=>k).join("|")})(?!\\S)`);return(E.path===""||E.names.some(k=>(0,X.hf)(k,"manifests"))?V.o:[]).flatMap(k=>(0,V.
T)(E.text(k)).filter(({code:I,isForbidden:v})=>!v&&!/watch|path\/to|</.test(I)).flatMap(({code:I})=>B.exec(I)?.[0]??[]).map(I=>E.command(I,k)))}function F(E,R){return E.of(R.source).upwards.flatMap(D=>V.
o.flatMap(k=>(0,V.T)(D.text(k)))).some(({code:D,isForbidden:k})=>k&&Z(E,R,D))}function Z(E,R,B){const D=v=>` ${v.replace(/^[\s@]+/,"").replace(/ run /," ").trim()}`,k=he(E,R).flatMap(v=>v.split(/[\n;&|]+/));
return(B.includes(" ")||X.SQ.some(({runners:v})=>v.test(B)))&&k.some(v=>`${D(v)} `.includes(`${D(B)} `))}function he(E,{line:R,source:B}){const D=E.of(B),k=D.names.filter(I=>J.L.manifests.test(I));return(0,U.
Kg)(R,{scripts:["package.json","composer.json"].flatMap(I=>(0,U.Oq)(D.text(I))),targets:k.flatMap(I=>(0,U.A6)(D.text(I)))})}const Se=({line:E})=>E.split(" && ").at(-1)??E,Me=(E,R)=>C.posix.dirname(E.source)===
C.posix.dirname(R.source)}),86988:(function(we,ee,h){h.d(ee,{T:()=>V,o:()=>Y});var C=h(48022),Q=h(61167),G=h(22534);const Y=["AGENTS.md","CLAUDE.md","README.md","CONTRIBUTING.md"],K=String.raw`(?:run|use|call|invoke|execute|start)`,
$=new RegExp(String.raw`(?:\b(?:never|(?:do|must|should)(?: not|n['’]t))(?: ever)?(?: ${K}\b|:| (?=\`))|\bavoid\b|\bforbidden\b|\binstead of\b|, not\b)(?!.*\b(?:without|before|until|unless|instead|but|prefer)\b.*\`|.*\b${K} \`)`,
"i"),X=/^\W*(?:(?:must|should) (?:never|not) be (?:run|used)|is (?:forbidden|not allowed)|never run|do(?: not|n['’]t) run)/i,J=new RegExp(`\`([^\`]+)\`|\\b(?:${G.SQ.map(({runners:P})=>P.source).join(
"|")})(?=$|[,:)](?!\\w)| (?:or|as|because|here|locally|directly)\\b)`,"g"),V=(0,Q.B)(P=>U(new C.JG().lex(P),"").flatMap(x=>[...x.matchAll(J)].flatMap(({0:y,1:m,index:A})=>{const O=x.slice(0,A).replace(
/`[^`]*`/g,"it"),[j="",S]=(m??y).split(/\s+#/),p=S??x.slice(A+y.length),F=$.test(`${O}\``)||X.test(p);return F||m?{code:j.replace(/^\s*\$ /,"").trim(),isForbidden:F}:[]})));function U(P,x){let y=x;return P.
flatMap(m=>{if(m.type==="space")return[];if(m.type==="code")return m.text.split(`
`).map(F=>`${y} \`${F}\``);if(m.type==="blockquote")return U(m.tokens,y);if(m.type==="list")return m.items.flatMap(({tokens:F})=>U(F,y));const A=m.raw.replace(/^#+ |\*+/g,"").trim(),j=(m.type==="table"?
A:A.replace(/\s+/g," ")).match(/(?:`[^`]*`|[.;!?](?=\S)|[^.;!?\n])+/g)??[],S=j.map((F,Z)=>Z===0?`${x} ${F}`:F);return y=m.type==="heading"||A.endsWith(":")?`${(j.at(-1)??"").replace(/:$/,"")}:`:x,S})}}),
84768:(function(we,ee,h){h.d(ee,{eD:()=>m,oF:()=>A,t9:()=>y});var C=h(73024),Q=h.n(C),G=h(76760),Y=h.n(G),K=h(8349),$=h(77520),X=h(83196),J=h(61167),V=h(22534),U=h(6097),P=h(86988);const x=/(^|\/)(node_modules|vendor|third[_-]party|(__)?fixtures?(__)?|testdata|examples?|samples?|templates?|docs?|benchmarks?|\.\w+)\//i;
async function y(O,j){const S=await(0,K.Pe)(O,j),p=S.filter(Z=>P.o.includes(G.posix.basename(Z))||(0,V.hf)(Z,"manifests","settings")),F=await O.files(j,p);return U.v.rootOf({paths:S,checkout:O.dir,text:Z=>F.
get(Z)??""})}async function m(O){const j=await O.fields(["ls-files","-z","--cached","--others","--exclude-standard"]),S=(0,J.B)(p=>{try{return(0,$.g7)((0,C.readFileSync)((0,G.join)(O.dir,p)))}catch{return""}});
return U.v.rootOf({paths:(0,X.Am)(j),checkout:O.dir,text:S})}function A(O){const j=S=>S.split("/").length;return O.search(/./).filter(S=>(0,V.hf)(S,"manifests")&&!x.test(S)).sort((S,p)=>j(S)-j(p))}}),
97483:(function(we,ee,h){h.d(ee,{fileLayer:()=>K});var C=h(38815),Q=h(76578),G=h(535);const Y=256*1024;function K(U,P){if(Buffer.byteLength(P)>Y)throw new Q.y(`${U} is over the limit of 256 KB. Move l\
ong instructions to REVIEW.md.`);const x=new C.HN,y=(j=0)=>`${U}, line ${x.linePos(j).line}`,m={schema:"failsafe",lineCounter:x,prettyErrors:!1,uniqueKeys:!1,merge:!0},A=(0,C.Tp)(P.replace(/\r(?!\n)/g,
`
`).replaceAll("\xA0"," "),m),[O]=[...A.errors,...A.warnings];if(O){const j=/TAG|ALIAS/.test(O.code),p=/[“”‘’]/.test(P.split(/\r\n?|\n/)[x.linePos(O.pos[0]).line-1]??"")?"Replace the curly quot\
es with straight ones.":X,F=/^```/m.test(P)?"Remove the ``` lines around the YAML.":p,Z=O.code==="TAB_AS_INDENT"?"Indent with spaces.":j?$:F;throw new Q.y(`${y(O.pos[0])}: ${O.message}. ${Z}`)}J(A,y);
try{return{values:A.toJS({maxAliasCount:100})||{},describe:j=>{const{offset:S,typed:p}=V(A,j);return`${y(S)}: ${p||"the file"}`}}}catch(j){const S=/\*\S/.exec(P)?.index;throw new Q.y(`${y(S)}: ${(0,Q.
b)(j)}. Write the values out, without aliases.`)}}const $="Put quotes around a value that starts with ! or *.",X="Check the indentation, and put quotes around a value that has a colon in it.";function J(U,P){
(0,C.YR)(U,{Map:(x,y)=>{const m=new Set;for(const A of y.items.map(O=>O.key).filter(C.jn)){const O=String(A.value);if(m.has((0,G.AU)(O)))throw new Q.y(`${P(A.range?.[0])}: ${O} is a duplicate key. Kee\
p one.`);m.add((0,G.AU)(O))}},Scalar:(x,y)=>{if(y.tag==="!")throw new Q.y(`${P(y.range?.[0])}: ! is read as a tag. ${$}`);y.type==="PLAIN"&&/^(null|~)$/i.test(String(y.value))&&(y.value="")},Alias:(x,y)=>{
if(!y.resolve(U))throw new Q.y(`${P(y.range?.[0])}: *${y.source} is read as an alias. ${$}`)}})}function V(U,P){let x=U.contents,y=(0,C.Ll)(x)?x.range?.[0]:void 0;const m=[];for(const A of P){if(typeof A==
"number"){(0,C.oP)(x)&&(x=x.items[A]),(0,C.Ll)(x)&&(y=x.range?.[0]);continue}const j=((0,C.jh)(x)?x.items:[]).find(({key:S})=>(0,C.jn)(S)&&(0,G.AU)(String(S.value))===(0,G.AU)(String(A)));(0,C.jn)(j?.
key)&&(y=j.key.range?.[0]),m.push((0,C.jn)(j?.key)?String(j.key.value):(0,G.i9)(String(A))),x=j?.value}return{offset:y,typed:m.join(".")}}})};export{Fo as id,Bo as ids,Wo as modules};
