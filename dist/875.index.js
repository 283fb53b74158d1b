const L=875,T=[875],I={8875:(function(C,O,e){e.r(O),e.d(O,{debate:()=>j});var E=e(44879),g=e(87167),c=e(20764),D=e(26187),v=e(29869),l=e(11132),m=e(96324),B=e(28124),A=e(87948);function h(s){const{outcome:i,
agreement:o,raisedBy:n,panelSize:_,reproduced:d}=s,a=o==="unanimous"&&((0,E.$7)(s)||n.length>=_);return i==="open"&&(a||d===!0&&(0,E.$7)(s))}async function j(s){const i=await D.pT.open(s),{botComments:o,
...n}=await(0,m.S)(s,await(0,B.r)(s));if(!i||!(0,l.A)(n))return{...n,botComments:o};const _=(0,A.O)(s.settings);_!==void 0&&n.findings.some(g.BE)&&s.logger.warn(_);const d=n.findings.filter(t=>s.fixOnly?
(0,E.DG)(t)&&s.fixOnly.includes(t.id):h(t)&&(0,c.n)(t,n.fresh,s)),{findings:a,head:f,decisions:x}=await(0,v.e)(s,i,n,d,"one"),M=new Set([...n.fresh,...d.map(({id:t})=>t)]),r={...n,findings:a,decisions:x,
fresh:M,botComments:o,tests:i.testLog};if(f===n.change.head)return r;const P=await i.deliver(f);return P===void 0?{...r,delivered:{head:f,verdictBefore:(0,g.Vj)(n.findings,!0)}}:{...r,findings:a.map(t=>M.
has(t.id)?(0,D.oQ)(t,P):t)}}})};export{L as id,T as ids,I as modules};
