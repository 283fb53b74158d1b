const ir=913,Ar=[913],ar={89659:(function(Z,v,c){var u=this&&this.__createBinding||(Object.create?(function(f,B,p,k){k===void 0&&(k=p);var D=Object.getOwnPropertyDescriptor(B,p);(!D||("get"in D?!B.__esModule:
D.writable||D.configurable))&&(D={enumerable:!0,get:function(){return B[p]}}),Object.defineProperty(f,k,D)}):(function(f,B,p,k){k===void 0&&(k=p),f[k]=B[p]})),C=this&&this.__setModuleDefault||(Object.
create?(function(f,B){Object.defineProperty(f,"default",{enumerable:!0,value:B})}):function(f,B){f.default=B}),E=this&&this.__importStar||(function(){var f=function(B){return f=Object.getOwnPropertyNames||
function(p){var k=[];for(var D in p)Object.prototype.hasOwnProperty.call(p,D)&&(k[k.length]=D);return k},f(B)};return function(B){if(B&&B.__esModule)return B;var p={};if(B!=null)for(var k=f(B),D=0;D<k.
length;D++)k[D]!=="default"&&u(p,B,k[D]);return C(p,B),p}})(),Q=this&&this.__awaiter||function(f,B,p,k){function D(R){return R instanceof p?R:new p(function(F){F(R)})}return new(p||(p=Promise))(function(R,F){
function N(W){try{M(k.next(W))}catch($){F($)}}function G(W){try{M(k.throw(W))}catch($){F($)}}function M(W){W.done?R(W.value):D(W.value).then(N,G)}M((k=k.apply(f,B||[])).next())})};Object.defineProperty(
v,"__esModule",{value:!0}),v.HttpClient=v.HttpClientResponse=v.HttpClientError=v.MediaTypes=v.Headers=v.HttpCodes=void 0,v.getProxyUrl=s,v.isHttps=T;const d=E(c(58611)),a=E(c(65692)),A=E(c(83335)),i=E(
c(20770)),t=c(46752);var o;(function(f){f[f.OK=200]="OK",f[f.MultipleChoices=300]="MultipleChoices",f[f.MovedPermanently=301]="MovedPermanently",f[f.ResourceMoved=302]="ResourceMoved",f[f.SeeOther=303]=
"SeeOther",f[f.NotModified=304]="NotModified",f[f.UseProxy=305]="UseProxy",f[f.SwitchProxy=306]="SwitchProxy",f[f.TemporaryRedirect=307]="TemporaryRedirect",f[f.PermanentRedirect=308]="PermanentRedire\
ct",f[f.BadRequest=400]="BadRequest",f[f.Unauthorized=401]="Unauthorized",f[f.PaymentRequired=402]="PaymentRequired",f[f.Forbidden=403]="Forbidden",f[f.NotFound=404]="NotFound",f[f.MethodNotAllowed=405]=
"MethodNotAllowed",f[f.NotAcceptable=406]="NotAcceptable",f[f.ProxyAuthenticationRequired=407]="ProxyAuthenticationRequired",f[f.RequestTimeout=408]="RequestTimeout",f[f.Conflict=409]="Conflict",f[f.Gone=
410]="Gone",f[f.TooManyRequests=429]="TooManyRequests",f[f.InternalServerError=500]="InternalServerError",f[f.NotImplemented=501]="NotImplemented",f[f.BadGateway=502]="BadGateway",f[f.ServiceUnavailable=
503]="ServiceUnavailable",f[f.GatewayTimeout=504]="GatewayTimeout"})(o||(v.HttpCodes=o={}));var n;(function(f){f.Accept="accept",f.ContentType="content-type"})(n||(v.Headers=n={}));var e;(function(f){
f.ApplicationJson="application/json"})(e||(v.MediaTypes=e={}));function s(f){const B=A.getProxyUrl(new URL(f));return B?B.href:""}const r=[o.MovedPermanently,o.ResourceMoved,o.SeeOther,o.TemporaryRedirect,
o.PermanentRedirect],l=[o.BadGateway,o.ServiceUnavailable,o.GatewayTimeout],g=["OPTIONS","GET","DELETE","HEAD"],w=10,m=5;class y extends Error{constructor(B,p){super(B),this.name="HttpClientError",this.
statusCode=p,Object.setPrototypeOf(this,y.prototype)}}v.HttpClientError=y;class b{constructor(B){this.message=B}readBody(){return Q(this,void 0,void 0,function*(){return new Promise(B=>Q(this,void 0,void 0,
function*(){let p=Buffer.alloc(0);this.message.on("data",k=>{p=Buffer.concat([p,k])}),this.message.on("end",()=>{B(p.toString())})}))})}readBodyBuffer(){return Q(this,void 0,void 0,function*(){return new Promise(
B=>Q(this,void 0,void 0,function*(){const p=[];this.message.on("data",k=>{p.push(k)}),this.message.on("end",()=>{B(Buffer.concat(p))})}))})}}v.HttpClientResponse=b;function T(f){return new URL(f).protocol===
"https:"}class S{constructor(B,p,k){this._ignoreSslError=!1,this._allowRedirects=!0,this._allowRedirectDowngrade=!1,this._maxRedirects=50,this._allowRetries=!1,this._maxRetries=1,this._keepAlive=!1,this.
_disposed=!1,this.userAgent=this._getUserAgentWithOrchestrationId(B),this.handlers=p||[],this.requestOptions=k,k&&(k.ignoreSslError!=null&&(this._ignoreSslError=k.ignoreSslError),this._socketTimeout=k.
socketTimeout,k.allowRedirects!=null&&(this._allowRedirects=k.allowRedirects),k.allowRedirectDowngrade!=null&&(this._allowRedirectDowngrade=k.allowRedirectDowngrade),k.maxRedirects!=null&&(this._maxRedirects=
Math.max(k.maxRedirects,0)),k.keepAlive!=null&&(this._keepAlive=k.keepAlive),k.allowRetries!=null&&(this._allowRetries=k.allowRetries),k.maxRetries!=null&&(this._maxRetries=k.maxRetries))}options(B,p){
return Q(this,void 0,void 0,function*(){return this.request("OPTIONS",B,null,p||{})})}get(B,p){return Q(this,void 0,void 0,function*(){return this.request("GET",B,null,p||{})})}del(B,p){return Q(this,
void 0,void 0,function*(){return this.request("DELETE",B,null,p||{})})}post(B,p,k){return Q(this,void 0,void 0,function*(){return this.request("POST",B,p,k||{})})}patch(B,p,k){return Q(this,void 0,void 0,
function*(){return this.request("PATCH",B,p,k||{})})}put(B,p,k){return Q(this,void 0,void 0,function*(){return this.request("PUT",B,p,k||{})})}head(B,p){return Q(this,void 0,void 0,function*(){return this.
request("HEAD",B,null,p||{})})}sendStream(B,p,k,D){return Q(this,void 0,void 0,function*(){return this.request(B,p,k,D)})}getJson(B){return Q(this,arguments,void 0,function*(p,k={}){k[n.Accept]=this._getExistingOrDefaultHeader(
k,n.Accept,e.ApplicationJson);const D=yield this.get(p,k);return this._processResponse(D,this.requestOptions)})}postJson(B,p){return Q(this,arguments,void 0,function*(k,D,R={}){const F=JSON.stringify(
D,null,2);R[n.Accept]=this._getExistingOrDefaultHeader(R,n.Accept,e.ApplicationJson),R[n.ContentType]=this._getExistingOrDefaultContentTypeHeader(R,e.ApplicationJson);const N=yield this.post(k,F,R);return this.
_processResponse(N,this.requestOptions)})}putJson(B,p){return Q(this,arguments,void 0,function*(k,D,R={}){const F=JSON.stringify(D,null,2);R[n.Accept]=this._getExistingOrDefaultHeader(R,n.Accept,e.ApplicationJson),
R[n.ContentType]=this._getExistingOrDefaultContentTypeHeader(R,e.ApplicationJson);const N=yield this.put(k,F,R);return this._processResponse(N,this.requestOptions)})}patchJson(B,p){return Q(this,arguments,
void 0,function*(k,D,R={}){const F=JSON.stringify(D,null,2);R[n.Accept]=this._getExistingOrDefaultHeader(R,n.Accept,e.ApplicationJson),R[n.ContentType]=this._getExistingOrDefaultContentTypeHeader(R,e.
ApplicationJson);const N=yield this.patch(k,F,R);return this._processResponse(N,this.requestOptions)})}request(B,p,k,D){return Q(this,void 0,void 0,function*(){if(this._disposed)throw new Error("Clien\
t has already been disposed.");const R=new URL(p);let F=this._prepareRequest(B,R,D);const N=this._allowRetries&&g.includes(B)?this._maxRetries+1:1;let G=0,M;do{if(M=yield this.requestRaw(F,k),M&&M.message&&
M.message.statusCode===o.Unauthorized){let $;for(const de of this.handlers)if(de.canHandleAuthentication(M)){$=de;break}return $?$.handleAuthentication(this,F,k):M}let W=this._maxRedirects;for(;M.message.
statusCode&&r.includes(M.message.statusCode)&&this._allowRedirects&&W>0;){const $=M.message.headers.location;if(!$)break;const de=new URL($);if(R.protocol==="https:"&&R.protocol!==de.protocol&&!this._allowRedirectDowngrade)
throw new Error("Redirect from HTTPS to HTTP protocol. This downgrade is not allowed for security reasons. If you want to allow this behavior, set the allowRedirectDowngrade option to true.");if(yield M.
readBody(),de.hostname!==R.hostname)for(const Be in D)Be.toLowerCase()==="authorization"&&delete D[Be];F=this._prepareRequest(B,de,D),M=yield this.requestRaw(F,k),W--}if(!M.message.statusCode||!l.includes(
M.message.statusCode))return M;G+=1,G<N&&(yield M.readBody(),yield this._performExponentialBackoff(G))}while(G<N);return M})}dispose(){this._agent&&this._agent.destroy(),this._disposed=!0}requestRaw(B,p){
return Q(this,void 0,void 0,function*(){return new Promise((k,D)=>{function R(F,N){F?D(F):N?k(N):D(new Error("Unknown error"))}this.requestRawWithCallback(B,p,R)})})}requestRawWithCallback(B,p,k){typeof p==
"string"&&(B.options.headers||(B.options.headers={}),B.options.headers["Content-Length"]=Buffer.byteLength(p,"utf8"));let D=!1;function R(G,M){D||(D=!0,k(G,M))}const F=B.httpModule.request(B.options,G=>{
const M=new b(G);R(void 0,M)});let N;F.on("socket",G=>{N=G}),F.setTimeout(this._socketTimeout||3*6e4,()=>{N&&N.end(),R(new Error(`Request timeout: ${B.options.path}`))}),F.on("error",function(G){R(G)}),
p&&typeof p=="string"&&F.write(p,"utf8"),p&&typeof p!="string"?(p.on("close",function(){F.end()}),p.pipe(F)):F.end()}getAgent(B){const p=new URL(B);return this._getAgent(p)}getAgentDispatcher(B){const p=new URL(
B),k=A.getProxyUrl(p);if(k&&k.hostname)return this._getProxyAgentDispatcher(p,k)}_prepareRequest(B,p,k){const D={};D.parsedUrl=p;const R=D.parsedUrl.protocol==="https:";D.httpModule=R?a:d;const F=R?443:
80;if(D.options={},D.options.host=D.parsedUrl.hostname,D.options.port=D.parsedUrl.port?parseInt(D.parsedUrl.port):F,D.options.path=(D.parsedUrl.pathname||"")+(D.parsedUrl.search||""),D.options.method=
B,D.options.headers=this._mergeHeaders(k),this.userAgent!=null&&(D.options.headers["user-agent"]=this.userAgent),D.options.agent=this._getAgent(D.parsedUrl),this.handlers)for(const N of this.handlers)
N.prepareRequest(D.options);return D}_mergeHeaders(B){return this.requestOptions&&this.requestOptions.headers?Object.assign({},h(this.requestOptions.headers),h(B||{})):h(B||{})}_getExistingOrDefaultHeader(B,p,k){
let D;if(this.requestOptions&&this.requestOptions.headers){const F=h(this.requestOptions.headers)[p];F&&(D=typeof F=="number"?F.toString():F)}const R=B[p];return R!==void 0?typeof R=="number"?R.toString():
R:D!==void 0?D:k}_getExistingOrDefaultContentTypeHeader(B,p){let k;if(this.requestOptions&&this.requestOptions.headers){const R=h(this.requestOptions.headers)[n.ContentType];R&&(typeof R=="number"?k=String(
R):Array.isArray(R)?k=R.join(", "):k=R)}const D=B[n.ContentType];return D!==void 0?typeof D=="number"?String(D):Array.isArray(D)?D.join(", "):D:k!==void 0?k:p}_getAgent(B){let p;const k=A.getProxyUrl(
B),D=k&&k.hostname;if(this._keepAlive&&D&&(p=this._proxyAgent),D||(p=this._agent),p)return p;const R=B.protocol==="https:";let F=100;if(this.requestOptions&&(F=this.requestOptions.maxSockets||d.globalAgent.
maxSockets),k&&k.hostname){const N={maxSockets:F,keepAlive:this._keepAlive,proxy:Object.assign(Object.assign({},(k.username||k.password)&&{proxyAuth:`${k.username}:${k.password}`}),{host:k.hostname,port:k.
port})};let G;const M=k.protocol==="https:";R?G=M?i.httpsOverHttps:i.httpsOverHttp:G=M?i.httpOverHttps:i.httpOverHttp,p=G(N),this._proxyAgent=p}if(!p){const N={keepAlive:this._keepAlive,maxSockets:F};
p=R?new a.Agent(N):new d.Agent(N),this._agent=p}return R&&this._ignoreSslError&&(p.options=Object.assign(p.options||{},{rejectUnauthorized:!1})),p}_getProxyAgentDispatcher(B,p){let k;if(this._keepAlive&&
(k=this._proxyAgentDispatcher),k)return k;const D=B.protocol==="https:";return k=new t.ProxyAgent(Object.assign({uri:p.href,pipelining:this._keepAlive?1:0},(p.username||p.password)&&{token:`Basic ${Buffer.
from(`${p.username}:${p.password}`).toString("base64")}`})),this._proxyAgentDispatcher=k,D&&this._ignoreSslError&&(k.options=Object.assign(k.options.requestTls||{},{rejectUnauthorized:!1})),k}_getUserAgentWithOrchestrationId(B){
const p=B||"actions/http-client",k=process.env.ACTIONS_ORCHESTRATION_ID;if(k){const D=k.replace(/[^a-z0-9_.-]/gi,"_");return`${p} actions_orchestration_id/${D}`}return p}_performExponentialBackoff(B){
return Q(this,void 0,void 0,function*(){B=Math.min(w,B);const p=m*Math.pow(2,B);return new Promise(k=>setTimeout(()=>k(),p))})}_processResponse(B,p){return Q(this,void 0,void 0,function*(){return new Promise(
(k,D)=>Q(this,void 0,void 0,function*(){const R=B.message.statusCode||0,F={statusCode:R,result:null,headers:{}};R===o.NotFound&&k(F);function N(W,$){if(typeof $=="string"){const de=new Date($);if(!isNaN(
de.valueOf()))return de}return $}let G,M;try{M=yield B.readBody(),M&&M.length>0&&(p&&p.deserializeDates?G=JSON.parse(M,N):G=JSON.parse(M),F.result=G),F.headers=B.message.headers}catch{}if(R>299){let W;
G&&G.message?W=G.message:M&&M.length>0?W=M:W=`Failed request: (${R})`;const $=new y(W,R);$.result=F.result,D($)}else k(F)}))})}}v.HttpClient=S;const h=f=>Object.keys(f).reduce((B,p)=>(B[p.toLowerCase()]=
f[p],B),{})}),83335:(function(Z,v){Object.defineProperty(v,"__esModule",{value:!0}),v.getProxyUrl=c,v.checkBypass=u;function c(Q){const d=Q.protocol==="https:";if(u(Q))return;const a=d?process.env.https_proxy||
process.env.HTTPS_PROXY:process.env.http_proxy||process.env.HTTP_PROXY;if(a)try{return new E(a)}catch{if(!a.startsWith("http://")&&!a.startsWith("https://"))return new E(`http://${a}`)}else return}function u(Q){
if(!Q.hostname)return!1;const d=Q.hostname;if(C(d))return!0;const a=process.env.no_proxy||process.env.NO_PROXY||"";if(!a)return!1;let A;Q.port?A=Number(Q.port):Q.protocol==="http:"?A=80:Q.protocol==="\
https:"&&(A=443);const i=[Q.hostname.toUpperCase()];typeof A=="number"&&i.push(`${i[0]}:${A}`);for(const t of a.split(",").map(o=>o.trim().toUpperCase()).filter(o=>o))if(t==="*"||i.some(o=>o===t||o.endsWith(
`.${t}`)||t.startsWith(".")&&o.endsWith(`${t}`)))return!0;return!1}function C(Q){const d=Q.toLowerCase();return d==="localhost"||d.startsWith("127.")||d.startsWith("[::1]")||d.startsWith("[0:0:0:0:0:0\
:0:1]")}class E extends URL{constructor(d,a){super(d,a),this._decodedUsername=decodeURIComponent(super.username),this._decodedPassword=decodeURIComponent(super.password)}get username(){return this._decodedUsername}get password(){
return this._decodedPassword}}}),21916:(function(Z,v){var c;c=!0,v.Io=v.kp=void 0;var u=new Uint32Array(65536),C=function(a,A){for(var i=a.length,t=A.length,o=1<<i-1,n=-1,e=0,s=i,r=i;r--;)u[a.charCodeAt(
r)]|=1<<r;for(r=0;r<t;r++){var l=u[A.charCodeAt(r)],g=l|e;l|=(l&n)+n^n,e|=~(l|n),n&=l,e&o&&s++,n&o&&s--,e=e<<1|1,n=n<<1|~(g|e),e&=g}for(r=i;r--;)u[a.charCodeAt(r)]=0;return s},E=function(a,A){for(var i=A.
length,t=a.length,o=[],n=[],e=Math.ceil(i/32),s=Math.ceil(t/32),r=0;r<e;r++)n[r]=-1,o[r]=0;for(var l=0;l<s-1;l++){for(var g=0,w=-1,m=l*32,y=Math.min(32,t)+m,b=m;b<y;b++)u[a.charCodeAt(b)]|=1<<b;for(var r=0;r<
i;r++){var T=u[A.charCodeAt(r)],S=n[r/32|0]>>>r&1,h=o[r/32|0]>>>r&1,f=T|g,B=((T|h)&w)+w^w|T|h,p=g|~(B|w),k=w&B;p>>>31^S&&(n[r/32|0]^=1<<r),k>>>31^h&&(o[r/32|0]^=1<<r),p=p<<1|S,k=k<<1|h,w=k|~(f|p),g=p&
f}for(var b=m;b<y;b++)u[a.charCodeAt(b)]=0}for(var D=0,R=-1,F=l*32,N=Math.min(32,t-F)+F,b=F;b<N;b++)u[a.charCodeAt(b)]|=1<<b;for(var G=t,r=0;r<i;r++){var T=u[A.charCodeAt(r)],S=n[r/32|0]>>>r&1,h=o[r/32|
0]>>>r&1,f=T|D,B=((T|h)&R)+R^R|T|h,p=D|~(B|R),k=R&B;G+=p>>>t-1&1,G-=k>>>t-1&1,p>>>31^S&&(n[r/32|0]^=1<<r),k>>>31^h&&(o[r/32|0]^=1<<r),p=p<<1|S,k=k<<1|h,R=k|~(f|p),D=p&f}for(var b=F;b<N;b++)u[a.charCodeAt(
b)]=0;return G},Q=function(a,A){if(a.length<A.length){var i=A;A=a,a=i}return A.length===0?a.length:a.length<=32?C(a,A):E(a,A)};v.Io=Q;var d=function(a,A){for(var i=1/0,t=0,o=0;o<A.length;o++){var n=Q(
a,A[o]);n<i&&(i=n,t=o)}return A[t]};v.kp=d}),14006:(function(Z,v,c){const u=c(98016),C=c(64059);function E(Q,d,a=!1){return d&&(d.windows===null||d.windows===void 0)&&(d={...d,windows:C.isWindows()}),
u(Q,d,a)}Object.assign(E,u),Z.exports=E}),5595:(function(Z){const c="[^\\\\/]",a="(?=.)",A="[^/]",i="(?:\\/|$)",t="(?:^|\\/)",o=`\\.{1,2}${i}`,n="(?!\\.)",e=`(?!${t}${o})`,s=`(?!\\.{0,1}${i})`,r=`(?!${o}\
)`,l="[^.\\/]",g=`${A}*?`,m={DOT_LITERAL:"\\.",PLUS_LITERAL:"\\+",QMARK_LITERAL:"\\?",SLASH_LITERAL:"\\/",ONE_CHAR:a,QMARK:A,END_ANCHOR:i,DOTS_SLASH:o,NO_DOT:n,NO_DOTS:e,NO_DOT_SLASH:s,NO_DOTS_SLASH:r,
QMARK_NO_DOT:l,STAR:g,START_ANCHOR:t,SEP:"/"},y={...m,SLASH_LITERAL:"[\\\\/]",QMARK:c,STAR:`${c}*?`,DOTS_SLASH:"\\.{1,2}(?:[\\\\/]|$)",NO_DOT:"(?!\\.)",NO_DOTS:"(?!(?:^|[\\\\/])\\.{1,2}(?:[\\\\/]|$))",
NO_DOT_SLASH:"(?!\\.{0,1}(?:[\\\\/]|$))",NO_DOTS_SLASH:"(?!\\.{1,2}(?:[\\\\/]|$))",QMARK_NO_DOT:"[^.\\\\/]",START_ANCHOR:"(?:^|[\\\\/])",END_ANCHOR:"(?:[\\\\/]|$)",SEP:"\\"},b={__proto__:null,alnum:"a\
-zA-Z0-9",alpha:"a-zA-Z",ascii:"\\x00-\\x7F",blank:" \\t",cntrl:"\\x00-\\x1F\\x7F",digit:"0-9",graph:"\\x21-\\x7E",lower:"a-z",print:"\\x20-\\x7E ",punct:"\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",space:"\
 \\t\\r\\n\\v\\f",upper:"A-Z",word:"A-Za-z0-9_",xdigit:"A-Fa-f0-9"};Z.exports={DEFAULT_MAX_EXTGLOB_RECURSION:0,MAX_LENGTH:1024*64,POSIX_REGEX_SOURCE:b,REGEX_BACKSLASH:/\\(?![*+?^${}(|)[\]])/g,REGEX_NON_SPECIAL_CHARS:/^[^@![\].,$*+?^{}()|\\/]+/,
REGEX_SPECIAL_CHARS:/[-*+?.^${}(|)[\]]/,REGEX_SPECIAL_CHARS_BACKREF:/(\\?)((\W)(\3*))/g,REGEX_SPECIAL_CHARS_GLOBAL:/([-*+?.^${}(|)[\]])/g,REGEX_REMOVE_BACKSLASH:/(?:\[.*?[^\\]\]|\\(?=.))/g,REPLACEMENTS:{
__proto__:null,"***":"*","**/**":"**","**/**/**":"**"},CHAR_0:48,CHAR_9:57,CHAR_UPPERCASE_A:65,CHAR_LOWERCASE_A:97,CHAR_UPPERCASE_Z:90,CHAR_LOWERCASE_Z:122,CHAR_LEFT_PARENTHESES:40,CHAR_RIGHT_PARENTHESES:41,
CHAR_ASTERISK:42,CHAR_AMPERSAND:38,CHAR_AT:64,CHAR_BACKWARD_SLASH:92,CHAR_CARRIAGE_RETURN:13,CHAR_CIRCUMFLEX_ACCENT:94,CHAR_COLON:58,CHAR_COMMA:44,CHAR_DOT:46,CHAR_DOUBLE_QUOTE:34,CHAR_EQUAL:61,CHAR_EXCLAMATION_MARK:33,
CHAR_FORM_FEED:12,CHAR_FORWARD_SLASH:47,CHAR_GRAVE_ACCENT:96,CHAR_HASH:35,CHAR_HYPHEN_MINUS:45,CHAR_LEFT_ANGLE_BRACKET:60,CHAR_LEFT_CURLY_BRACE:123,CHAR_LEFT_SQUARE_BRACKET:91,CHAR_LINE_FEED:10,CHAR_NO_BREAK_SPACE:160,
CHAR_PERCENT:37,CHAR_PLUS:43,CHAR_QUESTION_MARK:63,CHAR_RIGHT_ANGLE_BRACKET:62,CHAR_RIGHT_CURLY_BRACE:125,CHAR_RIGHT_SQUARE_BRACKET:93,CHAR_SEMICOLON:59,CHAR_SINGLE_QUOTE:39,CHAR_SPACE:32,CHAR_TAB:9,CHAR_UNDERSCORE:95,
CHAR_VERTICAL_LINE:124,CHAR_ZERO_WIDTH_NOBREAK_SPACE:65279,extglobChars(T){return{"!":{type:"negate",open:"(?:(?!(?:",close:`))${T.STAR})`},"?":{type:"qmark",open:"(?:",close:")?"},"+":{type:"plus",open:"\
(?:",close:")+"},"*":{type:"star",open:"(?:",close:")*"},"@":{type:"at",open:"(?:",close:")"}}},globChars(T){return T===!0?y:m}}}),78265:(function(Z,v,c){const u=c(5595),C=c(64059),{MAX_LENGTH:E,POSIX_REGEX_SOURCE:Q,
REGEX_NON_SPECIAL_CHARS:d,REGEX_SPECIAL_CHARS_BACKREF:a,REPLACEMENTS:A}=u,i=(b,T)=>{if(typeof T.expandRange=="function")return T.expandRange(...b,T);b.sort();const S=`[${b.join("-")}]`;try{new RegExp(
S)}catch{return b.map(f=>C.escapeRegex(f)).join("..")}return S},t=(b,T)=>`Missing ${b}: "${T}" - use "\\\\${T}" to match literal characters`,o=b=>{const T=[];let S=0,h=0,f=0,B="",p=!1;for(const k of b){
if(p===!0){B+=k,p=!1;continue}if(k==="\\"){B+=k,p=!0;continue}if(k==='"'){f=f===1?0:1,B+=k;continue}if(f===0){if(k==="[")S++;else if(k==="]"&&S>0)S--;else if(S===0){if(k==="(")h++;else if(k===")"&&h>0)
h--;else if(k==="|"&&h===0){T.push(B),B="";continue}}}B+=k}return T.push(B),T},n=b=>{let T=!1;for(const S of b){if(T===!0){T=!1;continue}if(S==="\\"){T=!0;continue}if(/[?*+@!()[\]{}]/.test(S))return!1}
return!0},e=b=>{let T=b.trim(),S=!0;for(;S===!0;)S=!1,/^@\([^\\()[\]{}|]+\)$/.test(T)&&(T=T.slice(2,-1),S=!0);if(n(T))return T.replace(/\\(.)/g,"$1")},s=b=>{const T=b.map(e).filter(Boolean);for(let S=0;S<
T.length;S++)for(let h=S+1;h<T.length;h++){const f=T[S],B=T[h],p=f[0];if(!(!p||f!==p.repeat(f.length)||B!==p.repeat(B.length))&&(f===B||f.startsWith(B)||B.startsWith(f)))return!0}return!1},r=(b,T=!0)=>{
if(b[0]!=="+"&&b[0]!=="*"||b[1]!=="(")return;let S=0,h=0,f=0,B=!1;for(let p=1;p<b.length;p++){const k=b[p];if(B===!0){B=!1;continue}if(k==="\\"){B=!0;continue}if(k==='"'){f=f===1?0:1;continue}if(f!==1){
if(k==="["){S++;continue}if(k==="]"&&S>0){S--;continue}if(!(S>0)){if(k==="("){h++;continue}if(k===")"&&(h--,h===0))return T===!0&&p!==b.length-1?void 0:{type:b[0],body:b.slice(2,p),end:p}}}}},l=b=>`${b.
length===1?C.escapeRegex(b[0]):`[${b.map(S=>C.escapeRegex(S)).join("")}]`}*`,g=b=>{let T=0;const S=[];for(;T<b.length;){const h=r(b.slice(T),!1);if(!h||h.type!=="*")return;const f=o(h.body).map(p=>p.trim());
if(f.length!==1)return;const B=e(f[0]);if(!B||B.length!==1)return;S.push(B),T+=h.end+1}if(!(S.length<1))return S},w=b=>{let T=0,S=b.trim(),h=r(S);for(;h;)T++,S=h.body.trim(),h=r(S);return T},m=(b,T)=>{
if(T.maxExtglobRecursion===!1)return{risky:!1};const S=typeof T.maxExtglobRecursion=="number"?T.maxExtglobRecursion:u.DEFAULT_MAX_EXTGLOB_RECURSION,h=o(b).map(k=>k.trim());if(h.length>1&&(h.some(k=>k===
"")||h.some(k=>/^[*?]+$/.test(k))||s(h)))return{risky:!0};const f=[];let B=!1,p=!0;for(const k of h){const D=g(k);if(D){B=!0,f.push(...D);continue}const R=e(k);if(R&&R.length===1){f.push(R);continue}if(p=
!1,w(k)>S)return{risky:!0}}return B?p?{risky:!0,safeOutput:l([...new Set(f)])}:{risky:!0}:{risky:!1}},y=(b,T)=>{if(typeof b!="string")throw new TypeError("Expected a string");b=A[b]||b;const S={...T},
h=typeof S.maxLength=="number"?Math.min(E,S.maxLength):E;let f=b.length;if(f>h)throw new SyntaxError(`Input length: ${f}, exceeds maximum allowed length: ${h}`);const B={type:"bos",value:"",output:S.prepend||
""},p=[B],k=S.capture?"":"?:",D=u.globChars(S.windows),R=u.extglobChars(D),{DOT_LITERAL:F,PLUS_LITERAL:N,SLASH_LITERAL:G,ONE_CHAR:M,DOTS_SLASH:W,NO_DOT:$,NO_DOT_SLASH:de,NO_DOTS_SLASH:Be,QMARK:Re,QMARK_NO_DOT:Ue,
STAR:Ve,START_ANCHOR:Xe}=D,nt=xe=>`(${k}(?:(?!${Xe}${xe.dot?W:F}).)*?)`,qe=S.dot?"":$,We=S.dot?Re:Ue;let Qe=S.bash===!0?nt(S):Ve;S.capture&&(Qe=`(${Qe})`),typeof S.noext=="boolean"&&(S.noextglob=S.noext);
const se={input:b,index:-1,start:0,dot:S.dot===!0,consumed:"",output:"",prefix:"",backtrack:!1,negated:!1,brackets:0,braces:0,parens:0,quotes:0,globstar:!1,tokens:p};b=C.removePrefix(b,se),f=b.length;
const De=[],ce=[],Je=[];let le=B,J;const K=()=>se.index===f-1,re=se.peek=(xe=1)=>b[se.index+xe],Ae=se.advance=()=>b[++se.index]||"",ye=()=>b.slice(se.index+1),Fe=(xe="",ke=0)=>{se.consumed+=xe,se.index+=
ke},Me=xe=>{se.output+=xe.output!=null?xe.output:xe.value,Fe(xe.value)},st=()=>{let xe=1;for(;re()==="!"&&(re(2)!=="("||re(3)==="?");)Ae(),se.start++,xe++;return xe%2===0?!1:(se.negated=!0,se.start++,
!0)},Ze=xe=>{se[xe]++,Je.push(xe)},ze=xe=>{se[xe]--,Je.pop()},Ne=xe=>{if(le.type==="globstar"){const ke=se.braces>0&&(xe.type==="comma"||xe.type==="brace"),P=xe.extglob===!0||De.length&&(xe.type==="pi\
pe"||xe.type==="paren");xe.type!=="slash"&&xe.type!=="paren"&&!ke&&!P&&(se.output=se.output.slice(0,-le.output.length),le.type="star",le.value="*",le.output=Qe,se.output+=le.output)}if(De.length&&xe.type!==
"paren"&&(De[De.length-1].inner+=xe.value),(xe.value||xe.output)&&Me(xe),le&&le.type==="text"&&xe.type==="text"){le.output=(le.output||le.value)+xe.value,le.value+=xe.value;return}xe.prev=le,p.push(xe),
le=xe},je=(xe,ke)=>{const P={...R[ke],conditions:1,inner:""};P.prev=le,P.parens=se.parens,P.output=se.output,P.startIndex=se.index,P.tokensIndex=p.length;const z=(S.capture?"(":"")+P.open;Ze("parens"),
Ne({type:xe,value:ke,output:se.output?"":M}),Ne({type:"paren",extglob:!0,value:Ae(),output:z}),De.push(P)},ot=xe=>{const ke=b.slice(xe.startIndex,se.index+1),P=b.slice(xe.startIndex+2,se.index),z=m(P,
S);if((xe.type==="plus"||xe.type==="star")&&z.risky){const Ie=z.safeOutput?(xe.output?"":M)+(S.capture?`(${z.safeOutput})`:z.safeOutput):void 0,te=p[xe.tokensIndex];te.type="text",te.value=ke,te.output=
Ie||C.escapeRegex(ke);for(let we=xe.tokensIndex+1;we<p.length;we++)p[we].value="",p[we].output="",delete p[we].suffix;se.output=xe.output+te.output,se.backtrack=!0,Ne({type:"paren",extglob:!0,value:J,
output:""}),ze("parens");return}let _=xe.close+(S.capture?")":""),Ee;if(xe.type==="negate"){let Ie=Qe;if(xe.inner&&xe.inner.length>1&&xe.inner.includes("/")&&(Ie=nt(S)),(Ie!==Qe||K()||/^\)+$/.test(ye()))&&
(_=xe.close=`)$))${Ie}`),xe.inner.includes("*")&&(Ee=ye())&&/^\.[^\\/.]+$/.test(Ee)){const te=y(Ee,{...T,fastpaths:!1}).output;_=xe.close=`)${te})${Ie})`}xe.prev.type==="bos"&&(se.negatedExtglob=!0)}Ne(
{type:"paren",extglob:!0,value:J,output:_}),ze("parens")};if(S.fastpaths!==!1&&!/(^[*!]|[/()[\]{}"])/.test(b)){let xe=!1,ke=b.replace(a,(P,z,_,Ee,Ie,te)=>Ee==="\\"?(xe=!0,P):Ee==="?"?z?z+Ee+(Ie?Re.repeat(
Ie.length):""):te===0?We+(Ie?Re.repeat(Ie.length):""):Re.repeat(_.length):Ee==="."?F.repeat(_.length):Ee==="*"?z?z+Ee+(Ie?Qe:""):Qe:z?P:`\\${P}`);return xe===!0&&(S.unescape===!0?ke=ke.replace(/\\/g,""):
ke=ke.replace(/\\+/g,P=>P.length%2===0?"\\\\":P?"\\":"")),ke===b&&S.contains===!0?(se.output=b,se):(se.output=C.wrapOutput(ke,se,T),se)}for(;!K();){if(J=Ae(),J==="\0")continue;if(J==="\\"){const P=re();
if(P==="/"&&S.bash!==!0||P==="."||P===";")continue;if(!P){J+="\\",Ne({type:"text",value:J});continue}const z=/^\\+/.exec(ye());let _=0;if(z&&z[0].length>2&&(_=z[0].length,se.index+=_,_%2!==0&&(J+="\\")),
S.unescape===!0?J=Ae():J+=Ae(),se.brackets===0){Ne({type:"text",value:J});continue}}if(se.brackets>0&&(J!=="]"||le.value==="["||le.value==="[^")){if(S.posix!==!1&&J===":"){const P=le.value.slice(1);if(P.
includes("[")&&(le.posix=!0,P.includes(":"))){const z=le.value.lastIndexOf("["),_=le.value.slice(0,z),Ee=le.value.slice(z+2),Ie=Q[Ee];if(Ie){le.value=_+Ie,se.backtrack=!0,Ae(),!B.output&&p.indexOf(le)===
1&&(B.output=M);continue}}}(J==="["&&re()!==":"||J==="-"&&re()==="]")&&(J=`\\${J}`),J==="]"&&(le.value==="["||le.value==="[^")&&(J=`\\${J}`),S.posix===!0&&J==="!"&&le.value==="["&&(J="^"),le.value+=J,
Me({value:J});continue}if(se.quotes===1&&J!=='"'){J=C.escapeRegex(J),le.value+=J,Me({value:J});continue}if(J==='"'){se.quotes=se.quotes===1?0:1,S.keepQuotes===!0&&Ne({type:"text",value:J});continue}if(J===
"("){Ze("parens"),Ne({type:"paren",value:J});continue}if(J===")"){if(se.parens===0&&S.strictBrackets===!0)throw new SyntaxError(t("opening","("));const P=De[De.length-1];if(P&&se.parens===P.parens+1){
ot(De.pop());continue}Ne({type:"paren",value:J,output:se.parens?")":"\\)"}),ze("parens");continue}if(J==="["){if(S.nobracket===!0||!ye().includes("]")){if(S.nobracket!==!0&&S.strictBrackets===!0)throw new SyntaxError(
t("closing","]"));J=`\\${J}`}else Ze("brackets");Ne({type:"bracket",value:J});continue}if(J==="]"){if(S.nobracket===!0||le&&le.type==="bracket"&&le.value.length===1){Ne({type:"text",value:J,output:`\\${J}`});
continue}if(se.brackets===0){if(S.strictBrackets===!0)throw new SyntaxError(t("opening","["));Ne({type:"text",value:J,output:`\\${J}`});continue}ze("brackets");const P=le.value.slice(1);if(le.posix!==
!0&&P[0]==="^"&&!P.includes("/")&&(J=`/${J}`),le.value+=J,Me({value:J}),S.literalBrackets===!1||C.hasRegexChars(P))continue;const z=C.escapeRegex(le.value);if(se.output=se.output.slice(0,-le.value.length),
S.literalBrackets===!0){se.output+=z,le.value=z;continue}le.value=`(${k}${z}|${le.value})`,se.output+=le.value;continue}if(J==="{"&&S.nobrace!==!0){Ze("braces");const P={type:"brace",value:J,output:"(",
outputIndex:se.output.length,tokensIndex:se.tokens.length};ce.push(P),Ne(P);continue}if(J==="}"){const P=ce[ce.length-1];if(S.nobrace===!0||!P){Ne({type:"text",value:J,output:J});continue}let z=")";if(P.
dots===!0){const _=p.slice(),Ee=[];for(let Ie=_.length-1;Ie>=0&&(p.pop(),_[Ie].type!=="brace");Ie--)_[Ie].type!=="dots"&&Ee.unshift(_[Ie].value);z=i(Ee,S),se.backtrack=!0}if(P.comma!==!0&&P.dots!==!0){
const _=se.output.slice(0,P.outputIndex),Ee=se.tokens.slice(P.tokensIndex);P.value=P.output="\\{",J=z="\\}",se.output=_;for(const Ie of Ee)se.output+=Ie.output||Ie.value}Ne({type:"brace",value:J,output:z}),
ze("braces"),ce.pop();continue}if(J==="|"){De.length>0&&De[De.length-1].conditions++,Ne({type:"text",value:J});continue}if(J===","){let P=J;const z=ce[ce.length-1];z&&Je[Je.length-1]==="braces"&&(z.comma=
!0,P="|"),Ne({type:"comma",value:J,output:P});continue}if(J==="/"){if(le.type==="dot"&&se.index===se.start+1){se.start=se.index+1,se.consumed="",se.output="",p.pop(),le=B;continue}Ne({type:"slash",value:J,
output:G});continue}if(J==="."){if(se.braces>0&&le.type==="dot"){le.value==="."&&(le.output=F);const P=ce[ce.length-1];le.type="dots",le.output+=J,le.value+=J,P.dots=!0;continue}if(se.braces+se.parens===
0&&le.type!=="bos"&&le.type!=="slash"){Ne({type:"text",value:J,output:F});continue}Ne({type:"dot",value:J,output:F});continue}if(J==="?"){if(!(le&&le.value==="(")&&S.noextglob!==!0&&re()==="("&&re(2)!==
"?"){je("qmark",J);continue}if(le&&le.type==="paren"){const z=re();let _=J;(le.value==="("&&!/[!=<:]/.test(z)||z==="<"&&!/<([!=]|\w+>)/.test(ye()))&&(_=`\\${J}`),Ne({type:"text",value:J,output:_});continue}
if(S.dot!==!0&&(le.type==="slash"||le.type==="bos")){Ne({type:"qmark",value:J,output:Ue});continue}Ne({type:"qmark",value:J,output:Re});continue}if(J==="!"){if(S.noextglob!==!0&&re()==="("&&(re(2)!=="\
?"||!/[!=<:]/.test(re(3)))){je("negate",J);continue}if(S.nonegate!==!0&&se.index===0){st();continue}}if(J==="+"){if(S.noextglob!==!0&&re()==="("&&re(2)!=="?"){je("plus",J);continue}if(le&&le.value==="\
("||S.regex===!1){Ne({type:"plus",value:J,output:N});continue}if(le&&(le.type==="bracket"||le.type==="paren"||le.type==="brace")||se.parens>0){Ne({type:"plus",value:J});continue}Ne({type:"plus",value:N});
continue}if(J==="@"){if(S.noextglob!==!0&&re()==="("&&re(2)!=="?"){Ne({type:"at",extglob:!0,value:J,output:""});continue}Ne({type:"text",value:J});continue}if(J!=="*"){(J==="$"||J==="^")&&(J=`\\${J}`);
const P=d.exec(ye());P&&(J+=P[0],se.index+=P[0].length),Ne({type:"text",value:J});continue}if(le&&(le.type==="globstar"||le.star===!0)){le.type="star",le.star=!0,le.value+=J,le.output=Qe,se.backtrack=
!0,se.globstar=!0,Fe(J);continue}let xe=ye();if(S.noextglob!==!0&&/^\([^?]/.test(xe)){je("star",J);continue}if(le.type==="star"){if(S.noglobstar===!0){Fe(J);continue}const P=le.prev,z=P.prev,_=P.type===
"slash"||P.type==="bos",Ee=z&&(z.type==="star"||z.type==="globstar");if(S.bash===!0&&(!_||xe[0]&&xe[0]!=="/")){Ne({type:"star",value:J,output:""});continue}const Ie=se.braces>0&&(P.type==="comma"||P.type===
"brace"),te=De.length&&(P.type==="pipe"||P.type==="paren");if(!_&&P.type!=="paren"&&!Ie&&!te){Ne({type:"star",value:J,output:""});continue}for(;xe.slice(0,3)==="/**";){const Ge=b[se.index+4];if(Ge&&Ge!==
"/")break;xe=xe.slice(3),Fe("/**",3)}const we=K()||se.parens>0&&xe===")".repeat(se.parens)&&!De.some(Ge=>Ge.type==="negate");if(P.type==="bos"&&K()){le.type="globstar",le.value+=J,le.output=nt(S),se.output=
le.output,se.globstar=!0,Fe(J);continue}if(P.type==="slash"&&P.prev.type!=="bos"&&!Ee&&we){se.output=se.output.slice(0,-(P.output+le.output).length),P.output=`(?:${P.output}`,le.type="globstar",le.output=
nt(S)+(S.strictSlashes?")":"|$)"),le.value+=J,se.globstar=!0,se.output+=P.output+le.output,Fe(J);continue}if(P.type==="slash"&&P.prev.type!=="bos"&&xe[0]==="/"){const Ge=xe[1]!==void 0?"|$":"";se.output=
se.output.slice(0,-(P.output+le.output).length),P.output=`(?:${P.output}`,le.type="globstar",le.output=`${nt(S)}${G}|${G}${Ge})`,le.value+=J,se.output+=P.output+le.output,se.globstar=!0,Fe(J+Ae()),Ne(
{type:"slash",value:"/",output:""});continue}if(P.type==="bos"&&xe[0]==="/"){le.type="globstar",le.value+=J,le.output=`(?:^|${G}|${nt(S)}${G})`,se.output=le.output,se.globstar=!0,Fe(J+Ae()),Ne({type:"\
slash",value:"/",output:""});continue}se.output=se.output.slice(0,-le.output.length),le.type="globstar",le.output=nt(S),le.value+=J,se.output+=le.output,se.globstar=!0,Fe(J);continue}const ke={type:"s\
tar",value:J,output:Qe};if(S.bash===!0){ke.output=".*?",(le.type==="bos"||le.type==="slash")&&(ke.output=qe+ke.output),Ne(ke);continue}if(le&&(le.type==="bracket"||le.type==="paren")&&S.regex===!0){ke.
output=J,Ne(ke);continue}(se.index===se.start||le.type==="slash"||le.type==="dot")&&(le.type==="dot"?(se.output+=de,le.output+=de):S.dot===!0?(se.output+=Be,le.output+=Be):(se.output+=qe,le.output+=qe),
re()!=="*"&&(se.output+=M,le.output+=M)),Ne(ke)}for(;se.brackets>0;){if(S.strictBrackets===!0)throw new SyntaxError(t("closing","]"));se.output=C.escapeLast(se.output,"["),ze("brackets")}for(;se.parens>
0;){if(S.strictBrackets===!0)throw new SyntaxError(t("closing",")"));se.output=C.escapeLast(se.output,"("),ze("parens")}for(;se.braces>0;){if(S.strictBrackets===!0)throw new SyntaxError(t("closing","}"));
se.output=C.escapeLast(se.output,"{"),ze("braces")}if(S.strictSlashes!==!0&&(le.type==="star"||le.type==="bracket")&&Ne({type:"maybe_slash",value:"",output:`${G}?`}),se.backtrack===!0){se.output="";for(const xe of se.
tokens)se.output+=xe.output!=null?xe.output:xe.value,xe.suffix&&(se.output+=xe.suffix)}return se};y.fastpaths=(b,T)=>{const S={...T},h=typeof S.maxLength=="number"?Math.min(E,S.maxLength):E,f=b.length;
if(f>h)throw new SyntaxError(`Input length: ${f}, exceeds maximum allowed length: ${h}`);b=A[b]||b;const{DOT_LITERAL:B,SLASH_LITERAL:p,ONE_CHAR:k,DOTS_SLASH:D,NO_DOT:R,NO_DOTS:F,NO_DOTS_SLASH:N,STAR:G,
START_ANCHOR:M}=u.globChars(S.windows),W=S.dot?F:R,$=S.dot?N:R,de=S.capture?"":"?:",Be={negated:!1,prefix:""};let Re=S.bash===!0?".*?":G;S.capture&&(Re=`(${Re})`);const Ue=qe=>qe.noglobstar===!0?Re:`(${de}\
(?:(?!${M}${qe.dot?D:B}).)*?)`,Ve=qe=>{switch(qe){case"*":return`${W}${k}${Re}`;case".*":return`${B}${k}${Re}`;case"*.*":return`${W}${Re}${B}${k}${Re}`;case"*/*":return`${W}${Re}${p}${k}${$}${Re}`;case"\
**":return W+Ue(S);case"**/*":return`(?:${W}${Ue(S)}${p})?${$}${k}${Re}`;case"**/*.*":return`(?:${W}${Ue(S)}${p})?${$}${Re}${B}${k}${Re}`;case"**/.*":return`(?:${W}${Ue(S)}${p})?${B}${k}${Re}`;default:{
const We=/^(.*?)\.(\w+)$/.exec(qe);if(!We)return;const Qe=Ve(We[1]);return Qe?Qe+B+We[2]:void 0}}},Xe=C.removePrefix(b,Be);let nt=Ve(Xe);return nt&&S.strictSlashes!==!0&&(nt+=`${p}?`),nt},Z.exports=y}),
98016:(function(Z,v,c){const u=c(31781),C=c(78265),E=c(64059),Q=c(5595),d=A=>A&&typeof A=="object"&&!Array.isArray(A),a=(A,i,t=!1)=>{if(Array.isArray(A)){const w=A.map(y=>a(y,i,t));return y=>{for(const b of w){
const T=b(y);if(T)return T}return!1}}const o=d(A)&&A.tokens&&A.input;if(A===""||typeof A!="string"&&!o)throw new TypeError("Expected pattern to be a non-empty string");const n=i||{},e=n.windows,s=o?a.
compileRe(A,i):a.makeRe(A,i,!1,!0),r=s.state;delete s.state;let l=()=>!1;if(n.ignore){const w={...i,ignore:null,onMatch:null,onResult:null};l=a(n.ignore,w,t)}const g=(w,m=!1)=>{const{isMatch:y,match:b,
output:T}=a.test(w,s,i,{glob:A,posix:e}),S={glob:A,state:r,regex:s,posix:e,input:w,output:T,match:b,isMatch:y};return typeof n.onResult=="function"&&n.onResult(S),y===!1?(S.isMatch=!1,m?S:!1):l(w)?(typeof n.
onIgnore=="function"&&n.onIgnore(S),S.isMatch=!1,m?S:!1):(typeof n.onMatch=="function"&&n.onMatch(S),m?S:!0)};return t&&(g.state=r),g};a.test=(A,i,t,{glob:o,posix:n}={})=>{if(typeof A!="string")throw new TypeError(
"Expected input to be a string");if(A==="")return{isMatch:!1,output:""};const e=t||{},s=e.format||(n?E.toPosixSlashes:null);let r=A===o,l=r&&s?s(A):A;return r===!1&&(l=s?s(A):A,r=l===o),(r===!1||e.capture===
!0)&&(e.matchBase===!0||e.basename===!0?r=a.matchBase(A,i,t,n):r=i.exec(l)),{isMatch:!!r,match:r,output:l}},a.matchBase=(A,i,t,o=t&&t.windows)=>(i instanceof RegExp?i:a.makeRe(i,t)).test(E.basename(A,
{windows:o})),a.isMatch=(A,i,t)=>a(i,t)(A),a.parse=(A,i)=>Array.isArray(A)?A.map(t=>a.parse(t,i)):C(A,{...i,fastpaths:!1}),a.scan=(A,i)=>u(A,i),a.compileRe=(A,i,t=!1,o=!1)=>{if(t===!0)return A.output;
const n=i||{},e=n.contains?"":"^",s=n.contains?"":"$";let r=`${e}(?:${A.output})${s}`;A&&A.negated===!0&&(r=`^(?!${r}).*$`);const l=a.toRegex(r,i);return o===!0&&(l.state=A),l},a.makeRe=(A,i={},t=!1,o=!1)=>{
if(!A||typeof A!="string")throw new TypeError("Expected a non-empty string");let n={negated:!1,fastpaths:!0};return i.fastpaths!==!1&&(A[0]==="."||A[0]==="*")&&(n.output=C.fastpaths(A,i)),n.output||(n=
C(A,i)),a.compileRe(n,i,t,o)},a.toRegex=(A,i)=>{try{const t=i||{};return new RegExp(A,t.flags||(t.nocase?"i":""))}catch(t){if(i&&i.debug===!0)throw t;return/$^/}},a.constants=Q,Z.exports=a}),31781:(function(Z,v,c){
const u=c(64059),{CHAR_ASTERISK:C,CHAR_AT:E,CHAR_BACKWARD_SLASH:Q,CHAR_COMMA:d,CHAR_DOT:a,CHAR_EXCLAMATION_MARK:A,CHAR_FORWARD_SLASH:i,CHAR_LEFT_CURLY_BRACE:t,CHAR_LEFT_PARENTHESES:o,CHAR_LEFT_SQUARE_BRACKET:n,
CHAR_PLUS:e,CHAR_QUESTION_MARK:s,CHAR_RIGHT_CURLY_BRACE:r,CHAR_RIGHT_PARENTHESES:l,CHAR_RIGHT_SQUARE_BRACKET:g}=c(5595),w=b=>b===i||b===Q,m=b=>{b.isPrefix!==!0&&(b.depth=b.isGlobstar?1/0:1)},y=(b,T)=>{
const S=T||{},h=b.length-1,f=S.parts===!0||S.tokens===!0||S.scanToEnd===!0,B=[],p=[],k=[];let D=b,R=-1,F=0,N=0,G=!1,M=!1,W=!1,$=!1,de=!1,Be=!1,Re=!1,Ue=!1,Ve=!1,Xe=!1,nt=0,qe,We,Qe={value:"",depth:0,isGlob:!1};
const se=()=>R>=h,De=()=>D.charCodeAt(R+1),ce=()=>(qe=We,D.charCodeAt(++R));for(;R<h;){We=ce();let re;if(We===Q){Re=Qe.backslashes=!0,We=ce(),We===t&&(Be=!0);continue}if(Be===!0||We===t){for(nt++;se()!==
!0&&(We=ce());){if(We===Q){Re=Qe.backslashes=!0,ce();continue}if(We===t){nt++;continue}if(Be!==!0&&We===a&&(We=ce())===a){if(G=Qe.isBrace=!0,W=Qe.isGlob=!0,Xe=!0,f===!0)continue;break}if(Be!==!0&&We===
d){if(G=Qe.isBrace=!0,W=Qe.isGlob=!0,Xe=!0,f===!0)continue;break}if(We===r&&(nt--,nt===0)){Be=!1,G=Qe.isBrace=!0,Xe=!0;break}}if(f===!0)continue;break}if(We===i){if(B.push(R),p.push(Qe),Qe={value:"",depth:0,
isGlob:!1},Xe===!0)continue;if(qe===a&&R===F+1){F+=2;continue}N=R+1;continue}if(S.noext!==!0&&(We===e||We===E||We===C||We===s||We===A)===!0&&De()===o){if(W=Qe.isGlob=!0,$=Qe.isExtglob=!0,Xe=!0,We===A&&
R===F&&(Ve=!0),f===!0){let ye=0;for(;se()!==!0&&(We=ce());){if(We===Q){Re=Qe.backslashes=!0,ce();continue}if(We===o){ye++;continue}if(We===l&&--ye===0){Xe=!0;break}}continue}break}if(We===C){if(qe===C&&
(de=Qe.isGlobstar=!0),W=Qe.isGlob=!0,Xe=!0,f===!0)continue;break}if(We===s){if(W=Qe.isGlob=!0,Xe=!0,f===!0)continue;break}if(We===n){for(;se()!==!0&&(re=ce());){if(re===Q){Re=Qe.backslashes=!0,ce();continue}
if(re===g){M=Qe.isBracket=!0,W=Qe.isGlob=!0,Xe=!0;break}}if(f===!0)continue;break}if(S.nonegate!==!0&&We===A&&R===F){Ue=Qe.negated=!0,F++;continue}if(S.noparen!==!0&&We===o){if(W=Qe.isGlob=!0,f===!0){
let Ae=1;for(;se()!==!0&&(We=ce());){if(We===Q){Re=Qe.backslashes=!0,ce();continue}if(We===o){Ae++;continue}if(We===l&&--Ae===0){Xe=!0;break}}continue}break}if(W===!0){if(Xe=!0,f===!0)continue;break}}
S.noext===!0&&($=!1,W=!1);let Je=D,le="",J="";F>0&&(le=D.slice(0,F),D=D.slice(F),N-=F),Je&&W===!0&&N>0?(Je=D.slice(0,N),J=D.slice(N)):W===!0?(Je="",J=D):Je=D,Je&&Je!==""&&Je!=="/"&&Je!==D&&w(Je.charCodeAt(
Je.length-1))&&(Je=Je.slice(0,-1)),S.unescape===!0&&(J&&(J=u.removeBackslashes(J)),Je&&Re===!0&&(Je=u.removeBackslashes(Je)));const K={prefix:le,input:b,start:F,base:Je,glob:J,isBrace:G,isBracket:M,isGlob:W,
isExtglob:$,isGlobstar:de,negated:Ue,negatedExtglob:Ve};if(S.tokens===!0&&(K.maxDepth=0,w(We)||p.push(Qe),K.tokens=p),S.parts===!0||S.tokens===!0){let re;for(let Fe=0;Fe<B.length;Fe++){const Me=re!==void 0?
re+1:F,st=B[Fe],Ze=b.slice(Me,st);S.tokens&&(Fe===0&&F!==0?(p[Fe].isPrefix=!0,p[Fe].value=le):p[Fe].value=Ze,m(p[Fe]),K.maxDepth+=p[Fe].depth),st>=F&&(k.push(Ze),re=st)}const Ae=re!==void 0?re+1:F,ye=b.
slice(Ae);k.push(ye),S.tokens&&re&&re+1<b.length&&(p[p.length-1].value=ye,m(p[p.length-1]),K.maxDepth+=p[p.length-1].depth),K.slashes=B,K.parts=k}return K};Z.exports=y}),64059:(function(Z,v,c){const{REGEX_BACKSLASH:u,
REGEX_REMOVE_BACKSLASH:C,REGEX_SPECIAL_CHARS:E,REGEX_SPECIAL_CHARS_GLOBAL:Q}=c(5595);v.isObject=d=>d!==null&&typeof d=="object"&&!Array.isArray(d),v.hasRegexChars=d=>E.test(d),v.isRegexChar=d=>d.length===
1&&v.hasRegexChars(d),v.escapeRegex=d=>d.replace(Q,"\\$1"),v.toPosixSlashes=d=>d.replace(u,"/"),v.isWindows=()=>{if(typeof navigator<"u"&&navigator.platform){const d=navigator.platform.toLowerCase();return d===
"win32"||d==="windows"}return typeof process<"u"&&process.platform?process.platform==="win32":!1},v.removeBackslashes=d=>d.replace(C,a=>a==="\\"?"":a),v.escapeLast=(d,a,A)=>{const i=d.lastIndexOf(a,A);
return i===-1?d:d[i-1]==="\\"?v.escapeLast(d,a,i-1):`${d.slice(0,i)}\\${d.slice(i)}`},v.removePrefix=(d,a={})=>{let A=d;return A.startsWith("./")&&(A=A.slice(2),a.prefix="./"),A},v.wrapOutput=(d,a={},A={})=>{
const i=A.contains?"":"^",t=A.contains?"":"$";let o=`${i}(?:${d})${t}`;return a.negated===!0&&(o=`(?:^(?!${o}).*$)`),o},v.basename=(d,{windows:a}={})=>{const A=d.split(a?/[\\/]/:"/"),i=A[A.length-1];return i===
""?A[A.length-2]:i}}),20770:(function(Z,v,c){Z.exports=c(20218)}),20218:(function(Z,v,c){var u=c(69278),C=c(64756),E=c(58611),Q=c(65692),d=c(24434),a=c(42613),A=c(39023);v.httpOverHttp=i,v.httpsOverHttp=
t,v.httpOverHttps=o,v.httpsOverHttps=n;function i(w){var m=new e(w);return m.request=E.request,m}function t(w){var m=new e(w);return m.request=E.request,m.createSocket=s,m.defaultPort=443,m}function o(w){
var m=new e(w);return m.request=Q.request,m}function n(w){var m=new e(w);return m.request=Q.request,m.createSocket=s,m.defaultPort=443,m}function e(w){var m=this;m.options=w||{},m.proxyOptions=m.options.
proxy||{},m.maxSockets=m.options.maxSockets||E.Agent.defaultMaxSockets,m.requests=[],m.sockets=[],m.on("free",function(b,T,S,h){for(var f=r(T,S,h),B=0,p=m.requests.length;B<p;++B){var k=m.requests[B];
if(k.host===f.host&&k.port===f.port){m.requests.splice(B,1),k.request.onSocket(b);return}}b.destroy(),m.removeSocket(b)})}A.inherits(e,d.EventEmitter),e.prototype.addRequest=function(m,y,b,T){var S=this,
h=l({request:m},S.options,r(y,b,T));if(S.sockets.length>=this.maxSockets){S.requests.push(h);return}S.createSocket(h,function(f){f.on("free",B),f.on("close",p),f.on("agentRemove",p),m.onSocket(f);function B(){
S.emit("free",f,h)}function p(k){S.removeSocket(f),f.removeListener("free",B),f.removeListener("close",p),f.removeListener("agentRemove",p)}})},e.prototype.createSocket=function(m,y){var b=this,T={};b.
sockets.push(T);var S=l({},b.proxyOptions,{method:"CONNECT",path:m.host+":"+m.port,agent:!1,headers:{host:m.host+":"+m.port}});m.localAddress&&(S.localAddress=m.localAddress),S.proxyAuth&&(S.headers=S.
headers||{},S.headers["Proxy-Authorization"]="Basic "+new Buffer(S.proxyAuth).toString("base64")),g("making CONNECT request");var h=b.request(S);h.useChunkedEncodingByDefault=!1,h.once("response",f),h.
once("upgrade",B),h.once("connect",p),h.once("error",k),h.end();function f(D){D.upgrade=!0}function B(D,R,F){process.nextTick(function(){p(D,R,F)})}function p(D,R,F){if(h.removeAllListeners(),R.removeAllListeners(),
D.statusCode!==200){g("tunneling socket could not be established, statusCode=%d",D.statusCode),R.destroy();var N=new Error("tunneling socket could not be established, statusCode="+D.statusCode);N.code=
"ECONNRESET",m.request.emit("error",N),b.removeSocket(T);return}if(F.length>0){g("got illegal response body from proxy"),R.destroy();var N=new Error("got illegal response body from proxy");N.code="ECO\
NNRESET",m.request.emit("error",N),b.removeSocket(T);return}return g("tunneling connection has established"),b.sockets[b.sockets.indexOf(T)]=R,y(R)}function k(D){h.removeAllListeners(),g(`tunneling so\
cket could not be established, cause=%s
`,D.message,D.stack);var R=new Error("tunneling socket could not be established, cause="+D.message);R.code="ECONNRESET",m.request.emit("error",R),b.removeSocket(T)}},e.prototype.removeSocket=function(m){
var y=this.sockets.indexOf(m);if(y!==-1){this.sockets.splice(y,1);var b=this.requests.shift();b&&this.createSocket(b,function(T){b.request.onSocket(T)})}};function s(w,m){var y=this;e.prototype.createSocket.
call(y,w,function(b){var T=w.request.getHeader("host"),S=l({},y.options,{socket:b,servername:T?T.replace(/:.*$/,""):w.host}),h=C.connect(0,S);y.sockets[y.sockets.indexOf(b)]=h,m(h)})}function r(w,m,y){
return typeof w=="string"?{host:w,port:m,localAddress:y}:w}function l(w){for(var m=1,y=arguments.length;m<y;++m){var b=arguments[m];if(typeof b=="object")for(var T=Object.keys(b),S=0,h=T.length;S<h;++S){
var f=T[S];b[f]!==void 0&&(w[f]=b[f])}}return w}var g;process.env.NODE_DEBUG&&/\btunnel\b/.test(process.env.NODE_DEBUG)?g=function(){var w=Array.prototype.slice.call(arguments);typeof w[0]=="string"?w[0]=
"TUNNEL: "+w[0]:w.unshift("TUNNEL:"),console.error.apply(console,w)}:g=function(){},v.debug=g}),46752:(function(Z,v,c){const u=c(23701),C=c(30883),E=c(30628),Q=c(837),d=c(57405),a=c(76672),A=c(53137),
i=c(30050),t=c(68707),o=c(3440),{InvalidArgumentError:n}=t,e=c(56615),s=c(59136),r=c(47365),l=c(47501),g=c(94004),w=c(52429),m=c(17816),{getGlobalDispatcher:y,setGlobalDispatcher:b}=c(32581),T=c(58155),
S=c(8754),h=c(25092);Object.assign(C.prototype,e),Z.exports.Dispatcher=C,Z.exports.Client=u,Z.exports.Pool=E,Z.exports.BalancedPool=Q,Z.exports.Agent=d,Z.exports.ProxyAgent=a,Z.exports.EnvHttpProxyAgent=
A,Z.exports.RetryAgent=i,Z.exports.RetryHandler=m,Z.exports.DecoratorHandler=T,Z.exports.RedirectHandler=S,Z.exports.createRedirectInterceptor=h,Z.exports.interceptors={redirect:c(21514),retry:c(92026),
dump:c(88060),dns:c(70379)},Z.exports.buildConnector=s,Z.exports.errors=t,Z.exports.util={parseHeaders:o.parseHeaders,headerNameToString:o.headerNameToString};function f(Ve){return(Xe,nt,qe)=>{if(typeof nt==
"function"&&(qe=nt,nt=null),!Xe||typeof Xe!="string"&&typeof Xe!="object"&&!(Xe instanceof URL))throw new n("invalid url");if(nt!=null&&typeof nt!="object")throw new n("invalid opts");if(nt&&nt.path!=
null){if(typeof nt.path!="string")throw new n("invalid opts.path");let se=nt.path;nt.path.startsWith("/")||(se=`/${se}`),Xe=new URL(o.parseOrigin(Xe).origin+se)}else nt||(nt=typeof Xe=="object"?Xe:{}),
Xe=o.parseURL(Xe);const{agent:We,dispatcher:Qe=y()}=nt;if(We)throw new n("unsupported opts.agent. Did you mean opts.client?");return Ve.call(Qe,{...nt,origin:Xe.origin,path:Xe.search?`${Xe.pathname}${Xe.
search}`:Xe.pathname,method:nt.method||(nt.body?"PUT":"GET")},qe)}}Z.exports.setGlobalDispatcher=b,Z.exports.getGlobalDispatcher=y;const B=c(54398).fetch;Z.exports.fetch=async function(Xe,nt=void 0){try{
return await B(Xe,nt)}catch(qe){throw qe&&typeof qe=="object"&&Error.captureStackTrace(qe),qe}},Z.exports.Headers=c(60660).Headers,Z.exports.Response=c(99051).Response,Z.exports.Request=c(9967).Request,
Z.exports.FormData=c(35910).FormData,Z.exports.File=globalThis.File??c(4573).File,Z.exports.FileReader=c(48355).FileReader;const{setGlobalOrigin:p,getGlobalOrigin:k}=c(51059);Z.exports.setGlobalOrigin=
p,Z.exports.getGlobalOrigin=k;const{CacheStorage:D}=c(3245),{kConstruct:R}=c(20109);Z.exports.caches=new D(R);const{deleteCookie:F,getCookies:N,getSetCookies:G,setCookie:M}=c(79061);Z.exports.deleteCookie=
F,Z.exports.getCookies=N,Z.exports.getSetCookies=G,Z.exports.setCookie=M;const{parseMIMEType:W,serializeAMimeType:$}=c(51900);Z.exports.parseMIMEType=W,Z.exports.serializeAMimeType=$;const{CloseEvent:de,
ErrorEvent:Be,MessageEvent:Re}=c(15188);Z.exports.WebSocket=c(13726).WebSocket,Z.exports.CloseEvent=de,Z.exports.ErrorEvent=Be,Z.exports.MessageEvent=Re,Z.exports.request=f(e.request),Z.exports.stream=
f(e.stream),Z.exports.pipeline=f(e.pipeline),Z.exports.connect=f(e.connect),Z.exports.upgrade=f(e.upgrade),Z.exports.MockClient=r,Z.exports.MockPool=g,Z.exports.MockAgent=l,Z.exports.mockErrors=w;const{
EventSource:Ue}=c(21238);Z.exports.EventSource=Ue}),80158:(function(Z,v,c){const{addAbortListener:u}=c(3440),{RequestAbortedError:C}=c(68707),E=Symbol("kListener"),Q=Symbol("kSignal");function d(i){i.
abort?i.abort(i[Q]?.reason):i.reason=i[Q]?.reason??new C,A(i)}function a(i,t){if(i.reason=null,i[Q]=null,i[E]=null,!!t){if(t.aborted){d(i);return}i[Q]=t,i[E]=()=>{d(i)},u(i[Q],i[E])}}function A(i){i[Q]&&
("removeEventListener"in i[Q]?i[Q].removeEventListener("abort",i[E]):i[Q].removeListener("abort",i[E]),i[Q]=null,i[E]=null)}Z.exports={addSignal:a,removeSignal:A}}),34660:(function(Z,v,c){const u=c(34589),
{AsyncResource:C}=c(16698),{InvalidArgumentError:E,SocketError:Q}=c(68707),d=c(3440),{addSignal:a,removeSignal:A}=c(80158);class i extends C{constructor(n,e){if(!n||typeof n!="object")throw new E("inv\
alid opts");if(typeof e!="function")throw new E("invalid callback");const{signal:s,opaque:r,responseHeaders:l}=n;if(s&&typeof s.on!="function"&&typeof s.addEventListener!="function")throw new E("signa\
l must be an EventEmitter or EventTarget");super("UNDICI_CONNECT"),this.opaque=r||null,this.responseHeaders=l||null,this.callback=e,this.abort=null,a(this,s)}onConnect(n,e){if(this.reason){n(this.reason);
return}u(this.callback),this.abort=n,this.context=e}onHeaders(){throw new Q("bad connect",null)}onUpgrade(n,e,s){const{callback:r,opaque:l,context:g}=this;A(this),this.callback=null;let w=e;w!=null&&(w=
this.responseHeaders==="raw"?d.parseRawHeaders(e):d.parseHeaders(e)),this.runInAsyncScope(r,null,null,{statusCode:n,headers:w,socket:s,opaque:l,context:g})}onError(n){const{callback:e,opaque:s}=this;A(
this),e&&(this.callback=null,queueMicrotask(()=>{this.runInAsyncScope(e,null,n,{opaque:s})}))}}function t(o,n){if(n===void 0)return new Promise((e,s)=>{t.call(this,o,(r,l)=>r?s(r):e(l))});try{const e=new i(
o,n);this.dispatch({...o,method:"CONNECT"},e)}catch(e){if(typeof n!="function")throw e;const s=o?.opaque;queueMicrotask(()=>n(e,{opaque:s}))}}Z.exports=t}),76862:(function(Z,v,c){const{Readable:u,Duplex:C,
PassThrough:E}=c(57075),{InvalidArgumentError:Q,InvalidReturnValueError:d,RequestAbortedError:a}=c(68707),A=c(3440),{AsyncResource:i}=c(16698),{addSignal:t,removeSignal:o}=c(80158),n=c(34589),e=Symbol(
"resume");class s extends u{constructor(){super({autoDestroy:!0}),this[e]=null}_read(){const{[e]:m}=this;m&&(this[e]=null,m())}_destroy(m,y){this._read(),y(m)}}class r extends u{constructor(m){super({
autoDestroy:!0}),this[e]=m}_read(){this[e]()}_destroy(m,y){!m&&!this._readableState.endEmitted&&(m=new a),y(m)}}class l extends i{constructor(m,y){if(!m||typeof m!="object")throw new Q("invalid opts");
if(typeof y!="function")throw new Q("invalid handler");const{signal:b,method:T,opaque:S,onInfo:h,responseHeaders:f}=m;if(b&&typeof b.on!="function"&&typeof b.addEventListener!="function")throw new Q("\
signal must be an EventEmitter or EventTarget");if(T==="CONNECT")throw new Q("invalid method");if(h&&typeof h!="function")throw new Q("invalid onInfo callback");super("UNDICI_PIPELINE"),this.opaque=S||
null,this.responseHeaders=f||null,this.handler=y,this.abort=null,this.context=null,this.onInfo=h||null,this.req=new s().on("error",A.nop),this.ret=new C({readableObjectMode:m.objectMode,autoDestroy:!0,
read:()=>{const{body:B}=this;B?.resume&&B.resume()},write:(B,p,k)=>{const{req:D}=this;D.push(B,p)||D._readableState.destroyed?k():D[e]=k},destroy:(B,p)=>{const{body:k,req:D,res:R,ret:F,abort:N}=this;!B&&
!F._readableState.endEmitted&&(B=new a),N&&B&&N(),A.destroy(k,B),A.destroy(D,B),A.destroy(R,B),o(this),p(B)}}).on("prefinish",()=>{const{req:B}=this;B.push(null)}),this.res=null,t(this,b)}onConnect(m,y){
const{ret:b,res:T}=this;if(this.reason){m(this.reason);return}n(!T,"pipeline cannot be retried"),n(!b.destroyed),this.abort=m,this.context=y}onHeaders(m,y,b){const{opaque:T,handler:S,context:h}=this;if(m<
200){if(this.onInfo){const B=this.responseHeaders==="raw"?A.parseRawHeaders(y):A.parseHeaders(y);this.onInfo({statusCode:m,headers:B})}return}this.res=new r(b);let f;try{this.handler=null;const B=this.
responseHeaders==="raw"?A.parseRawHeaders(y):A.parseHeaders(y);f=this.runInAsyncScope(S,null,{statusCode:m,headers:B,opaque:T,body:this.res,context:h})}catch(B){throw this.res.on("error",A.nop),B}if(!f||
typeof f.on!="function")throw new d("expected Readable");f.on("data",B=>{const{ret:p,body:k}=this;!p.push(B)&&k.pause&&k.pause()}).on("error",B=>{const{ret:p}=this;A.destroy(p,B)}).on("end",()=>{const{
ret:B}=this;B.push(null)}).on("close",()=>{const{ret:B}=this;B._readableState.ended||A.destroy(B,new a)}),this.body=f}onData(m){const{res:y}=this;return y.push(m)}onComplete(m){const{res:y}=this;y.push(
null)}onError(m){const{ret:y}=this;this.handler=null,A.destroy(y,m)}}function g(w,m){try{const y=new l(w,m);return this.dispatch({...w,body:y.req},y),y.ret}catch(y){return new E().destroy(y)}}Z.exports=
g}),14043:(function(Z,v,c){const u=c(34589),{Readable:C}=c(49927),{InvalidArgumentError:E,RequestAbortedError:Q}=c(68707),d=c(3440),{getResolveErrorBodyCallback:a}=c(87655),{AsyncResource:A}=c(16698);
class i extends A{constructor(n,e){if(!n||typeof n!="object")throw new E("invalid opts");const{signal:s,method:r,opaque:l,body:g,onInfo:w,responseHeaders:m,throwOnError:y,highWaterMark:b}=n;try{if(typeof e!=
"function")throw new E("invalid callback");if(b&&(typeof b!="number"||b<0))throw new E("invalid highWaterMark");if(s&&typeof s.on!="function"&&typeof s.addEventListener!="function")throw new E("signal\
 must be an EventEmitter or EventTarget");if(r==="CONNECT")throw new E("invalid method");if(w&&typeof w!="function")throw new E("invalid onInfo callback");super("UNDICI_REQUEST")}catch(T){throw d.isStream(
g)&&d.destroy(g.on("error",d.nop),T),T}this.method=r,this.responseHeaders=m||null,this.opaque=l||null,this.callback=e,this.res=null,this.abort=null,this.body=g,this.trailers={},this.context=null,this.
onInfo=w||null,this.throwOnError=y,this.highWaterMark=b,this.signal=s,this.reason=null,this.removeAbortListener=null,d.isStream(g)&&g.on("error",T=>{this.onError(T)}),this.signal&&(this.signal.aborted?
this.reason=this.signal.reason??new Q:this.removeAbortListener=d.addAbortListener(this.signal,()=>{this.reason=this.signal.reason??new Q,this.res?d.destroy(this.res.on("error",d.nop),this.reason):this.
abort&&this.abort(this.reason),this.removeAbortListener&&(this.res?.off("close",this.removeAbortListener),this.removeAbortListener(),this.removeAbortListener=null)}))}onConnect(n,e){if(this.reason){n(
this.reason);return}u(this.callback),this.abort=n,this.context=e}onHeaders(n,e,s,r){const{callback:l,opaque:g,abort:w,context:m,responseHeaders:y,highWaterMark:b}=this,T=y==="raw"?d.parseRawHeaders(e):
d.parseHeaders(e);if(n<200){this.onInfo&&this.onInfo({statusCode:n,headers:T});return}const S=y==="raw"?d.parseHeaders(e):T,h=S["content-type"],f=S["content-length"],B=new C({resume:s,abort:w,contentType:h,
contentLength:this.method!=="HEAD"&&f?Number(f):null,highWaterMark:b});this.removeAbortListener&&B.on("close",this.removeAbortListener),this.callback=null,this.res=B,l!==null&&(this.throwOnError&&n>=400?
this.runInAsyncScope(a,null,{callback:l,body:B,contentType:h,statusCode:n,statusMessage:r,headers:T}):this.runInAsyncScope(l,null,null,{statusCode:n,headers:T,trailers:this.trailers,opaque:g,body:B,context:m}))}onData(n){
return this.res.push(n)}onComplete(n){d.parseHeaders(n,this.trailers),this.res.push(null)}onError(n){const{res:e,callback:s,body:r,opaque:l}=this;s&&(this.callback=null,queueMicrotask(()=>{this.runInAsyncScope(
s,null,n,{opaque:l})})),e&&(this.res=null,queueMicrotask(()=>{d.destroy(e,n)})),r&&(this.body=null,d.destroy(r,n)),this.removeAbortListener&&(e?.off("close",this.removeAbortListener),this.removeAbortListener(),
this.removeAbortListener=null)}}function t(o,n){if(n===void 0)return new Promise((e,s)=>{t.call(this,o,(r,l)=>r?s(r):e(l))});try{this.dispatch(o,new i(o,n))}catch(e){if(typeof n!="function")throw e;const s=o?.
opaque;queueMicrotask(()=>n(e,{opaque:s}))}}Z.exports=t,Z.exports.RequestHandler=i}),3560:(function(Z,v,c){const u=c(34589),{finished:C,PassThrough:E}=c(57075),{InvalidArgumentError:Q,InvalidReturnValueError:d}=c(
68707),a=c(3440),{getResolveErrorBodyCallback:A}=c(87655),{AsyncResource:i}=c(16698),{addSignal:t,removeSignal:o}=c(80158);class n extends i{constructor(r,l,g){if(!r||typeof r!="object")throw new Q("i\
nvalid opts");const{signal:w,method:m,opaque:y,body:b,onInfo:T,responseHeaders:S,throwOnError:h}=r;try{if(typeof g!="function")throw new Q("invalid callback");if(typeof l!="function")throw new Q("inva\
lid factory");if(w&&typeof w.on!="function"&&typeof w.addEventListener!="function")throw new Q("signal must be an EventEmitter or EventTarget");if(m==="CONNECT")throw new Q("invalid method");if(T&&typeof T!=
"function")throw new Q("invalid onInfo callback");super("UNDICI_STREAM")}catch(f){throw a.isStream(b)&&a.destroy(b.on("error",a.nop),f),f}this.responseHeaders=S||null,this.opaque=y||null,this.factory=
l,this.callback=g,this.res=null,this.abort=null,this.context=null,this.trailers=null,this.body=b,this.onInfo=T||null,this.throwOnError=h||!1,this.responseStarted=!1,a.isStream(b)&&b.on("error",f=>{this.
onError(f)}),t(this,w)}onConnect(r,l){if(this.reason){r(this.reason);return}u(this.callback),this.abort=r,this.context=l}onHeaders(r,l,g,w){const{factory:m,opaque:y,context:b,callback:T,responseHeaders:S}=this,
h=S==="raw"?a.parseRawHeaders(l):a.parseHeaders(l);if(r<200){this.onInfo&&this.onInfo({statusCode:r,headers:h});return}this.factory=null;let f;if(this.throwOnError&&r>=400){const k=(S==="raw"?a.parseHeaders(
l):h)["content-type"];f=new E,this.callback=null,this.runInAsyncScope(A,null,{callback:T,body:f,contentType:k,statusCode:r,statusMessage:w,headers:h})}else{if(m===null)return;if(f=this.runInAsyncScope(
m,null,{statusCode:r,headers:h,opaque:y,context:b}),!f||typeof f.write!="function"||typeof f.end!="function"||typeof f.on!="function")throw new d("expected Writable");C(f,{readable:!1},p=>{const{callback:k,
res:D,opaque:R,trailers:F,abort:N}=this;this.res=null,(p||!D.readable)&&a.destroy(D,p),this.callback=null,k&&this.runInAsyncScope(k,null,p||null,{opaque:R,trailers:F}),p&&N()}),this.responseStarted=!0}
return f.on("drain",g),this.res=f,(f.writableNeedDrain!==void 0?f.writableNeedDrain:f._writableState?.needDrain)!==!0}onData(r){const{res:l}=this;return l?l.write(r):!0}onComplete(r){const{res:l}=this;
o(this),l&&(this.trailers=a.parseHeaders(r),l.end())}onError(r){const{res:l,callback:g,opaque:w,body:m}=this;o(this),this.factory=null,l?(this.res=null,a.destroy(l,r)):g&&!this.responseStarted&&(this.
callback=null,queueMicrotask(()=>{this.runInAsyncScope(g,null,r,{opaque:w})})),m&&(this.body=null,a.destroy(m,r))}}function e(s,r,l){if(l===void 0)return new Promise((g,w)=>{e.call(this,s,r,(m,y)=>m?w(
m):g(y))});try{this.dispatch(s,new n(s,r,l))}catch(g){if(typeof l!="function")throw g;const w=s?.opaque;queueMicrotask(()=>l(g,{opaque:w}))}}Z.exports=e}),61882:(function(Z,v,c){const{InvalidArgumentError:u,
SocketError:C}=c(68707),{AsyncResource:E}=c(16698),Q=c(3440),{addSignal:d,removeSignal:a}=c(80158),A=c(34589);class i extends E{constructor(n,e){if(!n||typeof n!="object")throw new u("invalid opts");if(typeof e!=
"function")throw new u("invalid callback");const{signal:s,opaque:r,responseHeaders:l}=n;if(s&&typeof s.on!="function"&&typeof s.addEventListener!="function")throw new u("signal must be an EventEmitter\
 or EventTarget");super("UNDICI_UPGRADE"),this.responseHeaders=l||null,this.opaque=r||null,this.callback=e,this.abort=null,this.context=null,d(this,s)}onConnect(n,e){if(this.reason){n(this.reason);return}
A(this.callback),this.abort=n,this.context=null}onHeaders(){throw new C("bad upgrade",null)}onUpgrade(n,e,s){A(n===101);const{callback:r,opaque:l,context:g}=this;a(this),this.callback=null;const w=this.
responseHeaders==="raw"?Q.parseRawHeaders(e):Q.parseHeaders(e);this.runInAsyncScope(r,null,null,{headers:w,socket:s,opaque:l,context:g})}onError(n){const{callback:e,opaque:s}=this;a(this),e&&(this.callback=
null,queueMicrotask(()=>{this.runInAsyncScope(e,null,n,{opaque:s})}))}}function t(o,n){if(n===void 0)return new Promise((e,s)=>{t.call(this,o,(r,l)=>r?s(r):e(l))});try{const e=new i(o,n);this.dispatch(
{...o,method:o.method||"GET",upgrade:o.protocol||"Websocket"},e)}catch(e){if(typeof n!="function")throw e;const s=o?.opaque;queueMicrotask(()=>n(e,{opaque:s}))}}Z.exports=t}),56615:(function(Z,v,c){Z.
exports.request=c(14043),Z.exports.stream=c(3560),Z.exports.pipeline=c(76862),Z.exports.upgrade=c(61882),Z.exports.connect=c(34660)}),49927:(function(Z,v,c){const u=c(34589),{Readable:C}=c(57075),{RequestAbortedError:E,
NotSupportedError:Q,InvalidArgumentError:d,AbortError:a}=c(68707),A=c(3440),{ReadableStreamFrom:i}=c(3440),t=Symbol("kConsume"),o=Symbol("kReading"),n=Symbol("kBody"),e=Symbol("kAbort"),s=Symbol("kCon\
tentType"),r=Symbol("kContentLength"),l=()=>{};class g extends C{constructor({resume:k,abort:D,contentType:R="",contentLength:F,highWaterMark:N=64*1024}){super({autoDestroy:!0,read:k,highWaterMark:N}),
this._readableState.dataEmitted=!1,this[e]=D,this[t]=null,this[n]=null,this[s]=R,this[r]=F,this[o]=!1}destroy(k){return!k&&!this._readableState.endEmitted&&(k=new E),k&&this[e](),super.destroy(k)}_destroy(k,D){
this[o]?D(k):setImmediate(()=>{D(k)})}on(k,...D){return(k==="data"||k==="readable")&&(this[o]=!0),super.on(k,...D)}addListener(k,...D){return this.on(k,...D)}off(k,...D){const R=super.off(k,...D);return(k===
"data"||k==="readable")&&(this[o]=this.listenerCount("data")>0||this.listenerCount("readable")>0),R}removeListener(k,...D){return this.off(k,...D)}push(k){return this[t]&&k!==null?(f(this[t],k),this[o]?
super.push(k):!0):super.push(k)}async text(){return y(this,"text")}async json(){return y(this,"json")}async blob(){return y(this,"blob")}async bytes(){return y(this,"bytes")}async arrayBuffer(){return y(
this,"arrayBuffer")}async formData(){throw new Q}get bodyUsed(){return A.isDisturbed(this)}get body(){return this[n]||(this[n]=i(this),this[t]&&(this[n].getReader(),u(this[n].locked))),this[n]}async dump(k){
let D=Number.isFinite(k?.limit)?k.limit:131072;const R=k?.signal;if(R!=null&&(typeof R!="object"||!("aborted"in R)))throw new d("signal must be an AbortSignal");return R?.throwIfAborted(),this._readableState.
closeEmitted?null:await new Promise((F,N)=>{this[r]>D&&this.destroy(new a);const G=()=>{this.destroy(R.reason??new a)};R?.addEventListener("abort",G),this.on("close",function(){R?.removeEventListener(
"abort",G),R?.aborted?N(R.reason??new a):F(null)}).on("error",l).on("data",function(M){D-=M.length,D<=0&&this.destroy()}).resume()})}}function w(p){return p[n]&&p[n].locked===!0||p[t]}function m(p){return A.
isDisturbed(p)||w(p)}async function y(p,k){return u(!p[t]),new Promise((D,R)=>{if(m(p)){const F=p._readableState;F.destroyed&&F.closeEmitted===!1?p.on("error",N=>{R(N)}).on("close",()=>{R(new TypeError(
"unusable"))}):R(F.errored??new TypeError("unusable"))}else queueMicrotask(()=>{p[t]={type:k,stream:p,resolve:D,reject:R,length:0,body:[]},p.on("error",function(F){B(this[t],F)}).on("close",function(){
this[t].body!==null&&B(this[t],new E)}),b(p[t])})})}function b(p){if(p.body===null)return;const{_readableState:k}=p.stream;if(k.bufferIndex){const D=k.bufferIndex,R=k.buffer.length;for(let F=D;F<R;F++)
f(p,k.buffer[F])}else for(const D of k.buffer)f(p,D);for(k.endEmitted?h(this[t]):p.stream.on("end",function(){h(this[t])}),p.stream.resume();p.stream.read()!=null;);}function T(p,k){if(p.length===0||k===
0)return"";const D=p.length===1?p[0]:Buffer.concat(p,k),R=D.length,F=R>2&&D[0]===239&&D[1]===187&&D[2]===191?3:0;return D.utf8Slice(F,R)}function S(p,k){if(p.length===0||k===0)return new Uint8Array(0);
if(p.length===1)return new Uint8Array(p[0]);const D=new Uint8Array(Buffer.allocUnsafeSlow(k).buffer);let R=0;for(let F=0;F<p.length;++F){const N=p[F];D.set(N,R),R+=N.length}return D}function h(p){const{
type:k,body:D,resolve:R,stream:F,length:N}=p;try{k==="text"?R(T(D,N)):k==="json"?R(JSON.parse(T(D,N))):k==="arrayBuffer"?R(S(D,N).buffer):k==="blob"?R(new Blob(D,{type:F[s]})):k==="bytes"&&R(S(D,N)),B(
p)}catch(G){F.destroy(G)}}function f(p,k){p.length+=k.length,p.body.push(k)}function B(p,k){p.body!==null&&(k?p.reject(k):p.resolve(),p.type=null,p.stream=null,p.resolve=null,p.reject=null,p.length=0,
p.body=null)}Z.exports={Readable:g,chunksDecode:T}}),87655:(function(Z,v,c){const u=c(34589),{ResponseStatusCodeError:C}=c(68707),{chunksDecode:E}=c(49927),Q=128*1024;async function d({callback:i,body:t,
contentType:o,statusCode:n,statusMessage:e,headers:s}){u(t);let r=[],l=0;try{for await(const y of t)if(r.push(y),l+=y.length,l>Q){r=[],l=0;break}}catch{r=[],l=0}const g=`Response status code ${n}${e?`\
: ${e}`:""}`;if(n===204||!o||!l){queueMicrotask(()=>i(new C(g,n,s)));return}const w=Error.stackTraceLimit;Error.stackTraceLimit=0;let m;try{a(o)?m=JSON.parse(E(r,l)):A(o)&&(m=E(r,l))}catch{}finally{Error.
stackTraceLimit=w}queueMicrotask(()=>i(new C(g,n,s,m)))}const a=i=>i.length>15&&i[11]==="/"&&i[0]==="a"&&i[1]==="p"&&i[2]==="p"&&i[3]==="l"&&i[4]==="i"&&i[5]==="c"&&i[6]==="a"&&i[7]==="t"&&i[8]==="i"&&
i[9]==="o"&&i[10]==="n"&&i[12]==="j"&&i[13]==="s"&&i[14]==="o"&&i[15]==="n",A=i=>i.length>4&&i[4]==="/"&&i[0]==="t"&&i[1]==="e"&&i[2]==="x"&&i[3]==="t";Z.exports={getResolveErrorBodyCallback:d,isContentTypeApplicationJson:a,
isContentTypeText:A}}),59136:(function(Z,v,c){const u=c(77030),C=c(34589),E=c(3440),{InvalidArgumentError:Q,ConnectTimeoutError:d}=c(68707),a=c(96603);function A(){}let i,t;global.FinalizationRegistry&&
!(process.env.NODE_V8_COVERAGE||process.env.UNDICI_NO_FG)?t=class{constructor(r){this._maxCachedSessions=r,this._sessionCache=new Map,this._sessionRegistry=new global.FinalizationRegistry(l=>{if(this.
_sessionCache.size<this._maxCachedSessions)return;const g=this._sessionCache.get(l);g!==void 0&&g.deref()===void 0&&this._sessionCache.delete(l)})}get(r){const l=this._sessionCache.get(r);return l?l.deref():
null}set(r,l){this._maxCachedSessions!==0&&(this._sessionCache.set(r,new WeakRef(l)),this._sessionRegistry.register(l,r))}}:t=class{constructor(r){this._maxCachedSessions=r,this._sessionCache=new Map}get(r){
return this._sessionCache.get(r)}set(r,l){if(this._maxCachedSessions!==0){if(this._sessionCache.size>=this._maxCachedSessions){const{value:g}=this._sessionCache.keys().next();this._sessionCache.delete(
g)}this._sessionCache.set(r,l)}}};function o({allowH2:s,maxCachedSessions:r,socketPath:l,timeout:g,session:w,...m}){if(r!=null&&(!Number.isInteger(r)||r<0))throw new Q("maxCachedSessions must be a pos\
itive integer or zero");const y={path:l,...m},b=new t(r??100);return g=g??1e4,s=s??!1,function({hostname:S,host:h,protocol:f,port:B,servername:p,localAddress:k,httpSocket:D},R){let F;if(f==="https:"){
i||(i=c(41692)),p=p||y.servername||E.getServerName(h)||null;const G=p||S;C(G);const M=w||b.get(G)||null;B=B||443,F=i.connect({highWaterMark:16384,...y,servername:p,session:M,localAddress:k,ALPNProtocols:s?
["http/1.1","h2"]:["http/1.1"],socket:D,port:B,host:S}),F.on("session",function(W){b.set(G,W)})}else C(!D,"httpSocket can only be sent on TLS update"),B=B||80,F=u.connect({highWaterMark:64*1024,...y,localAddress:k,
port:B,host:S});if(y.keepAlive==null||y.keepAlive){const G=y.keepAliveInitialDelay===void 0?6e4:y.keepAliveInitialDelay;F.setKeepAlive(!0,G)}const N=n(new WeakRef(F),{timeout:g,hostname:S,port:B});return F.
setNoDelay(!0).once(f==="https:"?"secureConnect":"connect",function(){if(queueMicrotask(N),R){const G=R;R=null,G(null,this)}}).on("error",function(G){if(queueMicrotask(N),R){const M=R;R=null,M(G)}}),F}}
const n=process.platform==="win32"?(s,r)=>{if(!r.timeout)return A;let l=null,g=null;const w=a.setFastTimeout(()=>{l=setImmediate(()=>{g=setImmediate(()=>e(s.deref(),r))})},r.timeout);return()=>{a.clearFastTimeout(
w),clearImmediate(l),clearImmediate(g)}}:(s,r)=>{if(!r.timeout)return A;let l=null;const g=a.setFastTimeout(()=>{l=setImmediate(()=>{e(s.deref(),r)})},r.timeout);return()=>{a.clearFastTimeout(g),clearImmediate(
l)}};function e(s,r){if(s==null)return;let l="Connect Timeout Error";Array.isArray(s.autoSelectFamilyAttemptedAddresses)?l+=` (attempted addresses: ${s.autoSelectFamilyAttemptedAddresses.join(", ")},`:
l+=` (attempted address: ${r.hostname}:${r.port},`,l+=` timeout: ${r.timeout}ms)`,E.destroy(s,new d(l))}Z.exports=o}),10735:(function(Z){const v={},c=["Accept","Accept-Encoding","Accept-Language","Acc\
ept-Ranges","Access-Control-Allow-Credentials","Access-Control-Allow-Headers","Access-Control-Allow-Methods","Access-Control-Allow-Origin","Access-Control-Expose-Headers","Access-Control-Max-Age","Acc\
ess-Control-Request-Headers","Access-Control-Request-Method","Age","Allow","Alt-Svc","Alt-Used","Authorization","Cache-Control","Clear-Site-Data","Connection","Content-Disposition","Content-Encoding",
"Content-Language","Content-Length","Content-Location","Content-Range","Content-Security-Policy","Content-Security-Policy-Report-Only","Content-Type","Cookie","Cross-Origin-Embedder-Policy","Cross-Ori\
gin-Opener-Policy","Cross-Origin-Resource-Policy","Date","Device-Memory","Downlink","ECT","ETag","Expect","Expect-CT","Expires","Forwarded","From","Host","If-Match","If-Modified-Since","If-None-Match",
"If-Range","If-Unmodified-Since","Keep-Alive","Last-Modified","Link","Location","Max-Forwards","Origin","Permissions-Policy","Pragma","Proxy-Authenticate","Proxy-Authorization","RTT","Range","Referer",
"Referrer-Policy","Refresh","Retry-After","Sec-WebSocket-Accept","Sec-WebSocket-Extensions","Sec-WebSocket-Key","Sec-WebSocket-Protocol","Sec-WebSocket-Version","Server","Server-Timing","Service-Worke\
r-Allowed","Service-Worker-Navigation-Preload","Set-Cookie","SourceMap","Strict-Transport-Security","Supports-Loading-Mode","TE","Timing-Allow-Origin","Trailer","Transfer-Encoding","Upgrade","Upgrade-\
Insecure-Requests","User-Agent","Vary","Via","WWW-Authenticate","X-Content-Type-Options","X-DNS-Prefetch-Control","X-Frame-Options","X-Permitted-Cross-Domain-Policies","X-Powered-By","X-Requested-With",
"X-XSS-Protection"];for(let u=0;u<c.length;++u){const C=c[u],E=C.toLowerCase();v[C]=v[E]=E}Object.setPrototypeOf(v,null),Z.exports={wellknownHeaderNames:c,headerNameLowerCasedRecord:v}}),42414:(function(Z,v,c){
const u=c(53053),C=c(57975),E=C.debuglog("undici"),Q=C.debuglog("fetch"),d=C.debuglog("websocket");let a=!1;const A={beforeConnect:u.channel("undici:client:beforeConnect"),connected:u.channel("undici:\
client:connected"),connectError:u.channel("undici:client:connectError"),sendHeaders:u.channel("undici:client:sendHeaders"),create:u.channel("undici:request:create"),bodySent:u.channel("undici:request:\
bodySent"),headers:u.channel("undici:request:headers"),trailers:u.channel("undici:request:trailers"),error:u.channel("undici:request:error"),open:u.channel("undici:websocket:open"),close:u.channel("un\
dici:websocket:close"),socketError:u.channel("undici:websocket:socket_error"),ping:u.channel("undici:websocket:ping"),pong:u.channel("undici:websocket:pong")};if(E.enabled||Q.enabled){const i=Q.enabled?
Q:E;u.channel("undici:client:beforeConnect").subscribe(t=>{const{connectParams:{version:o,protocol:n,port:e,host:s}}=t;i("connecting to %s using %s%s",`${s}${e?`:${e}`:""}`,n,o)}),u.channel("undici:cl\
ient:connected").subscribe(t=>{const{connectParams:{version:o,protocol:n,port:e,host:s}}=t;i("connected to %s using %s%s",`${s}${e?`:${e}`:""}`,n,o)}),u.channel("undici:client:connectError").subscribe(
t=>{const{connectParams:{version:o,protocol:n,port:e,host:s},error:r}=t;i("connection to %s using %s%s errored - %s",`${s}${e?`:${e}`:""}`,n,o,r.message)}),u.channel("undici:client:sendHeaders").subscribe(
t=>{const{request:{method:o,path:n,origin:e}}=t;i("sending request to %s %s/%s",o,e,n)}),u.channel("undici:request:headers").subscribe(t=>{const{request:{method:o,path:n,origin:e},response:{statusCode:s}}=t;
i("received response to %s %s/%s - HTTP %d",o,e,n,s)}),u.channel("undici:request:trailers").subscribe(t=>{const{request:{method:o,path:n,origin:e}}=t;i("trailers received from %s %s/%s",o,e,n)}),u.channel(
"undici:request:error").subscribe(t=>{const{request:{method:o,path:n,origin:e},error:s}=t;i("request to %s %s/%s errored - %s",o,e,n,s.message)}),a=!0}if(d.enabled){if(!a){const i=E.enabled?E:d;u.channel(
"undici:client:beforeConnect").subscribe(t=>{const{connectParams:{version:o,protocol:n,port:e,host:s}}=t;i("connecting to %s%s using %s%s",s,e?`:${e}`:"",n,o)}),u.channel("undici:client:connected").subscribe(
t=>{const{connectParams:{version:o,protocol:n,port:e,host:s}}=t;i("connected to %s%s using %s%s",s,e?`:${e}`:"",n,o)}),u.channel("undici:client:connectError").subscribe(t=>{const{connectParams:{version:o,
protocol:n,port:e,host:s},error:r}=t;i("connection to %s%s using %s%s errored - %s",s,e?`:${e}`:"",n,o,r.message)}),u.channel("undici:client:sendHeaders").subscribe(t=>{const{request:{method:o,path:n,
origin:e}}=t;i("sending request to %s %s/%s",o,e,n)})}u.channel("undici:websocket:open").subscribe(i=>{const{address:{address:t,port:o}}=i;d("connection opened %s%s",t,o?`:${o}`:"")}),u.channel("undic\
i:websocket:close").subscribe(i=>{const{websocket:t,code:o,reason:n}=i;d("closed connection to %s - %s %s",t.url,o,n)}),u.channel("undici:websocket:socket_error").subscribe(i=>{d("connection errored -\
 %s",i.message)}),u.channel("undici:websocket:ping").subscribe(i=>{d("ping received")}),u.channel("undici:websocket:pong").subscribe(i=>{d("pong received")})}Z.exports={channels:A}}),68707:(function(Z){
const v=Symbol.for("undici.error.UND_ERR");class c extends Error{constructor(ce){super(ce),this.name="UndiciError",this.code="UND_ERR"}static[Symbol.hasInstance](ce){return ce&&ce[v]===!0}[v]=!0}const u=Symbol.
for("undici.error.UND_ERR_CONNECT_TIMEOUT");class C extends c{constructor(ce){super(ce),this.name="ConnectTimeoutError",this.message=ce||"Connect Timeout Error",this.code="UND_ERR_CONNECT_TIMEOUT"}static[Symbol.
hasInstance](ce){return ce&&ce[u]===!0}[u]=!0}const E=Symbol.for("undici.error.UND_ERR_HEADERS_TIMEOUT");class Q extends c{constructor(ce){super(ce),this.name="HeadersTimeoutError",this.message=ce||"H\
eaders Timeout Error",this.code="UND_ERR_HEADERS_TIMEOUT"}static[Symbol.hasInstance](ce){return ce&&ce[E]===!0}[E]=!0}const d=Symbol.for("undici.error.UND_ERR_HEADERS_OVERFLOW");class a extends c{constructor(ce){
super(ce),this.name="HeadersOverflowError",this.message=ce||"Headers Overflow Error",this.code="UND_ERR_HEADERS_OVERFLOW"}static[Symbol.hasInstance](ce){return ce&&ce[d]===!0}[d]=!0}const A=Symbol.for(
"undici.error.UND_ERR_BODY_TIMEOUT");class i extends c{constructor(ce){super(ce),this.name="BodyTimeoutError",this.message=ce||"Body Timeout Error",this.code="UND_ERR_BODY_TIMEOUT"}static[Symbol.hasInstance](ce){
return ce&&ce[A]===!0}[A]=!0}const t=Symbol.for("undici.error.UND_ERR_RESPONSE_STATUS_CODE");class o extends c{constructor(ce,Je,le,J){super(ce),this.name="ResponseStatusCodeError",this.message=ce||"R\
esponse Status Code Error",this.code="UND_ERR_RESPONSE_STATUS_CODE",this.body=J,this.status=Je,this.statusCode=Je,this.headers=le}static[Symbol.hasInstance](ce){return ce&&ce[t]===!0}[t]=!0}const n=Symbol.
for("undici.error.UND_ERR_INVALID_ARG");class e extends c{constructor(ce){super(ce),this.name="InvalidArgumentError",this.message=ce||"Invalid Argument Error",this.code="UND_ERR_INVALID_ARG"}static[Symbol.
hasInstance](ce){return ce&&ce[n]===!0}[n]=!0}const s=Symbol.for("undici.error.UND_ERR_INVALID_RETURN_VALUE");class r extends c{constructor(ce){super(ce),this.name="InvalidReturnValueError",this.message=
ce||"Invalid Return Value Error",this.code="UND_ERR_INVALID_RETURN_VALUE"}static[Symbol.hasInstance](ce){return ce&&ce[s]===!0}[s]=!0}const l=Symbol.for("undici.error.UND_ERR_ABORT");class g extends c{constructor(ce){
super(ce),this.name="AbortError",this.message=ce||"The operation was aborted",this.code="UND_ERR_ABORT"}static[Symbol.hasInstance](ce){return ce&&ce[l]===!0}[l]=!0}const w=Symbol.for("undici.error.UND\
_ERR_ABORTED");class m extends g{constructor(ce){super(ce),this.name="AbortError",this.message=ce||"Request aborted",this.code="UND_ERR_ABORTED"}static[Symbol.hasInstance](ce){return ce&&ce[w]===!0}[w]=!0}
const y=Symbol.for("undici.error.UND_ERR_INFO");class b extends c{constructor(ce){super(ce),this.name="InformationalError",this.message=ce||"Request information",this.code="UND_ERR_INFO"}static[Symbol.
hasInstance](ce){return ce&&ce[y]===!0}[y]=!0}const T=Symbol.for("undici.error.UND_ERR_REQ_CONTENT_LENGTH_MISMATCH");class S extends c{constructor(ce){super(ce),this.name="RequestContentLengthMismatch\
Error",this.message=ce||"Request body length does not match content-length header",this.code="UND_ERR_REQ_CONTENT_LENGTH_MISMATCH"}static[Symbol.hasInstance](ce){return ce&&ce[T]===!0}[T]=!0}const h=Symbol.
for("undici.error.UND_ERR_RES_CONTENT_LENGTH_MISMATCH");class f extends c{constructor(ce){super(ce),this.name="ResponseContentLengthMismatchError",this.message=ce||"Response body length does not match\
 content-length header",this.code="UND_ERR_RES_CONTENT_LENGTH_MISMATCH"}static[Symbol.hasInstance](ce){return ce&&ce[h]===!0}[h]=!0}const B=Symbol.for("undici.error.UND_ERR_DESTROYED");class p extends c{constructor(ce){
super(ce),this.name="ClientDestroyedError",this.message=ce||"The client is destroyed",this.code="UND_ERR_DESTROYED"}static[Symbol.hasInstance](ce){return ce&&ce[B]===!0}[B]=!0}const k=Symbol.for("undi\
ci.error.UND_ERR_CLOSED");class D extends c{constructor(ce){super(ce),this.name="ClientClosedError",this.message=ce||"The client is closed",this.code="UND_ERR_CLOSED"}static[Symbol.hasInstance](ce){return ce&&
ce[k]===!0}[k]=!0}const R=Symbol.for("undici.error.UND_ERR_SOCKET");class F extends c{constructor(ce,Je){super(ce),this.name="SocketError",this.message=ce||"Socket error",this.code="UND_ERR_SOCKET",this.
socket=Je}static[Symbol.hasInstance](ce){return ce&&ce[R]===!0}[R]=!0}const N=Symbol.for("undici.error.UND_ERR_NOT_SUPPORTED");class G extends c{constructor(ce){super(ce),this.name="NotSupportedError",
this.message=ce||"Not supported error",this.code="UND_ERR_NOT_SUPPORTED"}static[Symbol.hasInstance](ce){return ce&&ce[N]===!0}[N]=!0}const M=Symbol.for("undici.error.UND_ERR_BPL_MISSING_UPSTREAM");class W extends c{constructor(ce){
super(ce),this.name="MissingUpstreamError",this.message=ce||"No upstream has been added to the BalancedPool",this.code="UND_ERR_BPL_MISSING_UPSTREAM"}static[Symbol.hasInstance](ce){return ce&&ce[M]===
!0}[M]=!0}const $=Symbol.for("undici.error.UND_ERR_HTTP_PARSER");class de extends Error{constructor(ce,Je,le){super(ce),this.name="HTTPParserError",this.code=Je?`HPE_${Je}`:void 0,this.data=le?le.toString():
void 0}static[Symbol.hasInstance](ce){return ce&&ce[$]===!0}[$]=!0}const Be=Symbol.for("undici.error.UND_ERR_RES_EXCEEDED_MAX_SIZE");class Re extends c{constructor(ce){super(ce),this.name="ResponseExc\
eededMaxSizeError",this.message=ce||"Response content exceeded max size",this.code="UND_ERR_RES_EXCEEDED_MAX_SIZE"}static[Symbol.hasInstance](ce){return ce&&ce[Be]===!0}[Be]=!0}const Ue=Symbol.for("un\
dici.error.UND_ERR_REQ_RETRY");class Ve extends c{constructor(ce,Je,{headers:le,data:J}){super(ce),this.name="RequestRetryError",this.message=ce||"Request retry error",this.code="UND_ERR_REQ_RETRY",this.
statusCode=Je,this.data=J,this.headers=le}static[Symbol.hasInstance](ce){return ce&&ce[Ue]===!0}[Ue]=!0}const Xe=Symbol.for("undici.error.UND_ERR_RESPONSE");class nt extends c{constructor(ce,Je,{headers:le,
data:J}){super(ce),this.name="ResponseError",this.message=ce||"Response error",this.code="UND_ERR_RESPONSE",this.statusCode=Je,this.data=J,this.headers=le}static[Symbol.hasInstance](ce){return ce&&ce[Xe]===
!0}[Xe]=!0}const qe=Symbol.for("undici.error.UND_ERR_PRX_TLS");class We extends c{constructor(ce,Je,le){super(Je,{cause:ce,...le??{}}),this.name="SecureProxyConnectionError",this.message=Je||"Secure P\
roxy Connection failed",this.code="UND_ERR_PRX_TLS",this.cause=ce}static[Symbol.hasInstance](ce){return ce&&ce[qe]===!0}[qe]=!0}const Qe=Symbol.for("undici.error.UND_ERR_WS_MESSAGE_SIZE_EXCEEDED");class se extends c{constructor(ce){
super(ce),this.name="MessageSizeExceededError",this.message=ce||"Max decompressed message size exceeded",this.code="UND_ERR_WS_MESSAGE_SIZE_EXCEEDED"}static[Symbol.hasInstance](ce){return ce&&ce[Qe]===
!0}get[Qe](){return!0}}Z.exports={AbortError:g,HTTPParserError:de,UndiciError:c,HeadersTimeoutError:Q,HeadersOverflowError:a,BodyTimeoutError:i,RequestContentLengthMismatchError:S,ConnectTimeoutError:C,
ResponseStatusCodeError:o,InvalidArgumentError:e,InvalidReturnValueError:r,RequestAbortedError:m,ClientDestroyedError:p,ClientClosedError:D,InformationalError:b,SocketError:F,NotSupportedError:G,ResponseContentLengthMismatchError:f,
BalancedPoolMissingUpstreamError:W,ResponseExceededMaxSizeError:Re,RequestRetryError:Ve,ResponseError:nt,SecureProxyConnectionError:We,MessageSizeExceededError:se}}),44655:(function(Z,v,c){const{InvalidArgumentError:u,
NotSupportedError:C}=c(68707),E=c(34589),{isValidHTTPToken:Q,isValidHeaderValue:d,isStream:a,destroy:A,isBuffer:i,isFormDataLike:t,isIterable:o,isBlobLike:n,buildURL:e,validateHandler:s,getServerName:r,
normalizedMethodRecords:l}=c(3440),{channels:g}=c(42414),{headerNameLowerCasedRecord:w}=c(10735),m=/[^\u0021-\u00ff]/,y=Symbol("handler");class b{constructor(h,{path:f,method:B,body:p,headers:k,query:D,
idempotent:R,blocking:F,upgrade:N,headersTimeout:G,bodyTimeout:M,reset:W,throwOnError:$,expectContinue:de,servername:Be},Re){if(typeof f!="string")throw new u("path must be a string");if(f[0]!=="/"&&!(f.
startsWith("http://")||f.startsWith("https://"))&&B!=="CONNECT")throw new u("path must be an absolute URL or start with a slash");if(m.test(f))throw new u("invalid request path");if(typeof B!="string")
throw new u("method must be a string");if(l[B]===void 0&&!Q(B))throw new u("invalid request method");if(N&&typeof N!="string")throw new u("upgrade must be a string");if(N&&!d(N))throw new u("invalid u\
pgrade header");if(G!=null&&(!Number.isFinite(G)||G<0))throw new u("invalid headersTimeout");if(M!=null&&(!Number.isFinite(M)||M<0))throw new u("invalid bodyTimeout");if(W!=null&&typeof W!="boolean")throw new u(
"invalid reset");if(de!=null&&typeof de!="boolean")throw new u("invalid expectContinue");if(this.headersTimeout=G,this.bodyTimeout=M,this.throwOnError=$===!0,this.method=B,this.abort=null,p==null)this.
body=null;else if(a(p)){this.body=p;const Ue=this.body._readableState;(!Ue||!Ue.autoDestroy)&&(this.endHandler=function(){A(this)},this.body.on("end",this.endHandler)),this.errorHandler=Ve=>{this.abort?
this.abort(Ve):this.error=Ve},this.body.on("error",this.errorHandler)}else if(i(p))this.body=p.byteLength?p:null;else if(ArrayBuffer.isView(p))this.body=p.buffer.byteLength?Buffer.from(p.buffer,p.byteOffset,
p.byteLength):null;else if(p instanceof ArrayBuffer)this.body=p.byteLength?Buffer.from(p):null;else if(typeof p=="string")this.body=p.length?Buffer.from(p):null;else if(t(p)||o(p)||n(p))this.body=p;else
throw new u("body must be a string, a Buffer, a Readable stream, an iterable, or an async iterable");if(this.completed=!1,this.aborted=!1,this.upgrade=N||null,this.path=D?e(f,D):f,this.origin=h,this.idempotent=
R??(B==="HEAD"||B==="GET"),this.blocking=F??!1,this.reset=W??null,this.host=null,this.contentLength=null,this.contentType=null,this.headers=[],this.expectContinue=de??!1,Array.isArray(k)){if(k.length%
2!==0)throw new u("headers array must be even");for(let Ue=0;Ue<k.length;Ue+=2)T(this,k[Ue],k[Ue+1])}else if(k&&typeof k=="object")if(k[Symbol.iterator])for(const Ue of k){if(!Array.isArray(Ue)||Ue.length!==
2)throw new u("headers must be in key-value pair format");T(this,Ue[0],Ue[1])}else{const Ue=Object.keys(k);for(let Ve=0;Ve<Ue.length;++Ve)T(this,Ue[Ve],k[Ue[Ve]])}else if(k!=null)throw new u("headers \
must be an object or an array");s(Re,B,N),this.servername=Be||r(this.host),this[y]=Re,g.create.hasSubscribers&&g.create.publish({request:this})}onBodySent(h){if(this[y].onBodySent)try{return this[y].onBodySent(
h)}catch(f){this.abort(f)}}onRequestSent(){if(g.bodySent.hasSubscribers&&g.bodySent.publish({request:this}),this[y].onRequestSent)try{return this[y].onRequestSent()}catch(h){this.abort(h)}}onConnect(h){
if(E(!this.aborted),E(!this.completed),this.error)h(this.error);else return this.abort=h,this[y].onConnect(h)}onResponseStarted(){return this[y].onResponseStarted?.()}onHeaders(h,f,B,p){E(!this.aborted),
E(!this.completed),g.headers.hasSubscribers&&g.headers.publish({request:this,response:{statusCode:h,headers:f,statusText:p}});try{return this[y].onHeaders(h,f,B,p)}catch(k){this.abort(k)}}onData(h){E(
!this.aborted),E(!this.completed);try{return this[y].onData(h)}catch(f){return this.abort(f),!1}}onUpgrade(h,f,B,p=""){this.onFinally(),E(!this.aborted),E(!this.completed),h!==null&&this.#e(h,f,p);const k=this[y].
onUpgrade(h,f,B);return this.aborted||(this.completed=!0,h!==null&&this.#t()),k}onUpgradeResponse(h,f,B,p=""){E(!this.aborted),E(this.completed),g.headers.hasSubscribers&&this.#e(h,B(f),p),this.#t()}onUpgradeError(h){
E(!this.aborted),E(this.completed),g.error.hasSubscribers&&g.error.publish({request:this,error:h})}#e(h,f,B){g.headers.hasSubscribers&&g.headers.publish({request:this,response:{statusCode:h,headers:f,
statusText:B}})}#t(){g.trailers.hasSubscribers&&g.trailers.publish({request:this,trailers:[]})}onComplete(h){this.onFinally(),E(!this.aborted),this.completed=!0,g.trailers.hasSubscribers&&g.trailers.publish(
{request:this,trailers:h});try{return this[y].onComplete(h)}catch(f){this.onError(f)}}onError(h){if(this.onFinally(),g.error.hasSubscribers&&g.error.publish({request:this,error:h}),!this.aborted)return this.
aborted=!0,this[y].onError(h)}onFinally(){this.errorHandler&&(this.body.off("error",this.errorHandler),this.errorHandler=null),this.endHandler&&(this.body.off("end",this.endHandler),this.endHandler=null)}addHeader(h,f){
return T(this,h,f),this}}function T(S,h,f){if(f&&typeof f=="object"&&!Array.isArray(f))throw new u(`invalid ${h} header`);if(f===void 0)return;let B=w[h];if(B===void 0&&(B=h.toLowerCase(),w[B]===void 0&&
!Q(B)))throw new u("invalid header key");if(Array.isArray(f)){const p=[];for(let k=0;k<f.length;k++)if(typeof f[k]=="string"){if(!d(f[k]))throw new u(`invalid ${h} header`);p.push(f[k])}else if(f[k]===
null)p.push("");else{if(typeof f[k]=="object")throw new u(`invalid ${h} header`);{const D=`${f[k]}`;if(!d(D))throw new u(`invalid ${h} header`);p.push(D)}}f=p}else if(typeof f=="string"){if(!d(f))throw new u(
`invalid ${h} header`)}else if(f===null)f="";else if(f=`${f}`,!d(f))throw new u(`invalid ${h} header`);if(B==="host"){if(S.host!==null)throw new u("duplicate host header");if(typeof f!="string")throw new u(
"invalid host header");S.host=f}else if(B==="content-length"){if(S.contentLength!==null)throw new u("duplicate content-length header");if(S.contentLength=parseInt(f,10),!Number.isFinite(S.contentLength))
throw new u("invalid content-length header")}else if(S.contentType===null&&B==="content-type")S.contentType=f,S.headers.push(h,f);else{if(B==="transfer-encoding"||B==="keep-alive"||B==="upgrade")throw new u(
`invalid ${B} header`);if(B==="connection"){const p=typeof f=="string"?f.toLowerCase():null;if(p!=="close"&&p!=="keep-alive")throw new u("invalid connection header");p==="close"&&(S.reset=!0)}else{if(B===
"expect")throw new C("expect header not supported");S.headers.push(h,f)}}}Z.exports=b}),36443:(function(Z){Z.exports={kClose:Symbol("close"),kDestroy:Symbol("destroy"),kDispatch:Symbol("dispatch"),kUrl:Symbol(
"url"),kWriting:Symbol("writing"),kResuming:Symbol("resuming"),kQueue:Symbol("queue"),kConnect:Symbol("connect"),kConnecting:Symbol("connecting"),kKeepAliveDefaultTimeout:Symbol("default keep alive ti\
meout"),kKeepAliveMaxTimeout:Symbol("max keep alive timeout"),kKeepAliveTimeoutThreshold:Symbol("keep alive timeout threshold"),kKeepAliveTimeoutValue:Symbol("keep alive timeout"),kKeepAlive:Symbol("k\
eep alive"),kHeadersTimeout:Symbol("headers timeout"),kBodyTimeout:Symbol("body timeout"),kServerName:Symbol("server name"),kLocalAddress:Symbol("local address"),kHost:Symbol("host"),kNoRef:Symbol("no\
 ref"),kBodyUsed:Symbol("used"),kBody:Symbol("abstracted request body"),kRunning:Symbol("running"),kBlocking:Symbol("blocking"),kPending:Symbol("pending"),kSize:Symbol("size"),kBusy:Symbol("busy"),kQueued:Symbol(
"queued"),kFree:Symbol("free"),kConnected:Symbol("connected"),kClosed:Symbol("closed"),kNeedDrain:Symbol("need drain"),kReset:Symbol("reset"),kDestroyed:Symbol.for("nodejs.stream.destroyed"),kResume:Symbol(
"resume"),kOnError:Symbol("on error"),kMaxHeadersSize:Symbol("max headers size"),kRunningIdx:Symbol("running index"),kPendingIdx:Symbol("pending index"),kError:Symbol("error"),kClients:Symbol("clients"),
kClient:Symbol("client"),kParser:Symbol("parser"),kOnDestroyed:Symbol("destroy callbacks"),kPipelining:Symbol("pipelining"),kSocket:Symbol("socket"),kHostHeader:Symbol("host header"),kConnector:Symbol(
"connector"),kStrictContentLength:Symbol("strict content length"),kMaxRedirections:Symbol("maxRedirections"),kMaxRequests:Symbol("maxRequestsPerClient"),kProxy:Symbol("proxy agent options"),kCounter:Symbol(
"socket request counter"),kInterceptors:Symbol("dispatch interceptors"),kMaxResponseSize:Symbol("max response size"),kHTTP2Session:Symbol("http2Session"),kHTTP2SessionState:Symbol("http2Session state"),
kRetryHandlerDefaultRetry:Symbol("retry agent default retry"),kConstruct:Symbol("constructable"),kListeners:Symbol("listeners"),kHTTPContext:Symbol("http context"),kMaxConcurrentStreams:Symbol("max co\
ncurrent streams"),kNoProxyAgent:Symbol("no proxy agent"),kHttpProxyAgent:Symbol("http proxy agent"),kHttpsProxyAgent:Symbol("https proxy agent")}}),67752:(function(Z,v,c){const{wellknownHeaderNames:u,
headerNameLowerCasedRecord:C}=c(10735);class E{value=null;left=null;middle=null;right=null;code;constructor(A,i,t){if(t===void 0||t>=A.length)throw new TypeError("Unreachable");if((this.code=A.charCodeAt(
t))>127)throw new TypeError("key must be ascii string");A.length!==++t?this.middle=new E(A,i,t):this.value=i}add(A,i){const t=A.length;if(t===0)throw new TypeError("Unreachable");let o=0,n=this;for(;;){
const e=A.charCodeAt(o);if(e>127)throw new TypeError("key must be ascii string");if(n.code===e)if(t===++o){n.value=i;break}else if(n.middle!==null)n=n.middle;else{n.middle=new E(A,i,o);break}else if(n.
code<e)if(n.left!==null)n=n.left;else{n.left=new E(A,i,o);break}else if(n.right!==null)n=n.right;else{n.right=new E(A,i,o);break}}}search(A){const i=A.length;let t=0,o=this;for(;o!==null&&t<i;){let n=A[t];
for(n<=90&&n>=65&&(n|=32);o!==null;){if(n===o.code){if(i===++t)return o;o=o.middle;break}o=o.code<n?o.left:o.right}}return null}}class Q{node=null;insert(A,i){this.node===null?this.node=new E(A,i,0):this.
node.add(A,i)}lookup(A){return this.node?.search(A)?.value??null}}const d=new Q;for(let a=0;a<u.length;++a){const A=C[u[a]];d.insert(A,A)}Z.exports={TernarySearchTree:Q,tree:d}}),3440:(function(Z,v,c){
const u=c(34589),{kDestroyed:C,kBodyUsed:E,kListeners:Q,kBody:d}=c(36443),{IncomingMessage:a}=c(37067),A=c(57075),i=c(77030),{Blob:t}=c(4573),o=c(57975),{stringify:n}=c(41792),{EventEmitter:e}=c(78474),
{InvalidArgumentError:s}=c(68707),{headerNameLowerCasedRecord:r}=c(10735),{tree:l}=c(67752),[g,w]=process.versions.node.split(".").map(P=>Number(P));class m{constructor(z){this[d]=z,this[E]=!1}async*[Symbol.
asyncIterator](){u(!this[E],"disturbed"),this[E]=!0,yield*this[d]}}function y(P){return T(P)?(M(P)===0&&P.on("data",function(){u(!1)}),typeof P.readableDidRead!="boolean"&&(P[E]=!1,e.prototype.on.call(
P,"data",function(){this[E]=!0})),P):P&&typeof P.pipeTo=="function"?new m(P):P&&typeof P!="string"&&!ArrayBuffer.isView(P)&&G(P)?new m(P):P}function b(){}function T(P){return P&&typeof P=="object"&&typeof P.
pipe=="function"&&typeof P.on=="function"}function S(P){if(P===null)return!1;if(P instanceof t)return!0;if(typeof P!="object")return!1;{const z=P[Symbol.toStringTag];return(z==="Blob"||z==="File")&&("\
stream"in P&&typeof P.stream=="function"||"arrayBuffer"in P&&typeof P.arrayBuffer=="function")}}function h(P,z){if(P.includes("?")||P.includes("#"))throw new Error('Query params cannot be passed when \
url already contains "?" or "#".');const _=n(z);return _&&(P+="?"+_),P}function f(P){const z=parseInt(P,10);return z===Number(P)&&z>=0&&z<=65535}function B(P){return P!=null&&P[0]==="h"&&P[1]==="t"&&P[2]===
"t"&&P[3]==="p"&&(P[4]===":"||P[4]==="s"&&P[5]===":")}function p(P){if(typeof P=="string"){if(P=new URL(P),!B(P.origin||P.protocol))throw new s("Invalid URL protocol: the URL must start with `http:` o\
r `https:`.");return P}if(!P||typeof P!="object")throw new s("Invalid URL: The URL argument must be a non-null object.");if(!(P instanceof URL)){if(P.port!=null&&P.port!==""&&f(P.port)===!1)throw new s(
"Invalid URL: port must be a valid integer or a string representation of an integer.");if(P.path!=null&&typeof P.path!="string")throw new s("Invalid URL path: the path must be a string or null/undefin\
ed.");if(P.pathname!=null&&typeof P.pathname!="string")throw new s("Invalid URL pathname: the pathname must be a string or null/undefined.");if(P.hostname!=null&&typeof P.hostname!="string")throw new s(
"Invalid URL hostname: the hostname must be a string or null/undefined.");if(P.origin!=null&&typeof P.origin!="string")throw new s("Invalid URL origin: the origin must be a string or null/undefined.");
if(!B(P.origin||P.protocol))throw new s("Invalid URL protocol: the URL must start with `http:` or `https:`.");const z=P.port!=null?P.port:P.protocol==="https:"?443:80;let _=P.origin!=null?P.origin:`${P.
protocol||""}//${P.hostname||""}:${z}`,Ee=P.path!=null?P.path:`${P.pathname||""}${P.search||""}`;return _[_.length-1]==="/"&&(_=_.slice(0,_.length-1)),Ee&&Ee[0]!=="/"&&(Ee=`/${Ee}`),new URL(`${_}${Ee}`)}
if(!B(P.origin||P.protocol))throw new s("Invalid URL protocol: the URL must start with `http:` or `https:`.");return P}function k(P){if(P=p(P),P.pathname!=="/"||P.search||P.hash)throw new s("invalid u\
rl");return P}function D(P){if(P[0]==="["){const _=P.indexOf("]");return u(_!==-1),P.substring(1,_)}const z=P.indexOf(":");return z===-1?P:P.substring(0,z)}function R(P){if(!P)return null;u(typeof P==
"string");const z=D(P);return i.isIP(z)?"":z}function F(P){return JSON.parse(JSON.stringify(P))}function N(P){return P!=null&&typeof P[Symbol.asyncIterator]=="function"}function G(P){return P!=null&&(typeof P[Symbol.
iterator]=="function"||typeof P[Symbol.asyncIterator]=="function")}function M(P){if(P==null)return 0;if(T(P)){const z=P._readableState;return z&&z.objectMode===!1&&z.ended===!0&&Number.isFinite(z.length)?
z.length:null}else{if(S(P))return P.size!=null?P.size:null;if(nt(P))return P.byteLength}return null}function W(P){return P&&!!(P.destroyed||P[C]||A.isDestroyed?.(P))}function $(P,z){P==null||!T(P)||W(
P)||(typeof P.destroy=="function"?(Object.getPrototypeOf(P).constructor===a&&(P.socket=null),P.destroy(z)):z&&queueMicrotask(()=>{P.emit("error",z)}),P.destroyed!==!0&&(P[C]=!0))}const de=/timeout=(\d+)/;
function Be(P){const z=P.toString().match(de);return z?parseInt(z[1],10)*1e3:null}function Re(P){return typeof P=="string"?r[P]??P.toLowerCase():l.lookup(P)??P.toString("latin1").toLowerCase()}function Ue(P){
return l.lookup(P)??P.toString("latin1").toLowerCase()}function Ve(P,z){z===void 0&&(z={});for(let _=0;_<P.length;_+=2){const Ee=Re(P[_]);let Ie=z[Ee];if(Ie)typeof Ie=="string"&&(Ie=[Ie],z[Ee]=Ie),Ie.
push(P[_+1].toString("utf8"));else{const te=P[_+1];typeof te=="string"?z[Ee]=te:z[Ee]=Array.isArray(te)?te.map(we=>we.toString("utf8")):te.toString("utf8")}}return"content-length"in z&&"content-dispos\
ition"in z&&(z["content-disposition"]=Buffer.from(z["content-disposition"]).toString("latin1")),z}function Xe(P){const z=P.length,_=new Array(z);let Ee=!1,Ie=-1,te,we,Ge=0;for(let rt=0;rt<P.length;rt+=
2)te=P[rt],we=P[rt+1],typeof te!="string"&&(te=te.toString()),typeof we!="string"&&(we=we.toString("utf8")),Ge=te.length,Ge===14&&te[7]==="-"&&(te==="content-length"||te.toLowerCase()==="content-lengt\
h")?Ee=!0:Ge===19&&te[7]==="-"&&(te==="content-disposition"||te.toLowerCase()==="content-disposition")&&(Ie=rt+1),_[rt]=te,_[rt+1]=we;return Ee&&Ie!==-1&&(_[Ie]=Buffer.from(_[Ie]).toString("latin1")),
_}function nt(P){return P instanceof Uint8Array||Buffer.isBuffer(P)}function qe(P,z,_){if(!P||typeof P!="object")throw new s("handler must be an object");if(typeof P.onConnect!="function")throw new s(
"invalid onConnect method");if(typeof P.onError!="function")throw new s("invalid onError method");if(typeof P.onBodySent!="function"&&P.onBodySent!==void 0)throw new s("invalid onBodySent method");if(_||
z==="CONNECT"){if(typeof P.onUpgrade!="function")throw new s("invalid onUpgrade method")}else{if(typeof P.onHeaders!="function")throw new s("invalid onHeaders method");if(typeof P.onData!="function")throw new s(
"invalid onData method");if(typeof P.onComplete!="function")throw new s("invalid onComplete method")}}function We(P){return!!(P&&(A.isDisturbed(P)||P[E]))}function Qe(P){return!!(P&&A.isErrored(P))}function se(P){
return!!(P&&A.isReadable(P))}function De(P){return{localAddress:P.localAddress,localPort:P.localPort,remoteAddress:P.remoteAddress,remotePort:P.remotePort,remoteFamily:P.remoteFamily,timeout:P.timeout,
bytesWritten:P.bytesWritten,bytesRead:P.bytesRead}}function ce(P){let z;return new ReadableStream({async start(){z=P[Symbol.asyncIterator]()},async pull(_){const{done:Ee,value:Ie}=await z.next();if(Ee)
queueMicrotask(()=>{_.close(),_.byobRequest?.respond(0)});else{const te=Buffer.isBuffer(Ie)?Ie:Buffer.from(Ie);te.byteLength&&_.enqueue(new Uint8Array(te))}return _.desiredSize>0},async cancel(_){await z.
return()},type:"bytes"})}function Je(P){return P&&typeof P=="object"&&typeof P.append=="function"&&typeof P.delete=="function"&&typeof P.get=="function"&&typeof P.getAll=="function"&&typeof P.has=="fu\
nction"&&typeof P.set=="function"&&P[Symbol.toStringTag]==="FormData"}function le(P,z){return"addEventListener"in P?(P.addEventListener("abort",z,{once:!0}),()=>P.removeEventListener("abort",z)):(P.addListener(
"abort",z),()=>P.removeListener("abort",z))}const J=typeof String.prototype.toWellFormed=="function",K=typeof String.prototype.isWellFormed=="function";function re(P){return J?`${P}`.toWellFormed():o.
toUSVString(P)}function Ae(P){return K?`${P}`.isWellFormed():re(P)===`${P}`}function ye(P){switch(P){case 34:case 40:case 41:case 44:case 47:case 58:case 59:case 60:case 61:case 62:case 63:case 64:case 91:case 92:case 93:case 123:case 125:
return!1;default:return P>=33&&P<=126}}function Fe(P){if(P.length===0)return!1;for(let z=0;z<P.length;++z)if(!ye(P.charCodeAt(z)))return!1;return!0}const Me=/[^\t\x20-\x7e\x80-\xff]/;function st(P){return!Me.
test(P)}function Ze(P){if(P==null||P==="")return{start:0,end:null,size:null};const z=P?P.match(/^bytes (\d+)-(\d+)\/(\d+)?$/):null;return z?{start:parseInt(z[1]),end:z[2]?parseInt(z[2]):null,size:z[3]?
parseInt(z[3]):null}:null}function ze(P,z,_){return(P[Q]??=[]).push([z,_]),P.on(z,_),P}function Ne(P){for(const[z,_]of P[Q]??[])P.removeListener(z,_);P[Q]=null}function je(P,z,_){try{z.onError(_),u(z.
aborted)}catch(Ee){P.emit("error",Ee)}}const ot=Object.create(null);ot.enumerable=!0;const xe={delete:"DELETE",DELETE:"DELETE",get:"GET",GET:"GET",head:"HEAD",HEAD:"HEAD",options:"OPTIONS",OPTIONS:"OP\
TIONS",post:"POST",POST:"POST",put:"PUT",PUT:"PUT"},ke={...xe,patch:"patch",PATCH:"PATCH"};Object.setPrototypeOf(xe,null),Object.setPrototypeOf(ke,null),Z.exports={kEnumerableProperty:ot,nop:b,isDisturbed:We,
isErrored:Qe,isReadable:se,toUSVString:re,isUSVString:Ae,isBlobLike:S,parseOrigin:k,parseURL:p,getServerName:R,isStream:T,isIterable:G,isAsyncIterable:N,isDestroyed:W,headerNameToString:Re,bufferToLowerCasedHeaderName:Ue,
addListener:ze,removeAllListeners:Ne,errorRequest:je,parseRawHeaders:Xe,parseHeaders:Ve,parseKeepAliveTimeout:Be,destroy:$,bodyLength:M,deepClone:F,ReadableStreamFrom:ce,isBuffer:nt,validateHandler:qe,
getSocketInfo:De,isFormDataLike:Je,buildURL:h,addAbortListener:le,isValidHTTPToken:Fe,isValidHeaderValue:st,isTokenCharCode:ye,parseRangeHeader:Ze,normalizedMethodRecordsBase:xe,normalizedMethodRecords:ke,
isValidPort:f,isHttpOrHttpsPrefixed:B,nodeMajor:g,nodeMinor:w,safeHTTPMethods:["GET","HEAD","OPTIONS","TRACE"],wrapRequestBody:y}}),57405:(function(Z,v,c){const{InvalidArgumentError:u}=c(68707),{kClients:C,
kRunning:E,kClose:Q,kDestroy:d,kDispatch:a,kInterceptors:A}=c(36443),i=c(21841),t=c(30628),o=c(23701),n=c(3440),e=c(25092),s=Symbol("onConnect"),r=Symbol("onDisconnect"),l=Symbol("onConnectionError"),
g=Symbol("maxRedirections"),w=Symbol("onDrain"),m=Symbol("factory"),y=Symbol("options");function b(S,h){return h&&h.connections===1?new o(S,h):new t(S,h)}class T extends i{constructor({factory:h=b,maxRedirections:f=0,
connect:B,tls:p,...k}={}){if(typeof h!="function")throw new u("factory must be a function.");if(B!=null&&typeof B!="function"&&typeof B!="object")throw new u("connect must be a function or an object");
if(!Number.isInteger(f)||f<0)throw new u("maxRedirections must be a positive number");super(k),B&&typeof B!="function"&&(B={...B}),p&&typeof p!="function"&&(p={...p}),this[A]=k.interceptors?.Agent&&Array.
isArray(k.interceptors.Agent)?k.interceptors.Agent:[e({maxRedirections:f})],this[y]={...n.deepClone(k),connect:B,tls:p},this[y].interceptors=k.interceptors?{...k.interceptors}:void 0,this[g]=f,this[m]=
h,this[C]=new Map,this[w]=(D,R)=>{this.emit("drain",D,[this,...R])},this[s]=(D,R)=>{this.emit("connect",D,[this,...R])},this[r]=(D,R,F)=>{this.emit("disconnect",D,[this,...R],F)},this[l]=(D,R,F)=>{this.
emit("connectionError",D,[this,...R],F)}}get[E](){let h=0;for(const f of this[C].values())h+=f[E];return h}[a](h,f){let B;if(h.origin&&(typeof h.origin=="string"||h.origin instanceof URL))B=String(h.origin);else
throw new u("opts.origin must be a non-empty string or URL.");let p=this[C].get(B);return p||(p=this[m](h.origin,this[y]).on("drain",this[w]).on("connect",this[s]).on("disconnect",this[r]).on("connect\
ionError",this[l]),this[C].set(B,p)),p.dispatch(h,f)}async[Q](){const h=[];for(const f of this[C].values())h.push(f.close());this[C].clear(),await Promise.all(h)}async[d](h){const f=[];for(const B of this[C].
values())f.push(B.destroy(h));this[C].clear(),await Promise.all(f)}}Z.exports=T}),837:(function(Z,v,c){const{BalancedPoolMissingUpstreamError:u,InvalidArgumentError:C}=c(68707),{PoolBase:E,kClients:Q,
kNeedDrain:d,kAddClient:a,kRemoveClient:A,kGetDispatcher:i}=c(42128),t=c(30628),{kUrl:o,kInterceptors:n}=c(36443),{parseOrigin:e}=c(3440),s=Symbol("factory"),r=Symbol("options"),l=Symbol("kGreatestCom\
monDivisor"),g=Symbol("kCurrentWeight"),w=Symbol("kIndex"),m=Symbol("kWeight"),y=Symbol("kMaxWeightPerServer"),b=Symbol("kErrorPenalty");function T(f,B){if(f===0)return B;for(;B!==0;){const p=B;B=f%B,
f=p}return f}function S(f,B){return new t(f,B)}class h extends E{constructor(B=[],{factory:p=S,...k}={}){if(super(),this[r]=k,this[w]=-1,this[g]=0,this[y]=this[r].maxWeightPerServer||100,this[b]=this[r].
errorPenalty||15,Array.isArray(B)||(B=[B]),typeof p!="function")throw new C("factory must be a function.");this[n]=k.interceptors?.BalancedPool&&Array.isArray(k.interceptors.BalancedPool)?k.interceptors.
BalancedPool:[],this[s]=p;for(const D of B)this.addUpstream(D);this._updateBalancedPoolStats()}addUpstream(B){const p=e(B).origin;if(this[Q].find(D=>D[o].origin===p&&D.closed!==!0&&D.destroyed!==!0))return this;
const k=this[s](p,Object.assign({},this[r]));this[a](k),k.on("connect",()=>{k[m]=Math.min(this[y],k[m]+this[b])}),k.on("connectionError",()=>{k[m]=Math.max(1,k[m]-this[b]),this._updateBalancedPoolStats()}),
k.on("disconnect",(...D)=>{const R=D[2];R&&R.code==="UND_ERR_SOCKET"&&(k[m]=Math.max(1,k[m]-this[b]),this._updateBalancedPoolStats())});for(const D of this[Q])D[m]=this[y];return this._updateBalancedPoolStats(),
this}_updateBalancedPoolStats(){let B=0;for(let p=0;p<this[Q].length;p++)B=T(this[Q][p][m],B);this[l]=B}removeUpstream(B){const p=e(B).origin,k=this[Q].find(D=>D[o].origin===p&&D.closed!==!0&&D.destroyed!==
!0);return k&&this[A](k),this}get upstreams(){return this[Q].filter(B=>B.closed!==!0&&B.destroyed!==!0).map(B=>B[o].origin)}[i](){if(this[Q].length===0)throw new u;if(!this[Q].find(R=>!R[d]&&R.closed!==
!0&&R.destroyed!==!0)||this[Q].map(R=>R[d]).reduce((R,F)=>R&&F,!0))return;let k=0,D=this[Q].findIndex(R=>!R[d]);for(;k++<this[Q].length;){this[w]=(this[w]+1)%this[Q].length;const R=this[Q][this[w]];if(R[m]>
this[Q][D][m]&&!R[d]&&(D=this[w]),this[w]===0&&(this[g]=this[g]-this[l],this[g]<=0&&(this[g]=this[y])),R[m]>=this[g]&&!R[d])return R}return this[g]=this[Q][D][m],this[w]=D,this[Q][D]}}Z.exports=h}),637:(function(Z,v,c){
const u=c(34589),C=c(3440),{channels:E}=c(42414),Q=c(96603),{RequestContentLengthMismatchError:d,ResponseContentLengthMismatchError:a,RequestAbortedError:A,InvalidArgumentError:i,HeadersTimeoutError:t,
HeadersOverflowError:o,SocketError:n,InformationalError:e,BodyTimeoutError:s,HTTPParserError:r,ResponseExceededMaxSizeError:l}=c(68707),{kUrl:g,kReset:w,kClient:m,kParser:y,kBlocking:b,kRunning:T,kPending:S,
kSize:h,kWriting:f,kQueue:B,kNoRef:p,kKeepAliveDefaultTimeout:k,kHostHeader:D,kPendingIdx:R,kRunningIdx:F,kError:N,kPipelining:G,kSocket:M,kKeepAliveTimeoutValue:W,kMaxHeadersSize:$,kKeepAliveMaxTimeout:de,
kKeepAliveTimeoutThreshold:Be,kHeadersTimeout:Re,kBodyTimeout:Ue,kStrictContentLength:Ve,kMaxRequests:Xe,kCounter:nt,kMaxResponseSize:qe,kOnError:We,kResume:Qe,kHTTPContext:se}=c(36443),De=c(52824),ce=Buffer.
alloc(0),Je=Buffer[Symbol.species],le=C.addListener,J=C.removeAllListeners,K=Symbol("kIdleSocketValidation"),re=Symbol("kIdleSocketValidationTimeout"),Ae=Symbol("kSocketUsed");let ye;async function Fe(){
const _e=process.env.JEST_WORKER_ID?c(63870):void 0;let ie;try{ie=await WebAssembly.compile(c(53434))}catch{ie=await WebAssembly.compile(_e||c(63870))}return await WebAssembly.instantiate(ie,{env:{wasm_on_url:(V,X,Y)=>0,
wasm_on_status:(V,X,Y)=>{u(Ze.ptr===V);const ae=X-je+ze.byteOffset;return Ze.onStatus(new Je(ze.buffer,ae,Y))||0},wasm_on_message_begin:V=>(u(Ze.ptr===V),Ze.onMessageBegin()||0),wasm_on_header_field:(V,X,Y)=>{
u(Ze.ptr===V);const ae=X-je+ze.byteOffset;return Ze.onHeaderField(new Je(ze.buffer,ae,Y))||0},wasm_on_header_value:(V,X,Y)=>{u(Ze.ptr===V);const ae=X-je+ze.byteOffset;return Ze.onHeaderValue(new Je(ze.
buffer,ae,Y))||0},wasm_on_headers_complete:(V,X,Y,ae)=>(u(Ze.ptr===V),Ze.onHeadersComplete(X,!!Y,!!ae)||0),wasm_on_body:(V,X,Y)=>{u(Ze.ptr===V);const ae=X-je+ze.byteOffset;return Ze.onBody(new Je(ze.buffer,
ae,Y))||0},wasm_on_message_complete:V=>(u(Ze.ptr===V),Ze.onMessageComplete()||0)}})}let Me=null,st=Fe();st.catch();let Ze=null,ze=null,Ne=0,je=null;const ot=0,xe=1,ke=2|xe,P=4|xe,z=8|ot;class _{constructor(ie,V,{
exports:X}){u(Number.isFinite(ie[$])&&ie[$]>0),this.llhttp=X,this.ptr=this.llhttp.llhttp_alloc(De.TYPE.RESPONSE),this.client=ie,this.socket=V,this.timeout=null,this.timeoutValue=null,this.timeoutType=
null,this.statusCode=null,this.statusText="",this.upgrade=!1,this.headers=[],this.headersSize=0,this.headersMaxSize=ie[$],this.shouldKeepAlive=!1,this.paused=!1,this.resume=this.resume.bind(this),this.
bytesRead=0,this.keepAlive="",this.contentLength="",this.connection="",this.maxResponseSize=ie[qe]}setTimeout(ie,V){ie!==this.timeoutValue||V&xe^this.timeoutType&xe?(this.timeout&&(Q.clearTimeout(this.
timeout),this.timeout=null),ie&&(V&xe?this.timeout=Q.setFastTimeout(Ee,ie,new WeakRef(this)):(this.timeout=setTimeout(Ee,ie,new WeakRef(this)),this.timeout.unref())),this.timeoutValue=ie):this.timeout&&
this.timeout.refresh&&this.timeout.refresh(),this.timeoutType=V}resume(){this.socket.destroyed||!this.paused||(u(this.ptr!=null),u(Ze==null),this.llhttp.llhttp_resume(this.ptr),u(this.timeoutType===P),
this.timeout&&this.timeout.refresh&&this.timeout.refresh(),this.paused=!1,this.execute(this.socket.read()||ce),this.readMore())}readMore(){for(;!this.paused&&this.ptr;){const ie=this.socket.read();if(ie===
null)break;this.execute(ie)}}execute(ie){u(this.ptr!=null),u(Ze==null),u(!this.paused);const{socket:V,llhttp:X}=this;ie.length>Ne&&(je&&X.free(je),Ne=Math.ceil(ie.length/4096)*4096,je=X.malloc(Ne)),new Uint8Array(
X.memory.buffer,je,Ne).set(ie);try{let Y;try{ze=ie,Ze=this,Y=X.llhttp_execute(this.ptr,je,ie.length)}catch(he){throw he}finally{Ze=null,ze=null}const ae=X.llhttp_get_error_pos(this.ptr)-je;if(Y!==De.ERROR.
OK){const he=ie.subarray(ae);if(Y===De.ERROR.PAUSED_UPGRADE)this.onUpgrade(he);else if(Y===De.ERROR.PAUSED)this.paused=!0,V.unshift(he);else throw this.createError(Y,he)}}catch(Y){C.destroy(V,Y)}}finish(){
u(Ze===null),u(this.ptr!=null);const{llhttp:ie}=this;if(this.paused){let X;do ie.llhttp_resume(this.ptr),this.paused=!1,X=this.socket.read()||ce,this.execute(X);while(this.paused&&X.length>0);this.paused&&
(ie.llhttp_resume(this.ptr),this.paused=!1)}let V;try{Ze=this,V=ie.llhttp_finish(this.ptr)}finally{Ze=null}return V===De.ERROR.OK?null:V===De.ERROR.PAUSED||V===De.ERROR.PAUSED_UPGRADE?(this.paused=!0,
null):this.createError(V,ce)}createError(ie,V){const{llhttp:X,contentLength:Y,bytesRead:ae}=this;if(Y&&ae!==parseInt(Y,10))return new a;const he=X.llhttp_get_error_reason(this.ptr);let me="";if(he){const be=new Uint8Array(
X.memory.buffer,he).indexOf(0);me="Response does not match the HTTP/1.1 protocol ("+Buffer.from(X.memory.buffer,he,be).toString()+")"}return new r(me,De.ERROR[ie],V)}destroy(){u(this.ptr!=null),u(Ze==
null),this.llhttp.llhttp_free(this.ptr),this.ptr=null,this.timeout&&Q.clearTimeout(this.timeout),this.timeout=null,this.timeoutValue=null,this.timeoutType=null,this.paused=!1}onStatus(ie){this.statusText=
ie.toString()}onMessageBegin(){const{socket:ie,client:V}=this;if(ie.destroyed)return-1;if(V[T]===0)return C.destroy(ie,new n("bad response",C.getSocketInfo(ie))),-1;const X=V[B][V[F]];if(!X)return-1;X.
onResponseStarted()}onHeaderField(ie){const V=this.headers.length;(V&1)===0?this.headers.push(ie):this.headers[V-1]=Buffer.concat([this.headers[V-1],ie]),this.trackHeader(ie.length)}onHeaderValue(ie){
let V=this.headers.length;(V&1)===1?(this.headers.push(ie),V+=1):this.headers[V-1]=Buffer.concat([this.headers[V-1],ie]);const X=this.headers[V-2];if(X.length===10){const Y=C.bufferToLowerCasedHeaderName(
X);Y==="keep-alive"?this.keepAlive+=ie.toString():Y==="connection"&&(this.connection+=ie.toString())}else X.length===14&&C.bufferToLowerCasedHeaderName(X)==="content-length"&&(this.contentLength+=ie.toString());
this.trackHeader(ie.length)}trackHeader(ie){this.headersSize+=ie,this.headersSize>=this.headersMaxSize&&C.destroy(this.socket,new o)}onUpgrade(ie){const{upgrade:V,client:X,socket:Y,headers:ae,statusCode:he,
statusText:me}=this;u(V),u(X[M]===Y),u(!Y.destroyed),u(!this.paused),u((ae.length&1)===0);const be=X[B][X[F]];u(be),u(be.upgrade||be.method==="CONNECT"),this.statusCode=null,this.statusText="",this.shouldKeepAlive=
null,this.headers=[],this.headersSize=0,Y.unshift(ie),Y[y].destroy(),Y[y]=null,Y[m]=null,Y[N]=null,J(Y),X[M]=null,X[se]=null,X[B][X[F]++]=null,X.emit("disconnect",X[g],[X],new e("upgrade"));try{be.onUpgrade(
he,ae,Y,me)}catch(Te){C.errorRequest(X,be,Te),C.destroy(Y,Te)}X[Qe]()}onHeadersComplete(ie,V,X){const{client:Y,socket:ae,headers:he,statusText:me}=this;if(ae.destroyed)return-1;if(Y[T]===0)return C.destroy(
ae,new n("bad response",C.getSocketInfo(ae))),-1;const be=Y[B][Y[F]];if(!be)return-1;if(u(!this.upgrade),u(this.statusCode<200),ie===100)return C.destroy(ae,new n("bad response",C.getSocketInfo(ae))),
-1;if(V&&!be.upgrade)return C.destroy(ae,new n("bad upgrade",C.getSocketInfo(ae))),-1;if(u(this.timeoutType===ke),this.statusCode=ie,this.shouldKeepAlive=X||be.method==="HEAD"&&!ae[w]&&this.connection.
toLowerCase()==="keep-alive",this.statusCode>=200){const $e=be.bodyTimeout!=null?be.bodyTimeout:Y[Ue];this.setTimeout($e,P)}else this.timeout&&this.timeout.refresh&&this.timeout.refresh();if(be.method===
"CONNECT")return u(Y[T]===1),this.upgrade=!0,2;if(V)return u(Y[T]===1),this.upgrade=!0,2;if(u((this.headers.length&1)===0),this.headers=[],this.headersSize=0,this.shouldKeepAlive&&Y[G]){const $e=this.
keepAlive?C.parseKeepAliveTimeout(this.keepAlive):null;if($e!=null){const at=Math.min($e-Y[Be],Y[de]);at<=0?ae[w]=!0:Y[W]=at}else Y[W]=Y[k]}else ae[w]=!0;const Te=be.onHeaders(ie,he,this.resume,me)===
!1;return be.aborted?-1:be.method==="HEAD"||ie<200?1:(ae[b]&&(ae[b]=!1,Y[Qe]()),Te?De.ERROR.PAUSED:0)}onBody(ie){const{client:V,socket:X,statusCode:Y,maxResponseSize:ae}=this;if(X.destroyed)return-1;const he=V[B][V[F]];
if(u(he),u(this.timeoutType===P),this.timeout&&this.timeout.refresh&&this.timeout.refresh(),u(Y>=200),ae>-1&&this.bytesRead+ie.length>ae)return C.destroy(X,new l),-1;if(this.bytesRead+=ie.length,he.onData(
ie)===!1)return De.ERROR.PAUSED}onMessageComplete(){const{client:ie,socket:V,statusCode:X,upgrade:Y,headers:ae,contentLength:he,bytesRead:me,shouldKeepAlive:be}=this;if(V.destroyed&&(!X||be))return-1;
if(Y)return;u(X>=100),u((this.headers.length&1)===0);const Te=ie[B][ie[F]];if(u(Te),this.statusCode=null,this.statusText="",this.bytesRead=0,this.contentLength="",this.keepAlive="",this.connection="",
this.headers=[],this.headersSize=0,!(X<200)){if(Te.method!=="HEAD"&&he&&me!==parseInt(he,10))return C.destroy(V,new a),-1;if(Te.onComplete(ae),ie[B][ie[F]++]=null,V[Ae]=!0,V[f])return u(ie[T]===0),C.destroy(
V,new e("reset")),De.ERROR.PAUSED;if(be){if(V[w]&&ie[T]===0)return C.destroy(V,new e("reset")),De.ERROR.PAUSED;ie[G]==null||ie[G]===1?setImmediate(()=>ie[Qe]()):ie[Qe]()}else return C.destroy(V,new e(
"reset")),De.ERROR.PAUSED}}}function Ee(_e){const{socket:ie,timeoutType:V,client:X,paused:Y}=_e.deref();V===ke?(!ie[f]||ie.writableNeedDrain||X[T]>1)&&(u(!Y,"cannot be paused while waiting for headers"),
C.destroy(ie,new t)):V===P?Y||C.destroy(ie,new s):V===z&&(u(X[T]===0&&X[W]),C.destroy(ie,new e("socket idle timeout")))}async function Ie(_e,ie){_e[M]=ie,Me||(Me=await st,st=null),ie[p]=!1,ie[f]=!1,ie[w]=
!1,ie[b]=!1,ie[K]=0,ie[re]=null,ie[Ae]=!1,ie[y]=new _(_e,ie,Me),le(ie,"error",function(X){const Y=this[y];if(X.code==="ECONNRESET"&&Y.statusCode&&!Y.shouldKeepAlive){const ae=Y.finish();ae&&(this[N]=ae,
this[m][We](ae));return}this[N]=X,this[m][We](X)}),le(ie,"readable",function(){const X=this[y];X&&X.readMore()}),le(ie,"end",function(){const X=this[y];if(X.statusCode&&!X.shouldKeepAlive){const Y=X.finish();
Y&&C.destroy(this,Y);return}C.destroy(this,new n("other side closed",C.getSocketInfo(this)))}),le(ie,"close",function(){const X=this[m],Y=this[y];te(this),Y&&(!this[N]&&Y.statusCode&&!Y.shouldKeepAlive&&
(this[N]=Y.finish()||this[N]),this[y].destroy(),this[y]=null);const ae=this[N]||new n("closed",C.getSocketInfo(this));if(X[M]=null,X[se]=null,X.destroyed){u(X[S]===0);const he=X[B].splice(X[F]);for(let me=0;me<
he.length;me++){const be=he[me];C.errorRequest(X,be,ae)}}else if(X[T]>0&&ae.code!=="UND_ERR_INFO"){const he=X[B][X[F]];X[B][X[F]++]=null,C.errorRequest(X,he,ae)}X[R]=X[F],u(X[T]===0),X.emit("disconnec\
t",X[g],[X],ae),X[Qe]()});let V=!1;return ie.on("close",()=>{V=!0}),{version:"h1",defaultPipelining:1,write(...X){return ut(_e,...X)},resume(){Ge(_e)},destroy(X,Y){V?queueMicrotask(Y):ie.destroy(X).on(
"close",Y)},get destroyed(){return ie.destroyed},busy(X){return!!(ie[f]||ie[w]||ie[b]||ie[K]===1||X&&(_e[T]>0&&!X.idempotent||_e[T]>0&&(X.upgrade||X.method==="CONNECT")||_e[T]>0&&C.bodyLength(X.body)!==
0&&(C.isStream(X.body)||C.isAsyncIterable(X.body)||C.isFormDataLike(X.body))))}}}function te(_e){_e[re]&&(clearImmediate(_e[re]),_e[re]=null),_e[K]=0}function we(_e,ie){ie[K]=1,ie[re]=setImmediate(()=>{
ie[re]=null,ie[K]=2,_e[M]===ie&&!ie.destroyed&&_e[Qe]()})}function Ge(_e){const ie=_e[M];if(ie&&!ie.destroyed){if(_e[h]===0?!ie[p]&&ie.unref&&(ie.unref(),ie[p]=!0):ie[p]&&ie.ref&&(ie.ref(),ie[p]=!1),_e[T]===
0&&_e[S]>0&&ie[Ae]){if(ie[K]===0)return we(_e,ie),ie[y].readMore(),ie.destroyed,void 0;if(ie[K]===1)return ie[y].readMore(),ie.destroyed,void 0}if(_e[T]===0&&(ie[y].readMore(),ie.destroyed))return;if(_e[h]===
0)ie[y].timeoutType!==z&&ie[y].setTimeout(_e[W],z);else if(_e[T]>0&&ie[y].statusCode<200&&ie[y].timeoutType!==ke){const V=_e[B][_e[F]],X=V.headersTimeout!=null?V.headersTimeout:_e[Re];ie[y].setTimeout(
X,ke)}}}function rt(_e){return _e!=="GET"&&_e!=="HEAD"&&_e!=="OPTIONS"&&_e!=="TRACE"&&_e!=="CONNECT"}function ut(_e,ie){const{method:V,path:X,host:Y,upgrade:ae,blocking:he,reset:me}=ie;let{body:be,headers:Te,
contentLength:$e}=ie;const at=V==="PUT"||V==="POST"||V==="PATCH"||V==="QUERY"||V==="PROPFIND"||V==="PROPPATCH";if(C.isFormDataLike(be)){ye||(ye=c(84492).extractBody);const[St,zt]=ye(be);ie.contentType==
null&&Te.push("content-type",zt),be=St.stream,$e=St.length}else if(C.isBlobLike(be)&&ie.contentType==null){const St=be.type;if(St){const zt=`${St}`;if(!C.isValidHeaderValue(zt))return C.errorRequest(_e,
ie,new i("invalid content-type header")),!1;Te.push("content-type",zt)}}be&&typeof be.read=="function"&&be.read(0);const Bt=C.bodyLength(be);if($e=Bt??$e,$e===null&&($e=ie.contentLength),$e===0&&!at&&
($e=null),rt(V)&&$e>0&&ie.contentLength!==null&&ie.contentLength!==$e){if(_e[Ve])return C.errorRequest(_e,ie,new d),!1;process.emitWarning(new d)}const gt=_e[M];te(gt);const Et=St=>{if(!ie.aborted){if(ie.
completed){(ie.upgrade||ie.method==="CONNECT")&&C.destroy(gt,new e("aborted"));return}C.errorRequest(_e,ie,St||new A),C.destroy(be),C.destroy(gt,new e("aborted"))}};try{ie.onConnect(Et)}catch(St){C.errorRequest(
_e,ie,St)}if(ie.aborted)return!1;V==="HEAD"&&(gt[w]=!0),(ae||V==="CONNECT")&&(gt[w]=!0),me!=null&&(gt[w]=me),_e[Xe]&&gt[nt]++>=_e[Xe]&&(gt[w]=!0),he&&(gt[b]=!0);let mt=`${V} ${X} HTTP/1.1\r
`;if(typeof Y=="string"?mt+=`host: ${Y}\r
`:mt+=_e[D],ae?mt+=`connection: upgrade\r
upgrade: ${ae}\r
`:_e[G]&&!gt[w]?mt+=`connection: keep-alive\r
`:mt+=`connection: close\r
`,Array.isArray(Te))for(let St=0;St<Te.length;St+=2){const zt=Te[St+0],kt=Te[St+1];if(Array.isArray(kt))for(let Mt=0;Mt<kt.length;Mt++)mt+=`${zt}: ${kt[Mt]}\r
`;else mt+=`${zt}: ${kt}\r
`}return E.sendHeaders.hasSubscribers&&E.sendHeaders.publish({request:ie,headers:mt,socket:gt}),!be||Bt===0?It(Et,null,_e,ie,gt,$e,mt,at):C.isBuffer(be)?It(Et,be,_e,ie,gt,$e,mt,at):C.isBlobLike(be)?typeof be.
stream=="function"?dt(Et,be.stream(),_e,ie,gt,$e,mt,at):Dt(Et,be,_e,ie,gt,$e,mt,at):C.isStream(be)?pt(Et,be,_e,ie,gt,$e,mt,at):C.isIterable(be)?dt(Et,be,_e,ie,gt,$e,mt,at):u(!1),!0}function pt(_e,ie,V,X,Y,ae,he,me){
u(ae!==0||V[T]===0,"stream body cannot be pipelined");let be=!1;const Te=new Rt({abort:_e,socket:Y,request:X,contentLength:ae,client:V,expectsPayload:me,header:he}),$e=function(Et){if(!be)try{!Te.write(
Et)&&this.pause&&this.pause()}catch(mt){C.destroy(this,mt)}},at=function(){be||ie.resume&&ie.resume()},Bt=function(){if(queueMicrotask(()=>{ie.removeListener("error",gt)}),!be){const Et=new A;queueMicrotask(
()=>gt(Et))}},gt=function(Et){if(!be){if(be=!0,u(Y.destroyed||Y[f]&&V[T]<=1),Y.off("drain",at).off("error",gt),ie.removeListener("data",$e).removeListener("end",gt).removeListener("close",Bt),!Et)try{
Te.end()}catch(mt){Et=mt}Te.destroy(Et),Et&&(Et.code!=="UND_ERR_INFO"||Et.message!=="reset")?C.destroy(ie,Et):C.destroy(ie)}};ie.on("data",$e).on("end",gt).on("error",gt).on("close",Bt),ie.resume&&ie.
resume(),Y.on("drain",at).on("error",gt),ie.errorEmitted??ie.errored?setImmediate(()=>gt(ie.errored)):(ie.endEmitted??ie.readableEnded)&&setImmediate(()=>gt(null)),(ie.closeEmitted??ie.closed)&&setImmediate(
Bt)}function It(_e,ie,V,X,Y,ae,he,me){try{ie?C.isBuffer(ie)&&(u(ae===ie.byteLength,"buffer body must have content length"),Y.cork(),Y.write(`${he}content-length: ${ae}\r
\r
`,"latin1"),Y.write(ie),Y.uncork(),X.onBodySent(ie),!me&&X.reset!==!1&&(Y[w]=!0)):ae===0?Y.write(`${he}content-length: 0\r
\r
`,"latin1"):(u(ae===null,"no body must not have content length"),Y.write(`${he}\r
`,"latin1")),X.onRequestSent(),V[Qe]()}catch(be){_e(be)}}async function Dt(_e,ie,V,X,Y,ae,he,me){u(ae===ie.size,"blob body must have content length");try{if(ae!=null&&ae!==ie.size)throw new d;const be=Buffer.
from(await ie.arrayBuffer());Y.cork(),Y.write(`${he}content-length: ${ae}\r
\r
`,"latin1"),Y.write(be),Y.uncork(),X.onBodySent(be),X.onRequestSent(),!me&&X.reset!==!1&&(Y[w]=!0),V[Qe]()}catch(be){_e(be)}}async function dt(_e,ie,V,X,Y,ae,he,me){u(ae!==0||V[T]===0,"iterator body c\
annot be pipelined");let be=null;function Te(){if(be){const Bt=be;be=null,Bt()}}const $e=()=>new Promise((Bt,gt)=>{u(be===null),Y[N]?gt(Y[N]):be=Bt});Y.on("close",Te).on("drain",Te);const at=new Rt({abort:_e,
socket:Y,request:X,contentLength:ae,client:V,expectsPayload:me,header:he});try{for await(const Bt of ie){if(Y[N])throw Y[N];at.write(Bt)||await $e()}at.end()}catch(Bt){at.destroy(Bt)}finally{Y.off("cl\
ose",Te).off("drain",Te)}}class Rt{constructor({abort:ie,socket:V,request:X,contentLength:Y,client:ae,expectsPayload:he,header:me}){this.socket=V,this.request=X,this.contentLength=Y,this.client=ae,this.
bytesWritten=0,this.expectsPayload=he,this.header=me,this.abort=ie,V[f]=!0}write(ie){const{socket:V,request:X,contentLength:Y,client:ae,bytesWritten:he,expectsPayload:me,header:be}=this;if(V[N])throw V[N];
if(V.destroyed)return!1;const Te=Buffer.byteLength(ie);if(!Te)return!0;if(Y!==null&&he+Te>Y){if(ae[Ve])throw new d;process.emitWarning(new d)}V.cork(),he===0&&(!me&&X.reset!==!1&&(V[w]=!0),Y===null?V.
write(`${be}transfer-encoding: chunked\r
`,"latin1"):V.write(`${be}content-length: ${Y}\r
\r
`,"latin1")),Y===null&&V.write(`\r
${Te.toString(16)}\r
`,"latin1"),this.bytesWritten+=Te;const $e=V.write(ie);return V.uncork(),X.onBodySent(ie),$e||V[y].timeout&&V[y].timeoutType===ke&&V[y].timeout.refresh&&V[y].timeout.refresh(),$e}end(){const{socket:ie,
contentLength:V,client:X,bytesWritten:Y,expectsPayload:ae,header:he,request:me}=this;if(me.onRequestSent(),ie[f]=!1,ie[N])throw ie[N];if(!ie.destroyed){if(Y===0?ae?ie.write(`${he}content-length: 0\r
\r
`,"latin1"):ie.write(`${he}\r
`,"latin1"):V===null&&ie.write(`\r
0\r
\r
`,"latin1"),V!==null&&Y!==V){if(X[Ve])throw new d;process.emitWarning(new d)}ie[y].timeout&&ie[y].timeoutType===ke&&ie[y].timeout.refresh&&ie[y].timeout.refresh(),X[Qe]()}}destroy(ie){const{socket:V,client:X,
abort:Y}=this;V[f]=!1,ie&&(u(X[T]<=1,"pipeline should only contain this request"),Y(ie))}}Z.exports=Ie}),88788:(function(Z,v,c){const u=c(34589),{errorMonitor:C}=c(78474),{pipeline:E}=c(57075),Q=c(3440),
{RequestContentLengthMismatchError:d,RequestAbortedError:a,SocketError:A,InformationalError:i}=c(68707),{kUrl:t,kReset:o,kClient:n,kRunning:e,kPending:s,kQueue:r,kPendingIdx:l,kRunningIdx:g,kError:w,kSocket:m,
kStrictContentLength:y,kOnError:b,kMaxConcurrentStreams:T,kHTTP2Session:S,kResume:h,kSize:f,kHTTPContext:B}=c(36443),p=Symbol("open streams");let k,D=!1,R;try{R=c(32467)}catch{R={constants:{}}}const{constants:{
HTTP2_HEADER_AUTHORITY:F,HTTP2_HEADER_METHOD:N,HTTP2_HEADER_PATH:G,HTTP2_HEADER_SCHEME:M,HTTP2_HEADER_CONTENT_LENGTH:W,HTTP2_HEADER_EXPECT:$,HTTP2_HEADER_STATUS:de}}=R;function Be(J){const K=[];for(const[
re,Ae]of Object.entries(J))if(Array.isArray(Ae))for(const ye of Ae)K.push(Buffer.from(re),Buffer.from(ye));else K.push(Buffer.from(re),Buffer.from(Ae));return K}function Re(J){const{[de]:K,...re}=J;return Be(
re)}async function Ue(J,K){J[m]=K,D||(D=!0,process.emitWarning("H2 support is experimental, expect them to change at any time.",{code:"UNDICI-H2"}));const re=R.connect(J[t],{createConnection:()=>K,peerMaxConcurrentStreams:J[T]});
re[p]=0,re[n]=J,re[m]=K,Q.addListener(re,"error",Xe),Q.addListener(re,"frameError",nt),Q.addListener(re,"end",qe),Q.addListener(re,"goaway",We),Q.addListener(re,"close",function(){const{[n]:ye}=this,{
[m]:Fe}=ye,Me=this[m][w]||this[w]||new A("closed",Q.getSocketInfo(Fe));if(ye[S]=null,ye.destroyed){u(ye[s]===0);const st=ye[r].splice(ye[g]);for(let Ze=0;Ze<st.length;Ze++){const ze=st[Ze];Q.errorRequest(
ye,ze,Me)}}}),re.unref(),J[S]=re,K[S]=re,Q.addListener(K,"error",function(ye){this[w]=ye,this[n][b](ye)}),Q.addListener(K,"end",function(){Q.destroy(this,new A("other side closed",Q.getSocketInfo(this)))}),
Q.addListener(K,"close",function(){const ye=this[w]||new A("closed",Q.getSocketInfo(this));J[m]=null,this[S]!=null&&this[S].destroy(ye),J[l]=J[g],u(J[e]===0),J.emit("disconnect",J[t],[J],ye),J[h]()});
let Ae=!1;return K.on("close",()=>{Ae=!0}),{version:"h2",defaultPipelining:1/0,write(...ye){return se(J,...ye)},resume(){Ve(J)},destroy(ye,Fe){Ae?queueMicrotask(Fe):K.destroy(ye).on("close",Fe)},get destroyed(){
return K.destroyed},busy(){return!1}}}function Ve(J){const K=J[m];K?.destroyed===!1&&(J[f]===0&&J[T]===0?(K.unref(),J[S].unref()):(K.ref(),J[S].ref()))}function Xe(J){this[m][w]=J,this[n][b](J)}function nt(J,K,re){
if(re===0){const Ae=new i(`HTTP/2: "frameError" received - type ${J}, code ${K}`);this[m][w]=Ae,this[n][b](Ae)}}function qe(){const J=new A("other side closed",Q.getSocketInfo(this[m]));this.destroy(J),
Q.destroy(this[m],J)}function We(J){const K=this[w]||new A(`HTTP/2: "GOAWAY" frame received with code ${J}`,Q.getSocketInfo(this)),re=this[n];if(re[m]=null,re[B]=null,this[S]!=null&&(this[S].destroy(K),
this[S]=null),Q.destroy(this[m],K),re[g]<re[r].length){const Ae=re[r][re[g]];re[r][re[g]++]=null,Q.errorRequest(re,Ae,K),re[l]=re[g]}u(re[e]===0),re.emit("disconnect",re[t],[re],K),re[h]()}function Qe(J){
return J!=="GET"&&J!=="HEAD"&&J!=="OPTIONS"&&J!=="TRACE"&&J!=="CONNECT"}function se(J,K){const re=J[S],{method:Ae,path:ye,host:Fe,upgrade:Me,expectContinue:st,signal:Ze,headers:ze}=K;let{body:Ne}=K;if(Me)
return Q.errorRequest(J,K,new Error("Upgrade not supported for H2")),!1;const je={};for(let te=0;te<ze.length;te+=2){const we=ze[te+0],Ge=ze[te+1];if(Array.isArray(Ge))for(let rt=0;rt<Ge.length;rt++)je[we]?
je[we]+=`,${Ge[rt]}`:je[we]=Ge[rt];else je[we]=Ge}let ot;const{hostname:xe,port:ke}=J[t];je[F]=Fe||`${xe}${ke?`:${ke}`:""}`,je[N]=Ae;const P=te=>{if(!K.aborted){if(K.completed){Ae==="CONNECT"&&ot!=null&&
Q.destroy(ot,te||new a);return}te=te||new a,Q.errorRequest(J,K,te),ot!=null&&Q.destroy(ot,te),Q.destroy(Ne,te),J[r][J[g]++]=null,J[h]()}};try{K.onConnect(P)}catch(te){Q.errorRequest(J,K,te)}if(K.aborted)
return!1;if(Ae==="CONNECT"){re.ref(),ot=re.request(je,{endStream:!1,signal:Ze});let te=!1;const we=ut=>{te=!0,ot.off(C,Ge),K.onUpgradeResponse(Number(ut[de]),ut,Re)},Ge=ut=>{te=!0,ot.off("response",we),
K.onUpgradeError(ut)},rt=()=>{try{K.onUpgrade(null,null,ot)}catch(ut){ot.off("response",we),P(ut);return}K.aborted||(ot.off("error",P),ot.once(C,Ge),J[r][J[g]++]=null)};return ot.once("response",we),ot.
once("error",P),++re[p],rt(),ot.once("close",()=>{!te&&K.completed&&(ot.off("response",we),ot.off(C,Ge),K.onUpgradeError(new i(`HTTP/2: "stream error" received - code ${ot.rstCode}`))),re[p]-=1,re[p]===
0&&re.unref()}),!0}je[G]=ye,je[M]="https";const z=Ae==="PUT"||Ae==="POST"||Ae==="PATCH";Ne&&typeof Ne.read=="function"&&Ne.read(0);let _=Q.bodyLength(Ne);if(Q.isFormDataLike(Ne)){k??=c(84492).extractBody;
const[te,we]=k(Ne);je["content-type"]=we,Ne=te.stream,_=te.length}if(_==null&&(_=K.contentLength),(_===0||!z)&&(_=null),Qe(Ae)&&_>0&&K.contentLength!=null&&K.contentLength!==_){if(J[y])return Q.errorRequest(
J,K,new d),!1;process.emitWarning(new d)}_!=null&&(u(Ne,"no body must not have content length"),je[W]=`${_}`),re.ref();const Ee=Ae==="GET"||Ae==="HEAD"||Ne===null;return st?(je[$]="100-continue",ot=re.
request(je,{endStream:Ee,signal:Ze}),ot.once("continue",Ie)):(ot=re.request(je,{endStream:Ee,signal:Ze}),Ie()),++re[p],ot.once("response",te=>{const{[de]:we,...Ge}=te;if(K.onResponseStarted(),K.aborted){
const rt=new a;Q.errorRequest(J,K,rt),Q.destroy(ot,rt);return}K.onHeaders(Number(we),Be(Ge),ot.resume.bind(ot),"")===!1&&ot.pause(),ot.on("data",rt=>{K.onData(rt)===!1&&ot.pause()})}),ot.once("end",()=>{
(ot.state?.state==null||ot.state.state<6)&&K.onComplete([]),re[p]===0&&re.unref(),P(new i("HTTP/2: stream half-closed (remote)")),J[r][J[g]++]=null,J[l]=J[g],J[h]()}),ot.once("close",()=>{re[p]-=1,re[p]===
0&&re.unref()}),ot.once("error",function(te){P(te)}),ot.once("frameError",(te,we)=>{P(new i(`HTTP/2: "frameError" received - type ${te}, code ${we}`))}),!0;function Ie(){!Ne||_===0?De(P,ot,null,J,K,J[m],
_,z):Q.isBuffer(Ne)?De(P,ot,Ne,J,K,J[m],_,z):Q.isBlobLike(Ne)?typeof Ne.stream=="function"?le(P,ot,Ne.stream(),J,K,J[m],_,z):Je(P,ot,Ne,J,K,J[m],_,z):Q.isStream(Ne)?ce(P,J[m],z,ot,Ne,J,K,_):Q.isIterable(
Ne)?le(P,ot,Ne,J,K,J[m],_,z):u(!1)}}function De(J,K,re,Ae,ye,Fe,Me,st){try{re!=null&&Q.isBuffer(re)&&(u(Me===re.byteLength,"buffer body must have content length"),K.cork(),K.write(re),K.uncork(),K.end(),
ye.onBodySent(re)),st||(Fe[o]=!0),ye.onRequestSent(),Ae[h]()}catch(Ze){J(Ze)}}function ce(J,K,re,Ae,ye,Fe,Me,st){u(st!==0||Fe[e]===0,"stream body cannot be pipelined");const Ze=E(ye,Ae,Ne=>{Ne?(Q.destroy(
Ze,Ne),J(Ne)):(Q.removeAllListeners(Ze),Me.onRequestSent(),re||(K[o]=!0),Fe[h]())});Q.addListener(Ze,"data",ze);function ze(Ne){Me.onBodySent(Ne)}}async function Je(J,K,re,Ae,ye,Fe,Me,st){u(Me===re.size,
"blob body must have content length");try{if(Me!=null&&Me!==re.size)throw new d;const Ze=Buffer.from(await re.arrayBuffer());K.cork(),K.write(Ze),K.uncork(),K.end(),ye.onBodySent(Ze),ye.onRequestSent(),
st||(Fe[o]=!0),Ae[h]()}catch(Ze){J(Ze)}}async function le(J,K,re,Ae,ye,Fe,Me,st){u(Me!==0||Ae[e]===0,"iterator body cannot be pipelined");let Ze=null;function ze(){if(Ze){const je=Ze;Ze=null,je()}}const Ne=()=>new Promise(
(je,ot)=>{u(Ze===null),Fe[w]?ot(Fe[w]):Ze=je});K.on("close",ze).on("drain",ze);try{for await(const je of re){if(Fe[w])throw Fe[w];const ot=K.write(je);ye.onBodySent(je),ot||await Ne()}K.end(),ye.onRequestSent(),
st||(Fe[o]=!0),Ae[h]()}catch(je){J(je)}finally{K.off("close",ze).off("drain",ze)}}Z.exports=Ue}),23701:(function(Z,v,c){const u=c(34589),C=c(77030),E=c(37067),Q=c(3440),{channels:d}=c(42414),a=c(44655),
A=c(21841),{InvalidArgumentError:i,InformationalError:t,ClientDestroyedError:o}=c(68707),n=c(59136),{kUrl:e,kServerName:s,kClient:r,kBusy:l,kConnect:g,kResuming:w,kRunning:m,kPending:y,kSize:b,kQueue:T,
kConnected:S,kConnecting:h,kNeedDrain:f,kKeepAliveDefaultTimeout:B,kHostHeader:p,kPendingIdx:k,kRunningIdx:D,kError:R,kPipelining:F,kKeepAliveTimeoutValue:N,kMaxHeadersSize:G,kKeepAliveMaxTimeout:M,kKeepAliveTimeoutThreshold:W,
kHeadersTimeout:$,kBodyTimeout:de,kStrictContentLength:Be,kConnector:Re,kMaxRedirections:Ue,kMaxRequests:Ve,kCounter:Xe,kClose:nt,kDestroy:qe,kDispatch:We,kInterceptors:Qe,kLocalAddress:se,kMaxResponseSize:De,
kOnError:ce,kHTTPContext:Je,kMaxConcurrentStreams:le,kResume:J}=c(36443),K=c(637),re=c(88788);let Ae=!1;const ye=Symbol("kClosedResolve"),Fe=()=>{};function Me(ke){return ke[F]??ke[Je]?.defaultPipelining??
1}class st extends A{constructor(P,{interceptors:z,maxHeaderSize:_,headersTimeout:Ee,socketTimeout:Ie,requestTimeout:te,connectTimeout:we,bodyTimeout:Ge,idleTimeout:rt,keepAlive:ut,keepAliveTimeout:pt,
maxKeepAliveTimeout:It,keepAliveMaxTimeout:Dt,keepAliveTimeoutThreshold:dt,socketPath:Rt,pipelining:_e,tls:ie,strictContentLength:V,maxCachedSessions:X,maxRedirections:Y,connect:ae,maxRequestsPerClient:he,
localAddress:me,maxResponseSize:be,autoSelectFamily:Te,autoSelectFamilyAttemptTimeout:$e,maxConcurrentStreams:at,allowH2:Bt,webSocket:gt,eventSource:Et}={}){if(super({webSocket:gt,eventSource:Et}),ut!==
void 0)throw new i("unsupported keepAlive, use pipelining=0 instead");if(Ie!==void 0)throw new i("unsupported socketTimeout, use headersTimeout & bodyTimeout instead");if(te!==void 0)throw new i("unsu\
pported requestTimeout, use headersTimeout & bodyTimeout instead");if(rt!==void 0)throw new i("unsupported idleTimeout, use keepAliveTimeout instead");if(It!==void 0)throw new i("unsupported maxKeepAl\
iveTimeout, use keepAliveMaxTimeout instead");if(_!=null&&!Number.isFinite(_))throw new i("invalid maxHeaderSize");if(Rt!=null&&typeof Rt!="string")throw new i("invalid socketPath");if(we!=null&&(!Number.
isFinite(we)||we<0))throw new i("invalid connectTimeout");if(pt!=null&&(!Number.isFinite(pt)||pt<=0))throw new i("invalid keepAliveTimeout");if(Dt!=null&&(!Number.isFinite(Dt)||Dt<=0))throw new i("inv\
alid keepAliveMaxTimeout");if(dt!=null&&!Number.isFinite(dt))throw new i("invalid keepAliveTimeoutThreshold");if(Ee!=null&&(!Number.isInteger(Ee)||Ee<0))throw new i("headersTimeout must be a positive \
integer or zero");if(Ge!=null&&(!Number.isInteger(Ge)||Ge<0))throw new i("bodyTimeout must be a positive integer or zero");if(ae!=null&&typeof ae!="function"&&typeof ae!="object")throw new i("connect \
must be a function or an object");if(Y!=null&&(!Number.isInteger(Y)||Y<0))throw new i("maxRedirections must be a positive number");if(he!=null&&(!Number.isInteger(he)||he<0))throw new i("maxRequestsPe\
rClient must be a positive number");if(me!=null&&(typeof me!="string"||C.isIP(me)===0))throw new i("localAddress must be valid string IP address");if(be!=null&&(!Number.isInteger(be)||be<-1))throw new i(
"maxResponseSize must be a positive number");if($e!=null&&(!Number.isInteger($e)||$e<-1))throw new i("autoSelectFamilyAttemptTimeout must be a positive number");if(Bt!=null&&typeof Bt!="boolean")throw new i(
"allowH2 must be a valid boolean value");if(at!=null&&(typeof at!="number"||at<1))throw new i("maxConcurrentStreams must be a positive integer, greater than 0");typeof ae!="function"&&(ae=n({...ie,maxCachedSessions:X,
allowH2:Bt,socketPath:Rt,timeout:we,...Te?{autoSelectFamily:Te,autoSelectFamilyAttemptTimeout:$e}:void 0,...ae})),z?.Client&&Array.isArray(z.Client)?(this[Qe]=z.Client,Ae||(Ae=!0,process.emitWarning("\
Client.Options#interceptor is deprecated. Use Dispatcher#compose instead.",{code:"UNDICI-CLIENT-INTERCEPTOR-DEPRECATED"}))):this[Qe]=[Ze({maxRedirections:Y})],this[e]=Q.parseOrigin(P),this[Re]=ae,this[F]=
_e??1,this[G]=_||E.maxHeaderSize,this[B]=pt??4e3,this[M]=Dt??6e5,this[W]=dt??2e3,this[N]=this[B],this[s]=null,this[se]=me??null,this[w]=0,this[f]=0,this[p]=`host: ${this[e].hostname}${this[e].port?`:${this[e].
port}`:""}\r
`,this[de]=Ge??3e5,this[$]=Ee??3e5,this[Be]=V??!0,this[Ue]=Y,this[Ve]=he,this[ye]=null,this[De]=be>-1?be:-1,this[le]=at??100,this[Je]=null,this[T]=[],this[D]=0,this[k]=0,this[J]=mt=>ot(this,mt),this[ce]=
mt=>ze(this,mt)}get pipelining(){return this[F]}set pipelining(P){this[F]=P,this[J](!0)}get[y](){return this[T].length-this[k]}get[m](){return this[k]-this[D]}get[b](){return this[T].length-this[D]}get[S](){
return!!this[Je]&&!this[h]&&!this[Je].destroyed}get[l](){return!!(this[Je]?.busy(null)||this[b]>=(Me(this)||1)||this[y]>0)}[g](P){Ne(this),this.once("connect",P)}[We](P,z){const _=P.origin||this[e].origin,
Ee=new a(_,P,z);return this[T].push(Ee),this[w]||(Q.bodyLength(Ee.body)==null&&Q.isIterable(Ee.body)?(this[w]=1,queueMicrotask(()=>ot(this))):this[J](!0)),this[w]&&this[f]!==2&&this[l]&&(this[f]=2),this[f]<
2}async[nt](){return new Promise(P=>{this[b]?this[ye]=P:P(null)})}async[qe](P){return new Promise(z=>{const _=this[T].splice(this[k]);for(let Ie=0;Ie<_.length;Ie++){const te=_[Ie];Q.errorRequest(this,
te,P)}const Ee=()=>{this[ye]&&(this[ye](),this[ye]=null),z(null)};this[Je]?(this[Je].destroy(P,Ee),this[Je]=null):queueMicrotask(Ee),this[J]()})}}const Ze=c(25092);function ze(ke,P){if(ke[m]===0&&P.code!==
"UND_ERR_INFO"&&P.code!=="UND_ERR_SOCKET"){u(ke[k]===ke[D]);const z=ke[T].splice(ke[D]);for(let _=0;_<z.length;_++){const Ee=z[_];Q.errorRequest(ke,Ee,P)}u(ke[b]===0)}}async function Ne(ke){u(!ke[h]),
u(!ke[Je]);let{host:P,hostname:z,protocol:_,port:Ee}=ke[e];if(z[0]==="["){const Ie=z.indexOf("]");u(Ie!==-1);const te=z.substring(1,Ie);u(C.isIP(te)),z=te}ke[h]=!0,d.beforeConnect.hasSubscribers&&d.beforeConnect.
publish({connectParams:{host:P,hostname:z,protocol:_,port:Ee,version:ke[Je]?.version,servername:ke[s],localAddress:ke[se]},connector:ke[Re]});try{const Ie=await new Promise((te,we)=>{ke[Re]({host:P,hostname:z,
protocol:_,port:Ee,servername:ke[s],localAddress:ke[se]},(Ge,rt)=>{Ge?we(Ge):te(rt)})});if(ke.destroyed){Q.destroy(Ie.on("error",Fe),new o);return}u(Ie);try{ke[Je]=Ie.alpnProtocol==="h2"?await re(ke,Ie):
await K(ke,Ie)}catch(te){throw Ie.destroy().on("error",Fe),te}ke[h]=!1,Ie[Xe]=0,Ie[Ve]=ke[Ve],Ie[r]=ke,Ie[R]=null,d.connected.hasSubscribers&&d.connected.publish({connectParams:{host:P,hostname:z,protocol:_,
port:Ee,version:ke[Je]?.version,servername:ke[s],localAddress:ke[se]},connector:ke[Re],socket:Ie}),ke.emit("connect",ke[e],[ke])}catch(Ie){if(ke.destroyed)return;if(ke[h]=!1,d.connectError.hasSubscribers&&
d.connectError.publish({connectParams:{host:P,hostname:z,protocol:_,port:Ee,version:ke[Je]?.version,servername:ke[s],localAddress:ke[se]},connector:ke[Re],error:Ie}),Ie.code==="ERR_TLS_CERT_ALTNAME_IN\
VALID")for(u(ke[m]===0);ke[y]>0&&ke[T][ke[k]].servername===ke[s];){const te=ke[T][ke[k]++];Q.errorRequest(ke,te,Ie)}else ze(ke,Ie);ke.emit("connectionError",ke[e],[ke],Ie)}ke[J]()}function je(ke){ke[f]=
0,ke.emit("drain",ke[e],[ke])}function ot(ke,P){ke[w]!==2&&(ke[w]=2,xe(ke,P),ke[w]=0,ke[D]>256&&(ke[T].splice(0,ke[D]),ke[k]-=ke[D],ke[D]=0))}function xe(ke,P){for(;;){if(ke.destroyed){u(ke[y]===0);return}
if(ke[ye]&&!ke[b]){ke[ye](),ke[ye]=null;return}if(ke[Je]&&ke[Je].resume(),ke[l])ke[f]=2;else if(ke[f]===2){P?(ke[f]=1,queueMicrotask(()=>je(ke))):je(ke);continue}if(ke[y]===0||ke[m]>=(Me(ke)||1))return;
const z=ke[T][ke[k]];if(ke[e].protocol==="https:"&&ke[s]!==z.servername){if(ke[m]>0)return;ke[s]=z.servername,ke[Je]?.destroy(new t("servername changed"),()=>{ke[Je]=null,ot(ke)})}if(ke[h])return;if(!ke[Je]){
Ne(ke);return}if(ke[Je].destroyed||ke[Je].busy(z))return;!z.aborted&&ke[Je].write(z)?ke[k]++:ke[T].splice(ke[k],1)}}Z.exports=st}),21841:(function(Z,v,c){const u=c(4573),C=c(30883),{ClientDestroyedError:E,
ClientClosedError:Q,InvalidArgumentError:d}=c(68707),{kDestroy:a,kClose:A,kClosed:i,kDestroyed:t,kDispatch:o,kInterceptors:n}=c(36443),e=Symbol("onDestroyed"),s=Symbol("onClosed"),r=Symbol("Intercepte\
d Dispatch"),l=Symbol("webSocketOptions"),g=Symbol("eventSourceOptions");class w extends C{constructor(y){super(),this[t]=!1,this[e]=null,this[i]=!1,this[s]=[],this[l]=y?.webSocket??{},this[g]=y?.eventSource??
{}}get webSocketOptions(){return{maxFragments:this[l].maxFragments??131072,maxPayloadSize:this[l].maxPayloadSize??128*1024*1024}}get eventSourceOptions(){return{maxEventSize:this[g].maxEventSize??u.kStringMaxLength}}get destroyed(){
return this[t]}get closed(){return this[i]}get interceptors(){return this[n]}set interceptors(y){if(y){for(let b=y.length-1;b>=0;b--)if(typeof this[n][b]!="function")throw new d("interceptor must be a\
n function")}this[n]=y}close(y){if(y===void 0)return new Promise((T,S)=>{this.close((h,f)=>h?S(h):T(f))});if(typeof y!="function")throw new d("invalid callback");if(this[t]){queueMicrotask(()=>y(new E,
null));return}if(this[i]){this[s]?this[s].push(y):queueMicrotask(()=>y(null,null));return}this[i]=!0,this[s].push(y);const b=()=>{const T=this[s];this[s]=null;for(let S=0;S<T.length;S++)T[S](null,null)};
this[A]().then(()=>this.destroy()).then(()=>{queueMicrotask(b)})}destroy(y,b){if(typeof y=="function"&&(b=y,y=null),b===void 0)return new Promise((S,h)=>{this.destroy(y,(f,B)=>f?h(f):S(B))});if(typeof b!=
"function")throw new d("invalid callback");if(this[t]){this[e]?this[e].push(b):queueMicrotask(()=>b(null,null));return}y||(y=new E),this[t]=!0,this[e]=this[e]||[],this[e].push(b);const T=()=>{const S=this[e];
this[e]=null;for(let h=0;h<S.length;h++)S[h](null,null)};this[a](y).then(()=>{queueMicrotask(T)})}[r](y,b){if(!this[n]||this[n].length===0)return this[r]=this[o],this[o](y,b);let T=this[o].bind(this);
for(let S=this[n].length-1;S>=0;S--)T=this[n][S](T);return this[r]=T,T(y,b)}dispatch(y,b){if(!b||typeof b!="object")throw new d("handler must be an object");try{if(!y||typeof y!="object")throw new d("\
opts must be an object.");if(this[t]||this[e])throw new E;if(this[i])throw new Q;return this[r](y,b)}catch(T){if(typeof b.onError!="function")throw new d("invalid onError method");return b.onError(T),
!1}}}Z.exports=w}),30883:(function(Z,v,c){const u=c(78474);class C extends u{dispatch(){throw new Error("not implemented")}close(){throw new Error("not implemented")}destroy(){throw new Error("not imp\
lemented")}compose(...d){const a=Array.isArray(d[0])?d[0]:d;let A=this.dispatch.bind(this);for(const i of a)if(i!=null){if(typeof i!="function")throw new TypeError(`invalid interceptor, expected funct\
ion received ${typeof i}`);if(A=i(A),A==null||typeof A!="function"||A.length!==2)throw new TypeError("invalid interceptor")}return new E(this,A)}}class E extends C{#e=null;#t=null;constructor(d,a){super(),
this.#e=d,this.#t=a}dispatch(...d){this.#t(...d)}close(...d){return this.#e.close(...d)}destroy(...d){return this.#e.destroy(...d)}}Z.exports=C}),53137:(function(Z,v,c){const u=c(21841),{kClose:C,kDestroy:E,
kClosed:Q,kDestroyed:d,kDispatch:a,kNoProxyAgent:A,kHttpProxyAgent:i,kHttpsProxyAgent:t}=c(36443),o=c(76672),n=c(57405),e={"http:":80,"https:":443};let s=!1;class r extends u{#e=null;#t=null;#s=null;constructor(g={}){
super(),this.#s=g,s||(s=!0,process.emitWarning("EnvHttpProxyAgent is experimental, expect them to change at any time.",{code:"UNDICI-EHPA"}));const{httpProxy:w,httpsProxy:m,noProxy:y,...b}=g,{connect:T,
tls:S,requestTls:h}=b,f=typeof T=="function"?void 0:T,B=typeof S=="object"?S:void 0;this[A]=new n(h&&typeof T!="function"?{...b,connect:{...h,...T}}:b);const p=f||B?{...b,requestTls:{...B,...h,...f}}:
b,k=w??process.env.http_proxy??process.env.HTTP_PROXY;k?this[i]=new o({...p,uri:k}):this[i]=this[A];const D=m??process.env.https_proxy??process.env.HTTPS_PROXY;D?this[t]=new o({...p,uri:D}):this[t]=this[i],
this.#n()}[a](g,w){const m=new URL(g.origin);return this.#r(m).dispatch(g,w)}async[C](){await this[A].close(),this[i][Q]||await this[i].close(),this[t][Q]||await this[t].close()}async[E](g){await this[A].
destroy(g),this[i][d]||await this[i].destroy(g),this[t][d]||await this[t].destroy(g)}#r(g){let{protocol:w,host:m,port:y}=g;return m=m.replace(/:\d*$/,"").toLowerCase(),y=Number.parseInt(y,10)||e[w]||0,
this.#o(m,y)?w==="https:"?this[t]:this[i]:this[A]}#o(g,w){if(this.#i&&this.#n(),this.#t.length===0)return!0;if(this.#e==="*")return!1;for(let m=0;m<this.#t.length;m++){const y=this.#t[m];if(!(y.port&&
y.port!==w)){if(/^[.*]/.test(y.hostname)){if(g.endsWith(y.hostname.replace(/^\*/,"")))return!1}else if(g===y.hostname)return!1}}return!0}#n(){const g=this.#s.noProxy??this.#A,w=g.split(/[,\s]/),m=[];for(let y=0;y<
w.length;y++){const b=w[y];if(!b)continue;const T=b.match(/^(.+):(\d+)$/);m.push({hostname:(T?T[1]:b).toLowerCase(),port:T?Number.parseInt(T[2],10):0})}this.#e=g,this.#t=m}get#i(){return this.#s.noProxy!==
void 0?!1:this.#e!==this.#A}get#A(){return process.env.no_proxy??process.env.NO_PROXY??""}}Z.exports=r}),64660:(function(Z){class u{constructor(){this.bottom=0,this.top=0,this.list=new Array(2048),this.
next=null}isEmpty(){return this.top===this.bottom}isFull(){return(this.top+1&2047)===this.bottom}push(E){this.list[this.top]=E,this.top=this.top+1&2047}shift(){const E=this.list[this.bottom];return E===
void 0?null:(this.list[this.bottom]=void 0,this.bottom=this.bottom+1&2047,E)}}Z.exports=class{constructor(){this.head=this.tail=new u}isEmpty(){return this.head.isEmpty()}push(E){this.head.isFull()&&(this.
head=this.head.next=new u),this.head.push(E)}shift(){const E=this.tail,Q=E.shift();return E.isEmpty()&&E.next!==null&&(this.tail=E.next),Q}}}),42128:(function(Z,v,c){const u=c(21841),C=c(64660),{kConnected:E,
kSize:Q,kRunning:d,kPending:a,kQueued:A,kBusy:i,kFree:t,kUrl:o,kClose:n,kDestroy:e,kDispatch:s}=c(36443),r=c(43246),l=Symbol("clients"),g=Symbol("needDrain"),w=Symbol("queue"),m=Symbol("closed resolve"),
y=Symbol("onDrain"),b=Symbol("onConnect"),T=Symbol("onDisconnect"),S=Symbol("onConnectionError"),h=Symbol("get dispatcher"),f=Symbol("add client"),B=Symbol("remove client"),p=Symbol("stats");class k extends u{constructor(R){
super(R),this[w]=new C,this[l]=[],this[A]=0;const F=this;this[y]=function(G,M){const W=F[w];let $=!1;for(;!$;){const de=W.shift();if(!de)break;F[A]--,$=!this.dispatch(de.opts,de.handler)}this[g]=$,!this[g]&&
F[g]&&(F[g]=!1,F.emit("drain",G,[F,...M])),F[m]&&W.isEmpty()&&Promise.all(F[l].map(de=>de.close())).then(F[m])},this[b]=(N,G)=>{F.emit("connect",N,[F,...G])},this[T]=(N,G,M)=>{F.emit("disconnect",N,[F,
...G],M)},this[S]=(N,G,M)=>{F.emit("connectionError",N,[F,...G],M)},this[p]=new r(this)}get[i](){return this[g]}get[E](){return this[l].filter(R=>R[E]).length}get[t](){return this[l].filter(R=>R[E]&&!R[g]).
length}get[a](){let R=this[A];for(const{[a]:F}of this[l])R+=F;return R}get[d](){let R=0;for(const{[d]:F}of this[l])R+=F;return R}get[Q](){let R=this[A];for(const{[Q]:F}of this[l])R+=F;return R}get stats(){
return this[p]}async[n](){this[w].isEmpty()?await Promise.all(this[l].map(R=>R.close())):await new Promise(R=>{this[m]=R})}async[e](R){for(;;){const F=this[w].shift();if(!F)break;F.handler.onError(R)}
await Promise.all(this[l].map(F=>F.destroy(R)))}[s](R,F){const N=this[h]();return N?N.dispatch(R,F)||(N[g]=!0,this[g]=!this[h]()):(this[g]=!0,this[w].push({opts:R,handler:F}),this[A]++),!this[g]}[f](R){
return R.on("drain",this[y]).on("connect",this[b]).on("disconnect",this[T]).on("connectionError",this[S]),this[l].push(R),this[g]&&queueMicrotask(()=>{this[g]&&this[y](R[o],[this,R])}),this}[B](R){R.close(
()=>{const F=this[l].indexOf(R);F!==-1&&this[l].splice(F,1)}),this[g]=this[l].some(F=>!F[g]&&F.closed!==!0&&F.destroyed!==!0)}}Z.exports={PoolBase:k,kClients:l,kNeedDrain:g,kAddClient:f,kRemoveClient:B,
kGetDispatcher:h}}),43246:(function(Z,v,c){const{kFree:u,kConnected:C,kPending:E,kQueued:Q,kRunning:d,kSize:a}=c(36443),A=Symbol("pool");class i{constructor(o){this[A]=o}get connected(){return this[A][C]}get free(){
return this[A][u]}get pending(){return this[A][E]}get queued(){return this[A][Q]}get running(){return this[A][d]}get size(){return this[A][a]}}Z.exports=i}),30628:(function(Z,v,c){const{PoolBase:u,kClients:C,
kNeedDrain:E,kAddClient:Q,kGetDispatcher:d}=c(42128),a=c(23701),{InvalidArgumentError:A}=c(68707),i=c(3440),{kUrl:t,kInterceptors:o}=c(36443),n=c(59136),e=Symbol("options"),s=Symbol("connections"),r=Symbol(
"factory");function l(w,m){return new a(w,m)}class g extends u{constructor(m,{connections:y,factory:b=l,connect:T,connectTimeout:S,tls:h,maxCachedSessions:f,socketPath:B,autoSelectFamily:p,autoSelectFamilyAttemptTimeout:k,
allowH2:D,...R}={}){if(y!=null&&(!Number.isFinite(y)||y<0))throw new A("invalid connections");if(typeof b!="function")throw new A("factory must be a function.");if(T!=null&&typeof T!="function"&&typeof T!=
"object")throw new A("connect must be a function or an object");typeof T!="function"&&(T=n({...h,maxCachedSessions:f,allowH2:D,socketPath:B,timeout:S,...p?{autoSelectFamily:p,autoSelectFamilyAttemptTimeout:k}:
void 0,...T})),super(R),this[o]=R.interceptors?.Pool&&Array.isArray(R.interceptors.Pool)?R.interceptors.Pool:[],this[s]=y||null,this[t]=i.parseOrigin(m),this[e]={...i.deepClone(R),connect:T,allowH2:D},
this[e].interceptors=R.interceptors?{...R.interceptors}:void 0,this[r]=b,this.on("connectionError",(F,N,G)=>{for(const M of N){const W=this[C].indexOf(M);W!==-1&&this[C].splice(W,1)}})}[d](){for(const m of this[C])
if(!m[E])return m;if(!this[s]||this[C].length<this[s]){const m=this[r](this[t],this[e]);return this[Q](m),m}}}Z.exports=g}),76672:(function(Z,v,c){const{kProxy:u,kClose:C,kDestroy:E,kDispatch:Q,kInterceptors:d}=c(
36443),{URL:a}=c(73136),A=c(57405),i=c(30628),t=c(21841),{InvalidArgumentError:o,RequestAbortedError:n,SecureProxyConnectionError:e}=c(68707),s=c(59136),r=c(23701),l=Symbol("proxy agent"),g=Symbol("pr\
oxy client"),w=Symbol("proxy headers"),m=Symbol("request tls settings"),y=Symbol("proxy tls settings"),b=Symbol("connect endpoint function"),T=Symbol("tunnel proxy");function S(F){return F==="https:"?
443:80}function h(F,N){return new i(F,N)}const f=()=>{};function B(F,N){return N.connections===1?new r(F,N):new i(F,N)}class p extends t{#e;constructor(N,{headers:G={},connect:M,factory:W}){if(super(),
!N)throw new o("Proxy URL is mandatory");this[w]=G,W?this.#e=W(N,{connect:M}):this.#e=new r(N,{connect:M})}[Q](N,G){const M=G.onHeaders;G.onHeaders=function(Be,Re,Ue){if(Be===407){typeof G.onError=="f\
unction"&&G.onError(new o("Proxy Authentication Required (407)"));return}M&&M.call(this,Be,Re,Ue)};const{origin:W,path:$="/",headers:de={}}=N;if(N.path=W+$,!("host"in de)&&!("Host"in de)){const{host:Be}=new a(
W);de.host=Be}return N.headers={...this[w],...de},this.#e[Q](N,G)}async[C](){return this.#e.close()}async[E](N){return this.#e.destroy(N)}}class k extends t{constructor(N){if(super(),!N||typeof N=="ob\
ject"&&!(N instanceof a)&&!N.uri)throw new o("Proxy uri is mandatory");const{clientFactory:G=h}=N;if(typeof G!="function")throw new o("Proxy opts.clientFactory must be a function.");const{proxyTunnel:M=!0}=N,
W=this.#e(N),{href:$,origin:de,port:Be,protocol:Re,username:Ue,password:Ve,hostname:Xe}=W;if(this[u]={uri:$,protocol:Re},this[d]=N.interceptors?.ProxyAgent&&Array.isArray(N.interceptors.ProxyAgent)?N.
interceptors.ProxyAgent:[],this[m]=N.requestTls,this[y]=N.proxyTls,this[w]={...N.headers},this[T]=M,N.auth&&N.token)throw new o("opts.auth cannot be used in combination with opts.token");N.auth?this[w]["\
proxy-authorization"]=`Basic ${N.auth}`:N.token?this[w]["proxy-authorization"]=N.token:Ue&&Ve&&(this[w]["proxy-authorization"]=`Basic ${Buffer.from(`${decodeURIComponent(Ue)}:${decodeURIComponent(Ve)}`).
toString("base64")}`);const nt=s({...N.proxyTls});this[b]=s({...N.requestTls});const qe=N.factory||B,We=(Qe,se)=>{const{protocol:De}=new a(Qe);return!this[T]&&De==="http:"&&this[u].protocol==="http:"?
new p(this[u].uri,{headers:this[w],connect:nt,factory:qe}):qe(Qe,se)};this[g]=G(W,{connect:nt}),this[l]=new A({...N,factory:We,connect:async(Qe,se)=>{let De=Qe.host;Qe.port||(De+=`:${S(Qe.protocol)}`);
try{const{socket:ce,statusCode:Je}=await this[g].connect({origin:de,port:Be,path:De,signal:Qe.signal,headers:{...this[w],host:Qe.host},servername:this[y]?.servername||Xe});if(Je!==200&&(ce.on("error",
f).destroy(),se(new n(`Proxy response (${Je}) !== 200 when HTTP Tunneling`))),Qe.protocol!=="https:"){se(null,ce);return}let le;this[m]?le=this[m].servername:le=Qe.servername,this[b]({...Qe,servername:le,
httpSocket:ce},se)}catch(ce){ce.code==="ERR_TLS_CERT_ALTNAME_INVALID"?se(new e(ce)):se(ce)}}})}dispatch(N,G){const M=D(N.headers);if(R(M),M&&!("host"in M)&&!("Host"in M)){const{host:W}=new a(N.origin);
M.host=W}return this[l].dispatch({...N,headers:M},G)}#e(N){return typeof N=="string"?new a(N):N instanceof a?N:new a(N.uri)}async[C](){await this[l].close(),await this[g].close()}async[E](){await this[l].
destroy(),await this[g].destroy()}}function D(F){if(Array.isArray(F)){const N={};for(let G=0;G<F.length;G+=2)N[F[G]]=F[G+1];return N}return F}function R(F){if(F&&Object.keys(F).find(G=>G.toLowerCase()===
"proxy-authorization"))throw new o("Proxy-Authorization should be sent in ProxyAgent constructor")}Z.exports=k}),30050:(function(Z,v,c){const u=c(30883),C=c(17816);class E extends u{#e=null;#t=null;constructor(d,a={}){
super(a),this.#e=d,this.#t=a}dispatch(d,a){const A=new C({...d,retryOptions:this.#t},{dispatch:this.#e.dispatch.bind(this.#e),handler:a});return this.#e.dispatch(d,A)}close(){return this.#e.close()}destroy(){
return this.#e.destroy()}}Z.exports=E}),32581:(function(Z,v,c){const u=Symbol.for("undici.globalDispatcher.1"),{InvalidArgumentError:C}=c(68707),E=c(57405);let Q;a()===void 0&&d(new E);function d(A){if(!A||
typeof A.dispatch!="function")throw new C("Argument agent must implement Agent");try{Object.defineProperty(globalThis,u,{value:A,writable:!0,enumerable:!1,configurable:!1})}catch(i){if(i instanceof TypeError){
Q=A;return}throw i}}function a(){return globalThis[u]??Q}Z.exports={setGlobalDispatcher:d,getGlobalDispatcher:a}}),58155:(function(Z){Z.exports=class{#e;constructor(c){if(typeof c!="object"||c===null)
throw new TypeError("handler must be an object");this.#e=c}onConnect(...c){return this.#e.onConnect?.(...c)}onError(...c){return this.#e.onError?.(...c)}onUpgrade(...c){return this.#e.onUpgrade?.(...c)}onResponseStarted(...c){
return this.#e.onResponseStarted?.(...c)}onHeaders(...c){return this.#e.onHeaders?.(...c)}onData(...c){return this.#e.onData?.(...c)}onComplete(...c){return this.#e.onComplete?.(...c)}onBodySent(...c){
return this.#e.onBodySent?.(...c)}}}),8754:(function(Z,v,c){const u=c(3440),{kBodyUsed:C}=c(36443),E=c(34589),{InvalidArgumentError:Q}=c(68707),d=c(78474),a=[300,301,302,303,307,308],A=Symbol("body");
class i{constructor(r){this[A]=r,this[C]=!1}async*[Symbol.asyncIterator](){E(!this[C],"disturbed"),this[C]=!0,yield*this[A]}}class t{constructor(r,l,g,w){if(l!=null&&(!Number.isInteger(l)||l<0))throw new Q(
"maxRedirections must be a positive number");u.validateHandler(w,g.method,g.upgrade),this.dispatch=r,this.location=null,this.abort=null,this.opts={...g,maxRedirections:0},this.maxRedirections=l,this.handler=
w,this.history=[],this.redirectionLimitReached=!1,u.isStream(this.opts.body)?(u.bodyLength(this.opts.body)===0&&this.opts.body.on("data",function(){E(!1)}),typeof this.opts.body.readableDidRead!="bool\
ean"&&(this.opts.body[C]=!1,d.prototype.on.call(this.opts.body,"data",function(){this[C]=!0}))):this.opts.body&&typeof this.opts.body.pipeTo=="function"?this.opts.body=new i(this.opts.body):this.opts.
body&&typeof this.opts.body!="string"&&!ArrayBuffer.isView(this.opts.body)&&u.isIterable(this.opts.body)&&(this.opts.body=new i(this.opts.body))}onConnect(r){this.abort=r,this.handler.onConnect(r,{history:this.
history})}onUpgrade(r,l,g){this.handler.onUpgrade(r,l,g)}onError(r){this.handler.onError(r)}onHeaders(r,l,g,w){if(this.location=this.history.length>=this.maxRedirections||u.isDisturbed(this.opts.body)?
null:o(r,l),this.opts.throwOnMaxRedirect&&this.history.length>=this.maxRedirections){this.request&&this.request.abort(new Error("max redirects")),this.redirectionLimitReached=!0,this.abort(new Error("\
max redirects"));return}if(this.opts.origin&&this.history.push(new URL(this.opts.path,this.opts.origin)),!this.location)return this.handler.onHeaders(r,l,g,w);const{origin:m,pathname:y,search:b}=u.parseURL(
new URL(this.location,this.opts.origin&&new URL(this.opts.path,this.opts.origin))),T=b?`${y}${b}`:y,S=!this.opts.origin||new URL(this.opts.origin).origin!==m;this.opts.headers=e(this.opts.headers,r===
303,S),this.opts.path=T,S&&this.opts.servername!=null&&(this.opts.servername=null),this.opts.origin=m,this.opts.maxRedirections=0,this.opts.query=null,r===303&&this.opts.method!=="HEAD"&&(this.opts.method=
"GET",this.opts.body=null)}onData(r){if(!this.location)return this.handler.onData(r)}onComplete(r){this.location?(this.location=null,this.abort=null,this.dispatch(this.opts,this)):this.handler.onComplete(
r)}onBodySent(r){this.handler.onBodySent&&this.handler.onBodySent(r)}}function o(s,r){if(a.indexOf(s)===-1)return null;for(let l=0;l<r.length;l+=2)if(r[l].length===8&&u.headerNameToString(r[l])==="loc\
ation")return r[l+1]}function n(s,r,l){if(s.length===4)return u.headerNameToString(s)==="host";if(r&&u.headerNameToString(s).startsWith("content-"))return!0;if(l&&(s.length===13||s.length===6||s.length===
19)){const g=u.headerNameToString(s);return g==="authorization"||g==="cookie"||g==="proxy-authorization"}return!1}function e(s,r,l){const g=[];if(Array.isArray(s))for(let w=0;w<s.length;w+=2)n(s[w],r,
l)||g.push(s[w],s[w+1]);else if(s&&typeof s=="object")for(const w of Object.keys(s))n(w,r,l)||g.push(w,s[w]);else E(s==null,"headers must be an object or an array");return g}Z.exports=t}),17816:(function(Z,v,c){
const u=c(34589),{kRetryHandlerDefaultRetry:C}=c(36443),{RequestRetryError:E}=c(68707),{isDisturbed:Q,parseHeaders:d,parseRangeHeader:a,wrapRequestBody:A}=c(3440);function i(n){const e=Date.now();return new Date(
n).getTime()-e}function t(n,e,s,r){const l=n["content-length"];if(l==null||!Number.isFinite(e.start)||!Number.isFinite(e.end))return null;const g=Number(l),w=e.end-e.start+1;return!Number.isFinite(g)||
g!==w?new E("Content-Length mismatch",s,{headers:n,data:{count:r}}):null}class o{constructor(e,s){const{retryOptions:r,...l}=e,{retry:g,maxRetries:w,maxTimeout:m,minTimeout:y,timeoutFactor:b,methods:T,
errorCodes:S,retryAfter:h,statusCodes:f}=r??{};this.dispatch=s.dispatch,this.handler=s.handler,this.opts={...l,body:A(e.body)},this.abort=null,this.aborted=!1,this.retryOpts={retry:g??o[C],retryAfter:h??
!0,maxTimeout:m??30*1e3,minTimeout:y??500,timeoutFactor:b??2,maxRetries:w??5,methods:T??["GET","HEAD","OPTIONS","PUT","DELETE","TRACE"],statusCodes:f??[500,502,503,504,429],errorCodes:S??["ECONNRESET",
"ECONNREFUSED","ENOTFOUND","ENETDOWN","ENETUNREACH","EHOSTDOWN","EHOSTUNREACH","EPIPE","UND_ERR_SOCKET"]},this.retryCount=0,this.retryCountCheckpoint=0,this.start=0,this.end=null,this.etag=null,this.resume=
null,this.headersSent=!1,this.handler.onConnect(B=>{this.aborted=!0,this.abort?this.abort(B):this.reason=B})}checkpointResponseEnd(e,s){if(this.end==null&&this.opts.method!=="HEAD"){const r=e["content\
-length"];this.end=r!=null?Number(r)-1:null,u(this.end==null||Number.isFinite(this.end),"invalid content-length")}this.resume=this.end!=null?s:null}onRequestSent(){this.handler.onRequestSent&&this.handler.
onRequestSent()}onUpgrade(e,s,r){this.handler.onUpgrade&&this.handler.onUpgrade(e,s,r)}onConnect(e){this.aborted?e(this.reason):this.abort=e}onBodySent(e){if(this.handler.onBodySent)return this.handler.
onBodySent(e)}static[C](e,{state:s,opts:r},l){const{statusCode:g,code:w,headers:m}=e,{method:y,retryOptions:b}=r,{maxRetries:T,minTimeout:S,maxTimeout:h,timeoutFactor:f,statusCodes:B,errorCodes:p,methods:k}=b,
{counter:D}=s;if(w&&w!=="UND_ERR_REQ_RETRY"&&!p.includes(w)){l(e);return}if(Array.isArray(k)&&!k.includes(y)){l(e);return}if(g!=null&&Array.isArray(B)&&!B.includes(g)){l(e);return}if(D>T){l(e);return}
let R=m?.["retry-after"];R&&(R=Number(R),R=Number.isNaN(R)?i(R):R*1e3);const F=R>0?Math.min(R,h):Math.min(S*f**(D-1),h);setTimeout(()=>l(null),F)}onHeaders(e,s,r,l){const g=d(s);if(this.retryCount+=1,
e>=300)return!this.headersSent&&this.retryOpts.statusCodes.includes(e)===!1?(this.headersSent=!0,this.checkpointResponseEnd(g,r),this.handler.onHeaders(e,s,r,l)):(this.abort(new E("Request failed",e,{
headers:g,data:{count:this.retryCount}})),!1);if(this.resume!=null){if(this.resume=null,e!==206&&(this.start>0||e!==200))return this.abort(new E("server does not support the range header and the paylo\
ad was partially consumed",e,{headers:g,data:{count:this.retryCount}})),!1;const m=a(g["content-range"]);if(!m)return this.abort(new E("Content-Range mismatch",e,{headers:g,data:{count:this.retryCount}})),
!1;if(this.etag!=null&&this.etag!==g.etag)return this.abort(new E("ETag mismatch",e,{headers:g,data:{count:this.retryCount}})),!1;const y=t(g,m,e,this.retryCount);if(y!=null)return this.abort(y),!1;const{
start:b,size:T,end:S=T-1}=m;return this.start!==b||this.end!=null&&this.end!==S?(this.abort(new E("Content-Range mismatch",e,{headers:g,data:{count:this.retryCount}})),!1):(this.resume=r,!0)}if(this.end==
null){if(e===206){const m=a(g["content-range"]);if(m==null)return this.headersSent=!0,this.handler.onHeaders(e,s,r,l);const y=t(g,m,e,this.retryCount);if(y!=null)return this.abort(y),!1;const{start:b,
size:T,end:S=T-1}=m;u(b!=null&&Number.isFinite(b),"content-range mismatch"),u(S!=null&&Number.isFinite(S),"invalid content-length"),this.start=b,this.end=S}if(this.end==null){const m=g["content-length"];
this.end=m!=null?Number(m)-1:null}return u(Number.isFinite(this.start)),u(this.end==null||Number.isFinite(this.end),"invalid content-length"),this.resume=r,this.headersSent=!0,this.etag=g.etag!=null?g.
etag:null,this.etag!=null&&this.etag.startsWith("W/")&&(this.etag=null),this.handler.onHeaders(e,s,r,l)}const w=new E("Request failed",e,{headers:g,data:{count:this.retryCount}});return this.abort(w),
!1}onData(e){return this.start+=e.length,this.handler.onData(e)}onComplete(e){return this.retryCount=0,this.handler.onComplete(e)}onError(e){if(this.aborted||Q(this.opts.body)||this.headersSent&&this.
resume==null)return this.handler.onError(e);this.retryCount-this.retryCountCheckpoint>0?this.retryCount=this.retryCountCheckpoint+(this.retryCount-this.retryCountCheckpoint):this.retryCount+=1,this.retryOpts.
retry(e,{state:{counter:this.retryCount},opts:{retryOptions:this.retryOpts,...this.opts}},s.bind(this));function s(r){if(r!=null||this.aborted||Q(this.opts.body))return this.handler.onError(r);if(this.
start!==0){const l={range:`bytes=${this.start}-${this.end??""}`};this.etag!=null&&(l["if-match"]=this.etag),this.opts={...this.opts,headers:{...this.opts.headers,...l}}}try{this.retryCountCheckpoint=this.
retryCount,this.dispatch(this.opts,this)}catch(l){this.handler.onError(l)}}}}Z.exports=o}),70379:(function(Z,v,c){const{isIP:u}=c(77030),{lookup:C}=c(40610),E=c(58155),{InvalidArgumentError:Q,InformationalError:d}=c(
68707),a=Math.pow(2,31)-1;class A{#e=0;#t=0;#s=new Map;dualStack=!0;affinity=null;lookup=null;pick=null;constructor(o){this.#e=o.maxTTL,this.#t=o.maxItems,this.dualStack=o.dualStack,this.affinity=o.affinity,
this.lookup=o.lookup??this.#r,this.pick=o.pick??this.#o}get full(){return this.#s.size===this.#t}runLookup(o,n,e){const s=this.#s.get(o.hostname);if(s==null&&this.full){e(null,o.origin);return}const r={
affinity:this.affinity,dualStack:this.dualStack,lookup:this.lookup,pick:this.pick,...n.dns,maxTTL:this.#e,maxItems:this.#t};if(s==null)this.lookup(o,r,(l,g)=>{if(l||g==null||g.length===0){e(l??new d("\
No DNS entries found"));return}this.setRecords(o,g);const w=this.#s.get(o.hostname),m=this.pick(o,w,r.affinity);let y;typeof m.port=="number"?y=`:${m.port}`:o.port!==""?y=`:${o.port}`:y="",e(null,`${o.
protocol}//${m.family===6?`[${m.address}]`:m.address}${y}`)});else{const l=this.pick(o,s,r.affinity);if(l==null){this.#s.delete(o.hostname),this.runLookup(o,n,e);return}let g;typeof l.port=="number"?g=
`:${l.port}`:o.port!==""?g=`:${o.port}`:g="",e(null,`${o.protocol}//${l.family===6?`[${l.address}]`:l.address}${g}`)}}#r(o,n,e){C(o.hostname,{all:!0,family:this.dualStack===!1?this.affinity:0,order:"i\
pv4first"},(s,r)=>{if(s)return e(s);const l=new Map;for(const g of r)l.set(`${g.address}:${g.family}`,g);e(null,l.values())})}#o(o,n,e){let s=null;const{records:r,offset:l}=n;let g;if(this.dualStack?(e==
null&&(l==null||l===a?(n.offset=0,e=4):(n.offset++,e=(n.offset&1)===1?6:4)),r[e]!=null&&r[e].ips.length>0?g=r[e]:g=r[e===4?6:4]):g=r[e],g==null||g.ips.length===0)return s;g.offset==null||g.offset===a?
g.offset=0:g.offset++;const w=g.offset%g.ips.length;return s=g.ips[w]??null,s==null?s:Date.now()-s.timestamp>s.ttl?(g.ips.splice(w,1),this.pick(o,n,e)):s}setRecords(o,n){const e=Date.now(),s={records:{
4:null,6:null}};for(const r of n){r.timestamp=e,typeof r.ttl=="number"?r.ttl=Math.min(r.ttl,this.#e):r.ttl=this.#e;const l=s.records[r.family]??{ips:[]};l.ips.push(r),s.records[r.family]=l}this.#s.set(
o.hostname,s)}getHandler(o,n){return new i(this,o,n)}}class i extends E{#e=null;#t=null;#s=null;#r=null;#o=null;constructor(o,{origin:n,handler:e,dispatch:s},r){super(e),this.#o=n,this.#r=e,this.#t={...r},
this.#e=o,this.#s=s}onError(o){switch(o.code){case"ETIMEDOUT":case"ECONNREFUSED":{if(this.#e.dualStack){this.#e.runLookup(this.#o,this.#t,(n,e)=>{if(n)return this.#r.onError(n);const s={...this.#t,origin:e};
this.#s(s,this)});return}this.#r.onError(o);return}case"ENOTFOUND":this.#e.deleteRecord(this.#o);default:this.#r.onError(o);break}}}Z.exports=t=>{if(t?.maxTTL!=null&&(typeof t?.maxTTL!="number"||t?.maxTTL<
0))throw new Q("Invalid maxTTL. Must be a positive number");if(t?.maxItems!=null&&(typeof t?.maxItems!="number"||t?.maxItems<1))throw new Q("Invalid maxItems. Must be a positive number and greater tha\
n zero");if(t?.affinity!=null&&t?.affinity!==4&&t?.affinity!==6)throw new Q("Invalid affinity. Must be either 4 or 6");if(t?.dualStack!=null&&typeof t?.dualStack!="boolean")throw new Q("Invalid dualSt\
ack. Must be a boolean");if(t?.lookup!=null&&typeof t?.lookup!="function")throw new Q("Invalid lookup. Must be a function");if(t?.pick!=null&&typeof t?.pick!="function")throw new Q("Invalid pick. Must\
 be a function");const o=t?.dualStack??!0;let n;o?n=t?.affinity??null:n=t?.affinity??4;const e={maxTTL:t?.maxTTL??1e4,lookup:t?.lookup??null,pick:t?.pick??null,dualStack:o,affinity:n,maxItems:t?.maxItems??
1/0},s=new A(e);return r=>function(g,w){const m=g.origin.constructor===URL?g.origin:new URL(g.origin);return u(m.hostname)!==0?r(g,w):(s.runLookup(m,g,(y,b)=>{if(y)return w.onError(y);let T=null;T={...g,
servername:m.hostname,origin:b,headers:{host:m.hostname,...g.headers}},r(T,s.getHandler({origin:m,dispatch:r,handler:w},g))}),!0)}}}),88060:(function(Z,v,c){const u=c(3440),{InvalidArgumentError:C,RequestAbortedError:E}=c(
68707),Q=c(58155);class d extends Q{#e=1024*1024;#t=null;#s=!1;#r=!1;#o=0;#n=null;#i=null;constructor({maxSize:i},t){if(super(t),i!=null&&(!Number.isFinite(i)||i<1))throw new C("maxSize must be a numb\
er greater than 0");this.#e=i??this.#e,this.#i=t}onConnect(i){this.#t=i,this.#i.onConnect(this.#A.bind(this))}#A(i){this.#r=!0,this.#n=i}onHeaders(i,t,o,n){const s=u.parseHeaders(t)["content-length"];
if(s!=null&&s>this.#e)throw new E(`Response size (${s}) larger than maxSize (${this.#e})`);return this.#r?!0:this.#i.onHeaders(i,t,o,n)}onError(i){this.#s||(i=this.#n??i,this.#i.onError(i))}onData(i){
return this.#o=this.#o+i.length,this.#o>=this.#e&&(this.#s=!0,this.#r?this.#i.onError(this.#n):this.#i.onComplete([])),!0}onComplete(i){if(!this.#s){if(this.#r){this.#i.onError(this.reason);return}this.#i.
onComplete(i)}}}function a({maxSize:A}={maxSize:1024*1024}){return i=>function(o,n){const{dumpMaxSize:e=A}=o,s=new d({maxSize:e},n);return i(o,s)}}Z.exports=a}),25092:(function(Z,v,c){const u=c(8754);
function C({maxRedirections:E}){return Q=>function(a,A){const{maxRedirections:i=E}=a;if(!i)return Q(a,A);const t=new u(Q,i,a,A);return a={...a,maxRedirections:0},Q(a,t)}}Z.exports=C}),21514:(function(Z,v,c){
const u=c(8754);Z.exports=C=>{const E=C?.maxRedirections;return Q=>function(a,A){const{maxRedirections:i=E,...t}=a;if(!i)return Q(a,A);const o=new u(Q,i,a,A);return Q(t,o)}}}),92026:(function(Z,v,c){const u=c(
17816);Z.exports=C=>E=>function(d,a){return E(d,new u({...d,retryOptions:{...C,...d.retryOptions}},{handler:a,dispatch:E}))}}),52824:(function(Z,v,c){Object.defineProperty(v,"__esModule",{value:!0}),v.
SPECIAL_HEADERS=v.HEADER_STATE=v.MINOR=v.MAJOR=v.CONNECTION_TOKEN_CHARS=v.HEADER_CHARS=v.TOKEN=v.STRICT_TOKEN=v.HEX=v.URL_CHAR=v.STRICT_URL_CHAR=v.USERINFO_CHARS=v.MARK=v.ALPHANUM=v.NUM=v.HEX_MAP=v.NUM_MAP=
v.ALPHA=v.FINISH=v.H_METHOD_MAP=v.METHOD_MAP=v.METHODS_RTSP=v.METHODS_ICE=v.METHODS_HTTP=v.METHODS=v.LENIENT_FLAGS=v.FLAGS=v.TYPE=v.ERROR=void 0;const u=c(50172);var C;(function(t){t[t.OK=0]="OK",t[t.
INTERNAL=1]="INTERNAL",t[t.STRICT=2]="STRICT",t[t.LF_EXPECTED=3]="LF_EXPECTED",t[t.UNEXPECTED_CONTENT_LENGTH=4]="UNEXPECTED_CONTENT_LENGTH",t[t.CLOSED_CONNECTION=5]="CLOSED_CONNECTION",t[t.INVALID_METHOD=
6]="INVALID_METHOD",t[t.INVALID_URL=7]="INVALID_URL",t[t.INVALID_CONSTANT=8]="INVALID_CONSTANT",t[t.INVALID_VERSION=9]="INVALID_VERSION",t[t.INVALID_HEADER_TOKEN=10]="INVALID_HEADER_TOKEN",t[t.INVALID_CONTENT_LENGTH=
11]="INVALID_CONTENT_LENGTH",t[t.INVALID_CHUNK_SIZE=12]="INVALID_CHUNK_SIZE",t[t.INVALID_STATUS=13]="INVALID_STATUS",t[t.INVALID_EOF_STATE=14]="INVALID_EOF_STATE",t[t.INVALID_TRANSFER_ENCODING=15]="IN\
VALID_TRANSFER_ENCODING",t[t.CB_MESSAGE_BEGIN=16]="CB_MESSAGE_BEGIN",t[t.CB_HEADERS_COMPLETE=17]="CB_HEADERS_COMPLETE",t[t.CB_MESSAGE_COMPLETE=18]="CB_MESSAGE_COMPLETE",t[t.CB_CHUNK_HEADER=19]="CB_CHU\
NK_HEADER",t[t.CB_CHUNK_COMPLETE=20]="CB_CHUNK_COMPLETE",t[t.PAUSED=21]="PAUSED",t[t.PAUSED_UPGRADE=22]="PAUSED_UPGRADE",t[t.PAUSED_H2_UPGRADE=23]="PAUSED_H2_UPGRADE",t[t.USER=24]="USER"})(C=v.ERROR||
(v.ERROR={}));var E;(function(t){t[t.BOTH=0]="BOTH",t[t.REQUEST=1]="REQUEST",t[t.RESPONSE=2]="RESPONSE"})(E=v.TYPE||(v.TYPE={}));var Q;(function(t){t[t.CONNECTION_KEEP_ALIVE=1]="CONNECTION_KEEP_ALIVE",
t[t.CONNECTION_CLOSE=2]="CONNECTION_CLOSE",t[t.CONNECTION_UPGRADE=4]="CONNECTION_UPGRADE",t[t.CHUNKED=8]="CHUNKED",t[t.UPGRADE=16]="UPGRADE",t[t.CONTENT_LENGTH=32]="CONTENT_LENGTH",t[t.SKIPBODY=64]="S\
KIPBODY",t[t.TRAILING=128]="TRAILING",t[t.TRANSFER_ENCODING=512]="TRANSFER_ENCODING"})(Q=v.FLAGS||(v.FLAGS={}));var d;(function(t){t[t.HEADERS=1]="HEADERS",t[t.CHUNKED_LENGTH=2]="CHUNKED_LENGTH",t[t.KEEP_ALIVE=
4]="KEEP_ALIVE"})(d=v.LENIENT_FLAGS||(v.LENIENT_FLAGS={}));var a;(function(t){t[t.DELETE=0]="DELETE",t[t.GET=1]="GET",t[t.HEAD=2]="HEAD",t[t.POST=3]="POST",t[t.PUT=4]="PUT",t[t.CONNECT=5]="CONNECT",t[t.
OPTIONS=6]="OPTIONS",t[t.TRACE=7]="TRACE",t[t.COPY=8]="COPY",t[t.LOCK=9]="LOCK",t[t.MKCOL=10]="MKCOL",t[t.MOVE=11]="MOVE",t[t.PROPFIND=12]="PROPFIND",t[t.PROPPATCH=13]="PROPPATCH",t[t.SEARCH=14]="SEAR\
CH",t[t.UNLOCK=15]="UNLOCK",t[t.BIND=16]="BIND",t[t.REBIND=17]="REBIND",t[t.UNBIND=18]="UNBIND",t[t.ACL=19]="ACL",t[t.REPORT=20]="REPORT",t[t.MKACTIVITY=21]="MKACTIVITY",t[t.CHECKOUT=22]="CHECKOUT",t[t.
MERGE=23]="MERGE",t[t["M-SEARCH"]=24]="M-SEARCH",t[t.NOTIFY=25]="NOTIFY",t[t.SUBSCRIBE=26]="SUBSCRIBE",t[t.UNSUBSCRIBE=27]="UNSUBSCRIBE",t[t.PATCH=28]="PATCH",t[t.PURGE=29]="PURGE",t[t.MKCALENDAR=30]=
"MKCALENDAR",t[t.LINK=31]="LINK",t[t.UNLINK=32]="UNLINK",t[t.SOURCE=33]="SOURCE",t[t.PRI=34]="PRI",t[t.DESCRIBE=35]="DESCRIBE",t[t.ANNOUNCE=36]="ANNOUNCE",t[t.SETUP=37]="SETUP",t[t.PLAY=38]="PLAY",t[t.
PAUSE=39]="PAUSE",t[t.TEARDOWN=40]="TEARDOWN",t[t.GET_PARAMETER=41]="GET_PARAMETER",t[t.SET_PARAMETER=42]="SET_PARAMETER",t[t.REDIRECT=43]="REDIRECT",t[t.RECORD=44]="RECORD",t[t.FLUSH=45]="FLUSH"})(a=
v.METHODS||(v.METHODS={})),v.METHODS_HTTP=[a.DELETE,a.GET,a.HEAD,a.POST,a.PUT,a.CONNECT,a.OPTIONS,a.TRACE,a.COPY,a.LOCK,a.MKCOL,a.MOVE,a.PROPFIND,a.PROPPATCH,a.SEARCH,a.UNLOCK,a.BIND,a.REBIND,a.UNBIND,
a.ACL,a.REPORT,a.MKACTIVITY,a.CHECKOUT,a.MERGE,a["M-SEARCH"],a.NOTIFY,a.SUBSCRIBE,a.UNSUBSCRIBE,a.PATCH,a.PURGE,a.MKCALENDAR,a.LINK,a.UNLINK,a.PRI,a.SOURCE],v.METHODS_ICE=[a.SOURCE],v.METHODS_RTSP=[a.
OPTIONS,a.DESCRIBE,a.ANNOUNCE,a.SETUP,a.PLAY,a.PAUSE,a.TEARDOWN,a.GET_PARAMETER,a.SET_PARAMETER,a.REDIRECT,a.RECORD,a.FLUSH,a.GET,a.POST],v.METHOD_MAP=u.enumToMap(a),v.H_METHOD_MAP={},Object.keys(v.METHOD_MAP).
forEach(t=>{/^H/.test(t)&&(v.H_METHOD_MAP[t]=v.METHOD_MAP[t])});var A;(function(t){t[t.SAFE=0]="SAFE",t[t.SAFE_WITH_CB=1]="SAFE_WITH_CB",t[t.UNSAFE=2]="UNSAFE"})(A=v.FINISH||(v.FINISH={})),v.ALPHA=[];
for(let t=65;t<=90;t++)v.ALPHA.push(String.fromCharCode(t)),v.ALPHA.push(String.fromCharCode(t+32));v.NUM_MAP={0:0,1:1,2:2,3:3,4:4,5:5,6:6,7:7,8:8,9:9},v.HEX_MAP={0:0,1:1,2:2,3:3,4:4,5:5,6:6,7:7,8:8,9:9,
A:10,B:11,C:12,D:13,E:14,F:15,a:10,b:11,c:12,d:13,e:14,f:15},v.NUM=["0","1","2","3","4","5","6","7","8","9"],v.ALPHANUM=v.ALPHA.concat(v.NUM),v.MARK=["-","_",".","!","~","*","'","(",")"],v.USERINFO_CHARS=
v.ALPHANUM.concat(v.MARK).concat(["%",";",":","&","=","+","$",","]),v.STRICT_URL_CHAR=["!",'"',"$","%","&","'","(",")","*","+",",","-",".","/",":",";","<","=",">","@","[","\\","]","^","_","`","{","|",
"}","~"].concat(v.ALPHANUM),v.URL_CHAR=v.STRICT_URL_CHAR.concat(["	","\f"]);for(let t=128;t<=255;t++)v.URL_CHAR.push(t);v.HEX=v.NUM.concat(["a","b","c","d","e","f","A","B","C","D","E","F"]),v.STRICT_TOKEN=
["!","#","$","%","&","'","*","+","-",".","^","_","`","|","~"].concat(v.ALPHANUM),v.TOKEN=v.STRICT_TOKEN.concat([" "]),v.HEADER_CHARS=["	"];for(let t=32;t<=255;t++)t!==127&&v.HEADER_CHARS.push(t);v.CONNECTION_TOKEN_CHARS=
v.HEADER_CHARS.filter(t=>t!==44),v.MAJOR=v.NUM_MAP,v.MINOR=v.MAJOR;var i;(function(t){t[t.GENERAL=0]="GENERAL",t[t.CONNECTION=1]="CONNECTION",t[t.CONTENT_LENGTH=2]="CONTENT_LENGTH",t[t.TRANSFER_ENCODING=
3]="TRANSFER_ENCODING",t[t.UPGRADE=4]="UPGRADE",t[t.CONNECTION_KEEP_ALIVE=5]="CONNECTION_KEEP_ALIVE",t[t.CONNECTION_CLOSE=6]="CONNECTION_CLOSE",t[t.CONNECTION_UPGRADE=7]="CONNECTION_UPGRADE",t[t.TRANSFER_ENCODING_CHUNKED=
8]="TRANSFER_ENCODING_CHUNKED"})(i=v.HEADER_STATE||(v.HEADER_STATE={})),v.SPECIAL_HEADERS={connection:i.CONNECTION,"content-length":i.CONTENT_LENGTH,"proxy-connection":i.CONNECTION,"transfer-encoding":i.
TRANSFER_ENCODING,upgrade:i.UPGRADE}}),63870:(function(Z,v,c){const{Buffer:u}=c(4573);Z.exports=u.from("AGFzbQEAAAABJwdgAX8Bf2ADf39/AX9gAX8AYAJ/fwBgBH9/f38Bf2AAAGADf39/AALLAQgDZW52GHdhc21fb25faGVhZGVy\
c19jb21wbGV0ZQAEA2VudhV3YXNtX29uX21lc3NhZ2VfYmVnaW4AAANlbnYLd2FzbV9vbl91cmwAAQNlbnYOd2FzbV9vbl9zdGF0dXMAAQNlbnYUd2FzbV9vbl9oZWFkZXJfZmllbGQAAQNlbnYUd2FzbV9vbl9oZWFkZXJfdmFsdWUAAQNlbnYMd2FzbV9vbl9ib2R5\
AAEDZW52GHdhc21fb25fbWVzc2FnZV9jb21wbGV0ZQAAAy0sBQYAAAIAAAAAAAACAQIAAgICAAADAAAAAAMDAwMBAQEBAQEBAQEAAAIAAAAEBQFwARISBQMBAAIGCAF/AUGA1AQLB9EFIgZtZW1vcnkCAAtfaW5pdGlhbGl6ZQAIGV9faW5kaXJlY3RfZnVuY3Rpb25f\
dGFibGUBAAtsbGh0dHBfaW5pdAAJGGxsaHR0cF9zaG91bGRfa2VlcF9hbGl2ZQAvDGxsaHR0cF9hbGxvYwALBm1hbGxvYwAxC2xsaHR0cF9mcmVlAAwEZnJlZQAMD2xsaHR0cF9nZXRfdHlwZQANFWxsaHR0cF9nZXRfaHR0cF9tYWpvcgAOFWxsaHR0cF9nZXRfaHR0\
cF9taW5vcgAPEWxsaHR0cF9nZXRfbWV0aG9kABAWbGxodHRwX2dldF9zdGF0dXNfY29kZQAREmxsaHR0cF9nZXRfdXBncmFkZQASDGxsaHR0cF9yZXNldAATDmxsaHR0cF9leGVjdXRlABQUbGxodHRwX3NldHRpbmdzX2luaXQAFQ1sbGh0dHBfZmluaXNoABYMbGxo\
dHRwX3BhdXNlABcNbGxodHRwX3Jlc3VtZQAYG2xsaHR0cF9yZXN1bWVfYWZ0ZXJfdXBncmFkZQAZEGxsaHR0cF9nZXRfZXJybm8AGhdsbGh0dHBfZ2V0X2Vycm9yX3JlYXNvbgAbF2xsaHR0cF9zZXRfZXJyb3JfcmVhc29uABwUbGxodHRwX2dldF9lcnJvcl9wb3MA\
HRFsbGh0dHBfZXJybm9fbmFtZQAeEmxsaHR0cF9tZXRob2RfbmFtZQAfEmxsaHR0cF9zdGF0dXNfbmFtZQAgGmxsaHR0cF9zZXRfbGVuaWVudF9oZWFkZXJzACEhbGxodHRwX3NldF9sZW5pZW50X2NodW5rZWRfbGVuZ3RoACIdbGxodHRwX3NldF9sZW5pZW50X2tl\
ZXBfYWxpdmUAIyRsbGh0dHBfc2V0X2xlbmllbnRfdHJhbnNmZXJfZW5jb2RpbmcAJBhsbGh0dHBfbWVzc2FnZV9uZWVkc19lb2YALgkXAQBBAQsRAQIDBAUKBgcrLSwqKSglJyYK07MCLBYAQYjQACgCAARAAAtBiNAAQQE2AgALFAAgABAwIAAgAjYCOCAAIAE6ACgL\
FAAgACAALwEyIAAtAC4gABAvEAALHgEBf0HAABAyIgEQMCABQYAINgI4IAEgADoAKCABC48MAQd/AkAgAEUNACAAQQhrIgEgAEEEaygCACIAQXhxIgRqIQUCQCAAQQFxDQAgAEEDcUUNASABIAEoAgAiAGsiAUGc0AAoAgBJDQEgACAEaiEEAkACQEGg0AAoAgAgAUcE\
QCAAQf8BTQRAIABBA3YhAyABKAIIIgAgASgCDCICRgRAQYzQAEGM0AAoAgBBfiADd3E2AgAMBQsgAiAANgIIIAAgAjYCDAwECyABKAIYIQYgASABKAIMIgBHBEAgACABKAIIIgI2AgggAiAANgIMDAMLIAFBFGoiAygCACICRQRAIAEoAhAiAkUNAiABQRBqIQMLA0Ag\
AyEHIAIiAEEUaiIDKAIAIgINACAAQRBqIQMgACgCECICDQALIAdBADYCAAwCCyAFKAIEIgBBA3FBA0cNAiAFIABBfnE2AgRBlNAAIAQ2AgAgBSAENgIAIAEgBEEBcjYCBAwDC0EAIQALIAZFDQACQCABKAIcIgJBAnRBvNIAaiIDKAIAIAFGBEAgAyAANgIAIAANAUGQ\
0ABBkNAAKAIAQX4gAndxNgIADAILIAZBEEEUIAYoAhAgAUYbaiAANgIAIABFDQELIAAgBjYCGCABKAIQIgIEQCAAIAI2AhAgAiAANgIYCyABQRRqKAIAIgJFDQAgAEEUaiACNgIAIAIgADYCGAsgASAFTw0AIAUoAgQiAEEBcUUNAAJAAkACQAJAIABBAnFFBEBBpNAA\
KAIAIAVGBEBBpNAAIAE2AgBBmNAAQZjQACgCACAEaiIANgIAIAEgAEEBcjYCBCABQaDQACgCAEcNBkGU0ABBADYCAEGg0ABBADYCAAwGC0Gg0AAoAgAgBUYEQEGg0AAgATYCAEGU0ABBlNAAKAIAIARqIgA2AgAgASAAQQFyNgIEIAAgAWogADYCAAwGCyAAQXhxIARq\
IQQgAEH/AU0EQCAAQQN2IQMgBSgCCCIAIAUoAgwiAkYEQEGM0ABBjNAAKAIAQX4gA3dxNgIADAULIAIgADYCCCAAIAI2AgwMBAsgBSgCGCEGIAUgBSgCDCIARwRAQZzQACgCABogACAFKAIIIgI2AgggAiAANgIMDAMLIAVBFGoiAygCACICRQRAIAUoAhAiAkUNAiAF\
QRBqIQMLA0AgAyEHIAIiAEEUaiIDKAIAIgINACAAQRBqIQMgACgCECICDQALIAdBADYCAAwCCyAFIABBfnE2AgQgASAEaiAENgIAIAEgBEEBcjYCBAwDC0EAIQALIAZFDQACQCAFKAIcIgJBAnRBvNIAaiIDKAIAIAVGBEAgAyAANgIAIAANAUGQ0ABBkNAAKAIAQX4g\
AndxNgIADAILIAZBEEEUIAYoAhAgBUYbaiAANgIAIABFDQELIAAgBjYCGCAFKAIQIgIEQCAAIAI2AhAgAiAANgIYCyAFQRRqKAIAIgJFDQAgAEEUaiACNgIAIAIgADYCGAsgASAEaiAENgIAIAEgBEEBcjYCBCABQaDQACgCAEcNAEGU0AAgBDYCAAwBCyAEQf8BTQRA\
IARBeHFBtNAAaiEAAn9BjNAAKAIAIgJBASAEQQN2dCIDcUUEQEGM0AAgAiADcjYCACAADAELIAAoAggLIgIgATYCDCAAIAE2AgggASAANgIMIAEgAjYCCAwBC0EfIQIgBEH///8HTQRAIARBJiAEQQh2ZyIAa3ZBAXEgAEEBdGtBPmohAgsgASACNgIcIAFCADcCECAC\
QQJ0QbzSAGohAAJAQZDQACgCACIDQQEgAnQiB3FFBEAgACABNgIAQZDQACADIAdyNgIAIAEgADYCGCABIAE2AgggASABNgIMDAELIARBGSACQQF2a0EAIAJBH0cbdCECIAAoAgAhAAJAA0AgACIDKAIEQXhxIARGDQEgAkEddiEAIAJBAXQhAiADIABBBHFqQRBqIgco\
AgAiAA0ACyAHIAE2AgAgASADNgIYIAEgATYCDCABIAE2AggMAQsgAygCCCIAIAE2AgwgAyABNgIIIAFBADYCGCABIAM2AgwgASAANgIIC0Gs0ABBrNAAKAIAQQFrIgBBfyAAGzYCAAsLBwAgAC0AKAsHACAALQAqCwcAIAAtACsLBwAgAC0AKQsHACAALwEyCwcAIAAt\
AC4LQAEEfyAAKAIYIQEgAC0ALSECIAAtACghAyAAKAI4IQQgABAwIAAgBDYCOCAAIAM6ACggACACOgAtIAAgATYCGAu74gECB38DfiABIAJqIQQCQCAAIgIoAgwiAA0AIAIoAgQEQCACIAE2AgQLIwBBEGsiCCQAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJA\
AkACQAJAAkACQAJAAkACQAJAAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJA\
AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJA\
AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAIoAhwiA0EBaw7dAdoBAdkBAgMEBQYHCAkKCwwN\
DtgBDxDXARES1gETFBUWFxgZGhvgAd8BHB0e1QEfICEiIyQl1AEmJygpKiss0wHSAS0u0QHQAS8wMTIzNDU2Nzg5Ojs8PT4/QEFCQ0RFRtsBR0hJSs8BzgFLzQFMzAFNTk9QUVJTVFVWV1hZWltcXV5fYGFiY2RlZmdoaWprbG1ub3BxcnN0dXZ3eHl6e3x9fn+AAYEB\
ggGDAYQBhQGGAYcBiAGJAYoBiwGMAY0BjgGPAZABkQGSAZMBlAGVAZYBlwGYAZkBmgGbAZwBnQGeAZ8BoAGhAaIBowGkAaUBpgGnAagBqQGqAasBrAGtAa4BrwGwAbEBsgGzAbQBtQG2AbcBywHKAbgByQG5AcgBugG7AbwBvQG+Ab8BwAHBAcIBwwHEAcUBxgEA3AEL\
QQAMxgELQQ4MxQELQQ0MxAELQQ8MwwELQRAMwgELQRMMwQELQRQMwAELQRUMvwELQRYMvgELQRgMvQELQRkMvAELQRoMuwELQRsMugELQRwMuQELQR0MuAELQQgMtwELQR4MtgELQSAMtQELQR8MtAELQQcMswELQSEMsgELQSIMsQELQSMMsAELQSQMrwELQRIMrgEL\
QREMrQELQSUMrAELQSYMqwELQScMqgELQSgMqQELQcMBDKgBC0EqDKcBC0ErDKYBC0EsDKUBC0EtDKQBC0EuDKMBC0EvDKIBC0HEAQyhAQtBMAygAQtBNAyfAQtBDAyeAQtBMQydAQtBMgycAQtBMwybAQtBOQyaAQtBNQyZAQtBxQEMmAELQQsMlwELQToMlgELQTYM\
lQELQQoMlAELQTcMkwELQTgMkgELQTwMkQELQTsMkAELQT0MjwELQQkMjgELQSkMjQELQT4MjAELQT8MiwELQcAADIoBC0HBAAyJAQtBwgAMiAELQcMADIcBC0HEAAyGAQtBxQAMhQELQcYADIQBC0EXDIMBC0HHAAyCAQtByAAMgQELQckADIABC0HKAAx/C0HLAAx+\
C0HNAAx9C0HMAAx8C0HOAAx7C0HPAAx6C0HQAAx5C0HRAAx4C0HSAAx3C0HTAAx2C0HUAAx1C0HWAAx0C0HVAAxzC0EGDHILQdcADHELQQUMcAtB2AAMbwtBBAxuC0HZAAxtC0HaAAxsC0HbAAxrC0HcAAxqC0EDDGkLQd0ADGgLQd4ADGcLQd8ADGYLQeEADGULQeAA\
DGQLQeIADGMLQeMADGILQQIMYQtB5AAMYAtB5QAMXwtB5gAMXgtB5wAMXQtB6AAMXAtB6QAMWwtB6gAMWgtB6wAMWQtB7AAMWAtB7QAMVwtB7gAMVgtB7wAMVQtB8AAMVAtB8QAMUwtB8gAMUgtB8wAMUQtB9AAMUAtB9QAMTwtB9gAMTgtB9wAMTQtB+AAMTAtB+QAM\
SwtB+gAMSgtB+wAMSQtB/AAMSAtB/QAMRwtB/gAMRgtB/wAMRQtBgAEMRAtBgQEMQwtBggEMQgtBgwEMQQtBhAEMQAtBhQEMPwtBhgEMPgtBhwEMPQtBiAEMPAtBiQEMOwtBigEMOgtBiwEMOQtBjAEMOAtBjQEMNwtBjgEMNgtBjwEMNQtBkAEMNAtBkQEMMwtBkgEM\
MgtBkwEMMQtBlAEMMAtBlQEMLwtBlgEMLgtBlwEMLQtBmAEMLAtBmQEMKwtBmgEMKgtBmwEMKQtBnAEMKAtBnQEMJwtBngEMJgtBnwEMJQtBoAEMJAtBoQEMIwtBogEMIgtBowEMIQtBpAEMIAtBpQEMHwtBpgEMHgtBpwEMHQtBqAEMHAtBqQEMGwtBqgEMGgtBqwEM\
GQtBrAEMGAtBrQEMFwtBrgEMFgtBAQwVC0GvAQwUC0GwAQwTC0GxAQwSC0GzAQwRC0GyAQwQC0G0AQwPC0G1AQwOC0G2AQwNC0G3AQwMC0G4AQwLC0G5AQwKC0G6AQwJC0G7AQwIC0HGAQwHC0G8AQwGC0G9AQwFC0G+AQwEC0G/AQwDC0HAAQwCC0HCAQwBC0HBAQsh\
AwNAAkACQAJAAkACQAJAAkACQAJAIAICfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAC\
QAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAC\
QAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAgJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACfwJAAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAC\
QAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAC\
fwJAAkACQAJAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAC\
QAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCADDsYBAAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHyAhIyUmKCorLC8wMTIzNDU2Nzk6Ozw9lANAQkRFRklLTk9Q\
UVJTVFVWWFpbXF1eX2BhYmNkZWZnaGpsb3Bxc3V2eHl6e3x/gAGBAYIBgwGEAYUBhgGHAYgBiQGKAYsBjAGNAY4BjwGQAZEBkgGTAZQBlQGWAZcBmAGZAZoBmwGcAZ0BngGfAaABoQGiAaMBpAGlAaYBpwGoAakBqgGrAawBrQGuAa8BsAGxAbIBswG0AbUBtgG3AbgB\
uQG6AbsBvAG9Ab4BvwHAAcEBwgHDAcQBxQHGAccByAHJAcsBzAHNAc4BzwGKA4kDiAOHA4QDgwOAA/sC+gL5AvgC9wL0AvMC8gLLAsECsALZAQsgASAERw3wAkHdASEDDLMDCyABIARHDcgBQcMBIQMMsgMLIAEgBEcNe0H3ACEDDLEDCyABIARHDXBB7wAhAwywAwsg\
ASAERw1pQeoAIQMMrwMLIAEgBEcNZUHoACEDDK4DCyABIARHDWJB5gAhAwytAwsgASAERw0aQRghAwysAwsgASAERw0VQRIhAwyrAwsgASAERw1CQcUAIQMMqgMLIAEgBEcNNEE/IQMMqQMLIAEgBEcNMkE8IQMMqAMLIAEgBEcNK0ExIQMMpwMLIAItAC5BAUYNnwMM\
wQILQQAhAAJAAkACQCACLQAqRQ0AIAItACtFDQAgAi8BMCIDQQJxRQ0BDAILIAIvATAiA0EBcUUNAQtBASEAIAItAChBAUYNACACLwEyIgVB5ABrQeQASQ0AIAVBzAFGDQAgBUGwAkYNACADQcAAcQ0AQQAhACADQYgEcUGABEYNACADQShxQQBHIQALIAJBADsBMCAC\
QQA6AC8gAEUN3wIgAkIANwMgDOACC0EAIQACQCACKAI4IgNFDQAgAygCLCIDRQ0AIAIgAxEAACEACyAARQ3MASAAQRVHDd0CIAJBBDYCHCACIAE2AhQgAkGwGDYCECACQRU2AgxBACEDDKQDCyABIARGBEBBBiEDDKQDCyABQQFqIQFBACEAAkAgAigCOCIDRQ0AIAMo\
AlQiA0UNACACIAMRAAAhAAsgAA3ZAgwcCyACQgA3AyBBEiEDDIkDCyABIARHDRZBHSEDDKEDCyABIARHBEAgAUEBaiEBQRAhAwyIAwtBByEDDKADCyACIAIpAyAiCiAEIAFrrSILfSIMQgAgCiAMWhs3AyAgCiALWA3UAkEIIQMMnwMLIAEgBEcEQCACQQk2AgggAiAB\
NgIEQRQhAwyGAwtBCSEDDJ4DCyACKQMgQgBSDccBIAIgAi8BMEGAAXI7ATAMQgsgASAERw0/QdAAIQMMnAMLIAEgBEYEQEELIQMMnAMLIAFBAWohAUEAIQACQCACKAI4IgNFDQAgAygCUCIDRQ0AIAIgAxEAACEACyAADc8CDMYBC0EAIQACQCACKAI4IgNFDQAgAygC\
SCIDRQ0AIAIgAxEAACEACyAARQ3GASAAQRVHDc0CIAJBCzYCHCACIAE2AhQgAkGCGTYCECACQRU2AgxBACEDDJoDC0EAIQACQCACKAI4IgNFDQAgAygCSCIDRQ0AIAIgAxEAACEACyAARQ0MIABBFUcNygIgAkEaNgIcIAIgATYCFCACQYIZNgIQIAJBFTYCDEEAIQMM\
mQMLQQAhAAJAIAIoAjgiA0UNACADKAJMIgNFDQAgAiADEQAAIQALIABFDcQBIABBFUcNxwIgAkELNgIcIAIgATYCFCACQZEXNgIQIAJBFTYCDEEAIQMMmAMLIAEgBEYEQEEPIQMMmAMLIAEtAAAiAEE7Rg0HIABBDUcNxAIgAUEBaiEBDMMBC0EAIQACQCACKAI4IgNF\
DQAgAygCTCIDRQ0AIAIgAxEAACEACyAARQ3DASAAQRVHDcICIAJBDzYCHCACIAE2AhQgAkGRFzYCECACQRU2AgxBACEDDJYDCwNAIAEtAABB8DVqLQAAIgBBAUcEQCAAQQJHDcECIAIoAgQhAEEAIQMgAkEANgIEIAIgACABQQFqIgEQLSIADcICDMUBCyAEIAFBAWoi\
AUcNAAtBEiEDDJUDC0EAIQACQCACKAI4IgNFDQAgAygCTCIDRQ0AIAIgAxEAACEACyAARQ3FASAAQRVHDb0CIAJBGzYCHCACIAE2AhQgAkGRFzYCECACQRU2AgxBACEDDJQDCyABIARGBEBBFiEDDJQDCyACQQo2AgggAiABNgIEQQAhAAJAIAIoAjgiA0UNACADKAJI\
IgNFDQAgAiADEQAAIQALIABFDcIBIABBFUcNuQIgAkEVNgIcIAIgATYCFCACQYIZNgIQIAJBFTYCDEEAIQMMkwMLIAEgBEcEQANAIAEtAABB8DdqLQAAIgBBAkcEQAJAIABBAWsOBMQCvQIAvgK9AgsgAUEBaiEBQQghAwz8AgsgBCABQQFqIgFHDQALQRUhAwyTAwtB\
FSEDDJIDCwNAIAEtAABB8DlqLQAAIgBBAkcEQCAAQQFrDgTFArcCwwK4ArcCCyAEIAFBAWoiAUcNAAtBGCEDDJEDCyABIARHBEAgAkELNgIIIAIgATYCBEEHIQMM+AILQRkhAwyQAwsgAUEBaiEBDAILIAEgBEYEQEEaIQMMjwMLAkAgAS0AAEENaw4UtQG/Ab8BvwG/\
Ab8BvwG/Ab8BvwG/Ab8BvwG/Ab8BvwG/Ab8BvwEAvwELQQAhAyACQQA2AhwgAkGvCzYCECACQQI2AgwgAiABQQFqNgIUDI4DCyABIARGBEBBGyEDDI4DCyABLQAAIgBBO0cEQCAAQQ1HDbECIAFBAWohAQy6AQsgAUEBaiEBC0EiIQMM8wILIAEgBEYEQEEcIQMMjAML\
QgAhCgJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAS0AAEEwaw43wQLAAgABAgMEBQYH0AHQAdAB0AHQAdAB0AEICQoLDA3QAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdABDg8QERIT0AELQgIh\
CgzAAgtCAyEKDL8CC0IEIQoMvgILQgUhCgy9AgtCBiEKDLwCC0IHIQoMuwILQgghCgy6AgtCCSEKDLkCC0IKIQoMuAILQgshCgy3AgtCDCEKDLYCC0INIQoMtQILQg4hCgy0AgtCDyEKDLMCC0IKIQoMsgILQgshCgyxAgtCDCEKDLACC0INIQoMrwILQg4hCgyuAgtC\
DyEKDK0CC0IAIQoCQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAEtAABBMGsON8ACvwIAAQIDBAUGB74CvgK+Ar4CvgK+Ar4CCAkKCwwNvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ag4PEBES\
E74CC0ICIQoMvwILQgMhCgy+AgtCBCEKDL0CC0IFIQoMvAILQgYhCgy7AgtCByEKDLoCC0IIIQoMuQILQgkhCgy4AgtCCiEKDLcCC0ILIQoMtgILQgwhCgy1AgtCDSEKDLQCC0IOIQoMswILQg8hCgyyAgtCCiEKDLECC0ILIQoMsAILQgwhCgyvAgtCDSEKDK4CC0IO\
IQoMrQILQg8hCgysAgsgAiACKQMgIgogBCABa60iC30iDEIAIAogDFobNwMgIAogC1gNpwJBHyEDDIkDCyABIARHBEAgAkEJNgIIIAIgATYCBEElIQMM8AILQSAhAwyIAwtBASEFIAIvATAiA0EIcUUEQCACKQMgQgBSIQULAkAgAi0ALgRAQQEhACACLQApQQVGDQEg\
A0HAAHFFIAVxRQ0BC0EAIQAgA0HAAHENAEECIQAgA0EIcQ0AIANBgARxBEACQCACLQAoQQFHDQAgAi0ALUEKcQ0AQQUhAAwCC0EEIQAMAQsgA0EgcUUEQAJAIAItAChBAUYNACACLwEyIgBB5ABrQeQASQ0AIABBzAFGDQAgAEGwAkYNAEEEIQAgA0EocUUNAiADQYgE\
cUGABEYNAgtBACEADAELQQBBAyACKQMgUBshAAsgAEEBaw4FvgIAsAEBpAKhAgtBESEDDO0CCyACQQE6AC8MhAMLIAEgBEcNnQJBJCEDDIQDCyABIARHDRxBxgAhAwyDAwtBACEAAkAgAigCOCIDRQ0AIAMoAkQiA0UNACACIAMRAAAhAAsgAEUNJyAAQRVHDZgCIAJB\
0AA2AhwgAiABNgIUIAJBkRg2AhAgAkEVNgIMQQAhAwyCAwsgASAERgRAQSghAwyCAwtBACEDIAJBADYCBCACQQw2AgggAiABIAEQKiIARQ2UAiACQSc2AhwgAiABNgIUIAIgADYCDAyBAwsgASAERgRAQSkhAwyBAwsgAS0AACIAQSBGDRMgAEEJRw2VAiABQQFqIQEM\
FAsgASAERwRAIAFBAWohAQwWC0EqIQMM/wILIAEgBEYEQEErIQMM/wILIAEtAAAiAEEJRyAAQSBHcQ2QAiACLQAsQQhHDd0CIAJBADoALAzdAgsgASAERgRAQSwhAwz+AgsgAS0AAEEKRw2OAiABQQFqIQEMsAELIAEgBEcNigJBLyEDDPwCCwNAIAEtAAAiAEEgRwRA\
IABBCmsOBIQCiAKIAoQChgILIAQgAUEBaiIBRw0AC0ExIQMM+wILQTIhAyABIARGDfoCIAIoAgAiACAEIAFraiEHIAEgAGtBA2ohBgJAA0AgAEHwO2otAAAgAS0AACIFQSByIAUgBUHBAGtB/wFxQRpJG0H/AXFHDQEgAEEDRgRAQQYhAQziAgsgAEEBaiEAIAQgAUEB\
aiIBRw0ACyACIAc2AgAM+wILIAJBADYCAAyGAgtBMyEDIAQgASIARg35AiAEIAFrIAIoAgAiAWohByAAIAFrQQhqIQYCQANAIAFB9DtqLQAAIAAtAAAiBUEgciAFIAVBwQBrQf8BcUEaSRtB/wFxRw0BIAFBCEYEQEEFIQEM4QILIAFBAWohASAEIABBAWoiAEcNAAsg\
AiAHNgIADPoCCyACQQA2AgAgACEBDIUCC0E0IQMgBCABIgBGDfgCIAQgAWsgAigCACIBaiEHIAAgAWtBBWohBgJAA0AgAUHQwgBqLQAAIAAtAAAiBUEgciAFIAVBwQBrQf8BcUEaSRtB/wFxRw0BIAFBBUYEQEEHIQEM4AILIAFBAWohASAEIABBAWoiAEcNAAsgAiAH\
NgIADPkCCyACQQA2AgAgACEBDIQCCyABIARHBEADQCABLQAAQYA+ai0AACIAQQFHBEAgAEECRg0JDIECCyAEIAFBAWoiAUcNAAtBMCEDDPgCC0EwIQMM9wILIAEgBEcEQANAIAEtAAAiAEEgRwRAIABBCmsOBP8B/gH+Af8B/gELIAQgAUEBaiIBRw0AC0E4IQMM9wIL\
QTghAwz2AgsDQCABLQAAIgBBIEcgAEEJR3EN9gEgBCABQQFqIgFHDQALQTwhAwz1AgsDQCABLQAAIgBBIEcEQAJAIABBCmsOBPkBBAT5AQALIABBLEYN9QEMAwsgBCABQQFqIgFHDQALQT8hAwz0AgtBwAAhAyABIARGDfMCIAIoAgAiACAEIAFraiEFIAEgAGtBBmoh\
BgJAA0AgAEGAQGstAAAgAS0AAEEgckcNASAAQQZGDdsCIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADPQCCyACQQA2AgALQTYhAwzZAgsgASAERgRAQcEAIQMM8gILIAJBDDYCCCACIAE2AgQgAi0ALEEBaw4E+wHuAewB6wHUAgsgAUEBaiEBDPoBCyABIARHBEAD\
QAJAIAEtAAAiAEEgciAAIABBwQBrQf8BcUEaSRtB/wFxIgBBCUYNACAAQSBGDQACQAJAAkACQCAAQeMAaw4TAAMDAwMDAwMBAwMDAwMDAwMDAgMLIAFBAWohAUExIQMM3AILIAFBAWohAUEyIQMM2wILIAFBAWohAUEzIQMM2gILDP4BCyAEIAFBAWoiAUcNAAtBNSED\
DPACC0E1IQMM7wILIAEgBEcEQANAIAEtAABBgDxqLQAAQQFHDfcBIAQgAUEBaiIBRw0AC0E9IQMM7wILQT0hAwzuAgtBACEAAkAgAigCOCIDRQ0AIAMoAkAiA0UNACACIAMRAAAhAAsgAEUNASAAQRVHDeYBIAJBwgA2AhwgAiABNgIUIAJB4xg2AhAgAkEVNgIMQQAh\
AwztAgsgAUEBaiEBC0E8IQMM0gILIAEgBEYEQEHCACEDDOsCCwJAA0ACQCABLQAAQQlrDhgAAswCzALRAswCzALMAswCzALMAswCzALMAswCzALMAswCzALMAswCzALMAgDMAgsgBCABQQFqIgFHDQALQcIAIQMM6wILIAFBAWohASACLQAtQQFxRQ3+AQtBLCEDDNAC\
CyABIARHDd4BQcQAIQMM6AILA0AgAS0AAEGQwABqLQAAQQFHDZwBIAQgAUEBaiIBRw0AC0HFACEDDOcCCyABLQAAIgBBIEYN/gEgAEE6Rw3AAiACKAIEIQBBACEDIAJBADYCBCACIAAgARApIgAN3gEM3QELQccAIQMgBCABIgBGDeUCIAQgAWsgAigCACIBaiEHIAAg\
AWtBBWohBgNAIAFBkMIAai0AACAALQAAIgVBIHIgBSAFQcEAa0H/AXFBGkkbQf8BcUcNvwIgAUEFRg3CAiABQQFqIQEgBCAAQQFqIgBHDQALIAIgBzYCAAzlAgtByAAhAyAEIAEiAEYN5AIgBCABayACKAIAIgFqIQcgACABa0EJaiEGA0AgAUGWwgBqLQAAIAAtAAAi\
BUEgciAFIAVBwQBrQf8BcUEaSRtB/wFxRw2+AkECIAFBCUYNwgIaIAFBAWohASAEIABBAWoiAEcNAAsgAiAHNgIADOQCCyABIARGBEBByQAhAwzkAgsCQAJAIAEtAAAiAEEgciAAIABBwQBrQf8BcUEaSRtB/wFxQe4Aaw4HAL8CvwK/Ar8CvwIBvwILIAFBAWohAUE+\
IQMMywILIAFBAWohAUE/IQMMygILQcoAIQMgBCABIgBGDeICIAQgAWsgAigCACIBaiEGIAAgAWtBAWohBwNAIAFBoMIAai0AACAALQAAIgVBIHIgBSAFQcEAa0H/AXFBGkkbQf8BcUcNvAIgAUEBRg2+AiABQQFqIQEgBCAAQQFqIgBHDQALIAIgBjYCAAziAgtBywAh\
AyAEIAEiAEYN4QIgBCABayACKAIAIgFqIQcgACABa0EOaiEGA0AgAUGiwgBqLQAAIAAtAAAiBUEgciAFIAVBwQBrQf8BcUEaSRtB/wFxRw27AiABQQ5GDb4CIAFBAWohASAEIABBAWoiAEcNAAsgAiAHNgIADOECC0HMACEDIAQgASIARg3gAiAEIAFrIAIoAgAiAWoh\
ByAAIAFrQQ9qIQYDQCABQcDCAGotAAAgAC0AACIFQSByIAUgBUHBAGtB/wFxQRpJG0H/AXFHDboCQQMgAUEPRg2+AhogAUEBaiEBIAQgAEEBaiIARw0ACyACIAc2AgAM4AILQc0AIQMgBCABIgBGDd8CIAQgAWsgAigCACIBaiEHIAAgAWtBBWohBgNAIAFB0MIAai0A\
ACAALQAAIgVBIHIgBSAFQcEAa0H/AXFBGkkbQf8BcUcNuQJBBCABQQVGDb0CGiABQQFqIQEgBCAAQQFqIgBHDQALIAIgBzYCAAzfAgsgASAERgRAQc4AIQMM3wILAkACQAJAAkAgAS0AACIAQSByIAAgAEHBAGtB/wFxQRpJG0H/AXFB4wBrDhMAvAK8ArwCvAK8ArwC\
vAK8ArwCvAK8ArwCAbwCvAK8AgIDvAILIAFBAWohAUHBACEDDMgCCyABQQFqIQFBwgAhAwzHAgsgAUEBaiEBQcMAIQMMxgILIAFBAWohAUHEACEDDMUCCyABIARHBEAgAkENNgIIIAIgATYCBEHFACEDDMUCC0HPACEDDN0CCwJAAkAgAS0AAEEKaw4EAZABkAEAkAEL\
IAFBAWohAQtBKCEDDMMCCyABIARGBEBB0QAhAwzcAgsgAS0AAEEgRw0AIAFBAWohASACLQAtQQFxRQ3QAQtBFyEDDMECCyABIARHDcsBQdIAIQMM2QILQdMAIQMgASAERg3YAiACKAIAIgAgBCABa2ohBiABIABrQQFqIQUDQCABLQAAIABB1sIAai0AAEcNxwEgAEEB\
Rg3KASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBjYCAAzYAgsgASAERgRAQdUAIQMM2AILIAEtAABBCkcNwgEgAUEBaiEBDMoBCyABIARGBEBB1gAhAwzXAgsCQAJAIAEtAABBCmsOBADDAcMBAcMBCyABQQFqIQEMygELIAFBAWohAUHKACEDDL0CC0EAIQACQCACKAI4\
IgNFDQAgAygCPCIDRQ0AIAIgAxEAACEACyAADb8BQc0AIQMMvAILIAItAClBIkYNzwIMiQELIAQgASIFRgRAQdsAIQMM1AILQQAhAEEBIQFBASEGQQAhAwJAAn8CQAJAAkACQAJAAkACQCAFLQAAQTBrDgrFAcQBAAECAwQFBgjDAQtBAgwGC0EDDAULQQQMBAtBBQwD\
C0EGDAILQQcMAQtBCAshA0EAIQFBACEGDL0BC0EJIQNBASEAQQAhAUEAIQYMvAELIAEgBEYEQEHdACEDDNMCCyABLQAAQS5HDbgBIAFBAWohAQyIAQsgASAERw22AUHfACEDDNECCyABIARHBEAgAkEONgIIIAIgATYCBEHQACEDDLgCC0HgACEDDNACC0HhACEDIAEg\
BEYNzwIgAigCACIAIAQgAWtqIQUgASAAa0EDaiEGA0AgAS0AACAAQeLCAGotAABHDbEBIABBA0YNswEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMzwILQeIAIQMgASAERg3OAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYDQCABLQAAIABB5sIAai0AAEcNsAEg\
AEECRg2vASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAzOAgtB4wAhAyABIARGDc0CIAIoAgAiACAEIAFraiEFIAEgAGtBA2ohBgNAIAEtAAAgAEHpwgBqLQAARw2vASAAQQNGDa0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADM0CCyABIARGBEBB5QAhAwzN\
AgsgAUEBaiEBQQAhAAJAIAIoAjgiA0UNACADKAIwIgNFDQAgAiADEQAAIQALIAANqgFB1gAhAwyzAgsgASAERwRAA0AgAS0AACIAQSBHBEACQAJAAkAgAEHIAGsOCwABswGzAbMBswGzAbMBswGzAQKzAQsgAUEBaiEBQdIAIQMMtwILIAFBAWohAUHTACEDDLYCCyAB\
QQFqIQFB1AAhAwy1AgsgBCABQQFqIgFHDQALQeQAIQMMzAILQeQAIQMMywILA0AgAS0AAEHwwgBqLQAAIgBBAUcEQCAAQQJrDgOnAaYBpQGkAQsgBCABQQFqIgFHDQALQeYAIQMMygILIAFBAWogASAERw0CGkHnACEDDMkCCwNAIAEtAABB8MQAai0AACIAQQFHBEAC\
QCAAQQJrDgSiAaEBoAEAnwELQdcAIQMMsQILIAQgAUEBaiIBRw0AC0HoACEDDMgCCyABIARGBEBB6QAhAwzIAgsCQCABLQAAIgBBCmsOGrcBmwGbAbQBmwGbAZsBmwGbAZsBmwGbAZsBmwGbAZsBmwGbAZsBmwGbAZsBpAGbAZsBAJkBCyABQQFqCyEBQQYhAwytAgsD\
QCABLQAAQfDGAGotAABBAUcNfSAEIAFBAWoiAUcNAAtB6gAhAwzFAgsgAUEBaiABIARHDQIaQesAIQMMxAILIAEgBEYEQEHsACEDDMQCCyABQQFqDAELIAEgBEYEQEHtACEDDMMCCyABQQFqCyEBQQQhAwyoAgsgASAERgRAQe4AIQMMwQILAkACQAJAIAEtAABB8MgA\
ai0AAEEBaw4HkAGPAY4BAHwBAo0BCyABQQFqIQEMCwsgAUEBagyTAQtBACEDIAJBADYCHCACQZsSNgIQIAJBBzYCDCACIAFBAWo2AhQMwAILAkADQCABLQAAQfDIAGotAAAiAEEERwRAAkACQCAAQQFrDgeUAZMBkgGNAQAEAY0BC0HaACEDDKoCCyABQQFqIQFB3AAh\
AwypAgsgBCABQQFqIgFHDQALQe8AIQMMwAILIAFBAWoMkQELIAQgASIARgRAQfAAIQMMvwILIAAtAABBL0cNASAAQQFqIQEMBwsgBCABIgBGBEBB8QAhAwy+AgsgAC0AACIBQS9GBEAgAEEBaiEBQd0AIQMMpQILIAFBCmsiA0EWSw0AIAAhAUEBIAN0QYmAgAJxDfkB\
C0EAIQMgAkEANgIcIAIgADYCFCACQYwcNgIQIAJBBzYCDAy8AgsgASAERwRAIAFBAWohAUHeACEDDKMCC0HyACEDDLsCCyABIARGBEBB9AAhAwy7AgsCQCABLQAAQfDMAGotAABBAWsOA/cBcwCCAQtB4QAhAwyhAgsgASAERwRAA0AgAS0AAEHwygBqLQAAIgBBA0cE\
QAJAIABBAWsOAvkBAIUBC0HfACEDDKMCCyAEIAFBAWoiAUcNAAtB8wAhAwy6AgtB8wAhAwy5AgsgASAERwRAIAJBDzYCCCACIAE2AgRB4AAhAwygAgtB9QAhAwy4AgsgASAERgRAQfYAIQMMuAILIAJBDzYCCCACIAE2AgQLQQMhAwydAgsDQCABLQAAQSBHDY4CIAQg\
AUEBaiIBRw0AC0H3ACEDDLUCCyABIARGBEBB+AAhAwy1AgsgAS0AAEEgRw16IAFBAWohAQxbC0EAIQACQCACKAI4IgNFDQAgAygCOCIDRQ0AIAIgAxEAACEACyAADXgMgAILIAEgBEYEQEH6ACEDDLMCCyABLQAAQcwARw10IAFBAWohAUETDHYLQfsAIQMgASAERg2x\
AiACKAIAIgAgBCABa2ohBSABIABrQQVqIQYDQCABLQAAIABB8M4Aai0AAEcNcyAAQQVGDXUgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMsQILIAEgBEYEQEH8ACEDDLECCwJAAkAgAS0AAEHDAGsODAB0dHR0dHR0dHR0AXQLIAFBAWohAUHmACEDDJgCCyABQQFq\
IQFB5wAhAwyXAgtB/QAhAyABIARGDa8CIAIoAgAiACAEIAFraiEFIAEgAGtBAmohBgJAA0AgAS0AACAAQe3PAGotAABHDXIgAEECRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADLACCyACQQA2AgAgBkEBaiEBQRAMcwtB/gAhAyABIARGDa4CIAIoAgAiACAE\
IAFraiEFIAEgAGtBBWohBgJAA0AgAS0AACAAQfbOAGotAABHDXEgAEEFRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADK8CCyACQQA2AgAgBkEBaiEBQRYMcgtB/wAhAyABIARGDa0CIAIoAgAiACAEIAFraiEFIAEgAGtBA2ohBgJAA0AgAS0AACAAQfzOAGot\
AABHDXAgAEEDRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADK4CCyACQQA2AgAgBkEBaiEBQQUMcQsgASAERgRAQYABIQMMrQILIAEtAABB2QBHDW4gAUEBaiEBQQgMcAsgASAERgRAQYEBIQMMrAILAkACQCABLQAAQc4Aaw4DAG8BbwsgAUEBaiEBQesAIQMM\
kwILIAFBAWohAUHsACEDDJICCyABIARGBEBBggEhAwyrAgsCQAJAIAEtAABByABrDggAbm5ubm5uAW4LIAFBAWohAUHqACEDDJICCyABQQFqIQFB7QAhAwyRAgtBgwEhAyABIARGDakCIAIoAgAiACAEIAFraiEFIAEgAGtBAmohBgJAA0AgAS0AACAAQYDPAGotAABH\
DWwgAEECRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADKoCCyACQQA2AgAgBkEBaiEBQQAMbQtBhAEhAyABIARGDagCIAIoAgAiACAEIAFraiEFIAEgAGtBBGohBgJAA0AgAS0AACAAQYPPAGotAABHDWsgAEEERg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAF\
NgIADKkCCyACQQA2AgAgBkEBaiEBQSMMbAsgASAERgRAQYUBIQMMqAILAkACQCABLQAAQcwAaw4IAGtra2trawFrCyABQQFqIQFB7wAhAwyPAgsgAUEBaiEBQfAAIQMMjgILIAEgBEYEQEGGASEDDKcCCyABLQAAQcUARw1oIAFBAWohAQxgC0GHASEDIAEgBEYNpQIg\
AigCACIAIAQgAWtqIQUgASAAa0EDaiEGAkADQCABLQAAIABBiM8Aai0AAEcNaCAAQQNGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMpgILIAJBADYCACAGQQFqIQFBLQxpC0GIASEDIAEgBEYNpAIgAigCACIAIAQgAWtqIQUgASAAa0EIaiEGAkADQCABLQAA\
IABB0M8Aai0AAEcNZyAAQQhGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMpQILIAJBADYCACAGQQFqIQFBKQxoCyABIARGBEBBiQEhAwykAgtBASABLQAAQd8ARw1nGiABQQFqIQEMXgtBigEhAyABIARGDaICIAIoAgAiACAEIAFraiEFIAEgAGtBAWohBgNA\
IAEtAAAgAEGMzwBqLQAARw1kIABBAUYN+gEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMogILQYsBIQMgASAERg2hAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEGOzwBqLQAARw1kIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYC\
AAyiAgsgAkEANgIAIAZBAWohAUECDGULQYwBIQMgASAERg2gAiACKAIAIgAgBCABa2ohBSABIABrQQFqIQYCQANAIAEtAAAgAEHwzwBqLQAARw1jIABBAUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyhAgsgAkEANgIAIAZBAWohAUEfDGQLQY0BIQMgASAE\
Rg2fAiACKAIAIgAgBCABa2ohBSABIABrQQFqIQYCQANAIAEtAAAgAEHyzwBqLQAARw1iIABBAUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAygAgsgAkEANgIAIAZBAWohAUEJDGMLIAEgBEYEQEGOASEDDJ8CCwJAAkAgAS0AAEHJAGsOBwBiYmJiYgFiCyAB\
QQFqIQFB+AAhAwyGAgsgAUEBaiEBQfkAIQMMhQILQY8BIQMgASAERg2dAiACKAIAIgAgBCABa2ohBSABIABrQQVqIQYCQANAIAEtAAAgAEGRzwBqLQAARw1gIABBBUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyeAgsgAkEANgIAIAZBAWohAUEYDGELQZAB\
IQMgASAERg2cAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEGXzwBqLQAARw1fIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAydAgsgAkEANgIAIAZBAWohAUEXDGALQZEBIQMgASAERg2bAiACKAIAIgAgBCABa2ohBSABIABrQQZq\
IQYCQANAIAEtAAAgAEGazwBqLQAARw1eIABBBkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAycAgsgAkEANgIAIAZBAWohAUEVDF8LQZIBIQMgASAERg2aAiACKAIAIgAgBCABa2ohBSABIABrQQVqIQYCQANAIAEtAAAgAEGhzwBqLQAARw1dIABBBUYNASAA\
QQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAybAgsgAkEANgIAIAZBAWohAUEeDF4LIAEgBEYEQEGTASEDDJoCCyABLQAAQcwARw1bIAFBAWohAUEKDF0LIAEgBEYEQEGUASEDDJkCCwJAAkAgAS0AAEHBAGsODwBcXFxcXFxcXFxcXFxcAVwLIAFBAWohAUH+ACEDDIAC\
CyABQQFqIQFB/wAhAwz/AQsgASAERgRAQZUBIQMMmAILAkACQCABLQAAQcEAaw4DAFsBWwsgAUEBaiEBQf0AIQMM/wELIAFBAWohAUGAASEDDP4BC0GWASEDIAEgBEYNlgIgAigCACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIABBp88Aai0AAEcNWSAAQQFG\
DQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMlwILIAJBADYCACAGQQFqIQFBCwxaCyABIARGBEBBlwEhAwyWAgsCQAJAAkACQCABLQAAQS1rDiMAW1tbW1tbW1tbW1tbW1tbW1tbW1tbW1sBW1tbW1sCW1tbA1sLIAFBAWohAUH7ACEDDP8BCyABQQFqIQFB/AAh\
Awz+AQsgAUEBaiEBQYEBIQMM/QELIAFBAWohAUGCASEDDPwBC0GYASEDIAEgBEYNlAIgAigCACIAIAQgAWtqIQUgASAAa0EEaiEGAkADQCABLQAAIABBqc8Aai0AAEcNVyAAQQRGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMlQILIAJBADYCACAGQQFqIQFB\
GQxYC0GZASEDIAEgBEYNkwIgAigCACIAIAQgAWtqIQUgASAAa0EFaiEGAkADQCABLQAAIABBrs8Aai0AAEcNViAAQQVGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMlAILIAJBADYCACAGQQFqIQFBBgxXC0GaASEDIAEgBEYNkgIgAigCACIAIAQgAWtqIQUg\
ASAAa0EBaiEGAkADQCABLQAAIABBtM8Aai0AAEcNVSAAQQFGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMkwILIAJBADYCACAGQQFqIQFBHAxWC0GbASEDIAEgBEYNkQIgAigCACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIABBts8Aai0AAEcNVCAA\
QQFGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMkgILIAJBADYCACAGQQFqIQFBJwxVCyABIARGBEBBnAEhAwyRAgsCQAJAIAEtAABB1ABrDgIAAVQLIAFBAWohAUGGASEDDPgBCyABQQFqIQFBhwEhAwz3AQtBnQEhAyABIARGDY8CIAIoAgAiACAEIAFraiEF\
IAEgAGtBAWohBgJAA0AgAS0AACAAQbjPAGotAABHDVIgAEEBRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADJACCyACQQA2AgAgBkEBaiEBQSYMUwtBngEhAyABIARGDY4CIAIoAgAiACAEIAFraiEFIAEgAGtBAWohBgJAA0AgAS0AACAAQbrPAGotAABHDVEg\
AEEBRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADI8CCyACQQA2AgAgBkEBaiEBQQMMUgtBnwEhAyABIARGDY0CIAIoAgAiACAEIAFraiEFIAEgAGtBAmohBgJAA0AgAS0AACAAQe3PAGotAABHDVAgAEECRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIA\
DI4CCyACQQA2AgAgBkEBaiEBQQwMUQtBoAEhAyABIARGDYwCIAIoAgAiACAEIAFraiEFIAEgAGtBA2ohBgJAA0AgAS0AACAAQbzPAGotAABHDU8gAEEDRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADI0CCyACQQA2AgAgBkEBaiEBQQ0MUAsgASAERgRAQaEB\
IQMMjAILAkACQCABLQAAQcYAaw4LAE9PT09PT09PTwFPCyABQQFqIQFBiwEhAwzzAQsgAUEBaiEBQYwBIQMM8gELIAEgBEYEQEGiASEDDIsCCyABLQAAQdAARw1MIAFBAWohAQxGCyABIARGBEBBowEhAwyKAgsCQAJAIAEtAABByQBrDgcBTU1NTU0ATQsgAUEBaiEB\
QY4BIQMM8QELIAFBAWohAUEiDE0LQaQBIQMgASAERg2IAiACKAIAIgAgBCABa2ohBSABIABrQQFqIQYCQANAIAEtAAAgAEHAzwBqLQAARw1LIABBAUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyJAgsgAkEANgIAIAZBAWohAUEdDEwLIAEgBEYEQEGlASED\
DIgCCwJAAkAgAS0AAEHSAGsOAwBLAUsLIAFBAWohAUGQASEDDO8BCyABQQFqIQFBBAxLCyABIARGBEBBpgEhAwyHAgsCQAJAAkACQAJAIAEtAABBwQBrDhUATU1NTU1NTU1NTQFNTQJNTQNNTQRNCyABQQFqIQFBiAEhAwzxAQsgAUEBaiEBQYkBIQMM8AELIAFBAWoh\
AUGKASEDDO8BCyABQQFqIQFBjwEhAwzuAQsgAUEBaiEBQZEBIQMM7QELQacBIQMgASAERg2FAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHtzwBqLQAARw1IIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyGAgsgAkEANgIAIAZB\
AWohAUERDEkLQagBIQMgASAERg2EAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHCzwBqLQAARw1HIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyFAgsgAkEANgIAIAZBAWohAUEsDEgLQakBIQMgASAERg2DAiACKAIAIgAgBCAB\
a2ohBSABIABrQQRqIQYCQANAIAEtAAAgAEHFzwBqLQAARw1GIABBBEYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyEAgsgAkEANgIAIAZBAWohAUErDEcLQaoBIQMgASAERg2CAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHKzwBqLQAA\
Rw1FIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyDAgsgAkEANgIAIAZBAWohAUEUDEYLIAEgBEYEQEGrASEDDIICCwJAAkACQAJAIAEtAABBwgBrDg8AAQJHR0dHR0dHR0dHRwNHCyABQQFqIQFBkwEhAwzrAQsgAUEBaiEBQZQBIQMM6gELIAFBAWoh\
AUGVASEDDOkBCyABQQFqIQFBlgEhAwzoAQsgASAERgRAQawBIQMMgQILIAEtAABBxQBHDUIgAUEBaiEBDD0LQa0BIQMgASAERg3/ASACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHNzwBqLQAARw1CIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQAL\
IAIgBTYCAAyAAgsgAkEANgIAIAZBAWohAUEODEMLIAEgBEYEQEGuASEDDP8BCyABLQAAQdAARw1AIAFBAWohAUElDEILQa8BIQMgASAERg39ASACKAIAIgAgBCABa2ohBSABIABrQQhqIQYCQANAIAEtAAAgAEHQzwBqLQAARw1AIABBCEYNASAAQQFqIQAgBCABQQFq\
IgFHDQALIAIgBTYCAAz+AQsgAkEANgIAIAZBAWohAUEqDEELIAEgBEYEQEGwASEDDP0BCwJAAkAgAS0AAEHVAGsOCwBAQEBAQEBAQEABQAsgAUEBaiEBQZoBIQMM5AELIAFBAWohAUGbASEDDOMBCyABIARGBEBBsQEhAwz8AQsCQAJAIAEtAABBwQBrDhQAPz8/Pz8/\
Pz8/Pz8/Pz8/Pz8/AT8LIAFBAWohAUGZASEDDOMBCyABQQFqIQFBnAEhAwziAQtBsgEhAyABIARGDfoBIAIoAgAiACAEIAFraiEFIAEgAGtBA2ohBgJAA0AgAS0AACAAQdnPAGotAABHDT0gAEEDRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADPsBCyACQQA2\
AgAgBkEBaiEBQSEMPgtBswEhAyABIARGDfkBIAIoAgAiACAEIAFraiEFIAEgAGtBBmohBgJAA0AgAS0AACAAQd3PAGotAABHDTwgAEEGRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADPoBCyACQQA2AgAgBkEBaiEBQRoMPQsgASAERgRAQbQBIQMM+QELAkAC\
QAJAIAEtAABBxQBrDhEAPT09PT09PT09AT09PT09Aj0LIAFBAWohAUGdASEDDOEBCyABQQFqIQFBngEhAwzgAQsgAUEBaiEBQZ8BIQMM3wELQbUBIQMgASAERg33ASACKAIAIgAgBCABa2ohBSABIABrQQVqIQYCQANAIAEtAAAgAEHkzwBqLQAARw06IABBBUYNASAA\
QQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAz4AQsgAkEANgIAIAZBAWohAUEoDDsLQbYBIQMgASAERg32ASACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHqzwBqLQAARw05IABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAz3AQsgAkEA\
NgIAIAZBAWohAUEHDDoLIAEgBEYEQEG3ASEDDPYBCwJAAkAgAS0AAEHFAGsODgA5OTk5OTk5OTk5OTkBOQsgAUEBaiEBQaEBIQMM3QELIAFBAWohAUGiASEDDNwBC0G4ASEDIAEgBEYN9AEgAigCACIAIAQgAWtqIQUgASAAa0ECaiEGAkADQCABLQAAIABB7c8Aai0A\
AEcNNyAAQQJGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAM9QELIAJBADYCACAGQQFqIQFBEgw4C0G5ASEDIAEgBEYN8wEgAigCACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIABB8M8Aai0AAEcNNiAAQQFGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyAC\
IAU2AgAM9AELIAJBADYCACAGQQFqIQFBIAw3C0G6ASEDIAEgBEYN8gEgAigCACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIABB8s8Aai0AAEcNNSAAQQFGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAM8wELIAJBADYCACAGQQFqIQFBDww2CyABIARG\
BEBBuwEhAwzyAQsCQAJAIAEtAABByQBrDgcANTU1NTUBNQsgAUEBaiEBQaUBIQMM2QELIAFBAWohAUGmASEDDNgBC0G8ASEDIAEgBEYN8AEgAigCACIAIAQgAWtqIQUgASAAa0EHaiEGAkADQCABLQAAIABB9M8Aai0AAEcNMyAAQQdGDQEgAEEBaiEAIAQgAUEBaiIB\
Rw0ACyACIAU2AgAM8QELIAJBADYCACAGQQFqIQFBGww0CyABIARGBEBBvQEhAwzwAQsCQAJAAkAgAS0AAEHCAGsOEgA0NDQ0NDQ0NDQBNDQ0NDQ0AjQLIAFBAWohAUGkASEDDNgBCyABQQFqIQFBpwEhAwzXAQsgAUEBaiEBQagBIQMM1gELIAEgBEYEQEG+ASEDDO8B\
CyABLQAAQc4ARw0wIAFBAWohAQwsCyABIARGBEBBvwEhAwzuAQsCQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCABLQAAQcEAaw4VAAECAz8EBQY/Pz8HCAkKCz8MDQ4PPwsgAUEBaiEBQegAIQMM4wELIAFBAWohAUHpACEDDOIBCyABQQFqIQFB7gAhAwzh\
AQsgAUEBaiEBQfIAIQMM4AELIAFBAWohAUHzACEDDN8BCyABQQFqIQFB9gAhAwzeAQsgAUEBaiEBQfcAIQMM3QELIAFBAWohAUH6ACEDDNwBCyABQQFqIQFBgwEhAwzbAQsgAUEBaiEBQYQBIQMM2gELIAFBAWohAUGFASEDDNkBCyABQQFqIQFBkgEhAwzYAQsgAUEB\
aiEBQZgBIQMM1wELIAFBAWohAUGgASEDDNYBCyABQQFqIQFBowEhAwzVAQsgAUEBaiEBQaoBIQMM1AELIAEgBEcEQCACQRA2AgggAiABNgIEQasBIQMM1AELQcABIQMM7AELQQAhAAJAIAIoAjgiA0UNACADKAI0IgNFDQAgAiADEQAAIQALIABFDV4gAEEVRw0HIAJB\
0QA2AhwgAiABNgIUIAJBsBc2AhAgAkEVNgIMQQAhAwzrAQsgAUEBaiABIARHDQgaQcIBIQMM6gELA0ACQCABLQAAQQprDgQIAAALAAsgBCABQQFqIgFHDQALQcMBIQMM6QELIAEgBEcEQCACQRE2AgggAiABNgIEQQEhAwzQAQtBxAEhAwzoAQsgASAERgRAQcUBIQMM\
6AELAkACQCABLQAAQQprDgQBKCgAKAsgAUEBagwJCyABQQFqDAULIAEgBEYEQEHGASEDDOcBCwJAAkAgAS0AAEEKaw4XAQsLAQsLCwsLCwsLCwsLCwsLCwsLCwALCyABQQFqIQELQbABIQMMzQELIAEgBEYEQEHIASEDDOYBCyABLQAAQSBHDQkgAkEAOwEyIAFBAWoh\
AUGzASEDDMwBCwNAIAEhAAJAIAEgBEcEQCABLQAAQTBrQf8BcSIDQQpJDQEMJwtBxwEhAwzmAQsCQCACLwEyIgFBmTNLDQAgAiABQQpsIgU7ATIgBUH+/wNxIANB//8Dc0sNACAAQQFqIQEgAiADIAVqIgM7ATIgA0H//wNxQegHSQ0BCwtBACEDIAJBADYCHCACQcEJ\
NgIQIAJBDTYCDCACIABBAWo2AhQM5AELIAJBADYCHCACIAE2AhQgAkHwDDYCECACQRs2AgxBACEDDOMBCyACKAIEIQAgAkEANgIEIAIgACABECYiAA0BIAFBAWoLIQFBrQEhAwzIAQsgAkHBATYCHCACIAA2AgwgAiABQQFqNgIUQQAhAwzgAQsgAigCBCEAIAJBADYC\
BCACIAAgARAmIgANASABQQFqCyEBQa4BIQMMxQELIAJBwgE2AhwgAiAANgIMIAIgAUEBajYCFEEAIQMM3QELIAJBADYCHCACIAE2AhQgAkGXCzYCECACQQ02AgxBACEDDNwBCyACQQA2AhwgAiABNgIUIAJB4xA2AhAgAkEJNgIMQQAhAwzbAQsgAkECOgAoDKwBC0EA\
IQMgAkEANgIcIAJBrws2AhAgAkECNgIMIAIgAUEBajYCFAzZAQtBAiEDDL8BC0ENIQMMvgELQSYhAwy9AQtBFSEDDLwBC0EWIQMMuwELQRghAwy6AQtBHCEDDLkBC0EdIQMMuAELQSAhAwy3AQtBISEDDLYBC0EjIQMMtQELQcYAIQMMtAELQS4hAwyzAQtBPSEDDLIB\
C0HLACEDDLEBC0HOACEDDLABC0HYACEDDK8BC0HZACEDDK4BC0HbACEDDK0BC0HxACEDDKwBC0H0ACEDDKsBC0GNASEDDKoBC0GXASEDDKkBC0GpASEDDKgBC0GvASEDDKcBC0GxASEDDKYBCyACQQA2AgALQQAhAyACQQA2AhwgAiABNgIUIAJB8Rs2AhAgAkEGNgIM\
DL0BCyACQQA2AgAgBkEBaiEBQSQLOgApIAIoAgQhACACQQA2AgQgAiAAIAEQJyIARQRAQeUAIQMMowELIAJB+QA2AhwgAiABNgIUIAIgADYCDEEAIQMMuwELIABBFUcEQCACQQA2AhwgAiABNgIUIAJBzA42AhAgAkEgNgIMQQAhAwy7AQsgAkH4ADYCHCACIAE2AhQg\
AkHKGDYCECACQRU2AgxBACEDDLoBCyACQQA2AhwgAiABNgIUIAJBjhs2AhAgAkEGNgIMQQAhAwy5AQsgAkEANgIcIAIgATYCFCACQf4RNgIQIAJBBzYCDEEAIQMMuAELIAJBADYCHCACIAE2AhQgAkGMHDYCECACQQc2AgxBACEDDLcBCyACQQA2AhwgAiABNgIUIAJB\
ww82AhAgAkEHNgIMQQAhAwy2AQsgAkEANgIcIAIgATYCFCACQcMPNgIQIAJBBzYCDEEAIQMMtQELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0RIAJB5QA2AhwgAiABNgIUIAIgADYCDEEAIQMMtAELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0gIAJB0wA2Ahwg\
AiABNgIUIAIgADYCDEEAIQMMswELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0iIAJB0gA2AhwgAiABNgIUIAIgADYCDEEAIQMMsgELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0OIAJB5QA2AhwgAiABNgIUIAIgADYCDEEAIQMMsQELIAIoAgQhACACQQA2AgQg\
AiAAIAEQJSIARQ0dIAJB0wA2AhwgAiABNgIUIAIgADYCDEEAIQMMsAELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0fIAJB0gA2AhwgAiABNgIUIAIgADYCDEEAIQMMrwELIABBP0cNASABQQFqCyEBQQUhAwyUAQtBACEDIAJBADYCHCACIAE2AhQgAkH9EjYCECAC\
QQc2AgwMrAELIAJBADYCHCACIAE2AhQgAkHcCDYCECACQQc2AgxBACEDDKsBCyACKAIEIQAgAkEANgIEIAIgACABECUiAEUNByACQeUANgIcIAIgATYCFCACIAA2AgxBACEDDKoBCyACKAIEIQAgAkEANgIEIAIgACABECUiAEUNFiACQdMANgIcIAIgATYCFCACIAA2\
AgxBACEDDKkBCyACKAIEIQAgAkEANgIEIAIgACABECUiAEUNGCACQdIANgIcIAIgATYCFCACIAA2AgxBACEDDKgBCyACQQA2AhwgAiABNgIUIAJBxgo2AhAgAkEHNgIMQQAhAwynAQsgAigCBCEAIAJBADYCBCACIAAgARAlIgBFDQMgAkHlADYCHCACIAE2AhQgAiAA\
NgIMQQAhAwymAQsgAigCBCEAIAJBADYCBCACIAAgARAlIgBFDRIgAkHTADYCHCACIAE2AhQgAiAANgIMQQAhAwylAQsgAigCBCEAIAJBADYCBCACIAAgARAlIgBFDRQgAkHSADYCHCACIAE2AhQgAiAANgIMQQAhAwykAQsgAigCBCEAIAJBADYCBCACIAAgARAlIgBF\
DQAgAkHlADYCHCACIAE2AhQgAiAANgIMQQAhAwyjAQtB1QAhAwyJAQsgAEEVRwRAIAJBADYCHCACIAE2AhQgAkG5DTYCECACQRo2AgxBACEDDKIBCyACQeQANgIcIAIgATYCFCACQeMXNgIQIAJBFTYCDEEAIQMMoQELIAJBADYCACAGQQFqIQEgAi0AKSIAQSNrQQtJ\
DQQCQCAAQQZLDQBBASAAdEHKAHFFDQAMBQtBACEDIAJBADYCHCACIAE2AhQgAkH3CTYCECACQQg2AgwMoAELIAJBADYCACAGQQFqIQEgAi0AKUEhRg0DIAJBADYCHCACIAE2AhQgAkGbCjYCECACQQg2AgxBACEDDJ8BCyACQQA2AgALQQAhAyACQQA2AhwgAiABNgIU\
IAJBkDM2AhAgAkEINgIMDJ0BCyACQQA2AgAgBkEBaiEBIAItAClBI0kNACACQQA2AhwgAiABNgIUIAJB0wk2AhAgAkEINgIMQQAhAwycAQtB0QAhAwyCAQsgAS0AAEEwayIAQf8BcUEKSQRAIAIgADoAKiABQQFqIQFBzwAhAwyCAQsgAigCBCEAIAJBADYCBCACIAAg\
ARAoIgBFDYYBIAJB3gA2AhwgAiABNgIUIAIgADYCDEEAIQMMmgELIAIoAgQhACACQQA2AgQgAiAAIAEQKCIARQ2GASACQdwANgIcIAIgATYCFCACIAA2AgxBACEDDJkBCyACKAIEIQAgAkEANgIEIAIgACAFECgiAEUEQCAFIQEMhwELIAJB2gA2AhwgAiAFNgIUIAIg\
ADYCDAyYAQtBACEBQQEhAwsgAiADOgArIAVBAWohAwJAAkACQCACLQAtQRBxDQACQAJAAkAgAi0AKg4DAQACBAsgBkUNAwwCCyAADQEMAgsgAUUNAQsgAigCBCEAIAJBADYCBCACIAAgAxAoIgBFBEAgAyEBDAILIAJB2AA2AhwgAiADNgIUIAIgADYCDEEAIQMMmAEL\
IAIoAgQhACACQQA2AgQgAiAAIAMQKCIARQRAIAMhAQyHAQsgAkHZADYCHCACIAM2AhQgAiAANgIMQQAhAwyXAQtBzAAhAwx9CyAAQRVHBEAgAkEANgIcIAIgATYCFCACQZQNNgIQIAJBITYCDEEAIQMMlgELIAJB1wA2AhwgAiABNgIUIAJByRc2AhAgAkEVNgIMQQAh\
AwyVAQtBACEDIAJBADYCHCACIAE2AhQgAkGAETYCECACQQk2AgwMlAELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0AIAJB0wA2AhwgAiABNgIUIAIgADYCDEEAIQMMkwELQckAIQMMeQsgAkEANgIcIAIgATYCFCACQcEoNgIQIAJBBzYCDCACQQA2AgBBACEDDJEB\
CyACKAIEIQBBACEDIAJBADYCBCACIAAgARAlIgBFDQAgAkHSADYCHCACIAE2AhQgAiAANgIMDJABC0HIACEDDHYLIAJBADYCACAFIQELIAJBgBI7ASogAUEBaiEBQQAhAAJAIAIoAjgiA0UNACADKAIwIgNFDQAgAiADEQAAIQALIAANAQtBxwAhAwxzCyAAQRVGBEAg\
AkHRADYCHCACIAE2AhQgAkHjFzYCECACQRU2AgxBACEDDIwBC0EAIQMgAkEANgIcIAIgATYCFCACQbkNNgIQIAJBGjYCDAyLAQtBACEDIAJBADYCHCACIAE2AhQgAkGgGTYCECACQR42AgwMigELIAEtAABBOkYEQCACKAIEIQBBACEDIAJBADYCBCACIAAgARApIgBF\
DQEgAkHDADYCHCACIAA2AgwgAiABQQFqNgIUDIoBC0EAIQMgAkEANgIcIAIgATYCFCACQbERNgIQIAJBCjYCDAyJAQsgAUEBaiEBQTshAwxvCyACQcMANgIcIAIgADYCDCACIAFBAWo2AhQMhwELQQAhAyACQQA2AhwgAiABNgIUIAJB8A42AhAgAkEcNgIMDIYBCyAC\
IAIvATBBEHI7ATAMZgsCQCACLwEwIgBBCHFFDQAgAi0AKEEBRw0AIAItAC1BCHFFDQMLIAIgAEH3+wNxQYAEcjsBMAwECyABIARHBEACQANAIAEtAABBMGsiAEH/AXFBCk8EQEE1IQMMbgsgAikDICIKQpmz5syZs+bMGVYNASACIApCCn4iCjcDICAKIACtQv8BgyIL\
Qn+FVg0BIAIgCiALfDcDICAEIAFBAWoiAUcNAAtBOSEDDIUBCyACKAIEIQBBACEDIAJBADYCBCACIAAgAUEBaiIBECoiAA0MDHcLQTkhAwyDAQsgAi0AMEEgcQ0GQcUBIQMMaQtBACEDIAJBADYCBCACIAEgARAqIgBFDQQgAkE6NgIcIAIgADYCDCACIAFBAWo2AhQM\
gQELIAItAChBAUcNACACLQAtQQhxRQ0BC0E3IQMMZgsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQKiIABEAgAkE7NgIcIAIgADYCDCACIAFBAWo2AhQMfwsgAUEBaiEBDG4LIAJBCDoALAwECyABQQFqIQEMbQtBACEDIAJBADYCHCACIAE2AhQgAkHkEjYCECACQQQ2\
AgwMewsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQKiIARQ1sIAJBNzYCHCACIAE2AhQgAiAANgIMDHoLIAIgAi8BMEEgcjsBMAtBMCEDDF8LIAJBNjYCHCACIAE2AhQgAiAANgIMDHcLIABBLEcNASABQQFqIQBBASEBAkACQAJAAkACQCACLQAsQQVrDgQDAQIEAAsg\
ACEBDAQLQQIhAQwBC0EEIQELIAJBAToALCACIAIvATAgAXI7ATAgACEBDAELIAIgAi8BMEEIcjsBMCAAIQELQTkhAwxcCyACQQA6ACwLQTQhAwxaCyABIARGBEBBLSEDDHMLAkACQANAAkAgAS0AAEEKaw4EAgAAAwALIAQgAUEBaiIBRw0AC0EtIQMMdAsgAigCBCEA\
QQAhAyACQQA2AgQgAiAAIAEQKiIARQ0CIAJBLDYCHCACIAE2AhQgAiAANgIMDHMLIAIoAgQhAEEAIQMgAkEANgIEIAIgACABECoiAEUEQCABQQFqIQEMAgsgAkEsNgIcIAIgADYCDCACIAFBAWo2AhQMcgsgAS0AAEENRgRAIAIoAgQhAEEAIQMgAkEANgIEIAIgACAB\
ECoiAEUEQCABQQFqIQEMAgsgAkEsNgIcIAIgADYCDCACIAFBAWo2AhQMcgsgAi0ALUEBcQRAQcQBIQMMWQsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQKiIADQEMZQtBLyEDDFcLIAJBLjYCHCACIAE2AhQgAiAANgIMDG8LQQAhAyACQQA2AhwgAiABNgIUIAJB8BQ2\
AhAgAkEDNgIMDG4LQQEhAwJAAkACQAJAIAItACxBBWsOBAMBAgAECyACIAIvATBBCHI7ATAMAwtBAiEDDAELQQQhAwsgAkEBOgAsIAIgAi8BMCADcjsBMAtBKiEDDFMLQQAhAyACQQA2AhwgAiABNgIUIAJB4Q82AhAgAkEKNgIMDGsLQQEhAwJAAkACQAJAAkACQCAC\
LQAsQQJrDgcFBAQDAQIABAsgAiACLwEwQQhyOwEwDAMLQQIhAwwBC0EEIQMLIAJBAToALCACIAIvATAgA3I7ATALQSshAwxSC0EAIQMgAkEANgIcIAIgATYCFCACQasSNgIQIAJBCzYCDAxqC0EAIQMgAkEANgIcIAIgATYCFCACQf0NNgIQIAJBHTYCDAxpCyABIARH\
BEADQCABLQAAQSBHDUggBCABQQFqIgFHDQALQSUhAwxpC0ElIQMMaAsgAi0ALUEBcQRAQcMBIQMMTwsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQKSIABEAgAkEmNgIcIAIgADYCDCACIAFBAWo2AhQMaAsgAUEBaiEBDFwLIAFBAWohASACLwEwIgBBgAFxBEBBACEA\
AkAgAigCOCIDRQ0AIAMoAlQiA0UNACACIAMRAAAhAAsgAEUNBiAAQRVHDR8gAkEFNgIcIAIgATYCFCACQfkXNgIQIAJBFTYCDEEAIQMMZwsCQCAAQaAEcUGgBEcNACACLQAtQQJxDQBBACEDIAJBADYCHCACIAE2AhQgAkGWEzYCECACQQQ2AgwMZwsgAgJ/IAIvATBB\
FHFBFEYEQEEBIAItAChBAUYNARogAi8BMkHlAEYMAQsgAi0AKUEFRgs6AC5BACEAAkAgAigCOCIDRQ0AIAMoAiQiA0UNACACIAMRAAAhAAsCQAJAAkACQAJAIAAOFgIBAAQEBAQEBAQEBAQEBAQEBAQEBAMECyACQQE6AC4LIAIgAi8BMEHAAHI7ATALQSchAwxPCyAC\
QSM2AhwgAiABNgIUIAJBpRY2AhAgAkEVNgIMQQAhAwxnC0EAIQMgAkEANgIcIAIgATYCFCACQdULNgIQIAJBETYCDAxmC0EAIQACQCACKAI4IgNFDQAgAygCLCIDRQ0AIAIgAxEAACEACyAADQELQQ4hAwxLCyAAQRVGBEAgAkECNgIcIAIgATYCFCACQbAYNgIQIAJB\
FTYCDEEAIQMMZAtBACEDIAJBADYCHCACIAE2AhQgAkGnDjYCECACQRI2AgwMYwtBACEDIAJBADYCHCACIAE2AhQgAkGqHDYCECACQQ82AgwMYgsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEgCqdqIgEQKyIARQ0AIAJBBTYCHCACIAE2AhQgAiAANgIMDGELQQ8hAwxH\
C0EAIQMgAkEANgIcIAIgATYCFCACQc0TNgIQIAJBDDYCDAxfC0IBIQoLIAFBAWohAQJAIAIpAyAiC0L//////////w9YBEAgAiALQgSGIAqENwMgDAELQQAhAyACQQA2AhwgAiABNgIUIAJBrQk2AhAgAkEMNgIMDF4LQSQhAwxEC0EAIQMgAkEANgIcIAIgATYCFCAC\
Qc0TNgIQIAJBDDYCDAxcCyACKAIEIQBBACEDIAJBADYCBCACIAAgARAsIgBFBEAgAUEBaiEBDFILIAJBFzYCHCACIAA2AgwgAiABQQFqNgIUDFsLIAIoAgQhAEEAIQMgAkEANgIEAkAgAiAAIAEQLCIARQRAIAFBAWohAQwBCyACQRY2AhwgAiAANgIMIAIgAUEBajYC\
FAxbC0EfIQMMQQtBACEDIAJBADYCHCACIAE2AhQgAkGaDzYCECACQSI2AgwMWQsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQLSIARQRAIAFBAWohAQxQCyACQRQ2AhwgAiAANgIMIAIgAUEBajYCFAxYCyACKAIEIQBBACEDIAJBADYCBAJAIAIgACABEC0iAEUEQCAB\
QQFqIQEMAQsgAkETNgIcIAIgADYCDCACIAFBAWo2AhQMWAtBHiEDDD4LQQAhAyACQQA2AhwgAiABNgIUIAJBxgw2AhAgAkEjNgIMDFYLIAIoAgQhAEEAIQMgAkEANgIEIAIgACABEC0iAEUEQCABQQFqIQEMTgsgAkERNgIcIAIgADYCDCACIAFBAWo2AhQMVQsgAkEQ\
NgIcIAIgATYCFCACIAA2AgwMVAtBACEDIAJBADYCHCACIAE2AhQgAkHGDDYCECACQSM2AgwMUwtBACEDIAJBADYCHCACIAE2AhQgAkHAFTYCECACQQI2AgwMUgsgAigCBCEAQQAhAyACQQA2AgQCQCACIAAgARAtIgBFBEAgAUEBaiEBDAELIAJBDjYCHCACIAA2Agwg\
AiABQQFqNgIUDFILQRshAww4C0EAIQMgAkEANgIcIAIgATYCFCACQcYMNgIQIAJBIzYCDAxQCyACKAIEIQBBACEDIAJBADYCBAJAIAIgACABECwiAEUEQCABQQFqIQEMAQsgAkENNgIcIAIgADYCDCACIAFBAWo2AhQMUAtBGiEDDDYLQQAhAyACQQA2AhwgAiABNgIU\
IAJBmg82AhAgAkEiNgIMDE4LIAIoAgQhAEEAIQMgAkEANgIEAkAgAiAAIAEQLCIARQRAIAFBAWohAQwBCyACQQw2AhwgAiAANgIMIAIgAUEBajYCFAxOC0EZIQMMNAtBACEDIAJBADYCHCACIAE2AhQgAkGaDzYCECACQSI2AgwMTAsgAEEVRwRAQQAhAyACQQA2Ahwg\
AiABNgIUIAJBgww2AhAgAkETNgIMDEwLIAJBCjYCHCACIAE2AhQgAkHkFjYCECACQRU2AgxBACEDDEsLIAIoAgQhAEEAIQMgAkEANgIEIAIgACABIAqnaiIBECsiAARAIAJBBzYCHCACIAE2AhQgAiAANgIMDEsLQRMhAwwxCyAAQRVHBEBBACEDIAJBADYCHCACIAE2\
AhQgAkHaDTYCECACQRQ2AgwMSgsgAkEeNgIcIAIgATYCFCACQfkXNgIQIAJBFTYCDEEAIQMMSQtBACEAAkAgAigCOCIDRQ0AIAMoAiwiA0UNACACIAMRAAAhAAsgAEUNQSAAQRVGBEAgAkEDNgIcIAIgATYCFCACQbAYNgIQIAJBFTYCDEEAIQMMSQtBACEDIAJBADYC\
HCACIAE2AhQgAkGnDjYCECACQRI2AgwMSAtBACEDIAJBADYCHCACIAE2AhQgAkHaDTYCECACQRQ2AgwMRwtBACEDIAJBADYCHCACIAE2AhQgAkGnDjYCECACQRI2AgwMRgsgAkEAOgAvIAItAC1BBHFFDT8LIAJBADoALyACQQE6ADRBACEDDCsLQQAhAyACQQA2Ahwg\
AkHkETYCECACQQc2AgwgAiABQQFqNgIUDEMLAkADQAJAIAEtAABBCmsOBAACAgACCyAEIAFBAWoiAUcNAAtB3QEhAwxDCwJAAkAgAi0ANEEBRw0AQQAhAAJAIAIoAjgiA0UNACADKAJYIgNFDQAgAiADEQAAIQALIABFDQAgAEEVRw0BIAJB3AE2AhwgAiABNgIUIAJB\
1RY2AhAgAkEVNgIMQQAhAwxEC0HBASEDDCoLIAJBADYCHCACIAE2AhQgAkHpCzYCECACQR82AgxBACEDDEILAkACQCACLQAoQQFrDgIEAQALQcABIQMMKQtBuQEhAwwoCyACQQI6AC9BACEAAkAgAigCOCIDRQ0AIAMoAgAiA0UNACACIAMRAAAhAAsgAEUEQEHCASED\
DCgLIABBFUcEQCACQQA2AhwgAiABNgIUIAJBpAw2AhAgAkEQNgIMQQAhAwxBCyACQdsBNgIcIAIgATYCFCACQfoWNgIQIAJBFTYCDEEAIQMMQAsgASAERgRAQdoBIQMMQAsgAS0AAEHIAEYNASACQQE6ACgLQawBIQMMJQtBvwEhAwwkCyABIARHBEAgAkEQNgIIIAIg\
ATYCBEG+ASEDDCQLQdkBIQMMPAsgASAERgRAQdgBIQMMPAsgAS0AAEHIAEcNBCABQQFqIQFBvQEhAwwiCyABIARGBEBB1wEhAww7CwJAAkAgAS0AAEHFAGsOEAAFBQUFBQUFBQUFBQUFBQEFCyABQQFqIQFBuwEhAwwiCyABQQFqIQFBvAEhAwwhC0HWASEDIAEgBEYN\
OSACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEGD0ABqLQAARw0DIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAw6CyACKAIEIQAgAkIANwMAIAIgACAGQQFqIgEQJyIARQRAQcYBIQMMIQsgAkHVATYCHCACIAE2AhQgAiAANgIMQQAh\
Aww5C0HUASEDIAEgBEYNOCACKAIAIgAgBCABa2ohBSABIABrQQFqIQYCQANAIAEtAAAgAEGB0ABqLQAARw0CIABBAUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAw5CyACQYEEOwEoIAIoAgQhACACQgA3AwAgAiAAIAZBAWoiARAnIgANAwwCCyACQQA2AgAL\
QQAhAyACQQA2AhwgAiABNgIUIAJB2Bs2AhAgAkEINgIMDDYLQboBIQMMHAsgAkHTATYCHCACIAE2AhQgAiAANgIMQQAhAww0C0EAIQACQCACKAI4IgNFDQAgAygCOCIDRQ0AIAIgAxEAACEACyAARQ0AIABBFUYNASACQQA2AhwgAiABNgIUIAJBzA42AhAgAkEgNgIM\
QQAhAwwzC0HkACEDDBkLIAJB+AA2AhwgAiABNgIUIAJByhg2AhAgAkEVNgIMQQAhAwwxC0HSASEDIAQgASIARg0wIAQgAWsgAigCACIBaiEFIAAgAWtBBGohBgJAA0AgAC0AACABQfzPAGotAABHDQEgAUEERg0DIAFBAWohASAEIABBAWoiAEcNAAsgAiAFNgIADDEL\
IAJBADYCHCACIAA2AhQgAkGQMzYCECACQQg2AgwgAkEANgIAQQAhAwwwCyABIARHBEAgAkEONgIIIAIgATYCBEG3ASEDDBcLQdEBIQMMLwsgAkEANgIAIAZBAWohAQtBuAEhAwwUCyABIARGBEBB0AEhAwwtCyABLQAAQTBrIgBB/wFxQQpJBEAgAiAAOgAqIAFBAWoh\
AUG2ASEDDBQLIAIoAgQhACACQQA2AgQgAiAAIAEQKCIARQ0UIAJBzwE2AhwgAiABNgIUIAIgADYCDEEAIQMMLAsgASAERgRAQc4BIQMMLAsCQCABLQAAQS5GBEAgAUEBaiEBDAELIAIoAgQhACACQQA2AgQgAiAAIAEQKCIARQ0VIAJBzQE2AhwgAiABNgIUIAIgADYC\
DEEAIQMMLAtBtQEhAwwSCyAEIAEiBUYEQEHMASEDDCsLQQAhAEEBIQFBASEGQQAhAwJAAkACQAJAAkACfwJAAkACQAJAAkACQAJAIAUtAABBMGsOCgoJAAECAwQFBggLC0ECDAYLQQMMBQtBBAwEC0EFDAMLQQYMAgtBBwwBC0EICyEDQQAhAUEAIQYMAgtBCSEDQQEh\
AEEAIQFBACEGDAELQQAhAUEBIQMLIAIgAzoAKyAFQQFqIQMCQAJAIAItAC1BEHENAAJAAkACQCACLQAqDgMBAAIECyAGRQ0DDAILIAANAQwCCyABRQ0BCyACKAIEIQAgAkEANgIEIAIgACADECgiAEUEQCADIQEMAwsgAkHJATYCHCACIAM2AhQgAiAANgIMQQAhAwwt\
CyACKAIEIQAgAkEANgIEIAIgACADECgiAEUEQCADIQEMGAsgAkHKATYCHCACIAM2AhQgAiAANgIMQQAhAwwsCyACKAIEIQAgAkEANgIEIAIgACAFECgiAEUEQCAFIQEMFgsgAkHLATYCHCACIAU2AhQgAiAANgIMDCsLQbQBIQMMEQtBACEAAkAgAigCOCIDRQ0AIAMo\
AjwiA0UNACACIAMRAAAhAAsCQCAABEAgAEEVRg0BIAJBADYCHCACIAE2AhQgAkGUDTYCECACQSE2AgxBACEDDCsLQbIBIQMMEQsgAkHIATYCHCACIAE2AhQgAkHJFzYCECACQRU2AgxBACEDDCkLIAJBADYCACAGQQFqIQFB9QAhAwwPCyACLQApQQVGBEBB4wAhAwwP\
C0HiACEDDA4LIAAhASACQQA2AgALIAJBADoALEEJIQMMDAsgAkEANgIAIAdBAWohAUHAACEDDAsLQQELOgAsIAJBADYCACAGQQFqIQELQSkhAwwIC0E4IQMMBwsCQCABIARHBEADQCABLQAAQYA+ai0AACIAQQFHBEAgAEECRw0DIAFBAWohAQwFCyAEIAFBAWoiAUcN\
AAtBPiEDDCELQT4hAwwgCwsgAkEAOgAsDAELQQshAwwEC0E6IQMMAwsgAUEBaiEBQS0hAwwCCyACIAE6ACwgAkEANgIAIAZBAWohAUEMIQMMAQsgAkEANgIAIAZBAWohAUEKIQMMAAsAC0EAIQMgAkEANgIcIAIgATYCFCACQc0QNgIQIAJBCTYCDAwXC0EAIQMgAkEA\
NgIcIAIgATYCFCACQekKNgIQIAJBCTYCDAwWC0EAIQMgAkEANgIcIAIgATYCFCACQbcQNgIQIAJBCTYCDAwVC0EAIQMgAkEANgIcIAIgATYCFCACQZwRNgIQIAJBCTYCDAwUC0EAIQMgAkEANgIcIAIgATYCFCACQc0QNgIQIAJBCTYCDAwTC0EAIQMgAkEANgIcIAIg\
ATYCFCACQekKNgIQIAJBCTYCDAwSC0EAIQMgAkEANgIcIAIgATYCFCACQbcQNgIQIAJBCTYCDAwRC0EAIQMgAkEANgIcIAIgATYCFCACQZwRNgIQIAJBCTYCDAwQC0EAIQMgAkEANgIcIAIgATYCFCACQZcVNgIQIAJBDzYCDAwPC0EAIQMgAkEANgIcIAIgATYCFCAC\
QZcVNgIQIAJBDzYCDAwOC0EAIQMgAkEANgIcIAIgATYCFCACQcASNgIQIAJBCzYCDAwNC0EAIQMgAkEANgIcIAIgATYCFCACQZUJNgIQIAJBCzYCDAwMC0EAIQMgAkEANgIcIAIgATYCFCACQeEPNgIQIAJBCjYCDAwLC0EAIQMgAkEANgIcIAIgATYCFCACQfsPNgIQ\
IAJBCjYCDAwKC0EAIQMgAkEANgIcIAIgATYCFCACQfEZNgIQIAJBAjYCDAwJC0EAIQMgAkEANgIcIAIgATYCFCACQcQUNgIQIAJBAjYCDAwIC0EAIQMgAkEANgIcIAIgATYCFCACQfIVNgIQIAJBAjYCDAwHCyACQQI2AhwgAiABNgIUIAJBnBo2AhAgAkEWNgIMQQAh\
AwwGC0EBIQMMBQtB1AAhAyABIARGDQQgCEEIaiEJIAIoAgAhBQJAAkAgASAERwRAIAVB2MIAaiEHIAQgBWogAWshACAFQX9zQQpqIgUgAWohBgNAIAEtAAAgBy0AAEcEQEECIQcMAwsgBUUEQEEAIQcgBiEBDAMLIAVBAWshBSAHQQFqIQcgBCABQQFqIgFHDQALIAAh\
BSAEIQELIAlBATYCACACIAU2AgAMAQsgAkEANgIAIAkgBzYCAAsgCSABNgIEIAgoAgwhACAIKAIIDgMBBAIACwALIAJBADYCHCACQbUaNgIQIAJBFzYCDCACIABBAWo2AhRBACEDDAILIAJBADYCHCACIAA2AhQgAkHKGjYCECACQQk2AgxBACEDDAELIAEgBEYEQEEi\
IQMMAQsgAkEJNgIIIAIgATYCBEEhIQMLIAhBEGokACADRQRAIAIoAgwhAAwBCyACIAM2AhxBACEAIAIoAgQiAUUNACACIAEgBCACKAIIEQEAIgFFDQAgAiAENgIUIAIgATYCDCABIQALIAALvgIBAn8gAEEAOgAAIABB3ABqIgFBAWtBADoAACAAQQA6AAIgAEEAOgAB\
IAFBA2tBADoAACABQQJrQQA6AAAgAEEAOgADIAFBBGtBADoAAEEAIABrQQNxIgEgAGoiAEEANgIAQdwAIAFrQXxxIgIgAGoiAUEEa0EANgIAAkAgAkEJSQ0AIABBADYCCCAAQQA2AgQgAUEIa0EANgIAIAFBDGtBADYCACACQRlJDQAgAEEANgIYIABBADYCFCAAQQA2\
AhAgAEEANgIMIAFBEGtBADYCACABQRRrQQA2AgAgAUEYa0EANgIAIAFBHGtBADYCACACIABBBHFBGHIiAmsiAUEgSQ0AIAAgAmohAANAIABCADcDGCAAQgA3AxAgAEIANwMIIABCADcDACAAQSBqIQAgAUEgayIBQR9LDQALCwtWAQF/AkAgACgCDA0AAkACQAJAAkAg\
AC0ALw4DAQADAgsgACgCOCIBRQ0AIAEoAiwiAUUNACAAIAERAAAiAQ0DC0EADwsACyAAQcMWNgIQQQ4hAQsgAQsaACAAKAIMRQRAIABB0Rs2AhAgAEEVNgIMCwsUACAAKAIMQRVGBEAgAEEANgIMCwsUACAAKAIMQRZGBEAgAEEANgIMCwsHACAAKAIMCwcAIAAoAhAL\
CQAgACABNgIQCwcAIAAoAhQLFwAgAEEkTwRAAAsgAEECdEGgM2ooAgALFwAgAEEuTwRAAAsgAEECdEGwNGooAgALvwkBAX9B6yghAQJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJA\
AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIABB5ABrDvQDY2IAAWFhYWFhYQIDBAVh\
YWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhBgcICQoLDA0OD2FhYWFhEGFhYWFhYWFhYWFhEWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFh\
YWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYRITFBUWFxgZGhthYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhHB0eHyAhIiMkJSYnKCkq\
KywtLi8wMTIzNDU2YTc4OTphYWFhYWFhYTthYWE8YWFhYT0+P2FhYWFhYWFhQGFhQWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYUJDREVGR0hJSktMTU5PUFFSU2FhYWFhYWFhVFVWV1hZWlthXF1hYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFeYWFh\
YWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhX2BhC0HhJw8LQaQhDwtByywPC0H+MQ8LQcAkDwtBqyQPC0GNKA8LQeImDwtBgDAPC0G5Lw8LQdckDwtB7x8PC0HhHw8LQfofDwtB8iAPC0GoLw8LQa4yDwtBiDAPC0HsJw8LQYIiDwtBjh0PC0HQLg8LQcoj\
DwtBxTIPC0HfHA8LQdIcDwtBxCAPC0HXIA8LQaIfDwtB7S4PC0GrMA8LQdQlDwtBzC4PC0H6Lg8LQfwrDwtB0jAPC0HxHQ8LQbsgDwtB9ysPC0GQMQ8LQdcxDwtBoi0PC0HUJw8LQeArDwtBnywPC0HrMQ8LQdUfDwtByjEPC0HeJQ8LQdQeDwtB9BwPC0GnMg8LQbEd\
DwtBoB0PC0G5MQ8LQbwwDwtBkiEPC0GzJg8LQeksDwtBrB4PC0HUKw8LQfcmDwtBgCYPC0GwIQ8LQf4eDwtBjSMPC0GJLQ8LQfciDwtBoDEPC0GuHw8LQcYlDwtB6B4PC0GTIg8LQcIvDwtBwx0PC0GLLA8LQeEdDwtBjS8PC0HqIQ8LQbQtDwtB0i8PC0HfMg8LQdIy\
DwtB8DAPC0GpIg8LQfkjDwtBmR4PC0G1LA8LQZswDwtBkjIPC0G2Kw8LQcIiDwtB+DIPC0GeJQ8LQdAiDwtBuh4PC0GBHg8LAAtB1iEhAQsgAQsWACAAIAAtAC1B/gFxIAFBAEdyOgAtCxkAIAAgAC0ALUH9AXEgAUEAR0EBdHI6AC0LGQAgACAALQAtQfsBcSABQQBH\
QQJ0cjoALQsZACAAIAAtAC1B9wFxIAFBAEdBA3RyOgAtCz4BAn8CQCAAKAI4IgNFDQAgAygCBCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABBxhE2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCCCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABB9go2\
AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCDCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABB7Ro2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCECIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABBlRA2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNF\
DQAgAygCFCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABBqhs2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCGCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABB7RM2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCKCIDRQ0AIAAgASACIAFrIAMR\
AQAiBEF/Rw0AIABB9gg2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCHCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABBwhk2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCICIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABBlBQ2AhBBGCEECyAE\
C1kBAn8CQCAALQAoQQFGDQAgAC8BMiIBQeQAa0HkAEkNACABQcwBRg0AIAFBsAJGDQAgAC8BMCIAQcAAcQ0AQQEhAiAAQYgEcUGABEYNACAAQShxRSECCyACC4wBAQJ/AkACQAJAIAAtACpFDQAgAC0AK0UNACAALwEwIgFBAnFFDQEMAgsgAC8BMCIBQQFxRQ0BC0EB\
IQIgAC0AKEEBRg0AIAAvATIiAEHkAGtB5ABJDQAgAEHMAUYNACAAQbACRg0AIAFBwABxDQBBACECIAFBiARxQYAERg0AIAFBKHFBAEchAgsgAgtXACAAQRhqQgA3AwAgAEIANwMAIABBOGpCADcDACAAQTBqQgA3AwAgAEEoakIANwMAIABBIGpCADcDACAAQRBqQgA3\
AwAgAEEIakIANwMAIABB3QE2AhwLBgAgABAyC5otAQt/IwBBEGsiCiQAQaTQACgCACIJRQRAQeTTACgCACIFRQRAQfDTAEJ/NwIAQejTAEKAgISAgIDAADcCAEHk0wAgCkEIakFwcUHYqtWqBXMiBTYCAEH40wBBADYCAEHI0wBBADYCAAtBzNMAQYDUBDYCAEGc0ABB\
gNQENgIAQbDQACAFNgIAQazQAEF/NgIAQdDTAEGArAM2AgADQCABQcjQAGogAUG80ABqIgI2AgAgAiABQbTQAGoiAzYCACABQcDQAGogAzYCACABQdDQAGogAUHE0ABqIgM2AgAgAyACNgIAIAFB2NAAaiABQczQAGoiAjYCACACIAM2AgAgAUHU0ABqIAI2AgAgAUEg\
aiIBQYACRw0AC0GM1ARBwasDNgIAQajQAEH00wAoAgA2AgBBmNAAQcCrAzYCAEGk0ABBiNQENgIAQcz/B0E4NgIAQYjUBCEJCwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIABB7AFNBEBBjNAAKAIAIgZBECAAQRNqQXBxIABBC0kbIgRBA3YiAHYiAUED\
cQRAAkAgAUEBcSAAckEBcyICQQN0IgBBtNAAaiIBIABBvNAAaigCACIAKAIIIgNGBEBBjNAAIAZBfiACd3E2AgAMAQsgASADNgIIIAMgATYCDAsgAEEIaiEBIAAgAkEDdCICQQNyNgIEIAAgAmoiACAAKAIEQQFyNgIEDBELQZTQACgCACIIIARPDQEgAQRAAkBBAiAA\
dCICQQAgAmtyIAEgAHRxaCIAQQN0IgJBtNAAaiIBIAJBvNAAaigCACICKAIIIgNGBEBBjNAAIAZBfiAAd3EiBjYCAAwBCyABIAM2AgggAyABNgIMCyACIARBA3I2AgQgAEEDdCIAIARrIQUgACACaiAFNgIAIAIgBGoiBCAFQQFyNgIEIAgEQCAIQXhxQbTQAGohAEGg\
0AAoAgAhAwJ/QQEgCEEDdnQiASAGcUUEQEGM0AAgASAGcjYCACAADAELIAAoAggLIgEgAzYCDCAAIAM2AgggAyAANgIMIAMgATYCCAsgAkEIaiEBQaDQACAENgIAQZTQACAFNgIADBELQZDQACgCACILRQ0BIAtoQQJ0QbzSAGooAgAiACgCBEF4cSAEayEFIAAhAgNA\
AkAgAigCECIBRQRAIAJBFGooAgAiAUUNAQsgASgCBEF4cSAEayIDIAVJIQIgAyAFIAIbIQUgASAAIAIbIQAgASECDAELCyAAKAIYIQkgACgCDCIDIABHBEBBnNAAKAIAGiADIAAoAggiATYCCCABIAM2AgwMEAsgAEEUaiICKAIAIgFFBEAgACgCECIBRQ0DIABBEGoh\
AgsDQCACIQcgASIDQRRqIgIoAgAiAQ0AIANBEGohAiADKAIQIgENAAsgB0EANgIADA8LQX8hBCAAQb9/Sw0AIABBE2oiAUFwcSEEQZDQACgCACIIRQ0AQQAgBGshBQJAAkACQAJ/QQAgBEGAAkkNABpBHyAEQf///wdLDQAaIARBJiABQQh2ZyIAa3ZBAXEgAEEBdGtB\
PmoLIgZBAnRBvNIAaigCACICRQRAQQAhAUEAIQMMAQtBACEBIARBGSAGQQF2a0EAIAZBH0cbdCEAQQAhAwNAAkAgAigCBEF4cSAEayIHIAVPDQAgAiEDIAciBQ0AQQAhBSACIQEMAwsgASACQRRqKAIAIgcgByACIABBHXZBBHFqQRBqKAIAIgJGGyABIAcbIQEgAEEB\
dCEAIAINAAsLIAEgA3JFBEBBACEDQQIgBnQiAEEAIABrciAIcSIARQ0DIABoQQJ0QbzSAGooAgAhAQsgAUUNAQsDQCABKAIEQXhxIARrIgIgBUkhACACIAUgABshBSABIAMgABshAyABKAIQIgAEfyAABSABQRRqKAIACyIBDQALCyADRQ0AIAVBlNAAKAIAIARrTw0A\
IAMoAhghByADIAMoAgwiAEcEQEGc0AAoAgAaIAAgAygCCCIBNgIIIAEgADYCDAwOCyADQRRqIgIoAgAiAUUEQCADKAIQIgFFDQMgA0EQaiECCwNAIAIhBiABIgBBFGoiAigCACIBDQAgAEEQaiECIAAoAhAiAQ0ACyAGQQA2AgAMDQtBlNAAKAIAIgMgBE8EQEGg0AAo\
AgAhAQJAIAMgBGsiAkEQTwRAIAEgBGoiACACQQFyNgIEIAEgA2ogAjYCACABIARBA3I2AgQMAQsgASADQQNyNgIEIAEgA2oiACAAKAIEQQFyNgIEQQAhAEEAIQILQZTQACACNgIAQaDQACAANgIAIAFBCGohAQwPC0GY0AAoAgAiAyAESwRAIAQgCWoiACADIARrIgFB\
AXI2AgRBpNAAIAA2AgBBmNAAIAE2AgAgCSAEQQNyNgIEIAlBCGohAQwPC0EAIQEgBAJ/QeTTACgCAARAQezTACgCAAwBC0Hw0wBCfzcCAEHo0wBCgICEgICAwAA3AgBB5NMAIApBDGpBcHFB2KrVqgVzNgIAQfjTAEEANgIAQcjTAEEANgIAQYCABAsiACAEQccAaiIF\
aiIGQQAgAGsiB3EiAk8EQEH80wBBMDYCAAwPCwJAQcTTACgCACIBRQ0AQbzTACgCACIIIAJqIQAgACABTSAAIAhLcQ0AQQAhAUH80wBBMDYCAAwPC0HI0wAtAABBBHENBAJAAkAgCQRAQczTACEBA0AgASgCACIAIAlNBEAgACABKAIEaiAJSw0DCyABKAIIIgENAAsL\
QQAQMyIAQX9GDQUgAiEGQejTACgCACIBQQFrIgMgAHEEQCACIABrIAAgA2pBACABa3FqIQYLIAQgBk8NBSAGQf7///8HSw0FQcTTACgCACIDBEBBvNMAKAIAIgcgBmohASABIAdNDQYgASADSw0GCyAGEDMiASAARw0BDAcLIAYgA2sgB3EiBkH+////B0sNBCAGEDMh\
ACAAIAEoAgAgASgCBGpGDQMgACEBCwJAIAYgBEHIAGpPDQAgAUF/Rg0AQezTACgCACIAIAUgBmtqQQAgAGtxIgBB/v///wdLBEAgASEADAcLIAAQM0F/RwRAIAAgBmohBiABIQAMBwtBACAGaxAzGgwECyABIgBBf0cNBQwDC0EAIQMMDAtBACEADAoLIABBf0cNAgtB\
yNMAQcjTACgCAEEEcjYCAAsgAkH+////B0sNASACEDMhAEEAEDMhASAAQX9GDQEgAUF/Rg0BIAAgAU8NASABIABrIgYgBEE4ak0NAQtBvNMAQbzTACgCACAGaiIBNgIAQcDTACgCACABSQRAQcDTACABNgIACwJAAkACQEGk0AAoAgAiAgRAQczTACEBA0AgACABKAIA\
IgMgASgCBCIFakYNAiABKAIIIgENAAsMAgtBnNAAKAIAIgFBAEcgACABT3FFBEBBnNAAIAA2AgALQQAhAUHQ0wAgBjYCAEHM0wAgADYCAEGs0ABBfzYCAEGw0ABB5NMAKAIANgIAQdjTAEEANgIAA0AgAUHI0ABqIAFBvNAAaiICNgIAIAIgAUG00ABqIgM2AgAgAUHA\
0ABqIAM2AgAgAUHQ0ABqIAFBxNAAaiIDNgIAIAMgAjYCACABQdjQAGogAUHM0ABqIgI2AgAgAiADNgIAIAFB1NAAaiACNgIAIAFBIGoiAUGAAkcNAAtBeCAAa0EPcSIBIABqIgIgBkE4ayIDIAFrIgFBAXI2AgRBqNAAQfTTACgCADYCAEGY0AAgATYCAEGk0AAgAjYC\
ACAAIANqQTg2AgQMAgsgACACTQ0AIAIgA0kNACABKAIMQQhxDQBBeCACa0EPcSIAIAJqIgNBmNAAKAIAIAZqIgcgAGsiAEEBcjYCBCABIAUgBmo2AgRBqNAAQfTTACgCADYCAEGY0AAgADYCAEGk0AAgAzYCACACIAdqQTg2AgQMAQsgAEGc0AAoAgBJBEBBnNAAIAA2\
AgALIAAgBmohA0HM0wAhAQJAAkACQANAIAMgASgCAEcEQCABKAIIIgENAQwCCwsgAS0ADEEIcUUNAQtBzNMAIQEDQCABKAIAIgMgAk0EQCADIAEoAgRqIgUgAksNAwsgASgCCCEBDAALAAsgASAANgIAIAEgASgCBCAGajYCBCAAQXggAGtBD3FqIgkgBEEDcjYCBCAD\
QXggA2tBD3FqIgYgBCAJaiIEayEBIAIgBkYEQEGk0AAgBDYCAEGY0ABBmNAAKAIAIAFqIgA2AgAgBCAAQQFyNgIEDAgLQaDQACgCACAGRgRAQaDQACAENgIAQZTQAEGU0AAoAgAgAWoiADYCACAEIABBAXI2AgQgACAEaiAANgIADAgLIAYoAgQiBUEDcUEBRw0GIAVB\
eHEhCCAFQf8BTQRAIAVBA3YhAyAGKAIIIgAgBigCDCICRgRAQYzQAEGM0AAoAgBBfiADd3E2AgAMBwsgAiAANgIIIAAgAjYCDAwGCyAGKAIYIQcgBiAGKAIMIgBHBEAgACAGKAIIIgI2AgggAiAANgIMDAULIAZBFGoiAigCACIFRQRAIAYoAhAiBUUNBCAGQRBqIQIL\
A0AgAiEDIAUiAEEUaiICKAIAIgUNACAAQRBqIQIgACgCECIFDQALIANBADYCAAwEC0F4IABrQQ9xIgEgAGoiByAGQThrIgMgAWsiAUEBcjYCBCAAIANqQTg2AgQgAiAFQTcgBWtBD3FqQT9rIgMgAyACQRBqSRsiA0EjNgIEQajQAEH00wAoAgA2AgBBmNAAIAE2AgBB\
pNAAIAc2AgAgA0EQakHU0wApAgA3AgAgA0HM0wApAgA3AghB1NMAIANBCGo2AgBB0NMAIAY2AgBBzNMAIAA2AgBB2NMAQQA2AgAgA0EkaiEBA0AgAUEHNgIAIAUgAUEEaiIBSw0ACyACIANGDQAgAyADKAIEQX5xNgIEIAMgAyACayIFNgIAIAIgBUEBcjYCBCAFQf8B\
TQRAIAVBeHFBtNAAaiEAAn9BjNAAKAIAIgFBASAFQQN2dCIDcUUEQEGM0AAgASADcjYCACAADAELIAAoAggLIgEgAjYCDCAAIAI2AgggAiAANgIMIAIgATYCCAwBC0EfIQEgBUH///8HTQRAIAVBJiAFQQh2ZyIAa3ZBAXEgAEEBdGtBPmohAQsgAiABNgIcIAJCADcC\
ECABQQJ0QbzSAGohAEGQ0AAoAgAiA0EBIAF0IgZxRQRAIAAgAjYCAEGQ0AAgAyAGcjYCACACIAA2AhggAiACNgIIIAIgAjYCDAwBCyAFQRkgAUEBdmtBACABQR9HG3QhASAAKAIAIQMCQANAIAMiACgCBEF4cSAFRg0BIAFBHXYhAyABQQF0IQEgACADQQRxakEQaiIG\
KAIAIgMNAAsgBiACNgIAIAIgADYCGCACIAI2AgwgAiACNgIIDAELIAAoAggiASACNgIMIAAgAjYCCCACQQA2AhggAiAANgIMIAIgATYCCAtBmNAAKAIAIgEgBE0NAEGk0AAoAgAiACAEaiICIAEgBGsiAUEBcjYCBEGY0AAgATYCAEGk0AAgAjYCACAAIARBA3I2AgQg\
AEEIaiEBDAgLQQAhAUH80wBBMDYCAAwHC0EAIQALIAdFDQACQCAGKAIcIgJBAnRBvNIAaiIDKAIAIAZGBEAgAyAANgIAIAANAUGQ0ABBkNAAKAIAQX4gAndxNgIADAILIAdBEEEUIAcoAhAgBkYbaiAANgIAIABFDQELIAAgBzYCGCAGKAIQIgIEQCAAIAI2AhAgAiAA\
NgIYCyAGQRRqKAIAIgJFDQAgAEEUaiACNgIAIAIgADYCGAsgASAIaiEBIAYgCGoiBigCBCEFCyAGIAVBfnE2AgQgASAEaiABNgIAIAQgAUEBcjYCBCABQf8BTQRAIAFBeHFBtNAAaiEAAn9BjNAAKAIAIgJBASABQQN2dCIBcUUEQEGM0AAgASACcjYCACAADAELIAAo\
AggLIgEgBDYCDCAAIAQ2AgggBCAANgIMIAQgATYCCAwBC0EfIQUgAUH///8HTQRAIAFBJiABQQh2ZyIAa3ZBAXEgAEEBdGtBPmohBQsgBCAFNgIcIARCADcCECAFQQJ0QbzSAGohAEGQ0AAoAgAiAkEBIAV0IgNxRQRAIAAgBDYCAEGQ0AAgAiADcjYCACAEIAA2Ahgg\
BCAENgIIIAQgBDYCDAwBCyABQRkgBUEBdmtBACAFQR9HG3QhBSAAKAIAIQACQANAIAAiAigCBEF4cSABRg0BIAVBHXYhACAFQQF0IQUgAiAAQQRxakEQaiIDKAIAIgANAAsgAyAENgIAIAQgAjYCGCAEIAQ2AgwgBCAENgIIDAELIAIoAggiACAENgIMIAIgBDYCCCAE\
QQA2AhggBCACNgIMIAQgADYCCAsgCUEIaiEBDAILAkAgB0UNAAJAIAMoAhwiAUECdEG80gBqIgIoAgAgA0YEQCACIAA2AgAgAA0BQZDQACAIQX4gAXdxIgg2AgAMAgsgB0EQQRQgBygCECADRhtqIAA2AgAgAEUNAQsgACAHNgIYIAMoAhAiAQRAIAAgATYCECABIAA2\
AhgLIANBFGooAgAiAUUNACAAQRRqIAE2AgAgASAANgIYCwJAIAVBD00EQCADIAQgBWoiAEEDcjYCBCAAIANqIgAgACgCBEEBcjYCBAwBCyADIARqIgIgBUEBcjYCBCADIARBA3I2AgQgAiAFaiAFNgIAIAVB/wFNBEAgBUF4cUG00ABqIQACf0GM0AAoAgAiAUEBIAVB\
A3Z0IgVxRQRAQYzQACABIAVyNgIAIAAMAQsgACgCCAsiASACNgIMIAAgAjYCCCACIAA2AgwgAiABNgIIDAELQR8hASAFQf///wdNBEAgBUEmIAVBCHZnIgBrdkEBcSAAQQF0a0E+aiEBCyACIAE2AhwgAkIANwIQIAFBAnRBvNIAaiEAQQEgAXQiBCAIcUUEQCAAIAI2\
AgBBkNAAIAQgCHI2AgAgAiAANgIYIAIgAjYCCCACIAI2AgwMAQsgBUEZIAFBAXZrQQAgAUEfRxt0IQEgACgCACEEAkADQCAEIgAoAgRBeHEgBUYNASABQR12IQQgAUEBdCEBIAAgBEEEcWpBEGoiBigCACIEDQALIAYgAjYCACACIAA2AhggAiACNgIMIAIgAjYCCAwB\
CyAAKAIIIgEgAjYCDCAAIAI2AgggAkEANgIYIAIgADYCDCACIAE2AggLIANBCGohAQwBCwJAIAlFDQACQCAAKAIcIgFBAnRBvNIAaiICKAIAIABGBEAgAiADNgIAIAMNAUGQ0AAgC0F+IAF3cTYCAAwCCyAJQRBBFCAJKAIQIABGG2ogAzYCACADRQ0BCyADIAk2Ahgg\
ACgCECIBBEAgAyABNgIQIAEgAzYCGAsgAEEUaigCACIBRQ0AIANBFGogATYCACABIAM2AhgLAkAgBUEPTQRAIAAgBCAFaiIBQQNyNgIEIAAgAWoiASABKAIEQQFyNgIEDAELIAAgBGoiByAFQQFyNgIEIAAgBEEDcjYCBCAFIAdqIAU2AgAgCARAIAhBeHFBtNAAaiEB\
QaDQACgCACEDAn9BASAIQQN2dCICIAZxRQRAQYzQACACIAZyNgIAIAEMAQsgASgCCAsiAiADNgIMIAEgAzYCCCADIAE2AgwgAyACNgIIC0Gg0AAgBzYCAEGU0AAgBTYCAAsgAEEIaiEBCyAKQRBqJAAgAQtDACAARQRAPwBBEHQPCwJAIABB//8DcQ0AIABBAEgNACAA\
QRB2QAAiAEF/RgRAQfzTAEEwNgIAQX8PCyAAQRB0DwsACwvcPyIAQYAICwkBAAAAAgAAAAMAQZQICwUEAAAABQBBpAgLCQYAAAAHAAAACABB3AgLii1JbnZhbGlkIGNoYXIgaW4gdXJsIHF1ZXJ5AFNwYW4gY2FsbGJhY2sgZXJyb3IgaW4gb25fYm9keQBDb250ZW50\
LUxlbmd0aCBvdmVyZmxvdwBDaHVuayBzaXplIG92ZXJmbG93AFJlc3BvbnNlIG92ZXJmbG93AEludmFsaWQgbWV0aG9kIGZvciBIVFRQL3gueCByZXF1ZXN0AEludmFsaWQgbWV0aG9kIGZvciBSVFNQL3gueCByZXF1ZXN0AEV4cGVjdGVkIFNPVVJDRSBtZXRob2Qg\
Zm9yIElDRS94LnggcmVxdWVzdABJbnZhbGlkIGNoYXIgaW4gdXJsIGZyYWdtZW50IHN0YXJ0AEV4cGVjdGVkIGRvdABTcGFuIGNhbGxiYWNrIGVycm9yIGluIG9uX3N0YXR1cwBJbnZhbGlkIHJlc3BvbnNlIHN0YXR1cwBJbnZhbGlkIGNoYXJhY3RlciBpbiBjaHVu\
ayBleHRlbnNpb25zAFVzZXIgY2FsbGJhY2sgZXJyb3IAYG9uX3Jlc2V0YCBjYWxsYmFjayBlcnJvcgBgb25fY2h1bmtfaGVhZGVyYCBjYWxsYmFjayBlcnJvcgBgb25fbWVzc2FnZV9iZWdpbmAgY2FsbGJhY2sgZXJyb3IAYG9uX2NodW5rX2V4dGVuc2lvbl92YWx1\
ZWAgY2FsbGJhY2sgZXJyb3IAYG9uX3N0YXR1c19jb21wbGV0ZWAgY2FsbGJhY2sgZXJyb3IAYG9uX3ZlcnNpb25fY29tcGxldGVgIGNhbGxiYWNrIGVycm9yAGBvbl91cmxfY29tcGxldGVgIGNhbGxiYWNrIGVycm9yAGBvbl9jaHVua19jb21wbGV0ZWAgY2FsbGJh\
Y2sgZXJyb3IAYG9uX2hlYWRlcl92YWx1ZV9jb21wbGV0ZWAgY2FsbGJhY2sgZXJyb3IAYG9uX21lc3NhZ2VfY29tcGxldGVgIGNhbGxiYWNrIGVycm9yAGBvbl9tZXRob2RfY29tcGxldGVgIGNhbGxiYWNrIGVycm9yAGBvbl9oZWFkZXJfZmllbGRfY29tcGxldGVg\
IGNhbGxiYWNrIGVycm9yAGBvbl9jaHVua19leHRlbnNpb25fbmFtZWAgY2FsbGJhY2sgZXJyb3IAVW5leHBlY3RlZCBjaGFyIGluIHVybCBzZXJ2ZXIASW52YWxpZCBoZWFkZXIgdmFsdWUgY2hhcgBJbnZhbGlkIGhlYWRlciBmaWVsZCBjaGFyAFNwYW4gY2FsbGJh\
Y2sgZXJyb3IgaW4gb25fdmVyc2lvbgBJbnZhbGlkIG1pbm9yIHZlcnNpb24ASW52YWxpZCBtYWpvciB2ZXJzaW9uAEV4cGVjdGVkIHNwYWNlIGFmdGVyIHZlcnNpb24ARXhwZWN0ZWQgQ1JMRiBhZnRlciB2ZXJzaW9uAEludmFsaWQgSFRUUCB2ZXJzaW9uAEludmFs\
aWQgaGVhZGVyIHRva2VuAFNwYW4gY2FsbGJhY2sgZXJyb3IgaW4gb25fdXJsAEludmFsaWQgY2hhcmFjdGVycyBpbiB1cmwAVW5leHBlY3RlZCBzdGFydCBjaGFyIGluIHVybABEb3VibGUgQCBpbiB1cmwARW1wdHkgQ29udGVudC1MZW5ndGgASW52YWxpZCBjaGFy\
YWN0ZXIgaW4gQ29udGVudC1MZW5ndGgARHVwbGljYXRlIENvbnRlbnQtTGVuZ3RoAEludmFsaWQgY2hhciBpbiB1cmwgcGF0aABDb250ZW50LUxlbmd0aCBjYW4ndCBiZSBwcmVzZW50IHdpdGggVHJhbnNmZXItRW5jb2RpbmcASW52YWxpZCBjaGFyYWN0ZXIgaW4g\
Y2h1bmsgc2l6ZQBTcGFuIGNhbGxiYWNrIGVycm9yIGluIG9uX2hlYWRlcl92YWx1ZQBTcGFuIGNhbGxiYWNrIGVycm9yIGluIG9uX2NodW5rX2V4dGVuc2lvbl92YWx1ZQBJbnZhbGlkIGNoYXJhY3RlciBpbiBjaHVuayBleHRlbnNpb25zIHZhbHVlAE1pc3Npbmcg\
ZXhwZWN0ZWQgTEYgYWZ0ZXIgaGVhZGVyIHZhbHVlAEludmFsaWQgYFRyYW5zZmVyLUVuY29kaW5nYCBoZWFkZXIgdmFsdWUASW52YWxpZCBjaGFyYWN0ZXIgaW4gY2h1bmsgZXh0ZW5zaW9ucyBxdW90ZSB2YWx1ZQBJbnZhbGlkIGNoYXJhY3RlciBpbiBjaHVuayBl\
eHRlbnNpb25zIHF1b3RlZCB2YWx1ZQBQYXVzZWQgYnkgb25faGVhZGVyc19jb21wbGV0ZQBJbnZhbGlkIEVPRiBzdGF0ZQBvbl9yZXNldCBwYXVzZQBvbl9jaHVua19oZWFkZXIgcGF1c2UAb25fbWVzc2FnZV9iZWdpbiBwYXVzZQBvbl9jaHVua19leHRlbnNpb25f\
dmFsdWUgcGF1c2UAb25fc3RhdHVzX2NvbXBsZXRlIHBhdXNlAG9uX3ZlcnNpb25fY29tcGxldGUgcGF1c2UAb25fdXJsX2NvbXBsZXRlIHBhdXNlAG9uX2NodW5rX2NvbXBsZXRlIHBhdXNlAG9uX2hlYWRlcl92YWx1ZV9jb21wbGV0ZSBwYXVzZQBvbl9tZXNzYWdl\
X2NvbXBsZXRlIHBhdXNlAG9uX21ldGhvZF9jb21wbGV0ZSBwYXVzZQBvbl9oZWFkZXJfZmllbGRfY29tcGxldGUgcGF1c2UAb25fY2h1bmtfZXh0ZW5zaW9uX25hbWUgcGF1c2UAVW5leHBlY3RlZCBzcGFjZSBhZnRlciBzdGFydCBsaW5lAFNwYW4gY2FsbGJhY2sg\
ZXJyb3IgaW4gb25fY2h1bmtfZXh0ZW5zaW9uX25hbWUASW52YWxpZCBjaGFyYWN0ZXIgaW4gY2h1bmsgZXh0ZW5zaW9ucyBuYW1lAFBhdXNlIG9uIENPTk5FQ1QvVXBncmFkZQBQYXVzZSBvbiBQUkkvVXBncmFkZQBFeHBlY3RlZCBIVFRQLzIgQ29ubmVjdGlvbiBQ\
cmVmYWNlAFNwYW4gY2FsbGJhY2sgZXJyb3IgaW4gb25fbWV0aG9kAEV4cGVjdGVkIHNwYWNlIGFmdGVyIG1ldGhvZABTcGFuIGNhbGxiYWNrIGVycm9yIGluIG9uX2hlYWRlcl9maWVsZABQYXVzZWQASW52YWxpZCB3b3JkIGVuY291bnRlcmVkAEludmFsaWQgbWV0\
aG9kIGVuY291bnRlcmVkAFVuZXhwZWN0ZWQgY2hhciBpbiB1cmwgc2NoZW1hAFJlcXVlc3QgaGFzIGludmFsaWQgYFRyYW5zZmVyLUVuY29kaW5nYABTV0lUQ0hfUFJPWFkAVVNFX1BST1hZAE1LQUNUSVZJVFkAVU5QUk9DRVNTQUJMRV9FTlRJVFkAQ09QWQBNT1ZF\
RF9QRVJNQU5FTlRMWQBUT09fRUFSTFkATk9USUZZAEZBSUxFRF9ERVBFTkRFTkNZAEJBRF9HQVRFV0FZAFBMQVkAUFVUAENIRUNLT1VUAEdBVEVXQVlfVElNRU9VVABSRVFVRVNUX1RJTUVPVVQATkVUV09SS19DT05ORUNUX1RJTUVPVVQAQ09OTkVDVElPTl9USU1F\
T1VUAExPR0lOX1RJTUVPVVQATkVUV09SS19SRUFEX1RJTUVPVVQAUE9TVABNSVNESVJFQ1RFRF9SRVFVRVNUAENMSUVOVF9DTE9TRURfUkVRVUVTVABDTElFTlRfQ0xPU0VEX0xPQURfQkFMQU5DRURfUkVRVUVTVABCQURfUkVRVUVTVABIVFRQX1JFUVVFU1RfU0VO\
VF9UT19IVFRQU19QT1JUAFJFUE9SVABJTV9BX1RFQVBPVABSRVNFVF9DT05URU5UAE5PX0NPTlRFTlQAUEFSVElBTF9DT05URU5UAEhQRV9JTlZBTElEX0NPTlNUQU5UAEhQRV9DQl9SRVNFVABHRVQASFBFX1NUUklDVABDT05GTElDVABURU1QT1JBUllfUkVESVJF\
Q1QAUEVSTUFORU5UX1JFRElSRUNUAENPTk5FQ1QATVVMVElfU1RBVFVTAEhQRV9JTlZBTElEX1NUQVRVUwBUT09fTUFOWV9SRVFVRVNUUwBFQVJMWV9ISU5UUwBVTkFWQUlMQUJMRV9GT1JfTEVHQUxfUkVBU09OUwBPUFRJT05TAFNXSVRDSElOR19QUk9UT0NPTFMA\
VkFSSUFOVF9BTFNPX05FR09USUFURVMATVVMVElQTEVfQ0hPSUNFUwBJTlRFUk5BTF9TRVJWRVJfRVJST1IAV0VCX1NFUlZFUl9VTktOT1dOX0VSUk9SAFJBSUxHVU5fRVJST1IASURFTlRJVFlfUFJPVklERVJfQVVUSEVOVElDQVRJT05fRVJST1IAU1NMX0NFUlRJ\
RklDQVRFX0VSUk9SAElOVkFMSURfWF9GT1JXQVJERURfRk9SAFNFVF9QQVJBTUVURVIAR0VUX1BBUkFNRVRFUgBIUEVfVVNFUgBTRUVfT1RIRVIASFBFX0NCX0NIVU5LX0hFQURFUgBNS0NBTEVOREFSAFNFVFVQAFdFQl9TRVJWRVJfSVNfRE9XTgBURUFSRE9XTgBI\
UEVfQ0xPU0VEX0NPTk5FQ1RJT04ASEVVUklTVElDX0VYUElSQVRJT04ARElTQ09OTkVDVEVEX09QRVJBVElPTgBOT05fQVVUSE9SSVRBVElWRV9JTkZPUk1BVElPTgBIUEVfSU5WQUxJRF9WRVJTSU9OAEhQRV9DQl9NRVNTQUdFX0JFR0lOAFNJVEVfSVNfRlJPWkVO\
AEhQRV9JTlZBTElEX0hFQURFUl9UT0tFTgBJTlZBTElEX1RPS0VOAEZPUkJJRERFTgBFTkhBTkNFX1lPVVJfQ0FMTQBIUEVfSU5WQUxJRF9VUkwAQkxPQ0tFRF9CWV9QQVJFTlRBTF9DT05UUk9MAE1LQ09MAEFDTABIUEVfSU5URVJOQUwAUkVRVUVTVF9IRUFERVJf\
RklFTERTX1RPT19MQVJHRV9VTk9GRklDSUFMAEhQRV9PSwBVTkxJTksAVU5MT0NLAFBSSQBSRVRSWV9XSVRIAEhQRV9JTlZBTElEX0NPTlRFTlRfTEVOR1RIAEhQRV9VTkVYUEVDVEVEX0NPTlRFTlRfTEVOR1RIAEZMVVNIAFBST1BQQVRDSABNLVNFQVJDSABVUklf\
VE9PX0xPTkcAUFJPQ0VTU0lORwBNSVNDRUxMQU5FT1VTX1BFUlNJU1RFTlRfV0FSTklORwBNSVNDRUxMQU5FT1VTX1dBUk5JTkcASFBFX0lOVkFMSURfVFJBTlNGRVJfRU5DT0RJTkcARXhwZWN0ZWQgQ1JMRgBIUEVfSU5WQUxJRF9DSFVOS19TSVpFAE1PVkUAQ09O\
VElOVUUASFBFX0NCX1NUQVRVU19DT01QTEVURQBIUEVfQ0JfSEVBREVSU19DT01QTEVURQBIUEVfQ0JfVkVSU0lPTl9DT01QTEVURQBIUEVfQ0JfVVJMX0NPTVBMRVRFAEhQRV9DQl9DSFVOS19DT01QTEVURQBIUEVfQ0JfSEVBREVSX1ZBTFVFX0NPTVBMRVRFAEhQ\
RV9DQl9DSFVOS19FWFRFTlNJT05fVkFMVUVfQ09NUExFVEUASFBFX0NCX0NIVU5LX0VYVEVOU0lPTl9OQU1FX0NPTVBMRVRFAEhQRV9DQl9NRVNTQUdFX0NPTVBMRVRFAEhQRV9DQl9NRVRIT0RfQ09NUExFVEUASFBFX0NCX0hFQURFUl9GSUVMRF9DT01QTEVURQBE\
RUxFVEUASFBFX0lOVkFMSURfRU9GX1NUQVRFAElOVkFMSURfU1NMX0NFUlRJRklDQVRFAFBBVVNFAE5PX1JFU1BPTlNFAFVOU1VQUE9SVEVEX01FRElBX1RZUEUAR09ORQBOT1RfQUNDRVBUQUJMRQBTRVJWSUNFX1VOQVZBSUxBQkxFAFJBTkdFX05PVF9TQVRJU0ZJ\
QUJMRQBPUklHSU5fSVNfVU5SRUFDSEFCTEUAUkVTUE9OU0VfSVNfU1RBTEUAUFVSR0UATUVSR0UAUkVRVUVTVF9IRUFERVJfRklFTERTX1RPT19MQVJHRQBSRVFVRVNUX0hFQURFUl9UT09fTEFSR0UAUEFZTE9BRF9UT09fTEFSR0UASU5TVUZGSUNJRU5UX1NUT1JB\
R0UASFBFX1BBVVNFRF9VUEdSQURFAEhQRV9QQVVTRURfSDJfVVBHUkFERQBTT1VSQ0UAQU5OT1VOQ0UAVFJBQ0UASFBFX1VORVhQRUNURURfU1BBQ0UAREVTQ1JJQkUAVU5TVUJTQ1JJQkUAUkVDT1JEAEhQRV9JTlZBTElEX01FVEhPRABOT1RfRk9VTkQAUFJPUEZJ\
TkQAVU5CSU5EAFJFQklORABVTkFVVEhPUklaRUQATUVUSE9EX05PVF9BTExPV0VEAEhUVFBfVkVSU0lPTl9OT1RfU1VQUE9SVEVEAEFMUkVBRFlfUkVQT1JURUQAQUNDRVBURUQATk9UX0lNUExFTUVOVEVEAExPT1BfREVURUNURUQASFBFX0NSX0VYUEVDVEVEAEhQ\
RV9MRl9FWFBFQ1RFRABDUkVBVEVEAElNX1VTRUQASFBFX1BBVVNFRABUSU1FT1VUX09DQ1VSRUQAUEFZTUVOVF9SRVFVSVJFRABQUkVDT05ESVRJT05fUkVRVUlSRUQAUFJPWFlfQVVUSEVOVElDQVRJT05fUkVRVUlSRUQATkVUV09SS19BVVRIRU5USUNBVElPTl9S\
RVFVSVJFRABMRU5HVEhfUkVRVUlSRUQAU1NMX0NFUlRJRklDQVRFX1JFUVVJUkVEAFVQR1JBREVfUkVRVUlSRUQAUEFHRV9FWFBJUkVEAFBSRUNPTkRJVElPTl9GQUlMRUQARVhQRUNUQVRJT05fRkFJTEVEAFJFVkFMSURBVElPTl9GQUlMRUQAU1NMX0hBTkRTSEFL\
RV9GQUlMRUQATE9DS0VEAFRSQU5TRk9STUFUSU9OX0FQUExJRUQATk9UX01PRElGSUVEAE5PVF9FWFRFTkRFRABCQU5EV0lEVEhfTElNSVRfRVhDRUVERUQAU0lURV9JU19PVkVSTE9BREVEAEhFQUQARXhwZWN0ZWQgSFRUUC8AAF4TAAAmEwAAMBAAAPAXAACdEwAA\
FRIAADkXAADwEgAAChAAAHUSAACtEgAAghMAAE8UAAB/EAAAoBUAACMUAACJEgAAixQAAE0VAADUEQAAzxQAABAYAADJFgAA3BYAAMERAADgFwAAuxQAAHQUAAB8FQAA5RQAAAgXAAAfEAAAZRUAAKMUAAAoFQAAAhUAAJkVAAAsEAAAixkAAE8PAADUDgAAahAAAM4Q\
AAACFwAAiQ4AAG4TAAAcEwAAZhQAAFYXAADBEwAAzRMAAGwTAABoFwAAZhcAAF8XAAAiEwAAzg8AAGkOAADYDgAAYxYAAMsTAACqDgAAKBcAACYXAADFEwAAXRYAAOgRAABnEwAAZRMAAPIWAABzEwAAHRcAAPkWAADzEQAAzw4AAM4VAAAMEgAAsxEAAKURAABhEAAA\
MhcAALsTAEH5NQsBAQBBkDYL4AEBAQIBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB\
AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQBB/TcLAQEAQZE4C14CAwICAgICAAACAgACAgACAgICAgICAgICAAQAAAAAAAICAgICAgICAgIC\
AgICAgICAgICAgICAgICAAAAAgICAgICAgICAgICAgICAgICAgICAgICAgICAgIAAgACAEH9OQsBAQBBkToLXgIAAgICAgIAAAICAAICAAICAgICAgICAgIAAwAEAAAAAgICAgICAgICAgICAgICAgICAgICAgICAgIAAAACAgICAgICAgICAgICAgICAgICAgICAgIC\
AgICAgACAAIAQfA7Cw1sb3NlZWVwLWFsaXZlAEGJPAsBAQBBoDwL4AEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQABAQEBAQEBAQEBAQEB\
AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQBBiT4LAQEAQaA+C+cBAQEBAQEBAQEBAQEBAgEBAQEBAQEB\
AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB\
AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQFjaHVua2VkAEGwwAALXwEBAAEBAQEBAAABAQABAQABAQEBAQEBAQEBAAAAAAAAAAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAAAAQEBAQEBAQEBAQEBAQEBAQEBAQEB\
AQEBAQEBAQEAAQABAEGQwgALIWVjdGlvbmVudC1sZW5ndGhvbnJveHktY29ubmVjdGlvbgBBwMIACy1yYW5zZmVyLWVuY29kaW5ncGdyYWRlDQoNCg0KU00NCg0KVFRQL0NFL1RTUC8AQfnCAAsFAQIAAQMAQZDDAAvgAQQBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB\
AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB\
AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAEH5xAALBQECAAEDAEGQxQAL4AEEAQEFAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB\
AQEBAQEBAQEBAQEBAQABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQBB+cYACwQB\
AAABAEGRxwAL3wEBAQABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB\
AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAEH6yAALBAEAAAIAQZDJAAtfAwQAAAQEBAQEBAQEBAQEBQQEBAQEBAQEBAQEBAAEAAYHBAQEBAQEBAQEBAQEBAQE\
BAQEBAQEBAQEBAQEAAQABAAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAAAAQAQfrKAAsEAQAAAQBBkMsACwEBAEGqywALQQIAAAAAAAADAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwAAAAAAAAMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAEH6zAALBAEAAAEA\
QZDNAAsBAQBBms0ACwYCAAAAAAIAQbHNAAs6AwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMAAAAAAAADAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwBB8M4AC5YBTk9VTkNFRUNLT1VUTkVDVEVURUNSSUJFTFVTSEVURUFEU0VBUkNIUkdFQ1RJVklUWUxFTkRBUlZF\
T1RJRllQVElPTlNDSFNFQVlTVEFUQ0hHRU9SRElSRUNUT1JUUkNIUEFSQU1FVEVSVVJDRUJTQ1JJQkVBUkRPV05BQ0VJTkROS0NLVUJTQ1JJQkVIVFRQL0FEVFAv","base64")}),53434:(function(Z,v,c){const{Buffer:u}=c(4573);Z.exports=u.from(
"AGFzbQEAAAABJwdgAX8Bf2ADf39/AX9gAX8AYAJ/fwBgBH9/f38Bf2AAAGADf39/AALLAQgDZW52GHdhc21fb25faGVhZGVyc19jb21wbGV0ZQAEA2VudhV3YXNtX29uX21lc3NhZ2VfYmVnaW4AAANlbnYLd2FzbV9vbl91cmwAAQNlbnYOd2FzbV9vbl9zdGF0dXM\
AAQNlbnYUd2FzbV9vbl9oZWFkZXJfZmllbGQAAQNlbnYUd2FzbV9vbl9oZWFkZXJfdmFsdWUAAQNlbnYMd2FzbV9vbl9ib2R5AAEDZW52GHdhc21fb25fbWVzc2FnZV9jb21wbGV0ZQAAAy0sBQYAAAIAAAAAAAACAQIAAgICAAADAAAAAAMDAwMBAQEBAQEBAQEAAAI\
AAAAEBQFwARISBQMBAAIGCAF/AUGA1AQLB9EFIgZtZW1vcnkCAAtfaW5pdGlhbGl6ZQAIGV9faW5kaXJlY3RfZnVuY3Rpb25fdGFibGUBAAtsbGh0dHBfaW5pdAAJGGxsaHR0cF9zaG91bGRfa2VlcF9hbGl2ZQAvDGxsaHR0cF9hbGxvYwALBm1hbGxvYwAxC2xsaHR\
0cF9mcmVlAAwEZnJlZQAMD2xsaHR0cF9nZXRfdHlwZQANFWxsaHR0cF9nZXRfaHR0cF9tYWpvcgAOFWxsaHR0cF9nZXRfaHR0cF9taW5vcgAPEWxsaHR0cF9nZXRfbWV0aG9kABAWbGxodHRwX2dldF9zdGF0dXNfY29kZQAREmxsaHR0cF9nZXRfdXBncmFkZQASDGx\
saHR0cF9yZXNldAATDmxsaHR0cF9leGVjdXRlABQUbGxodHRwX3NldHRpbmdzX2luaXQAFQ1sbGh0dHBfZmluaXNoABYMbGxodHRwX3BhdXNlABcNbGxodHRwX3Jlc3VtZQAYG2xsaHR0cF9yZXN1bWVfYWZ0ZXJfdXBncmFkZQAZEGxsaHR0cF9nZXRfZXJybm8AGhd\
sbGh0dHBfZ2V0X2Vycm9yX3JlYXNvbgAbF2xsaHR0cF9zZXRfZXJyb3JfcmVhc29uABwUbGxodHRwX2dldF9lcnJvcl9wb3MAHRFsbGh0dHBfZXJybm9fbmFtZQAeEmxsaHR0cF9tZXRob2RfbmFtZQAfEmxsaHR0cF9zdGF0dXNfbmFtZQAgGmxsaHR0cF9zZXRfbGV\
uaWVudF9oZWFkZXJzACEhbGxodHRwX3NldF9sZW5pZW50X2NodW5rZWRfbGVuZ3RoACIdbGxodHRwX3NldF9sZW5pZW50X2tlZXBfYWxpdmUAIyRsbGh0dHBfc2V0X2xlbmllbnRfdHJhbnNmZXJfZW5jb2RpbmcAJBhsbGh0dHBfbWVzc2FnZV9uZWVkc19lb2YALgk\
XAQBBAQsRAQIDBAUKBgcrLSwqKSglJyYK77MCLBYAQYjQACgCAARAAAtBiNAAQQE2AgALFAAgABAwIAAgAjYCOCAAIAE6ACgLFAAgACAALwEyIAAtAC4gABAvEAALHgEBf0HAABAyIgEQMCABQYAINgI4IAEgADoAKCABC48MAQd/AkAgAEUNACAAQQhrIgEgAEEEayg\
CACIAQXhxIgRqIQUCQCAAQQFxDQAgAEEDcUUNASABIAEoAgAiAGsiAUGc0AAoAgBJDQEgACAEaiEEAkACQEGg0AAoAgAgAUcEQCAAQf8BTQRAIABBA3YhAyABKAIIIgAgASgCDCICRgRAQYzQAEGM0AAoAgBBfiADd3E2AgAMBQsgAiAANgIIIAAgAjYCDAwECyABKAI\
YIQYgASABKAIMIgBHBEAgACABKAIIIgI2AgggAiAANgIMDAMLIAFBFGoiAygCACICRQRAIAEoAhAiAkUNAiABQRBqIQMLA0AgAyEHIAIiAEEUaiIDKAIAIgINACAAQRBqIQMgACgCECICDQALIAdBADYCAAwCCyAFKAIEIgBBA3FBA0cNAiAFIABBfnE2AgRBlNAAIAQ\
2AgAgBSAENgIAIAEgBEEBcjYCBAwDC0EAIQALIAZFDQACQCABKAIcIgJBAnRBvNIAaiIDKAIAIAFGBEAgAyAANgIAIAANAUGQ0ABBkNAAKAIAQX4gAndxNgIADAILIAZBEEEUIAYoAhAgAUYbaiAANgIAIABFDQELIAAgBjYCGCABKAIQIgIEQCAAIAI2AhAgAiAANgI\
YCyABQRRqKAIAIgJFDQAgAEEUaiACNgIAIAIgADYCGAsgASAFTw0AIAUoAgQiAEEBcUUNAAJAAkACQAJAIABBAnFFBEBBpNAAKAIAIAVGBEBBpNAAIAE2AgBBmNAAQZjQACgCACAEaiIANgIAIAEgAEEBcjYCBCABQaDQACgCAEcNBkGU0ABBADYCAEGg0ABBADYCAAw\
GC0Gg0AAoAgAgBUYEQEGg0AAgATYCAEGU0ABBlNAAKAIAIARqIgA2AgAgASAAQQFyNgIEIAAgAWogADYCAAwGCyAAQXhxIARqIQQgAEH/AU0EQCAAQQN2IQMgBSgCCCIAIAUoAgwiAkYEQEGM0ABBjNAAKAIAQX4gA3dxNgIADAULIAIgADYCCCAAIAI2AgwMBAsgBSg\
CGCEGIAUgBSgCDCIARwRAQZzQACgCABogACAFKAIIIgI2AgggAiAANgIMDAMLIAVBFGoiAygCACICRQRAIAUoAhAiAkUNAiAFQRBqIQMLA0AgAyEHIAIiAEEUaiIDKAIAIgINACAAQRBqIQMgACgCECICDQALIAdBADYCAAwCCyAFIABBfnE2AgQgASAEaiAENgIAIAE\
gBEEBcjYCBAwDC0EAIQALIAZFDQACQCAFKAIcIgJBAnRBvNIAaiIDKAIAIAVGBEAgAyAANgIAIAANAUGQ0ABBkNAAKAIAQX4gAndxNgIADAILIAZBEEEUIAYoAhAgBUYbaiAANgIAIABFDQELIAAgBjYCGCAFKAIQIgIEQCAAIAI2AhAgAiAANgIYCyAFQRRqKAIAIgJ\
FDQAgAEEUaiACNgIAIAIgADYCGAsgASAEaiAENgIAIAEgBEEBcjYCBCABQaDQACgCAEcNAEGU0AAgBDYCAAwBCyAEQf8BTQRAIARBeHFBtNAAaiEAAn9BjNAAKAIAIgJBASAEQQN2dCIDcUUEQEGM0AAgAiADcjYCACAADAELIAAoAggLIgIgATYCDCAAIAE2AgggASA\
ANgIMIAEgAjYCCAwBC0EfIQIgBEH///8HTQRAIARBJiAEQQh2ZyIAa3ZBAXEgAEEBdGtBPmohAgsgASACNgIcIAFCADcCECACQQJ0QbzSAGohAAJAQZDQACgCACIDQQEgAnQiB3FFBEAgACABNgIAQZDQACADIAdyNgIAIAEgADYCGCABIAE2AgggASABNgIMDAELIAR\
BGSACQQF2a0EAIAJBH0cbdCECIAAoAgAhAAJAA0AgACIDKAIEQXhxIARGDQEgAkEddiEAIAJBAXQhAiADIABBBHFqQRBqIgcoAgAiAA0ACyAHIAE2AgAgASADNgIYIAEgATYCDCABIAE2AggMAQsgAygCCCIAIAE2AgwgAyABNgIIIAFBADYCGCABIAM2AgwgASAANgI\
IC0Gs0ABBrNAAKAIAQQFrIgBBfyAAGzYCAAsLBwAgAC0AKAsHACAALQAqCwcAIAAtACsLBwAgAC0AKQsHACAALwEyCwcAIAAtAC4LQAEEfyAAKAIYIQEgAC0ALSECIAAtACghAyAAKAI4IQQgABAwIAAgBDYCOCAAIAM6ACggACACOgAtIAAgATYCGAu74gECB38DfiA\
BIAJqIQQCQCAAIgIoAgwiAA0AIAIoAgQEQCACIAE2AgQLIwBBEGsiCCQAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJ\
AAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJ\
AAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJ\
AAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAIoAhwiA0EBaw7dAdoBAdkBAgMEBQYHCAkKCwwNDtgBDxDXARES1gETFBUWFxgZGhvgAd8BHB0e1QEfICEiIyQl1AEmJygpKiss0wHSAS0u0QHQAS8wMTIzNDU2Nzg5Ojs8PT4/QEFCQ0R\
FRtsBR0hJSs8BzgFLzQFMzAFNTk9QUVJTVFVWV1hZWltcXV5fYGFiY2RlZmdoaWprbG1ub3BxcnN0dXZ3eHl6e3x9fn+AAYEBggGDAYQBhQGGAYcBiAGJAYoBiwGMAY0BjgGPAZABkQGSAZMBlAGVAZYBlwGYAZkBmgGbAZwBnQGeAZ8BoAGhAaIBowGkAaUBpgGnAag\
BqQGqAasBrAGtAa4BrwGwAbEBsgGzAbQBtQG2AbcBywHKAbgByQG5AcgBugG7AbwBvQG+Ab8BwAHBAcIBwwHEAcUBxgEA3AELQQAMxgELQQ4MxQELQQ0MxAELQQ8MwwELQRAMwgELQRMMwQELQRQMwAELQRUMvwELQRYMvgELQRgMvQELQRkMvAELQRoMuwELQRsMugE\
LQRwMuQELQR0MuAELQQgMtwELQR4MtgELQSAMtQELQR8MtAELQQcMswELQSEMsgELQSIMsQELQSMMsAELQSQMrwELQRIMrgELQREMrQELQSUMrAELQSYMqwELQScMqgELQSgMqQELQcMBDKgBC0EqDKcBC0ErDKYBC0EsDKUBC0EtDKQBC0EuDKMBC0EvDKIBC0HEAQy\
hAQtBMAygAQtBNAyfAQtBDAyeAQtBMQydAQtBMgycAQtBMwybAQtBOQyaAQtBNQyZAQtBxQEMmAELQQsMlwELQToMlgELQTYMlQELQQoMlAELQTcMkwELQTgMkgELQTwMkQELQTsMkAELQT0MjwELQQkMjgELQSkMjQELQT4MjAELQT8MiwELQcAADIoBC0HBAAyJAQt\
BwgAMiAELQcMADIcBC0HEAAyGAQtBxQAMhQELQcYADIQBC0EXDIMBC0HHAAyCAQtByAAMgQELQckADIABC0HKAAx/C0HLAAx+C0HNAAx9C0HMAAx8C0HOAAx7C0HPAAx6C0HQAAx5C0HRAAx4C0HSAAx3C0HTAAx2C0HUAAx1C0HWAAx0C0HVAAxzC0EGDHILQdcADHE\
LQQUMcAtB2AAMbwtBBAxuC0HZAAxtC0HaAAxsC0HbAAxrC0HcAAxqC0EDDGkLQd0ADGgLQd4ADGcLQd8ADGYLQeEADGULQeAADGQLQeIADGMLQeMADGILQQIMYQtB5AAMYAtB5QAMXwtB5gAMXgtB5wAMXQtB6AAMXAtB6QAMWwtB6gAMWgtB6wAMWQtB7AAMWAtB7QA\
MVwtB7gAMVgtB7wAMVQtB8AAMVAtB8QAMUwtB8gAMUgtB8wAMUQtB9AAMUAtB9QAMTwtB9gAMTgtB9wAMTQtB+AAMTAtB+QAMSwtB+gAMSgtB+wAMSQtB/AAMSAtB/QAMRwtB/gAMRgtB/wAMRQtBgAEMRAtBgQEMQwtBggEMQgtBgwEMQQtBhAEMQAtBhQEMPwtBhgE\
MPgtBhwEMPQtBiAEMPAtBiQEMOwtBigEMOgtBiwEMOQtBjAEMOAtBjQEMNwtBjgEMNgtBjwEMNQtBkAEMNAtBkQEMMwtBkgEMMgtBkwEMMQtBlAEMMAtBlQEMLwtBlgEMLgtBlwEMLQtBmAEMLAtBmQEMKwtBmgEMKgtBmwEMKQtBnAEMKAtBnQEMJwtBngEMJgtBnwE\
MJQtBoAEMJAtBoQEMIwtBogEMIgtBowEMIQtBpAEMIAtBpQEMHwtBpgEMHgtBpwEMHQtBqAEMHAtBqQEMGwtBqgEMGgtBqwEMGQtBrAEMGAtBrQEMFwtBrgEMFgtBAQwVC0GvAQwUC0GwAQwTC0GxAQwSC0GzAQwRC0GyAQwQC0G0AQwPC0G1AQwOC0G2AQwNC0G3AQw\
MC0G4AQwLC0G5AQwKC0G6AQwJC0G7AQwIC0HGAQwHC0G8AQwGC0G9AQwFC0G+AQwEC0G/AQwDC0HAAQwCC0HCAQwBC0HBAQshAwNAAkACQAJAAkACQAJAAkACQAJAIAICfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkA\
CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkA\
CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAgJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkA\
CQAJAAkACQAJAAkACQAJAAkACQAJAAkACfwJAAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkA\
CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACfwJAAkACQAJAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkA\
CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkA\
CQCADDsYBAAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHyAhIyUmKCorLC8wMTIzNDU2Nzk6Ozw9lANAQkRFRklLTk9QUVJTVFVWWFpbXF1eX2BhYmNkZWZnaGpsb3Bxc3V2eHl6e3x/gAGBAYIBgwGEAYUBhgGHAYgBiQGKAYsBjAGNAY4BjwGQAZEBkgGTAZQ\
BlQGWAZcBmAGZAZoBmwGcAZ0BngGfAaABoQGiAaMBpAGlAaYBpwGoAakBqgGrAawBrQGuAa8BsAGxAbIBswG0AbUBtgG3AbgBuQG6AbsBvAG9Ab4BvwHAAcEBwgHDAcQBxQHGAccByAHJAcsBzAHNAc4BzwGKA4kDiAOHA4QDgwOAA/sC+gL5AvgC9wL0AvMC8gLLAsE\
CsALZAQsgASAERw3wAkHdASEDDLMDCyABIARHDcgBQcMBIQMMsgMLIAEgBEcNe0H3ACEDDLEDCyABIARHDXBB7wAhAwywAwsgASAERw1pQeoAIQMMrwMLIAEgBEcNZUHoACEDDK4DCyABIARHDWJB5gAhAwytAwsgASAERw0aQRghAwysAwsgASAERw0VQRIhAwyrAws\
gASAERw1CQcUAIQMMqgMLIAEgBEcNNEE/IQMMqQMLIAEgBEcNMkE8IQMMqAMLIAEgBEcNK0ExIQMMpwMLIAItAC5BAUYNnwMMwQILQQAhAAJAAkACQCACLQAqRQ0AIAItACtFDQAgAi8BMCIDQQJxRQ0BDAILIAIvATAiA0EBcUUNAQtBASEAIAItAChBAUYNACACLwE\
yIgVB5ABrQeQASQ0AIAVBzAFGDQAgBUGwAkYNACADQcAAcQ0AQQAhACADQYgEcUGABEYNACADQShxQQBHIQALIAJBADsBMCACQQA6AC8gAEUN3wIgAkIANwMgDOACC0EAIQACQCACKAI4IgNFDQAgAygCLCIDRQ0AIAIgAxEAACEACyAARQ3MASAAQRVHDd0CIAJBBDY\
CHCACIAE2AhQgAkGwGDYCECACQRU2AgxBACEDDKQDCyABIARGBEBBBiEDDKQDCyABQQFqIQFBACEAAkAgAigCOCIDRQ0AIAMoAlQiA0UNACACIAMRAAAhAAsgAA3ZAgwcCyACQgA3AyBBEiEDDIkDCyABIARHDRZBHSEDDKEDCyABIARHBEAgAUEBaiEBQRAhAwyIAwt\
BByEDDKADCyACIAIpAyAiCiAEIAFrrSILfSIMQgAgCiAMWhs3AyAgCiALWA3UAkEIIQMMnwMLIAEgBEcEQCACQQk2AgggAiABNgIEQRQhAwyGAwtBCSEDDJ4DCyACKQMgQgBSDccBIAIgAi8BMEGAAXI7ATAMQgsgASAERw0/QdAAIQMMnAMLIAEgBEYEQEELIQMMnAM\
LIAFBAWohAUEAIQACQCACKAI4IgNFDQAgAygCUCIDRQ0AIAIgAxEAACEACyAADc8CDMYBC0EAIQACQCACKAI4IgNFDQAgAygCSCIDRQ0AIAIgAxEAACEACyAARQ3GASAAQRVHDc0CIAJBCzYCHCACIAE2AhQgAkGCGTYCECACQRU2AgxBACEDDJoDC0EAIQACQCACKAI\
4IgNFDQAgAygCSCIDRQ0AIAIgAxEAACEACyAARQ0MIABBFUcNygIgAkEaNgIcIAIgATYCFCACQYIZNgIQIAJBFTYCDEEAIQMMmQMLQQAhAAJAIAIoAjgiA0UNACADKAJMIgNFDQAgAiADEQAAIQALIABFDcQBIABBFUcNxwIgAkELNgIcIAIgATYCFCACQZEXNgIQIAJ\
BFTYCDEEAIQMMmAMLIAEgBEYEQEEPIQMMmAMLIAEtAAAiAEE7Rg0HIABBDUcNxAIgAUEBaiEBDMMBC0EAIQACQCACKAI4IgNFDQAgAygCTCIDRQ0AIAIgAxEAACEACyAARQ3DASAAQRVHDcICIAJBDzYCHCACIAE2AhQgAkGRFzYCECACQRU2AgxBACEDDJYDCwNAIAE\
tAABB8DVqLQAAIgBBAUcEQCAAQQJHDcECIAIoAgQhAEEAIQMgAkEANgIEIAIgACABQQFqIgEQLSIADcICDMUBCyAEIAFBAWoiAUcNAAtBEiEDDJUDC0EAIQACQCACKAI4IgNFDQAgAygCTCIDRQ0AIAIgAxEAACEACyAARQ3FASAAQRVHDb0CIAJBGzYCHCACIAE2AhQ\
gAkGRFzYCECACQRU2AgxBACEDDJQDCyABIARGBEBBFiEDDJQDCyACQQo2AgggAiABNgIEQQAhAAJAIAIoAjgiA0UNACADKAJIIgNFDQAgAiADEQAAIQALIABFDcIBIABBFUcNuQIgAkEVNgIcIAIgATYCFCACQYIZNgIQIAJBFTYCDEEAIQMMkwMLIAEgBEcEQANAIAE\
tAABB8DdqLQAAIgBBAkcEQAJAIABBAWsOBMQCvQIAvgK9AgsgAUEBaiEBQQghAwz8AgsgBCABQQFqIgFHDQALQRUhAwyTAwtBFSEDDJIDCwNAIAEtAABB8DlqLQAAIgBBAkcEQCAAQQFrDgTFArcCwwK4ArcCCyAEIAFBAWoiAUcNAAtBGCEDDJEDCyABIARHBEAgAkE\
LNgIIIAIgATYCBEEHIQMM+AILQRkhAwyQAwsgAUEBaiEBDAILIAEgBEYEQEEaIQMMjwMLAkAgAS0AAEENaw4UtQG/Ab8BvwG/Ab8BvwG/Ab8BvwG/Ab8BvwG/Ab8BvwG/Ab8BvwEAvwELQQAhAyACQQA2AhwgAkGvCzYCECACQQI2AgwgAiABQQFqNgIUDI4DCyABIAR\
GBEBBGyEDDI4DCyABLQAAIgBBO0cEQCAAQQ1HDbECIAFBAWohAQy6AQsgAUEBaiEBC0EiIQMM8wILIAEgBEYEQEEcIQMMjAMLQgAhCgJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAS0AAEEwaw43wQLAAgABAgMEBQYH0AHQAdAB0AHQAdA\
B0AEICQoLDA3QAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdABDg8QERIT0AELQgIhCgzAAgtCAyEKDL8CC0IEIQoMvgILQgUhCgy9AgtCBiEKDLwCC0IHIQoMuwILQgghCgy6AgtCCSEKDLkCC0IKIQoMuAILQgshCgy3Agt\
CDCEKDLYCC0INIQoMtQILQg4hCgy0AgtCDyEKDLMCC0IKIQoMsgILQgshCgyxAgtCDCEKDLACC0INIQoMrwILQg4hCgyuAgtCDyEKDK0CC0IAIQoCQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAEtAABBMGsON8ACvwIAAQIDBAUGB74CvgK\
+Ar4CvgK+Ar4CCAkKCwwNvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ag4PEBESE74CC0ICIQoMvwILQgMhCgy+AgtCBCEKDL0CC0IFIQoMvAILQgYhCgy7AgtCByEKDLoCC0IIIQoMuQILQgkhCgy4AgtCCiEKDLcCC0I\
LIQoMtgILQgwhCgy1AgtCDSEKDLQCC0IOIQoMswILQg8hCgyyAgtCCiEKDLECC0ILIQoMsAILQgwhCgyvAgtCDSEKDK4CC0IOIQoMrQILQg8hCgysAgsgAiACKQMgIgogBCABa60iC30iDEIAIAogDFobNwMgIAogC1gNpwJBHyEDDIkDCyABIARHBEAgAkEJNgIIIAI\
gATYCBEElIQMM8AILQSAhAwyIAwtBASEFIAIvATAiA0EIcUUEQCACKQMgQgBSIQULAkAgAi0ALgRAQQEhACACLQApQQVGDQEgA0HAAHFFIAVxRQ0BC0EAIQAgA0HAAHENAEECIQAgA0EIcQ0AIANBgARxBEACQCACLQAoQQFHDQAgAi0ALUEKcQ0AQQUhAAwCC0EEIQA\
MAQsgA0EgcUUEQAJAIAItAChBAUYNACACLwEyIgBB5ABrQeQASQ0AIABBzAFGDQAgAEGwAkYNAEEEIQAgA0EocUUNAiADQYgEcUGABEYNAgtBACEADAELQQBBAyACKQMgUBshAAsgAEEBaw4FvgIAsAEBpAKhAgtBESEDDO0CCyACQQE6AC8MhAMLIAEgBEcNnQJBJCE\
DDIQDCyABIARHDRxBxgAhAwyDAwtBACEAAkAgAigCOCIDRQ0AIAMoAkQiA0UNACACIAMRAAAhAAsgAEUNJyAAQRVHDZgCIAJB0AA2AhwgAiABNgIUIAJBkRg2AhAgAkEVNgIMQQAhAwyCAwsgASAERgRAQSghAwyCAwtBACEDIAJBADYCBCACQQw2AgggAiABIAEQKiI\
ARQ2UAiACQSc2AhwgAiABNgIUIAIgADYCDAyBAwsgASAERgRAQSkhAwyBAwsgAS0AACIAQSBGDRMgAEEJRw2VAiABQQFqIQEMFAsgASAERwRAIAFBAWohAQwWC0EqIQMM/wILIAEgBEYEQEErIQMM/wILIAEtAAAiAEEJRyAAQSBHcQ2QAiACLQAsQQhHDd0CIAJBADo\
ALAzdAgsgASAERgRAQSwhAwz+AgsgAS0AAEEKRw2OAiABQQFqIQEMsAELIAEgBEcNigJBLyEDDPwCCwNAIAEtAAAiAEEgRwRAIABBCmsOBIQCiAKIAoQChgILIAQgAUEBaiIBRw0AC0ExIQMM+wILQTIhAyABIARGDfoCIAIoAgAiACAEIAFraiEHIAEgAGtBA2ohBgJ\
AA0AgAEHwO2otAAAgAS0AACIFQSByIAUgBUHBAGtB/wFxQRpJG0H/AXFHDQEgAEEDRgRAQQYhAQziAgsgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAc2AgAM+wILIAJBADYCAAyGAgtBMyEDIAQgASIARg35AiAEIAFrIAIoAgAiAWohByAAIAFrQQhqIQYCQANAIAFB9Dt\
qLQAAIAAtAAAiBUEgciAFIAVBwQBrQf8BcUEaSRtB/wFxRw0BIAFBCEYEQEEFIQEM4QILIAFBAWohASAEIABBAWoiAEcNAAsgAiAHNgIADPoCCyACQQA2AgAgACEBDIUCC0E0IQMgBCABIgBGDfgCIAQgAWsgAigCACIBaiEHIAAgAWtBBWohBgJAA0AgAUHQwgBqLQA\
AIAAtAAAiBUEgciAFIAVBwQBrQf8BcUEaSRtB/wFxRw0BIAFBBUYEQEEHIQEM4AILIAFBAWohASAEIABBAWoiAEcNAAsgAiAHNgIADPkCCyACQQA2AgAgACEBDIQCCyABIARHBEADQCABLQAAQYA+ai0AACIAQQFHBEAgAEECRg0JDIECCyAEIAFBAWoiAUcNAAtBMCE\
DDPgCC0EwIQMM9wILIAEgBEcEQANAIAEtAAAiAEEgRwRAIABBCmsOBP8B/gH+Af8B/gELIAQgAUEBaiIBRw0AC0E4IQMM9wILQTghAwz2AgsDQCABLQAAIgBBIEcgAEEJR3EN9gEgBCABQQFqIgFHDQALQTwhAwz1AgsDQCABLQAAIgBBIEcEQAJAIABBCmsOBPkBBAT\
5AQALIABBLEYN9QEMAwsgBCABQQFqIgFHDQALQT8hAwz0AgtBwAAhAyABIARGDfMCIAIoAgAiACAEIAFraiEFIAEgAGtBBmohBgJAA0AgAEGAQGstAAAgAS0AAEEgckcNASAAQQZGDdsCIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADPQCCyACQQA2AgALQTYhAwz\
ZAgsgASAERgRAQcEAIQMM8gILIAJBDDYCCCACIAE2AgQgAi0ALEEBaw4E+wHuAewB6wHUAgsgAUEBaiEBDPoBCyABIARHBEADQAJAIAEtAAAiAEEgciAAIABBwQBrQf8BcUEaSRtB/wFxIgBBCUYNACAAQSBGDQACQAJAAkACQCAAQeMAaw4TAAMDAwMDAwMBAwMDAwM\
DAwMDAgMLIAFBAWohAUExIQMM3AILIAFBAWohAUEyIQMM2wILIAFBAWohAUEzIQMM2gILDP4BCyAEIAFBAWoiAUcNAAtBNSEDDPACC0E1IQMM7wILIAEgBEcEQANAIAEtAABBgDxqLQAAQQFHDfcBIAQgAUEBaiIBRw0AC0E9IQMM7wILQT0hAwzuAgtBACEAAkAgAig\
COCIDRQ0AIAMoAkAiA0UNACACIAMRAAAhAAsgAEUNASAAQRVHDeYBIAJBwgA2AhwgAiABNgIUIAJB4xg2AhAgAkEVNgIMQQAhAwztAgsgAUEBaiEBC0E8IQMM0gILIAEgBEYEQEHCACEDDOsCCwJAA0ACQCABLQAAQQlrDhgAAswCzALRAswCzALMAswCzALMAswCzAL\
MAswCzALMAswCzALMAswCzALMAgDMAgsgBCABQQFqIgFHDQALQcIAIQMM6wILIAFBAWohASACLQAtQQFxRQ3+AQtBLCEDDNACCyABIARHDd4BQcQAIQMM6AILA0AgAS0AAEGQwABqLQAAQQFHDZwBIAQgAUEBaiIBRw0AC0HFACEDDOcCCyABLQAAIgBBIEYN/gEgAEE\
6Rw3AAiACKAIEIQBBACEDIAJBADYCBCACIAAgARApIgAN3gEM3QELQccAIQMgBCABIgBGDeUCIAQgAWsgAigCACIBaiEHIAAgAWtBBWohBgNAIAFBkMIAai0AACAALQAAIgVBIHIgBSAFQcEAa0H/AXFBGkkbQf8BcUcNvwIgAUEFRg3CAiABQQFqIQEgBCAAQQFqIgB\
HDQALIAIgBzYCAAzlAgtByAAhAyAEIAEiAEYN5AIgBCABayACKAIAIgFqIQcgACABa0EJaiEGA0AgAUGWwgBqLQAAIAAtAAAiBUEgciAFIAVBwQBrQf8BcUEaSRtB/wFxRw2+AkECIAFBCUYNwgIaIAFBAWohASAEIABBAWoiAEcNAAsgAiAHNgIADOQCCyABIARGBEB\
ByQAhAwzkAgsCQAJAIAEtAAAiAEEgciAAIABBwQBrQf8BcUEaSRtB/wFxQe4Aaw4HAL8CvwK/Ar8CvwIBvwILIAFBAWohAUE+IQMMywILIAFBAWohAUE/IQMMygILQcoAIQMgBCABIgBGDeICIAQgAWsgAigCACIBaiEGIAAgAWtBAWohBwNAIAFBoMIAai0AACAALQA\
AIgVBIHIgBSAFQcEAa0H/AXFBGkkbQf8BcUcNvAIgAUEBRg2+AiABQQFqIQEgBCAAQQFqIgBHDQALIAIgBjYCAAziAgtBywAhAyAEIAEiAEYN4QIgBCABayACKAIAIgFqIQcgACABa0EOaiEGA0AgAUGiwgBqLQAAIAAtAAAiBUEgciAFIAVBwQBrQf8BcUEaSRtB/wF\
xRw27AiABQQ5GDb4CIAFBAWohASAEIABBAWoiAEcNAAsgAiAHNgIADOECC0HMACEDIAQgASIARg3gAiAEIAFrIAIoAgAiAWohByAAIAFrQQ9qIQYDQCABQcDCAGotAAAgAC0AACIFQSByIAUgBUHBAGtB/wFxQRpJG0H/AXFHDboCQQMgAUEPRg2+AhogAUEBaiEBIAQ\
gAEEBaiIARw0ACyACIAc2AgAM4AILQc0AIQMgBCABIgBGDd8CIAQgAWsgAigCACIBaiEHIAAgAWtBBWohBgNAIAFB0MIAai0AACAALQAAIgVBIHIgBSAFQcEAa0H/AXFBGkkbQf8BcUcNuQJBBCABQQVGDb0CGiABQQFqIQEgBCAAQQFqIgBHDQALIAIgBzYCAAzfAgs\
gASAERgRAQc4AIQMM3wILAkACQAJAAkAgAS0AACIAQSByIAAgAEHBAGtB/wFxQRpJG0H/AXFB4wBrDhMAvAK8ArwCvAK8ArwCvAK8ArwCvAK8ArwCAbwCvAK8AgIDvAILIAFBAWohAUHBACEDDMgCCyABQQFqIQFBwgAhAwzHAgsgAUEBaiEBQcMAIQMMxgILIAFBAWo\
hAUHEACEDDMUCCyABIARHBEAgAkENNgIIIAIgATYCBEHFACEDDMUCC0HPACEDDN0CCwJAAkAgAS0AAEEKaw4EAZABkAEAkAELIAFBAWohAQtBKCEDDMMCCyABIARGBEBB0QAhAwzcAgsgAS0AAEEgRw0AIAFBAWohASACLQAtQQFxRQ3QAQtBFyEDDMECCyABIARHDcs\
BQdIAIQMM2QILQdMAIQMgASAERg3YAiACKAIAIgAgBCABa2ohBiABIABrQQFqIQUDQCABLQAAIABB1sIAai0AAEcNxwEgAEEBRg3KASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBjYCAAzYAgsgASAERgRAQdUAIQMM2AILIAEtAABBCkcNwgEgAUEBaiEBDMoBCyABIAR\
GBEBB1gAhAwzXAgsCQAJAIAEtAABBCmsOBADDAcMBAcMBCyABQQFqIQEMygELIAFBAWohAUHKACEDDL0CC0EAIQACQCACKAI4IgNFDQAgAygCPCIDRQ0AIAIgAxEAACEACyAADb8BQc0AIQMMvAILIAItAClBIkYNzwIMiQELIAQgASIFRgRAQdsAIQMM1AILQQAhAEE\
BIQFBASEGQQAhAwJAAn8CQAJAAkACQAJAAkACQCAFLQAAQTBrDgrFAcQBAAECAwQFBgjDAQtBAgwGC0EDDAULQQQMBAtBBQwDC0EGDAILQQcMAQtBCAshA0EAIQFBACEGDL0BC0EJIQNBASEAQQAhAUEAIQYMvAELIAEgBEYEQEHdACEDDNMCCyABLQAAQS5HDbgBIAF\
BAWohAQyIAQsgASAERw22AUHfACEDDNECCyABIARHBEAgAkEONgIIIAIgATYCBEHQACEDDLgCC0HgACEDDNACC0HhACEDIAEgBEYNzwIgAigCACIAIAQgAWtqIQUgASAAa0EDaiEGA0AgAS0AACAAQeLCAGotAABHDbEBIABBA0YNswEgAEEBaiEAIAQgAUEBaiIBRw0\
ACyACIAU2AgAMzwILQeIAIQMgASAERg3OAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYDQCABLQAAIABB5sIAai0AAEcNsAEgAEECRg2vASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAzOAgtB4wAhAyABIARGDc0CIAIoAgAiACAEIAFraiEFIAEgAGtBA2ohBgN\
AIAEtAAAgAEHpwgBqLQAARw2vASAAQQNGDa0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADM0CCyABIARGBEBB5QAhAwzNAgsgAUEBaiEBQQAhAAJAIAIoAjgiA0UNACADKAIwIgNFDQAgAiADEQAAIQALIAANqgFB1gAhAwyzAgsgASAERwRAA0AgAS0AACIAQSB\
HBEACQAJAAkAgAEHIAGsOCwABswGzAbMBswGzAbMBswGzAQKzAQsgAUEBaiEBQdIAIQMMtwILIAFBAWohAUHTACEDDLYCCyABQQFqIQFB1AAhAwy1AgsgBCABQQFqIgFHDQALQeQAIQMMzAILQeQAIQMMywILA0AgAS0AAEHwwgBqLQAAIgBBAUcEQCAAQQJrDgOnAaY\
BpQGkAQsgBCABQQFqIgFHDQALQeYAIQMMygILIAFBAWogASAERw0CGkHnACEDDMkCCwNAIAEtAABB8MQAai0AACIAQQFHBEACQCAAQQJrDgSiAaEBoAEAnwELQdcAIQMMsQILIAQgAUEBaiIBRw0AC0HoACEDDMgCCyABIARGBEBB6QAhAwzIAgsCQCABLQAAIgBBCms\
OGrcBmwGbAbQBmwGbAZsBmwGbAZsBmwGbAZsBmwGbAZsBmwGbAZsBmwGbAZsBpAGbAZsBAJkBCyABQQFqCyEBQQYhAwytAgsDQCABLQAAQfDGAGotAABBAUcNfSAEIAFBAWoiAUcNAAtB6gAhAwzFAgsgAUEBaiABIARHDQIaQesAIQMMxAILIAEgBEYEQEHsACEDDMQ\
CCyABQQFqDAELIAEgBEYEQEHtACEDDMMCCyABQQFqCyEBQQQhAwyoAgsgASAERgRAQe4AIQMMwQILAkACQAJAIAEtAABB8MgAai0AAEEBaw4HkAGPAY4BAHwBAo0BCyABQQFqIQEMCwsgAUEBagyTAQtBACEDIAJBADYCHCACQZsSNgIQIAJBBzYCDCACIAFBAWo2AhQ\
MwAILAkADQCABLQAAQfDIAGotAAAiAEEERwRAAkACQCAAQQFrDgeUAZMBkgGNAQAEAY0BC0HaACEDDKoCCyABQQFqIQFB3AAhAwypAgsgBCABQQFqIgFHDQALQe8AIQMMwAILIAFBAWoMkQELIAQgASIARgRAQfAAIQMMvwILIAAtAABBL0cNASAAQQFqIQEMBwsgBCA\
BIgBGBEBB8QAhAwy+AgsgAC0AACIBQS9GBEAgAEEBaiEBQd0AIQMMpQILIAFBCmsiA0EWSw0AIAAhAUEBIAN0QYmAgAJxDfkBC0EAIQMgAkEANgIcIAIgADYCFCACQYwcNgIQIAJBBzYCDAy8AgsgASAERwRAIAFBAWohAUHeACEDDKMCC0HyACEDDLsCCyABIARGBEB\
B9AAhAwy7AgsCQCABLQAAQfDMAGotAABBAWsOA/cBcwCCAQtB4QAhAwyhAgsgASAERwRAA0AgAS0AAEHwygBqLQAAIgBBA0cEQAJAIABBAWsOAvkBAIUBC0HfACEDDKMCCyAEIAFBAWoiAUcNAAtB8wAhAwy6AgtB8wAhAwy5AgsgASAERwRAIAJBDzYCCCACIAE2AgR\
B4AAhAwygAgtB9QAhAwy4AgsgASAERgRAQfYAIQMMuAILIAJBDzYCCCACIAE2AgQLQQMhAwydAgsDQCABLQAAQSBHDY4CIAQgAUEBaiIBRw0AC0H3ACEDDLUCCyABIARGBEBB+AAhAwy1AgsgAS0AAEEgRw16IAFBAWohAQxbC0EAIQACQCACKAI4IgNFDQAgAygCOCI\
DRQ0AIAIgAxEAACEACyAADXgMgAILIAEgBEYEQEH6ACEDDLMCCyABLQAAQcwARw10IAFBAWohAUETDHYLQfsAIQMgASAERg2xAiACKAIAIgAgBCABa2ohBSABIABrQQVqIQYDQCABLQAAIABB8M4Aai0AAEcNcyAAQQVGDXUgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU\
2AgAMsQILIAEgBEYEQEH8ACEDDLECCwJAAkAgAS0AAEHDAGsODAB0dHR0dHR0dHR0AXQLIAFBAWohAUHmACEDDJgCCyABQQFqIQFB5wAhAwyXAgtB/QAhAyABIARGDa8CIAIoAgAiACAEIAFraiEFIAEgAGtBAmohBgJAA0AgAS0AACAAQe3PAGotAABHDXIgAEECRg0\
BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADLACCyACQQA2AgAgBkEBaiEBQRAMcwtB/gAhAyABIARGDa4CIAIoAgAiACAEIAFraiEFIAEgAGtBBWohBgJAA0AgAS0AACAAQfbOAGotAABHDXEgAEEFRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADK8CCyA\
CQQA2AgAgBkEBaiEBQRYMcgtB/wAhAyABIARGDa0CIAIoAgAiACAEIAFraiEFIAEgAGtBA2ohBgJAA0AgAS0AACAAQfzOAGotAABHDXAgAEEDRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADK4CCyACQQA2AgAgBkEBaiEBQQUMcQsgASAERgRAQYABIQMMrQI\
LIAEtAABB2QBHDW4gAUEBaiEBQQgMcAsgASAERgRAQYEBIQMMrAILAkACQCABLQAAQc4Aaw4DAG8BbwsgAUEBaiEBQesAIQMMkwILIAFBAWohAUHsACEDDJICCyABIARGBEBBggEhAwyrAgsCQAJAIAEtAABByABrDggAbm5ubm5uAW4LIAFBAWohAUHqACEDDJICCyA\
BQQFqIQFB7QAhAwyRAgtBgwEhAyABIARGDakCIAIoAgAiACAEIAFraiEFIAEgAGtBAmohBgJAA0AgAS0AACAAQYDPAGotAABHDWwgAEECRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADKoCCyACQQA2AgAgBkEBaiEBQQAMbQtBhAEhAyABIARGDagCIAIoAgA\
iACAEIAFraiEFIAEgAGtBBGohBgJAA0AgAS0AACAAQYPPAGotAABHDWsgAEEERg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADKkCCyACQQA2AgAgBkEBaiEBQSMMbAsgASAERgRAQYUBIQMMqAILAkACQCABLQAAQcwAaw4IAGtra2trawFrCyABQQFqIQFB7wA\
hAwyPAgsgAUEBaiEBQfAAIQMMjgILIAEgBEYEQEGGASEDDKcCCyABLQAAQcUARw1oIAFBAWohAQxgC0GHASEDIAEgBEYNpQIgAigCACIAIAQgAWtqIQUgASAAa0EDaiEGAkADQCABLQAAIABBiM8Aai0AAEcNaCAAQQNGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU\
2AgAMpgILIAJBADYCACAGQQFqIQFBLQxpC0GIASEDIAEgBEYNpAIgAigCACIAIAQgAWtqIQUgASAAa0EIaiEGAkADQCABLQAAIABB0M8Aai0AAEcNZyAAQQhGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMpQILIAJBADYCACAGQQFqIQFBKQxoCyABIARGBEB\
BiQEhAwykAgtBASABLQAAQd8ARw1nGiABQQFqIQEMXgtBigEhAyABIARGDaICIAIoAgAiACAEIAFraiEFIAEgAGtBAWohBgNAIAEtAAAgAEGMzwBqLQAARw1kIABBAUYN+gEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMogILQYsBIQMgASAERg2hAiACKAIAIgA\
gBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEGOzwBqLQAARw1kIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyiAgsgAkEANgIAIAZBAWohAUECDGULQYwBIQMgASAERg2gAiACKAIAIgAgBCABa2ohBSABIABrQQFqIQYCQANAIAEtAAAgAEHwzwB\
qLQAARw1jIABBAUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyhAgsgAkEANgIAIAZBAWohAUEfDGQLQY0BIQMgASAERg2fAiACKAIAIgAgBCABa2ohBSABIABrQQFqIQYCQANAIAEtAAAgAEHyzwBqLQAARw1iIABBAUYNASAAQQFqIQAgBCABQQFqIgFHDQA\
LIAIgBTYCAAygAgsgAkEANgIAIAZBAWohAUEJDGMLIAEgBEYEQEGOASEDDJ8CCwJAAkAgAS0AAEHJAGsOBwBiYmJiYgFiCyABQQFqIQFB+AAhAwyGAgsgAUEBaiEBQfkAIQMMhQILQY8BIQMgASAERg2dAiACKAIAIgAgBCABa2ohBSABIABrQQVqIQYCQANAIAEtAAA\
gAEGRzwBqLQAARw1gIABBBUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyeAgsgAkEANgIAIAZBAWohAUEYDGELQZABIQMgASAERg2cAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEGXzwBqLQAARw1fIABBAkYNASAAQQFqIQAgBCABQQF\
qIgFHDQALIAIgBTYCAAydAgsgAkEANgIAIAZBAWohAUEXDGALQZEBIQMgASAERg2bAiACKAIAIgAgBCABa2ohBSABIABrQQZqIQYCQANAIAEtAAAgAEGazwBqLQAARw1eIABBBkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAycAgsgAkEANgIAIAZBAWohAUE\
VDF8LQZIBIQMgASAERg2aAiACKAIAIgAgBCABa2ohBSABIABrQQVqIQYCQANAIAEtAAAgAEGhzwBqLQAARw1dIABBBUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAybAgsgAkEANgIAIAZBAWohAUEeDF4LIAEgBEYEQEGTASEDDJoCCyABLQAAQcwARw1bIAF\
BAWohAUEKDF0LIAEgBEYEQEGUASEDDJkCCwJAAkAgAS0AAEHBAGsODwBcXFxcXFxcXFxcXFxcAVwLIAFBAWohAUH+ACEDDIACCyABQQFqIQFB/wAhAwz/AQsgASAERgRAQZUBIQMMmAILAkACQCABLQAAQcEAaw4DAFsBWwsgAUEBaiEBQf0AIQMM/wELIAFBAWohAUG\
AASEDDP4BC0GWASEDIAEgBEYNlgIgAigCACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIABBp88Aai0AAEcNWSAAQQFGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMlwILIAJBADYCACAGQQFqIQFBCwxaCyABIARGBEBBlwEhAwyWAgsCQAJAAkACQCA\
BLQAAQS1rDiMAW1tbW1tbW1tbW1tbW1tbW1tbW1tbW1sBW1tbW1sCW1tbA1sLIAFBAWohAUH7ACEDDP8BCyABQQFqIQFB/AAhAwz+AQsgAUEBaiEBQYEBIQMM/QELIAFBAWohAUGCASEDDPwBC0GYASEDIAEgBEYNlAIgAigCACIAIAQgAWtqIQUgASAAa0EEaiEGAkA\
DQCABLQAAIABBqc8Aai0AAEcNVyAAQQRGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMlQILIAJBADYCACAGQQFqIQFBGQxYC0GZASEDIAEgBEYNkwIgAigCACIAIAQgAWtqIQUgASAAa0EFaiEGAkADQCABLQAAIABBrs8Aai0AAEcNViAAQQVGDQEgAEEBaiE\
AIAQgAUEBaiIBRw0ACyACIAU2AgAMlAILIAJBADYCACAGQQFqIQFBBgxXC0GaASEDIAEgBEYNkgIgAigCACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIABBtM8Aai0AAEcNVSAAQQFGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMkwILIAJBADYCACA\
GQQFqIQFBHAxWC0GbASEDIAEgBEYNkQIgAigCACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIABBts8Aai0AAEcNVCAAQQFGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMkgILIAJBADYCACAGQQFqIQFBJwxVCyABIARGBEBBnAEhAwyRAgsCQAJAIAE\
tAABB1ABrDgIAAVQLIAFBAWohAUGGASEDDPgBCyABQQFqIQFBhwEhAwz3AQtBnQEhAyABIARGDY8CIAIoAgAiACAEIAFraiEFIAEgAGtBAWohBgJAA0AgAS0AACAAQbjPAGotAABHDVIgAEEBRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADJACCyACQQA2AgA\
gBkEBaiEBQSYMUwtBngEhAyABIARGDY4CIAIoAgAiACAEIAFraiEFIAEgAGtBAWohBgJAA0AgAS0AACAAQbrPAGotAABHDVEgAEEBRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADI8CCyACQQA2AgAgBkEBaiEBQQMMUgtBnwEhAyABIARGDY0CIAIoAgAiACA\
EIAFraiEFIAEgAGtBAmohBgJAA0AgAS0AACAAQe3PAGotAABHDVAgAEECRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADI4CCyACQQA2AgAgBkEBaiEBQQwMUQtBoAEhAyABIARGDYwCIAIoAgAiACAEIAFraiEFIAEgAGtBA2ohBgJAA0AgAS0AACAAQbzPAGo\
tAABHDU8gAEEDRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADI0CCyACQQA2AgAgBkEBaiEBQQ0MUAsgASAERgRAQaEBIQMMjAILAkACQCABLQAAQcYAaw4LAE9PT09PT09PTwFPCyABQQFqIQFBiwEhAwzzAQsgAUEBaiEBQYwBIQMM8gELIAEgBEYEQEGiASE\
DDIsCCyABLQAAQdAARw1MIAFBAWohAQxGCyABIARGBEBBowEhAwyKAgsCQAJAIAEtAABByQBrDgcBTU1NTU0ATQsgAUEBaiEBQY4BIQMM8QELIAFBAWohAUEiDE0LQaQBIQMgASAERg2IAiACKAIAIgAgBCABa2ohBSABIABrQQFqIQYCQANAIAEtAAAgAEHAzwBqLQA\
ARw1LIABBAUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyJAgsgAkEANgIAIAZBAWohAUEdDEwLIAEgBEYEQEGlASEDDIgCCwJAAkAgAS0AAEHSAGsOAwBLAUsLIAFBAWohAUGQASEDDO8BCyABQQFqIQFBBAxLCyABIARGBEBBpgEhAwyHAgsCQAJAAkACQAJ\
AIAEtAABBwQBrDhUATU1NTU1NTU1NTQFNTQJNTQNNTQRNCyABQQFqIQFBiAEhAwzxAQsgAUEBaiEBQYkBIQMM8AELIAFBAWohAUGKASEDDO8BCyABQQFqIQFBjwEhAwzuAQsgAUEBaiEBQZEBIQMM7QELQacBIQMgASAERg2FAiACKAIAIgAgBCABa2ohBSABIABrQQJ\
qIQYCQANAIAEtAAAgAEHtzwBqLQAARw1IIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyGAgsgAkEANgIAIAZBAWohAUERDEkLQagBIQMgASAERg2EAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHCzwBqLQAARw1HIABBAkYNASA\
AQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyFAgsgAkEANgIAIAZBAWohAUEsDEgLQakBIQMgASAERg2DAiACKAIAIgAgBCABa2ohBSABIABrQQRqIQYCQANAIAEtAAAgAEHFzwBqLQAARw1GIABBBEYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyEAgsgAkE\
ANgIAIAZBAWohAUErDEcLQaoBIQMgASAERg2CAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHKzwBqLQAARw1FIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyDAgsgAkEANgIAIAZBAWohAUEUDEYLIAEgBEYEQEGrASEDDIICCwJ\
AAkACQAJAIAEtAABBwgBrDg8AAQJHR0dHR0dHR0dHRwNHCyABQQFqIQFBkwEhAwzrAQsgAUEBaiEBQZQBIQMM6gELIAFBAWohAUGVASEDDOkBCyABQQFqIQFBlgEhAwzoAQsgASAERgRAQawBIQMMgQILIAEtAABBxQBHDUIgAUEBaiEBDD0LQa0BIQMgASAERg3/ASA\
CKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHNzwBqLQAARw1CIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyAAgsgAkEANgIAIAZBAWohAUEODEMLIAEgBEYEQEGuASEDDP8BCyABLQAAQdAARw1AIAFBAWohAUElDEILQa8BIQMgASA\
ERg39ASACKAIAIgAgBCABa2ohBSABIABrQQhqIQYCQANAIAEtAAAgAEHQzwBqLQAARw1AIABBCEYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAz+AQsgAkEANgIAIAZBAWohAUEqDEELIAEgBEYEQEGwASEDDP0BCwJAAkAgAS0AAEHVAGsOCwBAQEBAQEBAQEA\
BQAsgAUEBaiEBQZoBIQMM5AELIAFBAWohAUGbASEDDOMBCyABIARGBEBBsQEhAwz8AQsCQAJAIAEtAABBwQBrDhQAPz8/Pz8/Pz8/Pz8/Pz8/Pz8/AT8LIAFBAWohAUGZASEDDOMBCyABQQFqIQFBnAEhAwziAQtBsgEhAyABIARGDfoBIAIoAgAiACAEIAFraiEFIAE\
gAGtBA2ohBgJAA0AgAS0AACAAQdnPAGotAABHDT0gAEEDRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADPsBCyACQQA2AgAgBkEBaiEBQSEMPgtBswEhAyABIARGDfkBIAIoAgAiACAEIAFraiEFIAEgAGtBBmohBgJAA0AgAS0AACAAQd3PAGotAABHDTwgAEE\
GRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADPoBCyACQQA2AgAgBkEBaiEBQRoMPQsgASAERgRAQbQBIQMM+QELAkACQAJAIAEtAABBxQBrDhEAPT09PT09PT09AT09PT09Aj0LIAFBAWohAUGdASEDDOEBCyABQQFqIQFBngEhAwzgAQsgAUEBaiEBQZ8BIQM\
M3wELQbUBIQMgASAERg33ASACKAIAIgAgBCABa2ohBSABIABrQQVqIQYCQANAIAEtAAAgAEHkzwBqLQAARw06IABBBUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAz4AQsgAkEANgIAIAZBAWohAUEoDDsLQbYBIQMgASAERg32ASACKAIAIgAgBCABa2ohBSA\
BIABrQQJqIQYCQANAIAEtAAAgAEHqzwBqLQAARw05IABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAz3AQsgAkEANgIAIAZBAWohAUEHDDoLIAEgBEYEQEG3ASEDDPYBCwJAAkAgAS0AAEHFAGsODgA5OTk5OTk5OTk5OTkBOQsgAUEBaiEBQaEBIQMM3QE\
LIAFBAWohAUGiASEDDNwBC0G4ASEDIAEgBEYN9AEgAigCACIAIAQgAWtqIQUgASAAa0ECaiEGAkADQCABLQAAIABB7c8Aai0AAEcNNyAAQQJGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAM9QELIAJBADYCACAGQQFqIQFBEgw4C0G5ASEDIAEgBEYN8wEgAig\
CACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIABB8M8Aai0AAEcNNiAAQQFGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAM9AELIAJBADYCACAGQQFqIQFBIAw3C0G6ASEDIAEgBEYN8gEgAigCACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIAB\
B8s8Aai0AAEcNNSAAQQFGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAM8wELIAJBADYCACAGQQFqIQFBDww2CyABIARGBEBBuwEhAwzyAQsCQAJAIAEtAABByQBrDgcANTU1NTUBNQsgAUEBaiEBQaUBIQMM2QELIAFBAWohAUGmASEDDNgBC0G8ASEDIAEgBEY\
N8AEgAigCACIAIAQgAWtqIQUgASAAa0EHaiEGAkADQCABLQAAIABB9M8Aai0AAEcNMyAAQQdGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAM8QELIAJBADYCACAGQQFqIQFBGww0CyABIARGBEBBvQEhAwzwAQsCQAJAAkAgAS0AAEHCAGsOEgA0NDQ0NDQ0NDQ\
BNDQ0NDQ0AjQLIAFBAWohAUGkASEDDNgBCyABQQFqIQFBpwEhAwzXAQsgAUEBaiEBQagBIQMM1gELIAEgBEYEQEG+ASEDDO8BCyABLQAAQc4ARw0wIAFBAWohAQwsCyABIARGBEBBvwEhAwzuAQsCQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCABLQAAQcE\
Aaw4VAAECAz8EBQY/Pz8HCAkKCz8MDQ4PPwsgAUEBaiEBQegAIQMM4wELIAFBAWohAUHpACEDDOIBCyABQQFqIQFB7gAhAwzhAQsgAUEBaiEBQfIAIQMM4AELIAFBAWohAUHzACEDDN8BCyABQQFqIQFB9gAhAwzeAQsgAUEBaiEBQfcAIQMM3QELIAFBAWohAUH6ACE\
DDNwBCyABQQFqIQFBgwEhAwzbAQsgAUEBaiEBQYQBIQMM2gELIAFBAWohAUGFASEDDNkBCyABQQFqIQFBkgEhAwzYAQsgAUEBaiEBQZgBIQMM1wELIAFBAWohAUGgASEDDNYBCyABQQFqIQFBowEhAwzVAQsgAUEBaiEBQaoBIQMM1AELIAEgBEcEQCACQRA2AgggAiA\
BNgIEQasBIQMM1AELQcABIQMM7AELQQAhAAJAIAIoAjgiA0UNACADKAI0IgNFDQAgAiADEQAAIQALIABFDV4gAEEVRw0HIAJB0QA2AhwgAiABNgIUIAJBsBc2AhAgAkEVNgIMQQAhAwzrAQsgAUEBaiABIARHDQgaQcIBIQMM6gELA0ACQCABLQAAQQprDgQIAAALAAs\
gBCABQQFqIgFHDQALQcMBIQMM6QELIAEgBEcEQCACQRE2AgggAiABNgIEQQEhAwzQAQtBxAEhAwzoAQsgASAERgRAQcUBIQMM6AELAkACQCABLQAAQQprDgQBKCgAKAsgAUEBagwJCyABQQFqDAULIAEgBEYEQEHGASEDDOcBCwJAAkAgAS0AAEEKaw4XAQsLAQsLCws\
LCwsLCwsLCwsLCwsLCwALCyABQQFqIQELQbABIQMMzQELIAEgBEYEQEHIASEDDOYBCyABLQAAQSBHDQkgAkEAOwEyIAFBAWohAUGzASEDDMwBCwNAIAEhAAJAIAEgBEcEQCABLQAAQTBrQf8BcSIDQQpJDQEMJwtBxwEhAwzmAQsCQCACLwEyIgFBmTNLDQAgAiABQQp\
sIgU7ATIgBUH+/wNxIANB//8Dc0sNACAAQQFqIQEgAiADIAVqIgM7ATIgA0H//wNxQegHSQ0BCwtBACEDIAJBADYCHCACQcEJNgIQIAJBDTYCDCACIABBAWo2AhQM5AELIAJBADYCHCACIAE2AhQgAkHwDDYCECACQRs2AgxBACEDDOMBCyACKAIEIQAgAkEANgIEIAI\
gACABECYiAA0BIAFBAWoLIQFBrQEhAwzIAQsgAkHBATYCHCACIAA2AgwgAiABQQFqNgIUQQAhAwzgAQsgAigCBCEAIAJBADYCBCACIAAgARAmIgANASABQQFqCyEBQa4BIQMMxQELIAJBwgE2AhwgAiAANgIMIAIgAUEBajYCFEEAIQMM3QELIAJBADYCHCACIAE2AhQ\
gAkGXCzYCECACQQ02AgxBACEDDNwBCyACQQA2AhwgAiABNgIUIAJB4xA2AhAgAkEJNgIMQQAhAwzbAQsgAkECOgAoDKwBC0EAIQMgAkEANgIcIAJBrws2AhAgAkECNgIMIAIgAUEBajYCFAzZAQtBAiEDDL8BC0ENIQMMvgELQSYhAwy9AQtBFSEDDLwBC0EWIQMMuwE\
LQRghAwy6AQtBHCEDDLkBC0EdIQMMuAELQSAhAwy3AQtBISEDDLYBC0EjIQMMtQELQcYAIQMMtAELQS4hAwyzAQtBPSEDDLIBC0HLACEDDLEBC0HOACEDDLABC0HYACEDDK8BC0HZACEDDK4BC0HbACEDDK0BC0HxACEDDKwBC0H0ACEDDKsBC0GNASEDDKoBC0GXASE\
DDKkBC0GpASEDDKgBC0GvASEDDKcBC0GxASEDDKYBCyACQQA2AgALQQAhAyACQQA2AhwgAiABNgIUIAJB8Rs2AhAgAkEGNgIMDL0BCyACQQA2AgAgBkEBaiEBQSQLOgApIAIoAgQhACACQQA2AgQgAiAAIAEQJyIARQRAQeUAIQMMowELIAJB+QA2AhwgAiABNgIUIAI\
gADYCDEEAIQMMuwELIABBFUcEQCACQQA2AhwgAiABNgIUIAJBzA42AhAgAkEgNgIMQQAhAwy7AQsgAkH4ADYCHCACIAE2AhQgAkHKGDYCECACQRU2AgxBACEDDLoBCyACQQA2AhwgAiABNgIUIAJBjhs2AhAgAkEGNgIMQQAhAwy5AQsgAkEANgIcIAIgATYCFCACQf4\
RNgIQIAJBBzYCDEEAIQMMuAELIAJBADYCHCACIAE2AhQgAkGMHDYCECACQQc2AgxBACEDDLcBCyACQQA2AhwgAiABNgIUIAJBww82AhAgAkEHNgIMQQAhAwy2AQsgAkEANgIcIAIgATYCFCACQcMPNgIQIAJBBzYCDEEAIQMMtQELIAIoAgQhACACQQA2AgQgAiAAIAE\
QJSIARQ0RIAJB5QA2AhwgAiABNgIUIAIgADYCDEEAIQMMtAELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0gIAJB0wA2AhwgAiABNgIUIAIgADYCDEEAIQMMswELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0iIAJB0gA2AhwgAiABNgIUIAIgADYCDEEAIQMMsgE\
LIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0OIAJB5QA2AhwgAiABNgIUIAIgADYCDEEAIQMMsQELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0dIAJB0wA2AhwgAiABNgIUIAIgADYCDEEAIQMMsAELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0fIAJB0gA2Ahw\
gAiABNgIUIAIgADYCDEEAIQMMrwELIABBP0cNASABQQFqCyEBQQUhAwyUAQtBACEDIAJBADYCHCACIAE2AhQgAkH9EjYCECACQQc2AgwMrAELIAJBADYCHCACIAE2AhQgAkHcCDYCECACQQc2AgxBACEDDKsBCyACKAIEIQAgAkEANgIEIAIgACABECUiAEUNByACQeU\
ANgIcIAIgATYCFCACIAA2AgxBACEDDKoBCyACKAIEIQAgAkEANgIEIAIgACABECUiAEUNFiACQdMANgIcIAIgATYCFCACIAA2AgxBACEDDKkBCyACKAIEIQAgAkEANgIEIAIgACABECUiAEUNGCACQdIANgIcIAIgATYCFCACIAA2AgxBACEDDKgBCyACQQA2AhwgAiA\
BNgIUIAJBxgo2AhAgAkEHNgIMQQAhAwynAQsgAigCBCEAIAJBADYCBCACIAAgARAlIgBFDQMgAkHlADYCHCACIAE2AhQgAiAANgIMQQAhAwymAQsgAigCBCEAIAJBADYCBCACIAAgARAlIgBFDRIgAkHTADYCHCACIAE2AhQgAiAANgIMQQAhAwylAQsgAigCBCEAIAJ\
BADYCBCACIAAgARAlIgBFDRQgAkHSADYCHCACIAE2AhQgAiAANgIMQQAhAwykAQsgAigCBCEAIAJBADYCBCACIAAgARAlIgBFDQAgAkHlADYCHCACIAE2AhQgAiAANgIMQQAhAwyjAQtB1QAhAwyJAQsgAEEVRwRAIAJBADYCHCACIAE2AhQgAkG5DTYCECACQRo2Agx\
BACEDDKIBCyACQeQANgIcIAIgATYCFCACQeMXNgIQIAJBFTYCDEEAIQMMoQELIAJBADYCACAGQQFqIQEgAi0AKSIAQSNrQQtJDQQCQCAAQQZLDQBBASAAdEHKAHFFDQAMBQtBACEDIAJBADYCHCACIAE2AhQgAkH3CTYCECACQQg2AgwMoAELIAJBADYCACAGQQFqIQE\
gAi0AKUEhRg0DIAJBADYCHCACIAE2AhQgAkGbCjYCECACQQg2AgxBACEDDJ8BCyACQQA2AgALQQAhAyACQQA2AhwgAiABNgIUIAJBkDM2AhAgAkEINgIMDJ0BCyACQQA2AgAgBkEBaiEBIAItAClBI0kNACACQQA2AhwgAiABNgIUIAJB0wk2AhAgAkEINgIMQQAhAwy\
cAQtB0QAhAwyCAQsgAS0AAEEwayIAQf8BcUEKSQRAIAIgADoAKiABQQFqIQFBzwAhAwyCAQsgAigCBCEAIAJBADYCBCACIAAgARAoIgBFDYYBIAJB3gA2AhwgAiABNgIUIAIgADYCDEEAIQMMmgELIAIoAgQhACACQQA2AgQgAiAAIAEQKCIARQ2GASACQdwANgIcIAI\
gATYCFCACIAA2AgxBACEDDJkBCyACKAIEIQAgAkEANgIEIAIgACAFECgiAEUEQCAFIQEMhwELIAJB2gA2AhwgAiAFNgIUIAIgADYCDAyYAQtBACEBQQEhAwsgAiADOgArIAVBAWohAwJAAkACQCACLQAtQRBxDQACQAJAAkAgAi0AKg4DAQACBAsgBkUNAwwCCyAADQE\
MAgsgAUUNAQsgAigCBCEAIAJBADYCBCACIAAgAxAoIgBFBEAgAyEBDAILIAJB2AA2AhwgAiADNgIUIAIgADYCDEEAIQMMmAELIAIoAgQhACACQQA2AgQgAiAAIAMQKCIARQRAIAMhAQyHAQsgAkHZADYCHCACIAM2AhQgAiAANgIMQQAhAwyXAQtBzAAhAwx9CyAAQRV\
HBEAgAkEANgIcIAIgATYCFCACQZQNNgIQIAJBITYCDEEAIQMMlgELIAJB1wA2AhwgAiABNgIUIAJByRc2AhAgAkEVNgIMQQAhAwyVAQtBACEDIAJBADYCHCACIAE2AhQgAkGAETYCECACQQk2AgwMlAELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0AIAJB0wA2Ahw\
gAiABNgIUIAIgADYCDEEAIQMMkwELQckAIQMMeQsgAkEANgIcIAIgATYCFCACQcEoNgIQIAJBBzYCDCACQQA2AgBBACEDDJEBCyACKAIEIQBBACEDIAJBADYCBCACIAAgARAlIgBFDQAgAkHSADYCHCACIAE2AhQgAiAANgIMDJABC0HIACEDDHYLIAJBADYCACAFIQE\
LIAJBgBI7ASogAUEBaiEBQQAhAAJAIAIoAjgiA0UNACADKAIwIgNFDQAgAiADEQAAIQALIAANAQtBxwAhAwxzCyAAQRVGBEAgAkHRADYCHCACIAE2AhQgAkHjFzYCECACQRU2AgxBACEDDIwBC0EAIQMgAkEANgIcIAIgATYCFCACQbkNNgIQIAJBGjYCDAyLAQtBACE\
DIAJBADYCHCACIAE2AhQgAkGgGTYCECACQR42AgwMigELIAEtAABBOkYEQCACKAIEIQBBACEDIAJBADYCBCACIAAgARApIgBFDQEgAkHDADYCHCACIAA2AgwgAiABQQFqNgIUDIoBC0EAIQMgAkEANgIcIAIgATYCFCACQbERNgIQIAJBCjYCDAyJAQsgAUEBaiEBQTs\
hAwxvCyACQcMANgIcIAIgADYCDCACIAFBAWo2AhQMhwELQQAhAyACQQA2AhwgAiABNgIUIAJB8A42AhAgAkEcNgIMDIYBCyACIAIvATBBEHI7ATAMZgsCQCACLwEwIgBBCHFFDQAgAi0AKEEBRw0AIAItAC1BCHFFDQMLIAIgAEH3+wNxQYAEcjsBMAwECyABIARHBEA\
CQANAIAEtAABBMGsiAEH/AXFBCk8EQEE1IQMMbgsgAikDICIKQpmz5syZs+bMGVYNASACIApCCn4iCjcDICAKIACtQv8BgyILQn+FVg0BIAIgCiALfDcDICAEIAFBAWoiAUcNAAtBOSEDDIUBCyACKAIEIQBBACEDIAJBADYCBCACIAAgAUEBaiIBECoiAA0MDHcLQTk\
hAwyDAQsgAi0AMEEgcQ0GQcUBIQMMaQtBACEDIAJBADYCBCACIAEgARAqIgBFDQQgAkE6NgIcIAIgADYCDCACIAFBAWo2AhQMgQELIAItAChBAUcNACACLQAtQQhxRQ0BC0E3IQMMZgsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQKiIABEAgAkE7NgIcIAIgADYCDCA\
CIAFBAWo2AhQMfwsgAUEBaiEBDG4LIAJBCDoALAwECyABQQFqIQEMbQtBACEDIAJBADYCHCACIAE2AhQgAkHkEjYCECACQQQ2AgwMewsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQKiIARQ1sIAJBNzYCHCACIAE2AhQgAiAANgIMDHoLIAIgAi8BMEEgcjsBMAtBMCE\
DDF8LIAJBNjYCHCACIAE2AhQgAiAANgIMDHcLIABBLEcNASABQQFqIQBBASEBAkACQAJAAkACQCACLQAsQQVrDgQDAQIEAAsgACEBDAQLQQIhAQwBC0EEIQELIAJBAToALCACIAIvATAgAXI7ATAgACEBDAELIAIgAi8BMEEIcjsBMCAAIQELQTkhAwxcCyACQQA6ACw\
LQTQhAwxaCyABIARGBEBBLSEDDHMLAkACQANAAkAgAS0AAEEKaw4EAgAAAwALIAQgAUEBaiIBRw0AC0EtIQMMdAsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQKiIARQ0CIAJBLDYCHCACIAE2AhQgAiAANgIMDHMLIAIoAgQhAEEAIQMgAkEANgIEIAIgACABECoiAEU\
EQCABQQFqIQEMAgsgAkEsNgIcIAIgADYCDCACIAFBAWo2AhQMcgsgAS0AAEENRgRAIAIoAgQhAEEAIQMgAkEANgIEIAIgACABECoiAEUEQCABQQFqIQEMAgsgAkEsNgIcIAIgADYCDCACIAFBAWo2AhQMcgsgAi0ALUEBcQRAQcQBIQMMWQsgAigCBCEAQQAhAyACQQA\
2AgQgAiAAIAEQKiIADQEMZQtBLyEDDFcLIAJBLjYCHCACIAE2AhQgAiAANgIMDG8LQQAhAyACQQA2AhwgAiABNgIUIAJB8BQ2AhAgAkEDNgIMDG4LQQEhAwJAAkACQAJAIAItACxBBWsOBAMBAgAECyACIAIvATBBCHI7ATAMAwtBAiEDDAELQQQhAwsgAkEBOgAsIAI\
gAi8BMCADcjsBMAtBKiEDDFMLQQAhAyACQQA2AhwgAiABNgIUIAJB4Q82AhAgAkEKNgIMDGsLQQEhAwJAAkACQAJAAkACQCACLQAsQQJrDgcFBAQDAQIABAsgAiACLwEwQQhyOwEwDAMLQQIhAwwBC0EEIQMLIAJBAToALCACIAIvATAgA3I7ATALQSshAwxSC0EAIQM\
gAkEANgIcIAIgATYCFCACQasSNgIQIAJBCzYCDAxqC0EAIQMgAkEANgIcIAIgATYCFCACQf0NNgIQIAJBHTYCDAxpCyABIARHBEADQCABLQAAQSBHDUggBCABQQFqIgFHDQALQSUhAwxpC0ElIQMMaAsgAi0ALUEBcQRAQcMBIQMMTwsgAigCBCEAQQAhAyACQQA2AgQ\
gAiAAIAEQKSIABEAgAkEmNgIcIAIgADYCDCACIAFBAWo2AhQMaAsgAUEBaiEBDFwLIAFBAWohASACLwEwIgBBgAFxBEBBACEAAkAgAigCOCIDRQ0AIAMoAlQiA0UNACACIAMRAAAhAAsgAEUNBiAAQRVHDR8gAkEFNgIcIAIgATYCFCACQfkXNgIQIAJBFTYCDEEAIQM\
MZwsCQCAAQaAEcUGgBEcNACACLQAtQQJxDQBBACEDIAJBADYCHCACIAE2AhQgAkGWEzYCECACQQQ2AgwMZwsgAgJ/IAIvATBBFHFBFEYEQEEBIAItAChBAUYNARogAi8BMkHlAEYMAQsgAi0AKUEFRgs6AC5BACEAAkAgAigCOCIDRQ0AIAMoAiQiA0UNACACIAMRAAA\
hAAsCQAJAAkACQAJAIAAOFgIBAAQEBAQEBAQEBAQEBAQEBAQEBAMECyACQQE6AC4LIAIgAi8BMEHAAHI7ATALQSchAwxPCyACQSM2AhwgAiABNgIUIAJBpRY2AhAgAkEVNgIMQQAhAwxnC0EAIQMgAkEANgIcIAIgATYCFCACQdULNgIQIAJBETYCDAxmC0EAIQACQCA\
CKAI4IgNFDQAgAygCLCIDRQ0AIAIgAxEAACEACyAADQELQQ4hAwxLCyAAQRVGBEAgAkECNgIcIAIgATYCFCACQbAYNgIQIAJBFTYCDEEAIQMMZAtBACEDIAJBADYCHCACIAE2AhQgAkGnDjYCECACQRI2AgwMYwtBACEDIAJBADYCHCACIAE2AhQgAkGqHDYCECACQQ8\
2AgwMYgsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEgCqdqIgEQKyIARQ0AIAJBBTYCHCACIAE2AhQgAiAANgIMDGELQQ8hAwxHC0EAIQMgAkEANgIcIAIgATYCFCACQc0TNgIQIAJBDDYCDAxfC0IBIQoLIAFBAWohAQJAIAIpAyAiC0L//////////w9YBEAgAiALQgS\
GIAqENwMgDAELQQAhAyACQQA2AhwgAiABNgIUIAJBrQk2AhAgAkEMNgIMDF4LQSQhAwxEC0EAIQMgAkEANgIcIAIgATYCFCACQc0TNgIQIAJBDDYCDAxcCyACKAIEIQBBACEDIAJBADYCBCACIAAgARAsIgBFBEAgAUEBaiEBDFILIAJBFzYCHCACIAA2AgwgAiABQQF\
qNgIUDFsLIAIoAgQhAEEAIQMgAkEANgIEAkAgAiAAIAEQLCIARQRAIAFBAWohAQwBCyACQRY2AhwgAiAANgIMIAIgAUEBajYCFAxbC0EfIQMMQQtBACEDIAJBADYCHCACIAE2AhQgAkGaDzYCECACQSI2AgwMWQsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQLSIARQR\
AIAFBAWohAQxQCyACQRQ2AhwgAiAANgIMIAIgAUEBajYCFAxYCyACKAIEIQBBACEDIAJBADYCBAJAIAIgACABEC0iAEUEQCABQQFqIQEMAQsgAkETNgIcIAIgADYCDCACIAFBAWo2AhQMWAtBHiEDDD4LQQAhAyACQQA2AhwgAiABNgIUIAJBxgw2AhAgAkEjNgIMDFY\
LIAIoAgQhAEEAIQMgAkEANgIEIAIgACABEC0iAEUEQCABQQFqIQEMTgsgAkERNgIcIAIgADYCDCACIAFBAWo2AhQMVQsgAkEQNgIcIAIgATYCFCACIAA2AgwMVAtBACEDIAJBADYCHCACIAE2AhQgAkHGDDYCECACQSM2AgwMUwtBACEDIAJBADYCHCACIAE2AhQgAkH\
AFTYCECACQQI2AgwMUgsgAigCBCEAQQAhAyACQQA2AgQCQCACIAAgARAtIgBFBEAgAUEBaiEBDAELIAJBDjYCHCACIAA2AgwgAiABQQFqNgIUDFILQRshAww4C0EAIQMgAkEANgIcIAIgATYCFCACQcYMNgIQIAJBIzYCDAxQCyACKAIEIQBBACEDIAJBADYCBAJAIAI\
gACABECwiAEUEQCABQQFqIQEMAQsgAkENNgIcIAIgADYCDCACIAFBAWo2AhQMUAtBGiEDDDYLQQAhAyACQQA2AhwgAiABNgIUIAJBmg82AhAgAkEiNgIMDE4LIAIoAgQhAEEAIQMgAkEANgIEAkAgAiAAIAEQLCIARQRAIAFBAWohAQwBCyACQQw2AhwgAiAANgIMIAI\
gAUEBajYCFAxOC0EZIQMMNAtBACEDIAJBADYCHCACIAE2AhQgAkGaDzYCECACQSI2AgwMTAsgAEEVRwRAQQAhAyACQQA2AhwgAiABNgIUIAJBgww2AhAgAkETNgIMDEwLIAJBCjYCHCACIAE2AhQgAkHkFjYCECACQRU2AgxBACEDDEsLIAIoAgQhAEEAIQMgAkEANgI\
EIAIgACABIAqnaiIBECsiAARAIAJBBzYCHCACIAE2AhQgAiAANgIMDEsLQRMhAwwxCyAAQRVHBEBBACEDIAJBADYCHCACIAE2AhQgAkHaDTYCECACQRQ2AgwMSgsgAkEeNgIcIAIgATYCFCACQfkXNgIQIAJBFTYCDEEAIQMMSQtBACEAAkAgAigCOCIDRQ0AIAMoAiw\
iA0UNACACIAMRAAAhAAsgAEUNQSAAQRVGBEAgAkEDNgIcIAIgATYCFCACQbAYNgIQIAJBFTYCDEEAIQMMSQtBACEDIAJBADYCHCACIAE2AhQgAkGnDjYCECACQRI2AgwMSAtBACEDIAJBADYCHCACIAE2AhQgAkHaDTYCECACQRQ2AgwMRwtBACEDIAJBADYCHCACIAE\
2AhQgAkGnDjYCECACQRI2AgwMRgsgAkEAOgAvIAItAC1BBHFFDT8LIAJBADoALyACQQE6ADRBACEDDCsLQQAhAyACQQA2AhwgAkHkETYCECACQQc2AgwgAiABQQFqNgIUDEMLAkADQAJAIAEtAABBCmsOBAACAgACCyAEIAFBAWoiAUcNAAtB3QEhAwxDCwJAAkAgAi0\
ANEEBRw0AQQAhAAJAIAIoAjgiA0UNACADKAJYIgNFDQAgAiADEQAAIQALIABFDQAgAEEVRw0BIAJB3AE2AhwgAiABNgIUIAJB1RY2AhAgAkEVNgIMQQAhAwxEC0HBASEDDCoLIAJBADYCHCACIAE2AhQgAkHpCzYCECACQR82AgxBACEDDEILAkACQCACLQAoQQFrDgI\
EAQALQcABIQMMKQtBuQEhAwwoCyACQQI6AC9BACEAAkAgAigCOCIDRQ0AIAMoAgAiA0UNACACIAMRAAAhAAsgAEUEQEHCASEDDCgLIABBFUcEQCACQQA2AhwgAiABNgIUIAJBpAw2AhAgAkEQNgIMQQAhAwxBCyACQdsBNgIcIAIgATYCFCACQfoWNgIQIAJBFTYCDEE\
AIQMMQAsgASAERgRAQdoBIQMMQAsgAS0AAEHIAEYNASACQQE6ACgLQawBIQMMJQtBvwEhAwwkCyABIARHBEAgAkEQNgIIIAIgATYCBEG+ASEDDCQLQdkBIQMMPAsgASAERgRAQdgBIQMMPAsgAS0AAEHIAEcNBCABQQFqIQFBvQEhAwwiCyABIARGBEBB1wEhAww7CwJ\
AAkAgAS0AAEHFAGsOEAAFBQUFBQUFBQUFBQUFBQEFCyABQQFqIQFBuwEhAwwiCyABQQFqIQFBvAEhAwwhC0HWASEDIAEgBEYNOSACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEGD0ABqLQAARw0DIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAI\
gBTYCAAw6CyACKAIEIQAgAkIANwMAIAIgACAGQQFqIgEQJyIARQRAQcYBIQMMIQsgAkHVATYCHCACIAE2AhQgAiAANgIMQQAhAww5C0HUASEDIAEgBEYNOCACKAIAIgAgBCABa2ohBSABIABrQQFqIQYCQANAIAEtAAAgAEGB0ABqLQAARw0CIABBAUYNASAAQQFqIQA\
gBCABQQFqIgFHDQALIAIgBTYCAAw5CyACQYEEOwEoIAIoAgQhACACQgA3AwAgAiAAIAZBAWoiARAnIgANAwwCCyACQQA2AgALQQAhAyACQQA2AhwgAiABNgIUIAJB2Bs2AhAgAkEINgIMDDYLQboBIQMMHAsgAkHTATYCHCACIAE2AhQgAiAANgIMQQAhAww0C0EAIQA\
CQCACKAI4IgNFDQAgAygCOCIDRQ0AIAIgAxEAACEACyAARQ0AIABBFUYNASACQQA2AhwgAiABNgIUIAJBzA42AhAgAkEgNgIMQQAhAwwzC0HkACEDDBkLIAJB+AA2AhwgAiABNgIUIAJByhg2AhAgAkEVNgIMQQAhAwwxC0HSASEDIAQgASIARg0wIAQgAWsgAigCACI\
BaiEFIAAgAWtBBGohBgJAA0AgAC0AACABQfzPAGotAABHDQEgAUEERg0DIAFBAWohASAEIABBAWoiAEcNAAsgAiAFNgIADDELIAJBADYCHCACIAA2AhQgAkGQMzYCECACQQg2AgwgAkEANgIAQQAhAwwwCyABIARHBEAgAkEONgIIIAIgATYCBEG3ASEDDBcLQdEBIQM\
MLwsgAkEANgIAIAZBAWohAQtBuAEhAwwUCyABIARGBEBB0AEhAwwtCyABLQAAQTBrIgBB/wFxQQpJBEAgAiAAOgAqIAFBAWohAUG2ASEDDBQLIAIoAgQhACACQQA2AgQgAiAAIAEQKCIARQ0UIAJBzwE2AhwgAiABNgIUIAIgADYCDEEAIQMMLAsgASAERgRAQc4BIQM\
MLAsCQCABLQAAQS5GBEAgAUEBaiEBDAELIAIoAgQhACACQQA2AgQgAiAAIAEQKCIARQ0VIAJBzQE2AhwgAiABNgIUIAIgADYCDEEAIQMMLAtBtQEhAwwSCyAEIAEiBUYEQEHMASEDDCsLQQAhAEEBIQFBASEGQQAhAwJAAkACQAJAAkACfwJAAkACQAJAAkACQAJAIAU\
tAABBMGsOCgoJAAECAwQFBggLC0ECDAYLQQMMBQtBBAwEC0EFDAMLQQYMAgtBBwwBC0EICyEDQQAhAUEAIQYMAgtBCSEDQQEhAEEAIQFBACEGDAELQQAhAUEBIQMLIAIgAzoAKyAFQQFqIQMCQAJAIAItAC1BEHENAAJAAkACQCACLQAqDgMBAAIECyAGRQ0DDAILIAA\
NAQwCCyABRQ0BCyACKAIEIQAgAkEANgIEIAIgACADECgiAEUEQCADIQEMAwsgAkHJATYCHCACIAM2AhQgAiAANgIMQQAhAwwtCyACKAIEIQAgAkEANgIEIAIgACADECgiAEUEQCADIQEMGAsgAkHKATYCHCACIAM2AhQgAiAANgIMQQAhAwwsCyACKAIEIQAgAkEANgI\
EIAIgACAFECgiAEUEQCAFIQEMFgsgAkHLATYCHCACIAU2AhQgAiAANgIMDCsLQbQBIQMMEQtBACEAAkAgAigCOCIDRQ0AIAMoAjwiA0UNACACIAMRAAAhAAsCQCAABEAgAEEVRg0BIAJBADYCHCACIAE2AhQgAkGUDTYCECACQSE2AgxBACEDDCsLQbIBIQMMEQsgAkH\
IATYCHCACIAE2AhQgAkHJFzYCECACQRU2AgxBACEDDCkLIAJBADYCACAGQQFqIQFB9QAhAwwPCyACLQApQQVGBEBB4wAhAwwPC0HiACEDDA4LIAAhASACQQA2AgALIAJBADoALEEJIQMMDAsgAkEANgIAIAdBAWohAUHAACEDDAsLQQELOgAsIAJBADYCACAGQQFqIQE\
LQSkhAwwIC0E4IQMMBwsCQCABIARHBEADQCABLQAAQYA+ai0AACIAQQFHBEAgAEECRw0DIAFBAWohAQwFCyAEIAFBAWoiAUcNAAtBPiEDDCELQT4hAwwgCwsgAkEAOgAsDAELQQshAwwEC0E6IQMMAwsgAUEBaiEBQS0hAwwCCyACIAE6ACwgAkEANgIAIAZBAWohAUE\
MIQMMAQsgAkEANgIAIAZBAWohAUEKIQMMAAsAC0EAIQMgAkEANgIcIAIgATYCFCACQc0QNgIQIAJBCTYCDAwXC0EAIQMgAkEANgIcIAIgATYCFCACQekKNgIQIAJBCTYCDAwWC0EAIQMgAkEANgIcIAIgATYCFCACQbcQNgIQIAJBCTYCDAwVC0EAIQMgAkEANgIcIAI\
gATYCFCACQZwRNgIQIAJBCTYCDAwUC0EAIQMgAkEANgIcIAIgATYCFCACQc0QNgIQIAJBCTYCDAwTC0EAIQMgAkEANgIcIAIgATYCFCACQekKNgIQIAJBCTYCDAwSC0EAIQMgAkEANgIcIAIgATYCFCACQbcQNgIQIAJBCTYCDAwRC0EAIQMgAkEANgIcIAIgATYCFCA\
CQZwRNgIQIAJBCTYCDAwQC0EAIQMgAkEANgIcIAIgATYCFCACQZcVNgIQIAJBDzYCDAwPC0EAIQMgAkEANgIcIAIgATYCFCACQZcVNgIQIAJBDzYCDAwOC0EAIQMgAkEANgIcIAIgATYCFCACQcASNgIQIAJBCzYCDAwNC0EAIQMgAkEANgIcIAIgATYCFCACQZUJNgI\
QIAJBCzYCDAwMC0EAIQMgAkEANgIcIAIgATYCFCACQeEPNgIQIAJBCjYCDAwLC0EAIQMgAkEANgIcIAIgATYCFCACQfsPNgIQIAJBCjYCDAwKC0EAIQMgAkEANgIcIAIgATYCFCACQfEZNgIQIAJBAjYCDAwJC0EAIQMgAkEANgIcIAIgATYCFCACQcQUNgIQIAJBAjY\
CDAwIC0EAIQMgAkEANgIcIAIgATYCFCACQfIVNgIQIAJBAjYCDAwHCyACQQI2AhwgAiABNgIUIAJBnBo2AhAgAkEWNgIMQQAhAwwGC0EBIQMMBQtB1AAhAyABIARGDQQgCEEIaiEJIAIoAgAhBQJAAkAgASAERwRAIAVB2MIAaiEHIAQgBWogAWshACAFQX9zQQpqIgU\
gAWohBgNAIAEtAAAgBy0AAEcEQEECIQcMAwsgBUUEQEEAIQcgBiEBDAMLIAVBAWshBSAHQQFqIQcgBCABQQFqIgFHDQALIAAhBSAEIQELIAlBATYCACACIAU2AgAMAQsgAkEANgIAIAkgBzYCAAsgCSABNgIEIAgoAgwhACAIKAIIDgMBBAIACwALIAJBADYCHCACQbU\
aNgIQIAJBFzYCDCACIABBAWo2AhRBACEDDAILIAJBADYCHCACIAA2AhQgAkHKGjYCECACQQk2AgxBACEDDAELIAEgBEYEQEEiIQMMAQsgAkEJNgIIIAIgATYCBEEhIQMLIAhBEGokACADRQRAIAIoAgwhAAwBCyACIAM2AhxBACEAIAIoAgQiAUUNACACIAEgBCACKAI\
IEQEAIgFFDQAgAiAENgIUIAIgATYCDCABIQALIAALvgIBAn8gAEEAOgAAIABB3ABqIgFBAWtBADoAACAAQQA6AAIgAEEAOgABIAFBA2tBADoAACABQQJrQQA6AAAgAEEAOgADIAFBBGtBADoAAEEAIABrQQNxIgEgAGoiAEEANgIAQdwAIAFrQXxxIgIgAGoiAUEEa0E\
ANgIAAkAgAkEJSQ0AIABBADYCCCAAQQA2AgQgAUEIa0EANgIAIAFBDGtBADYCACACQRlJDQAgAEEANgIYIABBADYCFCAAQQA2AhAgAEEANgIMIAFBEGtBADYCACABQRRrQQA2AgAgAUEYa0EANgIAIAFBHGtBADYCACACIABBBHFBGHIiAmsiAUEgSQ0AIAAgAmohAAN\
AIABCADcDGCAAQgA3AxAgAEIANwMIIABCADcDACAAQSBqIQAgAUEgayIBQR9LDQALCwtWAQF/AkAgACgCDA0AAkACQAJAAkAgAC0ALw4DAQADAgsgACgCOCIBRQ0AIAEoAiwiAUUNACAAIAERAAAiAQ0DC0EADwsACyAAQcMWNgIQQQ4hAQsgAQsaACAAKAIMRQRAIAB\
B0Rs2AhAgAEEVNgIMCwsUACAAKAIMQRVGBEAgAEEANgIMCwsUACAAKAIMQRZGBEAgAEEANgIMCwsHACAAKAIMCwcAIAAoAhALCQAgACABNgIQCwcAIAAoAhQLFwAgAEEkTwRAAAsgAEECdEGgM2ooAgALFwAgAEEuTwRAAAsgAEECdEGwNGooAgALvwkBAX9B6yghAQJ\
AAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJ\
AAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIABB5ABrDvQDY2IAAWFhYWFhYQIDBAVhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWF\
hYWFhYWFhBgcICQoLDA0OD2FhYWFhEGFhYWFhYWFhYWFhEWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYRITFBUWFxgZGhthYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWF\
hYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhHB0eHyAhIiMkJSYnKCkqKywtLi8wMTIzNDU2YTc4OTphYWFhYWFhYTthYWE8YWFhYT0+P2FhYWFhYWFhQGFhQWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWF\
hYUJDREVGR0hJSktMTU5PUFFSU2FhYWFhYWFhVFVWV1hZWlthXF1hYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFeYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhX2BhC0HhJw8LQaQhDwtByywPC0H+MQ8LQcAkDwtBqyQPC0GNKA8LQeImDwt\
BgDAPC0G5Lw8LQdckDwtB7x8PC0HhHw8LQfofDwtB8iAPC0GoLw8LQa4yDwtBiDAPC0HsJw8LQYIiDwtBjh0PC0HQLg8LQcojDwtBxTIPC0HfHA8LQdIcDwtBxCAPC0HXIA8LQaIfDwtB7S4PC0GrMA8LQdQlDwtBzC4PC0H6Lg8LQfwrDwtB0jAPC0HxHQ8LQbsgDwt\
B9ysPC0GQMQ8LQdcxDwtBoi0PC0HUJw8LQeArDwtBnywPC0HrMQ8LQdUfDwtByjEPC0HeJQ8LQdQeDwtB9BwPC0GnMg8LQbEdDwtBoB0PC0G5MQ8LQbwwDwtBkiEPC0GzJg8LQeksDwtBrB4PC0HUKw8LQfcmDwtBgCYPC0GwIQ8LQf4eDwtBjSMPC0GJLQ8LQfciDwt\
BoDEPC0GuHw8LQcYlDwtB6B4PC0GTIg8LQcIvDwtBwx0PC0GLLA8LQeEdDwtBjS8PC0HqIQ8LQbQtDwtB0i8PC0HfMg8LQdIyDwtB8DAPC0GpIg8LQfkjDwtBmR4PC0G1LA8LQZswDwtBkjIPC0G2Kw8LQcIiDwtB+DIPC0GeJQ8LQdAiDwtBuh4PC0GBHg8LAAtB1iE\
hAQsgAQsWACAAIAAtAC1B/gFxIAFBAEdyOgAtCxkAIAAgAC0ALUH9AXEgAUEAR0EBdHI6AC0LGQAgACAALQAtQfsBcSABQQBHQQJ0cjoALQsZACAAIAAtAC1B9wFxIAFBAEdBA3RyOgAtCz4BAn8CQCAAKAI4IgNFDQAgAygCBCIDRQ0AIAAgASACIAFrIAMRAQAiBEF\
/Rw0AIABBxhE2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCCCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABB9go2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCDCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABB7Ro2AhBBGCEECyAECz4BAn8\
CQCAAKAI4IgNFDQAgAygCECIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABBlRA2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCFCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABBqhs2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCGCIDRQ0AIAA\
gASACIAFrIAMRAQAiBEF/Rw0AIABB7RM2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCKCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABB9gg2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCHCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABBwhk\
2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCICIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABBlBQ2AhBBGCEECyAEC1kBAn8CQCAALQAoQQFGDQAgAC8BMiIBQeQAa0HkAEkNACABQcwBRg0AIAFBsAJGDQAgAC8BMCIAQcAAcQ0AQQEhAiAAQYgEcUGABEY\
NACAAQShxRSECCyACC4wBAQJ/AkACQAJAIAAtACpFDQAgAC0AK0UNACAALwEwIgFBAnFFDQEMAgsgAC8BMCIBQQFxRQ0BC0EBIQIgAC0AKEEBRg0AIAAvATIiAEHkAGtB5ABJDQAgAEHMAUYNACAAQbACRg0AIAFBwABxDQBBACECIAFBiARxQYAERg0AIAFBKHFBAEc\
hAgsgAgtzACAAQRBq/QwAAAAAAAAAAAAAAAAAAAAA/QsDACAA/QwAAAAAAAAAAAAAAAAAAAAA/QsDACAAQTBq/QwAAAAAAAAAAAAAAAAAAAAA/QsDACAAQSBq/QwAAAAAAAAAAAAAAAAAAAAA/QsDACAAQd0BNgIcCwYAIAAQMguaLQELfyMAQRBrIgokAEGk0AAoAgA\
iCUUEQEHk0wAoAgAiBUUEQEHw0wBCfzcCAEHo0wBCgICEgICAwAA3AgBB5NMAIApBCGpBcHFB2KrVqgVzIgU2AgBB+NMAQQA2AgBByNMAQQA2AgALQczTAEGA1AQ2AgBBnNAAQYDUBDYCAEGw0AAgBTYCAEGs0ABBfzYCAEHQ0wBBgKwDNgIAA0AgAUHI0ABqIAFBvNA\
AaiICNgIAIAIgAUG00ABqIgM2AgAgAUHA0ABqIAM2AgAgAUHQ0ABqIAFBxNAAaiIDNgIAIAMgAjYCACABQdjQAGogAUHM0ABqIgI2AgAgAiADNgIAIAFB1NAAaiACNgIAIAFBIGoiAUGAAkcNAAtBjNQEQcGrAzYCAEGo0ABB9NMAKAIANgIAQZjQAEHAqwM2AgBBpNA\
AQYjUBDYCAEHM/wdBODYCAEGI1AQhCQsCQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCAAQewBTQRAQYzQACgCACIGQRAgAEETakFwcSAAQQtJGyIEQQN2IgB2IgFBA3EEQAJAIAFBAXEgAHJBAXMiAkEDdCIAQbTQAGoiASAAQbzQAGooAgAiACgCCCIDRgR\
AQYzQACAGQX4gAndxNgIADAELIAEgAzYCCCADIAE2AgwLIABBCGohASAAIAJBA3QiAkEDcjYCBCAAIAJqIgAgACgCBEEBcjYCBAwRC0GU0AAoAgAiCCAETw0BIAEEQAJAQQIgAHQiAkEAIAJrciABIAB0cWgiAEEDdCICQbTQAGoiASACQbzQAGooAgAiAigCCCIDRgR\
AQYzQACAGQX4gAHdxIgY2AgAMAQsgASADNgIIIAMgATYCDAsgAiAEQQNyNgIEIABBA3QiACAEayEFIAAgAmogBTYCACACIARqIgQgBUEBcjYCBCAIBEAgCEF4cUG00ABqIQBBoNAAKAIAIQMCf0EBIAhBA3Z0IgEgBnFFBEBBjNAAIAEgBnI2AgAgAAwBCyAAKAIICyI\
BIAM2AgwgACADNgIIIAMgADYCDCADIAE2AggLIAJBCGohAUGg0AAgBDYCAEGU0AAgBTYCAAwRC0GQ0AAoAgAiC0UNASALaEECdEG80gBqKAIAIgAoAgRBeHEgBGshBSAAIQIDQAJAIAIoAhAiAUUEQCACQRRqKAIAIgFFDQELIAEoAgRBeHEgBGsiAyAFSSECIAMgBSA\
CGyEFIAEgACACGyEAIAEhAgwBCwsgACgCGCEJIAAoAgwiAyAARwRAQZzQACgCABogAyAAKAIIIgE2AgggASADNgIMDBALIABBFGoiAigCACIBRQRAIAAoAhAiAUUNAyAAQRBqIQILA0AgAiEHIAEiA0EUaiICKAIAIgENACADQRBqIQIgAygCECIBDQALIAdBADYCAAw\
PC0F/IQQgAEG/f0sNACAAQRNqIgFBcHEhBEGQ0AAoAgAiCEUNAEEAIARrIQUCQAJAAkACf0EAIARBgAJJDQAaQR8gBEH///8HSw0AGiAEQSYgAUEIdmciAGt2QQFxIABBAXRrQT5qCyIGQQJ0QbzSAGooAgAiAkUEQEEAIQFBACEDDAELQQAhASAEQRkgBkEBdmtBACA\
GQR9HG3QhAEEAIQMDQAJAIAIoAgRBeHEgBGsiByAFTw0AIAIhAyAHIgUNAEEAIQUgAiEBDAMLIAEgAkEUaigCACIHIAcgAiAAQR12QQRxakEQaigCACICRhsgASAHGyEBIABBAXQhACACDQALCyABIANyRQRAQQAhA0ECIAZ0IgBBACAAa3IgCHEiAEUNAyAAaEECdEG\
80gBqKAIAIQELIAFFDQELA0AgASgCBEF4cSAEayICIAVJIQAgAiAFIAAbIQUgASADIAAbIQMgASgCECIABH8gAAUgAUEUaigCAAsiAQ0ACwsgA0UNACAFQZTQACgCACAEa08NACADKAIYIQcgAyADKAIMIgBHBEBBnNAAKAIAGiAAIAMoAggiATYCCCABIAA2AgwMDgs\
gA0EUaiICKAIAIgFFBEAgAygCECIBRQ0DIANBEGohAgsDQCACIQYgASIAQRRqIgIoAgAiAQ0AIABBEGohAiAAKAIQIgENAAsgBkEANgIADA0LQZTQACgCACIDIARPBEBBoNAAKAIAIQECQCADIARrIgJBEE8EQCABIARqIgAgAkEBcjYCBCABIANqIAI2AgAgASAEQQN\
yNgIEDAELIAEgA0EDcjYCBCABIANqIgAgACgCBEEBcjYCBEEAIQBBACECC0GU0AAgAjYCAEGg0AAgADYCACABQQhqIQEMDwtBmNAAKAIAIgMgBEsEQCAEIAlqIgAgAyAEayIBQQFyNgIEQaTQACAANgIAQZjQACABNgIAIAkgBEEDcjYCBCAJQQhqIQEMDwtBACEBIAQ\
Cf0Hk0wAoAgAEQEHs0wAoAgAMAQtB8NMAQn83AgBB6NMAQoCAhICAgMAANwIAQeTTACAKQQxqQXBxQdiq1aoFczYCAEH40wBBADYCAEHI0wBBADYCAEGAgAQLIgAgBEHHAGoiBWoiBkEAIABrIgdxIgJPBEBB/NMAQTA2AgAMDwsCQEHE0wAoAgAiAUUNAEG80wAoAgA\
iCCACaiEAIAAgAU0gACAIS3ENAEEAIQFB/NMAQTA2AgAMDwtByNMALQAAQQRxDQQCQAJAIAkEQEHM0wAhAQNAIAEoAgAiACAJTQRAIAAgASgCBGogCUsNAwsgASgCCCIBDQALC0EAEDMiAEF/Rg0FIAIhBkHo0wAoAgAiAUEBayIDIABxBEAgAiAAayAAIANqQQAgAWt\
xaiEGCyAEIAZPDQUgBkH+////B0sNBUHE0wAoAgAiAwRAQbzTACgCACIHIAZqIQEgASAHTQ0GIAEgA0sNBgsgBhAzIgEgAEcNAQwHCyAGIANrIAdxIgZB/v///wdLDQQgBhAzIQAgACABKAIAIAEoAgRqRg0DIAAhAQsCQCAGIARByABqTw0AIAFBf0YNAEHs0wAoAgA\
iACAFIAZrakEAIABrcSIAQf7///8HSwRAIAEhAAwHCyAAEDNBf0cEQCAAIAZqIQYgASEADAcLQQAgBmsQMxoMBAsgASIAQX9HDQUMAwtBACEDDAwLQQAhAAwKCyAAQX9HDQILQcjTAEHI0wAoAgBBBHI2AgALIAJB/v///wdLDQEgAhAzIQBBABAzIQEgAEF/Rg0BIAF\
Bf0YNASAAIAFPDQEgASAAayIGIARBOGpNDQELQbzTAEG80wAoAgAgBmoiATYCAEHA0wAoAgAgAUkEQEHA0wAgATYCAAsCQAJAAkBBpNAAKAIAIgIEQEHM0wAhAQNAIAAgASgCACIDIAEoAgQiBWpGDQIgASgCCCIBDQALDAILQZzQACgCACIBQQBHIAAgAU9xRQRAQZz\
QACAANgIAC0EAIQFB0NMAIAY2AgBBzNMAIAA2AgBBrNAAQX82AgBBsNAAQeTTACgCADYCAEHY0wBBADYCAANAIAFByNAAaiABQbzQAGoiAjYCACACIAFBtNAAaiIDNgIAIAFBwNAAaiADNgIAIAFB0NAAaiABQcTQAGoiAzYCACADIAI2AgAgAUHY0ABqIAFBzNAAaiI\
CNgIAIAIgAzYCACABQdTQAGogAjYCACABQSBqIgFBgAJHDQALQXggAGtBD3EiASAAaiICIAZBOGsiAyABayIBQQFyNgIEQajQAEH00wAoAgA2AgBBmNAAIAE2AgBBpNAAIAI2AgAgACADakE4NgIEDAILIAAgAk0NACACIANJDQAgASgCDEEIcQ0AQXggAmtBD3EiACA\
CaiIDQZjQACgCACAGaiIHIABrIgBBAXI2AgQgASAFIAZqNgIEQajQAEH00wAoAgA2AgBBmNAAIAA2AgBBpNAAIAM2AgAgAiAHakE4NgIEDAELIABBnNAAKAIASQRAQZzQACAANgIACyAAIAZqIQNBzNMAIQECQAJAAkADQCADIAEoAgBHBEAgASgCCCIBDQEMAgsLIAE\
tAAxBCHFFDQELQczTACEBA0AgASgCACIDIAJNBEAgAyABKAIEaiIFIAJLDQMLIAEoAgghAQwACwALIAEgADYCACABIAEoAgQgBmo2AgQgAEF4IABrQQ9xaiIJIARBA3I2AgQgA0F4IANrQQ9xaiIGIAQgCWoiBGshASACIAZGBEBBpNAAIAQ2AgBBmNAAQZjQACgCACA\
BaiIANgIAIAQgAEEBcjYCBAwIC0Gg0AAoAgAgBkYEQEGg0AAgBDYCAEGU0ABBlNAAKAIAIAFqIgA2AgAgBCAAQQFyNgIEIAAgBGogADYCAAwICyAGKAIEIgVBA3FBAUcNBiAFQXhxIQggBUH/AU0EQCAFQQN2IQMgBigCCCIAIAYoAgwiAkYEQEGM0ABBjNAAKAIAQX4\
gA3dxNgIADAcLIAIgADYCCCAAIAI2AgwMBgsgBigCGCEHIAYgBigCDCIARwRAIAAgBigCCCICNgIIIAIgADYCDAwFCyAGQRRqIgIoAgAiBUUEQCAGKAIQIgVFDQQgBkEQaiECCwNAIAIhAyAFIgBBFGoiAigCACIFDQAgAEEQaiECIAAoAhAiBQ0ACyADQQA2AgAMBAt\
BeCAAa0EPcSIBIABqIgcgBkE4ayIDIAFrIgFBAXI2AgQgACADakE4NgIEIAIgBUE3IAVrQQ9xakE/ayIDIAMgAkEQakkbIgNBIzYCBEGo0ABB9NMAKAIANgIAQZjQACABNgIAQaTQACAHNgIAIANBEGpB1NMAKQIANwIAIANBzNMAKQIANwIIQdTTACADQQhqNgIAQdD\
TACAGNgIAQczTACAANgIAQdjTAEEANgIAIANBJGohAQNAIAFBBzYCACAFIAFBBGoiAUsNAAsgAiADRg0AIAMgAygCBEF+cTYCBCADIAMgAmsiBTYCACACIAVBAXI2AgQgBUH/AU0EQCAFQXhxQbTQAGohAAJ/QYzQACgCACIBQQEgBUEDdnQiA3FFBEBBjNAAIAEgA3I\
2AgAgAAwBCyAAKAIICyIBIAI2AgwgACACNgIIIAIgADYCDCACIAE2AggMAQtBHyEBIAVB////B00EQCAFQSYgBUEIdmciAGt2QQFxIABBAXRrQT5qIQELIAIgATYCHCACQgA3AhAgAUECdEG80gBqIQBBkNAAKAIAIgNBASABdCIGcUUEQCAAIAI2AgBBkNAAIAMgBnI\
2AgAgAiAANgIYIAIgAjYCCCACIAI2AgwMAQsgBUEZIAFBAXZrQQAgAUEfRxt0IQEgACgCACEDAkADQCADIgAoAgRBeHEgBUYNASABQR12IQMgAUEBdCEBIAAgA0EEcWpBEGoiBigCACIDDQALIAYgAjYCACACIAA2AhggAiACNgIMIAIgAjYCCAwBCyAAKAIIIgEgAjY\
CDCAAIAI2AgggAkEANgIYIAIgADYCDCACIAE2AggLQZjQACgCACIBIARNDQBBpNAAKAIAIgAgBGoiAiABIARrIgFBAXI2AgRBmNAAIAE2AgBBpNAAIAI2AgAgACAEQQNyNgIEIABBCGohAQwIC0EAIQFB/NMAQTA2AgAMBwtBACEACyAHRQ0AAkAgBigCHCICQQJ0Qbz\
SAGoiAygCACAGRgRAIAMgADYCACAADQFBkNAAQZDQACgCAEF+IAJ3cTYCAAwCCyAHQRBBFCAHKAIQIAZGG2ogADYCACAARQ0BCyAAIAc2AhggBigCECICBEAgACACNgIQIAIgADYCGAsgBkEUaigCACICRQ0AIABBFGogAjYCACACIAA2AhgLIAEgCGohASAGIAhqIgY\
oAgQhBQsgBiAFQX5xNgIEIAEgBGogATYCACAEIAFBAXI2AgQgAUH/AU0EQCABQXhxQbTQAGohAAJ/QYzQACgCACICQQEgAUEDdnQiAXFFBEBBjNAAIAEgAnI2AgAgAAwBCyAAKAIICyIBIAQ2AgwgACAENgIIIAQgADYCDCAEIAE2AggMAQtBHyEFIAFB////B00EQCA\
BQSYgAUEIdmciAGt2QQFxIABBAXRrQT5qIQULIAQgBTYCHCAEQgA3AhAgBUECdEG80gBqIQBBkNAAKAIAIgJBASAFdCIDcUUEQCAAIAQ2AgBBkNAAIAIgA3I2AgAgBCAANgIYIAQgBDYCCCAEIAQ2AgwMAQsgAUEZIAVBAXZrQQAgBUEfRxt0IQUgACgCACEAAkADQCA\
AIgIoAgRBeHEgAUYNASAFQR12IQAgBUEBdCEFIAIgAEEEcWpBEGoiAygCACIADQALIAMgBDYCACAEIAI2AhggBCAENgIMIAQgBDYCCAwBCyACKAIIIgAgBDYCDCACIAQ2AgggBEEANgIYIAQgAjYCDCAEIAA2AggLIAlBCGohAQwCCwJAIAdFDQACQCADKAIcIgFBAnR\
BvNIAaiICKAIAIANGBEAgAiAANgIAIAANAUGQ0AAgCEF+IAF3cSIINgIADAILIAdBEEEUIAcoAhAgA0YbaiAANgIAIABFDQELIAAgBzYCGCADKAIQIgEEQCAAIAE2AhAgASAANgIYCyADQRRqKAIAIgFFDQAgAEEUaiABNgIAIAEgADYCGAsCQCAFQQ9NBEAgAyAEIAV\
qIgBBA3I2AgQgACADaiIAIAAoAgRBAXI2AgQMAQsgAyAEaiICIAVBAXI2AgQgAyAEQQNyNgIEIAIgBWogBTYCACAFQf8BTQRAIAVBeHFBtNAAaiEAAn9BjNAAKAIAIgFBASAFQQN2dCIFcUUEQEGM0AAgASAFcjYCACAADAELIAAoAggLIgEgAjYCDCAAIAI2AgggAiA\
ANgIMIAIgATYCCAwBC0EfIQEgBUH///8HTQRAIAVBJiAFQQh2ZyIAa3ZBAXEgAEEBdGtBPmohAQsgAiABNgIcIAJCADcCECABQQJ0QbzSAGohAEEBIAF0IgQgCHFFBEAgACACNgIAQZDQACAEIAhyNgIAIAIgADYCGCACIAI2AgggAiACNgIMDAELIAVBGSABQQF2a0E\
AIAFBH0cbdCEBIAAoAgAhBAJAA0AgBCIAKAIEQXhxIAVGDQEgAUEddiEEIAFBAXQhASAAIARBBHFqQRBqIgYoAgAiBA0ACyAGIAI2AgAgAiAANgIYIAIgAjYCDCACIAI2AggMAQsgACgCCCIBIAI2AgwgACACNgIIIAJBADYCGCACIAA2AgwgAiABNgIICyADQQhqIQE\
MAQsCQCAJRQ0AAkAgACgCHCIBQQJ0QbzSAGoiAigCACAARgRAIAIgAzYCACADDQFBkNAAIAtBfiABd3E2AgAMAgsgCUEQQRQgCSgCECAARhtqIAM2AgAgA0UNAQsgAyAJNgIYIAAoAhAiAQRAIAMgATYCECABIAM2AhgLIABBFGooAgAiAUUNACADQRRqIAE2AgAgASA\
DNgIYCwJAIAVBD00EQCAAIAQgBWoiAUEDcjYCBCAAIAFqIgEgASgCBEEBcjYCBAwBCyAAIARqIgcgBUEBcjYCBCAAIARBA3I2AgQgBSAHaiAFNgIAIAgEQCAIQXhxQbTQAGohAUGg0AAoAgAhAwJ/QQEgCEEDdnQiAiAGcUUEQEGM0AAgAiAGcjYCACABDAELIAEoAgg\
LIgIgAzYCDCABIAM2AgggAyABNgIMIAMgAjYCCAtBoNAAIAc2AgBBlNAAIAU2AgALIABBCGohAQsgCkEQaiQAIAELQwAgAEUEQD8AQRB0DwsCQCAAQf//A3ENACAAQQBIDQAgAEEQdkAAIgBBf0YEQEH80wBBMDYCAEF/DwsgAEEQdA8LAAsL3D8iAEGACAsJAQAAAAI\
AAAADAEGUCAsFBAAAAAUAQaQICwkGAAAABwAAAAgAQdwIC4otSW52YWxpZCBjaGFyIGluIHVybCBxdWVyeQBTcGFuIGNhbGxiYWNrIGVycm9yIGluIG9uX2JvZHkAQ29udGVudC1MZW5ndGggb3ZlcmZsb3cAQ2h1bmsgc2l6ZSBvdmVyZmxvdwBSZXNwb25zZSBvdmV\
yZmxvdwBJbnZhbGlkIG1ldGhvZCBmb3IgSFRUUC94LnggcmVxdWVzdABJbnZhbGlkIG1ldGhvZCBmb3IgUlRTUC94LnggcmVxdWVzdABFeHBlY3RlZCBTT1VSQ0UgbWV0aG9kIGZvciBJQ0UveC54IHJlcXVlc3QASW52YWxpZCBjaGFyIGluIHVybCBmcmFnbWVudCB\
zdGFydABFeHBlY3RlZCBkb3QAU3BhbiBjYWxsYmFjayBlcnJvciBpbiBvbl9zdGF0dXMASW52YWxpZCByZXNwb25zZSBzdGF0dXMASW52YWxpZCBjaGFyYWN0ZXIgaW4gY2h1bmsgZXh0ZW5zaW9ucwBVc2VyIGNhbGxiYWNrIGVycm9yAGBvbl9yZXNldGAgY2FsbGJ\
hY2sgZXJyb3IAYG9uX2NodW5rX2hlYWRlcmAgY2FsbGJhY2sgZXJyb3IAYG9uX21lc3NhZ2VfYmVnaW5gIGNhbGxiYWNrIGVycm9yAGBvbl9jaHVua19leHRlbnNpb25fdmFsdWVgIGNhbGxiYWNrIGVycm9yAGBvbl9zdGF0dXNfY29tcGxldGVgIGNhbGxiYWNrIGV\
ycm9yAGBvbl92ZXJzaW9uX2NvbXBsZXRlYCBjYWxsYmFjayBlcnJvcgBgb25fdXJsX2NvbXBsZXRlYCBjYWxsYmFjayBlcnJvcgBgb25fY2h1bmtfY29tcGxldGVgIGNhbGxiYWNrIGVycm9yAGBvbl9oZWFkZXJfdmFsdWVfY29tcGxldGVgIGNhbGxiYWNrIGVycm9\
yAGBvbl9tZXNzYWdlX2NvbXBsZXRlYCBjYWxsYmFjayBlcnJvcgBgb25fbWV0aG9kX2NvbXBsZXRlYCBjYWxsYmFjayBlcnJvcgBgb25faGVhZGVyX2ZpZWxkX2NvbXBsZXRlYCBjYWxsYmFjayBlcnJvcgBgb25fY2h1bmtfZXh0ZW5zaW9uX25hbWVgIGNhbGxiYWN\
rIGVycm9yAFVuZXhwZWN0ZWQgY2hhciBpbiB1cmwgc2VydmVyAEludmFsaWQgaGVhZGVyIHZhbHVlIGNoYXIASW52YWxpZCBoZWFkZXIgZmllbGQgY2hhcgBTcGFuIGNhbGxiYWNrIGVycm9yIGluIG9uX3ZlcnNpb24ASW52YWxpZCBtaW5vciB2ZXJzaW9uAEludmF\
saWQgbWFqb3IgdmVyc2lvbgBFeHBlY3RlZCBzcGFjZSBhZnRlciB2ZXJzaW9uAEV4cGVjdGVkIENSTEYgYWZ0ZXIgdmVyc2lvbgBJbnZhbGlkIEhUVFAgdmVyc2lvbgBJbnZhbGlkIGhlYWRlciB0b2tlbgBTcGFuIGNhbGxiYWNrIGVycm9yIGluIG9uX3VybABJbnZ\
hbGlkIGNoYXJhY3RlcnMgaW4gdXJsAFVuZXhwZWN0ZWQgc3RhcnQgY2hhciBpbiB1cmwARG91YmxlIEAgaW4gdXJsAEVtcHR5IENvbnRlbnQtTGVuZ3RoAEludmFsaWQgY2hhcmFjdGVyIGluIENvbnRlbnQtTGVuZ3RoAER1cGxpY2F0ZSBDb250ZW50LUxlbmd0aAB\
JbnZhbGlkIGNoYXIgaW4gdXJsIHBhdGgAQ29udGVudC1MZW5ndGggY2FuJ3QgYmUgcHJlc2VudCB3aXRoIFRyYW5zZmVyLUVuY29kaW5nAEludmFsaWQgY2hhcmFjdGVyIGluIGNodW5rIHNpemUAU3BhbiBjYWxsYmFjayBlcnJvciBpbiBvbl9oZWFkZXJfdmFsdWU\
AU3BhbiBjYWxsYmFjayBlcnJvciBpbiBvbl9jaHVua19leHRlbnNpb25fdmFsdWUASW52YWxpZCBjaGFyYWN0ZXIgaW4gY2h1bmsgZXh0ZW5zaW9ucyB2YWx1ZQBNaXNzaW5nIGV4cGVjdGVkIExGIGFmdGVyIGhlYWRlciB2YWx1ZQBJbnZhbGlkIGBUcmFuc2Zlci1\
FbmNvZGluZ2AgaGVhZGVyIHZhbHVlAEludmFsaWQgY2hhcmFjdGVyIGluIGNodW5rIGV4dGVuc2lvbnMgcXVvdGUgdmFsdWUASW52YWxpZCBjaGFyYWN0ZXIgaW4gY2h1bmsgZXh0ZW5zaW9ucyBxdW90ZWQgdmFsdWUAUGF1c2VkIGJ5IG9uX2hlYWRlcnNfY29tcGx\
ldGUASW52YWxpZCBFT0Ygc3RhdGUAb25fcmVzZXQgcGF1c2UAb25fY2h1bmtfaGVhZGVyIHBhdXNlAG9uX21lc3NhZ2VfYmVnaW4gcGF1c2UAb25fY2h1bmtfZXh0ZW5zaW9uX3ZhbHVlIHBhdXNlAG9uX3N0YXR1c19jb21wbGV0ZSBwYXVzZQBvbl92ZXJzaW9uX2N\
vbXBsZXRlIHBhdXNlAG9uX3VybF9jb21wbGV0ZSBwYXVzZQBvbl9jaHVua19jb21wbGV0ZSBwYXVzZQBvbl9oZWFkZXJfdmFsdWVfY29tcGxldGUgcGF1c2UAb25fbWVzc2FnZV9jb21wbGV0ZSBwYXVzZQBvbl9tZXRob2RfY29tcGxldGUgcGF1c2UAb25faGVhZGV\
yX2ZpZWxkX2NvbXBsZXRlIHBhdXNlAG9uX2NodW5rX2V4dGVuc2lvbl9uYW1lIHBhdXNlAFVuZXhwZWN0ZWQgc3BhY2UgYWZ0ZXIgc3RhcnQgbGluZQBTcGFuIGNhbGxiYWNrIGVycm9yIGluIG9uX2NodW5rX2V4dGVuc2lvbl9uYW1lAEludmFsaWQgY2hhcmFjdGV\
yIGluIGNodW5rIGV4dGVuc2lvbnMgbmFtZQBQYXVzZSBvbiBDT05ORUNUL1VwZ3JhZGUAUGF1c2Ugb24gUFJJL1VwZ3JhZGUARXhwZWN0ZWQgSFRUUC8yIENvbm5lY3Rpb24gUHJlZmFjZQBTcGFuIGNhbGxiYWNrIGVycm9yIGluIG9uX21ldGhvZABFeHBlY3RlZCB\
zcGFjZSBhZnRlciBtZXRob2QAU3BhbiBjYWxsYmFjayBlcnJvciBpbiBvbl9oZWFkZXJfZmllbGQAUGF1c2VkAEludmFsaWQgd29yZCBlbmNvdW50ZXJlZABJbnZhbGlkIG1ldGhvZCBlbmNvdW50ZXJlZABVbmV4cGVjdGVkIGNoYXIgaW4gdXJsIHNjaGVtYQBSZXF\
1ZXN0IGhhcyBpbnZhbGlkIGBUcmFuc2Zlci1FbmNvZGluZ2AAU1dJVENIX1BST1hZAFVTRV9QUk9YWQBNS0FDVElWSVRZAFVOUFJPQ0VTU0FCTEVfRU5USVRZAENPUFkATU9WRURfUEVSTUFORU5UTFkAVE9PX0VBUkxZAE5PVElGWQBGQUlMRURfREVQRU5ERU5DWQB\
CQURfR0FURVdBWQBQTEFZAFBVVABDSEVDS09VVABHQVRFV0FZX1RJTUVPVVQAUkVRVUVTVF9USU1FT1VUAE5FVFdPUktfQ09OTkVDVF9USU1FT1VUAENPTk5FQ1RJT05fVElNRU9VVABMT0dJTl9USU1FT1VUAE5FVFdPUktfUkVBRF9USU1FT1VUAFBPU1QATUlTREl\
SRUNURURfUkVRVUVTVABDTElFTlRfQ0xPU0VEX1JFUVVFU1QAQ0xJRU5UX0NMT1NFRF9MT0FEX0JBTEFOQ0VEX1JFUVVFU1QAQkFEX1JFUVVFU1QASFRUUF9SRVFVRVNUX1NFTlRfVE9fSFRUUFNfUE9SVABSRVBPUlQASU1fQV9URUFQT1QAUkVTRVRfQ09OVEVOVAB\
OT19DT05URU5UAFBBUlRJQUxfQ09OVEVOVABIUEVfSU5WQUxJRF9DT05TVEFOVABIUEVfQ0JfUkVTRVQAR0VUAEhQRV9TVFJJQ1QAQ09ORkxJQ1QAVEVNUE9SQVJZX1JFRElSRUNUAFBFUk1BTkVOVF9SRURJUkVDVABDT05ORUNUAE1VTFRJX1NUQVRVUwBIUEVfSU5\
WQUxJRF9TVEFUVVMAVE9PX01BTllfUkVRVUVTVFMARUFSTFlfSElOVFMAVU5BVkFJTEFCTEVfRk9SX0xFR0FMX1JFQVNPTlMAT1BUSU9OUwBTV0lUQ0hJTkdfUFJPVE9DT0xTAFZBUklBTlRfQUxTT19ORUdPVElBVEVTAE1VTFRJUExFX0NIT0lDRVMASU5URVJOQUx\
fU0VSVkVSX0VSUk9SAFdFQl9TRVJWRVJfVU5LTk9XTl9FUlJPUgBSQUlMR1VOX0VSUk9SAElERU5USVRZX1BST1ZJREVSX0FVVEhFTlRJQ0FUSU9OX0VSUk9SAFNTTF9DRVJUSUZJQ0FURV9FUlJPUgBJTlZBTElEX1hfRk9SV0FSREVEX0ZPUgBTRVRfUEFSQU1FVEV\
SAEdFVF9QQVJBTUVURVIASFBFX1VTRVIAU0VFX09USEVSAEhQRV9DQl9DSFVOS19IRUFERVIATUtDQUxFTkRBUgBTRVRVUABXRUJfU0VSVkVSX0lTX0RPV04AVEVBUkRPV04ASFBFX0NMT1NFRF9DT05ORUNUSU9OAEhFVVJJU1RJQ19FWFBJUkFUSU9OAERJU0NPTk5\
FQ1RFRF9PUEVSQVRJT04ATk9OX0FVVEhPUklUQVRJVkVfSU5GT1JNQVRJT04ASFBFX0lOVkFMSURfVkVSU0lPTgBIUEVfQ0JfTUVTU0FHRV9CRUdJTgBTSVRFX0lTX0ZST1pFTgBIUEVfSU5WQUxJRF9IRUFERVJfVE9LRU4ASU5WQUxJRF9UT0tFTgBGT1JCSURERU4\
ARU5IQU5DRV9ZT1VSX0NBTE0ASFBFX0lOVkFMSURfVVJMAEJMT0NLRURfQllfUEFSRU5UQUxfQ09OVFJPTABNS0NPTABBQ0wASFBFX0lOVEVSTkFMAFJFUVVFU1RfSEVBREVSX0ZJRUxEU19UT09fTEFSR0VfVU5PRkZJQ0lBTABIUEVfT0sAVU5MSU5LAFVOTE9DSwB\
QUkkAUkVUUllfV0lUSABIUEVfSU5WQUxJRF9DT05URU5UX0xFTkdUSABIUEVfVU5FWFBFQ1RFRF9DT05URU5UX0xFTkdUSABGTFVTSABQUk9QUEFUQ0gATS1TRUFSQ0gAVVJJX1RPT19MT05HAFBST0NFU1NJTkcATUlTQ0VMTEFORU9VU19QRVJTSVNURU5UX1dBUk5\
JTkcATUlTQ0VMTEFORU9VU19XQVJOSU5HAEhQRV9JTlZBTElEX1RSQU5TRkVSX0VOQ09ESU5HAEV4cGVjdGVkIENSTEYASFBFX0lOVkFMSURfQ0hVTktfU0laRQBNT1ZFAENPTlRJTlVFAEhQRV9DQl9TVEFUVVNfQ09NUExFVEUASFBFX0NCX0hFQURFUlNfQ09NUEx\
FVEUASFBFX0NCX1ZFUlNJT05fQ09NUExFVEUASFBFX0NCX1VSTF9DT01QTEVURQBIUEVfQ0JfQ0hVTktfQ09NUExFVEUASFBFX0NCX0hFQURFUl9WQUxVRV9DT01QTEVURQBIUEVfQ0JfQ0hVTktfRVhURU5TSU9OX1ZBTFVFX0NPTVBMRVRFAEhQRV9DQl9DSFVOS19\
FWFRFTlNJT05fTkFNRV9DT01QTEVURQBIUEVfQ0JfTUVTU0FHRV9DT01QTEVURQBIUEVfQ0JfTUVUSE9EX0NPTVBMRVRFAEhQRV9DQl9IRUFERVJfRklFTERfQ09NUExFVEUAREVMRVRFAEhQRV9JTlZBTElEX0VPRl9TVEFURQBJTlZBTElEX1NTTF9DRVJUSUZJQ0F\
URQBQQVVTRQBOT19SRVNQT05TRQBVTlNVUFBPUlRFRF9NRURJQV9UWVBFAEdPTkUATk9UX0FDQ0VQVEFCTEUAU0VSVklDRV9VTkFWQUlMQUJMRQBSQU5HRV9OT1RfU0FUSVNGSUFCTEUAT1JJR0lOX0lTX1VOUkVBQ0hBQkxFAFJFU1BPTlNFX0lTX1NUQUxFAFBVUkd\
FAE1FUkdFAFJFUVVFU1RfSEVBREVSX0ZJRUxEU19UT09fTEFSR0UAUkVRVUVTVF9IRUFERVJfVE9PX0xBUkdFAFBBWUxPQURfVE9PX0xBUkdFAElOU1VGRklDSUVOVF9TVE9SQUdFAEhQRV9QQVVTRURfVVBHUkFERQBIUEVfUEFVU0VEX0gyX1VQR1JBREUAU09VUkN\
FAEFOTk9VTkNFAFRSQUNFAEhQRV9VTkVYUEVDVEVEX1NQQUNFAERFU0NSSUJFAFVOU1VCU0NSSUJFAFJFQ09SRABIUEVfSU5WQUxJRF9NRVRIT0QATk9UX0ZPVU5EAFBST1BGSU5EAFVOQklORABSRUJJTkQAVU5BVVRIT1JJWkVEAE1FVEhPRF9OT1RfQUxMT1dFRAB\
IVFRQX1ZFUlNJT05fTk9UX1NVUFBPUlRFRABBTFJFQURZX1JFUE9SVEVEAEFDQ0VQVEVEAE5PVF9JTVBMRU1FTlRFRABMT09QX0RFVEVDVEVEAEhQRV9DUl9FWFBFQ1RFRABIUEVfTEZfRVhQRUNURUQAQ1JFQVRFRABJTV9VU0VEAEhQRV9QQVVTRUQAVElNRU9VVF9\
PQ0NVUkVEAFBBWU1FTlRfUkVRVUlSRUQAUFJFQ09ORElUSU9OX1JFUVVJUkVEAFBST1hZX0FVVEhFTlRJQ0FUSU9OX1JFUVVJUkVEAE5FVFdPUktfQVVUSEVOVElDQVRJT05fUkVRVUlSRUQATEVOR1RIX1JFUVVJUkVEAFNTTF9DRVJUSUZJQ0FURV9SRVFVSVJFRAB\
VUEdSQURFX1JFUVVJUkVEAFBBR0VfRVhQSVJFRABQUkVDT05ESVRJT05fRkFJTEVEAEVYUEVDVEFUSU9OX0ZBSUxFRABSRVZBTElEQVRJT05fRkFJTEVEAFNTTF9IQU5EU0hBS0VfRkFJTEVEAExPQ0tFRABUUkFOU0ZPUk1BVElPTl9BUFBMSUVEAE5PVF9NT0RJRkl\
FRABOT1RfRVhURU5ERUQAQkFORFdJRFRIX0xJTUlUX0VYQ0VFREVEAFNJVEVfSVNfT1ZFUkxPQURFRABIRUFEAEV4cGVjdGVkIEhUVFAvAABeEwAAJhMAADAQAADwFwAAnRMAABUSAAA5FwAA8BIAAAoQAAB1EgAArRIAAIITAABPFAAAfxAAAKAVAAAjFAAAiRIAAIs\
UAABNFQAA1BEAAM8UAAAQGAAAyRYAANwWAADBEQAA4BcAALsUAAB0FAAAfBUAAOUUAAAIFwAAHxAAAGUVAACjFAAAKBUAAAIVAACZFQAALBAAAIsZAABPDwAA1A4AAGoQAADOEAAAAhcAAIkOAABuEwAAHBMAAGYUAABWFwAAwRMAAM0TAABsEwAAaBcAAGYXAABfFwA\
AIhMAAM4PAABpDgAA2A4AAGMWAADLEwAAqg4AACgXAAAmFwAAxRMAAF0WAADoEQAAZxMAAGUTAADyFgAAcxMAAB0XAAD5FgAA8xEAAM8OAADOFQAADBIAALMRAAClEQAAYRAAADIXAAC7EwBB+TULAQEAQZA2C+ABAQECAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE\
BAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE\
BAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAQf03CwEBAEGROAteAgMCAgICAgAAAgIAAgIAAgICAgICAgICAgAEAAAAAAACAgICAgICAgICAgICAgICAgICAgICAgICAgAAAAICAgICAgICAgICAgICAgICAgICAgICAgICAgICAAI\
AAgBB/TkLAQEAQZE6C14CAAICAgICAAACAgACAgACAgICAgICAgICAAMABAAAAAICAgICAgICAgICAgICAgICAgICAgICAgICAAAAAgICAgICAgICAgICAgICAgICAgICAgICAgICAgIAAgACAEHwOwsNbG9zZWVlcC1hbGl2ZQBBiTwLAQEAQaA8C+ABAQEBAQEBAQE\
BAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE\
BAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAQYk+CwEBAEGgPgvnAQEBAQEBAQEBAQEBAQIBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE\
BAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE\
BAQEBY2h1bmtlZABBsMAAC18BAQABAQEBAQAAAQEAAQEAAQEBAQEBAQEBAQAAAAAAAAABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQAAAAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAEAAQBBkMIACyFlY3Rpb25lbnQtbGVuZ3Rob25yb3h5LWNvbm5lY3R\
pb24AQcDCAAstcmFuc2Zlci1lbmNvZGluZ3BncmFkZQ0KDQoNClNNDQoNClRUUC9DRS9UU1AvAEH5wgALBQECAAEDAEGQwwAL4AEEAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE\
BAQEBAQEBAQEBAQEBAQEBAQEBAQABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQB\
B+cQACwUBAgABAwBBkMUAC+ABBAEBBQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE\
BAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAQfnGAAsEAQAAAQBBkccAC98BAQEAAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAEBAQEBAQE\
BAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE\
BAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQBB+sgACwQBAAACAEGQyQALXwMEAAAEBAQEBAQEBAQEBAUEBAQEBAQEBAQEBAQABAAGBwQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAEAAQABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQAAAAEAEH\
6ygALBAEAAAEAQZDLAAsBAQBBqssAC0ECAAAAAAAAAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMAAAAAAAADAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwBB+swACwQBAAABAEGQzQALAQEAQZrNAAsGAgAAAAACAEGxzQALOgMDAwMDAwMDAwMDAwMDAwMDAwMDAwM\
DAwMDAAAAAAAAAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMAQfDOAAuWAU5PVU5DRUVDS09VVE5FQ1RFVEVDUklCRUxVU0hFVEVBRFNFQVJDSFJHRUNUSVZJVFlMRU5EQVJWRU9USUZZUFRJT05TQ0hTRUFZU1RBVENIR0VPUkRJUkVDVE9SVFJDSFBBUkFNRVRFUlV\
SQ0VCU0NSSUJFQVJET1dOQUNFSU5ETktDS1VCU0NSSUJFSFRUUC9BRFRQLw==","base64")}),50172:(function(Z,v){Object.defineProperty(v,"__esModule",{value:!0}),v.enumToMap=void 0;function c(u){const C={};return Object.
keys(u).forEach(E=>{const Q=u[E];typeof Q=="number"&&(C[E]=Q)}),C}v.enumToMap=c}),47501:(function(Z,v,c){const{kClients:u}=c(36443),C=c(57405),{kAgent:E,kMockAgentSet:Q,kMockAgentGet:d,kDispatches:a,kIsMockActive:A,
kNetConnect:i,kGetNetConnect:t,kOptions:o,kFactory:n}=c(91117),e=c(47365),s=c(94004),{matchValue:r,buildMockOptions:l}=c(53397),{InvalidArgumentError:g,UndiciError:w}=c(68707),m=c(30883),y=c(91529),b=c(
56142);class T extends m{constructor(h){if(super(h),this[i]=!0,this[A]=!0,h?.agent&&typeof h.agent.dispatch!="function")throw new g("Argument opts.agent must implement Agent");const f=h?.agent?h.agent:
new C(h);this[E]=f,this[u]=f[u],this[o]=l(h)}get(h){let f=this[d](h);return f||(f=this[n](h),this[Q](h,f)),f}dispatch(h,f){return this.get(h.origin),this[E].dispatch(h,f)}async close(){await this[E].close(),
this[u].clear()}deactivate(){this[A]=!1}activate(){this[A]=!0}enableNetConnect(h){if(typeof h=="string"||typeof h=="function"||h instanceof RegExp)Array.isArray(this[i])?this[i].push(h):this[i]=[h];else if(typeof h>
"u")this[i]=!0;else throw new g("Unsupported matcher. Must be one of String|Function|RegExp.")}disableNetConnect(){this[i]=!1}get isMockActive(){return this[A]}[Q](h,f){this[u].set(h,f)}[n](h){const f=Object.
assign({agent:this},this[o]);return this[o]&&this[o].connections===1?new e(h,f):new s(h,f)}[d](h){const f=this[u].get(h);if(f)return f;if(typeof h!="string"){const B=this[n]("http://localhost:9999");return this[Q](
h,B),B}for(const[B,p]of Array.from(this[u]))if(p&&typeof B!="string"&&r(B,h)){const k=this[n](h);return this[Q](h,k),k[a]=p[a],k}}[t](){return this[i]}pendingInterceptors(){const h=this[u];return Array.
from(h.entries()).flatMap(([f,B])=>B[a].map(p=>({...p,origin:f}))).filter(({pending:f})=>f)}assertNoPendingInterceptors({pendingInterceptorsFormatter:h=new b}={}){const f=this.pendingInterceptors();if(f.
length===0)return;const B=new y("interceptor","interceptors").pluralize(f.length);throw new w(`
${B.count} ${B.noun} ${B.is} pending:

${h.format(f)}
`.trim())}}Z.exports=T}),47365:(function(Z,v,c){const{promisify:u}=c(57975),C=c(23701),{buildMockDispatch:E}=c(53397),{kDispatches:Q,kMockAgent:d,kClose:a,kOriginalClose:A,kOrigin:i,kOriginalDispatch:t,
kConnected:o}=c(91117),{MockInterceptor:n}=c(31511),e=c(36443),{InvalidArgumentError:s}=c(68707);class r extends C{constructor(g,w){if(super(g,w),!w||!w.agent||typeof w.agent.dispatch!="function")throw new s(
"Argument opts.agent must implement Agent");this[d]=w.agent,this[i]=g,this[Q]=[],this[o]=1,this[t]=this.dispatch,this[A]=this.close.bind(this),this.dispatch=E.call(this),this.close=this[a]}get[e.kConnected](){
return this[o]}intercept(g){return new n(g,this[Q])}async[a](){await u(this[A])(),this[o]=0,this[d][e.kClients].delete(this[i])}}Z.exports=r}),52429:(function(Z,v,c){const{UndiciError:u}=c(68707),C=Symbol.
for("undici.error.UND_MOCK_ERR_MOCK_NOT_MATCHED");class E extends u{constructor(d){super(d),Error.captureStackTrace(this,E),this.name="MockNotMatchedError",this.message=d||"The request does not match \
any registered mock dispatches",this.code="UND_MOCK_ERR_MOCK_NOT_MATCHED"}static[Symbol.hasInstance](d){return d&&d[C]===!0}[C]=!0}Z.exports={MockNotMatchedError:E}}),31511:(function(Z,v,c){const{getResponseData:u,
buildKey:C,addMockDispatch:E}=c(53397),{kDispatches:Q,kDispatchKey:d,kDefaultHeaders:a,kDefaultTrailers:A,kContentLength:i,kMockDispatch:t}=c(91117),{InvalidArgumentError:o}=c(68707),{buildURL:n}=c(3440);
class e{constructor(l){this[t]=l}delay(l){if(typeof l!="number"||!Number.isInteger(l)||l<=0)throw new o("waitInMs must be a valid integer > 0");return this[t].delay=l,this}persist(){return this[t].persist=
!0,this}times(l){if(typeof l!="number"||!Number.isInteger(l)||l<=0)throw new o("repeatTimes must be a valid integer > 0");return this[t].times=l,this}}class s{constructor(l,g){if(typeof l!="object")throw new o(
"opts must be an object");if(typeof l.path>"u")throw new o("opts.path must be defined");if(typeof l.method>"u"&&(l.method="GET"),typeof l.path=="string")if(l.query)l.path=n(l.path,l.query);else{const w=new URL(
l.path,"data://");l.path=w.pathname+w.search}typeof l.method=="string"&&(l.method=l.method.toUpperCase()),this[d]=C(l),this[Q]=g,this[a]={},this[A]={},this[i]=!1}createMockScopeDispatchData({statusCode:l,
data:g,responseOptions:w}){const m=u(g),y=this[i]?{"content-length":m.length}:{},b={...this[a],...y,...w.headers},T={...this[A],...w.trailers};return{statusCode:l,data:g,headers:b,trailers:T}}validateReplyParameters(l){
if(typeof l.statusCode>"u")throw new o("statusCode must be defined");if(typeof l.responseOptions!="object"||l.responseOptions===null)throw new o("responseOptions must be an object")}reply(l){if(typeof l==
"function"){const y=T=>{const S=l(T);if(typeof S!="object"||S===null)throw new o("reply options callback must return an object");const h={data:"",responseOptions:{},...S};return this.validateReplyParameters(
h),{...this.createMockScopeDispatchData(h)}},b=E(this[Q],this[d],y);return new e(b)}const g={statusCode:l,data:arguments[1]===void 0?"":arguments[1],responseOptions:arguments[2]===void 0?{}:arguments[2]};
this.validateReplyParameters(g);const w=this.createMockScopeDispatchData(g),m=E(this[Q],this[d],w);return new e(m)}replyWithError(l){if(typeof l>"u")throw new o("error must be defined");const g=E(this[Q],
this[d],{error:l});return new e(g)}defaultReplyHeaders(l){if(typeof l>"u")throw new o("headers must be defined");return this[a]=l,this}defaultReplyTrailers(l){if(typeof l>"u")throw new o("trailers mus\
t be defined");return this[A]=l,this}replyContentLength(){return this[i]=!0,this}}Z.exports.MockInterceptor=s,Z.exports.MockScope=e}),94004:(function(Z,v,c){const{promisify:u}=c(57975),C=c(30628),{buildMockDispatch:E}=c(
53397),{kDispatches:Q,kMockAgent:d,kClose:a,kOriginalClose:A,kOrigin:i,kOriginalDispatch:t,kConnected:o}=c(91117),{MockInterceptor:n}=c(31511),e=c(36443),{InvalidArgumentError:s}=c(68707);class r extends C{constructor(g,w){
if(super(g,w),!w||!w.agent||typeof w.agent.dispatch!="function")throw new s("Argument opts.agent must implement Agent");this[d]=w.agent,this[i]=g,this[Q]=[],this[o]=1,this[t]=this.dispatch,this[A]=this.
close.bind(this),this.dispatch=E.call(this),this.close=this[a]}get[e.kConnected](){return this[o]}intercept(g){return new n(g,this[Q])}async[a](){await u(this[A])(),this[o]=0,this[d][e.kClients].delete(
this[i])}}Z.exports=r}),91117:(function(Z){Z.exports={kAgent:Symbol("agent"),kOptions:Symbol("options"),kFactory:Symbol("factory"),kDispatches:Symbol("dispatches"),kDispatchKey:Symbol("dispatch key"),
kDefaultHeaders:Symbol("default headers"),kDefaultTrailers:Symbol("default trailers"),kContentLength:Symbol("content length"),kMockAgent:Symbol("mock agent"),kMockAgentSet:Symbol("mock agent set"),kMockAgentGet:Symbol(
"mock agent get"),kMockDispatch:Symbol("mock dispatch"),kClose:Symbol("close"),kOriginalClose:Symbol("original agent close"),kOrigin:Symbol("origin"),kIsMockActive:Symbol("is mock active"),kNetConnect:Symbol(
"net connect"),kGetNetConnect:Symbol("get net connect"),kConnected:Symbol("connected")}}),53397:(function(Z,v,c){const{MockNotMatchedError:u}=c(52429),{kDispatches:C,kMockAgent:E,kOriginalDispatch:Q,kOrigin:d,
kGetNetConnect:a}=c(91117),{buildURL:A}=c(3440),{STATUS_CODES:i}=c(37067),{types:{isPromise:t}}=c(57975);function o(R,F){return typeof R=="string"?R===F:R instanceof RegExp?R.test(F):typeof R=="functi\
on"?R(F)===!0:!1}function n(R){return Object.fromEntries(Object.entries(R).map(([F,N])=>[F.toLocaleLowerCase(),N]))}function e(R,F){if(Array.isArray(R)){for(let N=0;N<R.length;N+=2)if(R[N].toLocaleLowerCase()===
F.toLocaleLowerCase())return R[N+1];return}else return typeof R.get=="function"?R.get(F):n(R)[F.toLocaleLowerCase()]}function s(R){const F=R.slice(),N=[];for(let G=0;G<F.length;G+=2)N.push([F[G],F[G+1]]);
return Object.fromEntries(N)}function r(R,F){if(typeof R.headers=="function")return Array.isArray(F)&&(F=s(F)),R.headers(F?n(F):{});if(typeof R.headers>"u")return!0;if(typeof F!="object"||typeof R.headers!=
"object")return!1;for(const[N,G]of Object.entries(R.headers)){const M=e(F,N);if(!o(G,M))return!1}return!0}function l(R){if(typeof R!="string")return R;const F=R.split("?");if(F.length!==2)return R;const N=new URLSearchParams(
F.pop());return N.sort(),[...F,N.toString()].join("?")}function g(R,{path:F,method:N,body:G,headers:M}){const W=o(R.path,F),$=o(R.method,N),de=typeof R.body<"u"?o(R.body,G):!0,Be=r(R,M);return W&&$&&de&&
Be}function w(R){return Buffer.isBuffer(R)||R instanceof Uint8Array||R instanceof ArrayBuffer?R:typeof R=="object"?JSON.stringify(R):R.toString()}function m(R,F){const N=F.query?A(F.path,F.query):F.path,
G=typeof N=="string"?l(N):N;let M=R.filter(({consumed:W})=>!W).filter(({path:W})=>o(l(W),G));if(M.length===0)throw new u(`Mock dispatch not matched for path '${G}'`);if(M=M.filter(({method:W})=>o(W,F.
method)),M.length===0)throw new u(`Mock dispatch not matched for method '${F.method}' on path '${G}'`);if(M=M.filter(({body:W})=>typeof W<"u"?o(W,F.body):!0),M.length===0)throw new u(`Mock dispatch no\
t matched for body '${F.body}' on path '${G}'`);if(M=M.filter(W=>r(W,F.headers)),M.length===0){const W=typeof F.headers=="object"?JSON.stringify(F.headers):F.headers;throw new u(`Mock dispatch not mat\
ched for headers '${W}' on path '${G}'`)}return M[0]}function y(R,F,N){const G={timesInvoked:0,times:1,persist:!1,consumed:!1},M=typeof N=="function"?{callback:N}:{...N},W={...G,...F,pending:!0,data:{
error:null,...M}};return R.push(W),W}function b(R,F){const N=R.findIndex(G=>G.consumed?g(G,F):!1);N!==-1&&R.splice(N,1)}function T(R){const{path:F,method:N,body:G,headers:M,query:W}=R;return{path:F,method:N,
body:G,headers:M,query:W}}function S(R){const F=Object.keys(R),N=[];for(let G=0;G<F.length;++G){const M=F[G],W=R[M],$=Buffer.from(`${M}`);if(Array.isArray(W))for(let de=0;de<W.length;++de)N.push($,Buffer.
from(`${W[de]}`));else N.push($,Buffer.from(`${W}`))}return N}function h(R){return i[R]||"unknown"}async function f(R){const F=[];for await(const N of R)F.push(N);return Buffer.concat(F).toString("utf\
8")}function B(R,F){const N=T(R),G=m(this[C],N);G.timesInvoked++,G.data.callback&&(G.data={...G.data,...G.data.callback(R)});const{data:{statusCode:M,data:W,headers:$,trailers:de,error:Be},delay:Re,persist:Ue}=G,
{timesInvoked:Ve,times:Xe}=G;if(G.consumed=!Ue&&Ve>=Xe,G.pending=Ve<Xe,Be!==null)return b(this[C],N),F.onError(Be),!0;typeof Re=="number"&&Re>0?setTimeout(()=>{nt(this[C])},Re):nt(this[C]);function nt(We,Qe=W){
const se=Array.isArray(R.headers)?s(R.headers):R.headers,De=typeof Qe=="function"?Qe({...R,headers:se}):Qe;if(t(De)){De.then(J=>nt(We,J));return}const ce=w(De),Je=S($),le=S(de);F.onConnect?.(J=>F.onError(
J),null),F.onHeaders?.(M,Je,qe,h(M)),F.onData?.(Buffer.from(ce)),F.onComplete?.(le),b(We,N)}function qe(){}return!0}function p(){const R=this[E],F=this[d],N=this[Q];return function(M,W){if(R.isMockActive)
try{B.call(this,M,W)}catch($){if($ instanceof u){const de=R[a]();if(de===!1)throw new u(`${$.message}: subsequent request to origin ${F} was not allowed (net.connect disabled)`);if(k(de,F))N.call(this,
M,W);else throw new u(`${$.message}: subsequent request to origin ${F} was not allowed (net.connect is not enabled for this origin)`)}else throw $}else N.call(this,M,W)}}function k(R,F){const N=new URL(
F);return R===!0?!0:!!(Array.isArray(R)&&R.some(G=>o(G,N.host)))}function D(R){if(R){const{agent:F,...N}=R;return N}}Z.exports={getResponseData:w,getMockDispatch:m,addMockDispatch:y,deleteMockDispatch:b,
buildKey:T,generateKeyValues:S,matchValue:o,getResponse:f,getStatusText:h,mockDispatch:B,buildMockDispatch:p,checkNetConnect:k,buildMockOptions:D,getHeaderByName:e,buildHeadersFromArray:s}}),56142:(function(Z,v,c){
const{Transform:u}=c(57075),{Console:C}=c(37540),E=process.versions.icu?"\u2705":"Y ",Q=process.versions.icu?"\u274C":"N ";Z.exports=class{constructor({disableColors:a}={}){this.transform=new u({transform(A,i,t){
t(null,A)}}),this.logger=new C({stdout:this.transform,inspectOptions:{colors:!a&&!process.env.CI}})}format(a){const A=a.map(({method:i,path:t,data:{statusCode:o},persist:n,times:e,timesInvoked:s,origin:r})=>({
Method:i,Origin:r,Path:t,"Status code":o,Persistent:n?E:Q,Invocations:s,Remaining:n?1/0:e-s}));return this.logger.table(A),this.transform.read().toString()}}}),91529:(function(Z){const v={pronoun:"it",
is:"is",was:"was",this:"this"},c={pronoun:"they",is:"are",was:"were",this:"these"};Z.exports=class{constructor(C,E){this.singular=C,this.plural=E}pluralize(C){const E=C===1,Q=E?v:c,d=E?this.singular:this.
plural;return{...Q,count:C,noun:d}}}}),96603:(function(Z){let v=0;const c=1e3,u=(c>>1)-1;let C;const E=Symbol("kFastTimer"),Q=[],d=-2,a=-1,A=0,i=1;function t(){v+=u;let e=0,s=Q.length;for(;e<s;){const r=Q[e];
r._state===A?(r._idleStart=v-u,r._state=i):r._state===i&&v>=r._idleStart+r._idleTimeout&&(r._state=a,r._idleStart=-1,r._onTimeout(r._timerArg)),r._state===a?(r._state=d,--s!==0&&(Q[e]=Q[s])):++e}Q.length=
s,Q.length!==0&&o()}function o(){C?C.refresh():(clearTimeout(C),C=setTimeout(t,u),C.unref&&C.unref())}class n{[E]=!0;_state=d;_idleTimeout=-1;_idleStart=-1;_onTimeout;_timerArg;constructor(s,r,l){this.
_onTimeout=s,this._idleTimeout=r,this._timerArg=l,this.refresh()}refresh(){this._state===d&&Q.push(this),(!C||Q.length===1)&&o(),this._state=A}clear(){this._state=a,this._idleStart=-1}}Z.exports={setTimeout(e,s,r){
return s<=c?setTimeout(e,s,r):new n(e,s,r)},clearTimeout(e){e[E]?e.clear():clearTimeout(e)},setFastTimeout(e,s,r){return new n(e,s,r)},clearFastTimeout(e){e.clear()},now(){return v},tick(e=0){v+=e-c+1,
t(),t()},reset(){v=0,Q.length=0,clearTimeout(C),C=null},kFastTimer:E}}),89634:(function(Z,v,c){const{kConstruct:u}=c(20109),{urlEquals:C,getFieldValues:E}=c(76798),{kEnumerableProperty:Q,isDisturbed:d}=c(
3440),{webidl:a}=c(45893),{Response:A,cloneResponse:i,fromInnerResponse:t}=c(99051),{Request:o,fromInnerRequest:n}=c(9967),{kState:e}=c(93627),{fetching:s}=c(54398),{urlIsHttpHttpsScheme:r,createDeferredPromise:l,
readAllBytes:g}=c(73168),w=c(34589);class m{#e;constructor(){arguments[0]!==u&&a.illegalConstructor(),a.util.markAsUncloneable(this),this.#e=arguments[1]}async match(T,S={}){a.brandCheck(this,m);const h="\
Cache.match";a.argumentLengthCheck(arguments,1,h),T=a.converters.RequestInfo(T,h,"request"),S=a.converters.CacheQueryOptions(S,h,"options");const f=this.#o(T,S,1);if(f.length!==0)return f[0]}async matchAll(T=void 0,S={}){
a.brandCheck(this,m);const h="Cache.matchAll";return T!==void 0&&(T=a.converters.RequestInfo(T,h,"request")),S=a.converters.CacheQueryOptions(S,h,"options"),this.#o(T,S)}async add(T){a.brandCheck(this,
m);const S="Cache.add";a.argumentLengthCheck(arguments,1,S),T=a.converters.RequestInfo(T,S,"request");const h=[T];return await this.addAll(h)}async addAll(T){a.brandCheck(this,m);const S="Cache.addAll";
a.argumentLengthCheck(arguments,1,S);const h=[],f=[];for(let G of T){if(G===void 0)throw a.errors.conversionFailed({prefix:S,argument:"Argument 1",types:["undefined is not allowed"]});if(G=a.converters.
RequestInfo(G),typeof G=="string")continue;const M=G[e];if(!r(M.url)||M.method!=="GET")throw a.errors.exception({header:S,message:"Expected http/s scheme when method is not GET."})}const B=[];for(const G of T){
const M=new o(G)[e];if(!r(M.url))throw a.errors.exception({header:S,message:"Expected http/s scheme."});M.initiator="fetch",M.destination="subresource",f.push(M);const W=l();B.push(s({request:M,processResponse($){
if($.type==="error"||$.status===206||$.status<200||$.status>299)W.reject(a.errors.exception({header:"Cache.addAll",message:"Received an invalid status code or the request failed."}));else if($.headersList.
contains("vary")){const de=E($.headersList.get("vary"));for(const Be of de)if(Be==="*"){W.reject(a.errors.exception({header:"Cache.addAll",message:"invalid vary field value"}));for(const Re of B)Re.abort();
return}}},processResponseEndOfBody($){if($.aborted){W.reject(new DOMException("aborted","AbortError"));return}W.resolve($)}})),h.push(W.promise)}const k=await Promise.all(h),D=[];let R=0;for(const G of k){
const M={type:"put",request:f[R],response:G};D.push(M),R++}const F=l();let N=null;try{this.#t(D)}catch(G){N=G}return queueMicrotask(()=>{N===null?F.resolve(void 0):F.reject(N)}),F.promise}async put(T,S){
a.brandCheck(this,m);const h="Cache.put";a.argumentLengthCheck(arguments,2,h),T=a.converters.RequestInfo(T,h,"request"),S=a.converters.Response(S,h,"response");let f=null;if(T instanceof o?f=T[e]:f=new o(
T)[e],!r(f.url)||f.method!=="GET")throw a.errors.exception({header:h,message:"Expected an http/s scheme when method is not GET"});const B=S[e];if(B.status===206)throw a.errors.exception({header:h,message:"\
Got 206 status"});if(B.headersList.contains("vary")){const M=E(B.headersList.get("vary"));for(const W of M)if(W==="*")throw a.errors.exception({header:h,message:"Got * vary field value"})}if(B.body&&(d(
B.body.stream)||B.body.stream.locked))throw a.errors.exception({header:h,message:"Response body is locked or disturbed"});const p=i(B),k=l();if(B.body!=null){const W=B.body.stream.getReader();g(W).then(
k.resolve,k.reject)}else k.resolve(void 0);const D=[],R={type:"put",request:f,response:p};D.push(R);const F=await k.promise;p.body!=null&&(p.body.source=F);const N=l();let G=null;try{this.#t(D)}catch(M){
G=M}return queueMicrotask(()=>{G===null?N.resolve():N.reject(G)}),N.promise}async delete(T,S={}){a.brandCheck(this,m);const h="Cache.delete";a.argumentLengthCheck(arguments,1,h),T=a.converters.RequestInfo(
T,h,"request"),S=a.converters.CacheQueryOptions(S,h,"options");let f=null;if(T instanceof o){if(f=T[e],f.method!=="GET"&&!S.ignoreMethod)return!1}else w(typeof T=="string"),f=new o(T)[e];const B=[],p={
type:"delete",request:f,options:S};B.push(p);const k=l();let D=null,R;try{R=this.#t(B)}catch(F){D=F}return queueMicrotask(()=>{D===null?k.resolve(!!R?.length):k.reject(D)}),k.promise}async keys(T=void 0,S={}){
a.brandCheck(this,m);const h="Cache.keys";T!==void 0&&(T=a.converters.RequestInfo(T,h,"request")),S=a.converters.CacheQueryOptions(S,h,"options");let f=null;if(T!==void 0)if(T instanceof o){if(f=T[e],
f.method!=="GET"&&!S.ignoreMethod)return[]}else typeof T=="string"&&(f=new o(T)[e]);const B=l(),p=[];if(T===void 0)for(const k of this.#e)p.push(k[0]);else{const k=this.#s(f,S);for(const D of k)p.push(
D[0])}return queueMicrotask(()=>{const k=[];for(const D of p){const R=n(D,new AbortController().signal,"immutable");k.push(R)}B.resolve(Object.freeze(k))}),B.promise}#t(T){const S=this.#e,h=[...S],f=[],
B=[];try{for(const p of T){if(p.type!=="delete"&&p.type!=="put")throw a.errors.exception({header:"Cache.#batchCacheOperations",message:'operation type does not match "delete" or "put"'});if(p.type==="\
delete"&&p.response!=null)throw a.errors.exception({header:"Cache.#batchCacheOperations",message:"delete operation should not have an associated response"});if(this.#s(p.request,p.options,f).length)throw new DOMException(
"???","InvalidStateError");let k;if(p.type==="delete"){if(k=this.#s(p.request,p.options),k.length===0)return[];for(const D of k){const R=S.indexOf(D);w(R!==-1),S.splice(R,1)}}else if(p.type==="put"){if(p.
response==null)throw a.errors.exception({header:"Cache.#batchCacheOperations",message:"put operation should have an associated response"});const D=p.request;if(!r(D.url))throw a.errors.exception({header:"\
Cache.#batchCacheOperations",message:"expected http or https scheme"});if(D.method!=="GET")throw a.errors.exception({header:"Cache.#batchCacheOperations",message:"not get method"});if(p.options!=null)
throw a.errors.exception({header:"Cache.#batchCacheOperations",message:"options must not be defined"});k=this.#s(p.request);for(const R of k){const F=S.indexOf(R);w(F!==-1),S.splice(F,1)}S.push([p.request,
p.response]),f.push([p.request,p.response])}B.push([p.request,p.response])}return B}catch(p){throw this.#e.length=0,this.#e=h,p}}#s(T,S,h){const f=[],B=h??this.#e;for(const p of B){const[k,D]=p;this.#r(
T,k,D,S)&&f.push(p)}return f}#r(T,S,h=null,f){const B=new URL(T.url),p=new URL(S.url);if(f?.ignoreSearch&&(p.search="",B.search=""),!C(B,p,!0))return!1;if(h==null||f?.ignoreVary||!h.headersList.contains(
"vary"))return!0;const k=E(h.headersList.get("vary"));for(const D of k){if(D==="*")return!1;const R=S.headersList.get(D),F=T.headersList.get(D);if(R!==F)return!1}return!0}#o(T,S,h=1/0){let f=null;if(T!==
void 0)if(T instanceof o){if(f=T[e],f.method!=="GET"&&!S.ignoreMethod)return[]}else typeof T=="string"&&(f=new o(T)[e]);const B=[];if(T===void 0)for(const k of this.#e)B.push(k[1]);else{const k=this.#s(
f,S);for(const D of k)B.push(D[1])}const p=[];for(const k of B){const D=t(k,"immutable");if(p.push(D.clone()),p.length>=h)break}return Object.freeze(p)}}Object.defineProperties(m.prototype,{[Symbol.toStringTag]:{
value:"Cache",configurable:!0},match:Q,matchAll:Q,add:Q,addAll:Q,put:Q,delete:Q,keys:Q});const y=[{key:"ignoreSearch",converter:a.converters.boolean,defaultValue:()=>!1},{key:"ignoreMethod",converter:a.
converters.boolean,defaultValue:()=>!1},{key:"ignoreVary",converter:a.converters.boolean,defaultValue:()=>!1}];a.converters.CacheQueryOptions=a.dictionaryConverter(y),a.converters.MultiCacheQueryOptions=
a.dictionaryConverter([...y,{key:"cacheName",converter:a.converters.DOMString}]),a.converters.Response=a.interfaceConverter(A),a.converters["sequence<RequestInfo>"]=a.sequenceConverter(a.converters.RequestInfo),
Z.exports={Cache:m}}),3245:(function(Z,v,c){const{kConstruct:u}=c(20109),{Cache:C}=c(89634),{webidl:E}=c(45893),{kEnumerableProperty:Q}=c(3440);class d{#e=new Map;constructor(){arguments[0]!==u&&E.illegalConstructor(),
E.util.markAsUncloneable(this)}async match(A,i={}){if(E.brandCheck(this,d),E.argumentLengthCheck(arguments,1,"CacheStorage.match"),A=E.converters.RequestInfo(A),i=E.converters.MultiCacheQueryOptions(i),
i.cacheName!=null){if(this.#e.has(i.cacheName)){const t=this.#e.get(i.cacheName);return await new C(u,t).match(A,i)}}else for(const t of this.#e.values()){const n=await new C(u,t).match(A,i);if(n!==void 0)
return n}}async has(A){E.brandCheck(this,d);const i="CacheStorage.has";return E.argumentLengthCheck(arguments,1,i),A=E.converters.DOMString(A,i,"cacheName"),this.#e.has(A)}async open(A){E.brandCheck(this,
d);const i="CacheStorage.open";if(E.argumentLengthCheck(arguments,1,i),A=E.converters.DOMString(A,i,"cacheName"),this.#e.has(A)){const o=this.#e.get(A);return new C(u,o)}const t=[];return this.#e.set(
A,t),new C(u,t)}async delete(A){E.brandCheck(this,d);const i="CacheStorage.delete";return E.argumentLengthCheck(arguments,1,i),A=E.converters.DOMString(A,i,"cacheName"),this.#e.delete(A)}async keys(){
return E.brandCheck(this,d),[...this.#e.keys()]}}Object.defineProperties(d.prototype,{[Symbol.toStringTag]:{value:"CacheStorage",configurable:!0},match:Q,has:Q,open:Q,delete:Q,keys:Q}),Z.exports={CacheStorage:d}}),
20109:(function(Z,v,c){Z.exports={kConstruct:c(36443).kConstruct}}),76798:(function(Z,v,c){const u=c(34589),{URLSerializer:C}=c(51900),{isValidHeaderName:E}=c(73168);function Q(a,A,i=!1){const t=C(a,i),
o=C(A,i);return t===o}function d(a){u(a!==null);const A=[];for(let i of a.split(","))i=i.trim(),E(i)&&A.push(i);return A}Z.exports={urlEquals:Q,getFieldValues:d}}),71276:(function(Z){Z.exports={maxAttributeValueSize:1024,
maxNameValuePairSize:4096}}),79061:(function(Z,v,c){const{parseSetCookie:u}=c(11978),{stringify:C}=c(57797),{webidl:E}=c(45893),{Headers:Q}=c(60660);function d(t){E.argumentLengthCheck(arguments,1,"ge\
tCookies"),E.brandCheck(t,Q,{strict:!1});const o=t.get("cookie"),n={};if(!o)return n;for(const e of o.split(";")){const[s,...r]=e.split("=");n[s.trim()]=r.join("=")}return n}function a(t,o,n){E.brandCheck(
t,Q,{strict:!1});const e="deleteCookie";E.argumentLengthCheck(arguments,2,e),o=E.converters.DOMString(o,e,"name"),n=E.converters.DeleteCookieAttributes(n),i(t,{name:o,value:"",expires:new Date(0),...n})}
function A(t){E.argumentLengthCheck(arguments,1,"getSetCookies"),E.brandCheck(t,Q,{strict:!1});const o=t.getSetCookie();return o?o.map(n=>u(n)):[]}function i(t,o){E.argumentLengthCheck(arguments,2,"se\
tCookie"),E.brandCheck(t,Q,{strict:!1}),o=E.converters.Cookie(o);const n=C(o);n&&t.append("Set-Cookie",n)}E.converters.DeleteCookieAttributes=E.dictionaryConverter([{converter:E.nullableConverter(E.converters.
DOMString),key:"path",defaultValue:()=>null},{converter:E.nullableConverter(E.converters.DOMString),key:"domain",defaultValue:()=>null}]),E.converters.Cookie=E.dictionaryConverter([{converter:E.converters.
DOMString,key:"name"},{converter:E.converters.DOMString,key:"value"},{converter:E.nullableConverter(t=>typeof t=="number"?E.converters["unsigned long long"](t):new Date(t)),key:"expires",defaultValue:()=>null},
{converter:E.nullableConverter(E.converters["long long"]),key:"maxAge",defaultValue:()=>null},{converter:E.nullableConverter(E.converters.DOMString),key:"domain",defaultValue:()=>null},{converter:E.nullableConverter(
E.converters.DOMString),key:"path",defaultValue:()=>null},{converter:E.nullableConverter(E.converters.boolean),key:"secure",defaultValue:()=>null},{converter:E.nullableConverter(E.converters.boolean),
key:"httpOnly",defaultValue:()=>null},{converter:E.converters.USVString,key:"sameSite",allowedValues:["Strict","Lax","None"]},{converter:E.sequenceConverter(E.converters.DOMString),key:"unparsed",defaultValue:()=>new Array(
0)}]),Z.exports={getCookies:d,deleteCookie:a,getSetCookies:A,setCookie:i}}),11978:(function(Z,v,c){const{maxNameValuePairSize:u,maxAttributeValueSize:C}=c(71276),{isCTLExcludingHtab:E}=c(57797),{collectASequenceOfCodePointsFast:Q}=c(
51900),d=c(34589);function a(i){if(E(i))return null;let t="",o="",n="",e="";if(i.includes(";")){const s={position:0};t=Q(";",i,s),o=i.slice(s.position)}else t=i;if(!t.includes("="))e=t;else{const s={position:0};
n=Q("=",t,s),e=t.slice(s.position+1)}return n=n.trim(),e=e.trim(),n.length+e.length>u?null:{name:n,value:e,...A(o)}}function A(i,t={}){if(i.length===0)return t;d(i[0]===";"),i=i.slice(1);let o="";i.includes(
";")?(o=Q(";",i,{position:0}),i=i.slice(o.length)):(o=i,i="");let n="",e="";if(o.includes("=")){const r={position:0};n=Q("=",o,r),e=o.slice(r.position+1)}else n=o;if(n=n.trim(),e=e.trim(),e.length>C)return A(
i,t);const s=n.toLowerCase();if(s==="expires"){const r=new Date(e);t.expires=r}else if(s==="max-age"){const r=e.charCodeAt(0);if((r<48||r>57)&&e[0]!=="-"||!/^\d+$/.test(e))return A(i,t);const l=Number(
e);t.maxAge=l}else if(s==="domain"){let r=e;r[0]==="."&&(r=r.slice(1)),r=r.toLowerCase(),t.domain=r}else if(s==="path"){let r="";e.length===0||e[0]!=="/"?r="/":r=e,t.path=r}else if(s==="secure")t.secure=
!0;else if(s==="httponly")t.httpOnly=!0;else if(s==="samesite"){const r=e.toLowerCase();r==="none"?t.sameSite="None":r==="strict"?t.sameSite="Strict":r==="lax"&&(t.sameSite="Lax")}else t.unparsed??=[],
t.unparsed.push(`${n}=${e}`);return A(i,t)}Z.exports={parseSetCookie:a,parseUnparsedAttributes:A}}),57797:(function(Z){function v(n){for(let e=0;e<n.length;++e){const s=n.charCodeAt(e);if(s>=0&&s<=8||
s>=10&&s<=31||s===127)return!0}return!1}function c(n){for(let e=0;e<n.length;++e){const s=n.charCodeAt(e);if(s<33||s>126||s===34||s===40||s===41||s===60||s===62||s===64||s===44||s===59||s===58||s===92||
s===47||s===91||s===93||s===63||s===61||s===123||s===125)throw new Error("Invalid cookie name")}}function u(n){let e=n.length,s=0;if(n[0]==='"'){if(e===1||n[e-1]!=='"')throw new Error("Invalid cookie \
value");--e,++s}for(;s<e;){const r=n.charCodeAt(s++);if(r<33||r>126||r===34||r===44||r===59||r===92)throw new Error("Invalid cookie value")}}function C(n){for(let e=0;e<n.length;++e){const s=n.charCodeAt(
e);if(s<32||s>126||s===59)throw new Error("Invalid cookie path")}}function E(n){return n>=48&&n<=57||n>=65&&n<=90||n>=97&&n<=122}function Q(n){if(n===" ")return;if(n.length>255)throw new Error("Invali\
d cookie domain");let e=0;for(let s=0;s<n.length;++s){const r=n.charCodeAt(s);if(r===46){if(e===0)throw new Error("Invalid cookie domain");if(n.charCodeAt(s-1)===45)throw new Error("Invalid cookie dom\
ain");e=0;continue}if(e===0&&!E(r))throw new Error("Invalid cookie domain");if(!E(r)&&r!==45)throw new Error("Invalid cookie domain");if(++e>63)throw new Error("Invalid cookie domain")}if(e===0||n.charCodeAt(
n.length-1)===45)throw new Error("Invalid cookie domain")}const d=["Sun","Mon","Tue","Wed","Thu","Fri","Sat"],a=["Jan","Feb","Mar","Apr","May","Jun","Jul","Aug","Sep","Oct","Nov","Dec"],A=Array(61).fill(
0).map((n,e)=>e.toString().padStart(2,"0"));function i(n){return typeof n=="number"&&(n=new Date(n)),`${d[n.getUTCDay()]}, ${A[n.getUTCDate()]} ${a[n.getUTCMonth()]} ${n.getUTCFullYear()} ${A[n.getUTCHours()]}\
:${A[n.getUTCMinutes()]}:${A[n.getUTCSeconds()]} GMT`}function t(n){if(n<0)throw new Error("Invalid cookie max-age")}function o(n){if(n.name.length===0)return null;c(n.name),u(n.value);const e=[`${n.name}\
=${n.value}`];n.name.startsWith("__Secure-")&&(n.secure=!0),n.name.startsWith("__Host-")&&(n.secure=!0,n.domain=null,n.path="/"),n.secure&&e.push("Secure"),n.httpOnly&&e.push("HttpOnly"),typeof n.maxAge==
"number"&&(t(n.maxAge),e.push(`Max-Age=${n.maxAge}`)),n.domain&&(Q(n.domain),e.push(`Domain=${n.domain}`)),n.path&&(C(n.path),e.push(`Path=${n.path}`)),n.expires&&n.expires.toString()!=="Invalid Date"&&
e.push(`Expires=${i(n.expires)}`),n.sameSite&&e.push(`SameSite=${n.sameSite}`);for(const s of n.unparsed){if(!s.includes("="))throw new Error("Invalid unparsed");const[r,...l]=s.split("="),g=r.trim(),
w=l.join("=");c(g),u(w),e.push(`${g}=${w}`)}return e.join("; ")}Z.exports={isCTLExcludingHtab:v,validateCookieName:c,validateCookiePath:C,validateCookieValue:u,toIMFDate:i,stringify:o}}),24031:(function(Z,v,c){
const u=c(4573),{Transform:C}=c(57075),{isASCIINumber:E,isValidLastEventId:Q}=c(94811),d=[239,187,191],a=10,A=13,i=58,t=32,o=u.kStringMaxLength,n=Buffer.from("data"),e=Buffer.from("event"),s=Buffer.from(
"id"),r=Buffer.from("retry"),l=1024,g=131072,w=128;function m(h,f){if(f>=h.length)return!1;for(let B=f;B<h.length;B++)if(h[B]<48||h[B]>57)return!1;return!0}function y(h,f){for(let B=f;B<h.length;B++)if(h[B]===
0)return!1;return!0}function b(h,f,B){if(f!==B.length)return!1;for(let p=0;p<f;p++)if(h[p]!==B[p])return!1;return!0}function T(){const h=new Error("EventSource message size exceeded");return h.aborted=
!1,h}class S extends C{state=null;checkBOM=!0;crlfCheck=!1;eventEndCheck=!1;chunks=[];chunkIndex=0;pos=0;lineChunkIndex=0;linePos=0;lineLength=0;eventSize=0;eventFieldSizes={data:0,event:0,id:0,retry:0};dataLineCount=0;maxEventSize;maxDataLines;maxBufferedChunks;event={
data:void 0,event:void 0,id:void 0,retry:void 0};constructor(f={}){f.readableObjectMode=!0,super(f),this.state=f.eventSourceSettings||{},this.maxEventSize=f.maxEventSize??o;const B=this.maxEventSize>0?
Math.min(g,Math.max(l,Math.floor(this.maxEventSize/w))):0;this.maxDataLines=B,this.maxBufferedChunks=B,f.push&&(this.push=f.push)}_transform(f,B,p){if(f.length===0){p();return}if(this.maxEventSize>0&&
this.chunks.length>=this.maxBufferedChunks&&f[0]!==a&&f[0]!==A){p(T());return}if(this.chunks.push(f),this.checkBOM&&this.handleBOM()){p();return}for(;this.hasCurrentByte();){const k=this.currentByte();
if(this.eventEndCheck){if(this.crlfCheck){if(k===a){this.crlfCheck=!1,this.consumeCurrentByte();continue}this.crlfCheck=!1}if(k===a||k===A){k===A&&(this.crlfCheck=!0),this.consumeCurrentByte(),this.hasPendingEvent()&&
this.processEvent(this.event),this.clearEvent();continue}this.eventEndCheck=!1;continue}if(k===a||k===A){k===A&&(this.crlfCheck=!0);try{this.parseLine(this.readLine(),this.event)}catch(D){p(D);return}
this.consumeCurrentByte(),this.eventEndCheck=!0;continue}if(this.maxEventSize>0&&++this.lineLength>this.maxEventSize+7){p(T());return}this.advanceCursor()}p()}_destroy(f,B){this.chunks.length=0,this.clearEvent(),
super._destroy(f,B)}parseLine(f,B){if(f.length===0)return;const p=f.indexOf(i);if(p===0)return;let k=f.length,D=f.length;if(p!==-1&&(k=p,D=p+1,f[D]===t&&++D),b(f,k,n)){if(this.maxEventSize>0&&this.dataLineCount>=
this.maxDataLines)throw T();const R=f.length-D,F=this.eventFieldSizes.data+(B.data===void 0?0:1)+R;this.setEventFieldSize("data",F);const N=f.toString("utf8",D);B.data===void 0?B.data=N:B.data+=`
${N}`,this.dataLineCount++;return}if(b(f,k,r)){m(f,D)&&(this.setEventFieldSize("retry",f.length-D),B.retry=f.toString("utf8",D));return}if(b(f,k,s)){y(f,D)&&(this.setEventFieldSize("id",f.length-D),B.
id=f.toString("utf8",D));return}b(f,k,e)&&D<f.length&&(this.setEventFieldSize("event",f.length-D),B.event=f.toString("utf8",D))}setEventFieldSize(f,B){const p=this.eventSize-this.eventFieldSizes[f]+B;
if(this.maxEventSize>0&&p>this.maxEventSize)throw T();this.eventSize=p,this.eventFieldSizes[f]=B}processEvent(f){f.retry&&E(f.retry)&&(this.state.reconnectionTime=parseInt(f.retry,10)),f.id&&Q(f.id)&&
(this.state.lastEventId=f.id),f.data!==void 0&&this.push({type:f.event||"message",options:{data:f.data,lastEventId:this.state.lastEventId,origin:this.state.origin}})}clearEvent(){this.event.data=void 0,
this.event.event=void 0,this.event.id=void 0,this.event.retry=void 0,this.eventSize=0,this.dataLineCount=0,this.eventFieldSizes.data=0,this.eventFieldSizes.event=0,this.eventFieldSizes.id=0,this.eventFieldSizes.
retry=0}hasPendingEvent(){return this.event.data!==void 0||this.event.event!==void 0||this.event.id!==void 0||this.event.retry!==void 0}hasCurrentByte(){return this.chunkIndex<this.chunks.length&&this.
pos<this.chunks[this.chunkIndex].length}currentByte(){return this.chunks[this.chunkIndex][this.pos]}consumeCurrentByte(){this.advanceCursor(),this.syncLineStartToCursor()}advanceCursor(){for(this.pos++;this.
chunkIndex<this.chunks.length&&this.pos>=this.chunks[this.chunkIndex].length;)this.chunkIndex++,this.pos=0}syncLineStartToCursor(){this.lineChunkIndex=this.chunkIndex,this.linePos=this.pos,this.lineLength=
0,this.dropConsumedChunks()}dropConsumedChunks(){if(this.lineChunkIndex>0){const f=this.lineChunkIndex;this.chunks.splice(0,f),this.lineChunkIndex=0,this.chunkIndex-=f}this.chunkIndex===this.chunks.length&&
(this.chunks.length=0,this.chunkIndex=0,this.pos=0,this.lineChunkIndex=0,this.linePos=0)}readLine(){if(this.lineChunkIndex===this.chunkIndex)return this.chunks[this.chunkIndex].subarray(this.linePos,this.
pos);const f=[];let B=0;for(let p=this.lineChunkIndex;p<=this.chunkIndex;p++){const k=this.chunks[p],D=p===this.lineChunkIndex?this.linePos:0,R=p===this.chunkIndex?this.pos:k.length,F=k.subarray(D,R);
B+=F.length,f.push(F)}return Buffer.concat(f,B)}peekBufferedByte(f){let B=this.lineChunkIndex,p=this.linePos;for(;B<this.chunks.length;){const k=this.chunks[B],D=k.length-p;if(f<D)return k[p+f];f-=D,B++,
p=0}}discardLeadingBytes(f){for(;f>0&&this.lineChunkIndex<this.chunks.length;){const p=this.chunks[this.lineChunkIndex].length-this.linePos;f<p?(this.linePos+=f,f=0):(f-=p,this.lineChunkIndex++,this.linePos=
0)}this.chunkIndex=this.lineChunkIndex,this.pos=this.linePos,this.dropConsumedChunks()}handleBOM(){const f=this.peekBufferedByte(0),B=this.peekBufferedByte(1),p=this.peekBufferedByte(2);return B===void 0?
(f===d[0]||(this.checkBOM=!1),!0):p===void 0?f===d[0]&&B===d[1]?!0:(this.checkBOM=!1,!1):(f===d[0]&&B===d[1]&&p===d[2]&&this.discardLeadingBytes(3),this.checkBOM=!1,!this.hasCurrentByte())}}Z.exports=
{EventSourceStream:S}}),21238:(function(Z,v,c){const{pipeline:u}=c(57075),{fetching:C}=c(54398),{makeRequest:E}=c(9967),{webidl:Q}=c(45893),{EventSourceStream:d}=c(24031),{parseMIMEType:a}=c(51900),{createFastMessageEvent:A}=c(
15188),{isNetworkError:i}=c(99051),{delay:t}=c(94811),{kEnumerableProperty:o}=c(3440),{environmentSettingsObject:n}=c(73168),{getGlobalDispatcher:e}=c(32581);let s=!1;const r=3e3,l=0,g=1,w=2,m="anonym\
ous",y="use-credentials";class b extends EventTarget{#e={open:null,error:null,message:null};#t=null;#s=!1;#r=l;#o=null;#n=null;#i;#A;constructor(h,f={}){super(),Q.util.markAsUncloneable(this);const B="\
EventSource constructor";Q.argumentLengthCheck(arguments,1,B),s||(s=!0,process.emitWarning("EventSource is experimental, expect them to change at any time.",{code:"UNDICI-ES"})),h=Q.converters.USVString(
h,B,"url"),f=Q.converters.EventSourceInitDict(f,B,"eventSourceInitDict"),this.#i=f.dispatcher,this.#A={lastEventId:"",reconnectionTime:r};const p=n;let k;try{k=new URL(h,p.settingsObject.baseUrl),this.#A.
origin=k.origin}catch(F){throw new DOMException(F,"SyntaxError")}this.#t=k.href;let D=m;f.withCredentials&&(D=y,this.#s=!0);const R={redirect:"follow",keepalive:!0,mode:"cors",credentials:D==="anonymo\
us"?"same-origin":"omit",referrer:"no-referrer"};R.client=n.settingsObject,R.headersList=[["accept",{name:"accept",value:"text/event-stream"}]],R.cache="no-store",R.initiator="other",R.urlList=[new URL(
this.#t)],this.#o=E(R),this.#c()}get readyState(){return this.#r}get url(){return this.#t}get withCredentials(){return this.#s}#c(){if(this.#r===w)return;this.#r=l;const h={request:this.#o,dispatcher:this.#i},
f=B=>{i(B)&&(this.dispatchEvent(new Event("error")),this.close()),this.#a()};h.processResponseEndOfBody=f,h.processResponse=B=>{if(i(B))if(B.aborted){this.close(),this.dispatchEvent(new Event("error"));
return}else{this.#a();return}const p=B.headersList.get("content-type",!0),k=p!==null?a(p):"failure",D=k!=="failure"&&k.essence==="text/event-stream";if(B.status!==200||D===!1){this.close(),this.dispatchEvent(
new Event("error"));return}this.#r=g,this.dispatchEvent(new Event("open")),this.#A.origin=B.urlList[B.urlList.length-1].origin;const R=new d({eventSourceSettings:this.#A,maxEventSize:this.#i.eventSourceOptions?.
maxEventSize,push:F=>{this.dispatchEvent(A(F.type,F.options))}});u(B.body.stream,R,F=>{F?.aborted===!1&&(this.close(),this.dispatchEvent(new Event("error")))})},this.#n=C(h)}async#a(){this.#r!==w&&(this.#r=
l,this.dispatchEvent(new Event("error")),await t(this.#A.reconnectionTime),this.#r===l&&(this.#A.lastEventId.length&&this.#o.headersList.set("last-event-id",this.#A.lastEventId,!0),this.#c()))}close(){
Q.brandCheck(this,b),this.#r!==w&&(this.#r=w,this.#n.abort(),this.#o=null)}get onopen(){return this.#e.open}set onopen(h){this.#e.open&&this.removeEventListener("open",this.#e.open),typeof h=="functio\
n"?(this.#e.open=h,this.addEventListener("open",h)):this.#e.open=null}get onmessage(){return this.#e.message}set onmessage(h){this.#e.message&&this.removeEventListener("message",this.#e.message),typeof h==
"function"?(this.#e.message=h,this.addEventListener("message",h)):this.#e.message=null}get onerror(){return this.#e.error}set onerror(h){this.#e.error&&this.removeEventListener("error",this.#e.error),
typeof h=="function"?(this.#e.error=h,this.addEventListener("error",h)):this.#e.error=null}}const T={CONNECTING:{__proto__:null,configurable:!1,enumerable:!0,value:l,writable:!1},OPEN:{__proto__:null,
configurable:!1,enumerable:!0,value:g,writable:!1},CLOSED:{__proto__:null,configurable:!1,enumerable:!0,value:w,writable:!1}};Object.defineProperties(b,T),Object.defineProperties(b.prototype,T),Object.
defineProperties(b.prototype,{close:o,onerror:o,onmessage:o,onopen:o,readyState:o,url:o,withCredentials:o}),Q.converters.EventSourceInitDict=Q.dictionaryConverter([{key:"withCredentials",converter:Q.converters.
boolean,defaultValue:()=>!1},{key:"dispatcher",converter:Q.converters.any,defaultValue:()=>e()}]),Z.exports={EventSource:b,defaultReconnectionTime:r}}),94811:(function(Z){function v(C){return C.indexOf(
"\0")===-1}function c(C){if(C.length===0)return!1;for(let E=0;E<C.length;E++)if(C.charCodeAt(E)<48||C.charCodeAt(E)>57)return!1;return!0}function u(C){return new Promise(E=>{setTimeout(E,C).unref()})}
Z.exports={isValidLastEventId:v,isASCIINumber:c,delay:u}}),84492:(function(Z,v,c){const u=c(3440),{ReadableStreamFrom:C,isBlobLike:E,isReadableStreamLike:Q,readableStreamClose:d,createDeferredPromise:a,
fullyReadBody:A,extractMimeType:i,utf8DecodeBytes:t}=c(73168),{FormData:o}=c(35910),{kState:n}=c(93627),{webidl:e}=c(45893),{Blob:s}=c(4573),r=c(34589),{isErrored:l,isDisturbed:g}=c(57075),{isArrayBuffer:w}=c(
73429),{serializeAMimeType:m}=c(51900),{multipartFormDataParser:y}=c(50116);let b;try{const $=c(77598);b=de=>$.randomInt(0,de)}catch{b=$=>Math.floor(Math.random($))}const T=new TextEncoder;function S(){}
const h=globalThis.FinalizationRegistry&&process.version.indexOf("v18")!==0;let f;h&&(f=new FinalizationRegistry($=>{const de=$.deref();de&&!de.locked&&!g(de)&&!l(de)&&de.cancel("Response object has b\
een garbage collected").catch(S)}));function B($,de=!1){let Be=null;$ instanceof ReadableStream?Be=$:E($)?Be=$.stream():Be=new ReadableStream({async pull(qe){const We=typeof Ue=="string"?T.encode(Ue):
Ue;We.byteLength&&qe.enqueue(We),queueMicrotask(()=>d(qe))},start(){},type:"bytes"}),r(Q(Be));let Re=null,Ue=null,Ve=null,Xe=null;if(typeof $=="string")Ue=$,Xe="text/plain;charset=UTF-8";else if($ instanceof
URLSearchParams)Ue=$.toString(),Xe="application/x-www-form-urlencoded;charset=UTF-8";else if(w($))Ue=new Uint8Array($.slice());else if(ArrayBuffer.isView($))Ue=new Uint8Array($.buffer.slice($.byteOffset,
$.byteOffset+$.byteLength));else if(u.isFormDataLike($)){const qe=`----formdata-undici-0${`${b(1e11)}`.padStart(11,"0")}`,We=`--${qe}\r
Content-Disposition: form-data`;const Qe=J=>J.replace(/\n/g,"%0A").replace(/\r/g,"%0D").replace(/"/g,"%22"),se=J=>J.replace(/\r?\n|\r/g,`\r
`),De=[],ce=new Uint8Array([13,10]);Ve=0;let Je=!1;for(const[J,K]of $)if(typeof K=="string"){const re=T.encode(We+`; name="${Qe(se(J))}"\r
\r
${se(K)}\r
`);De.push(re),Ve+=re.byteLength}else{const re=T.encode(`${We}; name="${Qe(se(J))}"`+(K.name?`; filename="${Qe(K.name)}"`:"")+`\r
Content-Type: ${K.type||"application/octet-stream"}\r
\r
`);De.push(re,K,ce),typeof K.size=="number"?Ve+=re.byteLength+K.size+ce.byteLength:Je=!0}const le=T.encode(`--${qe}--\r
`);De.push(le),Ve+=le.byteLength,Je&&(Ve=null),Ue=$,Re=async function*(){for(const J of De)J.stream?yield*J.stream():yield J},Xe=`multipart/form-data; boundary=${qe}`}else if(E($))Ue=$,Ve=$.size,$.type&&
(Xe=$.type);else if(typeof $[Symbol.asyncIterator]=="function"){if(de)throw new TypeError("keepalive");if(u.isDisturbed($)||$.locked)throw new TypeError("Response body object should not be disturbed o\
r locked");Be=$ instanceof ReadableStream?$:C($)}if((typeof Ue=="string"||u.isBuffer(Ue))&&(Ve=Buffer.byteLength(Ue)),Re!=null){let qe;Be=new ReadableStream({async start(){qe=Re($)[Symbol.asyncIterator]()},
async pull(We){const{value:Qe,done:se}=await qe.next();if(se)queueMicrotask(()=>{We.close(),We.byobRequest?.respond(0)});else if(!l(Be)){const De=new Uint8Array(Qe);De.byteLength&&We.enqueue(De)}return We.
desiredSize>0},async cancel(We){await qe.return()},type:"bytes"})}return[{stream:Be,source:Ue,length:Ve},Xe]}function p($,de=!1){return $ instanceof ReadableStream&&(r(!u.isDisturbed($),"The body has \
already been consumed."),r(!$.locked,"The stream is locked.")),B($,de)}function k($,de){const[Be,Re]=de.stream.tee();return de.stream=Be,{stream:Re,length:de.length,source:de.source}}function D($){if($.
aborted)throw new DOMException("The operation was aborted.","AbortError")}function R($){return{blob(){return N(this,Be=>{let Re=W(this);return Re===null?Re="":Re&&(Re=m(Re)),new s([Be],{type:Re})},$)},
arrayBuffer(){return N(this,Be=>new Uint8Array(Be).buffer,$)},text(){return N(this,t,$)},json(){return N(this,M,$)},formData(){return N(this,Be=>{const Re=W(this);if(Re!==null)switch(Re.essence){case"\
multipart/form-data":{const Ue=y(Be,Re);if(Ue==="failure")throw new TypeError("Failed to parse body as FormData.");const Ve=new o;return Ve[n]=Ue,Ve}case"application/x-www-form-urlencoded":{const Ue=new URLSearchParams(
Be.toString()),Ve=new o;for(const[Xe,nt]of Ue)Ve.append(Xe,nt);return Ve}}throw new TypeError('Content-Type was not one of "multipart/form-data" or "application/x-www-form-urlencoded".')},$)},bytes(){
return N(this,Be=>new Uint8Array(Be),$)}}}function F($){Object.assign($.prototype,R($))}async function N($,de,Be){if(e.brandCheck($,Be),G($))throw new TypeError("Body is unusable: Body has already bee\
n read");D($[n]);const Re=a(),Ue=Xe=>Re.reject(Xe),Ve=Xe=>{try{Re.resolve(de(Xe))}catch(nt){Ue(nt)}};return $[n].body==null?(Ve(Buffer.allocUnsafe(0)),Re.promise):(await A($[n].body,Ve,Ue),Re.promise)}
function G($){const de=$[n].body;return de!=null&&(de.stream.locked||u.isDisturbed(de.stream))}function M($){return JSON.parse(t($))}function W($){const de=$[n].headersList,Be=i(de);return Be==="failu\
re"?null:Be}Z.exports={extractBody:B,safelyExtractBody:p,cloneBody:k,mixinBody:F,streamRegistry:f,hasFinalizationRegistry:h,bodyUnusable:G}}),4495:(function(Z){const v=["GET","HEAD","POST"],c=new Set(
v),u=[101,204,205,304],C=[301,302,303,307,308],E=new Set(C),Q=["1","7","9","11","13","15","17","19","20","21","22","23","25","37","42","43","53","69","77","79","87","95","101","102","103","104","109",
"110","111","113","115","117","119","123","135","137","139","143","161","179","389","427","465","512","513","514","515","526","530","531","532","540","548","554","556","563","587","601","636","989","9\
90","993","995","1719","1720","1723","2049","3659","4045","4190","5060","5061","6000","6566","6665","6666","6667","6668","6669","6679","6697","10080"],d=new Set(Q),a=["","no-referrer","no-referrer-whe\
n-downgrade","same-origin","origin","strict-origin","origin-when-cross-origin","strict-origin-when-cross-origin","unsafe-url"],A=new Set(a),i=["follow","manual","error"],t=["GET","HEAD","OPTIONS","TRA\
CE"],o=new Set(t),n=["navigate","same-origin","no-cors","cors"],e=["omit","same-origin","include"],s=["default","no-store","reload","no-cache","force-cache","only-if-cached"],r=["content-encoding","co\
ntent-language","content-location","content-type","content-length"],l=["half"],g=["CONNECT","TRACE","TRACK"],w=new Set(g),m=["audio","audioworklet","font","image","manifest","paintworklet","script","s\
tyle","track","video","xslt",""],y=new Set(m);Z.exports={subresource:m,forbiddenMethods:g,requestBodyHeader:r,referrerPolicy:a,requestRedirect:i,requestMode:n,requestCredentials:e,requestCache:s,redirectStatus:C,
corsSafeListedMethods:v,nullBodyStatus:u,safeMethods:t,badPorts:Q,requestDuplex:l,subresourceSet:y,badPortsSet:d,redirectStatusSet:E,corsSafeListedMethodsSet:c,safeMethodsSet:o,forbiddenMethodsSet:w,referrerPolicySet:A}}),
51900:(function(Z,v,c){const u=c(34589),C=new TextEncoder,E=/^[!#$%&'*+\-.^_|~A-Za-z0-9]+$/,Q=/[\u000A\u000D\u0009\u0020]/,d=/[\u0009\u000A\u000C\u000D\u0020]/g,a=/^[\u0009\u0020-\u007E\u0080-\u00FF]+$/;
function A(p){u(p.protocol==="data:");let k=i(p,!0);k=k.slice(5);const D={position:0};let R=o(",",k,D);const F=R.length;if(R=S(R,!0,!0),D.position>=k.length)return"failure";D.position++;const N=k.slice(
F+1);let G=n(N);if(/;(\u0020){0,}base64$/i.test(R)){const W=f(G);if(G=g(W),G==="failure")return"failure";R=R.slice(0,-6),R=R.replace(/(\u0020)+$/,""),R=R.slice(0,-1)}R.startsWith(";")&&(R="text/plain"+
R);let M=l(R);return M==="failure"&&(M=l("text/plain;charset=US-ASCII")),{mimeType:M,body:G}}function i(p,k=!1){if(!k)return p.href;const D=p.href,R=p.hash.length,F=R===0?D:D.substring(0,D.length-R);return!R&&
D.endsWith("#")?F.slice(0,-1):F}function t(p,k,D){let R="";for(;D.position<k.length&&p(k[D.position]);)R+=k[D.position],D.position++;return R}function o(p,k,D){const R=k.indexOf(p,D.position),F=D.position;
return R===-1?(D.position=k.length,k.slice(F)):(D.position=R,k.slice(F,D.position))}function n(p){const k=C.encode(p);return r(k)}function e(p){return p>=48&&p<=57||p>=65&&p<=70||p>=97&&p<=102}function s(p){
return p>=48&&p<=57?p-48:(p&223)-55}function r(p){const k=p.length,D=new Uint8Array(k);let R=0;for(let F=0;F<k;++F){const N=p[F];N!==37?D[R++]=N:N===37&&!(e(p[F+1])&&e(p[F+2]))?D[R++]=37:(D[R++]=s(p[F+
1])<<4|s(p[F+2]),F+=2)}return k===R?D:D.subarray(0,R)}function l(p){p=b(p,!0,!0);const k={position:0},D=o("/",p,k);if(D.length===0||!E.test(D)||k.position>p.length)return"failure";k.position++;let R=o(
";",p,k);if(R=b(R,!1,!0),R.length===0||!E.test(R))return"failure";const F=D.toLowerCase(),N=R.toLowerCase(),G={type:F,subtype:N,parameters:new Map,essence:`${F}/${N}`};for(;k.position<p.length;){k.position++,
t($=>Q.test($),p,k);let M=t($=>$!==";"&&$!=="=",p,k);if(M=M.toLowerCase(),k.position<p.length){if(p[k.position]===";")continue;k.position++}if(k.position>p.length)break;let W=null;if(p[k.position]==='\
"')W=w(p,k,!0),o(";",p,k);else if(W=o(";",p,k),W=b(W,!1,!0),W.length===0)continue;M.length!==0&&E.test(M)&&(W.length===0||a.test(W))&&!G.parameters.has(M)&&G.parameters.set(M,W)}return G}function g(p){
p=p.replace(d,"");let k=p.length;if(k%4===0&&p.charCodeAt(k-1)===61&&(--k,p.charCodeAt(k-1)===61&&--k),k%4===1||/[^+/0-9A-Za-z]/.test(p.length===k?p:p.substring(0,k)))return"failure";const D=Buffer.from(
p,"base64");return new Uint8Array(D.buffer,D.byteOffset,D.byteLength)}function w(p,k,D){const R=k.position;let F="";for(u(p[k.position]==='"'),k.position++;F+=t(G=>G!=='"'&&G!=="\\",p,k),!(k.position>=
p.length);){const N=p[k.position];if(k.position++,N==="\\"){if(k.position>=p.length){F+="\\";break}F+=p[k.position],k.position++}else{u(N==='"');break}}return D?F:p.slice(R,k.position)}function m(p){u(
p!=="failure");const{parameters:k,essence:D}=p;let R=D;for(let[F,N]of k.entries())R+=";",R+=F,R+="=",E.test(N)||(N=N.replace(/(\\|")/g,"\\$1"),N='"'+N,N+='"'),R+=N;return R}function y(p){return p===13||
p===10||p===9||p===32}function b(p,k=!0,D=!0){return h(p,k,D,y)}function T(p){return p===13||p===10||p===9||p===12||p===32}function S(p,k=!0,D=!0){return h(p,k,D,T)}function h(p,k,D,R){let F=0,N=p.length-
1;if(k)for(;F<p.length&&R(p.charCodeAt(F));)F++;if(D)for(;N>0&&R(p.charCodeAt(N));)N--;return F===0&&N===p.length-1?p:p.slice(F,N+1)}function f(p){const k=p.length;if(65535>k)return String.fromCharCode.
apply(null,p);let D="",R=0,F=65535;for(;R<k;)R+F>k&&(F=k-R),D+=String.fromCharCode.apply(null,p.subarray(R,R+=F));return D}function B(p){switch(p.essence){case"application/ecmascript":case"application\
/javascript":case"application/x-ecmascript":case"application/x-javascript":case"text/ecmascript":case"text/javascript":case"text/javascript1.0":case"text/javascript1.1":case"text/javascript1.2":case"t\
ext/javascript1.3":case"text/javascript1.4":case"text/javascript1.5":case"text/jscript":case"text/livescript":case"text/x-ecmascript":case"text/x-javascript":return"text/javascript";case"application/j\
son":case"text/json":return"application/json";case"image/svg+xml":return"image/svg+xml";case"text/xml":case"application/xml":return"application/xml"}return p.subtype.endsWith("+json")?"application/jso\
n":p.subtype.endsWith("+xml")?"application/xml":""}Z.exports={dataURLProcessor:A,URLSerializer:i,collectASequenceOfCodePoints:t,collectASequenceOfCodePointsFast:o,stringPercentDecode:n,parseMIMEType:l,
collectAnHTTPQuotedString:w,serializeAMimeType:m,removeChars:h,removeHTTPWhitespace:b,minimizeSupportedMimeType:B,HTTP_TOKEN_CODEPOINTS:E,isomorphicDecode:f}}),66653:(function(Z,v,c){const{kConnected:u,
kSize:C}=c(36443);class E{constructor(a){this.value=a}deref(){return this.value[u]===0&&this.value[C]===0?void 0:this.value}}class Q{constructor(a){this.finalizer=a}register(a,A){a.on&&a.on("disconnec\
t",()=>{a[u]===0&&a[C]===0&&this.finalizer(A)})}unregister(a){}}Z.exports=function(){return process.env.NODE_V8_COVERAGE&&process.version.startsWith("v18")?(process._rawDebug("Using compatibility Weak\
Ref and FinalizationRegistry"),{WeakRef:E,FinalizationRegistry:Q}):{WeakRef,FinalizationRegistry}}}),27114:(function(Z,v,c){const{Blob:u,File:C}=c(4573),{kState:E}=c(93627),{webidl:Q}=c(45893);class d{constructor(i,t,o={}){
const n=t,e=o.type,s=o.lastModified??Date.now();this[E]={blobLike:i,name:n,type:e,lastModified:s}}stream(...i){return Q.brandCheck(this,d),this[E].blobLike.stream(...i)}arrayBuffer(...i){return Q.brandCheck(
this,d),this[E].blobLike.arrayBuffer(...i)}slice(...i){return Q.brandCheck(this,d),this[E].blobLike.slice(...i)}text(...i){return Q.brandCheck(this,d),this[E].blobLike.text(...i)}get size(){return Q.brandCheck(
this,d),this[E].blobLike.size}get type(){return Q.brandCheck(this,d),this[E].blobLike.type}get name(){return Q.brandCheck(this,d),this[E].name}get lastModified(){return Q.brandCheck(this,d),this[E].lastModified}get[Symbol.
toStringTag](){return"File"}}Q.converters.Blob=Q.interfaceConverter(u);function a(A){return A instanceof C||A&&(typeof A.stream=="function"||typeof A.arrayBuffer=="function")&&A[Symbol.toStringTag]===
"File"}Z.exports={FileLike:d,isFileLike:a}}),50116:(function(Z,v,c){const{isUSVString:u,bufferToLowerCasedHeaderName:C}=c(3440),{utf8DecodeBytes:E}=c(73168),{HTTP_TOKEN_CODEPOINTS:Q,isomorphicDecode:d}=c(
51900),{isFileLike:a}=c(27114),{makeEntry:A}=c(35910),i=c(34589),{File:t}=c(4573),o=globalThis.File??t,n=Buffer.from('form-data; name="'),e=Buffer.from("; filename"),s=Buffer.from("--"),r=Buffer.from(
`--\r
`);function l(h){for(let f=0;f<h.length;++f)if((h.charCodeAt(f)&-128)!==0)return!1;return!0}function g(h){const f=h.length;if(f<27||f>70)return!1;for(let B=0;B<f;++B){const p=h.charCodeAt(B);if(!(p>=48&&
p<=57||p>=65&&p<=90||p>=97&&p<=122||p===39||p===45||p===95))return!1}return!0}function w(h,f){i(f!=="failure"&&f.essence==="multipart/form-data");const B=f.parameters.get("boundary");if(B===void 0)return"\
failure";const p=Buffer.from(`--${B}`,"utf8"),k=[],D={position:0};for(;h[D.position]===13&&h[D.position+1]===10;)D.position+=2;let R=h.length;for(;h[R-1]===10&&h[R-2]===13;)R-=2;for(R!==h.length&&(h=h.
subarray(0,R));;){if(h.subarray(D.position,D.position+p.length).equals(p))D.position+=p.length;else return"failure";if(D.position===h.length-2&&S(h,s,D)||D.position===h.length-4&&S(h,r,D))return k;if(h[D.
position]!==13||h[D.position+1]!==10)return"failure";D.position+=2;const F=m(h,D);if(F==="failure")return"failure";let{name:N,filename:G,contentType:M,encoding:W}=F;D.position+=2;let $;{const Be=h.indexOf(
p.subarray(2),D.position);if(Be===-1)return"failure";$=h.subarray(D.position,Be-4),D.position+=$.length,W==="base64"&&($=Buffer.from($.toString(),"base64"))}if(h[D.position]!==13||h[D.position+1]!==10)
return"failure";D.position+=2;let de;G!==null?(M??="text/plain",l(M)||(M=""),de=new o([$],G,{type:M})):de=E(Buffer.from($)),i(u(N)),i(typeof de=="string"&&u(de)||a(de)),k.push(A(N,de,G))}}function m(h,f){
let B=null,p=null,k=null,D=null;for(;;){if(h[f.position]===13&&h[f.position+1]===10)return B===null?"failure":{name:B,filename:p,contentType:k,encoding:D};let R=b(F=>F!==10&&F!==13&&F!==58,h,f);if(R=T(
R,!0,!0,F=>F===9||F===32),!Q.test(R.toString())||h[f.position]!==58)return"failure";switch(f.position++,b(F=>F===32||F===9,h,f),C(R)){case"content-disposition":{if(B=p=null,!S(h,n,f)||(f.position+=17,
B=y(h,f),B===null))return"failure";if(S(h,e,f)){let F=f.position+e.length;if(h[F]===42&&(f.position+=1,F+=1),h[F]!==61||h[F+1]!==34||(f.position+=12,p=y(h,f),p===null))return"failure"}break}case"conte\
nt-type":{let F=b(N=>N!==10&&N!==13,h,f);F=T(F,!1,!0,N=>N===9||N===32),k=d(F);break}case"content-transfer-encoding":{let F=b(N=>N!==10&&N!==13,h,f);F=T(F,!1,!0,N=>N===9||N===32),D=d(F);break}default:b(
F=>F!==10&&F!==13,h,f)}if(h[f.position]!==13&&h[f.position+1]!==10)return"failure";f.position+=2}}function y(h,f){i(h[f.position-1]===34);let B=b(p=>p!==10&&p!==13&&p!==34,h,f);return h[f.position]!==
34?null:(f.position++,B=new TextDecoder().decode(B).replace(/%0A/ig,`
`).replace(/%0D/ig,"\r").replace(/%22/g,'"'),B)}function b(h,f,B){let p=B.position;for(;p<f.length&&h(f[p]);)++p;return f.subarray(B.position,B.position=p)}function T(h,f,B,p){let k=0,D=h.length-1;if(f)
for(;k<h.length&&p(h[k]);)k++;if(B)for(;D>0&&p(h[D]);)D--;return k===0&&D===h.length-1?h:h.subarray(k,D+1)}function S(h,f,B){if(h.length<f.length)return!1;for(let p=0;p<f.length;p++)if(f[p]!==h[B.position+
p])return!1;return!0}Z.exports={multipartFormDataParser:w,validateBoundary:g}}),35910:(function(Z,v,c){const{isBlobLike:u,iteratorMixin:C}=c(73168),{kState:E}=c(93627),{kEnumerableProperty:Q}=c(3440),
{FileLike:d,isFileLike:a}=c(27114),{webidl:A}=c(45893),{File:i}=c(4573),t=c(57975),o=globalThis.File??i;class n{constructor(r){if(A.util.markAsUncloneable(this),r!==void 0)throw A.errors.conversionFailed(
{prefix:"FormData constructor",argument:"Argument 1",types:["undefined"]});this[E]=[]}append(r,l,g=void 0){A.brandCheck(this,n);const w="FormData.append";if(A.argumentLengthCheck(arguments,2,w),arguments.
length===3&&!u(l))throw new TypeError("Failed to execute 'append' on 'FormData': parameter 2 is not of type 'Blob'");r=A.converters.USVString(r,w,"name"),l=u(l)?A.converters.Blob(l,w,"value",{strict:!1}):
A.converters.USVString(l,w,"value"),g=arguments.length===3?A.converters.USVString(g,w,"filename"):void 0;const m=e(r,l,g);this[E].push(m)}delete(r){A.brandCheck(this,n);const l="FormData.delete";A.argumentLengthCheck(
arguments,1,l),r=A.converters.USVString(r,l,"name"),this[E]=this[E].filter(g=>g.name!==r)}get(r){A.brandCheck(this,n);const l="FormData.get";A.argumentLengthCheck(arguments,1,l),r=A.converters.USVString(
r,l,"name");const g=this[E].findIndex(w=>w.name===r);return g===-1?null:this[E][g].value}getAll(r){A.brandCheck(this,n);const l="FormData.getAll";return A.argumentLengthCheck(arguments,1,l),r=A.converters.
USVString(r,l,"name"),this[E].filter(g=>g.name===r).map(g=>g.value)}has(r){A.brandCheck(this,n);const l="FormData.has";return A.argumentLengthCheck(arguments,1,l),r=A.converters.USVString(r,l,"name"),
this[E].findIndex(g=>g.name===r)!==-1}set(r,l,g=void 0){A.brandCheck(this,n);const w="FormData.set";if(A.argumentLengthCheck(arguments,2,w),arguments.length===3&&!u(l))throw new TypeError("Failed to e\
xecute 'set' on 'FormData': parameter 2 is not of type 'Blob'");r=A.converters.USVString(r,w,"name"),l=u(l)?A.converters.Blob(l,w,"name",{strict:!1}):A.converters.USVString(l,w,"name"),g=arguments.length===
3?A.converters.USVString(g,w,"name"):void 0;const m=e(r,l,g),y=this[E].findIndex(b=>b.name===r);y!==-1?this[E]=[...this[E].slice(0,y),m,...this[E].slice(y+1).filter(b=>b.name!==r)]:this[E].push(m)}[t.
inspect.custom](r,l){const g=this[E].reduce((m,y)=>(m[y.name]?Array.isArray(m[y.name])?m[y.name].push(y.value):m[y.name]=[m[y.name],y.value]:m[y.name]=y.value,m),{__proto__:null});l.depth??=r,l.colors??=
!0;const w=t.formatWithOptions(l,g);return`FormData ${w.slice(w.indexOf("]")+2)}`}}C("FormData",n,E,"name","value"),Object.defineProperties(n.prototype,{append:Q,delete:Q,get:Q,getAll:Q,has:Q,set:Q,[Symbol.
toStringTag]:{value:"FormData",configurable:!0}});function e(s,r,l){if(typeof r!="string"){if(a(r)||(r=r instanceof Blob?new o([r],"blob",{type:r.type}):new d(r,"blob",{type:r.type})),l!==void 0){const g={
type:r.type,lastModified:r.lastModified};r=r instanceof i?new o([r],l,g):new d(r,l,g)}}return{name:s,value:r}}Z.exports={FormData:n,makeEntry:e}}),51059:(function(Z){const v=Symbol.for("undici.globalO\
rigin.1");function c(){return globalThis[v]}function u(C){if(C===void 0){Object.defineProperty(globalThis,v,{value:void 0,writable:!0,enumerable:!1,configurable:!1});return}const E=new URL(C);if(E.protocol!==
"http:"&&E.protocol!=="https:")throw new TypeError(`Only http & https urls are allowed, received ${E.protocol}`);Object.defineProperty(globalThis,v,{value:E,writable:!0,enumerable:!1,configurable:!1})}
Z.exports={getGlobalOrigin:c,setGlobalOrigin:u}}),60660:(function(Z,v,c){const{kConstruct:u}=c(36443),{kEnumerableProperty:C}=c(3440),{iteratorMixin:E,isValidHeaderName:Q,isValidHeaderValue:d}=c(73168),
{webidl:a}=c(45893),A=c(34589),i=c(57975),t=Symbol("headers map"),o=Symbol("headers map sorted");function n(S){return S===10||S===13||S===9||S===32}function e(S){let h=0,f=S.length;for(;f>h&&n(S.charCodeAt(
f-1));)--f;for(;f>h&&n(S.charCodeAt(h));)++h;return h===0&&f===S.length?S:S.substring(h,f)}function s(S,h){if(Array.isArray(h))for(let f=0;f<h.length;++f){const B=h[f];if(B.length!==2)throw a.errors.exception(
{header:"Headers constructor",message:`expected name/value pair to be length 2, found ${B.length}.`});r(S,B[0],B[1])}else if(typeof h=="object"&&h!==null){const f=Object.keys(h);for(let B=0;B<f.length;++B)
r(S,f[B],h[f[B]])}else throw a.errors.conversionFailed({prefix:"Headers constructor",argument:"Argument 1",types:["sequence<sequence<ByteString>>","record<ByteString, ByteString>"]})}function r(S,h,f){
if(f=e(f),Q(h)){if(!d(f))throw a.errors.invalidArgument({prefix:"Headers.append",value:f,type:"header value"})}else throw a.errors.invalidArgument({prefix:"Headers.append",value:h,type:"header name"});
if(m(S)==="immutable")throw new TypeError("immutable");return b(S).append(h,f,!1)}function l(S,h){return S[0]<h[0]?-1:1}class g{cookies=null;constructor(h){h instanceof g?(this[t]=new Map(h[t]),this[o]=
h[o],this.cookies=h.cookies===null?null:[...h.cookies]):(this[t]=new Map(h),this[o]=null)}contains(h,f){return this[t].has(f?h:h.toLowerCase())}clear(){this[t].clear(),this[o]=null,this.cookies=null}append(h,f,B){
this[o]=null;const p=B?h:h.toLowerCase(),k=this[t].get(p);if(k){const D=p==="cookie"?"; ":", ";this[t].set(p,{name:k.name,value:`${k.value}${D}${f}`})}else this[t].set(p,{name:h,value:f});p==="set-coo\
kie"&&(this.cookies??=[]).push(f)}set(h,f,B){this[o]=null;const p=B?h:h.toLowerCase();p==="set-cookie"&&(this.cookies=[f]),this[t].set(p,{name:h,value:f})}delete(h,f){this[o]=null,f||(h=h.toLowerCase()),
h==="set-cookie"&&(this.cookies=null),this[t].delete(h)}get(h,f){return this[t].get(f?h:h.toLowerCase())?.value??null}*[Symbol.iterator](){for(const{0:h,1:{value:f}}of this[t])yield[h,f]}get entries(){
const h={};if(this[t].size!==0)for(const{name:f,value:B}of this[t].values())h[f]=B;return h}rawValues(){return this[t].values()}get entriesList(){const h=[];if(this[t].size!==0)for(const{0:f,1:{name:B,
value:p}}of this[t])if(f==="set-cookie")for(const k of this.cookies)h.push([B,k]);else h.push([B,p]);return h}toSortedArray(){const h=this[t].size,f=new Array(h);if(h<=32){if(h===0)return f;const B=this[t][Symbol.
iterator](),p=B.next().value;f[0]=[p[0],p[1].value],A(p[1].value!==null);for(let k=1,D=0,R=0,F=0,N=0,G,M;k<h;++k){for(M=B.next().value,G=f[k]=[M[0],M[1].value],A(G[1]!==null),F=0,R=k;F<R;)N=F+(R-F>>1),
f[N][0]<=G[0]?F=N+1:R=N;if(k!==N){for(D=k;D>F;)f[D]=f[--D];f[F]=G}}if(!B.next().done)throw new TypeError("Unreachable");return f}else{let B=0;for(const{0:p,1:{value:k}}of this[t])f[B++]=[p,k],A(k!==null);
return f.sort(l)}}}class w{#e;#t;constructor(h=void 0){a.util.markAsUncloneable(this),h!==u&&(this.#t=new g,this.#e="none",h!==void 0&&(h=a.converters.HeadersInit(h,"Headers contructor","init"),s(this,
h)))}append(h,f){a.brandCheck(this,w),a.argumentLengthCheck(arguments,2,"Headers.append");const B="Headers.append";return h=a.converters.ByteString(h,B,"name"),f=a.converters.ByteString(f,B,"value"),r(
this,h,f)}delete(h){if(a.brandCheck(this,w),a.argumentLengthCheck(arguments,1,"Headers.delete"),h=a.converters.ByteString(h,"Headers.delete","name"),!Q(h))throw a.errors.invalidArgument({prefix:"Heade\
rs.delete",value:h,type:"header name"});if(this.#e==="immutable")throw new TypeError("immutable");this.#t.contains(h,!1)&&this.#t.delete(h,!1)}get(h){a.brandCheck(this,w),a.argumentLengthCheck(arguments,
1,"Headers.get");const f="Headers.get";if(h=a.converters.ByteString(h,f,"name"),!Q(h))throw a.errors.invalidArgument({prefix:f,value:h,type:"header name"});return this.#t.get(h,!1)}has(h){a.brandCheck(
this,w),a.argumentLengthCheck(arguments,1,"Headers.has");const f="Headers.has";if(h=a.converters.ByteString(h,f,"name"),!Q(h))throw a.errors.invalidArgument({prefix:f,value:h,type:"header name"});return this.#t.
contains(h,!1)}set(h,f){a.brandCheck(this,w),a.argumentLengthCheck(arguments,2,"Headers.set");const B="Headers.set";if(h=a.converters.ByteString(h,B,"name"),f=a.converters.ByteString(f,B,"value"),f=e(
f),Q(h)){if(!d(f))throw a.errors.invalidArgument({prefix:B,value:f,type:"header value"})}else throw a.errors.invalidArgument({prefix:B,value:h,type:"header name"});if(this.#e==="immutable")throw new TypeError(
"immutable");this.#t.set(h,f,!1)}getSetCookie(){a.brandCheck(this,w);const h=this.#t.cookies;return h?[...h]:[]}get[o](){if(this.#t[o])return this.#t[o];const h=[],f=this.#t.toSortedArray(),B=this.#t.
cookies;if(B===null||B.length===1)return this.#t[o]=f;for(let p=0;p<f.length;++p){const{0:k,1:D}=f[p];if(k==="set-cookie")for(let R=0;R<B.length;++R)h.push([k,B[R]]);else h.push([k,D])}return this.#t[o]=
h}[i.inspect.custom](h,f){return f.depth??=h,`Headers ${i.formatWithOptions(f,this.#t.entries)}`}static getHeadersGuard(h){return h.#e}static setHeadersGuard(h,f){h.#e=f}static getHeadersList(h){return h.#t}static setHeadersList(h,f){
h.#t=f}}const{getHeadersGuard:m,setHeadersGuard:y,getHeadersList:b,setHeadersList:T}=w;Reflect.deleteProperty(w,"getHeadersGuard"),Reflect.deleteProperty(w,"setHeadersGuard"),Reflect.deleteProperty(w,
"getHeadersList"),Reflect.deleteProperty(w,"setHeadersList"),E("Headers",w,o,0,1),Object.defineProperties(w.prototype,{append:C,delete:C,get:C,has:C,set:C,getSetCookie:C,[Symbol.toStringTag]:{value:"H\
eaders",configurable:!0},[i.inspect.custom]:{enumerable:!1}}),a.converters.HeadersInit=function(S,h,f){if(a.util.Type(S)==="Object"){const B=Reflect.get(S,Symbol.iterator);if(!i.types.isProxy(S)&&B===
w.prototype.entries)try{return b(S).entriesList}catch{}return typeof B=="function"?a.converters["sequence<sequence<ByteString>>"](S,h,f,B.bind(S)):a.converters["record<ByteString, ByteString>"](S,h,f)}
throw a.errors.conversionFailed({prefix:"Headers constructor",argument:"Argument 1",types:["sequence<sequence<ByteString>>","record<ByteString, ByteString>"]})},Z.exports={fill:s,compareHeaderName:l,Headers:w,
HeadersList:g,getHeadersGuard:m,setHeadersGuard:y,setHeadersList:T,getHeadersList:b}}),54398:(function(Z,v,c){const{makeNetworkError:u,makeAppropriateNetworkError:C,filterResponse:E,makeResponse:Q,fromInnerResponse:d}=c(
99051),{HeadersList:a}=c(60660),{Request:A,cloneRequest:i}=c(9967),t=c(38522),{bytesMatch:o,makePolicyContainer:n,clonePolicyContainer:e,requestBadPort:s,TAOCheck:r,appendRequestOriginHeader:l,responseLocationURL:g,
requestCurrentURL:w,setRequestReferrerPolicyOnRedirect:m,tryUpgradeRequestToAPotentiallyTrustworthyURL:y,createOpaqueTimingInfo:b,appendFetchMetadata:T,corsCheck:S,crossOriginResourcePolicyCheck:h,determineRequestsReferrer:f,
coarsenedSharedCurrentTime:B,createDeferredPromise:p,isBlobLike:k,sameOrigin:D,isCancelled:R,isAborted:F,isErrorLike:N,fullyReadBody:G,readableStreamClose:M,isomorphicEncode:W,urlIsLocal:$,urlIsHttpHttpsScheme:de,
urlHasHttpsScheme:Be,clampAndCoarsenConnectionTimingInfo:Re,simpleRangeHeaderValue:Ue,buildContentRange:Ve,createInflate:Xe,extractMimeType:nt}=c(73168),{kState:qe,kDispatcher:We}=c(93627),Qe=c(34589),
{safelyExtractBody:se,extractBody:De}=c(84492),{redirectStatusSet:ce,nullBodyStatus:Je,safeMethodsSet:le,requestBodyHeader:J,subresourceSet:K}=c(4495),re=c(78474),{Readable:Ae,pipeline:ye,finished:Fe}=c(
57075),{addAbortListener:Me,isErrored:st,isReadable:Ze,bufferToLowerCasedHeaderName:ze}=c(3440),{dataURLProcessor:Ne,serializeAMimeType:je,minimizeSupportedMimeType:ot}=c(51900),{getGlobalDispatcher:xe}=c(
32581),{webidl:ke}=c(45893),{STATUS_CODES:P}=c(37067),z=["GET","HEAD"],_=typeof __UNDICI_IS_NODE__<"u"||typeof esbuildDetection<"u"?"node":"undici";let Ee;class Ie extends re{constructor(ae){super(),this.
dispatcher=ae,this.connection=null,this.dump=!1,this.state="ongoing"}terminate(ae){this.state==="ongoing"&&(this.state="terminated",this.connection?.destroy(ae),this.emit("terminated",ae))}abort(ae){this.
state==="ongoing"&&(this.state="aborted",ae||(ae=new DOMException("The operation was aborted.","AbortError")),this.serializedAbortReason=ae,this.connection?.destroy(ae),this.emit("terminated",ae))}}function te(Y){
Ge(Y,"fetch")}function we(Y,ae=void 0){ke.argumentLengthCheck(arguments,1,"globalThis.fetch");let he=p(),me;try{me=new A(Y,ae)}catch(Et){return he.reject(Et),he.promise}const be=me[qe];if(me.signal.aborted)
return ut(he,be,null,me.signal.reason),he.promise;be.client.globalObject?.constructor?.name==="ServiceWorkerGlobalScope"&&(be.serviceWorkers="none");let $e=null,at=!1,Bt=null;return Me(me.signal,()=>{
at=!0,Qe(Bt!=null),Bt.abort(me.signal.reason);const Et=$e?.deref();ut(he,be,Et,me.signal.reason)}),Bt=pt({request:be,processResponseEndOfBody:te,processResponse:Et=>{if(!at){if(Et.aborted){ut(he,be,$e,
Bt.serializedAbortReason);return}if(Et.type==="error"){he.reject(new TypeError("fetch failed",{cause:Et.error}));return}$e=new WeakRef(d(Et,"immutable")),he.resolve($e.deref()),he=null}},dispatcher:me[We]}),
he.promise}function Ge(Y,ae="other"){if(Y.type==="error"&&Y.aborted||!Y.urlList?.length)return;const he=Y.urlList[0];let me=Y.timingInfo,be=Y.cacheState;de(he)&&me!==null&&(Y.timingAllowPassed||(me=b(
{startTime:me.startTime}),be=""),me.endTime=B(),Y.timingInfo=me,rt(me,he.href,ae,globalThis,be))}const rt=performance.markResourceTiming;function ut(Y,ae,he,me){if(Y&&Y.reject(me),ae.body!=null&&Ze(ae.
body?.stream)&&ae.body.stream.cancel(me).catch(Te=>{if(Te.code!=="ERR_INVALID_STATE")throw Te}),he==null)return;const be=he[qe];be.body!=null&&Ze(be.body?.stream)&&be.body.stream.cancel(me).catch(Te=>{
if(Te.code!=="ERR_INVALID_STATE")throw Te})}function pt({request:Y,processRequestBodyChunkLength:ae,processRequestEndOfBody:he,processResponse:me,processResponseEndOfBody:be,processResponseConsumeBody:Te,
useParallelQueue:$e=!1,dispatcher:at=xe()}){Qe(at);let Bt=null,gt=!1;Y.client!=null&&(Bt=Y.client.globalObject,gt=Y.client.crossOriginIsolatedCapability);const Et=B(gt),mt=b({startTime:Et}),St={controller:new Ie(
at),request:Y,timingInfo:mt,processRequestBodyChunkLength:ae,processRequestEndOfBody:he,processResponse:me,processResponseConsumeBody:Te,processResponseEndOfBody:be,taskDestination:Bt,crossOriginIsolatedCapability:gt};
return Qe(!Y.body||Y.body.stream),Y.window==="client"&&(Y.window=Y.client?.globalObject?.constructor?.name==="Window"?Y.client:"no-window"),Y.origin==="client"&&(Y.origin=Y.client.origin),Y.policyContainer===
"client"&&(Y.client!=null?Y.policyContainer=e(Y.client.policyContainer):Y.policyContainer=n()),Y.headersList.contains("accept",!0)||Y.headersList.append("accept","*/*",!0),Y.headersList.contains("acce\
pt-language",!0)||Y.headersList.append("accept-language","*",!0),Y.priority,K.has(Y.destination),It(St).catch(zt=>{St.controller.terminate(zt)}),St.controller}async function It(Y,ae=!1){const he=Y.request;
let me=null;if(he.localURLsOnly&&!$(w(he))&&(me=u("local URLs only")),y(he),s(he)==="blocked"&&(me=u("bad port")),he.referrerPolicy===""&&(he.referrerPolicy=he.policyContainer.referrerPolicy),he.referrer!==
"no-referrer"&&(he.referrer=f(he)),me===null&&(me=await(async()=>{const Te=w(he);return D(Te,he.url)&&he.responseTainting==="basic"||Te.protocol==="data:"||he.mode==="navigate"||he.mode==="websocket"?
(he.responseTainting="basic",await Dt(Y)):he.mode==="same-origin"?u('request mode cannot be "same-origin"'):he.mode==="no-cors"?he.redirect!=="follow"?u('redirect mode cannot be "follow" for "no-cors"\
 request'):(he.responseTainting="opaque",await Dt(Y)):de(w(he))?(he.responseTainting="cors",await _e(Y)):u("URL scheme must be a HTTP(S) scheme")})()),ae)return me;me.status!==0&&!me.internalResponse&&
(he.responseTainting,he.responseTainting==="basic"?me=E(me,"basic"):he.responseTainting==="cors"?me=E(me,"cors"):he.responseTainting==="opaque"?me=E(me,"opaque"):Qe(!1));let be=me.status===0?me:me.internalResponse;
if(be.urlList.length===0&&be.urlList.push(...he.urlList),he.timingAllowFailed||(me.timingAllowPassed=!0),me.type==="opaque"&&be.status===206&&be.rangeRequested&&!he.headers.contains("range",!0)&&(me=be=
u()),me.status!==0&&(he.method==="HEAD"||he.method==="CONNECT"||Je.includes(be.status))&&(be.body=null,Y.controller.dump=!0),he.integrity){const Te=at=>Rt(Y,u(at));if(he.responseTainting==="opaque"||me.
body==null){Te(me.error);return}const $e=at=>{if(!o(at,he.integrity)){Te("integrity mismatch");return}me.body=se(at)[0],Rt(Y,me)};await G(me.body,$e,Te)}else Rt(Y,me)}function Dt(Y){if(R(Y)&&Y.request.
redirectCount===0)return Promise.resolve(C(Y));const{request:ae}=Y,{protocol:he}=w(ae);switch(he){case"about:":return Promise.resolve(u("about scheme is not supported"));case"blob:":{Ee||(Ee=c(4573).resolveObjectURL);
const me=w(ae);if(me.search.length!==0)return Promise.resolve(u("NetworkError when attempting to fetch resource."));const be=Ee(me.toString());if(ae.method!=="GET"||!k(be))return Promise.resolve(u("in\
valid method"));const Te=Q(),$e=be.size,at=W(`${$e}`),Bt=be.type;if(ae.headersList.contains("range",!0)){Te.rangeRequested=!0;const gt=ae.headersList.get("range",!0),Et=Ue(gt,!0);if(Et==="failure")return Promise.
resolve(u("failed to fetch the data URL"));let{rangeStartValue:mt,rangeEndValue:St}=Et;if(mt===null)mt=$e-St,St=mt+St-1;else{if(mt>=$e)return Promise.resolve(u("Range start is greater than the blob's \
size."));(St===null||St>=$e)&&(St=$e-1)}const zt=be.slice(mt,St,Bt),kt=De(zt);Te.body=kt[0];const Mt=W(`${zt.size}`),Kt=Ve(mt,St,$e);Te.status=206,Te.statusText="Partial Content",Te.headersList.set("c\
ontent-length",Mt,!0),Te.headersList.set("content-type",Bt,!0),Te.headersList.set("content-range",Kt,!0)}else{const gt=De(be);Te.statusText="OK",Te.body=gt[0],Te.headersList.set("content-length",at,!0),
Te.headersList.set("content-type",Bt,!0)}return Promise.resolve(Te)}case"data:":{const me=w(ae),be=Ne(me);if(be==="failure")return Promise.resolve(u("failed to fetch the data URL"));const Te=je(be.mimeType);
return Promise.resolve(Q({statusText:"OK",headersList:[["content-type",{name:"Content-Type",value:Te}]],body:se(be.body)[0]}))}case"file:":return Promise.resolve(u("not implemented... yet..."));case"h\
ttp:":case"https:":return _e(Y).catch(me=>u(me));default:return Promise.resolve(u("unknown scheme"))}}function dt(Y,ae){Y.request.done=!0,Y.processResponseDone!=null&&queueMicrotask(()=>Y.processResponseDone(
ae))}function Rt(Y,ae){let he=Y.timingInfo;const me=()=>{const Te=Date.now();Y.request.destination==="document"&&(Y.controller.fullTimingInfo=he),Y.controller.reportTimingSteps=()=>{if(Y.request.url.protocol!==
"https:")return;he.endTime=Te;let at=ae.cacheState;const Bt=ae.bodyInfo;ae.timingAllowPassed||(he=b(he),at="");let gt=0;if(Y.request.mode!=="navigator"||!ae.hasCrossOriginRedirects){gt=ae.status;const Et=nt(
ae.headersList);Et!=="failure"&&(Bt.contentType=ot(Et))}Y.request.initiatorType!=null&&rt(he,Y.request.url.href,Y.request.initiatorType,globalThis,at,Bt,gt)};const $e=()=>{Y.request.done=!0,Y.processResponseEndOfBody!=
null&&queueMicrotask(()=>Y.processResponseEndOfBody(ae)),Y.request.initiatorType!=null&&Y.controller.reportTimingSteps()};queueMicrotask(()=>$e())};Y.processResponse!=null&&queueMicrotask(()=>{Y.processResponse(
ae),Y.processResponse=null});const be=ae.type==="error"?ae:ae.internalResponse??ae;be.body==null?me():Fe(be.body.stream,()=>{me()})}async function _e(Y){const ae=Y.request;let he=null,me=null;const be=Y.
timingInfo;if(ae.serviceWorkers,he===null){if(ae.redirect==="follow"&&(ae.serviceWorkers="none"),me=he=await V(Y),ae.responseTainting==="cors"&&S(ae,he)==="failure")return u("cors failure");r(ae,he)===
"failure"&&(ae.timingAllowFailed=!0)}return(ae.responseTainting==="opaque"||he.type==="opaque")&&h(ae.origin,ae.client,ae.destination,me)==="blocked"?u("blocked"):(ce.has(me.status)&&(ae.redirect!=="m\
anual"&&Y.controller.connection.destroy(void 0,!1),ae.redirect==="error"?he=u("unexpected redirect"):ae.redirect==="manual"?he=me:ae.redirect==="follow"?he=await ie(Y,he):Qe(!1)),he.timingInfo=be,he)}
function ie(Y,ae){const he=Y.request,me=ae.internalResponse?ae.internalResponse:ae;let be;try{if(be=g(me,w(he).hash),be==null)return ae}catch($e){return Promise.resolve(u($e))}if(!de(be))return Promise.
resolve(u("URL scheme must be a HTTP(S) scheme"));if(he.redirectCount===20)return Promise.resolve(u("redirect count exceeded"));if(he.redirectCount+=1,he.mode==="cors"&&(be.username||be.password)&&!D(
he,be))return Promise.resolve(u('cross origin not allowed for request mode "cors"'));if(he.responseTainting==="cors"&&(be.username||be.password))return Promise.resolve(u('URL cannot contain credential\
s for request mode "cors"'));if(me.status!==303&&he.body!=null&&he.body.source==null)return Promise.resolve(u());if([301,302].includes(me.status)&&he.method==="POST"||me.status===303&&!z.includes(he.method)){
he.method="GET",he.body=null;for(const $e of J)he.headersList.delete($e)}D(w(he),be)||(he.headersList.delete("authorization",!0),he.headersList.delete("proxy-authorization",!0),he.headersList.delete("\
cookie",!0),he.headersList.delete("host",!0)),he.body!=null&&(Qe(he.body.source!=null),he.body=se(he.body.source)[0]);const Te=Y.timingInfo;return Te.redirectEndTime=Te.postRedirectStartTime=B(Y.crossOriginIsolatedCapability),
Te.redirectStartTime===0&&(Te.redirectStartTime=Te.startTime),he.urlList.push(be),m(he,me),It(Y,!0)}async function V(Y,ae=!1,he=!1){const me=Y.request;let be=null,Te=null,$e=null;const at=null,Bt=!1;me.
window==="no-window"&&me.redirect==="error"?(be=Y,Te=me):(Te=i(me),be={...Y},be.request=Te);const gt=me.credentials==="include"||me.credentials==="same-origin"&&me.responseTainting==="basic",Et=Te.body?
Te.body.length:null;let mt=null;if(Te.body==null&&["POST","PUT"].includes(Te.method)&&(mt="0"),Et!=null&&(mt=W(`${Et}`)),mt!=null&&Te.headersList.append("content-length",mt,!0),Et!=null&&Te.keepalive,
Te.referrer instanceof URL&&Te.headersList.append("referer",W(Te.referrer.href),!0),l(Te),T(Te),Te.headersList.contains("user-agent",!0)||Te.headersList.append("user-agent",_),Te.cache==="default"&&(Te.
headersList.contains("if-modified-since",!0)||Te.headersList.contains("if-none-match",!0)||Te.headersList.contains("if-unmodified-since",!0)||Te.headersList.contains("if-match",!0)||Te.headersList.contains(
"if-range",!0))&&(Te.cache="no-store"),Te.cache==="no-cache"&&!Te.preventNoCacheCacheControlHeaderModification&&!Te.headersList.contains("cache-control",!0)&&Te.headersList.append("cache-control","max\
-age=0",!0),(Te.cache==="no-store"||Te.cache==="reload")&&(Te.headersList.contains("pragma",!0)||Te.headersList.append("pragma","no-cache",!0),Te.headersList.contains("cache-control",!0)||Te.headersList.
append("cache-control","no-cache",!0)),Te.headersList.contains("range",!0)&&Te.headersList.append("accept-encoding","identity",!0),Te.headersList.contains("accept-encoding",!0)||(Be(w(Te))?Te.headersList.
append("accept-encoding","br, gzip, deflate",!0):Te.headersList.append("accept-encoding","gzip, deflate",!0)),Te.headersList.delete("host",!0),at==null&&(Te.cache="no-store"),Te.cache!=="no-store"&&Te.
cache,$e==null){if(Te.cache==="only-if-cached")return u("only if cached");const St=await X(be,gt,he);!le.has(Te.method)&&St.status>=200&&St.status<=399,Bt&&St.status,$e==null&&($e=St)}if($e.urlList=[...Te.
urlList],Te.headersList.contains("range",!0)&&($e.rangeRequested=!0),$e.requestIncludesCredentials=gt,$e.status===407)return me.window==="no-window"?u():R(Y)?C(Y):u("proxy authentication required");if($e.
status===421&&!he&&(me.body==null||me.body.source!=null)){if(R(Y))return C(Y);Y.controller.connection.destroy(),$e=await V(Y,ae,!0)}return $e}async function X(Y,ae=!1,he=!1){Qe(!Y.controller.connection||
Y.controller.connection.destroyed),Y.controller.connection={abort:null,destroyed:!1,destroy(kt,Mt=!0){this.destroyed||(this.destroyed=!0,Mt&&this.abort?.(kt??new DOMException("The operation was aborte\
d.","AbortError")))}};const me=Y.request;let be=null;const Te=Y.timingInfo;null==null&&(me.cache="no-store");const at=he?"yes":"no";me.mode;let Bt=null;if(me.body==null&&Y.processRequestEndOfBody)queueMicrotask(
()=>Y.processRequestEndOfBody());else if(me.body!=null){const kt=async function*(xt){R(Y)||(yield xt,Y.processRequestBodyChunkLength?.(xt.byteLength))},Mt=()=>{R(Y)||Y.processRequestEndOfBody&&Y.processRequestEndOfBody()},
Kt=xt=>{R(Y)||(xt.name==="AbortError"?Y.controller.abort():Y.controller.terminate(xt))};Bt=(async function*(){try{for await(const xt of me.body.stream)yield*kt(xt);Mt()}catch(xt){Kt(xt)}})()}try{const{
body:kt,status:Mt,statusText:Kt,headersList:xt,socket:gs}=await zt({body:Bt});if(gs)be=Q({status:Mt,statusText:Kt,headersList:xt,socket:gs});else{const Gt=kt[Symbol.asyncIterator]();Y.controller.next=
()=>Gt.next(),be=Q({status:Mt,statusText:Kt,headersList:xt})}}catch(kt){return kt.name==="AbortError"?(Y.controller.connection.destroy(),C(Y,kt)):u(kt)}const gt=async()=>{await Y.controller.resume()},
Et=kt=>{R(Y)||Y.controller.abort(kt)},mt=new ReadableStream({async start(kt){Y.controller.controller=kt},async pull(kt){await gt(kt)},async cancel(kt){await Et(kt)},type:"bytes"});be.body={stream:mt,source:null,
length:null},Y.controller.resume||Y.controller.on("terminated",St),Y.controller.resume=async()=>{for(;;){let kt,Mt;try{const{done:xt,value:gs}=await Y.controller.next();if(F(Y))break;kt=xt?void 0:gs}catch(xt){
Y.controller.ended&&!Te.encodedBodySize?kt=void 0:(kt=xt,Mt=!0)}if(kt===void 0){M(Y.controller.controller),dt(Y,be);return}if(Te.decodedBodySize+=kt?.byteLength??0,Mt){Y.controller.terminate(kt);return}
const Kt=new Uint8Array(kt);if(Kt.byteLength&&Y.controller.controller.enqueue(Kt),st(mt)){Y.controller.terminate();return}if(Y.controller.controller.desiredSize<=0)return}};function St(kt){F(Y)?(be.aborted=
!0,Ze(mt)&&Y.controller.controller.error(Y.controller.serializedAbortReason)):Ze(mt)&&Y.controller.controller.error(new TypeError("terminated",{cause:N(kt)?kt:void 0})),Y.controller.connection.destroy()}
return be;function zt({body:kt}){const Mt=w(me),Kt=Y.controller.dispatcher;return new Promise((xt,gs)=>Kt.dispatch({path:Mt.pathname+Mt.search,origin:Mt.origin,method:me.method,body:Kt.isMockActive?me.
body&&(me.body.source||me.body.stream):kt,headers:me.headersList.entries,maxRedirections:0,upgrade:me.mode==="websocket"?"websocket":void 0},{body:null,abort:null,onConnect(Gt){const{connection:$t}=Y.
controller;Te.finalConnectionTimingInfo=Re(void 0,Te.postRedirectStartTime,Y.crossOriginIsolatedCapability),$t.destroyed?Gt(new DOMException("The operation was aborted.","AbortError")):(Y.controller.on(
"terminated",Gt),this.abort=$t.abort=Gt),Te.finalNetworkRequestStartTime=B(Y.crossOriginIsolatedCapability)},onResponseStarted(){Te.finalNetworkResponseStartTime=B(Y.crossOriginIsolatedCapability)},onHeaders(Gt,$t,rs,Cs){
if(Gt<200)return;let ss="";const is=new a;for(let qt=0;qt<$t.length;qt+=2)is.append(ze($t[qt]),$t[qt+1].toString("latin1"),!0);ss=is.get("location",!0);const jt=[],Ts=ss&&me.redirect==="follow"&&ce.has(
Gt);if(me.method!=="HEAD"&&me.method!=="CONNECT"&&!Je.includes(Gt)&&!Ts){const qt=is.get("content-encoding",!0),As=qt?qt.toLowerCase().split(","):[],Bs=5;if(As.length>Bs)return this.abort(new Error(`t\
oo many content-encodings in response: ${As.length}, maximum allowed is ${Bs}`)),!0;for(let as=As.length-1;as>=0;--as){const ds=As[as].trim();if(ds==="x-gzip"||ds==="gzip")jt.push(t.createGunzip({flush:t.
constants.Z_SYNC_FLUSH,finishFlush:t.constants.Z_SYNC_FLUSH}));else if(ds==="deflate")jt.push(Xe({flush:t.constants.Z_SYNC_FLUSH,finishFlush:t.constants.Z_SYNC_FLUSH}));else if(ds==="br")jt.push(t.createBrotliDecompress(
{flush:t.constants.BROTLI_OPERATION_FLUSH,finishFlush:t.constants.BROTLI_OPERATION_FLUSH}));else{jt.length=0;break}}}this.body=new Ae({read:rs});const Qs=this.onError.bind(this);return xt({status:Gt,statusText:Cs,
headersList:is,body:jt.length?ye(this.body,...jt,qt=>{qt&&this.onError(qt)}).on("error",Qs):this.body.on("error",Qs)}),!0},onData(Gt){if(Y.controller.dump)return;const $t=Gt;return Te.encodedBodySize+=
$t.byteLength,this.body.push($t)},onComplete(){this.abort&&Y.controller.off("terminated",this.abort),Y.controller.ended=!0,this.body.push(null)},onError(Gt){this.abort&&Y.controller.off("terminated",this.
abort),this.body?.destroy(Gt),Y.controller.terminate(Gt),gs(Gt)},onUpgrade(Gt,$t,rs){if(Gt!==101)return;const Cs=new a;for(let ss=0;ss<$t.length;ss+=2)Cs.append(ze($t[ss]),$t[ss+1].toString("latin1"),
!0);return xt({status:Gt,statusText:P[Gt],headersList:Cs,socket:rs}),!0}}))}}Z.exports={fetch:we,Fetch:Ie,fetching:pt,finalizeAndReportTiming:Ge}}),9967:(function(Z,v,c){const{extractBody:u,mixinBody:C,
cloneBody:E,bodyUnusable:Q}=c(84492),{Headers:d,fill:a,HeadersList:A,setHeadersGuard:i,getHeadersGuard:t,setHeadersList:o,getHeadersList:n}=c(60660),{FinalizationRegistry:e}=c(66653)(),s=c(3440),r=c(57975),
{isValidHTTPToken:l,sameOrigin:g,environmentSettingsObject:w}=c(73168),{forbiddenMethodsSet:m,corsSafeListedMethodsSet:y,referrerPolicy:b,requestRedirect:T,requestMode:S,requestCredentials:h,requestCache:f,
requestDuplex:B}=c(4495),{kEnumerableProperty:p,normalizedMethodRecordsBase:k,normalizedMethodRecords:D}=s,{kHeaders:R,kSignal:F,kState:N,kDispatcher:G}=c(93627),{webidl:M}=c(45893),{URLSerializer:W}=c(
51900),{kConstruct:$}=c(36443),de=c(34589),{getMaxListeners:Be,setMaxListeners:Re,getEventListeners:Ue,defaultMaxListeners:Ve}=c(78474),Xe=Symbol("abortController"),nt=new e(({signal:le,abort:J})=>{le.
removeEventListener("abort",J)}),qe=new WeakMap;function We(le){return J;function J(){const K=le.deref();if(K!==void 0){nt.unregister(J),this.removeEventListener("abort",J),K.abort(this.reason);const re=qe.
get(K.signal);if(re!==void 0){if(re.size!==0){for(const Ae of re){const ye=Ae.deref();ye!==void 0&&ye.abort(this.reason)}re.clear()}qe.delete(K.signal)}}}}let Qe=!1;class se{constructor(J,K={}){if(M.util.
markAsUncloneable(this),J===$)return;const re="Request constructor";M.argumentLengthCheck(arguments,1,re),J=M.converters.RequestInfo(J,re,"input"),K=M.converters.RequestInit(K,re,"init");let Ae=null,ye=null;
const Fe=w.settingsObject.baseUrl;let Me=null;if(typeof J=="string"){this[G]=K.dispatcher;let z;try{z=new URL(J,Fe)}catch(_){throw new TypeError("Failed to parse URL from "+J,{cause:_})}if(z.username||
z.password)throw new TypeError("Request cannot be constructed from a URL that includes credentials: "+J);Ae=De({urlList:[z]}),ye="cors"}else this[G]=K.dispatcher||J[G],de(J instanceof se),Ae=J[N],Me=J[F];
const st=w.settingsObject.origin;let Ze="client";if(Ae.window?.constructor?.name==="EnvironmentSettingsObject"&&g(Ae.window,st)&&(Ze=Ae.window),K.window!=null)throw new TypeError(`'window' option '${Ze}\
' must be null`);"window"in K&&(Ze="no-window"),Ae=De({method:Ae.method,headersList:Ae.headersList,unsafeRequest:Ae.unsafeRequest,client:w.settingsObject,window:Ze,priority:Ae.priority,origin:Ae.origin,
referrer:Ae.referrer,referrerPolicy:Ae.referrerPolicy,mode:Ae.mode,credentials:Ae.credentials,cache:Ae.cache,redirect:Ae.redirect,integrity:Ae.integrity,keepalive:Ae.keepalive,reloadNavigation:Ae.reloadNavigation,
historyNavigation:Ae.historyNavigation,urlList:[...Ae.urlList]});const ze=Object.keys(K).length!==0;if(ze&&(Ae.mode==="navigate"&&(Ae.mode="same-origin"),Ae.reloadNavigation=!1,Ae.historyNavigation=!1,
Ae.origin="client",Ae.referrer="client",Ae.referrerPolicy="",Ae.url=Ae.urlList[Ae.urlList.length-1],Ae.urlList=[Ae.url]),K.referrer!==void 0){const z=K.referrer;if(z==="")Ae.referrer="no-referrer";else{
let _;try{_=new URL(z,Fe)}catch(Ee){throw new TypeError(`Referrer "${z}" is not a valid URL.`,{cause:Ee})}_.protocol==="about:"&&_.hostname==="client"||st&&!g(_,w.settingsObject.baseUrl)?Ae.referrer="\
client":Ae.referrer=_}}K.referrerPolicy!==void 0&&(Ae.referrerPolicy=K.referrerPolicy);let Ne;if(K.mode!==void 0?Ne=K.mode:Ne=ye,Ne==="navigate")throw M.errors.exception({header:"Request constructor",
message:"invalid request mode navigate."});if(Ne!=null&&(Ae.mode=Ne),K.credentials!==void 0&&(Ae.credentials=K.credentials),K.cache!==void 0&&(Ae.cache=K.cache),Ae.cache==="only-if-cached"&&Ae.mode!==
"same-origin")throw new TypeError("'only-if-cached' can be set only with 'same-origin' mode");if(K.redirect!==void 0&&(Ae.redirect=K.redirect),K.integrity!=null&&(Ae.integrity=String(K.integrity)),K.keepalive!==
void 0&&(Ae.keepalive=!!K.keepalive),K.method!==void 0){let z=K.method;const _=D[z];if(_!==void 0)Ae.method=_;else{if(!l(z))throw new TypeError(`'${z}' is not a valid HTTP method.`);const Ee=z.toUpperCase();
if(m.has(Ee))throw new TypeError(`'${z}' HTTP method is unsupported.`);z=k[Ee]??z,Ae.method=z}!Qe&&Ae.method==="patch"&&(process.emitWarning("Using `patch` is highly likely to result in a `405 Method \
Not Allowed`. `PATCH` is much more likely to succeed.",{code:"UNDICI-FETCH-patch"}),Qe=!0)}K.signal!==void 0&&(Me=K.signal),this[N]=Ae;const je=new AbortController;if(this[F]=je.signal,Me!=null){if(!Me||
typeof Me.aborted!="boolean"||typeof Me.addEventListener!="function")throw new TypeError("Failed to construct 'Request': member signal is not of type AbortSignal.");if(Me.aborted)je.abort(Me.reason);else{
this[Xe]=je;const z=new WeakRef(je),_=We(z);try{(typeof Be=="function"&&Be(Me)===Ve||Ue(Me,"abort").length>=Ve)&&Re(1500,Me)}catch{}s.addAbortListener(Me,_),nt.register(je,{signal:Me,abort:_},_)}}if(this[R]=
new d($),o(this[R],Ae.headersList),i(this[R],"request"),Ne==="no-cors"){if(!y.has(Ae.method))throw new TypeError(`'${Ae.method} is unsupported in no-cors mode.`);i(this[R],"request-no-cors")}if(ze){const z=n(
this[R]),_=K.headers!==void 0?K.headers:new A(z);if(z.clear(),_ instanceof A){for(const{name:Ee,value:Ie}of _.rawValues())z.append(Ee,Ie,!1);z.cookies=_.cookies}else a(this[R],_)}const ot=J instanceof
se?J[N].body:null;if((K.body!=null||ot!=null)&&(Ae.method==="GET"||Ae.method==="HEAD"))throw new TypeError("Request with GET/HEAD method cannot have body.");let xe=null;if(K.body!=null){const[z,_]=u(K.
body,Ae.keepalive);xe=z,_&&!n(this[R]).contains("content-type",!0)&&this[R].append("content-type",_)}const ke=xe??ot;if(ke!=null&&ke.source==null){if(xe!=null&&K.duplex==null)throw new TypeError("Requ\
estInit: duplex option is required when sending a body.");if(Ae.mode!=="same-origin"&&Ae.mode!=="cors")throw new TypeError('If request is made from ReadableStream, mode should be "same-origin" or "cor\
s"');Ae.useCORSPreflightFlag=!0}let P=ke;if(xe==null&&ot!=null){if(Q(J))throw new TypeError("Cannot construct a Request with a Request object that has already been used.");const z=new TransformStream;
ot.stream.pipeThrough(z),P={source:ot.source,length:ot.length,stream:z.readable}}this[N].body=P}get method(){return M.brandCheck(this,se),this[N].method}get url(){return M.brandCheck(this,se),W(this[N].
url)}get headers(){return M.brandCheck(this,se),this[R]}get destination(){return M.brandCheck(this,se),this[N].destination}get referrer(){return M.brandCheck(this,se),this[N].referrer==="no-referrer"?
"":this[N].referrer==="client"?"about:client":this[N].referrer.toString()}get referrerPolicy(){return M.brandCheck(this,se),this[N].referrerPolicy}get mode(){return M.brandCheck(this,se),this[N].mode}get credentials(){
return this[N].credentials}get cache(){return M.brandCheck(this,se),this[N].cache}get redirect(){return M.brandCheck(this,se),this[N].redirect}get integrity(){return M.brandCheck(this,se),this[N].integrity}get keepalive(){
return M.brandCheck(this,se),this[N].keepalive}get isReloadNavigation(){return M.brandCheck(this,se),this[N].reloadNavigation}get isHistoryNavigation(){return M.brandCheck(this,se),this[N].historyNavigation}get signal(){
return M.brandCheck(this,se),this[F]}get body(){return M.brandCheck(this,se),this[N].body?this[N].body.stream:null}get bodyUsed(){return M.brandCheck(this,se),!!this[N].body&&s.isDisturbed(this[N].body.
stream)}get duplex(){return M.brandCheck(this,se),"half"}clone(){if(M.brandCheck(this,se),Q(this))throw new TypeError("unusable");const J=ce(this[N]),K=new AbortController;if(this.signal.aborted)K.abort(
this.signal.reason);else{let re=qe.get(this.signal);re===void 0&&(re=new Set,qe.set(this.signal,re));const Ae=new WeakRef(K);re.add(Ae),s.addAbortListener(K.signal,We(Ae))}return Je(J,K.signal,t(this[R]))}[r.
inspect.custom](J,K){K.depth===null&&(K.depth=2),K.colors??=!0;const re={method:this.method,url:this.url,headers:this.headers,destination:this.destination,referrer:this.referrer,referrerPolicy:this.referrerPolicy,
mode:this.mode,credentials:this.credentials,cache:this.cache,redirect:this.redirect,integrity:this.integrity,keepalive:this.keepalive,isReloadNavigation:this.isReloadNavigation,isHistoryNavigation:this.
isHistoryNavigation,signal:this.signal};return`Request ${r.formatWithOptions(K,re)}`}}C(se);function De(le){return{method:le.method??"GET",localURLsOnly:le.localURLsOnly??!1,unsafeRequest:le.unsafeRequest??
!1,body:le.body??null,client:le.client??null,reservedClient:le.reservedClient??null,replacesClientId:le.replacesClientId??"",window:le.window??"client",keepalive:le.keepalive??!1,serviceWorkers:le.serviceWorkers??
"all",initiator:le.initiator??"",destination:le.destination??"",priority:le.priority??null,origin:le.origin??"client",policyContainer:le.policyContainer??"client",referrer:le.referrer??"client",referrerPolicy:le.
referrerPolicy??"",mode:le.mode??"no-cors",useCORSPreflightFlag:le.useCORSPreflightFlag??!1,credentials:le.credentials??"same-origin",useCredentials:le.useCredentials??!1,cache:le.cache??"default",redirect:le.
redirect??"follow",integrity:le.integrity??"",cryptoGraphicsNonceMetadata:le.cryptoGraphicsNonceMetadata??"",parserMetadata:le.parserMetadata??"",reloadNavigation:le.reloadNavigation??!1,historyNavigation:le.
historyNavigation??!1,userActivation:le.userActivation??!1,taintedOrigin:le.taintedOrigin??!1,redirectCount:le.redirectCount??0,responseTainting:le.responseTainting??"basic",preventNoCacheCacheControlHeaderModification:le.
preventNoCacheCacheControlHeaderModification??!1,done:le.done??!1,timingAllowFailed:le.timingAllowFailed??!1,urlList:le.urlList,url:le.urlList[0],headersList:le.headersList?new A(le.headersList):new A}}
function ce(le){const J=De({...le,body:null});return le.body!=null&&(J.body=E(J,le.body)),J}function Je(le,J,K){const re=new se($);return re[N]=le,re[F]=J,re[R]=new d($),o(re[R],le.headersList),i(re[R],
K),re}Object.defineProperties(se.prototype,{method:p,url:p,headers:p,redirect:p,clone:p,signal:p,duplex:p,destination:p,body:p,bodyUsed:p,isHistoryNavigation:p,isReloadNavigation:p,keepalive:p,integrity:p,
cache:p,credentials:p,attribute:p,referrerPolicy:p,referrer:p,mode:p,[Symbol.toStringTag]:{value:"Request",configurable:!0}}),M.converters.Request=M.interfaceConverter(se),M.converters.RequestInfo=function(le,J,K){
return typeof le=="string"?M.converters.USVString(le,J,K):le instanceof se?M.converters.Request(le,J,K):M.converters.USVString(le,J,K)},M.converters.AbortSignal=M.interfaceConverter(AbortSignal),M.converters.
RequestInit=M.dictionaryConverter([{key:"method",converter:M.converters.ByteString},{key:"headers",converter:M.converters.HeadersInit},{key:"body",converter:M.nullableConverter(M.converters.BodyInit)},
{key:"referrer",converter:M.converters.USVString},{key:"referrerPolicy",converter:M.converters.DOMString,allowedValues:b},{key:"mode",converter:M.converters.DOMString,allowedValues:S},{key:"credential\
s",converter:M.converters.DOMString,allowedValues:h},{key:"cache",converter:M.converters.DOMString,allowedValues:f},{key:"redirect",converter:M.converters.DOMString,allowedValues:T},{key:"integrity",converter:M.
converters.DOMString},{key:"keepalive",converter:M.converters.boolean},{key:"signal",converter:M.nullableConverter(le=>M.converters.AbortSignal(le,"RequestInit","signal",{strict:!1}))},{key:"window",converter:M.
converters.any},{key:"duplex",converter:M.converters.DOMString,allowedValues:B},{key:"dispatcher",converter:M.converters.any}]),Z.exports={Request:se,makeRequest:De,fromInnerRequest:Je,cloneRequest:ce}}),
99051:(function(Z,v,c){const{Headers:u,HeadersList:C,fill:E,getHeadersGuard:Q,setHeadersGuard:d,setHeadersList:a}=c(60660),{extractBody:A,cloneBody:i,mixinBody:t,hasFinalizationRegistry:o,streamRegistry:n,
bodyUnusable:e}=c(84492),s=c(3440),r=c(57975),{kEnumerableProperty:l}=s,{isValidReasonPhrase:g,isCancelled:w,isAborted:m,isBlobLike:y,serializeJavascriptValueToJSONString:b,isErrorLike:T,isomorphicEncode:S,
environmentSettingsObject:h}=c(73168),{redirectStatusSet:f,nullBodyStatus:B}=c(4495),{kState:p,kHeaders:k}=c(93627),{webidl:D}=c(45893),{FormData:R}=c(35910),{URLSerializer:F}=c(51900),{kConstruct:N}=c(
36443),G=c(34589),{types:M}=c(57975),W=new TextEncoder("utf-8");class ${static error(){return We(Re(),"immutable")}static json(se,De={}){D.argumentLengthCheck(arguments,1,"Response.json"),De!==null&&(De=
D.converters.ResponseInit(De));const ce=W.encode(b(se)),Je=A(ce),le=We(Be({}),"response");return qe(le,De,{body:Je[0],type:"application/json"}),le}static redirect(se,De=302){D.argumentLengthCheck(arguments,
1,"Response.redirect"),se=D.converters.USVString(se),De=D.converters["unsigned short"](De);let ce;try{ce=new URL(se,h.settingsObject.baseUrl)}catch(J){throw new TypeError(`Failed to parse URL from ${se}`,
{cause:J})}if(!f.has(De))throw new RangeError(`Invalid status code ${De}`);const Je=We(Be({}),"immutable");Je[p].status=De;const le=S(F(ce));return Je[p].headersList.append("location",le,!0),Je}constructor(se=null,De={}){
if(D.util.markAsUncloneable(this),se===N)return;se!==null&&(se=D.converters.BodyInit(se)),De=D.converters.ResponseInit(De),this[p]=Be({}),this[k]=new u(N),d(this[k],"response"),a(this[k],this[p].headersList);
let ce=null;if(se!=null){const[Je,le]=A(se);ce={body:Je,type:le}}qe(this,De,ce)}get type(){return D.brandCheck(this,$),this[p].type}get url(){D.brandCheck(this,$);const se=this[p].urlList,De=se[se.length-
1]??null;return De===null?"":F(De,!0)}get redirected(){return D.brandCheck(this,$),this[p].urlList.length>1}get status(){return D.brandCheck(this,$),this[p].status}get ok(){return D.brandCheck(this,$),
this[p].status>=200&&this[p].status<=299}get statusText(){return D.brandCheck(this,$),this[p].statusText}get headers(){return D.brandCheck(this,$),this[k]}get body(){return D.brandCheck(this,$),this[p].
body?this[p].body.stream:null}get bodyUsed(){return D.brandCheck(this,$),!!this[p].body&&s.isDisturbed(this[p].body.stream)}clone(){if(D.brandCheck(this,$),e(this))throw D.errors.exception({header:"Re\
sponse.clone",message:"Body has already been consumed."});const se=de(this[p]);return o&&this[p].body?.stream&&n.register(this,new WeakRef(this[p].body.stream)),We(se,Q(this[k]))}[r.inspect.custom](se,De){
De.depth===null&&(De.depth=2),De.colors??=!0;const ce={status:this.status,statusText:this.statusText,headers:this.headers,body:this.body,bodyUsed:this.bodyUsed,ok:this.ok,redirected:this.redirected,type:this.
type,url:this.url};return`Response ${r.formatWithOptions(De,ce)}`}}t($),Object.defineProperties($.prototype,{type:l,url:l,status:l,ok:l,redirected:l,statusText:l,headers:l,clone:l,body:l,bodyUsed:l,[Symbol.
toStringTag]:{value:"Response",configurable:!0}}),Object.defineProperties($,{json:l,redirect:l,error:l});function de(Qe){if(Qe.internalResponse)return Xe(de(Qe.internalResponse),Qe.type);const se=Be({
...Qe,body:null});return Qe.body!=null&&(se.body=i(se,Qe.body)),se}function Be(Qe){return{aborted:!1,rangeRequested:!1,timingAllowPassed:!1,requestIncludesCredentials:!1,type:"default",status:200,timingInfo:null,
cacheState:"",statusText:"",...Qe,headersList:Qe?.headersList?new C(Qe?.headersList):new C,urlList:Qe?.urlList?[...Qe.urlList]:[]}}function Re(Qe){const se=T(Qe);return Be({type:"error",status:0,error:se?
Qe:new Error(Qe&&String(Qe)),aborted:Qe&&Qe.name==="AbortError"})}function Ue(Qe){return Qe.type==="error"&&Qe.status===0}function Ve(Qe,se){return se={internalResponse:Qe,...se},new Proxy(Qe,{get(De,ce){
return ce in se?se[ce]:De[ce]},set(De,ce,Je){return G(!(ce in se)),De[ce]=Je,!0}})}function Xe(Qe,se){if(se==="basic")return Ve(Qe,{type:"basic",headersList:Qe.headersList});if(se==="cors")return Ve(Qe,
{type:"cors",headersList:Qe.headersList});if(se==="opaque")return Ve(Qe,{type:"opaque",urlList:Object.freeze([]),status:0,statusText:"",body:null});if(se==="opaqueredirect")return Ve(Qe,{type:"opaquer\
edirect",status:0,statusText:"",headersList:[],body:null});G(!1)}function nt(Qe,se=null){return G(w(Qe)),m(Qe)?Re(Object.assign(new DOMException("The operation was aborted.","AbortError"),{cause:se})):
Re(Object.assign(new DOMException("Request was cancelled."),{cause:se}))}function qe(Qe,se,De){if(se.status!==null&&(se.status<200||se.status>599))throw new RangeError('init["status"] must be in the r\
ange of 200 to 599, inclusive.');if("statusText"in se&&se.statusText!=null&&!g(String(se.statusText)))throw new TypeError("Invalid statusText");if("status"in se&&se.status!=null&&(Qe[p].status=se.status),
"statusText"in se&&se.statusText!=null&&(Qe[p].statusText=se.statusText),"headers"in se&&se.headers!=null&&E(Qe[k],se.headers),De){if(B.includes(Qe.status))throw D.errors.exception({header:"Response c\
onstructor",message:`Invalid response status code ${Qe.status}`});Qe[p].body=De.body,De.type!=null&&!Qe[p].headersList.contains("content-type",!0)&&Qe[p].headersList.append("content-type",De.type,!0)}}
function We(Qe,se){const De=new $(N);return De[p]=Qe,De[k]=new u(N),a(De[k],Qe.headersList),d(De[k],se),o&&Qe.body?.stream&&n.register(De,new WeakRef(Qe.body.stream)),De}D.converters.ReadableStream=D.
interfaceConverter(ReadableStream),D.converters.FormData=D.interfaceConverter(R),D.converters.URLSearchParams=D.interfaceConverter(URLSearchParams),D.converters.XMLHttpRequestBodyInit=function(Qe,se,De){
return typeof Qe=="string"?D.converters.USVString(Qe,se,De):y(Qe)?D.converters.Blob(Qe,se,De,{strict:!1}):ArrayBuffer.isView(Qe)||M.isArrayBuffer(Qe)?D.converters.BufferSource(Qe,se,De):s.isFormDataLike(
Qe)?D.converters.FormData(Qe,se,De,{strict:!1}):Qe instanceof URLSearchParams?D.converters.URLSearchParams(Qe,se,De):D.converters.DOMString(Qe,se,De)},D.converters.BodyInit=function(Qe,se,De){return Qe instanceof
ReadableStream?D.converters.ReadableStream(Qe,se,De):Qe?.[Symbol.asyncIterator]?Qe:D.converters.XMLHttpRequestBodyInit(Qe,se,De)},D.converters.ResponseInit=D.dictionaryConverter([{key:"status",converter:D.
converters["unsigned short"],defaultValue:()=>200},{key:"statusText",converter:D.converters.ByteString,defaultValue:()=>""},{key:"headers",converter:D.converters.HeadersInit}]),Z.exports={isNetworkError:Ue,
makeNetworkError:Re,makeResponse:Be,makeAppropriateNetworkError:nt,filterResponse:Xe,Response:$,cloneResponse:de,fromInnerResponse:We}}),93627:(function(Z){Z.exports={kUrl:Symbol("url"),kHeaders:Symbol(
"headers"),kSignal:Symbol("signal"),kState:Symbol("state"),kDispatcher:Symbol("dispatcher")}}),73168:(function(Z,v,c){const{Transform:u}=c(57075),C=c(38522),{redirectStatusSet:E,referrerPolicySet:Q,badPortsSet:d}=c(
4495),{getGlobalOrigin:a}=c(51059),{collectASequenceOfCodePoints:A,collectAnHTTPQuotedString:i,removeChars:t,parseMIMEType:o}=c(51900),{performance:n}=c(643),{isBlobLike:e,ReadableStreamFrom:s,isValidHTTPToken:r,
normalizedMethodRecordsBase:l}=c(3440),g=c(34589),{isUint8Array:w}=c(73429),{webidl:m}=c(45893);let y=[],b;try{b=c(77598);const V=["sha256","sha384","sha512"];y=b.getHashes().filter(X=>V.includes(X))}catch{}
function T(V){const X=V.urlList,Y=X.length;return Y===0?null:X[Y-1].toString()}function S(V,X){if(!E.has(V.status))return null;let Y=V.headersList.get("location",!0);return Y!==null&&F(Y)&&(h(Y)||(Y=f(
Y)),Y=new URL(Y,T(V))),Y&&!Y.hash&&(Y.hash=X),Y}function h(V){for(let X=0;X<V.length;++X){const Y=V.charCodeAt(X);if(Y>126||Y<32)return!1}return!0}function f(V){return Buffer.from(V,"binary").toString(
"utf8")}function B(V){return V.urlList[V.urlList.length-1]}function p(V){const X=B(V);return Ie(X)&&d.has(X.port)?"blocked":"allowed"}function k(V){return V instanceof Error||V?.constructor?.name==="E\
rror"||V?.constructor?.name==="DOMException"}function D(V){for(let X=0;X<V.length;++X){const Y=V.charCodeAt(X);if(!(Y===9||Y>=32&&Y<=126||Y>=128&&Y<=255))return!1}return!0}const R=r;function F(V){return(V[0]===
"	"||V[0]===" "||V[V.length-1]==="	"||V[V.length-1]===" "||V.includes(`
`)||V.includes("\r")||V.includes("\0"))===!1}function N(V,X){const{headersList:Y}=X,ae=(Y.get("referrer-policy",!0)??"").split(",");let he="";if(ae.length>0)for(let me=ae.length;me!==0;me--){const be=ae[me-
1].trim();if(Q.has(be)){he=be;break}}he!==""&&(V.referrerPolicy=he)}function G(){return"allowed"}function M(){return"success"}function W(){return"success"}function $(V){let X=null;X=V.mode,V.headersList.
set("sec-fetch-mode",X,!0)}function de(V){let X=V.origin;if(!(X==="client"||X===void 0)){if(V.responseTainting==="cors"||V.mode==="websocket")V.headersList.append("origin",X,!0);else if(V.method!=="GE\
T"&&V.method!=="HEAD"){switch(V.referrerPolicy){case"no-referrer":X=null;break;case"no-referrer-when-downgrade":case"strict-origin":case"strict-origin-when-cross-origin":V.origin&&Ee(V.origin)&&!Ee(B(
V))&&(X=null);break;case"same-origin":re(V,B(V))||(X=null);break;default:}V.headersList.append("origin",X,!0)}}}function Be(V,X){return V}function Re(V,X,Y){return!V?.startTime||V.startTime<X?{domainLookupStartTime:X,
domainLookupEndTime:X,connectionStartTime:X,connectionEndTime:X,secureConnectionStartTime:X,ALPNNegotiatedProtocol:V?.ALPNNegotiatedProtocol}:{domainLookupStartTime:Be(V.domainLookupStartTime,Y),domainLookupEndTime:Be(
V.domainLookupEndTime,Y),connectionStartTime:Be(V.connectionStartTime,Y),connectionEndTime:Be(V.connectionEndTime,Y),secureConnectionStartTime:Be(V.secureConnectionStartTime,Y),ALPNNegotiatedProtocol:V.
ALPNNegotiatedProtocol}}function Ue(V){return Be(n.now(),V)}function Ve(V){return{startTime:V.startTime??0,redirectStartTime:0,redirectEndTime:0,postRedirectStartTime:V.startTime??0,finalServiceWorkerStartTime:0,
finalNetworkResponseStartTime:0,finalNetworkRequestStartTime:0,endTime:0,encodedBodySize:0,decodedBodySize:0,finalConnectionTimingInfo:null}}function Xe(){return{referrerPolicy:"strict-origin-when-cro\
ss-origin"}}function nt(V){return{referrerPolicy:V.referrerPolicy}}function qe(V){const X=V.referrerPolicy;g(X);let Y=null;if(V.referrer==="client"){const Te=a();if(!Te||Te.origin==="null")return"no-r\
eferrer";Y=new URL(Te)}else V.referrer instanceof URL&&(Y=V.referrer);let ae=We(Y);const he=We(Y,!0);ae.toString().length>4096&&(ae=he);const me=re(V,ae),be=Qe(ae)&&!Qe(V.url);switch(X){case"origin":return he??
We(Y,!0);case"unsafe-url":return ae;case"same-origin":return me?he:"no-referrer";case"origin-when-cross-origin":return me?ae:he;case"strict-origin-when-cross-origin":{const Te=B(V);return re(ae,Te)?ae:
Qe(ae)&&!Qe(Te)?"no-referrer":he}default:return be?"no-referrer":he}}function We(V,X){return g(V instanceof URL),V=new URL(V),V.protocol==="file:"||V.protocol==="about:"||V.protocol==="blank:"?"no-ref\
errer":(V.username="",V.password="",V.hash="",X&&(V.pathname="",V.search=""),V)}function Qe(V){if(!(V instanceof URL))return!1;if(V.href==="about:blank"||V.href==="about:srcdoc"||V.protocol==="data:"||
V.protocol==="file:")return!0;return X(V.origin);function X(Y){if(Y==null||Y==="null")return!1;const ae=new URL(Y);return!!(ae.protocol==="https:"||ae.protocol==="wss:"||/^127(?:\.[0-9]+){0,2}\.[0-9]+$|^\[(?:0*:)*?:?0*1\]$/.
test(ae.hostname)||ae.hostname==="localhost"||ae.hostname.includes("localhost.")||ae.hostname.endsWith(".localhost"))}}function se(V,X){if(b===void 0)return!0;const Y=ce(X);if(Y==="no metadata"||Y.length===
0)return!0;const ae=Je(Y),he=le(Y,ae);for(const me of he){const be=me.algo,Te=me.hash;let $e=b.createHash(be).update(V).digest("base64");if($e[$e.length-1]==="="&&($e[$e.length-2]==="="?$e=$e.slice(0,
-2):$e=$e.slice(0,-1)),J($e,Te))return!0}return!1}const De=/(?<algo>sha256|sha384|sha512)-((?<hash>[A-Za-z0-9+/]+|[A-Za-z0-9_-]+)={0,2}(?:\s|$)( +[!-~]*)?)?/i;function ce(V){const X=[];let Y=!0;for(const ae of V.
split(" ")){Y=!1;const he=De.exec(ae);if(he===null||he.groups===void 0||he.groups.algo===void 0)continue;const me=he.groups.algo.toLowerCase();y.includes(me)&&X.push(he.groups)}return Y===!0?"no metad\
ata":X}function Je(V){let X=V[0].algo;if(X[3]==="5")return X;for(let Y=1;Y<V.length;++Y){const ae=V[Y];if(ae.algo[3]==="5"){X="sha512";break}else{if(X[3]==="3")continue;ae.algo[3]==="3"&&(X="sha384")}}
return X}function le(V,X){if(V.length===1)return V;let Y=0;for(let ae=0;ae<V.length;++ae)V[ae].algo===X&&(V[Y++]=V[ae]);return V.length=Y,V}function J(V,X){if(V.length!==X.length)return!1;for(let Y=0;Y<
V.length;++Y)if(V[Y]!==X[Y]){if(V[Y]==="+"&&X[Y]==="-"||V[Y]==="/"&&X[Y]==="_")continue;return!1}return!0}function K(V){}function re(V,X){return V.origin===X.origin&&V.origin==="null"||V.protocol===X.
protocol&&V.hostname===X.hostname&&V.port===X.port}function Ae(){let V,X;return{promise:new Promise((ae,he)=>{V=ae,X=he}),resolve:V,reject:X}}function ye(V){return V.controller.state==="aborted"}function Fe(V){
return V.controller.state==="aborted"||V.controller.state==="terminated"}function Me(V){return l[V.toLowerCase()]??V}function st(V){const X=JSON.stringify(V);if(X===void 0)throw new TypeError("Value i\
s not JSON serializable");return g(typeof X=="string"),X}const Ze=Object.getPrototypeOf(Object.getPrototypeOf([][Symbol.iterator]()));function ze(V,X,Y=0,ae=1){class he{#e;#t;#s;constructor(be,Te){this.#e=
be,this.#t=Te,this.#s=0}next(){if(typeof this!="object"||this===null||!(#e in this))throw new TypeError(`'next' called on an object that does not implement interface ${V} Iterator.`);const be=this.#s,
Te=this.#e[X],$e=Te.length;if(be>=$e)return{value:void 0,done:!0};const{[Y]:at,[ae]:Bt}=Te[be];this.#s=be+1;let gt;switch(this.#t){case"key":gt=at;break;case"value":gt=Bt;break;case"key+value":gt=[at,
Bt];break}return{value:gt,done:!1}}}return delete he.prototype.constructor,Object.setPrototypeOf(he.prototype,Ze),Object.defineProperties(he.prototype,{[Symbol.toStringTag]:{writable:!1,enumerable:!1,
configurable:!0,value:`${V} Iterator`},next:{writable:!0,enumerable:!0,configurable:!0}}),function(me,be){return new he(me,be)}}function Ne(V,X,Y,ae=0,he=1){const me=ze(V,Y,ae,he),be={keys:{writable:!0,
enumerable:!0,configurable:!0,value:function(){return m.brandCheck(this,X),me(this,"key")}},values:{writable:!0,enumerable:!0,configurable:!0,value:function(){return m.brandCheck(this,X),me(this,"valu\
e")}},entries:{writable:!0,enumerable:!0,configurable:!0,value:function(){return m.brandCheck(this,X),me(this,"key+value")}},forEach:{writable:!0,enumerable:!0,configurable:!0,value:function($e,at=globalThis){
if(m.brandCheck(this,X),m.argumentLengthCheck(arguments,1,`${V}.forEach`),typeof $e!="function")throw new TypeError(`Failed to execute 'forEach' on '${V}': parameter 1 is not of type 'Function'.`);for(const{
0:Bt,1:gt}of me(this,"key+value"))$e.call(at,gt,Bt,this)}}};return Object.defineProperties(X.prototype,{...be,[Symbol.iterator]:{writable:!0,enumerable:!1,configurable:!0,value:be.entries.value}})}async function je(V,X,Y){
const ae=X,he=Y;let me;try{me=V.stream.getReader()}catch(be){he(be);return}try{ae(await z(me))}catch(be){he(be)}}function ot(V){return V instanceof ReadableStream||V[Symbol.toStringTag]==="ReadableStr\
eam"&&typeof V.tee=="function"}function xe(V){try{V.close(),V.byobRequest?.respond(0)}catch(X){if(!X.message.includes("Controller is already closed")&&!X.message.includes("ReadableStream is already cl\
osed"))throw X}}const ke=/[^\x00-\xFF]/;function P(V){return g(!ke.test(V)),V}async function z(V){const X=[];let Y=0;for(;;){const{done:ae,value:he}=await V.read();if(ae)return Buffer.concat(X,Y);if(!w(
he))throw new TypeError("Received non-Uint8Array chunk");X.push(he),Y+=he.length}}function _(V){g("protocol"in V);const X=V.protocol;return X==="about:"||X==="blob:"||X==="data:"}function Ee(V){return typeof V==
"string"&&V[5]===":"&&V[0]==="h"&&V[1]==="t"&&V[2]==="t"&&V[3]==="p"&&V[4]==="s"||V.protocol==="https:"}function Ie(V){g("protocol"in V);const X=V.protocol;return X==="http:"||X==="https:"}function te(V,X){
const Y=V;if(!Y.startsWith("bytes"))return"failure";const ae={position:5};if(X&&A($e=>$e==="	"||$e===" ",Y,ae),Y.charCodeAt(ae.position)!==61)return"failure";ae.position++,X&&A($e=>$e==="	"||$e===" ",
Y,ae);const he=A($e=>{const at=$e.charCodeAt(0);return at>=48&&at<=57},Y,ae),me=he.length?Number(he):null;if(X&&A($e=>$e==="	"||$e===" ",Y,ae),Y.charCodeAt(ae.position)!==45)return"failure";ae.position++,
X&&A($e=>$e==="	"||$e===" ",Y,ae);const be=A($e=>{const at=$e.charCodeAt(0);return at>=48&&at<=57},Y,ae),Te=be.length?Number(be):null;return ae.position<Y.length||Te===null&&me===null||me>Te?"failure":
{rangeStartValue:me,rangeEndValue:Te}}function we(V,X,Y){let ae="bytes ";return ae+=P(`${V}`),ae+="-",ae+=P(`${X}`),ae+="/",ae+=P(`${Y}`),ae}class Ge extends u{#e;constructor(X){super(),this.#e=X}_transform(X,Y,ae){
if(!this._inflateStream){if(X.length===0){ae();return}this._inflateStream=(X[0]&15)===8?C.createInflate(this.#e):C.createInflateRaw(this.#e),this._inflateStream.on("data",this.push.bind(this)),this._inflateStream.
on("end",()=>this.push(null)),this._inflateStream.on("error",he=>this.destroy(he))}this._inflateStream.write(X,Y,ae)}_final(X){this._inflateStream&&(this._inflateStream.end(),this._inflateStream=null),
X()}}function rt(V){return new Ge(V)}function ut(V){let X=null,Y=null,ae=null;const he=It("content-type",V);if(he===null)return"failure";for(const me of he){const be=o(me);be==="failure"||be.essence===
"*/*"||(ae=be,ae.essence!==Y?(X=null,ae.parameters.has("charset")&&(X=ae.parameters.get("charset")),Y=ae.essence):!ae.parameters.has("charset")&&X!==null&&ae.parameters.set("charset",X))}return ae??"f\
ailure"}function pt(V){const X=V,Y={position:0},ae=[];let he="";for(;Y.position<X.length;){if(he+=A(me=>me!=='"'&&me!==",",X,Y),Y.position<X.length)if(X.charCodeAt(Y.position)===34){if(he+=i(X,Y),Y.position<
X.length)continue}else g(X.charCodeAt(Y.position)===44),Y.position++;he=t(he,!0,!0,me=>me===9||me===32),ae.push(he),he=""}return ae}function It(V,X){const Y=X.get(V,!0);return Y===null?null:pt(Y)}const Dt=new TextDecoder;
function dt(V){return V.length===0?"":(V[0]===239&&V[1]===187&&V[2]===191&&(V=V.subarray(3)),Dt.decode(V))}class Rt{get baseUrl(){return a()}get origin(){return this.baseUrl?.origin}policyContainer=Xe()}
class _e{settingsObject=new Rt}const ie=new _e;Z.exports={isAborted:ye,isCancelled:Fe,isValidEncodedURL:h,createDeferredPromise:Ae,ReadableStreamFrom:s,tryUpgradeRequestToAPotentiallyTrustworthyURL:K,
clampAndCoarsenConnectionTimingInfo:Re,coarsenedSharedCurrentTime:Ue,determineRequestsReferrer:qe,makePolicyContainer:Xe,clonePolicyContainer:nt,appendFetchMetadata:$,appendRequestOriginHeader:de,TAOCheck:W,
corsCheck:M,crossOriginResourcePolicyCheck:G,createOpaqueTimingInfo:Ve,setRequestReferrerPolicyOnRedirect:N,isValidHTTPToken:r,requestBadPort:p,requestCurrentURL:B,responseURL:T,responseLocationURL:S,
isBlobLike:e,isURLPotentiallyTrustworthy:Qe,isValidReasonPhrase:D,sameOrigin:re,normalizeMethod:Me,serializeJavascriptValueToJSONString:st,iteratorMixin:Ne,createIterator:ze,isValidHeaderName:R,isValidHeaderValue:F,
isErrorLike:k,fullyReadBody:je,bytesMatch:se,isReadableStreamLike:ot,readableStreamClose:xe,isomorphicEncode:P,urlIsLocal:_,urlHasHttpsScheme:Ee,urlIsHttpHttpsScheme:Ie,readAllBytes:z,simpleRangeHeaderValue:te,
buildContentRange:we,parseMetadata:ce,createInflate:rt,extractMimeType:ut,getDecodeSplit:It,utf8DecodeBytes:dt,environmentSettingsObject:ie}}),45893:(function(Z,v,c){const{types:u,inspect:C}=c(57975),
{markAsUncloneable:E}=c(75919),{toUSVString:Q}=c(3440),d={};d.converters={},d.util={},d.errors={},d.errors.exception=function(a){return new TypeError(`${a.header}: ${a.message}`)},d.errors.conversionFailed=
function(a){const A=a.types.length===1?"":" one of",i=`${a.argument} could not be converted to${A}: ${a.types.join(", ")}.`;return d.errors.exception({header:a.prefix,message:i})},d.errors.invalidArgument=
function(a){return d.errors.exception({header:a.prefix,message:`"${a.value}" is an invalid ${a.type}.`})},d.brandCheck=function(a,A,i){if(i?.strict!==!1){if(!(a instanceof A)){const t=new TypeError("I\
llegal invocation");throw t.code="ERR_INVALID_THIS",t}}else if(a?.[Symbol.toStringTag]!==A.prototype[Symbol.toStringTag]){const t=new TypeError("Illegal invocation");throw t.code="ERR_INVALID_THIS",t}},
d.argumentLengthCheck=function({length:a},A,i){if(a<A)throw d.errors.exception({message:`${A} argument${A!==1?"s":""} required, but${a?" only":""} ${a} found.`,header:i})},d.illegalConstructor=function(){
throw d.errors.exception({header:"TypeError",message:"Illegal constructor"})},d.util.Type=function(a){switch(typeof a){case"undefined":return"Undefined";case"boolean":return"Boolean";case"string":return"\
String";case"symbol":return"Symbol";case"number":return"Number";case"bigint":return"BigInt";case"function":case"object":return a===null?"Null":"Object"}},d.util.markAsUncloneable=E||(()=>{}),d.util.ConvertToInt=
function(a,A,i,t){let o,n;A===64?(o=Math.pow(2,53)-1,i==="unsigned"?n=0:n=Math.pow(-2,53)+1):i==="unsigned"?(n=0,o=Math.pow(2,A)-1):(n=Math.pow(-2,A)-1,o=Math.pow(2,A-1)-1);let e=Number(a);if(e===0&&(e=
0),t?.enforceRange===!0){if(Number.isNaN(e)||e===Number.POSITIVE_INFINITY||e===Number.NEGATIVE_INFINITY)throw d.errors.exception({header:"Integer conversion",message:`Could not convert ${d.util.Stringify(
a)} to an integer.`});if(e=d.util.IntegerPart(e),e<n||e>o)throw d.errors.exception({header:"Integer conversion",message:`Value must be between ${n}-${o}, got ${e}.`});return e}return!Number.isNaN(e)&&
t?.clamp===!0?(e=Math.min(Math.max(e,n),o),Math.floor(e)%2===0?e=Math.floor(e):e=Math.ceil(e),e):Number.isNaN(e)||e===0&&Object.is(0,e)||e===Number.POSITIVE_INFINITY||e===Number.NEGATIVE_INFINITY?0:(e=
d.util.IntegerPart(e),e=e%Math.pow(2,A),i==="signed"&&e>=Math.pow(2,A)-1?e-Math.pow(2,A):e)},d.util.IntegerPart=function(a){const A=Math.floor(Math.abs(a));return a<0?-1*A:A},d.util.Stringify=function(a){
switch(d.util.Type(a)){case"Symbol":return`Symbol(${a.description})`;case"Object":return C(a);case"String":return`"${a}"`;default:return`${a}`}},d.sequenceConverter=function(a){return(A,i,t,o)=>{if(d.
util.Type(A)!=="Object")throw d.errors.exception({header:i,message:`${t} (${d.util.Stringify(A)}) is not iterable.`});const n=typeof o=="function"?o():A?.[Symbol.iterator]?.(),e=[];let s=0;if(n===void 0||
typeof n.next!="function")throw d.errors.exception({header:i,message:`${t} is not iterable.`});for(;;){const{done:r,value:l}=n.next();if(r)break;e.push(a(l,i,`${t}[${s++}]`))}return e}},d.recordConverter=
function(a,A){return(i,t,o)=>{if(d.util.Type(i)!=="Object")throw d.errors.exception({header:t,message:`${o} ("${d.util.Type(i)}") is not an Object.`});const n={};if(!u.isProxy(i)){const s=[...Object.getOwnPropertyNames(
i),...Object.getOwnPropertySymbols(i)];for(const r of s){const l=a(r,t,o),g=A(i[r],t,o);n[l]=g}return n}const e=Reflect.ownKeys(i);for(const s of e)if(Reflect.getOwnPropertyDescriptor(i,s)?.enumerable){
const l=a(s,t,o),g=A(i[s],t,o);n[l]=g}return n}},d.interfaceConverter=function(a){return(A,i,t,o)=>{if(o?.strict!==!1&&!(A instanceof a))throw d.errors.exception({header:i,message:`Expected ${t} ("${d.
util.Stringify(A)}") to be an instance of ${a.name}.`});return A}},d.dictionaryConverter=function(a){return(A,i,t)=>{const o=d.util.Type(A),n={};if(o==="Null"||o==="Undefined")return n;if(o!=="Object")
throw d.errors.exception({header:i,message:`Expected ${A} to be one of: Null, Undefined, Object.`});for(const e of a){const{key:s,defaultValue:r,required:l,converter:g}=e;if(l===!0&&!Object.hasOwn(A,s))
throw d.errors.exception({header:i,message:`Missing required key "${s}".`});let w=A[s];const m=Object.hasOwn(e,"defaultValue");if(m&&w!==null&&(w??=r()),l||m||w!==void 0){if(w=g(w,i,`${t}.${s}`),e.allowedValues&&
!e.allowedValues.includes(w))throw d.errors.exception({header:i,message:`${w} is not an accepted type. Expected one of ${e.allowedValues.join(", ")}.`});n[s]=w}}return n}},d.nullableConverter=function(a){
return(A,i,t)=>A===null?A:a(A,i,t)},d.converters.DOMString=function(a,A,i,t){if(a===null&&t?.legacyNullToEmptyString)return"";if(typeof a=="symbol")throw d.errors.exception({header:A,message:`${i} is \
a symbol, which cannot be converted to a DOMString.`});return String(a)},d.converters.ByteString=function(a,A,i){const t=d.converters.DOMString(a,A,i);for(let o=0;o<t.length;o++)if(t.charCodeAt(o)>255)
throw new TypeError(`Cannot convert argument to a ByteString because the character at index ${o} has a value of ${t.charCodeAt(o)} which is greater than 255.`);return t},d.converters.USVString=Q,d.converters.
boolean=function(a){return!!a},d.converters.any=function(a){return a},d.converters["long long"]=function(a,A,i){return d.util.ConvertToInt(a,64,"signed",void 0,A,i)},d.converters["unsigned long long"]=
function(a,A,i){return d.util.ConvertToInt(a,64,"unsigned",void 0,A,i)},d.converters["unsigned long"]=function(a,A,i){return d.util.ConvertToInt(a,32,"unsigned",void 0,A,i)},d.converters["unsigned sho\
rt"]=function(a,A,i,t){return d.util.ConvertToInt(a,16,"unsigned",t,A,i)},d.converters.ArrayBuffer=function(a,A,i,t){if(d.util.Type(a)!=="Object"||!u.isAnyArrayBuffer(a))throw d.errors.conversionFailed(
{prefix:A,argument:`${i} ("${d.util.Stringify(a)}")`,types:["ArrayBuffer"]});if(t?.allowShared===!1&&u.isSharedArrayBuffer(a))throw d.errors.exception({header:"ArrayBuffer",message:"SharedArrayBuffer \
is not allowed."});if(a.resizable||a.growable)throw d.errors.exception({header:"ArrayBuffer",message:"Received a resizable ArrayBuffer."});return a},d.converters.TypedArray=function(a,A,i,t,o){if(d.util.
Type(a)!=="Object"||!u.isTypedArray(a)||a.constructor.name!==A.name)throw d.errors.conversionFailed({prefix:i,argument:`${t} ("${d.util.Stringify(a)}")`,types:[A.name]});if(o?.allowShared===!1&&u.isSharedArrayBuffer(
a.buffer))throw d.errors.exception({header:"ArrayBuffer",message:"SharedArrayBuffer is not allowed."});if(a.buffer.resizable||a.buffer.growable)throw d.errors.exception({header:"ArrayBuffer",message:"\
Received a resizable ArrayBuffer."});return a},d.converters.DataView=function(a,A,i,t){if(d.util.Type(a)!=="Object"||!u.isDataView(a))throw d.errors.exception({header:A,message:`${i} is not a DataView\
.`});if(t?.allowShared===!1&&u.isSharedArrayBuffer(a.buffer))throw d.errors.exception({header:"ArrayBuffer",message:"SharedArrayBuffer is not allowed."});if(a.buffer.resizable||a.buffer.growable)throw d.
errors.exception({header:"ArrayBuffer",message:"Received a resizable ArrayBuffer."});return a},d.converters.BufferSource=function(a,A,i,t){if(u.isAnyArrayBuffer(a))return d.converters.ArrayBuffer(a,A,
i,{...t,allowShared:!1});if(u.isTypedArray(a))return d.converters.TypedArray(a,a.constructor,A,i,{...t,allowShared:!1});if(u.isDataView(a))return d.converters.DataView(a,A,i,{...t,allowShared:!1});throw d.
errors.conversionFailed({prefix:A,argument:`${i} ("${d.util.Stringify(a)}")`,types:["BufferSource"]})},d.converters["sequence<ByteString>"]=d.sequenceConverter(d.converters.ByteString),d.converters["s\
equence<sequence<ByteString>>"]=d.sequenceConverter(d.converters["sequence<ByteString>"]),d.converters["record<ByteString, ByteString>"]=d.recordConverter(d.converters.ByteString,d.converters.ByteString),
Z.exports={webidl:d}}),22607:(function(Z){function v(c){if(!c)return"failure";switch(c.trim().toLowerCase()){case"unicode-1-1-utf-8":case"unicode11utf8":case"unicode20utf8":case"utf-8":case"utf8":case"\
x-unicode20utf8":return"UTF-8";case"866":case"cp866":case"csibm866":case"ibm866":return"IBM866";case"csisolatin2":case"iso-8859-2":case"iso-ir-101":case"iso8859-2":case"iso88592":case"iso_8859-2":case"\
iso_8859-2:1987":case"l2":case"latin2":return"ISO-8859-2";case"csisolatin3":case"iso-8859-3":case"iso-ir-109":case"iso8859-3":case"iso88593":case"iso_8859-3":case"iso_8859-3:1988":case"l3":case"latin3":
return"ISO-8859-3";case"csisolatin4":case"iso-8859-4":case"iso-ir-110":case"iso8859-4":case"iso88594":case"iso_8859-4":case"iso_8859-4:1988":case"l4":case"latin4":return"ISO-8859-4";case"csisolatincyr\
illic":case"cyrillic":case"iso-8859-5":case"iso-ir-144":case"iso8859-5":case"iso88595":case"iso_8859-5":case"iso_8859-5:1988":return"ISO-8859-5";case"arabic":case"asmo-708":case"csiso88596e":case"csis\
o88596i":case"csisolatinarabic":case"ecma-114":case"iso-8859-6":case"iso-8859-6-e":case"iso-8859-6-i":case"iso-ir-127":case"iso8859-6":case"iso88596":case"iso_8859-6":case"iso_8859-6:1987":return"ISO-\
8859-6";case"csisolatingreek":case"ecma-118":case"elot_928":case"greek":case"greek8":case"iso-8859-7":case"iso-ir-126":case"iso8859-7":case"iso88597":case"iso_8859-7":case"iso_8859-7:1987":case"sun_eu\
_greek":return"ISO-8859-7";case"csiso88598e":case"csisolatinhebrew":case"hebrew":case"iso-8859-8":case"iso-8859-8-e":case"iso-ir-138":case"iso8859-8":case"iso88598":case"iso_8859-8":case"iso_8859-8:19\
88":case"visual":return"ISO-8859-8";case"csiso88598i":case"iso-8859-8-i":case"logical":return"ISO-8859-8-I";case"csisolatin6":case"iso-8859-10":case"iso-ir-157":case"iso8859-10":case"iso885910":case"l\
6":case"latin6":return"ISO-8859-10";case"iso-8859-13":case"iso8859-13":case"iso885913":return"ISO-8859-13";case"iso-8859-14":case"iso8859-14":case"iso885914":return"ISO-8859-14";case"csisolatin9":case"\
iso-8859-15":case"iso8859-15":case"iso885915":case"iso_8859-15":case"l9":return"ISO-8859-15";case"iso-8859-16":return"ISO-8859-16";case"cskoi8r":case"koi":case"koi8":case"koi8-r":case"koi8_r":return"K\
OI8-R";case"koi8-ru":case"koi8-u":return"KOI8-U";case"csmacintosh":case"mac":case"macintosh":case"x-mac-roman":return"macintosh";case"iso-8859-11":case"iso8859-11":case"iso885911":case"tis-620":case"w\
indows-874":return"windows-874";case"cp1250":case"windows-1250":case"x-cp1250":return"windows-1250";case"cp1251":case"windows-1251":case"x-cp1251":return"windows-1251";case"ansi_x3.4-1968":case"ascii":case"\
cp1252":case"cp819":case"csisolatin1":case"ibm819":case"iso-8859-1":case"iso-ir-100":case"iso8859-1":case"iso88591":case"iso_8859-1":case"iso_8859-1:1987":case"l1":case"latin1":case"us-ascii":case"win\
dows-1252":case"x-cp1252":return"windows-1252";case"cp1253":case"windows-1253":case"x-cp1253":return"windows-1253";case"cp1254":case"csisolatin5":case"iso-8859-9":case"iso-ir-148":case"iso8859-9":case"\
iso88599":case"iso_8859-9":case"iso_8859-9:1989":case"l5":case"latin5":case"windows-1254":case"x-cp1254":return"windows-1254";case"cp1255":case"windows-1255":case"x-cp1255":return"windows-1255";case"c\
p1256":case"windows-1256":case"x-cp1256":return"windows-1256";case"cp1257":case"windows-1257":case"x-cp1257":return"windows-1257";case"cp1258":case"windows-1258":case"x-cp1258":return"windows-1258";case"\
x-mac-cyrillic":case"x-mac-ukrainian":return"x-mac-cyrillic";case"chinese":case"csgb2312":case"csiso58gb231280":case"gb2312":case"gb_2312":case"gb_2312-80":case"gbk":case"iso-ir-58":case"x-gbk":return"\
GBK";case"gb18030":return"gb18030";case"big5":case"big5-hkscs":case"cn-big5":case"csbig5":case"x-x-big5":return"Big5";case"cseucpkdfmtjapanese":case"euc-jp":case"x-euc-jp":return"EUC-JP";case"csiso202\
2jp":case"iso-2022-jp":return"ISO-2022-JP";case"csshiftjis":case"ms932":case"ms_kanji":case"shift-jis":case"shift_jis":case"sjis":case"windows-31j":case"x-sjis":return"Shift_JIS";case"cseuckr":case"cs\
ksc56011987":case"euc-kr":case"iso-ir-149":case"korean":case"ks_c_5601-1987":case"ks_c_5601-1989":case"ksc5601":case"ksc_5601":case"windows-949":return"EUC-KR";case"csiso2022kr":case"hz-gb-2312":case"\
iso-2022-cn":case"iso-2022-cn-ext":case"iso-2022-kr":case"replacement":return"replacement";case"unicodefffe":case"utf-16be":return"UTF-16BE";case"csunicode":case"iso-10646-ucs-2":case"ucs-2":case"unic\
ode":case"unicodefeff":case"utf-16":case"utf-16le":return"UTF-16LE";case"x-user-defined":return"x-user-defined";default:return"failure"}}Z.exports={getEncoding:v}}),48355:(function(Z,v,c){const{staticPropertyDescriptors:u,
readOperation:C,fireAProgressEvent:E}=c(53610),{kState:Q,kError:d,kResult:a,kEvents:A,kAborted:i}=c(20961),{webidl:t}=c(45893),{kEnumerableProperty:o}=c(3440);class n extends EventTarget{constructor(){
super(),this[Q]="empty",this[a]=null,this[d]=null,this[A]={loadend:null,error:null,abort:null,load:null,progress:null,loadstart:null}}readAsArrayBuffer(s){t.brandCheck(this,n),t.argumentLengthCheck(arguments,
1,"FileReader.readAsArrayBuffer"),s=t.converters.Blob(s,{strict:!1}),C(this,s,"ArrayBuffer")}readAsBinaryString(s){t.brandCheck(this,n),t.argumentLengthCheck(arguments,1,"FileReader.readAsBinaryString"),
s=t.converters.Blob(s,{strict:!1}),C(this,s,"BinaryString")}readAsText(s,r=void 0){t.brandCheck(this,n),t.argumentLengthCheck(arguments,1,"FileReader.readAsText"),s=t.converters.Blob(s,{strict:!1}),r!==
void 0&&(r=t.converters.DOMString(r,"FileReader.readAsText","encoding")),C(this,s,"Text",r)}readAsDataURL(s){t.brandCheck(this,n),t.argumentLengthCheck(arguments,1,"FileReader.readAsDataURL"),s=t.converters.
Blob(s,{strict:!1}),C(this,s,"DataURL")}abort(){if(this[Q]==="empty"||this[Q]==="done"){this[a]=null;return}this[Q]==="loading"&&(this[Q]="done",this[a]=null),this[i]=!0,E("abort",this),this[Q]!=="loa\
ding"&&E("loadend",this)}get readyState(){switch(t.brandCheck(this,n),this[Q]){case"empty":return this.EMPTY;case"loading":return this.LOADING;case"done":return this.DONE}}get result(){return t.brandCheck(
this,n),this[a]}get error(){return t.brandCheck(this,n),this[d]}get onloadend(){return t.brandCheck(this,n),this[A].loadend}set onloadend(s){t.brandCheck(this,n),this[A].loadend&&this.removeEventListener(
"loadend",this[A].loadend),typeof s=="function"?(this[A].loadend=s,this.addEventListener("loadend",s)):this[A].loadend=null}get onerror(){return t.brandCheck(this,n),this[A].error}set onerror(s){t.brandCheck(
this,n),this[A].error&&this.removeEventListener("error",this[A].error),typeof s=="function"?(this[A].error=s,this.addEventListener("error",s)):this[A].error=null}get onloadstart(){return t.brandCheck(
this,n),this[A].loadstart}set onloadstart(s){t.brandCheck(this,n),this[A].loadstart&&this.removeEventListener("loadstart",this[A].loadstart),typeof s=="function"?(this[A].loadstart=s,this.addEventListener(
"loadstart",s)):this[A].loadstart=null}get onprogress(){return t.brandCheck(this,n),this[A].progress}set onprogress(s){t.brandCheck(this,n),this[A].progress&&this.removeEventListener("progress",this[A].
progress),typeof s=="function"?(this[A].progress=s,this.addEventListener("progress",s)):this[A].progress=null}get onload(){return t.brandCheck(this,n),this[A].load}set onload(s){t.brandCheck(this,n),this[A].
load&&this.removeEventListener("load",this[A].load),typeof s=="function"?(this[A].load=s,this.addEventListener("load",s)):this[A].load=null}get onabort(){return t.brandCheck(this,n),this[A].abort}set onabort(s){
t.brandCheck(this,n),this[A].abort&&this.removeEventListener("abort",this[A].abort),typeof s=="function"?(this[A].abort=s,this.addEventListener("abort",s)):this[A].abort=null}}n.EMPTY=n.prototype.EMPTY=
0,n.LOADING=n.prototype.LOADING=1,n.DONE=n.prototype.DONE=2,Object.defineProperties(n.prototype,{EMPTY:u,LOADING:u,DONE:u,readAsArrayBuffer:o,readAsBinaryString:o,readAsText:o,readAsDataURL:o,abort:o,
readyState:o,result:o,error:o,onloadstart:o,onprogress:o,onload:o,onabort:o,onerror:o,onloadend:o,[Symbol.toStringTag]:{value:"FileReader",writable:!1,enumerable:!1,configurable:!0}}),Object.defineProperties(
n,{EMPTY:u,LOADING:u,DONE:u}),Z.exports={FileReader:n}}),88573:(function(Z,v,c){const{webidl:u}=c(45893),C=Symbol("ProgressEvent state");class E extends Event{constructor(d,a={}){d=u.converters.DOMString(
d,"ProgressEvent constructor","type"),a=u.converters.ProgressEventInit(a??{}),super(d,a),this[C]={lengthComputable:a.lengthComputable,loaded:a.loaded,total:a.total}}get lengthComputable(){return u.brandCheck(
this,E),this[C].lengthComputable}get loaded(){return u.brandCheck(this,E),this[C].loaded}get total(){return u.brandCheck(this,E),this[C].total}}u.converters.ProgressEventInit=u.dictionaryConverter([{key:"\
lengthComputable",converter:u.converters.boolean,defaultValue:()=>!1},{key:"loaded",converter:u.converters["unsigned long long"],defaultValue:()=>0},{key:"total",converter:u.converters["unsigned long \
long"],defaultValue:()=>0},{key:"bubbles",converter:u.converters.boolean,defaultValue:()=>!1},{key:"cancelable",converter:u.converters.boolean,defaultValue:()=>!1},{key:"composed",converter:u.converters.
boolean,defaultValue:()=>!1}]),Z.exports={ProgressEvent:E}}),20961:(function(Z){Z.exports={kState:Symbol("FileReader state"),kResult:Symbol("FileReader result"),kError:Symbol("FileReader error"),kLastProgressEventFired:Symbol(
"FileReader last progress event fired timestamp"),kEvents:Symbol("FileReader events"),kAborted:Symbol("FileReader aborted")}}),53610:(function(Z,v,c){const{kState:u,kError:C,kResult:E,kAborted:Q,kLastProgressEventFired:d}=c(
20961),{ProgressEvent:a}=c(88573),{getEncoding:A}=c(22607),{serializeAMimeType:i,parseMIMEType:t}=c(51900),{types:o}=c(57975),{StringDecoder:n}=c(13193),{btoa:e}=c(4573),s={enumerable:!0,writable:!1,configurable:!1};
function r(b,T,S,h){if(b[u]==="loading")throw new DOMException("Invalid state","InvalidStateError");b[u]="loading",b[E]=null,b[C]=null;const B=T.stream().getReader(),p=[];let k=B.read(),D=!0;(async()=>{
for(;!b[Q];)try{const{done:R,value:F}=await k;if(D&&!b[Q]&&queueMicrotask(()=>{l("loadstart",b)}),D=!1,!R&&o.isUint8Array(F))p.push(F),(b[d]===void 0||Date.now()-b[d]>=50)&&!b[Q]&&(b[d]=Date.now(),queueMicrotask(
()=>{l("progress",b)})),k=B.read();else if(R){queueMicrotask(()=>{b[u]="done";try{const N=g(p,S,T.type,h);if(b[Q])return;b[E]=N,l("load",b)}catch(N){b[C]=N,l("error",b)}b[u]!=="loading"&&l("loadend",b)});
break}}catch(R){if(b[Q])return;queueMicrotask(()=>{b[u]="done",b[C]=R,l("error",b),b[u]!=="loading"&&l("loadend",b)});break}})()}function l(b,T){const S=new a(b,{bubbles:!1,cancelable:!1});T.dispatchEvent(
S)}function g(b,T,S,h){switch(T){case"DataURL":{let f="data:";const B=t(S||"application/octet-stream");B!=="failure"&&(f+=i(B)),f+=";base64,";const p=new n("latin1");for(const k of b)f+=e(p.write(k));
return f+=e(p.end()),f}case"Text":{let f="failure";if(h&&(f=A(h)),f==="failure"&&S){const B=t(S);B!=="failure"&&(f=A(B.parameters.get("charset")))}return f==="failure"&&(f="UTF-8"),w(b,f)}case"ArrayBu\
ffer":return y(b).buffer;case"BinaryString":{let f="";const B=new n("latin1");for(const p of b)f+=B.write(p);return f+=B.end(),f}}}function w(b,T){const S=y(b),h=m(S);let f=0;h!==null&&(T=h,f=h==="UTF\
-8"?3:2);const B=S.slice(f);return new TextDecoder(T).decode(B)}function m(b){const[T,S,h]=b;return T===239&&S===187&&h===191?"UTF-8":T===254&&S===255?"UTF-16BE":T===255&&S===254?"UTF-16LE":null}function y(b){
const T=b.reduce((h,f)=>h+f.byteLength,0);let S=0;return b.reduce((h,f)=>(h.set(f,S),S+=f.byteLength,h),new Uint8Array(T))}Z.exports={staticPropertyDescriptors:s,readOperation:r,fireAProgressEvent:l}}),
86897:(function(Z,v,c){const{uid:u,states:C,sentCloseFrameState:E,emptyBuffer:Q,opcodes:d}=c(20736),{kReadyState:a,kSentClose:A,kByteParser:i,kReceivedClose:t,kResponse:o}=c(61216),{fireEvent:n,failWebsocketConnection:e,
isConnecting:s,isClosing:r,isClosed:l,isEstablished:g,parseExtensions:w}=c(98625),{channels:m}=c(42414),{CloseEvent:y}=c(15188),{makeRequest:b}=c(9967),{fetching:T}=c(54398),{Headers:S,getHeadersList:h}=c(
60660),{getDecodeSplit:f}=c(73168),{WebsocketFrameSend:B}=c(3264);let p;try{p=c(77598)}catch{}function k(G,M,W,$,de,Be){const Re=G;Re.protocol=G.protocol==="ws:"?"http:":"https:";const Ue=b({urlList:[
Re],client:W,serviceWorkers:"none",referrer:"no-referrer",mode:"websocket",credentials:"include",cache:"no-store",redirect:"error"});if(Be.headers){const qe=h(new S(Be.headers));Ue.headersList=qe}const Ve=p.
randomBytes(16).toString("base64");Ue.headersList.append("sec-websocket-key",Ve),Ue.headersList.append("sec-websocket-version","13");for(const qe of M)Ue.headersList.append("sec-websocket-protocol",qe);
return Ue.headersList.append("sec-websocket-extensions","permessage-deflate; client_max_window_bits"),T({request:Ue,useParallelQueue:!0,dispatcher:Be.dispatcher,processResponse(qe){if(qe.type==="error"||
qe.status!==101){s($)&&e($,"Received network error or non-101 status code.");return}if(M.length!==0&&!qe.headersList.get("Sec-WebSocket-Protocol")){e($,"Server did not respond with sent protocols.");return}
if(qe.headersList.get("Upgrade")?.toLowerCase()!=="websocket"){e($,'Server did not set Upgrade header to "websocket".');return}if(qe.headersList.get("Connection")?.toLowerCase()!=="upgrade"){e($,'Serv\
er did not set Connection header to "upgrade".');return}const We=qe.headersList.get("Sec-WebSocket-Accept"),Qe=p.createHash("sha1").update(Ve+u).digest("base64");if(We!==Qe){e($,"Incorrect hash receiv\
ed in Sec-WebSocket-Accept header.");return}const se=qe.headersList.get("Sec-WebSocket-Extensions");let De;if(se!==null&&(De=w(se),!De.has("permessage-deflate"))){e($,"Sec-WebSocket-Extensions header \
does not match.");return}const ce=qe.headersList.get("Sec-WebSocket-Protocol");if(ce!==null){const Je=f("sec-websocket-protocol",Ue.headersList);if(Je===null||!Je.includes(ce)){e($,"Protocol was not s\
et in the opening handshake.");return}}qe.socket.on("data",R),qe.socket.on("close",F),qe.socket.on("error",N),m.open.hasSubscribers&&m.open.publish({address:qe.socket.address(),protocol:ce,extensions:se}),
de(qe,De)}})}function D(G,M,W,$){if(!(r(G)||l(G)))if(!g(G))e(G,"Connection was closed before it was established."),G[a]=C.CLOSING;else if(G[A]===E.NOT_SENT){G[A]=E.PROCESSING;const de=new B;M!==void 0&&
W===void 0?(de.frameData=Buffer.allocUnsafe(2),de.frameData.writeUInt16BE(M,0)):M!==void 0&&W!==void 0?(de.frameData=Buffer.allocUnsafe(2+$),de.frameData.writeUInt16BE(M,0),de.frameData.write(W,2,"utf\
-8")):de.frameData=Q,G[o].socket.write(de.createFrame(d.CLOSE)),G[A]=E.SENT,G[a]=C.CLOSING}else G[a]=C.CLOSING}function R(G){this.ws[i].write(G)||this.pause()}function F(){const{ws:G}=this,{[o]:M}=G;M.
socket.off("data",R),M.socket.off("close",F),M.socket.off("error",N);const W=G[A]===E.SENT&&G[t];let $=1005,de="";const Be=G[i].closingInfo;Be&&!Be.error?($=Be.code??1005,de=Be.reason):G[t]||($=1006),
G[a]=C.CLOSED,n("close",G,(Re,Ue)=>new y(Re,Ue),{wasClean:W,code:$,reason:de}),m.close.hasSubscribers&&m.close.publish({websocket:G,code:$,reason:de})}function N(G){const{ws:M}=this;M[a]=C.CLOSING,m.socketError.
hasSubscribers&&m.socketError.publish(G),this.destroy()}Z.exports={establishWebSocketConnection:k,closeWebSocketConnection:D}}),20736:(function(Z){const v="258EAFA5-E914-47DA-95CA-C5AB0DC85B11",c={enumerable:!0,
writable:!1,configurable:!1},u={CONNECTING:0,OPEN:1,CLOSING:2,CLOSED:3},C={NOT_SENT:0,PROCESSING:1,SENT:2},E={CONTINUATION:0,TEXT:1,BINARY:2,CLOSE:8,PING:9,PONG:10},Q=2**16-1,d={INFO:0,PAYLOADLENGTH_16:2,
PAYLOADLENGTH_64:3,READ_DATA:4},a=Buffer.allocUnsafe(0),A={string:1,typedArray:2,arrayBuffer:3,blob:4};Z.exports={uid:v,sentCloseFrameState:C,staticPropertyDescriptors:c,states:u,opcodes:E,maxUnsigned16Bit:Q,
parserStates:d,emptyBuffer:a,sendHints:A}}),15188:(function(Z,v,c){const{webidl:u}=c(45893),{kEnumerableProperty:C}=c(3440),{kConstruct:E}=c(36443),{MessagePort:Q}=c(75919);class d extends Event{#e;constructor(n,e={}){
if(n===E){super(arguments[1],arguments[2]),u.util.markAsUncloneable(this);return}const s="MessageEvent constructor";u.argumentLengthCheck(arguments,1,s),n=u.converters.DOMString(n,s,"type"),e=u.converters.
MessageEventInit(e,s,"eventInitDict"),super(n,e),this.#e=e,u.util.markAsUncloneable(this)}get data(){return u.brandCheck(this,d),this.#e.data}get origin(){return u.brandCheck(this,d),this.#e.origin}get lastEventId(){
return u.brandCheck(this,d),this.#e.lastEventId}get source(){return u.brandCheck(this,d),this.#e.source}get ports(){return u.brandCheck(this,d),Object.isFrozen(this.#e.ports)||Object.freeze(this.#e.ports),
this.#e.ports}initMessageEvent(n,e=!1,s=!1,r=null,l="",g="",w=null,m=[]){return u.brandCheck(this,d),u.argumentLengthCheck(arguments,1,"MessageEvent.initMessageEvent"),new d(n,{bubbles:e,cancelable:s,
data:r,origin:l,lastEventId:g,source:w,ports:m})}static createFastMessageEvent(n,e){const s=new d(E,n,e);return s.#e=e,s.#e.data??=null,s.#e.origin??="",s.#e.lastEventId??="",s.#e.source??=null,s.#e.ports??=
[],s}}const{createFastMessageEvent:a}=d;delete d.createFastMessageEvent;class A extends Event{#e;constructor(n,e={}){const s="CloseEvent constructor";u.argumentLengthCheck(arguments,1,s),n=u.converters.
DOMString(n,s,"type"),e=u.converters.CloseEventInit(e),super(n,e),this.#e=e,u.util.markAsUncloneable(this)}get wasClean(){return u.brandCheck(this,A),this.#e.wasClean}get code(){return u.brandCheck(this,
A),this.#e.code}get reason(){return u.brandCheck(this,A),this.#e.reason}}class i extends Event{#e;constructor(n,e){const s="ErrorEvent constructor";u.argumentLengthCheck(arguments,1,s),super(n,e),u.util.
markAsUncloneable(this),n=u.converters.DOMString(n,s,"type"),e=u.converters.ErrorEventInit(e??{}),this.#e=e}get message(){return u.brandCheck(this,i),this.#e.message}get filename(){return u.brandCheck(
this,i),this.#e.filename}get lineno(){return u.brandCheck(this,i),this.#e.lineno}get colno(){return u.brandCheck(this,i),this.#e.colno}get error(){return u.brandCheck(this,i),this.#e.error}}Object.defineProperties(
d.prototype,{[Symbol.toStringTag]:{value:"MessageEvent",configurable:!0},data:C,origin:C,lastEventId:C,source:C,ports:C,initMessageEvent:C}),Object.defineProperties(A.prototype,{[Symbol.toStringTag]:{
value:"CloseEvent",configurable:!0},reason:C,code:C,wasClean:C}),Object.defineProperties(i.prototype,{[Symbol.toStringTag]:{value:"ErrorEvent",configurable:!0},message:C,filename:C,lineno:C,colno:C,error:C}),
u.converters.MessagePort=u.interfaceConverter(Q),u.converters["sequence<MessagePort>"]=u.sequenceConverter(u.converters.MessagePort);const t=[{key:"bubbles",converter:u.converters.boolean,defaultValue:()=>!1},
{key:"cancelable",converter:u.converters.boolean,defaultValue:()=>!1},{key:"composed",converter:u.converters.boolean,defaultValue:()=>!1}];u.converters.MessageEventInit=u.dictionaryConverter([...t,{key:"\
data",converter:u.converters.any,defaultValue:()=>null},{key:"origin",converter:u.converters.USVString,defaultValue:()=>""},{key:"lastEventId",converter:u.converters.DOMString,defaultValue:()=>""},{key:"\
source",converter:u.nullableConverter(u.converters.MessagePort),defaultValue:()=>null},{key:"ports",converter:u.converters["sequence<MessagePort>"],defaultValue:()=>new Array(0)}]),u.converters.CloseEventInit=
u.dictionaryConverter([...t,{key:"wasClean",converter:u.converters.boolean,defaultValue:()=>!1},{key:"code",converter:u.converters["unsigned short"],defaultValue:()=>0},{key:"reason",converter:u.converters.
USVString,defaultValue:()=>""}]),u.converters.ErrorEventInit=u.dictionaryConverter([...t,{key:"message",converter:u.converters.DOMString,defaultValue:()=>""},{key:"filename",converter:u.converters.USVString,
defaultValue:()=>""},{key:"lineno",converter:u.converters["unsigned long"],defaultValue:()=>0},{key:"colno",converter:u.converters["unsigned long"],defaultValue:()=>0},{key:"error",converter:u.converters.
any}]),Z.exports={MessageEvent:d,CloseEvent:A,ErrorEvent:i,createFastMessageEvent:a}}),3264:(function(Z,v,c){const{maxUnsigned16Bit:u}=c(20736),C=16386;let E,Q=null,d=C;try{E=c(77598)}catch{E={randomFillSync:function(t,o,n){
for(let e=0;e<t.length;++e)t[e]=Math.random()*255|0;return t}}}function a(){return d===C&&(d=0,E.randomFillSync(Q??=Buffer.allocUnsafe(C),0,C)),[Q[d++],Q[d++],Q[d++],Q[d++]]}class A{constructor(t){this.
frameData=t}createFrame(t){const o=this.frameData,n=a(),e=o?.byteLength??0;let s=e,r=6;e>u?(r+=8,s=127):e>125&&(r+=2,s=126);const l=Buffer.allocUnsafe(e+r);l[0]=l[1]=0,l[0]|=128,l[0]=(l[0]&240)+t;l[r-
4]=n[0],l[r-3]=n[1],l[r-2]=n[2],l[r-1]=n[3],l[1]=s,s===126?l.writeUInt16BE(e,2):s===127&&(l[2]=l[3]=0,l.writeUIntBE(e,4,6)),l[1]|=128;for(let g=0;g<e;++g)l[r+g]=o[g]^n[g&3];return l}}Z.exports={WebsocketFrameSend:A}}),
19469:(function(Z,v,c){const{createInflateRaw:u,Z_DEFAULT_WINDOWBITS:C}=c(38522),{isValidClientWindowBits:E}=c(98625),{MessageSizeExceededError:Q}=c(68707),d=Buffer.from([0,0,255,255]),a=Symbol("kBuff\
er"),A=Symbol("kLength");class i{#e;#t={};#s=0;constructor(o,n){this.#t.serverNoContextTakeover=o.has("server_no_context_takeover"),this.#t.serverMaxWindowBits=o.get("server_max_window_bits"),this.#s=
n.maxPayloadSize}decompress(o,n,e){if(!this.#e){let s=C;if(this.#t.serverMaxWindowBits){if(!E(this.#t.serverMaxWindowBits)){e(new Error("Invalid server_max_window_bits"));return}s=Number.parseInt(this.#t.
serverMaxWindowBits)}try{this.#e=u({windowBits:s})}catch(r){e(r);return}this.#e[a]=[],this.#e[A]=0,this.#e.on("data",r=>{if(this.#e[A]+=r.length,this.#s>0&&this.#e[A]>this.#s){e(new Q),this.#e.removeAllListeners(),
this.#e.destroy(),this.#e=null;return}this.#e[a].push(r)}),this.#e.on("error",r=>{this.#e=null,e(r)})}this.#e.write(o),n&&this.#e.write(d),this.#e.flush(()=>{if(!this.#e)return;const s=Buffer.concat(this.#e[a],
this.#e[A]);this.#e[a].length=0,this.#e[A]=0,e(null,s)})}}Z.exports={PerMessageDeflate:i}}),81652:(function(Z,v,c){const{Writable:u}=c(57075),C=c(34589),{parserStates:E,opcodes:Q,states:d,emptyBuffer:a,
sentCloseFrameState:A}=c(20736),{kReadyState:i,kSentClose:t,kResponse:o,kReceivedClose:n}=c(61216),{channels:e}=c(42414),{isValidStatusCode:s,isValidOpcode:r,failWebsocketConnection:l,websocketMessageReceived:g,
utf8Decode:w,isControlFrame:m,isTextBinaryFrame:y,isContinuationFrame:b}=c(98625),{WebsocketFrameSend:T}=c(3264),{closeWebSocketConnection:S}=c(86897),{PerMessageDeflate:h}=c(19469),{MessageSizeExceededError:f}=c(
68707);function B(k,D,R){S(k,D,R,Buffer.byteLength(R)),l(k,R)}class p extends u{#e=[];#t=0;#s=0;#r=!1;#o=E.INFO;#n={};#i=[];#A;#c;#a;constructor(D,R,F={}){super(),this.ws=D,this.#A=R??new Map,this.#c=
F.maxFragments??0,this.#a=F.maxPayloadSize??0,this.#A.has("permessage-deflate")&&this.#A.set("permessage-deflate",new h(R,F))}_write(D,R,F){this.#e.push(D),this.#s+=D.length,this.#r=!0,this.run(F)}#l(){
return this.#a>0&&!m(this.#n.opcode)&&this.#n.payloadLength+this.#t>this.#a?(B(this.ws,1009,"Payload size exceeds maximum allowed size"),!1):!0}run(D){for(;this.#r;)if(this.#o===E.INFO){if(this.#s<2)return D();
const R=this.consume(2),F=(R[0]&128)!==0,N=R[0]&15,G=(R[1]&128)===128,M=!F&&N!==Q.CONTINUATION,W=R[1]&127,$=R[0]&64,de=R[0]&32,Be=R[0]&16;if(!r(N))return l(this.ws,"Invalid opcode received"),D();if(G)
return l(this.ws,"Frame cannot be masked"),D();if($!==0&&!this.#A.has("permessage-deflate")){l(this.ws,"Expected RSV1 to be clear.");return}if(de!==0||Be!==0){l(this.ws,"RSV1, RSV2, RSV3 must be clear");
return}if(M&&!y(N)){l(this.ws,"Invalid frame type was fragmented.");return}if(y(N)&&this.#i.length>0){l(this.ws,"Expected continuation frame");return}if(this.#n.fragmented&&M){l(this.ws,"Fragmented fr\
ame exceeded 125 bytes.");return}if((W>125||M)&&m(N)){l(this.ws,"Control frame either too large or fragmented");return}if(b(N)&&this.#i.length===0&&!this.#n.compressed){l(this.ws,"Unexpected continuat\
ion frame");return}if(W<=125){if(this.#n.payloadLength=W,this.#o=E.READ_DATA,!this.#l())return}else W===126?this.#o=E.PAYLOADLENGTH_16:W===127&&(this.#o=E.PAYLOADLENGTH_64);y(N)&&(this.#n.binaryType=N,
this.#n.compressed=$!==0),this.#n.opcode=N,this.#n.masked=G,this.#n.fin=F,this.#n.fragmented=M}else if(this.#o===E.PAYLOADLENGTH_16){if(this.#s<2)return D();const R=this.consume(2);if(this.#n.payloadLength=
R.readUInt16BE(0),this.#o=E.READ_DATA,!this.#l())return}else if(this.#o===E.PAYLOADLENGTH_64){if(this.#s<8)return D();const R=this.consume(8),F=R.readUInt32BE(0),N=R.readUInt32BE(4);if(F!==0||N>2**31-
1){l(this.ws,"Received payload length > 2^31 bytes.");return}if(this.#n.payloadLength=N,this.#o=E.READ_DATA,!this.#l())return}else if(this.#o===E.READ_DATA){if(this.#s<this.#n.payloadLength)return D();
const R=this.consume(this.#n.payloadLength);if(m(this.#n.opcode)){this.#r=this.parseControlFrame(R),this.#o=E.INFO;const F=this.ws[o].socket;if(this.#r&&F.writableNeedDrain){this.#r=!1,F.once("drain",
()=>{this.destroyed||(this.#r=!0,this.run(D))});return}}else if(this.#n.compressed){this.#A.get("permessage-deflate").decompress(R,this.#n.fin,(F,N)=>{if(F){const G=F instanceof f?1009:1007;B(this.ws,
G,F.message);return}if(this.writeFragments(N)){if(this.#a>0&&this.#t>this.#a){B(this.ws,1009,new f().message);return}if(!this.#n.fin){this.#o=E.INFO,this.#r=!0,this.run(D);return}g(this.ws,this.#n.binaryType,
this.consumeFragments()),this.#r=!0,this.#o=E.INFO,this.run(D)}}),this.#r=!1;break}else{if(!this.writeFragments(R))return;if(this.#a>0&&this.#t>this.#a){B(this.ws,1009,new f().message);return}!this.#n.
fragmented&&this.#n.fin&&g(this.ws,this.#n.binaryType,this.consumeFragments()),this.#o=E.INFO}}}consume(D){if(D>this.#s)throw new Error("Called consume() before buffers satiated.");if(D===0)return a;if(this.#e[0].
length===D)return this.#s-=this.#e[0].length,this.#e.shift();const R=Buffer.allocUnsafe(D);let F=0;for(;F!==D;){const N=this.#e[0],{length:G}=N;if(G+F===D){R.set(this.#e.shift(),F);break}else if(G+F>D){
R.set(N.subarray(0,D-F),F),this.#e[0]=N.subarray(D-F);break}else R.set(this.#e.shift(),F),F+=N.length}return this.#s-=D,R}writeFragments(D){return this.#c>0&&this.#i.length===this.#c?(B(this.ws,1008,"\
Too many message fragments"),!1):(this.#t+=D.length,this.#i.push(D),!0)}consumeFragments(){const D=this.#i;if(D.length===1)return this.#t=0,D.shift();const R=Buffer.concat(D,this.#t);return this.#i=[],
this.#t=0,R}parseCloseBody(D){C(D.length!==1);let R;if(D.length>=2&&(R=D.readUInt16BE(0)),R!==void 0&&!s(R))return{code:1002,reason:"Invalid status code",error:!0};let F=D.subarray(2);F[0]===239&&F[1]===
187&&F[2]===191&&(F=F.subarray(3));try{F=w(F)}catch{return{code:1007,reason:"Invalid UTF-8",error:!0}}return{code:R,reason:F,error:!1}}parseControlFrame(D){const{opcode:R,payloadLength:F}=this.#n;if(R===
Q.CLOSE){if(F===1)return l(this.ws,"Received close frame with a 1-byte body."),!1;if(this.#n.closeInfo=this.parseCloseBody(D),this.#n.closeInfo.error){const{code:N,reason:G}=this.#n.closeInfo;return S(
this.ws,N,G,G.length),l(this.ws,G),!1}if(this.ws[t]!==A.SENT){let N=a;this.#n.closeInfo.code&&(N=Buffer.allocUnsafe(2),N.writeUInt16BE(this.#n.closeInfo.code,0));const G=new T(N);this.ws[o].socket.write(
G.createFrame(Q.CLOSE),M=>{M||(this.ws[t]=A.SENT)})}return this.ws[i]=d.CLOSING,this.ws[n]=!0,!1}else if(R===Q.PING){if(!this.ws[n]){const N=new T(D);this.ws[o].socket.write(N.createFrame(Q.PONG)),e.ping.
hasSubscribers&&e.ping.publish({payload:D})}}else R===Q.PONG&&e.pong.hasSubscribers&&e.pong.publish({payload:D});return!0}get closingInfo(){return this.#n.closeInfo}}Z.exports={ByteParser:p}}),13900:(function(Z,v,c){
const{WebsocketFrameSend:u}=c(3264),{opcodes:C,sendHints:E}=c(20736),Q=c(64660),d=Buffer[Symbol.species];class a{#e=new Q;#t=!1;#s;constructor(o){this.#s=o}add(o,n,e){if(e!==E.blob){const r=A(o,e);if(!this.#t)
this.#s.write(r,n);else{const l={promise:null,callback:n,frame:r};this.#e.push(l)}return}const s={promise:o.arrayBuffer().then(r=>{s.promise=null,s.frame=A(r,e)}),callback:n,frame:null};this.#e.push(s),
this.#t||this.#r()}async#r(){this.#t=!0;const o=this.#e;for(;!o.isEmpty();){const n=o.shift();n.promise!==null&&await n.promise,this.#s.write(n.frame,n.callback),n.callback=n.frame=null}this.#t=!1}}function A(t,o){
return new u(i(t,o)).createFrame(o===E.string?C.TEXT:C.BINARY)}function i(t,o){switch(o){case E.string:return Buffer.from(t);case E.arrayBuffer:case E.blob:return new d(t);case E.typedArray:return new d(
t.buffer,t.byteOffset,t.byteLength)}}Z.exports={SendQueue:a}}),61216:(function(Z){Z.exports={kWebSocketURL:Symbol("url"),kReadyState:Symbol("ready state"),kController:Symbol("controller"),kResponse:Symbol(
"response"),kBinaryType:Symbol("binary type"),kSentClose:Symbol("sent close"),kReceivedClose:Symbol("received close"),kByteParser:Symbol("byte parser")}}),98625:(function(Z,v,c){const{kReadyState:u,kController:C,
kResponse:E,kBinaryType:Q,kWebSocketURL:d}=c(61216),{states:a,opcodes:A}=c(20736),{ErrorEvent:i,CloseEvent:t,createFastMessageEvent:o}=c(15188),{isUtf8:n}=c(4573),{collectASequenceOfCodePointsFast:e,removeHTTPWhitespace:s}=c(
51900);function r(M){return M[u]===a.CONNECTING}function l(M){return M[u]===a.OPEN}function g(M){return M[u]===a.CLOSING}function w(M){return M[u]===a.CLOSED}function m(M,W,$=(Be,Re)=>new Event(Be,Re),de={}){
const Be=$(M,de);W.dispatchEvent(Be)}function y(M,W,$){if(M[u]!==a.OPEN)return;let de;if(W===A.TEXT)try{de=G($)}catch{h(M,"Received invalid UTF-8 in text frame.");return}else W===A.BINARY&&(M[Q]==="bl\
ob"?de=new Blob([$]):de=b($));m("message",M,o,{origin:M[d].origin,data:de})}function b(M){return M.byteLength===M.buffer.byteLength?M.buffer:M.buffer.slice(M.byteOffset,M.byteOffset+M.byteLength)}function T(M){
if(M.length===0)return!1;for(let W=0;W<M.length;++W){const $=M.charCodeAt(W);if($<33||$>126||$===34||$===40||$===41||$===44||$===47||$===58||$===59||$===60||$===61||$===62||$===63||$===64||$===91||$===
92||$===93||$===123||$===125)return!1}return!0}function S(M){return M>=1e3&&M<1015?M!==1004&&M!==1005&&M!==1006:M>=3e3&&M<=4999}function h(M,W){const{[C]:$,[E]:de}=M;$.abort(),de?.socket&&!de.socket.destroyed&&
de.socket.destroy();const Be=r(M);Be&&(M[u]=a.CLOSED),W&&m("error",M,(Re,Ue)=>new i(Re,Ue),{error:new Error(W),message:W}),Be&&m("close",M,(Re,Ue)=>new t(Re,Ue),{wasClean:!1,code:1006})}function f(M){
return M===A.CLOSE||M===A.PING||M===A.PONG}function B(M){return M===A.CONTINUATION}function p(M){return M===A.TEXT||M===A.BINARY}function k(M){return p(M)||B(M)||f(M)}function D(M){const W={position:0},
$=new Map;for(;W.position<M.length;){const de=e(";",M,W),[Be,Re=""]=de.split("=");$.set(s(Be,!0,!1),s(Re,!1,!0)),W.position++}return $}function R(M){if(M.length===0)return!1;for(let $=0;$<M.length;$++){
const de=M.charCodeAt($);if(de<48||de>57)return!1}const W=Number.parseInt(M,10);return W>=8&&W<=15}const F=typeof process.versions.icu=="string",N=F?new TextDecoder("utf-8",{fatal:!0}):void 0,G=F?N.decode.
bind(N):function(M){if(n(M))return M.toString("utf-8");throw new TypeError("Invalid utf-8 received.")};Z.exports={isConnecting:r,isEstablished:l,isClosing:g,isClosed:w,fireEvent:m,isValidSubprotocol:T,
isValidStatusCode:S,failWebsocketConnection:h,websocketMessageReceived:y,utf8Decode:G,isControlFrame:f,isContinuationFrame:B,isTextBinaryFrame:p,isValidOpcode:k,parseExtensions:D,isValidClientWindowBits:R}}),
13726:(function(Z,v,c){const{webidl:u}=c(45893),{URLSerializer:C}=c(51900),{environmentSettingsObject:E}=c(73168),{staticPropertyDescriptors:Q,states:d,sentCloseFrameState:a,sendHints:A}=c(20736),{kWebSocketURL:i,
kReadyState:t,kController:o,kBinaryType:n,kResponse:e,kSentClose:s,kByteParser:r}=c(61216),{isConnecting:l,isEstablished:g,isClosing:w,isValidSubprotocol:m,fireEvent:y}=c(98625),{establishWebSocketConnection:b,
closeWebSocketConnection:T}=c(86897),{ByteParser:S}=c(81652),{kEnumerableProperty:h,isBlobLike:f}=c(3440),{getGlobalDispatcher:B}=c(32581),{types:p}=c(57975),{ErrorEvent:k,CloseEvent:D}=c(15188),{SendQueue:R}=c(
13900);class F extends EventTarget{#e={open:null,error:null,close:null,message:null};#t=0;#s="";#r="";#o;constructor(W,$=[]){super(),u.util.markAsUncloneable(this);const de="WebSocket constructor";u.argumentLengthCheck(
arguments,1,de);const Be=u.converters["DOMString or sequence<DOMString> or WebSocketInit"]($,de,"options");W=u.converters.USVString(W,de,"url"),$=Be.protocols;const Re=E.settingsObject.baseUrl;let Ue;
try{Ue=new URL(W,Re)}catch(Xe){throw new DOMException(Xe,"SyntaxError")}if(Ue.protocol==="http:"?Ue.protocol="ws:":Ue.protocol==="https:"&&(Ue.protocol="wss:"),Ue.protocol!=="ws:"&&Ue.protocol!=="wss:")
throw new DOMException(`Expected a ws: or wss: protocol, got ${Ue.protocol}`,"SyntaxError");if(Ue.hash||Ue.href.endsWith("#"))throw new DOMException("Got fragment","SyntaxError");if(typeof $=="string"&&
($=[$]),$.length!==new Set($.map(Xe=>Xe.toLowerCase())).size)throw new DOMException("Invalid Sec-WebSocket-Protocol value","SyntaxError");if($.length>0&&!$.every(Xe=>m(Xe)))throw new DOMException("Inv\
alid Sec-WebSocket-Protocol value","SyntaxError");this[i]=new URL(Ue.href);const Ve=E.settingsObject;this[o]=b(Ue,$,Ve,this,(Xe,nt)=>this.#n(Xe,nt),Be),this[t]=F.CONNECTING,this[s]=a.NOT_SENT,this[n]=
"blob"}close(W=void 0,$=void 0){u.brandCheck(this,F);const de="WebSocket.close";if(W!==void 0&&(W=u.converters["unsigned short"](W,de,"code",{clamp:!0})),$!==void 0&&($=u.converters.USVString($,de,"re\
ason")),W!==void 0&&W!==1e3&&(W<3e3||W>4999))throw new DOMException("invalid code","InvalidAccessError");let Be=0;if($!==void 0&&(Be=Buffer.byteLength($),Be>123))throw new DOMException(`Reason must be\
 less than 123 bytes; received ${Be}`,"SyntaxError");T(this,W,$,Be)}send(W){u.brandCheck(this,F);const $="WebSocket.send";if(u.argumentLengthCheck(arguments,1,$),W=u.converters.WebSocketSendData(W,$,"\
data"),l(this))throw new DOMException("Sent before connected.","InvalidStateError");if(!(!g(this)||w(this)))if(typeof W=="string"){const de=Buffer.byteLength(W);this.#t+=de,this.#o.add(W,()=>{this.#t-=
de},A.string)}else p.isArrayBuffer(W)?(this.#t+=W.byteLength,this.#o.add(W,()=>{this.#t-=W.byteLength},A.arrayBuffer)):ArrayBuffer.isView(W)?(this.#t+=W.byteLength,this.#o.add(W,()=>{this.#t-=W.byteLength},
A.typedArray)):f(W)&&(this.#t+=W.size,this.#o.add(W,()=>{this.#t-=W.size},A.blob))}get readyState(){return u.brandCheck(this,F),this[t]}get bufferedAmount(){return u.brandCheck(this,F),this.#t}get url(){
return u.brandCheck(this,F),C(this[i])}get extensions(){return u.brandCheck(this,F),this.#r}get protocol(){return u.brandCheck(this,F),this.#s}get onopen(){return u.brandCheck(this,F),this.#e.open}set onopen(W){
u.brandCheck(this,F),this.#e.open&&this.removeEventListener("open",this.#e.open),typeof W=="function"?(this.#e.open=W,this.addEventListener("open",W)):this.#e.open=null}get onerror(){return u.brandCheck(
this,F),this.#e.error}set onerror(W){u.brandCheck(this,F),this.#e.error&&this.removeEventListener("error",this.#e.error),typeof W=="function"?(this.#e.error=W,this.addEventListener("error",W)):this.#e.
error=null}get onclose(){return u.brandCheck(this,F),this.#e.close}set onclose(W){u.brandCheck(this,F),this.#e.close&&this.removeEventListener("close",this.#e.close),typeof W=="function"?(this.#e.close=
W,this.addEventListener("close",W)):this.#e.close=null}get onmessage(){return u.brandCheck(this,F),this.#e.message}set onmessage(W){u.brandCheck(this,F),this.#e.message&&this.removeEventListener("mess\
age",this.#e.message),typeof W=="function"?(this.#e.message=W,this.addEventListener("message",W)):this.#e.message=null}get binaryType(){return u.brandCheck(this,F),this[n]}set binaryType(W){u.brandCheck(
this,F),W!=="blob"&&W!=="arraybuffer"?this[n]="blob":this[n]=W}#n(W,$){this[e]=W;const de=this[o]?.dispatcher?.webSocketOptions,Be=de?.maxFragments,Re=de?.maxPayloadSize,Ue=new S(this,$,{maxFragments:Be,
maxPayloadSize:Re});Ue.on("drain",N),Ue.on("error",G.bind(this)),W.socket.ws=this,this[r]=Ue,this.#o=new R(W.socket),this[t]=d.OPEN;const Ve=W.headersList.get("sec-websocket-extensions");Ve!==null&&(this.#r=
Ve);const Xe=W.headersList.get("sec-websocket-protocol");Xe!==null&&(this.#s=Xe),y("open",this)}}F.CONNECTING=F.prototype.CONNECTING=d.CONNECTING,F.OPEN=F.prototype.OPEN=d.OPEN,F.CLOSING=F.prototype.CLOSING=
d.CLOSING,F.CLOSED=F.prototype.CLOSED=d.CLOSED,Object.defineProperties(F.prototype,{CONNECTING:Q,OPEN:Q,CLOSING:Q,CLOSED:Q,url:h,readyState:h,bufferedAmount:h,onopen:h,onerror:h,onclose:h,close:h,onmessage:h,
binaryType:h,send:h,extensions:h,protocol:h,[Symbol.toStringTag]:{value:"WebSocket",writable:!1,enumerable:!1,configurable:!0}}),Object.defineProperties(F,{CONNECTING:Q,OPEN:Q,CLOSING:Q,CLOSED:Q}),u.converters["\
sequence<DOMString>"]=u.sequenceConverter(u.converters.DOMString),u.converters["DOMString or sequence<DOMString>"]=function(M,W,$){return u.util.Type(M)==="Object"&&Symbol.iterator in M?u.converters["\
sequence<DOMString>"](M):u.converters.DOMString(M,W,$)},u.converters.WebSocketInit=u.dictionaryConverter([{key:"protocols",converter:u.converters["DOMString or sequence<DOMString>"],defaultValue:()=>new Array(
0)},{key:"dispatcher",converter:u.converters.any,defaultValue:()=>B()},{key:"headers",converter:u.nullableConverter(u.converters.HeadersInit)}]),u.converters["DOMString or sequence<DOMString> or WebSo\
cketInit"]=function(M){return u.util.Type(M)==="Object"&&!(Symbol.iterator in M)?u.converters.WebSocketInit(M):{protocols:u.converters["DOMString or sequence<DOMString>"](M)}},u.converters.WebSocketSendData=
function(M){if(u.util.Type(M)==="Object"){if(f(M))return u.converters.Blob(M,{strict:!1});if(ArrayBuffer.isView(M)||p.isArrayBuffer(M))return u.converters.BufferSource(M)}return u.converters.USVString(
M)};function N(){this.ws[e].socket.resume()}function G(M){let W,$;M instanceof D?(W=M.reason,$=M.code):W=M.message,y("error",this,()=>new k("error",{error:M,message:W})),T(this,$)}Z.exports={WebSocket:F}}),
57349:(function(Z,v,c){var u=c(41127),C=c(63301),E=c(84454),Q=c(92223),d=c(87103),a=c(90334),A=c(13142);function i(o,n,e,s,r,l){const g=e.type==="block-map"?d.resolveBlockMap(o,n,e,s,l):e.type==="bloc\
k-seq"?a.resolveBlockSeq(o,n,e,s,l):A.resolveFlowCollection(o,n,e,s,l),w=g.constructor;return r==="!"||r===w.tagName?(g.tag=w.tagName,g):(r&&(g.tag=r),g)}function t(o,n,e,s,r){const l=s.tag,g=l?n.directives.
tagName(l.source,S=>r(l,"TAG_RESOLVE_FAILED",S)):null;if(e.type==="block-seq"){const{anchor:S,newlineAfterProp:h}=s,f=S&&l?S.offset>l.offset?S:l:S??l;f&&(!h||h.offset<f.offset)&&r(f,"MISSING_CHAR","Mi\
ssing newline after block sequence props")}const w=e.type==="block-map"?"map":e.type==="block-seq"?"seq":e.start.source==="{"?"map":"seq";if(!l||!g||g==="!"||g===E.YAMLMap.tagName&&w==="map"||g===Q.YAMLSeq.
tagName&&w==="seq")return i(o,n,e,r,g);let m=n.schema.tags.find(S=>S.tag===g&&S.collection===w);if(!m){const S=n.schema.knownTags[g];if(S?.collection===w)n.schema.tags.push(Object.assign({},S,{default:!1})),
m=S;else return S?r(l,"BAD_COLLECTION_TYPE",`${S.tag} used for ${w} collection, but expects ${S.collection??"scalar"}`,!0):r(l,"TAG_RESOLVE_FAILED",`Unresolved tag: ${g}`,!0),i(o,n,e,r,g)}const y=i(o,
n,e,r,g,m),b=m.resolve?.(y,S=>r(l,"TAG_RESOLVE_FAILED",S),n.options)??y,T=u.isNode(b)?b:new C.Scalar(b);return T.range=y.range,T.tag=g,m?.format&&(T.format=m.format),T}v.composeCollection=t}),23683:(function(Z,v,c){
var u=c(3021),C=c(45937),E=c(17788),Q=c(34631);function d(a,A,{offset:i,start:t,value:o,end:n},e){const s=Object.assign({_directives:A},a),r=new u.Document(void 0,s),l={atKey:!1,atRoot:!0,directives:r.
directives,options:r.options,schema:r.schema},g=Q.resolveProps(t,{indicator:"doc-start",next:o??n?.[0],offset:i,onError:e,parentIndent:0,startOnNewline:!0});g.found&&(r.directives.docStart=!0,o&&(o.type===
"block-map"||o.type==="block-seq")&&!g.hasNewline&&e(g.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),r.contents=o?C.composeNode(l,o,g,e):C.composeEmptyNode(
l,g.end,t,null,g,e);const w=r.contents.range[2],m=E.resolveEnd(n,w,!1,e);return m.comment&&(r.comment=m.comment),r.range=[i,w,m.offset],r}v.composeDoc=d}),45937:(function(Z,v,c){var u=c(4065),C=c(41127),
E=c(57349),Q=c(5413),d=c(17788),a=c(22599);const A={composeNode:i,composeEmptyNode:t};function i(n,e,s,r){const l=n.atKey,{spaceBefore:g,comment:w,anchor:m,tag:y}=s;let b,T=!0;switch(e.type){case"alia\
s":b=o(n,e,r),(m||y)&&r(e,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"block-scalar":b=Q.composeScalar(n,
e,y,r),m&&(b.anchor=m.source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{b=E.composeCollection(A,n,e,s,r),m&&(b.anchor=m.source.substring(1))}catch(S){const h=S instanceof
Error?S.message:String(S);r(e,"RESOURCE_EXHAUSTION",h)}break;default:{const S=e.type==="error"?e.message:`Unsupported token (type: ${e.type})`;r(e,"UNEXPECTED_TOKEN",S),T=!1}}return b??(b=t(n,e.offset,
void 0,null,s,r)),m&&b.anchor===""&&r(m,"BAD_ALIAS","Anchor cannot be an empty string"),l&&n.options.stringKeys&&(!C.isScalar(b)||typeof b.value!="string"||b.tag&&b.tag!=="tag:yaml.org,2002:str")&&r(y??
e,"NON_STRING_KEY","With stringKeys, all keys must be strings"),g&&(b.spaceBefore=!0),w&&(e.type==="scalar"&&e.source===""?b.comment=w:b.commentBefore=w),n.options.keepSourceTokens&&T&&(b.srcToken=e),
b}function t(n,e,s,r,{spaceBefore:l,comment:g,anchor:w,tag:m,end:y},b){const T={type:"scalar",offset:a.emptyScalarPosition(e,s,r),indent:-1,source:""},S=Q.composeScalar(n,T,m,b);return w&&(S.anchor=w.
source.substring(1),S.anchor===""&&b(w,"BAD_ALIAS","Anchor cannot be an empty string")),l&&(S.spaceBefore=!0),g&&(S.comment=g,S.range[2]=y),S}function o({options:n},{offset:e,source:s,end:r},l){const g=new u.
Alias(s.substring(1));g.source===""&&l(e,"BAD_ALIAS","Alias cannot be an empty string"),g.source.endsWith(":")&&l(e+s.length-1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);const w=e+s.length,m=d.resolveEnd(
r,w,n.strict,l);return g.range=[e,w,m.offset],m.comment&&(g.comment=m.comment),g}v.composeEmptyNode=t,v.composeNode=i}),5413:(function(Z,v,c){var u=c(41127),C=c(63301),E=c(48913),Q=c(76842);function d(i,t,o,n){
const{value:e,type:s,comment:r,range:l}=t.type==="block-scalar"?E.resolveBlockScalar(i,t,n):Q.resolveFlowScalar(t,i.options.strict,n),g=o?i.directives.tagName(o.source,y=>n(o,"TAG_RESOLVE_FAILED",y)):
null;let w;i.options.stringKeys&&i.atKey?w=i.schema[u.SCALAR]:g?w=a(i.schema,e,g,o,n):t.type==="scalar"?w=A(i,e,t,n):w=i.schema[u.SCALAR];let m;try{const y=w.resolve(e,b=>n(o??t,"TAG_RESOLVE_FAILED",b),
i.options);m=u.isScalar(y)?y:new C.Scalar(y)}catch(y){const b=y instanceof Error?y.message:String(y);n(o??t,"TAG_RESOLVE_FAILED",b),m=new C.Scalar(e)}return m.range=l,m.source=e,s&&(m.type=s),g&&(m.tag=
g),w.format&&(m.format=w.format),r&&(m.comment=r),m}function a(i,t,o,n,e){if(o==="!")return i[u.SCALAR];const s=[];for(const l of i.tags)if(!l.collection&&l.tag===o)if(l.default&&l.test)s.push(l);else
return l;for(const l of s)if(l.test?.test(t))return l;const r=i.knownTags[o];return r&&!r.collection?(i.tags.push(Object.assign({},r,{default:!1,test:void 0})),r):(e(n,"TAG_RESOLVE_FAILED",`Unresolved\
 tag: ${o}`,o!=="tag:yaml.org,2002:str"),i[u.SCALAR])}function A({atKey:i,directives:t,schema:o},n,e,s){const r=o.tags.find(l=>(l.default===!0||i&&l.default==="key")&&l.test?.test(n))||o[u.SCALAR];if(o.
compat){const l=o.compat.find(g=>g.default&&g.test?.test(n))??o[u.SCALAR];if(r.tag!==l.tag){const g=t.tagString(r.tag),w=t.tagString(l.tag),m=`Value may be parsed as either ${g} or ${w}`;s(e,"TAG_RESO\
LVE_FAILED",m,!0)}}return r}v.composeScalar=d}),89984:(function(Z,v,c){var u=c(932),C=c(61342),E=c(3021),Q=c(91464),d=c(41127),a=c(23683),A=c(17788);function i(n){if(typeof n=="number")return[n,n+1];if(Array.
isArray(n))return n.length===2?n:[n[0],n[1]];const{offset:e,source:s}=n;return[e,e+(typeof s=="string"?s.length:1)]}function t(n){let e="",s=!1,r=!1;for(let l=0;l<n.length;++l){const g=n[l];switch(g[0]){case"\
#":e+=(e===""?"":r?`

`:`
`)+(g.substring(1)||" "),s=!0,r=!1;break;case"%":n[l+1]?.[0]!=="#"&&(l+=1),s=!1;break;default:s||(r=!0),s=!1}}return{comment:e,afterEmptyLine:r}}class o{constructor(e={}){this.doc=null,this.atDirectives=
!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(s,r,l,g)=>{const w=i(s);g?this.warnings.push(new Q.YAMLWarning(w,r,l)):this.errors.push(new Q.YAMLParseError(w,r,l))},this.directives=new C.
Directives({version:e.version||"1.2"}),this.options=e}decorate(e,s){const{comment:r,afterEmptyLine:l}=t(this.prelude);if(r){const g=e.contents;if(s)e.comment=e.comment?`${e.comment}
${r}`:r;else if(l||e.directives.docStart||!g)e.commentBefore=r;else if(d.isCollection(g)&&!g.flow&&g.items.length>0){let w=g.items[0];d.isPair(w)&&(w=w.key);const m=w.commentBefore;w.commentBefore=m?`${r}\

${m}`:r}else{const w=g.commentBefore;g.commentBefore=w?`${r}
${w}`:r}}if(s){for(let g=0;g<this.errors.length;++g)e.errors.push(this.errors[g]);for(let g=0;g<this.warnings.length;++g)e.warnings.push(this.warnings[g])}else e.errors=this.errors,e.warnings=this.warnings;
this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:t(this.prelude).comment,directives:this.directives,errors:this.errors,warnings:this.warnings}}*compose(e,s=!1,r=-1){for(const l of e)
yield*this.next(l);yield*this.end(s,r)}*next(e){switch(u.env.LOG_STREAM&&console.dir(e,{depth:null}),e.type){case"directive":this.directives.add(e.source,(s,r,l)=>{const g=i(e);g[0]+=s,this.onError(g,
"BAD_DIRECTIVE",r,l)}),this.prelude.push(e.source),this.atDirectives=!0;break;case"document":{const s=a.composeDoc(this.options,this.directives,e,this.onError);this.atDirectives&&!s.directives.docStart&&
this.onError(e,"MISSING_CHAR","Missing directives-end/doc-start indicator line"),this.decorate(s,!1),this.doc&&(yield this.doc),this.doc=s,this.atDirectives=!1;break}case"byte-order-mark":case"space":
break;case"comment":case"newline":this.prelude.push(e.source);break;case"error":{const s=e.source?`${e.message}: ${JSON.stringify(e.source)}`:e.message,r=new Q.YAMLParseError(i(e),"UNEXPECTED_TOKEN",s);
this.atDirectives||!this.doc?this.errors.push(r):this.doc.errors.push(r);break}case"doc-end":{if(!this.doc){const r="Unexpected doc-end without preceding document";this.errors.push(new Q.YAMLParseError(
i(e),"UNEXPECTED_TOKEN",r));break}this.doc.directives.docEnd=!0;const s=A.resolveEnd(e.end,e.offset+e.source.length,this.doc.options.strict,this.onError);if(this.decorate(this.doc,!0),s.comment){const r=this.
doc.comment;this.doc.comment=r?`${r}
${s.comment}`:s.comment}this.doc.range[2]=s.offset;break}default:this.errors.push(new Q.YAMLParseError(i(e),"UNEXPECTED_TOKEN",`Unsupported token ${e.type}`))}}*end(e=!1,s=-1){if(this.doc)this.decorate(
this.doc,!0),yield this.doc,this.doc=null;else if(e){const r=Object.assign({_directives:this.directives},this.options),l=new E.Document(void 0,r);this.atDirectives&&this.onError(s,"MISSING_CHAR","Miss\
ing directives-end indicator line"),l.range=[0,s,s],this.decorate(l,!1),yield l}}}v.Composer=o}),87103:(function(Z,v,c){var u=c(57165),C=c(84454),E=c(34631),Q=c(9499),d=c(74051),a=c(81187);const A="Al\
l mapping items must start at the same column";function i({composeNode:t,composeEmptyNode:o},n,e,s,r){const l=r?.nodeClass??C.YAMLMap,g=new l(n.schema);n.atRoot&&(n.atRoot=!1);let w=e.offset,m=null;for(const y of e.
items){const{start:b,key:T,sep:S,value:h}=y,f=E.resolveProps(b,{indicator:"explicit-key-ind",next:T??S?.[0],offset:w,onError:s,parentIndent:e.indent,startOnNewline:!0}),B=!f.found;if(B){if(T&&(T.type===
"block-seq"?s(w,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in T&&T.indent!==e.indent&&s(w,"BAD_INDENT",A)),!f.anchor&&!f.tag&&!S){m=f.end,f.comment&&(g.
comment?g.comment+=`
`+f.comment:g.comment=f.comment);continue}(f.newlineAfterProp||Q.containsNewline(T))&&s(T??b[b.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else f.found?.indent!==e.
indent&&s(w,"BAD_INDENT",A);n.atKey=!0;const p=f.end,k=T?t(n,T,f,s):o(n,p,b,null,f,s);n.schema.compat&&d.flowIndentCheck(e.indent,T,s),n.atKey=!1,a.mapIncludes(n,g.items,k)&&s(p,"DUPLICATE_KEY","Map k\
eys must be unique");const D=E.resolveProps(S??[],{indicator:"map-value-ind",next:h,offset:k.range[2],onError:s,parentIndent:e.indent,startOnNewline:!T||T.type==="block-scalar"});if(w=D.end,D.found){B&&
(h?.type==="block-map"&&!D.hasNewline&&s(w,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact mappings"),n.options.strict&&f.start<D.found.offset-1024&&s(k.range,"KEY_OVER_1024_CHARS",
"The : indicator must be at most 1024 chars after the start of an implicit block mapping key"));const R=h?t(n,h,D,s):o(n,w,S,null,D,s);n.schema.compat&&d.flowIndentCheck(e.indent,h,s),w=R.range[2];const F=new u.
Pair(k,R);n.options.keepSourceTokens&&(F.srcToken=y),g.items.push(F)}else{B&&s(k.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),D.comment&&(k.comment?k.comment+=`
`+D.comment:k.comment=D.comment);const R=new u.Pair(k);n.options.keepSourceTokens&&(R.srcToken=y),g.items.push(R)}}return m&&m<w&&s(m,"IMPOSSIBLE","Map comment with trailing content"),g.range=[e.offset,
w,m??w],g}v.resolveBlockMap=i}),48913:(function(Z,v,c){var u=c(63301);function C(d,a,A){const i=a.offset,t=E(a,d.options.strict,A);if(!t)return{value:"",type:null,comment:"",range:[i,i,i]};const o=t.mode===
">"?u.Scalar.BLOCK_FOLDED:u.Scalar.BLOCK_LITERAL,n=a.source?Q(a.source):[];let e=n.length;for(let b=n.length-1;b>=0;--b){const T=n[b][1];if(T===""||T==="\r")e=b;else break}if(e===0){const b=t.chomp===
"+"&&n.length>0?`
`.repeat(Math.max(1,n.length-1)):"";let T=i+t.length;return a.source&&(T+=a.source.length),{value:b,type:o,comment:t.comment,range:[i,T,T]}}let s=a.indent+t.indent,r=a.offset+t.length,l=0;for(let b=0;b<
e;++b){const[T,S]=n[b];if(S===""||S==="\r")t.indent===0&&T.length>s&&(s=T.length);else{T.length<s&&A(r+T.length,"MISSING_CHAR","Block scalars with more-indented leading empty lines must use an explici\
t indentation indicator"),t.indent===0&&(s=T.length),l=b,s===0&&!d.atRoot&&A(r,"BAD_INDENT","Block scalar values in collections must be indented");break}r+=T.length+S.length+1}for(let b=n.length-1;b>=
e;--b)n[b][0].length>s&&(e=b+1);let g="",w="",m=!1;for(let b=0;b<l;++b)g+=n[b][0].slice(s)+`
`;for(let b=l;b<e;++b){let[T,S]=n[b];r+=T.length+S.length+1;const h=S[S.length-1]==="\r";if(h&&(S=S.slice(0,-1)),S&&T.length<s){const B=`Block scalar lines must not be less indented than their ${t.indent?
"explicit indentation indicator":"first line"}`;A(r-S.length-(h?2:1),"BAD_INDENT",B),T=""}o===u.Scalar.BLOCK_LITERAL?(g+=w+T.slice(s)+S,w=`
`):T.length>s||S[0]==="	"?(w===" "?w=`
`:!m&&w===`
`&&(w=`

`),g+=w+T.slice(s)+S,w=`
`,m=!0):S===""?w===`
`?g+=`
`:w=`
`:(g+=w+S,w=" ",m=!1)}switch(t.chomp){case"-":break;case"+":for(let b=e;b<n.length;++b)g+=`
`+n[b][0].slice(s);g[g.length-1]!==`
`&&(g+=`
`);break;default:g+=`
`}const y=i+t.length+a.source.length;return{value:g,type:o,comment:t.comment,range:[i,y,y]}}function E({offset:d,props:a},A,i){if(a[0].type!=="block-scalar-header")return i(a[0],"IMPOSSIBLE","Block sc\
alar header not found"),null;const{source:t}=a[0],o=t[0];let n=0,e="",s=-1;for(let w=1;w<t.length;++w){const m=t[w];if(!e&&(m==="-"||m==="+"))e=m;else{const y=Number(m);!n&&y?n=y:s===-1&&(s=d+w)}}s!==
-1&&i(s,"UNEXPECTED_TOKEN",`Block scalar header includes extra characters: ${t}`);let r=!1,l="",g=t.length;for(let w=1;w<a.length;++w){const m=a[w];switch(m.type){case"space":r=!0;case"newline":g+=m.source.
length;break;case"comment":A&&!r&&i(m,"MISSING_CHAR","Comments must be separated from other tokens by white space characters"),g+=m.source.length,l=m.source.substring(1);break;case"error":i(m,"UNEXPEC\
TED_TOKEN",m.message),g+=m.source.length;break;default:{const y=`Unexpected token in block scalar header: ${m.type}`;i(m,"UNEXPECTED_TOKEN",y);const b=m.source;b&&typeof b=="string"&&(g+=b.length)}}}return{
mode:o,indent:n,chomp:e,comment:l,length:g}}function Q(d){const a=d.split(/\n( *)/),A=a[0],i=A.match(/^( *)/),o=[i?.[1]?[i[1],A.slice(i[1].length)]:["",A]];for(let n=1;n<a.length;n+=2)o.push([a[n],a[n+
1]]);return o}v.resolveBlockScalar=C}),90334:(function(Z,v,c){var u=c(92223),C=c(34631),E=c(74051);function Q({composeNode:d,composeEmptyNode:a},A,i,t,o){const n=o?.nodeClass??u.YAMLSeq,e=new n(A.schema);
A.atRoot&&(A.atRoot=!1),A.atKey&&(A.atKey=!1);let s=i.offset,r=null;for(const{start:l,value:g}of i.items){const w=C.resolveProps(l,{indicator:"seq-item-ind",next:g,offset:s,onError:t,parentIndent:i.indent,
startOnNewline:!0});if(!w.found)if(w.anchor||w.tag||g)g?.type==="block-seq"?t(w.end,"BAD_INDENT","All sequence items must start at the same column"):t(s,"MISSING_CHAR","Sequence item without - indicat\
or");else{r=w.end,w.comment&&(e.comment=w.comment);continue}const m=g?d(A,g,w,t):a(A,w.end,l,null,w,t);A.schema.compat&&E.flowIndentCheck(i.indent,g,t),s=m.range[2],e.items.push(m)}return e.range=[i.offset,
s,r??s],e}v.resolveBlockSeq=Q}),17788:(function(Z,v){function c(u,C,E,Q){let d="";if(u){let a=!1,A="";for(const i of u){const{source:t,type:o}=i;switch(o){case"space":a=!0;break;case"comment":{E&&!a&&
Q(i,"MISSING_CHAR","Comments must be separated from other tokens by white space characters");const n=t.substring(1)||" ";d?d+=A+n:d=n,A="";break}case"newline":d&&(A+=t),a=!0;break;default:Q(i,"UNEXPEC\
TED_TOKEN",`Unexpected ${o} at node end`)}C+=t.length}}return{comment:d,offset:C}}v.resolveEnd=c}),13142:(function(Z,v,c){var u=c(41127),C=c(57165),E=c(84454),Q=c(92223),d=c(17788),a=c(34631),A=c(9499),
i=c(81187);const t="Block collections are not allowed within flow collections",o=e=>e&&(e.type==="block-map"||e.type==="block-seq");function n({composeNode:e,composeEmptyNode:s},r,l,g,w){const m=l.start.
source==="{",y=m?"flow map":"flow sequence",b=w?.nodeClass??(m?E.YAMLMap:Q.YAMLSeq),T=new b(r.schema);T.flow=!0;const S=r.atRoot;S&&(r.atRoot=!1),r.atKey&&(r.atKey=!1);let h=l.offset+l.start.source.length;
for(let D=0;D<l.items.length;++D){const R=l.items[D],{start:F,key:N,sep:G,value:M}=R,W=a.resolveProps(F,{flow:y,indicator:"explicit-key-ind",next:N??G?.[0],offset:h,onError:g,parentIndent:l.indent,startOnNewline:!1});
if(!W.found){if(!W.anchor&&!W.tag&&!G&&!M){D===0&&W.comma?g(W.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${y}`):D<l.items.length-1&&g(W.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${y}`),W.comment&&
(T.comment?T.comment+=`
`+W.comment:T.comment=W.comment),h=W.end;continue}!m&&r.options.strict&&A.containsNewline(N)&&g(N,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line")}if(D===0)
W.comma&&g(W.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${y}`);else if(W.comma||g(W.start,"MISSING_CHAR",`Missing , between ${y} items`),W.comment){let $="";e:for(const de of F)switch(de.type){case"com\
ma":case"space":break;case"comment":$=de.source.substring(1);break e;default:break e}if($){let de=T.items[T.items.length-1];u.isPair(de)&&(de=de.value??de.key),de.comment?de.comment+=`
`+$:de.comment=$,W.comment=W.comment.substring($.length+1)}}if(!m&&!G&&!W.found){const $=M?e(r,M,W,g):s(r,W.end,G,null,W,g);T.items.push($),h=$.range[2],o(M)&&g($.range,"BLOCK_IN_FLOW",t)}else{r.atKey=
!0;const $=W.end,de=N?e(r,N,W,g):s(r,$,F,null,W,g);o(N)&&g(de.range,"BLOCK_IN_FLOW",t),r.atKey=!1;const Be=a.resolveProps(G??[],{flow:y,indicator:"map-value-ind",next:M,offset:de.range[2],onError:g,parentIndent:l.
indent,startOnNewline:!1});if(Be.found){if(!m&&!W.found&&r.options.strict){if(G)for(const Ve of G){if(Ve===Be.found)break;if(Ve.type==="newline"){g(Ve,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow s\
equence pairs need to be on a single line");break}}W.start<Be.found.offset-1024&&g(Be.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequen\
ce key")}}else M&&("source"in M&&M.source?.[0]===":"?g(M,"MISSING_CHAR",`Missing space after : in ${y}`):g(Be.start,"MISSING_CHAR",`Missing , or : between ${y} items`));const Re=M?e(r,M,Be,g):Be.found?
s(r,Be.end,G,null,Be,g):null;Re?o(M)&&g(Re.range,"BLOCK_IN_FLOW",t):Be.comment&&(de.comment?de.comment+=`
`+Be.comment:de.comment=Be.comment);const Ue=new C.Pair(de,Re);if(r.options.keepSourceTokens&&(Ue.srcToken=R),m){const Ve=T;i.mapIncludes(r,Ve.items,de)&&g($,"DUPLICATE_KEY","Map keys must be unique"),
Ve.items.push(Ue)}else{const Ve=new E.YAMLMap(r.schema);Ve.flow=!0,Ve.items.push(Ue);const Xe=(Re??de).range;Ve.range=[de.range[0],Xe[1],Xe[2]],T.items.push(Ve)}h=Re?Re.range[2]:Be.end}}const f=m?"}":
"]",[B,...p]=l.end;let k=h;if(B?.source===f)k=B.offset+B.source.length;else{const D=y[0].toUpperCase()+y.substring(1),R=S?`${D} must end with a ${f}`:`${D} in block collection must be sufficiently ind\
ented and end with a ${f}`;g(h,S?"MISSING_CHAR":"BAD_INDENT",R),B&&B.source.length!==1&&p.unshift(B)}if(p.length>0){const D=d.resolveEnd(p,k,r.options.strict,g);D.comment&&(T.comment?T.comment+=`
`+D.comment:T.comment=D.comment),T.range=[l.offset,k,D.offset]}else T.range=[l.offset,k,k];return T}v.resolveFlowCollection=n}),76842:(function(Z,v,c){var u=c(63301),C=c(17788);function E(n,e,s){const{
offset:r,type:l,source:g,end:w}=n;let m,y;const b=(h,f,B)=>s(r+h,f,B);switch(l){case"scalar":m=u.Scalar.PLAIN,y=Q(g,b);break;case"single-quoted-scalar":m=u.Scalar.QUOTE_SINGLE,y=d(g,b);break;case"doub\
le-quoted-scalar":m=u.Scalar.QUOTE_DOUBLE,y=A(g,b);break;default:return s(n,"UNEXPECTED_TOKEN",`Expected a flow scalar value, but found: ${l}`),{value:"",type:null,comment:"",range:[r,r+g.length,r+g.length]}}
const T=r+g.length,S=C.resolveEnd(w,T,e,s);return{value:y,type:m,comment:S.comment,range:[r,T,S.offset]}}function Q(n,e){let s="";switch(n[0]){case"	":s="a tab character";break;case",":s="flow indicat\
or character ,";break;case"%":s="directive indicator character %";break;case"|":case">":{s=`block scalar indicator ${n[0]}`;break}case"@":case"`":{s=`reserved character ${n[0]}`;break}}return s&&e(0,"\
BAD_SCALAR_START",`Plain value cannot start with ${s}`),a(n)}function d(n,e){return(n[n.length-1]!=="'"||n.length===1)&&e(n.length,"MISSING_CHAR","Missing closing 'quote"),a(n.slice(1,-1)).replace(/''/g,
"'")}function a(n){const e=/(.*?)\r?\n/sy;let s=e.exec(n);if(!s)return n;let r,l;try{r=new RegExp("(?<![ 	])[ 	]+$"),l=new RegExp("^[ 	]+|(?<![ 	])[ 	]+$","g")}catch{r=/[ \t]+$/,l=/^[ \t]+|[ \t]+$/g}let g=s[1].
replace(r,""),w=" ",m=e.lastIndex;for(;s=e.exec(n);){const b=s[1].replace(l,"");b===""?w===`
`?g+=w:w=`
`:(g+=w+b,w=" "),m=e.lastIndex}const y=/[ \t]*(.*)/sy;return y.lastIndex=m,s=y.exec(n),g+w+(s?.[1]??"")}function A(n,e){let s="";for(let r=1;r<n.length-1;++r){const l=n[r];if(!(l==="\r"&&n[r+1]===`
`))if(l===`
`){const{fold:g,offset:w}=i(n,r);s+=g,r=w}else if(l==="\\"){let g=n[++r];const w=t[g];if(w)s+=w;else if(g===`
`)for(g=n[r+1];g===" "||g==="	";)g=n[++r+1];else if(g==="\r"&&n[r+1]===`
`)for(g=n[++r+1];g===" "||g==="	";)g=n[++r+1];else if(g==="x"||g==="u"||g==="U"){const m=g==="x"?2:g==="u"?4:8;s+=o(n,r+1,m,e),r+=m}else{const m=n.substr(r-1,2);e(r-1,"BAD_DQ_ESCAPE",`Invalid escape s\
equence ${m}`),s+=m}}else if(l===" "||l==="	"){const g=r;let w=n[r+1];for(;w===" "||w==="	";)w=n[++r+1];w!==`
`&&!(w==="\r"&&n[r+2]===`
`)&&(s+=r>g?n.slice(g,r+1):l)}else s+=l}return(n[n.length-1]!=='"'||n.length===1)&&e(n.length,"MISSING_CHAR",'Missing closing "quote'),s}function i(n,e){let s="",r=n[e+1];for(;(r===" "||r==="	"||r===`\

`||r==="\r")&&!(r==="\r"&&n[e+2]!==`
`);)r===`
`&&(s+=`
`),e+=1,r=n[e+1];return s||(s=" "),{fold:s,offset:e}}const t={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"\x85",_:"\xA0",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function o(n,e,s,r){const l=n.substr(e,s),w=l.length===s&&/^[0-9a-fA-F]+$/.test(l)?parseInt(l,16):
NaN;try{return String.fromCodePoint(w)}catch{const m=n.substr(e-2,s+2);return r(e-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${m}`),m}}v.resolveFlowScalar=E}),34631:(function(Z,v){function c(u,{flow:C,
indicator:E,next:Q,offset:d,onError:a,parentIndent:A,startOnNewline:i}){let t=!1,o=i,n=i,e="",s="",r=!1,l=!1,g=null,w=null,m=null,y=null,b=null,T=null,S=null;for(const B of u)switch(l&&(B.type!=="spac\
e"&&B.type!=="newline"&&B.type!=="comma"&&a(B.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white space"),l=!1),g&&(o&&B.type!=="comment"&&B.type!=="newline"&&a(g,"T\
AB_AS_INDENT","Tabs are not allowed as indentation"),g=null),B.type){case"space":!C&&(E!=="doc-start"||Q?.type!=="flow-collection")&&B.source.includes("	")&&(g=B),n=!0;break;case"comment":{n||a(B,"MIS\
SING_CHAR","Comments must be separated from other tokens by white space characters");const p=B.source.substring(1)||" ";e?e+=s+p:e=p,s="",o=!1;break}case"newline":o?e?e+=B.source:(!T||E!=="seq-item-in\
d")&&(t=!0):s+=B.source,o=!0,r=!0,(w||m)&&(y=B),n=!0;break;case"anchor":w&&a(B,"MULTIPLE_ANCHORS","A node can have at most one anchor"),B.source.endsWith(":")&&a(B.offset+B.source.length-1,"BAD_ALIAS",
"Anchor ending in : is ambiguous",!0),w=B,S??(S=B.offset),o=!1,n=!1,l=!0;break;case"tag":{m&&a(B,"MULTIPLE_TAGS","A node can have at most one tag"),m=B,S??(S=B.offset),o=!1,n=!1,l=!0;break}case E:(w||
m)&&a(B,"BAD_PROP_ORDER",`Anchors and tags must be after the ${B.source} indicator`),T&&a(B,"UNEXPECTED_TOKEN",`Unexpected ${B.source} in ${C??"collection"}`),T=B,o=E==="seq-item-ind"||E==="explicit-k\
ey-ind",n=!1;break;case"comma":if(C){b&&a(B,"UNEXPECTED_TOKEN",`Unexpected , in ${C}`),b=B,o=!1,n=!1;break}default:a(B,"UNEXPECTED_TOKEN",`Unexpected ${B.type} token`),o=!1,n=!1}const h=u[u.length-1],
f=h?h.offset+h.source.length:d;return l&&Q&&Q.type!=="space"&&Q.type!=="newline"&&Q.type!=="comma"&&(Q.type!=="scalar"||Q.source!=="")&&a(Q.offset,"MISSING_CHAR","Tags and anchors must be separated fr\
om the next token by white space"),g&&(o&&g.indent<=A||Q?.type==="block-map"||Q?.type==="block-seq")&&a(g,"TAB_AS_INDENT","Tabs are not allowed as indentation"),{comma:b,found:T,spaceBefore:t,comment:e,
hasNewline:r,anchor:w,tag:m,newlineAfterProp:y,end:f,start:S??f}}v.resolveProps=c}),9499:(function(Z,v){function c(u){if(!u)return null;switch(u.type){case"alias":case"scalar":case"double-quoted-scala\
r":case"single-quoted-scalar":if(u.source.includes(`
`))return!0;if(u.end){for(const C of u.end)if(C.type==="newline")return!0}return!1;case"flow-collection":for(const C of u.items){for(const E of C.start)if(E.type==="newline")return!0;if(C.sep){for(const E of C.
sep)if(E.type==="newline")return!0}if(c(C.key)||c(C.value))return!0}return!1;default:return!0}}v.containsNewline=c}),22599:(function(Z,v){function c(u,C,E){if(C){E??(E=C.length);for(let Q=E-1;Q>=0;--Q){
let d=C[Q];switch(d.type){case"space":case"comment":case"newline":u-=d.source.length;continue}for(d=C[++Q];d?.type==="space";)u+=d.source.length,d=C[++Q];break}}return u}v.emptyScalarPosition=c}),74051:(function(Z,v,c){
var u=c(9499);function C(E,Q,d){if(Q?.type==="flow-collection"){const a=Q.end[0];a.indent===E&&(a.source==="]"||a.source==="}")&&u.containsNewline(Q)&&d(a,"BAD_INDENT","Flow end indicator should be mo\
re indented than parent",!0)}}v.flowIndentCheck=C}),81187:(function(Z,v,c){var u=c(41127);function C(E,Q,d){const{uniqueKeys:a}=E.options;if(a===!1)return!1;const A=typeof a=="function"?a:(i,t)=>i===t||
u.isScalar(i)&&u.isScalar(t)&&i.value===t.value;return Q.some(i=>A(i.key,d))}v.mapIncludes=C}),3021:(function(Z,v,c){var u=c(4065),C=c(40101),E=c(41127),Q=c(57165),d=c(74043),a=c(45840),A=c(6829),i=c(
71596),t=c(83661),o=c(42404),n=c(61342);class e{constructor(l,g,w){this.commentBefore=null,this.comment=null,this.errors=[],this.warnings=[],Object.defineProperty(this,E.NODE_TYPE,{value:E.DOC});let m=null;
typeof g=="function"||Array.isArray(g)?m=g:w===void 0&&g&&(w=g,g=void 0);const y=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,logLevel:"warn",prettyErrors:!0,strict:!0,stringKeys:!1,uniqueKeys:!0,
version:"1.2"},w);this.options=y;let{version:b}=y;w?._directives?(this.directives=w._directives.atDocument(),this.directives.yaml.explicit&&(b=this.directives.yaml.version)):this.directives=new n.Directives(
{version:b}),this.setSchema(b,w),this.contents=l===void 0?null:this.createNode(l,m,w)}clone(){const l=Object.create(e.prototype,{[E.NODE_TYPE]:{value:E.DOC}});return l.commentBefore=this.commentBefore,
l.comment=this.comment,l.errors=this.errors.slice(),l.warnings=this.warnings.slice(),l.options=Object.assign({},this.options),this.directives&&(l.directives=this.directives.clone()),l.schema=this.schema.
clone(),l.contents=E.isNode(this.contents)?this.contents.clone(l.schema):this.contents,this.range&&(l.range=this.range.slice()),l}add(l){s(this.contents)&&this.contents.add(l)}addIn(l,g){s(this.contents)&&
this.contents.addIn(l,g)}createAlias(l,g){if(!l.anchor){const w=i.anchorNames(this);l.anchor=!g||w.has(g)?i.findNewAnchor(g||"a",w):g}return new u.Alias(l.anchor)}createNode(l,g,w){let m;if(typeof g==
"function")l=g.call({"":l},"",l),m=g;else if(Array.isArray(g)){const F=G=>typeof G=="number"||G instanceof String||G instanceof Number,N=g.filter(F).map(String);N.length>0&&(g=g.concat(N)),m=g}else w===
void 0&&g&&(w=g,g=void 0);const{aliasDuplicateObjects:y,anchorPrefix:b,flow:T,keepUndefined:S,onTagObj:h,tag:f}=w??{},{onAnchor:B,setAnchors:p,sourceObjects:k}=i.createNodeAnchors(this,b||"a"),D={aliasDuplicateObjects:y??
!0,keepUndefined:S??!1,onAnchor:B,onTagObj:h,replacer:m,schema:this.schema,sourceObjects:k},R=o.createNode(l,f,D);return T&&E.isCollection(R)&&(R.flow=!0),p(),R}createPair(l,g,w={}){const m=this.createNode(
l,null,w),y=this.createNode(g,null,w);return new Q.Pair(m,y)}delete(l){return s(this.contents)?this.contents.delete(l):!1}deleteIn(l){return C.isEmptyPath(l)?this.contents==null?!1:(this.contents=null,
!0):s(this.contents)?this.contents.deleteIn(l):!1}get(l,g){return E.isCollection(this.contents)?this.contents.get(l,g):void 0}getIn(l,g){return C.isEmptyPath(l)?!g&&E.isScalar(this.contents)?this.contents.
value:this.contents:E.isCollection(this.contents)?this.contents.getIn(l,g):void 0}has(l){return E.isCollection(this.contents)?this.contents.has(l):!1}hasIn(l){return C.isEmptyPath(l)?this.contents!==void 0:
E.isCollection(this.contents)?this.contents.hasIn(l):!1}set(l,g){this.contents==null?this.contents=C.collectionFromPath(this.schema,[l],g):s(this.contents)&&this.contents.set(l,g)}setIn(l,g){C.isEmptyPath(
l)?this.contents=g:this.contents==null?this.contents=C.collectionFromPath(this.schema,Array.from(l),g):s(this.contents)&&this.contents.setIn(l,g)}setSchema(l,g={}){typeof l=="number"&&(l=String(l));let w;
switch(l){case"1.1":this.directives?this.directives.yaml.version="1.1":this.directives=new n.Directives({version:"1.1"}),w={resolveKnownTags:!1,schema:"yaml-1.1"};break;case"1.2":case"next":this.directives?
this.directives.yaml.version=l:this.directives=new n.Directives({version:l}),w={resolveKnownTags:!0,schema:"core"};break;case null:this.directives&&delete this.directives,w=null;break;default:{const m=JSON.
stringify(l);throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${m}`)}}if(g.schema instanceof Object)this.schema=g.schema;else if(w)this.schema=new a.Schema(Object.assign(w,
g));else throw new Error("With a null YAML version, the { schema: Schema } option is required")}toJS({json:l,jsonArg:g,mapAsMap:w,maxAliasCount:m,onAnchor:y,reviver:b}={}){const T={anchors:new Map,doc:this,
keep:!l,mapAsMap:w===!0,mapKeyWarned:!1,maxAliasCount:typeof m=="number"?m:100},S=d.toJS(this.contents,g??"",T);if(typeof y=="function")for(const{count:h,res:f}of T.anchors.values())y(f,h);return typeof b==
"function"?t.applyReviver(b,{"":S},"",S):S}toJSON(l,g){return this.toJS({json:!0,jsonArg:l,mapAsMap:!1,onAnchor:g})}toString(l={}){if(this.errors.length>0)throw new Error("Document with errors cannot \
be stringified");if("indent"in l&&(!Number.isInteger(l.indent)||Number(l.indent)<=0)){const g=JSON.stringify(l.indent);throw new Error(`"indent" option must be a positive integer, not ${g}`)}return A.
stringifyDocument(this,l)}}function s(r){if(E.isCollection(r))return!0;throw new Error("Expected a YAML collection as document contents")}v.Document=e}),71596:(function(Z,v,c){var u=c(41127),C=c(10204);
function E(A){if(/[\x00-\x19\s,[\]{}]/.test(A)){const t=`Anchor must not contain whitespace or control characters: ${JSON.stringify(A)}`;throw new Error(t)}return!0}function Q(A){const i=new Set;return C.
visit(A,{Value(t,o){o.anchor&&i.add(o.anchor)}}),i}function d(A,i){for(let t=1;;++t){const o=`${A}${t}`;if(!i.has(o))return o}}function a(A,i){const t=[],o=new Map;let n=null;return{onAnchor:e=>{t.push(
e),n??(n=Q(A));const s=d(i,n);return n.add(s),s},setAnchors:()=>{for(const e of t){const s=o.get(e);if(typeof s=="object"&&s.anchor&&(u.isScalar(s.node)||u.isCollection(s.node)))s.node.anchor=s.anchor;else{
const r=new Error("Failed to resolve repeated object (this should not happen)");throw r.source=e,r}}},sourceObjects:o}}v.anchorIsValid=E,v.anchorNames=Q,v.createNodeAnchors=a,v.findNewAnchor=d}),83661:(function(Z,v){
function c(u,C,E,Q){if(Q&&typeof Q=="object")if(Array.isArray(Q))for(let d=0,a=Q.length;d<a;++d){const A=Q[d],i=c(u,Q,String(d),A);i===void 0?delete Q[d]:i!==A&&(Q[d]=i)}else if(Q instanceof Map)for(const d of Array.
from(Q.keys())){const a=Q.get(d),A=c(u,Q,d,a);A===void 0?Q.delete(d):A!==a&&Q.set(d,A)}else if(Q instanceof Set)for(const d of Array.from(Q)){const a=c(u,Q,d,d);a===void 0?Q.delete(d):a!==d&&(Q.delete(
d),Q.add(a))}else for(const[d,a]of Object.entries(Q)){const A=c(u,Q,d,a);A===void 0?delete Q[d]:A!==a&&(Q[d]=A)}return u.call(C,E,Q)}v.applyReviver=c}),42404:(function(Z,v,c){var u=c(4065),C=c(41127),
E=c(63301);const Q="tag:yaml.org,2002:";function d(A,i,t){if(i){const o=t.filter(e=>e.tag===i),n=o.find(e=>!e.format)??o[0];if(!n)throw new Error(`Tag ${i} not found`);return n}return t.find(o=>o.identify?.(
A)&&!o.format)}function a(A,i,t){if(C.isDocument(A)&&(A=A.contents),C.isNode(A))return A;if(C.isPair(A)){const m=t.schema[C.MAP].createNode?.(t.schema,null,t);return m.items.push(A),m}(A instanceof String||
A instanceof Number||A instanceof Boolean||typeof BigInt<"u"&&A instanceof BigInt)&&(A=A.valueOf());const{aliasDuplicateObjects:o,onAnchor:n,onTagObj:e,schema:s,sourceObjects:r}=t;let l;if(o&&A&&typeof A==
"object"){if(l=r.get(A),l)return l.anchor??(l.anchor=n(A)),new u.Alias(l.anchor);l={anchor:null,node:null},r.set(A,l)}i?.startsWith("!!")&&(i=Q+i.slice(2));let g=d(A,i,s.tags);if(!g){if(A&&typeof A.toJSON==
"function"&&(A=A.toJSON()),!A||typeof A!="object"){const m=new E.Scalar(A);return l&&(l.node=m),m}g=A instanceof Map?s[C.MAP]:Symbol.iterator in Object(A)?s[C.SEQ]:s[C.MAP]}e&&(e(g),delete t.onTagObj);
const w=g?.createNode?g.createNode(t.schema,A,t):typeof g?.nodeClass?.from=="function"?g.nodeClass.from(t.schema,A,t):new E.Scalar(A);return i?w.tag=i:g.default||(w.tag=g.tag),l&&(l.node=w),w}v.createNode=
a}),61342:(function(Z,v,c){var u=c(41127),C=c(10204);const E={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},Q=a=>a.replace(/[!,[\]{}]/g,A=>E[A]);class d{constructor(A,i){this.docStart=null,
this.docEnd=!1,this.yaml=Object.assign({},d.defaultYaml,A),this.tags=Object.assign({},d.defaultTags,i)}clone(){const A=new d(this.yaml,this.tags);return A.docStart=this.docStart,A}atDocument(){const A=new d(
this.yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.yaml={explicit:d.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign(
{},d.defaultTags);break}return A}add(A,i){this.atNextDocument&&(this.yaml={explicit:d.defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},d.defaultTags),this.atNextDocument=!1);const t=A.trim().
split(/[ \t]+/),o=t.shift();switch(o){case"%TAG":{if(t.length!==2&&(i(0,"%TAG directive should contain exactly two parts"),t.length<2))return!1;const[n,e]=t;return this.tags[n]=e,!0}case"%YAML":{if(this.
yaml.explicit=!0,t.length!==1)return i(0,"%YAML directive should contain exactly one part"),!1;const[n]=t;if(n==="1.1"||n==="1.2")return this.yaml.version=n,!0;{const e=/^\d+\.\d+$/.test(n);return i(6,
`Unsupported YAML version ${n}`,e),!1}}default:return i(0,`Unknown directive ${o}`,!0),!1}}tagName(A,i){if(A==="!")return"!";if(A[0]!=="!")return i(`Not a valid tag: ${A}`),null;if(A[1]==="<"){const e=A.
slice(2,-1);return e==="!"||e==="!!"?(i(`Verbatim tags aren't resolved, so ${A} is invalid.`),null):(A[A.length-1]!==">"&&i("Verbatim tags must end with a >"),e)}const[,t,o]=A.match(/^(.*!)([^!]*)$/s);
o||i(`The ${A} tag has no suffix`);const n=this.tags[t];if(n)try{return n+decodeURIComponent(o)}catch(e){return i(String(e)),null}return t==="!"?A:(i(`Could not resolve tag: ${A}`),null)}tagString(A){
for(const[i,t]of Object.entries(this.tags))if(A.startsWith(t))return i+Q(A.substring(t.length));return A[0]==="!"?A:`!<${A}>`}toString(A){const i=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:
[],t=Object.entries(this.tags);let o;if(A&&t.length>0&&u.isNode(A.contents)){const n={};C.visit(A.contents,(e,s)=>{u.isNode(s)&&s.tag&&(n[s.tag]=!0)}),o=Object.keys(n)}else o=[];for(const[n,e]of t)n===
"!!"&&e==="tag:yaml.org,2002:"||(!A||o.some(s=>s.startsWith(e)))&&i.push(`%TAG ${n} ${e}`);return i.join(`
`)}}d.defaultYaml={explicit:!1,version:"1.2"},d.defaultTags={"!!":"tag:yaml.org,2002:"},v.Directives=d}),91464:(function(Z,v){class c extends Error{constructor(d,a,A,i){super(),this.name=d,this.code=A,
this.message=i,this.pos=a}}class u extends c{constructor(d,a,A){super("YAMLParseError",d,a,A)}}class C extends c{constructor(d,a,A){super("YAMLWarning",d,a,A)}}const E=(Q,d)=>a=>{if(a.pos[0]===-1)return;
a.linePos=a.pos.map(n=>d.linePos(n));const{line:A,col:i}=a.linePos[0];a.message+=` at line ${A}, column ${i}`;let t=i-1,o=Q.substring(d.lineStarts[A-1],d.lineStarts[A]).replace(/[\n\r]+$/,"");if(t>=60&&
o.length>80){const n=Math.min(t-39,o.length-79);o="\u2026"+o.substring(n),t-=n-1}if(o.length>80&&(o=o.substring(0,79)+"\u2026"),A>1&&/^ *$/.test(o.substring(0,t))){let n=Q.substring(d.lineStarts[A-2],
d.lineStarts[A-1]);n.length>80&&(n=n.substring(0,79)+`\u2026
`),o=n+o}if(/[^ ]/.test(o)){let n=1;const e=a.linePos[1];e?.line===A&&e.col>i&&(n=Math.max(1,Math.min(e.col-i,80-t)));const s=" ".repeat(t)+"^".repeat(n);a.message+=`:

${o}
${s}
`}};v.YAMLError=c,v.YAMLParseError=u,v.YAMLWarning=C,v.prettifyError=E}),38815:(function(Z,v,c){var u,C=c(89984),E=c(3021),Q=c(45840),d=c(91464),a=c(4065),A=c(41127),i=c(57165),t=c(63301),o=c(84454),n=c(
92223),e=c(3461),s=c(40361),r=c(66628),l=c(3456),g=c(84047),w=c(10204);u=C.Composer,u=E.Document,u=Q.Schema,u=d.YAMLError,u=d.YAMLParseError,u=d.YAMLWarning,u=a.Alias,u=A.isAlias,u=A.isCollection,u=A.
isDocument,v.jh=A.isMap,v.Ll=A.isNode,u=A.isPair,v.jn=A.isScalar,v.oP=A.isSeq,u=i.Pair,u=t.Scalar,u=o.YAMLMap,u=n.YAMLSeq,u=e,u=s.Lexer,v.HN=r.LineCounter,u=l.Parser,v.qg=g.parse,u=g.parseAllDocuments,
v.Tp=g.parseDocument,v.As=g.stringify,v.YR=w.visit,u=w.visitAsync}),57249:(function(Z,v,c){var u=c(932);function C(Q,...d){Q==="debug"&&console.log(...d)}function E(Q,d){(Q==="debug"||Q==="warn")&&(typeof u.
emitWarning=="function"?u.emitWarning(d):console.warn(d))}v.debug=C,v.warn=E}),4065:(function(Z,v,c){var u=c(71596),C=c(10204),E=c(41127),Q=c(66673),d=c(74043);class a extends Q.NodeBase{constructor(t){
super(E.ALIAS),this.source=t,Object.defineProperty(this,"tag",{set(){throw new Error("Alias nodes cannot have tags")}})}resolve(t,o){if(o?.maxAliasCount===0)throw new ReferenceError("Alias resolution \
is disabled");let n;o?.aliasResolveCache?n=o.aliasResolveCache:(n=[],C.visit(t,{Node:(s,r)=>{(E.isAlias(r)||E.hasAnchor(r))&&n.push(r)}}),o&&(o.aliasResolveCache=n));let e;for(const s of n){if(s===this)
break;s.anchor===this.source&&(e=s)}if(e&&o){const{anchors:s,doc:r,maxAliasCount:l}=o;let g=s.get(e);if(g||(d.toJS(e,null,o),g=s.get(e)),g?.res===void 0){const w="This should not happen: Alias anchor \
was not resolved?";throw new ReferenceError(w)}if(l>=0&&(g.count+=1,g.aliasCount===0&&(g.aliasCount=A(r,e,s)),g.count*g.aliasCount>l)){const w="Excessive alias count indicates a resource exhaustion at\
tack";throw new ReferenceError(w)}}return e}toJSON(t,o){if(!o)return{source:this.source};const n=this.resolve(o.doc,o);if(!n){const e=`Unresolved alias (the anchor must be set before the alias): ${this.
source}`;throw new ReferenceError(e)}return o.anchors.get(n).res}toString(t,o,n){const e=`*${this.source}`;if(t){if(u.anchorIsValid(this.source),t.options.verifyAliasOrder&&!t.anchors.has(this.source)){
const s=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(s)}if(t.implicitKey)return`${e} `}return e}}function A(i,t,o){if(E.isAlias(t)){const n=t.resolve(i),
e=o&&n&&o.get(n);return e?e.count*e.aliasCount:0}else if(E.isCollection(t)){let n=0;for(const e of t.items){const s=A(i,e,o);s>n&&(n=s)}return n}else if(E.isPair(t)){const n=A(i,t.key,o),e=A(i,t.value,
o);return Math.max(n,e)}return 1}v.Alias=a}),40101:(function(Z,v,c){var u=c(42404),C=c(41127),E=c(66673);function Q(A,i,t){let o=t;for(let n=i.length-1;n>=0;--n){const e=i[n];if(typeof e=="number"&&Number.
isInteger(e)&&e>=0){const s=[];s[e]=o,o=s}else o=new Map([[e,o]])}return u.createNode(o,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please \
report a bug.")},schema:A,sourceObjects:new Map})}const d=A=>A==null||typeof A=="object"&&!!A[Symbol.iterator]().next().done;class a extends E.NodeBase{constructor(i,t){super(i),Object.defineProperty(
this,"schema",{value:t,configurable:!0,enumerable:!1,writable:!0})}clone(i){const t=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return i&&(t.schema=i),t.items=t.items.
map(o=>C.isNode(o)||C.isPair(o)?o.clone(i):o),this.range&&(t.range=this.range.slice()),t}addIn(i,t){if(d(i))this.add(t);else{const[o,...n]=i,e=this.get(o,!0);if(C.isCollection(e))e.addIn(n,t);else if(e===
void 0&&this.schema)this.set(o,Q(this.schema,n,t));else throw new Error(`Expected YAML collection at ${o}. Remaining path: ${n}`)}}deleteIn(i){const[t,...o]=i;if(o.length===0)return this.delete(t);const n=this.
get(t,!0);if(C.isCollection(n))return n.deleteIn(o);throw new Error(`Expected YAML collection at ${t}. Remaining path: ${o}`)}getIn(i,t){const[o,...n]=i,e=this.get(o,!0);return n.length===0?!t&&C.isScalar(
e)?e.value:e:C.isCollection(e)?e.getIn(n,t):void 0}hasAllNullValues(i){return this.items.every(t=>{if(!C.isPair(t))return!1;const o=t.value;return o==null||i&&C.isScalar(o)&&o.value==null&&!o.commentBefore&&
!o.comment&&!o.tag})}hasIn(i){const[t,...o]=i;if(o.length===0)return this.has(t);const n=this.get(t,!0);return C.isCollection(n)?n.hasIn(o):!1}setIn(i,t){const[o,...n]=i;if(n.length===0)this.set(o,t);else{
const e=this.get(o,!0);if(C.isCollection(e))e.setIn(n,t);else if(e===void 0&&this.schema)this.set(o,Q(this.schema,n,t));else throw new Error(`Expected YAML collection at ${o}. Remaining path: ${n}`)}}}
v.Collection=a,v.collectionFromPath=Q,v.isEmptyPath=d}),66673:(function(Z,v,c){var u=c(83661),C=c(41127),E=c(74043);class Q{constructor(a){Object.defineProperty(this,C.NODE_TYPE,{value:a})}clone(){const a=Object.
create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return this.range&&(a.range=this.range.slice()),a}toJS(a,{mapAsMap:A,maxAliasCount:i,onAnchor:t,reviver:o}={}){if(!C.isDocument(
a))throw new TypeError("A document argument is required");const n={anchors:new Map,doc:a,keep:!0,mapAsMap:A===!0,mapKeyWarned:!1,maxAliasCount:typeof i=="number"?i:100},e=E.toJS(this,"",n);if(typeof t==
"function")for(const{count:s,res:r}of n.anchors.values())t(r,s);return typeof o=="function"?u.applyReviver(o,{"":e},"",e):e}}v.NodeBase=Q}),57165:(function(Z,v,c){var u=c(42404),C=c(59748),E=c(97104),
Q=c(41127);function d(A,i,t){const o=u.createNode(A,void 0,t),n=u.createNode(i,void 0,t);return new a(o,n)}class a{constructor(i,t=null){Object.defineProperty(this,Q.NODE_TYPE,{value:Q.PAIR}),this.key=
i,this.value=t}clone(i){let{key:t,value:o}=this;return Q.isNode(t)&&(t=t.clone(i)),Q.isNode(o)&&(o=o.clone(i)),new a(t,o)}toJSON(i,t){const o=t?.mapAsMap?new Map:{};return E.addPairToJSMap(t,o,this)}toString(i,t,o){
return i?.doc?C.stringifyPair(this,i,t,o):JSON.stringify(this)}}v.Pair=a,v.createPair=d}),63301:(function(Z,v,c){var u=c(41127),C=c(66673),E=c(74043);const Q=a=>!a||typeof a!="function"&&typeof a!="ob\
ject";class d extends C.NodeBase{constructor(A){super(u.SCALAR),this.value=A}toJSON(A,i){return i?.keep?this.value:E.toJS(this.value,A,i)}toString(){return String(this.value)}}d.BLOCK_FOLDED="BLOCK_FO\
LDED",d.BLOCK_LITERAL="BLOCK_LITERAL",d.PLAIN="PLAIN",d.QUOTE_DOUBLE="QUOTE_DOUBLE",d.QUOTE_SINGLE="QUOTE_SINGLE",v.Scalar=d,v.isScalarValue=Q}),84454:(function(Z,v,c){var u=c(61212),C=c(97104),E=c(40101),
Q=c(41127),d=c(57165),a=c(63301);function A(t,o){const n=Q.isScalar(o)?o.value:o;for(const e of t)if(Q.isPair(e)&&(e.key===o||e.key===n||Q.isScalar(e.key)&&e.key.value===n))return e}class i extends E.
Collection{static get tagName(){return"tag:yaml.org,2002:map"}constructor(o){super(Q.MAP,o),this.items=[]}static from(o,n,e){const{keepUndefined:s,replacer:r}=e,l=new this(o),g=(w,m)=>{if(typeof r=="f\
unction")m=r.call(n,w,m);else if(Array.isArray(r)&&!r.includes(w))return;(m!==void 0||s)&&l.items.push(d.createPair(w,m,e))};if(n instanceof Map)for(const[w,m]of n)g(w,m);else if(n&&typeof n=="object")
for(const w of Object.keys(n))g(w,n[w]);return typeof o.sortMapEntries=="function"&&l.items.sort(o.sortMapEntries),l}add(o,n){let e;Q.isPair(o)?e=o:!o||typeof o!="object"||!("key"in o)?e=new d.Pair(o,
o?.value):e=new d.Pair(o.key,o.value);const s=A(this.items,e.key),r=this.schema?.sortMapEntries;if(s){if(!n)throw new Error(`Key ${e.key} already set`);Q.isScalar(s.value)&&a.isScalarValue(e.value)?s.
value.value=e.value:s.value=e.value}else if(r){const l=this.items.findIndex(g=>r(e,g)<0);l===-1?this.items.push(e):this.items.splice(l,0,e)}else this.items.push(e)}delete(o){const n=A(this.items,o);return n?
this.items.splice(this.items.indexOf(n),1).length>0:!1}get(o,n){const s=A(this.items,o)?.value;return(!n&&Q.isScalar(s)?s.value:s)??void 0}has(o){return!!A(this.items,o)}set(o,n){this.add(new d.Pair(o,
n),!0)}toJSON(o,n,e){const s=e?new e:n?.mapAsMap?new Map:{};n?.onCreate&&n.onCreate(s);for(const r of this.items)C.addPairToJSMap(n,s,r);return s}toString(o,n,e){if(!o)return JSON.stringify(this);for(const s of this.
items)if(!Q.isPair(s))throw new Error(`Map items must all be pairs; found ${JSON.stringify(s)} instead`);return!o.allNullValues&&this.hasAllNullValues(!1)&&(o=Object.assign({},o,{allNullValues:!0})),u.
stringifyCollection(this,o,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:o.indent||"",onChompKeep:e,onComment:n})}}v.YAMLMap=i,v.findPair=A}),92223:(function(Z,v,c){var u=c(42404),C=c(61212),
E=c(40101),Q=c(41127),d=c(63301),a=c(74043);class A extends E.Collection{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(o){super(Q.SEQ,o),this.items=[]}add(o){this.items.push(o)}delete(o){
const n=i(o);return typeof n!="number"?!1:this.items.splice(n,1).length>0}get(o,n){const e=i(o);if(typeof e!="number")return;const s=this.items[e];return!n&&Q.isScalar(s)?s.value:s}has(o){const n=i(o);
return typeof n=="number"&&n<this.items.length}set(o,n){const e=i(o);if(typeof e!="number")throw new Error(`Expected a valid index, not ${o}.`);const s=this.items[e];Q.isScalar(s)&&d.isScalarValue(n)?
s.value=n:this.items[e]=n}toJSON(o,n){const e=[];n?.onCreate&&n.onCreate(e);let s=0;for(const r of this.items)e.push(a.toJS(r,String(s++),n));return e}toString(o,n,e){return o?C.stringifyCollection(this,
o,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(o.indent||"")+"  ",onChompKeep:e,onComment:n}):JSON.stringify(this)}static from(o,n,e){const{replacer:s}=e,r=new this(o);if(n&&Symbol.
iterator in Object(n)){let l=0;for(let g of n){if(typeof s=="function"){const w=n instanceof Set?g:String(l++);g=s.call(n,w,g)}r.items.push(u.createNode(g,void 0,e))}}return r}}function i(t){let o=Q.isScalar(
t)?t.value:t;return o&&typeof o=="string"&&(o=Number(o)),typeof o=="number"&&Number.isInteger(o)&&o>=0?o:null}v.YAMLSeq=A}),97104:(function(Z,v,c){var u=c(57249),C=c(90452),E=c(2148),Q=c(41127),d=c(74043);
function a(i,t,{key:o,value:n}){if(Q.isNode(o)&&o.addToJSMap)o.addToJSMap(i,t,n);else if(C.isMergeKey(i,o))C.addMergeToJSMap(i,t,n);else{const e=d.toJS(o,"",i);if(t instanceof Map)t.set(e,d.toJS(n,e,i));else if(t instanceof
Set)t.add(e);else{const s=A(o,e,i),r=d.toJS(n,s,i);s in t?Object.defineProperty(t,s,{value:r,writable:!0,enumerable:!0,configurable:!0}):t[s]=r}}return t}function A(i,t,o){if(t===null)return"";if(typeof t!=
"object")return String(t);if(Q.isNode(i)&&o?.doc){const n=E.createStringifyContext(o.doc,{});n.anchors=new Set;for(const s of o.anchors.keys())n.anchors.add(s.anchor);n.inFlow=!0,n.inStringifyKey=!0;const e=i.
toString(n);if(!o.mapKeyWarned){let s=JSON.stringify(e);s.length>40&&(s=s.substring(0,36)+'..."'),u.warn(o.doc.options.logLevel,`Keys with collection values will be stringified due to JS Object restri\
ctions: ${s}. Set mapAsMap: true to use object keys.`),o.mapKeyWarned=!0}return e}return JSON.stringify(t)}v.addPairToJSMap=a}),41127:(function(Z,v){const c=Symbol.for("yaml.alias"),u=Symbol.for("yaml\
.document"),C=Symbol.for("yaml.map"),E=Symbol.for("yaml.pair"),Q=Symbol.for("yaml.scalar"),d=Symbol.for("yaml.seq"),a=Symbol.for("yaml.node.type"),A=g=>!!g&&typeof g=="object"&&g[a]===c,i=g=>!!g&&typeof g==
"object"&&g[a]===u,t=g=>!!g&&typeof g=="object"&&g[a]===C,o=g=>!!g&&typeof g=="object"&&g[a]===E,n=g=>!!g&&typeof g=="object"&&g[a]===Q,e=g=>!!g&&typeof g=="object"&&g[a]===d;function s(g){if(g&&typeof g==
"object")switch(g[a]){case C:case d:return!0}return!1}function r(g){if(g&&typeof g=="object")switch(g[a]){case c:case C:case Q:case d:return!0}return!1}const l=g=>(n(g)||s(g))&&!!g.anchor;v.ALIAS=c,v.
DOC=u,v.MAP=C,v.NODE_TYPE=a,v.PAIR=E,v.SCALAR=Q,v.SEQ=d,v.hasAnchor=l,v.isAlias=A,v.isCollection=s,v.isDocument=i,v.isMap=t,v.isNode=r,v.isPair=o,v.isScalar=n,v.isSeq=e}),74043:(function(Z,v,c){var u=c(
41127);function C(E,Q,d){if(Array.isArray(E))return E.map((a,A)=>C(a,String(A),d));if(E&&typeof E.toJSON=="function"){if(!d||!u.hasAnchor(E))return E.toJSON(Q,d);const a={aliasCount:0,count:1,res:void 0};
d.anchors.set(E,a),d.onCreate=i=>{a.res=i,delete d.onCreate};const A=E.toJSON(Q,d);return d.onCreate&&d.onCreate(A),A}return typeof E=="bigint"&&!d?.keep?Number(E):E}v.toJS=C}),60110:(function(Z,v,c){
var u=c(48913),C=c(76842),E=c(91464),Q=c(83069);function d(n,e=!0,s){if(n){const r=(l,g,w)=>{const m=typeof l=="number"?l:Array.isArray(l)?l[0]:l.offset;if(s)s(m,g,w);else throw new E.YAMLParseError([
m,m+1],g,w)};switch(n.type){case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return C.resolveFlowScalar(n,e,r);case"block-scalar":return u.resolveBlockScalar({options:{strict:e}},n,r)}}
return null}function a(n,e){const{implicitKey:s=!1,indent:r,inFlow:l=!1,offset:g=-1,type:w="PLAIN"}=e,m=Q.stringifyString({type:w,value:n},{implicitKey:s,indent:r>0?" ".repeat(r):"",inFlow:l,options:{
blockQuote:!0,lineWidth:-1}}),y=e.end??[{type:"newline",offset:-1,indent:r,source:`
`}];switch(m[0]){case"|":case">":{const b=m.indexOf(`
`),T=m.substring(0,b),S=m.substring(b+1)+`
`,h=[{type:"block-scalar-header",offset:g,indent:r,source:T}];return t(h,y)||h.push({type:"newline",offset:-1,indent:r,source:`
`}),{type:"block-scalar",offset:g,indent:r,props:h,source:S}}case'"':return{type:"double-quoted-scalar",offset:g,indent:r,source:m,end:y};case"'":return{type:"single-quoted-scalar",offset:g,indent:r,source:m,
end:y};default:return{type:"scalar",offset:g,indent:r,source:m,end:y}}}function A(n,e,s={}){let{afterKey:r=!1,implicitKey:l=!1,inFlow:g=!1,type:w}=s,m="indent"in n?n.indent:null;if(r&&typeof m=="numbe\
r"&&(m+=2),!w)switch(n.type){case"single-quoted-scalar":w="QUOTE_SINGLE";break;case"double-quoted-scalar":w="QUOTE_DOUBLE";break;case"block-scalar":{const b=n.props[0];if(b.type!=="block-scalar-header")
throw new Error("Invalid block scalar header");w=b.source[0]===">"?"BLOCK_FOLDED":"BLOCK_LITERAL";break}default:w="PLAIN"}const y=Q.stringifyString({type:w,value:e},{implicitKey:l||m===null,indent:m!==
null&&m>0?" ".repeat(m):"",inFlow:g,options:{blockQuote:!0,lineWidth:-1}});switch(y[0]){case"|":case">":i(n,y);break;case'"':o(n,y,"double-quoted-scalar");break;case"'":o(n,y,"single-quoted-scalar");break;default:
o(n,y,"scalar")}}function i(n,e){const s=e.indexOf(`
`),r=e.substring(0,s),l=e.substring(s+1)+`
`;if(n.type==="block-scalar"){const g=n.props[0];if(g.type!=="block-scalar-header")throw new Error("Invalid block scalar header");g.source=r,n.source=l}else{const{offset:g}=n,w="indent"in n?n.indent:-1,
m=[{type:"block-scalar-header",offset:g,indent:w,source:r}];t(m,"end"in n?n.end:void 0)||m.push({type:"newline",offset:-1,indent:w,source:`
`});for(const y of Object.keys(n))y!=="type"&&y!=="offset"&&delete n[y];Object.assign(n,{type:"block-scalar",indent:w,props:m,source:l})}}function t(n,e){if(e)for(const s of e)switch(s.type){case"spac\
e":case"comment":n.push(s);break;case"newline":return n.push(s),!0}return!1}function o(n,e,s){switch(n.type){case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":n.type=s,n.source=e;break;case"\
block-scalar":{const r=n.props.slice(1);let l=e.length;n.props[0].type==="block-scalar-header"&&(l-=n.props[0].source.length);for(const g of r)g.offset+=l;delete n.props,Object.assign(n,{type:s,source:e,
end:r});break}case"block-map":case"block-seq":{const l={type:"newline",offset:n.offset+e.length,indent:n.indent,source:`
`};delete n.items,Object.assign(n,{type:s,source:e,end:[l]});break}default:{const r="indent"in n?n.indent:-1,l="end"in n&&Array.isArray(n.end)?n.end.filter(g=>g.type==="space"||g.type==="comment"||g.type===
"newline"):[];for(const g of Object.keys(n))g!=="type"&&g!=="offset"&&delete n[g];Object.assign(n,{type:s,indent:r,source:e,end:l})}}}v.createScalarToken=a,v.resolveAsScalar=d,v.setScalarValue=A}),91733:(function(Z,v){
const c=E=>"type"in E?u(E):C(E);function u(E){switch(E.type){case"block-scalar":{let Q="";for(const d of E.props)Q+=u(d);return Q+E.source}case"block-map":case"block-seq":{let Q="";for(const d of E.items)
Q+=C(d);return Q}case"flow-collection":{let Q=E.start.source;for(const d of E.items)Q+=C(d);for(const d of E.end)Q+=d.source;return Q}case"document":{let Q=C(E);if(E.end)for(const d of E.end)Q+=d.source;
return Q}default:{let Q=E.source;if("end"in E&&E.end)for(const d of E.end)Q+=d.source;return Q}}}function C({start:E,key:Q,sep:d,value:a}){let A="";for(const i of E)A+=i.source;if(Q&&(A+=u(Q)),d)for(const i of d)
A+=i.source;return a&&(A+=u(a)),A}v.stringify=c}),97715:(function(Z,v){const c=Symbol("break visit"),u=Symbol("skip children"),C=Symbol("remove item");function E(d,a){"type"in d&&d.type==="document"&&
(d={start:d.start,value:d.value}),Q(Object.freeze([]),d,a)}E.BREAK=c,E.SKIP=u,E.REMOVE=C,E.itemAtPath=(d,a)=>{let A=d;for(const[i,t]of a){const o=A?.[i];if(o&&"items"in o)A=o.items[t];else return}return A},
E.parentCollection=(d,a)=>{const A=E.itemAtPath(d,a.slice(0,-1)),i=a[a.length-1][0],t=A?.[i];if(t&&"items"in t)return t;throw new Error("Parent collection not found")};function Q(d,a,A){let i=A(a,d);if(typeof i==
"symbol")return i;for(const t of["key","value"]){const o=a[t];if(o&&"items"in o){for(let n=0;n<o.items.length;++n){const e=Q(Object.freeze(d.concat([[t,n]])),o.items[n],A);if(typeof e=="number")n=e-1;else{
if(e===c)return c;e===C&&(o.items.splice(n,1),n-=1)}}typeof i=="function"&&t==="key"&&(i=i(a,d))}}return typeof i=="function"?i(a,d):i}v.visit=E}),3461:(function(Z,v,c){var u=c(60110),C=c(91733),E=c(97715);
const Q="\uFEFF",d="",a="",A="",i=e=>!!e&&"items"in e,t=e=>!!e&&(e.type==="scalar"||e.type==="single-quoted-scalar"||e.type==="double-quoted-scalar"||e.type==="block-scalar");function o(e){switch(e){case Q:
return"<BOM>";case d:return"<DOC>";case a:return"<FLOW_END>";case A:return"<SCALAR>";default:return JSON.stringify(e)}}function n(e){switch(e){case Q:return"byte-order-mark";case d:return"doc-mode";case a:
return"flow-error-end";case A:return"scalar";case"---":return"doc-start";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow-map-end";case"[":return"flow-seq-start";case"\
]":return"flow-seq-end";case",":return"comma"}switch(e[0]){case" ":case"	":return"space";case"#":return"comment";case"%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"\
tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-scalar";case"|":case">":return"block-scalar-header"}return null}v.createScalarToken=u.createScalarToken,v.resolveAsScalar=u.resolveAsScalar,
v.setScalarValue=u.setScalarValue,v.stringify=C.stringify,v.visit=E.visit,v.BOM=Q,v.DOCUMENT=d,v.FLOW_END=a,v.SCALAR=A,v.isCollection=i,v.isScalar=t,v.prettyToken=o,v.tokenType=n}),40361:(function(Z,v,c){
var u=c(3461);function C(t){switch(t){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}const E=new Set("0123456789ABCDEFabcdef"),Q=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),d=new Set(",[]{}"),
a=new Set(` ,[]{}
\r	`),A=t=>!t||a.has(t);class i{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,this.indentNext=0,this.indentValue=0,this.
lineEndPos=null,this.next=null,this.pos=0}*lex(o,n=!1){if(o){if(typeof o!="string")throw TypeError("source is not a string");this.buffer=this.buffer?this.buffer+o:o,this.lineEndPos=null}this.atEnd=!n;
let e=this.next??"stream";for(;e&&(n||this.hasChars(1));)e=yield*this.parseNext(e)}atLineEnd(){let o=this.pos,n=this.buffer[o];for(;n===" "||n==="	";)n=this.buffer[++o];return!n||n==="#"||n===`
`?!0:n==="\r"?this.buffer[o+1]===`
`:!1}charAt(o){return this.buffer[this.pos+o]}continueScalar(o){let n=this.buffer[o];if(this.indentNext>0){let e=0;for(;n===" ";)n=this.buffer[++e+o];if(n==="\r"){const s=this.buffer[e+o+1];if(s===`
`||!s&&!this.atEnd)return o+e+1}return n===`
`||e>=this.indentNext||!n&&!this.atEnd?o+e:-1}if(n==="-"||n==="."){const e=this.buffer.substr(o,3);if((e==="---"||e==="...")&&C(this.buffer[o+3]))return-1}return o}getLine(){let o=this.lineEndPos;return(typeof o!=
"number"||o!==-1&&o<this.pos)&&(o=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=o),o===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[o-1]==="\r"&&(o-=1),this.buffer.substring(this.pos,o))}hasChars(o){return this.pos+o<=this.buffer.length}setNext(o){
return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=o,null}peek(o){return this.buffer.substr(this.pos,o)}*parseNext(o){switch(o){case"stream":return yield*this.
parseStream();case"line-start":return yield*this.parseLineStart();case"block-start":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"\
quoted-scalar":return yield*this.parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let o=this.getLine();
if(o===null)return this.setNext("stream");if(o[0]===u.BOM&&(yield*this.pushCount(1),o=o.substring(1)),o[0]==="%"){let n=o.length,e=o.indexOf("#");for(;e!==-1;){const r=o[e-1];if(r===" "||r==="	"){n=e-
1;break}else e=o.indexOf("#",e+1)}for(;;){const r=o[n-1];if(r===" "||r==="	")n-=1;else break}const s=(yield*this.pushCount(n))+(yield*this.pushSpaces(!0));return yield*this.pushCount(o.length-s),this.
pushNewline(),"stream"}if(this.atLineEnd()){const n=yield*this.pushSpaces(!0);return yield*this.pushCount(o.length-n),yield*this.pushNewline(),"stream"}return yield u.DOCUMENT,yield*this.parseLineStart()}*parseLineStart(){
const o=this.charAt(0);if(!o&&!this.atEnd)return this.setNext("line-start");if(o==="-"||o==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");const n=this.peek(3);if((n==="---"||
n==="...")&&C(this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,n==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.indentNext>this.indentValue&&
!C(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){const[o,n]=this.peek(2);if(!n&&!this.atEnd)return this.setNext("block-start");if((o==="-"||o==="?"||
o===":")&&C(n)){const e=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=this.indentValue+1,this.indentValue+=e,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(
!0);const o=this.getLine();if(o===null)return this.setNext("doc");let n=yield*this.pushIndicators();switch(o[n]){case"#":yield*this.pushCount(o.length-n);case void 0:return yield*this.pushNewline(),yield*this.
parseLineStart();case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.pushUntil(A),"doc";case'\
"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return n+=yield*this.parseBlockScalarHeader(),n+=yield*this.pushSpaces(!0),yield*this.pushCount(o.length-n),yield*this.pushNewline(),yield*this.
parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){let o,n,e=-1;do o=yield*this.pushNewline(),o>0?(n=yield*this.pushSpaces(!1),this.indentValue=e=n):n=0,n+=yield*this.
pushSpaces(!0);while(o+n>0);const s=this.getLine();if(s===null)return this.setNext("flow");if((e!==-1&&e<this.indentNext&&s[0]!=="#"||e===0&&(s.startsWith("---")||s.startsWith("..."))&&C(s[3]))&&!(e===
this.indentNext-1&&this.flowLevel===1&&(s[0]==="]"||s[0]==="}")))return this.flowLevel=0,yield u.FLOW_END,yield*this.parseLineStart();let r=0;for(;s[r]===",";)r+=yield*this.pushCount(1),r+=yield*this.
pushSpaces(!0),this.flowKey=!1;switch(r+=yield*this.pushIndicators(),s[r]){case void 0:return"flow";case"#":return yield*this.pushCount(s.length-r),"flow";case"{":case"[":return yield*this.pushCount(1),
this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(A),"flow";case'\
"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case":":{const l=this.charAt(1);if(this.flowKey||C(l)||l===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(!0),
"flow"}default:return this.flowKey=!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){const o=this.charAt(0);let n=this.buffer.indexOf(o,this.pos+1);if(o==="'")for(;n!==-1&&this.buffer[n+1]==="'";)
n=this.buffer.indexOf("'",n+2);else for(;n!==-1;){let r=0;for(;this.buffer[n-1-r]==="\\";)r+=1;if(r%2===0)break;n=this.buffer.indexOf('"',n+1)}const e=this.buffer.substring(0,n);let s=e.indexOf(`
`,this.pos);if(s!==-1){for(;s!==-1;){const r=this.continueScalar(s+1);if(r===-1)break;s=e.indexOf(`
`,r)}s!==-1&&(n=s-(e[s-1]==="\r"?2:1))}if(n===-1){if(!this.atEnd)return this.setNext("quoted-scalar");n=this.buffer.length}return yield*this.pushToIndex(n+1,!1),this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){
this.blockScalarIndent=-1,this.blockScalarKeep=!1;let o=this.pos;for(;;){const n=this.buffer[++o];if(n==="+")this.blockScalarKeep=!0;else if(n>"0"&&n<="9")this.blockScalarIndent=Number(n)-1;else if(n!==
"-")break}return yield*this.pushUntil(n=>C(n)||n==="#")}*parseBlockScalar(){let o=this.pos-1,n=0,e;e:for(let r=this.pos;e=this.buffer[r];++r)switch(e){case" ":n+=1;break;case`
`:o=r,n=0;break;case"\r":{const l=this.buffer[r+1];if(!l&&!this.atEnd)return this.setNext("block-scalar");if(l===`
`)break}default:break e}if(!e&&!this.atEnd)return this.setNext("block-scalar");if(n>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=n:this.indentNext=this.blockScalarIndent+(this.indentNext===
0?1:this.indentNext);do{const r=this.continueScalar(o+1);if(r===-1)break;o=this.buffer.indexOf(`
`,r)}while(o!==-1);if(o===-1){if(!this.atEnd)return this.setNext("block-scalar");o=this.buffer.length}}let s=o+1;for(e=this.buffer[s];e===" ";)e=this.buffer[++s];if(e==="	"){for(;e==="	"||e===" "||e===
"\r"||e===`
`;)e=this.buffer[++s];o=s-1}else if(!this.blockScalarKeep)do{let r=o-1,l=this.buffer[r];l==="\r"&&(l=this.buffer[--r]);const g=r;for(;l===" ";)l=this.buffer[--r];if(l===`
`&&r>=this.pos&&r+1+n>g)o=r;else break}while(!0);return yield u.SCALAR,yield*this.pushToIndex(o+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){const o=this.flowLevel>0;let n=this.pos-1,e=this.pos-
1,s;for(;s=this.buffer[++e];)if(s===":"){const r=this.buffer[e+1];if(C(r)||o&&d.has(r))break;n=e}else if(C(s)){let r=this.buffer[e+1];if(s==="\r"&&(r===`
`?(e+=1,s=`
`,r=this.buffer[e+1]):n=e),r==="#"||o&&d.has(r))break;if(s===`
`){const l=this.continueScalar(e+1);if(l===-1)break;e=Math.max(e,l-2)}}else{if(o&&d.has(s))break;n=e}return!s&&!this.atEnd?this.setNext("plain-scalar"):(yield u.SCALAR,yield*this.pushToIndex(n+1,!0),o?
"flow":"doc")}*pushCount(o){return o>0?(yield this.buffer.substr(this.pos,o),this.pos+=o,o):0}*pushToIndex(o,n){const e=this.buffer.slice(this.pos,o);return e?(yield e,this.pos+=e.length,e.length):(n&&
(yield""),0)}*pushIndicators(){let o=0;e:for(;;){switch(this.charAt(0)){case"!":o+=yield*this.pushTag(),o+=yield*this.pushSpaces(!0);continue e;case"&":o+=yield*this.pushUntil(A),o+=yield*this.pushSpaces(
!0);continue e;case"-":case"?":case":":{const n=this.flowLevel>0,e=this.charAt(1);if(C(e)||n&&d.has(e)){n?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,o+=yield*this.pushCount(1),
o+=yield*this.pushSpaces(!0);continue e}}}break e}return o}*pushTag(){if(this.charAt(1)==="<"){let o=this.pos+2,n=this.buffer[o];for(;!C(n)&&n!==">";)n=this.buffer[++o];return yield*this.pushToIndex(n===
">"?o+1:o,!1)}else{let o=this.pos+1,n=this.buffer[o];for(;n;)if(Q.has(n))n=this.buffer[++o];else if(n==="%"&&E.has(this.buffer[o+1])&&E.has(this.buffer[o+2]))n=this.buffer[o+=3];else break;return yield*this.
pushToIndex(o,!1)}}*pushNewline(){const o=this.buffer[this.pos];return o===`
`?yield*this.pushCount(1):o==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(o){let n=this.pos-1,e;do e=this.buffer[++n];while(e===" "||o&&e==="	");const s=n-this.pos;return s>0&&(yield this.buffer.substr(this.pos,s),this.pos=n),s}*pushUntil(o){
let n=this.pos,e=this.buffer[n];for(;!o(e);)e=this.buffer[++n];return yield*this.pushToIndex(n,!1)}}v.Lexer=i}),66628:(function(Z,v){class c{constructor(){this.lineStarts=[],this.addNewLine=C=>this.lineStarts.
push(C),this.linePos=C=>{let E=0,Q=this.lineStarts.length;for(;E<Q;){const a=E+Q>>1;this.lineStarts[a]<C?E=a+1:Q=a}if(this.lineStarts[E]===C)return{line:E+1,col:1};if(E===0)return{line:0,col:C};const d=this.
lineStarts[E-1];return{line:E,col:C-d+1}}}}v.LineCounter=c}),3456:(function(Z,v,c){var u=c(932),C=c(3461),E=c(40361);function Q(e,s){for(let r=0;r<e.length;++r)if(e[r].type===s)return!0;return!1}function d(e){
for(let s=0;s<e.length;++s)switch(e[s].type){case"space":case"comment":case"newline":break;default:return s}return-1}function a(e){switch(e?.type){case"alias":case"scalar":case"single-quoted-scalar":case"\
double-quoted-scalar":case"flow-collection":return!0;default:return!1}}function A(e){switch(e.type){case"document":return e.start;case"block-map":{const s=e.items[e.items.length-1];return s.sep??s.start}case"\
block-seq":return e.items[e.items.length-1].start;default:return[]}}function i(e){if(e.length===0)return[];let s=e.length;e:for(;--s>=0;)switch(e[s].type){case"doc-start":case"explicit-key-ind":case"m\
ap-value-ind":case"seq-item-ind":case"newline":break e}for(;e[++s]?.type==="space";);return e.splice(s,e.length)}function t(e,s){if(s.length<1e5)Array.prototype.push.apply(e,s);else for(let r=0;r<s.length;++r)
e.push(s[r])}function o(e){if(e.start.type==="flow-seq-start")for(const s of e.items)s.sep&&!s.value&&!Q(s.start,"explicit-key-ind")&&!Q(s.sep,"map-value-ind")&&(s.key&&(s.value=s.key),delete s.key,a(
s.value)?s.value.end?t(s.value.end,s.sep):s.value.end=s.sep:t(s.start,s.sep),delete s.sep)}class n{constructor(s){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=0,this.onKeyLine=!1,this.
stack=[],this.source="",this.type="",this.lexer=new E.Lexer,this.onNewLine=s}*parse(s,r=!1){this.onNewLine&&this.offset===0&&this.onNewLine(0);for(const l of this.lexer.lex(s,r))yield*this.next(l);r||
(yield*this.end())}*next(s){if(this.source=s,u.env.LOG_TOKENS&&console.log("|",C.prettyToken(s)),this.atScalar){this.atScalar=!1,yield*this.step(),this.offset+=s.length;return}const r=C.tokenType(s);if(r)
if(r==="scalar")this.atNewLine=!1,this.atScalar=!0,this.type="scalar";else{switch(this.type=r,yield*this.step(),r){case"newline":this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(this.offset+
s.length);break;case"space":this.atNewLine&&s[0]===" "&&(this.indent+=s.length);break;case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=s.length);break;case"d\
oc-mode":case"flow-error-end":return;default:this.atNewLine=!1}this.offset+=s.length}else{const l=`Not a YAML token: ${s}`;yield*this.pop({type:"error",offset:this.offset,message:l,source:s}),this.offset+=
s.length}}*end(){for(;this.stack.length>0;)yield*this.pop()}get sourceToken(){return{type:this.type,offset:this.offset,indent:this.indent,source:this.source}}*step(){const s=this.peek(1);if(this.type===
"doc-end"&&s?.type!=="doc-end"){for(;this.stack.length>0;)yield*this.pop();this.stack.push({type:"doc-end",offset:this.offset,source:this.source});return}if(!s)return yield*this.stream();switch(s.type){case"\
document":return yield*this.document(s);case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return yield*this.scalar(s);case"block-scalar":return yield*this.blockScalar(s);case"\
block-map":return yield*this.blockMap(s);case"block-seq":return yield*this.blockSequence(s);case"flow-collection":return yield*this.flowCollection(s);case"doc-end":return yield*this.documentEnd(s)}yield*this.
pop()}peek(s){return this.stack[this.stack.length-s]}*pop(s){const r=s??this.stack.pop();if(!r)yield{type:"error",offset:this.offset,source:"",message:"Tried to pop an empty stack"};else if(this.stack.
length===0)yield r;else{const l=this.peek(1);switch(r.type==="block-scalar"?r.indent="indent"in l?l.indent:0:r.type==="flow-collection"&&l.type==="document"&&(r.indent=0),r.type==="flow-collection"&&o(
r),l.type){case"document":l.value=r;break;case"block-scalar":l.props.push(r);break;case"block-map":{const g=l.items[l.items.length-1];if(g.value){l.items.push({start:[],key:r,sep:[]}),this.onKeyLine=!0;
return}else if(g.sep)g.value=r;else{Object.assign(g,{key:r,sep:[]}),this.onKeyLine=!g.explicitKey;return}break}case"block-seq":{const g=l.items[l.items.length-1];g.value?l.items.push({start:[],value:r}):
g.value=r;break}case"flow-collection":{const g=l.items[l.items.length-1];!g||g.value?l.items.push({start:[],key:r,sep:[]}):g.sep?g.value=r:Object.assign(g,{key:r,sep:[]});return}default:yield*this.pop(),
yield*this.pop(r)}if((l.type==="document"||l.type==="block-map"||l.type==="block-seq")&&(r.type==="block-map"||r.type==="block-seq")){const g=r.items[r.items.length-1];g&&!g.sep&&!g.value&&g.start.length>
0&&d(g.start)===-1&&(r.indent===0||g.start.every(w=>w.type!=="comment"||w.indent<r.indent))&&(l.type==="document"?l.end=g.start:l.items.push({start:g.start}),r.items.splice(-1,1))}}}*stream(){switch(this.
type){case"directive-line":yield{type:"directive",offset:this.offset,source:this.source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mod\
e":case"doc-start":{const s={type:"document",offset:this.offset,start:[]};this.type==="doc-start"&&s.start.push(this.sourceToken),this.stack.push(s);return}}yield{type:"error",offset:this.offset,message:`\
Unexpected ${this.type} token in YAML stream`,source:this.source}}*document(s){if(s.value)return yield*this.lineEnd(s);switch(this.type){case"doc-start":{d(s.start)!==-1?(yield*this.pop(),yield*this.step()):
s.start.push(this.sourceToken);return}case"anchor":case"tag":case"space":case"comment":case"newline":s.start.push(this.sourceToken);return}const r=this.startBlockValue(s);r?this.stack.push(r):yield{type:"\
error",offset:this.offset,message:`Unexpected ${this.type} token in YAML document`,source:this.source}}*scalar(s){if(this.type==="map-value-ind"){const r=A(this.peek(2)),l=i(r);let g;s.end?(g=s.end,g.
push(this.sourceToken),delete s.end):g=[this.sourceToken];const w={type:"block-map",offset:s.offset,indent:s.indent,items:[{start:l,key:s,sep:g}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=w}else
yield*this.lineEnd(s)}*blockScalar(s){switch(this.type){case"space":case"comment":case"newline":s.props.push(this.sourceToken);return;case"scalar":if(s.source=this.source,this.atNewLine=!0,this.indent=
0,this.onNewLine){let r=this.source.indexOf(`
`)+1;for(;r!==0;)this.onNewLine(this.offset+r),r=this.source.indexOf(`
`,r)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(s){const r=s.items[s.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=!1,r.value){const l="end"in r.
value?r.value.end:void 0;(Array.isArray(l)?l[l.length-1]:void 0)?.type==="comment"?l?.push(this.sourceToken):s.items.push({start:[this.sourceToken]})}else r.sep?r.sep.push(this.sourceToken):r.start.push(
this.sourceToken);return;case"space":case"comment":if(r.value)s.items.push({start:[this.sourceToken]});else if(r.sep)r.sep.push(this.sourceToken);else{if(this.atIndentedComment(r.start,s.indent)){const g=s.
items[s.items.length-2]?.value?.end;if(Array.isArray(g)){t(g,r.start),g.push(this.sourceToken),s.items.pop();return}}r.start.push(this.sourceToken)}return}if(this.indent>=s.indent){const l=!this.onKeyLine&&
this.indent===s.indent,g=l&&(r.sep||r.explicitKey)&&this.type!=="seq-item-ind";let w=[];if(g&&r.sep&&!r.value){const m=[];for(let y=0;y<r.sep.length;++y){const b=r.sep[y];switch(b.type){case"newline":
m.push(y);break;case"space":break;case"comment":b.indent>s.indent&&(m.length=0);break;default:m.length=0}}m.length>=2&&(w=r.sep.splice(m[1]))}switch(this.type){case"anchor":case"tag":g||r.value?(w.push(
this.sourceToken),s.items.push({start:w}),this.onKeyLine=!0):r.sep?r.sep.push(this.sourceToken):r.start.push(this.sourceToken);return;case"explicit-key-ind":!r.sep&&!r.explicitKey?(r.start.push(this.sourceToken),
r.explicitKey=!0):g||r.value?(w.push(this.sourceToken),s.items.push({start:w,explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],
explicitKey:!0}]}),this.onKeyLine=!0;return;case"map-value-ind":if(r.explicitKey)if(r.sep)if(r.value)s.items.push({start:[],key:null,sep:[this.sourceToken]});else if(Q(r.sep,"map-value-ind"))this.stack.
push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:w,key:null,sep:[this.sourceToken]}]});else if(a(r.key)&&!Q(r.sep,"newline")){const m=i(r.start),y=r.key,b=r.sep;b.push(this.sourceToken),
delete r.key,delete r.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:m,key:y,sep:b}]})}else w.length>0?r.sep=r.sep.concat(w,this.sourceToken):r.sep.push(this.
sourceToken);else if(Q(r.start,"newline"))Object.assign(r,{key:null,sep:[this.sourceToken]});else{const m=i(r.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:m,
key:null,sep:[this.sourceToken]}]})}else r.sep?r.value||g?s.items.push({start:w,key:null,sep:[this.sourceToken]}):Q(r.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.
indent,items:[{start:[],key:null,sep:[this.sourceToken]}]}):r.sep.push(this.sourceToken):Object.assign(r,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"alias":case"scalar":case"singl\
e-quoted-scalar":case"double-quoted-scalar":{const m=this.flowScalar(this.type);g||r.value?(s.items.push({start:w,key:m,sep:[]}),this.onKeyLine=!0):r.sep?this.stack.push(m):(Object.assign(r,{key:m,sep:[]}),
this.onKeyLine=!0);return}default:{const m=this.startBlockValue(s);if(m){if(m.type==="block-seq"){if(!r.explicitKey&&r.sep&&!Q(r.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"\
Unexpected block-seq-ind on same line with key",source:this.source});return}}else l&&s.items.push({start:w});this.stack.push(m);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(s){const r=s.
items[s.items.length-1];switch(this.type){case"newline":if(r.value){const l="end"in r.value?r.value.end:void 0;(Array.isArray(l)?l[l.length-1]:void 0)?.type==="comment"?l?.push(this.sourceToken):s.items.
push({start:[this.sourceToken]})}else r.start.push(this.sourceToken);return;case"space":case"comment":if(r.value)s.items.push({start:[this.sourceToken]});else{if(this.atIndentedComment(r.start,s.indent)){
const g=s.items[s.items.length-2]?.value?.end;if(Array.isArray(g)){t(g,r.start),g.push(this.sourceToken),s.items.pop();return}}r.start.push(this.sourceToken)}return;case"anchor":case"tag":if(r.value||
this.indent<=s.indent)break;r.start.push(this.sourceToken);return;case"seq-item-ind":if(this.indent!==s.indent)break;r.value||Q(r.start,"seq-item-ind")?s.items.push({start:[this.sourceToken]}):r.start.
push(this.sourceToken);return}if(this.indent>s.indent){const l=this.startBlockValue(s);if(l){this.stack.push(l);return}}yield*this.pop(),yield*this.step()}*flowCollection(s){const r=s.items[s.items.length-
1];if(this.type==="flow-error-end"){let l;do yield*this.pop(),l=this.peek(1);while(l?.type==="flow-collection")}else if(s.end.length===0){switch(this.type){case"comma":case"explicit-key-ind":!r||r.sep?
s.items.push({start:[this.sourceToken]}):r.start.push(this.sourceToken);return;case"map-value-ind":!r||r.value?s.items.push({start:[],key:null,sep:[this.sourceToken]}):r.sep?r.sep.push(this.sourceToken):
Object.assign(r,{key:null,sep:[this.sourceToken]});return;case"space":case"comment":case"newline":case"anchor":case"tag":!r||r.value?s.items.push({start:[this.sourceToken]}):r.sep?r.sep.push(this.sourceToken):
r.start.push(this.sourceToken);return;case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{const g=this.flowScalar(this.type);!r||r.value?s.items.push({start:[],key:g,sep:[]}):
r.sep?this.stack.push(g):Object.assign(r,{key:g,sep:[]});return}case"flow-map-end":case"flow-seq-end":s.end.push(this.sourceToken);return}const l=this.startBlockValue(s);l?this.stack.push(l):(yield*this.
pop(),yield*this.step())}else{const l=this.peek(2);if(l.type==="block-map"&&(this.type==="map-value-ind"&&l.indent===s.indent||this.type==="newline"&&!l.items[l.items.length-1].sep))yield*this.pop(),yield*this.
step();else if(this.type==="map-value-ind"&&l.type!=="flow-collection"){const g=A(l),w=i(g);o(s);const m=s.end.splice(1,s.end.length);m.push(this.sourceToken);const y={type:"block-map",offset:s.offset,
indent:s.indent,items:[{start:w,key:s,sep:m}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=y}else yield*this.lineEnd(s)}}flowScalar(s){if(this.onNewLine){let r=this.source.indexOf(`
`)+1;for(;r!==0;)this.onNewLine(this.offset+r),r=this.source.indexOf(`
`,r)+1}return{type:s,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(s){switch(this.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return this.
flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"\
flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"\
explicit-key-ind":{this.onKeyLine=!0;const r=A(s),l=i(r);return l.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:l,explicitKey:!0}]}}case"map-value-ind":{
this.onKeyLine=!0;const r=A(s),l=i(r);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:l,key:null,sep:[this.sourceToken]}]}}}return null}atIndentedComment(s,r){return this.type!==
"comment"||this.indent<=r?!1:s.every(l=>l.type==="newline"||l.type==="space")}*documentEnd(s){this.type!=="doc-mode"&&(s.end?s.end.push(this.sourceToken):s.end=[this.sourceToken],this.type==="newline"&&
(yield*this.pop()))}*lineEnd(s){switch(this.type){case"comma":case"doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newl\
ine":this.onKeyLine=!1;default:s.end?s.end.push(this.sourceToken):s.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}}v.Parser=n}),84047:(function(Z,v,c){var u=c(89984),C=c(3021),E=c(
91464),Q=c(57249),d=c(41127),a=c(66628),A=c(3456);function i(s){const r=s.prettyErrors!==!1;return{lineCounter:s.lineCounter||r&&new a.LineCounter||null,prettyErrors:r}}function t(s,r={}){const{lineCounter:l,
prettyErrors:g}=i(r),w=new A.Parser(l?.addNewLine),m=new u.Composer(r),y=Array.from(m.compose(w.parse(s)));if(g&&l)for(const b of y)b.errors.forEach(E.prettifyError(s,l)),b.warnings.forEach(E.prettifyError(
s,l));return y.length>0?y:Object.assign([],{empty:!0},m.streamInfo())}function o(s,r={}){const{lineCounter:l,prettyErrors:g}=i(r),w=new A.Parser(l?.addNewLine),m=new u.Composer(r);let y=null;for(const b of m.
compose(w.parse(s),!0,s.length))if(!y)y=b;else if(y.options.logLevel!=="silent"){y.errors.push(new E.YAMLParseError(b.range.slice(0,2),"MULTIPLE_DOCS","Source contains multiple documents; please use Y\
AML.parseAllDocuments()"));break}return g&&l&&(y.errors.forEach(E.prettifyError(s,l)),y.warnings.forEach(E.prettifyError(s,l))),y}function n(s,r,l){let g;typeof r=="function"?g=r:l===void 0&&r&&typeof r==
"object"&&(l=r);const w=o(s,l);if(!w)return null;if(w.warnings.forEach(m=>Q.warn(w.options.logLevel,m)),w.errors.length>0){if(w.options.logLevel!=="silent")throw w.errors[0];w.errors=[]}return w.toJS(
Object.assign({reviver:g},l))}function e(s,r,l){let g=null;if(typeof r=="function"||Array.isArray(r)?g=r:l===void 0&&r&&(l=r),typeof l=="string"&&(l=l.length),typeof l=="number"){const w=Math.round(l);
l=w<1?void 0:w>8?{indent:8}:{indent:w}}if(s===void 0){const{keepUndefined:w}=l??r??{};if(!w)return}return d.isDocument(s)&&!g?s.toString(l):new C.Document(s,g,l).toString(l)}v.parse=n,v.parseAllDocuments=
t,v.parseDocument=o,v.stringify=e}),45840:(function(Z,v,c){var u=c(41127),C=c(47451),E=c(1706),Q=c(66464),d=c(90018);const a=(i,t)=>i.key<t.key?-1:i.key>t.key?1:0;class A{constructor({compat:t,customTags:o,
merge:n,resolveKnownTags:e,schema:s,sortMapEntries:r,toStringDefaults:l}){this.compat=Array.isArray(t)?d.getTags(t,"compat"):t?d.getTags(null,t):null,this.name=typeof s=="string"&&s||"core",this.knownTags=
e?d.coreKnownTags:{},this.tags=d.getTags(o,this.name,n),this.toStringOptions=l??null,Object.defineProperty(this,u.MAP,{value:C.map}),Object.defineProperty(this,u.SCALAR,{value:Q.string}),Object.defineProperty(
this,u.SEQ,{value:E.seq}),this.sortMapEntries=typeof r=="function"?r:r===!0?a:null}clone(){const t=Object.create(A.prototype,Object.getOwnPropertyDescriptors(this));return t.tags=this.tags.slice(),t}}
v.Schema=A}),47451:(function(Z,v,c){var u=c(41127),C=c(84454);const E={collection:"map",default:!0,nodeClass:C.YAMLMap,tag:"tag:yaml.org,2002:map",resolve(Q,d){return u.isMap(Q)||d("Expected a mapping\
 for this tag"),Q},createNode:(Q,d,a)=>C.YAMLMap.from(Q,d,a)};v.map=E}),73632:(function(Z,v,c){var u=c(63301);const C={identify:E=>E==null,createNode:()=>new u.Scalar(null),default:!0,tag:"tag:yaml.or\
g,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new u.Scalar(null),stringify:({source:E},Q)=>typeof E=="string"&&C.test.test(E)?E:Q.options.nullStr};v.nullTag=C}),1706:(function(Z,v,c){var u=c(41127),
C=c(92223);const E={collection:"seq",default:!0,nodeClass:C.YAMLSeq,tag:"tag:yaml.org,2002:seq",resolve(Q,d){return u.isSeq(Q)||d("Expected a sequence for this tag"),Q},createNode:(Q,d,a)=>C.YAMLSeq.from(
Q,d,a)};v.seq=E}),66464:(function(Z,v,c){var u=c(83069);const C={identify:E=>typeof E=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:E=>E,stringify(E,Q,d,a){return Q=Object.assign({actualString:!0},
Q),u.stringifyString(E,Q,d,a)}};v.string=C}),73959:(function(Z,v,c){var u=c(63301);const C={identify:E=>typeof E=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,
resolve:E=>new u.Scalar(E[0]==="t"||E[0]==="T"),stringify({source:E,value:Q},d){if(E&&C.test.test(E)){const a=E[0]==="t"||E[0]==="T";if(Q===a)return E}return Q?d.options.trueStr:d.options.falseStr}};v.
boolTag=C}),38405:(function(Z,v,c){var u=c(63301),C=c(28689);const E={identify:a=>typeof a=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:a=>a.
slice(-3).toLowerCase()==="nan"?NaN:a[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:C.stringifyNumber},Q={identify:a=>typeof a=="number",default:!0,tag:"tag:yaml.org,2002:float",
format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,resolve:a=>parseFloat(a),stringify(a){const A=Number(a.value);return isFinite(A)?A.toExponential():C.stringifyNumber(a)}},d={
identify:a=>typeof a=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,resolve(a){const A=new u.Scalar(parseFloat(a)),i=a.indexOf(".");return i!==-1&&a[a.length-
1]==="0"&&(A.minFractionDigits=a.length-i-1),A},stringify:C.stringifyNumber};v.float=d,v.floatExp=Q,v.floatNaN=E}),59874:(function(Z,v,c){var u=c(28689);const C=i=>typeof i=="bigint"||Number.isInteger(
i),E=(i,t,o,{intAsBigInt:n})=>n?BigInt(i):parseInt(i.substring(t),o);function Q(i,t,o){const{value:n}=i;return C(n)&&n>=0?o+n.toString(t):u.stringifyNumber(i)}const d={identify:i=>C(i)&&i>=0,default:!0,
tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(i,t,o)=>E(i,2,8,o),stringify:i=>Q(i,8,"0o")},a={identify:C,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(i,t,o)=>E(
i,0,10,o),stringify:u.stringifyNumber},A={identify:i=>C(i)&&i>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(i,t,o)=>E(i,2,16,o),stringify:i=>Q(i,16,"0x")};v.int=
a,v.intHex=A,v.intOct=d}),70896:(function(Z,v,c){var u=c(47451),C=c(73632),E=c(1706),Q=c(66464),d=c(73959),a=c(38405),A=c(59874);const i=[u.map,E.seq,Q.string,C.nullTag,d.boolTag,A.intOct,A.int,A.intHex,
a.floatNaN,a.floatExp,a.float];v.schema=i}),33559:(function(Z,v,c){var u=c(63301),C=c(47451),E=c(1706);function Q(t){return typeof t=="bigint"||Number.isInteger(t)}const d=({value:t})=>JSON.stringify(
t),a=[{identify:t=>typeof t=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:t=>t,stringify:d},{identify:t=>t==null,createNode:()=>new u.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^null$/,
resolve:()=>null,stringify:d},{identify:t=>typeof t=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:t=>t==="true",stringify:d},{identify:Q,default:!0,tag:"tag:yaml.org\
,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(t,o,{intAsBigInt:n})=>n?BigInt(t):parseInt(t,10),stringify:({value:t})=>Q(t)?t.toString():JSON.stringify(t)},{identify:t=>typeof t=="number",default:!0,
tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,resolve:t=>parseFloat(t),stringify:d}],A={default:!0,tag:"",test:/^/,resolve(t,o){return o(`Unresolved plain\
 scalar ${JSON.stringify(t)}`),t}},i=[C.map,E.seq].concat(a,A);v.schema=i}),90018:(function(Z,v,c){var u=c(47451),C=c(73632),E=c(1706),Q=c(66464),d=c(73959),a=c(38405),A=c(59874),i=c(70896),t=c(33559),
o=c(56083),n=c(90452),e=c(50303),s=c(18385),r=c(35913),l=c(81528),g=c(24371);const w=new Map([["core",i.schema],["failsafe",[u.map,E.seq,Q.string]],["json",t.schema],["yaml11",r.schema],["yaml-1.1",r.
schema]]),m={binary:o.binary,bool:d.boolTag,float:a.float,floatExp:a.floatExp,floatNaN:a.floatNaN,floatTime:g.floatTime,int:A.int,intHex:A.intHex,intOct:A.intOct,intTime:g.intTime,map:u.map,merge:n.merge,
null:C.nullTag,omap:e.omap,pairs:s.pairs,seq:E.seq,set:l.set,timestamp:g.timestamp},y={"tag:yaml.org,2002:binary":o.binary,"tag:yaml.org,2002:merge":n.merge,"tag:yaml.org,2002:omap":e.omap,"tag:yaml.o\
rg,2002:pairs":s.pairs,"tag:yaml.org,2002:set":l.set,"tag:yaml.org,2002:timestamp":g.timestamp};function b(T,S,h){const f=w.get(S);if(f&&!T)return h&&!f.includes(n.merge)?f.concat(n.merge):f.slice();let B=f;
if(!B)if(Array.isArray(T))B=[];else{const p=Array.from(w.keys()).filter(k=>k!=="yaml11").map(k=>JSON.stringify(k)).join(", ");throw new Error(`Unknown schema "${S}"; use one of ${p} or define customTa\
gs array`)}if(Array.isArray(T))for(const p of T)B=B.concat(p);else typeof T=="function"&&(B=T(B.slice()));return h&&(B=B.concat(n.merge)),B.reduce((p,k)=>{const D=typeof k=="string"?m[k]:k;if(!D){const R=JSON.
stringify(k),F=Object.keys(m).map(N=>JSON.stringify(N)).join(", ");throw new Error(`Unknown custom tag ${R}; use one of ${F}`)}return p.includes(D)||p.push(D),p},[])}v.coreKnownTags=y,v.getTags=b}),56083:(function(Z,v,c){
var u=c(20181),C=c(63301),E=c(83069);const Q={identify:d=>d instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(d,a){if(typeof u.Buffer=="function")return u.Buffer.from(d,"base64");
if(typeof atob=="function"){const A=atob(d.replace(/[\n\r]/g,"")),i=new Uint8Array(A.length);for(let t=0;t<A.length;++t)i[t]=A.charCodeAt(t);return i}else return a("This environment does not support r\
eading binary tags; either Buffer or atob is required"),d},stringify({comment:d,type:a,value:A},i,t,o){if(!A)return"";const n=A;let e;if(typeof u.Buffer=="function")e=n instanceof u.Buffer?n.toString(
"base64"):u.Buffer.from(n.buffer).toString("base64");else if(typeof btoa=="function"){let s="";for(let r=0;r<n.length;++r)s+=String.fromCharCode(n[r]);e=btoa(s)}else throw new Error("This environment \
does not support writing binary tags; either Buffer or btoa is required");if(a??(a=C.Scalar.BLOCK_LITERAL),a!==C.Scalar.QUOTE_DOUBLE){const s=Math.max(i.options.lineWidth-i.indent.length,i.options.minContentWidth),
r=Math.ceil(e.length/s),l=new Array(r);for(let g=0,w=0;g<r;++g,w+=s)l[g]=e.substr(w,s);e=l.join(a===C.Scalar.BLOCK_LITERAL?`
`:" ")}return E.stringifyString({comment:d,type:a,value:e},i,t,o)}};v.binary=Q}),88398:(function(Z,v,c){var u=c(63301);function C({value:d,source:a},A){return a&&(d?E:Q).test.test(a)?a:d?A.options.trueStr:
A.options.falseStr}const E={identify:d=>d===!0,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new u.Scalar(!0),stringify:C},Q={identify:d=>d===!1,
default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,resolve:()=>new u.Scalar(!1),stringify:C};v.falseTag=Q,v.trueTag=E}),35782:(function(Z,v,c){var u=c(63301),C=c(
28689);const E={identify:a=>typeof a=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:a=>a.slice(-3).toLowerCase()==="nan"?NaN:a[0]==="-"?
Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:C.stringifyNumber},Q={identify:a=>typeof a=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
resolve:a=>parseFloat(a.replace(/_/g,"")),stringify(a){const A=Number(a.value);return isFinite(A)?A.toExponential():C.stringifyNumber(a)}},d={identify:a=>typeof a=="number",default:!0,tag:"tag:yaml.or\
g,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(a){const A=new u.Scalar(parseFloat(a.replace(/_/g,""))),i=a.indexOf(".");if(i!==-1){const t=a.substring(i+1).replace(/_/g,"");t[t.length-
1]==="0"&&(A.minFractionDigits=t.length)}return A},stringify:C.stringifyNumber};v.float=d,v.floatExp=Q,v.floatNaN=E}),10873:(function(Z,v,c){var u=c(28689);const C=t=>typeof t=="bigint"||Number.isInteger(
t);function E(t,o,n,{intAsBigInt:e}){const s=t[0];if((s==="-"||s==="+")&&(o+=1),t=t.substring(o).replace(/_/g,""),e){switch(n){case 2:t=`0b${t}`;break;case 8:t=`0o${t}`;break;case 16:t=`0x${t}`;break}
const l=BigInt(t);return s==="-"?BigInt(-1)*l:l}const r=parseInt(t,n);return s==="-"?-1*r:r}function Q(t,o,n){const{value:e}=t;if(C(e)){const s=e.toString(o);return e<0?"-"+n+s.substr(1):n+s}return u.
stringifyNumber(t)}const d={identify:C,default:!0,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(t,o,n)=>E(t,2,2,n),stringify:t=>Q(t,2,"0b")},a={identify:C,default:!0,tag:"t\
ag:yaml.org,2002:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(t,o,n)=>E(t,1,8,n),stringify:t=>Q(t,8,"0")},A={identify:C,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9][0-9_]*$/,resolve:(t,o,n)=>E(
t,0,10,n),stringify:u.stringifyNumber},i={identify:C,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(t,o,n)=>E(t,2,16,n),stringify:t=>Q(t,16,"0x")};v.int=A,v.
intBin=d,v.intHex=i,v.intOct=a}),90452:(function(Z,v,c){var u=c(41127),C=c(63301);const E="<<",Q={identify:t=>t===E||typeof t=="symbol"&&t.description===E,default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,
resolve:()=>Object.assign(new C.Scalar(Symbol(E)),{addToJSMap:a}),stringify:()=>E},d=(t,o)=>(Q.identify(o)||u.isScalar(o)&&(!o.type||o.type===C.Scalar.PLAIN)&&Q.identify(o.value))&&t?.doc.schema.tags.
some(n=>n.tag===Q.tag&&n.default);function a(t,o,n){const e=i(t,n);if(u.isSeq(e))for(const s of e.items)A(t,o,s);else if(Array.isArray(e))for(const s of e)A(t,o,s);else A(t,o,e)}function A(t,o,n){const e=i(
t,n);if(!u.isMap(e))throw new Error("Merge sources must be maps or map aliases");const s=e.toJSON(null,t,Map);for(const[r,l]of s)o instanceof Map?o.has(r)||o.set(r,l):o instanceof Set?o.add(r):Object.
prototype.hasOwnProperty.call(o,r)||Object.defineProperty(o,r,{value:l,writable:!0,enumerable:!0,configurable:!0});return o}function i(t,o){return t&&u.isAlias(o)?o.resolve(t.doc,t):o}v.addMergeToJSMap=
a,v.isMergeKey=d,v.merge=Q}),50303:(function(Z,v,c){var u=c(41127),C=c(74043),E=c(84454),Q=c(92223),d=c(18385);class a extends Q.YAMLSeq{constructor(){super(),this.add=E.YAMLMap.prototype.add.bind(this),
this.delete=E.YAMLMap.prototype.delete.bind(this),this.get=E.YAMLMap.prototype.get.bind(this),this.has=E.YAMLMap.prototype.has.bind(this),this.set=E.YAMLMap.prototype.set.bind(this),this.tag=a.tag}toJSON(t,o){
if(!o)return super.toJSON(t);const n=new Map;o?.onCreate&&o.onCreate(n);for(const e of this.items){let s,r;if(u.isPair(e)?(s=C.toJS(e.key,"",o),r=C.toJS(e.value,s,o)):s=C.toJS(e,"",o),n.has(s))throw new Error(
"Ordered maps must not include duplicate keys");n.set(s,r)}return n}static from(t,o,n){const e=d.createPairs(t,o,n),s=new this;return s.items=e.items,s}}a.tag="tag:yaml.org,2002:omap";const A={collection:"\
seq",identify:i=>i instanceof Map,nodeClass:a,default:!1,tag:"tag:yaml.org,2002:omap",resolve(i,t){const o=d.resolvePairs(i,t),n=[];for(const{key:e}of o.items)u.isScalar(e)&&(n.includes(e.value)?t(`Or\
dered maps must not include duplicate keys: ${e.value}`):n.push(e.value));return Object.assign(new a,o)},createNode:(i,t,o)=>a.from(i,t,o)};v.YAMLOMap=a,v.omap=A}),18385:(function(Z,v,c){var u=c(41127),
C=c(57165),E=c(63301),Q=c(92223);function d(i,t){if(u.isSeq(i))for(let o=0;o<i.items.length;++o){let n=i.items[o];if(!u.isPair(n)){if(u.isMap(n)){n.items.length>1&&t("Each pair must have its own seque\
nce indicator");const e=n.items[0]||new C.Pair(new E.Scalar(null));if(n.commentBefore&&(e.key.commentBefore=e.key.commentBefore?`${n.commentBefore}
${e.key.commentBefore}`:n.commentBefore),n.comment){const s=e.value??e.key;s.comment=s.comment?`${n.comment}
${s.comment}`:n.comment}n=e}i.items[o]=u.isPair(n)?n:new C.Pair(n)}}else t("Expected a sequence for this tag");return i}function a(i,t,o){const{replacer:n}=o,e=new Q.YAMLSeq(i);e.tag="tag:yaml.org,200\
2:pairs";let s=0;if(t&&Symbol.iterator in Object(t))for(let r of t){typeof n=="function"&&(r=n.call(t,String(s++),r));let l,g;if(Array.isArray(r))if(r.length===2)l=r[0],g=r[1];else throw new TypeError(
`Expected [key, value] tuple: ${r}`);else if(r&&r instanceof Object){const w=Object.keys(r);if(w.length===1)l=w[0],g=r[l];else throw new TypeError(`Expected tuple with one key, not ${w.length} keys`)}else
l=r;e.items.push(C.createPair(l,g,o))}return e}const A={collection:"seq",default:!1,tag:"tag:yaml.org,2002:pairs",resolve:d,createNode:a};v.createPairs=a,v.pairs=A,v.resolvePairs=d}),35913:(function(Z,v,c){
var u=c(47451),C=c(73632),E=c(1706),Q=c(66464),d=c(56083),a=c(88398),A=c(35782),i=c(10873),t=c(90452),o=c(50303),n=c(18385),e=c(81528),s=c(24371);const r=[u.map,E.seq,Q.string,C.nullTag,a.trueTag,a.falseTag,
i.intBin,i.intOct,i.int,i.intHex,A.floatNaN,A.floatExp,A.float,d.binary,t.merge,o.omap,n.pairs,e.set,s.intTime,s.floatTime,s.timestamp];v.schema=r}),81528:(function(Z,v,c){var u=c(41127),C=c(57165),E=c(
84454);class Q extends E.YAMLMap{constructor(A){super(A),this.tag=Q.tag}add(A){let i;u.isPair(A)?i=A:A&&typeof A=="object"&&"key"in A&&"value"in A&&A.value===null?i=new C.Pair(A.key,null):i=new C.Pair(
A,null),E.findPair(this.items,i.key)||this.items.push(i)}get(A,i){const t=E.findPair(this.items,A);return!i&&u.isPair(t)?u.isScalar(t.key)?t.key.value:t.key:t}set(A,i){if(typeof i!="boolean")throw new Error(
`Expected boolean value for set(key, value) in a YAML set, not ${typeof i}`);const t=E.findPair(this.items,A);t&&!i?this.items.splice(this.items.indexOf(t),1):!t&&i&&this.items.push(new C.Pair(A))}toJSON(A,i){
return super.toJSON(A,i,Set)}toString(A,i,t){if(!A)return JSON.stringify(this);if(this.hasAllNullValues(!0))return super.toString(Object.assign({},A,{allNullValues:!0}),i,t);throw new Error("Set items\
 must all have null values")}static from(A,i,t){const{replacer:o}=t,n=new this(A);if(i&&Symbol.iterator in Object(i))for(let e of i)typeof o=="function"&&(e=o.call(i,e,e)),n.items.push(C.createPair(e,
null,t));return n}}Q.tag="tag:yaml.org,2002:set";const d={collection:"map",identify:a=>a instanceof Set,nodeClass:Q,default:!1,tag:"tag:yaml.org,2002:set",createNode:(a,A,i)=>Q.from(a,A,i),resolve(a,A){
if(u.isMap(a)){if(a.hasAllNullValues(!0))return Object.assign(new Q,a);A("Set items must all have null values")}else A("Expected a mapping for this tag");return a}};v.YAMLSet=Q,v.set=d}),24371:(function(Z,v,c){
var u=c(28689);function C(A,i){const t=A[0],o=t==="-"||t==="+"?A.substring(1):A,n=s=>i?BigInt(s):Number(s),e=o.replace(/_/g,"").split(":").reduce((s,r)=>s*n(60)+n(r),n(0));return t==="-"?n(-1)*e:e}function E(A){
let{value:i}=A,t=s=>s;if(typeof i=="bigint")t=s=>BigInt(s);else if(isNaN(i)||!isFinite(i))return u.stringifyNumber(A);let o="";i<0&&(o="-",i*=t(-1));const n=t(60),e=[i%n];return i<60?e.unshift(0):(i=(i-
e[0])/n,e.unshift(i%n),i>=60&&(i=(i-e[0])/n,e.unshift(i))),o+e.map(s=>String(s).padStart(2,"0")).join(":").replace(/000000\d*$/,"")}const Q={identify:A=>typeof A=="bigint"||Number.isInteger(A),default:!0,
tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,resolve:(A,i,{intAsBigInt:t})=>C(A,t),stringify:E},d={identify:A=>typeof A=="number",default:!0,tag:"tag:yaml.org,\
2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,resolve:A=>C(A,!1),stringify:E},a={identify:A=>A instanceof Date,default:!0,tag:"tag:yaml.org,2002:timestamp",test:RegExp(
"^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(A){const i=A.match(a.test);if(!i)throw new Error(
"!!timestamp expects a date, starting with yyyy-mm-dd");const[,t,o,n,e,s,r]=i.map(Number),l=i[7]?Number((i[7]+"00").substr(1,3)):0;let g=Date.UTC(t,o-1,n,e||0,s||0,r||0,l);const w=i[8];if(w&&w!=="Z"){
let m=C(w,!1);Math.abs(m)<30&&(m*=60),g-=6e4*m}return new Date(g)},stringify:({value:A})=>A?.toISOString().replace(/(T00:00:00)?\.000Z$/,"")??""};v.floatTime=d,v.intTime=Q,v.timestamp=a}),34475:(function(Z,v){
const c="flow",u="block",C="quoted";function E(d,a,A="flow",{indentAtStart:i,lineWidth:t=80,minContentWidth:o=20,onFold:n,onOverflow:e}={}){if(!t||t<0)return d;t<o&&(o=0);const s=Math.max(1+o,1+t-a.length);
if(d.length<=s)return d;const r=[],l={};let g=t-a.length;typeof i=="number"&&(i>t-Math.max(2,o)?r.push(0):g=t-i);let w,m,y=!1,b=-1,T=-1,S=-1;A===u&&(b=Q(d,b,a.length),b!==-1&&(g=b+s));for(let f;f=d[b+=
1];){if(A===C&&f==="\\"){switch(T=b,d[b+1]){case"x":b+=3;break;case"u":b+=5;break;case"U":b+=9;break;default:b+=1}S=b}if(f===`
`)A===u&&(b=Q(d,b,a.length)),g=b+a.length+s,w=void 0;else{if(f===" "&&m&&m!==" "&&m!==`
`&&m!=="	"){const B=d[b+1];B&&B!==" "&&B!==`
`&&B!=="	"&&(w=b)}if(b>=g)if(w)r.push(w),g=w+s,w=void 0;else if(A===C){for(;m===" "||m==="	";)m=f,f=d[b+=1],y=!0;const B=b>S+1?b-2:T-1;if(l[B])return d;r.push(B),l[B]=!0,g=B+s,w=void 0}else y=!0}m=f}if(y&&
e&&e(),r.length===0)return d;n&&n();let h=d.slice(0,r[0]);for(let f=0;f<r.length;++f){const B=r[f],p=r[f+1]||d.length;B===0?h=`
${a}${d.slice(0,p)}`:(A===C&&l[B]&&(h+=`${d[B]}\\`),h+=`
${a}${d.slice(B+1,p)}`)}return h}function Q(d,a,A){let i=a,t=a+1,o=d[t];for(;o===" "||o==="	";)if(a<t+A)o=d[++a];else{do o=d[++a];while(o&&o!==`
`);i=a,t=a+1,o=d[t]}return i}v.FOLD_BLOCK=u,v.FOLD_FLOW=c,v.FOLD_QUOTED=C,v.foldFlowLines=E}),2148:(function(Z,v,c){var u=c(71596),C=c(41127),E=c(59799),Q=c(83069);function d(t,o){const n=Object.assign(
{blockQuote:!0,commentString:E.stringifyComment,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,falseStr:"false",flowCollectionPadding:!0,
indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,trueStr:"true",verifyAliasOrder:!0},t.schema.toStringOptions,o);let e;switch(n.collectionStyle){case"\
block":e=!1;break;case"flow":e=!0;break;default:e=null}return{anchors:new Set,doc:t,flowCollectionPadding:n.flowCollectionPadding?" ":"",indent:"",indentStep:typeof n.indent=="number"?" ".repeat(n.indent):
"  ",inFlow:e,options:n}}function a(t,o){if(o.tag){const s=t.filter(r=>r.tag===o.tag);if(s.length>0)return s.find(r=>r.format===o.format)??s[0]}let n,e;if(C.isScalar(o)){e=o.value;let s=t.filter(r=>r.
identify?.(e));if(s.length>1){const r=s.filter(l=>l.test);r.length>0&&(s=r)}n=s.find(r=>r.format===o.format)??s.find(r=>!r.format)}else e=o,n=t.find(s=>s.nodeClass&&e instanceof s.nodeClass);if(!n){const s=e?.
constructor?.name??(e===null?"null":typeof e);throw new Error(`Tag not resolved for ${s} value`)}return n}function A(t,o,{anchors:n,doc:e}){if(!e.directives)return"";const s=[],r=(C.isScalar(t)||C.isCollection(
t))&&t.anchor;r&&u.anchorIsValid(r)&&(n.add(r),s.push(`&${r}`));const l=t.tag??(o.default?null:o.tag);return l&&s.push(e.directives.tagString(l)),s.join(" ")}function i(t,o,n,e){if(C.isPair(t))return t.
toString(o,n,e);if(C.isAlias(t)){if(o.doc.directives)return t.toString(o);if(o.resolvedAliases?.has(t))throw new TypeError("Cannot stringify circular structure without alias nodes");o.resolvedAliases?
o.resolvedAliases.add(t):o.resolvedAliases=new Set([t]),t=t.resolve(o.doc)}let s;const r=C.isNode(t)?t:o.doc.createNode(t,{onTagObj:w=>s=w});s??(s=a(o.doc.schema.tags,r));const l=A(r,s,o);l.length>0&&
(o.indentAtStart=(o.indentAtStart??0)+l.length+1);const g=typeof s.stringify=="function"?s.stringify(r,o,n,e):C.isScalar(r)?Q.stringifyString(r,o,n,e):r.toString(o,n,e);return l?C.isScalar(r)||g[0]===
"{"||g[0]==="["?`${l} ${g}`:`${l}
${o.indent}${g}`:g}v.createStringifyContext=d,v.stringify=i}),61212:(function(Z,v,c){var u=c(41127),C=c(2148),E=c(59799);function Q(i,t,o){return(t.inFlow??i.flow?a:d)(i,t,o)}function d({comment:i,items:t},o,{
blockItemPrefix:n,flowChars:e,itemIndent:s,onChompKeep:r,onComment:l}){const{indent:g,options:{commentString:w}}=o,m=Object.assign({},o,{indent:s,type:null});let y=!1;const b=[];for(let S=0;S<t.length;++S){
const h=t[S];let f=null;if(u.isNode(h))!y&&h.spaceBefore&&b.push(""),A(o,b,h.commentBefore,y),h.comment&&(f=h.comment);else if(u.isPair(h)){const p=u.isNode(h.key)?h.key:null;p&&(!y&&p.spaceBefore&&b.
push(""),A(o,b,p.commentBefore,y))}y=!1;let B=C.stringify(h,m,()=>f=null,()=>y=!0);f&&(B+=E.lineComment(B,s,w(f))),y&&f&&(y=!1),b.push(n+B)}let T;if(b.length===0)T=e.start+e.end;else{T=b[0];for(let S=1;S<
b.length;++S){const h=b[S];T+=h?`
${g}${h}`:`
`}}return i?(T+=`
`+E.indentComment(w(i),g),l&&l()):y&&r&&r(),T}function a({items:i},t,{flowChars:o,itemIndent:n}){const{indent:e,indentStep:s,flowCollectionPadding:r,options:{commentString:l}}=t;n+=s;const g=Object.assign(
{},t,{indent:n,inFlow:!0,type:null});let w=!1,m=0;const y=[];for(let S=0;S<i.length;++S){const h=i[S];let f=null;if(u.isNode(h))h.spaceBefore&&y.push(""),A(t,y,h.commentBefore,!1),h.comment&&(f=h.comment);else if(u.
isPair(h)){const p=u.isNode(h.key)?h.key:null;p&&(p.spaceBefore&&y.push(""),A(t,y,p.commentBefore,!1),p.comment&&(w=!0));const k=u.isNode(h.value)?h.value:null;k?(k.comment&&(f=k.comment),k.commentBefore&&
(w=!0)):h.value==null&&p?.comment&&(f=p.comment)}f&&(w=!0);let B=C.stringify(h,g,()=>f=null);w||(w=y.length>m||B.includes(`
`)),S<i.length-1?B+=",":t.options.trailingComma&&(t.options.lineWidth>0&&(w||(w=y.reduce((p,k)=>p+k.length+2,2)+(B.length+2)>t.options.lineWidth)),w&&(B+=",")),f&&(B+=E.lineComment(B,n,l(f))),y.push(B),
m=y.length}const{start:b,end:T}=o;if(y.length===0)return b+T;if(!w){const S=y.reduce((h,f)=>h+f.length+2,2);w=t.options.lineWidth>0&&S>t.options.lineWidth}if(w){let S=b;for(const h of y)S+=h?`
${s}${e}${h}`:`
`;return`${S}
${e}${T}`}else return`${b}${r}${y.join(" ")}${r}${T}`}function A({indent:i,options:{commentString:t}},o,n,e){if(n&&e&&(n=n.replace(/^\n+/,"")),n){const s=E.indentComment(t(n),i);o.push(s.trimStart())}}
v.stringifyCollection=Q}),59799:(function(Z,v){const c=E=>E.replace(/^(?!$)(?: $)?/gm,"#");function u(E,Q){return/^\n+$/.test(E)?E.substring(1):Q?E.replace(/^(?! *$)/gm,Q):E}const C=(E,Q,d)=>E.endsWith(
`
`)?u(d,Q):d.includes(`
`)?`
`+u(d,Q):(E.endsWith(" ")?"":" ")+d;v.indentComment=u,v.lineComment=C,v.stringifyComment=c}),6829:(function(Z,v,c){var u=c(41127),C=c(2148),E=c(59799);function Q(d,a){const A=[];let i=a.directives===!0;
if(a.directives!==!1&&d.directives){const s=d.directives.toString(d);s?(A.push(s),i=!0):d.directives.docStart&&(i=!0)}i&&A.push("---");const t=C.createStringifyContext(d,a),{commentString:o}=t.options;
if(d.commentBefore){A.length!==1&&A.unshift("");const s=o(d.commentBefore);A.unshift(E.indentComment(s,""))}let n=!1,e=null;if(d.contents){if(u.isNode(d.contents)){if(d.contents.spaceBefore&&i&&A.push(
""),d.contents.commentBefore){const l=o(d.contents.commentBefore);A.push(E.indentComment(l,""))}t.forceBlockIndent=!!d.comment,e=d.contents.comment}const s=e?void 0:()=>n=!0;let r=C.stringify(d.contents,
t,()=>e=null,s);e&&(r+=E.lineComment(r,"",o(e))),(r[0]==="|"||r[0]===">")&&A[A.length-1]==="---"?A[A.length-1]=`--- ${r}`:A.push(r)}else A.push(C.stringify(d.contents,t));if(d.directives?.docEnd)if(d.
comment){const s=o(d.comment);s.includes(`
`)?(A.push("..."),A.push(E.indentComment(s,""))):A.push(`... ${s}`)}else A.push("...");else{let s=d.comment;s&&n&&(s=s.replace(/^\n+/,"")),s&&((!n||e)&&A[A.length-1]!==""&&A.push(""),A.push(E.indentComment(
o(s),"")))}return A.join(`
`)+`
`}v.stringifyDocument=Q}),28689:(function(Z,v){function c({format:u,minFractionDigits:C,tag:E,value:Q}){if(typeof Q=="bigint")return String(Q);const d=typeof Q=="number"?Q:Number(Q);if(!isFinite(d))return isNaN(
d)?".nan":d<0?"-.inf":".inf";let a=Object.is(Q,-0)?"-0":JSON.stringify(Q);if(!u&&C&&(!E||E==="tag:yaml.org,2002:float")&&/^-?\d/.test(a)&&!a.includes("e")){let A=a.indexOf(".");A<0&&(A=a.length,a+=".");
let i=C-(a.length-A-1);for(;i-- >0;)a+="0"}return a}v.stringifyNumber=c}),59748:(function(Z,v,c){var u=c(41127),C=c(63301),E=c(2148),Q=c(59799);function d({key:a,value:A},i,t,o){const{allNullValues:n,
doc:e,indent:s,indentStep:r,options:{commentString:l,indentSeq:g,simpleKeys:w}}=i;let m=u.isNode(a)&&a.comment||null;if(w){if(m)throw new Error("With simple keys, key nodes cannot have comments");if(u.
isCollection(a)||!u.isNode(a)&&typeof a=="object"){const R="With simple keys, collection cannot be used as a key value";throw new Error(R)}}let y=!w&&(!a||m&&A==null&&!i.inFlow||u.isCollection(a)||(u.
isScalar(a)?a.type===C.Scalar.BLOCK_FOLDED||a.type===C.Scalar.BLOCK_LITERAL:typeof a=="object"));i=Object.assign({},i,{allNullValues:!1,implicitKey:!y&&(w||!n),indent:s+r});let b=!1,T=!1,S=E.stringify(
a,i,()=>b=!0,()=>T=!0);if(!y&&!i.inFlow&&S.length>1024){if(w)throw new Error("With simple keys, single line scalar must not span more than 1024 characters");y=!0}if(i.inFlow){if(n||A==null)return b&&t&&
t(),S===""?"?":y?`? ${S}`:S}else if(n&&!w||A==null&&y)return S=`? ${S}`,m&&!b?S+=Q.lineComment(S,i.indent,l(m)):T&&o&&o(),S;b&&(m=null),y?(m&&(S+=Q.lineComment(S,i.indent,l(m))),S=`? ${S}
${s}:`):(S=`${S}:`,m&&(S+=Q.lineComment(S,i.indent,l(m))));let h,f,B;u.isNode(A)?(h=!!A.spaceBefore,f=A.commentBefore,B=A.comment):(h=!1,f=null,B=null,A&&typeof A=="object"&&(A=e.createNode(A))),i.implicitKey=
!1,!y&&!m&&u.isScalar(A)&&(i.indentAtStart=S.length+1),T=!1,!g&&r.length>=2&&!i.inFlow&&!y&&u.isSeq(A)&&!A.flow&&!A.tag&&!A.anchor&&(i.indent=i.indent.substring(2));let p=!1;const k=E.stringify(A,i,()=>p=
!0,()=>T=!0);let D=" ";if(m||h||f){if(D=h?`
`:"",f){const R=l(f);D+=`
${Q.indentComment(R,i.indent)}`}k===""&&!i.inFlow?D===`
`&&B&&(D=`

`):D+=`
${i.indent}`}else if(!y&&u.isCollection(A)){const R=k[0],F=k.indexOf(`
`),N=F!==-1,G=i.inFlow??A.flow??A.items.length===0;if(N||!G){let M=!1;if(N&&(R==="&"||R==="!")){let W=k.indexOf(" ");R==="&"&&W!==-1&&W<F&&k[W+1]==="!"&&(W=k.indexOf(" ",W+1)),(W===-1||F<W)&&(M=!0)}M||
(D=`
${i.indent}`)}}else(k===""||k[0]===`
`)&&(D="");return S+=D+k,i.inFlow?p&&t&&t():B&&!p?S+=Q.lineComment(S,i.indent,l(B)):T&&o&&o(),S}v.stringifyPair=d}),83069:(function(Z,v,c){var u=c(63301),C=c(34475);const E=(s,r)=>({indentAtStart:r?s.
indent.length:s.indentAtStart,lineWidth:s.options.lineWidth,minContentWidth:s.options.minContentWidth}),Q=s=>/^(%|---|\.\.\.)/m.test(s);function d(s,r,l){if(!r||r<0)return!1;const g=r-l,w=s.length;if(w<=
g)return!1;for(let m=0,y=0;m<w;++m)if(s[m]===`
`){if(m-y>g)return!0;if(y=m+1,w-y<=g)return!1}return!0}function a(s,r){const l=JSON.stringify(s);if(r.options.doubleQuotedAsJSON)return l;const{implicitKey:g}=r,w=r.options.doubleQuotedMinMultiLineLength,
m=r.indent||(Q(s)?"  ":"");let y="",b=0;for(let T=0,S=l[T];S;S=l[++T])if(S===" "&&l[T+1]==="\\"&&l[T+2]==="n"&&(y+=l.slice(b,T)+"\\ ",T+=1,b=T,S="\\"),S==="\\")switch(l[T+1]){case"u":{y+=l.slice(b,T);
const h=l.substr(T+2,4);switch(h){case"0000":y+="\\0";break;case"0007":y+="\\a";break;case"000b":y+="\\v";break;case"001b":y+="\\e";break;case"0085":y+="\\N";break;case"00a0":y+="\\_";break;case"2028":
y+="\\L";break;case"2029":y+="\\P";break;default:h.substr(0,2)==="00"?y+="\\x"+h.substr(2):y+=l.substr(T,6)}T+=5,b=T+1}break;case"n":if(g||l[T+2]==='"'||l.length<w)T+=1;else{for(y+=l.slice(b,T)+`

`;l[T+2]==="\\"&&l[T+3]==="n"&&l[T+4]!=='"';)y+=`
`,T+=2;y+=m,l[T+2]===" "&&(y+="\\"),T+=1,b=T+1}break;default:T+=1}return y=b?y+l.slice(b):l,g?y:C.foldFlowLines(y,m,C.FOLD_QUOTED,E(r,!1))}function A(s,r){if(r.options.singleQuote===!1||r.implicitKey&&
s.includes(`
`)||/[ \t]\n|\n[ \t]/.test(s))return a(s,r);const l=r.indent||(Q(s)?"  ":""),g="'"+s.replace(/'/g,"''").replace(/\n+/g,`$&
${l}`)+"'";return r.implicitKey?g:C.foldFlowLines(g,l,C.FOLD_FLOW,E(r,!1))}function i(s,r){const{singleQuote:l}=r.options;let g;if(l===!1)g=a;else{const w=s.includes('"'),m=s.includes("'");w&&!m?g=A:m&&
!w?g=a:g=l?A:a}return g(s,r)}let t;try{t=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{t=/\n+(?!\n|$)/g}function o({comment:s,type:r,value:l},g,w,m){const{blockQuote:y,commentString:b,lineWidth:T}=g.options;if(!y||/\n[\t ]+$/.test(l))return i(l,g);const S=g.indent||(g.forceBlockIndent||
Q(l)?"  ":""),h=y==="literal"?!0:y==="folded"||r===u.Scalar.BLOCK_FOLDED?!1:r===u.Scalar.BLOCK_LITERAL?!0:!d(l,T,S.length);if(!l)return h?`|
`:`>
`;let f,B;for(B=l.length;B>0;--B){const W=l[B-1];if(W!==`
`&&W!=="	"&&W!==" ")break}let p=l.substring(B);const k=p.indexOf(`
`);k===-1?f="-":l===p||k!==p.length-1?(f="+",m&&m()):f="",p&&(l=l.slice(0,-p.length),p[p.length-1]===`
`&&(p=p.slice(0,-1)),p=p.replace(t,`$&${S}`));let D=!1,R,F=-1;for(R=0;R<l.length;++R){const W=l[R];if(W===" ")D=!0;else if(W===`
`)F=R;else break}let N=l.substring(0,F<R?F+1:R);N&&(l=l.substring(N.length),N=N.replace(/\n+/g,`$&${S}`));let M=(D?S?"2":"1":"")+f;if(s&&(M+=" "+b(s.replace(/ ?[\r\n]+/g," ")),w&&w()),!h){const W=l.replace(
/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${S}`);let $=!1;const de=E(g,!0);y!=="folded"&&r!==u.Scalar.BLOCK_FOLDED&&(de.onOverflow=()=>{$=!0});const Be=C.
foldFlowLines(`${N}${W}${p}`,S,C.FOLD_BLOCK,de);if(!$)return`>${M}
${S}${Be}`}return l=l.replace(/\n+/g,`$&${S}`),`|${M}
${S}${N}${l}${p}`}function n(s,r,l,g){const{type:w,value:m}=s,{actualString:y,implicitKey:b,indent:T,indentStep:S,inFlow:h}=r;if(b&&m.includes(`
`)||h&&/[[\]{},]/.test(m))return i(m,r);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(m))return b||h||!m.includes(`
`)?i(m,r):o(s,r,l,g);if(!b&&!h&&w!==u.Scalar.PLAIN&&m.includes(`
`))return o(s,r,l,g);if(Q(m)){if(T==="")return r.forceBlockIndent=!0,o(s,r,l,g);if(b&&T===S)return i(m,r)}const f=m.replace(/\n+/g,`$&
${T}`);if(y){const B=D=>D.default&&D.tag!=="tag:yaml.org,2002:str"&&D.test?.test(f),{compat:p,tags:k}=r.doc.schema;if(k.some(B)||p?.some(B))return i(m,r)}return b?f:C.foldFlowLines(f,T,C.FOLD_FLOW,E(r,
!1))}function e(s,r,l,g){const{implicitKey:w,inFlow:m}=r,y=typeof s.value=="string"?s:Object.assign({},s,{value:String(s.value)});let{type:b}=s;b!==u.Scalar.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.
test(y.value)&&(b=u.Scalar.QUOTE_DOUBLE);const T=h=>{switch(h){case u.Scalar.BLOCK_FOLDED:case u.Scalar.BLOCK_LITERAL:return w||m?i(y.value,r):o(y,r,l,g);case u.Scalar.QUOTE_DOUBLE:return a(y.value,r);case u.
Scalar.QUOTE_SINGLE:return A(y.value,r);case u.Scalar.PLAIN:return n(y,r,l,g);default:return null}};let S=T(b);if(S===null){const{defaultKeyType:h,defaultStringType:f}=r.options,B=w&&h||f;if(S=T(B),S===
null)throw new Error(`Unsupported default string type ${B}`)}return S}v.stringifyString=e}),10204:(function(Z,v,c){var u=c(41127);const C=Symbol("break visit"),E=Symbol("skip children"),Q=Symbol("remo\
ve node");function d(e,s){const r=t(s);u.isDocument(e)?a(null,e.contents,r,Object.freeze([e]))===Q&&(e.contents=null):a(null,e,r,Object.freeze([]))}d.BREAK=C,d.SKIP=E,d.REMOVE=Q;function a(e,s,r,l){const g=o(
e,s,r,l);if(u.isNode(g)||u.isPair(g))return n(e,l,g),a(e,g,r,l);if(typeof g!="symbol"){if(u.isCollection(s)){l=Object.freeze(l.concat(s));for(let w=0;w<s.items.length;++w){const m=a(w,s.items[w],r,l);
if(typeof m=="number")w=m-1;else{if(m===C)return C;m===Q&&(s.items.splice(w,1),w-=1)}}}else if(u.isPair(s)){l=Object.freeze(l.concat(s));const w=a("key",s.key,r,l);if(w===C)return C;w===Q&&(s.key=null);
const m=a("value",s.value,r,l);if(m===C)return C;m===Q&&(s.value=null)}}return g}async function A(e,s){const r=t(s);u.isDocument(e)?await i(null,e.contents,r,Object.freeze([e]))===Q&&(e.contents=null):
await i(null,e,r,Object.freeze([]))}A.BREAK=C,A.SKIP=E,A.REMOVE=Q;async function i(e,s,r,l){const g=await o(e,s,r,l);if(u.isNode(g)||u.isPair(g))return n(e,l,g),i(e,g,r,l);if(typeof g!="symbol"){if(u.
isCollection(s)){l=Object.freeze(l.concat(s));for(let w=0;w<s.items.length;++w){const m=await i(w,s.items[w],r,l);if(typeof m=="number")w=m-1;else{if(m===C)return C;m===Q&&(s.items.splice(w,1),w-=1)}}}else if(u.
isPair(s)){l=Object.freeze(l.concat(s));const w=await i("key",s.key,r,l);if(w===C)return C;w===Q&&(s.key=null);const m=await i("value",s.value,r,l);if(m===C)return C;m===Q&&(s.value=null)}}return g}function t(e){
return typeof e=="object"&&(e.Collection||e.Node||e.Value)?Object.assign({Alias:e.Node,Map:e.Node,Scalar:e.Node,Seq:e.Node},e.Value&&{Map:e.Value,Scalar:e.Value,Seq:e.Value},e.Collection&&{Map:e.Collection,
Seq:e.Collection},e):e}function o(e,s,r,l){if(typeof r=="function")return r(e,s,l);if(u.isMap(s))return r.Map?.(e,s,l);if(u.isSeq(s))return r.Seq?.(e,s,l);if(u.isPair(s))return r.Pair?.(e,s,l);if(u.isScalar(
s))return r.Scalar?.(e,s,l);if(u.isAlias(s))return r.Alias?.(e,s,l)}function n(e,s,r){const l=s[s.length-1];if(u.isCollection(l))l.items[e]=r;else if(u.isPair(l))e==="key"?l.key=r:l.value=r;else if(u.
isDocument(l))l.contents=r;else{const g=u.isAlias(l)?"alias":"scalar";throw new Error(`Cannot replace node with ${g} parent`)}}v.visit=d,v.visitAsync=A}),81260:(function(Z,v,c){c.d(v,{m:()=>Je});var u=c(
13193),C=c(70857),E=c(24434),Q=c(35317),d=c(16928),a=c(42613),A=c(79896),i=function(J,K,re,Ae){function ye(Fe){return Fe instanceof re?Fe:new re(function(Me){Me(Fe)})}return new(re||(re=Promise))(function(Fe,Me){
function st(Ne){try{ze(Ae.next(Ne))}catch(je){Me(je)}}function Ze(Ne){try{ze(Ae.throw(Ne))}catch(je){Me(je)}}function ze(Ne){Ne.done?Fe(Ne.value):ye(Ne.value).then(st,Ze)}ze((Ae=Ae.apply(J,K||[])).next())})};
const{chmod:t,copyFile:o,lstat:n,mkdir:e,open:s,readdir:r,rename:l,rm:g,rmdir:w,stat:m,symlink:y,unlink:b}=A.promises,T=process.platform==="win32";function S(J){return i(this,void 0,void 0,function*(){
const K=yield fs.promises.readlink(J);return T&&!K.endsWith("\\")?`${K}\\`:K})}const h=268435456,f=A.constants.O_RDONLY;function B(J){return i(this,void 0,void 0,function*(){try{yield m(J)}catch(K){if(K.
code==="ENOENT")return!1;throw K}return!0})}function p(J){return i(this,arguments,void 0,function*(K,re=!1){return(re?yield m(K):yield n(K)).isDirectory()})}function k(J){if(J=R(J),!J)throw new Error(
'isRooted() parameter "p" cannot be empty');return T?J.startsWith("\\")||/^[A-Z]:/i.test(J):J.startsWith("/")}function D(J,K){return i(this,void 0,void 0,function*(){let re;try{re=yield m(J)}catch(ye){
ye.code!=="ENOENT"&&console.log(`Unexpected error attempting to determine if executable file exists '${J}': ${ye}`)}if(re&&re.isFile()){if(T){const ye=d.extname(J).toUpperCase();if(K.some(Fe=>Fe.toUpperCase()===
ye))return J}else if(F(re))return J}const Ae=J;for(const ye of K){J=Ae+ye,re=void 0;try{re=yield m(J)}catch(Fe){Fe.code!=="ENOENT"&&console.log(`Unexpected error attempting to determine if executable \
file exists '${J}': ${Fe}`)}if(re&&re.isFile()){if(T){try{const Fe=d.dirname(J),Me=d.basename(J).toUpperCase();for(const st of yield r(Fe))if(Me===st.toUpperCase()){J=d.join(Fe,st);break}}catch(Fe){console.
log(`Unexpected error attempting to determine the actual case of the file '${J}': ${Fe}`)}return J}else if(F(re))return J}}return""})}function R(J){return J=J||"",T?(J=J.replace(/\//g,"\\"),J.replace(
/\\\\+/g,"\\")):J.replace(/\/\/+/g,"/")}function F(J){return(J.mode&1)>0||(J.mode&8)>0&&process.getgid!==void 0&&J.gid===process.getgid()||(J.mode&64)>0&&process.getuid!==void 0&&J.uid===process.getuid()}
function N(){var J;return(J=process.env.COMSPEC)!==null&&J!==void 0?J:"cmd.exe"}var G=function(J,K,re,Ae){function ye(Fe){return Fe instanceof re?Fe:new re(function(Me){Me(Fe)})}return new(re||(re=Promise))(
function(Fe,Me){function st(Ne){try{ze(Ae.next(Ne))}catch(je){Me(je)}}function Ze(Ne){try{ze(Ae.throw(Ne))}catch(je){Me(je)}}function ze(Ne){Ne.done?Fe(Ne.value):ye(Ne.value).then(st,Ze)}ze((Ae=Ae.apply(
J,K||[])).next())})};function M(J,K){return G(this,arguments,void 0,function*(re,Ae,ye={}){const{force:Fe,recursive:Me,copySourceDirectory:st}=Ue(ye),Ze=(yield ioUtil.exists(Ae))?yield ioUtil.stat(Ae):
null;if(Ze&&Ze.isFile()&&!Fe)return;const ze=Ze&&Ze.isDirectory()&&st?path.join(Ae,path.basename(re)):Ae;if(!(yield ioUtil.exists(re)))throw new Error(`no such file or directory: ${re}`);if((yield ioUtil.
stat(re)).isDirectory())if(Me)yield Ve(re,ze,0,Fe);else throw new Error(`Failed to copy. ${re} is a directory, but tried to copy without recursive flag.`);else{if(path.relative(re,ze)==="")throw new Error(
`'${ze}' and '${re}' are the same file`);yield Xe(re,ze,Fe)}})}function W(J,K){return G(this,arguments,void 0,function*(re,Ae,ye={}){if(yield ioUtil.exists(Ae)){let Fe=!0;if((yield ioUtil.isDirectory(
Ae))&&(Ae=path.join(Ae,path.basename(re)),Fe=yield ioUtil.exists(Ae)),Fe)if(ye.force==null||ye.force)yield $(Ae);else throw new Error("Destination already exists")}yield de(path.dirname(Ae)),yield ioUtil.
rename(re,Ae)})}function $(J){return G(this,void 0,void 0,function*(){if(ioUtil.IS_WINDOWS&&/[*"<>|]/.test(J))throw new Error('File path must not contain `*`, `"`, `<`, `>` or `|` on Windows');try{yield ioUtil.
rm(J,{force:!0,maxRetries:3,recursive:!0,retryDelay:300})}catch(K){throw new Error(`File was unable to be removed ${K}`)}})}function de(J){return G(this,void 0,void 0,function*(){ok(J,"a path argument\
 must be provided"),yield ioUtil.mkdir(J,{recursive:!0})})}function Be(J,K){return G(this,void 0,void 0,function*(){if(!J)throw new Error("parameter 'tool' is required");if(K){const Ae=yield Be(J,!1);
if(!Ae)throw T?new Error(`Unable to locate executable file: ${J}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also\
 verify the file has a valid extension for an executable file.`):new Error(`Unable to locate executable file: ${J}. Please verify either the file path exists or the file can be found within a director\
y specified by the PATH environment variable. Also check the file mode to verify the file is executable.`);return Ae}const re=yield Re(J);return re&&re.length>0?re[0]:""})}function Re(J){return G(this,
void 0,void 0,function*(){if(!J)throw new Error("parameter 'tool' is required");const K=[];if(T&&process.env.PATHEXT)for(const ye of process.env.PATHEXT.split(d.delimiter))ye&&K.push(ye);if(k(J)){const ye=yield D(
J,K);return ye?[ye]:[]}if(J.includes(d.sep))return[];const re=[];if(process.env.PATH)for(const ye of process.env.PATH.split(d.delimiter))ye&&re.push(ye);const Ae=[];for(const ye of re){const Fe=yield D(
d.join(ye,J),K);Fe&&Ae.push(Fe)}return Ae})}function Ue(J){const K=J.force==null?!0:J.force,re=!!J.recursive,Ae=J.copySourceDirectory==null?!0:!!J.copySourceDirectory;return{force:K,recursive:re,copySourceDirectory:Ae}}
function Ve(J,K,re,Ae){return G(this,void 0,void 0,function*(){if(re>=255)return;re++,yield de(K);const ye=yield ioUtil.readdir(J);for(const Fe of ye){const Me=`${J}/${Fe}`,st=`${K}/${Fe}`;(yield ioUtil.
lstat(Me)).isDirectory()?yield Ve(Me,st,re,Ae):yield Xe(Me,st,Ae)}yield ioUtil.chmod(K,(yield ioUtil.stat(J)).mode)})}function Xe(J,K,re){return G(this,void 0,void 0,function*(){if((yield ioUtil.lstat(
J)).isSymbolicLink()){try{yield ioUtil.lstat(K),yield ioUtil.unlink(K)}catch(ye){ye.code==="EPERM"&&(yield ioUtil.chmod(K,"0666"),yield ioUtil.unlink(K))}const Ae=yield ioUtil.readlink(J);yield ioUtil.
symlink(Ae,K,ioUtil.IS_WINDOWS?"junction":null)}else(!(yield ioUtil.exists(K))||re)&&(yield ioUtil.copyFile(J,K))})}var nt=c(53557),qe=function(J,K,re,Ae){function ye(Fe){return Fe instanceof re?Fe:new re(
function(Me){Me(Fe)})}return new(re||(re=Promise))(function(Fe,Me){function st(Ne){try{ze(Ae.next(Ne))}catch(je){Me(je)}}function Ze(Ne){try{ze(Ae.throw(Ne))}catch(je){Me(je)}}function ze(Ne){Ne.done?
Fe(Ne.value):ye(Ne.value).then(st,Ze)}ze((Ae=Ae.apply(J,K||[])).next())})};const We=process.platform==="win32";class Qe extends E.EventEmitter{constructor(K,re,Ae){if(super(),!K)throw new Error("Param\
eter 'toolPath' cannot be null or empty.");this.toolPath=K,this.args=re||[],this.options=Ae||{}}_debug(K){this.options.listeners&&this.options.listeners.debug&&this.options.listeners.debug(K)}_getCommandString(K,re){
const Ae=this._getSpawnFileName(),ye=this._getSpawnArgs(K);let Fe=re?"":"[command]";if(We)if(this._isCmdFile()){Fe+=Ae;for(const Me of ye)Fe+=` ${Me}`}else if(K.windowsVerbatimArguments){Fe+=`"${Ae}"`;
for(const Me of ye)Fe+=` ${Me}`}else{Fe+=this._windowsQuoteCmdArg(Ae);for(const Me of ye)Fe+=` ${this._windowsQuoteCmdArg(Me)}`}else{Fe+=Ae;for(const Me of ye)Fe+=` ${Me}`}return Fe}_processLineBuffer(K,re,Ae){
try{let ye=re+K.toString(),Fe=ye.indexOf(C.EOL);for(;Fe>-1;){const Me=ye.substring(0,Fe);Ae(Me),ye=ye.substring(Fe+C.EOL.length),Fe=ye.indexOf(C.EOL)}return ye}catch(ye){return this._debug(`error proc\
essing line. Failed with error ${ye}`),""}}_getSpawnFileName(){return We&&this._isCmdFile()?process.env.COMSPEC||"cmd.exe":this.toolPath}_getSpawnArgs(K){if(We&&this._isCmdFile()){let re=`/D /S /C "${this.
_windowsQuoteCmdArg(this.toolPath)}`;for(const Ae of this.args)re+=" ",re+=K.windowsVerbatimArguments?Ae:this._windowsQuoteCmdArg(Ae);return re+='"',[re]}return this.args}_endsWith(K,re){return K.endsWith(
re)}_isCmdFile(){const K=this.toolPath.toUpperCase();return this._endsWith(K,".CMD")||this._endsWith(K,".BAT")}_windowsQuoteCmdArg(K){if(!this._isCmdFile())return this._uvQuoteCmdArg(K);if(!K)return'"\
"';const re=[" ","	","&","(",")","[","]","{","}","^","=",";","!","'","+",",","`","~","|","<",">",'"'];let Ae=!1;for(const Me of K)if(re.some(st=>st===Me)){Ae=!0;break}if(!Ae)return K;let ye='"',Fe=!0;
for(let Me=K.length;Me>0;Me--)ye+=K[Me-1],Fe&&K[Me-1]==="\\"?ye+="\\":K[Me-1]==='"'?(Fe=!0,ye+='"'):Fe=!1;return ye+='"',ye.split("").reverse().join("")}_uvQuoteCmdArg(K){if(!K)return'""';if(!K.includes(
" ")&&!K.includes("	")&&!K.includes('"'))return K;if(!K.includes('"')&&!K.includes("\\"))return`"${K}"`;let re='"',Ae=!0;for(let ye=K.length;ye>0;ye--)re+=K[ye-1],Ae&&K[ye-1]==="\\"?re+="\\":K[ye-1]===
'"'?(Ae=!0,re+="\\"):Ae=!1;return re+='"',re.split("").reverse().join("")}_cloneExecOptions(K){K=K||{};const re={cwd:K.cwd||process.cwd(),env:K.env||process.env,silent:K.silent||!1,windowsVerbatimArguments:K.
windowsVerbatimArguments||!1,failOnStdErr:K.failOnStdErr||!1,ignoreReturnCode:K.ignoreReturnCode||!1,delay:K.delay||1e4};return re.outStream=K.outStream||process.stdout,re.errStream=K.errStream||process.
stderr,re}_getSpawnOptions(K,re){K=K||{};const Ae={};return Ae.cwd=K.cwd,Ae.env=K.env,Ae.windowsVerbatimArguments=K.windowsVerbatimArguments||this._isCmdFile(),K.windowsVerbatimArguments&&(Ae.argv0=`"${re}\
"`),Ae}exec(){return qe(this,void 0,void 0,function*(){return!k(this.toolPath)&&(this.toolPath.includes("/")||We&&this.toolPath.includes("\\"))&&(this.toolPath=d.resolve(process.cwd(),this.options.cwd||
process.cwd(),this.toolPath)),this.toolPath=yield Be(this.toolPath,!0),new Promise((K,re)=>qe(this,void 0,void 0,function*(){this._debug(`exec tool: ${this.toolPath}`),this._debug("arguments:");for(const ze of this.
args)this._debug(`   ${ze}`);const Ae=this._cloneExecOptions(this.options);!Ae.silent&&Ae.outStream&&Ae.outStream.write(this._getCommandString(Ae)+C.EOL);const ye=new De(Ae,this.toolPath);if(ye.on("de\
bug",ze=>{this._debug(ze)}),this.options.cwd&&!(yield B(this.options.cwd)))return re(new Error(`The cwd: ${this.options.cwd} does not exist!`));const Fe=this._getSpawnFileName(),Me=Q.spawn(Fe,this._getSpawnArgs(
Ae),this._getSpawnOptions(this.options,Fe));let st="";Me.stdout&&Me.stdout.on("data",ze=>{this.options.listeners&&this.options.listeners.stdout&&this.options.listeners.stdout(ze),!Ae.silent&&Ae.outStream&&
Ae.outStream.write(ze),st=this._processLineBuffer(ze,st,Ne=>{this.options.listeners&&this.options.listeners.stdline&&this.options.listeners.stdline(Ne)})});let Ze="";if(Me.stderr&&Me.stderr.on("data",
ze=>{ye.processStderr=!0,this.options.listeners&&this.options.listeners.stderr&&this.options.listeners.stderr(ze),!Ae.silent&&Ae.errStream&&Ae.outStream&&(Ae.failOnStdErr?Ae.errStream:Ae.outStream).write(
ze),Ze=this._processLineBuffer(ze,Ze,Ne=>{this.options.listeners&&this.options.listeners.errline&&this.options.listeners.errline(Ne)})}),Me.on("error",ze=>{ye.processError=ze.message,ye.processExited=
!0,ye.processClosed=!0,ye.CheckComplete()}),Me.on("exit",ze=>{ye.processExitCode=ze,ye.processExited=!0,this._debug(`Exit code ${ze} received from tool '${this.toolPath}'`),ye.CheckComplete()}),Me.on(
"close",ze=>{ye.processExitCode=ze,ye.processExited=!0,ye.processClosed=!0,this._debug(`STDIO streams have closed for tool '${this.toolPath}'`),ye.CheckComplete()}),ye.on("done",(ze,Ne)=>{st.length>0&&
this.emit("stdline",st),Ze.length>0&&this.emit("errline",Ze),Me.removeAllListeners(),ze?re(ze):K(Ne)}),this.options.input){if(!Me.stdin)throw new Error("child process missing stdin");Me.stdin.end(this.
options.input)}}))})}}function se(J){const K=[];let re=!1,Ae=!1,ye="";function Fe(Me){Ae&&Me!=='"'&&(ye+="\\"),ye+=Me,Ae=!1}for(let Me=0;Me<J.length;Me++){const st=J.charAt(Me);if(st==='"'){Ae?Fe(st):
re=!re;continue}if(st==="\\"&&Ae){Fe(st);continue}if(st==="\\"&&re){Ae=!0;continue}if(st===" "&&!re){ye.length>0&&(K.push(ye),ye="");continue}Fe(st)}return ye.length>0&&K.push(ye.trim()),K}class De extends E.
EventEmitter{constructor(K,re){if(super(),this.processClosed=!1,this.processError="",this.processExitCode=0,this.processExited=!1,this.processStderr=!1,this.delay=1e4,this.done=!1,this.timeout=null,!re)
throw new Error("toolPath must not be empty");this.options=K,this.toolPath=re,K.delay&&(this.delay=K.delay)}CheckComplete(){this.done||(this.processClosed?this._setResult():this.processExited&&(this.timeout=
(0,nt.setTimeout)(De.HandleTimeout,this.delay,this)))}_debug(K){this.emit("debug",K)}_setResult(){let K;this.processExited&&(this.processError?K=new Error(`There was an error when attempting to execut\
e the process '${this.toolPath}'. This may indicate the process failed to start. Error: ${this.processError}`):this.processExitCode!==0&&!this.options.ignoreReturnCode?K=new Error(`The process '${this.
toolPath}' failed with exit code ${this.processExitCode}`):this.processStderr&&this.options.failOnStdErr&&(K=new Error(`The process '${this.toolPath}' failed because one or more lines were written to \
the STDERR stream`))),this.timeout&&(clearTimeout(this.timeout),this.timeout=null),this.done=!0,this.emit("done",K,this.processExitCode)}static HandleTimeout(K){if(!K.done){if(!K.processClosed&&K.processExited){
const re=`The STDIO streams did not close within ${K.delay/1e3} seconds of the exit event from process '${K.toolPath}'. This may indicate a child process inherited the STDIO streams and has not yet ex\
ited.`;K._debug(re)}K._setResult()}}}var ce=function(J,K,re,Ae){function ye(Fe){return Fe instanceof re?Fe:new re(function(Me){Me(Fe)})}return new(re||(re=Promise))(function(Fe,Me){function st(Ne){try{
ze(Ae.next(Ne))}catch(je){Me(je)}}function Ze(Ne){try{ze(Ae.throw(Ne))}catch(je){Me(je)}}function ze(Ne){Ne.done?Fe(Ne.value):ye(Ne.value).then(st,Ze)}ze((Ae=Ae.apply(J,K||[])).next())})};function Je(J,K,re){
return ce(this,void 0,void 0,function*(){const Ae=se(J);if(Ae.length===0)throw new Error("Parameter 'commandLine' cannot be null or empty.");const ye=Ae[0];return K=Ae.slice(1).concat(K||[]),new Qe(ye,
K,re).exec()})}function le(J,K,re){return ce(this,void 0,void 0,function*(){var Ae,ye;let Fe="",Me="";const st=new StringDecoder("utf8"),Ze=new StringDecoder("utf8"),ze=(Ae=re?.listeners)===null||Ae===
void 0?void 0:Ae.stdout,Ne=(ye=re?.listeners)===null||ye===void 0?void 0:ye.stderr,je=P=>{Me+=Ze.write(P),Ne&&Ne(P)},ot=P=>{Fe+=st.write(P),ze&&ze(P)},xe=Object.assign(Object.assign({},re?.listeners),
{stdout:ot,stderr:je}),ke=yield Je(J,K,Object.assign(Object.assign({},re),{listeners:xe}));return Fe+=st.end(),Me+=Ze.end(),{exitCode:ke,stdout:Fe,stderr:Me}})}}),92413:(function(Z,v,c){c.d(v,{_:()=>ks,
Q:()=>_t});var u=c(79896),C=c(70857);class E{constructor(){var j,q,fe;if(this.payload={},process.env.GITHUB_EVENT_PATH)if((0,u.existsSync)(process.env.GITHUB_EVENT_PATH))this.payload=JSON.parse((0,u.readFileSync)(
process.env.GITHUB_EVENT_PATH,{encoding:"utf8"}));else{const pe=process.env.GITHUB_EVENT_PATH;process.stdout.write(`GITHUB_EVENT_PATH ${pe} does not exist${C.EOL}`)}this.eventName=process.env.GITHUB_EVENT_NAME,
this.sha=process.env.GITHUB_SHA,this.ref=process.env.GITHUB_REF,this.workflow=process.env.GITHUB_WORKFLOW,this.action=process.env.GITHUB_ACTION,this.actor=process.env.GITHUB_ACTOR,this.job=process.env.
GITHUB_JOB,this.runAttempt=parseInt(process.env.GITHUB_RUN_ATTEMPT,10),this.runNumber=parseInt(process.env.GITHUB_RUN_NUMBER,10),this.runId=parseInt(process.env.GITHUB_RUN_ID,10),this.apiUrl=(j=process.
env.GITHUB_API_URL)!==null&&j!==void 0?j:"https://api.github.com",this.serverUrl=(q=process.env.GITHUB_SERVER_URL)!==null&&q!==void 0?q:"https://github.com",this.graphqlUrl=(fe=process.env.GITHUB_GRAPHQL_URL)!==
null&&fe!==void 0?fe:"https://api.github.com/graphql"}get issue(){const j=this.payload;return Object.assign(Object.assign({},this.repo),{number:(j.issue||j.pull_request||j).number})}get repo(){if(process.
env.GITHUB_REPOSITORY){const[j,q]=process.env.GITHUB_REPOSITORY.split("/");return{owner:j,repo:q}}if(this.payload.repository)return{owner:this.payload.repository.owner.login,repo:this.payload.repository.
name};throw new Error("context.repo requires a GITHUB_REPOSITORY environment variable like 'owner/repo'")}}var Q=c(89659),d=c(46752),a=function(x,j,q,fe){function pe(Le){return Le instanceof q?Le:new q(
function(Pe){Pe(Le)})}return new(q||(q=Promise))(function(Le,Pe){function Ke(Ct){try{bt(fe.next(Ct))}catch(Tt){Pe(Tt)}}function ct(Ct){try{bt(fe.throw(Ct))}catch(Tt){Pe(Tt)}}function bt(Ct){Ct.done?Le(
Ct.value):pe(Ct.value).then(Ke,ct)}bt((fe=fe.apply(x,j||[])).next())})};function A(x,j){if(!x&&!j.auth)throw new Error("Parameter token or opts.auth is required");if(x&&j.auth)throw new Error("Paramet\
ers token and opts.auth may not both be specified");return typeof j.auth=="string"?j.auth:`token ${x}`}function i(x){return new Q.HttpClient().getAgent(x)}function t(x){return new Q.HttpClient().getAgentDispatcher(
x)}function o(x){const j=t(x);return(fe,pe)=>a(this,void 0,void 0,function*(){return(0,d.fetch)(fe,Object.assign(Object.assign({},pe),{dispatcher:j}))})}function n(){return process.env.GITHUB_API_URL||
"https://api.github.com"}function e(x){var j;const q=(j=process.env.ACTIONS_ORCHESTRATION_ID)===null||j===void 0?void 0:j.trim();if(q){const pe=`actions_orchestration_id/${q.replace(/[^a-z0-9_.-]/gi,"\
_")}`;return x?.includes(pe)?x:`${x?`${x} `:""}${pe}`}return x}function s(){return typeof navigator=="object"&&"userAgent"in navigator?navigator.userAgent:typeof process=="object"&&process.version!==void 0?
`Node.js/${process.version.substr(1)} (${process.platform}; ${process.arch})`:"<environment undetectable>"}function r(x,j,q,fe){if(typeof q!="function")throw new Error("method for before hook must be \
a function");return fe||(fe={}),Array.isArray(j)?j.reverse().reduce((pe,Le)=>r.bind(null,x,Le,pe,fe),q)():Promise.resolve().then(()=>x.registry[j]?x.registry[j].reduce((pe,Le)=>Le.hook.bind(null,pe,fe),
q)():q(fe))}function l(x,j,q,fe){const pe=fe;x.registry[q]||(x.registry[q]=[]),j==="before"&&(fe=(Le,Pe)=>Promise.resolve().then(pe.bind(null,Pe)).then(Le.bind(null,Pe))),j==="after"&&(fe=(Le,Pe)=>{let Ke;
return Promise.resolve().then(Le.bind(null,Pe)).then(ct=>(Ke=ct,pe(Ke,Pe))).then(()=>Ke)}),j==="error"&&(fe=(Le,Pe)=>Promise.resolve().then(Le.bind(null,Pe)).catch(Ke=>pe(Ke,Pe))),x.registry[q].push({
hook:fe,orig:pe})}function g(x,j,q){if(!x.registry[j])return;const fe=x.registry[j].map(pe=>pe.orig).indexOf(q);fe!==-1&&x.registry[j].splice(fe,1)}const w=Function.bind,m=w.bind(w);function y(x,j,q){
const fe=m(g,null).apply(null,q?[j,q]:[j]);x.api={remove:fe},x.remove=fe,["before","error","after","wrap"].forEach(pe=>{const Le=q?[j,pe,q]:[j,pe];x[pe]=x.api[pe]=m(l,null).apply(null,Le)})}function b(){
const x=Symbol("Singular"),j={registry:{}},q=r.bind(null,j,x);return y(q,j,x),q}function T(){const x={registry:{}},j=r.bind(null,x);return y(j,x),j}const S={Singular:b,Collection:T};var h="0.0.0-devel\
opment",f=`octokit-endpoint.js/${h} ${s()}`,B={method:"GET",baseUrl:"https://api.github.com",headers:{accept:"application/vnd.github.v3+json","user-agent":f},mediaType:{format:""}};function p(x){return x?
Object.keys(x).reduce((j,q)=>(j[q.toLowerCase()]=x[q],j),{}):{}}function k(x){if(typeof x!="object"||x===null||Object.prototype.toString.call(x)!=="[object Object]")return!1;const j=Object.getPrototypeOf(
x);if(j===null)return!0;const q=Object.prototype.hasOwnProperty.call(j,"constructor")&&j.constructor;return typeof q=="function"&&q instanceof q&&Function.prototype.call(q)===Function.prototype.call(x)}
function D(x,j){const q=Object.assign({},x);return Object.keys(j).forEach(fe=>{k(j[fe])?fe in x?q[fe]=D(x[fe],j[fe]):Object.assign(q,{[fe]:j[fe]}):Object.assign(q,{[fe]:j[fe]})}),q}function R(x){for(const j in x)
x[j]===void 0&&delete x[j];return x}function F(x,j,q){if(typeof j=="string"){let[pe,Le]=j.split(" ");q=Object.assign(Le?{method:pe,url:Le}:{url:pe},q)}else q=Object.assign({},j);q.headers=p(q.headers),
R(q),R(q.headers);const fe=D(x||{},q);return q.url==="/graphql"&&(x&&x.mediaType.previews?.length&&(fe.mediaType.previews=x.mediaType.previews.filter(pe=>!fe.mediaType.previews.includes(pe)).concat(fe.
mediaType.previews)),fe.mediaType.previews=(fe.mediaType.previews||[]).map(pe=>pe.replace(/-preview/,""))),fe}function N(x,j){const q=/\?/.test(x)?"&":"?",fe=Object.keys(j);return fe.length===0?x:x+q+
fe.map(pe=>pe==="q"?"q="+j.q.split("+").map(encodeURIComponent).join("+"):`${pe}=${encodeURIComponent(j[pe])}`).join("&")}var G=/\{[^{}}]+\}/g;function M(x){return x.replace(/(?:^\W+)|(?:(?<!\W)\W+$)/g,
"").split(/,/)}function W(x){const j=x.match(G);return j?j.map(M).reduce((q,fe)=>q.concat(fe),[]):[]}function $(x,j){const q={__proto__:null};for(const fe of Object.keys(x))j.indexOf(fe)===-1&&(q[fe]=
x[fe]);return q}function de(x){return x.split(/(%[0-9A-Fa-f]{2})/g).map(function(j){return/%[0-9A-Fa-f]/.test(j)||(j=encodeURI(j).replace(/%5B/g,"[").replace(/%5D/g,"]")),j}).join("")}function Be(x){return encodeURIComponent(
x).replace(/[!'()*]/g,function(j){return"%"+j.charCodeAt(0).toString(16).toUpperCase()})}function Re(x,j,q){return j=x==="+"||x==="#"?de(j):Be(j),q?Be(q)+"="+j:j}function Ue(x){return x!=null}function Ve(x){
return x===";"||x==="&"||x==="?"}function Xe(x,j,q,fe){var pe=x[q],Le=[];if(Ue(pe)&&pe!=="")if(typeof pe=="string"||typeof pe=="number"||typeof pe=="bigint"||typeof pe=="boolean")pe=pe.toString(),fe&&
fe!=="*"&&(pe=pe.substring(0,parseInt(fe,10))),Le.push(Re(j,pe,Ve(j)?q:""));else if(fe==="*")Array.isArray(pe)?pe.filter(Ue).forEach(function(Pe){Le.push(Re(j,Pe,Ve(j)?q:""))}):Object.keys(pe).forEach(
function(Pe){Ue(pe[Pe])&&Le.push(Re(j,pe[Pe],Pe))});else{const Pe=[];Array.isArray(pe)?pe.filter(Ue).forEach(function(Ke){Pe.push(Re(j,Ke))}):Object.keys(pe).forEach(function(Ke){Ue(pe[Ke])&&(Pe.push(
Be(Ke)),Pe.push(Re(j,pe[Ke].toString())))}),Ve(j)?Le.push(Be(q)+"="+Pe.join(",")):Pe.length!==0&&Le.push(Pe.join(","))}else j===";"?Ue(pe)&&Le.push(Be(q)):pe===""&&(j==="&"||j==="?")?Le.push(Be(q)+"="):
pe===""&&Le.push("");return Le}function nt(x){return{expand:qe.bind(null,x)}}function qe(x,j){var q=["+","#",".","/",";","?","&"];return x=x.replace(/\{([^\{\}]+)\}|([^\{\}]+)/g,function(fe,pe,Le){if(pe){
let Ke="";const ct=[];if(q.indexOf(pe.charAt(0))!==-1&&(Ke=pe.charAt(0),pe=pe.substr(1)),pe.split(/,/g).forEach(function(bt){var Ct=/([^:\*]*)(?::(\d+)|(\*))?/.exec(bt);ct.push(...Xe(j,Ke,Ct[1],Ct[2]||
Ct[3]))}),Ke&&Ke!=="+"){var Pe=",";return Ke==="?"?Pe="&":Ke!=="#"&&(Pe=Ke),(ct.length!==0?Ke:"")+ct.join(Pe)}else return ct.join(",")}else return de(Le)}),x==="/"?x:x.replace(/\/$/,"")}function We(x){
let j=x.method.toUpperCase(),q=(x.url||"/").replace(/:([a-z]\w+)/g,"{$1}"),fe=Object.assign({},x.headers),pe,Le=$(x,["method","baseUrl","url","headers","request","mediaType"]);const Pe=W(q);q=nt(q).expand(
Le),/^http/.test(q)||(q=x.baseUrl+q);const Ke=Object.keys(x).filter(Ct=>Pe.includes(Ct)).concat("baseUrl"),ct=$(Le,Ke);if(!/application\/octet-stream/i.test(fe.accept)&&(x.mediaType.format&&(fe.accept=
fe.accept.split(/,/).map(Ct=>Ct.replace(/application\/vnd(\.\w+)(\.v3)?(\.\w+)?(\+json)?$/,`application/vnd$1$2.${x.mediaType.format}`)).join(",")),q.endsWith("/graphql")&&x.mediaType.previews?.length)){
const Ct=fe.accept.match(/(?<![\w-])[\w-]+(?=-preview)/g)||[];fe.accept=Ct.concat(x.mediaType.previews).map(Tt=>{const Ut=x.mediaType.format?`.${x.mediaType.format}`:"+json";return`application/vnd.git\
hub.${Tt}-preview${Ut}`}).join(",")}return["GET","HEAD"].includes(j)?q=N(q,ct):"data"in ct?pe=ct.data:Object.keys(ct).length&&(pe=ct),!fe["content-type"]&&typeof pe<"u"&&(fe["content-type"]="applicati\
on/json; charset=utf-8"),["PATCH","PUT"].includes(j)&&typeof pe>"u"&&(pe=""),Object.assign({method:j,url:q,headers:fe},typeof pe<"u"?{body:pe}:null,x.request?{request:x.request}:null)}function Qe(x,j,q){
return We(F(x,j,q))}function se(x,j){const q=F(x,j),fe=Qe.bind(null,q);return Object.assign(fe,{DEFAULTS:q,defaults:se.bind(null,q),merge:F.bind(null,q),parse:We})}var De=se(null,B);const ce=32,Je=9,le=59,
J=61,K=34,re=92,Ae=44,ye=1,Fe=2,Me=4,st=8,Ze=16,ze=65280,Ne=ye|ze,je=new Uint8Array(256);je[Je]|=Fe,je[ce]|=Fe,je[le]|=Me,je[Ae]|=st;for(let x=128;x<=255;x++)je[x]|=ye;for(const x of"!#$%&'*+-.^_`|~")
je[x.charCodeAt(0)]|=Ze;for(let x=48;x<=57;x++)je[x]|=Ze;for(let x=65;x<=90;x++)je[x]|=ye|Ze;for(let x=97;x<=122;x++)je[x]|=Ze;const ot=(()=>{const x=function(){};return x.prototype=Object.create(null),
x})();function xe(x,j=0,q=x.length){let fe=!1;for(let pe=j;pe<q;pe++){const Le=x.charCodeAt(pe);if(Le===47){if(fe||pe===j||pe>=q-1)return!1;fe=!0}else if(!P(Le))return!1}return fe}function ke(x,j=0,q=x.
length){if(j>=q)return!1;for(let fe=j;fe<q;fe++)if(!P(x.charCodeAt(fe)))return!1;return!0}function P(x){return(je[x]&Ze)!==0}function z(x){const j=x.length;if(j===0)return'""';let q=0;for(;q<j&&P(x.charCodeAt(
q));)q++;if(q===j)return x;let fe='"',pe=0;for(;q<j;){const Le=x.charCodeAt(q);if(Le!==Je&&(Le<ce||Le===127||Le>255))throw new TypeError(`Invalid parameter value: ${x}`);(Le===34||Le===92)&&(fe+=`${x.
slice(pe,q)}\\`,pe=q),q++}return`${fe}${x.slice(pe)}"`}function _(x){const{type:j,parameters:q}=x;if(!j||!xe(j))throw new TypeError(`Invalid type: ${j}`);let fe=j;if(q)for(const pe of Object.keys(q)){
if(!ke(pe))throw new TypeError(`Invalid parameter name: ${pe}`);fe+=`; ${pe}=${z(q[pe])}`}return fe}function Ee(x,j){const q=Me|(j?.comma===!0?st:0),fe=x.length;let pe=j?.start??0;for(;(je[x.charCodeAt(
pe)]&Fe)!==0;)pe++;let Le=pe,Pe=0,Ke=-1,ct=j?.parameters===!1?st:0;for(;Le<fe;){const Ut=x.charCodeAt(Le),Vt=je[Ut];if((Vt&q)!==0){ct|=Vt&st;break}(Vt&Fe)!==0?Ke===-1&&(Ke=Le):Ke=-1,Pe|=Ut&ze|Vt,Le++}
const bt=Ke===-1?Le:Ke,Ct=x.slice(pe,bt),Tt=(Pe&Ne)===0?Ct:Ct.toLowerCase();return Le===fe||ct!==0?{type:Tt,index:Le,parameters:new ot}:Ie(x,Tt,Le,fe,q)}function Ie(x,j,q,fe,pe){const Le=new ot;e:for(;q<
fe;){for(q++;(je[x.charCodeAt(q)]&Fe)!==0;)q++;const Pe=q;let Ke=0,ct=-1;for(;q<fe;){const bt=x.charCodeAt(q),Ct=je[bt];if((Ct&pe)!==0){if((Ct&st)!==0)break e;continue e}if(bt===J){const Tt=ct===-1?q:
ct,Ut=x.slice(Pe,Tt),Vt=(Ke&Ne)===0?Ut:Ut.toLowerCase();for(q++;(je[x.charCodeAt(q)]&Fe)!==0;)q++;if(q<fe&&x.charCodeAt(q)===K){const Xt=++q;let Nt=!1;for(;q<fe;){const Ht=x.charCodeAt(q);if(Ht===K){Le[Vt]===
void 0&&(Le[Vt]=Nt?te(x,Xt,q):x.slice(Xt,q)),q++;let ys=0;for(;q<fe;){const Ns=x.charCodeAt(q),os=je[Ns];if((os&pe)!==0){ys=os&st;break}q++}if(ys!==0)break e;continue e}if(Ht===re&&q+1<fe){Nt=!0,q+=2;
continue}q++}continue e}const Is=q;let us=0,wt=-1;for(;q<fe;){const Xt=x.charCodeAt(q),Nt=je[Xt];if((Nt&pe)!==0){us=Nt&st;break}(Nt&Fe)!==0?wt===-1&&(wt=q):wt=-1,q++}if(Le[Vt]===void 0){const Xt=wt===
-1?q:wt;Le[Vt]=x.slice(Is,Xt)}if(us!==0)break e;continue e}(Ct&Fe)!==0?ct===-1&&(ct=q):ct=-1,Ke|=bt&ze|Ct,q++}}return{type:j,index:q,parameters:Le}}function te(x,j,q){let fe="";for(let pe=j;pe<q;pe++)
x.charCodeAt(pe)===re&&(fe+=x.slice(j,pe),j=++pe);return fe+x.slice(j,q)}const we=/^-?\d+$/,Ge=/^-?\d+n+$/,rt=JSON.stringify,ut=JSON.parse,pt=/^-?\d+n$/,It=/([\[:])?"(-?\d+)n"($|\s*[,\}\]])/g,Dt=/([\[:])?("-?\d+n+)n("$|"\s*[,\}\]])/g,
dt=x=>x===void 0||typeof x=="function"||typeof x=="symbol",Rt=x=>typeof JSON.isRawJSON=="function"&&JSON.isRawJSON(x),_e=x=>typeof x!="string"?x:pt.test(x)?BigInt(x.slice(0,-1)):Ge.test(x)?x.slice(0,-1):
x,ie=(x,j,q,fe,pe)=>typeof x!="function"?fe:x.call(j,q,fe,pe),V=(x,j,q)=>{let fe="";typeof q=="number"?fe=" ".repeat(Math.min(10,Math.max(0,Math.floor(q)))):typeof q=="string"&&(fe=q.slice(0,10));const pe=typeof j==
"function",Le=Array.isArray(j)?new Set(j.map(String)):null,Pe="rawJSON"in JSON,Ke=(wt,Xt,Nt)=>(Nt!==null&&typeof Nt=="object"&&typeof Nt.toJSON=="function"&&(Nt=Nt.toJSON(Xt)),pe&&(Nt=j.call(wt,Xt,Nt)),
Nt!==null&&typeof Nt=="object"&&(Nt instanceof Number||Nt instanceof String||Nt instanceof Boolean)&&(Nt=Nt.valueOf()),!Pe&&typeof Nt=="string"&&Ge.test(Nt)?Nt+"n":typeof Nt=="bigint"?Pe?JSON.rawJSON(
Nt.toString()):Nt.toString()+"n":Nt),ct=Ke({"":x},"",x);if(dt(ct))return;const bt=ct===null||typeof ct!="object",Ct=Rt(ct);if(bt||Ct)return rt(ct);const Tt=(wt,Xt,Nt)=>{const Ht=Array.isArray(Nt);return{
parent:wt,key:Xt,val:Nt,isArray:Ht,length:Ht?Nt.length:0,keys:Ht?null:Object.keys(Nt),index:0,first:!0}},Ut=[];let Vt=0;const Is=[Tt({"":ct},"",ct)],us=new WeakSet([ct]);for(;Is.length>0;){const wt=Is[Is.
length-1];wt.index===0&&(Ut.push(wt.isArray?"[":"{"),Vt++);let Xt=!1;if(wt.isArray)if(wt.index<wt.length){wt.first||Ut.push(","),fe&&Ut.push(`
`+fe.repeat(Vt));const Nt=wt.val[wt.index],Ht=Ke(wt.val,String(wt.index),Nt);if(dt(Ht))Ut.push("null"),wt.first=!1,wt.index++;else{const ys=Ht!==null&&typeof Ht=="object",Ns=Rt(Ht);if(ys&&!Ns){if(us.has(
Ht))throw new TypeError("Converting circular structure to JSON");us.add(Ht),Is.push(Tt(wt.val,String(wt.index),Ht)),wt.first=!1,wt.index++}else Ut.push(rt(Ht)),wt.first=!1,wt.index++}}else Xt=!0;else{
for(;wt.index<wt.keys.length;){const Ht=wt.keys[wt.index++];if(Le&&!Le.has(Ht))continue;const Ns=wt.val[Ht],os=Ke(wt.val,Ht,Ns);if(dt(os))continue;wt.first||Ut.push(","),fe?Ut.push(`
`+fe.repeat(Vt)+rt(Ht)+": "):Ut.push(rt(Ht)+":");const Ws=os!==null&&typeof os=="object",zs=Rt(os);if(Ws&&!zs){if(us.has(os))throw new TypeError("Converting circular structure to JSON");us.add(os),Is.
push(Tt(wt.val,Ht,os)),wt.first=!1;break}else Ut.push(rt(os)),wt.first=!1}wt.index>=wt.keys.length&&Is[Is.length-1]===wt&&(Xt=!0)}Xt&&(Vt--,!wt.first&&fe&&Ut.push(`
`+fe.repeat(Vt)),Ut.push(wt.isArray?"]":"}"),us.delete(wt.val),Is.pop())}return Ut.join("")},X=(x,j,q)=>{const fe=typeof x=="function",pe=Array.isArray(x)?new Set(x.map(String)):null;let Le=!0;return function(Pe,Ke){
const ct=typeof this=="object"&&this!==null&&!Array.isArray(this),bt=!Le&&pe!==null&&ct&&!pe.has(String(Pe));if(Le=!1,!bt)return fe&&(Ke=x.call(this,Pe,Ke)),q&&typeof Ke=="string"&&Ge.test(Ke)?Ke+"n":
typeof Ke=="bigint"?j(Ke):Ke}},Y=(x,j,q)=>{try{if("rawJSON"in JSON)return rt(x,X(j,Pe=>JSON.rawJSON(Pe.toString()),!1),q);if(!x&&typeof x!="bigint")return rt(x,j,q);const pe=rt(x,X(j,Pe=>Pe.toString()+
"n",!0),q);return pe===void 0?void 0:pe.replace(It,"$1$2$3").replace(Dt,"$1$2$3")}catch(fe){if(fe instanceof RangeError){const pe=V(x,j,q);return pe===void 0?void 0:"rawJSON"in JSON?pe:pe.replace(It,"\
$1$2$3").replace(Dt,"$1$2$3")}throw fe}},ae=new Map,he=()=>{const x=JSON.parse.toString();if(ae.has(x))return ae.get(x);try{const j=JSON.parse("1",(q,fe,pe)=>!!pe?.source&&pe.source==="1");return ae.set(
x,j),j}catch{return ae.set(x,!1),!1}},me=function(x,j,q,fe){return j=_e(j),ie(fe,this,x,j,q)},be=(x,j)=>JSON.parse(x,function(q,fe,pe){const Pe=typeof fe=="number"&&(fe>Number.MAX_SAFE_INTEGER||fe<Number.
MIN_SAFE_INTEGER),ct=pe!==void 0&&typeof pe.source=="string"&&we.test(pe.source);return Pe&&ct&&(fe=BigInt(pe.source)),ie(j,this,q,fe,pe)}),Te=Number.MAX_SAFE_INTEGER.toString(),$e=Te.length,at=/"(?:[^"\\]|\\.)*"|-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]+)?/g,
Bt=/^"-?\d+n+"$/,gt=new Set([" ","	","\r",`
`]),Et=(x,j)=>{let q=j;for(;gt.has(x[q]);)q++;return x[q]===":"},mt=(x,j)=>{const q={"":x},fe=[{parent:q,key:"",visited:!1}];for(;fe.length>0;){const pe=fe[fe.length-1];if(pe.visited){const{parent:Le,
key:Pe}=pe;let Ke=_e(Le[Pe]);Ke=ie(j,Le,Pe,Ke),Ke===void 0?Reflect.deleteProperty(Le,Pe):Reflect.defineProperty(Le,Pe,{value:Ke,writable:!0,enumerable:!0,configurable:!0}),fe.pop()}else{pe.visited=!0;
const Le=pe.parent[pe.key];if(Le!==null&&typeof Le=="object"){const Ke=Object.keys(Le);for(let ct=Ke.length-1;ct>=0;ct--)fe.push({parent:Le,key:Ke[ct],visited:!1})}}}return q[""]},St=x=>x.replace(at,(j,q,fe,pe,Le)=>{
const Pe=j[0]==='"';if(Pe&&Bt.test(j)){const Tt=Le+j.length;return Et(x,Tt)?j:j.slice(0,-1)+'n"'}const ct=fe||pe,bt=q&&(q.length<$e||q.length===$e&&q<=Te);return Pe||ct||bt?j:'"'+j+'n"'}),zt=(x,j)=>typeof x!=
"function"?x:function(...q){try{return Reflect.apply(x,this,q)}catch(fe){throw j(),fe}},kt=(x,j)=>{if(typeof x!="string"||!x)return ut(x,j);let q=!1;const fe=zt(j,()=>{q=!0});try{if(he())return be(x,fe);
const pe=St(x);return ut(pe,function(Le,Pe,Ke){return me.call(this,Le,Pe,Ke,fe)})}catch(pe){if(pe instanceof RangeError&&!q){const Le=St(x),Pe=ut(Le);return mt(Pe,j)}throw pe}};class Mt extends Error{name;status;request;response;constructor(j,q,fe){
super(j,{cause:fe.cause}),this.name="HttpError",this.status=Number.parseInt(q),Number.isNaN(this.status)&&(this.status=0);"response"in fe&&(this.response=fe.response);const pe=Object.assign({},fe.request);
fe.request.headers.authorization&&(pe.headers=Object.assign({},fe.request.headers,{authorization:fe.request.headers.authorization.replace(/(?<! ) .*$/," [REDACTED]")})),pe.url=pe.url.replace(/\bclient_secret=\w+/g,
"client_secret=[REDACTED]").replace(/\baccess_token=\w+/g,"access_token=[REDACTED]"),this.request=pe}}var Kt="10.0.19",xt={headers:{"user-agent":`octokit-request.js/${Kt} ${s()}`}};function gs(x){if(typeof x!=
"object"||x===null||Object.prototype.toString.call(x)!=="[object Object]")return!1;const j=Object.getPrototypeOf(x);if(j===null)return!0;const q=Object.prototype.hasOwnProperty.call(j,"constructor")&&
j.constructor;return typeof q=="function"&&q instanceof q&&Function.prototype.call(q)===Function.prototype.call(x)}var Gt=()=>"";async function $t(x){const j=x.request?.fetch||globalThis.fetch;if(!j)throw new Error(
"fetch is not set. Please pass a fetch implementation as new Octokit({ request: { fetch }}). Learn more at https://github.com/octokit/octokit.js/#fetch-missing");const q=x.request?.log||console,fe=x.request?.
parseSuccessResponseBody!==!1,pe=gs(x.body)||Array.isArray(x.body)?Y(x.body):x.body,Le=Object.fromEntries(Object.entries(x.headers).map(([Tt,Ut])=>[Tt,String(Ut)]));let Pe;try{Pe=await j(x.url,{method:x.
method,body:pe,redirect:x.request?.redirect,headers:Le,signal:x.request?.signal,...x.body&&{duplex:"half"}})}catch(Tt){let Ut="Unknown Error";if(Tt instanceof Error){if(Tt.name==="AbortError")throw Tt.
status=500,Tt;Ut=Tt.message,Tt.name==="TypeError"&&"cause"in Tt&&(Tt.cause instanceof Error?Ut=Tt.cause.message:typeof Tt.cause=="string"&&(Ut=Tt.cause))}const Vt=new Mt(Ut,500,{request:x});throw Vt.cause=
Tt,Vt}const Ke=Pe.status,ct=Pe.url,bt=Object.fromEntries(Pe.headers),Ct={url:ct,status:Ke,headers:bt,data:""};if("deprecation"in bt){const Tt=bt.link&&bt.link.match(/<([^<>]+)>; rel="deprecation"/),Ut=Tt&&
Tt.pop();q.warn(`[@octokit/request] "${x.method} ${x.url}" is deprecated. It is scheduled to be removed on ${bt.sunset}${Ut?`. See ${Ut}`:""}`)}if(Ke===204||Ke===205)return Ct;if(x.method==="HEAD"){if(Ke<
400)return Ct;throw new Mt(Pe.statusText,Ke,{response:Ct,request:x})}if(Ke===304)throw Ct.data=await rs(Pe),new Mt("Not modified",Ke,{response:Ct,request:x});if(Ke>=400)throw Ct.data=await rs(Pe),new Mt(
ss(Ct.data),Ke,{response:Ct,request:x});return Ct.data=fe?await rs(Pe):Pe.body,Ct}async function rs(x){const j=x.headers.get("content-type");if(!j)return x.text().catch(Gt);const q=Ee(j);if(Cs(q)){let fe="";
try{return fe=await x.text(),kt(fe)}catch{return fe}}else return q.type.startsWith("text/")||q.parameters.charset?.toLowerCase()==="utf-8"&&q.type!=="application/octet-stream"?x.text().catch(Gt):x.arrayBuffer().
catch(()=>new ArrayBuffer(0))}function Cs(x){return x.type==="application/json"||x.type==="application/graphql-response+json"||x.type==="application/scim+json"}function ss(x){if(typeof x=="string")return x;
if(x instanceof ArrayBuffer)return"Unknown error";if(typeof x=="object"&&x!==null&&"message"in x){const j=x,q="documentation_url"in j?` - ${j.documentation_url}`:"";return Array.isArray(j.errors)?`${j.
message}: ${j.errors.map(fe=>Y(fe)).join(", ")}${q}`:`${j.message}${q}`}return`Unknown error: ${Y(x)}`}function is(x,j){const q=x.defaults(j);return Object.assign(function(pe,Le){const Pe=q.merge(pe,Le);
if(!Pe.request||!Pe.request.hook)return $t(q.parse(Pe));const Ke=(ct,bt)=>$t(q.parse(q.merge(ct,bt)));return Object.assign(Ke,{endpoint:q,defaults:is.bind(null,q)}),Pe.request.hook(Ke,Pe)},{endpoint:q,
defaults:is.bind(null,q)})}var jt=is(De,xt);var Ts="0.0.0-development";function Qs(x){return`Request failed due to following response errors:
`+x.errors.map(j=>` - ${j.message}`).join(`
`)}var qt=class extends Error{constructor(x,j,q){super(Qs(q)),this.request=x,this.headers=j,this.response=q,this.errors=q.errors,this.data=q.data,Error.captureStackTrace&&Error.captureStackTrace(this,
this.constructor)}request;headers;response;name="GraphqlResponseError";errors;data},As=["method","baseUrl","url","headers","request","query","mediaType","operationName"],Bs=["query","method","url"],as=/\/api\/v3\/?$/;
function ds(x,j,q){if(q){if(typeof j=="string"&&"query"in q)return Promise.reject(new Error('[@octokit/graphql] "query" cannot be used as variable name'));for(const Pe in q)if(Bs.includes(Pe))return Promise.
reject(new Error(`[@octokit/graphql] "${Pe}" cannot be used as variable name`))}const fe=typeof j=="string"?Object.assign({query:j},q):j,pe=Object.keys(fe).reduce((Pe,Ke)=>As.includes(Ke)?(Pe[Ke]=fe[Ke],
Pe):(Pe.variables||(Pe.variables={}),Pe.variables[Ke]=fe[Ke],Pe),{}),Le=fe.baseUrl||x.endpoint.DEFAULTS.baseUrl;return as.test(Le)&&(pe.url=Le.replace(as,"/api/graphql")),x(pe).then(Pe=>{if(Pe.data.errors){
const Ke={};for(const ct of Object.keys(Pe.headers))Ke[ct]=Pe.headers[ct];throw new qt(pe,Ke,Pe.data)}return Pe.data.data})}function hs(x,j){const q=x.defaults(j);return Object.assign((pe,Le)=>ds(q,pe,
Le),{defaults:hs.bind(null,q),endpoint:q.endpoint})}var Ys=hs(jt,{headers:{"user-agent":`octokit-graphql.js/${Ts} ${s()}`},method:"POST",url:"/graphql"});function bs(x){return hs(x,{method:"POST",url:"\
/graphql"})}var Us="(?:[a-zA-Z0-9_-]+)",Ls="\\.",oe=new RegExp(`^${Us}${Ls}${Us}${Ls}${Us}$`),ue=oe.test.bind(oe);async function At(x){const j=ue(x),q=x.startsWith("v1.")||x.startsWith("ghs_"),fe=x.startsWith(
"ghu_");return{type:"token",token:x,tokenType:j?"app":q?"installation":fe?"user-to-server":"oauth"}}function Ft(x){return x.split(/\./).length===3?`bearer ${x}`:`token ${x}`}async function Pt(x,j,q,fe){
const pe=j.endpoint.merge(q,fe);return pe.headers.authorization=Ft(x),j(pe)}var Yt=function(j){if(!j)throw new Error("[@octokit/auth-token] No token passed to createTokenAuth");if(typeof j!="string")throw new Error(
"[@octokit/auth-token] Token passed to createTokenAuth is not a string");return j=j.replace(/^(token|bearer) +/i,""),Object.assign(At.bind(null,j),{hook:Pt.bind(null,j)})};const Es="7.0.8",ps=()=>{},Gs=console.
warn.bind(console),Ds=console.error.bind(console);function Ps(x={}){return typeof x.debug!="function"&&(x.debug=ps),typeof x.info!="function"&&(x.info=ps),typeof x.warn!="function"&&(x.warn=Gs),typeof x.
error!="function"&&(x.error=Ds),x}const Rs=`octokit-core.js/${Es} ${s()}`;class Ss{static VERSION=Es;static defaults(j){return class extends this{constructor(...fe){const pe=fe[0]||{};if(typeof j=="fu\
nction"){super(j(pe));return}super(Object.assign({},j,pe,pe.userAgent&&j.userAgent?{userAgent:`${pe.userAgent} ${j.userAgent}`}:null))}}}static plugins=[];static plugin(...j){const q=this.plugins;return class extends this{static plugins=q.
concat(j.filter(pe=>!q.includes(pe)))}}constructor(j={}){const q=new S.Collection,fe={baseUrl:jt.endpoint.DEFAULTS.baseUrl,headers:{},request:Object.assign({},j.request,{hook:q.bind(null,"request")}),
mediaType:{previews:[],format:""}};if(fe.headers["user-agent"]=j.userAgent?`${j.userAgent} ${Rs}`:Rs,j.baseUrl&&(fe.baseUrl=j.baseUrl),j.previews&&(fe.mediaType.previews=j.previews),j.timeZone&&(fe.headers["\
time-zone"]=j.timeZone),this.request=jt.defaults(fe),this.graphql=bs(this.request).defaults(fe),this.log=Ps(j.log),this.hook=q,j.authStrategy){const{authStrategy:Le,...Pe}=j,Ke=Le(Object.assign({request:this.
request,log:this.log,octokit:this,octokitOptions:Pe},j.auth));q.wrap("request",Ke.hook),this.auth=Ke}else if(!j.auth)this.auth=async()=>({type:"unauthenticated"});else{const Le=Yt(j.auth);q.wrap("requ\
est",Le.hook),this.auth=Le}const pe=this.constructor;for(let Le=0;Le<pe.plugins.length;++Le)Object.assign(this,pe.plugins[Le](this,j))}request;graphql;log;hook;auth}const Zt="17.0.0";var ms={actions:{
addCustomLabelsToSelfHostedRunnerForOrg:["POST /orgs/{org}/actions/runners/{runner_id}/labels"],addCustomLabelsToSelfHostedRunnerForRepo:["POST /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"],
addRepoAccessToSelfHostedRunnerGroupInOrg:["PUT /orgs/{org}/actions/runner-groups/{runner_group_id}/repositories/{repository_id}"],addSelectedRepoToOrgSecret:["PUT /orgs/{org}/actions/secrets/{secret_\
name}/repositories/{repository_id}"],addSelectedRepoToOrgVariable:["PUT /orgs/{org}/actions/variables/{name}/repositories/{repository_id}"],approveWorkflowRun:["POST /repos/{owner}/{repo}/actions/runs\
/{run_id}/approve"],cancelWorkflowRun:["POST /repos/{owner}/{repo}/actions/runs/{run_id}/cancel"],createEnvironmentVariable:["POST /repos/{owner}/{repo}/environments/{environment_name}/variables"],createHostedRunnerForOrg:[
"POST /orgs/{org}/actions/hosted-runners"],createOrUpdateEnvironmentSecret:["PUT /repos/{owner}/{repo}/environments/{environment_name}/secrets/{secret_name}"],createOrUpdateOrgSecret:["PUT /orgs/{org}\
/actions/secrets/{secret_name}"],createOrUpdateRepoSecret:["PUT /repos/{owner}/{repo}/actions/secrets/{secret_name}"],createOrgVariable:["POST /orgs/{org}/actions/variables"],createRegistrationTokenForOrg:[
"POST /orgs/{org}/actions/runners/registration-token"],createRegistrationTokenForRepo:["POST /repos/{owner}/{repo}/actions/runners/registration-token"],createRemoveTokenForOrg:["POST /orgs/{org}/actio\
ns/runners/remove-token"],createRemoveTokenForRepo:["POST /repos/{owner}/{repo}/actions/runners/remove-token"],createRepoVariable:["POST /repos/{owner}/{repo}/actions/variables"],createWorkflowDispatch:[
"POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches"],deleteActionsCacheById:["DELETE /repos/{owner}/{repo}/actions/caches/{cache_id}"],deleteActionsCacheByKey:["DELETE /repos/{owne\
r}/{repo}/actions/caches{?key,ref}"],deleteArtifact:["DELETE /repos/{owner}/{repo}/actions/artifacts/{artifact_id}"],deleteCustomImageFromOrg:["DELETE /orgs/{org}/actions/hosted-runners/images/custom/\
{image_definition_id}"],deleteCustomImageVersionFromOrg:["DELETE /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}/versions/{version}"],deleteEnvironmentSecret:["DELETE /repos/{ow\
ner}/{repo}/environments/{environment_name}/secrets/{secret_name}"],deleteEnvironmentVariable:["DELETE /repos/{owner}/{repo}/environments/{environment_name}/variables/{name}"],deleteHostedRunnerForOrg:[
"DELETE /orgs/{org}/actions/hosted-runners/{hosted_runner_id}"],deleteOrgSecret:["DELETE /orgs/{org}/actions/secrets/{secret_name}"],deleteOrgVariable:["DELETE /orgs/{org}/actions/variables/{name}"],deleteRepoSecret:[
"DELETE /repos/{owner}/{repo}/actions/secrets/{secret_name}"],deleteRepoVariable:["DELETE /repos/{owner}/{repo}/actions/variables/{name}"],deleteSelfHostedRunnerFromOrg:["DELETE /orgs/{org}/actions/ru\
nners/{runner_id}"],deleteSelfHostedRunnerFromRepo:["DELETE /repos/{owner}/{repo}/actions/runners/{runner_id}"],deleteWorkflowRun:["DELETE /repos/{owner}/{repo}/actions/runs/{run_id}"],deleteWorkflowRunLogs:[
"DELETE /repos/{owner}/{repo}/actions/runs/{run_id}/logs"],disableSelectedRepositoryGithubActionsOrganization:["DELETE /orgs/{org}/actions/permissions/repositories/{repository_id}"],disableWorkflow:["\
PUT /repos/{owner}/{repo}/actions/workflows/{workflow_id}/disable"],downloadArtifact:["GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}/{archive_format}"],downloadJobLogsForWorkflowRun:["GET \
/repos/{owner}/{repo}/actions/jobs/{job_id}/logs"],downloadWorkflowRunAttemptLogs:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}/logs"],downloadWorkflowRunLogs:["GET /repo\
s/{owner}/{repo}/actions/runs/{run_id}/logs"],enableSelectedRepositoryGithubActionsOrganization:["PUT /orgs/{org}/actions/permissions/repositories/{repository_id}"],enableWorkflow:["PUT /repos/{owner}\
/{repo}/actions/workflows/{workflow_id}/enable"],forceCancelWorkflowRun:["POST /repos/{owner}/{repo}/actions/runs/{run_id}/force-cancel"],generateRunnerJitconfigForOrg:["POST /orgs/{org}/actions/runne\
rs/generate-jitconfig"],generateRunnerJitconfigForRepo:["POST /repos/{owner}/{repo}/actions/runners/generate-jitconfig"],getActionsCacheList:["GET /repos/{owner}/{repo}/actions/caches"],getActionsCacheUsage:[
"GET /repos/{owner}/{repo}/actions/cache/usage"],getActionsCacheUsageByRepoForOrg:["GET /orgs/{org}/actions/cache/usage-by-repository"],getActionsCacheUsageForOrg:["GET /orgs/{org}/actions/cache/usage"],
getAllowedActionsOrganization:["GET /orgs/{org}/actions/permissions/selected-actions"],getAllowedActionsRepository:["GET /repos/{owner}/{repo}/actions/permissions/selected-actions"],getArtifact:["GET \
/repos/{owner}/{repo}/actions/artifacts/{artifact_id}"],getCustomImageForOrg:["GET /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}"],getCustomImageVersionForOrg:["GET /orgs/{org\
}/actions/hosted-runners/images/custom/{image_definition_id}/versions/{version}"],getCustomOidcSubClaimForRepo:["GET /repos/{owner}/{repo}/actions/oidc/customization/sub"],getEnvironmentPublicKey:["GE\
T /repos/{owner}/{repo}/environments/{environment_name}/secrets/public-key"],getEnvironmentSecret:["GET /repos/{owner}/{repo}/environments/{environment_name}/secrets/{secret_name}"],getEnvironmentVariable:[
"GET /repos/{owner}/{repo}/environments/{environment_name}/variables/{name}"],getGithubActionsDefaultWorkflowPermissionsOrganization:["GET /orgs/{org}/actions/permissions/workflow"],getGithubActionsDefaultWorkflowPermissionsRepository:[
"GET /repos/{owner}/{repo}/actions/permissions/workflow"],getGithubActionsPermissionsOrganization:["GET /orgs/{org}/actions/permissions"],getGithubActionsPermissionsRepository:["GET /repos/{owner}/{re\
po}/actions/permissions"],getHostedRunnerForOrg:["GET /orgs/{org}/actions/hosted-runners/{hosted_runner_id}"],getHostedRunnersGithubOwnedImagesForOrg:["GET /orgs/{org}/actions/hosted-runners/images/gi\
thub-owned"],getHostedRunnersLimitsForOrg:["GET /orgs/{org}/actions/hosted-runners/limits"],getHostedRunnersMachineSpecsForOrg:["GET /orgs/{org}/actions/hosted-runners/machine-sizes"],getHostedRunnersPartnerImagesForOrg:[
"GET /orgs/{org}/actions/hosted-runners/images/partner"],getHostedRunnersPlatformsForOrg:["GET /orgs/{org}/actions/hosted-runners/platforms"],getJobForWorkflowRun:["GET /repos/{owner}/{repo}/actions/j\
obs/{job_id}"],getOrgPublicKey:["GET /orgs/{org}/actions/secrets/public-key"],getOrgSecret:["GET /orgs/{org}/actions/secrets/{secret_name}"],getOrgVariable:["GET /orgs/{org}/actions/variables/{name}"],
getPendingDeploymentsForRun:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/pending_deployments"],getRepoPermissions:["GET /repos/{owner}/{repo}/actions/permissions",{},{renamed:["actions","getGithu\
bActionsPermissionsRepository"]}],getRepoPublicKey:["GET /repos/{owner}/{repo}/actions/secrets/public-key"],getRepoSecret:["GET /repos/{owner}/{repo}/actions/secrets/{secret_name}"],getRepoVariable:["\
GET /repos/{owner}/{repo}/actions/variables/{name}"],getReviewsForRun:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/approvals"],getSelfHostedRunnerForOrg:["GET /orgs/{org}/actions/runners/{runner_\
id}"],getSelfHostedRunnerForRepo:["GET /repos/{owner}/{repo}/actions/runners/{runner_id}"],getWorkflow:["GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}"],getWorkflowAccessToRepository:["GET\
 /repos/{owner}/{repo}/actions/permissions/access"],getWorkflowRun:["GET /repos/{owner}/{repo}/actions/runs/{run_id}"],getWorkflowRunAttempt:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/\
{attempt_number}"],getWorkflowRunUsage:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/timing"],getWorkflowUsage:["GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/timing"],listArtifactsForRepo:[
"GET /repos/{owner}/{repo}/actions/artifacts"],listCustomImageVersionsForOrg:["GET /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}/versions"],listCustomImagesForOrg:["GET /orgs/\
{org}/actions/hosted-runners/images/custom"],listEnvironmentSecrets:["GET /repos/{owner}/{repo}/environments/{environment_name}/secrets"],listEnvironmentVariables:["GET /repos/{owner}/{repo}/environme\
nts/{environment_name}/variables"],listGithubHostedRunnersInGroupForOrg:["GET /orgs/{org}/actions/runner-groups/{runner_group_id}/hosted-runners"],listHostedRunnersForOrg:["GET /orgs/{org}/actions/hos\
ted-runners"],listJobsForWorkflowRun:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs"],listJobsForWorkflowRunAttempt:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}/\
jobs"],listLabelsForSelfHostedRunnerForOrg:["GET /orgs/{org}/actions/runners/{runner_id}/labels"],listLabelsForSelfHostedRunnerForRepo:["GET /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"],
listOrgSecrets:["GET /orgs/{org}/actions/secrets"],listOrgVariables:["GET /orgs/{org}/actions/variables"],listRepoOrganizationSecrets:["GET /repos/{owner}/{repo}/actions/organization-secrets"],listRepoOrganizationVariables:[
"GET /repos/{owner}/{repo}/actions/organization-variables"],listRepoSecrets:["GET /repos/{owner}/{repo}/actions/secrets"],listRepoVariables:["GET /repos/{owner}/{repo}/actions/variables"],listRepoWorkflows:[
"GET /repos/{owner}/{repo}/actions/workflows"],listRunnerApplicationsForOrg:["GET /orgs/{org}/actions/runners/downloads"],listRunnerApplicationsForRepo:["GET /repos/{owner}/{repo}/actions/runners/down\
loads"],listSelectedReposForOrgSecret:["GET /orgs/{org}/actions/secrets/{secret_name}/repositories"],listSelectedReposForOrgVariable:["GET /orgs/{org}/actions/variables/{name}/repositories"],listSelectedRepositoriesEnabledGithubActionsOrganization:[
"GET /orgs/{org}/actions/permissions/repositories"],listSelfHostedRunnersForOrg:["GET /orgs/{org}/actions/runners"],listSelfHostedRunnersForRepo:["GET /repos/{owner}/{repo}/actions/runners"],listWorkflowRunArtifacts:[
"GET /repos/{owner}/{repo}/actions/runs/{run_id}/artifacts"],listWorkflowRuns:["GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs"],listWorkflowRunsForRepo:["GET /repos/{owner}/{repo}/act\
ions/runs"],reRunJobForWorkflowRun:["POST /repos/{owner}/{repo}/actions/jobs/{job_id}/rerun"],reRunWorkflow:["POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun"],reRunWorkflowFailedJobs:["POST /r\
epos/{owner}/{repo}/actions/runs/{run_id}/rerun-failed-jobs"],removeAllCustomLabelsFromSelfHostedRunnerForOrg:["DELETE /orgs/{org}/actions/runners/{runner_id}/labels"],removeAllCustomLabelsFromSelfHostedRunnerForRepo:[
"DELETE /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"],removeCustomLabelFromSelfHostedRunnerForOrg:["DELETE /orgs/{org}/actions/runners/{runner_id}/labels/{name}"],removeCustomLabelFromSelfHostedRunnerForRepo:[
"DELETE /repos/{owner}/{repo}/actions/runners/{runner_id}/labels/{name}"],removeSelectedRepoFromOrgSecret:["DELETE /orgs/{org}/actions/secrets/{secret_name}/repositories/{repository_id}"],removeSelectedRepoFromOrgVariable:[
"DELETE /orgs/{org}/actions/variables/{name}/repositories/{repository_id}"],reviewCustomGatesForRun:["POST /repos/{owner}/{repo}/actions/runs/{run_id}/deployment_protection_rule"],reviewPendingDeploymentsForRun:[
"POST /repos/{owner}/{repo}/actions/runs/{run_id}/pending_deployments"],setAllowedActionsOrganization:["PUT /orgs/{org}/actions/permissions/selected-actions"],setAllowedActionsRepository:["PUT /repos/\
{owner}/{repo}/actions/permissions/selected-actions"],setCustomLabelsForSelfHostedRunnerForOrg:["PUT /orgs/{org}/actions/runners/{runner_id}/labels"],setCustomLabelsForSelfHostedRunnerForRepo:["PUT /r\
epos/{owner}/{repo}/actions/runners/{runner_id}/labels"],setCustomOidcSubClaimForRepo:["PUT /repos/{owner}/{repo}/actions/oidc/customization/sub"],setGithubActionsDefaultWorkflowPermissionsOrganization:[
"PUT /orgs/{org}/actions/permissions/workflow"],setGithubActionsDefaultWorkflowPermissionsRepository:["PUT /repos/{owner}/{repo}/actions/permissions/workflow"],setGithubActionsPermissionsOrganization:[
"PUT /orgs/{org}/actions/permissions"],setGithubActionsPermissionsRepository:["PUT /repos/{owner}/{repo}/actions/permissions"],setSelectedReposForOrgSecret:["PUT /orgs/{org}/actions/secrets/{secret_na\
me}/repositories"],setSelectedReposForOrgVariable:["PUT /orgs/{org}/actions/variables/{name}/repositories"],setSelectedRepositoriesEnabledGithubActionsOrganization:["PUT /orgs/{org}/actions/permission\
s/repositories"],setWorkflowAccessToRepository:["PUT /repos/{owner}/{repo}/actions/permissions/access"],updateEnvironmentVariable:["PATCH /repos/{owner}/{repo}/environments/{environment_name}/variable\
s/{name}"],updateHostedRunnerForOrg:["PATCH /orgs/{org}/actions/hosted-runners/{hosted_runner_id}"],updateOrgVariable:["PATCH /orgs/{org}/actions/variables/{name}"],updateRepoVariable:["PATCH /repos/{\
owner}/{repo}/actions/variables/{name}"]},activity:{checkRepoIsStarredByAuthenticatedUser:["GET /user/starred/{owner}/{repo}"],deleteRepoSubscription:["DELETE /repos/{owner}/{repo}/subscription"],deleteThreadSubscription:[
"DELETE /notifications/threads/{thread_id}/subscription"],getFeeds:["GET /feeds"],getRepoSubscription:["GET /repos/{owner}/{repo}/subscription"],getThread:["GET /notifications/threads/{thread_id}"],getThreadSubscriptionForAuthenticatedUser:[
"GET /notifications/threads/{thread_id}/subscription"],listEventsForAuthenticatedUser:["GET /users/{username}/events"],listNotificationsForAuthenticatedUser:["GET /notifications"],listOrgEventsForAuthenticatedUser:[
"GET /users/{username}/events/orgs/{org}"],listPublicEvents:["GET /events"],listPublicEventsForRepoNetwork:["GET /networks/{owner}/{repo}/events"],listPublicEventsForUser:["GET /users/{username}/event\
s/public"],listPublicOrgEvents:["GET /orgs/{org}/events"],listReceivedEventsForUser:["GET /users/{username}/received_events"],listReceivedPublicEventsForUser:["GET /users/{username}/received_events/pu\
blic"],listRepoEvents:["GET /repos/{owner}/{repo}/events"],listRepoNotificationsForAuthenticatedUser:["GET /repos/{owner}/{repo}/notifications"],listReposStarredByAuthenticatedUser:["GET /user/starred"],
listReposStarredByUser:["GET /users/{username}/starred"],listReposWatchedByUser:["GET /users/{username}/subscriptions"],listStargazersForRepo:["GET /repos/{owner}/{repo}/stargazers"],listWatchedReposForAuthenticatedUser:[
"GET /user/subscriptions"],listWatchersForRepo:["GET /repos/{owner}/{repo}/subscribers"],markNotificationsAsRead:["PUT /notifications"],markRepoNotificationsAsRead:["PUT /repos/{owner}/{repo}/notifica\
tions"],markThreadAsDone:["DELETE /notifications/threads/{thread_id}"],markThreadAsRead:["PATCH /notifications/threads/{thread_id}"],setRepoSubscription:["PUT /repos/{owner}/{repo}/subscription"],setThreadSubscription:[
"PUT /notifications/threads/{thread_id}/subscription"],starRepoForAuthenticatedUser:["PUT /user/starred/{owner}/{repo}"],unstarRepoForAuthenticatedUser:["DELETE /user/starred/{owner}/{repo}"]},apps:{addRepoToInstallation:[
"PUT /user/installations/{installation_id}/repositories/{repository_id}",{},{renamed:["apps","addRepoToInstallationForAuthenticatedUser"]}],addRepoToInstallationForAuthenticatedUser:["PUT /user/instal\
lations/{installation_id}/repositories/{repository_id}"],checkToken:["POST /applications/{client_id}/token"],createFromManifest:["POST /app-manifests/{code}/conversions"],createInstallationAccessToken:[
"POST /app/installations/{installation_id}/access_tokens"],deleteAuthorization:["DELETE /applications/{client_id}/grant"],deleteInstallation:["DELETE /app/installations/{installation_id}"],deleteToken:[
"DELETE /applications/{client_id}/token"],getAuthenticated:["GET /app"],getBySlug:["GET /apps/{app_slug}"],getInstallation:["GET /app/installations/{installation_id}"],getOrgInstallation:["GET /orgs/{\
org}/installation"],getRepoInstallation:["GET /repos/{owner}/{repo}/installation"],getSubscriptionPlanForAccount:["GET /marketplace_listing/accounts/{account_id}"],getSubscriptionPlanForAccountStubbed:[
"GET /marketplace_listing/stubbed/accounts/{account_id}"],getUserInstallation:["GET /users/{username}/installation"],getWebhookConfigForApp:["GET /app/hook/config"],getWebhookDelivery:["GET /app/hook/\
deliveries/{delivery_id}"],listAccountsForPlan:["GET /marketplace_listing/plans/{plan_id}/accounts"],listAccountsForPlanStubbed:["GET /marketplace_listing/stubbed/plans/{plan_id}/accounts"],listInstallationReposForAuthenticatedUser:[
"GET /user/installations/{installation_id}/repositories"],listInstallationRequestsForAuthenticatedApp:["GET /app/installation-requests"],listInstallations:["GET /app/installations"],listInstallationsForAuthenticatedUser:[
"GET /user/installations"],listPlans:["GET /marketplace_listing/plans"],listPlansStubbed:["GET /marketplace_listing/stubbed/plans"],listReposAccessibleToInstallation:["GET /installation/repositories"],
listSubscriptionsForAuthenticatedUser:["GET /user/marketplace_purchases"],listSubscriptionsForAuthenticatedUserStubbed:["GET /user/marketplace_purchases/stubbed"],listWebhookDeliveries:["GET /app/hook\
/deliveries"],redeliverWebhookDelivery:["POST /app/hook/deliveries/{delivery_id}/attempts"],removeRepoFromInstallation:["DELETE /user/installations/{installation_id}/repositories/{repository_id}",{},{
renamed:["apps","removeRepoFromInstallationForAuthenticatedUser"]}],removeRepoFromInstallationForAuthenticatedUser:["DELETE /user/installations/{installation_id}/repositories/{repository_id}"],resetToken:[
"PATCH /applications/{client_id}/token"],revokeInstallationAccessToken:["DELETE /installation/token"],scopeToken:["POST /applications/{client_id}/token/scoped"],suspendInstallation:["PUT /app/installa\
tions/{installation_id}/suspended"],unsuspendInstallation:["DELETE /app/installations/{installation_id}/suspended"],updateWebhookConfigForApp:["PATCH /app/hook/config"]},billing:{getGithubActionsBillingOrg:[
"GET /orgs/{org}/settings/billing/actions"],getGithubActionsBillingUser:["GET /users/{username}/settings/billing/actions"],getGithubBillingPremiumRequestUsageReportOrg:["GET /organizations/{org}/setti\
ngs/billing/premium_request/usage"],getGithubBillingPremiumRequestUsageReportUser:["GET /users/{username}/settings/billing/premium_request/usage"],getGithubBillingUsageReportOrg:["GET /organizations/{\
org}/settings/billing/usage"],getGithubBillingUsageReportUser:["GET /users/{username}/settings/billing/usage"],getGithubPackagesBillingOrg:["GET /orgs/{org}/settings/billing/packages"],getGithubPackagesBillingUser:[
"GET /users/{username}/settings/billing/packages"],getSharedStorageBillingOrg:["GET /orgs/{org}/settings/billing/shared-storage"],getSharedStorageBillingUser:["GET /users/{username}/settings/billing/s\
hared-storage"]},campaigns:{createCampaign:["POST /orgs/{org}/campaigns"],deleteCampaign:["DELETE /orgs/{org}/campaigns/{campaign_number}"],getCampaignSummary:["GET /orgs/{org}/campaigns/{campaign_num\
ber}"],listOrgCampaigns:["GET /orgs/{org}/campaigns"],updateCampaign:["PATCH /orgs/{org}/campaigns/{campaign_number}"]},checks:{create:["POST /repos/{owner}/{repo}/check-runs"],createSuite:["POST /rep\
os/{owner}/{repo}/check-suites"],get:["GET /repos/{owner}/{repo}/check-runs/{check_run_id}"],getSuite:["GET /repos/{owner}/{repo}/check-suites/{check_suite_id}"],listAnnotations:["GET /repos/{owner}/{\
repo}/check-runs/{check_run_id}/annotations"],listForRef:["GET /repos/{owner}/{repo}/commits/{ref}/check-runs"],listForSuite:["GET /repos/{owner}/{repo}/check-suites/{check_suite_id}/check-runs"],listSuitesForRef:[
"GET /repos/{owner}/{repo}/commits/{ref}/check-suites"],rerequestRun:["POST /repos/{owner}/{repo}/check-runs/{check_run_id}/rerequest"],rerequestSuite:["POST /repos/{owner}/{repo}/check-suites/{check_\
suite_id}/rerequest"],setSuitesPreferences:["PATCH /repos/{owner}/{repo}/check-suites/preferences"],update:["PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}"]},codeScanning:{commitAutofix:["POST\
 /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/autofix/commits"],createAutofix:["POST /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/autofix"],createVariantAnalysis:["POST /repo\
s/{owner}/{repo}/code-scanning/codeql/variant-analyses"],deleteAnalysis:["DELETE /repos/{owner}/{repo}/code-scanning/analyses/{analysis_id}{?confirm_delete}"],deleteCodeqlDatabase:["DELETE /repos/{own\
er}/{repo}/code-scanning/codeql/databases/{language}"],getAlert:["GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}",{},{renamedParameters:{alert_id:"alert_number"}}],getAnalysis:["GET /re\
pos/{owner}/{repo}/code-scanning/analyses/{analysis_id}"],getAutofix:["GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/autofix"],getCodeqlDatabase:["GET /repos/{owner}/{repo}/code-scanni\
ng/codeql/databases/{language}"],getDefaultSetup:["GET /repos/{owner}/{repo}/code-scanning/default-setup"],getSarif:["GET /repos/{owner}/{repo}/code-scanning/sarifs/{sarif_id}"],getVariantAnalysis:["G\
ET /repos/{owner}/{repo}/code-scanning/codeql/variant-analyses/{codeql_variant_analysis_id}"],getVariantAnalysisRepoTask:["GET /repos/{owner}/{repo}/code-scanning/codeql/variant-analyses/{codeql_varia\
nt_analysis_id}/repos/{repo_owner}/{repo_name}"],listAlertInstances:["GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/instances"],listAlertsForOrg:["GET /orgs/{org}/code-scanning/alerts"],
listAlertsForRepo:["GET /repos/{owner}/{repo}/code-scanning/alerts"],listAlertsInstances:["GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/instances",{},{renamed:["codeScanning","listAle\
rtInstances"]}],listCodeqlDatabases:["GET /repos/{owner}/{repo}/code-scanning/codeql/databases"],listRecentAnalyses:["GET /repos/{owner}/{repo}/code-scanning/analyses"],updateAlert:["PATCH /repos/{own\
er}/{repo}/code-scanning/alerts/{alert_number}"],updateDefaultSetup:["PATCH /repos/{owner}/{repo}/code-scanning/default-setup"],uploadSarif:["POST /repos/{owner}/{repo}/code-scanning/sarifs"]},codeSecurity:{
attachConfiguration:["POST /orgs/{org}/code-security/configurations/{configuration_id}/attach"],attachEnterpriseConfiguration:["POST /enterprises/{enterprise}/code-security/configurations/{configurati\
on_id}/attach"],createConfiguration:["POST /orgs/{org}/code-security/configurations"],createConfigurationForEnterprise:["POST /enterprises/{enterprise}/code-security/configurations"],deleteConfiguration:[
"DELETE /orgs/{org}/code-security/configurations/{configuration_id}"],deleteConfigurationForEnterprise:["DELETE /enterprises/{enterprise}/code-security/configurations/{configuration_id}"],detachConfiguration:[
"DELETE /orgs/{org}/code-security/configurations/detach"],getConfiguration:["GET /orgs/{org}/code-security/configurations/{configuration_id}"],getConfigurationForRepository:["GET /repos/{owner}/{repo}\
/code-security-configuration"],getConfigurationsForEnterprise:["GET /enterprises/{enterprise}/code-security/configurations"],getConfigurationsForOrg:["GET /orgs/{org}/code-security/configurations"],getDefaultConfigurations:[
"GET /orgs/{org}/code-security/configurations/defaults"],getDefaultConfigurationsForEnterprise:["GET /enterprises/{enterprise}/code-security/configurations/defaults"],getRepositoriesForConfiguration:[
"GET /orgs/{org}/code-security/configurations/{configuration_id}/repositories"],getRepositoriesForEnterpriseConfiguration:["GET /enterprises/{enterprise}/code-security/configurations/{configuration_id\
}/repositories"],getSingleConfigurationForEnterprise:["GET /enterprises/{enterprise}/code-security/configurations/{configuration_id}"],setConfigurationAsDefault:["PUT /orgs/{org}/code-security/configu\
rations/{configuration_id}/defaults"],setConfigurationAsDefaultForEnterprise:["PUT /enterprises/{enterprise}/code-security/configurations/{configuration_id}/defaults"],updateConfiguration:["PATCH /org\
s/{org}/code-security/configurations/{configuration_id}"],updateEnterpriseConfiguration:["PATCH /enterprises/{enterprise}/code-security/configurations/{configuration_id}"]},codesOfConduct:{getAllCodesOfConduct:[
"GET /codes_of_conduct"],getConductCode:["GET /codes_of_conduct/{key}"]},codespaces:{addRepositoryForSecretForAuthenticatedUser:["PUT /user/codespaces/secrets/{secret_name}/repositories/{repository_id\
}"],addSelectedRepoToOrgSecret:["PUT /orgs/{org}/codespaces/secrets/{secret_name}/repositories/{repository_id}"],checkPermissionsForDevcontainer:["GET /repos/{owner}/{repo}/codespaces/permissions_chec\
k"],codespaceMachinesForAuthenticatedUser:["GET /user/codespaces/{codespace_name}/machines"],createForAuthenticatedUser:["POST /user/codespaces"],createOrUpdateOrgSecret:["PUT /orgs/{org}/codespaces/s\
ecrets/{secret_name}"],createOrUpdateRepoSecret:["PUT /repos/{owner}/{repo}/codespaces/secrets/{secret_name}"],createOrUpdateSecretForAuthenticatedUser:["PUT /user/codespaces/secrets/{secret_name}"],createWithPrForAuthenticatedUser:[
"POST /repos/{owner}/{repo}/pulls/{pull_number}/codespaces"],createWithRepoForAuthenticatedUser:["POST /repos/{owner}/{repo}/codespaces"],deleteForAuthenticatedUser:["DELETE /user/codespaces/{codespac\
e_name}"],deleteFromOrganization:["DELETE /orgs/{org}/members/{username}/codespaces/{codespace_name}"],deleteOrgSecret:["DELETE /orgs/{org}/codespaces/secrets/{secret_name}"],deleteRepoSecret:["DELETE\
 /repos/{owner}/{repo}/codespaces/secrets/{secret_name}"],deleteSecretForAuthenticatedUser:["DELETE /user/codespaces/secrets/{secret_name}"],exportForAuthenticatedUser:["POST /user/codespaces/{codespa\
ce_name}/exports"],getCodespacesForUserInOrg:["GET /orgs/{org}/members/{username}/codespaces"],getExportDetailsForAuthenticatedUser:["GET /user/codespaces/{codespace_name}/exports/{export_id}"],getForAuthenticatedUser:[
"GET /user/codespaces/{codespace_name}"],getOrgPublicKey:["GET /orgs/{org}/codespaces/secrets/public-key"],getOrgSecret:["GET /orgs/{org}/codespaces/secrets/{secret_name}"],getPublicKeyForAuthenticatedUser:[
"GET /user/codespaces/secrets/public-key"],getRepoPublicKey:["GET /repos/{owner}/{repo}/codespaces/secrets/public-key"],getRepoSecret:["GET /repos/{owner}/{repo}/codespaces/secrets/{secret_name}"],getSecretForAuthenticatedUser:[
"GET /user/codespaces/secrets/{secret_name}"],listDevcontainersInRepositoryForAuthenticatedUser:["GET /repos/{owner}/{repo}/codespaces/devcontainers"],listForAuthenticatedUser:["GET /user/codespaces"],
listInOrganization:["GET /orgs/{org}/codespaces",{},{renamedParameters:{org_id:"org"}}],listInRepositoryForAuthenticatedUser:["GET /repos/{owner}/{repo}/codespaces"],listOrgSecrets:["GET /orgs/{org}/c\
odespaces/secrets"],listRepoSecrets:["GET /repos/{owner}/{repo}/codespaces/secrets"],listRepositoriesForSecretForAuthenticatedUser:["GET /user/codespaces/secrets/{secret_name}/repositories"],listSecretsForAuthenticatedUser:[
"GET /user/codespaces/secrets"],listSelectedReposForOrgSecret:["GET /orgs/{org}/codespaces/secrets/{secret_name}/repositories"],preFlightWithRepoForAuthenticatedUser:["GET /repos/{owner}/{repo}/codesp\
aces/new"],publishForAuthenticatedUser:["POST /user/codespaces/{codespace_name}/publish"],removeRepositoryForSecretForAuthenticatedUser:["DELETE /user/codespaces/secrets/{secret_name}/repositories/{re\
pository_id}"],removeSelectedRepoFromOrgSecret:["DELETE /orgs/{org}/codespaces/secrets/{secret_name}/repositories/{repository_id}"],repoMachinesForAuthenticatedUser:["GET /repos/{owner}/{repo}/codespa\
ces/machines"],setRepositoriesForSecretForAuthenticatedUser:["PUT /user/codespaces/secrets/{secret_name}/repositories"],setSelectedReposForOrgSecret:["PUT /orgs/{org}/codespaces/secrets/{secret_name}/\
repositories"],startForAuthenticatedUser:["POST /user/codespaces/{codespace_name}/start"],stopForAuthenticatedUser:["POST /user/codespaces/{codespace_name}/stop"],stopInOrganization:["POST /orgs/{org}\
/members/{username}/codespaces/{codespace_name}/stop"],updateForAuthenticatedUser:["PATCH /user/codespaces/{codespace_name}"]},copilot:{addCopilotSeatsForTeams:["POST /orgs/{org}/copilot/billing/selec\
ted_teams"],addCopilotSeatsForUsers:["POST /orgs/{org}/copilot/billing/selected_users"],cancelCopilotSeatAssignmentForTeams:["DELETE /orgs/{org}/copilot/billing/selected_teams"],cancelCopilotSeatAssignmentForUsers:[
"DELETE /orgs/{org}/copilot/billing/selected_users"],copilotMetricsForOrganization:["GET /orgs/{org}/copilot/metrics"],copilotMetricsForTeam:["GET /orgs/{org}/team/{team_slug}/copilot/metrics"],getCopilotOrganizationDetails:[
"GET /orgs/{org}/copilot/billing"],getCopilotSeatDetailsForUser:["GET /orgs/{org}/members/{username}/copilot"],listCopilotSeats:["GET /orgs/{org}/copilot/billing/seats"]},credentials:{revoke:["POST /c\
redentials/revoke"]},dependabot:{addSelectedRepoToOrgSecret:["PUT /orgs/{org}/dependabot/secrets/{secret_name}/repositories/{repository_id}"],createOrUpdateOrgSecret:["PUT /orgs/{org}/dependabot/secre\
ts/{secret_name}"],createOrUpdateRepoSecret:["PUT /repos/{owner}/{repo}/dependabot/secrets/{secret_name}"],deleteOrgSecret:["DELETE /orgs/{org}/dependabot/secrets/{secret_name}"],deleteRepoSecret:["DE\
LETE /repos/{owner}/{repo}/dependabot/secrets/{secret_name}"],getAlert:["GET /repos/{owner}/{repo}/dependabot/alerts/{alert_number}"],getOrgPublicKey:["GET /orgs/{org}/dependabot/secrets/public-key"],
getOrgSecret:["GET /orgs/{org}/dependabot/secrets/{secret_name}"],getRepoPublicKey:["GET /repos/{owner}/{repo}/dependabot/secrets/public-key"],getRepoSecret:["GET /repos/{owner}/{repo}/dependabot/secr\
ets/{secret_name}"],listAlertsForEnterprise:["GET /enterprises/{enterprise}/dependabot/alerts"],listAlertsForOrg:["GET /orgs/{org}/dependabot/alerts"],listAlertsForRepo:["GET /repos/{owner}/{repo}/dep\
endabot/alerts"],listOrgSecrets:["GET /orgs/{org}/dependabot/secrets"],listRepoSecrets:["GET /repos/{owner}/{repo}/dependabot/secrets"],listSelectedReposForOrgSecret:["GET /orgs/{org}/dependabot/secre\
ts/{secret_name}/repositories"],removeSelectedRepoFromOrgSecret:["DELETE /orgs/{org}/dependabot/secrets/{secret_name}/repositories/{repository_id}"],repositoryAccessForOrg:["GET /organizations/{org}/d\
ependabot/repository-access"],setRepositoryAccessDefaultLevel:["PUT /organizations/{org}/dependabot/repository-access/default-level"],setSelectedReposForOrgSecret:["PUT /orgs/{org}/dependabot/secrets/\
{secret_name}/repositories"],updateAlert:["PATCH /repos/{owner}/{repo}/dependabot/alerts/{alert_number}"],updateRepositoryAccessForOrg:["PATCH /organizations/{org}/dependabot/repository-access"]},dependencyGraph:{
createRepositorySnapshot:["POST /repos/{owner}/{repo}/dependency-graph/snapshots"],diffRange:["GET /repos/{owner}/{repo}/dependency-graph/compare/{basehead}"],exportSbom:["GET /repos/{owner}/{repo}/de\
pendency-graph/sbom"]},emojis:{get:["GET /emojis"]},enterpriseTeamMemberships:{add:["PUT /enterprises/{enterprise}/teams/{enterprise-team}/memberships/{username}"],bulkAdd:["POST /enterprises/{enterpr\
ise}/teams/{enterprise-team}/memberships/add"],bulkRemove:["POST /enterprises/{enterprise}/teams/{enterprise-team}/memberships/remove"],get:["GET /enterprises/{enterprise}/teams/{enterprise-team}/memb\
erships/{username}"],list:["GET /enterprises/{enterprise}/teams/{enterprise-team}/memberships"],remove:["DELETE /enterprises/{enterprise}/teams/{enterprise-team}/memberships/{username}"]},enterpriseTeamOrganizations:{
add:["PUT /enterprises/{enterprise}/teams/{enterprise-team}/organizations/{org}"],bulkAdd:["POST /enterprises/{enterprise}/teams/{enterprise-team}/organizations/add"],bulkRemove:["POST /enterprises/{e\
nterprise}/teams/{enterprise-team}/organizations/remove"],delete:["DELETE /enterprises/{enterprise}/teams/{enterprise-team}/organizations/{org}"],getAssignment:["GET /enterprises/{enterprise}/teams/{e\
nterprise-team}/organizations/{org}"],getAssignments:["GET /enterprises/{enterprise}/teams/{enterprise-team}/organizations"]},enterpriseTeams:{create:["POST /enterprises/{enterprise}/teams"],delete:["\
DELETE /enterprises/{enterprise}/teams/{team_slug}"],get:["GET /enterprises/{enterprise}/teams/{team_slug}"],list:["GET /enterprises/{enterprise}/teams"],update:["PATCH /enterprises/{enterprise}/teams\
/{team_slug}"]},gists:{checkIsStarred:["GET /gists/{gist_id}/star"],create:["POST /gists"],createComment:["POST /gists/{gist_id}/comments"],delete:["DELETE /gists/{gist_id}"],deleteComment:["DELETE /g\
ists/{gist_id}/comments/{comment_id}"],fork:["POST /gists/{gist_id}/forks"],get:["GET /gists/{gist_id}"],getComment:["GET /gists/{gist_id}/comments/{comment_id}"],getRevision:["GET /gists/{gist_id}/{s\
ha}"],list:["GET /gists"],listComments:["GET /gists/{gist_id}/comments"],listCommits:["GET /gists/{gist_id}/commits"],listForUser:["GET /users/{username}/gists"],listForks:["GET /gists/{gist_id}/forks"],
listPublic:["GET /gists/public"],listStarred:["GET /gists/starred"],star:["PUT /gists/{gist_id}/star"],unstar:["DELETE /gists/{gist_id}/star"],update:["PATCH /gists/{gist_id}"],updateComment:["PATCH /\
gists/{gist_id}/comments/{comment_id}"]},git:{createBlob:["POST /repos/{owner}/{repo}/git/blobs"],createCommit:["POST /repos/{owner}/{repo}/git/commits"],createRef:["POST /repos/{owner}/{repo}/git/ref\
s"],createTag:["POST /repos/{owner}/{repo}/git/tags"],createTree:["POST /repos/{owner}/{repo}/git/trees"],deleteRef:["DELETE /repos/{owner}/{repo}/git/refs/{ref}"],getBlob:["GET /repos/{owner}/{repo}/\
git/blobs/{file_sha}"],getCommit:["GET /repos/{owner}/{repo}/git/commits/{commit_sha}"],getRef:["GET /repos/{owner}/{repo}/git/ref/{ref}"],getTag:["GET /repos/{owner}/{repo}/git/tags/{tag_sha}"],getTree:[
"GET /repos/{owner}/{repo}/git/trees/{tree_sha}"],listMatchingRefs:["GET /repos/{owner}/{repo}/git/matching-refs/{ref}"],updateRef:["PATCH /repos/{owner}/{repo}/git/refs/{ref}"]},gitignore:{getAllTemplates:[
"GET /gitignore/templates"],getTemplate:["GET /gitignore/templates/{name}"]},hostedCompute:{createNetworkConfigurationForOrg:["POST /orgs/{org}/settings/network-configurations"],deleteNetworkConfigurationFromOrg:[
"DELETE /orgs/{org}/settings/network-configurations/{network_configuration_id}"],getNetworkConfigurationForOrg:["GET /orgs/{org}/settings/network-configurations/{network_configuration_id}"],getNetworkSettingsForOrg:[
"GET /orgs/{org}/settings/network-settings/{network_settings_id}"],listNetworkConfigurationsForOrg:["GET /orgs/{org}/settings/network-configurations"],updateNetworkConfigurationForOrg:["PATCH /orgs/{o\
rg}/settings/network-configurations/{network_configuration_id}"]},interactions:{getRestrictionsForAuthenticatedUser:["GET /user/interaction-limits"],getRestrictionsForOrg:["GET /orgs/{org}/interaction\
-limits"],getRestrictionsForRepo:["GET /repos/{owner}/{repo}/interaction-limits"],getRestrictionsForYourPublicRepos:["GET /user/interaction-limits",{},{renamed:["interactions","getRestrictionsForAuthe\
nticatedUser"]}],removeRestrictionsForAuthenticatedUser:["DELETE /user/interaction-limits"],removeRestrictionsForOrg:["DELETE /orgs/{org}/interaction-limits"],removeRestrictionsForRepo:["DELETE /repos\
/{owner}/{repo}/interaction-limits"],removeRestrictionsForYourPublicRepos:["DELETE /user/interaction-limits",{},{renamed:["interactions","removeRestrictionsForAuthenticatedUser"]}],setRestrictionsForAuthenticatedUser:[
"PUT /user/interaction-limits"],setRestrictionsForOrg:["PUT /orgs/{org}/interaction-limits"],setRestrictionsForRepo:["PUT /repos/{owner}/{repo}/interaction-limits"],setRestrictionsForYourPublicRepos:[
"PUT /user/interaction-limits",{},{renamed:["interactions","setRestrictionsForAuthenticatedUser"]}]},issues:{addAssignees:["POST /repos/{owner}/{repo}/issues/{issue_number}/assignees"],addBlockedByDependency:[
"POST /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocked_by"],addLabels:["POST /repos/{owner}/{repo}/issues/{issue_number}/labels"],addSubIssue:["POST /repos/{owner}/{repo}/issues/{issue\
_number}/sub_issues"],checkUserCanBeAssigned:["GET /repos/{owner}/{repo}/assignees/{assignee}"],checkUserCanBeAssignedToIssue:["GET /repos/{owner}/{repo}/issues/{issue_number}/assignees/{assignee}"],create:[
"POST /repos/{owner}/{repo}/issues"],createComment:["POST /repos/{owner}/{repo}/issues/{issue_number}/comments"],createLabel:["POST /repos/{owner}/{repo}/labels"],createMilestone:["POST /repos/{owner}\
/{repo}/milestones"],deleteComment:["DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}"],deleteLabel:["DELETE /repos/{owner}/{repo}/labels/{name}"],deleteMilestone:["DELETE /repos/{owner}/{rep\
o}/milestones/{milestone_number}"],get:["GET /repos/{owner}/{repo}/issues/{issue_number}"],getComment:["GET /repos/{owner}/{repo}/issues/comments/{comment_id}"],getEvent:["GET /repos/{owner}/{repo}/is\
sues/events/{event_id}"],getLabel:["GET /repos/{owner}/{repo}/labels/{name}"],getMilestone:["GET /repos/{owner}/{repo}/milestones/{milestone_number}"],getParent:["GET /repos/{owner}/{repo}/issues/{iss\
ue_number}/parent"],list:["GET /issues"],listAssignees:["GET /repos/{owner}/{repo}/assignees"],listComments:["GET /repos/{owner}/{repo}/issues/{issue_number}/comments"],listCommentsForRepo:["GET /repo\
s/{owner}/{repo}/issues/comments"],listDependenciesBlockedBy:["GET /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocked_by"],listDependenciesBlocking:["GET /repos/{owner}/{repo}/issues/{is\
sue_number}/dependencies/blocking"],listEvents:["GET /repos/{owner}/{repo}/issues/{issue_number}/events"],listEventsForRepo:["GET /repos/{owner}/{repo}/issues/events"],listEventsForTimeline:["GET /rep\
os/{owner}/{repo}/issues/{issue_number}/timeline"],listForAuthenticatedUser:["GET /user/issues"],listForOrg:["GET /orgs/{org}/issues"],listForRepo:["GET /repos/{owner}/{repo}/issues"],listLabelsForMilestone:[
"GET /repos/{owner}/{repo}/milestones/{milestone_number}/labels"],listLabelsForRepo:["GET /repos/{owner}/{repo}/labels"],listLabelsOnIssue:["GET /repos/{owner}/{repo}/issues/{issue_number}/labels"],listMilestones:[
"GET /repos/{owner}/{repo}/milestones"],listSubIssues:["GET /repos/{owner}/{repo}/issues/{issue_number}/sub_issues"],lock:["PUT /repos/{owner}/{repo}/issues/{issue_number}/lock"],removeAllLabels:["DEL\
ETE /repos/{owner}/{repo}/issues/{issue_number}/labels"],removeAssignees:["DELETE /repos/{owner}/{repo}/issues/{issue_number}/assignees"],removeDependencyBlockedBy:["DELETE /repos/{owner}/{repo}/issue\
s/{issue_number}/dependencies/blocked_by/{issue_id}"],removeLabel:["DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}"],removeSubIssue:["DELETE /repos/{owner}/{repo}/issues/{issue_numbe\
r}/sub_issue"],reprioritizeSubIssue:["PATCH /repos/{owner}/{repo}/issues/{issue_number}/sub_issues/priority"],setLabels:["PUT /repos/{owner}/{repo}/issues/{issue_number}/labels"],unlock:["DELETE /repo\
s/{owner}/{repo}/issues/{issue_number}/lock"],update:["PATCH /repos/{owner}/{repo}/issues/{issue_number}"],updateComment:["PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}"],updateLabel:["PATC\
H /repos/{owner}/{repo}/labels/{name}"],updateMilestone:["PATCH /repos/{owner}/{repo}/milestones/{milestone_number}"]},licenses:{get:["GET /licenses/{license}"],getAllCommonlyUsed:["GET /licenses"],getForRepo:[
"GET /repos/{owner}/{repo}/license"]},markdown:{render:["POST /markdown"],renderRaw:["POST /markdown/raw",{headers:{"content-type":"text/plain; charset=utf-8"}}]},meta:{get:["GET /meta"],getAllVersions:[
"GET /versions"],getOctocat:["GET /octocat"],getZen:["GET /zen"],root:["GET /"]},migrations:{deleteArchiveForAuthenticatedUser:["DELETE /user/migrations/{migration_id}/archive"],deleteArchiveForOrg:["\
DELETE /orgs/{org}/migrations/{migration_id}/archive"],downloadArchiveForOrg:["GET /orgs/{org}/migrations/{migration_id}/archive"],getArchiveForAuthenticatedUser:["GET /user/migrations/{migration_id}/\
archive"],getStatusForAuthenticatedUser:["GET /user/migrations/{migration_id}"],getStatusForOrg:["GET /orgs/{org}/migrations/{migration_id}"],listForAuthenticatedUser:["GET /user/migrations"],listForOrg:[
"GET /orgs/{org}/migrations"],listReposForAuthenticatedUser:["GET /user/migrations/{migration_id}/repositories"],listReposForOrg:["GET /orgs/{org}/migrations/{migration_id}/repositories"],listReposForUser:[
"GET /user/migrations/{migration_id}/repositories",{},{renamed:["migrations","listReposForAuthenticatedUser"]}],startForAuthenticatedUser:["POST /user/migrations"],startForOrg:["POST /orgs/{org}/migra\
tions"],unlockRepoForAuthenticatedUser:["DELETE /user/migrations/{migration_id}/repos/{repo_name}/lock"],unlockRepoForOrg:["DELETE /orgs/{org}/migrations/{migration_id}/repos/{repo_name}/lock"]},oidc:{
getOidcCustomSubTemplateForOrg:["GET /orgs/{org}/actions/oidc/customization/sub"],updateOidcCustomSubTemplateForOrg:["PUT /orgs/{org}/actions/oidc/customization/sub"]},orgs:{addSecurityManagerTeam:["P\
UT /orgs/{org}/security-managers/teams/{team_slug}",{},{deprecated:"octokit.rest.orgs.addSecurityManagerTeam() is deprecated, see https://docs.github.com/rest/orgs/security-managers#add-a-security-man\
ager-team"}],assignTeamToOrgRole:["PUT /orgs/{org}/organization-roles/teams/{team_slug}/{role_id}"],assignUserToOrgRole:["PUT /orgs/{org}/organization-roles/users/{username}/{role_id}"],blockUser:["PU\
T /orgs/{org}/blocks/{username}"],cancelInvitation:["DELETE /orgs/{org}/invitations/{invitation_id}"],checkBlockedUser:["GET /orgs/{org}/blocks/{username}"],checkMembershipForUser:["GET /orgs/{org}/me\
mbers/{username}"],checkPublicMembershipForUser:["GET /orgs/{org}/public_members/{username}"],convertMemberToOutsideCollaborator:["PUT /orgs/{org}/outside_collaborators/{username}"],createArtifactStorageRecord:[
"POST /orgs/{org}/artifacts/metadata/storage-record"],createInvitation:["POST /orgs/{org}/invitations"],createIssueType:["POST /orgs/{org}/issue-types"],createWebhook:["POST /orgs/{org}/hooks"],customPropertiesForOrgsCreateOrUpdateOrganizationValues:[
"PATCH /organizations/{org}/org-properties/values"],customPropertiesForOrgsGetOrganizationValues:["GET /organizations/{org}/org-properties/values"],customPropertiesForReposCreateOrUpdateOrganizationDefinition:[
"PUT /orgs/{org}/properties/schema/{custom_property_name}"],customPropertiesForReposCreateOrUpdateOrganizationDefinitions:["PATCH /orgs/{org}/properties/schema"],customPropertiesForReposCreateOrUpdateOrganizationValues:[
"PATCH /orgs/{org}/properties/values"],customPropertiesForReposDeleteOrganizationDefinition:["DELETE /orgs/{org}/properties/schema/{custom_property_name}"],customPropertiesForReposGetOrganizationDefinition:[
"GET /orgs/{org}/properties/schema/{custom_property_name}"],customPropertiesForReposGetOrganizationDefinitions:["GET /orgs/{org}/properties/schema"],customPropertiesForReposGetOrganizationValues:["GET\
 /orgs/{org}/properties/values"],delete:["DELETE /orgs/{org}"],deleteAttestationsBulk:["POST /orgs/{org}/attestations/delete-request"],deleteAttestationsById:["DELETE /orgs/{org}/attestations/{attesta\
tion_id}"],deleteAttestationsBySubjectDigest:["DELETE /orgs/{org}/attestations/digest/{subject_digest}"],deleteIssueType:["DELETE /orgs/{org}/issue-types/{issue_type_id}"],deleteWebhook:["DELETE /orgs\
/{org}/hooks/{hook_id}"],disableSelectedRepositoryImmutableReleasesOrganization:["DELETE /orgs/{org}/settings/immutable-releases/repositories/{repository_id}"],enableSelectedRepositoryImmutableReleasesOrganization:[
"PUT /orgs/{org}/settings/immutable-releases/repositories/{repository_id}"],get:["GET /orgs/{org}"],getImmutableReleasesSettings:["GET /orgs/{org}/settings/immutable-releases"],getImmutableReleasesSettingsRepositories:[
"GET /orgs/{org}/settings/immutable-releases/repositories"],getMembershipForAuthenticatedUser:["GET /user/memberships/orgs/{org}"],getMembershipForUser:["GET /orgs/{org}/memberships/{username}"],getOrgRole:[
"GET /orgs/{org}/organization-roles/{role_id}"],getOrgRulesetHistory:["GET /orgs/{org}/rulesets/{ruleset_id}/history"],getOrgRulesetVersion:["GET /orgs/{org}/rulesets/{ruleset_id}/history/{version_id}"],
getWebhook:["GET /orgs/{org}/hooks/{hook_id}"],getWebhookConfigForOrg:["GET /orgs/{org}/hooks/{hook_id}/config"],getWebhookDelivery:["GET /orgs/{org}/hooks/{hook_id}/deliveries/{delivery_id}"],list:["\
GET /organizations"],listAppInstallations:["GET /orgs/{org}/installations"],listArtifactStorageRecords:["GET /orgs/{org}/artifacts/{subject_digest}/metadata/storage-records"],listAttestationRepositories:[
"GET /orgs/{org}/attestations/repositories"],listAttestations:["GET /orgs/{org}/attestations/{subject_digest}"],listAttestationsBulk:["POST /orgs/{org}/attestations/bulk-list{?per_page,before,after}"],
listBlockedUsers:["GET /orgs/{org}/blocks"],listFailedInvitations:["GET /orgs/{org}/failed_invitations"],listForAuthenticatedUser:["GET /user/orgs"],listForUser:["GET /users/{username}/orgs"],listInvitationTeams:[
"GET /orgs/{org}/invitations/{invitation_id}/teams"],listIssueTypes:["GET /orgs/{org}/issue-types"],listMembers:["GET /orgs/{org}/members"],listMembershipsForAuthenticatedUser:["GET /user/memberships/\
orgs"],listOrgRoleTeams:["GET /orgs/{org}/organization-roles/{role_id}/teams"],listOrgRoleUsers:["GET /orgs/{org}/organization-roles/{role_id}/users"],listOrgRoles:["GET /orgs/{org}/organization-roles"],
listOrganizationFineGrainedPermissions:["GET /orgs/{org}/organization-fine-grained-permissions"],listOutsideCollaborators:["GET /orgs/{org}/outside_collaborators"],listPatGrantRepositories:["GET /orgs\
/{org}/personal-access-tokens/{pat_id}/repositories"],listPatGrantRequestRepositories:["GET /orgs/{org}/personal-access-token-requests/{pat_request_id}/repositories"],listPatGrantRequests:["GET /orgs/\
{org}/personal-access-token-requests"],listPatGrants:["GET /orgs/{org}/personal-access-tokens"],listPendingInvitations:["GET /orgs/{org}/invitations"],listPublicMembers:["GET /orgs/{org}/public_member\
s"],listSecurityManagerTeams:["GET /orgs/{org}/security-managers",{},{deprecated:"octokit.rest.orgs.listSecurityManagerTeams() is deprecated, see https://docs.github.com/rest/orgs/security-managers#li\
st-security-manager-teams"}],listWebhookDeliveries:["GET /orgs/{org}/hooks/{hook_id}/deliveries"],listWebhooks:["GET /orgs/{org}/hooks"],pingWebhook:["POST /orgs/{org}/hooks/{hook_id}/pings"],redeliverWebhookDelivery:[
"POST /orgs/{org}/hooks/{hook_id}/deliveries/{delivery_id}/attempts"],removeMember:["DELETE /orgs/{org}/members/{username}"],removeMembershipForUser:["DELETE /orgs/{org}/memberships/{username}"],removeOutsideCollaborator:[
"DELETE /orgs/{org}/outside_collaborators/{username}"],removePublicMembershipForAuthenticatedUser:["DELETE /orgs/{org}/public_members/{username}"],removeSecurityManagerTeam:["DELETE /orgs/{org}/securi\
ty-managers/teams/{team_slug}",{},{deprecated:"octokit.rest.orgs.removeSecurityManagerTeam() is deprecated, see https://docs.github.com/rest/orgs/security-managers#remove-a-security-manager-team"}],reviewPatGrantRequest:[
"POST /orgs/{org}/personal-access-token-requests/{pat_request_id}"],reviewPatGrantRequestsInBulk:["POST /orgs/{org}/personal-access-token-requests"],revokeAllOrgRolesTeam:["DELETE /orgs/{org}/organiza\
tion-roles/teams/{team_slug}"],revokeAllOrgRolesUser:["DELETE /orgs/{org}/organization-roles/users/{username}"],revokeOrgRoleTeam:["DELETE /orgs/{org}/organization-roles/teams/{team_slug}/{role_id}"],
revokeOrgRoleUser:["DELETE /orgs/{org}/organization-roles/users/{username}/{role_id}"],setImmutableReleasesSettings:["PUT /orgs/{org}/settings/immutable-releases"],setImmutableReleasesSettingsRepositories:[
"PUT /orgs/{org}/settings/immutable-releases/repositories"],setMembershipForUser:["PUT /orgs/{org}/memberships/{username}"],setPublicMembershipForAuthenticatedUser:["PUT /orgs/{org}/public_members/{us\
ername}"],unblockUser:["DELETE /orgs/{org}/blocks/{username}"],update:["PATCH /orgs/{org}"],updateIssueType:["PUT /orgs/{org}/issue-types/{issue_type_id}"],updateMembershipForAuthenticatedUser:["PATCH\
 /user/memberships/orgs/{org}"],updatePatAccess:["POST /orgs/{org}/personal-access-tokens/{pat_id}"],updatePatAccesses:["POST /orgs/{org}/personal-access-tokens"],updateWebhook:["PATCH /orgs/{org}/hoo\
ks/{hook_id}"],updateWebhookConfigForOrg:["PATCH /orgs/{org}/hooks/{hook_id}/config"]},packages:{deletePackageForAuthenticatedUser:["DELETE /user/packages/{package_type}/{package_name}"],deletePackageForOrg:[
"DELETE /orgs/{org}/packages/{package_type}/{package_name}"],deletePackageForUser:["DELETE /users/{username}/packages/{package_type}/{package_name}"],deletePackageVersionForAuthenticatedUser:["DELETE \
/user/packages/{package_type}/{package_name}/versions/{package_version_id}"],deletePackageVersionForOrg:["DELETE /orgs/{org}/packages/{package_type}/{package_name}/versions/{package_version_id}"],deletePackageVersionForUser:[
"DELETE /users/{username}/packages/{package_type}/{package_name}/versions/{package_version_id}"],getAllPackageVersionsForAPackageOwnedByAnOrg:["GET /orgs/{org}/packages/{package_type}/{package_name}/v\
ersions",{},{renamed:["packages","getAllPackageVersionsForPackageOwnedByOrg"]}],getAllPackageVersionsForAPackageOwnedByTheAuthenticatedUser:["GET /user/packages/{package_type}/{package_name}/versions",
{},{renamed:["packages","getAllPackageVersionsForPackageOwnedByAuthenticatedUser"]}],getAllPackageVersionsForPackageOwnedByAuthenticatedUser:["GET /user/packages/{package_type}/{package_name}/versions"],
getAllPackageVersionsForPackageOwnedByOrg:["GET /orgs/{org}/packages/{package_type}/{package_name}/versions"],getAllPackageVersionsForPackageOwnedByUser:["GET /users/{username}/packages/{package_type}\
/{package_name}/versions"],getPackageForAuthenticatedUser:["GET /user/packages/{package_type}/{package_name}"],getPackageForOrganization:["GET /orgs/{org}/packages/{package_type}/{package_name}"],getPackageForUser:[
"GET /users/{username}/packages/{package_type}/{package_name}"],getPackageVersionForAuthenticatedUser:["GET /user/packages/{package_type}/{package_name}/versions/{package_version_id}"],getPackageVersionForOrganization:[
"GET /orgs/{org}/packages/{package_type}/{package_name}/versions/{package_version_id}"],getPackageVersionForUser:["GET /users/{username}/packages/{package_type}/{package_name}/versions/{package_versio\
n_id}"],listDockerMigrationConflictingPackagesForAuthenticatedUser:["GET /user/docker/conflicts"],listDockerMigrationConflictingPackagesForOrganization:["GET /orgs/{org}/docker/conflicts"],listDockerMigrationConflictingPackagesForUser:[
"GET /users/{username}/docker/conflicts"],listPackagesForAuthenticatedUser:["GET /user/packages"],listPackagesForOrganization:["GET /orgs/{org}/packages"],listPackagesForUser:["GET /users/{username}/p\
ackages"],restorePackageForAuthenticatedUser:["POST /user/packages/{package_type}/{package_name}/restore{?token}"],restorePackageForOrg:["POST /orgs/{org}/packages/{package_type}/{package_name}/restor\
e{?token}"],restorePackageForUser:["POST /users/{username}/packages/{package_type}/{package_name}/restore{?token}"],restorePackageVersionForAuthenticatedUser:["POST /user/packages/{package_type}/{pack\
age_name}/versions/{package_version_id}/restore"],restorePackageVersionForOrg:["POST /orgs/{org}/packages/{package_type}/{package_name}/versions/{package_version_id}/restore"],restorePackageVersionForUser:[
"POST /users/{username}/packages/{package_type}/{package_name}/versions/{package_version_id}/restore"]},privateRegistries:{createOrgPrivateRegistry:["POST /orgs/{org}/private-registries"],deleteOrgPrivateRegistry:[
"DELETE /orgs/{org}/private-registries/{secret_name}"],getOrgPrivateRegistry:["GET /orgs/{org}/private-registries/{secret_name}"],getOrgPublicKey:["GET /orgs/{org}/private-registries/public-key"],listOrgPrivateRegistries:[
"GET /orgs/{org}/private-registries"],updateOrgPrivateRegistry:["PATCH /orgs/{org}/private-registries/{secret_name}"]},projects:{addItemForOrg:["POST /orgs/{org}/projectsV2/{project_number}/items"],addItemForUser:[
"POST /users/{username}/projectsV2/{project_number}/items"],deleteItemForOrg:["DELETE /orgs/{org}/projectsV2/{project_number}/items/{item_id}"],deleteItemForUser:["DELETE /users/{username}/projectsV2/\
{project_number}/items/{item_id}"],getFieldForOrg:["GET /orgs/{org}/projectsV2/{project_number}/fields/{field_id}"],getFieldForUser:["GET /users/{username}/projectsV2/{project_number}/fields/{field_id\
}"],getForOrg:["GET /orgs/{org}/projectsV2/{project_number}"],getForUser:["GET /users/{username}/projectsV2/{project_number}"],getOrgItem:["GET /orgs/{org}/projectsV2/{project_number}/items/{item_id}"],
getUserItem:["GET /users/{username}/projectsV2/{project_number}/items/{item_id}"],listFieldsForOrg:["GET /orgs/{org}/projectsV2/{project_number}/fields"],listFieldsForUser:["GET /users/{username}/proj\
ectsV2/{project_number}/fields"],listForOrg:["GET /orgs/{org}/projectsV2"],listForUser:["GET /users/{username}/projectsV2"],listItemsForOrg:["GET /orgs/{org}/projectsV2/{project_number}/items"],listItemsForUser:[
"GET /users/{username}/projectsV2/{project_number}/items"],updateItemForOrg:["PATCH /orgs/{org}/projectsV2/{project_number}/items/{item_id}"],updateItemForUser:["PATCH /users/{username}/projectsV2/{pr\
oject_number}/items/{item_id}"]},pulls:{checkIfMerged:["GET /repos/{owner}/{repo}/pulls/{pull_number}/merge"],create:["POST /repos/{owner}/{repo}/pulls"],createReplyForReviewComment:["POST /repos/{own\
er}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies"],createReview:["POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews"],createReviewComment:["POST /repos/{owner}/{repo}/pulls/{pull_numb\
er}/comments"],deletePendingReview:["DELETE /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}"],deleteReviewComment:["DELETE /repos/{owner}/{repo}/pulls/comments/{comment_id}"],dismissReview:[
"PUT /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/dismissals"],get:["GET /repos/{owner}/{repo}/pulls/{pull_number}"],getReview:["GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews/\
{review_id}"],getReviewComment:["GET /repos/{owner}/{repo}/pulls/comments/{comment_id}"],list:["GET /repos/{owner}/{repo}/pulls"],listCommentsForReview:["GET /repos/{owner}/{repo}/pulls/{pull_number}/\
reviews/{review_id}/comments"],listCommits:["GET /repos/{owner}/{repo}/pulls/{pull_number}/commits"],listFiles:["GET /repos/{owner}/{repo}/pulls/{pull_number}/files"],listRequestedReviewers:["GET /rep\
os/{owner}/{repo}/pulls/{pull_number}/requested_reviewers"],listReviewComments:["GET /repos/{owner}/{repo}/pulls/{pull_number}/comments"],listReviewCommentsForRepo:["GET /repos/{owner}/{repo}/pulls/co\
mments"],listReviews:["GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews"],merge:["PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge"],removeRequestedReviewers:["DELETE /repos/{owner}/{repo}/pul\
ls/{pull_number}/requested_reviewers"],requestReviewers:["POST /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers"],submitReview:["POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{re\
view_id}/events"],update:["PATCH /repos/{owner}/{repo}/pulls/{pull_number}"],updateBranch:["PUT /repos/{owner}/{repo}/pulls/{pull_number}/update-branch"],updateReview:["PUT /repos/{owner}/{repo}/pulls\
/{pull_number}/reviews/{review_id}"],updateReviewComment:["PATCH /repos/{owner}/{repo}/pulls/comments/{comment_id}"]},rateLimit:{get:["GET /rate_limit"]},reactions:{createForCommitComment:["POST /repo\
s/{owner}/{repo}/comments/{comment_id}/reactions"],createForIssue:["POST /repos/{owner}/{repo}/issues/{issue_number}/reactions"],createForIssueComment:["POST /repos/{owner}/{repo}/issues/comments/{com\
ment_id}/reactions"],createForPullRequestReviewComment:["POST /repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions"],createForRelease:["POST /repos/{owner}/{repo}/releases/{release_id}/reaction\
s"],createForTeamDiscussionCommentInOrg:["POST /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}/reactions"],createForTeamDiscussionInOrg:["POST /orgs/{org}/teams\
/{team_slug}/discussions/{discussion_number}/reactions"],deleteForCommitComment:["DELETE /repos/{owner}/{repo}/comments/{comment_id}/reactions/{reaction_id}"],deleteForIssue:["DELETE /repos/{owner}/{r\
epo}/issues/{issue_number}/reactions/{reaction_id}"],deleteForIssueComment:["DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions/{reaction_id}"],deleteForPullRequestComment:["DELETE /r\
epos/{owner}/{repo}/pulls/comments/{comment_id}/reactions/{reaction_id}"],deleteForRelease:["DELETE /repos/{owner}/{repo}/releases/{release_id}/reactions/{reaction_id}"],deleteForTeamDiscussion:["DELE\
TE /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/reactions/{reaction_id}"],deleteForTeamDiscussionComment:["DELETE /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comment\
s/{comment_number}/reactions/{reaction_id}"],listForCommitComment:["GET /repos/{owner}/{repo}/comments/{comment_id}/reactions"],listForIssue:["GET /repos/{owner}/{repo}/issues/{issue_number}/reactions"],
listForIssueComment:["GET /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions"],listForPullRequestReviewComment:["GET /repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions"],listForRelease:[
"GET /repos/{owner}/{repo}/releases/{release_id}/reactions"],listForTeamDiscussionCommentInOrg:["GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}/reactions"],
listForTeamDiscussionInOrg:["GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/reactions"]},repos:{acceptInvitation:["PATCH /user/repository_invitations/{invitation_id}",{},{renamed:["\
repos","acceptInvitationForAuthenticatedUser"]}],acceptInvitationForAuthenticatedUser:["PATCH /user/repository_invitations/{invitation_id}"],addAppAccessRestrictions:["POST /repos/{owner}/{repo}/branc\
hes/{branch}/protection/restrictions/apps",{},{mapToData:"apps"}],addCollaborator:["PUT /repos/{owner}/{repo}/collaborators/{username}"],addStatusCheckContexts:["POST /repos/{owner}/{repo}/branches/{b\
ranch}/protection/required_status_checks/contexts",{},{mapToData:"contexts"}],addTeamAccessRestrictions:["POST /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/teams",{},{mapToData:"tea\
ms"}],addUserAccessRestrictions:["POST /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users",{},{mapToData:"users"}],cancelPagesDeployment:["POST /repos/{owner}/{repo}/pages/deploymen\
ts/{pages_deployment_id}/cancel"],checkAutomatedSecurityFixes:["GET /repos/{owner}/{repo}/automated-security-fixes"],checkCollaborator:["GET /repos/{owner}/{repo}/collaborators/{username}"],checkImmutableReleases:[
"GET /repos/{owner}/{repo}/immutable-releases"],checkPrivateVulnerabilityReporting:["GET /repos/{owner}/{repo}/private-vulnerability-reporting"],checkVulnerabilityAlerts:["GET /repos/{owner}/{repo}/vu\
lnerability-alerts"],codeownersErrors:["GET /repos/{owner}/{repo}/codeowners/errors"],compareCommits:["GET /repos/{owner}/{repo}/compare/{base}...{head}"],compareCommitsWithBasehead:["GET /repos/{owne\
r}/{repo}/compare/{basehead}"],createAttestation:["POST /repos/{owner}/{repo}/attestations"],createAutolink:["POST /repos/{owner}/{repo}/autolinks"],createCommitComment:["POST /repos/{owner}/{repo}/co\
mmits/{commit_sha}/comments"],createCommitSignatureProtection:["POST /repos/{owner}/{repo}/branches/{branch}/protection/required_signatures"],createCommitStatus:["POST /repos/{owner}/{repo}/statuses/{\
sha}"],createDeployKey:["POST /repos/{owner}/{repo}/keys"],createDeployment:["POST /repos/{owner}/{repo}/deployments"],createDeploymentBranchPolicy:["POST /repos/{owner}/{repo}/environments/{environme\
nt_name}/deployment-branch-policies"],createDeploymentProtectionRule:["POST /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules"],createDeploymentStatus:["POST /repos/{ow\
ner}/{repo}/deployments/{deployment_id}/statuses"],createDispatchEvent:["POST /repos/{owner}/{repo}/dispatches"],createForAuthenticatedUser:["POST /user/repos"],createFork:["POST /repos/{owner}/{repo}\
/forks"],createInOrg:["POST /orgs/{org}/repos"],createOrUpdateEnvironment:["PUT /repos/{owner}/{repo}/environments/{environment_name}"],createOrUpdateFileContents:["PUT /repos/{owner}/{repo}/contents/\
{path}"],createOrgRuleset:["POST /orgs/{org}/rulesets"],createPagesDeployment:["POST /repos/{owner}/{repo}/pages/deployments"],createPagesSite:["POST /repos/{owner}/{repo}/pages"],createRelease:["POST\
 /repos/{owner}/{repo}/releases"],createRepoRuleset:["POST /repos/{owner}/{repo}/rulesets"],createUsingTemplate:["POST /repos/{template_owner}/{template_repo}/generate"],createWebhook:["POST /repos/{o\
wner}/{repo}/hooks"],customPropertiesForReposCreateOrUpdateRepositoryValues:["PATCH /repos/{owner}/{repo}/properties/values"],customPropertiesForReposGetRepositoryValues:["GET /repos/{owner}/{repo}/pr\
operties/values"],declineInvitation:["DELETE /user/repository_invitations/{invitation_id}",{},{renamed:["repos","declineInvitationForAuthenticatedUser"]}],declineInvitationForAuthenticatedUser:["DELET\
E /user/repository_invitations/{invitation_id}"],delete:["DELETE /repos/{owner}/{repo}"],deleteAccessRestrictions:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/restrictions"],deleteAdminBranchProtection:[
"DELETE /repos/{owner}/{repo}/branches/{branch}/protection/enforce_admins"],deleteAnEnvironment:["DELETE /repos/{owner}/{repo}/environments/{environment_name}"],deleteAutolink:["DELETE /repos/{owner}/\
{repo}/autolinks/{autolink_id}"],deleteBranchProtection:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection"],deleteCommitComment:["DELETE /repos/{owner}/{repo}/comments/{comment_id}"],deleteCommitSignatureProtection:[
"DELETE /repos/{owner}/{repo}/branches/{branch}/protection/required_signatures"],deleteDeployKey:["DELETE /repos/{owner}/{repo}/keys/{key_id}"],deleteDeployment:["DELETE /repos/{owner}/{repo}/deployme\
nts/{deployment_id}"],deleteDeploymentBranchPolicy:["DELETE /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies/{branch_policy_id}"],deleteFile:["DELETE /repos/{owner}/{re\
po}/contents/{path}"],deleteInvitation:["DELETE /repos/{owner}/{repo}/invitations/{invitation_id}"],deleteOrgRuleset:["DELETE /orgs/{org}/rulesets/{ruleset_id}"],deletePagesSite:["DELETE /repos/{owner\
}/{repo}/pages"],deletePullRequestReviewProtection:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/required_pull_request_reviews"],deleteRelease:["DELETE /repos/{owner}/{repo}/releases/{re\
lease_id}"],deleteReleaseAsset:["DELETE /repos/{owner}/{repo}/releases/assets/{asset_id}"],deleteRepoRuleset:["DELETE /repos/{owner}/{repo}/rulesets/{ruleset_id}"],deleteWebhook:["DELETE /repos/{owner\
}/{repo}/hooks/{hook_id}"],disableAutomatedSecurityFixes:["DELETE /repos/{owner}/{repo}/automated-security-fixes"],disableDeploymentProtectionRule:["DELETE /repos/{owner}/{repo}/environments/{environm\
ent_name}/deployment_protection_rules/{protection_rule_id}"],disableImmutableReleases:["DELETE /repos/{owner}/{repo}/immutable-releases"],disablePrivateVulnerabilityReporting:["DELETE /repos/{owner}/{\
repo}/private-vulnerability-reporting"],disableVulnerabilityAlerts:["DELETE /repos/{owner}/{repo}/vulnerability-alerts"],downloadArchive:["GET /repos/{owner}/{repo}/zipball/{ref}",{},{renamed:["repos",
"downloadZipballArchive"]}],downloadTarballArchive:["GET /repos/{owner}/{repo}/tarball/{ref}"],downloadZipballArchive:["GET /repos/{owner}/{repo}/zipball/{ref}"],enableAutomatedSecurityFixes:["PUT /re\
pos/{owner}/{repo}/automated-security-fixes"],enableImmutableReleases:["PUT /repos/{owner}/{repo}/immutable-releases"],enablePrivateVulnerabilityReporting:["PUT /repos/{owner}/{repo}/private-vulnerabi\
lity-reporting"],enableVulnerabilityAlerts:["PUT /repos/{owner}/{repo}/vulnerability-alerts"],generateReleaseNotes:["POST /repos/{owner}/{repo}/releases/generate-notes"],get:["GET /repos/{owner}/{repo\
}"],getAccessRestrictions:["GET /repos/{owner}/{repo}/branches/{branch}/protection/restrictions"],getAdminBranchProtection:["GET /repos/{owner}/{repo}/branches/{branch}/protection/enforce_admins"],getAllDeploymentProtectionRules:[
"GET /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules"],getAllEnvironments:["GET /repos/{owner}/{repo}/environments"],getAllStatusCheckContexts:["GET /repos/{owner}/{r\
epo}/branches/{branch}/protection/required_status_checks/contexts"],getAllTopics:["GET /repos/{owner}/{repo}/topics"],getAppsWithAccessToProtectedBranch:["GET /repos/{owner}/{repo}/branches/{branch}/p\
rotection/restrictions/apps"],getAutolink:["GET /repos/{owner}/{repo}/autolinks/{autolink_id}"],getBranch:["GET /repos/{owner}/{repo}/branches/{branch}"],getBranchProtection:["GET /repos/{owner}/{repo\
}/branches/{branch}/protection"],getBranchRules:["GET /repos/{owner}/{repo}/rules/branches/{branch}"],getClones:["GET /repos/{owner}/{repo}/traffic/clones"],getCodeFrequencyStats:["GET /repos/{owner}/\
{repo}/stats/code_frequency"],getCollaboratorPermissionLevel:["GET /repos/{owner}/{repo}/collaborators/{username}/permission"],getCombinedStatusForRef:["GET /repos/{owner}/{repo}/commits/{ref}/status"],
getCommit:["GET /repos/{owner}/{repo}/commits/{ref}"],getCommitActivityStats:["GET /repos/{owner}/{repo}/stats/commit_activity"],getCommitComment:["GET /repos/{owner}/{repo}/comments/{comment_id}"],getCommitSignatureProtection:[
"GET /repos/{owner}/{repo}/branches/{branch}/protection/required_signatures"],getCommunityProfileMetrics:["GET /repos/{owner}/{repo}/community/profile"],getContent:["GET /repos/{owner}/{repo}/contents\
/{path}"],getContributorsStats:["GET /repos/{owner}/{repo}/stats/contributors"],getCustomDeploymentProtectionRule:["GET /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rule\
s/{protection_rule_id}"],getDeployKey:["GET /repos/{owner}/{repo}/keys/{key_id}"],getDeployment:["GET /repos/{owner}/{repo}/deployments/{deployment_id}"],getDeploymentBranchPolicy:["GET /repos/{owner}\
/{repo}/environments/{environment_name}/deployment-branch-policies/{branch_policy_id}"],getDeploymentStatus:["GET /repos/{owner}/{repo}/deployments/{deployment_id}/statuses/{status_id}"],getEnvironment:[
"GET /repos/{owner}/{repo}/environments/{environment_name}"],getLatestPagesBuild:["GET /repos/{owner}/{repo}/pages/builds/latest"],getLatestRelease:["GET /repos/{owner}/{repo}/releases/latest"],getOrgRuleSuite:[
"GET /orgs/{org}/rulesets/rule-suites/{rule_suite_id}"],getOrgRuleSuites:["GET /orgs/{org}/rulesets/rule-suites"],getOrgRuleset:["GET /orgs/{org}/rulesets/{ruleset_id}"],getOrgRulesets:["GET /orgs/{or\
g}/rulesets"],getPages:["GET /repos/{owner}/{repo}/pages"],getPagesBuild:["GET /repos/{owner}/{repo}/pages/builds/{build_id}"],getPagesDeployment:["GET /repos/{owner}/{repo}/pages/deployments/{pages_d\
eployment_id}"],getPagesHealthCheck:["GET /repos/{owner}/{repo}/pages/health"],getParticipationStats:["GET /repos/{owner}/{repo}/stats/participation"],getPullRequestReviewProtection:["GET /repos/{owne\
r}/{repo}/branches/{branch}/protection/required_pull_request_reviews"],getPunchCardStats:["GET /repos/{owner}/{repo}/stats/punch_card"],getReadme:["GET /repos/{owner}/{repo}/readme"],getReadmeInDirectory:[
"GET /repos/{owner}/{repo}/readme/{dir}"],getRelease:["GET /repos/{owner}/{repo}/releases/{release_id}"],getReleaseAsset:["GET /repos/{owner}/{repo}/releases/assets/{asset_id}"],getReleaseByTag:["GET \
/repos/{owner}/{repo}/releases/tags/{tag}"],getRepoRuleSuite:["GET /repos/{owner}/{repo}/rulesets/rule-suites/{rule_suite_id}"],getRepoRuleSuites:["GET /repos/{owner}/{repo}/rulesets/rule-suites"],getRepoRuleset:[
"GET /repos/{owner}/{repo}/rulesets/{ruleset_id}"],getRepoRulesetHistory:["GET /repos/{owner}/{repo}/rulesets/{ruleset_id}/history"],getRepoRulesetVersion:["GET /repos/{owner}/{repo}/rulesets/{ruleset\
_id}/history/{version_id}"],getRepoRulesets:["GET /repos/{owner}/{repo}/rulesets"],getStatusChecksProtection:["GET /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks"],getTeamsWithAccessToProtectedBranch:[
"GET /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/teams"],getTopPaths:["GET /repos/{owner}/{repo}/traffic/popular/paths"],getTopReferrers:["GET /repos/{owner}/{repo}/traffic/popular\
/referrers"],getUsersWithAccessToProtectedBranch:["GET /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users"],getViews:["GET /repos/{owner}/{repo}/traffic/views"],getWebhook:["GET /re\
pos/{owner}/{repo}/hooks/{hook_id}"],getWebhookConfigForRepo:["GET /repos/{owner}/{repo}/hooks/{hook_id}/config"],getWebhookDelivery:["GET /repos/{owner}/{repo}/hooks/{hook_id}/deliveries/{delivery_id\
}"],listActivities:["GET /repos/{owner}/{repo}/activity"],listAttestations:["GET /repos/{owner}/{repo}/attestations/{subject_digest}"],listAutolinks:["GET /repos/{owner}/{repo}/autolinks"],listBranches:[
"GET /repos/{owner}/{repo}/branches"],listBranchesForHeadCommit:["GET /repos/{owner}/{repo}/commits/{commit_sha}/branches-where-head"],listCollaborators:["GET /repos/{owner}/{repo}/collaborators"],listCommentsForCommit:[
"GET /repos/{owner}/{repo}/commits/{commit_sha}/comments"],listCommitCommentsForRepo:["GET /repos/{owner}/{repo}/comments"],listCommitStatusesForRef:["GET /repos/{owner}/{repo}/commits/{ref}/statuses"],
listCommits:["GET /repos/{owner}/{repo}/commits"],listContributors:["GET /repos/{owner}/{repo}/contributors"],listCustomDeploymentRuleIntegrations:["GET /repos/{owner}/{repo}/environments/{environment\
_name}/deployment_protection_rules/apps"],listDeployKeys:["GET /repos/{owner}/{repo}/keys"],listDeploymentBranchPolicies:["GET /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-p\
olicies"],listDeploymentStatuses:["GET /repos/{owner}/{repo}/deployments/{deployment_id}/statuses"],listDeployments:["GET /repos/{owner}/{repo}/deployments"],listForAuthenticatedUser:["GET /user/repos"],
listForOrg:["GET /orgs/{org}/repos"],listForUser:["GET /users/{username}/repos"],listForks:["GET /repos/{owner}/{repo}/forks"],listInvitations:["GET /repos/{owner}/{repo}/invitations"],listInvitationsForAuthenticatedUser:[
"GET /user/repository_invitations"],listLanguages:["GET /repos/{owner}/{repo}/languages"],listPagesBuilds:["GET /repos/{owner}/{repo}/pages/builds"],listPublic:["GET /repositories"],listPullRequestsAssociatedWithCommit:[
"GET /repos/{owner}/{repo}/commits/{commit_sha}/pulls"],listReleaseAssets:["GET /repos/{owner}/{repo}/releases/{release_id}/assets"],listReleases:["GET /repos/{owner}/{repo}/releases"],listTags:["GET \
/repos/{owner}/{repo}/tags"],listTeams:["GET /repos/{owner}/{repo}/teams"],listWebhookDeliveries:["GET /repos/{owner}/{repo}/hooks/{hook_id}/deliveries"],listWebhooks:["GET /repos/{owner}/{repo}/hooks"],
merge:["POST /repos/{owner}/{repo}/merges"],mergeUpstream:["POST /repos/{owner}/{repo}/merge-upstream"],pingWebhook:["POST /repos/{owner}/{repo}/hooks/{hook_id}/pings"],redeliverWebhookDelivery:["POST\
 /repos/{owner}/{repo}/hooks/{hook_id}/deliveries/{delivery_id}/attempts"],removeAppAccessRestrictions:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/apps",{},{mapToData:"app\
s"}],removeCollaborator:["DELETE /repos/{owner}/{repo}/collaborators/{username}"],removeStatusCheckContexts:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks/contexts",
{},{mapToData:"contexts"}],removeStatusCheckProtection:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks"],removeTeamAccessRestrictions:["DELETE /repos/{owner}/{repo}/\
branches/{branch}/protection/restrictions/teams",{},{mapToData:"teams"}],removeUserAccessRestrictions:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users",{},{mapToData:"use\
rs"}],renameBranch:["POST /repos/{owner}/{repo}/branches/{branch}/rename"],replaceAllTopics:["PUT /repos/{owner}/{repo}/topics"],requestPagesBuild:["POST /repos/{owner}/{repo}/pages/builds"],setAdminBranchProtection:[
"POST /repos/{owner}/{repo}/branches/{branch}/protection/enforce_admins"],setAppAccessRestrictions:["PUT /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/apps",{},{mapToData:"apps"}],setStatusCheckContexts:[
"PUT /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks/contexts",{},{mapToData:"contexts"}],setTeamAccessRestrictions:["PUT /repos/{owner}/{repo}/branches/{branch}/protection/r\
estrictions/teams",{},{mapToData:"teams"}],setUserAccessRestrictions:["PUT /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users",{},{mapToData:"users"}],testPushWebhook:["POST /repos/\
{owner}/{repo}/hooks/{hook_id}/tests"],transfer:["POST /repos/{owner}/{repo}/transfer"],update:["PATCH /repos/{owner}/{repo}"],updateBranchProtection:["PUT /repos/{owner}/{repo}/branches/{branch}/prot\
ection"],updateCommitComment:["PATCH /repos/{owner}/{repo}/comments/{comment_id}"],updateDeploymentBranchPolicy:["PUT /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies/{\
branch_policy_id}"],updateInformationAboutPagesSite:["PUT /repos/{owner}/{repo}/pages"],updateInvitation:["PATCH /repos/{owner}/{repo}/invitations/{invitation_id}"],updateOrgRuleset:["PUT /orgs/{org}/\
rulesets/{ruleset_id}"],updatePullRequestReviewProtection:["PATCH /repos/{owner}/{repo}/branches/{branch}/protection/required_pull_request_reviews"],updateRelease:["PATCH /repos/{owner}/{repo}/release\
s/{release_id}"],updateReleaseAsset:["PATCH /repos/{owner}/{repo}/releases/assets/{asset_id}"],updateRepoRuleset:["PUT /repos/{owner}/{repo}/rulesets/{ruleset_id}"],updateStatusCheckPotection:["PATCH \
/repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks",{},{renamed:["repos","updateStatusCheckProtection"]}],updateStatusCheckProtection:["PATCH /repos/{owner}/{repo}/branches/{bra\
nch}/protection/required_status_checks"],updateWebhook:["PATCH /repos/{owner}/{repo}/hooks/{hook_id}"],updateWebhookConfigForRepo:["PATCH /repos/{owner}/{repo}/hooks/{hook_id}/config"],uploadReleaseAsset:[
"POST /repos/{owner}/{repo}/releases/{release_id}/assets{?name,label}",{baseUrl:"https://uploads.github.com"}]},search:{code:["GET /search/code"],commits:["GET /search/commits"],issuesAndPullRequests:[
"GET /search/issues"],labels:["GET /search/labels"],repos:["GET /search/repositories"],topics:["GET /search/topics"],users:["GET /search/users"]},secretScanning:{createPushProtectionBypass:["POST /rep\
os/{owner}/{repo}/secret-scanning/push-protection-bypasses"],getAlert:["GET /repos/{owner}/{repo}/secret-scanning/alerts/{alert_number}"],getScanHistory:["GET /repos/{owner}/{repo}/secret-scanning/sca\
n-history"],listAlertsForOrg:["GET /orgs/{org}/secret-scanning/alerts"],listAlertsForRepo:["GET /repos/{owner}/{repo}/secret-scanning/alerts"],listLocationsForAlert:["GET /repos/{owner}/{repo}/secret-\
scanning/alerts/{alert_number}/locations"],listOrgPatternConfigs:["GET /orgs/{org}/secret-scanning/pattern-configurations"],updateAlert:["PATCH /repos/{owner}/{repo}/secret-scanning/alerts/{alert_numb\
er}"],updateOrgPatternConfigs:["PATCH /orgs/{org}/secret-scanning/pattern-configurations"]},securityAdvisories:{createFork:["POST /repos/{owner}/{repo}/security-advisories/{ghsa_id}/forks"],createPrivateVulnerabilityReport:[
"POST /repos/{owner}/{repo}/security-advisories/reports"],createRepositoryAdvisory:["POST /repos/{owner}/{repo}/security-advisories"],createRepositoryAdvisoryCveRequest:["POST /repos/{owner}/{repo}/se\
curity-advisories/{ghsa_id}/cve"],getGlobalAdvisory:["GET /advisories/{ghsa_id}"],getRepositoryAdvisory:["GET /repos/{owner}/{repo}/security-advisories/{ghsa_id}"],listGlobalAdvisories:["GET /advisori\
es"],listOrgRepositoryAdvisories:["GET /orgs/{org}/security-advisories"],listRepositoryAdvisories:["GET /repos/{owner}/{repo}/security-advisories"],updateRepositoryAdvisory:["PATCH /repos/{owner}/{rep\
o}/security-advisories/{ghsa_id}"]},teams:{addOrUpdateMembershipForUserInOrg:["PUT /orgs/{org}/teams/{team_slug}/memberships/{username}"],addOrUpdateRepoPermissionsInOrg:["PUT /orgs/{org}/teams/{team_\
slug}/repos/{owner}/{repo}"],checkPermissionsForRepoInOrg:["GET /orgs/{org}/teams/{team_slug}/repos/{owner}/{repo}"],create:["POST /orgs/{org}/teams"],createDiscussionCommentInOrg:["POST /orgs/{org}/t\
eams/{team_slug}/discussions/{discussion_number}/comments"],createDiscussionInOrg:["POST /orgs/{org}/teams/{team_slug}/discussions"],deleteDiscussionCommentInOrg:["DELETE /orgs/{org}/teams/{team_slug}\
/discussions/{discussion_number}/comments/{comment_number}"],deleteDiscussionInOrg:["DELETE /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}"],deleteInOrg:["DELETE /orgs/{org}/teams/{team\
_slug}"],getByName:["GET /orgs/{org}/teams/{team_slug}"],getDiscussionCommentInOrg:["GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}"],getDiscussionInOrg:["\
GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}"],getMembershipForUserInOrg:["GET /orgs/{org}/teams/{team_slug}/memberships/{username}"],list:["GET /orgs/{org}/teams"],listChildInOrg:[
"GET /orgs/{org}/teams/{team_slug}/teams"],listDiscussionCommentsInOrg:["GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments"],listDiscussionsInOrg:["GET /orgs/{org}/teams/{team\
_slug}/discussions"],listForAuthenticatedUser:["GET /user/teams"],listMembersInOrg:["GET /orgs/{org}/teams/{team_slug}/members"],listPendingInvitationsInOrg:["GET /orgs/{org}/teams/{team_slug}/invitat\
ions"],listReposInOrg:["GET /orgs/{org}/teams/{team_slug}/repos"],removeMembershipForUserInOrg:["DELETE /orgs/{org}/teams/{team_slug}/memberships/{username}"],removeRepoInOrg:["DELETE /orgs/{org}/team\
s/{team_slug}/repos/{owner}/{repo}"],updateDiscussionCommentInOrg:["PATCH /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}"],updateDiscussionInOrg:["PATCH /orgs/\
{org}/teams/{team_slug}/discussions/{discussion_number}"],updateInOrg:["PATCH /orgs/{org}/teams/{team_slug}"]},users:{addEmailForAuthenticated:["POST /user/emails",{},{renamed:["users","addEmailForAut\
henticatedUser"]}],addEmailForAuthenticatedUser:["POST /user/emails"],addSocialAccountForAuthenticatedUser:["POST /user/social_accounts"],block:["PUT /user/blocks/{username}"],checkBlocked:["GET /user\
/blocks/{username}"],checkFollowingForUser:["GET /users/{username}/following/{target_user}"],checkPersonIsFollowedByAuthenticated:["GET /user/following/{username}"],createGpgKeyForAuthenticated:["POST\
 /user/gpg_keys",{},{renamed:["users","createGpgKeyForAuthenticatedUser"]}],createGpgKeyForAuthenticatedUser:["POST /user/gpg_keys"],createPublicSshKeyForAuthenticated:["POST /user/keys",{},{renamed:[
"users","createPublicSshKeyForAuthenticatedUser"]}],createPublicSshKeyForAuthenticatedUser:["POST /user/keys"],createSshSigningKeyForAuthenticatedUser:["POST /user/ssh_signing_keys"],deleteAttestationsBulk:[
"POST /users/{username}/attestations/delete-request"],deleteAttestationsById:["DELETE /users/{username}/attestations/{attestation_id}"],deleteAttestationsBySubjectDigest:["DELETE /users/{username}/att\
estations/digest/{subject_digest}"],deleteEmailForAuthenticated:["DELETE /user/emails",{},{renamed:["users","deleteEmailForAuthenticatedUser"]}],deleteEmailForAuthenticatedUser:["DELETE /user/emails"],
deleteGpgKeyForAuthenticated:["DELETE /user/gpg_keys/{gpg_key_id}",{},{renamed:["users","deleteGpgKeyForAuthenticatedUser"]}],deleteGpgKeyForAuthenticatedUser:["DELETE /user/gpg_keys/{gpg_key_id}"],deletePublicSshKeyForAuthenticated:[
"DELETE /user/keys/{key_id}",{},{renamed:["users","deletePublicSshKeyForAuthenticatedUser"]}],deletePublicSshKeyForAuthenticatedUser:["DELETE /user/keys/{key_id}"],deleteSocialAccountForAuthenticatedUser:[
"DELETE /user/social_accounts"],deleteSshSigningKeyForAuthenticatedUser:["DELETE /user/ssh_signing_keys/{ssh_signing_key_id}"],follow:["PUT /user/following/{username}"],getAuthenticated:["GET /user"],
getById:["GET /user/{account_id}"],getByUsername:["GET /users/{username}"],getContextForUser:["GET /users/{username}/hovercard"],getGpgKeyForAuthenticated:["GET /user/gpg_keys/{gpg_key_id}",{},{renamed:[
"users","getGpgKeyForAuthenticatedUser"]}],getGpgKeyForAuthenticatedUser:["GET /user/gpg_keys/{gpg_key_id}"],getPublicSshKeyForAuthenticated:["GET /user/keys/{key_id}",{},{renamed:["users","getPublicS\
shKeyForAuthenticatedUser"]}],getPublicSshKeyForAuthenticatedUser:["GET /user/keys/{key_id}"],getSshSigningKeyForAuthenticatedUser:["GET /user/ssh_signing_keys/{ssh_signing_key_id}"],list:["GET /users"],
listAttestations:["GET /users/{username}/attestations/{subject_digest}"],listAttestationsBulk:["POST /users/{username}/attestations/bulk-list{?per_page,before,after}"],listBlockedByAuthenticated:["GET\
 /user/blocks",{},{renamed:["users","listBlockedByAuthenticatedUser"]}],listBlockedByAuthenticatedUser:["GET /user/blocks"],listEmailsForAuthenticated:["GET /user/emails",{},{renamed:["users","listEma\
ilsForAuthenticatedUser"]}],listEmailsForAuthenticatedUser:["GET /user/emails"],listFollowedByAuthenticated:["GET /user/following",{},{renamed:["users","listFollowedByAuthenticatedUser"]}],listFollowedByAuthenticatedUser:[
"GET /user/following"],listFollowersForAuthenticatedUser:["GET /user/followers"],listFollowersForUser:["GET /users/{username}/followers"],listFollowingForUser:["GET /users/{username}/following"],listGpgKeysForAuthenticated:[
"GET /user/gpg_keys",{},{renamed:["users","listGpgKeysForAuthenticatedUser"]}],listGpgKeysForAuthenticatedUser:["GET /user/gpg_keys"],listGpgKeysForUser:["GET /users/{username}/gpg_keys"],listPublicEmailsForAuthenticated:[
"GET /user/public_emails",{},{renamed:["users","listPublicEmailsForAuthenticatedUser"]}],listPublicEmailsForAuthenticatedUser:["GET /user/public_emails"],listPublicKeysForUser:["GET /users/{username}/\
keys"],listPublicSshKeysForAuthenticated:["GET /user/keys",{},{renamed:["users","listPublicSshKeysForAuthenticatedUser"]}],listPublicSshKeysForAuthenticatedUser:["GET /user/keys"],listSocialAccountsForAuthenticatedUser:[
"GET /user/social_accounts"],listSocialAccountsForUser:["GET /users/{username}/social_accounts"],listSshSigningKeysForAuthenticatedUser:["GET /user/ssh_signing_keys"],listSshSigningKeysForUser:["GET /\
users/{username}/ssh_signing_keys"],setPrimaryEmailVisibilityForAuthenticated:["PATCH /user/email/visibility",{},{renamed:["users","setPrimaryEmailVisibilityForAuthenticatedUser"]}],setPrimaryEmailVisibilityForAuthenticatedUser:[
"PATCH /user/email/visibility"],unblock:["DELETE /user/blocks/{username}"],unfollow:["DELETE /user/following/{username}"],updateAuthenticated:["PATCH /user"]}};const U=new Map;for(const[x,j]of Object.
entries(ms))for(const[q,fe]of Object.entries(j)){const[pe,Le,Pe]=fe,[Ke,ct]=pe.split(/ /),bt=Object.assign({method:Ke,url:ct},Le);U.has(x)||U.set(x,new Map),U.get(x).set(q,{scope:x,methodName:q,endpointDefaults:bt,
decorations:Pe})}const O={has({scope:x},j){return U.get(x).has(j)},getOwnPropertyDescriptor(x,j){return{value:this.get(x,j),configurable:!0,writable:!0,enumerable:!0}},defineProperty(x,j,q){return Object.
defineProperty(x.cache,j,q),!0},deleteProperty(x,j){return delete x.cache[j],!0},ownKeys({scope:x}){return[...U.get(x).keys()]},set(x,j,q){return x.cache[j]=q},get({octokit:x,scope:j,cache:q},fe){if(q[fe])
return q[fe];const pe=U.get(j).get(fe);if(!pe)return;const{endpointDefaults:Le,decorations:Pe}=pe;return Pe?q[fe]=ne(x,j,fe,Le,Pe):q[fe]=x.request.defaults(Le),q[fe]}};function H(x){const j={};for(const q of U.
keys())j[q]=new Proxy({octokit:x,scope:q,cache:{}},O);return j}function ne(x,j,q,fe,pe){const Le=x.request.defaults(fe);function Pe(...Ke){let ct=Le.endpoint.merge(...Ke);if(pe.mapToData)return ct=Object.
assign({},ct,{data:ct[pe.mapToData],[pe.mapToData]:void 0}),Le(ct);if(pe.renamed){const[bt,Ct]=pe.renamed;x.log.warn(`octokit.${j}.${q}() has been renamed to octokit.${bt}.${Ct}()`)}if(pe.deprecated&&
x.log.warn(pe.deprecated),pe.renamedParameters){const bt=Le.endpoint.merge(...Ke);for(const[Ct,Tt]of Object.entries(pe.renamedParameters))Ct in bt&&(x.log.warn(`"${Ct}" parameter is deprecated for "oc\
tokit.${j}.${q}()". Use "${Tt}" instead`),Tt in bt||(bt[Tt]=bt[Ct]),delete bt[Ct]);return Le(bt)}return Le(...Ke)}return Object.assign(Pe,Le)}function ee(x){return{rest:H(x)}}ee.VERSION=Zt;function Ce(x){
const j=H(x);return{...j,rest:j}}Ce.VERSION=Zt;var Oe="0.0.0-development";function tt(x){if(!x.data)return{...x,data:[]};if(!(("total_count"in x.data||"total_commits"in x.data)&&!("url"in x.data)))return x;
const q=x.data.incomplete_results,fe=x.data.repository_selection,pe=x.data.total_count,Le=x.data.total_commits;delete x.data.incomplete_results,delete x.data.repository_selection,delete x.data.total_count,
delete x.data.total_commits;const Pe=Object.keys(x.data)[0],Ke=x.data[Pe];return x.data=Ke,typeof q<"u"&&(x.data.incomplete_results=q),typeof fe<"u"&&(x.data.repository_selection=fe),x.data.total_count=
pe,x.data.total_commits=Le,x}function it(x,j,q){const fe=typeof j=="function"?j.endpoint(q):x.request.endpoint(j,q),pe=typeof j=="function"?j:x.request,Le=fe.method,Pe=fe.headers;let Ke=fe.url;return{
[Symbol.asyncIterator]:()=>({async next(){if(!Ke)return{done:!0};try{const ct=await pe({method:Le,url:Ke,headers:Pe}),bt=tt(ct);if(Ke=((bt.headers.link||"").match(/<([^<>]+)>;\s*rel="next"/)||[])[1],!Ke&&
"total_commits"in bt.data){const Ct=new URL(bt.url),Tt=Ct.searchParams,Ut=parseInt(Tt.get("page")||"1",10),Vt=parseInt(Tt.get("per_page")||"250",10);Ut*Vt<bt.data.total_commits&&(Tt.set("page",String(
Ut+1)),Ke=Ct.toString())}return{value:bt}}catch(ct){if(ct.status!==409)throw ct;return Ke="",{value:{status:200,headers:{},data:[]}}}}})}}function He(x,j,q,fe){return typeof q=="function"&&(fe=q,q=void 0),
et(x,[],it(x,j,q)[Symbol.asyncIterator](),fe)}function et(x,j,q,fe){return q.next().then(pe=>{if(pe.done)return j;let Le=!1;function Pe(){Le=!0}return j=j.concat(fe?fe(pe.value,Pe):pe.value.data),Le?j:
et(x,j,q,fe)})}var Qt=Object.assign(He,{iterator:it}),yt=null;function ft(x){return typeof x=="string"?yt.includes(x):!1}function ht(x){return{paginate:Object.assign(He.bind(null,x),{iterator:it.bind(
null,x)})}}ht.VERSION=Oe;const Ot=new E,Jt=n(),cs={baseUrl:Jt,request:{agent:i(Jt),fetch:o(Jt)}},ls=Ss.plugin(ee,ht).defaults(cs);function Fs(x,j){const q=Object.assign({},j||{}),fe=A(x,q);fe&&(q.auth=
fe);const pe=e(q.userAgent);return pe&&(q.userAgent=pe),q}const ks=new E;function _t(x,j,...q){const fe=ls.plugin(...q);return new fe(Fs(x,j))}}),61318:(function(Z,v,c){c.d(v,{E:()=>Q});var u=c(86311);
class C extends u.A{tokenize(a){return a.slice()}join(a){return a}removeEmpty(a){return a}}const E=new C;function Q(d,a,A){return E.diff(d,a,A)}}),86311:(function(Z,v,c){c.d(v,{A:()=>Q});let u=0,C=0;function E(d){
if(++u%10==0&&Date.now()-C>=50){C=Date.now(),setTimeout(d,0);return}const{port1:a,port2:A}=new MessageChannel;a.onmessage=()=>{a.close(),d()},A.postMessage(void 0)}class Q{diff(a,A,i={}){let t;typeof i==
"function"?(t=i,i={}):"callback"in i&&(t=i.callback);const o=this.castInput(a,i),n=this.castInput(A,i),e=this.removeEmpty(this.tokenize(o,i)),s=this.removeEmpty(this.tokenize(n,i));return this.diffWithOptionsObj(
e,s,i,t)}diffWithOptionsObj(a,A,i,t){var o;const n=F=>{let N=[];for(let M=F;M;){const W=M.previousComponent;delete M.previousComponent,N.push(M),M=W}N.reverse(),m&&(N=this.expandDiscarded(N,m,i));let G=this.
buildValues(N,A,a);if(G=this.postProcess(G,i),t){E(function(){t(G)});return}else return G};let e=1,s=a.length+A.length;i.maxEditLength!=null&&(s=Math.min(s,i.maxEditLength));const r=(o=i.timeout)!==null&&
o!==void 0?o:1/0,l=Date.now()+r,g=a.map(F=>this.normalizeToken(F,i)),w=A.map(F=>this.normalizeToken(F,i)),m=this.buildDiscardPlan(a,A,g,w,i),y=m?m.discard.oldSkNorm:g,b=m?m.discard.newSkNorm:w,T=b.length,
S=y.length;if(m&&(s-=m.discard.discardedOld+m.discard.discardedNew),s<0){t&&E(function(){t(void 0)});return}const h={oldPos:-1,lastComponent:void 0};let f=this.extractCommon(h,b,y,0,i);if(h.oldPos+1>=
S&&f+1>=T)return n(h.lastComponent);const B=T+1,p=new Array(S+T+3);p[B]=h;let k=-1/0,D=1/0;h.oldPos+1>=S&&(D=-1),f+1>=T&&(k=1);const R=()=>{for(let F=Math.max(k,-e);F<=Math.min(D,e);F+=2){let N;const G=p[B+
F-1],M=p[B+F+1];G&&(p[B+F-1]=void 0);const W=M&&M.oldPos-F<T,$=G&&G.oldPos+1<S;if(!W&&!$){p[B+F]=void 0;continue}if(!$||W&&G.oldPos<M.oldPos?N=this.addToPath(M,!0,!1,0,i):N=this.addToPath(G,!1,!0,1,i),
f=this.extractCommon(N,b,y,F,i),N.oldPos+1>=S&&f+1>=T)return n(N.lastComponent)||!0;p[B+F]=N,N.oldPos+1>=S&&(D=Math.min(D,F-1)),f+1>=T&&(k=Math.max(k,F+1))}e++};if(t)(function F(){E(function(){if(e>s||
Date.now()>l)return t(void 0);R()||F()})})();else for(;e<=s&&Date.now()<=l;){const F=R();if(F)return F}}addToPath(a,A,i,t,o){const n=a.lastComponent;return n&&!o.oneChangePerToken&&n.added===A&&n.removed===
i?{oldPos:a.oldPos+t,lastComponent:{count:n.count+1,added:A,removed:i,previousComponent:n.previousComponent}}:{oldPos:a.oldPos+t,lastComponent:{count:1,added:A,removed:i,previousComponent:n}}}extractCommon(a,A,i,t,o){
const n=A.length,e=i.length;let s=a.oldPos,r=s-t,l=0;for(;r+1<n&&s+1<e&&this.equals(i[s+1],A[r+1],o);)r++,s++,l++,o.oneChangePerToken&&(a.lastComponent={count:1,previousComponent:a.lastComponent,added:!1,
removed:!1});return l&&!o.oneChangePerToken&&(a.lastComponent={count:l,previousComponent:a.lastComponent,added:!1,removed:!1}),a.oldPos=s,r}equals(a,A,i){return i.comparator?i.comparator(a,A):a===A}normalizeToken(a,A){
return A.ignoreCase&&typeof a=="string"?a.toLowerCase():a}buildDiscardPlan(a,A,i,t,o){if(o.comparator||this.equals!==Q.prototype.equals)return;const n=Math.min(i.length,t.length);let e=0;for(;e<n&&i[e]===
t[e];)e++;const s=new Set;for(let m=e;m<i.length;m++)s.add(i[m]);const r=new Set;for(let m=e;m<t.length;m++)r.add(t[m]);function l(m,y){const b=[],T=[];for(let S=e;S<m.length;S++)!Number.isNaN(m[S])&&
y.has(m[S])&&(b.push(m[S]),T.push(S));return{skNorm:b,skToOrig:T}}const g=l(i,r),w=l(t,s);return{prefixLen:e,discard:{oldSkNorm:g.skNorm,newSkNorm:w.skNorm,oldSkToOrig:g.skToOrig,newSkToOrig:w.skToOrig,
discardedOld:i.length-e-g.skNorm.length,discardedNew:t.length-e-w.skNorm.length}}}expandDiscarded(a,A,i){const{prefixLen:t,discard:o}=A,n=t+o.discardedOld+o.oldSkNorm.length,e=t+o.discardedNew+o.newSkNorm.
length,s=[];function r(y,b,T){if(i.oneChangePerToken)for(let S=0;S<y;S++)s.push({added:b,removed:T,count:1});else y&&s.push({added:b,removed:T,count:y})}r(t,!1,!1);let l=0,g=0,w=t,m=t;for(const y of a)
if(y.added)g+=y.count;else if(y.removed)l+=y.count;else{let b=0;for(let T=0;T<y.count;T++){const S=o.oldSkToOrig[l++],h=o.newSkToOrig[g++];(S!==w||h!==m)&&(r(b,!1,!1),b=0,r(S-w,!1,!0),r(h-m,!0,!1)),b++,
w=S+1,m=h+1}r(b,!1,!1)}return r(n-w,!1,!0),r(e-m,!0,!1),s}removeEmpty(a){const A=[];for(let i=0;i<a.length;i++)a[i]&&A.push(a[i]);return A}castInput(a,A){return a}tokenize(a,A){return Array.from(a)}join(a){
return a.join("")}postProcess(a,A){return a}get useLongestToken(){return!1}buildValues(a,A,i){const t=a.length;let o=0,n=0,e=0;for(;o<t;o++){const s=a[o];if(s.removed)s.value=this.join(i.slice(e,e+s.count)),
e+=s.count;else{if(!s.added&&this.useLongestToken){let r=A.slice(n,n+s.count);r=r.map(function(l,g){const w=i[e+g];return w.length>l.length?w:l}),s.value=this.join(r)}else s.value=this.join(A.slice(n,
n+s.count));n+=s.count,s.added||(e+=s.count)}}return a}}}),99493:(function(Z,v,c){c.d(v,{Pp:()=>Q});var u=c(86311);class C extends u.A{constructor(){super(...arguments),this.tokenize=a}normalizeToken(i,t){
return i=super.normalizeToken(i,t),t.ignoreWhitespace?(!t.newlineIsToken||!i.includes(`
`))&&(i=i.trim()):t.ignoreNewlineAtEof&&!t.newlineIsToken&&i.endsWith(`
`)&&(i=i.slice(0,-1)),i}}const E=new C;function Q(A,i,t){return E.diff(A,i,t)}function d(A,i,t){return t=generateOptions(t,{ignoreWhitespace:!0}),E.diff(A,i,t)}function a(A,i){if(i.stripTrailingCr&&(A=
A.replace(/\r\n/g,`
`)),i.newlineIsToken){const t=A.split(/(\n|\r\n)/);return t[t.length-1]||t.pop(),t}return A.match(/.*?\n|.+$/gs)||[]}}),94112:(function(Z,v,c){c.d(v,{YB:()=>A,jr:()=>d,ss:()=>t});var u=c(99493);function C(e){
if(e.startsWith(" ")||e.endsWith(" "))return!0;for(let s=0;s<e.length;s++)if(e[s]<" "||e[s]>"~"||e[s]==='"'||e[s]==="\\")return!0;return!1}function E(e){if(!C(e))return e;let s='"';const r=new TextEncoder().
encode(e);let l=0;for(;l<r.length;){const g=r[l];g===7?s+="\\a":g===8?s+="\\b":g===9?s+="\\t":g===10?s+="\\n":g===11?s+="\\v":g===12?s+="\\f":g===13?s+="\\r":g===34?s+='\\"':g===92?s+="\\\\":g>=32&&g<=
126?s+=String.fromCharCode(g):s+="\\"+g.toString(8).padStart(3,"0"),l++}return s+='"',s}const Q={includeIndex:!0,includeUnderline:!0,includeFileHeaders:!0},d={includeIndex:!1,includeUnderline:!1,includeFileHeaders:!0},
a={includeIndex:!1,includeUnderline:!1,includeFileHeaders:!1};function A(e,s,r,l,g,w,m){let y;m?typeof m=="function"?y={callback:m}:y=m:y={};const{context:b=4}=y;if(y.newlineIsToken)throw new Error("n\
ewlineIsToken may not be used with patch-generation functions, only with diffing functions");if(y.callback){const{callback:S}=y;(0,u.Pp)(r,l,{...y,callback:h=>{const f=T(h);S(f)}})}else return T((0,u.
Pp)(r,l,y));function T(S){if(!S)return;S.push({value:"",lines:[]});function h(F){return F.map(function(N){return" "+N})}const f=[];let B=0,p=0,k=[],D=1,R=1;for(let F=0;F<S.length;F++){const N=S[F],G=N.
lines||n(N.value);if(N.lines=G,N.added||N.removed){if(!B){const M=S[F-1];B=D,p=R,M&&(k=b>0?h(M.lines.slice(-b)):[],B-=k.length,p-=k.length)}for(const M of G)k.push((N.added?"+":"-")+M);N.added?R+=G.length:
D+=G.length}else{if(B)if(G.length<=b*2&&F<S.length-2)for(const M of h(G))k.push(M);else{const M=Math.min(G.length,b);for(const $ of h(G.slice(0,M)))k.push($);const W={oldStart:B,oldLines:D-B+M,newStart:p,
newLines:R-p+M,lines:k};f.push(W),B=0,p=0,k=[]}D+=G.length,R+=G.length}}for(const F of f)for(let N=0;N<F.lines.length;N++)F.lines[N].endsWith(`
`)?F.lines[N]=F.lines[N].slice(0,-1):(F.lines.splice(N+1,0,"\\ No newline at end of file"),N++);return{oldFileName:e,newFileName:s,oldHeader:g,newHeader:w,hunks:f}}}function i(e,s){var r,l,g,w,m,y;if(s||
(s=Q),Array.isArray(e)){if(e.length>1&&!s.includeFileHeaders&&!e.every(S=>S.isGit))throw new Error("Cannot omit file headers on a multi-file patch. (The result would be unparseable; how would a tool t\
rying to apply the patch know which changes are to which file?)");return e.map(S=>i(S,s)).join(`
`)}const b=[];if(e.isGit){if(s=Q,!e.oldFileName)throw new Error("oldFileName must be specified for Git patches");if(!e.newFileName)throw new Error("newFileName must be specified for Git patches");let S=e.
oldFileName,h=e.newFileName;if(e.isCreate&&S==="/dev/null"?S=h.replace(/^b\//,"a/"):e.isDelete&&h==="/dev/null"&&(h=S.replace(/^a\//,"b/")),b.push("diff --git "+E(S)+" "+E(h)),e.isDelete&&b.push("dele\
ted file mode "+((r=e.oldMode)!==null&&r!==void 0?r:"100644")),e.isCreate&&b.push("new file mode "+((l=e.newMode)!==null&&l!==void 0?l:"100644")),e.oldMode&&e.newMode&&!e.isDelete&&!e.isCreate&&(b.push(
"old mode "+e.oldMode),b.push("new mode "+e.newMode)),e.isRename&&(b.push("rename from "+E(((g=e.oldFileName)!==null&&g!==void 0?g:"").replace(/^a\//,""))),b.push("rename to "+E(((w=e.newFileName)!==null&&
w!==void 0?w:"").replace(/^b\//,"")))),e.isCopy&&(b.push("copy from "+E(((m=e.oldFileName)!==null&&m!==void 0?m:"").replace(/^a\//,""))),b.push("copy to "+E(((y=e.newFileName)!==null&&y!==void 0?y:"").
replace(/^b\//,"")))),e.isBinary){const f=e.isCreate?"/dev/null":e.oldFileName,B=e.isDelete?"/dev/null":e.newFileName;b.push("Binary files "+E(f)+" and "+E(B)+" differ")}}else s.includeIndex&&e.oldFileName==
e.newFileName&&e.oldFileName!==void 0&&b.push("Index: "+E(e.oldFileName)),s.includeUnderline&&b.push("===================================================================");const T=e.hunks.length>0;s.includeFileHeaders&&
e.oldFileName!==void 0&&e.newFileName!==void 0&&(!e.isGit||T)&&(b.push("--- "+E(e.oldFileName)+(e.oldHeader?"	"+e.oldHeader:"")),b.push("+++ "+E(e.newFileName)+(e.newHeader?"	"+e.newHeader:"")));for(let S=0;S<
e.hunks.length;S++){const h=e.hunks[S],f=h.oldLines===0?h.oldStart-1:h.oldStart,B=h.newLines===0?h.newStart-1:h.newStart;b.push("@@ -"+f+","+h.oldLines+" +"+B+","+h.newLines+" @@");for(const p of h.lines)
b.push(p)}return b.join(`
`)+`
`}function t(e,s,r,l,g,w,m){if(typeof m=="function"&&(m={callback:m}),m?.callback){const{callback:y}=m;A(e,s,r,l,g,w,{...m,callback:b=>{y(b?i(b,m.headerOptions):void 0)}})}else{const y=A(e,s,r,l,g,w,m);
return y?i(y,m?.headerOptions):void 0}}function o(e,s,r,l,g,w){return t(e,e,s,r,l,g,w)}function n(e){const s=e.endsWith(`
`),r=e.split(`
`).map(l=>l+`
`);return s?r.pop():r.push(r.pop().slice(0,-1)),r}}),73857:(function(Z,v,c){c.d(v,{i:()=>u});function u(C){const E=C.split(/\n/),Q=[];E[E.length-1]==""&&E.pop();const d=E.length>0&&E.every(m=>m.endsWith(
"\r"));let a=0;function A(m){return/^diff --git /.test(m)}function i(m){return A(m)||/^Index:\s/.test(m)||/^diff(?: -r \w+)+\s/.test(m)}function t(m){return/^(---|\+\+\+)\s/.test(m)}function o(m){return/^@@\s/.
test(m)}function n(m){return m==="-- "}function e(){var m;const y={};y.hunks=[],Q.push(y);let b=!1;for(;a<E.length;){const T=E[a];if(t(T)||o(T))break;if(A(T)){if(b)return;b=!0,y.isGit=!0;const S=s(T);
for(S&&(y.oldFileName=S.oldFileName,y.newFileName=S.newFileName),a++;a<E.length;){const h=E[a];if(t(h)||o(h)||i(h))break;const f=/^rename from (.*)/.exec(h);f&&(y.oldFileName="a/"+r(f[1]),y.isRename=!0);
const B=/^rename to (.*)/.exec(h);B&&(y.newFileName="b/"+r(B[1]),y.isRename=!0);const p=/^copy from (.*)/.exec(h);p&&(y.oldFileName="a/"+r(p[1]),y.isCopy=!0);const k=/^copy to (.*)/.exec(h);k&&(y.newFileName=
"b/"+r(k[1]),y.isCopy=!0);const D=/^new file mode (\d+)/.exec(h);D&&(y.isCreate=!0,y.newMode=D[1]);const R=/^deleted file mode (\d+)/.exec(h);R&&(y.isDelete=!0,y.oldMode=R[1]);const F=/^old mode (\d+)/.
exec(h);F&&(y.oldMode=F[1]);const N=/^new mode (\d+)/.exec(h);N&&(y.newMode=N[1]),/^Binary files /.test(h)&&(y.isBinary=!0),a++}continue}else if(i(T)){if(b)return;b=!0;const S=/^(?:Index:|diff(?: -r \w+)+)\s+/.
exec(T);S&&(y.index=r(T.substring(S[0].length).trim()))}a++}if(g(y),g(y),y.oldFileName===void 0!=(y.newFileName===void 0))throw new Error("Missing "+(y.oldFileName!==void 0?'"+++ ..."':'"--- ..."')+" \
file header for "+((m=y.oldFileName)!==null&&m!==void 0?m:y.newFileName));for(;a<E.length;){const T=E[a];if(i(T)||t(T)||/^===================================================================/.test(T))break;
o(T)?y.hunks.push(w()):a++}}function s(m){const y=m.substring(11);if(y.startsWith('"')){const T=l(y);if(T===null)return null;const S=y.substring(T.rawLength+1);let h;if(S.startsWith('"')){const f=l(S);
if(f===null)return null;h=f.fileName}else h=S;return{oldFileName:T.fileName,newFileName:h}}const b=y.indexOf('"');if(b>0){const T=y.substring(0,b-1),S=l(y.substring(b));return S===null?null:{oldFileName:T,
newFileName:S.fileName}}if(y.startsWith("a/")){const T=[];let S=0;for(;S=y.indexOf(" b/",S+1),S!==-1;)T.push(S);if(T.length>0){const h=T[Math.floor(T.length/2)];return{oldFileName:y.substring(0,h),newFileName:y.
substring(h+1)}}}return null}function r(m){if(m.startsWith('"')){const y=l(m);if(y)return y.fileName}return m}function l(m){if(!m.startsWith('"'))return null;let y="",b=1;for(;b<m.length;){if(m[b]==='\
"')return{fileName:y,rawLength:b+1};if(m[b]==="\\"&&b+1<m.length)switch(b++,m[b]){case"a":y+="\x07";break;case"b":y+="\b";break;case"f":y+="\f";break;case"n":y+=`
`;break;case"r":y+="\r";break;case"t":y+="	";break;case"v":y+="\v";break;case"\\":y+="\\";break;case'"':y+='"';break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"7":{if(b+2>=m.length||
m[b+1]<"0"||m[b+1]>"7"||m[b+2]<"0"||m[b+2]>"7")return null;const T=[parseInt(m.substring(b,b+3),8)];for(b+=3;m[b]==="\\"&&m[b+1]>="0"&&m[b+1]<="7";){if(b+3>=m.length||m[b+2]<"0"||m[b+2]>"7"||m[b+3]<"0"||
m[b+3]>"7")return null;T.push(parseInt(m.substring(b+1,b+4),8)),b+=4}y+=new TextDecoder("utf-8",{ignoreBOM:!0}).decode(new Uint8Array(T));continue}default:return null}else y+=m[b];b++}return null}function g(m){
const y=/^(---|\+\+\+)\s+/.exec(E[a]);if(y){const b=y[1],T=E[a].substring(3).trim().split("	",2),S=(T[1]||"").trim();let h=T[0];h.startsWith('"')?h=r(h):h=h.replace(/\\\\/g,"\\"),b==="---"?(m.oldFileName=
h,m.oldHeader=S):(m.newFileName=h,m.newHeader=S),a++}}function w(){var m;const y=a,b=E[a++],T=b.split(/@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/),S={oldStart:+T[1],oldLines:typeof T[2]>"u"?1:+T[2],newStart:+T[3],
newLines:typeof T[4]>"u"?1:+T[4],lines:[]};S.oldLines===0&&(S.oldStart+=1),S.newLines===0&&(S.newStart+=1);let h=0,f=0;for(;a<E.length&&(f<S.oldLines||h<S.newLines||!((m=E[a])===null||m===void 0)&&m.startsWith(
"\\"));a++){const p=E[a]===""||d&&E[a]==="\r"?" ":E[a][0];if(p==="+"||p==="-"||p===" "||p==="\\")S.lines.push(E[a]),p==="+"?h++:p==="-"?f++:p===" "&&(h++,f++);else throw new Error(`Hunk at line ${y+1}\
 contained invalid line ${E[a]}`)}if(!h&&S.newLines===1&&(S.newLines=0),!f&&S.oldLines===1&&(S.oldLines=0),h!==S.newLines)throw new Error(`New line count did not match for hunk at line ${y+1}; expecte\
d ${S.newLines} but got ${h}`);if(f!==S.oldLines)throw new Error(`Old line count did not match for hunk at line ${y+1}; expected ${S.oldLines} but got ${f}`);if(a<E.length&&E[a]&&/^[+ -]/.test(E[a])&&
!t(E[a])&&!n(E[a]))throw new Error("Hunk at line "+(y+1)+" has more lines than expected (expected "+S.oldLines+" old lines and "+S.newLines+" new lines)");return S}for(;a<E.length;)e();return Q}}),70370:(function(Z,v,c){
c.d(v,{A:()=>E});class u{value;next;constructor(A){this.value=A}}class C{#e;#t;#s;constructor(){this.clear()}enqueue(A){const i=new u(A);this.#e?(this.#t.next=i,this.#t=i):(this.#e=i,this.#t=i),this.#s++}dequeue(){
const A=this.#e;if(A)return this.#e=this.#e.next,this.#s--,this.#e||(this.#t=void 0),A.value}peek(){if(this.#e)return this.#e.value}clear(){this.#e=void 0,this.#t=void 0,this.#s=0}get size(){return this.#s}*[Symbol.
iterator](){let A=this.#e;for(;A;)yield A.value,A=A.next}*drain(){for(;this.#e;)yield this.dequeue()}}function E(a){let A=!1;if(typeof a=="object"&&({concurrency:a,rejectOnClear:A=!1}=a),d(a),typeof A!=
"boolean")throw new TypeError("Expected `rejectOnClear` to be a boolean");const i=new C;let t=0;const o=()=>{t<a&&i.size>0&&(t++,i.dequeue().run())},n=()=>{t--,o()},e=async(l,g,w)=>{const m=(async()=>l(
...w))();g(m);try{await m}catch{}n()},s=(l,g,w,m)=>{const y={reject:w};new Promise(b=>{y.run=b,i.enqueue(y)}).then(e.bind(void 0,l,g,m)),t<a&&o()},r=(l,...g)=>new Promise((w,m)=>{s(l,w,m,g)});return Object.
defineProperties(r,{activeCount:{get:()=>t},pendingCount:{get:()=>i.size},clearQueue:{value(){if(!A){i.clear();return}const l=AbortSignal.abort().reason;for(;i.size>0;)i.dequeue().reject(l)}},concurrency:{
get:()=>a,set(l){d(l),a=l,queueMicrotask(()=>{for(;t<a&&i.size>0;)o()})}},map:{async value(l,g){const w=[];try{Array.from(l,(m,y)=>{const b=r(g,m,y);return w.push(b),b})}catch(m){for(const y of w)y.catch(
()=>{});throw m}return Promise.all(w)}}}),r}function Q(a,A){const i=E(A),t=(...o)=>i(()=>a(...o));return Object.defineProperty(t,"clearQueue",{value:i.clearQueue}),t}function d(a){if(!((Number.isInteger(
a)||a===Number.POSITIVE_INFINITY)&&a>0))throw new TypeError("Expected `concurrency` to be a number from 1 and up")}}),49567:(function(Z,v,c){c.d(v,{Yj:()=>E,ai:()=>Q});var u=c(43759),C=c(42047);function E(i){
return u.K_(C.NDH,i)}function Q(i){return u.qG(C.rSt,i)}function d(i){return core._coercedBoolean(schemas.ZodBoolean,i)}function a(i){return core._coercedBigint(schemas.ZodBigInt,i)}function A(i){return core.
_coercedDate(schemas.ZodDate,i)}}),42047:(function(Z,v,c){c.d(v,{rSt:()=>ne,NDH:()=>_e,YOg:()=>Vt,zMY:()=>yt,IeY:()=>Ln,gMt:()=>zs,k5n:()=>_s,Whr:()=>Oe,euz:()=>dn,_H3:()=>Nt,aig:()=>ee,Ikc:()=>wt,vkY:()=>xn,
g1P:()=>en,rej:()=>Xt,YjP:()=>ie,PVZ:()=>qs,KCZ:()=>ys,L5J:()=>Le});var u=c(88532),C=c(54723);class E extends Error{constructor(){super("Cannot parse a reference cycle that closes through a transform"),
this.name="ZodCyclicError"}}const Q="~memo",d=[];function a(I){return I!==null&&typeof I=="object"}function A(I){return I.map(L=>L.path?{...L,path:L.path.slice()}:{...L})}const i=new WeakMap,t=0,o=1,n=2;
function e(I,L,ge){const Se=i.get(I);if(Se!==void 0)return Se?n:t;if(L.has(I))return n;L.add(I);let ve=t;const Ye=Wt=>{if(ve!==n&&Wt?._zod){const es=e(Wt,L,ge);es>ve&&(ve=es)}},lt=(Wt,es)=>{let ts=t;for(const ws of Reflect.
ownKeys(Wt)){const Os=Object.getOwnPropertyDescriptor(Wt,ws);if(es&&!Os.enumerable)continue;const vs=Os.get?o:Os.value?._zod?e(Os.value,L,ge):t;vs>ts&&(ts=vs)}return ts},Lt=Wt=>{Wt>ve&&(ve=Wt)},vt=I._zod.
def,ns=vt.type;switch(ns){case"object":{const Wt=C.MO(vt);Lt(Wt?lt(Wt,!0):o),Ye(vt.catchall);break}case"array":Ye(vt.element);break;case"tuple":for(const Wt of vt.items)Ye(Wt);Ye(vt.rest);break;case"r\
ecord":case"map":Ye(vt.keyType),Ye(vt.valueType);break;case"set":Ye(vt.valueType);break;case"union":for(const Wt of vt.options)Ye(Wt);break;case"intersection":Ye(vt.left),Ye(vt.right);break;case"optio\
nal":case"nullable":case"default":case"prefault":case"catch":case"readonly":case"nonoptional":case"promise":case"success":Ye(vt.innerType);break;case"pipe":Ye(vt.in),Ye(vt.out);break;case"function":Ye(
vt.input),Ye(vt.output);break;case"lazy":{const Wt=vt._cachedInner??(ge?I._zod.innerType:void 0);Lt(Wt?e(Wt,L,!1):o);break}case"template_literal":case"string":case"number":case"int":case"boolean":case"\
bigint":case"symbol":case"undefined":case"null":case"void":case"never":case"any":case"unknown":case"date":case"nan":case"enum":case"literal":case"file":case"transform":case"custom":break;default:for(const Wt in vt){
const es=Object.getOwnPropertyDescriptor(vt,Wt);if(!es||es.get)continue;const ts=es.value;if(!(!ts||typeof ts!="object")){if(ts._zod)Ye(ts);else if(Array.isArray(ts))for(const ws of ts)Ye(ws)}}}return L.
delete(I),s(I,ve)}function s(I,L){return L!==o&&i.set(I,L===n),L}function r(I){return e(I,new Set,!0)!==t}function l(I,L){let ge=I.buckets.get(L);return ge||(ge=new WeakMap,I.buckets.set(L,ge)),ge}let g;
const w=[],m={alloc(I,L,ge){const Se=g;if(!Se)return ge;g=void 0;const ve={value:ge,issues:null};return Se.set(L.value,ve),w.push(ve),ge},guard(I){var L;(L=I._zod).deferred??(L.deferred=[]),I._zod.deferred.
push(()=>{const ge=I._zod.parse,Se=(ve,Ye)=>{if(Ye.direction!=="backward"&&b(Ye,ve.value))throw new E;return ge(ve,Ye)};I._zod.parse=Se,I._zod.run===ge&&(I._zod.run=Se)})},attach(I){var L;let ge,Se=!1,
ve,Ye;(L=I._zod).deferred??(L.deferred=[]),I._zod.deferred.push(()=>{const lt=I._zod.parse,Lt=(vt,ns)=>{if(ge===void 0){const xs=e(I,new Set,!1);if(xs===t)return I._zod.parse=lt,I._zod.run===Lt&&(I._zod.
run=lt),lt(vt,ns);xs===n||Se?ge=!0:Se=!0}const Wt=vt.value;if(!a(Wt))return lt(vt,ns);let es=ns[Q];es||(es={buckets:new WeakMap,backEdges:void 0},ns[Q]=es);let ts;ve===ns?ts=Ye:(ts=l(es,I),ve=ns,Ye=ts);
const ws=ts.get(Wt);if(ws)return vt.value=ws.value,ws.issues?ws.issues.length&&vt.issues.push(...A(ws.issues)):(vt.memo=!0,es.backEdges??(es.backEdges=new WeakSet),es.backEdges.add(ws.value)),vt;g=ts;
const Os=w.length,vs=lt(vt,ns);g=void 0;const Vs=w.length>Os?w.pop():void 0;return vs instanceof Promise?vs.then(xs=>(Vs&&(Vs.issues=xs.issues.length?A(xs.issues):d),xs)):(Vs&&(Vs.issues=vs.issues.length?
A(vs.issues):d),vs)};I._zod.parse=Lt,I._zod.run===lt&&(I._zod.run=Lt)})}};function y(){return m}function b(I,L){const ge=I[Q]?.backEdges;return ge!==void 0&&a(L)&&ge.has(L)}var T=c(56985),S=c(29396),h=c(
43759),f=c(98439),B=c(87509);const p=()=>{const I={string:{unit:"characters",verb:"to have"},file:{unit:"bytes",verb:"to have"},array:{unit:"items",verb:"to have"},set:{unit:"items",verb:"to have"},map:{
unit:"entries",verb:"to have"}};function L(Ye){return I[Ye]??null}const ge={regex:"input",email:"email address",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"\
GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO datetime",date:"ISO date",time:"ISO time",duration:"ISO duration",ipv4:"IPv4 address",ipv6:"IPv6 address",mac:"MAC add\
ress",cidrv4:"IPv4 range",cidrv6:"IPv6 range",base64:"base64-encoded string",base64url:"base64url-encoded string",json_string:"JSON string",e164:"E.164 number",currency_code:"currency code",credit_card:"\
credit card number",iban:"IBAN",jwt:"JWT",template_literal:"input"},Se={nan:"NaN"};function ve(Ye,lt){return Ye==="number"&&typeof lt=="number"&&!Number.isFinite(lt)?String(lt):Se[Ye]??Ye}return Ye=>{
switch(Ye.code){case"invalid_type":{const lt=ve(Ye.expected),Lt=C.GW(Ye.input),vt=ve(Lt,Ye.input);return`Invalid input: expected ${lt}, received ${vt}`}case"invalid_value":return Ye.values.length===1?
`Invalid input: expected ${C.B7(Ye.values[0])}`:`Invalid option: expected one of ${C.jw(Ye.values,"|")}`;case"too_big":{const lt=Ye.exact?"exactly ":Ye.inclusive?"<=":"<",Lt=L(Ye.origin);return Lt?`To\
o big: expected ${Ye.origin??"value"} to have ${lt}${Ye.maximum.toString()} ${Lt.unit??"elements"}`:`Too big: expected ${Ye.origin??"value"} to be ${lt}${Ye.maximum.toString()}`}case"too_small":{const lt=Ye.
exact?"exactly ":Ye.inclusive?">=":">",Lt=L(Ye.origin);return Lt?`Too small: expected ${Ye.origin} to have ${lt}${Ye.minimum.toString()} ${Lt.unit}`:`Too small: expected ${Ye.origin} to be ${lt}${Ye.minimum.
toString()}`}case"invalid_format":{const lt=Ye;return lt.format==="starts_with"?`Invalid string: must start with "${lt.prefix}"`:lt.format==="ends_with"?`Invalid string: must end with "${lt.suffix}"`:
lt.format==="includes"?`Invalid string: must include "${lt.includes}"`:lt.format==="regex"?`Invalid string: must match pattern ${lt.pattern}`:`Invalid ${ge[lt.format]??Ye.format}`}case"not_multiple_of":
return`Invalid number: must be a multiple of ${Ye.divisor}`;case"unrecognized_keys":return`Unrecognized key${Ye.keys.length>1?"s":""}: ${C.jw(Ye.keys,", ")}`;case"invalid_key":return`Invalid key in ${Ye.
origin}`;case"invalid_union":return Ye.options&&Array.isArray(Ye.options)&&Ye.options.length>0?`Invalid discriminator value. Expected ${Ye.options.map(Lt=>`'${Lt}'`).join(" | ")}`:Ye.inclusive===!1?"I\
nvalid input: more than one option matched":"Invalid input";case"invalid_element":return`Invalid value in ${Ye.origin}`;default:return"Invalid input"}}};function k(){return{localeError:p()}}var D=c(37428);
function R(I,L){return{callee:L?.callee??I,Err:L?.Err}}const F=I=>{const L=(ge,Se,ve,Ye)=>{const lt=ve?{...ve,async:!1}:{async:!1},Lt=ge._zod.run({value:Se,issues:[]},lt);if(Lt instanceof Promise)throw new u.
GT;if(Lt.issues.length){const vt=new(Ye?.Err??I)(Lt.issues.map(ns=>C.iR(ns,lt,u.$W())));throw C.gx(vt,Ye?.callee??L),vt}return Lt.value};return L},N=F(D.Kd),G=I=>{const L=async(ge,Se,ve,Ye)=>{const lt=ve?
{...ve,async:!0}:{async:!0};let Lt=ge._zod.run({value:Se,issues:[]},lt);if(Lt instanceof Promise&&(Lt=await Lt),Lt.issues.length){const vt=new(Ye?.Err??I)(Lt.issues.map(ns=>C.iR(ns,lt,u.$W())));throw C.
gx(vt,Ye?.callee??L),vt}return Lt.value};return L},M=G(D.Kd),W=I=>(L,ge,Se)=>{const ve=Se?{...Se,async:!1}:{async:!1},Ye=L._zod.run({value:ge,issues:[]},ve);if(Ye instanceof Promise)throw new u.GT;return Ye.
issues.length?de(I,Ye.issues,ve):{success:!0,data:Ye.value}},$=W(D.Kd);function de(I,L,ge){let Se;return{success:!1,get error(){return Se||(Se=new I(L.map(ve=>C.iR(ve,ge,u.$W()))),L=void 0,ge=void 0),
Se},set error(ve){Se=ve,L=void 0,ge=void 0}}}const Be=I=>async(L,ge,Se)=>{const ve=Se?{...Se,async:!0}:{async:!0};let Ye=L._zod.run({value:ge,issues:[]},ve);return Ye instanceof Promise&&(Ye=await Ye),
Ye.issues.length?de(I,Ye.issues,ve):{success:!0,data:Ye.value}},Re=Be(D.Kd),Ue=Symbol.for("zod.compile.invalid"),Ve=Symbol.for("zod.compile.fallback"),Xe=((I,L,ge)=>{const Se=I._zod.bag.validator;if(Se!==
void 0){if(Se(L)!==Ue)return!0;if(Se.definite===!0&&ge===void 0)return!1}return nt(I,L,ge)});function nt(I,L,ge){const Se=ge?{...ge,async:!1,abortEarly:!0}:{async:!1,abortEarly:!0},ve=I._zod.bag.fallbackRun;
let Ye;if(ve?(Se[Ve]=!0,Ye=ve({value:L,issues:[]},Se)):Ye=I._zod.run({value:L,issues:[]},Se),Ye instanceof Promise)throw new u.GT;return Ye.issues.length===0}const qe=async(I,L,ge)=>{const Se=ge?{...ge,
async:!0,abortEarly:!0}:{async:!0,abortEarly:!0};let ve=I._zod.run({value:L,issues:[]},Se);return ve instanceof Promise&&(ve=await ve),ve.issues.length===0},We=I=>{const L=F(I),ge=(Se,ve,Ye,lt)=>{const Lt=Ye?
{...Ye,direction:"backward"}:{direction:"backward"};return L(Se,ve,Lt,R(ge,lt))};return ge},Qe=We(D.Kd),se=I=>{const L=F(I),ge=(Se,ve,Ye,lt)=>L(Se,ve,Ye,R(ge,lt));return ge},De=se(D.Kd),ce=I=>{const L=G(
I),ge=async(Se,ve,Ye,lt)=>{const Lt=Ye?{...Ye,direction:"backward"}:{direction:"backward"};return await L(Se,ve,Lt,R(ge,lt))};return ge},Je=ce(D.Kd),le=I=>{const L=G(I),ge=async(Se,ve,Ye,lt)=>await L(
Se,ve,Ye,R(ge,lt));return ge},J=le(D.Kd),K=I=>(L,ge,Se)=>{const ve=Se?{...Se,direction:"backward"}:{direction:"backward"};return W(I)(L,ge,ve)},re=K(D.Kd),Ae=I=>(L,ge,Se)=>W(I)(L,ge,Se),ye=Ae(D.Kd),Fe=I=>async(L,ge,Se)=>{
const ve=Se?{...Se,direction:"backward"}:{direction:"backward"};return Be(I)(L,ge,ve)},Me=Fe(D.Kd),st=I=>async(L,ge,Se)=>Be(I)(L,ge,Se),Ze=st(D.Kd),ze=new WeakSet([Object.prototype,Error.prototype]);function Ne(I,L,ge){
Object.defineProperty(I,L,{configurable:!0,enumerable:!1,get(){const Se=ge(this);return Object.defineProperty(this,L,{value:Se,configurable:!0,writable:!0}),Se},set(Se){Object.defineProperty(this,L,{value:Se,
configurable:!0,writable:!0})}})}const je=(I,L)=>{D.a$.init(I,L),I.name="ZodError";const ge=Object.getPrototypeOf(I);ze.has(ge)||(ze.add(ge),Ne(ge,"format",Se=>ve=>D.Wk(Se,ve)),Ne(ge,"flatten",Se=>ve=>D.
JM(Se,ve)),Ne(ge,"addIssue",Se=>ve=>{Se.issues.push(ve),Se.message=JSON.stringify(Se.issues,C.k8,2)}),Ne(ge,"addIssues",Se=>ve=>{Se.issues.push(...ve),Se.message=JSON.stringify(Se.issues,C.k8,2)}),Object.
defineProperty(ge,"isEmpty",{configurable:!0,enumerable:!1,get(){return this.issues.length===0}}))},ot=null,xe=u.xI("ZodError",je,void 0,{Parent:Error}),ke=F(xe),P=G(xe),z=W(xe),_=Be(xe),Ee=We(xe),Ie=se(
xe),te=ce(xe),we=le(xe),Ge=K(xe),rt=Ae(xe),ut=Fe(xe),pt=st(xe);function It(){u.cr.localeError||u.$W(k())}function Dt(){u.cr.memoizer||u.$W({memoizer:y()})}const dt=u.xI("ZodType",(I,L)=>(It(),T.W4.init(
I,L),I.def=L,I.type=L.type,I),{check(...I){const L=this.def;return this.clone(C.zM(L,{checks:[...L.checks??[],...I.map(ge=>typeof ge=="function"?{_zod:{check:ge,def:{check:"custom"},onattach:[]}}:ge)]}),
{parent:!0})},with(...I){return this.check(...I)},clone(I,L){return C.o8(this,I,L)},brand(){return this},register(I,L){return I.add(this,L),this},refine(I,L){return this.check(Mn(I,L))},superRefine(I,L){
return this.check(Gn(I,L))},overwrite(I){return this.check(h.bS(I))},optional(){return $s(this)},exactOptional(){return En(this)},nullable(){return Ks(this)},nullish(){return $s(Ks(this))},nonoptional(I){
return mn(this,I)},array(){return Vt(this)},or(I){return ys([this,I])},and(I){return an(this,I)},transform(I){return on(this,tn(I))},default(I){return Cn(this,I)},prefault(I){return Bn(this,I)},catch(I){
return bn(this,I)},pipe(I){return on(this,I)},readonly(){return Dn(this)},describe(I){const L=this.clone();return S.fd.add(L,{description:I}),L},meta(...I){if(I.length===0)return S.fd.get(this);const L=this.
clone();return S.fd.add(L,I[0]),L},isOptional(){return this.safeParse(void 0).success},isNullable(){return this.safeParse(null).success},apply(I,...L){return L.length===0?I(this):I(this,...L)},get"~st\
andard"(){return C.jD(this,"~standard",{...T.YK(this),jsonSchema:{input:(0,B.uE)(this,"input"),output:(0,B.uE)(this,"output")}})},set"~standard"(I){C.qh(this,"~standard",I)},parse:function I(L,ge){return ke(
this,L,ge,{callee:I})},parseAsync:async function I(L,ge){return await P(this,L,ge,{callee:I})},safeParse(I,L){return z(this,I,L)},async safeParseAsync(I,L){return _(this,I,L)},get spa(){return this?.safeParseAsync},
set spa(I){C.qh(this,"spa",I)},validate(I,L){return Xe(this,I,L)},validateAsync(I,L){return qe(this,I,L)},encode:function I(L,ge){return Ee(this,L,ge,{callee:I})},decode:function I(L,ge){return Ie(this,
L,ge,{callee:I})},encodeAsync:async function I(L,ge){return await te(this,L,ge,{callee:I})},decodeAsync:async function I(L,ge){return await we(this,L,ge,{callee:I})},safeEncode(I,L){return Ge(this,I,L)},
safeDecode(I,L){return rt(this,I,L)},async safeEncodeAsync(I,L){return ut(this,I,L)},async safeDecodeAsync(I,L){return pt(this,I,L)},toJSONSchema(I){return(0,B.OA)(this,{})(I)},get description(){return S.
fd.get(this)?.description},get _def(){return this._zod.def}}),Rt=u.xI("_ZodString",(I,L)=>{T.$v.init(I,L),dt.init(I,L),I._zod.processJSONSchema=(ge,Se,ve)=>f.SW(I,ge,Se,ve)},C.un({format:I=>f.Fs(I).format??
null,minLength:I=>f.Fs(I).minimum??null,maxLength:I=>f.Fs(I).maximum??null},{regex(...I){return this.check(h.Fk(...I))},includes(...I){return this.check(h.dR(...I))},startsWith(...I){return this.check(
h.$S(...I))},endsWith(...I){return this.check(h.ER(...I))},min(...I){return this.check(h.m9(...I))},max(...I){return this.check(h.Eb(...I))},length(...I){return this.check(h.YA(...I))},nonempty(...I){
return this.check(h.m9(1,...I))},lowercase(I){return this.check(h.hH(I))},uppercase(I){return this.check(h.qF(I))},trim(){return this.check(h.WN())},normalize(...I){return this.check(h.lo(...I))},toLowerCase(){
return this.check(h.Il())},toUpperCase(){return this.check(h.xY())},slugify(){return this.check(h.TL())}})),_e=u.xI("ZodString",(I,L)=>{T.$v.init(I,L),Rt.init(I,L)},{email(I){return this.check(h.Mu(me,
I))},url(I){return this.check(h.Fn(St,I))},jwt(I){return this.check(h.rk(Rs,I))},emoji(I){return this.check(h.aC(Mt,I))},guid(I){return this.check(h.tB(Te,I))},uuid(I){return this.check(h.Be(at,I))},uuidv4(I){
return this.check(h.nA(at,I))},uuidv6(I){return this.check(h.pY(at,I))},uuidv7(I){return this.check(h.wA(at,I))},nanoid(I){return this.check(h.Dl(xt,I))},cuid(I){return this.check(h.fs(Gt,I))},cuid2(I){
return this.check(h.Bj(rs,I))},ulid(I){return this.check(h.Ct(ss,I))},base64(I){return this.check(h.rt(ue,I))},base64url(I){return this.check(h.cU(Ft,I))},xid(I){return this.check(h.Pw(jt,I))},ksuid(I){
return this.check(h._z(Qs,I))},ipv4(I){return this.check(h.Ny(As,I))},ipv6(I){return this.check(h.$O(hs,I))},cidrv4(I){return this.check(h.Uy(bs,I))},cidrv6(I){return this.check(h.gP(Ls,I))},e164(I){return this.
check(h.KB(Yt,I))},datetime(I){return this.check(h.G1(X,I))},date(I){return this.check(h.db(Y,I))},time(I){return this.check(h.Kn(ae,I))},duration(I){return this.check(h.f2(he,I))}});function ie(I){return h.
Rl(_e,I)}const V=u.xI("ZodStringFormat",(I,L)=>{T.EY.init(I,L),Rt.init(I,L)}),X=u.xI("ZodISODateTime",(I,L)=>{T.Ko.init(I,L),V.init(I,L)}),Y=u.xI("ZodISODate",(I,L)=>{T.v1.init(I,L),V.init(I,L)}),ae=u.
xI("ZodISOTime",(I,L)=>{T.Ax.init(I,L),V.init(I,L)}),he=u.xI("ZodISODuration",(I,L)=>{T.$N.init(I,L),V.init(I,L)}),me=u.xI("ZodEmail",(I,L)=>{T.qG.init(I,L),V.init(I,L)});function be(I){return core._email(
me,I)}const Te=u.xI("ZodGUID",(I,L)=>{T.Zc.init(I,L),V.init(I,L)});function $e(I){return core._guid(Te,I)}const at=u.xI("ZodUUID",(I,L)=>{T.Zn.init(I,L),V.init(I,L)});function Bt(I){return core._uuid(
at,I)}function gt(I){return core._uuidv4(at,I)}function Et(I){return core._uuidv6(at,I)}function mt(I){return core._uuidv7(at,I)}const St=u.xI("ZodURL",(I,L)=>{T.VY.init(I,L),V.init(I,L)});function zt(I){
return core._url(St,I)}function kt(I){return core._url(St,{protocol:regexes.httpProtocol,hostname:regexes.domain,...util.normalizeParams(I)})}const Mt=u.xI("ZodEmoji",(I,L)=>{T.cG.init(I,L),V.init(I,L)});
function Kt(I){return core._emoji(Mt,I)}const xt=u.xI("ZodNanoID",(I,L)=>{T.Py.init(I,L),V.init(I,L)});function gs(I){return core._nanoid(xt,I)}const Gt=u.xI("ZodCUID",(I,L)=>{T.bl.init(I,L),V.init(I,
L)});function $t(I){return core._cuid(Gt,I)}const rs=u.xI("ZodCUID2",(I,L)=>{T.Zu.init(I,L),V.init(I,L)});function Cs(I){return core._cuid2(rs,I)}const ss=u.xI("ZodULID",(I,L)=>{T.g5.init(I,L),V.init(
I,L)});function is(I){return core._ulid(ss,I)}const jt=u.xI("ZodXID",(I,L)=>{T.TF.init(I,L),V.init(I,L)});function Ts(I){return core._xid(jt,I)}const Qs=u.xI("ZodKSUID",(I,L)=>{T.GY.init(I,L),V.init(I,
L)});function qt(I){return core._ksuid(Qs,I)}const As=u.xI("ZodIPv4",(I,L)=>{T.Lc.init(I,L),V.init(I,L)});function Bs(I){return core._ipv4(As,I)}const as=null;function ds(I){return core._mac(as,I)}const hs=u.
xI("ZodIPv6",(I,L)=>{T.Zy.init(I,L),V.init(I,L)});function Ys(I){return core._ipv6(hs,I)}const bs=u.xI("ZodCIDRv4",(I,L)=>{T.CI.init(I,L),V.init(I,L)});function Us(I){return core._cidrv4(bs,I)}const Ls=u.
xI("ZodCIDRv6",(I,L)=>{T.Cn.init(I,L),V.init(I,L)});function oe(I){return core._cidrv6(Ls,I)}const ue=u.xI("ZodBase64",(I,L)=>{T.Dq.init(I,L),V.init(I,L)});function At(I){return core._base64(ue,I)}const Ft=u.
xI("ZodBase64URL",(I,L)=>{T.CQ.init(I,L),V.init(I,L)});function Pt(I){return core._base64url(Ft,I)}const Yt=u.xI("ZodE164",(I,L)=>{T.Oy.init(I,L),V.init(I,L)});function Es(I){return core._e164(Yt,I)}const ps=null;
function Gs(I){return core._creditCard(ps,I)}const Ds=null;function Ps(I){return core._iban(Ds,I)}const Rs=u.xI("ZodJWT",(I,L)=>{T.h8.init(I,L),V.init(I,L)});function Ss(I){return core._jwt(Rs,I)}const Zt=null;
function Ms(I,L,ge={}){return core._stringFormat(Zt,I,L,ge)}function ms(I){return core._stringFormat(Zt,"hostname",regexes.hostname,I)}function U(I){return core._stringFormat(Zt,"hex",regexes.hex,I)}function O(I){
return core._stringFormat(Zt,"currency_code",regexes.currencyCode,I)}function H(I,L){const ge=L?.enc??"hex",Se=`${I}_${ge}`,ve=core.regexes[Se];if(!ve)throw new Error(`Unrecognized hash format: ${Se}`);
return core._stringFormat(Zt,Se,ve,L)}const ne=u.xI("ZodNumber",(I,L)=>{T.vz.init(I,L),dt.init(I,L),I._zod.processJSONSchema=(ge,Se,ve)=>f.Wg(I,ge,Se,ve),I.isFinite=!0},C.un({minValue:I=>{const{minimum:L,
exclusiveMinimum:ge}=f.Fs(I);return Math.max(L??Number.NEGATIVE_INFINITY,ge??Number.NEGATIVE_INFINITY)},maxValue:I=>{const{maximum:L,exclusiveMaximum:ge}=f.Fs(I);return Math.min(L??Number.POSITIVE_INFINITY,
ge??Number.POSITIVE_INFINITY)},isInt:I=>{const{isInt:L,multipleOf:ge}=f.Fs(I);return!!L||!!ge?.some(Number.isSafeInteger)},format:I=>f.Fs(I).format??null},{gt(I,L){return this.check(h.Tx(I,L))},gte(I,L){
return this.check(h.qm(I,L))},min(I,L){return this.check(h.qm(I,L))},lt(I,L){return this.check(h.Au(I,L))},lte(I,L){return this.check(h.Zm(I,L))},max(I,L){return this.check(h.Zm(I,L))},int(I){return this.
check(Oe(I))},safe(I){return this.check(Oe(I))},positive(I){return this.check(h.Tx(0,I))},nonnegative(I){return this.check(h.qm(0,I))},negative(I){return this.check(h.Au(0,I))},nonpositive(I){return this.
check(h.Zm(0,I))},multipleOf(I,L){return this.check(h.Hi(I,L))},step(I,L){return this.check(h.Hi(I,L))},finite(){return this}}));function ee(I){return h.F7(ne,I)}const Ce=u.xI("ZodNumberFormat",(I,L)=>{
T.I.init(I,L),ne.init(I,L)});function Oe(I){return h.LK(Ce,I)}function tt(I){return core._float32(Ce,I)}function it(I){return core._float64(Ce,I)}function He(I){return core._int32(Ce,I)}function et(I){
return core._uint32(Ce,I)}const Qt=u.xI("ZodBoolean",(I,L)=>{T.sF.init(I,L),dt.init(I,L),I._zod.processJSONSchema=(ge,Se,ve)=>f.dO(I,ge,Se,ve)});function yt(I){return h._L(Qt,I)}const ft=u.xI("ZodBigI\
nt",(I,L)=>{T.BN.init(I,L),dt.init(I,L),I._zod.processJSONSchema=(ge,Se,ve)=>f.Y8(I,ge,Se,ve)},C.un({minValue:I=>f.Fs(I).minimum??null,maxValue:I=>f.Fs(I).maximum??null,format:I=>f.Fs(I).format??null},
{gte(I,L){return this.check(h.qm(I,L))},min(I,L){return this.check(h.qm(I,L))},gt(I,L){return this.check(h.Tx(I,L))},lt(I,L){return this.check(h.Au(I,L))},lte(I,L){return this.check(h.Zm(I,L))},max(I,L){
return this.check(h.Zm(I,L))},positive(I){return this.check(h.Tx(BigInt(0),I))},negative(I){return this.check(h.Au(BigInt(0),I))},nonpositive(I){return this.check(h.Zm(BigInt(0),I))},nonnegative(I){return this.
check(h.qm(BigInt(0),I))},multipleOf(I,L){return this.check(h.Hi(I,L))}}));function ht(I){return core._bigint(ft,I)}const Ot=null;function Jt(I){return core._int64(Ot,I)}function cs(I){return core._uint64(
Ot,I)}const ls=null;function Fs(I){return core._symbol(ls,I)}const ks=null;function _t(I){return core._undefined(ks,I)}const x=null;function j(I){return core._null(x,I)}const q=null;function fe(){return core.
_any(q)}const pe=u.xI("ZodUnknown",(I,L)=>{T.GP.init(I,L),dt.init(I,L),I._zod.processJSONSchema=(ge,Se,ve)=>f.NV(I,ge,Se,ve)});function Le(){return h.em(pe)}const Pe=u.xI("ZodNever",(I,L)=>{T.Um.init(
I,L),dt.init(I,L),I._zod.processJSONSchema=(ge,Se,ve)=>f.RH(I,ge,Se,ve)});function Ke(I){return h.G8(Pe,I)}const ct=null;function bt(I){return core._void(ct,I)}const Ct=u.xI("ZodDate",(I,L)=>{T.o5.init(
I,L),dt.init(I,L),I._zod.processJSONSchema=(ge,Se,ve)=>f.Fl(I,ge,Se,ve),I.min=(ge,Se)=>I.check(h.qm(ge,Se)),I.max=(ge,Se)=>I.check(h.Zm(ge,Se))},C.un({minDate:I=>{const{minimum:L}=f.Fs(I);return L?new Date(
L):null},maxDate:I=>{const{maximum:L}=f.Fs(I);return L?new Date(L):null}},{}));function Tt(I){return core._date(Ct,I)}const Ut=u.xI("ZodArray",(I,L)=>{Dt(),T.$p.init(I,L),dt.init(I,L),I._zod.processJSONSchema=
(ge,Se,ve)=>f.cY(I,ge,Se,ve),I.element=L.element},{min(I,L){return this.check(h.m9(I,L))},nonempty(I){return this.check(h.m9(1,I))},max(I,L){return this.check(h.Eb(I,L))},length(I,L){return this.check(
h.YA(I,L))},unwrap(){return this.element}});function Vt(I,L){return h.dZ(Ut,I,L)}function Is(I){const L=I._zod.def.shape;return _s(Object.keys(L))}const us=u.xI("ZodObject",(I,L)=>{Dt(),T.w.init(I,L),
dt.init(I,L),I._zod.processJSONSchema=(ge,Se,ve)=>f.Ec(I,ge,Se,ve),C.X(I,"shape",ge=>ge._zod.def.shape,!1)},{keyof(){return _s(Object.keys(this._zod.def.shape))},catchall(I){return this.clone(C.zM(this.
_zod.def,{catchall:I}))},passthrough(){return this.clone(C.zM(this._zod.def,{catchall:Le()}))},loose(){return this.clone(C.zM(this._zod.def,{catchall:Le()}))},strict(){return this.clone(C.zM(this._zod.
def,{catchall:Ke()}))},strip(){return this.clone(C.zM(this._zod.def,{catchall:void 0}))},extend(I){return C.X$(this,I)},safeExtend(I){return C.W0(this,I)},merge(I){return C.h1(this,I)},pick(I){return C.
Up(this,I)},omit(I){return C.cJ(this,I)},partial(...I){return C.OH(Zs,this,I[0])},exactPartial(...I){return C.OH(sn,this,I[0],"exactPartial")},required(...I){return C.mw(nn,this,I[0])}});function wt(I,L){
const ge={type:"object",shape:I??{},...C.A2(L)};return new us(ge)}function Xt(I,L){return new us({type:"object",shape:I,catchall:Ke(),...C.A2(L)})}function Nt(I,L){return new us({type:"object",shape:I,
catchall:Le(),...C.A2(L)})}const Ht=u.xI("ZodUnion",(I,L)=>{T.cu.init(I,L),dt.init(I,L),I._zod.processJSONSchema=(ge,Se,ve)=>f.iC(I,ge,Se,ve),I.options=L.options});function ys(I,L){return new Ht({type:"\
union",options:I,...C.A2(L)})}const Ns=null;function os(I,L){return new Ns({type:"union",options:I,inclusive:!1,...util.normalizeParams(L)})}const Ws=u.xI("ZodDiscriminatedUnion",(I,L)=>{Ht.init(I,L),
T.P0.init(I,L)});function zs(I,L,ge){return new Ws({type:"union",options:L,discriminator:I,...C.A2(ge)})}const An=u.xI("ZodIntersection",(I,L)=>{T.LJ.init(I,L),dt.init(I,L),I._zod.processJSONSchema=(ge,Se,ve)=>f.
i_(I,ge,Se,ve)});function an(I,L){return new An({type:"intersection",left:I,right:L})}const cn=u.xI("ZodTuple",(I,L)=>{Dt(),T.G3.init(I,L),dt.init(I,L),I._zod.processJSONSchema=(ge,Se,ve)=>f.CN(I,ge,Se,
ve)},{rest(I){return this.clone({...this._zod.def,rest:I})},partial(){const I=this._zod.def;if(I.checks?.length)throw new Error(".partial() cannot be used on tuple schemas containing refinements");return this.
clone({...I,items:I.items.map(L=>new Zs({type:"optional",innerType:L}))})}});function qs(I,L,ge){const Se=L instanceof T.W4,ve=Se?ge:L,Ye=Se?L:null;return new cn({type:"tuple",items:I,rest:Ye,...C.A2(
ve)})}const Js=u.xI("ZodRecord",(I,L)=>{Dt(),T.h.init(I,L),dt.init(I,L),I._zod.processJSONSchema=(ge,Se,ve)=>f.GC(I,ge,Se,ve),I.keyType=L.keyType,I.valueType=L.valueType});function en(I,L,ge){return!L||
!L._zod?new Js({type:"record",keyType:ie(),valueType:I,...C.A2(L)}):new Js({type:"record",keyType:I,valueType:L,...C.A2(ge)})}function Pn(I,L,ge){return new Js({type:"record",keyType:I,valueType:L,...util.
normalizeParams(ge),partial:!0})}function Yn(I,L,ge){return new Js({type:"record",keyType:I,valueType:L,mode:"loose",...util.normalizeParams(ge)})}const ln=null;function Jn(I,L,ge){return new ln({type:"\
map",keyType:I,valueType:L,...util.normalizeParams(ge)})}const un=null;function Hn(I,L){return new un({type:"set",valueType:I,...util.normalizeParams(L)})}const Hs=u.xI("ZodEnum",(I,L)=>{T.VO.init(I,L),
dt.init(I,L),I._zod.processJSONSchema=(Se,ve,Ye)=>f.C0(I,Se,ve,Ye),I.enum=L.entries,I.options=[...I._zod.values];const ge=new Set(Object.keys(L.entries));I.extract=(Se,ve)=>{const Ye={};for(const lt of Se)
if(ge.has(lt))Ye[lt]=L.entries[lt];else throw new Error(`Key ${lt} not found in enum`);return new Hs({...L,checks:[],...C.A2(ve),entries:Ye})},I.exclude=(Se,ve)=>{const Ye={...L.entries};for(const lt of Se)
if(ge.has(lt))delete Ye[lt];else throw new Error(`Key ${lt} not found in enum`);return new Hs({...L,checks:[],...C.A2(ve),entries:Ye})}});function _s(I,L){const ge=Array.isArray(I)?Object.fromEntries(
I.map(Se=>[Se,Se])):I;return new Hs({type:"enum",entries:ge,...C.A2(L)})}function Vn(I,L){return new Hs({type:"enum",entries:I,...util.normalizeParams(L)})}const gn=u.xI("ZodLiteral",(I,L)=>{T.nu.init(
I,L),dt.init(I,L),I._zod.processJSONSchema=(ge,Se,ve)=>f.Yv(I,ge,Se,ve),I.values=new Set(L.values),Object.defineProperty(I,"value",{get(){if(L.values.length>1)throw new Error("This schema contains mul\
tiple valid literal values. Use `.values` instead.");return L.values[0]}})});function dn(I,L){return new gn({type:"literal",values:Array.isArray(I)?I:[I],...C.A2(L)})}const hn=null;function Wn(I){return core.
_file(hn,I)}const fn=u.xI("ZodTransform",(I,L)=>{Dt(),T.Wc.init(I,L),dt.init(I,L),I._zod.processJSONSchema=(ge,Se,ve)=>f.xi(I,ge,Se,ve),I._zod.parse=(ge,Se)=>{if(Se.direction==="backward")throw new u.
cV(I.constructor.name);ge.addIssue=Ye=>{if(typeof Ye=="string")ge.issues.push(C.sn(Ye,ge.value,L));else{const lt=Ye;lt.fatal&&(lt.continue=!1),lt.code??(lt.code="custom"),"input"in lt||(lt.input=ge.value),
lt.inst??(lt.inst=I),ge.issues.push(C.sn(lt))}};const ve=L.transform(ge.value,ge);return ve instanceof Promise?ve.then(Ye=>(ge.value=Ye,ge)):(ge.value=ve,ge)}});function tn(I){return new fn({type:"tra\
nsform",transform:I})}const Zs=u.xI("ZodOptional",(I,L)=>{T.ig.init(I,L),dt.init(I,L),I._zod.processJSONSchema=(ge,Se,ve)=>f.$k(I,ge,Se,ve),I.unwrap=()=>I._zod.def.innerType});function $s(I){return new Zs(
{type:"optional",innerType:I})}const sn=u.xI("ZodExactOptional",(I,L)=>{T.RL.init(I,L),dt.init(I,L),I._zod.processJSONSchema=(ge,Se,ve)=>f.$k(I,ge,Se,ve),I.unwrap=()=>I._zod.def.innerType});function En(I){
return new sn({type:"optional",innerType:I})}const pn=u.xI("ZodNullable",(I,L)=>{T.qc.init(I,L),dt.init(I,L),I._zod.processJSONSchema=(ge,Se,ve)=>f.yq(I,ge,Se,ve),I.unwrap=()=>I._zod.def.innerType});function Ks(I){
return new pn({type:"nullable",innerType:I})}function zn(I){return $s(Ks(I))}const In=u.xI("ZodDefault",(I,L)=>{T.rv.init(I,L),dt.init(I,L),I._zod.processJSONSchema=(ge,Se,ve)=>f.mh(I,ge,Se,ve),I.unwrap=
()=>I._zod.def.innerType,I.removeDefault=I.unwrap});function Cn(I,L){return new In({type:"default",innerType:I,get defaultValue(){return typeof L=="function"?L():C.yG(L)}})}const Qn=u.xI("ZodPrefault",
(I,L)=>{T.VF.init(I,L),dt.init(I,L),I._zod.processJSONSchema=(ge,Se,ve)=>f.A(I,ge,Se,ve),I.unwrap=()=>I._zod.def.innerType});function Bn(I,L){return new Qn({type:"prefault",innerType:I,get defaultValue(){
return typeof L=="function"?L():C.yG(L)}})}const nn=u.xI("ZodNonOptional",(I,L)=>{T.N$.init(I,L),dt.init(I,L),I._zod.processJSONSchema=(ge,Se,ve)=>f.cR(I,ge,Se,ve),I.unwrap=()=>I._zod.def.innerType});
function mn(I,L){return new nn({type:"nonoptional",innerType:I,...C.A2(L)})}const yn=null;function _n(I){return new yn({type:"success",innerType:I})}const wn=u.xI("ZodCatch",(I,L)=>{T.t$.init(I,L),dt.
init(I,L),I._zod.processJSONSchema=(ge,Se,ve)=>f.Q9(I,ge,Se,ve),I.unwrap=()=>I._zod.def.innerType,I.removeCatch=I.unwrap});function bn(I,L){return new wn({type:"catch",innerType:I,catchValue:typeof L==
"function"?L:C.SS(L)})}const Sn=null;function Zn(I){return core._nan(Sn,I)}const rn=u.xI("ZodPipe",(I,L)=>{T._m.init(I,L),dt.init(I,L),I._zod.processJSONSchema=(ge,Se,ve)=>f.fs(I,ge,Se,ve),I.in=L.in,I.
out=L.out});function on(I,L){return new rn({type:"pipe",in:I,out:L})}const js=null;function $n(I,L,ge){return new js({type:"pipe",in:I,out:L,transform:ge.decode,reverseTransform:ge.encode})}function Kn(I){
const L=I._zod.def;return new js({type:"pipe",in:L.out,out:L.in,transform:L.reverseTransform,reverseTransform:L.transform})}const kn=u.xI("ZodPreprocess",(I,L)=>{rn.init(I,L),T.KX.init(I,L)}),Tn=u.xI(
"ZodReadonly",(I,L)=>{T.Sb.init(I,L),dt.init(I,L),I._zod.processJSONSchema=(ge,Se,ve)=>f.$X(I,ge,Se,ve),I.unwrap=()=>I._zod.def.innerType});function Dn(I){return new Tn({type:"readonly",innerType:I})}
const Rn=null;function jn(I,L){return new Rn({type:"template_literal",parts:I,...util.normalizeParams(L)})}const Fn=null;function Nn(I){return new Fn({type:"lazy",getter:I})}const vn=null;function Xn(I){
return new vn({type:"promise",innerType:I})}const Un=null;function qn(I){return new Un({type:"function",input:Array.isArray(I?.input)?qs(I?.input):I?.input??Vt(Le()),output:I?.output??Le()})}const Xs=u.
xI("ZodCustom",(I,L)=>{T.b0.init(I,L),dt.init(I,L),I._zod.processJSONSchema=(ge,Se,ve)=>f.A6(I,ge,Se,ve)});function er(I){const L=new core.$ZodCheck({check:"custom"});return L._zod.check=I,L}function Ln(I,L){
return h.FO(Xs,I??(()=>!0),L)}function Mn(I,L={}){return h.fU(Xs,I,L)}function Gn(I,L){return h.MB(I,L)}const tr=h.q0,sr=h.mI,On=u.xI("ZodInstanceOf",(I,L)=>{Xs.init(I,L)},{properties(I,L){return this.
check(h.T2(I,L))}});function nr(I,L={}){const ge=new On({type:"custom",check:"custom",fn:Se=>Se instanceof I,abort:!0,...util.normalizeParams(L)});return ge._zod.bag.Class=I,ge._zod.check=Se=>{Se.value instanceof
I||Se.issues.push({code:"invalid_type",expected:I.name,input:Se.value,inst:ge,path:[...ge._zod.def.path??[]]})},ge}const rr=(...I)=>core._stringbool({Codec:js,Boolean:Qt,String:_e},...I);function or(I){
const L=Nn(()=>ys([ie(I),ee(),yt(),j(),Vt(L),en(ie(),L)]));return L}function xn(I,L){return new kn({type:"pipe",in:tn(I),out:L})}}),43759:(function(Z,v,c){c.d(v,{$O:()=>S,$S:()=>dt,Au:()=>ze,Be:()=>t,
Bj:()=>w,Ct:()=>m,Dl:()=>l,ER:()=>Rt,Eb:()=>we,F7:()=>Be,FO:()=>Bs,Fk:()=>ut,Fn:()=>s,G1:()=>M,G8:()=>ye,Hi:()=>_,Il:()=>he,KB:()=>D,K_:()=>a,Kn:()=>$,LK:()=>Ue,MB:()=>ds,Mu:()=>A,Ny:()=>T,Pw:()=>y,Rl:()=>d,
T2:()=>ie,TL:()=>be,Tx:()=>je,Uy:()=>f,WN:()=>ae,YA:()=>rt,Zm:()=>Ne,_L:()=>We,_z:()=>b,aC:()=>r,bS:()=>X,cU:()=>k,dR:()=>Dt,dZ:()=>Te,db:()=>W,em:()=>Ae,f2:()=>de,fU:()=>as,fs:()=>g,gP:()=>B,hH:()=>pt,
lo:()=>Y,m9:()=>Ge,mI:()=>bs,nA:()=>o,pY:()=>n,q0:()=>Ys,qF:()=>It,qG:()=>Re,qm:()=>ot,rk:()=>N,rt:()=>p,tB:()=>i,wA:()=>e,xY:()=>me});var u=c(44890),C=c(29396),E=c(54723);function Q(oe){return oe.checks&&
(oe.checks=[...oe.checks]),oe}function d(oe,ue){return new oe(Q({type:"string",...E.A2(ue)}))}function a(oe,ue){return new oe(Q({type:"string",coerce:!0,...E.A2(ue)}))}function A(oe,ue){return new oe(
{type:"string",format:"email",check:"string_format",abort:!1,...E.A2(ue)})}function i(oe,ue){return new oe({type:"string",format:"guid",check:"string_format",abort:!1,...E.A2(ue)})}function t(oe,ue){return new oe(
{type:"string",format:"uuid",check:"string_format",abort:!1,...E.A2(ue)})}function o(oe,ue){return new oe({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v4",...E.A2(ue)})}function n(oe,ue){
return new oe({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v6",...E.A2(ue)})}function e(oe,ue){return new oe({type:"string",format:"uuid",check:"string_format",abort:!1,version:"\
v7",...E.A2(ue)})}function s(oe,ue){return new oe({type:"string",format:"url",check:"string_format",abort:!1,...E.A2(ue)})}function r(oe,ue){return new oe({type:"string",format:"emoji",check:"string_f\
ormat",abort:!1,...E.A2(ue)})}function l(oe,ue){return new oe({type:"string",format:"nanoid",check:"string_format",abort:!1,...E.A2(ue)})}function g(oe,ue){return new oe({type:"string",format:"cuid",check:"\
string_format",abort:!1,...E.A2(ue)})}function w(oe,ue){return new oe({type:"string",format:"cuid2",check:"string_format",abort:!1,...E.A2(ue)})}function m(oe,ue){return new oe({type:"string",format:"\
ulid",check:"string_format",abort:!1,...E.A2(ue)})}function y(oe,ue){return new oe({type:"string",format:"xid",check:"string_format",abort:!1,...E.A2(ue)})}function b(oe,ue){return new oe({type:"strin\
g",format:"ksuid",check:"string_format",abort:!1,...E.A2(ue)})}function T(oe,ue){return new oe({type:"string",format:"ipv4",check:"string_format",abort:!1,...E.A2(ue)})}function S(oe,ue){return new oe(
{type:"string",format:"ipv6",check:"string_format",abort:!1,...E.A2(ue)})}function h(oe,ue){return new oe({type:"string",format:"mac",check:"string_format",abort:!1,...util.normalizeParams(ue)})}function f(oe,ue){
return new oe({type:"string",format:"cidrv4",check:"string_format",abort:!1,...E.A2(ue)})}function B(oe,ue){return new oe({type:"string",format:"cidrv6",check:"string_format",abort:!1,...E.A2(ue)})}function p(oe,ue){
return new oe({type:"string",format:"base64",check:"string_format",abort:!1,...E.A2(ue)})}function k(oe,ue){return new oe({type:"string",format:"base64url",check:"string_format",abort:!1,...E.A2(ue)})}
function D(oe,ue){return new oe({type:"string",format:"e164",check:"string_format",abort:!1,...E.A2(ue)})}function R(oe,ue){return new oe({type:"string",format:"credit_card",check:"string_format",abort:!1,
...util.normalizeParams(ue)})}function F(oe,ue){return new oe({type:"string",format:"iban",check:"string_format",abort:!1,...util.normalizeParams(ue)})}function N(oe,ue){return new oe({type:"string",format:"\
jwt",check:"string_format",abort:!1,...E.A2(ue)})}const G={Any:null,Minute:-1,Second:0,Millisecond:3,Microsecond:6};function M(oe,ue){return new oe({type:"string",format:"datetime",check:"string_forma\
t",offset:!1,local:!1,precision:null,...E.A2(ue)})}function W(oe,ue){return new oe({type:"string",format:"date",check:"string_format",...E.A2(ue)})}function $(oe,ue){return new oe({type:"string",format:"\
time",check:"string_format",precision:null,...E.A2(ue)})}function de(oe,ue){return new oe({type:"string",format:"duration",check:"string_format",...E.A2(ue)})}function Be(oe,ue){return new oe(Q({type:"\
number",checks:[],...E.A2(ue)}))}function Re(oe,ue){return new oe(Q({type:"number",coerce:!0,checks:[],...E.A2(ue)}))}function Ue(oe,ue){return new oe({type:"number",check:"number_format",abort:!1,format:"\
safeint",...E.A2(ue)})}function Ve(oe,ue){return new oe({type:"number",check:"number_format",abort:!1,format:"float32",...util.normalizeParams(ue)})}function Xe(oe,ue){return new oe({type:"number",check:"\
number_format",abort:!1,format:"float64",...util.normalizeParams(ue)})}function nt(oe,ue){return new oe({type:"number",check:"number_format",abort:!1,format:"int32",...util.normalizeParams(ue)})}function qe(oe,ue){
return new oe({type:"number",check:"number_format",abort:!1,format:"uint32",...util.normalizeParams(ue)})}function We(oe,ue){return new oe({type:"boolean",...E.A2(ue)})}function Qe(oe,ue){return new oe(
{type:"boolean",coerce:!0,...util.normalizeParams(ue)})}function se(oe,ue){return new oe({type:"bigint",...util.normalizeParams(ue)})}function De(oe,ue){return new oe({type:"bigint",coerce:!0,...util.
normalizeParams(ue)})}function ce(oe,ue){return new oe({type:"bigint",check:"bigint_format",abort:!1,format:"int64",...util.normalizeParams(ue)})}function Je(oe,ue){return new oe({type:"bigint",check:"\
bigint_format",abort:!1,format:"uint64",...util.normalizeParams(ue)})}function le(oe,ue){return new oe({type:"symbol",...util.normalizeParams(ue)})}function J(oe,ue){return new oe({type:"undefined",...util.
normalizeParams(ue)})}function K(oe,ue){return new oe({type:"null",...util.normalizeParams(ue)})}function re(oe){return new oe({type:"any"})}function Ae(oe){return new oe({type:"unknown"})}function ye(oe,ue){
return new oe({type:"never",...E.A2(ue)})}function Fe(oe,ue){return new oe({type:"void",...util.normalizeParams(ue)})}function Me(oe,ue){return new oe({type:"date",...util.normalizeParams(ue)})}function st(oe,ue){
return new oe({type:"date",coerce:!0,...util.normalizeParams(ue)})}function Ze(oe,ue){return new oe({type:"nan",...util.normalizeParams(ue)})}function ze(oe,ue){return new u.sm({check:"less_than",...E.
A2(ue),value:oe,inclusive:!1})}function Ne(oe,ue){return new u.sm({check:"less_than",...E.A2(ue),value:oe,inclusive:!0})}function je(oe,ue){return new u.J_({check:"greater_than",...E.A2(ue),value:oe,inclusive:!1})}
function ot(oe,ue){return new u.J_({check:"greater_than",...E.A2(ue),value:oe,inclusive:!0})}function xe(oe){return je(0,oe)}function ke(oe){return ze(0,oe)}function P(oe){return Ne(0,oe)}function z(oe){
return ot(0,oe)}function _(oe,ue){return new u.Jk({check:"multiple_of",...E.A2(ue),value:oe})}function Ee(oe,ue){return new checks.$ZodCheckMaxSize({check:"max_size",...util.normalizeParams(ue),maximum:oe})}
function Ie(oe,ue){return new checks.$ZodCheckMinSize({check:"min_size",...util.normalizeParams(ue),minimum:oe})}function te(oe,ue){return new checks.$ZodCheckSizeEquals({check:"size_equals",...util.normalizeParams(
ue),size:oe})}function we(oe,ue){return new u.Yk({check:"max_length",...E.A2(ue),maximum:oe})}function Ge(oe,ue){return new u.Kk({check:"min_length",...E.A2(ue),minimum:oe})}function rt(oe,ue){return new u.
RM({check:"length_equals",...E.A2(ue),length:oe})}function ut(oe,ue){return new u.DG({check:"string_format",format:"regex",...E.A2(ue),pattern:oe})}function pt(oe){return new u.NI({check:"string_forma\
t",format:"lowercase",...E.A2(oe)})}function It(oe){return new u.kH({check:"string_format",format:"uppercase",...E.A2(oe)})}function Dt(oe,ue){return new u.Tt({check:"string_format",format:"includes",
...E.A2(ue),includes:oe})}function dt(oe,ue){return new u.J({check:"string_format",format:"starts_with",...E.A2(ue),prefix:oe})}function Rt(oe,ue){return new u.E6({check:"string_format",format:"ends_w\
ith",...E.A2(ue),suffix:oe})}function _e(oe,ue,At){return new checks.$ZodCheckProperty({check:"property",property:oe,schema:ue,...util.normalizeParams(At)})}function ie(oe,ue){return new u.nJ({check:"\
properties",shape:oe,...E.A2(ue)})}function V(oe,ue){return new checks.$ZodCheckMimeType({check:"mime_type",mime:oe,...util.normalizeParams(ue)})}function X(oe){return new u.v$({check:"overwrite",tx:oe})}
function Y(oe){return X(ue=>ue.normalize(oe))}function ae(){return X(oe=>oe.trim())}function he(){return X(oe=>oe.toLowerCase())}function me(){return X(oe=>oe.toUpperCase())}function be(){return X(oe=>E.
Yv(oe))}function Te(oe,ue,At){return new oe({type:"array",element:ue,...E.A2(At)})}function $e(oe,ue,At){return new oe({type:"union",options:ue,...util.normalizeParams(At)})}function at(oe,ue,At){return new oe(
{type:"union",options:ue,inclusive:!1,...util.normalizeParams(At)})}function Bt(oe,ue,At,Ft){return new oe({type:"union",options:At,discriminator:ue,...util.normalizeParams(Ft)})}function gt(oe,ue,At){
return new oe({type:"intersection",left:ue,right:At})}function Et(oe,ue,At,Ft){const Pt=At instanceof schemas.$ZodType,Yt=Pt?Ft:At,Es=Pt?At:null;return new oe({type:"tuple",items:ue,rest:Es,...util.normalizeParams(
Yt)})}function mt(oe,ue,At,Ft){return new oe({type:"record",keyType:ue,valueType:At,...util.normalizeParams(Ft)})}function St(oe,ue,At,Ft){return new oe({type:"map",keyType:ue,valueType:At,...util.normalizeParams(
Ft)})}function zt(oe,ue,At){return new oe({type:"set",valueType:ue,...util.normalizeParams(At)})}function kt(oe,ue,At){const Ft=Array.isArray(ue)?Object.fromEntries(ue.map(Pt=>[Pt,Pt])):ue;return new oe(
{type:"enum",entries:Ft,...util.normalizeParams(At)})}function Mt(oe,ue,At){return new oe({type:"enum",entries:ue,...util.normalizeParams(At)})}function Kt(oe,ue,At){return new oe({type:"literal",values:Array.
isArray(ue)?ue:[ue],...util.normalizeParams(At)})}function xt(oe,ue){return new oe({type:"file",...util.normalizeParams(ue)})}function gs(oe,ue){return new oe({type:"transform",transform:ue})}function Gt(oe,ue){
return new oe({type:"optional",innerType:ue})}function $t(oe,ue){return new oe({type:"nullable",innerType:ue})}function rs(oe,ue,At){return new oe({type:"default",innerType:ue,get defaultValue(){return typeof At==
"function"?At():util.shallowClone(At)}})}function Cs(oe,ue,At){return new oe({type:"nonoptional",innerType:ue,...util.normalizeParams(At)})}function ss(oe,ue){return new oe({type:"success",innerType:ue})}
function is(oe,ue,At){return new oe({type:"catch",innerType:ue,catchValue:typeof At=="function"?At:util.constantCatch(At)})}function jt(oe,ue,At){return new oe({type:"pipe",in:ue,out:At})}function Ts(oe,ue){
return new oe({type:"readonly",innerType:ue})}function Qs(oe,ue,At){return new oe({type:"template_literal",parts:ue,...util.normalizeParams(At)})}function qt(oe,ue){return new oe({type:"lazy",getter:ue})}
function As(oe,ue){return new oe({type:"promise",innerType:ue})}function Bs(oe,ue,At){const Ft=E.A2(At);return Ft.abort??(Ft.abort=!0),new oe({type:"custom",check:"custom",fn:ue,...Ft})}function as(oe,ue,At){
return new oe({type:"custom",check:"custom",fn:ue,...E.A2(At)})}function ds(oe,ue){const At=hs(Ft=>(Ft.addIssue=Pt=>{if(typeof Pt=="string")Ft.issues.push(E.sn(Pt,Ft.value,At._zod.def));else{const Yt=Pt;
Yt.fatal&&(Yt.continue=!1),Yt.code??(Yt.code="custom"),"input"in Yt||(Yt.input=Ft.value),Yt.inst??(Yt.inst=At),Yt.continue??(Yt.continue=!At._zod.def.abort),Ft.issues.push(E.sn(Yt))}},oe(Ft.value,Ft)),
ue);return At}function hs(oe,ue){const At=new u.QP({check:"custom",...E.A2(ue)});return At._zod.check=oe,At}function Ys(oe){const ue=new u.QP({check:"describe"});return ue._zod.onattach=[At=>{const Ft=C.
fd.get(At)??{};C.fd.add(At,{...Ft,description:oe})}],ue._zod.check=()=>{},ue}function bs(oe){const ue=new u.QP({check:"meta"});return ue._zod.onattach=[At=>{const Ft=C.fd.get(At)??{};C.fd.add(At,{...Ft,
...oe})}],ue._zod.check=()=>{},ue}function Us(oe,ue){const At=util.normalizeParams(ue);let Ft=At.truthy??["true","1","yes","on","y","enabled"],Pt=At.falsy??["false","0","no","off","n","disabled"];At.case!==
"sensitive"&&(Ft=Ft.map(Zt=>typeof Zt=="string"?Zt.toLowerCase():Zt),Pt=Pt.map(Zt=>typeof Zt=="string"?Zt.toLowerCase():Zt));const Yt=new Set(Ft),Es=new Set(Pt),ps=oe.Codec??schemas.$ZodCodec,Gs=oe.Boolean??
schemas.$ZodBoolean,Ds=oe.String??schemas.$ZodString,Ps=new Ds({type:"string",error:At.error}),Rs=new Gs({type:"boolean",error:At.error}),Ss=new ps({type:"pipe",in:Ps,out:Rs,transform:((Zt,Ms)=>{let ms=Zt;
return At.case!=="sensitive"&&(ms=ms.toLowerCase()),Yt.has(ms)?!0:Es.has(ms)?!1:(Ms.issues.push({code:"invalid_value",expected:"stringbool",values:[...Yt,...Es],input:Ms.value,inst:Ss,continue:!1}),{})}),
reverseTransform:((Zt,Ms)=>Zt===!0?Ft[0]||"true":Pt[0]||"false"),error:At.error});return Ss._zod.bag.truthy=Ft,Ss._zod.bag.falsy=Pt,Ss._zod.bag.case=At.case??"insensitive",Ss}function Ls(oe,ue,At,Ft={}){
const Pt=util.normalizeParams(Ft),Yt={check:"string_format",type:"string",format:ue,fn:typeof At=="function"?At:ps=>At.test(ps),...Pt};return At instanceof RegExp&&(Yt.pattern=At),new oe(Yt)}}),44890:(function(Z,v,c){
c.d(v,{DG:()=>b,E6:()=>B,J:()=>f,J_:()=>t,Jk:()=>o,KH:()=>n,Kk:()=>w,NI:()=>T,QP:()=>Q,RM:()=>m,Tt:()=>h,Yk:()=>g,kH:()=>S,nJ:()=>D,ql:()=>y,sm:()=>i,v$:()=>F});var u=c(88532),C=c(23908),E=c(54723);const Q=u.
xI("$ZodCheck",(N,G)=>{var M;N._zod??(N._zod={}),N._zod.def=G,(M=N._zod).onattach??(M.onattach=[])}),d=N=>{const G=N.value;return!util.nullish(G)&&G.size!==void 0},a=N=>{const G=N.value;return!E.cl(G)&&
G.length!==void 0},A={number:"number",bigint:"bigint",object:"date"},i=u.xI("$ZodCheckLessThan",(N,G)=>{Q.init(N,G);const M=A[typeof G.value];N._zod.check=W=>{(G.inclusive?W.value<=G.value:W.value<G.value)||
W.issues.push({origin:A[typeof W.value]??M,code:"too_big",maximum:typeof G.value=="object"?G.value.getTime():G.value,input:W.value,inclusive:G.inclusive,inst:N,continue:!G.abort})}}),t=u.xI("$ZodCheck\
GreaterThan",(N,G)=>{Q.init(N,G);const M=A[typeof G.value];N._zod.check=W=>{(G.inclusive?W.value>=G.value:W.value>G.value)||W.issues.push({origin:A[typeof W.value]??M,code:"too_small",minimum:typeof G.
value=="object"?G.value.getTime():G.value,input:W.value,inclusive:G.inclusive,inst:N,continue:!G.abort})}}),o=u.xI("$ZodCheckMultipleOf",(N,G)=>{Q.init(N,G),N._zod.check=M=>{if(typeof M.value!=typeof G.
value)throw new Error("Cannot mix number and bigint in multiple_of check.");(typeof M.value=="bigint"?G.value!==BigInt(0)&&M.value%G.value===BigInt(0):E.LG(M.value,G.value)===0)||M.issues.push({origin:typeof M.
value,code:"not_multiple_of",divisor:G.value,input:M.value,inst:N,continue:!G.abort})}}),n=u.xI("$ZodCheckNumberFormat",(N,G)=>{Q.init(N,G),G.format=G.format||"float64";const M=G.format?.includes("int"),
W=M?"int":"number",[$,de]=E.zH[G.format];N._zod.check=Be=>{const Re=Be.value;if(M){if(!Number.isInteger(Re)){Be.issues.push({expected:W,format:G.format,code:"invalid_type",continue:!1,input:Re,inst:N});
return}if(!Number.isSafeInteger(Re)){Re>0?Be.issues.push({input:Re,code:"too_big",maximum:Number.MAX_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:N,origin:W,inclusive:!0,continue:!G.
abort}):Be.issues.push({input:Re,code:"too_small",minimum:Number.MIN_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:N,origin:W,inclusive:!0,continue:!G.abort});return}}Re<$&&
Be.issues.push({origin:"number",input:Re,code:"too_small",minimum:$,inclusive:!0,inst:N,continue:!G.abort}),Re>de&&Be.issues.push({origin:"number",input:Re,code:"too_big",maximum:de,inclusive:!0,inst:N,
continue:!G.abort})}}),e=null,s=null,r=null,l=null,g=u.xI("$ZodCheckMaxLength",(N,G)=>{var M;Q.init(N,G),(M=N._zod.def).when??(M.when=a),N._zod.check=W=>{const $=W.value,de=$.length;if((typeof $=="str\
ing"&&de>G.maximum?E.O7($):de)<=G.maximum)return;const Re=E.Rc($);W.issues.push({origin:Re,code:"too_big",maximum:G.maximum,inclusive:!0,input:$,inst:N,continue:!G.abort})}}),w=u.xI("$ZodCheckMinLengt\
h",(N,G)=>{var M;Q.init(N,G),(M=N._zod.def).when??(M.when=a),N._zod.check=W=>{const $=W.value,de=$.length;if((typeof $=="string"&&de>=G.minimum&&de<G.minimum*2?E.O7($):de)>=G.minimum)return;const Re=E.
Rc($);W.issues.push({origin:Re,code:"too_small",minimum:G.minimum,inclusive:!0,input:$,inst:N,continue:!G.abort})}}),m=u.xI("$ZodCheckLengthEquals",(N,G)=>{var M;Q.init(N,G),(M=N._zod.def).when??(M.when=
a),N._zod.check=W=>{const $=W.value,de=$.length,Be=typeof $=="string"&&de>=G.length&&de<=G.length*2?E.O7($):de;if(Be===G.length)return;const Re=E.Rc($),Ue=Be>G.length;W.issues.push({origin:Re,...Ue?{code:"\
too_big",maximum:G.length}:{code:"too_small",minimum:G.length},inclusive:!0,exact:!0,input:W.value,inst:N,continue:!G.abort})}}),y=u.xI("$ZodCheckStringFormat",(N,G)=>{var M,W;Q.init(N,G),G.pattern?(M=
N._zod).check??(M.check=$=>{G.pattern.lastIndex=0,!G.pattern.test($.value)&&$.issues.push({origin:"string",code:"invalid_format",format:G.format,input:$.value,...G.pattern?{pattern:G.pattern.toString()}:
{},inst:N,continue:!G.abort})}):(W=N._zod).check??(W.check=()=>{})}),b=u.xI("$ZodCheckRegex",(N,G)=>{y.init(N,G),N._zod.check=M=>{G.pattern.lastIndex=0,!G.pattern.test(M.value)&&M.issues.push({origin:"\
string",code:"invalid_format",format:"regex",input:M.value,pattern:G.pattern.toString(),inst:N,continue:!G.abort})}}),T=u.xI("$ZodCheckLowerCase",(N,G)=>{G.pattern??(G.pattern=C.AC),y.init(N,G)}),S=u.
xI("$ZodCheckUpperCase",(N,G)=>{G.pattern??(G.pattern=C.Zv),y.init(N,G)}),h=u.xI("$ZodCheckIncludes",(N,G)=>{Q.init(N,G);const M=E.sD(G.includes),W=new RegExp(typeof G.position=="number"?`^.{${G.position}\
,}${M}`:M);G.pattern=W,N._zod.check=$=>{$.value.includes(G.includes,G.position)||$.issues.push({origin:"string",code:"invalid_format",format:"includes",includes:G.includes,input:$.value,inst:N,continue:!G.
abort})}}),f=u.xI("$ZodCheckStartsWith",(N,G)=>{Q.init(N,G);const M=new RegExp(`^${E.sD(G.prefix)}.*`);G.pattern??(G.pattern=M),N._zod.check=W=>{W.value.startsWith(G.prefix)||W.issues.push({origin:"st\
ring",code:"invalid_format",format:"starts_with",prefix:G.prefix,input:W.value,inst:N,continue:!G.abort})}}),B=u.xI("$ZodCheckEndsWith",(N,G)=>{Q.init(N,G);const M=new RegExp(`.*${E.sD(G.suffix)}$`);G.
pattern??(G.pattern=M),N._zod.check=W=>{W.value.endsWith(G.suffix)||W.issues.push({origin:"string",code:"invalid_format",format:"ends_with",suffix:G.suffix,input:W.value,inst:N,continue:!G.abort})}});
function p(N,G,M){N.issues.length&&G.issues.push(...E.lQ(M,N.issues))}const k=null,D=u.xI("$ZodCheckProperties",(N,G)=>{Q.init(N,G),E.jD(N,Symbol.iterator,function*(){yield N});let M;N._zod.check=W=>{
if(W.value==null){W.issues.push({expected:"object",code:"invalid_type",input:W.value,inst:N});return}M??(M=Reflect.ownKeys(G.shape).map(Be=>[Be,G.shape[Be]]));const $=W.value;let de;for(const[Be,Re]of M){
const Ue=Re._zod.run({value:$[Be],issues:[]},{});Ue instanceof Promise?(de??(de=[]),de.push(Ue.then(Ve=>p(Ve,W,Be)))):p(Ue,W,Be)}if(de)return Promise.all(de).then(()=>{})}}),R=null,F=u.xI("$ZodCheckOv\
erwrite",(N,G)=>{Q.init(N,G),N._zod.check=M=>{M.value=G.tx(M.value)}})}),37428:(function(Z,v,c){c.d(v,{JM:()=>e,Kd:()=>o,S1:()=>g,Wk:()=>s,a$:()=>t});var u=c(88532),C=c(54723);function E(){const w=this.
_zod;return w.message??(w.message=JSON.stringify(w.def,C.k8,2)),w.message}function Q(w){this._zod.message=w}const d={get:E,set:Q,enumerable:!0,configurable:!0},a={value:void 0,enumerable:!1},A=new WeakSet(
[Object.prototype,Error.prototype]),i=(w,m)=>{w.name="$ZodError",a.value=m,Object.defineProperty(w,"issues",a),a.value=void 0,Object.defineProperty(w,"message",d);const y=Object.getPrototypeOf(w);A.has(
y)||(A.add(y),Object.defineProperty(y,"toString",{configurable:!0,enumerable:!1,get(){const b=()=>this.message;return Object.defineProperty(this,"toString",{value:b,configurable:!0,writable:!0}),b},set(b){
Object.defineProperty(this,"toString",{value:b,configurable:!0,writable:!0})}}))},t=(0,u.xI)("$ZodError",i),o=(0,u.xI)("$ZodError",i,void 0,{Parent:Error});function n(w,m,y){return Object.prototype.hasOwnProperty.
call(w,m)||(m==="__proto__"?Object.defineProperty(w,m,{value:y(),writable:!0,enumerable:!0,configurable:!0}):w[m]=y()),w[m]}function e(w,m=y=>y.message){const y={},b=[];for(const T of w.issues)T.path.
length>0?n(y,T.path[0],()=>[]).push(m(T)):b.push(m(T));return{formErrors:b,fieldErrors:y}}function s(w,m=y=>y.message){const y={_errors:[]},b=(T,S=[])=>{for(const h of T.issues)if(h.code==="invalid_un\
ion"&&h.errors.length)h.errors.map(f=>b({issues:f},[...S,...h.path]));else if(h.code==="invalid_key")b({issues:h.issues},[...S,...h.path]);else if(h.code==="invalid_element")b({issues:h.issues},[...S,
...h.path]);else{const f=[...S,...h.path];if(f.length===0)y._errors.push(m(h));else{let B=y,p=0;for(;p<f.length;){const k=f[p],D=p===f.length-1;if(k==="_errors"){D&&B._errors.push(m(h)),p++;continue}Object.
prototype.hasOwnProperty.call(B,k)||Object.defineProperty(B,k,{value:{_errors:[]},enumerable:!0,writable:!0,configurable:!0});const R=B[k];D&&R._errors.push(m(h)),B=R,p++}}}};return b(w),y}function r(w,m=y=>y.
message){const y={errors:[]},b=(T,S=[])=>{var h;for(const f of T.issues)if(f.code==="invalid_union"&&f.errors.length)f.errors.map(B=>b({issues:B},[...S,...f.path]));else if(f.code==="invalid_key")b({issues:f.
issues},[...S,...f.path]);else if(f.code==="invalid_element")b({issues:f.issues},[...S,...f.path]);else{const B=[...S,...f.path];if(B.length===0){y.errors.push(m(f));continue}let p=y,k=0;for(;k<B.length;){
const D=B[k],R=k===B.length-1;typeof D=="string"?(p.properties??(p.properties={}),Object.prototype.hasOwnProperty.call(p.properties,D)||Object.defineProperty(p.properties,D,{value:{errors:[]},enumerable:!0,
writable:!0,configurable:!0}),p=p.properties[D]):(p.items??(p.items=[]),(h=p.items)[D]??(h[D]={errors:[]}),p=p.items[D]),R&&p.errors.push(m(f)),k++}}};return b(w),y}function l(w){const m=[],y=w.map(b=>typeof b==
"object"?b.key:b);for(const b of y)typeof b=="number"?m.push(`[${b}]`):typeof b=="symbol"?m.push(`[${JSON.stringify(String(b))}]`):/[^\w$]/.test(b)?m.push(`[${JSON.stringify(b)}]`):(m.length&&m.push("\
."),m.push(b));return m.join("")}function g(w){const m=[],y=[...w.issues].sort((b,T)=>(b.path??[]).length-(T.path??[]).length);for(const b of y)m.push(`\u2716 ${b.message}`),b.path?.length&&m.push(`  \
\u2192 at ${l(b.path)}`);return m.join(`
`)}}),98439:(function(Z,v,c){c.d(v,{$X:()=>Ne,$k:()=>ot,A:()=>st,A6:()=>Re,C0:()=>G,CN:()=>ce,Ec:()=>Qe,Fl:()=>N,Fs:()=>g,GC:()=>K,NV:()=>F,Q9:()=>Ze,RH:()=>D,SW:()=>b,Wg:()=>T,Y8:()=>h,Yv:()=>M,bl:()=>P,
cR:()=>Ae,cY:()=>qe,dO:()=>S,fs:()=>ze,iC:()=>se,i_:()=>De,mh:()=>Me,xi:()=>Ve,yq:()=>re});var u=c(23908),C=c(56985),E=c(87509),Q=c(54723);const d=(z,_,Ee)=>{(z[_]===void 0||Ee>z[_])&&(z[_]=Ee)},a=(z,_,Ee)=>{
(z[_]===void 0||Ee<z[_])&&(z[_]=Ee)},A=(z,_)=>{d(z,"minimum",_),a(z,"maximum",_)},i=(z,_)=>{z.multipleOf??(z.multipleOf=[]),z.multipleOf.includes(_)||z.multipleOf.push(_)},t=(z,_)=>{z.patterns??(z.patterns=
new Set),z.patterns.add(_)},o=(z,_)=>{z.mime=z.mime?z.mime.filter(Ee=>_.includes(Ee)):[..._]},n=(z,_)=>{z.format=_,_.includes("int")&&(z.isInt=!0)},e=(z,_)=>d(z,"minimum",_.minimum),s=(z,_)=>a(z,"maxi\
mum",_.maximum),r=z=>(_,Ee)=>{n(_,Ee.format);const[Ie,te]=z[Ee.format];d(_,"minimum",Ie),a(_,"maximum",te)},l={greater_than:(z,_)=>d(z,_.inclusive?"minimum":"exclusiveMinimum",_.value),less_than:(z,_)=>a(
z,_.inclusive?"maximum":"exclusiveMaximum",_.value),multiple_of:(z,_)=>i(z,_.value),number_format:r(Q.zH),bigint_format:r(Q.NR),min_length:e,max_length:s,length_equals:(z,_)=>A(z,_.length),min_size:e,
max_size:s,size_equals:(z,_)=>A(z,_.size),string_format:(z,_)=>{n(z,_.format),_.pattern&&t(z,_.pattern),(_.format==="base64"||_.format==="base64url")&&(z.contentEncoding=_.format),(_.local||_.precision===
-1)&&(z.laxFormat=!0)},mime_type:(z,_)=>o(z,_.mime)};function g(z){const _={},Ee=z._zod.def,Ie=z._zod.traits.has("$ZodCheck")?[z,...Ee.checks??[]]:Ee.checks??[];for(const we of Ie)l[we._zod.def.check]?.(
_,we._zod.def);const te=z._zod.bag;te.minimum!==void 0&&d(_,"minimum",te.minimum),te.exclusiveMinimum!==void 0&&d(_,"exclusiveMinimum",te.exclusiveMinimum),te.maximum!==void 0&&a(_,"maximum",te.maximum),
te.exclusiveMaximum!==void 0&&a(_,"exclusiveMaximum",te.exclusiveMaximum),te.multipleOf!==void 0&&i(_,te.multipleOf),te.format!==void 0&&(_.format??(_.format=te.format),te.format.includes("int")&&(_.isInt=
!0)),te.mime&&o(_,te.mime);for(const we of te.patterns??[])t(_,we);return _}const w={guid:"uuid",url:"uri",datetime:"date-time",json_string:"json-string",regex:""},m=new Map([[C.cq,u.K3],[C.xE,u.r0]]),
y=z=>m.get(z)??z,b=(z,_,Ee,Ie)=>{const te=Ee;te.type="string";const{minimum:we,maximum:Ge,format:rt,patterns:ut,contentEncoding:pt,laxFormat:It}=g(z);if(typeof we=="number"&&(te.minLength=we),typeof Ge==
"number"&&(te.maxLength=Ge),rt&&(te.format=w[rt]??rt,te.format===""&&delete te.format,(rt==="time"||It)&&delete te.format),pt&&(te.contentEncoding=pt),ut&&ut.size>0){const Dt=[...ut].map(y);Dt.length===
1?te.pattern=Dt[0].source:Dt.length>1&&(te.allOf=[...Dt.map(dt=>({..._.target==="draft-07"||_.target==="draft-04"||_.target==="openapi-3.0"?{type:"string"}:{},pattern:dt.source}))])}},T=(z,_,Ee,Ie)=>{
const te=Ee,{minimum:we,maximum:Ge,multipleOf:rt,exclusiveMaximum:ut,exclusiveMinimum:pt,isInt:It}=g(z);te.type=It?"integer":"number";const Dt=typeof pt=="number"&&pt>=(we??Number.NEGATIVE_INFINITY),dt=typeof ut==
"number"&&ut<=(Ge??Number.POSITIVE_INFINITY),Rt=_.target==="draft-04"||_.target==="openapi-3.0";if(Dt?Rt?(te.minimum=pt,te.exclusiveMinimum=!0):te.exclusiveMinimum=pt:typeof we=="number"&&(te.minimum=
we),dt?Rt?(te.maximum=ut,te.exclusiveMaximum=!0):te.exclusiveMaximum=ut:typeof Ge=="number"&&(te.maximum=Ge),rt){const _e=new Set;for(const X of rt)Number.isFinite(X)&&X!==0?_e.add(Math.abs(X)):(0,E._S)(
z,_,te,Ie,`A multipleOf divisor of ${X} cannot be represented in JSON Schema`);const[ie,...V]=_e;ie!==void 0&&(te.multipleOf=ie),V.length&&(te.allOf=[...te.allOf??[],...V.map(X=>({multipleOf:X}))])}},
S=(z,_,Ee,Ie)=>{Ee.type="boolean"},h=(z,_,Ee,Ie)=>{(0,E._S)(z,_,Ee,Ie,"BigInt cannot be represented in JSON Schema")},f=(z,_,Ee,Ie)=>{(0,E._S)(z,_,Ee,Ie,"Symbols cannot be represented in JSON Schema")},
B=(z,_,Ee,Ie)=>{_.target==="openapi-3.0"?(Ee.type="string",Ee.nullable=!0,Ee.enum=[null]):Ee.type="null"},p=(z,_,Ee,Ie)=>{(0,E._S)(z,_,Ee,Ie,"Undefined cannot be represented in JSON Schema")},k=(z,_,Ee,Ie)=>{
(0,E._S)(z,_,Ee,Ie,"Void cannot be represented in JSON Schema")},D=(z,_,Ee,Ie)=>{Ee.not={}},R=(z,_,Ee,Ie)=>{},F=(z,_,Ee,Ie)=>{},N=(z,_,Ee,Ie)=>{(0,E._S)(z,_,Ee,Ie,"Date cannot be represented in JSON S\
chema")},G=(z,_,Ee,Ie)=>{const te=z._zod.def,we=(0,Q.w5)(te.entries);if(we.length===0){Ee.not={};return}we.every(Ge=>typeof Ge=="number")&&(Ee.type="number"),we.every(Ge=>typeof Ge=="string")&&(Ee.type=
"string"),Ee.enum=we},M=(z,_,Ee,Ie)=>{const te=z._zod.def;if(te.values.length===0){Ee.not={};return}const we=[];for(const Ge of te.values)if(Ge===void 0){if((0,E._S)(z,_,Ee,Ie,"Literal `undefined` can\
not be represented in JSON Schema"))return}else if(typeof Ge=="bigint"){if((0,E._S)(z,_,Ee,Ie,"BigInt literals cannot be represented in JSON Schema"))return;we.push(Number(Ge))}else we.push(Ge);if(we.
length!==0)if(we.length===1){const Ge=we[0];Ee.type=Ge===null?"null":typeof Ge,_.target==="draft-04"||_.target==="openapi-3.0"?Ee.enum=[Ge]:Ee.const=Ge}else we.every(Ge=>typeof Ge=="number")&&(Ee.type=
"number"),we.every(Ge=>typeof Ge=="string")&&(Ee.type="string"),we.every(Ge=>typeof Ge=="boolean")&&(Ee.type="boolean"),we.every(Ge=>Ge===null)&&(Ee.type="null"),Ee.enum=we},W=(z,_,Ee,Ie)=>{(0,E._S)(z,
_,Ee,Ie,"NaN cannot be represented in JSON Schema")},$=(z,_,Ee,Ie)=>{const te=Ee,we=z._zod.pattern;if(!we)throw new Error("Pattern not found in template literal");te.type="string",te.pattern=we.source},
de=(z,_,Ee,Ie)=>{const te=Ee;te.type="string",te.format="binary",te.contentEncoding="binary";const{minimum:we,maximum:Ge,mime:rt}=g(z);we!==void 0&&(te.minLength=we),Ge!==void 0&&(te.maxLength=Ge),rt&&
(rt.length===0?te.not={}:rt.length===1?te.contentMediaType=rt[0]:te.anyOf=rt.map(ut=>({contentMediaType:ut})))},Be=(z,_,Ee,Ie)=>{Ee.type="boolean"},Re=(z,_,Ee,Ie)=>{(0,E._S)(z,_,Ee,Ie,"Custom types ca\
nnot be represented in JSON Schema")},Ue=(z,_,Ee,Ie)=>{(0,E._S)(z,_,Ee,Ie,"Function types cannot be represented in JSON Schema")},Ve=(z,_,Ee,Ie)=>{(0,E._S)(z,_,Ee,Ie,"Transforms cannot be represented \
in JSON Schema")},Xe=(z,_,Ee,Ie)=>{(0,E._S)(z,_,Ee,Ie,"Map cannot be represented in JSON Schema")},nt=(z,_,Ee,Ie)=>{(0,E._S)(z,_,Ee,Ie,"Set cannot be represented in JSON Schema")},qe=(z,_,Ee,Ie)=>{const te=Ee,
we=z._zod.def,{minimum:Ge,maximum:rt}=g(z);typeof Ge=="number"&&(te.minItems=Ge),typeof rt=="number"&&(te.maxItems=rt),te.type="array",te.items=(0,E.Lp)(we.element,_,{...Ie,path:[...Ie.path,"items"]})};
function We(z){const _=z._zod.def;return _.type==="pipe"&&_.in._zod.traits.has("$ZodTransform")?We(_.out):_.type==="catch"?We(_.innerType):z._zod.optin}const Qe=(z,_,Ee,Ie)=>{const te=Ee,we=z._zod.def,
Ge=we.shape;if(Object.getOwnPropertySymbols(Ge).length&&(0,E._S)(z,_,te,Ie,"Symbol keys cannot be represented in JSON Schema"))return;te.type="object",te.properties={};for(const pt in Ge)(0,Q.Vy)(te.properties,
pt,(0,E.Lp)(Ge[pt],_,{...Ie,path:[...Ie.path,"properties",pt]}));const ut=[];for(const pt of Object.keys(Ge)){const It=we.shape[pt];(_.io==="input"?We(It)===void 0:It._zod.optout===void 0)&&ut.push(pt)}
ut.length>0&&(te.required=ut),we.catchall?._zod.def.type==="never"?te.additionalProperties=!1:we.catchall?we.catchall&&(te.additionalProperties=(0,E.Lp)(we.catchall,_,{...Ie,path:[...Ie.path,"addition\
alProperties"]})):_.io==="output"&&(te.additionalProperties=!1)},se=(z,_,Ee,Ie)=>{const te=z._zod.def,we=te.inclusive===!1,Ge=te.options.map((rt,ut)=>(0,E.Lp)(rt,_,{...Ie,path:[...Ie.path,we?"oneOf":"\
anyOf",ut]}));we?Ee.oneOf=Ge:Ee.anyOf=Ge},De=(z,_,Ee,Ie)=>{const te=z._zod.def,we=(0,E.Lp)(te.left,_,{...Ie,path:[...Ie.path,"allOf",0]}),Ge=(0,E.Lp)(te.right,_,{...Ie,path:[...Ie.path,"allOf",1]}),rt=pt=>"\
allOf"in pt&&Object.keys(pt).length===1,ut=[...rt(we)?we.allOf:[we],...rt(Ge)?Ge.allOf:[Ge]];Ee.allOf=ut,_.intersections.push(ut)},ce=(z,_,Ee,Ie)=>{const te=Ee,we=z._zod.def;te.type="array";const Ge=_.
target==="draft-2020-12"?"prefixItems":"items",rt=_.target==="draft-2020-12"||_.target==="openapi-3.0"?"items":"additionalItems",ut=we.items.map((ie,V)=>(0,E.Lp)(ie,_,{...Ie,path:[...Ie.path,Ge,V]})),
pt=we.rest?(0,E.Lp)(we.rest,_,{...Ie,path:[...Ie.path,rt,..._.target==="openapi-3.0"?[we.items.length]:[]]}):null;let It=we.items.length;for(;It>0;){const ie=we.items[It-1];if(!(_.io==="input"?We(ie)!==
void 0:ie._zod.optout==="optional"))break;It--}const Dt=we.items.length,dt=!we.rest;_.target==="draft-2020-12"?(te.prefixItems=ut,dt?te.items=!1:pt&&(te.items=pt),It>0&&(te.minItems=It),dt&&(te.maxItems=
Dt)):_.target==="openapi-3.0"?(te.items={anyOf:ut},pt&&te.items.anyOf.push(pt),It>0&&(te.minItems=It),dt&&(te.maxItems=Dt)):(te.items=ut,dt?te.additionalItems=!1:pt&&(te.additionalItems=pt),It>0&&(te.
minItems=It),dt&&(te.maxItems=Dt));const{minimum:Rt,maximum:_e}=g(z);typeof Rt=="number"&&(te.minItems=Rt),typeof _e=="number"&&(te.maxItems=_e)};function Je(z,_,Ee){if(_.$ref){if(Ee.has(_))return _;Ee.
add(_);const _e=z.get(_)?.def;if(!_e)return _;const ie=Je(z,_e,Ee);return ie===_e?_:ie}for(const _e of["anyOf","oneOf"]){const ie=_[_e];if(!Array.isArray(ie))continue;const V=ie.map(X=>Je(z,X,Ee));V.some(
(X,Y)=>X!==ie[Y])&&(_={..._,[_e]:V})}const Ie=Array.isArray(_.type)?_.type:[_.type],te=!Ie.includes("string")&&Ie.some(_e=>_e==="number"||_e==="integer"),we=_.enum??(_.const!==void 0?[_.const]:void 0);
if(!te&&!we?.some(_e=>typeof _e=="number"))return _;const{minimum:Ge,maximum:rt,exclusiveMinimum:ut,exclusiveMaximum:pt,multipleOf:It,format:Dt,id:dt,...Rt}=_;return Rt.enum?Rt.enum=Rt.enum.map(_e=>typeof _e==
"number"?String(_e):_e):typeof Rt.const=="number"&&(Rt.const=String(Rt.const)),te&&(Rt.type="string",we||(Rt.pattern=(Ie.includes("number")?u.ai:u.nd).source)),Rt}const le=new WeakMap;function J(z){const _=new Map;
for(const Ie of z.seen.values())Ie.def&&!_.has(Ie.schema)&&_.set(Ie.schema,Ie);const Ee=new Map;for(const Ie of le.get(z)??[]){const te=z.seen.get(Ie),we=(te?.def??te?.schema)?.propertyNames;if(!we||we===
!0||Ee.has(we))continue;const Ge=Je(_,we,new Set);Ge!==we&&Ee.set(we,Ge)}if(Ee.size)for(const Ie of z.seen.values())for(const te of[Ie.schema,Ie.def]){const we=te&&Ee.get(te.propertyNames);we&&(te.propertyNames=
we)}}const K=(z,_,Ee,Ie)=>{const te=Ee,we=z._zod.def;te.type="object";const Ge=we.keyType,rt=g(Ge).patterns;if(we.mode==="loose"&&rt&&rt.size>0){const It=(0,E.Lp)(we.valueType,_,{...Ie,path:[...Ie.path,
"patternProperties","*"]});te.patternProperties={};for(const Dt of rt)(0,Q.Vy)(te.patternProperties,y(Dt).source,It)}else{if(_.target==="draft-07"||_.target==="draft-2020-12"){te.propertyNames=(0,E.Lp)(
we.keyType,_,{...Ie,path:[...Ie.path,"propertyNames"]});let It=le.get(_);It||(It=[],le.set(_,It),_.deferred.push(()=>J(_))),It.push(z)}te.additionalProperties=(0,E.Lp)(we.valueType,_,{...Ie,path:[...Ie.
path,"additionalProperties"]})}const ut=Ge._zod.values,pt=_.io==="input"&&We(we.valueType)!==void 0;if(ut&&!we.partial&&!pt){const It=[...ut].filter(Dt=>typeof Dt=="string"||typeof Dt=="number");It.length>
0&&(te.required=It.map(String))}},re=(z,_,Ee,Ie)=>{const te=z._zod.def,we=(0,E.Lp)(te.innerType,_,Ie),Ge=_.seen.get(z);_.target==="openapi-3.0"?(Ge.ref=te.innerType,Ee.nullable=!0):Ee.anyOf=[we,{type:"\
null"}]},Ae=(z,_,Ee,Ie)=>{const te=z._zod.def;(0,E.Lp)(te.innerType,_,Ie);const we=_.seen.get(z);we.ref=te.innerType},ye=Symbol();function Fe(z,_,Ee,Ie,te){let we=!1;const Ge=JSON.stringify(z,(rt,ut)=>typeof ut!=
"bigint"?ut:(we=!0,null));return we?((0,E._S)(_,Ee,Ie,te,"BigInt defaults cannot be represented in JSON Schema"),ye):JSON.parse(Ge)}const Me=(z,_,Ee,Ie)=>{const te=z._zod.def;(0,E.Lp)(te.innerType,_,Ie);
const we=_.seen.get(z);we.ref=te.innerType;const Ge=Fe(te.defaultValue,z,_,Ee,Ie);Ge!==ye&&(Ee.default=Ge)},st=(z,_,Ee,Ie)=>{const te=z._zod.def;(0,E.Lp)(te.innerType,_,Ie);const we=_.seen.get(z);if(we.
ref=te.innerType,_.io!=="input")return;const Ge=Fe(te.defaultValue,z,_,Ee,Ie);Ge!==ye&&(Ee._prefault=Ge)},Ze=(z,_,Ee,Ie)=>{const te=z._zod.def;(0,E.Lp)(te.innerType,_,Ie);const we=_.seen.get(z);we.ref=
te.innerType;let Ge;try{Ge=te.catchValue(void 0)}catch{(0,E._S)(z,_,Ee,Ie,"Dynamic catch values are not supported in JSON Schema");return}Ee.default=Ge},ze=(z,_,Ee,Ie)=>{const te=z._zod.def,we=te.in._zod.
traits.has("$ZodTransform"),Ge=_.io==="input"?we?te.out:te.in:te.out;(0,E.Lp)(Ge,_,Ie);const rt=_.seen.get(z);rt.ref=Ge},Ne=(z,_,Ee,Ie)=>{const te=z._zod.def;(0,E.Lp)(te.innerType,_,Ie);const we=_.seen.
get(z);we.ref=te.innerType,Ee.readOnly=!0},je=(z,_,Ee,Ie)=>{const te=z._zod.def;(0,E.Lp)(te.innerType,_,Ie);const we=_.seen.get(z);we.ref=te.innerType},ot=(z,_,Ee,Ie)=>{const te=z._zod.def;(0,E.Lp)(te.
innerType,_,Ie);const we=_.seen.get(z);we.ref=te.innerType},ke={string:b,number:T,boolean:S,bigint:h,symbol:f,null:B,undefined:p,void:k,never:D,any:R,unknown:F,date:N,enum:G,literal:M,nan:W,template_literal:$,
file:de,success:Be,custom:Re,function:Ue,transform:Ve,map:Xe,set:nt,array:qe,object:Qe,union:se,intersection:De,tuple:ce,record:K,nullable:re,nonoptional:Ae,default:Me,prefault:st,catch:Ze,pipe:ze,readonly:Ne,
promise:je,optional:ot,lazy:(z,_,Ee,Ie)=>{const te=z._zod.innerType;(0,E.Lp)(te,_,Ie);const we=_.seen.get(z);we.ref=te}};function P(z,_){if("_idmap"in z){const Ie=z,te=(0,E.az)({..._,processors:ke}),we={};
for(const ut of Ie._idmap.entries()){const[pt,It]=ut;(0,E.Lp)(It,te)}const Ge={},rt={registry:Ie,uri:_?.uri,defs:we};te.external=rt;for(const ut of Ie._idmap.entries()){const[pt,It]=ut;(0,E.Wb)(te,It),
(0,Q.Vy)(Ge,pt,(0,E.jE)(te,It))}if(Object.keys(we).length>0){const ut=te.target==="draft-2020-12"?"$defs":"definitions";Ge.__shared={[ut]:we}}return{schemas:Ge}}const Ee=(0,E.az)({..._,processors:ke});
return(0,E.Lp)(z,Ee),(0,E.Wb)(Ee,z),(0,E.jE)(Ee,z)}}),23908:(function(Z,v,c){c.d(v,{AC:()=>J,Ak:()=>a,D2:()=>A,F:()=>G,Gl:()=>C,K3:()=>D,Os:()=>o,Rp:()=>l,Z0:()=>E,Zg:()=>S,Zv:()=>K,ai:()=>De,fO:()=>d,
gF:()=>u,gp:()=>qe,hQ:()=>M,kB:()=>Xe,kM:()=>Q,l7:()=>k,nd:()=>se,o:()=>Qe,p0:()=>i,p6:()=>Ue,r0:()=>R,uR:()=>n,uX:()=>h,ug:()=>f,w$:()=>nt,zM:()=>ce,zr:()=>p});const u=/^[cC][0-9a-z]{6,}$/,C=/^[0-9a-z]+$/,
E=/^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/,Q=/^[0-9a-vA-V]{20}$/,d=/^[A-Za-z0-9]{27}$/,a=/^[a-zA-Z0-9_-]{21}$/;function A(te){return new RegExp(`^[a-zA-Z0-9_-]{${te}}$`)}const i=/^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/,
t=/^[-+]?P(?!$)(?:(?:[-+]?\d+Y)|(?:[-+]?\d+[.,]\d+Y$))?(?:(?:[-+]?\d+M)|(?:[-+]?\d+[.,]\d+M$))?(?:(?:[-+]?\d+W)|(?:[-+]?\d+[.,]\d+W$))?(?:(?:[-+]?\d+D)|(?:[-+]?\d+[.,]\d+D$))?(?:T(?=[\d+-])(?:(?:[-+]?\d+H)|(?:[-+]?\d+[.,]\d+H$))?(?:(?:[-+]?\d+M)|(?:[-+]?\d+[.,]\d+M$))?(?:[-+]?\d+(?:[.,]\d+)?S)?)??$/,
o=/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/,n=te=>te?new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${te}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`):
/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/,e=null,s=null,r=null,l=/^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/,
g=/^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/,w=/^(([^<>()\[\]\\.,;:\s@"]+(\.[^<>()\[\]\\.,;:\s@"]+)*)|(".+"))@((\[[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}])|(([a-zA-Z\-0-9]+\.)+[a-zA-Z]{2,}))$/,
m=/^[^\s@"]{1,64}@[^\s@]{1,255}$/u,y=null,b=/^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/,T="^(?=[\\s\\S]*[\\p{Ext\
ended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$";function S(){return new RegExp(T,"u")}const h=/^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/,
f=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/,
B=te=>{const we=util.escapeRegex(te??":");return new RegExp(`^(?:[0-9A-F]{2}${we}){5}[0-9A-F]{2}$|^(?:[0-9a-f]{2}${we}){5}[0-9a-f]{2}$`)},p=/^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/,
k=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/,
D=/^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/,R=/^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/,F=/^(?=.{1,253}\.?$)[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[-0-9a-zA-Z]{0,61}[0-9a-zA-Z])?)*\.?$/,
N=/^(?=.{1,253}$)([a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?\.)+[a-zA-Z]{2,63}$/,G=/^https?$/,M=/^\+[1-9]\d{6,14}$/,W=/^\d(?:[ -]?\d){11,18}$/,$=/^(?:AED|AFN|ALL|AMD|AOA|ARS|AUD|AWG|AZN|BAM|BBD|BDT|BHD|BIF|BMD|BND|BOB|BOV|BRL|BSD|BTN|BWP|BYN|BZD|CAD|CDF|CHE|CHF|CHW|CLF|CLP|CNY|COP|COU|CRC|CUP|CVE|CZK|DJF|DKK|DOP|DZD|EGP|ERN|ETB|EUR|FJD|FKP|GBP|GEL|GHS|GIP|GMD|GNF|GTQ|GYD|HKD|HNL|HTG|HUF|IDR|ILS|INR|IQD|IRR|ISK|JMD|JOD|JPY|KES|KGS|KHR|KMF|KPW|KRW|KWD|KYD|KZT|LAK|LBP|LKR|LRD|LSL|LYD|MAD|MDL|MGA|MKD|MMK|MNT|MOP|MRU|MUR|MVR|MWK|MXN|MXV|MYR|MZN|NAD|NGN|NIO|NOK|NPR|NZD|OMR|PAB|PEN|PGK|PHP|PKR|PLN|PYG|QAR|RON|RSD|RUB|RWF|SAR|SBD|SCR|SDG|SEK|SGD|SHP|SLE|SOS|SRD|SSP|STN|SVC|SYP|SZL|THB|TJS|TMT|TND|TOP|TRY|TTD|TWD|TZS|UAH|UGX|USD|USN|UYI|UYU|UYW|UZS|VED|VES|VND|VUV|WST|XAD|XAF|XAG|XAU|XBA|XBB|XBC|XBD|XCD|XCG|XDR|XOF|XPD|XPF|XPT|XSU|XTS|XUA|XXX|YER|ZAR|ZMW|ZWG)$/,
de=/^[A-Z]{2}(?!00|01|99)\d{2}[A-Z0-9]{11,30}$/,Be="(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11\
)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))";function Re(te){return new RegExp(`^${te}$`)}const Ue=Re(Be);function Ve(te){const we="(?:[01]\\d|2[0-3]):[0-5]\\d";return typeof te.precision==
"number"?te.precision===-1?`${we}`:te.precision===0?`${we}:[0-5]\\d`:`${we}:[0-5]\\d\\.\\d{${te.precision}}`:te.seconds?`${we}:[0-5]\\d(?:\\.\\d+)?`:`${we}(?::[0-5]\\d(?:\\.\\d+)?)?`}function Xe(te){return new RegExp(
`^${Ve(te)}$`)}function nt(te){const we=["Z"];te.offset&&we.push("([+-](?:[01]\\d|2[0-3]):[0-5]\\d)");const Ge=`${Ve({precision:te.precision,seconds:!0})}(?:${we.join("|")})`,rt=te.local?`${Ge}|${Ve({
precision:te.precision})}`:Ge;return new RegExp(`^${Be}T(?:${rt})$`)}const qe=/^[\s\S]{0,}$/,We=te=>{const we=te?`[\\s\\S]{${te?.minimum??0},${te?.maximum??""}}`:"[\\s\\S]*";return new RegExp(`^${we}$`)},
Qe=/^-?\d+n?$/,se=/^-?\d+$/,De=/^-?\d+(?:\.\d+)?$/,ce=/^(?:true|false)$/i,Je=/^null$/i,le=/^undefined$/i,J=/^[^A-Z]*$/,K=/^[^a-z]*$/,re=/^[0-9a-fA-F]*$/;function Ae(te,we){return new RegExp(`^[A-Za-z0\
-9+/]{${te}}${we}$`)}function ye(te){return new RegExp(`^[A-Za-z0-9_-]{${te}}$`)}const Fe=/^[0-9a-fA-F]{32}$/,Me=null,st=null,Ze=/^[0-9a-fA-F]{40}$/,ze=null,Ne=null,je=/^[0-9a-fA-F]{64}$/,ot=null,xe=null,
ke=/^[0-9a-fA-F]{96}$/,P=null,z=null,_=/^[0-9a-fA-F]{128}$/,Ee=null,Ie=null}),29396:(function(Z,v,c){c.d(v,{fd:()=>a});var u;const C=null,E=null;class Q{constructor(){this._map=new WeakMap,this._idmap=
new Map}add(i,...t){const o=t[0];return this._map.set(i,o),o&&typeof o=="object"&&"id"in o&&this._idmap.set(o.id,i),this}clear(){return this._map=new WeakMap,this._idmap=new Map,this}remove(i){const t=this.
_map.get(i);return t&&typeof t=="object"&&"id"in t&&this._idmap.delete(t.id),this._map.delete(i),this}get(i){const t=i._zod.parent;if(t){const o={...this.get(t)??{}};delete o.id;const n={...o,...this.
_map.get(i)};return Object.keys(n).length?n:void 0}return this._map.get(i)}has(i){return this._map.has(i)}}function d(){return new Q}(u=globalThis).__zod_globalRegistry??(u.__zod_globalRegistry=d());const a=globalThis.
__zod_globalRegistry}),56985:(function(Z,v,c){c.d(v,{$p:()=>Rt,Dq:()=>De,CQ:()=>le,BN:()=>ke,sF:()=>xe,CI:()=>nt,Cn:()=>We,bl:()=>D,Zu:()=>R,t$:()=>Us,b0:()=>Ms,o5:()=>rt,rv:()=>As,P0:()=>Bt,Oy:()=>J,
qG:()=>l,cG:()=>p,VO:()=>rs,RL:()=>Qs,Zc:()=>s,Lc:()=>Be,Zy:()=>Ve,v1:()=>W,Ko:()=>M,$N:()=>de,Ax:()=>$,LJ:()=>gt,h8:()=>ze,GY:()=>G,nu:()=>Cs,Py:()=>k,Um:()=>we,N$:()=>ds,qc:()=>qt,vz:()=>je,I:()=>ot,
w:()=>ae,ig:()=>Ts,_m:()=>oe,VF:()=>as,KX:()=>Yt,Sb:()=>Es,h:()=>Kt,$v:()=>n,EY:()=>e,Wc:()=>is,G3:()=>St,W4:()=>A,g5:()=>F,VY:()=>B,Zn:()=>r,cu:()=>me,GP:()=>te,TF:()=>N,cq:()=>se,xE:()=>ce,YK:()=>o});
var u=c(44890),C=c(88532);class E{constructor(O=[],H={}){this.content=[],this.indent=0,this.args=O,this.closed=H}indented(O){this.indent+=1;try{O(this)}finally{this.indent-=1}}write(O){if(typeof O=="f\
unction"){O(this,{execution:"sync"}),O(this,{execution:"async"});return}const ne=O.split(`
`).filter(Oe=>Oe),ee=Math.min(...ne.map(Oe=>Oe.length-Oe.trimStart().length)),Ce=ne.map(Oe=>Oe.slice(ee)).map(Oe=>" ".repeat(this.indent*2)+Oe);for(const Oe of Ce)this.content.push(Oe)}compile(){const O=Function,
H=this?.content??[""];return new O(...Object.keys(this.closed),`return function (${this.args.join(", ")}) {
${H.join(`
`)}
};`)(...Object.values(this.closed))}}var Q=c(23908),d=c(54723);const a={major:4,minor:6,patch:7},A=C.xI("$ZodType",(U,O)=>{var H;U??(U={}),U._zod.def=O,U._zod.bag=U._zod.bag||{},U._zod.version=a;const ne=U.
_zod.def.checks,ee=U._zod.traits.has("$ZodCheck")?[U,...ne??[]]:ne?.length?[...ne]:[];for(const Ce of ee)for(const Oe of Ce._zod.onattach)Oe(U);if(ee.length===0)(H=U._zod).deferred??(H.deferred=[]),U.
_zod.deferred?.push(()=>{U._zod.run=U._zod.parse});else{const Ce=(tt,it,He)=>{if(tt.memo)return tt;let et=d.QH(tt),Qt;for(const yt of it){if(yt._zod.def.when){if(d.rL(tt)||!yt._zod.def.when(tt))continue}else if(et)
continue;const ft=tt.issues.length,ht=yt._zod.check(tt);if(ht instanceof Promise&&He?.async===!1)throw new C.GT;if(Qt||ht instanceof Promise)Qt=(Qt??Promise.resolve()).then(async()=>{await ht,tt.issues.
length!==ft&&(d.d3(tt.issues,ft,U),et||(et=d.QH(tt,ft)))});else{if(tt.issues.length===ft)continue;d.d3(tt.issues,ft,U),et||(et=d.QH(tt,ft))}}return Qt?Qt.then(()=>tt):tt},Oe=(tt,it,He)=>{if(d.QH(tt))return tt.
aborted=!0,tt;const et=Ce(it,ee,He);if(et instanceof Promise){if(He.async===!1)throw new C.GT;return et.then(Qt=>U._zod.parse(Qt,He))}return U._zod.parse(et,He)};U._zod.run=(tt,it)=>{if(it.skipChecks)
return U._zod.parse(tt,it);if(it.direction==="backward"){const et=U._zod.parse({value:tt.value,issues:[]},{...it,skipChecks:!0});return et instanceof Promise?et.then(Qt=>Oe(Qt,tt,it)):Oe(et,tt,it)}const He=U.
_zod.parse(tt,it);if(He instanceof Promise){if(it.async===!1)throw new C.GT;return He.then(et=>Ce(et,ee,it))}return Ce(He,ee,it)}}},{get"~standard"(){return d.jD(this,"~standard",o(this))},set"~standa\
rd"(U){d.qh(this,"~standard",U)}}),i=(U,O)=>U.issues.length?{issues:U.issues.map(H=>d.iR(H,O,C.$W()))}:{value:U.value};async function t(U,O){const H={async:!0};return i(await U._zod.run({value:O,issues:[]},
H),H)}function o(U){return{validate:O=>{const H={async:!1};try{const ne=U._zod.run({value:O,issues:[]},H);if(!(ne instanceof Promise))return i(ne,H)}catch{}return t(U,O)},vendor:"zod",version:1}}const n=C.
xI("$ZodString",(U,O)=>{A.init(U,O),U._zod.pattern=O.pattern??Q.gp,U._zod.parse=(H,ne)=>{if(O.coerce)try{H.value=String(H.value)}catch{}return typeof H.value=="string"||H.issues.push({expected:"string",
code:"invalid_type",input:H.value,inst:U}),H}}),e=C.xI("$ZodStringFormat",(U,O)=>{u.ql.init(U,O),n.init(U,O)}),s=C.xI("$ZodGUID",(U,O)=>{O.pattern??(O.pattern=Q.Os),e.init(U,O)}),r=C.xI("$ZodUUID",(U,O)=>{
if(O.version){const ne={v1:1,v2:2,v3:3,v4:4,v5:5,v6:6,v7:7,v8:8}[O.version];if(ne===void 0)throw new Error(`Invalid UUID version: "${O.version}"`);O.pattern??(O.pattern=Q.uR(ne))}else O.pattern??(O.pattern=
Q.uR());e.init(U,O)}),l=C.xI("$ZodEmail",(U,O)=>{O.pattern??(O.pattern=Q.Rp),e.init(U,O)}),g=1,w=2;function m(U){try{return typeof URL<"u"&&typeof URL.canParse=="function"?URL.canParse(U):(new URL(U),
!0)}catch{return!1}}function y(U,O){return!("normalize"in O)&&!("hostname"in O)&&!("protocol"in O)?m(U)||w:b(U,O)}function b(U,O){if(!O.normalize&&O.protocol?.source===Q.F.source&&!/^https?:\/\//i.test(
U))return g;try{if(typeof URL<"u"){const H=URL;if(typeof H.parse=="function")return H.parse(U)??w}return new URL(U)}catch{return w}}const T=/[\t\n\r]/g;function S(U){return U.replace(T,"")}function h(U,O){
return O.lastIndex=0,O.test(U.hostname)}function f(U,O){return O.lastIndex=0,O.test(U.protocol.endsWith(":")?U.protocol.slice(0,-1):U.protocol)}const B=C.xI("$ZodURL",(U,O)=>{e.init(U,O),U._zod.check=
H=>{try{const ne=H.value.trim(),ee=y(ne,O);if(ee===g){H.issues.push({code:"invalid_format",format:"url",note:"Invalid URL format",input:H.value,inst:U,continue:!O.abort});return}if(ee===w){H.issues.push(
{code:"invalid_format",format:"url",input:H.value,inst:U,continue:!O.abort});return}if(ee===!0){H.value=S(ne);return}O.hostname&&!h(ee,O.hostname)&&H.issues.push({code:"invalid_format",format:"url",note:"\
Invalid hostname",pattern:O.hostname.source,input:H.value,inst:U,continue:!O.abort}),O.protocol&&!f(ee,O.protocol)&&H.issues.push({code:"invalid_format",format:"url",note:"Invalid protocol",pattern:O.
protocol.source,input:H.value,inst:U,continue:!O.abort}),H.value=O.normalize?ee.href:S(ne);return}catch{H.issues.push({code:"invalid_format",format:"url",input:H.value,inst:U,continue:!O.abort})}}}),p=C.
xI("$ZodEmoji",(U,O)=>{O.pattern??(O.pattern=Q.Zg()),e.init(U,O)}),k=C.xI("$ZodNanoID",(U,O)=>{if(O.length!==void 0&&(!Number.isInteger(O.length)||O.length<1))throw new Error(`Invalid nanoid length: ${O.
length}`);O.pattern??(O.pattern=O.length===void 0?Q.Ak:Q.D2(O.length)),e.init(U,O)}),D=C.xI("$ZodCUID",(U,O)=>{O.pattern??(O.pattern=Q.gF),e.init(U,O)}),R=C.xI("$ZodCUID2",(U,O)=>{O.pattern??(O.pattern=
Q.Gl),e.init(U,O)}),F=C.xI("$ZodULID",(U,O)=>{O.pattern??(O.pattern=Q.Z0),e.init(U,O)}),N=C.xI("$ZodXID",(U,O)=>{O.pattern??(O.pattern=Q.kM),e.init(U,O)}),G=C.xI("$ZodKSUID",(U,O)=>{O.pattern??(O.pattern=
Q.fO),e.init(U,O)}),M=C.xI("$ZodISODateTime",(U,O)=>{O.pattern??(O.pattern=Q.w$(O)),e.init(U,O)}),W=C.xI("$ZodISODate",(U,O)=>{O.pattern??(O.pattern=Q.p6),e.init(U,O)}),$=C.xI("$ZodISOTime",(U,O)=>{O.
pattern??(O.pattern=Q.kB(O)),e.init(U,O)}),de=C.xI("$ZodISODuration",(U,O)=>{O.pattern??(O.pattern=Q.p0),e.init(U,O)}),Be=C.xI("$ZodIPv4",(U,O)=>{O.pattern??(O.pattern=Q.uX),e.init(U,O)}),Re=/^[0-9a-fA-F:.]+$/;
function Ue(U){return Re.test(U)?m(`http://[${U}]`):!1}const Ve=C.xI("$ZodIPv6",(U,O)=>{O.pattern??(O.pattern=Q.ug),e.init(U,O),U._zod.check=H=>{Ue(H.value)||H.issues.push({code:"invalid_format",format:"\
ipv6",input:H.value,inst:U,continue:!O.abort})}}),Xe=null,nt=C.xI("$ZodCIDRv4",(U,O)=>{O.pattern??(O.pattern=Q.zr),e.init(U,O)});function qe(U){const O=U.split("/");if(O.length!==2)return!1;const[H,ne]=O;
if(!ne)return!1;const ee=Number(ne);return`${ee}`!==ne||ee<0||ee>128?!1:Ue(H)}const We=C.xI("$ZodCIDRv6",(U,O)=>{O.pattern??(O.pattern=Q.l7),e.init(U,O),U._zod.check=H=>{qe(H.value)||H.issues.push({code:"\
invalid_format",format:"cidrv6",input:H.value,inst:U,continue:!O.abort})}});function Qe(U){if(U==="")return!0;if(/\s/.test(U)||U.length%4!==0)return!1;try{return atob(U),!0}catch{return!1}}const se=/^[0-9a-zA-Z+/]*={0,2}$/,
De=C.xI("$ZodBase64",(U,O)=>{O.pattern??(O.pattern=se),e.init(U,O),U._zod.check=H=>{Qe(H.value)||H.issues.push({code:"invalid_format",format:"base64",input:H.value,inst:U,continue:!O.abort})}}),ce=/^[A-Za-z0-9_-]*$/;
function Je(U){if(!ce.test(U))return!1;const O=U.replace(/[-_]/g,ne=>ne==="-"?"+":"/"),H=O.padEnd(Math.ceil(O.length/4)*4,"=");return Qe(H)}const le=C.xI("$ZodBase64URL",(U,O)=>{O.pattern??(O.pattern=
ce),e.init(U,O),U._zod.check=H=>{Je(H.value)||H.issues.push({code:"invalid_format",format:"base64url",input:H.value,inst:U,continue:!O.abort})}}),J=C.xI("$ZodE164",(U,O)=>{O.pattern??(O.pattern=Q.hQ),
e.init(U,O)}),K=/[- ]/g;function re(U){let O=U.length,H=1,ne=0;for(;O;){const ee=U.charCodeAt(--O)-48;H^=1,ne+=H?[0,2,4,6,8,1,3,5,7,9][ee]:ee}return ne%10===0}function Ae(U){return regexes.creditCard.
test(U)?re(U.replace(K,"")):!1}const ye=null;function Fe(U){let O=0;const H=U.length;for(let ne=4;ne<H;ne++){const ee=U.charCodeAt(ne);O=(ee>=65?O*100+(ee-55):O*10+(ee-48))%97}for(let ne=0;ne<4;ne++){
const ee=U.charCodeAt(ne);O=(ee>=65?O*100+(ee-55):O*10+(ee-48))%97}return O===1}function Me(U){return regexes.iban.test(U)?Fe(U):!1}const st=null;function Ze(U,O=null){try{const H=U.split(".");if(H.length!==
3)return!1;const[ne]=H;if(!ne)return!1;const ee=JSON.parse(atob(ne));return!("typ"in ee&&ee?.typ!=="JWT"||!ee.alg||O&&(!("alg"in ee)||ee.alg!==O))}catch{return!1}}const ze=C.xI("$ZodJWT",(U,O)=>{e.init(
U,O),U._zod.check=H=>{Ze(H.value,O.alg)||H.issues.push({code:"invalid_format",format:"jwt",input:H.value,inst:U,continue:!O.abort})}}),Ne=null,je=C.xI("$ZodNumber",(U,O)=>{A.init(U,O),U._zod.pattern=Q.
ai,U._zod.parse=(H,ne)=>{if(O.coerce)try{H.value=Number(H.value)}catch{}const ee=H.value;if(typeof ee=="number"&&!Number.isNaN(ee)&&Number.isFinite(ee))return H;const Ce=typeof ee=="number"?Number.isNaN(
ee)?"NaN":Number.isFinite(ee)?void 0:String(ee):void 0;return H.issues.push({expected:"number",code:"invalid_type",input:ee,inst:U,...Ce?{received:Ce}:{}}),H}}),ot=C.xI("$ZodNumberFormat",(U,O)=>{u.KH.
init(U,O),je.init(U,O)}),xe=C.xI("$ZodBoolean",(U,O)=>{A.init(U,O),U._zod.pattern=Q.zM,U._zod.parse=(H,ne)=>{if(O.coerce)try{H.value=!!H.value}catch{}const ee=H.value;return typeof ee=="boolean"||H.issues.
push({expected:"boolean",code:"invalid_type",input:ee,inst:U}),H}}),ke=C.xI("$ZodBigInt",(U,O)=>{A.init(U,O),U._zod.pattern=Q.o,U._zod.parse=(H,ne)=>{if(O.coerce)try{H.value=BigInt(H.value)}catch{}return typeof H.
value=="bigint"||H.issues.push({expected:"bigint",code:"invalid_type",input:H.value,inst:U}),H}}),P=null,z=null,_=null,Ee=null,Ie=null,te=C.xI("$ZodUnknown",(U,O)=>{A.init(U,O),U._zod.parse=H=>H}),we=C.
xI("$ZodNever",(U,O)=>{A.init(U,O),U._zod.parse=(H,ne)=>(H.issues.push({expected:"never",code:"invalid_type",input:H.value,inst:U}),H)}),Ge=null,rt=C.xI("$ZodDate",(U,O)=>{A.init(U,O),U._zod.parse=(H,ne)=>{
if(O.coerce)try{H.value=new Date(H.value)}catch{}const ee=H.value,Ce=ee instanceof Date;return Ce&&!Number.isNaN(ee.getTime())||H.issues.push({expected:"date",code:"invalid_type",input:ee,...Ce?{received:"\
Invalid Date"}:{},inst:U}),H}});function ut(U,O){const H=d.hi(U._zod.def.checks);if(!H.length)return;const ne=Math.min(...H.map(Ce=>Ce[0])),ee=U._zod.parse;U._zod.parse=(Ce,Oe)=>{const tt=O(Ce.value);
if(tt>ne&&!Oe?.skipChecks&&Oe?.direction!=="backward"){for(const[it,He]of d.hi(U._zod.def.checks))if(tt>it&&He._zod.def.when(Ce)){const et=Ce.issues.length;return He._zod.check(Ce),Ce.issues[et].continue=
!1,d.d3(Ce.issues,et,U),Ce}}return ee(Ce,Oe)}}const pt=U=>Array.isArray(U)?U.length:-1,It=U=>U instanceof Map?U.size:-1,Dt=U=>U instanceof Set?U.size:-1;function dt(U,O,H){U.issues.length&&O.issues.push(
...d.lQ(H,U.issues)),O.value[H]=U.value}const Rt=C.xI("$ZodArray",(U,O)=>{A.init(U,O);const H=C.cr.memoizer;H?.attach(U),U._zod.parse=(ne,ee)=>{const Ce=ne.value;if(!Array.isArray(Ce))return ne.issues.
push({expected:"array",code:"invalid_type",input:Ce,inst:U}),ne;ne.value=H?H.alloc(U,ne,Array(Ce.length),ee):Array(Ce.length);const Oe=[],tt=ee?.abortEarly;for(let it=0;it<Ce.length;it++){const He=Ce[it],
et=O.element._zod.run({value:He,issues:[]},ee);if(et instanceof Promise)Oe.push(et.then(Qt=>dt(Qt,ne,it)));else if(dt(et,ne,it),tt&&et.issues.length!==0&&d.QH(et))break}return Oe.length?Promise.all(Oe).
then(()=>ne):ne},ut(U,pt)});function _e(U,O,H,ne,ee,Ce){const Oe=H in ne,tt=Ce==="optional";if(!(!Oe&&tt&&ee==="optional")){if(U.issues.length){if(ee!==void 0&&tt&&!Oe)return;O.issues.push(...d.lQ(H,U.
issues))}if(!Oe&&ee===void 0){U.issues.length||O.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,path:[H]});return}U.value===void 0?(Oe||ee==="defaulted"&&!tt)&&(O.value[H]=void 0):
O.value[H]=U.value}}const ie=[];function V(U){const O=Object.keys(U.shape),H=Object.getOwnPropertySymbols(U.shape),ne=H.length?H:ie,ee=ne.length?[...O,...ne]:O;for(const Oe of ee)if(!U.shape?.[Oe]?._zod?.
traits?.has("$ZodType"))throw new Error(`Invalid element at key "${String(Oe)}": expected a Zod schema`);const Ce=d.NM(U.shape);return{...U,allKeys:ee,symbolKeys:ne,keySet:new Set(O),numKeys:O.length,
optionalKeys:new Set(Ce)}}function X(U,O,H,ne,ee,Ce,Oe){const tt=[],it=ee.keySet,He=ee.catchall._zod,et=He.def.type,Qt=He.optin,yt=He.optout;let ft=0;for(const ht in O){if(Oe&&H.issues.length!==ft){if(d.
QH(H,ft))break;ft=H.issues.length}if(it.has(ht))continue;if(ht==="__proto__"){et==="never"&&tt.push(ht);continue}if(et==="never"){tt.push(ht);continue}const Ot=He.run({value:O[ht],issues:[]},ne);Ot instanceof
Promise?U.push(Ot.then(Jt=>_e(Jt,H,ht,O,Qt,yt))):_e(Ot,H,ht,O,Qt,yt)}return tt.length&&H.issues.push({code:"unrecognized_keys",keys:tt,input:O,inst:Ce,continue:!0}),U.length?Promise.all(U).then(()=>H):
H}const Y=C.xI("$ZodObject",(U,O)=>{A.init(U,O);const H=Object.getOwnPropertyDescriptor(O,"shape"),ne=H?.get?H.get.raw:O.shape??{};if(ne){const He=()=>{const et={...ne};return Object.defineProperty(O,
"shape",{value:et}),He.raw=et,et};He.raw=ne,Object.defineProperty(O,"shape",{get:He})}const ee=d.PO(()=>V(O));d.v5(U,"propValues",He=>{const et=He.def.shape,Qt={};for(const yt in et){const ft=et[yt]._zod;
if(ft.values){Object.prototype.hasOwnProperty.call(Qt,yt)||d.Vy(Qt,yt,new Set);for(const ht of ft.values)Qt[yt].add(ht);ft.optin!==void 0&&Qt[yt].add(void 0)}}return Qt});const Ce=d.Gv,Oe=O.catchall;let tt;
const it=C.cr.memoizer;it?.attach(U),U._zod.parse=(He,et)=>{tt??(tt=ee.value);const Qt=He.value;if(!Ce(Qt))return He.issues.push({expected:"object",code:"invalid_type",input:Qt,inst:U}),He;He.value=it?
it.alloc(U,He,{},et):{};const yt=[],ft=tt.shape,ht=et?.abortEarly;let Ot=He.issues.length;for(const Jt of tt.allKeys){if(ht&&He.issues.length!==Ot){if(d.QH(He,Ot))break;Ot=He.issues.length}if(Jt==="__\
proto__")continue;const cs=ft[Jt],ls=cs._zod.optin,Fs=cs._zod.optout,ks=cs._zod.run({value:Qt[Jt],issues:[]},et);ks instanceof Promise?yt.push(ks.then(_t=>_e(_t,He,Jt,Qt,ls,Fs))):_e(ks,He,Jt,Qt,ls,Fs)}
return Oe?X(yt,Qt,He,et,ee.value,U,ht===!0):yt.length?Promise.all(yt).then(()=>He):He}}),ae=C.xI("$ZodObjectJIT",(U,O)=>{Y.init(U,O);const H=U._zod.parse,ne=d.PO(()=>V(O)),ee=C.cr.memoizer,Ce=ft=>{const ht=ne.
value,Ot=ht.symbolKeys,Jt=new E(["payload","ctx"],{shape:ft,inst:U,memo:ee,syms:Ot}),cs=_t=>`shape[${_t}]._zod.run({ value: input[${_t}], issues: [] }, ctx)`,ls=(_t,x)=>`
          let ${_t}_ab = false;
          for (let i = 0; i < ${_t}.issues.length; i++) {
            const iss = ${_t}.issues[i];
            iss.path = iss.path ? [${x}, ...iss.path] : [${x}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${_t}_ab = true;
          }
          if (${_t}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;Jt.write("const input = payload.value;");const Fs=Object.create(null);let ks=0;for(const _t of ht.allKeys)Fs[_t]=`key_${ks++}`;Jt.write(ee?"const newResult = memo.alloc(inst, payload, {},\
 ctx);":"const newResult = {};");for(const _t of ht.allKeys){if(_t==="__proto__")continue;const x=Fs[_t],j=typeof _t=="symbol"?`syms[${Ot.indexOf(_t)}]`:d.UQ(_t),q=`${j} in input`,fe=ft[_t],pe=fe?._zod?.
optin,Le=pe!==void 0,Pe=fe?._zod?.optout==="optional";if(Jt.write(`const ${x} = ${cs(j)};`),Le&&Pe){const Ke=pe==="optional"?`${x}_present`:`${x}.value !== undefined || ${x}_present`;Jt.write(`
        const ${x}_present = ${q};
        if (!${x}.issues.length || ${x}_present) {
          if (${x}.issues.length) {${ls(x,j)}
          }

          if (${Ke}) {
            newResult[${j}] = ${x}.value;
          }
        }

      `)}else Le?(Jt.write(`
        if (${x}.issues.length) {${ls(x,j)}
        }
      `),pe==="defaulted"?Jt.write(`newResult[${j}] = ${x}.value;`):Jt.write(`
        if (${x}.value !== undefined || ${q}) {
          newResult[${j}] = ${x}.value;
        }
      `)):Jt.write(`
        const ${x}_present = ${q};
        if (${x}.issues.length) {${ls(x,j)}
        }
        if (!${x}_present && !${x}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${j}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${x}_present) {
          newResult[${j}] = ${x}.value;
        }

      `)}return Jt.write("payload.value = newResult;"),Jt.write("return payload;"),Jt.compile()};let Oe;const tt=d.Gv,it=!C.cr.jitless,He=d.hI,et=it&&He.value,Qt=O.catchall;let yt;U._zod.parse=(ft,ht)=>{
yt??(yt=ne.value);const Ot=ft.value;return tt(Ot)?it&&et&&ht?.async===!1&&ht.jitless!==!0?(Oe||(Oe=Ce(O.shape)),ft=Oe(ft,ht),Qt?X([],Ot,ft,ht,yt,U,ht?.abortEarly===!0):ft):H(ft,ht):(ft.issues.push({expected:"\
object",code:"invalid_type",input:Ot,inst:U}),ft)}});function he(U,O,H,ne){for(const Ce of U)if(Ce.issues.length===0)return O.value=Ce.value,O;const ee=U.filter(Ce=>!d.QH(Ce));return ee.length===1?(O.
value=ee[0].value,ee[0]):(O.issues.push({code:"invalid_union",input:O.value,inst:H,errors:U.map(Ce=>Ce.issues.map(Oe=>d.iR(Oe,ne,C.$W())))}),O)}const me=C.xI("$ZodUnion",(U,O)=>{A.init(U,O),d.v5(U,"op\
tin",ne=>ne.def.options.some(ee=>ee._zod.optin==="defaulted")?"defaulted":ne.def.options.some(ee=>ee._zod.optin!==void 0)?"optional":void 0),d.v5(U,"optout",ne=>ne.def.options.some(ee=>ee._zod.optout===
"optional")?"optional":void 0),d.v5(U,"values",ne=>{if(ne.def.options.every(ee=>ee._zod.values))return new Set(ne.def.options.flatMap(ee=>Array.from(ee._zod.values)))}),d.v5(U,"pattern",ne=>{if(ne.def.
options.every(ee=>ee._zod.pattern)){const ee=ne.def.options.map(Ce=>Ce._zod.pattern);return new RegExp(`^(${ee.map(Ce=>d.p6(Ce.source)).join("|")})$`)}});const H=O.options.length===1?O.options[0]._zod.
run:null;U._zod.parse=(ne,ee)=>{if(H)return H(ne,ee);let Ce=!1;const Oe=[];for(const tt of O.options){const it=tt._zod.run({value:ne.value,issues:[]},ee);if(it instanceof Promise)Oe.push(it),Ce=!0;else{
if(it.issues.length===0)return it;Oe.push(it)}}return Ce?Promise.all(Oe).then(tt=>he(tt,ne,U,ee)):he(Oe,ne,U,ee)}});function be(U,O,H,ne){const ee=[];for(let Ce=0;Ce<U.length;Ce++)U[Ce].issues.length===
0&&ee.push(Ce);return ee.length===1?(O.value=U[ee[0]].value,O):(ee.length===0?O.issues.push({code:"invalid_union",input:O.value,inst:H,errors:U.map(Ce=>Ce.issues.map(Oe=>util.finalizeIssue(Oe,ne,core.
config())))}):O.issues.push({code:"invalid_union",input:O.value,inst:H,errors:[],inclusive:!1,matches:ee}),O)}const Te=null;function $e(U,O){const H=U._zod;let ne=H.bag.optionsMap;ne||(ne=at(H.def),H.
bag.optionsMap=ne);const ee=ne.get(O);if(ee===null)throw new Error(`Ambiguous discriminator value "${String(O)}"`);return ee}function at(U){const O=new Map;for(const H of U.options){const ne=H._zod.propValues?.[U.
discriminator];if(!ne||ne.size===0)throw new Error(`Invalid discriminated union option at index "${U.options.indexOf(H)}"`);for(const ee of ne)if(O.has(ee)){if(ee!==void 0)throw new Error(`Duplicate d\
iscriminator value "${String(ee)}"`);O.set(ee,null)}else O.set(ee,H)}return O}const Bt=C.xI("$ZodDiscriminatedUnion",(U,O)=>{O.inclusive=!1,me.init(U,O);const H=U._zod.parse;d.v5(U,"propValues",ee=>{const Ce={};
let Oe=0;for(const tt of ee.def.options){const it=tt._zod.propValues;if(!it||Object.keys(it).length===0)throw new Error(`Invalid discriminated union option at index "${ee.def.options.indexOf(tt)}"`);it[ee.
def.discriminator]?.has(void 0)&&Oe++;for(const[He,et]of Object.entries(it)){Object.prototype.hasOwnProperty.call(Ce,He)||d.Vy(Ce,He,new Set);for(const Qt of et)Ce[He].add(Qt)}}return!ee.def.unionFallback&&
Oe>1&&Ce[ee.def.discriminator]?.delete(void 0),Ce}),O.options.forEach((ee,Ce)=>{const Oe=d.MO(ee._zod.def);if(Oe&&!Object.prototype.hasOwnProperty.call(Oe,O.discriminator))throw new Error(`Invalid dis\
criminated union option at index "${Ce}"`)});const ne=d.PO(()=>at(O));U._zod.parse=(ee,Ce)=>{const Oe=ee.value;if(!d.Gv(Oe))return ee.issues.push({code:"invalid_type",expected:"object",input:Oe,inst:U}),
ee;const tt=Oe?.[O.discriminator],it=ne.value.get(tt);return it&&(tt!==void 0||Ce.direction!=="backward")?it._zod.run(ee,Ce):O.unionFallback||Ce.direction==="backward"?H(ee,Ce):(ee.issues.push({code:"\
invalid_union",errors:[],note:"No matching discriminator",discriminator:O.discriminator,options:Array.from(ne.value.keys()).filter(He=>ne.value.get(He)!==null),input:Oe,path:[O.discriminator],inst:U}),
ee)}}),gt=C.xI("$ZodIntersection",(U,O)=>{A.init(U,O),U._zod.parse=(H,ne)=>{const ee=H.value,Ce=O.left._zod.run({value:ee,issues:[]},ne),Oe=O.right._zod.run({value:ee,issues:[]},ne);return Ce instanceof
Promise||Oe instanceof Promise?Promise.all([Ce,Oe]).then(([it,He])=>mt(H,it,He)):mt(H,Ce,Oe)}});function Et(U,O){if(U===O)return{valid:!0,data:U};if(U instanceof Date&&O instanceof Date&&+U==+O)return{
valid:!0,data:U};if(d.Qd(U)&&d.Qd(O)){const H=Object.keys(O),ne=Object.keys(U).filter(Ce=>H.indexOf(Ce)!==-1),ee={...U,...O};Object.prototype.hasOwnProperty.call(ee,"__proto__")&&delete ee.__proto__;for(const Ce of ne){
if(Ce==="__proto__")continue;const Oe=Et(U[Ce],O[Ce]);if(!Oe.valid)return{valid:!1,mergeErrorPath:[Ce,...Oe.mergeErrorPath]};ee[Ce]=Oe.data}return{valid:!0,data:ee}}if(Array.isArray(U)&&Array.isArray(
O)){if(U.length!==O.length)return{valid:!1,mergeErrorPath:[]};const H=[];for(let ne=0;ne<U.length;ne++){const ee=U[ne],Ce=O[ne],Oe=Et(ee,Ce);if(!Oe.valid)return{valid:!1,mergeErrorPath:[ne,...Oe.mergeErrorPath]};
H.push(Oe.data)}return{valid:!0,data:H}}return{valid:!1,mergeErrorPath:[]}}function mt(U,O,H){const ne=new Map;let ee;const Ce=new Map,Oe=(He,et)=>{let Qt;if(He.code==="unrecognized_keys"&&!He.path?.length)
ee??(ee=He),Qt=He.keys;else if(He.code==="invalid_key"&&He.origin==="record"&&He.path?.length===1){const yt=String(He.path[0]);Ce.has(yt)||Ce.set(yt,He),Qt=[yt]}else return!1;for(const yt of Qt)ne.has(
yt)||ne.set(yt,{}),ne.get(yt)[et]=!0;return!0};for(const He of O.issues)Oe(He,"l")||U.issues.push(He);for(const He of H.issues)Oe(He,"r")||U.issues.push(He);const tt=[...ne].filter(([,He])=>He.l&&He.r).
map(([He])=>He);if(tt.length){const He=ee?tt.filter(et=>ee.keys.includes(et)):[];He.length&&U.issues.push({...ee,keys:He});for(const et of tt)!He.includes(et)&&Ce.has(et)&&U.issues.push(Ce.get(et))}const it=Et(
O.value,H.value);if(!it.valid){if(d.QH(U))return U;throw new Error(`Unmergable intersection. Error path: ${JSON.stringify(it.mergeErrorPath)}`)}return U.value=it.data,U}const St=C.xI("$ZodTuple",(U,O)=>{
A.init(U,O);const H=O.items,ne=C.cr.memoizer;ne?.attach(U),U._zod.parse=(ee,Ce)=>{const Oe=ee.value;if(!Array.isArray(Oe))return ee.issues.push({input:Oe,inst:U,expected:"tuple",code:"invalid_type"}),
ee;ee.value=ne?ne.alloc(U,ee,[],Ce):[];const tt=[],it=zt(H,"optin"),He=zt(H,"optout");if(!O.rest){if(Oe.length<it)return ee.issues.push({code:"too_small",minimum:it,inclusive:!0,input:Oe,inst:U,origin:"\
array"}),ee;Oe.length>H.length&&ee.issues.push({code:"too_big",maximum:H.length,inclusive:!0,input:Oe,inst:U,origin:"array"})}const et=new Array(H.length),Qt=O.rest?Ce?.abortEarly:void 0;let yt=!1;for(let ft=0;ft<
H.length;ft++){const ht=H[ft]._zod.run({value:Oe[ft],issues:[]},Ce);ht instanceof Promise?tt.push(ht.then(Ot=>{et[ft]=Ot})):(et[ft]=ht,Qt&&!yt&&ht.issues.length&&(yt=d.QH(ht)))}if(O.rest&&!yt){let ft=H.
length-1;const ht=Oe.slice(H.length);let Ot=ee.issues.length;for(const Jt of ht){if(Qt&&ee.issues.length!==Ot){if(d.QH(ee,Ot))break;Ot=ee.issues.length}ft++;const cs=O.rest._zod.run({value:Jt,issues:[]},
Ce);cs instanceof Promise?tt.push(cs.then(ls=>kt(ls,ee,ft))):kt(cs,ee,ft)}}return tt.length?Promise.all(tt).then(()=>Mt(et,ee,H,Oe,He)):Mt(et,ee,H,Oe,He)}});function zt(U,O){for(let H=U.length-1;H>=0;H--)
if(!(O==="optin"?U[H]._zod.optin!==void 0:U[H]._zod.optout==="optional"))return H+1;return 0}function kt(U,O,H){U.issues.length&&O.issues.push(...d.lQ(H,U.issues)),O.value[H]=U.value}function Mt(U,O,H,ne,ee){
for(let Ce=0;Ce<H.length;Ce++){const Oe=U[Ce],tt=Ce<ne.length;if(!tt&&Ce>=ee&&H[Ce]._zod.optin==="optional"){O.value.length=Ce;break}if(Oe.issues.length){if(!tt&&Ce>=ee){O.value.length=Ce;break}O.issues.
push(...d.lQ(Ce,Oe.issues))}O.value[Ce]=Oe.value}for(let Ce=O.value.length-1;Ce>=ne.length&&(H[Ce]._zod.optout==="optional"&&O.value[Ce]===void 0);Ce--)O.value.length=Ce;return O}const Kt=C.xI("$ZodRe\
cord",(U,O)=>{A.init(U,O);const H=C.cr.memoizer;H?.attach(U),U._zod.parse=(ne,ee)=>{const Ce=ne.value;if(!d.Qd(Ce))return ne.issues.push({expected:"record",code:"invalid_type",input:Ce,inst:U}),ne;const Oe=[],
tt=O.keyType._zod.values;if(tt&&!O.partial){ne.value=H?H.alloc(U,ne,{},ee):{};const it=new Set;for(const et of tt)if(typeof et=="string"||typeof et=="number"||typeof et=="symbol"){if(it.add(typeof et==
"number"?et.toString():et),et==="__proto__")continue;const Qt=O.keyType._zod.run({value:et,issues:[]},ee);if(Qt instanceof Promise)throw new Error("Async schemas not supported in object keys currently");
if(Qt.issues.length){ne.issues.push({code:"invalid_key",origin:"record",issues:Qt.issues.map(ht=>d.iR(ht,ee,C.$W())),input:et,path:[et],inst:U});continue}const yt=Qt.value;if(yt==="__proto__")continue;
const ft=O.valueType._zod.run({value:Ce[et],issues:[]},ee);ft instanceof Promise?Oe.push(ft.then(ht=>{ht.issues.length&&ne.issues.push(...d.lQ(et,ht.issues)),ne.value[yt]=ht.value})):(ft.issues.length&&
ne.issues.push(...d.lQ(et,ft.issues)),ne.value[yt]=ft.value)}let He;for(const et in Ce)if(!it.has(et))if(O.mode==="loose"){if(et==="__proto__")continue;ne.value[et]=Ce[et]}else He=He??[],He.push(et);He&&
He.length>0&&ne.issues.push({code:"unrecognized_keys",input:Ce,inst:U,keys:He,continue:!0})}else{ne.value=H?H.alloc(U,ne,{},ee):{};let it;for(const He of Reflect.ownKeys(Ce)){if(He==="__proto__"||!Object.
prototype.propertyIsEnumerable.call(Ce,He))continue;let et=O.keyType._zod.run({value:He,issues:[]},ee);if(et instanceof Promise)throw new Error("Async schemas not supported in object keys currently");
if(typeof He=="string"&&Q.ai.test(He)&&et.issues.length){const ht=O.keyType._zod.run({value:Number(He),issues:[]},ee);if(ht instanceof Promise)throw new Error("Async schemas not supported in object ke\
ys currently");ht.issues.length===0&&(et=ht)}if(et.issues.length){O.mode==="loose"?ne.value[He]=Ce[He]:tt?(it=it??[],it.push(He)):ne.issues.push({code:"invalid_key",origin:"record",issues:et.issues.map(
ht=>d.iR(ht,ee,C.$W())),input:He,path:[He],inst:U});continue}const yt=et.value;if(yt==="__proto__")continue;const ft=O.valueType._zod.run({value:Ce[He],issues:[]},ee);ft instanceof Promise?Oe.push(ft.
then(ht=>{ht.issues.length&&ne.issues.push(...d.lQ(He,ht.issues)),ne.value[yt]=ht.value})):(ft.issues.length&&ne.issues.push(...d.lQ(He,ft.issues)),ne.value[yt]=ft.value)}it&&it.length>0&&ne.issues.push(
{code:"unrecognized_keys",input:Ce,inst:U,keys:it,continue:!0})}return Oe.length?Promise.all(Oe).then(()=>ne):ne}}),xt=null;function gs(U,O,H,ne,ee,Ce,Oe){U.issues.length&&(util.propertyKeyTypes.has(typeof ne)?
H.issues.push(...util.prefixIssues(ne,U.issues)):H.issues.push({code:"invalid_key",origin:"map",input:ee,inst:Ce,issues:U.issues.map(tt=>util.finalizeIssue(tt,Oe,core.config()))})),O.issues.length&&(util.
propertyKeyTypes.has(typeof ne)?H.issues.push(...util.prefixIssues(ne,O.issues)):H.issues.push({origin:"map",code:"invalid_element",input:ee,inst:Ce,key:ne,issues:O.issues.map(tt=>util.finalizeIssue(tt,
Oe,core.config()))})),H.value.set(U.value,O.value)}const Gt=null;function $t(U,O){U.issues.length&&O.issues.push(...U.issues),O.value.add(U.value)}const rs=C.xI("$ZodEnum",(U,O)=>{A.init(U,O);const H=d.
w5(O.entries),ne=new Set(H);U._zod.values=ne,d.v5(U,"pattern",ee=>{const Ce=d.w5(ee.def.entries).filter(Oe=>d.qQ.has(typeof Oe));return new RegExp(Ce.length?`^(${Ce.map(Oe=>d.sD(Oe.toString())).join("\
|")})$`:"^[^\\s\\S]$")}),U._zod.parse=(ee,Ce)=>{const Oe=ee.value;return ne.has(Oe)||ee.issues.push({code:"invalid_value",values:H,input:Oe,inst:U}),ee}}),Cs=C.xI("$ZodLiteral",(U,O)=>{A.init(U,O);const H=new Set(
O.values);U._zod.values=H,d.v5(U,"pattern",ne=>{const ee=ne.def.values;return new RegExp(ee.length?`^(${ee.map(Ce=>typeof Ce=="string"?d.sD(Ce):Ce?d.sD(Ce.toString()):String(Ce)).join("|")})$`:"^[^\\s\\\
S]$")}),U._zod.parse=(ne,ee)=>{const Ce=ne.value;return H.has(Ce)||ne.issues.push({code:"invalid_value",values:O.values,input:Ce,inst:U}),ne}}),ss=null,is=C.xI("$ZodTransform",(U,O)=>{A.init(U,O),U._zod.
optin="optional",C.cr.memoizer?.guard(U),U._zod.parse=(H,ne)=>{if(ne.direction==="backward")throw new C.cV(U.constructor.name);const ee=O.transform(H.value,H);if(ne.async)return(ee instanceof Promise?
ee:Promise.resolve(ee)).then(Oe=>(H.value=Oe,H));if(ee instanceof Promise)throw new C.GT;return H.value=ee,H}});function jt(U,O){return U.value=O.issues.length?void 0:O.value,U}const Ts=C.xI("$ZodOpti\
onal",(U,O)=>{A.init(U,O),d.v5(U,"optin",H=>H.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),U._zod.optout="optional",d.v5(U,"values",H=>{const ne=H.def.innerType._zod.values;return ne?
new Set([...ne,void 0]):void 0}),d.v5(U,"pattern",H=>{const ne=H.def.innerType._zod.pattern;return ne?new RegExp(`^(${d.p6(ne.source)})?$`):void 0}),U._zod.parse=(H,ne)=>{if(H.value===void 0){if(O.innerType.
_zod.optin!=="defaulted")return H;const ee=O.innerType._zod.run({value:H.value,issues:[]},ne);return ee instanceof Promise?ee.then(Ce=>jt(H,Ce)):jt(H,ee)}return O.innerType._zod.run(H,ne)}}),Qs=C.xI("\
$ZodExactOptional",(U,O)=>{Ts.init(U,O),d.v5(U,"values",H=>H.def.innerType._zod.values),d.v5(U,"pattern",H=>H.def.innerType._zod.pattern),U._zod.parse=(H,ne)=>O.innerType._zod.run(H,ne)}),qt=C.xI("$Zo\
dNullable",(U,O)=>{A.init(U,O),d.v5(U,"optin",H=>H.def.innerType._zod.optin),d.v5(U,"optout",H=>H.def.innerType._zod.optout),d.v5(U,"pattern",H=>{const ne=H.def.innerType._zod.pattern;return ne?new RegExp(
`^(${d.p6(ne.source)}|null)$`):void 0}),d.v5(U,"values",H=>H.def.innerType._zod.values?new Set([...H.def.innerType._zod.values,null]):void 0),U._zod.parse=(H,ne)=>H.value===null?H:O.innerType._zod.run(
H,ne)}),As=C.xI("$ZodDefault",(U,O)=>{A.init(U,O),U._zod.optin="defaulted",d.v5(U,"values",H=>H.def.innerType._zod.values),U._zod.parse=(H,ne)=>{if(ne.direction==="backward")return O.innerType._zod.run(
H,ne);if(H.value===void 0)return H.value=O.defaultValue,H;const ee=O.innerType._zod.run(H,ne);return ee instanceof Promise?ee.then(Ce=>Bs(Ce,O)):Bs(ee,O)}});function Bs(U,O){return U.value===void 0&&(U.
value=O.defaultValue),U}const as=C.xI("$ZodPrefault",(U,O)=>{A.init(U,O),U._zod.optin="defaulted",d.v5(U,"values",H=>H.def.innerType._zod.values),U._zod.parse=(H,ne)=>(ne.direction==="backward"||H.value===
void 0&&(H.value=O.defaultValue),O.innerType._zod.run(H,ne))}),ds=C.xI("$ZodNonOptional",(U,O)=>{A.init(U,O),d.v5(U,"values",H=>{const ne=H.def.innerType._zod.values;return ne?new Set([...ne].filter(ee=>ee!==
void 0)):void 0}),U._zod.parse=(H,ne)=>{const ee=O.innerType._zod.run(H,ne);return ee instanceof Promise?ee.then(Ce=>hs(Ce,U)):hs(ee,U)}});function hs(U,O){return!U.issues.length&&U.value===void 0&&U.
issues.push({code:"invalid_type",expected:"nonoptional",input:U.value,inst:O}),U}const Ys=null;function bs(U,O,H,ne){return O.issues.length?(U.value=H.catchValue({...O,value:U.value,error:{issues:O.issues.
map(ee=>d.iR(ee,ne,C.$W()))},input:U.value}),U):(U.value=O.value,O.memo&&(U.memo=!0),U)}const Us=C.xI("$ZodCatch",(U,O)=>{A.init(U,O),d.v5(U,"optin",H=>H.def.innerType._zod.optin==="defaulted"?"defaul\
ted":"optional"),d.v5(U,"optout",H=>H.def.innerType._zod.optout),d.v5(U,"values",H=>H.def.innerType._zod.values),U._zod.parse=(H,ne)=>{if(ne.direction==="backward")return O.innerType._zod.run(H,ne);const ee=O.
innerType._zod.run({value:H.value,issues:[]},ne);return ee instanceof Promise?ee.then(Ce=>bs(H,Ce,O,ne)):bs(H,ee,O,ne)}}),Ls=null,oe=C.xI("$ZodPipe",(U,O)=>{A.init(U,O),d.v5(U,"values",H=>H.def.in._zod.
values),d.v5(U,"optin",H=>H.def.in._zod.optin),d.v5(U,"optout",H=>H.def.out._zod.optout),d.v5(U,"propValues",H=>H.def.in._zod.propValues),U._zod.parse=(H,ne)=>{if(ne.direction==="backward"){const Ce=O.
out._zod.run(H,ne);return Ce instanceof Promise?Ce.then(Oe=>ue(Oe,O.in,ne)):ue(Ce,O.in,ne)}const ee=O.in._zod.run(H,ne);return ee instanceof Promise?ee.then(Ce=>ue(Ce,O.out,ne)):ue(ee,O.out,ne)}});function ue(U,O,H){
return U.issues.some(ne=>ne.code!=="unrecognized_keys")?(U.aborted=!0,U):O._zod.run({value:U.value,issues:U.issues},H)}const At=null;function Ft(U,O,H){if(U.issues.length)return U.aborted=!0,U;if((H.direction||
"forward")==="forward"){const ee=O.transform(U.value,U);return ee instanceof Promise?ee.then(Ce=>Pt(U,Ce,O.out,H)):Pt(U,ee,O.out,H)}else{const ee=O.reverseTransform(U.value,U);return ee instanceof Promise?
ee.then(Ce=>Pt(U,Ce,O.in,H)):Pt(U,ee,O.in,H)}}function Pt(U,O,H,ne){return U.issues.length?(U.aborted=!0,U):H._zod.run({value:O,issues:U.issues},ne)}const Yt=C.xI("$ZodPreprocess",(U,O)=>{oe.init(U,O)}),
Es=C.xI("$ZodReadonly",(U,O)=>{A.init(U,O),d.v5(U,"propValues",H=>H.def.innerType._zod.propValues),d.v5(U,"values",H=>H.def.innerType._zod.values),d.v5(U,"optin",H=>H.def.innerType?._zod?.optin),d.v5(
U,"optout",H=>H.def.innerType?._zod?.optout),U._zod.parse=(H,ne)=>{if(ne.direction==="backward")return O.innerType._zod.run(H,ne);const ee=O.innerType._zod.run(H,ne);return ee instanceof Promise?ee.then(
ps):ps(ee)}});function ps(U){return U.memo||(U.value=Object.freeze(U.value)),U}function Gs(U){const O=U._zod.def;let H=O.pattern,ne=!!O.format?.includes("int"),ee,Ce;for(const tt of O.checks??[]){const it=tt.
_zod.def;it.pattern&&(H=it.pattern),ne||(ne=!!it.format?.includes("int"));const He=it.minimum??it.length,et=it.maximum??it.length;He!==void 0&&(ee===void 0||He>ee)&&(ee=He),et!==void 0&&(Ce===void 0||
et<Ce)&&(Ce=et)}if(H)return H.source;if(ee!==void 0&&Ce!==void 0&&ee>Ce)return"(?!)";if(ee!==void 0||Ce!==void 0)return regexes.string({minimum:ee,maximum:Ce}).source;const Oe=U._zod.pattern;return(ne&&
Oe===regexes.number?regexes.integer:Oe)?.source}function Ds(U){const O=U._zod.def,H=U._zod.pattern?.source,ne=O.innerType??U._zod.innerType;if(ne){const ee=ne._zod.pattern?.source,Ce=Ds(ne);return H&&
ee&&Ce&&Ce!==ee?H.replace(util.cleanRegex(ee),()=>util.cleanRegex(Ce)):H}if(O.options){const ee=O.options.map(Ds);if(ee.every(Boolean))return`^(${ee.map(Ce=>util.cleanRegex(Ce)).join("|")})$`}return Gs(
U)}const Ps=null,Rs=null,Ss=null,Zt=null,Ms=C.xI("$ZodCustom",(U,O)=>{u.QP.init(U,O),A.init(U,O),U._zod.parse=(H,ne)=>H,U._zod.check=H=>{const ne=H.value,ee=O.fn(ne);if(ee instanceof Promise)return ee.
then(Ce=>ms(Ce,H,ne,U));ms(ee,H,ne,U)}});function ms(U,O,H,ne){if(!U){const ee={code:"custom",input:H,inst:ne,path:[...ne._zod.def.path??[]],continue:!ne._zod.def.abort};ne._zod.def.params&&(ee.params=
ne._zod.def.params),O.issues.push(d.sn(ee))}}}),87509:(function(Z,v,c){c.d(v,{Lp:()=>a,OA:()=>w,Wb:()=>i,_S:()=>d,az:()=>Q,jE:()=>l,uE:()=>m});var u=c(29396),C=c(54723);function E(y,...b){for(const T of b)
for(const S of Reflect.ownKeys(T))Object.prototype.propertyIsEnumerable.call(T,S)&&(0,C.Vy)(y,S,T[S]);return y}function Q(y){let b=y?.target??"draft-2020-12";return b==="draft-4"&&(b="draft-04"),b==="\
draft-7"&&(b="draft-07"),{processors:y.processors??{},metadataRegistry:y?.metadata??u.fd,target:b,unrepresentable:y?.unrepresentable??"throw",override:y?.override??(()=>{}),io:y?.io??"output",counter:0,
seen:new Map,sharedDefsExtractedFor:void 0,sharedEmitDoneFor:void 0,cycles:y?.cycles??"ref",reused:y?.reused??"inline",intersections:[],deferred:[],external:y?.external??void 0}}function d(y,b,T,S,h){
const f=typeof b.unrepresentable=="function"?b.unrepresentable({zodSchema:y,path:S.path,message:h}):b.unrepresentable;if(f==="any")return!1;if(f===void 0||f==="throw")throw new Error(h);return Object.
assign(T,f),!0}function a(y,b,T={path:[],schemaPath:[]}){var S;const h=y._zod.def,f=b.seen.get(y);if(f)return f.count++,T.schemaPath.includes(y)&&(f.cycle=T.path),f.schema;const B={schema:{},count:1,cycle:void 0,
path:T.path};b.seen.set(y,B),b.sharedDefsExtractedFor=void 0,b.sharedEmitDoneFor=void 0;const p=y._zod.toJSONSchema?.();if(p)B.schema=p;else{const R={...T,schemaPath:[...T.schemaPath,y],path:T.path};if(y.
_zod.processJSONSchema)y._zod.processJSONSchema(b,B.schema,R);else{const N=B.schema,G=b.processors[h.type];if(!G)throw new Error(`[toJSONSchema]: Non-representable type encountered: ${h.type}`);G(y,b,
N,R)}const F=y._zod.parent;F&&(B.ref||(B.ref=F),a(F,b,R),b.seen.get(F).isParent=!0)}const k=b.metadataRegistry.get(y);return k&&E(B.schema,k),b.io==="input"&&g(y)&&(delete B.schema.examples,delete B.schema.
default),b.io==="input"&&"_prefault"in B.schema&&((S=B.schema).default??(S.default=B.schema._prefault)),delete B.schema._prefault,b.seen.get(y).schema}function A(y){return y.replace(/~/g,"~0").replace(
/\//g,"~1")}function i(y,b){const T=y.seen.get(b);if(!T)throw new Error("Unprocessed schema. This is a bug in Zod.");if(y.external&&y.sharedDefsExtractedFor===y.external)return;const S=new Map;for(const B of y.
seen.entries()){const p=y.metadataRegistry.get(B[0])?.id;if(p){const k=S.get(p);if(k&&k!==B[0])throw new Error(`Duplicate schema id "${p}" detected during JSON Schema conversion. Two different schemas\
 cannot share the same id when converted together.`);S.set(p,B[0])}}const h=B=>{const p=y.target==="draft-2020-12"?"$defs":"definitions";if(y.external){const F=y.external.registry.get(B[0])?.id,N=y.external.
uri??(M=>M);if(F)return{ref:N(F)};const G=B[1].defId??B[1].schema.id??`schema${y.counter++}`;return B[1].defId=G,{defId:G,ref:`${N("__shared")}#/${p}/${A(G)}`}}const k="#",D=`${k}/${p}/`;if(B[1]===T&&
!B[1].schema.id)return{ref:k};const R=B[1].schema.id??`__schema${y.counter++}`;return{defId:R,ref:D+A(R)}},f=B=>{if(B[1].schema.$ref)return;const p=B[1],{ref:k,defId:D}=h(B);p.def={...p.schema},D&&(p.
defId=D);const R=p.schema;for(const F in R)delete R[F];R.$ref=k};if(y.cycles==="throw")for(const B of y.seen.entries()){const p=B[1];if(p.cycle)throw new Error(`Cycle detected: #/${p.cycle?.join("/")}\
/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`)}for(const B of y.seen.entries()){const p=B[1];if(b===B[0]){f(B);continue}if(y.external){const D=y.external.registry.get(
B[0])?.id;if(b!==B[0]&&D){f(B);continue}}if(y.metadataRegistry.get(B[0])?.id){f(B);continue}if(p.cycle){f(B);continue}p.count>1&&y.reused==="ref"&&f(B)}y.external&&(y.sharedDefsExtractedFor=y.external)}
function t(y){const b=y.anyOf;if(!Array.isArray(b)||b.length===0||y.type!==void 0)return;const T=[];for(const S of b){if(!S||typeof S!="object")return;t(S);const h=Object.keys(S);if(h.length!==1||h[0]!==
"type")return;const f=S.type;for(const B of Array.isArray(f)?f:[f]){if(typeof B!="string")return;T.includes(B)||T.push(B)}}delete y.anyOf,y.type=T.length===1?T[0]:T}const o=new Set(["type","properties",
"required","additionalProperties"]),n=["oneOf","anyOf"];function e(y){const b=y.additionalProperties;return b===void 0||b===!1||typeof b!="object"||b===null?null:Object.keys(b).length?b:null}function s(y){
const b=[];for(const f of y){if(typeof f!="object"||f.type!=="object")return null;for(const B in f)if(!o.has(B))return null;b.push(f)}const T={},S=new Set;for(const f of b){for(const B in f.properties){
if(Object.prototype.hasOwnProperty.call(T,B))continue;const p=[];for(const D of b){const R=D.properties?.[B]??e(D);R!=null&&(p.some(F=>JSON.stringify(F)===JSON.stringify(R))||p.push(R))}const k=p.length===
1?p[0]:s(p)??{allOf:p};(0,C.Vy)(T,B,k)}for(const B of f.required??[])S.add(B)}const h={type:"object",properties:T};if(S.size&&(h.required=[...S]),b.every(f=>f.additionalProperties===!1))h.additionalProperties=
!1;else{const f=[];for(const B of b){const p=e(B);p&&!f.some(k=>JSON.stringify(k)===JSON.stringify(p))&&f.push(p)}f.length===1?h.additionalProperties=f[0]:f.length>1&&(h.additionalProperties={allOf:f})}
return h}function r(y){const b=y.allOf;if(!Array.isArray(b)||b.length<2)return;for(const h of o)if(h in y)return;const T=b.filter(h=>n.some(f=>Array.isArray(h[f])));let S=null;if(!T.length)S=s(b);else{
const h=T[0],f=n.find(k=>Array.isArray(h[k]));if(Object.keys(h).length!==1)return;const B=b.filter(k=>k!==h),p=h[f].map(k=>s([...B,k]));if(p.some(k=>!k))return;S={[f]:p}}S&&(delete y.allOf,E(y,S))}function l(y,b){
const T=y.seen.get(b);if(!T)throw new Error("Unprocessed schema. This is a bug in Zod.");const S=p=>{const k=y.seen.get(p);if(k.ref===null)return;const D=k.def??k.schema,R={...D},F=k.ref;if(k.ref=null,
F){S(F);const G=y.seen.get(F),M=G.schema;if(M.$ref&&(y.target==="draft-07"||y.target==="draft-04"||y.target==="openapi-3.0")?(D.allOf=D.allOf??[],D.allOf.push(M)):E(D,M),E(D,R),p._zod.parent===F)for(const $ in D)
$==="$ref"||$==="allOf"||$ in R||delete D[$];if(M.$ref&&G.def)for(const $ in D)$==="$ref"||$==="allOf"||$ in G.def&&JSON.stringify(D[$])===JSON.stringify(G.def[$])&&delete D[$]}const N=p._zod.parent;if(N&&
N!==F){S(N);const G=y.seen.get(N);if(G?.schema.$ref&&(D.$ref=G.schema.$ref,G.def))for(const M in D)M==="$ref"||M==="allOf"||M in G.def&&JSON.stringify(D[M])===JSON.stringify(G.def[M])&&delete D[M]}y.override(
{zodSchema:p,jsonSchema:D,path:k.path??[]})};if(!y.external||y.sharedEmitDoneFor!==y.external){for(const p of[...y.seen.entries()].reverse())S(p[0]);if(y.target!=="openapi-3.0")for(const p of y.seen.entries())
t(p[1].def??p[1].schema);for(const p of y.deferred)p();if(y.intersections.length){const p=new Map;for(const k of y.seen.values())for(const D of[k.schema,k.def]){const R=D?.allOf;if(!Array.isArray(R))continue;
const F=p.get(R);F?F.push(D):p.set(R,[D])}for(const k of y.intersections)for(const D of p.get(k)??[])r(D)}}const h={};if(y.target==="draft-2020-12"?h.$schema="https://json-schema.org/draft/2020-12/sch\
ema":y.target==="draft-07"?h.$schema="http://json-schema.org/draft-07/schema#":y.target==="draft-04"?h.$schema="http://json-schema.org/draft-04/schema#":y.target,y.external?.uri){const p=y.external.registry.
get(b)?.id;if(!p)throw new Error("Schema is missing an `id` property");h.$id=y.external.uri(p)}E(h,T.defId?T.schema:T.def??T.schema);const f=y.metadataRegistry.get(b)?.id;f!==void 0&&h.id===f&&delete h.
id;const B=y.external?.defs??{};if(!y.external||y.sharedEmitDoneFor!==y.external)for(const p of y.seen.entries()){const k=p[1];k.def&&k.defId&&(k.def.id===k.defId&&delete k.def.id,(0,C.Vy)(B,k.defId,k.
def))}y.external&&(y.sharedEmitDoneFor=y.external),y.external||Object.keys(B).length>0&&(y.target==="draft-2020-12"?h.$defs=B:h.definitions=B);try{const p=JSON.parse(JSON.stringify(h));return Object.defineProperty(
p,"~standard",{value:{...b["~standard"],jsonSchema:{input:m(b,"input",y.processors),output:m(b,"output",y.processors)}},enumerable:!1,writable:!1}),p}catch{throw new Error("Error converting schema to \
JSON.")}}function g(y,b){const T=b??{seen:new Set};if(T.seen.has(y))return!1;T.seen.add(y);const S=y._zod.def;if(S.type==="transform")return!0;if(S.type==="array")return g(S.element,T);if(S.type==="se\
t")return g(S.valueType,T);if(S.type==="lazy")return g(S.getter(),T);if(S.type==="promise"||S.type==="optional"||S.type==="nonoptional"||S.type==="nullable"||S.type==="readonly"||S.type==="default"||S.
type==="prefault"||S.type==="catch")return g(S.innerType,T);if(S.type==="intersection")return g(S.left,T)||g(S.right,T);if(S.type==="record"||S.type==="map")return g(S.keyType,T)||g(S.valueType,T);if(S.
type==="pipe")return y._zod.traits.has("$ZodCodec")?!0:g(S.in,T)||g(S.out,T);if(S.type==="object"){for(const h in S.shape)if(g(S.shape[h],T))return!0;return!1}if(S.type==="union"){for(const h of S.options)
if(g(h,T))return!0;return!1}if(S.type==="tuple"){for(const h of S.items)if(g(h,T))return!0;return!!(S.rest&&g(S.rest,T))}return!1}const w=(y,b={})=>T=>{const S=Q({...T,processors:b});return a(y,S),i(S,
y),l(S,y)},m=(y,b,T={})=>S=>{const{libraryOptions:h,target:f}=S??{},B=Q({...h??{},target:f,io:b,processors:T});return a(y,B),i(B,y),l(B,y)}})};export{ir as id,Ar as ids,ar as modules};
