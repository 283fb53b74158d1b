const Ae=990,ke=[990],Ee={38118:(function(V,W,o){o.d(W,{Gr:()=>R,PN:()=>F,_$:()=>P});var u=o(44879),j=o(83196),O=o(36290);const P="Start a line with one of these. They need write access. In a finding'\
s thread, leave the id out.\n\n| Command | What it does |\n|-|-|\n| `/pr-debate review` | Reviews what has changed since the last review |\n| `/pr-debate full` | Reviews every file again. Open blockers sta\
y |\n| `/pr-debate fix ID\u2026` | Fixes those findings, or with no id all that the reviewers agree on, in debate and loop |\n| `/pr-debate dismiss ID\u2026 reason` | Dismisses findings, until their code changes \
or their severity rises |\n| `/pr-debate ask question` | Answers from the code |\n| `/pr-debate override reason` | Passes the check for this commit only |\n| `/pr-debate help` | Shows this table |\n\nTo di\
sagree with a finding, reply in its thread.",F="A dismissal needs the finding's id and a reason.",I={reason:500,question:4e3},E=30,G=/^ {0,3}\/pr-debate(?=\s|$)(.*)/i,k=(0,j.Am)(u.R6.map(u.F8));function R(g){
const d=[];let h;for(const c of g.split(/\r?\n/)){const y=h?void 0:G.exec(c)?.[1];y!==void 0?d.push(y):d.length>0&&d.push(`${d.pop()??""}
${c}`),h=h?h.test(c)?void 0:h:B(c)}return d.slice(0,E).map(A)}function B(g){const d=/^\s*(`{3,}(?!.*`)|~{3,})/.exec(g)?.[1];return d!==void 0?new RegExp(`^\\s*${d}+\\s*$`):/<!--(?!.*-->)/.test(g)?/-->/:
void 0}function A(g){const[,d="",h=""]=/^[ \t]*(\S*)([^]*)/.exec(g)??[],c=d.toLowerCase()||"help",y=C=>({name:"help",complaint:C}),T=(0,O.TN)(h);if(c==="review"||c==="full"||c==="help")return{name:c};
if(c==="ask")return T?{name:c,question:(0,O.$Q)(h.trim(),I.question)}:y("Ask needs a question.");if(c==="override")return T?{name:c,reason:(0,O.$Q)(T,I.reason)}:y("An override needs a reason.");const{
targets:L,reason:D}=x(T.split(" "));return c==="dismiss"?D?{name:c,targets:L,reason:D}:y(F):c!=="fix"?y("That is not a command."):{name:c,targets:T.split(/[\s,]+/).flatMap(C=>b(C)??[])}}function x(g){
const d=[];let h=0;for(const[c,y]of g.entries()){if(d.length>0&&/^(and|&|,)$/i.test(y))continue;const T=y.split(",").filter(Boolean).map(b);if(T.length===0||T.includes(void 0))break;d.push(...T.filter(
L=>L!==void 0)),h=c+1}return{targets:d,reason:(0,O.$Q)(g.slice(h).join(" "),I.reason)}}function b(g){const[,d,h="",c]=/^[`*#]*(?:(.+)\/)?([a-z]+)-(\d+)[`*.:;]*$/i.exec(g)??[],y=h.toUpperCase();if(!(c===
void 0||!(k.includes(y)||c.startsWith("0"))))return{instance:d,id:(0,u.zK)(y,Number(c))}}}),77990:(function(V,W,o){o.d(W,{handleMessage:()=>xe});var u=o(85909),j=o(51666),O=o(88826),P=o(57356),F=o(70696),
I=o(40268),E=o(44879),G=o(14031),k=o(36290),R=o(68272),B=o(75917),A=o(59825),x=o(62934),b=o(38118),g=o(99244),d=o(91029),h=o(36540),c=o(45072),y=o(51334),T=o(55415),L=o(85384),D=o(40808);async function C(e,t,n){
const{agent:r,reviewers:i,subject:s}=e;await e.gateway.require(i.map(({model:w})=>w));const a=M(s.change,t),l={task:"reply",instructions:(0,k.qN)(D.dM,r.fence.wrap("THREAD",n)),choices:E.vC,describe:h.
jb},v=await Promise.all(i.map(w=>(0,h.wt)(r,w,a,[t],l))),$=v.flatMap(w=>w.status==="ok"?[...w.value.values()]:[]),m=$.filter(({choice:w})=>w==="refute"),f=await Y(s.change,t,m),S=w=>w>i.length/2,N=v.filter(
w=>w.status!=="ok");if(N[0]&&!S(f.length)&&S(f.length+N.length))return N[0];const U=f.map(({path:w,evidence:X})=>({path:w,evidence:X})),p=(w,X)=>({status:"ok",value:{outcome:w,asked:i.length,quotes:U,
reason:X?.reason??""}});if(S(f.length))return p(await K(e,t),f[0]);if(S(m.length))return p("unquoted");const Q=$.filter(({choice:w})=>w!=="refute");return p("upheld",Q.find(({choice:w})=>w!=="unsure")??
Q[0])}async function Y(e,t,n){const r=n.map(async i=>{const s=(0,d.ts)(i.path)||t.path,{head:a}=await e.source(s);return(0,T.c0)(i.evidence)&&(0,T.HE)(i.evidence,{head:a,removed:[]})?{...i,path:s}:[]});
return(await Promise.all(r)).flat()}async function K({probes:e,subject:t},n){if(!n.reproduced)return"refuted";const r=await e.valueAt(n,t.change.head).catch(()=>{});return!n.script||r===void 0?"script\
-not-run":r===(0,L.KC)(n.script).expected?"refuted":"script-fails"}async function H({agent:e,reviewers:[t],subject:{change:n},gateway:r},i,s){return await r.require([t.model]),e.ask({...t,brief:""},M(
n,s?.finding),{name:"answer",tool:d.Jx,text:(0,k.qN)(D.pi,s?.finding&&(0,h.F$)(e.fence,[s.finding],h.jb),s&&e.fence.wrap("THREAD",s.thread),e.fence.wrap("QUESTION",i))})}function M(e,t){const n=(0,y.jB)(
e,(0,c.g)(e)),[r]=t?(0,y.E7)(e,n,[t]).keys():[];return r??n[0]??{change:e,files:[]}}var de=o(76578);const le=500;async function ue(e){const{finding:t,message:n,scope:r}=e,i=["reply",n.thread,q(n.body)];
if(!t||!(0,E.DG)(t)||e.isAnswered(i)||e.earlierAnswers.length>0)return;if(r.stored.history.reconsidered.filter(f=>(0,E.tm)(t).includes(f)).length>=B.XS)return e.say((0,u.kK)(t));const a=await e.transcript(),
l=await Z(e,i,f=>C(f,f.known[0]??t,a));if(!l)return;const[v,$]=[(0,R.xU)(t),(0,k.$Q)((0,k.TN)(n.body),le)],m=l.outcome==="refuted"?{kind:"refuted",finding:v,by:n.by,reason:$,quotes:[...l.quotes]}:{kind:"\
upheld",finding:v};await e.say((0,u.QH)(t,l,n.by),{topic:i,ruling:m})}async function ce(e,t){const{finding:n,message:r}=e,i=["ask",r.thread,q(t)];if(e.isAnswered(i))return;const s=r.thread===void 0?void 0:
{finding:n,thread:await e.transcript()},a=await Z(e,i,l=>H(l,t,s));a&&await e.say((0,u.JN)(s?void 0:t,a.text),{topic:i})}async function Z(e,t,n){const{pull:r,job:i}=e.scope;try{const s=await e.withPanel(
n);if(s.status==="ok")return s.value;await e.fail(t,s.detail)}catch(s){s instanceof g.Mw&&(0,P.B0)(r)&&e.message.thread!==void 0?i.logger.warn("A fork's threads get no key. Send commands in the conver\
sation."):await e.fail(t,(0,de.b)(s))}}function q(e){return(0,k.TN)(e).toLowerCase()}async function fe(e,t){const{message:n,scope:r}=e;if(t.name==="help")return e.say([t.complaint,b._$].filter(Boolean).
join(" "));if(t.name==="ask")return ce(e,t.question);if(t.name!=="dismiss"&&t.name!=="override")return;const i=await he(e);if(i!==void 0)return e.say(i);const s={by:n.by,reason:t.reason};if(t.name==="\
override"){const a={kind:"override",...s,base:r.pull.base.ref},l=["override",s];return e.say((0,u.LO)(s,r.pull.head.sha),{topic:l,ruling:a})}if(t.targets.length===0&&!e.finding)return e.say(b.PN);for(const a of await _(
e,t))e.earlierAnswers.some(({ruling:l})=>(0,B.vB)(a,l))||await e.say((0,u.gl)(a,s),{topic:["dismiss",a.fingerprint,a.severity],thread:a===e.finding?void 0:(0,x.Dm)(a,r.stored)[0]?.comment.id,ruling:{kind:"\
dismissed",...s,finding:(0,R.xU)(a)}})}async function he({message:{by:e},scope:t}){const{job:n,pull:r,settings:i}=t,s=a=>`Nothing was changed for ${(0,G.SS)(e)}: \`dismiss-by\` is \`${i.dismissBy}\`, s\
o ask ${a} to dismiss or override. Or reply in a finding's thread, and the panel will check your argument.`;if(i.dismissBy==="others"&&e===r.user?.login)return s("someone other than the author");if(!(i.
dismissBy!=="maintain"||await(0,P.YK)(n.github,e)==="maintain"))return s("a maintainer or an admin")}async function _(e,{name:t,targets:n}){const{finding:r,findings:i,scope:s}=e,a=i.filter(E.DG),l=n.length===
0&&r?[{id:r.id}]:n,[v,$]=[[],[]];for(const{id:f,instance:S}of l.filter(N=>ee(N,s.settings))){const N=i.find(p=>p.id===f),U=t==="fix"?N?.outcome==="fixed":N?.dismissedBy!==void 0;if(S===void 0&&!r&&(0,A.
lP)(f,s.stored.comments,await s.publisher.me())>1){const p=`/pr-debate ${t} ${z(s.settings)}/${f}${t==="fix"?"":" reason"}`;$.push(`More than one review has a ${f}. For this one's, comment \`${p}\`.`)}else if(N&&
(0,E.DG)(N))v.push(N);else if(!U){const p=a.length>0?`These are: ${(0,k.yU)(a.map(Q=>Q.id),20)}.`:"None is open.";$.push(`${f} is not an open finding. ${p}`)}}const m=["ids",e.message.thread,t,l];return $.
length>0&&await e.say((0,k.qN)(...$),{topic:m}),v}function me(e,t){const n="targets"in e?e.targets:[];return n.length===0||n.some(r=>ee(r,t))}function ee({instance:e},t){return(e??z(t))===z(t)}function z({
statusName:e}){return e.replace(/\s+/g,"-")}var te=o(68852),pe=o(27845),ge=o(2084),ye=o(60539);const ne={comments:10,characters:3e3};class se{scope;message;finding;findings;said=[];bill=[];charged=0;failure;constructor(t,n){
this.scope=t,this.message=n;const r=t.stored.threads.find(({comment:i})=>i.id===n.thread);this.findings=(0,I.yI)(t.stored),this.finding=r&&this.findings.find(i=>(0,E.tm)(i).includes(r.finding.fingerprint))}isAnswered(t){
return this.earlier(t).some(({failed:n})=>!n)}get earlierAnswers(){return this.scope.stored.answers.all.filter(({to:t,failed:n})=>t===this.message.id&&!n)}async say(t,{topic:n=[this.message.thread,t],
thread:r=this.message.thread,...i}={}){const{pull:s,publisher:a}=this.scope,l=this.earlier(n).some(({failed:f})=>!f||i.failed),v=(0,ye.oh)(this.bill.slice(this.charged)),$=v.length>0?v:void 0,m={to:this.
message.id,key:(0,te.b)(n),head:s.head.sha,spending:$,...i};this.charged=this.bill.length,this.said.push(m),l||await a.answer(m,t,r)}async fail(t,n){this.failure=`No answer could be had: ${n}`,await this.
say((0,u.aO)(n),{topic:t,failed:!0})}async withPanel(t){const{job:n,settings:r,stored:i,prepare:s}=this.scope,a={...i.record,findings:this.finding?[this.finding]:[]},l=await(0,pe.I)({...await s(),settings:r,
memory:a},n);try{return await t(l)}finally{this.bill.push(...l.gateway.bill.lines),await l.runner.close()}}async transcript(){const{id:t,by:n,body:r,thread:i}=this.message,{pull:s,stored:a,publisher:l}=this.
scope,v=[n,s.user?.login,await l.me()];return[...a.reviewComments.filter(m=>m.in_reply_to_id===i&&m.id<t&&v.includes(m.user?.login??"")).map(m=>[m.user?.login??"",m.body.replace(/^<!--.*-->/,"")]).slice(
-ne.comments),[n,r]].map(([m,f])=>`${m}: ${(0,k.$Q)((0,k.TN)(f),ne.characters)}`).join(`

`)}async finish(){const{job:t,pull:n,settings:r}=this.scope,i=[...this.earlierAnswers,...this.said];if(i.length===0)return(0,j.ky)(r,"The comment needs no answer.",n.head.sha);const s=await(0,ge.G)(t,
r,n.number,i);return{...this.failure!==void 0?(0,j.Nq)(r,this.failure,n.head.sha):i.some(({ruling:l})=>l)?s:(0,j.ky)(r,"The command was answered with a comment.",n.head.sha),bill:this.bill}}earlier(t){
const{stored:n,pull:r}=this.scope;return[...n.answers.all,...this.said].filter(({key:i,to:s,head:a})=>i===(0,te.b)(t)&&(s===this.message.id||a===r.head.sha))}}var we=o(77905);const be=3600*1e3,ie="A c\
omment in a thread starts no review. Comment `/pr-debate review` in the conversation.",ve="Nothing was fixed: that needs `mode` to be `debate` or `loop`, and `fix` not to be `off`.";async function xe(e,t,n){
const{pull:r,settings:i,publisher:s}=e,a=new se(e,t);if(t.commands.length===0)return await ue(a),a.finish();const l=re(a);if(l.length===0)return(0,j.ky)(i,"The command is for another instance.",r.head.
sha);await s.acknowledge(t);for(const p of l)await fe(a,p);const v=new Map([[a,await ae(a)]]);for(const p of l.some(J)?await $e(e,t):[])await s.acknowledge(p.message),v.set(p,await ae(p));const $=await a.
finish(),m=[...v.values()].flat();if(m.length===0)return $;const f=m.filter(({fix:p})=>p),S=f.length>0&&f.every(({fixOnly:p})=>p),N={full:m.some(({full:p})=>p),fix:f.length>0,fixOnly:S?f.flatMap(({fixOnly:p=[]})=>p):
void 0},U=await n(N,l.every(J)?e.stored:void 0);for(const[p,Q]of v)await Ne(p,Q,U);return U}function re({message:e,finding:t,scope:{settings:n,stored:r}}){const i=r.reviewComments.find(({id:a})=>a===e.
thread);return!t&&F.c7.of(i?.body??"")!==void 0?[]:e.commands.filter(a=>me(a,n))}function J({name:e}){return["review","full","fix"].includes(e)}async function ae(e){const t=[];for(const n of re(e).filter(
J)){const r=Te(n,e);if(r!==void 0)await e.say(r);else if(n.name!=="fix")t.push({full:n.name==="full"});else if(n.targets.length===0&&!e.finding)t.push({fix:!0});else if(!e.isAnswered(oe(e))){const i=(await _(
e,n)).map(({id:s})=>s);i.length>0&&t.push({fix:!0,fixOnly:i})}}return t}function Te(e,{message:t,finding:n,scope:r}){const{settings:i,stored:s,pull:a}=r;return e.name==="fix"&&!(0,O.ee)(i)?ve:t.thread===
void 0?void 0:e.name!=="fix"?ie:!n&&e.targets.length===0?"This is no finding's thread. Name the finding to fix.":(0,I.Oz)(s.record,a)&&s.record.complete?void 0:`This commit has no finished review to f\
ix from. ${ie}`}async function Ne(e,t,n){const r=t.flatMap(({fixOnly:s=[]})=>s);if(e.message.thread===void 0||r.length===0)return;const i=(0,u.Wr)(n.findings.filter(({id:s})=>r.includes(s)));await e.say(
i,{topic:oe(e),failed:!n.complete||void 0})}function oe({message:e}){return["fix",e.thread,e.commands]}async function $e(e,t){const{comments:n,reviewComments:r}=e.stored,i=[...n.map(a=>[a,void 0]),...r.
map(a=>[a,a.in_reply_to_id??a.id])],s=[];for(const[a,l]of i){const{id:v,reactions:$,created_at:m,updated_at:f}=a,N=$?.eyes===0&&m===f&&Date.now()-Date.parse(m)<be&&v!==t.id?(0,we.R)(a,l):void 0;N?.commands.
some(J)&&await(0,P.YK)(e.job.github,N.by)!=="read"&&s.push(new se(e,N))}return s}}),77905:(function(V,W,o){o.d(W,{j:()=>k,R:()=>B});var u=o(42047),j=o(76578),O=o(57356),P=o(70696),F=o(38118);const I=new Set(
`a ack acknowledged addressed agree agreed ah all and applied appreciate appreciated are awesome be bot catch
  catching cheers commit cool correct do done find fix fixed fixing follow for good got great i i'll i've in indeed
  is it it's just last latest lgtm lot makes many much next nice noted now oh ok okay on oops out point pointing push
  pushed resolved right sense should so sounds spot spotted sure thank thanks that that's the this thx true ty up
  update updated very well will yeah yep yes you you're`.split(/\s+/));function E(A){const x=A.replace(/^\s*>.*/gm,"").replace(/@(pr-debate|github-actions)\S*/gi,"");if(/^\s*(cc:?\s*)?@\w/i.test(x))return!0;
const b=x.toLowerCase().replace(/:[\w+-]+:|\S+\/commits?\/\S+|\b[\da-f]{7,64}\b|\+1/g,"").replaceAll("\u2019","'").match(/[\p{L}\d']+/gu);return b?!/\b(is|it's|are) (all )?(correct|right|ok|okay|good)\b/.
test(b.join(" ").replace("you are",""))&&!x.includes("?")&&b.every(d=>I.has(d)):!0}const G=u.Ikc({action:u.YjP().optional(),ref:u.YjP().optional(),sender:O.vJ,repository:u.Ikc({default_branch:u.YjP().
optional()}).optional(),pull_request:u.Ikc({number:u.aig(),head:u.Ikc({sha:u.YjP().optional()}).optional()}).optional(),issue:u.Ikc({number:u.aig(),pull_request:u.L5J().optional()}).optional(),comment:u.
Ikc({id:u.aig(),body:u.YjP(),user:O.vJ,in_reply_to_id:u.aig().nullish()}).optional(),merge_group:u.Ikc({head_sha:u.YjP(),head_ref:u.YjP()}).optional()});function k(A,x,b,g){const d=G.parse(x),{action:h,
sender:c,pull_request:y,merge_group:T,repository:L}=d,{issue:D,comment:C}=d;if(A==="issue_comment")return R(d,D?.pull_request?D.number:void 0);if(A==="pull_request_review_comment")return R(d,y?.number,
C?.in_reply_to_id??C?.id);if(A==="merge_group"&&T){const M=Number(/\/pr-(\d+)-[\da-f]+$/.exec(T.head_ref)?.[1]);if(Number.isNaN(M))throw new j.y(`The merge queue's branch ${T.head_ref} names no pull r\
equest.`);return{kind:"queue",number:M,sha:T.head_sha}}const Y=A==="workflow_dispatch",K=g??y?.number;if(K!==void 0){const M=h==="opened"||h==="synchronize"?y?.head?.sha:void 0;return{kind:"pull",number:K,
dispatched:Y,push:c&&M?{by:c.login,sha:M}:void 0}}const H=/^refs\/heads\/(.+)/.exec(d.ref?.startsWith("refs/")?d.ref:b)?.[1];if(Y&&H!==void 0)return{kind:"branch",branch:H,defaultBranch:L?.default_branch};
throw new j.y(`This ${A||"unnamed"} event has no pull request. Run on pull_request, or set pr-number.`)}function R({action:A,comment:x},b,g){const d=c=>({kind:"nothing",reason:c});if(b===void 0||!x)return d(
"The comment is not on a pull request.");if(A!=="created")return d("Only a new comment can be a command.");const h=B(x,g);if(!h)return d("A bot's comment is no command.");if(h.commands.length===0){if(!x.
in_reply_to_id)return d("The comment is no command.");if(E(x.body))return d("The reply needs no answer.")}return{kind:"pull",number:b,message:h}}function B({id:A,body:x,user:b},g){if(!(!b||b.type==="B\
ot"||b.login.endsWith("[bot]"))&&!P.c7.of(x))return{id:A,by:b.login,body:x,commands:(0,F.Gr)(x),thread:g}}})};export{Ae as id,ke as ids,Ee as modules};
