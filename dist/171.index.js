const k=171,N=[171],Y={60241:(function(L,d,e){e.d(d,{K:()=>g,L:()=>E});var n=e(89871),l=e(36290),s=e(80351);const v=/billing_(error|disabled)|credit balance|spend_limit|reached your specified|insufficient_quota|budget_exceeded/i,
O=/API key (not valid|expired)|pass a valid API key/i,D=/model identifier is invalid|on-demand throughput|invalid[ _]model|not a valid model/i,i=/overloaded|unavailable|timed out|timeout/i,t=/rate[ _]limit|throttl|please wait before/i,
r=/(prompt|input) is too long|context[ _](length|window|size)|request_too_large|too many tokens|input token count/i,_=/invalid_request|invalid_prompt|validationException/i;function E({status:o,headers:f,
text:p,usage:T},a,{nameOf:m,logger:I},u={}){const h=(0,l.$Q)((0,l.TN)(I.redact(p)),400),P=c=>new s.me("fatal",`${c} (${h})`,{usage:T}),R=u.refused??`Check ${m("apiKey")}.`;if(o===402||v.test(p))return P(
`A billing limit stopped ${a}. Add credit or raise the limit, and run again.`);if(p.includes("anthropic-workspace-id"))return P(`This key needs a workspace. Set ${m("workspace")} to the id of one that\
 it may use.`);if(o===401||O.test(p))return P(`The key was refused. ${R}`);if(o===403&&!/moderation|flagged/i.test(p))return P(`Access to ${a} was refused. ${R} It may also be closed to this account o\
r region.`);if(o===404||o===400&&D.test(p)){const c=u.notFound??`Check the model name and ${m("baseUrl")}.`;return P(`${a} was not found. ${c}`)}const A={usage:T,retryAfterMs:(0,n.Vs)(f?.get("retry-af\
ter"))};return new s.me(g(o,p),h,A)}function g(o,f){return o===429||o===void 0&&t.test(f)?"rate-limit":o===413||r.test(f)?"too-long":o===409||f.includes("schema_enforcement_failed")?"transient":o===void 0&&
_.test(f)?"rejected":o===void 0||o===500?i.test(f)?"overloaded":"transient":o===408||o>501?"overloaded":"rejected"}}),69020:(function(L,d,e){e.d(d,{j:()=>s,w:()=>l});var n=e(42047);const l="answer.txt",
s=n.aig().catch(0)}),70229:(function(L,d,e){e.d(d,{F:()=>p});var n=e(51455),l=e.n(n),s=e(76760),v=e.n(s),O=e(76578),D=e(31650),i=e(76523),t=e(87848),r=e(18655),_=e(36290),E=e(60241),g=e(80351),o=e(69020);
const f=4e6;async function p(a,{model:m,...I}){const u=await(0,t.aY)(a.program);if(u===void 0)throw new O.y(`The ${a.program} CLI is not installed. Install it with: npm install -g ${a.package}`);const h=I.
endpoint();return{streams:!1,reply:(P,{maxTokens:R})=>(0,r.hM)(async A=>{const[c,j,C]=[(0,s.join)(A,"home"),(0,s.join)(A,"work"),(0,s.join)(A,"tmp")];await Promise.all([c,j,C].map(M=>(0,n.mkdir)(M))),
await(0,D.h)(c,Object.entries(a.files(h)));const y=await(0,t.ql)({argv:[u,...a.args(c),...m===void 0?[]:["--model",m]],cwd:j,env:{...(0,t.Jq)(M=>M==="PATH"||i.bD.test(M)),...a.env(h,c,R),HOME:c,TMPDIR:C},
input:a.escapePrompt(T(P)),signal:P.deadline.signal,keep:f}),{text:K,usage:U,error:B}=a.read(y.stdout);if(y.code!==0||B!==void 0){const M=(0,_.TN)(B??y.stderr).slice(-250),$=Number(/\b40[12]\b/.exec(M)?.[0]??
400),{fault:W,message:x}=(0,E.L)({status:$,text:M},u,h);throw new g.me(W,`${u} exited with ${y.code??"a signal"}: ${x}`,{usage:U})}return{stop:"finished",text:await(0,n.readFile)((0,s.join)(c,o.w),"ut\
f8").catch(()=>K??y.stdout),calls:[],usage:U,raw:void 0}})}}function T(a){const m=a.turns.flatMap(({reply:I,note:u})=>[`You replied:
${I.text}`,u]);return(0,_.qN)(a.system,a.shared,(0,g.PO)(a),...m)}}),36171:(function(L,d,e){e.r(d),e.d(d,{connect:()=>i});var n=e(42047),l=e(29207),s=e(69020),v=e(70229);const O=n.Ikc({item:n.Ikc({type:n.
YjP(),text:n.YjP().optional()}).optional(),error:n.Ikc({message:n.YjP()}).optional(),usage:n.Ikc({input_tokens:s.j,cached_input_tokens:s.j,output_tokens:s.j}).optional()}),D={program:"codex",package:"\
@openai/codex",args:t=>[..."exec --strict-config --skip-git-repo-check --ephemeral --ignore-rules -s read-only --json".split(" "),"-o",`${t}/${s.w}`,"-"],env:({apiKey:t},r)=>({CODEX_HOME:`${r}/.codex`,
OPENAI_API_KEY:t??"none"}),files:({baseUrl:t="https://api.openai.com/v1"})=>({".codex/config.toml":`model_provider = "pr-debate"
approval_policy = "never"
web_search = "disabled"
project_doc_max_bytes = 0
[agents]
enabled = false
[features]
shell_tool = false
view_image = false
hooks = false
plugins = false
apps = false
unbounded_connection_retries = false
[model_providers.pr-debate]
name = "pr-debate"
base_url = ${JSON.stringify(t)}
env_key = "OPENAI_API_KEY"
wire_api = "responses"
`}),escapePrompt:t=>t,read:t=>{const r=t.split(`
`).flatMap(E=>O.safeParse((0,l.q)(E)).data??[]),_=r.findLast(E=>E.usage)?.usage;return{text:r.findLast(({item:E})=>E?.type==="agent_message")?.item?.text,error:r.at(-1)?.error?.message,usage:_&&{input:_.
input_tokens-_.cached_input_tokens,cacheRead:_.cached_input_tokens,cacheWrite:0,output:_.output_tokens}}}},i=t=>(0,v.F)(D,t)}),76523:(function(L,d,e){e.d(d,{HB:()=>D,bD:()=>s,iR:()=>O});var n=e(46752),
l=e(61167);const s=/^(https?|no)_proxy$|^NODE_EXTRA_CA_CERTS$|^SSL_CERT_(FILE|DIR)$/i,v=(0,l.R)(()=>{const i={headersTimeout:0,bodyTimeout:0};if(!Object.keys(process.env).some(_=>/^https?_proxy$/i.test(
_)))return new n.Agent(i);const t=process.env.no_proxy??process.env.NO_PROXY??"",r=t==="*"?t:`${t},localhost,127.0.0.1,[::1]`;return new n.EnvHttpProxyAgent({...i,noProxy:r})}),O=((i,t)=>(0,n.fetch)(i,
{...t,dispatcher:v()}));function D(i){return{baseURL:i.replace(/\/*([?#].*)?$/,""),defaultQuery:Object.fromEntries(new URL(i).searchParams)}}})};export{k as id,N as ids,Y as modules};
