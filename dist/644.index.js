const M=644,X=[644],z={49644:(function(K,C,i){i.d(C,{triagePull:()=>H});var N=i(44879),P=i(87167),w=i(51666),R=i(31853),T=i(76578),m=i(36290),p=i(52948),k=i(70696),L=i(59825),B=i(64770),D=i(3086),S=i(
29332);const I="## \u{1F916} Agent Consensus Review",V=/^[-*] \**\[(?:severity: *)?(blocker|major|minor|nit)\]\** +`?(.+?)(?::(\d+)(?:[-–](\d+))?)?`? +(?:—|–|--?) +(.+?)(?: +(?:—|–|--) +(.+))?$/i,
O={blocker:"critical",major:"major",minor:"minor",nit:"suggestion"},U=[[/^APPROVED WITH NOTES\b/,"comment"],[/^APPROVED(?! ?\w)/,"approve"],[/^SKIPPED\b/,"skipped"]],W=[[/secur/i,"security"],[/perf/i,
"performance"],[/test/i,"test-coverage"],[/archi|design/i,"architecture"],[/quality|style|maintain/i,"code-quality"]];function j(t){const a=/\*\*SHA reviewed:\*\* *`([\da-f]{7,64})`/i.exec(t)?.[1]?.toLowerCase(),
n=/\*\*Verdict:\*\*[^\p{L}\n]*(.*)/u.exec(t)?.[1]?.toUpperCase().replaceAll("_"," ");if(!t.trimStart().startsWith(I)||a===void 0||n===void 0)return;const[d,r]=[[],[]];let c="review";for(const s of t.split(
`
`).map(u=>u.trim())){c=/<summary>(.+?)(?: +[—–-] .*)?<\/summary>/.exec(s)?.[1]?.replace(/<[^>]*>|\*/g,"")??c;const u=G(s,c);u?d.push(u):/^[-*] \**\[[^\]]{2,}\](?!\()/.test(s)&&r.push(s)}const e=d.
map(s=>({...(0,S.N4)((0,D.N6)([s]),1),outcome:"open"})),v=U.find(([s])=>s.test(n))?.[1]??"request_changes";return{sha:a,verdict:v,findings:(0,B.Lq)([],e).findings,unreadable:r}}function G(t,a){const[,
n="",d,r="1",c=r,e,v=""]=V.exec(t)??[],s=O[n.toLowerCase()];if(!(!s||d===void 0||e===void 0))return{reviewer:a,voice:a,path:d,startLine:Number(r),endLine:Number(c),removed:!1,severity:s,category:W.find(
([u])=>u.test(a))?.[1]??"logic-error",confidence:1,title:(0,m.$Q)(e,200),description:e,evidence:"",suggestion:v,acceptable:!1}}async function H(t,a,n,d){const{github:r,logger:c}=t,e=a.head.sha,[v,s]=await Promise.
all([(0,p.fg)(r,a.number),(0,p.Wc)(r)]),u=[s,...t.local?[p.aX]:[],...n.trustedAuthors],f=v.filter(({user:o})=>(0,p.ev)(o,u)).sort((o,F)=>o.updated_at.localeCompare(F.updated_at)).flatMap(o=>Q(o,new k.
c7(n.statusName),e)??[]).at(-1);if(!f)return(0,w.ky)(n,`There is no review of ${(0,m.Fu)(e)} by a trusted author.`,e);const{verdict:l,findings:$,unreadable:x,url:h}=f,[E]=x.map(o=>(0,m.$Q)(o,200)),g={
pullNumber:a.number,url:h};if(l!=="skipped"&&$.length===0&&(l==="request_changes"||E!==void 0)){const o="`- [severity] file:line \u2014 issue \u2014 fix`";throw new T.y(`The review at ${h} claims find\
ings, but none could be read. Each must be a bullet ${o}.`)}const A=x.find(o=>/^[^\]]*blocker/i.test(o));if(A!==void 0)throw new T.y(`A blocker in the review at ${h} could not be read: ${(0,m.$Q)(A,200)}`);
E!==void 0&&c.warn(`${(0,m.U9)(x.length,"bullet")} could not be read, such as: ${E}`);const y=f.gap===void 0?void 0:`The review at ${h} is incomplete. ${f.gap} Run it again first.`;if(y!==void 0&&!f.hasBlockers)
return{...(0,w.Nq)(n,y,e),source:g};const Y=(l==="approve"||l==="comment")&&!f.hasBlockers;if(l==="skipped"||Y||$.length===0){const o=`The review ${l==="skipped"?"was skipped":"has no blockers"}, so t\
here is nothing to sort.`;return{...(0,w.ky)(n,o,e),verdict:l,source:g}}const b=await(0,R.r)({settings:n,subject:await d(),fixTarget:{},memory:{findings:$}},t);return y!==void 0?{...b,verdict:"incompl\
ete",complete:!1,reason:y,source:g}:b.complete?{...b,verdict:l,reason:"",source:g}:{...b,verdict:"incomplete"}}function Q(t,a,n){const d=t.html_url,r=(0,L.j8)(t,a)?.record;if(r?.headSha===n){const e=r.
findings.filter(N.DG);return{url:d,verdict:r.verdict,findings:e,hasBlockers:e.some(P.BE),unreadable:[],gap:r.complete?void 0:r.reason}}const c=j(t.body);if(!(!c||!n.startsWith(c.sha)))return{...c,url:d,
hasBlockers:c.findings.some(({severity:e})=>e==="critical")}}})};export{M as id,X as ids,z as modules};
