const ee=9,te=[9],ne={13009:(function(z,U,e){e.d(U,{triagePull:()=>k});var j=e(68852),B=e(55797),A=e(44879),W=e(64770),K=e(3086),R=e(66047),b=e(29332),$=e(87167),w=e(73315),g=e(64612),x=e(47819),I=e(76578),
v=e(36290),P=e(52948),N=e(70696),S=e(93511);async function k(r,o,i,d){const{github:a,logger:f}=r,n=o.head.sha,[l,_]=await Promise.all([(0,P.fg)(a,o.number),(0,P.Wc)(a)]),m=[_,...r.local?[P.aX]:[],...i.
trustedAuthors],E=l.filter(({user:s})=>(0,P.ev)(s,m)).sort((s,C)=>s.updated_at.localeCompare(C.updated_at)).flatMap(s=>{const C=H(s,i,n)??X(s.body,n);return C?{...C,url:s.html_url}:[]}).at(-1);if(!E)return(0,g.
ky)(i,`There is no review of ${(0,v.Fu)(n)} by a trusted author.`,n);const{verdict:u,findings:t,hasBlockers:c,gap:h,unreadable:L=[],url:p}=E,[T]=L.map(s=>(0,v.$Q)(s,200)),D={pullNumber:o.number,url:p};
if((u==="request_changes"||u!=="skipped"&&T!==void 0)&&t.length===0){const s="`- [severity] file:line \u2014 issue \u2014 fix`";throw new I.y(`The review at ${p} claims findings, but none could be rea\
d. Each must be a bullet ${s}.`)}const y=L.find(s=>/^[^\]]*blocker/i.test(s));if(y)throw new I.y(`A blocker in the review at ${p} could not be read: ${(0,v.$Q)(y,200)}`);T&&f.warn(`${(0,v.U9)(L.length,
"bullet")} could not be read, such as: ${T}`);const O=h!==void 0&&`The review at ${p} is incomplete. ${h} Run it again first.`;if(O&&!c)return{...(0,g.Nq)(i,O,n),source:D};if(u==="skipped"||(u==="appr\
ove"||u==="comment")&&!c||t.length===0){const s=`The review ${u==="skipped"?"was skipped":"has no blockers"}, so there is nothing to sort.`;return{...(0,g.ky)(i,s,n),verdict:u,source:D}}const M=await(0,x.
r)({settings:i,subject:await d(),fixTarget:{},toSort:t},r);return O?{...M,verdict:"incomplete",complete:!1,reason:O,source:D}:M.complete?{...M,verdict:u,reason:"",source:D}:{...M,verdict:"incomplete"}}
function H(r,{statusName:o},i){const d=(0,S.j8)(r,new N.c7(o))?.events??[],a=(0,B.CZ)(d,"reviewed").findLast(({commit:E})=>E===i);if(!a)return;const{verdict:f,complete:n,findings:l}=(0,R.L)(d,a),_=l.filter(
A.DG),m=n?void 0:(0,g.LF)(a)?.reason??"";return{verdict:f,findings:_,hasBlockers:_.some($.Ch),gap:m}}const V="## \u{1F916} Agent Consensus Review",F=/^[-*] \**\[(?:severity: *)?(blocker|major|minor|nit)\]\** +`?(.+?)(?::(\d+)(?:[-–](\d+))?)?`? +(?:—|–|--?) +(.+?)(?: +(?:—|–|--) +(.+))?$/i,
G={blocker:"critical",major:"major",minor:"minor",nit:"suggestion"},Q=[[/^APPROVED WITH NOTES\b/,"comment"],[/^APPROVED(?! ?\w)/,"approve"],[/^SKIPPED\b/,"skipped"]],Y=[[/secur/i,"security"],[/perf/i,
"performance"],[/test/i,"test-coverage"],[/archi|design/i,"architecture"],[/quality|style|maintain/i,"code-quality"]];function X(r,o){const i=/\*\*SHA reviewed:\*\* *`([\da-f]{7,64})`/i.exec(r)?.[1]?.
toLowerCase(),d=/\*\*Verdict:\*\*[^\p{L}\n]*(.*)/u.exec(r)?.[1]?.toUpperCase().replaceAll("_"," "),a=i!==void 0&&o.startsWith(i);if(!r.trimStart().startsWith(V)||!a||d===void 0)return;const[f,n]=[[],[]];
let l="review";for(const t of r.split(`
`).map(c=>c.trim())){l=/<summary>(.+?)(?: +[—–-] .*)?<\/summary>/.exec(t)?.[1]?.replace(/<[^>]*>|\*/g,"")??l;const c=Z(t,l);c?f.push(c):/^[-*] \**\[[^\]]{2,}\](?!\()/.test(t)&&n.push(t)}const _=[],
m=f.toSorted(A.md).map(t=>{const c=(0,W.Hn)(t.category,_);_.push(c);const h={...(0,b.N4)((0,K.bl)([t]),1),ruling:"upheld"};return{kind:"raised",fingerprint:(0,j.b)(t,c),findingId:c,candidate:h,commit:"",
on:{}}}),{findings:E}=(0,R.L)((0,w.jN)([],m),{commit:i,base:""});return{verdict:Q.find(([t])=>t.test(d))?.[1]??"request_changes",findings:E,unreadable:n,hasBlockers:E.some(t=>t.severity==="critical")}}
function Z(r,o){const[,i="",d,a="1",f=a,n,l=""]=F.exec(r)??[],_=G[i.toLowerCase()];if(!(!_||d===void 0||n===void 0))return{reviewer:o,voice:o,path:d,startLine:Number(a),endLine:Number(f),removed:!1,severity:_,
category:Y.find(([m])=>m.test(o))?.[1]??"logic-error",confidence:1,title:(0,v.$Q)(n,200),description:n,evidence:"",suggestion:l,acceptable:!1}}})};export{ee as id,te as ids,ne as modules};
