const L=483,S=[483],T={97483:(function(E,p,h){h.d(p,{fileLayer:()=>g});var r=h(38815),a=h(76578),f=h(535);const _=256*1024;function g(u,i){if(Buffer.byteLength(i)>_)throw new a.y(`${u} is over the lim\
it of 256 KB. Move long instructions to REVIEW.md.`);const t=new r.HN,e=(o=0)=>`${u}, line ${t.linePos(o).line}`,l={schema:"failsafe",lineCounter:t,prettyErrors:!1,uniqueKeys:!1,merge:!0},n=(0,r.Tp)(i.
replace(/\r(?!\n)/g,`
`).replaceAll("\xA0"," "),l),[s]=[...n.errors,...n.warnings];if(s){const o=/TAG|ALIAS/.test(s.code),y=/[“”‘’]/.test(i.split(/\r\n?|\n/)[t.linePos(s.pos[0]).line-1]??"")?"Replace the curly quot\
es with straight ones.":m,A=/^```/m.test(i)?"Remove the ``` lines around the YAML.":y,$=s.code==="TAB_AS_INDENT"?"Indent with spaces.":o?d:A;throw new a.y(`${e(s.pos[0])}: ${s.message}. ${$}`)}v(n,e);
try{return{values:n.toJS({maxAliasCount:100})||{},describe:o=>{const{offset:c,typed:y}=w(n,o);return`${e(c)}: ${y||"the file"}`}}}catch(o){const c=/\*\S/.exec(i)?.index;throw new a.y(`${e(c)}: ${(0,a.
b)(o)}. Write the values out, without aliases.`)}}const d="Put quotes around a value that starts with ! or *.",m="Check the indentation, and put quotes around a value that has a colon in it.";function v(u,i){
(0,r.YR)(u,{Map:(t,e)=>{const l=new Set;for(const n of e.items.map(s=>s.key).filter(r.jn)){const s=String(n.value);if(l.has((0,f.AU)(s)))throw new a.y(`${i(n.range?.[0])}: ${s} is a duplicate key. Kee\
p one.`);l.add((0,f.AU)(s))}},Scalar:(t,e)=>{if(e.tag==="!")throw new a.y(`${i(e.range?.[0])}: ! is read as a tag. ${d}`);e.type==="PLAIN"&&/^(null|~)$/i.test(String(e.value))&&(e.value="")},Alias:(t,e)=>{
if(!e.resolve(u))throw new a.y(`${i(e.range?.[0])}: *${e.source} is read as an alias. ${d}`)}})}function w(u,i){let t=u.contents,e=(0,r.Ll)(t)?t.range?.[0]:void 0;const l=[];for(const n of i){if(typeof n==
"number"){(0,r.oP)(t)&&(t=t.items[n]),(0,r.Ll)(t)&&(e=t.range?.[0]);continue}const o=((0,r.jh)(t)?t.items:[]).find(({key:c})=>(0,r.jn)(c)&&(0,f.AU)(String(c.value))===(0,f.AU)(String(n)));(0,r.jn)(o?.
key)&&(e=o.key.range?.[0]),l.push((0,r.jn)(o?.key)?String(o.key.value):(0,f.i9)(String(n))),t=o?.value}return{offset:e,typed:l.join(".")}}})};export{L as id,S as ids,T as modules};
