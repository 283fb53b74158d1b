const Se=990,Ie=[990],Re={38118:(function(V,H,d){d.d(H,{Gr:()=>F,PN:()=>R,_$:()=>g});var h=d(44879),U=d(64770),k=d(83196),C=d(36290);const g="Start a line with one of these. They need write access. In\
 a finding's thread, leave the id out.\n\n| Command | What it does |\n|-|-|\n| `/pr-debate review` | Reviews what has changed since the last review |\n| `/pr-debate full` | Reviews every file again. Open b\
lockers stay |\n| `/pr-debate fix ID\u2026` | Fixes those findings, or with no id all that the reviewers agree on, in debate and loop |\n| `/pr-debate dismiss ID\u2026 reason` | Dismisses findings, until their co\
de changes or their severity rises |\n| `/pr-debate ask question` | Answers from the code |\n| `/pr-debate override reason` | Passes the check for this commit only |\n| `/pr-debate help` | Shows this tab\
le |\n\nTo disagree with a finding, reply in its thread.",R="A dismissal needs the finding's id and a reason.",M={reason:500,question:4e3},W=30,E=/^ {0,3}\/pr-debate(?=\s|$)(.*)/i,G=(0,k.Am)(h.R6.map(
h.F8));function F(u){const m=[];let b;for(const f of u.split(/\r?\n/)){const x=b?void 0:E.exec(f)?.[1];x!==void 0?m.push(x):m.length>0&&m.push(`${m.pop()??""}
${f}`),b=b?b.test(f)?void 0:b:D(f)}return m.slice(0,W).map(A)}function D(u){const m=/^\s*(`{3,}(?!.*`)|~{3,})/.exec(u)?.[1];return m!==void 0?new RegExp(`^\\s*${m}+\\s*$`):/<!--(?!.*-->)/.test(u)?/-->/:
void 0}function A(u){const[,m="",b=""]=/^[ \t]*(\S*)([^]*)/.exec(u)??[],f=m.toLowerCase()||"help",x=L=>({name:"help",complaint:L}),I=(0,C.TN)(b);if(f==="review"||f==="full"||f==="help")return{name:f};
if(f==="ask")return I?{name:f,question:(0,C.$Q)(b.trim(),M.question)}:x("Ask needs a question.");if(f==="override")return I?{name:f,reason:(0,C.$Q)(I,M.reason)}:x("An override needs a reason.");const{
targets:P,reason:B}=j(I.split(" "));return f==="dismiss"?B?{name:f,targets:P,reason:B}:x(R):f!=="fix"?x("That is not a command."):{name:f,targets:I.split(/[\s,]+/).flatMap(L=>S(L)??[])}}function j(u){
const m=[];let b=0;for(const[f,x]of u.entries()){if(m.length>0&&/^(and|&|,)$/i.test(x))continue;const I=x.split(",").filter(Boolean).map(S);if(I.length===0||I.includes(void 0))break;m.push(...I.filter(
P=>P!==void 0)),b=f+1}return{targets:m,reason:(0,C.$Q)(u.slice(b).join(" "),M.reason)}}function S(u){const[,m,b="",f]=/^[`*#]*(?:(.+)\/)?([a-z]+)-(\d+)[`*.:;]*$/i.exec(u)??[],x=b.toUpperCase();if(!(f===
void 0||!(G.includes(x)||f.startsWith("0"))))return{instance:m,id:(0,U.zK)(x,Number(f))}}}),77990:(function(V,H,d){d.d(H,{handleMessage:()=>Ne});var h=d(55797),U=d(10011),k=d(64612),C=d(88826),g=d(36290),
R=d(57356),M=d(44879),W=d(66047),E=d(14031),G=d(70696),F=d(93511),D=d(62934),A=d(38118),j=d(39430),S=d(91029),u=d(36540),m=d(51334),b=d(55415),f=d(40808);async function x(e,t,n){const{agent:r,reviewers:i,
subject:s}=e;await e.gateway.require(i.map(({model:v})=>v));const o=(0,m.gL)(s.change,t),c={task:"reply",instructions:(0,g.qN)(f.dM,r.fence.wrap("THREAD",n)),choices:M.vC,describe:u.jb},p=await Promise.
all(i.map(v=>(0,u.wt)(r,v,o,[t],c))),l=p.flatMap(v=>v.votes),w=l.filter(({choice:v})=>v==="refute"),y=[];for(const v of w.filter(({evidence:K})=>(0,b.jh)(K)))(0,b.HE)(v.evidence,(await s.change.source(
v.path)).head)&&y.push(v);const N=v=>v>i.length/2,T=p.filter(v=>v.status!=="ok");if(T[0]&&!N(y.length)&&N(y.length+T.length))return T[0];const $=y.map(({path:v,evidence:K})=>({path:v,evidence:K})),O=(v,K)=>({
status:"ok",value:{outcome:v,asked:i.length,quotes:$,reason:K?.reason??""}});if(N(y.length))return O(await I(e,t),y[0]);if(N(w.length))return O("unquoted");const ae=l.filter(({choice:v})=>v!=="refute");
return O("upheld",ae.find(({choice:v})=>v!=="unsure")??ae[0])}async function I(e,t){if(!t.reproduced)return"refuted";const n=await e.probes.recheck(t,e.subject.change);return n===void 0?"script-not-ru\
n":n.answer==="gone"?"refuted":"script-fails"}async function P({agent:e,reviewers:[t],subject:{change:n},gateway:r},i,s){return await r.require([t.model]),e.ask({...t,brief:""},(0,m.gL)(n,s?.finding),
{name:"answer",tool:S.Jx,text:(0,g.qN)(f.pi,s?.finding&&(0,u.F$)(e.fence,[s.finding],u.jb),s&&e.fence.wrap("THREAD",s.thread),e.fence.wrap("QUESTION",i))})}const B=500,L=2,Y="To overrule the panel, re\
ply `/pr-debate dismiss` with a reason.",q={upheld:"",unquoted:"Most reviewers side with you, but they quoted no code that shows it.","script-fails":"Most reviewers side with you, but its probe still \
shows it on this commit.","script-not-run":"Most reviewers side with you, but a probe has reproduced it, and cannot be run again here."};async function Q(e){const{finding:t,message:n,scope:r}=e,i=["re\
ply",n.thread,X(n.body)];if(!t||!(0,M.DG)(t)||e.isAnswered(i)||e.earlierAnswers.length>0)return;const s=r.stored.answers.filter(({about:T,isReconsidered:$})=>$&&t.fingerprints.includes(T?.fingerprint??
"")),o=`**${t.id} stands.** It has been reconsidered twice, which is the limit. ${Y}`;if(s.length>=L)return e.say(o);const a=await e.transcript(),c=await e.consult(i,T=>de(T,t,a));if(!c)return;const{now:p,
decided:l,events:w}=c;if(!l)return e.say((0,U.In)(p),{topic:i,events:w});const y=(0,g.$Q)((0,g.TN)(n.body),B),N=(0,h.Hs)(p,{how:"reply",by:n.by,reason:y,quotes:[...l.quotes]});await e.say(ce(p,l,n.by),
{topic:i,events:l.outcome==="refuted"?[...w,N]:w,about:p,isReconsidered:!0})}async function de(e,t,n){const{log:r,subject:i}=e,s=({fingerprint:p})=>p===t.fingerprint,[o]=await(0,j.he)(e,i.change,s);if(o)
return{status:"failed",detail:o.failure?.detail??o.reason};const a=(await r.findingsAt(i.change)).find(s)??t;if(!(0,M.DG)(a))return{status:"ok",value:{now:a,events:r.added}};const c=await x(e,a,n);return c.
status!=="ok"?c:{status:"ok",value:{now:a,decided:c.value,events:r.added}}}function ce({id:e},t,n){const{outcome:r,quotes:i,asked:s}=t,o=(0,E.mG)((0,g.$Q)(t.reason,600));if(r!=="refuted")return(0,g.qN)(
`**${e} stands.** ${q[r]||o}`,`<sub>${Y}</sub>`);const[a]=i;return(0,g.qN)(`**${e} is dismissed.** ${i.length} of ${(0,g.U9)(s,"reviewer")} checked ${(0,E.mG)(n)}'s reply, and the code bears it out. ${o}`,
a&&`In ${(0,E.SS)(a.path)}:`,a&&(0,E.DV)((0,g.$Q)(a.evidence,1e3)))}async function ue(e,t){const{finding:n,message:r}=e,i=["ask",r.thread,X(t)];if(e.isAnswered(i))return;const s=r.thread===void 0?void 0:
{finding:n,thread:await e.transcript()},o=await e.consult(i,c=>P(c,t,s)),a=!s&&`> ${(0,E.mG)((0,g.$Q)(t,300))}`;o&&await e.say((0,g.qN)(a,(0,E.CS)((0,g.$Q)(o.text,6e3))),{topic:i})}function X(e){return(0,g.
TN)(e).toLowerCase()}async function le(e,t){const{message:n,scope:r}=e;if(t.name==="help")return e.say([t.complaint,A._$].filter(Boolean).join(" "));if(t.name==="ask")return ue(e,t.question);if(t.name!==
"dismiss"&&t.name!=="override")return;const i=await fe(e);if(i!==void 0)return e.say(i);const s={by:n.by,reason:t.reason},[o,a]=[(0,E.mG)(s.by),(0,E.mG)(s.reason)];if(t.name==="override"){const c=[{kind:"\
overridden",...s,...(0,R.Uo)(r.pull)}],p=`**Overridden** by ${o}, for ${(0,g.Fu)(r.pull.head.sha)} only: ${a}`;return e.say(p,{topic:["override",s],events:c})}if(t.targets.length===0&&!e.finding)return e.
say(A.PN);for(const c of await Z(e,t)){const{id:p,fingerprint:l,severity:w,quoteAt:y}=c;e.earlierAnswers.some(({about:N})=>N?.fingerprint===l)||await e.say(`**${p} is dismissed** by ${o}: ${a}`,{topic:[
"dismiss",l,w,y?.digest,y?.within],thread:c===e.finding?void 0:(0,D.Dm)(c,r.stored)[0]?.comment.id,events:[(0,h.Hs)(c,{how:"command",...s})],about:c})}}async function fe({message:{by:e},scope:t}){const{
job:n,pull:r,settings:i}=t,s=o=>`Nothing was changed for ${(0,E.SS)(e)}: \`dismiss-by\` is \`${i.dismissBy}\`, so ask ${o} to dismiss or override. Or reply in a finding's thread, and the panel will ch\
eck your argument.`;if(i.dismissBy==="others"&&e===r.user?.login)return s("someone other than the author");if(!(i.dismissBy!=="maintain"||await(0,R.YK)(n.github,e)==="maintain"))return s("a maintainer\
 or an admin")}async function Z(e,{name:t,targets:n}){const{finding:r,findings:i,scope:s}=e,o=i.filter(M.DG).map(({id:y})=>y),a=o.length>0?`These are: ${(0,g.yU)(o,20)}.`:"None is open.",c=n.length===
0&&r?[{id:r.id}]:n,[p,l]=[[],[]];for(const{id:y,instance:N}of c.filter(T=>ee(T,s.settings))){const T=i.find(O=>O.id===y),$=t==="fix"?T?.outcome==="fixed":T?.dismissedBy!==void 0;if(N===void 0&&!r&&he(
y,e)>1){const O=`/pr-debate ${t} ${z(s.settings)}/${y}${t==="fix"?"":" reason"}`;l.push(`More than one review has a ${y}. For this one's, comment \`${O}\`.`)}else T&&(0,M.DG)(T)?p.push(T):$||l.push(`${y}\
 is not an open finding. ${a}`)}const w=["ids",e.message.thread,t,c];return l.length>0&&await e.say((0,g.qN)(...l),{topic:w}),p}function he(e,{scope:{stored:t,pull:n}}){const r=t.summaries.map(({comment:i})=>i.
user?.login);return t.comments.filter(i=>{const s=r.includes(i.user?.login)?G.c7.of(i.body):void 0,o=(s&&(0,F.j8)(i,s)?.events)??[];return(0,W.L)(o,(0,R.Uo)(n)).findings.some(a=>a.id===e&&(0,M.DG)(a))}).
length}function _({message:e,finding:t,scope:{settings:n,stored:r}}){const i=r.reviewComments.find(({id:s})=>s===e.thread);return!t&&G.c7.of(i?.body??"")?[]:e.commands.filter(s=>{const o="targets"in s?
s.targets:[];return o.length===0||o.some(a=>ee(a,n))})}function ee({instance:e},t){return(e??z(t))===z(t)}function z({statusName:e}){return e.replace(/\s+/g,"-")}var te=d(68852),me=d(99244),pe=d(73315),
ge=d(43377),we=d(76578),ye=d(52948),ve=d(86670),be=d(2084);const ne={comments:10,characters:3e3},$e=({kind:e})=>e!=="spent";class se{scope;message;finding;findings;said=[];bill=[];charged=0;hasDecided=!1;failure;constructor(t,n){
this.scope=t,this.message=n;const r=t.stored.threads.find(({comment:i})=>i.id===n.thread);this.findings=(0,W.L)(t.stored.events,(0,R.Uo)(t.pull)).findings,this.finding=r&&this.findings.find(({fingerprints:i})=>i.
includes(r.fingerprint))}isAnswered(t){return this.earlier(t).some(({failed:n})=>!n)}get earlierAnswers(){return this.scope.stored.answers.filter(({to:t,failed:n})=>t===this.message.id&&!n)}async say(t,n={}){
const{pull:r,publisher:i}=this.scope,{topic:s=[this.message.thread,t],about:o,failed:a,isReconsidered:c}=n,p=this.earlier(s).some(y=>!y.failed||a),l=[...n.events??[],...(0,k.g2)(this.bill.slice(this.charged))],
w={to:this.message.id,key:(0,te.b)(s),head:r.head.sha,events:(0,pe.jN)((0,h.KC)(this.scope.stored.events,this.events),p?[]:l),about:o&&ve.H$.parse({...o,description:(0,g.$Q)(o.description,500)}),isReconsidered:c,
failed:a};this.charged=this.bill.length,this.said.push(w),this.hasDecided||=n.events!==void 0,p||await i.answer(w,t,n.thread??this.message.thread)}async consult(t,n){const{job:r,pull:i}=this.scope,s=await this.
withPanel(n).catch(a=>{const c=a instanceof me.M&&(0,R.B0)(i)&&this.message.thread!==void 0;return c&&r.logger.warn("A fork's threads get no key. Send commands in the conversation."),c?void 0:{status:"\
failed",detail:(0,we.b)(a)}});if(!s||s.status==="ok")return s?.value;this.failure=`No answer could be had: ${s.detail}`;const o=`The reviewers could not answer, so nothing has changed: ${(0,E.mG)((0,g.
$Q)(s.detail,400))}`;await this.say(`${o}

Run the job again, or repeat your comment.`,{topic:t,failed:!0})}async withPanel(t){const{job:n,settings:r,stored:i,prepare:s}=this.scope,o=await(0,ge.I)({...await s(),settings:r,events:i.events},n);try{
return await t(o)}finally{this.bill.push(...o.gateway.bill.lines),await o.runner.close()}}async transcript(){const{id:t,by:n,body:r,thread:i}=this.message,{pull:s,stored:o,job:a}=this.scope,c=[n,s.user?.
login,await(0,ye.Wc)(a.github)];return[...o.reviewComments.filter(l=>l.in_reply_to_id===i&&l.id<t&&c.includes(l.user?.login??"")).map(l=>[l.user?.login??"",l.body.replace(/^<!--.*-->/,"")]).slice(-ne.
comments),[n,r]].map(([l,w])=>`${l}: ${(0,g.$Q)((0,g.TN)(w),ne.characters)}`).join(`

`)}async finish(){const{pull:t,settings:n,publisher:r,stored:i}=this.scope;if(this.earlierAnswers.length+this.said.length===0)return(0,k.ky)(n,"The comment needs no answer.",t.head.sha);const o=await new be.
y(r,i,(0,k.ky)(n,"")).publishAnswers(this.events),{bill:a,failure:c}=this;if(c!==void 0)return{...(0,k.Nq)(n,c,t.head.sha),bill:a};const p=this.earlierAnswers.some(({about:l,events:w})=>l??w.some($e));
return this.hasDecided||p?{...o,bill:a}:{...(0,k.ky)(n,"The command was answered with a comment.",t.head.sha),bill:a}}get events(){const t=({key:r,head:i})=>this.said.some(s=>s.key===r&&s.head===i),n=[
...this.earlierAnswers,...this.scope.stored.answers.filter(t),...this.said];return(0,h.KC)(...n.map(({events:r})=>r))}earlier(t){const{stored:n,pull:r}=this.scope;return[...n.answers,...this.said].filter(
({key:i,to:s,head:o})=>i===(0,te.b)(t)&&(s===this.message.id||o===r.head.sha))}}var xe=d(77905);const Te=3600*1e3,ie="A comment in a thread starts no review. Comment `/pr-debate review` in the convers\
ation.",Ae="Nothing was fixed: that needs `mode` to be `debate` or `loop`, and `fix` not to be `off`.";async function Ne(e,t,n){const{pull:r,settings:i,publisher:s}=e,o=new se(e,t);if(t.commands.length===
0)return await Q(o),o.finish();const a=_(o);if(a.length===0)return(0,k.ky)(i,"The command is for another instance.",r.head.sha);await s.acknowledge(t);for(const $ of a)await le(o,$);const c=new Map([[
o,await re(o)]]);for(const $ of a.some(J)?await je(e,t):[])await s.acknowledge($.message),c.set($,await re($));const p=await o.finish(),l=[...c.values()].flat();if(l.length===0)return p;const w=l.filter(
({fix:$})=>$),y=w.length>0&&w.every(({fixOnly:$})=>$),N={full:l.some(({full:$})=>$),fix:w.length>0,fixOnly:y?w.flatMap(({fixOnly:$=[]})=>$):void 0},T=await n(N,a.every(J)?e.stored:void 0);for(const[$,
O]of c)await Ee($,O,T);return T}function J({name:e}){return["review","full","fix"].includes(e)}async function re(e){const t=[];for(const n of _(e).filter(J)){const r=De(n,e);if(r!==void 0)await e.say(
r);else if(n.name!=="fix")t.push({full:n.name==="full"});else if(n.targets.length===0&&!e.finding)t.push({fix:!0});else if(!e.isAnswered(oe(e))){const i=(await Z(e,n)).map(({id:s})=>s);i.length>0&&t.push(
{fix:!0,fixOnly:i})}}return t}function De(e,{message:t,finding:n,scope:r}){const{settings:i,stored:s,pull:o}=r;return e.name==="fix"&&!(0,C.ee)(i)?Ae:t.thread===void 0?void 0:e.name!=="fix"?ie:!n&&e.targets.
length===0?"This is no finding's thread. Name the finding to fix.":(0,h.PP)(s.events,(0,R.Uo)(o))?.complete?void 0:`This commit has no finished review to fix from. ${ie}`}async function Ee(e,t,n){const r=t.
flatMap(({fixOnly:s=[]})=>s);if(e.message.thread===void 0||r.length===0)return;const i=(0,g.qN)(...n.findings.filter(({id:s})=>r.includes(s)).map(U.Wr));await e.say(i,{topic:oe(e),failed:!n.complete||
void 0})}function oe({message:e}){return["fix",e.thread,e.commands]}async function je(e,t){const{comments:n,reviewComments:r}=e.stored,i=[...n.map(o=>[o,void 0]),...r.map(o=>[o,o.in_reply_to_id??o.id])],
s=[];for(const[o,a]of i){const{id:c,reactions:p,created_at:l,updated_at:w}=o,N=p?.eyes===0&&l===w&&Date.now()-Date.parse(l)<Te&&c!==t.id?(0,xe.R)(o,a):void 0;N?.commands.some(J)&&await(0,R.YK)(e.job.github,
N.by)!=="read"&&s.push(new se(e,N))}return s}}),77905:(function(V,H,d){d.d(H,{j:()=>E,R:()=>F});var h=d(42047),U=d(76578),k=d(57356),C=d(70696),g=d(38118);const R=new Set(`a ack acknowledged addressed\
 agree agreed ah all and applied appreciate appreciated are awesome be bot catch
  catching cheers commit cool correct do done find fix fixed fixing follow for good got great i i'll i've in indeed
  is it it's just last latest lgtm lot makes many much next nice noted now oh ok okay on oops out point pointing push
  pushed resolved right sense should so sounds spot spotted sure thank thanks that that's the this thx true ty up
  update updated very well will yeah yep yes you you're`.split(/\s+/));function M(D){const A=D.replace(/^\s*>.*/gm,"").replace(/@(pr-debate|github-actions)\S*/gi,"");if(/^\s*(cc:?\s*)?@\w/i.test(A))return!0;
const j=A.toLowerCase().replace(/:[\w+-]+:|\S+\/commits?\/\S+|\b[\da-f]{7,64}\b|\+1/g,"").replaceAll("\u2019","'").match(/[\p{L}\d']+/gu);return j?!/\b(is|it's|are) (all )?(correct|right|ok|okay|good)\b/.
test(j.join(" ").replace("you are",""))&&!A.includes("?")&&j.every(u=>R.has(u)):!0}const W=h.Ikc({action:h.YjP().optional(),ref:h.YjP().optional(),sender:k.vJ,repository:h.Ikc({default_branch:h.YjP().
optional()}).optional(),pull_request:h.Ikc({number:h.aig(),head:h.Ikc({sha:h.YjP().optional()}).optional()}).optional(),issue:h.Ikc({number:h.aig(),pull_request:h.L5J().optional()}).optional(),comment:h.
Ikc({id:h.aig(),body:h.YjP(),user:k.vJ,in_reply_to_id:h.aig().nullish()}).optional(),merge_group:h.Ikc({head_sha:h.YjP(),head_ref:h.YjP()}).optional()});function E(D,A,j,S){const u=W.parse(A),{action:m,
sender:b,pull_request:f,merge_group:x,repository:I,issue:P,comment:B}=u;if(D==="issue_comment")return G(u,P?.pull_request?P.number:void 0);if(D==="pull_request_review_comment")return G(u,f?.number,B?.
in_reply_to_id??B?.id);if(D==="merge_group"&&x){const Q=Number(/\/pr-(\d+)-[\da-f]+$/.exec(x.head_ref)?.[1]);if(!Q)throw new U.y(`The merge queue's branch ${x.head_ref} names no pull request.`);return{
kind:"queue",number:Q,sha:x.head_sha}}const L=D==="workflow_dispatch",Y=S??f?.number;if(Y!==void 0){const Q=m==="opened"||m==="synchronize"?f?.head?.sha:void 0;return{kind:"pull",number:Y,dispatched:L,
push:b&&Q?{by:b.login,sha:Q}:void 0}}const q=/^refs\/heads\/(.+)/.exec(u.ref?.startsWith("refs/")?u.ref:j)?.[1];if(L&&q!==void 0)return{kind:"branch",branch:q,defaultBranch:I?.default_branch};throw new U.
y(`This ${D||"unnamed"} event has no pull request. Run on pull_request, or set pr-number.`)}function G({action:D,comment:A},j,S){const u=b=>({kind:"nothing",reason:b});if(j===void 0||!A)return u("The \
comment is not on a pull request.");if(D!=="created")return u("Only a new comment can be a command.");const m=F(A,S);if(!m)return u("A bot's comment is no command.");if(m.commands.length===0){if(!A.in_reply_to_id)
return u("The comment is no command.");if(M(A.body))return u("The reply needs no answer.")}return{kind:"pull",number:j,message:m}}function F(D,A){const{id:j,body:S,user:u}=D;if(!(!u||u.type==="Bot"||u.
login.endsWith("[bot]"))&&!C.c7.of(S))return{id:j,by:u.login,body:S,commands:(0,g.Gr)(S),thread:A}}})};export{Se as id,Ie as ids,Re as modules};
