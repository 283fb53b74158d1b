const ne=96,te=[96],se={68096:(function(H,L,e){e.r(L),e.d(L,{main:()=>Z});var o=e(51455),O=e(48161),x=e(76760),u=e(57264),T=e(92413),R=e(99789),b=e(30660),B=e(77905),C=e(99244),A=e(11608),w=e(14031),d=e(
32794),c=e(44879),f=e(83196),p=e(36290);const n={critical:"error",major:"error",minor:"warning",suggestion:"note"};function r({findings:s,complete:I}){const g=s.filter(c.DG);return{$schema:"https://js\
on.schemastore.org/sarif-2.1.0.json",version:"2.1.0",runs:[{tool:{driver:{name:"pr-debate",rules:(0,f.Am)(g.map(({category:h})=>h)).map(h=>({id:h,shortDescription:{text:`pr-debate: ${h.replace("-"," ")}`}}))}},
invocations:[{executionSuccessful:I}],results:g.map(a)}]}}function a(s){const{id:I,path:g,startLine:P,endLine:E,removed:h,severity:U,category:k,confidence:v,fingerprint:F}=s,N=(0,p.qN)(s.title,s.description,
s.suggestions[0]).replace(/[\\[\]]/g,"\\$&").replace(/[{}]/g,"$&$&"),M={startLine:Math.max(1,P),endLine:Math.max(1,E)},Y=h?{startLine:1}:M;return{ruleId:k,level:n[U],message:{text:N},locations:[{physicalLocation:{
artifactLocation:{uri:(0,w.O0)(g)},region:Y}}],partialFingerprints:{"pr-debate/v1":F},properties:{id:I,severity:U,confidence:v}}}var t=e(61791),i=e(57994),l=e(64612),S=e(94964),j=e(88826),y=e(27100),G=e(
535),D=e(76578),$=e(45305),Q=e(65240),V=e(74260);const W=1e6,X={info:s=>{u.pq((0,w.Ig)(s))},warn:s=>{u.$e((0,w.Ig)(s))}},m=s=>u.V4(s)||void 0;async function Z(){(0,V.D)();const s=new $.V(X,[m("github-\
token"),m("push-token"),m("config-token")]),I=new C.J(A.cL,"input",m,s),{serverUrl:g,apiUrl:P}=T._,E=process.env.GITHUB_REPOSITORY??"";let h=(0,y.kg)([]);async function U(){if(!E)throw new D.y("This i\
s the GitHub Action, and it needs a runner. In a terminal, run pr-debate.");const M=Object.fromEntries(Object.keys(j.lK).map(J=>[J,m((0,G.i9)(J))])),Y=(0,S.jA)(M,"The input ");h=(0,y.kg)([Y]);const K=m(
"github-token");if(!K)throw new D.y("github-token is empty. Leave it out to use the workflow's own.");const z=(0,Q.WN)(),_=(0,y.Xy)(m("pr-number"),"The input pr-number");I.validate();const ee={github:new R.
gq({token:K,repository:E,apiUrl:P,serverUrl:g},z),credentials:I,logger:s,signal:z,given:Y,configFile:m("config-file"),workspace:process.env.GITHUB_WORKSPACE,workingDirectory:m("working-directory"),pushToken:m(
"push-token"),configToken:m("config-token"),runUrl:T._.runId?`${g}/${E}/actions/runs/${T._.runId}`:void 0};return(0,b.p)(ee,(0,B.j)(T._.eventName,T._.payload,process.env.GITHUB_REF??"",_))}const k=await U().
catch(M=>(0,l.Nq)(h,(0,D.b)(M))),v=s.redact({...k,warnings:s.warnings});await q(v,`${g}/${E}`);const F=(0,w.Ig)(`${(0,i.Pl)(v)}. ${v.reason}`.trim());return((0,l.Pc)(v)?v.complete?u.pq:u.$e:u.z3)(F),(0,l.
Pc)(v)?0:1}async function q(s,I){const g=(0,d.cG)(s),P=await(0,o.mkdtemp)((0,x.join)(process.env.RUNNER_TEMP||(0,O.tmpdir)(),"pr-debate-report-")),[E,h]=[(0,x.join)(P,"report.json"),(0,x.join)(P,"repo\
rt.sarif")];await(0,o.writeFile)(E,(0,d.aB)(g)),await(0,o.writeFile)(h,(0,d.aB)(r(s)));const U={verdict:s.verdict,"findings-count":s.findings.filter(({outcome:N})=>N==="open").length,"fixed-count":(0,l.
fY)(s).length,passes:s.loop?.passes??Math.min(1,s.bill.length),"cost-usd":g.costUsd??"unknown","head-sha":s.headSha,"report-file":E,"sarif-file":h};for(const[N,M]of Object.entries(U))u.uH(N,String(M));
const k=(0,t.w)(I),v=(0,i.fS)(s,k,W),F=Buffer.byteLength(v)>W?(0,i.fS)(s,k,W/3):v;process.env.GITHUB_STEP_SUMMARY&&await(0,o.appendFile)(process.env.GITHUB_STEP_SUMMARY,`${F}
`)}}),38118:(function(H,L,e){e.d(L,{Gr:()=>w,PN:()=>R,_$:()=>T});var o=e(44879),O=e(64770),x=e(83196),u=e(36290);const T="Start a line with one of these. They need write access. In a finding's thread,\
 leave the id out.\n\n| Command | What it does |\n|-|-|\n| `/pr-debate review` | Reviews what has changed since the last review |\n| `/pr-debate full` | Reviews every file again. Open blockers stay |\n| `/p\
r-debate fix ID\u2026` | Fixes those findings, or with no id all that the reviewers agree on, in debate and loop |\n| `/pr-debate dismiss ID\u2026 reason` | Dismisses findings, until their code changes or their \
severity rises |\n| `/pr-debate ask question` | Answers from the code |\n| `/pr-debate override reason` | Passes the check for this commit only |\n| `/pr-debate help` | Shows this table |\n\nTo disagree wi\
th a finding, reply in its thread.",R="A dismissal needs the finding's id and a reason.",b={reason:500,question:4e3},B=30,C=/^ {0,3}\/pr-debate(?=\s|$)(.*)/i,A=(0,x.Am)(o.R6.map(o.F8));function w(n){const r=[];
let a;for(const t of n.split(/\r?\n/)){const i=a?void 0:C.exec(t)?.[1];i!==void 0?r.push(i):r.length>0&&r.push(`${r.pop()??""}
${t}`),a=a?a.test(t)?void 0:a:d(t)}return r.slice(0,B).map(c)}function d(n){const r=/^\s*(`{3,}(?!.*`)|~{3,})/.exec(n)?.[1];return r!==void 0?new RegExp(`^\\s*${r}+\\s*$`):/<!--(?!.*-->)/.test(n)?/-->/:
void 0}function c(n){const[,r="",a=""]=/^[ \t]*(\S*)([^]*)/.exec(n)??[],t=r.toLowerCase()||"help",i=y=>({name:"help",complaint:y}),l=(0,u.TN)(a);if(t==="review"||t==="full"||t==="help")return{name:t};
if(t==="ask")return l?{name:t,question:(0,u.$Q)(a.trim(),b.question)}:i("Ask needs a question.");if(t==="override")return l?{name:t,reason:(0,u.$Q)(l,b.reason)}:i("An override needs a reason.");const{
targets:S,reason:j}=f(l.split(" "));return t==="dismiss"?j?{name:t,targets:S,reason:j}:i(R):t!=="fix"?i("That is not a command."):{name:t,targets:l.split(/[\s,]+/).flatMap(y=>p(y)??[])}}function f(n){
const r=[];let a=0;for(const[t,i]of n.entries()){if(r.length>0&&/^(and|&|,)$/i.test(i))continue;const l=i.split(",").filter(Boolean).map(p);if(l.length===0||l.includes(void 0))break;r.push(...l.filter(
S=>S!==void 0)),a=t+1}return{targets:r,reason:(0,u.$Q)(n.slice(a).join(" "),b.reason)}}function p(n){const[,r,a="",t]=/^[`*#]*(?:(.+)\/)?([a-z]+)-(\d+)[`*.:;]*$/i.exec(n)??[],i=a.toUpperCase();if(!(t===
void 0||!(A.includes(i)||t.startsWith("0"))))return{instance:r,id:(0,O.zK)(i,Number(t))}}}),77905:(function(H,L,e){e.d(L,{j:()=>C,R:()=>w});var o=e(42047),O=e(76578),x=e(57356),u=e(70696),T=e(38118);const R=new Set(
`a ack acknowledged addressed agree agreed ah all and applied appreciate appreciated are awesome be bot catch
  catching cheers commit cool correct do done find fix fixed fixing follow for good got great i i'll i've in indeed
  is it it's just last latest lgtm lot makes many much next nice noted now oh ok okay on oops out point pointing push
  pushed resolved right sense should so sounds spot spotted sure thank thanks that that's the this thx true ty up
  update updated very well will yeah yep yes you you're`.split(/\s+/));function b(d){const c=d.replace(/^\s*>.*/gm,"").replace(/@(pr-debate|github-actions)\S*/gi,"");if(/^\s*(cc:?\s*)?@\w/i.test(c))return!0;
const f=c.toLowerCase().replace(/:[\w+-]+:|\S+\/commits?\/\S+|\b[\da-f]{7,64}\b|\+1/g,"").replaceAll("\u2019","'").match(/[\p{L}\d']+/gu);return f?!/\b(is|it's|are) (all )?(correct|right|ok|okay|good)\b/.
test(f.join(" ").replace("you are",""))&&!c.includes("?")&&f.every(n=>R.has(n)):!0}const B=o.Ikc({action:o.YjP().optional(),ref:o.YjP().optional(),sender:x.vJ,repository:o.Ikc({default_branch:o.YjP().
optional()}).optional(),pull_request:o.Ikc({number:o.aig(),head:o.Ikc({sha:o.YjP().optional()}).optional()}).optional(),issue:o.Ikc({number:o.aig(),pull_request:o.L5J().optional()}).optional(),comment:o.
Ikc({id:o.aig(),body:o.YjP(),user:x.vJ,in_reply_to_id:o.aig().nullish()}).optional(),merge_group:o.Ikc({head_sha:o.YjP(),head_ref:o.YjP()}).optional()});function C(d,c,f,p){const n=B.parse(c),{action:r,
sender:a,pull_request:t,merge_group:i,repository:l,issue:S,comment:j}=n;if(d==="issue_comment")return A(n,S?.pull_request?S.number:void 0);if(d==="pull_request_review_comment")return A(n,t?.number,j?.
in_reply_to_id??j?.id);if(d==="merge_group"&&i){const $=Number(/\/pr-(\d+)-[\da-f]+$/.exec(i.head_ref)?.[1]);if(!$)throw new O.y(`The merge queue's branch ${i.head_ref} names no pull request.`);return{
kind:"queue",number:$,sha:i.head_sha}}const y=d==="workflow_dispatch",G=p??t?.number;if(G!==void 0){const $=r==="opened"||r==="synchronize"?t?.head?.sha:void 0;return{kind:"pull",number:G,dispatched:y,
push:a&&$?{by:a.login,sha:$}:void 0}}const D=/^refs\/heads\/(.+)/.exec(n.ref?.startsWith("refs/")?n.ref:f)?.[1];if(y&&D!==void 0)return{kind:"branch",branch:D,defaultBranch:l?.default_branch};throw new O.
y(`This ${d||"unnamed"} event has no pull request. Run on pull_request, or set pr-number.`)}function A({action:d,comment:c},f,p){const n=a=>({kind:"nothing",reason:a});if(f===void 0||!c)return n("The \
comment is not on a pull request.");if(d!=="created")return n("Only a new comment can be a command.");const r=w(c,p);if(!r)return n("A bot's comment is no command.");if(r.commands.length===0){if(!c.in_reply_to_id)
return n("The comment is no command.");if(b(c.body))return n("The reply needs no answer.")}return{kind:"pull",number:f,message:r}}function w(d,c){const{id:f,body:p,user:n}=d;if(!(!n||n.type==="Bot"||n.
login.endsWith("[bot]"))&&!u.c7.of(p))return{id:f,by:n.login,body:p,commands:(0,T.Gr)(p),thread:c}}})};export{ne as id,te as ids,se as modules};
