const te=239,se=[239],oe={69239:(function(Y,P,e){e.r(P),e.d(P,{main:()=>_});var s=e(57264),g=e(92413),I=e(99789),k=e(89671),L=e(77905),p=e(14031),B=e(14512),w=e(51666),E=e(27100),x=e(76578),M=e(45305),
u=e(65240),c=e(74260),d=e(99244),a=e(11608),t=e(94964),i=e(88826),o=e(535);function r(n){return(0,s.V4)(n)||void 0}function l(){return(0,t.j)(Object.fromEntries(Object.keys(i.lK).map(n=>[n,r((0,o.i9)(
n))])),"The input ")}function $(n){return new d.Ji(a.cL,d.vj,r,n)}var v=e(51455),T=e(48161),R=e(76760),O=e(88642),F=e(44879),S=e(83196),z=e(36290);const J={critical:"error",major:"error",minor:"warnin\
g",suggestion:"note"};function Q({findings:n,complete:y}){const h=n.filter(F.DG);return{$schema:"https://json.schemastore.org/sarif-2.1.0.json",version:"2.1.0",runs:[{tool:{driver:{name:"pr-debate",rules:(0,S.
Am)(h.map(({category:f})=>f)).map(f=>({id:f,shortDescription:{text:`pr-debate: ${f.replace("-"," ")}`}}))}},invocations:[{executionSuccessful:y}],results:h.map(V)}]}}function V(n){const{id:y,path:h,startLine:j,
endLine:f,removed:b,severity:A,category:N,confidence:m,fingerprint:C}=n,D=(0,z.qN)(n.title,n.description,n.suggestions[0]).replace(/[\\[\]]/g,"\\$&").replace(/[{}]/g,"$&$&");return{ruleId:N,level:J[A],
message:{text:D},locations:[{physicalLocation:{artifactLocation:{uri:(0,p.O0)(h)},region:b?{startLine:1}:{startLine:Math.max(1,j),endLine:Math.max(1,f)}}}],partialFingerprints:{"pr-debate/v1":C},properties:{
id:y,severity:A,confidence:m}}}var X=e(61791),W=e(15049);const G=1e6;async function Z(n,y){const h=(0,O.cG)(n),j=await(0,v.mkdtemp)((0,R.join)(process.env.RUNNER_TEMP||(0,T.tmpdir)(),"pr-debate-report\
-")),[f,b]=[(0,R.join)(j,"report.json"),(0,R.join)(j,"report.sarif")];await(0,v.writeFile)(f,(0,O.aB)(h)),await(0,v.writeFile)(b,(0,O.aB)(Q(n)));const A={verdict:n.verdict,"findings-count":n.findings.
filter(({outcome:D})=>D==="open").length,"fixed-count":(0,w.fY)(n).length,passes:n.loop?.passes??Math.min(1,n.bill.length),"cost-usd":h.costUsd??"unknown","head-sha":n.headSha,"report-file":f,"sarif-f\
ile":b};for(const[D,U]of Object.entries(A))(0,s.uH)(D,String(U));const N=(0,X.w)(y),m=(0,W.f)(n,N,G),C=Buffer.byteLength(m)>G?(0,W.f)(n,N,G/3):m;process.env.GITHUB_STEP_SUMMARY&&await(0,v.appendFile)(
process.env.GITHUB_STEP_SUMMARY,`${C}
`)}const q={info:n=>{s.pq((0,p.Ig)(n))},warn:n=>{s.$e((0,p.Ig)(n))},progress:(n,y)=>{s.pq((0,p.Ig)(`${n}: ${y}`))}};async function _(){(0,c.D)();const n=new M.V(q,[r("github-token"),r("push-token"),r(
"config-token")]),y=$(n),{serverUrl:h,apiUrl:j}=g._,f=process.env.GITHUB_REPOSITORY??"";let b=(0,E.kg)([]);async function A(){if(!f)throw new x.y("This is the GitHub Action, and it needs a runner. In \
a terminal, run pr-debate.");const U=l();b=(0,E.kg)([U]);const H=r("github-token");if(H===void 0)throw new x.y("github-token is empty. Leave it out to use the workflow's own.");const K=(0,u.WN)(),ee=(0,E.
Xy)(r("pr-number"),"The input pr-number");y.validate();const ne={github:new I.gq({token:H,repository:f,apiUrl:j,serverUrl:h},K),credentials:y,logger:n,signal:K,given:U,configFile:r("config-file"),workspace:process.
env.GITHUB_WORKSPACE,workingDirectory:r("working-directory"),pushToken:r("push-token"),configToken:r("config-token"),runUrl:g._.runId?`${h}/${f}/actions/runs/${g._.runId}`:void 0};return(0,k.p)(ne,(0,L.
j)(g._.eventName,g._.payload,process.env.GITHUB_REF??"",ee))}const N=await A().catch(U=>(0,w.Nq)(b,(0,x.b)(U))),m=n.redact({...N,warnings:n.warnings});await Z(m,`${h}/${f}`);const C=(0,p.Ig)(`${(0,B.Pl)(
m)}. ${m.reason}`.trim());return((0,w.Pc)(m)?m.complete?s.pq:s.$e:s.z3)(C),(0,w.Pc)(m)?0:1}}),38118:(function(Y,P,e){e.d(P,{Gr:()=>x,PN:()=>L,_$:()=>k});var s=e(44879),g=e(83196),I=e(36290);const k="S\
tart a line with one of these. They need write access. In a finding's thread, leave the id out.\n\n| Command | What it does |\n|-|-|\n| `/pr-debate review` | Reviews what has changed since the last review\
 |\n| `/pr-debate full` | Reviews every file again. Open blockers stay |\n| `/pr-debate fix ID\u2026` | Fixes those findings, or with no id all that the reviewers agree on, in debate and loop |\n| `/pr-debate\
 dismiss ID\u2026 reason` | Dismisses findings, until their code changes or their severity rises |\n| `/pr-debate ask question` | Answers from the code |\n| `/pr-debate override reason` | Passes the check fo\
r this commit only |\n| `/pr-debate help` | Shows this table |\n\nTo disagree with a finding, reply in its thread.",L="A dismissal needs the finding's id and a reason.",p={reason:500,question:4e3},B=30,
w=/^ {0,3}\/pr-debate(?=\s|$)(.*)/i,E=(0,g.Am)(s.R6.map(s.F8));function x(a){const t=[];let i;for(const o of a.split(/\r?\n/)){const r=i?void 0:w.exec(o)?.[1];r!==void 0?t.push(r):t.length>0&&t.push(`${t.
pop()??""}
${o}`),i=i?i.test(o)?void 0:i:M(o)}return t.slice(0,B).map(u)}function M(a){const t=/^\s*(`{3,}(?!.*`)|~{3,})/.exec(a)?.[1];return t!==void 0?new RegExp(`^\\s*${t}+\\s*$`):/<!--(?!.*-->)/.test(a)?/-->/:
void 0}function u(a){const[,t="",i=""]=/^[ \t]*(\S*)([^]*)/.exec(a)??[],o=t.toLowerCase()||"help",r=T=>({name:"help",complaint:T}),l=(0,I.TN)(i);if(o==="review"||o==="full"||o==="help")return{name:o};
if(o==="ask")return l?{name:o,question:(0,I.$Q)(i.trim(),p.question)}:r("Ask needs a question.");if(o==="override")return l?{name:o,reason:(0,I.$Q)(l,p.reason)}:r("An override needs a reason.");const{
targets:$,reason:v}=c(l.split(" "));return o==="dismiss"?v?{name:o,targets:$,reason:v}:r(L):o!=="fix"?r("That is not a command."):{name:o,targets:l.split(/[\s,]+/).flatMap(T=>d(T)??[])}}function c(a){
const t=[];let i=0;for(const[o,r]of a.entries()){if(t.length>0&&/^(and|&|,)$/i.test(r))continue;const l=r.split(",").filter(Boolean).map(d);if(l.length===0||l.includes(void 0))break;t.push(...l.filter(
$=>$!==void 0)),i=o+1}return{targets:t,reason:(0,I.$Q)(a.slice(i).join(" "),p.reason)}}function d(a){const[,t,i="",o]=/^[`*#]*(?:(.+)\/)?([a-z]+)-(\d+)[`*.:;]*$/i.exec(a)??[],r=i.toUpperCase();if(!(o===
void 0||!(E.includes(r)||o.startsWith("0"))))return{instance:t,id:(0,s.zK)(r,Number(o))}}}),77905:(function(Y,P,e){e.d(P,{j:()=>E,R:()=>M});var s=e(42047),g=e(76578),I=e(57356),k=e(70696),L=e(38118);const p=new Set(
`a ack acknowledged addressed agree agreed ah all and applied appreciate appreciated are awesome be bot catch
  catching cheers commit cool correct do done find fix fixed fixing follow for good got great i i'll i've in indeed
  is it it's just last latest lgtm lot makes many much next nice noted now oh ok okay on oops out point pointing push
  pushed resolved right sense should so sounds spot spotted sure thank thanks that that's the this thx true ty up
  update updated very well will yeah yep yes you you're`.split(/\s+/));function B(u){const c=u.replace(/^\s*>.*/gm,"").replace(/@(pr-debate|github-actions)\S*/gi,"");if(/^\s*(cc:?\s*)?@\w/i.test(c))return!0;
const d=c.toLowerCase().replace(/:[\w+-]+:|\S+\/commits?\/\S+|\b[\da-f]{7,64}\b|\+1/g,"").replaceAll("\u2019","'").match(/[\p{L}\d']+/gu);return d?!/\b(is|it's|are) (all )?(correct|right|ok|okay|good)\b/.
test(d.join(" ").replace("you are",""))&&!c.includes("?")&&d.every(t=>p.has(t)):!0}const w=s.Ikc({action:s.YjP().optional(),ref:s.YjP().optional(),sender:I.vJ,repository:s.Ikc({default_branch:s.YjP().
optional()}).optional(),pull_request:s.Ikc({number:s.aig(),head:s.Ikc({sha:s.YjP().optional()}).optional()}).optional(),issue:s.Ikc({number:s.aig(),pull_request:s.L5J().optional()}).optional(),comment:s.
Ikc({id:s.aig(),body:s.YjP(),user:I.vJ,in_reply_to_id:s.aig().nullish()}).optional(),merge_group:s.Ikc({head_sha:s.YjP(),head_ref:s.YjP()}).optional()});function E(u,c,d,a){const t=w.parse(c),{action:i,
sender:o,pull_request:r,merge_group:l,repository:$}=t,{issue:v,comment:T}=t;if(u==="issue_comment")return x(t,v?.pull_request?v.number:void 0);if(u==="pull_request_review_comment")return x(t,r?.number,
T?.in_reply_to_id??T?.id);if(u==="merge_group"&&l){const S=Number(/\/pr-(\d+)-[\da-f]+$/.exec(l.head_ref)?.[1]);if(Number.isNaN(S))throw new g.y(`The merge queue's branch ${l.head_ref} names no pull r\
equest.`);return{kind:"queue",number:S,sha:l.head_sha}}const R=u==="workflow_dispatch",O=a??r?.number;if(O!==void 0){const S=i==="opened"||i==="synchronize"?r?.head?.sha:void 0;return{kind:"pull",number:O,
dispatched:R,push:o&&S?{by:o.login,sha:S}:void 0}}const F=/^refs\/heads\/(.+)/.exec(t.ref?.startsWith("refs/")?t.ref:d)?.[1];if(R&&F!==void 0)return{kind:"branch",branch:F,defaultBranch:$?.default_branch};
throw new g.y(`This ${u||"unnamed"} event has no pull request. Run on pull_request, or set pr-number.`)}function x({action:u,comment:c},d,a){const t=o=>({kind:"nothing",reason:o});if(d===void 0||!c)return t(
"The comment is not on a pull request.");if(u!=="created")return t("Only a new comment can be a command.");const i=M(c,a);if(!i)return t("A bot's comment is no command.");if(i.commands.length===0){if(!c.
in_reply_to_id)return t("The comment is no command.");if(B(c.body))return t("The reply needs no answer.")}return{kind:"pull",number:d,message:i}}function M({id:u,body:c,user:d},a){if(!(!d||d.type==="B\
ot"||d.login.endsWith("[bot]"))&&!k.c7.of(c))return{id:u,by:d.login,body:c,commands:(0,L.Gr)(c),thread:a}}})};export{te as id,se as ids,oe as modules};
