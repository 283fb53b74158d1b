const V=171,Q=[171],Z={67171:(function(z,P,r){r.r(P),r.d(P,{findCli:()=>G});var v=r(51455),d=r(76760),j=r(76578),x=r(31650),g=r(87848),N=r(35853),p=r(36290),T=r(60241),m=r(80351),n=r(42047),f=r(29207),
S=r(83196);const O="answer.txt",h=n.g1P(n.YjP(),n.aig().catch(0)),C=n.Ikc({result:n.YjP(),is_error:n.zMY(),usage:h}).partial(),Y={package:"@anthropic-ai/claude-code",launch:({apiKey:e,baseUrl:t,get:s},o,a)=>({
args:[...(0,p.d8)("-p --bare --restricted --strict-mcp-config --disable-slash-commands"),"--no-session-persistence","--tools","","--output-format","json"],env:{ANTHROPIC_API_KEY:e,ANTHROPIC_BASE_URL:t,
ANTHROPIC_CUSTOM_HEADERS:s("workspace")?.replace(/^/,"anthropic-workspace-id: "),CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC:"1",CLAUDE_CODE_MAX_OUTPUT_TOKENS:String(a)}}),read:e=>{const{result:t,is_error:s,
usage:o}=C.safeParse((0,f.q)(e)).data??{},a=o&&{input:o.input_tokens??0,output:o.output_tokens??0,cacheRead:o.cache_read_input_tokens??0,cacheWrite:o.cache_creation_input_tokens??0};return s?{error:t??
e,usage:a}:{text:t,usage:a}}},L=(e="https://api.openai.com/v1")=>`model_provider = "pr-debate"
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
base_url = ${JSON.stringify(e)}
env_key = "OPENAI_API_KEY"
wire_api = "responses"
`,M=n.Ikc({item:n.Ikc({type:n.YjP(),text:n.YjP().optional()}).optional(),error:n.Ikc({message:n.YjP()}).optional(),usage:h.optional()}),R={package:"@openai/codex",launch:({apiKey:e="none",baseUrl:t},s)=>({
args:[...(0,p.d8)("exec --strict-config --skip-git-repo-check --ephemeral --ignore-rules -s read-only"),"--json","-o",`${s}/${O}`,"-"],env:{CODEX_HOME:`${s}/.codex`,OPENAI_API_KEY:e},files:{".codex/co\
nfig.toml":L(t)}}),read:e=>{const t=e.split(`
`).flatMap(o=>M.safeParse((0,f.q)(o)).data??[]),s=t.findLast(o=>o.usage)?.usage;return{text:t.findLast(({item:o})=>o?.type==="agent_message")?.item?.text,error:t.at(-1)?.error?.message,usage:s&&(0,m.Fs)(
s.input_tokens??0,s.output_tokens??0,s.cached_input_tokens)}}},$={security:{auth:{selectedType:"gemini-api-key"}},tools:{core:["list_directory"]},hooksConfig:{enabled:!1},privacy:{usageStatisticsEnabled:!1}},
D=n.Ikc({response:n.YjP().optional(),error:n.Ikc({message:n.YjP()}).optional(),stats:n.Ikc({models:n.g1P(n.YjP(),n.Ikc({tokens:h}))}).optional()}),U={claude:Y,codex:R,gemini:{package:"@google/gemini-c\
li",launch:({apiKey:e,baseUrl:t})=>({args:["--skip-trust","-e","none","-o","json"],env:{GEMINI_API_KEY:e,GOOGLE_GEMINI_BASE_URL:t},files:{".gemini/settings.json":JSON.stringify($)}}),escape:e=>e.replaceAll(
"@","\\@"),read:e=>{const{response:t,error:s,stats:o}=D.safeParse((0,f.q)(e)).data??{},a=u=>(0,S.cz)(Object.values(o?.models??{}).map(({tokens:E})=>E[u]??0)),c=(0,m.Fs)(a("prompt"),a("candidates")+a("\
thoughts"));return{text:t?.replace(/\\{1,2}@/g,"@"),error:s?.message,usage:o&&c}}}},w=4e6;async function G(e){const t=U[e],s=await(0,g.aY)(e);if(s===void 0)throw new j.y(`The ${e} CLI is not installed\
. Install it with: npm install -g ${t.package}`);return o=>({streams:!1,reply:a=>(0,x.hM)(c=>H({...t,program:s},o,a,c))})}async function H(e,t,s,o){const[a,c,u]=[(0,d.join)(o,"home"),(0,d.join)(o,"wor\
k"),(0,d.join)(o,"tmp")];await Promise.all([a,c,u].map(i=>(0,v.mkdir)(i)));const{args:E,env:F,files:b={}}=e.launch(t,a,s.maxTokens);await(0,x.hV)(a,Object.entries(b));const K=s.turns.flatMap(({reply:i,
note:I})=>[`You replied:
${i.text}`,I]),k=(0,p.qN)(s.system,s.shared,(0,m.PO)(s),...K),B=(0,g.Jq)(i=>i==="PATH"||N.bD.test(i)),l=await(0,g.ql)({argv:[e.program,...E,...t.model?["--model",t.model]:[]],cwd:c,env:{...B,...F,HOME:a,
TMPDIR:u},input:e.escape?.(k)??k,signal:s.deadline.signal,keep:w}),{text:J,usage:y,error:A}=e.read(l.stdout);if(s.onProgress(y),l.code!==0||A!==void 0){const i=(0,p.TN)(A??l.stderr).slice(-250),I=Number(
/\b40[12]\b/.exec(i)?.[0]??400);throw(0,T.p2)(I,`${e.program} exited with ${l.code??"a signal"}: ${i}`)}return{stop:"finished",text:await(0,v.readFile)((0,d.join)(a,O),"utf8").catch(()=>J??l.stdout),calls:[],
usage:y,raw:void 0}}})};export{V as id,Q as ids,Z as modules};
