const fi=71,ui=[71],mi={95071:(function(di,Le,v){v.r(Le),v.d(Le,{BashSession:()=>Hn,BashTimeoutError:()=>xs,DEFAULT_MEMORY_SYNC_INTERVAL_MS:()=>Bt.hL,MARKER_PATH:()=>W,MEMORY_FLUSH_TIMEOUT_MS:()=>jt,MIN_MEMORY_SYNC_INTERVAL_MS:()=>Bt.
_3,SessionMemoryError:()=>nt,SessionMemoryStores:()=>In,betaAgentToolset20260401:()=>Fn,betaBashTool:()=>Rs,betaEditTool:()=>Cs,betaGlobTool:()=>Ns,betaGrepTool:()=>Us,betaReadTool:()=>Ws,betaWriteTool:()=>Gs,
extractSkillArchive:()=>wn,resolvePath:()=>jn,setupSkills:()=>un});var n=v(33364),b=v(25064),m=v(57618);function q(i){const{name:o,inputSchema:t,description:e,run:s,...r}=i;if(t.type!=="object")throw new Error(
`JSON schema for tool "${o}" must be an object, but got ${t.type}`);return{...r,type:"custom",name:o,input_schema:t,description:e,run:s,parse:c=>c}}function hi(i,o){if(i.type!=="object")throw new Error(
`JSON schema for tool must be an object, but got ${i.type}`);return(o?.transform??!0)&&(i=transformJSONSchema(i)),{type:"json_schema",schema:{...i},parse:e=>{try{return JSON.parse(e)}catch(s){throw new AnthropicError(
`Failed to parse structured output: ${s}`)}}}}var y=v(76760),Fs=v(48161),ft=v(77598),Ae=v(4573),js=v(57075),Hs=v(78474),zs=v(80481),Js=v(75919),g=v(29048),ne=v(31421),B=v(73024),Tt,It,Ot,ie,Lt,U,O,A,ut,
F,At,Re,mt,I,tt,Rt,wt,pt,gt,re,oe,ae,ce,Pe,Pt,R,G,j;const Ys={"invalid-argument":"not an argument this module accepts","cannot-start":"could not be started","timed-out":"ran longer than its time limit",
aborted:"was aborted","unexpected-exit":"ended with an exit code that is not expected",killed:"was ended by a signal",closed:"is not running any more"};var T=(()=>{class i extends Error{constructor(t,e,s={}){
super((e===""?"":e+" ")+Ys[t]+(s.fact===void 0?"":" ("+s.fact+")")+(s.detail?": "+s.detail:""),s.cause===void 0?void 0:{cause:s.cause}),this.name="SecureProcessError",this.code=t,this.exitCode=typeof s.
fact=="number"?s.fact:void 0,this.stderr=s.stderr??"",this.output=s.output??""}}return i})(),We=(()=>{class i{constructor(t){Tt.set(this,void 0),(0,n.G)(this,Tt,t,"f")}get parts(){return(0,n.g)(this,Tt,
"f")}}return Tt=new WeakMap,i})(),Be=(()=>{class i{constructor(t){It.add(this),Ot.set(this,void 0),(0,n.G)(this,Ot,t,"f")}static notInside(t){return new i(t)}async at(t){const e=y.basename(t);if(!t.startsWith(
"/"))throw x("the program is not an absolute path",e);const s=await(0,n.g)(this,It,"m",ie).call(this,e),r=await Ze(t).catch(c=>{throw de(e,{errno:Wt(c)})});if(s(r))throw x("the program is inside a not\
Inside directory, or a link on the way to it is",e);return new We({file:r[0],argv0:t,name:e})}async find(t){const e=await(0,n.g)(this,It,"m",ie).call(this,t);for(const s of ze("PATH",process.env.PATH??
"")){const r=await Ze(s+"/"+t).catch(()=>{});if(r!==void 0&&!e(r)&&await sn(r[0]))return new We({file:r[0],argv0:t,name:t})}}}return Ot=new WeakMap,It=new WeakSet,ie=async function(t){const e=await(0,g.
lM)((0,n.g)(this,Ot,"f")).catch(()=>{throw x("a notInside directory could not be resolved",t)});return s=>s.some(e)},i})(),Ks=(()=>{class i{constructor(t){Lt.set(this,void 0),(0,n.G)(this,Lt,t,"f")}get list(){
return(0,n.g)(this,Lt,"f")}}return Lt=new WeakMap,i})();function Ge(i,...o){const t=[];return i.forEach((e,s)=>{const r=e.split(/[ \t\n\v\f\r]+/);if(s>0&&(r.shift()!==""||r.length===0&&s<o.length))throw x(
"value "+s+" must be followed by whitespace");const c=s<o.length?r.pop():"";if(t.push(...r.filter(d=>d!=="")),s===o.length)return;const a=o[s],l="value "+(s+1),h=a instanceof g.TrustedPath||a instanceof
g.jZ?a.value:a;if(typeof h!="string")throw x(l+" is not a string, a TrustedPath or a SubprocessPath");if(h.includes("\0"))throw x(l+" contains a NUL");if(new RegExp("\\p{Cs}","u").test(h))throw x(l+" \
is not Unicode text");if(/^-+$/.test(c))throw x(l+" would name the option itself");if(c===""&&h.startsWith("-"))throw x(l+" starts with '-'. Attach it to literal text, as in --option=${value} or ./${v\
alue}");t.push(c+h)}),new Ks(t)}async function Xs(i,o,t){const e=i.parts.name;if(Ke(t.timeoutMs,e),Xe(t.maxBytes,e),t.signal?.aborted)throw new T("aborted",e,{cause:t.signal.reason});const s=new Ne(i.
parts,o,{env:Qs(),cwd:t.cwd,isSession:!1}),r=new le(t.maxBytes),c=new le(nn);let a;const l=u=>{a??(a=u),s.stop()},h=Ve(t,l);s.proc?.stdout?.on("data",u=>{r.add(u),r.overflowed&&l("full")}),s.proc?.stderr?.
on("data",u=>c.add(u));const d=await s.ended;h();const f={stderr:c.text()};if("errno"in d)throw de(e,d);if(a==="aborted")throw new T("aborted",e,{...f,cause:t.signal?.reason});if(a==="timed-out")throw new T(
"timed-out",e,{...f,output:r.text()});if(a==="full")return{exit:"truncated",head:r.text()};if(d.code===null)throw new T("killed",e,{...f,fact:d.signal??"unknown"});if(!Object.hasOwn(t.exits,d.code))throw new T(
"unexpected-exit",e,{...f,fact:d.code});return{exit:t.exits[d.code],stdout:r.text()}}var Vs=(()=>{class i{constructor(t,e,s){U.add(this),O.set(this,void 0),A.set(this,void 0),ut.set(this,!1),F.set(this,
void 0),At.set(this,Promise.resolve()),(0,n.G)(this,O,t.parts.name,"f");const r=new Ne(t.parts,e,{env:qs(s.env),cwd:s.cwd,isSession:!0});(0,n.G)(this,A,r,"f");for(const c of["stdout","stderr"])r.proc?.[c]?.
on("data",a=>{const l=(0,n.g)(this,F,"f");l?.[c].add(a),l?.stdout.rest!==void 0&&l.stderr.rest!==void 0&&l.resolve()});r.ended.then(c=>{const a="errno"in c?c.errno:c.code??c.signal??"unknown";return(0,n.
g)(this,U,"m",mt).call(this,typeof a=="number"?"unexpected-exit":"killed",{fact:a})})}static async start(t,e,s){const r=new i(t,e,s);if((0,n.g)(r,A,"f").proc?.pid===void 0){const c=await(0,n.g)(r,A,"f").
ended;if("errno"in c)throw de((0,n.g)(r,O,"f"),c)}return r}get closed(){return(0,n.g)(this,ut,"f")||(0,n.g)(this,A,"f").exited}exchange(t,e){const s=(0,n.g)(this,At,"f").then(()=>(0,n.g)(this,U,"m",Re).
call(this,t,e));return(0,n.G)(this,At,s.then(()=>{}).catch(()=>{}),"f"),s}close(){return(0,n.g)(this,U,"m",mt).call(this,"closed")}}return O=new WeakMap,A=new WeakMap,ut=new WeakMap,F=new WeakMap,At=new WeakMap,
U=new WeakSet,Re=async function(t,e){if(Ke(e.timeoutMs,(0,n.g)(this,O,"f")),Xe(e.maxBytes,(0,n.g)(this,O,"f")),e.signal?.aborted)throw new T("aborted",(0,n.g)(this,O,"f"),{cause:e.signal.reason});const s="\
end-"+ft.randomBytes(16).toString("hex"),r=t(s);if(new RegExp("\\p{Cs}","u").test(r))throw x("input is not Unicode text",(0,n.g)(this,O,"f"));if(this.closed)throw await(0,n.g)(this,U,"m",mt).call(this,
"closed"),new T("closed",(0,n.g)(this,O,"f"));const c=new Ye(s,e.maxBytes),a=new Ye(s,e.maxBytes);let l=()=>{};try{await new Promise((d,f)=>{(0,n.G)(this,F,{stdout:c,stderr:a,resolve:d,reject:f},"f"),
l=Ve(e,u=>{(0,n.g)(this,U,"m",mt).call(this,u,{cause:e.signal?.reason})}),(0,n.g)(this,A,"f").proc.stdin.write(r)})}finally{l(),(0,n.G)(this,F,void 0,"f")}const h=c.rest;return c.output.overflowed||a.
output.overflowed?{stdoutHead:c.text(),stderrHead:a.text(),rest:h,truncated:!0}:{stdout:c.text(),stderr:a.text(),rest:h,truncated:!1}},mt=function(t,e={}){const s=(0,n.g)(this,A,"f").ended.then(()=>{});
if((0,n.g)(this,ut,"f"))return s;(0,n.G)(this,ut,!0,"f"),(0,n.g)(this,A,"f").stop();const r=(0,n.g)(this,F,"f");if((0,n.G)(this,F,void 0,"f"),r){const c={output:r.stdout.text(),stderr:r.stderr.text()},
a=new T(t,(0,n.g)(this,O,"f"),{...e,...c});s.then(()=>r.reject(a))}return s},i})();const yt=new Set,De=()=>{Ce([...yt],D?Fe:()=>[])};function Ce(i,o){const t=performance.now()+ts;let e=!0;for(;e;){const s=o();
e=i.map(r=>r.sweep(s)).includes(!0)&&D&&performance.now()<t}}var Ne=(()=>{class i{constructor(t,e,s){if(I.add(this),this.exited=!1,tt.set(this,void 0),Rt.set(this,void 0),wt.set(this,void 0),pt.set(this,
void 0),gt.set(this,new Map),this.ended=new Promise(a=>(0,n.G)(this,tt,a,"f")),(0,n.G)(this,wt,s.isSession,"f"),process.platform==="win32"){this.exited=!0,(0,n.g)(this,tt,"f").call(this,{errno:void 0,
detail:"Windows is not supported"});return}const r=s.cwd.value;try{this.proc=ne.spawn(t.file,[...e.list],{argv0:t.argv0,cwd:r,env:s.env,detached:!0,stdio:[s.isSession?"pipe":"ignore","pipe","pipe"],shell:!1})}catch(a){
(0,n.g)(this,I,"m",re).call(this,Wt(a),r);return}const c=this.proc;if(c.once("error",a=>(0,n.g)(this,I,"m",re).call(this,Wt(a),r)),c.pid!==void 0){for(const a of c.stdio)a?.on("error",()=>{});yt.size===
0&&process.on("exit",De),yt.add(this),c.once("exit",(a,l)=>{this.exited=!0;const h=setTimeout(()=>(0,n.g)(this,I,"m",ae).call(this),rn),d=new Promise(f=>c.once("close",f));Promise.all([d,(0,n.g)(this,
I,"m",ce).call(this)]).then(()=>{clearTimeout(h),(0,n.g)(this,I,"m",oe).call(this,{code:a,signal:l})})});try{(0,n.G)(this,pt,ne.spawn("/bin/sh",["-c","read _; kill -KILL -$0",String(c.pid)],{cwd:"/",env:{},
detached:!0,stdio:["pipe","ignore","ignore"]}),"f"),(0,n.g)(this,pt,"f").on("error",()=>{})}catch{}}}stop(){this.proc?.pid!==void 0&&(0,n.g)(this,I,"m",ce).call(this).then(()=>(0,n.g)(this,I,"m",ae).call(
this))}sweep(t){const e=this.proc.pid,s=!this.exited||!_t(e,0),r=new Map;for(let l=-1;l!==r.size;){l=r.size;for(const h of t)(r.has(h.ppid)||s&&(h.ppid===e||h.session===e))&&r.set(h.pid,h)}const c=(0,n.
g)(this,gt,"f");(0,n.G)(this,gt,new Map([...c,...r]),"f");const a=(s?[-e,...r.keys()]:[]).filter(l=>_t(l,"SIGKILL")||!_t(l,0));return(0,n.g)(this,wt,"f")&&a.some(l=>r.has(l)&&!c.has(l))}}return tt=new WeakMap,
Rt=new WeakMap,wt=new WeakMap,pt=new WeakMap,gt=new WeakMap,I=new WeakSet,re=function(t,e){this.exited=!0;let s=!1;try{s=B.statSync(e).isDirectory()}catch{}(0,n.g)(this,tt,"f").call(this,s?{errno:t}:{
errno:t,detail:"the working directory is missing"})},oe=function(t){yt.delete(this),yt.size===0&&process.off("exit",De),(0,n.g)(this,pt,"f")?.kill("SIGKILL"),(0,n.g)(this,tt,"f").call(this,t)},ae=function(){
for(const t of this.proc?.stdio??[])t?.destroy()},ce=function(){return(0,n.G)(this,Rt,(0,n.g)(this,Rt,"f")??(async()=>{const t=(0,n.g)(this,wt,"f")&&(D||!this.exited),e=t&&!D?await Zs():[];Ce([this],t&&
D?Fe:()=>e);const s=performance.now()+ts;for(;(0,n.g)(this,I,"m",Pe).call(this)&&performance.now()<s;)await new Promise(r=>setTimeout(r,on));this.exited||(0,n.g)(this,I,"m",oe).call(this,{code:null,signal:null})})(),
"f")},Pe=function(){const t=({pid:e,start:s})=>{const r=D?Ue(e):void 0;return D?r?.start===s&&!r.over:_t(e,0)};return!this.exited||[...(0,n.g)(this,gt,"f").values()].some(t)||!D&&_t(-this.proc.pid,0)},
i})();function Ue(i){try{const o=B.readFileSync("/proc/"+i+"/stat","latin1"),t=o.slice(o.lastIndexOf(")")+2).split(" ");return{pid:Number(i),ppid:Number(t[1]),session:Number(t[3]),start:t[19],over:t[0]===
"Z"||t[0]==="X"}}catch{return}}function Fe(){try{return B.readlinkSync("/proc/self")!==String(process.pid)?[]:B.readdirSync("/proc").flatMap(i=>/^\d+$/.test(i)?Ue(i)??[]:[])}catch{return[]}}function Zs(){
return new Promise(i=>{const o={cwd:"/",env:{LC_ALL:"C",TZ:"UTC"},timeout:an,killSignal:"SIGKILL"};ne.execFile("/bin/ps",["-A","-o","pid=","-o","ppid=","-o","lstart="],o,(t,e)=>i([...e.matchAll(/^\s*(\d+)\s+(\d+)\s+(.+)$/gm)].
map(([,s,r,c])=>({pid:Number(s),ppid:Number(r),session:-1,start:c,over:!1}))))}).catch(()=>[])}function _t(i,o){if(!(Math.abs(i)>1))return!1;try{return process.kill(i,o)}catch(t){return o===0&&Wt(t)===
"EPERM"}}const je=()=>({PATH:es,NODE_V8_COVERAGE:void 0});function Qs(){const i=je();for(const o of["LANG","LC_ALL","LC_CTYPE","TZ","TMPDIR"])i[o]=process.env[o];return i}function qs(i){for(const[e,s]of Object.
entries(i.kind==="exactly"?i.vars:i.add??{}))if(/^$|[=\0]/.test(e)||s.includes("\0"))throw x("a variable has an empty name, '=' or a NUL in its name, or a NUL in its value");const o=i.kind==="exactly"?
i.vars:{...Object.fromEntries(Object.entries(process.env).filter(([e])=>!i.names.some(s=>s.endsWith("*")?e.startsWith(s.slice(0,-1)):e===s))),...i.add},t=je();for(const[e,s]of Object.entries(o))t[e]=e===
"PATH"||He.test(e)||tn.test(e)?ze(e,s).join(":")||(e==="PATH"?es:void 0):s;return t}const He=/^(LD_LIBRARY|DYLD_([A-Z]+_)?(LIBRARY|FRAMEWORK))_PATH$/,tn=/^(LD_PRELOAD|LD_AUDIT|DYLD_INSERT_LIBRARIES)$/,
ze=(i,o)=>o.split(He.test(i)?/[:;]/:i==="LD_PRELOAD"?/[: ]/:":").filter(t=>t.startsWith("/")||/^LD_(PRELOAD|AUDIT)$/.test(i)&&/^[^/]+$/.test(t)),en=new RegExp(["\\x1b[PX\\]^_][^\\x07\\x1b\\x9c\\n]*(?:\\x07|\\\
x1b\\\\|\\x9c)?","\\x1b\\[[0-?]*[ -/]*[@-~]","\\x1b[ -/]*[0-~]","[\\x00-\\x08\\x0b-\\x1f\\x7f-\\x9f]"].join("|"),"g"),Je=i=>new TextDecoder("utf-8",{ignoreBOM:!0}).decode(i).replace(en,"");var le=(()=>{
class i{constructor(t){Pt.set(this,[]),R.set(this,void 0),this.overflowed=!1,(0,n.G)(this,R,t,"f")}add(t){t.length>(0,n.g)(this,R,"f")&&(this.overflowed=!0),(0,n.g)(this,R,"f")!==0&&((0,n.g)(this,Pt,"\
f").push(t.subarray(0,(0,n.g)(this,R,"f"))),(0,n.G)(this,R,(0,n.g)(this,R,"f")-Math.min(t.length,(0,n.g)(this,R,"f")),"f"))}text(){return Je(Buffer.concat((0,n.g)(this,Pt,"f")))}}return Pt=new WeakMap,
R=new WeakMap,i})(),Ye=(()=>{class i{constructor(t,e){G.set(this,void 0),j.set(this,Buffer.alloc(0)),this.output=new le(e),(0,n.G)(this,G,t,"f")}add(t){if(this.rest!==void 0)return;const e=Buffer.concat(
[(0,n.g)(this,j,"f"),t]),s=e.indexOf((0,n.g)(this,G,"f")),r=s<0?Math.max(0,e.length-(0,n.g)(this,G,"f").length+1):s;if(this.output.add(e.subarray(0,r)),(0,n.G)(this,j,e.subarray(r),"f"),s<0)return;const c=(0,n.
g)(this,j,"f").subarray((0,n.g)(this,G,"f").length,(0,n.g)(this,G,"f").length+Qe),a=c.indexOf(`
`);(a>=0||c.length===Qe)&&(this.rest=Je(c.subarray(0,a<0?c.length:a)))}text(){return(0,n.g)(this,j,"f").includes((0,n.g)(this,G,"f"))||this.output.add((0,n.g)(this,j,"f")),this.output.text()}}return G=
new WeakMap,j=new WeakMap,i})();function Ke(i,o){if(typeof i!="number"||!(i>=1&&i<=qe))throw x("timeoutMs must be a number from 1 to "+qe,o)}function Xe(i,o){if(!(Number.isSafeInteger(i)&&i>=0))throw x(
"maxBytes must be a whole number that is not negative",o)}function Ve(i,o){let t;const e=setTimeout(()=>t=setImmediate(()=>o("timed-out")),i.timeoutMs),s=()=>o("aborted");return i.signal?.addEventListener(
"abort",s,{once:!0}),()=>{clearTimeout(e),clearImmediate(t),i.signal?.removeEventListener("abort",s)}}const x=(i,o="")=>new T("invalid-argument",o,{detail:i}),de=(i,o)=>new T("cannot-start",i,{fact:o.
errno,detail:o.detail}),Wt=i=>i instanceof g.lr?i.errno:i?.code;async function sn(i){return(await B.promises.stat(i).catch(()=>{}))?.isFile()?B.promises.access(i,B.constants.X_OK).then(()=>!0,()=>!1):
!1}async function Ze(i){return await B.promises.stat(i),(0,g.UM)(i)}const D=globalThis.process?.platform==="linux",nn=8*1024,Qe=1024,qe=2**31-1,rn=2e3,ts=2e3,on=20,an=500,es="/usr/bin:/bin";var P=v(99612),
cn=v(28100),he=v(67793),ln=v(57975),dn=v(38522),fe=v(62533),hn=v(93150),ss=v(37412),fn=v(47299);const ns={replacedFiles:"owner-only"},is={maxEntries:1e4,maxTotalBytes:2**30};async function un(i,o){const{
client:t,sessionId:e}=i;if(!t)return async()=>{};const s=(0,ss.WG)(t);let r=i.session;if(!r){if(e===void 0)return async()=>{};s.warn("AgentToolContext.sessionId is deprecated and costs an extra sessio\
n fetch; fetch the session once and set `session` instead",{component:"agent-tool-context"}),r=await t.beta.sessions.retrieve(e)}const c=g.TrustedPath.trust(i.workdir),a=new Map;for(const l of mn(r.agent))
try{const h={skill_id:l.skill_id},d=await t.beta.skills.versions.retrieve(l.version,h,{signal:o});if(a.has(d.name)){s.warn(`an earlier skill has the name ${JSON.stringify(d.name)}; skipping`,{component:"\
agent-tool-context",skill_id:l.skill_id});continue}const f=c.child("skills").child(d.name),u=await t.beta.skills.versions.download(d.id,h,{signal:o}),p=await(await g.bL.ensure(c,ns)).ensureRoot("skill\
s");await rs(u,p,`${d.name}/`),a.set(d.name,p),s.info("downloaded skill",{component:"agent-tool-context",skill_id:l.skill_id,version:d.id,dest:f.value})}catch(h){if(o?.aborted)break;s.warn("failed to \
download skill",{component:"agent-tool-context",skill_id:l.skill_id,error:String(h)})}return async()=>{for(const[l,h]of a)await h.removeTree(l).catch(d=>{s.warn("failed to clean up skill",{component:"\
agent-tool-context",name:l,error:String(d)})})}}function mn({skills:i,multiagent:o}){const t=o?.type==="coordinator"?o.agents:o?.type==="multiagent_20261001"?[o.subagents,o.workflows].flatMap(s=>s.type===
"enabled"?s.predefined_agents:[]):[],e=[...i,...t.flatMap(s=>s.type==="agent"?s.skills:[])];return e.filter((s,r)=>e.findIndex(({skill_id:c})=>c===s.skill_id)===r)}async function wn(i,o){try{await rs(
i,g.bL.at(g.TrustedPath.trust(o),ns),"")}catch(t){throw t instanceof b.pJ||(0,fe.zf)(t)?t:new b.pJ(`cannot extract the skill archive: ${(0,fe.rW)(t).message}`,{cause:t})}}async function rs(i,o,t){if(!i.
body)throw new b.pJ("skill download response had no body");const e=[];for await(const d of(0,hn.LK)(i.body))e.push(d);const s=pn(Buffer.concat(e)).filter(({name:d})=>!d.endsWith("/")),r=s[0]?.name.split(
"/")[0]+"/",c=s.every(({name:d})=>d.startsWith(r))?r.length:0;async function*a(){for(const{name:d,executable:f,read:u}of s)yield{path:`new/${t}${d.slice(c)}`,kind:"file",executable:f,content:await u()}}
const l=`.skill-${(0,fn.e)()}`,h=await o.writeTree(l,a(),is);try{const d={ifUnlistable:"refuse",maxEntries:null,maxDepth:1};await h.walk("new",d,async f=>{const u=f.path.slice(4);await o.rename(u,`${l}\
/old/${u}`).catch(async p=>{if(p.errno==="EXDEV")await o.removeTree(u);else if(p.code!=="not-found")throw p}),await o.rename(`${l}/${f.path}`,u)})}finally{await h.destroy().catch(()=>{})}}function pn(i){
const o=i.lastIndexOf("PK");if(o<0)throw new b.pJ("the skill archive is not a zip archive");let t=i.readUInt32LE(o+16);return Array.from({length:i.readUInt16LE(o+10)},()=>{const e=i.readUInt16LE(t+10)===
0,s=i.readUInt32LE(t+20),r=i.readUInt32LE(t+24),c=t+46+i.readUInt16LE(t+28),a=i.readUInt32LE(t+42);if([s,r].includes(4294967295))throw new b.pJ("the skill archive is zip64");const l=i.toString("utf8",
t+46,c).replace(/^\.\/(?=.)/,"");if(l.split(/[\\/]/).includes(".."))throw new b.pJ(`the skill archive has an unsafe path: ${JSON.stringify(l)}`);const h={name:l,executable:(i.readUInt16LE(t+40)&73)!==
0,async read(){const d=a+30+i.readUInt16LE(a+26)+i.readUInt16LE(a+28),f=i.subarray(d,d+s),u=Math.min(r||1,is.maxTotalBytes);return e?f:ln.promisify(dn.inflateRaw)(f,{maxOutputLength:u})}};return t=c+i.
readUInt16LE(t+30)+i.readUInt16LE(t+32),h})}var E=v(17594),gn=v(16151),ue=v(1363),Bt=v(8264),w,H,et,St,Gt,_,z,Dt,$,st,os,me,Ct,we,as,pe,ge,ye,vt,_e,cs,ls,Nt,ds,hs,Se,Ut,Ft,fs,us;const jt=3e4,W=".anthr\
opic-memory-store",ms=1;function Ht(i){return bt(i)===W}function zt(i){return Yt(`version ${ms}
${i}`)}const yn=3e4,_n=100,Sn=20,vn=16,bn=32,Mn=8,kn=50,Jt=3e4,En=5e3,xn=10,C="not saved to memory, so the change was not made",ws="the memory store did not confirm the change, so read the file again \
before you retry",$n="another session changed this memory, so the next sync replaces this file with that version. Then read the file and make your change again";var nt=(()=>{class i extends b.pJ{constructor(t,e){
super(t),e!==void 0&&(this.cause=e)}}return i._errorName="SessionMemoryError",i})();class Tn{constructor(o,t,e){this.mode=o,this.cap=t,this.waiveWindow=e,this.attempted=0,this.capped=0,this.suppressed=
0}takeSlot(){return this.attempted>=this.cap?(this.capped++,!1):(this.attempted++,!0)}}var In=(()=>{class i{constructor(t,e){w.add(this),H.set(this,void 0),et.set(this,void 0),St.set(this,void 0),Gt.set(
this,void 0),_.set(this,void 0),z.set(this,void 0),Dt.set(this,!1),$.set(this,[]),st.set(this,new Map),(0,n.G)(this,H,t,"f"),(0,n.G)(this,et,e.workdir,"f"),(0,n.G)(this,St,e.syncIntervalMs??Bt.hL,"f"),
(0,Bt.iT)((0,n.g)(this,St,"f"),"syncIntervalMs"),(0,n.G)(this,Gt,e.syncDeletions??"enabled","f"),(0,n.G)(this,_,(0,ss.WG)(t),"f"),(0,n.G)(this,z,performance.now(),"f")}get roots(){return(0,n.g)(this,$,
"f").map(t=>t.root)}get readOnlyRoots(){return(0,n.g)(this,$,"f").filter(t=>t.readOnly).map(t=>t.root)}async download(t,e){for(const s of t.resources){if(s.type!=="memory_store")continue;const r=y.resolve(
(0,n.g)(this,w,"m",os).call(this,s));let c;try{let a;try{const h=await(0,n.g)(this,w,"m",me).call(this,r);c=await h.createRoot(y.basename(r)),a=await h.ensureRoot(y.basename(r))}catch(h){throw h instanceof
g.lr&&h.code==="exists"?new nt(`something already exists at the memory store's path: ${r} (memory_store_id=${s.memory_store_id}); it must not exist when the session starts`):new nt(`cannot create the \
memory store's folder: ${r} (memory_store_id=${s.memory_store_id}): ${h}; the worker host must make this mount path writable`,h)}const l={memoryStoreId:s.memory_store_id,root:r,created:c,files:a,folder:(await(0,g.
UM)(r))[0],readOnly:s.access==="read_only",hashes:new Map,baseline:new Map,ids:new Map,refusedShas:new Map,uploadErrors:new Map,pendingDeletes:new Map,toRestore:new Map,sentShas:new Map,shasBeforeWrite:new Map};
await(0,n.g)(this,w,"m",_e).call(this,l,{signal:e}),(0,n.g)(this,_,"f").info("downloaded memories",{count:l.baseline.size,memory_store_id:l.memoryStoreId,dest:l.root}),(0,n.g)(this,$,"f").push(l)}catch(a){
throw await c?.destroy().catch(()=>{}),a instanceof nt?a:new nt(`failed to download memory store memory_store_id=${s.memory_store_id}: ${a}`,a)}}(0,n.G)(this,z,performance.now(),"f")}async finish(t){if((0,n.
g)(this,Dt,"f"))throw new b.pJ("finish() was already called: it is the session's last sync and runs once");(0,n.G)(this,Dt,!0,"f"),await this.syncAll(!0,t)}async syncAll(t,e){await Promise.all((0,n.g)(
this,$,"f").map(s=>(0,n.g)(this,w,"m",we).call(this,s,t,e))),(0,n.G)(this,z,performance.now(),"f")}async restoreMissing(){for(const t of(0,n.g)(this,$,"f")){const e=await ve(t).catch(()=>{});for(const s of[
...t.baseline.keys(),...t.sentShas.keys()])e?.[s]||t.toRestore.set(s,performance.now())}}async syncIfDue(t){performance.now()-(0,n.g)(this,z,"f")<(0,n.g)(this,St,"f")||await this.syncAll(!1,t)}async writeFile(t,e,s){
const r=(0,n.g)(this,$,"f").find(({folder:l})=>ps(l,t));if(!r){const l=(0,n.g)(this,$,"f").find(({folder:h})=>ps(bt(h),bt(t)));if(!l)return!1;throw new m.v(`${C}: the path of this memory folder is ${l.
root}.`)}if(r.readOnly)throw new m.v(`${C}: this memory store is read-only.`);const c=y.relative(r.folder,t).split(y.sep).join("/"),a=async(l,h)=>{try{await(0,n.g)(this,w,"m",as).call(this,r,c,e,s.replacing,
l,h)}catch(d){throw d instanceof b.fK&&await(0,n.g)(this,w,"m",we).call(this,r,!1,l,h),d}};return await(0,P.NE)(jt,async l=>{const h=new AbortController,d=[(0,P.Hf)(s.signal,h),(0,P.Hf)(l,h)];try{await s.
inTurn(()=>a(h.signal,l),h.signal)}catch(f){throw f instanceof m.v?f:((0,n.g)(this,_,"f").warn("a write to a memory file failed",{path:c,memory_store_id:r.memoryStoreId,error:String(f)}),new m.v(f instanceof
g.lr?`${C}: ${f.message}`:f instanceof b.fK?`${C}: ${be(f)}. Read the file again before you retry.`:(0,E.je)(f)?`${C}: ${be(f)}`:l.aborted?`${ws}: no answer within ${jt/1e3} seconds`:`${ws}: ${be(f)}`))}finally{
for(const f of d)f()}}),!0}async saveChangedFiles(t){let e=await(0,n.g)(this,w,"m",pe).call(this);e.some(a=>!(0,n.g)(this,st,"f").has(JSON.stringify(a)))&&await(0,P.NE)(En,async a=>{const l=new AbortController,
h=[(0,P.Hf)(t.signal,l),(0,P.Hf)(a,l)],d=async()=>{await Promise.all((0,n.g)(this,$,"f").map(f=>(0,n.g)(this,w,"m",ge).call(this,f,l.signal,a,{alwaysList:!1}))),e=await(0,n.g)(this,w,"m",pe).call(this)};
await t.inTurn(d,l.signal).catch(()=>{});for(const f of h)f()});const s=e.filter(a=>!(0,n.g)(this,st,"f").get(JSON.stringify(a))).sort((a,l)=>a.file<l.file?-1:1),r=s.splice(xn);if(!t.signal?.aborted){
(0,n.G)(this,st,new Map(e.map(a=>[JSON.stringify(a),!0])),"f");for(const a of r)(0,n.g)(this,st,"f").set(JSON.stringify(a),!1)}if(s.length===0)return;const c=s.map(({file:a,why:l})=>`${a}: ${l??"not u\
ploaded yet, and the upload will be tried again"}`);return r.length>0&&c.push(`and ${r.length} more files, which the next bash results list`),`[These memory files are not saved, so each one is the onl\
y copy of its current content, including anything you merged into it from files you deleted. That content is lost if the session ends first. Each line says why. Fix what you can, for example by splitt\
ing a file that is too large. A file is listed again only if it or its reason changes.
`+c.join(`
`)+"]"}async flushWrites(t,e=t){await Promise.all((0,n.g)(this,$,"f").map(s=>(0,n.g)(this,w,"m",ge).call(this,s,t,e)))}async dispose(){for(const t of(0,n.g)(this,$,"f")){try{const e=await(0,n.g)(this,
w,"m",Ct).call(this,t);if(!e.markerOk&&Object.keys(e.files).length>0){(0,n.g)(this,_,"f").warn(`${e.distrustReason}; leaving the memory store folder on disk`,{root:t.root,memory_store_id:t.memoryStoreId});
continue}await t.created.destroy()}catch(e){if(!(e instanceof g.lr))throw e;(0,n.g)(this,_,"f").warn("failed to remove the memory store folder",{root:t.root,memory_store_id:t.memoryStoreId,error:String(
e)});continue}(0,n.g)(this,_,"f").info("removed memory store dir",{dest:t.root,memory_store_id:t.memoryStoreId})}}}return H=new WeakMap,et=new WeakMap,St=new WeakMap,Gt=new WeakMap,_=new WeakMap,z=new WeakMap,
Dt=new WeakMap,$=new WeakMap,st=new WeakMap,w=new WeakSet,os=function(t){if(t.mount_path){if(!t.mount_path.startsWith("/")||t.mount_path.split("/").includes(".."))throw new nt(`memory store mount_path\
 is not a clean absolute path: ${JSON.stringify(t.mount_path)} (memory_store_id=${t.memory_store_id})`);return t.mount_path}return y.join((0,n.g)(this,et,"f"),"memory",t.name||t.memory_store_id)},me=async function(t){
const e=y.dirname(t),s=y.relative((0,n.g)(this,et,"f"),e).split(y.sep),r=s[0]!=="..";let c=await g.bL.ensure(g.TrustedPath.trust(r?(0,n.g)(this,et,"f"):e),{replacedFiles:"keep-permissions"});if(r)for(const a of s.
filter(Boolean))c=await c.ensureRoot(a);return c},Ct=async function(t){const e=performance.now(),s=await ve(t);for(const[c,a]of t.toRestore)a<e&&c in s&&t.toRestore.delete(c);const r=s[W];for(const c of Object.
keys(s).filter(Ht))delete s[c];return r===zt(t.memoryStoreId)?{files:s,markerOk:!0,distrustReason:null}:{files:s,markerOk:!1,distrustReason:r!==void 0?"the marker file does not match this store":"the \
marker file is gone"}},we=async function(t,e,s,r=e?s:void 0){try{const c=await(0,n.g)(this,w,"m",Ct).call(this,t),a=c.files;if(!c.markerOk){if(Object.keys(a).length>0){(0,n.g)(this,_,"f").warn(`${c.distrustReason}\
; leaving the memory store folder as found and not syncing`,{root:t.root,memory_store_id:t.memoryStoreId});return}await(0,n.g)(this,w,"m",ye).call(this,t,"the folder or its marker is gone",s);return}const l=await(0,n.
g)(this,w,"m",vt).call(this,t,s);if(Object.keys(a).length===0&&t.baseline.size>1){await(0,n.g)(this,w,"m",ye).call(this,t,"every memory file is gone at once",s);return}const h=new Tn((0,n.g)(this,Gt,"\
f"),Math.max(Mn,Math.min(kn,Math.floor(t.baseline.size/4))),e),d=[];for(const[u,{sha:p}]of t.uploadErrors)t.refusedShas.get(u)!==p&&t.uploadErrors.delete(u);const f=[...new Set([...l.keys(),...Object.
keys(a),...t.baseline.keys()])].sort();for(const u of f){s?.throwIfAborted();const p=await(0,n.g)(this,w,"m",cs).call(this,t,u,l.get(u),a[u],d,h,s,r);p!==void 0?t.baseline.set(u,p):t.baseline.delete(u)}
await(0,n.g)(this,w,"m",ds).call(this,t,d,s),h.suppressed>0&&(0,n.g)(this,_,"f").debug("remote deletes are disabled; locally deleted memories stay on the server",{count:h.suppressed,memory_store_id:t.
memoryStoreId}),h.capped>0&&(0,n.g)(this,_,"f").warn(`delete cap reached: ${h.mode==="log_only"?"would send":"sent"} ${h.attempted} deletes, held ${h.capped} for later syncs`,{memory_store_id:t.memoryStoreId})}catch(c){
if(s?.aborted)return;(0,n.g)(this,_,"f").warn("memory sync failed",{memory_store_id:t.memoryStoreId,error:String(c)})}},as=async function(t,e,s,r,c,a){if(t.baseline.has(e)||(e=await On(t.files,e)),Ht(
e))throw new m.v(`${C}: this file marks the folder as a memory store.`);if(await J(t.files,W)!==zt(t.memoryStoreId))throw new m.v(`${C}: the folder cannot sync without its original ${W} file.`);const l=await J(
t.files,e);if(await t.files.pathForSubprocess(e).catch(f=>{if(f.code!=="not-found")throw f}),r!==void 0&&l!==Yt(r))throw new m.v(`${C}: the file changed in the meantime. Read it again before you retry\
.`);t.sentShas.has(e)&&await(0,n.g)(this,w,"m",vt).call(this,t,c);const h=gs(t,e);t.shasBeforeWrite.set(e,l);let d;try{d=await(0,n.g)(this,w,"m",Ft).call(this,t,e,s,h,a).catch(f=>{if(h&&(0,E.zM)(f,404))
return(0,n.g)(this,w,"m",Ft).call(this,t,e,s,void 0,a);throw f})}catch(f){if(!(f instanceof b.fK)||(d=Yt(s),(await(0,n.g)(this,w,"m",vt).call(this,t,c)).get(e)?.content_sha256!==d))throw f}if(t.sentShas.
set(e,new Set([d])),!await(0,n.g)(this,w,"m",Nt).call(this,t,e,s))throw new m.v("the memory store saved this, but the file could not be written.");t.baseline.set(e,d),t.sentShas.delete(e)},pe=async function(){
const t=[];for(const e of(0,n.g)(this,$,"f")){const{root:s}=e,r=await ve(e).catch(()=>{});if(!r){t.push({file:s,why:"the folder or a file in it cannot be read, so it cannot sync"});continue}for(const[
c,a]of Object.entries(r)){if(a===e.baseline.get(c)||Ht(c))continue;const l=e.uploadErrors.get(c),h=e.readOnly?"the memory store is read-only":r[W]!==zt(e.memoryStoreId)?`the folder cannot sync without\
 its original ${W} file`:l?.sha===a?l.why:void 0;t.push({file:y.join(s,c),sha:a,why:h})}}return t},ge=async function o(t,e,s,{alwaysList:r}={alwaysList:!0}){const c=new Map,a=new Set,l=async()=>{if(t.
readOnly)return;const h=await(0,n.g)(this,w,"m",Ct).call(this,t);if(!h.markerOk){(0,n.g)(this,_,"f").warn(`${h.distrustReason}; not uploading anything from the memory store folder`,{root:t.root,memory_store_id:t.
memoryStoreId});return}for(const[S,M]of Object.entries(h.files))(M!==t.baseline.get(S)||t.sentShas.has(S))&&t.refusedShas.get(S)!==M&&(c.set(S,M),a.add(S));if(c.size===0||e?.aborted)return;const d=()=>[
...c.keys()].some(S=>t.sentShas.has(S)),f=r||d(),u=f?await(0,n.g)(this,w,"m",vt).call(this,t,e):void 0,p=[];for(const S of[...c.keys()].sort()){const M=c.get(S),k=t.baseline.get(S),L=u?u.get(S):gs(t,S);
if(M===k){a.delete(S);continue}if(L!==void 0&&L.content_sha256===M){t.baseline.set(S,L.content_sha256),a.delete(S);continue}if(L!==void 0&&L.content_sha256!==k){(0,n.g)(this,_,"f").warn("memory change\
d both locally and remotely; the flush leaves the remote version",{path:S,memory_store_id:t.memoryStoreId}),t.uploadErrors.set(S,{sha:M,why:$n}),(0,n.G)(this,z,-1/0,"f"),a.delete(S);continue}p.push([S,
M,L])}await(0,n.g)(this,w,"m",hs).call(this,t,p,a,e,s),!f&&d()&&await(0,n.g)(this,w,"m",o).call(this,t,e,s)};try{await(0,P.Cd)(l(),s),e?.aborted&&a.size>0&&(0,n.g)(this,_,"f").warn(`memory flush cut o\
ff part-way; ${a.size} of ${c.size} changed files had not finished uploading`,{memory_store_id:t.memoryStoreId})}catch(h){(0,n.g)(this,_,"f").warn("memory flush failed",{memory_store_id:t.memoryStoreId,
error:String(h)})}},ye=async function(t,e,s){(0,n.g)(this,_,"f").warn(`${e}; re-downloading the memory store folder instead of syncing`,{root:t.root,memory_store_id:t.memoryStoreId}),await(await(0,n.g)(
this,w,"m",me).call(this,t.root)).ensureRoot(y.basename(t.root)),await(0,n.g)(this,w,"m",_e).call(this,t,{signal:s,timeout:Jt})},vt=async function(t,e){const s=new Map,r={signal:e,timeout:Jt};for await(const[
c,a]of(0,n.g)(this,w,"m",Se).call(this,t.memoryStoreId,"basic",r))e?.throwIfAborted(),s.set(c,a);t.ids=new Map([...s].map(([c,a])=>[c,a.id]));for(const[c,a]of t.sentShas){const l=s.get(c)?.content_sha256;
if(l!==void 0&&a.has(l)){const h=t.shasBeforeWrite.get(c);if(h!==void 0){const d=await J(t.files,c).catch(()=>null);if(d===null||d===h){t.sentShas.set(c,new Set([l]));continue}}t.baseline.set(c,l)}t.sentShas.
delete(c)}return s},_e=async function(t,e){t.baseline=new Map,t.sentShas.clear(),t.pendingDeletes.clear(),t.toRestore.clear();const s=`version ${ms}
${t.memoryStoreId}`;await t.files.write(W,s,{ifExists:"replace"});for await(const[r,c]of(0,n.g)(this,w,"m",Se).call(this,t.memoryStoreId,"full",e))t.ids.set(r,c.id),await(0,n.g)(this,w,"m",Nt).call(this,
t,r,c.content??"")&&t.baseline.set(r,c.content_sha256)},cs=async function(t,e,s,r,c,a,l,h){const d=t.baseline.get(e);if(r!==void 0&&t.pendingDeletes.delete(e),!s){if(r===void 0){t.pendingDeletes.delete(
e);return}if(d!==void 0){if(r===d){const M=await(0,n.g)(this,w,"m",ls).call(this,t,e,d);if(M===void 0)return;if(M===d)return d;r=M}t.readOnly?(0,n.g)(this,_,"f").warn("memory deleted remotely but edit\
ed locally; keeping the file, which a read-only store cannot push",{path:e,memory_store_id:t.memoryStoreId}):t.refusedShas.get(e)!==r&&(0,n.g)(this,_,"f").info("memory deleted remotely but edited loca\
lly; re-creating it from the file",{path:e,memory_store_id:t.memoryStoreId})}return t.readOnly||t.refusedShas.get(e)===r?void 0:await(0,n.g)(this,w,"m",Ut).call(this,t,e,r,void 0,h)}const f=s.content_sha256,
u=f!==d,p=r!==void 0&&r!==d&&r!==f,S=!t.readOnly&&p;if(r===void 0&&d!==void 0){if(u&&(0,n.g)(this,_,"f").warn("memory deleted locally but changed remotely; restoring the remote version",{path:e,memory_store_id:t.
memoryStoreId}),u||t.toRestore.has(e))t.pendingDeletes.delete(e),c.push([e,s]);else if(!t.readOnly)return await(0,n.g)(this,w,"m",fs).call(this,t,e,s,d,a,l);return d}return u?r===f?f:(p&&(0,n.g)(this,
_,"f").warn("memory changed both locally and remotely; keeping the remote version",{path:e,memory_store_id:t.memoryStoreId}),c.push([e,s]),d):S?t.refusedShas.get(e)===r?f:await(0,n.g)(this,w,"m",Ut).call(
this,t,e,r,s,h)??f:f},ls=async function(t,e,s){let r;try{r=await J(t.files,e)}catch(c){if(!(c instanceof g.lr))throw c;return s}if(r!==null){if(r!==s)return r;try{await t.files.remove(e)}catch(c){if(!(c instanceof
g.lr))throw c;return(0,n.g)(this,_,"f").warn("failed to remove memory deleted remotely",{path:e,memory_store_id:t.memoryStoreId,error:String(c)}),s}}},Nt=async function(t,e,s){try{const r=e.split("/"),
{value:c}=await t.files.pathForSubprocess("");let a;for(const l of r.keys()){const h=r.slice(0,l+1);if(a=await t.files.pathForSubprocess(h.join("/")).catch(()=>{}),a&&a.value!==[c,...h].join(y.sep))throw new g.
lr("invalid-path",e,{detail:"it leads to another file"})}await t.files.write(e,s,{ifExists:a?"replace":"refuse"})}catch(r){if(!(r instanceof g.lr))throw r;return(0,n.g)(this,_,"f").warn("failed to wri\
te memory",{path:e,memory_store_id:t.memoryStoreId,error:String(r)}),!1}return!0},ds=async function(t,e,s){if(e.length===0)return;const r=async(l,h)=>{let d;try{d=(0,ue.$)(await(0,n.g)(this,H,"f").beta.
memoryStores.memories.retrieve(h.id,{memory_store_id:t.memoryStoreId,view:"full"},{signal:s,timeout:Jt}))}catch(f){if((0,E.zM)(f,404))return;(0,n.g)(this,_,"f").warn("failed to fetch memory content",{
path:l,memory_store_id:t.memoryStoreId,error:String(f)});return}await(0,n.g)(this,w,"m",Nt).call(this,t,l,d.content??"")&&(t.baseline.set(l,d.content_sha256),t.toRestore.delete(l))},c=e[Symbol.iterator](),
a=async()=>{for(const[l,h]of c)await r(l,h)};await Promise.all(Array.from({length:Math.min(vn,e.length)},a))},hs=async function(t,e,s,r,c){const a=e[Symbol.iterator](),l=async()=>{for(const[h,d,f]of a){
if(r?.aborted)return;const u=await(0,n.g)(this,w,"m",Ut).call(this,t,h,d,f,c);u!==void 0&&t.baseline.set(h,u),c?.aborted||s.delete(h)}};await Promise.all(Array.from({length:Math.min(bn,e.length)},l))},
Se=async function*(t,e,s){const r=e==="basic"?_n:Sn,{memories:c}=(0,n.g)(this,H,"f").beta.memoryStores,a=await c.list(t,{view:e,limit:r},s);for await(const l of a.iterPages()){(0,ue.$)(l.body);for(const h of l.
data){if(h.type!=="memory")continue;const d=h.path.replace(/^\/+/,"");if(Ht(d)){(0,n.g)(this,_,"f").warn("the server listed the reserved marker path; skipping",{path:h.path,memory_store_id:t});continue}
yield[d,h]}}},Ut=async function o(t,e,s,r,c){try{const a=await t.files.read(e,{maxBytes:null});if(a===void 0)return;t.shasBeforeWrite.delete(e);const l=new TextDecoder("utf-8",{ignoreBOM:!0}).decode(a);
if(!Buffer.from(l).equals(a))throw new m.v("the file is not valid utf-8");return await(0,n.g)(this,w,"m",Ft).call(this,t,e,l,r,c)}catch(a){if(r&&(0,E.zM)(a,404))return await(0,n.g)(this,w,"m",o).call(
this,t,e,s,void 0,c);const l=a instanceof m.v||(0,E.zM)(a,400)||(0,E.zM)(a,413);a instanceof m.v?t.uploadErrors.set(e,{sha:s,why:a.message}):a instanceof b.LG&&(0,E.je)(a)&&!(0,E.zM)(a,408)&&!(0,E.zM)(
a,429)&&t.uploadErrors.set(e,{sha:s,why:a.apiMessage||`status ${a.status}`}),r&&(0,E.zM)(a,409)?(0,n.g)(this,_,"f").warn("memory changed both locally and remotely; the upload was refused and the local\
 edit loses",{path:e,memory_store_id:t.memoryStoreId}):l&&s!==void 0?(t.refusedShas.set(e,s),(0,n.g)(this,_,"f").warn("the server rejected this memory file, so it stays un-synced until its content cha\
nges",{path:e,memory_store_id:t.memoryStoreId,rejection:String(a)})):(0,n.g)(this,_,"f").warn("failed to upload memory",{path:e,memory_store_id:t.memoryStoreId,error:String(a)});return}},Ft=async function(t,e,s,r,c){
const a=Yt(s),l=t.sentShas.get(e)??new Set;t.sentShas.set(e,l.add(a));const{memories:h}=(0,n.g)(this,H,"f").beta.memoryStores,d=u=>r?h.update(r.id,{memory_store_id:t.memoryStoreId,content:s,precondition:{
type:"content_sha256",content_sha256:r.content_sha256}},{signal:u}):h.create(t.memoryStoreId,{path:"/"+e,content:s},{signal:u});let f;try{f=(0,ue.$)(await(0,P.NE)(jt,d,c))}catch(u){throw((0,E.zM)(u,400)||
(0,E.zM)(u,413))&&l.delete(a),l.size===0&&t.sentShas.delete(e),u}return t.refusedShas.delete(e),t.sentShas.delete(e),t.ids.set(e,f.id),f.content_sha256},fs=async function(t,e,s,r,c,a){if(c.mode==="dis\
abled")return c.suppressed++,r;let l=t.pendingDeletes.get(e);if(l===void 0&&(l=performance.now(),t.pendingDeletes.set(e,l)),!c.waiveWindow&&performance.now()-l<yn)return r;let h,d;try{h=await J(t.files,
W)===zt(t.memoryStoreId),d=await J(t.files,e)===null}catch(u){if(!(u instanceof g.lr))throw u;h=d=!1}if(!h)return r;if(!d)return t.pendingDeletes.delete(e),r;if(!c.takeSlot())return r;if(c.mode==="log\
_only")return(0,n.g)(this,_,"f").info("log-only: sync would delete this memory on the server",{path:e,memory_store_id:t.memoryStoreId}),r;const f=await(0,n.g)(this,w,"m",us).call(this,t,e,s,r,a);return f===
void 0&&t.pendingDeletes.delete(e),f},us=async function(t,e,s,r,c){try{await(0,n.g)(this,H,"f").beta.memoryStores.memories.delete(s.id,{memory_store_id:t.memoryStoreId,expected_content_sha256:r},{signal:c,
timeout:Jt})}catch(a){return(0,E.zM)(a,404)?void 0:((0,E.zM)(a,409)||(0,E.zM)(a,412)?(0,n.g)(this,_,"f").warn("memory deleted locally but changed remotely; keeping the remote version",{path:e,memory_store_id:t.
memoryStoreId}):(0,n.g)(this,_,"f").warn("failed to delete memory",{path:e,memory_store_id:t.memoryStoreId,error:String(a)}),r)}(0,n.g)(this,_,"f").info("propagated local deletion",{path:e,memory_store_id:t.
memoryStoreId})},i})();function Yt(i){return ft.createHash("sha256").update(i,"utf-8").digest("hex")}function bt(i){return(0,gn.z)(i,!1)}function ps(i,o){return(o+y.sep).startsWith(i+y.sep)}async function ve({
files:i,hashes:o}){const t=Object.create(null),e=async({path:s,kind:r,size:c,mtimeNs:a,ctimeNs:l})=>{if(r!=="file")return;const h=[c,a,l].join(),d=o.get(s),f=d?.version===h?d.sha:await J(i,s);f!==null&&
(t[s]=f,Number(l)/1e6<Date.now()-2e3&&o.set(s,{version:h,sha:f}))};return await i.walk("",{ifUnlistable:"skip-names",maxEntries:null,maxDepth:null},e).catch(s=>{if(!(s instanceof g.lr)||s.code!=="not-\
found")throw s}),t}async function J(i,o){return await i.readStream(o,async({chunks:e})=>{const s=ft.createHash("sha256");for await(const r of e)s.update(r);return s.digest("hex")})??null}async function On(i,o){
let t="";for(const e of o.split("/")){const s=y.posix.join(t,e),r=[];await i.stat(s)&&await i.walk(t,{ifUnlistable:"skip-names",maxEntries:null,maxDepth:1},c=>{bt(c.path)===bt(s)&&r.push(c.path)}),t=r.
includes(s)?s:r[0]??s}return t}function gs(i,o){const t=i.ids.get(o),e=i.baseline.get(o);return t!==void 0&&e!==void 0?{id:t,content_sha256:e}:void 0}function be(i){return i instanceof b.LG&&i.apiMessage||
(0,fe.rW)(i).message}var it,Kt,Mt,rt,kt,Y,ot,Et,at,xt,K,Xt,ct,Vt,Zt,X,V,lt,Z,$t,N,ys,_s;const Ss=3e4,Qt=8*1024*1024,Ln="/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin",Me=295e3,An=3e4,Rn=256*
1024,Pn=11e4,Wn=5*1024*1024,Bn=20*1024*1024,Gn=[".png",".jpg",".jpeg",".gif",".webp",".pdf"],vs=Buffer.from(`
`),qt=100*1024,te=6e4,Dn=2e3,Cn=1e3,Nn=4,Un=200,ke=1e3,bs="glob: patterns with forms such as @(a|b), {1..3}, [[:alpha:]] or [z-a] are not supported",Ms=40,ks=5e4,Es=/(^|\/)(\.git|node_modules)$/,Ee={replacedFiles:"\
keep-permissions"};var xs=(()=>{class i extends b.pJ{constructor(t){super(`bash command timed out after ${t}ms`),this.timeoutMs=t}}return i._errorName="BashTimeoutError",i})();function Q(i){if(i!==void 0)
throw new b.pJ("The `unrestrictedPaths` option you passed to the agent toolset (AgentToolContext) is no longer supported. The toolset's file tools (read, write, edit, glob, grep) are now always confin\
ed to the working directory plus the directories listed in `allowedRoots`. Remove `unrestrictedPaths` from your context; to let the file tools reach any other directory, add it to `allowedRoots`.")}function Fn(i){
return[Rs(i),Ws(i),Gs(i),Cs(i),Ns(i),Us(i)]}const jn=ht("resolvePath",async(i,o)=>{const t=await xe(i,o);return await dt(i,t),t});async function xe(i,o){const[t]=await(0,g.UM)(y.resolve(i.workdir,o));
return t}function dt(i,o){return Q(i.unrestrictedPaths),g.bL.locate($e([i.workdir,...i.allowedRoots??[]]),o,Ee)}async function $s(i,o){for(const t of Te(i)){const e=await xe(i,o);if(`${e}${y.sep}`.startsWith(
t+y.sep))return dt({workdir:t},e)}return dt(i,o)}function $e(i){return i.map(o=>g.TrustedPath.trust(o))}function ht(i,o){return async(...t)=>{try{return await o(...t)}catch(e){throw e instanceof g.lr?
Object.assign(new m.v(`${i}: ${e.message}`),{cause:e}):e}}}const Ts=new WeakMap;function Te(i){let o=Ts.get(i);return o||Ts.set(i,o=new Set),o}var Hn=(()=>{class i{constructor(t,e){it.set(this,void 0),
Kt.set(this,new As(new Set)),(0,n.G)(this,it,new Is(t,e),"f")}get closed(){return(0,n.g)(this,it,"f").closed}async exec(t,e={}){const{timeoutMs:s=Me,signal:r}=e,{output:c,exitCode:a,timedOut:l}=await(0,n.
g)(this,it,"f").run(t,{timeoutMs:s,signal:r,savedOutput:(0,n.g)(this,Kt,"f")});if(l)throw new xs(s);return{output:c,exitCode:a}}close(){(0,n.g)(this,it,"f").close(),(0,n.g)(this,Kt,"f").remove()}}return it=
new WeakMap,Kt=new WeakMap,i})();const zn="exec 10>&- 11>&-; { exec 30>&10 31>&11; } >/dev/null 2>&1; exec >/dev/null 2>&1";var Is=(()=>{class i{constructor(t,e){Mt.set(this,void 0),rt.set(this,!1),this.
started=Jn(t,e),this.started.then(s=>(0,n.G)(this,Mt,s,"f")).catch(()=>(0,n.G)(this,rt,!0,"f"))}get closed(){return(0,n.g)(this,rt,"f")||(0,n.g)(this,Mt,"f")?.closed===!0}async run(t,e){const{timeoutMs:s,
signal:r,savedOutput:c}=e,a=await this.started;try{const l=await a.exchange(p=>Yn(t,p),{maxBytes:Qt,timeoutMs:s,signal:r??void 0}),{stdout:h,stderr:d}=l.truncated?{stdout:l.stdoutHead,stderr:l.stderrHead}:
l,f=Number(l.rest);return{output:await Ls({stdout:h,stderr:d,exitCode:f,cut:l.truncated,savedOutput:c}),exitCode:f,timedOut:!1}}catch(l){if(!(l instanceof T))throw l;if((0,n.g)(this,rt,"f")||l.code===
"closed")throw new b.pJ("bash session terminated",{cause:l});if(l.code==="aborted")throw l.cause;if(l.code==="invalid-argument")throw new b.pJ(l.message,{cause:l});const h=l.code==="timed-out",d=l.exitCode??
-1,f=l.stderr+(h?`
command timed out after ${s/1e3}s
`:"");return{output:await Ls({stdout:l.output,stderr:f,exitCode:d,cut:!1,savedOutput:c}),exitCode:d,timedOut:h}}}async close(){(0,n.G)(this,rt,!0,"f"),await((0,n.g)(this,Mt,"f")??await this.started.catch(
()=>{}))?.close()}}return Mt=new WeakMap,rt=new WeakMap,i})();async function Jn(i,o){try{const t=await Be.notInside([]).at("/bin/bash"),e={PS1:"",PS2:"",TERM:"dumb",HISTFILE:"",PWD:y.resolve(i)},s=Object.
entries(o??{}).filter(a=>a[1]!==void 0),r=Object.keys(process.env).filter(a=>/^ANTHROPIC_/i.test(a)),c=await Vs.start(t,Ge`--noprofile --norc`,{cwd:g.TrustedPath.trust(i),env:o?{kind:"exactly",vars:{PATH:Ln,
...Object.fromEntries(s),...e}}:{kind:"host-without",names:r,add:e}});return await c.exchange(a=>`${zn}; ${Os(a,"0")}
`,{maxBytes:0,timeoutMs:An}),c}catch(t){throw new b.pJ(`could not start /bin/bash in ${i}`,{cause:t})}}function Yn(i,o){return`${`${`\\builtin unset __ant_status; { \\builtin eval '{ :
${i.replace(/'/g,"'\\''")}

}
__ant_status=$?'; }`} </dev/null >&30 2>&31; ! \\builtin : "\${__ant_status=$?}"`}
__ant_status=\${__ant_status-$?} && ${Os(o,'"$__ant_status"')} || \\builtin exit
`}function Os(i,o){const t=`\\builtin printf '%s%s%d\\n' ${i.slice(0,8)} ${i.slice(8)} ${o}`;return`${t} >&31 && ${t} >&30`}async function Ls(i){const{stdout:o,stderr:t,exitCode:e,savedOutput:s}=i,[r,
c]=e===0?[o,t]:[t,o],a=r+(t&&`
`)+c,l=i.cut||Buffer.byteLength(a)>=Qt;if(!l&&a.length<=Ss)return a.replace(/\n+$/,"");const h=a.slice(0,Ss).replace(/[\ud800-\udbff]$/,"");let d=1;for(let u=a.indexOf(`
`,h.length);u>=0;u=a.indexOf(`
`,u+1))d++;const f=await s.replace(a,l);return`${h}

... [${l?"at least ":""}${d} lines truncated] ${f}...`}var As=(()=>{class i{constructor(t){kt.set(this,void 0),Y.set(this,void 0),ot.set(this,""),Et.set(this,Promise.resolve()),(0,n.G)(this,kt,t,"f")}replace(t,e){
const s=this.remove().then(async()=>{const r=g.bL.at(g.TrustedPath.trust(Fs.tmpdir()),Ee);(0,n.G)(this,Y,await r.createRoot(`bash-output-${ft.randomUUID()}`),"f"),(0,n.G)(this,ot,(await(0,n.g)(this,Y,
"f").pathForSubprocess("")).value,"f"),(0,n.g)(this,kt,"f").add((0,n.g)(this,ot,"f"));const c=`${ft.randomUUID()}.txt`,a=Buffer.alloc(Math.min(Buffer.byteLength(t),Qt));await(0,n.g)(this,Y,"f").write(
c,a.subarray(0,a.write(t)),{ifExists:"refuse"});const l=e?`First ${Qt>>20} MiB of output`:"Full output",h=y.join((0,n.g)(this,ot,"f"),c);return`${l} saved to: ${h} \u2014 use read with view_range to read s\
pecific portions. `});return(0,n.G)(this,Et,s.catch(()=>{}),"f"),s.catch(()=>this.remove().then(()=>""))}remove(){const t=(0,n.g)(this,Et,"f").then(async()=>{(0,n.g)(this,kt,"f").delete((0,n.g)(this,ot,
"f")),await(0,n.g)(this,Y,"f")?.destroy().catch(()=>{}),(0,n.G)(this,Y,void 0,"f")});return(0,n.G)(this,Et,t,"f")}}return kt=new WeakMap,Y=new WeakMap,ot=new WeakMap,Et=new WeakMap,i})();function Rs(i){
Q(i.unrestrictedPaths);const o=new Map,t=e=>{let s=o.get(e?.key);return s||o.set(e?.key,s=new Vn(i)),e?.signal.addEventListener("abort",s.kill,{once:!0}),s};return q({name:"bash",description:"Run a ba\
sh command in a persistent shell. State (cwd, env vars) persists across calls.",inputSchema:{type:"object",properties:{command:{type:"string",description:"The command to run"},restart:{type:"boolean",
description:"Restart the persistent shell before running"},timeout_ms:{type:"integer",description:"Per-call timeout in milliseconds"}}},run:async({command:e,restart:s,timeout_ms:r},c)=>{const a=t(c?._sessionThread),
l=a.tail,h=(0,he.n)();a.tail=h.promise;try{await l}catch{}try{if(c?.signal?.throwIfAborted(),s&&await a.restart(),!e){if(s)return"bash session restarted";throw new m.v("bash: command is required")}const d=r&&
r>0?Math.min(r,Me):Me;return await a.run(e,d,c?.signal)}catch(d){throw d instanceof m.v?d:new m.v(`bash: ${d instanceof Error?d.message:String(d)}`)}finally{h.resolve()}},close:async()=>{const e=[...o.
values()].map(s=>s.kill());o.delete(void 0),await Promise.all(e)}})}const Ps="Call bash with restart set to true to start a new one. It starts in the original working directory, without the old shell'\
s variables, activated environments and background jobs.",Kn=`[The shell is gone. ${Ps}]`,Xn=`[This command did not run, because the shell is gone. ${Ps}]`;var Vn=(()=>{class i{constructor(t){this.tail=
Promise.resolve(),at.set(this,void 0),xt.set(this,void 0),K.set(this,void 0),this.kill=async()=>{await Promise.all([(0,n.g)(this,K,"f")?.close(),(0,n.g)(this,xt,"f").remove()])},(0,n.G)(this,at,t,"f"),
(0,n.G)(this,xt,new As(Te(t)),"f")}async run(t,e,s){const r=(0,n.G)(this,K,(0,n.g)(this,K,"f")??new Is((0,n.g)(this,at,"f").workdir,(0,n.g)(this,at,"f").env),"f");if(await r.started.catch(f=>{throw(0,n.
G)(this,K,void 0,"f"),f}),r.closed)throw new m.v(Xn);const c=(0,n.g)(this,xt,"f"),{output:a,exitCode:l}=await r.run(t,{timeoutMs:e,signal:s,savedOutput:c});let h=r.closed?`${a||"(no output)"}
${Kn}`:a;const d=await(0,n.g)(this,at,"f")._saveMemoryFiles?.(s);if(d&&(h=`${h||"(no output)"}
${d}`),l!==0)throw new m.v(h||"(no output)");return h}async restart(){await this.kill(),(0,n.G)(this,K,void 0,"f")}}return at=new WeakMap,xt=new WeakMap,K=new WeakMap,i})();function Ws(i){return Q(i.unrestrictedPaths),
q({name:"read",description:"Read a UTF-8 text, image, or PDF file relative to the workdir.",inputSchema:{type:"object",properties:{file_path:{type:"string"},view_range:{type:"array",items:{type:"integ\
er"},description:"[start_line, end_line] 1-indexed inclusive"}},required:["file_path"]},run:ht("read",async({file_path:o,view_range:t})=>{if(!o)throw new m.v("read: file_path is required");const{root:e,
path:s}=await $s(i,o);if(t?.length&&t.length!==2)throw new m.v("read: view_range must be [start_line, end_line]");const r=await Qn(e,s,o),c=(await e.stat(s))?.size??0;if(r){if(t?.length)throw new m.v(
"read: view_range is not supported for image/PDF files");return await Zn(e,s,o,c,r,i)}const{maxFileBytes:a=Pn}=i;if(a!==null&&c>a){if(!t?.length)throw new m.v(`read: ${o} is ${c} bytes, exceeds ${a}-b\
yte limit. Use the view_range parameter to read specific line ranges, e.g. view_range: [1, 500].`);const[S,M]=t;return await qn(e,s,o,S,M,a)}const l=Bs(await Ie(e,s,a),o);if(!t?.length)return l;const[
h,d]=t,f=l.split(`
`),u=Math.max(0,h-1),p=d>0?d:f.length;return f.slice(u,p).join(`
`)})})}async function Ie(i,o,t){const e=await i.read(o,{maxBytes:t});if(!e)throw new g.lr("not-found",o);return Buffer.from(e)}async function Zn(i,o,t,e,s,r){const{maxImageBase64Bytes:c=Wn,maxPdfBytes:a=Bn,
maxFileBytes:l}=r,h=Math.floor((c??1/0)/4)*3,d=Math.min(s==="application/pdf"?a??1/0:h,l??1/0);if(e>d)throw new m.v(`read: ${t} is ${e} bytes, exceeds ${d}-byte limit for image/PDF files.`);const f=(await Ie(
i,o,d)).toString("base64");return s==="application/pdf"?[{type:"document",source:{type:"base64",media_type:s,data:f}}]:[{type:"image",source:{type:"base64",media_type:s,data:f}}]}async function Qn(i,o,t){
const{value:e}=await i.pathForSubprocess(o);if(![t,e].map(a=>y.extname(a).toLowerCase()).some(a=>Gn.includes(a)))return;const c=await i.readStream(o,async({chunks:a})=>{for await(const l of a)return Buffer.
from(l).toString("latin1",0,12);return""})??"";if(c.startsWith(`\x89PNG\r

`))return"image/png";if(c.startsWith("\xFF\xD8\xFF"))return"image/jpeg";if(c.startsWith("GIF87a")||c.startsWith("GIF89a"))return"image/gif";if(c.startsWith("RIFF")&&c.startsWith("WEBP",8))return"image\
/webp";if(c.startsWith("%PDF-"))return"application/pdf"}function Bs(i,o){if(!Ae.isUtf8(i))throw new m.v(`read: ${o}: not valid UTF-8 text (binary files are only supported for image/PDF extensions)`);return i.
toString("utf8")}async function qn(i,o,t,e,s,r){const c=new ti(t,e,s,r);return c.rangeIsEmpty()?"":await i.readStream(o,async({chunks:l})=>{for await(const h of l)if(c.collectFrom(h),c.rangeIsCollected())
break;return c.text()})??""}var ti=(()=>{class i{constructor(t,e,s,r){Xt.add(this),ct.set(this,void 0),Vt.set(this,void 0),Zt.set(this,void 0),X.set(this,void 0),V.set(this,void 0),lt.set(this,void 0),
Z.set(this,0),$t.set(this,[]),N.set(this,0),(0,n.G)(this,ct,t,"f"),(0,n.G)(this,Vt,e,"f"),(0,n.G)(this,Zt,s,"f"),(0,n.G)(this,X,Math.max(0,e-1),"f"),(0,n.G)(this,V,s>0?s:1/0,"f"),(0,n.G)(this,lt,r,"f")}rangeIsEmpty(){
return(0,n.g)(this,V,"f")<=(0,n.g)(this,X,"f")}rangeIsCollected(){return(0,n.g)(this,Z,"f")>=(0,n.g)(this,V,"f")}collectFrom(t){var e;let s=0;for(;s<t.length&&!this.rangeIsCollected();){const r=t.indexOf(
10,s),c=r<0?t.length:r;if((0,n.g)(this,Z,"f")>=(0,n.g)(this,X,"f")&&(0,n.g)(this,Xt,"m",ys).call(this,t.subarray(s,c),r>=0),r<0)break;(0,n.G)(this,Z,(e=(0,n.g)(this,Z,"f"),e++,e),"f"),s=r+1}}text(){return Bs(
Buffer.concat((0,n.g)(this,$t,"f"),(0,n.g)(this,N,"f")),(0,n.g)(this,ct,"f"))}}return ct=new WeakMap,Vt=new WeakMap,Zt=new WeakMap,X=new WeakMap,V=new WeakMap,lt=new WeakMap,Z=new WeakMap,$t=new WeakMap,
N=new WeakMap,Xt=new WeakSet,ys=function(t,e){if((0,n.g)(this,$t,"f").push(t),(0,n.G)(this,N,(0,n.g)(this,N,"f")+t.length,"f"),e&&(0,n.g)(this,Z,"f")+1<(0,n.g)(this,V,"f")&&((0,n.g)(this,$t,"f").push(
vs),(0,n.G)(this,N,(0,n.g)(this,N,"f")+vs.length,"f")),(0,n.g)(this,N,"f")>(0,n.g)(this,lt,"f"))throw(0,n.g)(this,Xt,"m",_s).call(this)},_s=function(){return(0,n.g)(this,V,"f")-(0,n.g)(this,X,"f")===1?
new m.v(`read: line ${(0,n.g)(this,X,"f")+1} of ${(0,n.g)(this,ct,"f")} alone exceeds ${(0,n.g)(this,lt,"f")}-byte limit. The read tool cannot return part of a line, so view_range cannot narrow this f\
urther.`):new m.v(`read: view_range [${(0,n.g)(this,Vt,"f")}, ${(0,n.g)(this,Zt,"f")}] of ${(0,n.g)(this,ct,"f")} exceeds ${(0,n.g)(this,lt,"f")}-byte limit. Narrow the view_range to read a smaller po\
rtion.`)},i})();function Gs(i){return Q(i.unrestrictedPaths),q({name:"write",description:"Write a UTF-8 text file relative to the workdir, creating parent directories as needed.",inputSchema:{type:"ob\
ject",properties:{file_path:{type:"string"},content:{type:"string"}},required:["file_path","content"]},run:ht("write",async({file_path:o,content:t},e)=>{if(!o)throw new m.v("write: file_path is requir\
ed");return await g.bL.ensure(g.TrustedPath.trust(i.workdir),Ee),await Ds("write",i,o,t??"",{signal:e?.signal}),`wrote ${Buffer.byteLength(t??"")} bytes to ${o}`})})}async function Ds(i,o,t,e,s){const{
root:r,path:c}=await dt(o,t),a=$e([...o.readOnlyRoots??[],...Te(o)]);if(o._writeMemoryFile){const l=await xe(o,t),h=await(0,g.lM)(a);try{if(!h(l)&&await o._writeMemoryFile(l,e,s))return}catch(d){throw d instanceof
m.v?new m.v(`${i}: ${t}: ${d.message}`):d}}await r.withReadOnly(a).write(c,e,{ifExists:"replace"})}function Cs(i){return Q(i.unrestrictedPaths),q({name:"edit",description:"Replace old_string with new_\
string in a file. old_string must be unique unless replace_all.",inputSchema:{type:"object",properties:{file_path:{type:"string"},old_string:{type:"string"},new_string:{type:"string"},replace_all:{type:"\
boolean"}},required:["file_path","old_string","new_string"]},run:ht("edit",async({file_path:o,old_string:t,new_string:e,replace_all:s},r)=>{if(!o)throw new m.v("edit: file_path is required");if(!t)throw new m.
v("edit: old_string is required");const{root:c,path:a}=await dt(i,o),{maxFileBytes:l=Rn}=i,h=await Ie(c,a,l).catch(p=>{throw p.code!=="too-large"?p:new m.v(`edit: ${o} exceeds ${l}-byte limit. The edi\
t tool loads the whole file and cannot modify a file this large.`)});if(!Ae.isUtf8(h))throw new m.v(`edit: ${o}: not valid UTF-8 text (cannot edit binary files)`);const d=h.toString("utf8"),f=d.split(
t).length-1;if(f===0)throw new m.v(`edit: old_string not found in ${o}`);if(s&&f>1&&l!==null){const p=Buffer.byteLength(d)+f*(Buffer.byteLength(e)-Buffer.byteLength(t));if(p>l)throw new m.v(`edit: ${f}\
 replacements would make ${o} ${p} bytes, exceeds ${l}-byte limit.`)}let u;if(s)u=d.split(t).join(e);else{if(f>1)throw new m.v(`edit: old_string appears ${f} times in ${o} (must be unique)`);u=d.replace(
t,()=>e)}return await Ds("edit",i,o,u,{replacing:d,signal:r?.signal}),`edited ${o} (${s?f:1} replacement(s))`})})}function Ns(i){return Q(i.unrestrictedPaths),q({name:"glob",description:"Match files u\
nder the workdir against a glob pattern. Results are mtime-sorted, newest first.",inputSchema:{type:"object",properties:{pattern:{type:"string"},path:{type:"string",description:"Directory to search in\
. Defaults to the workdir."}},required:["pattern"]},run:ht("glob",async({pattern:o,path:t})=>{if(!o)throw new m.v("glob: pattern is required");if(y.isAbsolute(o))throw new m.v("glob: absolute pattern \
not permitted; pass a relative pattern (and optionally path)");if(o.split(/[\\/{},]/).includes(".."))throw new m.v('glob: ".." is not permitted in the pattern');const{root:e,path:s}=await dt(i,t||"."),
{value:r}=await e.pathForSubprocess(s),c=t?r:y.resolve(i.workdir),a=y.posix.normalize(o.replaceAll("\\","/")),[l]=a.match(/^([^*?[{(/]+\/)*/),h=ei(a.slice(l.length)),d=y.posix.join(s,l);if((await e.stat(
d))?.kind!=="dir")return"no matches";const f=[],u={ifUnlistable:"skip",maxEntries:null,maxDepth:Ms};return await e.walk(d,u,p=>{if(Es.test(p.path))return"skip";const S=y.posix.relative(d,p.path),M=h.flatMap(
k=>ni(k,S.split("/")));return p.kind==="file"&&M.includes(0)&&f.push({path:y.join(c,l,S),mtimeNs:p.mtimeNs}),f.length===ks?"stop":M.some(k=>k>0)?void 0:"skip"}),f.length===0?"no matches":(f.sort((p,S)=>Number(
S.mtimeNs-p.mtimeNs)),f.slice(0,Un).map(p=>p.path).join(`
`))})})}function ei(i){if(/[@+?!]\(|\{[^{},.]+\.\.[^{},]+\}|\[:\w+:\]/.test(i))throw new m.v(bs);const o=new Set([i]);for(const t of o){if(t.length>ke||o.size>ke)throw new m.v(`glob: the pattern has m\
ore than ${ke} characters or alternatives`);const[e]=t.match(/\{[^{},]*,[^{}]*\}/)??[];if(e){o.delete(t);for(const s of e.slice(1,-1).split(","))o.add(t.replace(e,()=>s))}}return[...o].map(t=>y.posix.
normalize(`./${t}`).replace(/(^|\/)\*\*$/,"$&/*").split("/").map(e=>e==="**"?e:si(e)))}function si(i){const o=a=>a.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&"),[t,...e]=i.split(/\*+/).map(a=>a.replace(/\[([!^]?)([^\]]+)\]|./gsu,
(l,h,d)=>d?`[${h&&"^"}${o(d)}]`:l==="?"?".":o(l))),s=e.map((a,l)=>l<e.length-1?`(?=(.*?${a}))\\${l+1}`:`.*${a}`),r=/^[*?[]/.test(i)?"^(?!\\.)":"^",c=["darwin","win32"].includes(process.platform)?"isu":
"su";try{return new RegExp(r+t+s.join("")+"$",c)}catch{throw new m.v(bs)}}function ni(i,o){let t=new Set([0]);for(const e of o){const s=new Set;for(const r of t){const c=i[r];c==="**"?(t.add(r+1),e.startsWith(
".")||s.add(r)):c?.test(e)&&s.add(r+1)}t=s}return[...t].map(e=>i.length-e)}function Us(i){return Q(i.unrestrictedPaths),q({name:"grep",description:"Search file contents for a regex. Uses ripgrep if av\
ailable, otherwise a built-in walker.",inputSchema:{type:"object",properties:{pattern:{type:"string"},path:{type:"string"}},required:["pattern"]},run:ht("grep",async({pattern:o,path:t},e)=>{if(!o)throw new m.
v("grep: pattern is required");const{root:s,path:r}=await $s(i,t||"."),c=t?(await s.pathForSubprocess(r)).value:y.resolve(i.workdir),a=$e([i.workdir,...i.allowedRoots??[]]),l=await Be.notInside(a).find(
"rg").catch(()=>{});return(l&&await ii(l,o,c,e?.signal))??ri(o,s,r,c,e?.signal)})})}async function ii(i,o,t,e){o=o.replace(/^=/,"[=]");try{const s=await Xs(i,Ge`--no-config -n --no-heading --regexp=${o} -- ${t}`,
{cwd:g.TrustedPath.trust("/"),timeoutMs:te,maxBytes:qt,exits:{0:"matches",1:"no matches",126:"not found",127:"not found"},signal:e??void 0});return s.exit==="not found"?void 0:s.exit==="truncated"?s.head+
`
[output truncated at ${qt} bytes]`:s.exit==="matches"?s.stdout:s.exit}catch(s){throw s instanceof T?new m.v(`grep: ${s.message}
${s.stderr}${s.output}`.trimEnd()):s}}const Oe=new cn.O;for(let i=0;i<Nn;i++)Oe.push();async function ri(i,o,t,e,s){let r;try{r=new RegExp(i)}catch(k){throw new m.v(`grep: invalid regex: ${k instanceof
Error?k.message:String(k)}`)}if(s?.aborted)throw new m.v("grep: aborted");const{done:c}=await Oe.next(s??void 0);if(c)throw new m.v("grep: aborted");const a=[];let l=qt;const h=k=>(l-=k.length+1,l<0?(a.
push(`[output truncated at ${qt} bytes]`),!1):(a.push(k),!0)),d=new AbortController,f=(0,P.Hf)(s,d),u=setTimeout(()=>d.abort(),te),p=ci(r,d.signal),S=async k=>{const L=y.join(e,y.posix.relative(t,k));
return await o.readStream(k,({chunks:se})=>oi(js.Readable.from(se),L,p,h,d.signal)).catch(se=>{if(!(se instanceof g.lr))throw se})??!0},M=async()=>{if((await o.stat(t))?.kind==="file")return S(t);let k=ks;
const L={ifUnlistable:"skip",maxEntries:null,maxDepth:Ms};return o.walk(t,L,async ee=>Es.test(ee.path)?"skip":k--<=0||d.signal.aborted||ee.kind==="file"&&!await S(ee.path)?"stop":void 0)};try{if(await Promise.
race([M(),Hs.once(d.signal,"abort")]),s?.aborted)throw new m.v("grep: aborted");if(d.signal.aborted){if(a.length===0)throw new m.v(`grep: timed out after ${te/1e3}s`);a.push(`[the search was cut short\
 after ${te} ms]`)}}finally{clearTimeout(u),f(),d.abort(),Oe.push()}return a.length===0?"no matches":a.join(`
`)}async function oi(i,o,t,e,s){i.on("error",()=>{});const r=zs.createInterface({input:i,crlfDelay:1/0,signal:s});i.on("data",c=>{c.includes("\0")&&r.close()});try{for await(const{numbers:c,lines:a}of ai(
r)){const l=await t(a);for(const[h,d]of a.entries())if(l[h]&&!e(`${o}:${c[h]}:${d}`))return!1;if(l.length<a.length)break}}finally{r.close(),i.destroy()}return!0}async function*ai(i){let o=0,t=[],e=[];
try{for await(const s of i)o++,!(s.length>Dn)&&(t.push(o),!(e.push(s)<Cn)&&(yield{numbers:t,lines:e},t=[],e=[]))}catch{}e.length>0&&(yield{numbers:t,lines:e})}function ci(i,o){let t=(0,he.n)();const e=c=>{
t.promise.catch(()=>{}),t.reject(Object.assign(new m.v(`grep: search failed: ${c.message}`),{cause:c}))},s=async()=>{try{const c=new Js.Worker(li,{eval:!0,workerData:i.source,env:{},execArgv:[],stdout:!0,
stderr:!0,resourceLimits:{stackSizeMb:8}});return o.addEventListener("abort",()=>{c.terminate()},{once:!0}),c.on("message",a=>{t.resolve(a),t=(0,he.n)()}),c.on("error",e),c.on("exit",a=>e(new b.pJ(`wo\
rker exited with code ${a}`))),await t.promise,c}catch{return null}};let r;return async c=>{if(o.aborted)return[];const a=await(r??(r=s()));if(o.aborted)return[];if(a)return a.postMessage(c),t.promise;
const l=[];try{for(const h of c)l.push(i.test(h))}catch{}return l}}const li=`
const { parentPort, workerData } = require('node:worker_threads');
let re;
parentPort.on('message', (lines) => {
  re ??= new RegExp(workerData);
  const matched = [];
  try {
    for (const line of lines) matched.push(re.test(line));
  } catch {}
  parentPort.postMessage(matched);
});
parentPort.postMessage([]);
`})};export{fi as id,ui as ids,mi as modules};
