const Eo=645,So=[645,483],Oo={93645:(function(Je,oe,m){m.r(oe),m.d(oe,{main:()=>jo});var N=m(48179),D=m(99244),Y=m(11608),F=m(14031),B=m(4953),b=m(76578),ae=m(45305),ne=m(65240),q=m(74260);const H="1.\
0.0";var A=m(73024),v=m(51455),y=m(76760),p=m(42047),M=m(37428),P=m(62971),C=m(31650),R=m(29207),g=m(36290);const _=p.YOg(p.Ikc({path:p.YjP(),startLine:p.aig(),endLine:p.aig(),description:p.YjP().default(
"")})),re=p.YOg(p.Ikc({id:p.YjP(),repo:p.YjP().default(""),title:p.YjP().default(""),base:p.YjP(),head:p.YjP(),defects:_,otherValid:_.default([]),knownWrong:_.default([])}));function le(e,t,n){const s=({
base:o,head:a,title:i,description:c,time:r},d)=>({id:(0,g.Fu)(a),title:i,description:c,git:e,base:o,head:a,time:r,fix:d,hidesFuture:!0});return Array.from({length:Math.max(t.length,n.length)}).flatMap(
(o,a)=>{const[i,c]=[t[a],n[a]];return[...i?[s(i.change,i.fix)]:[],...c?[s(c)]:[]]})}async function he(e,t,n){return(await e.fields(["log","-z","--first-parent",`-${n}`,"--format=%H %P%n%s%n%b",t])).flatMap(
o=>{const[a="",i="",...c]=o.split(`
`),[r="",d]=a.trim().split(" ");return d===void 0?[]:{id:(0,g.Fu)(r),title:i,description:c.join(`
`),git:e,base:d,head:r,policy:t}})}async function $(e,t){const n=re.safeParse((0,R.q)(await(0,C.y)(e,"--cases")));if(!n.success)throw new b.y(`${e} must be a JSON list of { id, repo, base, head, defec\
ts }.
${M.S1(n.error)}`);const s=[];for(const{id:o,repo:a,title:i,base:c,head:r,...d}of n.data){const u=[a,a.replace("/","+"),a.replace("/","__"),a.replace(/.*\//,""),"."],l=await S(u.map(h=>(0,y.join)((0,y.
resolve)(t??"."),h)),c,r);if(!l)throw new b.y(`No clone has both commits of ${o}. Clone ${a} into ${(0,y.join)(t??"FOLDER",a)}, fetch ${r}, and pass --clones.`);s.push({id:o,title:i,description:"",labels:d,
...l})}return s}async function S(e,t,n){for(const s of e.map(o=>new P.T(o))){const[o,a]=await Promise.all([s.commit(t),s.commit(n)]).catch(()=>[]);if(o!==void 0&&a!==void 0)return{git:s,base:o,head:a}}}
var G=m(91029),K=m(36540),I=m(45072),ee=m(51334),z=m(8349),Q=m(44879);const me="You score a review that is over. You look for no new problems, and you gain nothing from a high score or a low one.",pe=`\
- confirm: it is the same bug. The finding names the same cause, or the same failure, so that an author who acted on it would have removed the bug. Other words, another line or another remedy do not m\
atter.
- refute: it is about something else, even if it is true and on the same lines. A general call for care or for tests is not the same bug.
- unsure: you looked, and cannot tell.`,fe=`The change above was merged. The block LATER_FIX holds a later change to the same lines. The read tools still show the repository as it was before that.
First decide, without regard to the findings, whether the later change fixes a bug of the change above: something that was wrong on the day of the merge, and that the change brought in or set out to h\
andle. It does not if it adds a feature, changes what was intended, tidies up, follows a later change elsewhere, or fixes a fault that was there before. In those cases, give the reason in not_its_bug.\
 A bug that was hard to see is still its bug.
Then say of each finding whether it foretold the fix.
${pe}`,xe=`The block LABEL holds a known comment on the change above. Say of each finding whether it makes the same point. Do not judge whether either is right.
${pe}`,ge=e=>`The review had no findings. End by calling submit_votes once, with fence set to ${e} and an empty list of votes.`;var k=m(59464),L=m(74879);const ce=e=>new RegExp(`\\b(${(0,g.d8)(e).join(
"|")})\\b`,"i"),ze=ce(String.raw`(bug|hot)?fix(e[sd]|ing)? bugs? regress\w* crash\w* broken? breaks incorrect(ly)?
  wrong(ly)? leak\w* hangs? deadlock race panic\w* overflow off-by-one repair\w* mend(s|ed)?`),zt=ce(String.raw`handles? prevents? avoids? ensures? guards? correct(s|ed|ly)? properly restores?
  preserves? don'?t do\snot no\slonger never stops? missing fail(s|ed|ing|ure)? revert`),Qt=/\b(fix(e[sd])?|close[sd]?|resolve[sd]?):? +(#\d|https?:)/i,Xt=/^(feat(ure)?|docs?|style|refactor|perf|tests?|build|ci|chore|deps|release)(\(.*?\))?!?:/i,
Vt=ce(String.raw`typos? spelling \w*lint\w* prettier (re)?formatting reformat\w* whitespace indentation
  docs? docstrings? jsdoc documentation readme changelog wording bump(s|ed)? deprecat\w* refactor\w* clean\s?up
  mypy pyright flake8 ruff codespell typings? type\s?hints? dependenc(y|ies) improve\w* annotations? coverage flaky (fix\w*|broken|failing)\s(\w+\s)?tests? ci pre-commit`),Zt=/(^|\/)(docs?|examples?|samples?|bench(marks?)?|fixtures?|vendor|third_party|dist|\.[^/]+)\/|\.d\.[cm]?ts$|\.pyi$/;
function we(e){return(0,L.I)(e)==="code"&&!Zt.test(e)}function qt({title:e,description:t},n){if(Xt.test(e)||Vt.test(e))return 0;const s=n.some(L.MQ);if(ze.test(e))return s?4:2;if(zt.test(e))return s?3:
1;if(/^(add|support|allow|implement|introduce|expose|rename|remove|drop|release)/i.test(e))return 0;const o=ze.test(t)||Qt.test(t);return Number(s)+Number(s&&o)}function _t({title:e}){return/^(style|revert|merge (remote-tracking )?branch)\b|\b(prettier|reformat\w*|formatting|\w*lint\w*|pyupgrade|gofmt|rustfmt)\b/i.
test(e)}var ke=m(55415),je=m(99834),J=m(83196);const en=`A finding matches a label in the same file whose lines overlap its own or are at most ${ke.OX} away. Each defect is matched at most once, close\
st wording first. This goes by place, so a finding that says something else about the same lines counts too. Precision is the share of findings that match a defect or another valid comment; recall is \
the share of defects matched.`,Qe=p.Ikc({outcome:p.k5n(["caught","noted","missed","set-aside"]),reason:p.YjP(),finding:Q.$f.pick({path:!0,startLine:!0,severity:!0,title:!0,description:!0,evidence:!0}).
optional()});function Xe(e,t){return e.path===t.path&&(0,ke.rQ)(e,t)<=ke.OX}function Ve(e,{defects:t,otherValid:n,knownWrong:s},o=Xe){const a=(l,h)=>(0,je.$R)((0,je.d6)(l),(0,je.Z9)(h.description)),i=new Map,
c=(l,h)=>t.filter(f=>o(l,f)).sort((f,E)=>a(l,E)-a(l,f)).some(f=>{if(h.has(f))return!1;const E=i.get(f);return E&&!c(E,h.add(f))?!1:(i.set(f,l),!0)}),r=e.filter(l=>!c(l,new Set)),d=r.filter(l=>!n.some(
h=>o(l,h))),u=d.filter(l=>s.some(h=>o(l,h)));return{defects:t.length,found:i.size,otherValid:r.length-d.length,knownWrong:u.length,unmatched:d.length-u.length}}function Ze(e){const t=r=>(0,J.cz)(e.map(
d=>Number(r(d)??0))),n={changes:e.length,blocked:t(r=>r.blocked),incomplete:t(r=>r.verdict==="incomplete"),comments:t(r=>r.comments),costUsd:e.some(r=>r.costUsd===null)?null:t(r=>r.costUsd),seconds:t(
r=>r.seconds)};if(!e.some(r=>r.score))return n;const s=(r,d)=>d===0?null:r/d,o=t(r=>r.score?.found),a=s(o+t(r=>r.score?.otherValid),n.comments),i=s(o,t(r=>r.score?.defects)),c=a===null||i===null?null:
s(2*a*i,a+i)??0;return{...n,precision:a,recall:i,f1:c}}const qe=["confirm","refute","unsure"],ie={message:4e3,source:2e4,rest:1e4,claim:3e3};async function tn(e,t,n){const{source:s,rest:o}=await _e(e.
subject.change.git,n),a=(0,g.qN)(n.title,(0,g.$Q)(n.description,ie.message),s,o),i=[...t.filter(Q.DG),...t.filter(({outcome:h})=>h==="noted")],c=await et(e,i,fe,e.agent.fence.wrap("LATER_FIX",a));if(c.
status!=="ok")return c;const{same:r,objection:d}=c.value,u=i.find(h=>r.has(h));if(d!=="")return{status:"ok",value:{outcome:"set-aside",reason:d}};if(!u)return{status:"ok",value:{outcome:"missed",reason:""}};
const l=(0,Q.DG)(u)?"caught":"noted";return{status:"ok",value:Qe.parse({outcome:l,reason:r.get(u),finding:u})}}async function nn(e,t,n){const s=t.filter(Q.DG),o=Object.values(n).flat().filter(({description:r})=>r.
trim()!==""),a=await Promise.all((s.length>0?o:[]).map(async r=>{const d=`${r.path}:${r.startLine}
${(0,g.$Q)(r.description,ie.claim)}`;return[r,await et(e,s,xe,e.agent.fence.wrap("LABEL",d))]})),i=new Map;for(const[r,d]of a){if(d.status!=="ok")return d;i.set(r,d.value.same)}return{status:"ok",value:Ve(
s,n,(r,d)=>i.get(d)?.has(r)??Xe(r,d))}}async function _e(e,{base:t,head:n}){const s=await(0,z.$4)(e,t,n),o=async(a,i)=>a.length===0?"":(0,g.$Q)(await e.text(["diff-tree","-p",t,n,"--",...a.slice(0,100)]),
i);return{source:await o(s.filter(we),ie.source),rest:await o(s.filter(a=>!we(a)),ie.rest)}}async function et({agent:e,subject:{change:t},reviewers:[{model:n}]},s,o,a){const{token:i}=e.fence,[c={change:t,
files:[]}]=(0,ee.jB)(t,(0,I.g)(t)),r=await e.ask({id:"judge",brief:me,model:n},c,{name:"match",tool:G.eZ,text:(0,g.qN)(o,a,(0,K.F$)(e.fence,s,({description:u,evidence:l})=>[`Claim: ${(0,g.$Q)(u,ie.claim)}`,
`Quoted code: ${(0,g.$Q)(l,ie.claim)}`]),s.length>0?(0,k.iK)(i,s.length,qe):ge(i)),check:u=>(0,K.cl)(u,i,s.length,qe)});if(r.status!=="ok")return r;const d=s.flatMap((u,l)=>{const h=r.value.votes.find(
({id:f})=>f===l+1);return h?.choice==="confirm"?[[u,h.reason]]:[]});return{status:"ok",value:{same:new Map(d),objection:r.value.not_its_bug.trim()}}}var X=m(36214),tt=m(45957);const sn=40,on=/^\s*($|\/\/|\/\*|\*(\s|\/|$)|#(\s|$)|--\s|"""|[\s()[\]{};,]+$|(import|from\s+\S+\s+import)\s)/;
async function an(e,t,n,s){const o=await Promise.all(n.map(async r=>({path:r,hunks:await cn(e,t,r)}))),a=o.flatMap(({hunks:r})=>r.flat()).filter(({sign:r})=>r!==" ");if(a.length===0||a.length>sn)return;
const i=a.every(({sign:r})=>r==="+"),c=[];for(const{path:r,hunks:d}of o){const u=d.flatMap(h=>i?dn(h):h.filter(({sign:f})=>f==="-"));if(u.length===0)continue;const l=await e.maybe(["blame","--porcelai\
n","-w","-M8","-C8","--no-textconv","--no-ignore-revs-file",`--since=${new Date(s).toISOString()}`,...u.map(({oldNumber:h})=>`-L${h},${h}`),t.base,"--",r]);if(l===void 0||/^boundary$/m.test(l))return;
c.push(...l.match(/^[\da-f]{40,}(?= )/gm)??[])}return{commits:(0,J.Am)(c),isIndirect:i}}async function rn(e,{base:t,head:n},s){const o=await e.fields(["diff-tree","-r","-z","--numstat",t,n]);return(0,J.
cz)(o.map(a=>{const[i,c,r=""]=a.split("	");return s(r)&&Number(i)+Number(c)||0}))}async function cn(e,{base:t,head:n},s){const o=await e.text(["diff-tree","-p","-w",t,n,"--",s]);return(0,tt.FS)(o).map(
a=>(0,tt.Pp)(a).filter(({sign:i,text:c})=>i!=="\\"&&!on.test(c)))}function dn(e){return e.filter(({sign:t},n)=>t===" "&&(e[n-1]?.sign==="+"||e[n+1]?.sign==="+"))}const un=2e4,ln=/^Merge pull request #\d|^Merged PR \d|^[^\n]*\(#\d+\)(\n|$)|\nSee merge request /,
hn=/^Merge (pull request|(remote-tracking )?branch|commit|tag) /;async function mn(e,t){const n=await pn(e,t),s=[],o=(c="")=>{const r=[];for(let d=n.get(c);d;d=n.get(d.parents[0]??""))r.push(d);return r.
reverse()},a=c=>{const r=[c];n.delete(c.id);for(const{parents:d}of r)for(const u of d){const l=n.get(u);l&&n.delete(u)&&r.push(l)}return r},i=c=>{for(const r of c){const[d,u]=r.parents,l=o(u),h=fn(r,l);
h&&i(l);const f=a(r);if(d===void 0||h)continue;const{id:E,time:T}=r;s.push({base:d,head:E,time:T,...gn(r,l),commits:f.map(({id:w})=>w)})}};return i(o(t)),s.reverse()}async function pn(e,t){const n=await e.
fields(["log","-z",`-${un}`,"--format=%ct %H %P%n%B",t,"--"]);return new Map(n.map(s=>{const o=(0,g.TM)(s),[a,i="",...c]=o.trim().split(" ");return[i,{id:i,parents:c,time:Number(a)*1e3,message:s.slice(
o.length).trim()}]}))}function fn(e,t){const n=({message:s})=>ln.test(s);return t.some(s=>n(s)&&(s.parents.length>1||!n(e)))}function gn({message:e},t){const n=hn.test(e)?e.slice((0,g.TM)(e).length).trim():
e,s=t.filter(({parents:i})=>i.length===1).map(i=>i.message),o=(0,g.qN)(n,...s)||e,a=(0,g.TM)(o);return{title:a,description:o.slice(a.length).trim()}}const Te={soon:60,later:365,most:1095},Ee={fixFiles:4,
changeLines:3e3,searchMs:4e4},wn=3,yn=4;async function bn(e,t,n,s){const o=performance.now()+Ee.searchMs;if(await e.text(["rev-parse","--is-shallow-repository"])==="true")throw new b.y("This is a shal\
low clone, and --escaped needs the history. Run `git fetch --unshallow`; in a workflow, give actions/checkout `fetch-depth: 0`.");const a=await mn(e,t),i=await vn(e,a),c=new Map(a.flatMap(w=>w.commits.
map(j=>[j,w]))),r=({time:w})=>((a[0]?.time??w)-w)/(365*X.s),d=a.map(w=>({fix:w,sources:i(w).filter(we),signs:qt(w,i(w))})).filter(({sources:w,signs:j})=>j>0&&w.length>0&&w.length<=Ee.fixFiles).map(({fix:w,
sources:j,signs:W})=>({fix:w,sources:j,points:W-r(w)/wn})).sort(nt),u=async({fix:w,sources:j,points:W})=>{const te=await an(e,w,j,w.time-Te.most*X.s),[Z,...We]=(0,J.Am)(te?.commits.map(Ke=>c.get(Ke))??
[]);if(!Z||We.length>0||_t(Z))return[];if(await rn(e,Z,Ke=>!L.jm[(0,L.I)(Ke)])>Ee.changeLines)return[];const Jt=(w.time-Z.time)/X.s,To=+(Jt>Te.soon)+2*+(Jt>Te.later)+Number(te?.isIndirect);return[{change:Z,
fix:w,points:W-To}]};let l=[];const h=()=>(d[0]?.points??-1/0)>(l[n-1]?.points??-1/0);for(;h()&&performance.now()<o;){s.throwIfAborted();const w=await Promise.all(d.splice(0,yn).map(u));l=[...l,...w.flat()].
sort(nt).filter((j,W,te)=>te.findIndex(({change:Z})=>Z===j.change)===W)}const f=l.slice(0,n).map(({change:w,fix:j})=>({change:w,fix:j})),E=new Set(f.flatMap(({change:w,fix:j})=>[w,j])),T=a.filter(w=>!E.
has(w)&&i(w).some(we));return{bugs:f,ordinary:T,isCutShort:h()}}function nt(e,t){return t.points-e.points}async function vn(e,t){const n=t.map(({head:i,base:c})=>`${i} ${c}
`).join(""),s=await e.fields(["diff-tree","--stdin","-r","-z"],{input:n}),o=new Map;let a=[];for(let i=0;i<s.length;i++){const c=s[i]??"";c.startsWith(":")?a.push(s[++i]??""):o.set(c,a=[])}return({head:i})=>o.
get(i)??[]}class st{source;constructor(t){this.source=t}}function x(e,...t){return new st(e.map((n,s)=>n+ot(t[s])).join(""))}function ot(e){return e instanceof st?e.source:e===!1||e===void 0||e===null?
"":typeof e=="object"?e.map(ot).join(""):(0,g.g$)(String(e)).replace(/[&<>"']/g,t=>`&#${t.charCodeAt(0)};`)}const $n=x`<style>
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
</style>`,ye=1.96;function xn({cases:e,setups:t,judgesLabels:n},s,o){const a=s.map(r=>({...r,match:kn(r,s)})),i=r=>Object.fromEntries(t.map(({name:d})=>[d,r(a.filter(({setup:u})=>u===d))])),c=({id:r})=>a.
some(d=>d.id===r);return{escaped:e.some(({fix:r})=>r)?i(r=>jn(r.filter(({fix:d})=>d))):void 0,totals:i(r=>Ze(r.filter(({fix:d})=>!d))),judged:n?i(r=>Ze(r.flatMap(d=>d.judged?{...d,score:d.judged}:[]))):
void 0,replays:a,notRun:e.filter(r=>!c(r)).map(({id:r})=>r),spentUsd:o,matching:e.some(({labels:r})=>r)?en:void 0}}function kn({id:e,match:t},n){return n.find(s=>s.id===e&&s.match?.outcome==="set-asid\
e")?.match??t}function jn(e){const t=i=>e.filter(({match:c})=>c?.outcome===i),[n,s,o]=[t("caught").length,t("noted").length,t("missed").length],a=n+s+o;return{of:a,caught:n,blocked:t("caught").filter(
({blocked:i})=>i).length,noted:s,missed:o,setAside:t("set-aside").length,unjudged:t(void 0).length,interval:Se(n,a)}}function Se(e,t){if(t===0)return null;const n=e+ye**2/2,s=ye*Math.sqrt(e*(t-e)/t+ye**
2/4),o=a=>Math.min(1,Math.max(0,a/(t+ye**2)));return[o(n-s),o(n+s)]}const Oe={caught:"caught",noted:"only noted",missed:"missed","set-aside":"set aside",unjudged:"not judged"},de=e=>e===null?"cost unk\
nown":(0,g.D$)(e);function at(e,t){const n=Math.round((t-e)/X.s);return n<1?"within a day":`${(0,g.U9)(n,"day")} later`}function it([e,t]){return`95% interval: ${Math.round(e*100)}% to ${Math.round(t*
100)}%`}function Tn({change:e,fix:t}){return[`${(0,g.Fu)(e.head)}  ${(0,X.k)(e.time)}  ${(0,g.$Q)(e.title,90)}`,`  fixed ${at(e.time,t.time)} by ${(0,g.Fu)(t.head)}  ${(0,g.$Q)(t.title,90)}`].join(`
`)}function En(e){const{id:t,setup:n,verdict:s,comments:o,costUsd:a,seconds:i,title:c,reason:r,fix:d,match:u,unjudged:l}=e,f=[...[t,n.padEnd(7),s.padEnd(15),(0,g.U9)(o,"comment").padEnd(11),de(a)],`${i.
toFixed(1)} s`,s==="incomplete"?r:(0,g.$Q)(c,60)].join("  ");if(d===void 0)return l===void 0?f:`${f}
  not judged: ${l}`;const E=u?.finding?.title??u?.reason??l;return`${f}
  ${Oe[u?.outcome??"unjudged"]} (fixed by ${(0,g.Fu)(d)})${E?`: ${E}`:""}`}function Sn({escaped:e,totals:t,judged:n={},matching:s}){const o=Object.entries(t).flatMap(([i,c])=>{const r=e?.[i];return r?
[`${i}: ${On(r)}`,`${i}: ${In(c)}`]:`${i}: ${An(c)}`}),a=Object.entries(n).map(([i,c])=>`${i}, by meaning: ${[(0,g.U9)(c.changes,"change"),...Ie(c)].join(", ")}`);return(0,g.qN)(o.join(`
`),s,a.join(`
`))}function rt({noted:e,missed:t,setAside:n,unjudged:s}){return[`${e} only noted`,`${t} missed`,`${n} set aside`,...s>0?[`${s} not judged`]:[]]}function ct({costUsd:e,changes:t}){return de(e===null?null:
e/t)}function On(e){const{caught:t,of:n,interval:s,blocked:o}=e,a=[`${o} of them blocked`,...rt(e)];return`caught ${t} of ${(0,g.U9)(n,"escaped bug")}${dt(s)}, ${a.join(", ")}`}function In(e){const{changes:t,
incomplete:n,blocked:s,comments:o}=e;if(t===0)return"no ordinary merge was replayed";const a=t-n;return[`blocked ${s} of ${(0,g.U9)(a,"ordinary merge")}${dt(Se(s,a))}`,`${(o/t).toFixed(1)} comments an\
d ${ct(e)} a merge`,...n>0?[`${n} more incomplete`]:[]].join(", ")}function dt(e){return e?` (${it(e)})`:""}function An(e){const{changes:t,blocked:n,incomplete:s,comments:o,costUsd:a,seconds:i}=e;return[
...[`${n} of ${(0,g.U9)(t,"change")} blocked`,`${s} incomplete`,(0,g.U9)(o,"comment")],de(a),`${i.toFixed(0)} s`,...Ie(e)].join(", ")}function Ie({precision:e,recall:t,f1:n}){return Object.entries({precision:e,
recall:t,F1:n}).flatMap(([s,o])=>o===void 0?[]:`${s} ${o?.toFixed(2)??"n/a"}`)}const ut=Object.keys(Oe),Pn=x`<h2>How to read this</h2>
<p>Each case is a merged change whose lines a small fix later corrected. Reviewers saw the repository as it was at the merge. A model then compared their findings with the fix. A bug counts as caught only if a comment on it would have been posted. A case is set aside, and does not count, if the fix was no bug of that change.</p>
<p>The cases are few, so go by the interval. They are bugs that were found and had small fixes, and not a sample of all bugs. A model may have seen a public repository in training. An ordinary merge may have bugs too, so a block there need not be a false alarm.</p>`;
function Cn({repository:e,setups:t,summary:n,bugs:s}){const{escaped:o,replays:a,notRun:i,matching:c}=n,r=Object.keys(t).length>1,d=o?.main?`pr-debate caught ${o.main.caught} of ${(0,g.U9)(o.main.of,"b\
ug")} that got past review`:`What pr-debate would have said of ${(0,g.U9)(n.totals.main?.changes??0,"change")}`,u=s.map(h=>({bug:h,own:a.filter(({id:f})=>f===h.id)})).filter(({own:h})=>h.length>0).sort(
(h,f)=>ut.indexOf(be(h.own[0]))-ut.indexOf(be(f.own[0]))),l=a.filter(({fix:h})=>h===void 0);return x`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${e}: ${d}</title>${$n}</head><body>
<p class="soft">Backtest of ${e}</p><h1>${d}</h1>
${Object.entries(t).map(([h,f])=>x`<p class="soft">${r&&x`<b>${h}</b> · `}${f}</p>${Mn(n,h)}`)}
${i.length>0&&x`<p>The run stopped early, with ${(0,g.U9)(i.length,"change")} not counted.</p>`}
${u.length>0&&x`<h2>The bugs</h2>${u.map(({bug:h,own:f})=>Ln(h,f,r))}`}
${l.length>0&&x`<h2>${o?"Ordinary merges":"The changes"}</h2>${Bn(l,r)}`}
${o&&Pn}${c!==void 0&&x`<h2>How to read this</h2><p>${c}</p>`}
</body></html>
`.source}function be(e){return e?.match?.outcome??"unjudged"}function Mn({escaped:e,totals:t,judged:n},s){const[o,a]=[e?.[s],t[s]];return x`<div class="figures">${o&&Nn(o)}${a&&a.changes>0&&Rn(a,e?"or\
dinary merges":"changes")}${lt("By place",a)}${lt("By meaning",n?.[s])}</div>`}function Nn(e){const{caught:t,of:n,interval:s,blocked:o}=e;return x`<div class="figure caught"><b>${t} of ${n}</b>escaped bugs caught${ht(
s)}
<p class="soft">${o} of them would have blocked the merge</p>
<p class="soft">${rt(e).join(" \xB7 ")}</p></div>`}function Rn(e,t){const{changes:n,incomplete:s,blocked:o,comments:a,seconds:i}=e,c=n-s;return x`<div class="figure blocked"><b>${o} of ${c}</b>${t} blocked${ht(
Se(o,c))}
${s>0&&x`<p class="soft">${s} more incomplete</p>`}</div>
<div class="figure"><b>${ct(e)}</b>a review, on ${t}
<p class="soft">${(a/n).toFixed(1)} comments and ${(i/n).toFixed(0)} s on average</p></div>`}function lt(e,t){const n=t?Ie(t):[];if(n.length!==0)return x`<div class="figure"><b>${n.at(-1)}</b>${e}: ${n.
slice(0,-1).join(", ")}</div>`}function ht(e){if(!e)return null;const[t,n]=[e[0],e[1]-e[0]].map(s=>(s*100).toFixed(1));return x`<div class="range"><i style="margin-left: ${t}%; width: ${n}%"></i></div><p class="soft">${it(
e)}</p>`}function Ln({id:e,title:t,time:n=0,fix:s,patch:o},a,i){return x`<article><h3>${s?.title}</h3>
<p class="soft">Brought in on ${(0,X.k)(n)} by <code>${e}</code> <q>${t}</q>. Fixed ${s&&at(n,s.time)} by <code>${s&&(0,g.Fu)(s.head)}</code>.</p>
${a.map(c=>Fn(c,i))}
<details><summary>The fix</summary><pre>${o.split(`
`).map(Un)}</pre></details></article>`}function Fn(e,t){const{setup:n,match:s,unjudged:o,blocked:a,comments:i,costUsd:c}=e,r=s?.finding,d=[...t?[n]:[],a?"merge blocked":"merge not blocked",(0,g.U9)(i,
"comment"),de(c)],u=s?s.reason&&`The judge: ${s.reason}`:o;return x`<div class="outcome ${be(e)}"><span class="badge">${Oe[be(e)]}</span><span class="soft">${d.join(" \xB7 ")}</span>
${r&&x`<blockquote><b>${Ae(r.title)}</b><p class="soft">${r.severity} · <code>${r.path}:${r.startLine}</code></p><p>${Ae(r.description)}</p><pre>${r.evidence}</pre></blockquote>`}
${u&&x`<p class="soft">${Ae(u)}</p>`}</div>`}function Ae(e){return e.split(/`([^`]+)`/).map((t,n)=>n%2===1?x`<code>${t}</code>`:x`${t}`)}function Un(e){return/^(diff --git|index [\da-f]+\.\.|--- (a\/|\/dev\/null))/.
test(e)?!1:e.startsWith("+++ b/")?x`<b>${e.slice(6)}</b>\n`:e.startsWith("+")?x`<ins>${e}</ins>\n`:e.startsWith("-")?x`<del>${e}</del>\n`:x`${e}\n`}function Bn(e,t){const n=e.map(({id:s,title:o,setup:a,
verdict:i,blocked:c,comments:r,costUsd:d})=>x`<tr><td><code>${s}</code> ${o}</td>${t&&x`<td>${a}</td>`}<td>${c?x`<span class="badge blocked">blocked</span>`:i}</td><td>${r}</td><td>${de(d)}</td></tr>\n`);
return x`<div class="table"><table><tr><th>Change</th>${t&&x`<th>Set-up</th>`}<th>Verdict</th><th>Comments</th><th>Cost</th></tr>\n${n}</table></div>`}var Hn=m(68852),Gn=m(87167),Pe=m(41001),V=m(88642),
Ce=m(51666),Dn=m(59721),mt=m(31853),pt=m(89550),Yn=m(57975),Me=m(63299),O=m(27100);async function Wn(e,t,n,s){const o=await(0,O.ur)(e,t).then(({layers:l})=>(0,O.kg)(l)).catch(()=>(0,O.kg)([])),a=n.pathInstructions.
filter(l=>!s.pathInstructions.some(h=>(0,Yn.isDeepStrictEqual)(l,h))),i=a.length>0&&a.length===n.pathInstructions.length,c=Kn(n,s,o),r=n.reviewers.filter(l=>Me.s2.has(l)||Me.Ud.has(l)||l in c),d=[n.checklist,
o.checklist].flatMap(l=>l??[]),u=await e.files(t,d.filter(l=>!l.startsWith("../")));return{...n,panel:c,reviewers:r.length>0?r:[(0,B.JC)(n).panel],pathInstructions:i?a:[...o.pathInstructions,...a],checklist:d.
find(l=>u.get(l)?.trim()),scope:"changes"}}function Kn(e,t,n){const s=Object.entries(e.panel).map(([o,a])=>a.brief===t.panel[o]?.brief?[o,{...a,brief:n.panel[o]?.brief}]:[o,a]);return Object.fromEntries(
s.filter(([o,{brief:a}])=>a!==void 0||Me.Ud.has(o)))}class Jn{plan;results;environment;spent=0;isExhausted=!1;constructor(t,n,s){this.plan=t,this.results=n,this.environment=s}async replayAll(t){const{
cases:n,setups:s}=this.plan,{logger:o,signal:a}=this.environment,i=[];for(const[c,r]of n.entries()){o.info(`[${c+1}/${n.length}] ${r.id} ${(0,g.$Q)(r.title,60)}`);const d=[];for(const u of s){const l=await this.
replay(r,u);if(t(l),a.aborted||this.isExhausted)return i;d.push(l)}i.push(...d)}return i}async replay(t,n){const{name:s,settings:o}=n,a=(0,Hn.b)(t.base,t.head,t.fix?.head,s,H,{...o,maxCostUsd:0}),i=this.
results.find(a);if(i&&(i.match||!t.fix))return{...gt(t,n,i.report),match:i.match,judgeCostUsd:i.judgeCostUsd};const c=i?.report??await this.review(t,o),r=!this.isExhausted,d={...gt(t,n,c),...await this.
judge(t,c)};return await this.results.add({...d,key:r?a:void 0,report:c}),d}async review(t,n){const s=await this.settingsFor(t,n),o=await ft(t,s).catch(b.b);if(typeof o=="string")return(0,V.cG)((0,Ce.
Nq)(s,o,t.head));const a={settings:s,subject:o,fixTarget:{},hidesFuture:t.hidesFuture},i=await(0,mt.r)(a,this.environment);return this.spent+=(0,Pe.R8)(i.bill),this.isExhausted||=i.exhausted===!0,(0,V.
cG)(i)}async judge(t,{complete:n,findings:s}){const{fix:o,labels:a}=t;return n?o?this.withJudge(t,"match",i=>tn(i,s,o)):!a||!this.plan.judgesLabels?{}:this.withJudge(t,"judged",i=>nn(i,s,a)):{}}async withJudge(t,n,s){
const o={...await this.settingsFor(t,this.plan.setups[0].settings),runCode:!1},a=await ft(t,o),i=await(0,Dn.I)({settings:o,subject:a,fixTarget:{}},this.environment),c=await s(i),{bill:r,exhausted:d}=i.
gateway;return this.spent+=(0,Pe.R8)(r.lines),this.isExhausted||=d,{...c.status==="ok"?{[n]:c.value}:{unjudged:c.detail},judgeCostUsd:(0,Pe.cv)(r.lines)}}async settingsFor({git:t,base:n,hidesFuture:s},o){
const{setups:a,inFile:i}=this.plan;return{...s?await Wn(t,n,o,i):o,fix:"off",linterResults:[],maxCostUsd:Math.max(0,a[0].settings.maxCostUsd-this.spent)}}}async function ft({git:e,base:t,head:n,policy:s=t,
title:o,description:a},i){const c=await(0,pt.p)(e,{mergeBase:t,head:n,baseTip:s},i);return{title:o,description:a,baseName:"the default branch",change:c,deepen:()=>Promise.resolve()}}function gt({id:e,
title:t,labels:n,head:s,fix:o},{name:a,settings:{failOn:i}},c){const{verdict:r,complete:d,reason:u,costUsd:l,seconds:h}=c,f=c.findings.filter(Q.DG);return{id:e,title:t,setup:a,head:s,fix:o?.head,verdict:r,
reason:u,blocked:r!=="incomplete"&&!(0,Gn.WE)(r,i==="never"?"request_changes":i),comments:f.length,costUsd:l,seconds:h,score:n&&Ve(f,n),...o&&!d&&{unjudged:u}}}const zn=p.Ikc({key:p.YjP(),report:V.Qh,
match:Qe.optional(),judgeCostUsd:p.aig().nullable().optional()});async function Qn(e,t,n){if(e===void 0)return{find:()=>{},add:()=>Promise.resolve()};const s=c=>(0,v.appendFile)(e,c).catch(()=>{throw new b.
y(`--out ${e} cannot be written. Check that its folder exists.`)});await s("");const o=t&&(await(0,v.stat)(e)).isFile()?await(0,v.readFile)(e,"utf8"):"";/[^\n]/.test(o.slice(-1))&&await s(`
`);const i=o.split(`
`).flatMap(c=>zn.safeParse((0,R.q)(c)).data??[]).filter(({report:c})=>c.complete);return{find:c=>i.findLast(r=>r.key===c),add:c=>s(`${(0,V.aB)(n.redact(c),0)}
`)}}var U=m(1614),wt=m(85352),yt=m(97483),bt=m(535),Xn=m(94964),se=m(88826);const vt={...se.lK,...se.M1},Vn=["fix","signCommits","pathInstructions","panel","suppress","prices"],Zn=["learn","prove","co\
uncil","runCode","secondLook","dryRun","reviewDrafts","stopWhenStalled"],$t=Object.keys(vt).filter(e=>!Vn.includes(e));function Ne(e){e.option("--config-file <path>","a settings file on disk, in place\
 of the base branch's");for(const t of $t){const n=`--${(0,bt.i9)(t)}${Zn.includes(t)?" [yes|no]":" <value>"}`;e.addOption(new N.c$(n,vt[t].description).helpGroup("Settings:"))}return e}function Re(e,t={}){
return(0,Xn.j)({...Object.fromEntries($t.map(n=>[n,e[n]])),...t},"--")}async function Le(e){return(0,yt.fileLayer)(e,await(0,C.y)(e,"The settings file"))}async function Fe(e){return e===void 0?void 0:
Le(e)}var qn=m(2632),ve=m(99789),_n=m(22465);function Ue(){return process.env.GITHUB_TOKEN||process.env.GH_TOKEN||void 0}async function Be(e,t){const n=process.env.GITHUB_REPOSITORY||(0,qn.tF)((await e.
config()).get("remote.origin.url")??"");if(!n)throw new b.y("This repository has no origin. Set GITHUB_REPOSITORY to owner/name.");return xt(n,t)}function He(e,t){return{checkouts:e,download:n=>(0,_n.
w)(xt(`${n.owner}/${n.repo}`,t),n,"GITHUB_TOKEN")}}function xt(e,t){const n=Ue();if(n===void 0)throw new b.y("This needs GitHub. Set GITHUB_TOKEN, for example to $(gh auth token).");const{GITHUB_SERVER_URL:s,
GITHUB_API_URL:o,GH_HOST:a}=process.env,i=s||`https://${a||"github.com"}`,c=o||(i==="https://github.com"?"https://api.github.com":`${i}/api/v3`);return new ve.gq({token:n,repository:e,serverUrl:i,apiUrl:c},
t)}const kt="No escaped bug was found: no small fix in this history traces back to a single change. Try another --base, or --last N.";async function es(e,t){const{logger:n}=t;if(ts(e),e.list)return ns(
e,t);const s=await ss(e,t),o=h=>(e.json?process.stderr:process.stdout).write(`${(0,F.Ig)(n.redact(h))}
`);e.html!==void 0&&await(0,v.appendFile)(e.html,"").catch(Et(e.html));const a=await Qn(e.out,e.escaped!==void 0,n),i=new Jn(s,a,t),c=await i.replayAll(h=>o(En(h))),r=xn(s,c,i.spent),{notRun:d,spentUsd:u}=r;
o(`
${Sn(r)}`),d.length>0&&o(`Stopped at ${(0,g.D$)(u)}, with ${(0,g.U9)(d.length,"change")} not counted. The total budget is --max-cost-usd ${s.setups[0].settings.maxCostUsd}.`);const l=d.length>0||c.some(
({verdict:h,unjudged:f})=>h==="incomplete"||f!==void 0);return l&&e.escaped!==void 0&&o(e.out===void 0?"With --out FILE, a run can go on where the last one stopped.":"Run the same command again to go \
on."),e.json&&process.stdout.write(`${(0,V.aB)(n.redact(r))}
`),e.html!==void 0&&await is(e.html,s,r,n),l?2:0}function ts({escaped:e,last:t,cases:n,list:s,judge:o,html:a,out:i}){if((e??t)===void 0==(n===void 0))throw new b.y("Give one of --last N and --cases FI\
LE, or --escaped N.");if(s&&e===void 0)throw new b.y("--list prints the cases of --escaped N. Give that too.");if(s&&(a??i)!==void 0)throw new b.y("--list reviews nothing, so it has nothing for --html\
 or --out. Leave one of them out.");if(a!==void 0&&i!==void 0&&(0,y.resolve)(a)===(0,y.resolve)(i))throw new b.y("--html would overwrite the results in --out. Give each a file of its own.");if(o&&(n??
e)===void 0)throw new b.y("--judge matches findings to labels, and --last has none. Give --cases FILE.")}function Ge(e,t){const n=(0,bt.rD)(1,1e4).safeParse(t).data;if(n===void 0)throw new b.y(`${e} m\
ust be a whole number from 1 to 10000.`);return n}async function jt({base:e}){const t=await(0,U.qE)(process.cwd());return{git:t,tip:(await(0,U.lN)(t,e)).commit}}async function Tt(e,t,n,{logger:s,signal:o}){
s.info("Searching the history for bugs that got past review\u2026");const a=await bn(e,t,n,o),i=a.bugs.length;return a.isCutShort?s.warn(`The search ran out of time, so these are the best ${i} that it\
 had found.`):i>0&&i<n&&s.warn(`This history has only ${(0,g.U9)(i,"case")} of the ${n} wanted.`),a}async function ns(e,t){const{git:n,tip:s}=await jt(e),{bugs:o}=await Tt(n,s,Ge("--escaped",e.escaped),
t),a=e.json?(0,V.aB)(o.map(({change:i,fix:c})=>({head:i.head,fix:c.head}))):(0,F.Ig)(o.map(Tn).join(`
`)||kt);return process.stdout.write(`${t.logger.redact(a)}
`),0}async function ss(e,t){const{cases:n,file:s}=await os(e,t),o=e.configFile===void 0?void 0:await Le(e.configFile),a=[...o?[o]:s,Re(e)],i=He((0,J.Am)(n.map(({git:u})=>u.dir)),t.signal),c=(0,O.Mo)(await(0,wt.
A)(a,i)),r=[{name:"main",settings:c}];if(e.against!==void 0&&r.push({name:"against",settings:(0,O.Mo)(await(0,wt.A)([...a,await as(e.against)],i))}),r.some(u=>!(0,B.JC)(u.settings).reviews))throw new b.
y("triage reviews nothing. Choose another mode.");const d=e.judge===!0&&e.cases!==void 0;return{cases:n,setups:r,inFile:o?(0,O.kg)([]):c,judgesLabels:d}}async function os(e,t){if(e.cases!==void 0)return{
cases:await $(e.cases,e.clones),file:[]};const n=e.escaped===void 0?void 0:Ge("--escaped",e.escaped),s=Ge("--last",e.last??e.escaped),{git:o,tip:a}=await jt(e),{layers:i}=await(0,O.ur)(o,a);if(n===void 0)
return{cases:await he(o,a,s),file:i};const{bugs:c,ordinary:r}=await Tt(o,a,n,t);if(c.length===0)throw new b.y(kt);return{cases:le(o,c,r.slice(0,s)),file:i}}async function as(e){return(0,A.existsSync)(
e)||!/: |=/.test(e)?Le(e):(0,yt.fileLayer)("--against",e.replace(/(?:^|[ ,;]+)([\w-]+)=/g,`
$1: `))}async function is(e,{cases:t,setups:n},s,o){const a=[];for(const{git:d,id:u,title:l,time:h,fix:f}of t)f&&a.push({id:u,title:l,time:h,fix:f,patch:(await _e(d,f)).source});const i=({name:d,settings:{
mode:u,reviewers:l,model:h}})=>[d,`Mode: ${u} \xB7 Reviewers: ${l.join(", ")} \xB7 Model: ${h}`],c=(0,g.yU)((0,J.Am)(t.map(({git:d})=>(0,y.basename)(d.dir)))),r=Cn(o.redact({repository:c,setups:Object.
fromEntries(n.map(i)),summary:s,bugs:a}));await(0,v.writeFile)(e,r).catch(Et(e)),o.info(`Wrote ${e}.`)}function Et(e){return()=>{throw new b.y(`--html ${e} cannot be written. Check that its folder exi\
sts.`)}}var ue=m(93912),rs=m(80351),cs=m(50278),ds=m(31221),us=m(21963),ls=m(7337),St=m(45418),Ot=m(87848),hs=m(68706),ms=m(7585),ps=m(70301),It=m(61791);async function fs(e,t,{linterResults:n},s){const{
all:o,notes:a}=await(0,hs.o)(e,t,s),i=n.length>0?await(0,ms.y)(e,n,[]):[],c=new Map([...o.map(({note:u})=>u),...a].map(u=>[u.item,u])),r=(u,l)=>[...(0,J.$z)(l,({status:h})=>h==="read"?"ok":"note")].flatMap(
([h,f])=>(0,ps.z)((0,It.F)(!1),f.map(E=>({source:u,...E}))).map(E=>[h,E])),d=["ok","no rule files on the base branch"];return[...c.size===0?[d]:r("GUIDANCE",[...c.values()]),...r("LINTERS",i.map(({note:u})=>u))]}
const De=["requirements","requirements-dev","requirements-test","dev-requirements","test-requirements","requirements_dev","requirements/dev","requirements/test"].map(e=>`${e}.txt`),At=["pyproject.toml",
"setup.py","setup.cfg","pytest.ini","tox.ini",...De],gs=["package.json","package-lock.json","npm-shrinkwrap.json","pnpm-lock.yaml","yarn.lock","bun.lock",".nvmrc",".node-version",...At,"uv.lock","poet\
ry.lock",".python-version","go.mod","Cargo.toml","composer.json","Gemfile",".gitmodules"];function ws(e){return[bs,vs,xs,js,Ts,Es,Ss].flatMap(t=>t(e)??[])}const Pt=p.g1P(p.YjP(),p.L5J()).catch({}),ys=p.
Ikc({packageManager:p.YjP().catch(""),dependencies:Pt,devDependencies:Pt,workspaces:p.L5J().optional()});function bs(e){if(e.has(".gitmodules"))return{name:"submodules",usedBy:/./,steps:[{run:["git su\
bmodule update --init --recursive"]}],needs:[{lack:"checks out the submodules",metBy:/git submodule|^submodules$/m}]}}function vs(e){const t=ys.safeParse((0,R.q)(e.get("package.json")??"")).data;if(!t)
return;const n=[".nvmrc",".node-version"].find(r=>e.has(r)),s=n?{"node-version-file":n}:{"node-version":"lts/*"},o=Object.keys({...t.dependencies,...t.devDependencies}).length>0||t.workspaces!==void 0,
a=$s(e,t.packageManager),i={lack:"installs pnpm",metBy:/pnpm\/(action-)?setup|corepack|mise|volta|\b(i|install|add)\b.* pnpm\b/},c={lack:"installs package.json's dependencies",metBy:/\b(p?npm|yarn|bun)( +\S+)*? +(ci|i|install|clean-install)\b(?!.* (-g|--global)\b)|^\s*yarn( +--.*)?$|run_install|npm-install/m};
return{name:"Node",usedBy:/\b(p?npm|npx|yarn|bun|node|jest|vitest|mocha)\b/,steps:[{uses:"actions/setup-node@v6",with:{...s,"package-manager-cache":!1}},{run:a}],needs:[...e.has("pnpm-lock.yaml")?[i]:
[],...o?[c]:[]]}}function $s(e,t){const[,n,s]=/^(\w+)@(\d[\d.]*)/.exec(t)??[],o=e.get("yarn.lock");if(o?.includes(`
__metadata:`))return["npm install --global --force corepack","yarn install --immutable"];if(o!==void 0)return["npm install --global --force yarn@1","yarn install --frozen-lockfile"];const a=e.get("pnp\
m-lock.yaml");if(a!==void 0||n==="pnpm"){const c=/^lockfileVersion: '?(\d+)/m.exec(a??"")?.[1];return[`npm install --global pnpm@${n==="pnpm"&&s?s:c==="5"?"7":c==="6"?"8":"10"}`,`pnpm install ${a===void 0?
"--no-lockfile":"--frozen-lockfile"}`]}return e.has("bun.lock")?["npm install --global bun","bun install --frozen-lockfile"]:[e.has("package-lock.json")||e.has("npm-shrinkwrap.json")?"npm ci":"npm ins\
tall --no-package-lock"]}function xs(e){if(!At.some(n=>e.has(n)))return;const t=e.has(".python-version")?{"python-version-file":".python-version"}:{"python-version":"3.x"};return{name:"Python",usedBy:De.
some(n=>e.has(n))?/\b(pytest|python3?|uv|poetry|tox)\b/:/\b(pytest|uv|poetry|tox)\b/,steps:[{uses:"actions/setup-python@v6",with:t},{run:ks(e)}],needs:[{lack:"installs the Python packages",metBy:/\b(pip[3x]?|poetry|pipenv|pdm|conda|uv)( +\S+)*? +(install|sync)\b|setup-(uv|miniconda|micromamba|pixi)/}]}}
function ks(e){const t=e.get("pyproject.toml")??"",n=d=>{const u=t.split(/^(?=\[[\w.-]+\])/m).find(l=>l.startsWith(`[${d}]`))??"";return["test","tests","testing","dev"].filter(l=>new RegExp(`^"?${l}"?\
 *=`,"m").test(u))},s=n("project.optional-dependencies"),o=(d,u)=>u.map(l=>`${d} ${l}`),a=o("--group",n("dependency-groups")),i='echo "$PWD/.venv/bin" >> "$GITHUB_PATH"';if(e.has("uv.lock")){const d=[
"uv sync --frozen",...o("--extra",s),...a].join(" "),u=/^name = "pytest"/m.test(e.get("uv.lock")??"")?[]:["uv pip install pytest"];return["python3 -m pip install uv",d,...u,i]}if(e.has("poetry.lock"))
return["pipx install poetry",["POETRY_VIRTUALENVS_IN_PROJECT=true poetry install",...o("--extras",s)].join(" "),i];const c=e.has("setup.py")||/^\[(build-system|project)\]/m.test(t),r=[...o("-r",De.filter(
d=>e.has(d))),...a];return[...a.length>0?["python3 -m pip install --upgrade pip"]:[],["python3 -m pip install pytest",...r].join(" "),...c?[`python3 -m pip install -e '.${s.length>0?`[${s.join(",")}]`:
""}'`]:[]]}function js(e){if(e.has("go.mod"))return{name:"Go",usedBy:/\bgo +test\b|\bgotestsum\b/,steps:[{uses:"actions/setup-go@v6",with:{"go-version-file":"go.mod",cache:!1}},{run:["go mod download"]}],
needs:[{lack:"sets up Go",metBy:/setup-go|mise|\bgo +(mod|build|get|install)\b/}]}}function Ts(e){if(e.has("Cargo.toml"))return{name:"Rust",usedBy:/\bcargo\b/,steps:[{run:["cargo fetch"]}],needs:[]}}function Es(e){
if(e.has("composer.json"))return{name:"PHP",usedBy:/\b(composer|phpunit)\b/,steps:[{run:["composer install --no-interaction"]}],needs:[{lack:"installs composer.json's dependencies",metBy:/composer[ -](install|update)/}]}}
function Ss(e){if(e.has("Gemfile"))return{name:"Ruby",usedBy:/\b(bundle|rspec|rake)\b/,steps:[{run:["command -v bundle || sudo gem install bundler",'bundle config set --global path "$HOME/gems"',"bund\
le install"]}],needs:[{lack:"installs the Gemfile's gems",metBy:/bundle install|bundler-cache/}]}}async function Ct(e){const t=await e.fields(["ls-files","-z","--cached","--others","--exclude-standard"]),
n=new Map;for(const s of t.filter(o=>gs.includes(o)||ue.mI.includes(o))){const o=await(0,C.y)((0,y.join)(e.dir,s),"The file").catch(()=>{});o!==void 0&&n.set(s,o)}return{dir:e.dir,paths:t,files:n,toolchains:ws(
n),tests:s=>(0,ue.z)(n,s)}}const Os=/^\.\/|\b(make|just|task|nix|devbox)\b|\.sh\b|^\s*(\.\/|scripts?\/|bin\/)|\b(p?npm|yarn) run (setup|bootstrap)/m;function Mt({inputs:e},t){const n=(s,o)=>{const a=e[s];
return a?o.safeParse(a).data:void 0};return{...t,mode:n("mode",se.lK.mode)??t.mode,fix:n("fix",se.lK.fix)??t.fix,dryRun:n("dry-run",se.lK.dryRun)??t.dryRun,testCommand:n("test-command",se.lK.testCommand)??
t.testCommand}}function Is(e,t){if(e.length===0)return["note","no workflow uses pr-debate yet. Run pr-debate init."];for(const n of e){const s=Mt(n,t),a=[...(0,B.JC)(s).reviews&&!s.dryRun?["pull-reque\
sts","statuses"]:[],...n.after.some(({uses:i})=>i.includes("/upload-sarif@"))?["security-events"]:[]].filter(i=>!n.mayWrite(i)).map(i=>`\`${i}: write\``);if(a.length>0)return["fail",`${n.file} lacks ${(0,g.
bn)(a)}. Add it under permissions.`]}return["ok",(0,J.Am)(e.map(({file:n})=>n)).join(", ")]}function As(e,t,n){const{file:s,before:o}=e,a=Mt(e,t),{commandLines:i}=n.tests(a);if(!(0,se.ee)(a)||i.length===
0)return["ok",`${s} runs no tests`];const c=Ms(e,a);if(c)return c;const r=[...o.map(Cs),...i].join(`
`),d=n.toolchains.filter(({usedBy:l})=>i.some(h=>l.test(h))).flatMap(({needs:l})=>l.filter(({metBy:h})=>!h.test(r)).map(({lack:h})=>h));if(d.length===0)return["ok",`${s} has what the tests need`];const u=`${s}\
 has no step before pr-debate that ${d.join(", and none that ")}`;return e.isHosted&&!o.some(l=>Os.test(`${l.uses}
${l.run}`.trim()))?["fail",`${u}, so the tests cannot run. Add the steps, or run pr-debate init --force.`]:["note",`${u}. Check that your own scripts, or the runner, see to it.`]}const Ps=({uses:e})=>e.
startsWith("actions/checkout@");function Cs({uses:e,run:t,with:n}){return[e,t.replace(/(^|\s)#.*/g,"").replace(/&&|;/g,`
`),...Object.keys(n)].join(`
`)}function Ms({file:e,before:t,inputs:n},{fix:s}){const o=(u="")=>y.posix.join(u.replace(/^\$\{\{ *github\.workspace *\}\}/,"."),"./"),a=t.filter(Ps),i=a.filter(u=>!u.with.repository||u.with.repository.
includes("${{")),c=o(n["working-directory"]),r=a.find(u=>o(u.with.path)===c&&(i.includes(u)||i.length===0)),[d]=i;if(!r&&d){const u=d.with.path??".";return["fail",`${e} checks out into ${u}, but pr-de\
bate looks in ${c}. Set working-directory to ${u}.`]}if(!r)return[s==="suggest"||t.some(({uses:l,run:h})=>l.startsWith("./")||/\bgit /.test(h))?"note":"fail",`${e} has no checkout before pr-debate, so\
 the tests cannot run. Add actions/checkout, or set fix to off.`];if(r.with["sparse-checkout"])return["fail",`${e} makes a sparse checkout, so the whole suite cannot run. Remove sparse-checkout.`]}var Nt=m(
38815),Rt=m(49567);const Lt=p.KCZ([p.YjP(),p.g1P(p.YjP(),p.YjP())]).optional(),Ns=p.Ikc({uses:p.YjP().default(""),run:Rt.Yj().default(""),with:p.g1P(p.YjP(),Rt.Yj()).catch({})}),Rs=p.Ikc({permissions:Lt,
"runs-on":p.L5J().optional(),container:p.L5J().optional(),steps:p.YOg(Ns).default([])}),Ls=p.Ikc({permissions:Lt,jobs:p.g1P(p.YjP(),Rs)});async function Fs(e){const t=(0,y.join)(e,".github/workflows"),
s=(await(0,v.readdir)(t).catch(()=>[])).filter(o=>/\.ya?ml$/.test(o)).map(async o=>Us(o,await(0,v.readFile)((0,y.join)(t,o),"utf8")));return(await Promise.all(s)).flat()}function Us(e,t){const n=Ls.safeParse(
(0,Nt.Tp)(t).toJS()).data;return Object.values(n?.jobs??{}).flatMap(({steps:s,container:o,"runs-on":a,...i})=>{const c=s.findIndex(({uses:u})=>u.includes("/pr-debate@")),r=s[c];if(!r)return[];const d=i.
permissions??n?.permissions;return{file:e,inputs:r.with,before:s.slice(0,c),after:s.slice(c+1),isHosted:o===void 0&&typeof a=="string"&&/^(ubuntu|macos)-/.test(a),mayWrite:u=>d==="write-all"||typeof d==
"object"&&d[u]==="write"}})}async function Bs(e,t){const{logger:n,signal:s}=t,o=await(0,U.qE)(process.cwd()),a=new Set,i=async(T,w)=>{const[j,W]=await w().catch(te=>["fail",(0,b.b)(te)]);a.add(j),process.
stdout.write(`${j.padEnd(4)}  ${(0,F.Ig)(n.redact(`${T}: ${W}`))}
`)},c=await(0,U.lN)(o,e.base),r=await Ct(o),{paths:d}=r,u=(0,O.p8)(O.Cu).find(T=>(0,A.existsSync)((0,y.join)(o.dir,T))),l=e.configFile??(u&&(0,y.join)(o.dir,u)),h=Fe(l).then(T=>(0,O.M5)(o,c.commit,Re(
e),He([o.dir],s),T));await i("settings",async()=>{const{mode:T,reviewers:w,checklist:j}=await h;if(j!==void 0&&!(0,A.existsSync)((0,y.join)(o.dir,j)))return["fail",`the checklist ${j} does not exist. \
Add it, or unset checklist.`];const W=(0,St.CK)(await h,d);return W!==void 0?["fail",W]:["ok",`mode ${T}, reviewers ${w.join(", ")}, from ${e.configFile??u??"the base branch and the defaults"}`]});const f=await h.
catch(()=>{});if(f){for(const w of[...f.warnings,...(0,St.Zq)(f,d)])await i("settings",()=>Promise.resolve(["note",w]));for(const w of Hs(f))await i(`model ${w}`,()=>Gs(w,f,t));const T=fs(o,c.commit,f,
d);for(const w of await T.catch(j=>[["note",(0,b.b)(j)]]))await i("context",()=>Promise.resolve(w));await i("test command",()=>Ds(r,f,s))}await i("isolation",async()=>{const{name:T}=await(0,us.HC)(s);
return T==="none"?["note","no PID namespace here, so tests could read our keys. Install bubblewrap."]:["ok",T]}),await i("sandbox",async()=>{const T=await(0,ls.E)({git:o,secrets:n.secrets,signal:s});return"\
unavailable"in T?["note",`reviewers could not run code. ${T.unavailable}`]:(await T.close(),["ok",T.isolation])});const E=Fs(o.dir);await i("workflow permissions",async()=>Is(await E,f??(0,O.kg)([])));
for(const T of await E.catch(()=>[]))f&&await i("workflow steps",()=>Promise.resolve(As(T,f,r)));return await i("GitHub",()=>Ys(o,s)),a.has("fail")?2:0}function Hs(e){const{reviewers:t,panel:n,model:s,
adversary:o}=e;if(!(0,B.JC)(e).reviews)return[s];const a=(0,B.JC)(e).hasAdversary?[s,o??s]:[];return(0,J.Am)([...(0,ds._)(t,n,s).map(i=>i.model),...a])}async function Gs(e,t,{credentials:n,signal:s}){
const o=await(0,Y.IK)(e,n,t.effort);await(0,ne.NE)(20,s,async i=>o.verify?.(i.signal));const a=o.verify?"the endpoint takes the key, and has the model":"it is set up, but its key was not tried";return(0,cs.
h)(e,rs.yJ,t.prices)!==void 0?["ok",a]:["note",`${a}. Its price is unknown, so max-cost-usd cannot limit it. Add it to prices.`]}async function Ds(e,t,n){const{main:s}=e.tests(t);if(!s)return["note","\
none was found, so fixes would be untested. Set test-command."];if(s.command.toLowerCase()===ue.q0)return["note","test-command is none, so fixes are untested."];const o=/^(?:\w+=\S* +)*([\w./-]+)/.exec(
s.command)?.[1]??"sh",a=(0,Ot.Jq)(r=>r==="PATH"),{code:i}=await(0,Ot.ql)({argv:["sh","-c",'command -v "$0"',o],cwd:e.dir,env:a,signal:n,keep:1}),c=`${s.command} (from ${s.source})`;return i===0?["ok",
c]:["note",`${c}, but ${o} is not installed here. Install it.`]}async function Ys(e,t){if(Ue()===void 0)return["note","not checked. --pr and --post need GITHUB_TOKEN."];const{octokit:n,repo:s,server:o}=await Be(
e,t);try{const{data:a}=await n.rest.repos.get(s);return a.permissions?.push===!1?["note",`the token can read ${o.repository}, but --post needs write access.`]:["ok",`the token has access to ${o.repository}`]}catch(a){
return["fail",(0,ve.SP)(`read ${o.repository}`,"contents: read",a)]}}const Ws=["# Install what your tests need here, so that fixes are tested."],Ks=e=>e.map(t=>`      ${t}`).join(`
`),Js=(e=Ws)=>`name: Review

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
${Ks(e)}
      - uses: org/pr-debate@v1
        with:
          anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }}
`,Ye=".github/workflows/pr-debate.yml",zs=/(^|\/)(test_\w+|\w+_test)\.py$/,Qs="github.event_name == 'issue_comment' || github.event.pull_request.head.repo.full_name == github.repository",Xs=["# What t\
he tests need. These steps run the pull request's code, so give them no secret. They are skipped for","# a fork. If one fails, the review goes on, and its fixes are untested."];async function Vs({force:e}){
return process.stdout.write(await Zs(await Ct(await(0,U.qE)(process.cwd())),e)),0}async function Zs(e,t=!1){const{dir:n,toolchains:s}=e,o=(0,y.join)(n,Ye),a=Js(s.length>0?qs(s):void 0);await(0,v.mkdir)(
(0,y.dirname)(o),{recursive:!0}),await(0,v.writeFile)(o,a,{flag:t?"w":"wx"}).catch(c=>{throw c.code==="EEXIST"?new b.y(`${Ye} exists already. Add --force to replace it.`):c});const i=s.length>0?`, wit\
h set-up steps for ${(0,g.bn)(s.map(({name:c})=>c))}.`:". No project was found at the top of the repository, so add the steps that your tests need.";return`Wrote ${Ye}${i}
${await _s(e)}
Next:
1. Add the repository secret ANTHROPIC_API_KEY.
2. Commit the workflow, and open a pull request.
3. Require the status "pr-debate" in the branch's rules.
`}function qs(e){const t=e.flatMap(n=>n.steps).map(n=>({..."run"in n?{run:n.run.join(`
`)}:n,if:Qs,"continue-on-error":!0}));return[...Xs,...(0,Nt.As)(t,{lineWidth:0}).trimEnd().split(`
`)]}async function _s({dir:e,paths:t,toolchains:n,tests:s}){if(t.some(a=>(0,O.p8)(O.Cu).includes(a)))return"Run pr-debate doctor to check it against your settings.";const{main:o}=s((0,O.kg)([]));return o?
`Fixes will be tested with: ${o.command}`:!n.some(({name:a})=>a==="Python")||!t.some(a=>zs.test(a))?`No test command was found, so fixes would be untested. Set test-command in ${O.Cu}.`:(await(0,v.writeFile)(
(0,y.join)(e,O.Cu),`test-command: ${ue.Kl}
`,{flag:"wx"}),`Wrote ${O.Cu}, so that fixes are tested with: ${ue.Kl}`)}function Ft(e){return e.isTTY&&!process.env.NO_COLOR&&process.env.TERM!=="dumb"}function eo(e){const t=e.isTTY&&process.env.TERM!==
"dumb",n=(i,c)=>Ft(e)?`\x1B[${i}m${c}\x1B[0m`:c,s=new Map;let o=0;const a=(i="")=>{const c="\x1B[F\x1B[2K".repeat(o);e.write(c+i+[...s.values()].join("")),o=s.size};return{info:i=>{a(`${(0,F.Ig)(i)}
`)},warn:i=>{a(`${n(33,"warning:")} ${(0,F.Ig)(i)}
`)},progress:(i,c,r)=>{const d=(0,g.$Q)((0,F.Ig)(`${i.padEnd(16)} ${(0,g.TN)(c)}`),t?(e.columns||80)-3:200);t&&s.set(i,`${r?n(32,"\u2022"):n(33,"\u203A")} ${d}
`),a(t?"":`${d}
`)}}}var to=m(57356),no=m(89671),so=m(15049);async function oo(e,t,n){let s=(0,O.kg)([]);const a=await(async()=>{const r=e.fix===!0?"commit":e.fix??"off",d=Re(e,e.post?{fix:r}:{fix:r,dryRun:!0}),u=(0,O.
kg)([d]);s={...s,mode:u.mode};const l=await(0,U.qE)(process.cwd());if(u.fix!=="off"&&await(0,U.R9)(l))throw new b.y("--fix needs a clean checkout. Commit or stash your uncommitted changes and new file\
s first.");if(u.fix==="commit"&&e.post)throw new b.y("--post would report commits that only you have. Use --fix, push, and then --post.");return(e.pr!==void 0||e.post===!0||!(0,B.JC)(u).reviews?Ut:ao)(
l,e,d,n())})().catch(r=>{if(!e.json)throw r;return t.info(`pr-debate: ${(0,b.b)(r)}`),(0,Ce.Nq)(s,(0,b.b)(r))}),i=t.redact({...a,warnings:t.warnings}),c=e.json?(0,V.aB)((0,V.cG)(i)):(0,so.f)(i,(0,It.F)(
Ft(process.stdout)));return process.stdout.write(`${c}
`),(0,Ce.Pc)(i)?0:i.verdict==="incomplete"?2:1}async function ao(e,t,n,s){const o=await e.commit("HEAD");if(o===void 0)throw new b.y("This branch has no commits yet. Make one first.");const a=await(0,U.
lN)(e,t.base),i=He([e.dir],s.signal),c=await(0,O.M5)(e,a.commit,n,i,await Fe(t.configFile));if(!(0,B.JC)(c).reviews)return Ut(e,t,n,s);const r=c.fix!=="off",d=await(0,U.tG)(e,a.commit,o),u=r?o:await(0,U.
P9)(e,o),l={title:await(0,U.eR)(e)??"HEAD",description:await e.text(["log","--reverse","-20","--format=%B",`${d}..${o}`]),baseName:a.name,change:await(0,pt.p)(e,{mergeBase:d,head:u,baseTip:a.commit},c),
deepen:()=>Promise.resolve()},h={personal:!0,author:await Bt(e),deliver:f=>(0,U.AF)(e,o,f)};return(0,mt.r)({settings:c,subject:l,fixTarget:h,fixRequested:r},s)}async function Ut(e,t,n,s){const o=(0,O.
Xy)(t.pr,"--pr");if(t.base!==void 0)throw new b.y("A pull request has its own base. Leave out --base.");const a=await Be(e,s.signal),i=o??await(0,to.zl)(a,await(0,U.eR)(e)??"HEAD");if(i===void 0)throw new b.
y("This branch has no open pull request. Name one with --pr N.");const c=async(u,l)=>await e.commit("HEAD")===u?(0,U.AF)(e,u,l):"the pull request's head is not checked out",r=await Fe(t.configFile),d={
author:await Bt(e),commit:c};return(0,no.p)({...s,github:a,given:n,configFile:r,workspace:e.dir,local:d},{kind:"pull",number:i})}async function Bt(e){const t=await e.config(),[n,s]=[t.get("user.name"),
t.get("user.email")];return n&&s?{name:n,email:s}:void 0}var Ht=m(52948),io=m(70696),ro=m(75917),co=m(59825);const uo=p.Ikc({number:p.aig(),state:p.YjP(),merged_at:p.YjP().nullish(),updated_at:p.YjP().
catch("")}),lo=Ht.X3.extend({issue_url:p.YjP().catch("")});async function ho(e,t,n){const[s,o]=await Promise.all([mo(e,t,n),(0,Ht.Wc)(e)]),{octokit:a,repo:i}=e,c={...i,since:t.toISOString(),sort:"crea\
ted",direction:"asc",per_page:100},r=new Map;let[d,u]=[0,0];return await a.paginate(a.rest.issues.listCommentsForRepo,c,({data:l})=>{for(const h of p.YOg(lo).parse(l)){const f=Number(/\d+$/.exec(h.issue_url)?.[0]),
E=s.get(f),w=h.user?.type==="Bot"||h.user?.login===o?io.c7.of(h.body):void 0,j=w&&(0,co.j8)(h,w);if(!(!j||!E))if(!j.record)u++;else{const{findings:W,override:te}=j.record,{spending:Z}=(0,ro.E9)([j]),We={
number:f,state:E,findings:W,spending:Z,isOverridden:te!==void 0};r.set(`${f} ${w.line("summary")}`,We)}}return n.progress("comments",`${d+=l.length} read, with ${(0,g.U9)(r.size,"review")}`),[]}).catch(
(0,ve.JB)("read the repository's comments","issues: read")),u>0&&n.warn(`${(0,g.U9)(u,"record")} could not be read, and went uncounted.`),[...r.values()]}async function mo({octokit:e,repo:t},n,s){const o=new Map,
a={...t,state:"all",sort:"updated",direction:"desc",per_page:100};return await e.paginate(e.rest.pulls.list,a,({data:i},c)=>{for(const r of p.YOg(uo).parse(i))Date.parse(r.updated_at)<n.getTime()?c():
o.set(r.number,r.merged_at?"merged":r.state==="open"?"open":"closed");return s.progress("pull requests",`${o.size} read`),[]}).catch((0,ve.JB)("list the pull requests","pull-requests: read")),o}var Gt=m(
60539),po=m(35970);const $e=["fixed","dismissed","mergedOpen","open","other"];function fo(e,t){const n=(0,X.k)(t),s=(0,Gt.mL)(e.flatMap(({spending:u})=>u).filter(({day:u})=>u>=n)),{runs:o,usd:a,unpriced:i}=(0,Gt.
e6)(s),c=e.flatMap(({findings:u,state:l})=>u.filter(po.lY).map(h=>({...h,fate:go(h,l)}))),r=(u,l)=>{const h=(l??(0,J.Am)(c.flatMap(u)).sort()).map(f=>[f,Dt(c.filter(E=>u(E).includes(f)))]);return Object.
fromEntries(h.filter(([,{total:f}])=>f>0))},d=u=>(0,J.Am)(u.map(({number:l})=>l)).length;return{version:1,since:n,pullRequests:d(e),overridden:d(e.filter(({isOverridden:u})=>u)),runs:o,costUsd:a,unpricedRuns:i,
days:s,findings:Dt(c),bySeverity:r(({severity:u})=>[u],Q.oC),byCategory:r(({category:u})=>[u]),byReviewer:r(({raisedBy:u})=>u)}}function go(e,t){return e.outcome==="fixed"?"fixed":e.dismissedBy!==void 0?
"dismissed":!(0,Q.DG)(e)||t==="closed"?"other":t==="merged"?"mergedOpen":"open"}function Dt(e){const t=$e.map(n=>[n,e.filter(s=>s.fate===n).length]);return{total:e.length,...Object.fromEntries(t)}}function wo(e,t=new Date){
const[,n,s]=/^(\d{1,4})([dw]?)$/i.exec(e.trim())??[],o=Number(n)*(s?.toLowerCase()==="w"?7:1),a=n===void 0?e.trim():(0,X.k)(t.getTime()-o*X.s),i=new Date(`${a}T00:00:00Z`);if(Number.isNaN(i.getTime())||
(0,X.k)(i)!==a||i>t)throw new b.y(`--since must be days or weeks, such as 30d or 6w, or a past date such as 2026-01-31, not ${JSON.stringify(e)}.`);return i}var yo=m(68023);const Yt={fixed:"Fixed",dismissed:"\
Dismissed",mergedOpen:"Merged open",open:"Still open",other:"Other"};function Wt({since:e,pullRequests:t,runs:n,costUsd:s,unpricedRuns:o,overridden:a}){return t===0?`No pull request has been reviewed \
since ${e}.`:[`Since ${e}: ${(0,g.U9)(t,"pull request")}, ${(0,g.U9)(n,"run")}, ${(0,g.D$)(s)}`,`(${(0,g.D$)(s/t)} a pull request).`,o>0&&`The cost of ${(0,g.U9)(o,"run")} is not fully known.`,a>0&&`T\
he check was overridden on ${(0,g.U9)(a,"pull request")}.`].filter(Boolean).join(" ")}function Kt({findings:e,bySeverity:t,byCategory:n,byReviewer:s}){const o=(a,i,c=r=>r)=>[[a,"Findings",...$e.map(r=>Yt[r])],
...Object.entries(i).map(([r,d])=>[c(r),...["total",...$e].map(u=>String(d[u]))])];return e.total===0?[]:[o("Severity",{...t,all:e}),o("Category",n),o("Raised by",s,yo.k)]}function bo(e){const t=Kt(e),
n=o=>Math.max(...t.flat().map(a=>a[o]?.length??0)),s=o=>o.map((a,i)=>i===0?a.padEnd(n(0)):a.padStart(n(i))).join("  ");return(0,F.Ig)((0,g.qN)(Wt(e),...t.map(o=>o.map(s).join(`
`))))}function vo(e){const{findings:t}=e,n=i=>`| ${i.map(F.mG).join(" | ")} |`,s=Kt(e).map(([i=[],...c])=>[n(i),`|-|${"-:|".repeat(i.length-1)}`,...c.map(n)].join(`
`)),o=$e.filter(i=>t[i]>0).map(i=>`  "${Yt[i]}": ${t[i]}`),a=["```mermaid","pie showData","  title What became of the findings",...o,"```"].join(`
`);return(0,g.qN)("## pr-debate stats",(0,F.mG)(Wt(e)),o.length>0&&a,...s)}async function $o(e,t,n){const s=wo(e.since),o=await Be(new P.T(process.cwd()),n),a=fo(await ho(o,s,t),s);process.stdout.write(
`${e.json?(0,V.aB)(a):bo(a)}
`);const i=process.env.GITHUB_STEP_SUMMARY;i&&await(0,v.appendFile)(i,`${vo(a)}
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
${Y.cL.map(({apiKey:e})=>`  ${e.variable}`).join(`
`)}

Exit codes: 0 passed or nothing to review, 1 blocked, 2 error or incomplete.`;async function jo(){(0,q.D)();const e=new ae.V(eo(process.stderr),[Ue()]),t=new D.Ji(Y.cL,D.zo,r=>process.env[r],e),n=(0,ne.
WN)(),s=()=>(t.validate(),{credentials:t,logger:e,signal:n});process.stdout.on("error",()=>{});let o=0;const a=new N.uB("pr-debate").description("Model reviewers read your change, cross-examine each o\
ther, and give a verdict.").version(H).exitOverride().enablePositionalOptions().addHelpText("after",ko).argument("[mode]",B.FN.join(", ")).option("--base <ref>","the branch to compare with (default: t\
he default branch)").option("--pr <number>","review this pull request, not the current branch").option("--post","write the comments and the status to the pull request").option("--fix [how]",'commit te\
sted fixes to the current branch; "--fix suggest" only prints them').option("--json","print the report as JSON");Ne(a).action(async(r,d)=>{const u=B.FN.find(h=>h===d.fix),l={...d,mode:r??u??d.mode,fix:u?
!0:d.fix};o=await oo(l,e,s)});const i=a.command("doctor").description("check settings, keys, models, permissions and the test command").option("--base <ref>","the base branch (default: the default bra\
nch)");Ne(i).action(async r=>{o=await Bs(r,s())}),a.command("init").description("write the workflow").option("--force","replace an existing one").action(async r=>{o=await Vs(r)}),a.command("stats").description(
"count the repository's runs and cost, and what became of the findings").option("--since <period>","days or weeks, such as 6w, or a date","30d").option("--json","print the numbers as JSON").action(r=>$o(
r,e,n));const c=a.command("backtest").description("replay merged changes or labelled cases; --max-cost-usd is the total budget").option("--escaped <n>","find n bugs that got past review, and see which\
 it would have caught").option("--list","only print the cases of --escaped, which needs no key").option("--last <n>","replay the last n changes of the base branch").option("--base <ref>","the branch w\
hose history is replayed (default: the default branch)").option("--cases <file>","replay labelled cases from a JSON file").option("--clones <folder>","where the cases' repositories are (default: this \
repository)").option("--judge","have a model match the labels of --cases by meaning too").option("--against <settings>",'a second set-up: a settings file, or YAML such as "reviewers: white"').option("\
--out <file>","append each result to this file as a JSON line; --escaped goes on from it").option("--html <file>","write the results as one page").option("--json","print the totals and results as JSON");
Ne(c).action(async r=>{o=await es(r,s())});try{return await(0,ne.Wh)(a.parseAsync(),n,xo),n.aborted?2:o}catch(r){return r instanceof N.b7?r.exitCode===0?0:2:(process.stderr.write(`pr-debate: ${(0,F.Ig)(
e.redact((0,b.b)(r)))}
`),2)}}}),93912:(function(Je,oe,m){m.d(oe,{q0:()=>q,Kl:()=>R,mI:()=>_,LK:()=>re,z:()=>le});var N=m(1707),D=m(4953),Y=m(48544);const F=/(?:^|[;&|])[\s@-]*(?:\w+=\S* +)*(?:(?:(?:ba|z)?sh|node|tsx|python3?|ruby|perl|php|source|\.) +)?["']?(?:\.\/)?([\w./-]+)/gm,
B=/[._](test|spec)\.\w+$|(^|\/)test_\w+\.py$/;function b($){return[...$.matchAll(/^([\w-]+) *:(?!=)(.*)\n((?:\t.*\n?)*)/gm)].map(([,S="",G="",K=""])=>[S,`make ${G}
${K}`])}function ae($,S){const G=new Set($);for(const K of G){const I=K.split(/[\s;&|"']+/);for(const[ee,z]of S)(I.includes(ee)||I.includes(ee.replace(/^(pre|post)/,"")))&&G.add(z)}return[...G]}function ne($,S){
return[...ae($,S).join(`
`).matchAll(F)].flatMap(([,I])=>I??[]).filter(I=>!B.test(I))}const q="none",H=["AGENTS.md","CLAUDE.md","README.md"],A=["GNUmakefile","makefile","Makefile"],v=/^((npm|pnpm|yarn)( run)? test|npx (jest|vitest run|mocha)|node --test|make (test|check)|((uv|poetry) run )?(pytest|python3? -m (pytest|unittest))|go test|cargo (test|nextest run)|composer test|(\.\/)?vendor\/bin\/phpunit|bundle exec (rspec|rake test)|(mvn|\.\/mvnw|\.\/gradlew|dotnet|mix|swift) test)( [\w./=:-]+)*$/,
y=()=>!0,p=$=>S=>$.test(S),M=$=>p(new RegExp(`^([\\w-]+ +)*${$}( +[\\w-]+)* *:(?!=)`,"m"));function P($){const{test:S}=(0,Y.j)($).scripts;return typeof S!="string"?S!==void 0:!/no test specified|^\s*(echo [^&;|]*|true|exit \d)?\s*$/.
test(S)}const C=$=>$.has("yarn.lock")?"yarn test":$.has("pnpm-lock.yaml")?"pnpm test":"npm test",R="python3 -m pytest",g=[["package.json",P,C],["composer.json",P,"composer test"],["phpunit.xml",y,"ven\
dor/bin/phpunit"],["phpunit.xml.dist",y,"vendor/bin/phpunit"],["pytest.ini",y,R],["pyproject.toml",p(/^\[tool\.pytest/m),R],["setup.cfg",p(/^\[tool:pytest\]/m),R],["tox.ini",p(/^\[pytest\]/m),R],["Gem\
file",p(/^\s*gem ['"]rspec/m),"bundle exec rspec"],["go.mod",y,"go test ./..."],["Cargo.toml",y,"cargo test"],...A.map($=>[$,M("test"),"make test"])],_=[...H,...g.map(([$])=>$),"yarn.lock","pnpm-lock.\
yaml"];async function re($,S,G){return le(await $.files(S,_),G)}function le($,S){const G=[...(0,D.JC)(S).prefersMakeCheck?A.map(k=>[k,M("check"),"make check"]):[],...H.map(k=>[k,L=>he(L)!=="",()=>he($.
get(k)??"")]),...g],[K,,I]=G.find(([k,L])=>$.has(k)&&L($.get(k)??""))??[],ee=K&&I?{command:typeof I=="string"?I:I($),source:K}:void 0,z=S.testCommand===void 0?ee:{command:S.testCommand,source:"test-co\
mmand"},Q=S.pathInstructions.filter(({testCommand:k})=>k!==void 0),me=[z?.command,...Q.map(({testCommand:k})=>k)].filter(k=>k!==void 0),pe=Object.entries((0,Y.j)($.get("package.json")).scripts).map(([
k,L])=>[k,String(L)]),fe=A.flatMap(k=>b($.get(k)??"")),xe=ne(me,[...pe,...fe]),ge=me.filter(k=>k.toLowerCase()!==q);return{main:z,hasCommand:ge.length>0,commandLines:ge.flatMap(k=>ae([k],/\bmake\b/.test(
k)?fe:[])),commandFor:k=>{const L=Q.findLast(ce=>(0,N.c)(ce.path,k))?.testCommand??z?.command;return L?.toLowerCase()===q?q:L},definesTests:k=>k===z?.source||xe.some(L=>`/${k}`.endsWith(`/${L}`))}}function he($){
return[...$.matchAll(/^```.*\n([^]*?)^```|`([^`\n]+)`|^(?: {4}|\t)(.+)/gm)].flatMap(([,I,ee,z])=>(I??ee??z??"").split(`
`)).map(I=>I.replace(/^\s*\$ |\s+#.*/g,"").trim()).find(I=>v.test(I)&&!/watch|path\/to/.test(I))??""}}),97483:(function(Je,oe,m){m.d(oe,{fileLayer:()=>B});var N=m(38815),D=m(76578),Y=m(535);const F=256*
1024;function B(H,A){if(Buffer.byteLength(A)>F)throw new D.y(`${H} is over the limit of 256 KB. Move long instructions to REVIEW.md.`);const v=new N.HN,y=(C=0)=>`${H}, line ${v.linePos(C).line}`,p={schema:"\
failsafe",lineCounter:v,prettyErrors:!1,uniqueKeys:!1,merge:!0},M=(0,N.Tp)(A.replace(/\r(?!\n)/g,`
`).replaceAll("\xA0"," "),p),[P]=[...M.errors,...M.warnings];if(P){const C=/TAG|ALIAS/.test(P.code),g=/[“”‘’]/.test(A.split(/\r\n?|\n/)[v.linePos(P.pos[0]).line-1]??"")?"Replace the curly quot\
es with straight ones.":ae,_=/^```/m.test(A)?"Remove the ``` lines around the YAML.":g,re=P.code==="TAB_AS_INDENT"?"Indent with spaces.":C?b:_;throw new D.y(`${y(P.pos[0])}: ${P.message}. ${re}`)}ne(M,
y);try{return{values:M.toJS({maxAliasCount:100})||{},describe:C=>{const{offset:R,typed:g}=q(M,C);return`${y(R)}: ${g||"the file"}`}}}catch(C){const R=/\*\S/.exec(A)?.index;throw new D.y(`${y(R)}: ${(0,D.
b)(C)}. Write the values out, without aliases.`)}}const b="Put quotes around a value that starts with ! or *.",ae="Check the indentation, and put quotes around a value that has a colon in it.";function ne(H,A){
(0,N.YR)(H,{Map:(v,y)=>{const p=new Set;for(const M of y.items.map(P=>P.key).filter(N.jn)){const P=String(M.value);if(p.has((0,Y.AU)(P)))throw new D.y(`${A(M.range?.[0])}: ${P} is a duplicate key. Kee\
p one.`);p.add((0,Y.AU)(P))}},Scalar:(v,y)=>{if(y.tag==="!")throw new D.y(`${A(y.range?.[0])}: ! is read as a tag. ${b}`);y.type==="PLAIN"&&/^(null|~)$/i.test(String(y.value))&&(y.value="")},Alias:(v,y)=>{
if(!y.resolve(H))throw new D.y(`${A(y.range?.[0])}: *${y.source} is read as an alias. ${b}`)}})}function q(H,A){let v=H.contents,y=(0,N.Ll)(v)?v.range?.[0]:void 0;const p=[];for(const M of A){if(typeof M==
"number"){(0,N.oP)(v)&&(v=v.items[M]),(0,N.Ll)(v)&&(y=v.range?.[0]);continue}const C=((0,N.jh)(v)?v.items:[]).find(({key:R})=>(0,N.jn)(R)&&(0,Y.AU)(String(R.value))===(0,Y.AU)(String(M)));(0,N.jn)(C?.
key)&&(y=C.key.range?.[0]),p.push((0,N.jn)(C?.key)?String(C.key.value):(0,Y.i9)(String(M))),v=C?.value}return{offset:y,typed:p.join(".")}}})};export{Eo as id,So as ids,Oo as modules};
