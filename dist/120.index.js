const F=120,H=[120],J={18120:(function(z,x,a){a.r(x),a.d(x,{loop:()=>N});var g=a(44879),T=a(91142),u=a(87167),U=a(20764),M=a(26187),y=a(29869),w=a(55738),W=a(48082),K=a(90579),p=a(11132),R=a(28124),A=a(
36290);const S=2;function $({findings:e,fresh:t,reviewed:l},s){return l.length===0?e.filter(g.DG):e.filter(i=>(0,u.BE)(i)||t.has(i.id)&&!i.preexisting&&(i.confidence>=s||i.reproduced))}function G(e){if(!e.
stands)return"the reviewers do not hold that it must change";if(e.category==="architecture")return"it is a design choice";if(!((0,g.$7)(e)||e.raisedBy.includes("simplifier")))return`it is only ${e.severity===
"minor"?"minor":"a suggestion"}`}async function N(e){const{subject:t,logger:l,settings:{maxPasses:s,stopWhenStalled:i,threshold:D}}=e,r=await M.pT.open(e),m=e.reviewers.map(n=>({...n,brief:(0,A.qN)(n.
brief,K.Y6)})),B=new Set,v=new Set,I=[];async function C(n,_){const c=n===t.change.head?t.change:await t.change.at(n),h=await Promise.all(_.map(async d=>await(0,w.e)(c,d)??d)),E=await(0,R.r)(e,{change:c,
known:h,roles:{reviewers:m}});for(const d of E.fresh)v.add(d);return E}async function Y(n,_,c){const[h,E]=[[],[]];for(const o of _.filter(({id:O})=>!B.has(O))){const O=e.fixOnly?void 0:G(o);O===void 0?
h.push(o):E.push((0,y.h)(o,O))}for(const{id:o}of h)B.add(o),v.add(o);const d=await(0,y.e)(e,c,n,h,"each");return I.push(...d.decisions),[d.head,(0,g.C2)(d.findings,E)]}const j=await C(t.change.head,e.
known);let f=j;const P=(n,_)=>Q({...f,fresh:v,decisions:I,tests:r?.testLog,loop:{passes:n,exit:(0,p.A)(f)?_:"incomplete"}},j,r),L=new Set(e.known.map(({id:n})=>n));for(let n=1,_=0;;n++){const c=$(f,D);
if(l.info(`Pass ${n} of ${s}: ${(0,A.U9)(c.length,"finding")}.`),!(0,p.A)(f)||c.length===0)return P(n,"clean");if(!r)return P(n,"stalled");const[h,E]=await Y(f,c.filter(o=>e.fixOnly?.includes(o.id)??(0,U.
n)(o,v,e)),r),d=h!==f.change.head;if(f={...f,findings:E},!d&&(i||e.fixOnly||!r.canCommit))return P(n,"stalled");_=d||c.some(({id:o})=>!L.has(o))?0:_+1;for(const{id:o}of c)L.add(o);if(_===S)return P(s,
"max_passes");if((d||n<s)&&(f=await C(h,E)),n===s)return P(n,"max_passes")}}async function Q(e,t,l){const{head:s}=e.change;if(!l||s===t.change.head)return e;const i=(0,p.A)(e)?await l.deliver(s):"a la\
ter review was incomplete";if(i===void 0)return{...e,delivered:{head:s,verdictBefore:(0,u.Vj)(t.findings,!0)}};const D=await Promise.all(e.findings.map(m=>V(m,t,i))),r=e.gaps.map(m=>({...m,paths:[]}));
return{...e,change:t.change,reviewed:t.reviewed,gaps:r,findings:D}}async function V(e,t,l){const s=t.findings.find(({id:m})=>m===e.id);if(s&&!t.fresh.has(s.id)&&!(0,g.DG)(s)&&!(0,g.DG)(e))return s;const i=(0,M.
oQ)(e,l);if(s&&(0,g.DG)(s))return{...s,fix:i.fix};const D=i.outcome==="fixed"?(0,T.Ck)(i,M.EI):i,r=await(0,w.e)(t.change,D);return r?(0,W.p5)(t.change,r):(0,g.lt)(D,"dismissed","It is in a fix that wa\
s not committed.")}})};export{F as id,H as ids,J as modules};
