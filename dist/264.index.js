const He=264,et=[264],tt={57264:(function(we,j,w){w.d(j,{z3:()=>q,V4:()=>P,pq:()=>fe,uH:()=>de,$e:()=>he});var g=w(70857);function y(n){return n==null?"":typeof n=="string"||n instanceof String?n:JSON.
stringify(n)}function $(n){return Object.keys(n).length?{title:n.title,file:n.file,line:n.startLine,endLine:n.endLine,col:n.startColumn,endColumn:n.endColumn}:{}}function T(n,e,t){const r=new F(n,e,t);
process.stdout.write(r.toString()+g.EOL)}function ge(n,e=""){T(n,{},e)}const k="::";class F{constructor(e,t,r){e||(e="missing.command"),this.command=e,this.properties=t,this.message=r}toString(){let e=k+
this.command;if(this.properties&&Object.keys(this.properties).length>0){e+=" ";let t=!0;for(const r in this.properties)if(this.properties.hasOwnProperty(r)){const i=this.properties[r];i&&(t?t=!1:e+=",",
e+=`${r}=${G(i)}`)}}return e+=`${k}${V(this.message)}`,e}}function V(n){return y(n).replace(/%/g,"%25").replace(/\r/g,"%0D").replace(/\n/g,"%0A")}function G(n){return y(n).replace(/%/g,"%25").replace(
/\r/g,"%0D").replace(/\n/g,"%0A").replace(/:/g,"%3A").replace(/,/g,"%2C")}var W=w(76982),_=w(79896);function J(n,e){const t=process.env[`GITHUB_${n}`];if(!t)throw new Error(`Unable to find environment\
 variable for file command ${n}`);if(!_.existsSync(t))throw new Error(`Missing file at path: ${t}`);_.appendFileSync(t,`${y(e)}${g.EOL}`,{encoding:"utf8"})}function z(n,e){const t=`ghadelimiter_${W.randomUUID()}`,
r=y(e);if(n.includes(t))throw new Error(`Unexpected input: name should not contain the delimiter "${t}"`);if(r.includes(t))throw new Error(`Unexpected input: value should not contain the delimiter "${t}\
"`);return`${n}<<${t}${g.EOL}${r}${g.EOL}${t}`}var ve=w(16928),ye=w(58611),_e=w(65692);function Re(n){const e=n.protocol==="https:";if(K(n))return;const t=e?process.env.https_proxy||process.env.HTTPS_PROXY:
process.env.http_proxy||process.env.HTTP_PROXY;if(t)try{return new I(t)}catch{if(!t.startsWith("http://")&&!t.startsWith("https://"))return new I(`http://${t}`)}else return}function K(n){if(!n.hostname)
return!1;const e=n.hostname;if(Y(e))return!0;const t=process.env.no_proxy||process.env.NO_PROXY||"";if(!t)return!1;let r;n.port?r=Number(n.port):n.protocol==="http:"?r=80:n.protocol==="https:"&&(r=443);
const i=[n.hostname.toUpperCase()];typeof r=="number"&&i.push(`${i[0]}:${r}`);for(const s of t.split(",").map(o=>o.trim().toUpperCase()).filter(o=>o))if(s==="*"||i.some(o=>o===s||o.endsWith(`.${s}`)||
s.startsWith(".")&&o.endsWith(`${s}`)))return!0;return!1}function Y(n){const e=n.toLowerCase();return e==="localhost"||e.startsWith("127.")||e.startsWith("[::1]")||e.startsWith("[0:0:0:0:0:0:0:1]")}class I extends URL{constructor(e,t){
super(e,t),this._decodedUsername=decodeURIComponent(super.username),this._decodedPassword=decodeURIComponent(super.password)}get username(){return this._decodedUsername}get password(){return this._decodedPassword}}
var Ee=w(20770),Te=w(46752),h=function(n,e,t,r){function i(s){return s instanceof t?s:new t(function(o){o(s)})}return new(t||(t=Promise))(function(s,o){function c(a){try{u(r.next(a))}catch(l){o(l)}}function d(a){
try{u(r.throw(a))}catch(l){o(l)}}function u(a){a.done?s(a.value):i(a.value).then(c,d)}u((r=r.apply(n,e||[])).next())})},p;(function(n){n[n.OK=200]="OK",n[n.MultipleChoices=300]="MultipleChoices",n[n.MovedPermanently=
301]="MovedPermanently",n[n.ResourceMoved=302]="ResourceMoved",n[n.SeeOther=303]="SeeOther",n[n.NotModified=304]="NotModified",n[n.UseProxy=305]="UseProxy",n[n.SwitchProxy=306]="SwitchProxy",n[n.TemporaryRedirect=
307]="TemporaryRedirect",n[n.PermanentRedirect=308]="PermanentRedirect",n[n.BadRequest=400]="BadRequest",n[n.Unauthorized=401]="Unauthorized",n[n.PaymentRequired=402]="PaymentRequired",n[n.Forbidden=403]=
"Forbidden",n[n.NotFound=404]="NotFound",n[n.MethodNotAllowed=405]="MethodNotAllowed",n[n.NotAcceptable=406]="NotAcceptable",n[n.ProxyAuthenticationRequired=407]="ProxyAuthenticationRequired",n[n.RequestTimeout=
408]="RequestTimeout",n[n.Conflict=409]="Conflict",n[n.Gone=410]="Gone",n[n.TooManyRequests=429]="TooManyRequests",n[n.InternalServerError=500]="InternalServerError",n[n.NotImplemented=501]="NotImplem\
ented",n[n.BadGateway=502]="BadGateway",n[n.ServiceUnavailable=503]="ServiceUnavailable",n[n.GatewayTimeout=504]="GatewayTimeout"})(p||(p={}));var f;(function(n){n.Accept="accept",n.ContentType="conte\
nt-type"})(f||(f={}));var v;(function(n){n.ApplicationJson="application/json"})(v||(v={}));function Ae(n){const e=pm.getProxyUrl(new URL(n));return e?e.href:""}const Q=[p.MovedPermanently,p.ResourceMoved,
p.SeeOther,p.TemporaryRedirect,p.PermanentRedirect],X=[p.BadGateway,p.ServiceUnavailable,p.GatewayTimeout],Z=null,H=10,ee=5;class x extends Error{constructor(e,t){super(e),this.name="HttpClientError",
this.statusCode=t,Object.setPrototypeOf(this,x.prototype)}}class te{constructor(e){this.message=e}readBody(){return h(this,void 0,void 0,function*(){return new Promise(e=>h(this,void 0,void 0,function*(){
let t=Buffer.alloc(0);this.message.on("data",r=>{t=Buffer.concat([t,r])}),this.message.on("end",()=>{e(t.toString())})}))})}readBodyBuffer(){return h(this,void 0,void 0,function*(){return new Promise(
e=>h(this,void 0,void 0,function*(){const t=[];this.message.on("data",r=>{t.push(r)}),this.message.on("end",()=>{e(Buffer.concat(t))})}))})}}function Oe(n){return new URL(n).protocol==="https:"}class xe{constructor(e,t,r){
this._ignoreSslError=!1,this._allowRedirects=!0,this._allowRedirectDowngrade=!1,this._maxRedirects=50,this._allowRetries=!1,this._maxRetries=1,this._keepAlive=!1,this._disposed=!1,this.userAgent=this.
_getUserAgentWithOrchestrationId(e),this.handlers=t||[],this.requestOptions=r,r&&(r.ignoreSslError!=null&&(this._ignoreSslError=r.ignoreSslError),this._socketTimeout=r.socketTimeout,r.allowRedirects!=
null&&(this._allowRedirects=r.allowRedirects),r.allowRedirectDowngrade!=null&&(this._allowRedirectDowngrade=r.allowRedirectDowngrade),r.maxRedirects!=null&&(this._maxRedirects=Math.max(r.maxRedirects,
0)),r.keepAlive!=null&&(this._keepAlive=r.keepAlive),r.allowRetries!=null&&(this._allowRetries=r.allowRetries),r.maxRetries!=null&&(this._maxRetries=r.maxRetries))}options(e,t){return h(this,void 0,void 0,
function*(){return this.request("OPTIONS",e,null,t||{})})}get(e,t){return h(this,void 0,void 0,function*(){return this.request("GET",e,null,t||{})})}del(e,t){return h(this,void 0,void 0,function*(){return this.
request("DELETE",e,null,t||{})})}post(e,t,r){return h(this,void 0,void 0,function*(){return this.request("POST",e,t,r||{})})}patch(e,t,r){return h(this,void 0,void 0,function*(){return this.request("P\
ATCH",e,t,r||{})})}put(e,t,r){return h(this,void 0,void 0,function*(){return this.request("PUT",e,t,r||{})})}head(e,t){return h(this,void 0,void 0,function*(){return this.request("HEAD",e,null,t||{})})}sendStream(e,t,r,i){
return h(this,void 0,void 0,function*(){return this.request(e,t,r,i)})}getJson(e){return h(this,arguments,void 0,function*(t,r={}){r[f.Accept]=this._getExistingOrDefaultHeader(r,f.Accept,v.ApplicationJson);
const i=yield this.get(t,r);return this._processResponse(i,this.requestOptions)})}postJson(e,t){return h(this,arguments,void 0,function*(r,i,s={}){const o=JSON.stringify(i,null,2);s[f.Accept]=this._getExistingOrDefaultHeader(
s,f.Accept,v.ApplicationJson),s[f.ContentType]=this._getExistingOrDefaultContentTypeHeader(s,v.ApplicationJson);const c=yield this.post(r,o,s);return this._processResponse(c,this.requestOptions)})}putJson(e,t){
return h(this,arguments,void 0,function*(r,i,s={}){const o=JSON.stringify(i,null,2);s[f.Accept]=this._getExistingOrDefaultHeader(s,f.Accept,v.ApplicationJson),s[f.ContentType]=this._getExistingOrDefaultContentTypeHeader(
s,v.ApplicationJson);const c=yield this.put(r,o,s);return this._processResponse(c,this.requestOptions)})}patchJson(e,t){return h(this,arguments,void 0,function*(r,i,s={}){const o=JSON.stringify(i,null,
2);s[f.Accept]=this._getExistingOrDefaultHeader(s,f.Accept,v.ApplicationJson),s[f.ContentType]=this._getExistingOrDefaultContentTypeHeader(s,v.ApplicationJson);const c=yield this.patch(r,o,s);return this.
_processResponse(c,this.requestOptions)})}request(e,t,r,i){return h(this,void 0,void 0,function*(){if(this._disposed)throw new Error("Client has already been disposed.");const s=new URL(t);let o=this.
_prepareRequest(e,s,i);const c=this._allowRetries&&Z.includes(e)?this._maxRetries+1:1;let d=0,u;do{if(u=yield this.requestRaw(o,r),u&&u.message&&u.message.statusCode===p.Unauthorized){let l;for(const m of this.
handlers)if(m.canHandleAuthentication(u)){l=m;break}return l?l.handleAuthentication(this,o,r):u}let a=this._maxRedirects;for(;u.message.statusCode&&Q.includes(u.message.statusCode)&&this._allowRedirects&&
a>0;){const l=u.message.headers.location;if(!l)break;const m=new URL(l);if(s.protocol==="https:"&&s.protocol!==m.protocol&&!this._allowRedirectDowngrade)throw new Error("Redirect from HTTPS to HTTP pr\
otocol. This downgrade is not allowed for security reasons. If you want to allow this behavior, set the allowRedirectDowngrade option to true.");if(yield u.readBody(),m.hostname!==s.hostname)for(const M in i)
M.toLowerCase()==="authorization"&&delete i[M];o=this._prepareRequest(e,m,i),u=yield this.requestRaw(o,r),a--}if(!u.message.statusCode||!X.includes(u.message.statusCode))return u;d+=1,d<c&&(yield u.readBody(),
yield this._performExponentialBackoff(d))}while(d<c);return u})}dispose(){this._agent&&this._agent.destroy(),this._disposed=!0}requestRaw(e,t){return h(this,void 0,void 0,function*(){return new Promise(
(r,i)=>{function s(o,c){o?i(o):c?r(c):i(new Error("Unknown error"))}this.requestRawWithCallback(e,t,s)})})}requestRawWithCallback(e,t,r){typeof t=="string"&&(e.options.headers||(e.options.headers={}),
e.options.headers["Content-Length"]=Buffer.byteLength(t,"utf8"));let i=!1;function s(d,u){i||(i=!0,r(d,u))}const o=e.httpModule.request(e.options,d=>{const u=new te(d);s(void 0,u)});let c;o.on("socket",
d=>{c=d}),o.setTimeout(this._socketTimeout||3*6e4,()=>{c&&c.end(),s(new Error(`Request timeout: ${e.options.path}`))}),o.on("error",function(d){s(d)}),t&&typeof t=="string"&&o.write(t,"utf8"),t&&typeof t!=
"string"?(t.on("close",function(){o.end()}),t.pipe(o)):o.end()}getAgent(e){const t=new URL(e);return this._getAgent(t)}getAgentDispatcher(e){const t=new URL(e),r=pm.getProxyUrl(t);if(r&&r.hostname)return this.
_getProxyAgentDispatcher(t,r)}_prepareRequest(e,t,r){const i={};i.parsedUrl=t;const s=i.parsedUrl.protocol==="https:";i.httpModule=s?https:http;const o=s?443:80;if(i.options={},i.options.host=i.parsedUrl.
hostname,i.options.port=i.parsedUrl.port?parseInt(i.parsedUrl.port):o,i.options.path=(i.parsedUrl.pathname||"")+(i.parsedUrl.search||""),i.options.method=e,i.options.headers=this._mergeHeaders(r),this.
userAgent!=null&&(i.options.headers["user-agent"]=this.userAgent),i.options.agent=this._getAgent(i.parsedUrl),this.handlers)for(const c of this.handlers)c.prepareRequest(i.options);return i}_mergeHeaders(e){
return this.requestOptions&&this.requestOptions.headers?Object.assign({},R(this.requestOptions.headers),R(e||{})):R(e||{})}_getExistingOrDefaultHeader(e,t,r){let i;if(this.requestOptions&&this.requestOptions.
headers){const o=R(this.requestOptions.headers)[t];o&&(i=typeof o=="number"?o.toString():o)}const s=e[t];return s!==void 0?typeof s=="number"?s.toString():s:i!==void 0?i:r}_getExistingOrDefaultContentTypeHeader(e,t){
let r;if(this.requestOptions&&this.requestOptions.headers){const s=R(this.requestOptions.headers)[f.ContentType];s&&(typeof s=="number"?r=String(s):Array.isArray(s)?r=s.join(", "):r=s)}const i=e[f.ContentType];
return i!==void 0?typeof i=="number"?String(i):Array.isArray(i)?i.join(", "):i:r!==void 0?r:t}_getAgent(e){let t;const r=pm.getProxyUrl(e),i=r&&r.hostname;if(this._keepAlive&&i&&(t=this._proxyAgent),i||
(t=this._agent),t)return t;const s=e.protocol==="https:";let o=100;if(this.requestOptions&&(o=this.requestOptions.maxSockets||http.globalAgent.maxSockets),r&&r.hostname){const c={maxSockets:o,keepAlive:this.
_keepAlive,proxy:Object.assign(Object.assign({},(r.username||r.password)&&{proxyAuth:`${r.username}:${r.password}`}),{host:r.hostname,port:r.port})};let d;const u=r.protocol==="https:";s?d=u?tunnel.httpsOverHttps:
tunnel.httpsOverHttp:d=u?tunnel.httpOverHttps:tunnel.httpOverHttp,t=d(c),this._proxyAgent=t}if(!t){const c={keepAlive:this._keepAlive,maxSockets:o};t=s?new https.Agent(c):new http.Agent(c),this._agent=
t}return s&&this._ignoreSslError&&(t.options=Object.assign(t.options||{},{rejectUnauthorized:!1})),t}_getProxyAgentDispatcher(e,t){let r;if(this._keepAlive&&(r=this._proxyAgentDispatcher),r)return r;const i=e.
protocol==="https:";return r=new ProxyAgent(Object.assign({uri:t.href,pipelining:this._keepAlive?1:0},(t.username||t.password)&&{token:`Basic ${Buffer.from(`${t.username}:${t.password}`).toString("bas\
e64")}`})),this._proxyAgentDispatcher=r,i&&this._ignoreSslError&&(r.options=Object.assign(r.options.requestTls||{},{rejectUnauthorized:!1})),r}_getUserAgentWithOrchestrationId(e){const t=e||"actions/h\
ttp-client",r=process.env.ACTIONS_ORCHESTRATION_ID;if(r){const i=r.replace(/[^a-z0-9_.-]/gi,"_");return`${t} actions_orchestration_id/${i}`}return t}_performExponentialBackoff(e){return h(this,void 0,
void 0,function*(){e=Math.min(H,e);const t=ee*Math.pow(2,e);return new Promise(r=>setTimeout(()=>r(),t))})}_processResponse(e,t){return h(this,void 0,void 0,function*(){return new Promise((r,i)=>h(this,
void 0,void 0,function*(){const s=e.message.statusCode||0,o={statusCode:s,result:null,headers:{}};s===p.NotFound&&r(o);function c(a,l){if(typeof l=="string"){const m=new Date(l);if(!isNaN(m.valueOf()))
return m}return l}let d,u;try{u=yield e.readBody(),u&&u.length>0&&(t&&t.deserializeDates?d=JSON.parse(u,c):d=JSON.parse(u),o.result=d),o.headers=e.message.headers}catch{}if(s>299){let a;d&&d.message?a=
d.message:u&&u.length>0?a=u:a=`Failed request: (${s})`;const l=new x(a,s);l.result=o.result,i(l)}else r(o)}))})}}const R=n=>Object.keys(n).reduce((e,t)=>(e[t.toLowerCase()]=n[t],e),{});var S=function(n,e,t,r){
function i(s){return s instanceof t?s:new t(function(o){o(s)})}return new(t||(t=Promise))(function(s,o){function c(a){try{u(r.next(a))}catch(l){o(l)}}function d(a){try{u(r.throw(a))}catch(l){o(l)}}function u(a){
a.done?s(a.value):i(a.value).then(c,d)}u((r=r.apply(n,e||[])).next())})};class Se{constructor(e,t){this.username=e,this.password=t}prepareRequest(e){if(!e.headers)throw Error("The request has no heade\
rs");e.headers.Authorization=`Basic ${Buffer.from(`${this.username}:${this.password}`).toString("base64")}`}canHandleAuthentication(){return!1}handleAuthentication(){return S(this,void 0,void 0,function*(){
throw new Error("not implemented")})}}class Ue{constructor(e){this.token=e}prepareRequest(e){if(!e.headers)throw Error("The request has no headers");e.headers.Authorization=`Bearer ${this.token}`}canHandleAuthentication(){
return!1}handleAuthentication(){return S(this,void 0,void 0,function*(){throw new Error("not implemented")})}}class be{constructor(e){this.token=e}prepareRequest(e){if(!e.headers)throw Error("The requ\
est has no headers");e.headers.Authorization=`Basic ${Buffer.from(`PAT:${this.token}`).toString("base64")}`}canHandleAuthentication(){return!1}handleAuthentication(){return S(this,void 0,void 0,function*(){
throw new Error("not implemented")})}}var D=function(n,e,t,r){function i(s){return s instanceof t?s:new t(function(o){o(s)})}return new(t||(t=Promise))(function(s,o){function c(a){try{u(r.next(a))}catch(l){
o(l)}}function d(a){try{u(r.throw(a))}catch(l){o(l)}}function u(a){a.done?s(a.value):i(a.value).then(c,d)}u((r=r.apply(n,e||[])).next())})};class E{static createHttpClient(e=!0,t=10){const r={allowRetries:e,
maxRetries:t};return new HttpClient("actions/oidc-client",[new BearerCredentialHandler(E.getRequestToken())],r)}static getRequestToken(){const e=process.env.ACTIONS_ID_TOKEN_REQUEST_TOKEN;if(!e)throw new Error(
"Unable to get ACTIONS_ID_TOKEN_REQUEST_TOKEN env variable");return e}static getIDTokenUrl(){const e=process.env.ACTIONS_ID_TOKEN_REQUEST_URL;if(!e)throw new Error("Unable to get ACTIONS_ID_TOKEN_REQU\
EST_URL env variable");return e}static getCall(e){return D(this,void 0,void 0,function*(){var t;const s=(t=(yield E.createHttpClient().getJson(e).catch(o=>{throw new Error(`Failed to get ID Token. 
 
        Error Code : ${o.statusCode}
 
        Error Message: ${o.message}`)})).result)===null||t===void 0?void 0:t.value;if(!s)throw new Error("Response json body do not have ID Token field");return s})}static getIDToken(e){return D(this,
void 0,void 0,function*(){try{let t=E.getIDTokenUrl();if(e){const i=encodeURIComponent(e);t=`${t}&audience=${i}`}debug(`ID token url is ${t}`);const r=yield E.getCall(t);return setSecret(r),r}catch(t){
throw new Error(`Error message: ${t.message}`)}})}}var U=function(n,e,t,r){function i(s){return s instanceof t?s:new t(function(o){o(s)})}return new(t||(t=Promise))(function(s,o){function c(a){try{u(r.
next(a))}catch(l){o(l)}}function d(a){try{u(r.throw(a))}catch(l){o(l)}}function u(a){a.done?s(a.value):i(a.value).then(c,d)}u((r=r.apply(n,e||[])).next())})};const{access:ne,appendFile:re,writeFile:se}=_.
promises,L="GITHUB_STEP_SUMMARY",Pe="https://docs.github.com/actions/using-workflows/workflow-commands-for-github-actions#adding-a-job-summary";class ie{constructor(){this._buffer=""}filePath(){return U(
this,void 0,void 0,function*(){if(this._filePath)return this._filePath;const e=process.env[L];if(!e)throw new Error(`Unable to find environment variable for $${L}. Check if your runtime environment su\
pports job summaries.`);try{yield ne(e,_.constants.R_OK|_.constants.W_OK)}catch{throw new Error(`Unable to access summary file: '${e}'. Check if the file has correct read/write permissions.`)}return this.
_filePath=e,this._filePath})}wrap(e,t,r={}){const i=Object.entries(r).map(([s,o])=>` ${s}="${o}"`).join("");return t?`<${e}${i}>${t}</${e}>`:`<${e}${i}>`}write(e){return U(this,void 0,void 0,function*(){
const t=!!e?.overwrite,r=yield this.filePath();return yield(t?se:re)(r,this._buffer,{encoding:"utf8"}),this.emptyBuffer()})}clear(){return U(this,void 0,void 0,function*(){return this.emptyBuffer().write(
{overwrite:!0})})}stringify(){return this._buffer}isEmptyBuffer(){return this._buffer.length===0}emptyBuffer(){return this._buffer="",this}addRaw(e,t=!1){return this._buffer+=e,t?this.addEOL():this}addEOL(){
return this.addRaw(g.EOL)}addCodeBlock(e,t){const r=Object.assign({},t&&{lang:t}),i=this.wrap("pre",this.wrap("code",e),r);return this.addRaw(i).addEOL()}addList(e,t=!1){const r=t?"ol":"ul",i=e.map(o=>this.
wrap("li",o)).join(""),s=this.wrap(r,i);return this.addRaw(s).addEOL()}addTable(e){const t=e.map(i=>{const s=i.map(o=>{if(typeof o=="string")return this.wrap("td",o);const{header:c,data:d,colspan:u,rowspan:a}=o,
l=c?"th":"td",m=Object.assign(Object.assign({},u&&{colspan:u}),a&&{rowspan:a});return this.wrap(l,d,m)}).join("");return this.wrap("tr",s)}).join(""),r=this.wrap("table",t);return this.addRaw(r).addEOL()}addDetails(e,t){
const r=this.wrap("details",this.wrap("summary",e)+t);return this.addRaw(r).addEOL()}addImage(e,t,r){const{width:i,height:s}=r||{},o=Object.assign(Object.assign({},i&&{width:i}),s&&{height:s}),c=this.
wrap("img",null,Object.assign({src:e,alt:t},o));return this.addRaw(c).addEOL()}addHeading(e,t){const r=`h${t}`,i=["h1","h2","h3","h4","h5","h6"].includes(r)?r:"h1",s=this.wrap(i,e);return this.addRaw(
s).addEOL()}addSeparator(){const e=this.wrap("hr",null);return this.addRaw(e).addEOL()}addBreak(){const e=this.wrap("br",null);return this.addRaw(e).addEOL()}addQuote(e,t){const r=Object.assign({},t&&
{cite:t}),i=this.wrap("blockquote",e,r);return this.addRaw(i).addEOL()}addLink(e,t){const r=this.wrap("a",e,{href:t});return this.addRaw(r).addEOL()}}const $e=new ie,ke=null,Ie=null;function De(n){return n.
replace(/[\\]/g,"/")}function Le(n){return n.replace(/[/]/g,"\\")}function Be(n){return n.replace(/[/\\]/g,path.sep)}var Ne=w(81260),A=function(n,e,t,r){function i(s){return s instanceof t?s:new t(function(o){
o(s)})}return new(t||(t=Promise))(function(s,o){function c(a){try{u(r.next(a))}catch(l){o(l)}}function d(a){try{u(r.throw(a))}catch(l){o(l)}}function u(a){a.done?s(a.value):i(a.value).then(c,d)}u((r=r.
apply(n,e||[])).next())})};const oe=()=>A(void 0,void 0,void 0,function*(){const{stdout:n}=yield exec.getExecOutput('powershell -command "(Get-CimInstance -ClassName Win32_OperatingSystem).Version"',void 0,
{silent:!0}),{stdout:e}=yield exec.getExecOutput('powershell -command "(Get-CimInstance -ClassName Win32_OperatingSystem).Caption"',void 0,{silent:!0});return{name:e.trim(),version:n.trim()}}),ae=()=>A(
void 0,void 0,void 0,function*(){var n,e,t,r;const{stdout:i}=yield exec.getExecOutput("sw_vers",void 0,{silent:!0}),s=(e=(n=i.match(/ProductVersion:\s*(.+)/))===null||n===void 0?void 0:n[1])!==null&&e!==
void 0?e:"";return{name:(r=(t=i.match(/ProductName:\s*(.+)/))===null||t===void 0?void 0:t[1])!==null&&r!==void 0?r:"",version:s}}),ue=()=>A(void 0,void 0,void 0,function*(){const{stdout:n}=yield exec.
getExecOutput("lsb_release",["-i","-r","-s"],{silent:!0}),[e,t]=n.trim().split(`
`);return{name:e,version:t}}),O=g.platform(),ce=g.arch(),B=O==="win32",N=O==="darwin",le=O==="linux";function Ce(){return A(this,void 0,void 0,function*(){return Object.assign(Object.assign({},yield B?
oe():N?ae():ue()),{platform:O,arch:ce,isWindows:B,isMacOS:N,isLinux:le})})}var C=function(n,e,t,r){function i(s){return s instanceof t?s:new t(function(o){o(s)})}return new(t||(t=Promise))(function(s,o){
function c(a){try{u(r.next(a))}catch(l){o(l)}}function d(a){try{u(r.throw(a))}catch(l){o(l)}}function u(a){a.done?s(a.value):i(a.value).then(c,d)}u((r=r.apply(n,e||[])).next())})},b;(function(n){n[n.Success=
0]="Success",n[n.Failure=1]="Failure"})(b||(b={}));function qe(n,e){const t=toCommandValue(e);if(process.env[n]=t,process.env.GITHUB_ENV||"")return issueFileCommand("ENV",prepareKeyValueMessage(n,e));
issueCommand("set-env",{name:n},t)}function Me(n){issueCommand("add-mask",{},n)}function je(n){process.env.GITHUB_PATH||""?issueFileCommand("PATH",n):issueCommand("add-path",{},n),process.env.PATH=`${n}${path.
delimiter}${process.env.PATH}`}function P(n,e){const t=process.env[`INPUT_${n.replace(/ /g,"_").toUpperCase()}`]||"";if(e&&e.required&&!t)throw new Error(`Input required and not supplied: ${n}`);return e&&
e.trimWhitespace===!1?t:t.trim()}function Fe(n,e){const t=P(n,e).split(`
`).filter(r=>r!=="");return e&&e.trimWhitespace===!1?t:t.map(r=>r.trim())}function Ve(n,e){const t=["true","True","TRUE"],r=["false","False","FALSE"],i=P(n,e);if(t.includes(i))return!0;if(r.includes(i))
return!1;throw new TypeError(`Input does not meet YAML 1.2 "Core Schema" specification: ${n}
Support boolean input list: \`true | True | TRUE | false | False | FALSE\``)}function de(n,e){if(process.env.GITHUB_OUTPUT||"")return J("OUTPUT",z(n,e));process.stdout.write(g.EOL),T("set-output",{name:n},
y(e))}function Ge(n){issue("echo",n?"on":"off")}function We(n){process.exitCode=b.Failure,q(n)}function Je(){return process.env.RUNNER_DEBUG==="1"}function ze(n){issueCommand("debug",{},n)}function q(n,e={}){
T("error",$(e),n instanceof Error?n.toString():n)}function he(n,e={}){T("warning",$(e),n instanceof Error?n.toString():n)}function Ke(n,e={}){issueCommand("notice",toCommandProperties(e),n instanceof Error?
n.toString():n)}function fe(n){process.stdout.write(n+g.EOL)}function pe(n){issue("group",n)}function me(){issue("endgroup")}function Ye(n,e){return C(this,void 0,void 0,function*(){pe(n);let t;try{t=
yield e()}finally{me()}return t})}function Qe(n,e){if(process.env.GITHUB_STATE||"")return issueFileCommand("STATE",prepareKeyValueMessage(n,e));issueCommand("save-state",{name:n},toCommandValue(e))}function Xe(n){
return process.env[`STATE_${n}`]||""}function Ze(n){return C(this,void 0,void 0,function*(){return yield OidcClient.getIDToken(n)})}})};export{He as id,et as ids,tt as modules};
