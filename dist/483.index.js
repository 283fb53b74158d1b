const v=483,T=[483],L={97483:(function(w,y,h){h.d(y,{fileLayer:()=>A});var a=h(38815),c=h(76578),f=h(535);const m=256*1024,_="Put quotes around a value that starts with ! or *.",E="Check the indentati\
on, and put quotes around a value that has a colon in it.";function d(t,s){return t==="TAB_AS_INDENT"?"Indent with spaces.":t==="DUPLICATE_KEY"?`${s.trim().replace(/:.*/,"")} is a duplicate key. Keep \
one.`:/TAG|ALIAS/.test(t)?_:s.startsWith("```")?"Remove the ``` lines around the YAML.":/[“”‘’]/.test(s)?"Replace the curly quotes with straight ones.":E}function A(t,s){if(Buffer.byteLength(s)>
m)throw new c.y(`${t} is over the limit of 256 KB. Move long instructions to REVIEW.md.`);const r=new a.HN,o=(n=0)=>`${t}, line ${r.linePos(n).line}`,u=s.replace(/\r(?!\n)/g,`
`).replaceAll("\xA0"," "),e=(0,a.Tp)(u,{schema:"failsafe",customTags:["null"],uniqueKeys:(n,i)=>(0,f.AU)(String(n))===(0,f.AU)(String(i)),merge:!0,lineCounter:r,prettyErrors:!1}),[l]=[...e.errors,...e.
warnings];if(l){const n=u.split(`
`)[r.linePos(l.pos[0]).line-1]??"";throw new c.y(`${o(l.pos[0])}: ${l.message}. ${d(l.code,n)}`)}(0,a.YR)(e,{Scalar:(n,{tag:i,range:p})=>{if(i==="!")throw new c.y(`${o(p?.[0])}: ! is read as a tag. ${_}`)},
Alias:(n,i)=>{if(!i.resolve(e))throw new c.y(`${o(i.range?.[0])}: * is read as an alias. ${_}`)}});const $=n=>{const{offset:i,typed:p}=g(e.contents,n);return`${o(i)}: ${p||"the file"}`};try{return{values:e.
toJS({maxAliasCount:100})??{},describe:$}}catch(n){throw new c.y(`${o(s.search(/\*\S/))}: ${(0,c.b)(n)}. Write the values out, without aliases.`)}}function g(t,s){let r=t;const o=[];for(const u of s){
if(typeof u=="number"){(0,a.oP)(t)&&(r=t=t.items[u]);continue}const e=((0,a.jh)(t)?t.items:[]).find(({key:l})=>(0,f.AU)(String(l))===(0,f.AU)(String(u)));o.push((0,a.jn)(e?.key)?String(e.key):(0,f.i9)(
String(u))),[r,t]=[e?.key??r,e?.value]}return{offset:(0,a.Ll)(r)?r.range?.[0]:void 0,typed:o.join(".")}}})};export{v as id,T as ids,L as modules};
