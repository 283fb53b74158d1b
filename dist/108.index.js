const ar=108,cr=[108],lr={89659:(function(j,L,c){var u=this&&this.__createBinding||(Object.create?(function(f,B,p,T){T===void 0&&(T=p);var D=Object.getOwnPropertyDescriptor(B,p);(!D||("get"in D?!B.__esModule:
D.writable||D.configurable))&&(D={enumerable:!0,get:function(){return B[p]}}),Object.defineProperty(f,T,D)}):(function(f,B,p,T){T===void 0&&(T=p),f[T]=B[p]})),C=this&&this.__setModuleDefault||(Object.
create?(function(f,B){Object.defineProperty(f,"default",{enumerable:!0,value:B})}):function(f,B){f.default=B}),E=this&&this.__importStar||(function(){var f=function(B){return f=Object.getOwnPropertyNames||
function(p){var T=[];for(var D in p)Object.prototype.hasOwnProperty.call(p,D)&&(T[T.length]=D);return T},f(B)};return function(B){if(B&&B.__esModule)return B;var p={};if(B!=null)for(var T=f(B),D=0;D<T.
length;D++)T[D]!=="default"&&u(p,B,T[D]);return C(p,B),p}})(),Q=this&&this.__awaiter||function(f,B,p,T){function D(R){return R instanceof p?R:new p(function(F){F(R)})}return new(p||(p=Promise))(function(R,F){
function v(W){try{G(T.next(W))}catch(K){F(K)}}function M(W){try{G(T.throw(W))}catch(K){F(K)}}function G(W){W.done?R(W.value):D(W.value).then(v,M)}G((T=T.apply(f,B||[])).next())})};Object.defineProperty(
L,"__esModule",{value:!0}),L.HttpClient=L.HttpClientResponse=L.HttpClientError=L.MediaTypes=L.Headers=L.HttpCodes=void 0,L.getProxyUrl=n,L.isHttps=S;const g=E(c(58611)),a=E(c(65692)),A=E(c(83335)),i=E(
c(20770)),t=c(46752);var o;(function(f){f[f.OK=200]="OK",f[f.MultipleChoices=300]="MultipleChoices",f[f.MovedPermanently=301]="MovedPermanently",f[f.ResourceMoved=302]="ResourceMoved",f[f.SeeOther=303]=
"SeeOther",f[f.NotModified=304]="NotModified",f[f.UseProxy=305]="UseProxy",f[f.SwitchProxy=306]="SwitchProxy",f[f.TemporaryRedirect=307]="TemporaryRedirect",f[f.PermanentRedirect=308]="PermanentRedire\
ct",f[f.BadRequest=400]="BadRequest",f[f.Unauthorized=401]="Unauthorized",f[f.PaymentRequired=402]="PaymentRequired",f[f.Forbidden=403]="Forbidden",f[f.NotFound=404]="NotFound",f[f.MethodNotAllowed=405]=
"MethodNotAllowed",f[f.NotAcceptable=406]="NotAcceptable",f[f.ProxyAuthenticationRequired=407]="ProxyAuthenticationRequired",f[f.RequestTimeout=408]="RequestTimeout",f[f.Conflict=409]="Conflict",f[f.Gone=
410]="Gone",f[f.TooManyRequests=429]="TooManyRequests",f[f.InternalServerError=500]="InternalServerError",f[f.NotImplemented=501]="NotImplemented",f[f.BadGateway=502]="BadGateway",f[f.ServiceUnavailable=
503]="ServiceUnavailable",f[f.GatewayTimeout=504]="GatewayTimeout"})(o||(L.HttpCodes=o={}));var s;(function(f){f.Accept="accept",f.ContentType="content-type"})(s||(L.Headers=s={}));var e;(function(f){
f.ApplicationJson="application/json"})(e||(L.MediaTypes=e={}));function n(f){const B=A.getProxyUrl(new URL(f));return B?B.href:""}const r=[o.MovedPermanently,o.ResourceMoved,o.SeeOther,o.TemporaryRedirect,
o.PermanentRedirect],l=[o.BadGateway,o.ServiceUnavailable,o.GatewayTimeout],h=["OPTIONS","GET","DELETE","HEAD"],w=10,m=5;class y extends Error{constructor(B,p){super(B),this.name="HttpClientError",this.
statusCode=p,Object.setPrototypeOf(this,y.prototype)}}L.HttpClientError=y;class k{constructor(B){this.message=B}readBody(){return Q(this,void 0,void 0,function*(){return new Promise(B=>Q(this,void 0,void 0,
function*(){let p=Buffer.alloc(0);this.message.on("data",T=>{p=Buffer.concat([p,T])}),this.message.on("end",()=>{B(p.toString())})}))})}readBodyBuffer(){return Q(this,void 0,void 0,function*(){return new Promise(
B=>Q(this,void 0,void 0,function*(){const p=[];this.message.on("data",T=>{p.push(T)}),this.message.on("end",()=>{B(Buffer.concat(p))})}))})}}L.HttpClientResponse=k;function S(f){return new URL(f).protocol===
"https:"}class b{constructor(B,p,T){this._ignoreSslError=!1,this._allowRedirects=!0,this._allowRedirectDowngrade=!1,this._maxRedirects=50,this._allowRetries=!1,this._maxRetries=1,this._keepAlive=!1,this.
_disposed=!1,this.userAgent=this._getUserAgentWithOrchestrationId(B),this.handlers=p||[],this.requestOptions=T,T&&(T.ignoreSslError!=null&&(this._ignoreSslError=T.ignoreSslError),this._socketTimeout=T.
socketTimeout,T.allowRedirects!=null&&(this._allowRedirects=T.allowRedirects),T.allowRedirectDowngrade!=null&&(this._allowRedirectDowngrade=T.allowRedirectDowngrade),T.maxRedirects!=null&&(this._maxRedirects=
Math.max(T.maxRedirects,0)),T.keepAlive!=null&&(this._keepAlive=T.keepAlive),T.allowRetries!=null&&(this._allowRetries=T.allowRetries),T.maxRetries!=null&&(this._maxRetries=T.maxRetries))}options(B,p){
return Q(this,void 0,void 0,function*(){return this.request("OPTIONS",B,null,p||{})})}get(B,p){return Q(this,void 0,void 0,function*(){return this.request("GET",B,null,p||{})})}del(B,p){return Q(this,
void 0,void 0,function*(){return this.request("DELETE",B,null,p||{})})}post(B,p,T){return Q(this,void 0,void 0,function*(){return this.request("POST",B,p,T||{})})}patch(B,p,T){return Q(this,void 0,void 0,
function*(){return this.request("PATCH",B,p,T||{})})}put(B,p,T){return Q(this,void 0,void 0,function*(){return this.request("PUT",B,p,T||{})})}head(B,p){return Q(this,void 0,void 0,function*(){return this.
request("HEAD",B,null,p||{})})}sendStream(B,p,T,D){return Q(this,void 0,void 0,function*(){return this.request(B,p,T,D)})}getJson(B){return Q(this,arguments,void 0,function*(p,T={}){T[s.Accept]=this._getExistingOrDefaultHeader(
T,s.Accept,e.ApplicationJson);const D=yield this.get(p,T);return this._processResponse(D,this.requestOptions)})}postJson(B,p){return Q(this,arguments,void 0,function*(T,D,R={}){const F=JSON.stringify(
D,null,2);R[s.Accept]=this._getExistingOrDefaultHeader(R,s.Accept,e.ApplicationJson),R[s.ContentType]=this._getExistingOrDefaultContentTypeHeader(R,e.ApplicationJson);const v=yield this.post(T,F,R);return this.
_processResponse(v,this.requestOptions)})}putJson(B,p){return Q(this,arguments,void 0,function*(T,D,R={}){const F=JSON.stringify(D,null,2);R[s.Accept]=this._getExistingOrDefaultHeader(R,s.Accept,e.ApplicationJson),
R[s.ContentType]=this._getExistingOrDefaultContentTypeHeader(R,e.ApplicationJson);const v=yield this.put(T,F,R);return this._processResponse(v,this.requestOptions)})}patchJson(B,p){return Q(this,arguments,
void 0,function*(T,D,R={}){const F=JSON.stringify(D,null,2);R[s.Accept]=this._getExistingOrDefaultHeader(R,s.Accept,e.ApplicationJson),R[s.ContentType]=this._getExistingOrDefaultContentTypeHeader(R,e.
ApplicationJson);const v=yield this.patch(T,F,R);return this._processResponse(v,this.requestOptions)})}request(B,p,T,D){return Q(this,void 0,void 0,function*(){if(this._disposed)throw new Error("Clien\
t has already been disposed.");const R=new URL(p);let F=this._prepareRequest(B,R,D);const v=this._allowRetries&&h.includes(B)?this._maxRetries+1:1;let M=0,G;do{if(G=yield this.requestRaw(F,T),G&&G.message&&
G.message.statusCode===o.Unauthorized){let K;for(const Ie of this.handlers)if(Ie.canHandleAuthentication(G)){K=Ie;break}return K?K.handleAuthentication(this,F,T):G}let W=this._maxRedirects;for(;G.message.
statusCode&&r.includes(G.message.statusCode)&&this._allowRedirects&&W>0;){const K=G.message.headers.location;if(!K)break;const Ie=new URL(K);if(R.protocol==="https:"&&R.protocol!==Ie.protocol&&!this._allowRedirectDowngrade)
throw new Error("Redirect from HTTPS to HTTP protocol. This downgrade is not allowed for security reasons. If you want to allow this behavior, set the allowRedirectDowngrade option to true.");if(yield G.
readBody(),Ie.hostname!==R.hostname)for(const Te in D)Te.toLowerCase()==="authorization"&&delete D[Te];F=this._prepareRequest(B,Ie,D),G=yield this.requestRaw(F,T),W--}if(!G.message.statusCode||!l.includes(
G.message.statusCode))return G;M+=1,M<v&&(yield G.readBody(),yield this._performExponentialBackoff(M))}while(M<v);return G})}dispose(){this._agent&&this._agent.destroy(),this._disposed=!0}requestRaw(B,p){
return Q(this,void 0,void 0,function*(){return new Promise((T,D)=>{function R(F,v){F?D(F):v?T(v):D(new Error("Unknown error"))}this.requestRawWithCallback(B,p,R)})})}requestRawWithCallback(B,p,T){typeof p==
"string"&&(B.options.headers||(B.options.headers={}),B.options.headers["Content-Length"]=Buffer.byteLength(p,"utf8"));let D=!1;function R(M,G){D||(D=!0,T(M,G))}const F=B.httpModule.request(B.options,M=>{
const G=new k(M);R(void 0,G)});let v;F.on("socket",M=>{v=M}),F.setTimeout(this._socketTimeout||3*6e4,()=>{v&&v.end(),R(new Error(`Request timeout: ${B.options.path}`))}),F.on("error",function(M){R(M)}),
p&&typeof p=="string"&&F.write(p,"utf8"),p&&typeof p!="string"?(p.on("close",function(){F.end()}),p.pipe(F)):F.end()}getAgent(B){const p=new URL(B);return this._getAgent(p)}getAgentDispatcher(B){const p=new URL(
B),T=A.getProxyUrl(p);if(T&&T.hostname)return this._getProxyAgentDispatcher(p,T)}_prepareRequest(B,p,T){const D={};D.parsedUrl=p;const R=D.parsedUrl.protocol==="https:";D.httpModule=R?a:g;const F=R?443:
80;if(D.options={},D.options.host=D.parsedUrl.hostname,D.options.port=D.parsedUrl.port?parseInt(D.parsedUrl.port):F,D.options.path=(D.parsedUrl.pathname||"")+(D.parsedUrl.search||""),D.options.method=
B,D.options.headers=this._mergeHeaders(T),this.userAgent!=null&&(D.options.headers["user-agent"]=this.userAgent),D.options.agent=this._getAgent(D.parsedUrl),this.handlers)for(const v of this.handlers)
v.prepareRequest(D.options);return D}_mergeHeaders(B){return this.requestOptions&&this.requestOptions.headers?Object.assign({},d(this.requestOptions.headers),d(B||{})):d(B||{})}_getExistingOrDefaultHeader(B,p,T){
let D;if(this.requestOptions&&this.requestOptions.headers){const F=d(this.requestOptions.headers)[p];F&&(D=typeof F=="number"?F.toString():F)}const R=B[p];return R!==void 0?typeof R=="number"?R.toString():
R:D!==void 0?D:T}_getExistingOrDefaultContentTypeHeader(B,p){let T;if(this.requestOptions&&this.requestOptions.headers){const R=d(this.requestOptions.headers)[s.ContentType];R&&(typeof R=="number"?T=String(
R):Array.isArray(R)?T=R.join(", "):T=R)}const D=B[s.ContentType];return D!==void 0?typeof D=="number"?String(D):Array.isArray(D)?D.join(", "):D:T!==void 0?T:p}_getAgent(B){let p;const T=A.getProxyUrl(
B),D=T&&T.hostname;if(this._keepAlive&&D&&(p=this._proxyAgent),D||(p=this._agent),p)return p;const R=B.protocol==="https:";let F=100;if(this.requestOptions&&(F=this.requestOptions.maxSockets||g.globalAgent.
maxSockets),T&&T.hostname){const v={maxSockets:F,keepAlive:this._keepAlive,proxy:Object.assign(Object.assign({},(T.username||T.password)&&{proxyAuth:`${T.username}:${T.password}`}),{host:T.hostname,port:T.
port})};let M;const G=T.protocol==="https:";R?M=G?i.httpsOverHttps:i.httpsOverHttp:M=G?i.httpOverHttps:i.httpOverHttp,p=M(v),this._proxyAgent=p}if(!p){const v={keepAlive:this._keepAlive,maxSockets:F};
p=R?new a.Agent(v):new g.Agent(v),this._agent=p}return R&&this._ignoreSslError&&(p.options=Object.assign(p.options||{},{rejectUnauthorized:!1})),p}_getProxyAgentDispatcher(B,p){let T;if(this._keepAlive&&
(T=this._proxyAgentDispatcher),T)return T;const D=B.protocol==="https:";return T=new t.ProxyAgent(Object.assign({uri:p.href,pipelining:this._keepAlive?1:0},(p.username||p.password)&&{token:`Basic ${Buffer.
from(`${p.username}:${p.password}`).toString("base64")}`})),this._proxyAgentDispatcher=T,D&&this._ignoreSslError&&(T.options=Object.assign(T.options.requestTls||{},{rejectUnauthorized:!1})),T}_getUserAgentWithOrchestrationId(B){
const p=B||"actions/http-client",T=process.env.ACTIONS_ORCHESTRATION_ID;if(T){const D=T.replace(/[^a-z0-9_.-]/gi,"_");return`${p} actions_orchestration_id/${D}`}return p}_performExponentialBackoff(B){
return Q(this,void 0,void 0,function*(){B=Math.min(w,B);const p=m*Math.pow(2,B);return new Promise(T=>setTimeout(()=>T(),p))})}_processResponse(B,p){return Q(this,void 0,void 0,function*(){return new Promise(
(T,D)=>Q(this,void 0,void 0,function*(){const R=B.message.statusCode||0,F={statusCode:R,result:null,headers:{}};R===o.NotFound&&T(F);function v(W,K){if(typeof K=="string"){const Ie=new Date(K);if(!isNaN(
Ie.valueOf()))return Ie}return K}let M,G;try{G=yield B.readBody(),G&&G.length>0&&(p&&p.deserializeDates?M=JSON.parse(G,v):M=JSON.parse(G),F.result=M),F.headers=B.message.headers}catch{}if(R>299){let W;
M&&M.message?W=M.message:G&&G.length>0?W=G:W=`Failed request: (${R})`;const K=new y(W,R);K.result=F.result,D(K)}else T(F)}))})}}L.HttpClient=b;const d=f=>Object.keys(f).reduce((B,p)=>(B[p.toLowerCase()]=
f[p],B),{})}),83335:(function(j,L){Object.defineProperty(L,"__esModule",{value:!0}),L.getProxyUrl=c,L.checkBypass=u;function c(Q){const g=Q.protocol==="https:";if(u(Q))return;const a=g?process.env.https_proxy||
process.env.HTTPS_PROXY:process.env.http_proxy||process.env.HTTP_PROXY;if(a)try{return new E(a)}catch{if(!a.startsWith("http://")&&!a.startsWith("https://"))return new E(`http://${a}`)}else return}function u(Q){
if(!Q.hostname)return!1;const g=Q.hostname;if(C(g))return!0;const a=process.env.no_proxy||process.env.NO_PROXY||"";if(!a)return!1;let A;Q.port?A=Number(Q.port):Q.protocol==="http:"?A=80:Q.protocol==="\
https:"&&(A=443);const i=[Q.hostname.toUpperCase()];typeof A=="number"&&i.push(`${i[0]}:${A}`);for(const t of a.split(",").map(o=>o.trim().toUpperCase()).filter(o=>o))if(t==="*"||i.some(o=>o===t||o.endsWith(
`.${t}`)||t.startsWith(".")&&o.endsWith(`${t}`)))return!0;return!1}function C(Q){const g=Q.toLowerCase();return g==="localhost"||g.startsWith("127.")||g.startsWith("[::1]")||g.startsWith("[0:0:0:0:0:0\
:0:1]")}class E extends URL{constructor(g,a){super(g,a),this._decodedUsername=decodeURIComponent(super.username),this._decodedPassword=decodeURIComponent(super.password)}get username(){return this._decodedUsername}get password(){
return this._decodedPassword}}}),21916:(function(j,L){var c;c=!0,L.Io=L.kp=void 0;var u=new Uint32Array(65536),C=function(a,A){for(var i=a.length,t=A.length,o=1<<i-1,s=-1,e=0,n=i,r=i;r--;)u[a.charCodeAt(
r)]|=1<<r;for(r=0;r<t;r++){var l=u[A.charCodeAt(r)],h=l|e;l|=(l&s)+s^s,e|=~(l|s),s&=l,e&o&&n++,s&o&&n--,e=e<<1|1,s=s<<1|~(h|e),e&=h}for(r=i;r--;)u[a.charCodeAt(r)]=0;return n},E=function(a,A){for(var i=A.
length,t=a.length,o=[],s=[],e=Math.ceil(i/32),n=Math.ceil(t/32),r=0;r<e;r++)s[r]=-1,o[r]=0;for(var l=0;l<n-1;l++){for(var h=0,w=-1,m=l*32,y=Math.min(32,t)+m,k=m;k<y;k++)u[a.charCodeAt(k)]|=1<<k;for(var r=0;r<
i;r++){var S=u[A.charCodeAt(r)],b=s[r/32|0]>>>r&1,d=o[r/32|0]>>>r&1,f=S|h,B=((S|d)&w)+w^w|S|d,p=h|~(B|w),T=w&B;p>>>31^b&&(s[r/32|0]^=1<<r),T>>>31^d&&(o[r/32|0]^=1<<r),p=p<<1|b,T=T<<1|d,w=T|~(f|p),h=p&
f}for(var k=m;k<y;k++)u[a.charCodeAt(k)]=0}for(var D=0,R=-1,F=l*32,v=Math.min(32,t-F)+F,k=F;k<v;k++)u[a.charCodeAt(k)]|=1<<k;for(var M=t,r=0;r<i;r++){var S=u[A.charCodeAt(r)],b=s[r/32|0]>>>r&1,d=o[r/32|
0]>>>r&1,f=S|D,B=((S|d)&R)+R^R|S|d,p=D|~(B|R),T=R&B;M+=p>>>t-1&1,M-=T>>>t-1&1,p>>>31^b&&(s[r/32|0]^=1<<r),T>>>31^d&&(o[r/32|0]^=1<<r),p=p<<1|b,T=T<<1|d,R=T|~(f|p),D=p&f}for(var k=F;k<v;k++)u[a.charCodeAt(
k)]=0;return M},Q=function(a,A){if(a.length<A.length){var i=A;A=a,a=i}return A.length===0?a.length:a.length<=32?C(a,A):E(a,A)};L.Io=Q;var g=function(a,A){for(var i=1/0,t=0,o=0;o<A.length;o++){var s=Q(
a,A[o]);s<i&&(i=s,t=o)}return A[t]};L.kp=g}),14006:(function(j,L,c){const u=c(98016),C=c(64059);function E(Q,g,a=!1){return g&&(g.windows===null||g.windows===void 0)&&(g={...g,windows:C.isWindows()}),
u(Q,g,a)}Object.assign(E,u),j.exports=E}),5595:(function(j){const c="[^\\\\/]",a="(?=.)",A="[^/]",i="(?:\\/|$)",t="(?:^|\\/)",o=`\\.{1,2}${i}`,s="(?!\\.)",e=`(?!${t}${o})`,n=`(?!\\.{0,1}${i})`,r=`(?!${o}\
)`,l="[^.\\/]",h=`${A}*?`,m={DOT_LITERAL:"\\.",PLUS_LITERAL:"\\+",QMARK_LITERAL:"\\?",SLASH_LITERAL:"\\/",ONE_CHAR:a,QMARK:A,END_ANCHOR:i,DOTS_SLASH:o,NO_DOT:s,NO_DOTS:e,NO_DOT_SLASH:n,NO_DOTS_SLASH:r,
QMARK_NO_DOT:l,STAR:h,START_ANCHOR:t,SEP:"/"},y={...m,SLASH_LITERAL:"[\\\\/]",QMARK:c,STAR:`${c}*?`,DOTS_SLASH:"\\.{1,2}(?:[\\\\/]|$)",NO_DOT:"(?!\\.)",NO_DOTS:"(?!(?:^|[\\\\/])\\.{1,2}(?:[\\\\/]|$))",
NO_DOT_SLASH:"(?!\\.{0,1}(?:[\\\\/]|$))",NO_DOTS_SLASH:"(?!\\.{1,2}(?:[\\\\/]|$))",QMARK_NO_DOT:"[^.\\\\/]",START_ANCHOR:"(?:^|[\\\\/])",END_ANCHOR:"(?:[\\\\/]|$)",SEP:"\\"},k={__proto__:null,alnum:"a\
-zA-Z0-9",alpha:"a-zA-Z",ascii:"\\x00-\\x7F",blank:" \\t",cntrl:"\\x00-\\x1F\\x7F",digit:"0-9",graph:"\\x21-\\x7E",lower:"a-z",print:"\\x20-\\x7E ",punct:"\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",space:"\
 \\t\\r\\n\\v\\f",upper:"A-Z",word:"A-Za-z0-9_",xdigit:"A-Fa-f0-9"};j.exports={DEFAULT_MAX_EXTGLOB_RECURSION:0,MAX_LENGTH:1024*64,POSIX_REGEX_SOURCE:k,REGEX_BACKSLASH:/\\(?![*+?^${}(|)[\]])/g,REGEX_NON_SPECIAL_CHARS:/^[^@![\].,$*+?^{}()|\\/]+/,
REGEX_SPECIAL_CHARS:/[-*+?.^${}(|)[\]]/,REGEX_SPECIAL_CHARS_BACKREF:/(\\?)((\W)(\3*))/g,REGEX_SPECIAL_CHARS_GLOBAL:/([-*+?.^${}(|)[\]])/g,REGEX_REMOVE_BACKSLASH:/(?:\[.*?[^\\]\]|\\(?=.))/g,REPLACEMENTS:{
__proto__:null,"***":"*","**/**":"**","**/**/**":"**"},CHAR_0:48,CHAR_9:57,CHAR_UPPERCASE_A:65,CHAR_LOWERCASE_A:97,CHAR_UPPERCASE_Z:90,CHAR_LOWERCASE_Z:122,CHAR_LEFT_PARENTHESES:40,CHAR_RIGHT_PARENTHESES:41,
CHAR_ASTERISK:42,CHAR_AMPERSAND:38,CHAR_AT:64,CHAR_BACKWARD_SLASH:92,CHAR_CARRIAGE_RETURN:13,CHAR_CIRCUMFLEX_ACCENT:94,CHAR_COLON:58,CHAR_COMMA:44,CHAR_DOT:46,CHAR_DOUBLE_QUOTE:34,CHAR_EQUAL:61,CHAR_EXCLAMATION_MARK:33,
CHAR_FORM_FEED:12,CHAR_FORWARD_SLASH:47,CHAR_GRAVE_ACCENT:96,CHAR_HASH:35,CHAR_HYPHEN_MINUS:45,CHAR_LEFT_ANGLE_BRACKET:60,CHAR_LEFT_CURLY_BRACE:123,CHAR_LEFT_SQUARE_BRACKET:91,CHAR_LINE_FEED:10,CHAR_NO_BREAK_SPACE:160,
CHAR_PERCENT:37,CHAR_PLUS:43,CHAR_QUESTION_MARK:63,CHAR_RIGHT_ANGLE_BRACKET:62,CHAR_RIGHT_CURLY_BRACE:125,CHAR_RIGHT_SQUARE_BRACKET:93,CHAR_SEMICOLON:59,CHAR_SINGLE_QUOTE:39,CHAR_SPACE:32,CHAR_TAB:9,CHAR_UNDERSCORE:95,
CHAR_VERTICAL_LINE:124,CHAR_ZERO_WIDTH_NOBREAK_SPACE:65279,extglobChars(S){return{"!":{type:"negate",open:"(?:(?!(?:",close:`))${S.STAR})`},"?":{type:"qmark",open:"(?:",close:")?"},"+":{type:"plus",open:"\
(?:",close:")+"},"*":{type:"star",open:"(?:",close:")*"},"@":{type:"at",open:"(?:",close:")"}}},globChars(S){return S===!0?y:m}}}),78265:(function(j,L,c){const u=c(5595),C=c(64059),{MAX_LENGTH:E,POSIX_REGEX_SOURCE:Q,
REGEX_NON_SPECIAL_CHARS:g,REGEX_SPECIAL_CHARS_BACKREF:a,REPLACEMENTS:A}=u,i=(k,S)=>{if(typeof S.expandRange=="function")return S.expandRange(...k,S);k.sort();const b=`[${k.join("-")}]`;try{new RegExp(
b)}catch{return k.map(f=>C.escapeRegex(f)).join("..")}return b},t=(k,S)=>`Missing ${k}: "${S}" - use "\\\\${S}" to match literal characters`,o=k=>{const S=[];let b=0,d=0,f=0,B="",p=!1;for(const T of k){
if(p===!0){B+=T,p=!1;continue}if(T==="\\"){B+=T,p=!0;continue}if(T==='"'){f=f===1?0:1,B+=T;continue}if(f===0){if(T==="[")b++;else if(T==="]"&&b>0)b--;else if(b===0){if(T==="(")d++;else if(T===")"&&d>0)
d--;else if(T==="|"&&d===0){S.push(B),B="";continue}}}B+=T}return S.push(B),S},s=k=>{let S=!1;for(const b of k){if(S===!0){S=!1;continue}if(b==="\\"){S=!0;continue}if(/[?*+@!()[\]{}]/.test(b))return!1}
return!0},e=k=>{let S=k.trim(),b=!0;for(;b===!0;)b=!1,/^@\([^\\()[\]{}|]+\)$/.test(S)&&(S=S.slice(2,-1),b=!0);if(s(S))return S.replace(/\\(.)/g,"$1")},n=k=>{const S=k.map(e).filter(Boolean);for(let b=0;b<
S.length;b++)for(let d=b+1;d<S.length;d++){const f=S[b],B=S[d],p=f[0];if(!(!p||f!==p.repeat(f.length)||B!==p.repeat(B.length))&&(f===B||f.startsWith(B)||B.startsWith(f)))return!0}return!1},r=(k,S=!0)=>{
if(k[0]!=="+"&&k[0]!=="*"||k[1]!=="(")return;let b=0,d=0,f=0,B=!1;for(let p=1;p<k.length;p++){const T=k[p];if(B===!0){B=!1;continue}if(T==="\\"){B=!0;continue}if(T==='"'){f=f===1?0:1;continue}if(f!==1){
if(T==="["){b++;continue}if(T==="]"&&b>0){b--;continue}if(!(b>0)){if(T==="("){d++;continue}if(T===")"&&(d--,d===0))return S===!0&&p!==k.length-1?void 0:{type:k[0],body:k.slice(2,p),end:p}}}}},l=k=>`${k.
length===1?C.escapeRegex(k[0]):`[${k.map(b=>C.escapeRegex(b)).join("")}]`}*`,h=k=>{let S=0;const b=[];for(;S<k.length;){const d=r(k.slice(S),!1);if(!d||d.type!=="*")return;const f=o(d.body).map(p=>p.trim());
if(f.length!==1)return;const B=e(f[0]);if(!B||B.length!==1)return;b.push(B),S+=d.end+1}if(!(b.length<1))return b},w=k=>{let S=0,b=k.trim(),d=r(b);for(;d;)S++,b=d.body.trim(),d=r(b);return S},m=(k,S)=>{
if(S.maxExtglobRecursion===!1)return{risky:!1};const b=typeof S.maxExtglobRecursion=="number"?S.maxExtglobRecursion:u.DEFAULT_MAX_EXTGLOB_RECURSION,d=o(k).map(T=>T.trim());if(d.length>1&&(d.some(T=>T===
"")||d.some(T=>/^[*?]+$/.test(T))||n(d)))return{risky:!0};const f=[];let B=!1,p=!0;for(const T of d){const D=h(T);if(D){B=!0,f.push(...D);continue}const R=e(T);if(R&&R.length===1){f.push(R);continue}if(p=
!1,w(T)>b)return{risky:!0}}return B?p?{risky:!0,safeOutput:l([...new Set(f)])}:{risky:!0}:{risky:!1}},y=(k,S)=>{if(typeof k!="string")throw new TypeError("Expected a string");k=A[k]||k;const b={...S},
d=typeof b.maxLength=="number"?Math.min(E,b.maxLength):E;let f=k.length;if(f>d)throw new SyntaxError(`Input length: ${f}, exceeds maximum allowed length: ${d}`);const B={type:"bos",value:"",output:b.prepend||
""},p=[B],T=b.capture?"":"?:",D=u.globChars(b.windows),R=u.extglobChars(D),{DOT_LITERAL:F,PLUS_LITERAL:v,SLASH_LITERAL:M,ONE_CHAR:G,DOTS_SLASH:W,NO_DOT:K,NO_DOT_SLASH:Ie,NO_DOTS_SLASH:Te,QMARK:Ge,QMARK_NO_DOT:Ye,
STAR:Xe,START_ANCHOR:ot}=D,ut=We=>`(${T}(?:(?!${ot}${We.dot?W:F}).)*?)`,it=b.dot?"":K,et=b.dot?Ge:Ye;let ke=b.bash===!0?ut(b):Xe;b.capture&&(ke=`(${ke})`),typeof b.noext=="boolean"&&(b.noextglob=b.noext);
const ie={input:k,index:-1,start:0,dot:b.dot===!0,consumed:"",output:"",prefix:"",backtrack:!1,negated:!1,brackets:0,braces:0,parens:0,quotes:0,globstar:!1,tokens:p};k=C.removePrefix(k,ie),f=k.length;
const Me=[],de=[],Ze=[];let fe=B,z;const q=()=>ie.index===f-1,Ae=ie.peek=(We=1)=>k[ie.index+We],ge=ie.advance=()=>k[++ie.index]||"",De=()=>k.slice(ie.index+1),xe=(We="",Ne=0)=>{ie.consumed+=We,ie.index+=
Ne},ze=We=>{ie.output+=We.output!=null?We.output:We.value,xe(We.value)},ct=()=>{let We=1;for(;Ae()==="!"&&(Ae(2)!=="("||Ae(3)==="?");)ge(),ie.start++,We++;return We%2===0?!1:(ie.negated=!0,ie.start++,
!0)},nt=We=>{ie[We]++,Ze.push(We)},qe=We=>{ie[We]--,Ze.pop()},Oe=We=>{if(fe.type==="globstar"){const Ne=ie.braces>0&&(We.type==="comma"||We.type==="brace"),Y=We.extglob===!0||Me.length&&(We.type==="pi\
pe"||We.type==="paren");We.type!=="slash"&&We.type!=="paren"&&!Ne&&!Y&&(ie.output=ie.output.slice(0,-fe.output.length),fe.type="star",fe.value="*",fe.output=ke,ie.output+=fe.output)}if(Me.length&&We.type!==
"paren"&&(Me[Me.length-1].inner+=We.value),(We.value||We.output)&&ze(We),fe&&fe.type==="text"&&We.type==="text"){fe.output=(fe.output||fe.value)+We.value,fe.value+=We.value;return}We.prev=fe,p.push(We),
fe=We},st=(We,Ne)=>{const Y={...R[Ne],conditions:1,inner:""};Y.prev=fe,Y.parens=ie.parens,Y.output=ie.output,Y.startIndex=ie.index,Y.tokensIndex=p.length;const $=(b.capture?"(":"")+Y.open;nt("parens"),
Oe({type:We,value:Ne,output:ie.output?"":G}),Oe({type:"paren",extglob:!0,value:ge(),output:$}),Me.push(Y)},gt=We=>{const Ne=k.slice(We.startIndex,ie.index+1),Y=k.slice(We.startIndex+2,ie.index),$=m(Y,
b);if((We.type==="plus"||We.type==="star")&&$.risky){const me=$.safeOutput?(We.output?"":G)+(b.capture?`(${$.safeOutput})`:$.safeOutput):void 0,oe=p[We.tokensIndex];oe.type="text",oe.value=Ne,oe.output=
me||C.escapeRegex(Ne);for(let Fe=We.tokensIndex+1;Fe<p.length;Fe++)p[Fe].value="",p[Fe].output="",delete p[Fe].suffix;ie.output=We.output+oe.output,ie.backtrack=!0,Oe({type:"paren",extglob:!0,value:z,
output:""}),qe("parens");return}let Z=We.close+(b.capture?")":""),Ce;if(We.type==="negate"){let me=ke;if(We.inner&&We.inner.length>1&&We.inner.includes("/")&&(me=ut(b)),(me!==ke||q()||/^\)+$/.test(De()))&&
(Z=We.close=`)$))${me}`),We.inner.includes("*")&&(Ce=De())&&/^\.[^\\/.]+$/.test(Ce)){const oe=y(Ce,{...S,fastpaths:!1}).output;Z=We.close=`)${oe})${me})`}We.prev.type==="bos"&&(ie.negatedExtglob=!0)}Oe(
{type:"paren",extglob:!0,value:z,output:Z}),qe("parens")};if(b.fastpaths!==!1&&!/(^[*!]|[/()[\]{}"])/.test(k)){let We=!1,Ne=k.replace(a,(Y,$,Z,Ce,me,oe)=>Ce==="\\"?(We=!0,Y):Ce==="?"?$?$+Ce+(me?Ge.repeat(
me.length):""):oe===0?et+(me?Ge.repeat(me.length):""):Ge.repeat(Z.length):Ce==="."?F.repeat(Z.length):Ce==="*"?$?$+Ce+(me?ke:""):ke:$?Y:`\\${Y}`);return We===!0&&(b.unescape===!0?Ne=Ne.replace(/\\/g,""):
Ne=Ne.replace(/\\+/g,Y=>Y.length%2===0?"\\\\":Y?"\\":"")),Ne===k&&b.contains===!0?(ie.output=k,ie):(ie.output=C.wrapOutput(Ne,ie,S),ie)}for(;!q();){if(z=ge(),z==="\0")continue;if(z==="\\"){const Y=Ae();
if(Y==="/"&&b.bash!==!0||Y==="."||Y===";")continue;if(!Y){z+="\\",Oe({type:"text",value:z});continue}const $=/^\\+/.exec(De());let Z=0;if($&&$[0].length>2&&(Z=$[0].length,ie.index+=Z,Z%2!==0&&(z+="\\")),
b.unescape===!0?z=ge():z+=ge(),ie.brackets===0){Oe({type:"text",value:z});continue}}if(ie.brackets>0&&(z!=="]"||fe.value==="["||fe.value==="[^")){if(b.posix!==!1&&z===":"){const Y=fe.value.slice(1);if(Y.
includes("[")&&(fe.posix=!0,Y.includes(":"))){const $=fe.value.lastIndexOf("["),Z=fe.value.slice(0,$),Ce=fe.value.slice($+2),me=Q[Ce];if(me){fe.value=Z+me,ie.backtrack=!0,ge(),!B.output&&p.indexOf(fe)===
1&&(B.output=G);continue}}}(z==="["&&Ae()!==":"||z==="-"&&Ae()==="]")&&(z=`\\${z}`),z==="]"&&(fe.value==="["||fe.value==="[^")&&(z=`\\${z}`),b.posix===!0&&z==="!"&&fe.value==="["&&(z="^"),fe.value+=z,
ze({value:z});continue}if(ie.quotes===1&&z!=='"'){z=C.escapeRegex(z),fe.value+=z,ze({value:z});continue}if(z==='"'){ie.quotes=ie.quotes===1?0:1,b.keepQuotes===!0&&Oe({type:"text",value:z});continue}if(z===
"("){nt("parens"),Oe({type:"paren",value:z});continue}if(z===")"){if(ie.parens===0&&b.strictBrackets===!0)throw new SyntaxError(t("opening","("));const Y=Me[Me.length-1];if(Y&&ie.parens===Y.parens+1){
gt(Me.pop());continue}Oe({type:"paren",value:z,output:ie.parens?")":"\\)"}),qe("parens");continue}if(z==="["){if(b.nobracket===!0||!De().includes("]")){if(b.nobracket!==!0&&b.strictBrackets===!0)throw new SyntaxError(
t("closing","]"));z=`\\${z}`}else nt("brackets");Oe({type:"bracket",value:z});continue}if(z==="]"){if(b.nobracket===!0||fe&&fe.type==="bracket"&&fe.value.length===1){Oe({type:"text",value:z,output:`\\${z}`});
continue}if(ie.brackets===0){if(b.strictBrackets===!0)throw new SyntaxError(t("opening","["));Oe({type:"text",value:z,output:`\\${z}`});continue}qe("brackets");const Y=fe.value.slice(1);if(fe.posix!==
!0&&Y[0]==="^"&&!Y.includes("/")&&(z=`/${z}`),fe.value+=z,ze({value:z}),b.literalBrackets===!1||C.hasRegexChars(Y))continue;const $=C.escapeRegex(fe.value);if(ie.output=ie.output.slice(0,-fe.value.length),
b.literalBrackets===!0){ie.output+=$,fe.value=$;continue}fe.value=`(${T}${$}|${fe.value})`,ie.output+=fe.value;continue}if(z==="{"&&b.nobrace!==!0){nt("braces");const Y={type:"brace",value:z,output:"(",
outputIndex:ie.output.length,tokensIndex:ie.tokens.length};de.push(Y),Oe(Y);continue}if(z==="}"){const Y=de[de.length-1];if(b.nobrace===!0||!Y){Oe({type:"text",value:z,output:z});continue}let $=")";if(Y.
dots===!0){const Z=p.slice(),Ce=[];for(let me=Z.length-1;me>=0&&(p.pop(),Z[me].type!=="brace");me--)Z[me].type!=="dots"&&Ce.unshift(Z[me].value);$=i(Ce,b),ie.backtrack=!0}if(Y.comma!==!0&&Y.dots!==!0){
const Z=ie.output.slice(0,Y.outputIndex),Ce=ie.tokens.slice(Y.tokensIndex);Y.value=Y.output="\\{",z=$="\\}",ie.output=Z;for(const me of Ce)ie.output+=me.output||me.value}Oe({type:"brace",value:z,output:$}),
qe("braces"),de.pop();continue}if(z==="|"){Me.length>0&&Me[Me.length-1].conditions++,Oe({type:"text",value:z});continue}if(z===","){let Y=z;const $=de[de.length-1];$&&Ze[Ze.length-1]==="braces"&&($.comma=
!0,Y="|"),Oe({type:"comma",value:z,output:Y});continue}if(z==="/"){if(fe.type==="dot"&&ie.index===ie.start+1){ie.start=ie.index+1,ie.consumed="",ie.output="",p.pop(),fe=B;continue}Oe({type:"slash",value:z,
output:M});continue}if(z==="."){if(ie.braces>0&&fe.type==="dot"){fe.value==="."&&(fe.output=F);const Y=de[de.length-1];fe.type="dots",fe.output+=z,fe.value+=z,Y.dots=!0;continue}if(ie.braces+ie.parens===
0&&fe.type!=="bos"&&fe.type!=="slash"){Oe({type:"text",value:z,output:F});continue}Oe({type:"dot",value:z,output:F});continue}if(z==="?"){if(!(fe&&fe.value==="(")&&b.noextglob!==!0&&Ae()==="("&&Ae(2)!==
"?"){st("qmark",z);continue}if(fe&&fe.type==="paren"){const $=Ae();let Z=z;(fe.value==="("&&!/[!=<:]/.test($)||$==="<"&&!/<([!=]|\w+>)/.test(De()))&&(Z=`\\${z}`),Oe({type:"text",value:z,output:Z});continue}
if(b.dot!==!0&&(fe.type==="slash"||fe.type==="bos")){Oe({type:"qmark",value:z,output:Ye});continue}Oe({type:"qmark",value:z,output:Ge});continue}if(z==="!"){if(b.noextglob!==!0&&Ae()==="("&&(Ae(2)!=="\
?"||!/[!=<:]/.test(Ae(3)))){st("negate",z);continue}if(b.nonegate!==!0&&ie.index===0){ct();continue}}if(z==="+"){if(b.noextglob!==!0&&Ae()==="("&&Ae(2)!=="?"){st("plus",z);continue}if(fe&&fe.value==="\
("||b.regex===!1){Oe({type:"plus",value:z,output:v});continue}if(fe&&(fe.type==="bracket"||fe.type==="paren"||fe.type==="brace")||ie.parens>0){Oe({type:"plus",value:z});continue}Oe({type:"plus",value:v});
continue}if(z==="@"){if(b.noextglob!==!0&&Ae()==="("&&Ae(2)!=="?"){Oe({type:"at",extglob:!0,value:z,output:""});continue}Oe({type:"text",value:z});continue}if(z!=="*"){(z==="$"||z==="^")&&(z=`\\${z}`);
const Y=g.exec(De());Y&&(z+=Y[0],ie.index+=Y[0].length),Oe({type:"text",value:z});continue}if(fe&&(fe.type==="globstar"||fe.star===!0)){fe.type="star",fe.star=!0,fe.value+=z,fe.output=ke,ie.backtrack=
!0,ie.globstar=!0,xe(z);continue}let We=De();if(b.noextglob!==!0&&/^\([^?]/.test(We)){st("star",z);continue}if(fe.type==="star"){if(b.noglobstar===!0){xe(z);continue}const Y=fe.prev,$=Y.prev,Z=Y.type===
"slash"||Y.type==="bos",Ce=$&&($.type==="star"||$.type==="globstar");if(b.bash===!0&&(!Z||We[0]&&We[0]!=="/")){Oe({type:"star",value:z,output:""});continue}const me=ie.braces>0&&(Y.type==="comma"||Y.type===
"brace"),oe=Me.length&&(Y.type==="pipe"||Y.type==="paren");if(!Z&&Y.type!=="paren"&&!me&&!oe){Oe({type:"star",value:z,output:""});continue}for(;We.slice(0,3)==="/**";){const Ve=k[ie.index+4];if(Ve&&Ve!==
"/")break;We=We.slice(3),xe("/**",3)}const Fe=q()||ie.parens>0&&We===")".repeat(ie.parens)&&!Me.some(Ve=>Ve.type==="negate");if(Y.type==="bos"&&q()){fe.type="globstar",fe.value+=z,fe.output=ut(b),ie.output=
fe.output,ie.globstar=!0,xe(z);continue}if(Y.type==="slash"&&Y.prev.type!=="bos"&&!Ce&&Fe){ie.output=ie.output.slice(0,-(Y.output+fe.output).length),Y.output=`(?:${Y.output}`,fe.type="globstar",fe.output=
ut(b)+(b.strictSlashes?")":"|$)"),fe.value+=z,ie.globstar=!0,ie.output+=Y.output+fe.output,xe(z);continue}if(Y.type==="slash"&&Y.prev.type!=="bos"&&We[0]==="/"){const Ve=We[1]!==void 0?"|$":"";ie.output=
ie.output.slice(0,-(Y.output+fe.output).length),Y.output=`(?:${Y.output}`,fe.type="globstar",fe.output=`${ut(b)}${M}|${M}${Ve})`,fe.value+=z,ie.output+=Y.output+fe.output,ie.globstar=!0,xe(z+ge()),Oe(
{type:"slash",value:"/",output:""});continue}if(Y.type==="bos"&&We[0]==="/"){fe.type="globstar",fe.value+=z,fe.output=`(?:^|${M}|${ut(b)}${M})`,ie.output=fe.output,ie.globstar=!0,xe(z+ge()),Oe({type:"\
slash",value:"/",output:""});continue}ie.output=ie.output.slice(0,-fe.output.length),fe.type="globstar",fe.output=ut(b),fe.value+=z,ie.output+=fe.output,ie.globstar=!0,xe(z);continue}const Ne={type:"s\
tar",value:z,output:ke};if(b.bash===!0){Ne.output=".*?",(fe.type==="bos"||fe.type==="slash")&&(Ne.output=it+Ne.output),Oe(Ne);continue}if(fe&&(fe.type==="bracket"||fe.type==="paren")&&b.regex===!0){Ne.
output=z,Oe(Ne);continue}(ie.index===ie.start||fe.type==="slash"||fe.type==="dot")&&(fe.type==="dot"?(ie.output+=Ie,fe.output+=Ie):b.dot===!0?(ie.output+=Te,fe.output+=Te):(ie.output+=it,fe.output+=it),
Ae()!=="*"&&(ie.output+=G,fe.output+=G)),Oe(Ne)}for(;ie.brackets>0;){if(b.strictBrackets===!0)throw new SyntaxError(t("closing","]"));ie.output=C.escapeLast(ie.output,"["),qe("brackets")}for(;ie.parens>
0;){if(b.strictBrackets===!0)throw new SyntaxError(t("closing",")"));ie.output=C.escapeLast(ie.output,"("),qe("parens")}for(;ie.braces>0;){if(b.strictBrackets===!0)throw new SyntaxError(t("closing","}"));
ie.output=C.escapeLast(ie.output,"{"),qe("braces")}if(b.strictSlashes!==!0&&(fe.type==="star"||fe.type==="bracket")&&Oe({type:"maybe_slash",value:"",output:`${M}?`}),ie.backtrack===!0){ie.output="";for(const We of ie.
tokens)ie.output+=We.output!=null?We.output:We.value,We.suffix&&(ie.output+=We.suffix)}return ie};y.fastpaths=(k,S)=>{const b={...S},d=typeof b.maxLength=="number"?Math.min(E,b.maxLength):E,f=k.length;
if(f>d)throw new SyntaxError(`Input length: ${f}, exceeds maximum allowed length: ${d}`);k=A[k]||k;const{DOT_LITERAL:B,SLASH_LITERAL:p,ONE_CHAR:T,DOTS_SLASH:D,NO_DOT:R,NO_DOTS:F,NO_DOTS_SLASH:v,STAR:M,
START_ANCHOR:G}=u.globChars(b.windows),W=b.dot?F:R,K=b.dot?v:R,Ie=b.capture?"":"?:",Te={negated:!1,prefix:""};let Ge=b.bash===!0?".*?":M;b.capture&&(Ge=`(${Ge})`);const Ye=it=>it.noglobstar===!0?Ge:`(${Ie}\
(?:(?!${G}${it.dot?D:B}).)*?)`,Xe=it=>{switch(it){case"*":return`${W}${T}${Ge}`;case".*":return`${B}${T}${Ge}`;case"*.*":return`${W}${Ge}${B}${T}${Ge}`;case"*/*":return`${W}${Ge}${p}${T}${K}${Ge}`;case"\
**":return W+Ye(b);case"**/*":return`(?:${W}${Ye(b)}${p})?${K}${T}${Ge}`;case"**/*.*":return`(?:${W}${Ye(b)}${p})?${K}${Ge}${B}${T}${Ge}`;case"**/.*":return`(?:${W}${Ye(b)}${p})?${B}${T}${Ge}`;default:{
const et=/^(.*?)\.(\w+)$/.exec(it);if(!et)return;const ke=Xe(et[1]);return ke?ke+B+et[2]:void 0}}},ot=C.removePrefix(k,Te);let ut=Xe(ot);return ut&&b.strictSlashes!==!0&&(ut+=`${p}?`),ut},j.exports=y}),
98016:(function(j,L,c){const u=c(31781),C=c(78265),E=c(64059),Q=c(5595),g=A=>A&&typeof A=="object"&&!Array.isArray(A),a=(A,i,t=!1)=>{if(Array.isArray(A)){const w=A.map(y=>a(y,i,t));return y=>{for(const k of w){
const S=k(y);if(S)return S}return!1}}const o=g(A)&&A.tokens&&A.input;if(A===""||typeof A!="string"&&!o)throw new TypeError("Expected pattern to be a non-empty string");const s=i||{},e=s.windows,n=o?a.
compileRe(A,i):a.makeRe(A,i,!1,!0),r=n.state;delete n.state;let l=()=>!1;if(s.ignore){const w={...i,ignore:null,onMatch:null,onResult:null};l=a(s.ignore,w,t)}const h=(w,m=!1)=>{const{isMatch:y,match:k,
output:S}=a.test(w,n,i,{glob:A,posix:e}),b={glob:A,state:r,regex:n,posix:e,input:w,output:S,match:k,isMatch:y};return typeof s.onResult=="function"&&s.onResult(b),y===!1?(b.isMatch=!1,m?b:!1):l(w)?(typeof s.
onIgnore=="function"&&s.onIgnore(b),b.isMatch=!1,m?b:!1):(typeof s.onMatch=="function"&&s.onMatch(b),m?b:!0)};return t&&(h.state=r),h};a.test=(A,i,t,{glob:o,posix:s}={})=>{if(typeof A!="string")throw new TypeError(
"Expected input to be a string");if(A==="")return{isMatch:!1,output:""};const e=t||{},n=e.format||(s?E.toPosixSlashes:null);let r=A===o,l=r&&n?n(A):A;return r===!1&&(l=n?n(A):A,r=l===o),(r===!1||e.capture===
!0)&&(e.matchBase===!0||e.basename===!0?r=a.matchBase(A,i,t,s):r=i.exec(l)),{isMatch:!!r,match:r,output:l}},a.matchBase=(A,i,t,o=t&&t.windows)=>(i instanceof RegExp?i:a.makeRe(i,t)).test(E.basename(A,
{windows:o})),a.isMatch=(A,i,t)=>a(i,t)(A),a.parse=(A,i)=>Array.isArray(A)?A.map(t=>a.parse(t,i)):C(A,{...i,fastpaths:!1}),a.scan=(A,i)=>u(A,i),a.compileRe=(A,i,t=!1,o=!1)=>{if(t===!0)return A.output;
const s=i||{},e=s.contains?"":"^",n=s.contains?"":"$";let r=`${e}(?:${A.output})${n}`;A&&A.negated===!0&&(r=`^(?!${r}).*$`);const l=a.toRegex(r,i);return o===!0&&(l.state=A),l},a.makeRe=(A,i={},t=!1,o=!1)=>{
if(!A||typeof A!="string")throw new TypeError("Expected a non-empty string");let s={negated:!1,fastpaths:!0};return i.fastpaths!==!1&&(A[0]==="."||A[0]==="*")&&(s.output=C.fastpaths(A,i)),s.output||(s=
C(A,i)),a.compileRe(s,i,t,o)},a.toRegex=(A,i)=>{try{const t=i||{};return new RegExp(A,t.flags||(t.nocase?"i":""))}catch(t){if(i&&i.debug===!0)throw t;return/$^/}},a.constants=Q,j.exports=a}),31781:(function(j,L,c){
const u=c(64059),{CHAR_ASTERISK:C,CHAR_AT:E,CHAR_BACKWARD_SLASH:Q,CHAR_COMMA:g,CHAR_DOT:a,CHAR_EXCLAMATION_MARK:A,CHAR_FORWARD_SLASH:i,CHAR_LEFT_CURLY_BRACE:t,CHAR_LEFT_PARENTHESES:o,CHAR_LEFT_SQUARE_BRACKET:s,
CHAR_PLUS:e,CHAR_QUESTION_MARK:n,CHAR_RIGHT_CURLY_BRACE:r,CHAR_RIGHT_PARENTHESES:l,CHAR_RIGHT_SQUARE_BRACKET:h}=c(5595),w=k=>k===i||k===Q,m=k=>{k.isPrefix!==!0&&(k.depth=k.isGlobstar?1/0:1)},y=(k,S)=>{
const b=S||{},d=k.length-1,f=b.parts===!0||b.tokens===!0||b.scanToEnd===!0,B=[],p=[],T=[];let D=k,R=-1,F=0,v=0,M=!1,G=!1,W=!1,K=!1,Ie=!1,Te=!1,Ge=!1,Ye=!1,Xe=!1,ot=!1,ut=0,it,et,ke={value:"",depth:0,isGlob:!1};
const ie=()=>R>=d,Me=()=>D.charCodeAt(R+1),de=()=>(it=et,D.charCodeAt(++R));for(;R<d;){et=de();let Ae;if(et===Q){Ge=ke.backslashes=!0,et=de(),et===t&&(Te=!0);continue}if(Te===!0||et===t){for(ut++;ie()!==
!0&&(et=de());){if(et===Q){Ge=ke.backslashes=!0,de();continue}if(et===t){ut++;continue}if(Te!==!0&&et===a&&(et=de())===a){if(M=ke.isBrace=!0,W=ke.isGlob=!0,ot=!0,f===!0)continue;break}if(Te!==!0&&et===
g){if(M=ke.isBrace=!0,W=ke.isGlob=!0,ot=!0,f===!0)continue;break}if(et===r&&(ut--,ut===0)){Te=!1,M=ke.isBrace=!0,ot=!0;break}}if(f===!0)continue;break}if(et===i){if(B.push(R),p.push(ke),ke={value:"",depth:0,
isGlob:!1},ot===!0)continue;if(it===a&&R===F+1){F+=2;continue}v=R+1;continue}if(b.noext!==!0&&(et===e||et===E||et===C||et===n||et===A)===!0&&Me()===o){if(W=ke.isGlob=!0,K=ke.isExtglob=!0,ot=!0,et===A&&
R===F&&(Xe=!0),f===!0){let De=0;for(;ie()!==!0&&(et=de());){if(et===Q){Ge=ke.backslashes=!0,de();continue}if(et===o){De++;continue}if(et===l&&--De===0){ot=!0;break}}continue}break}if(et===C){if(it===C&&
(Ie=ke.isGlobstar=!0),W=ke.isGlob=!0,ot=!0,f===!0)continue;break}if(et===n){if(W=ke.isGlob=!0,ot=!0,f===!0)continue;break}if(et===s){for(;ie()!==!0&&(Ae=de());){if(Ae===Q){Ge=ke.backslashes=!0,de();continue}
if(Ae===h){G=ke.isBracket=!0,W=ke.isGlob=!0,ot=!0;break}}if(f===!0)continue;break}if(b.nonegate!==!0&&et===A&&R===F){Ye=ke.negated=!0,F++;continue}if(b.noparen!==!0&&et===o){if(W=ke.isGlob=!0,f===!0){
let ge=1;for(;ie()!==!0&&(et=de());){if(et===Q){Ge=ke.backslashes=!0,de();continue}if(et===o){ge++;continue}if(et===l&&--ge===0){ot=!0;break}}continue}break}if(W===!0){if(ot=!0,f===!0)continue;break}}
b.noext===!0&&(K=!1,W=!1);let Ze=D,fe="",z="";F>0&&(fe=D.slice(0,F),D=D.slice(F),v-=F),Ze&&W===!0&&v>0?(Ze=D.slice(0,v),z=D.slice(v)):W===!0?(Ze="",z=D):Ze=D,Ze&&Ze!==""&&Ze!=="/"&&Ze!==D&&w(Ze.charCodeAt(
Ze.length-1))&&(Ze=Ze.slice(0,-1)),b.unescape===!0&&(z&&(z=u.removeBackslashes(z)),Ze&&Ge===!0&&(Ze=u.removeBackslashes(Ze)));const q={prefix:fe,input:k,start:F,base:Ze,glob:z,isBrace:M,isBracket:G,isGlob:W,
isExtglob:K,isGlobstar:Ie,negated:Ye,negatedExtglob:Xe};if(b.tokens===!0&&(q.maxDepth=0,w(et)||p.push(ke),q.tokens=p),b.parts===!0||b.tokens===!0){let Ae;for(let xe=0;xe<B.length;xe++){const ze=Ae!==void 0?
Ae+1:F,ct=B[xe],nt=k.slice(ze,ct);b.tokens&&(xe===0&&F!==0?(p[xe].isPrefix=!0,p[xe].value=fe):p[xe].value=nt,m(p[xe]),q.maxDepth+=p[xe].depth),ct>=F&&(T.push(nt),Ae=ct)}const ge=Ae!==void 0?Ae+1:F,De=k.
slice(ge);T.push(De),b.tokens&&Ae&&Ae+1<k.length&&(p[p.length-1].value=De,m(p[p.length-1]),q.maxDepth+=p[p.length-1].depth),q.slashes=B,q.parts=T}return q};j.exports=y}),64059:(function(j,L,c){const{REGEX_BACKSLASH:u,
REGEX_REMOVE_BACKSLASH:C,REGEX_SPECIAL_CHARS:E,REGEX_SPECIAL_CHARS_GLOBAL:Q}=c(5595);L.isObject=g=>g!==null&&typeof g=="object"&&!Array.isArray(g),L.hasRegexChars=g=>E.test(g),L.isRegexChar=g=>g.length===
1&&L.hasRegexChars(g),L.escapeRegex=g=>g.replace(Q,"\\$1"),L.toPosixSlashes=g=>g.replace(u,"/"),L.isWindows=()=>{if(typeof navigator<"u"&&navigator.platform){const g=navigator.platform.toLowerCase();return g===
"win32"||g==="windows"}return typeof process<"u"&&process.platform?process.platform==="win32":!1},L.removeBackslashes=g=>g.replace(C,a=>a==="\\"?"":a),L.escapeLast=(g,a,A)=>{const i=g.lastIndexOf(a,A);
return i===-1?g:g[i-1]==="\\"?L.escapeLast(g,a,i-1):`${g.slice(0,i)}\\${g.slice(i)}`},L.removePrefix=(g,a={})=>{let A=g;return A.startsWith("./")&&(A=A.slice(2),a.prefix="./"),A},L.wrapOutput=(g,a={},A={})=>{
const i=A.contains?"":"^",t=A.contains?"":"$";let o=`${i}(?:${g})${t}`;return a.negated===!0&&(o=`(?:^(?!${o}).*$)`),o},L.basename=(g,{windows:a}={})=>{const A=g.split(a?/[\\/]/:"/"),i=A[A.length-1];return i===
""?A[A.length-2]:i}}),20770:(function(j,L,c){j.exports=c(20218)}),20218:(function(j,L,c){var u=c(69278),C=c(64756),E=c(58611),Q=c(65692),g=c(24434),a=c(42613),A=c(39023);L.httpOverHttp=i,L.httpsOverHttp=
t,L.httpOverHttps=o,L.httpsOverHttps=s;function i(w){var m=new e(w);return m.request=E.request,m}function t(w){var m=new e(w);return m.request=E.request,m.createSocket=n,m.defaultPort=443,m}function o(w){
var m=new e(w);return m.request=Q.request,m}function s(w){var m=new e(w);return m.request=Q.request,m.createSocket=n,m.defaultPort=443,m}function e(w){var m=this;m.options=w||{},m.proxyOptions=m.options.
proxy||{},m.maxSockets=m.options.maxSockets||E.Agent.defaultMaxSockets,m.requests=[],m.sockets=[],m.on("free",function(k,S,b,d){for(var f=r(S,b,d),B=0,p=m.requests.length;B<p;++B){var T=m.requests[B];
if(T.host===f.host&&T.port===f.port){m.requests.splice(B,1),T.request.onSocket(k);return}}k.destroy(),m.removeSocket(k)})}A.inherits(e,g.EventEmitter),e.prototype.addRequest=function(m,y,k,S){var b=this,
d=l({request:m},b.options,r(y,k,S));if(b.sockets.length>=this.maxSockets){b.requests.push(d);return}b.createSocket(d,function(f){f.on("free",B),f.on("close",p),f.on("agentRemove",p),m.onSocket(f);function B(){
b.emit("free",f,d)}function p(T){b.removeSocket(f),f.removeListener("free",B),f.removeListener("close",p),f.removeListener("agentRemove",p)}})},e.prototype.createSocket=function(m,y){var k=this,S={};k.
sockets.push(S);var b=l({},k.proxyOptions,{method:"CONNECT",path:m.host+":"+m.port,agent:!1,headers:{host:m.host+":"+m.port}});m.localAddress&&(b.localAddress=m.localAddress),b.proxyAuth&&(b.headers=b.
headers||{},b.headers["Proxy-Authorization"]="Basic "+new Buffer(b.proxyAuth).toString("base64")),h("making CONNECT request");var d=k.request(b);d.useChunkedEncodingByDefault=!1,d.once("response",f),d.
once("upgrade",B),d.once("connect",p),d.once("error",T),d.end();function f(D){D.upgrade=!0}function B(D,R,F){process.nextTick(function(){p(D,R,F)})}function p(D,R,F){if(d.removeAllListeners(),R.removeAllListeners(),
D.statusCode!==200){h("tunneling socket could not be established, statusCode=%d",D.statusCode),R.destroy();var v=new Error("tunneling socket could not be established, statusCode="+D.statusCode);v.code=
"ECONNRESET",m.request.emit("error",v),k.removeSocket(S);return}if(F.length>0){h("got illegal response body from proxy"),R.destroy();var v=new Error("got illegal response body from proxy");v.code="ECO\
NNRESET",m.request.emit("error",v),k.removeSocket(S);return}return h("tunneling connection has established"),k.sockets[k.sockets.indexOf(S)]=R,y(R)}function T(D){d.removeAllListeners(),h(`tunneling so\
cket could not be established, cause=%s
`,D.message,D.stack);var R=new Error("tunneling socket could not be established, cause="+D.message);R.code="ECONNRESET",m.request.emit("error",R),k.removeSocket(S)}},e.prototype.removeSocket=function(m){
var y=this.sockets.indexOf(m);if(y!==-1){this.sockets.splice(y,1);var k=this.requests.shift();k&&this.createSocket(k,function(S){k.request.onSocket(S)})}};function n(w,m){var y=this;e.prototype.createSocket.
call(y,w,function(k){var S=w.request.getHeader("host"),b=l({},y.options,{socket:k,servername:S?S.replace(/:.*$/,""):w.host}),d=C.connect(0,b);y.sockets[y.sockets.indexOf(k)]=d,m(d)})}function r(w,m,y){
return typeof w=="string"?{host:w,port:m,localAddress:y}:w}function l(w){for(var m=1,y=arguments.length;m<y;++m){var k=arguments[m];if(typeof k=="object")for(var S=Object.keys(k),b=0,d=S.length;b<d;++b){
var f=S[b];k[f]!==void 0&&(w[f]=k[f])}}return w}var h;process.env.NODE_DEBUG&&/\btunnel\b/.test(process.env.NODE_DEBUG)?h=function(){var w=Array.prototype.slice.call(arguments);typeof w[0]=="string"?w[0]=
"TUNNEL: "+w[0]:w.unshift("TUNNEL:"),console.error.apply(console,w)}:h=function(){},L.debug=h}),46752:(function(j,L,c){const u=c(23701),C=c(30883),E=c(30628),Q=c(837),g=c(57405),a=c(76672),A=c(53137),
i=c(30050),t=c(68707),o=c(3440),{InvalidArgumentError:s}=t,e=c(56615),n=c(59136),r=c(47365),l=c(47501),h=c(94004),w=c(52429),m=c(17816),{getGlobalDispatcher:y,setGlobalDispatcher:k}=c(32581),S=c(58155),
b=c(8754),d=c(25092);Object.assign(C.prototype,e),j.exports.Dispatcher=C,j.exports.Client=u,j.exports.Pool=E,j.exports.BalancedPool=Q,j.exports.Agent=g,j.exports.ProxyAgent=a,j.exports.EnvHttpProxyAgent=
A,j.exports.RetryAgent=i,j.exports.RetryHandler=m,j.exports.DecoratorHandler=S,j.exports.RedirectHandler=b,j.exports.createRedirectInterceptor=d,j.exports.interceptors={redirect:c(21514),retry:c(92026),
dump:c(88060),dns:c(70379)},j.exports.buildConnector=n,j.exports.errors=t,j.exports.util={parseHeaders:o.parseHeaders,headerNameToString:o.headerNameToString};function f(Xe){return(ot,ut,it)=>{if(typeof ut==
"function"&&(it=ut,ut=null),!ot||typeof ot!="string"&&typeof ot!="object"&&!(ot instanceof URL))throw new s("invalid url");if(ut!=null&&typeof ut!="object")throw new s("invalid opts");if(ut&&ut.path!=
null){if(typeof ut.path!="string")throw new s("invalid opts.path");let ie=ut.path;ut.path.startsWith("/")||(ie=`/${ie}`),ot=new URL(o.parseOrigin(ot).origin+ie)}else ut||(ut=typeof ot=="object"?ot:{}),
ot=o.parseURL(ot);const{agent:et,dispatcher:ke=y()}=ut;if(et)throw new s("unsupported opts.agent. Did you mean opts.client?");return Xe.call(ke,{...ut,origin:ot.origin,path:ot.search?`${ot.pathname}${ot.
search}`:ot.pathname,method:ut.method||(ut.body?"PUT":"GET")},it)}}j.exports.setGlobalDispatcher=k,j.exports.getGlobalDispatcher=y;const B=c(54398).fetch;j.exports.fetch=async function(ot,ut=void 0){try{
return await B(ot,ut)}catch(it){throw it&&typeof it=="object"&&Error.captureStackTrace(it),it}},j.exports.Headers=c(60660).Headers,j.exports.Response=c(99051).Response,j.exports.Request=c(9967).Request,
j.exports.FormData=c(35910).FormData,j.exports.File=globalThis.File??c(4573).File,j.exports.FileReader=c(48355).FileReader;const{setGlobalOrigin:p,getGlobalOrigin:T}=c(51059);j.exports.setGlobalOrigin=
p,j.exports.getGlobalOrigin=T;const{CacheStorage:D}=c(3245),{kConstruct:R}=c(20109);j.exports.caches=new D(R);const{deleteCookie:F,getCookies:v,getSetCookies:M,setCookie:G}=c(79061);j.exports.deleteCookie=
F,j.exports.getCookies=v,j.exports.getSetCookies=M,j.exports.setCookie=G;const{parseMIMEType:W,serializeAMimeType:K}=c(51900);j.exports.parseMIMEType=W,j.exports.serializeAMimeType=K;const{CloseEvent:Ie,
ErrorEvent:Te,MessageEvent:Ge}=c(15188);j.exports.WebSocket=c(13726).WebSocket,j.exports.CloseEvent=Ie,j.exports.ErrorEvent=Te,j.exports.MessageEvent=Ge,j.exports.request=f(e.request),j.exports.stream=
f(e.stream),j.exports.pipeline=f(e.pipeline),j.exports.connect=f(e.connect),j.exports.upgrade=f(e.upgrade),j.exports.MockClient=r,j.exports.MockPool=h,j.exports.MockAgent=l,j.exports.mockErrors=w;const{
EventSource:Ye}=c(21238);j.exports.EventSource=Ye}),80158:(function(j,L,c){const{addAbortListener:u}=c(3440),{RequestAbortedError:C}=c(68707),E=Symbol("kListener"),Q=Symbol("kSignal");function g(i){i.
abort?i.abort(i[Q]?.reason):i.reason=i[Q]?.reason??new C,A(i)}function a(i,t){if(i.reason=null,i[Q]=null,i[E]=null,!!t){if(t.aborted){g(i);return}i[Q]=t,i[E]=()=>{g(i)},u(i[Q],i[E])}}function A(i){i[Q]&&
("removeEventListener"in i[Q]?i[Q].removeEventListener("abort",i[E]):i[Q].removeListener("abort",i[E]),i[Q]=null,i[E]=null)}j.exports={addSignal:a,removeSignal:A}}),34660:(function(j,L,c){const u=c(34589),
{AsyncResource:C}=c(16698),{InvalidArgumentError:E,SocketError:Q}=c(68707),g=c(3440),{addSignal:a,removeSignal:A}=c(80158);class i extends C{constructor(s,e){if(!s||typeof s!="object")throw new E("inv\
alid opts");if(typeof e!="function")throw new E("invalid callback");const{signal:n,opaque:r,responseHeaders:l}=s;if(n&&typeof n.on!="function"&&typeof n.addEventListener!="function")throw new E("signa\
l must be an EventEmitter or EventTarget");super("UNDICI_CONNECT"),this.opaque=r||null,this.responseHeaders=l||null,this.callback=e,this.abort=null,a(this,n)}onConnect(s,e){if(this.reason){s(this.reason);
return}u(this.callback),this.abort=s,this.context=e}onHeaders(){throw new Q("bad connect",null)}onUpgrade(s,e,n){const{callback:r,opaque:l,context:h}=this;A(this),this.callback=null;let w=e;w!=null&&(w=
this.responseHeaders==="raw"?g.parseRawHeaders(e):g.parseHeaders(e)),this.runInAsyncScope(r,null,null,{statusCode:s,headers:w,socket:n,opaque:l,context:h})}onError(s){const{callback:e,opaque:n}=this;A(
this),e&&(this.callback=null,queueMicrotask(()=>{this.runInAsyncScope(e,null,s,{opaque:n})}))}}function t(o,s){if(s===void 0)return new Promise((e,n)=>{t.call(this,o,(r,l)=>r?n(r):e(l))});try{const e=new i(
o,s);this.dispatch({...o,method:"CONNECT"},e)}catch(e){if(typeof s!="function")throw e;const n=o?.opaque;queueMicrotask(()=>s(e,{opaque:n}))}}j.exports=t}),76862:(function(j,L,c){const{Readable:u,Duplex:C,
PassThrough:E}=c(57075),{InvalidArgumentError:Q,InvalidReturnValueError:g,RequestAbortedError:a}=c(68707),A=c(3440),{AsyncResource:i}=c(16698),{addSignal:t,removeSignal:o}=c(80158),s=c(34589),e=Symbol(
"resume");class n extends u{constructor(){super({autoDestroy:!0}),this[e]=null}_read(){const{[e]:m}=this;m&&(this[e]=null,m())}_destroy(m,y){this._read(),y(m)}}class r extends u{constructor(m){super({
autoDestroy:!0}),this[e]=m}_read(){this[e]()}_destroy(m,y){!m&&!this._readableState.endEmitted&&(m=new a),y(m)}}class l extends i{constructor(m,y){if(!m||typeof m!="object")throw new Q("invalid opts");
if(typeof y!="function")throw new Q("invalid handler");const{signal:k,method:S,opaque:b,onInfo:d,responseHeaders:f}=m;if(k&&typeof k.on!="function"&&typeof k.addEventListener!="function")throw new Q("\
signal must be an EventEmitter or EventTarget");if(S==="CONNECT")throw new Q("invalid method");if(d&&typeof d!="function")throw new Q("invalid onInfo callback");super("UNDICI_PIPELINE"),this.opaque=b||
null,this.responseHeaders=f||null,this.handler=y,this.abort=null,this.context=null,this.onInfo=d||null,this.req=new n().on("error",A.nop),this.ret=new C({readableObjectMode:m.objectMode,autoDestroy:!0,
read:()=>{const{body:B}=this;B?.resume&&B.resume()},write:(B,p,T)=>{const{req:D}=this;D.push(B,p)||D._readableState.destroyed?T():D[e]=T},destroy:(B,p)=>{const{body:T,req:D,res:R,ret:F,abort:v}=this;!B&&
!F._readableState.endEmitted&&(B=new a),v&&B&&v(),A.destroy(T,B),A.destroy(D,B),A.destroy(R,B),o(this),p(B)}}).on("prefinish",()=>{const{req:B}=this;B.push(null)}),this.res=null,t(this,k)}onConnect(m,y){
const{ret:k,res:S}=this;if(this.reason){m(this.reason);return}s(!S,"pipeline cannot be retried"),s(!k.destroyed),this.abort=m,this.context=y}onHeaders(m,y,k){const{opaque:S,handler:b,context:d}=this;if(m<
200){if(this.onInfo){const B=this.responseHeaders==="raw"?A.parseRawHeaders(y):A.parseHeaders(y);this.onInfo({statusCode:m,headers:B})}return}this.res=new r(k);let f;try{this.handler=null;const B=this.
responseHeaders==="raw"?A.parseRawHeaders(y):A.parseHeaders(y);f=this.runInAsyncScope(b,null,{statusCode:m,headers:B,opaque:S,body:this.res,context:d})}catch(B){throw this.res.on("error",A.nop),B}if(!f||
typeof f.on!="function")throw new g("expected Readable");f.on("data",B=>{const{ret:p,body:T}=this;!p.push(B)&&T.pause&&T.pause()}).on("error",B=>{const{ret:p}=this;A.destroy(p,B)}).on("end",()=>{const{
ret:B}=this;B.push(null)}).on("close",()=>{const{ret:B}=this;B._readableState.ended||A.destroy(B,new a)}),this.body=f}onData(m){const{res:y}=this;return y.push(m)}onComplete(m){const{res:y}=this;y.push(
null)}onError(m){const{ret:y}=this;this.handler=null,A.destroy(y,m)}}function h(w,m){try{const y=new l(w,m);return this.dispatch({...w,body:y.req},y),y.ret}catch(y){return new E().destroy(y)}}j.exports=
h}),14043:(function(j,L,c){const u=c(34589),{Readable:C}=c(49927),{InvalidArgumentError:E,RequestAbortedError:Q}=c(68707),g=c(3440),{getResolveErrorBodyCallback:a}=c(87655),{AsyncResource:A}=c(16698);
class i extends A{constructor(s,e){if(!s||typeof s!="object")throw new E("invalid opts");const{signal:n,method:r,opaque:l,body:h,onInfo:w,responseHeaders:m,throwOnError:y,highWaterMark:k}=s;try{if(typeof e!=
"function")throw new E("invalid callback");if(k&&(typeof k!="number"||k<0))throw new E("invalid highWaterMark");if(n&&typeof n.on!="function"&&typeof n.addEventListener!="function")throw new E("signal\
 must be an EventEmitter or EventTarget");if(r==="CONNECT")throw new E("invalid method");if(w&&typeof w!="function")throw new E("invalid onInfo callback");super("UNDICI_REQUEST")}catch(S){throw g.isStream(
h)&&g.destroy(h.on("error",g.nop),S),S}this.method=r,this.responseHeaders=m||null,this.opaque=l||null,this.callback=e,this.res=null,this.abort=null,this.body=h,this.trailers={},this.context=null,this.
onInfo=w||null,this.throwOnError=y,this.highWaterMark=k,this.signal=n,this.reason=null,this.removeAbortListener=null,g.isStream(h)&&h.on("error",S=>{this.onError(S)}),this.signal&&(this.signal.aborted?
this.reason=this.signal.reason??new Q:this.removeAbortListener=g.addAbortListener(this.signal,()=>{this.reason=this.signal.reason??new Q,this.res?g.destroy(this.res.on("error",g.nop),this.reason):this.
abort&&this.abort(this.reason),this.removeAbortListener&&(this.res?.off("close",this.removeAbortListener),this.removeAbortListener(),this.removeAbortListener=null)}))}onConnect(s,e){if(this.reason){s(
this.reason);return}u(this.callback),this.abort=s,this.context=e}onHeaders(s,e,n,r){const{callback:l,opaque:h,abort:w,context:m,responseHeaders:y,highWaterMark:k}=this,S=y==="raw"?g.parseRawHeaders(e):
g.parseHeaders(e);if(s<200){this.onInfo&&this.onInfo({statusCode:s,headers:S});return}const b=y==="raw"?g.parseHeaders(e):S,d=b["content-type"],f=b["content-length"],B=new C({resume:n,abort:w,contentType:d,
contentLength:this.method!=="HEAD"&&f?Number(f):null,highWaterMark:k});this.removeAbortListener&&B.on("close",this.removeAbortListener),this.callback=null,this.res=B,l!==null&&(this.throwOnError&&s>=400?
this.runInAsyncScope(a,null,{callback:l,body:B,contentType:d,statusCode:s,statusMessage:r,headers:S}):this.runInAsyncScope(l,null,null,{statusCode:s,headers:S,trailers:this.trailers,opaque:h,body:B,context:m}))}onData(s){
return this.res.push(s)}onComplete(s){g.parseHeaders(s,this.trailers),this.res.push(null)}onError(s){const{res:e,callback:n,body:r,opaque:l}=this;n&&(this.callback=null,queueMicrotask(()=>{this.runInAsyncScope(
n,null,s,{opaque:l})})),e&&(this.res=null,queueMicrotask(()=>{g.destroy(e,s)})),r&&(this.body=null,g.destroy(r,s)),this.removeAbortListener&&(e?.off("close",this.removeAbortListener),this.removeAbortListener(),
this.removeAbortListener=null)}}function t(o,s){if(s===void 0)return new Promise((e,n)=>{t.call(this,o,(r,l)=>r?n(r):e(l))});try{this.dispatch(o,new i(o,s))}catch(e){if(typeof s!="function")throw e;const n=o?.
opaque;queueMicrotask(()=>s(e,{opaque:n}))}}j.exports=t,j.exports.RequestHandler=i}),3560:(function(j,L,c){const u=c(34589),{finished:C,PassThrough:E}=c(57075),{InvalidArgumentError:Q,InvalidReturnValueError:g}=c(
68707),a=c(3440),{getResolveErrorBodyCallback:A}=c(87655),{AsyncResource:i}=c(16698),{addSignal:t,removeSignal:o}=c(80158);class s extends i{constructor(r,l,h){if(!r||typeof r!="object")throw new Q("i\
nvalid opts");const{signal:w,method:m,opaque:y,body:k,onInfo:S,responseHeaders:b,throwOnError:d}=r;try{if(typeof h!="function")throw new Q("invalid callback");if(typeof l!="function")throw new Q("inva\
lid factory");if(w&&typeof w.on!="function"&&typeof w.addEventListener!="function")throw new Q("signal must be an EventEmitter or EventTarget");if(m==="CONNECT")throw new Q("invalid method");if(S&&typeof S!=
"function")throw new Q("invalid onInfo callback");super("UNDICI_STREAM")}catch(f){throw a.isStream(k)&&a.destroy(k.on("error",a.nop),f),f}this.responseHeaders=b||null,this.opaque=y||null,this.factory=
l,this.callback=h,this.res=null,this.abort=null,this.context=null,this.trailers=null,this.body=k,this.onInfo=S||null,this.throwOnError=d||!1,this.responseStarted=!1,a.isStream(k)&&k.on("error",f=>{this.
onError(f)}),t(this,w)}onConnect(r,l){if(this.reason){r(this.reason);return}u(this.callback),this.abort=r,this.context=l}onHeaders(r,l,h,w){const{factory:m,opaque:y,context:k,callback:S,responseHeaders:b}=this,
d=b==="raw"?a.parseRawHeaders(l):a.parseHeaders(l);if(r<200){this.onInfo&&this.onInfo({statusCode:r,headers:d});return}this.factory=null;let f;if(this.throwOnError&&r>=400){const T=(b==="raw"?a.parseHeaders(
l):d)["content-type"];f=new E,this.callback=null,this.runInAsyncScope(A,null,{callback:S,body:f,contentType:T,statusCode:r,statusMessage:w,headers:d})}else{if(m===null)return;if(f=this.runInAsyncScope(
m,null,{statusCode:r,headers:d,opaque:y,context:k}),!f||typeof f.write!="function"||typeof f.end!="function"||typeof f.on!="function")throw new g("expected Writable");C(f,{readable:!1},p=>{const{callback:T,
res:D,opaque:R,trailers:F,abort:v}=this;this.res=null,(p||!D.readable)&&a.destroy(D,p),this.callback=null,T&&this.runInAsyncScope(T,null,p||null,{opaque:R,trailers:F}),p&&v()}),this.responseStarted=!0}
return f.on("drain",h),this.res=f,(f.writableNeedDrain!==void 0?f.writableNeedDrain:f._writableState?.needDrain)!==!0}onData(r){const{res:l}=this;return l?l.write(r):!0}onComplete(r){const{res:l}=this;
o(this),l&&(this.trailers=a.parseHeaders(r),l.end())}onError(r){const{res:l,callback:h,opaque:w,body:m}=this;o(this),this.factory=null,l?(this.res=null,a.destroy(l,r)):h&&!this.responseStarted&&(this.
callback=null,queueMicrotask(()=>{this.runInAsyncScope(h,null,r,{opaque:w})})),m&&(this.body=null,a.destroy(m,r))}}function e(n,r,l){if(l===void 0)return new Promise((h,w)=>{e.call(this,n,r,(m,y)=>m?w(
m):h(y))});try{this.dispatch(n,new s(n,r,l))}catch(h){if(typeof l!="function")throw h;const w=n?.opaque;queueMicrotask(()=>l(h,{opaque:w}))}}j.exports=e}),61882:(function(j,L,c){const{InvalidArgumentError:u,
SocketError:C}=c(68707),{AsyncResource:E}=c(16698),Q=c(3440),{addSignal:g,removeSignal:a}=c(80158),A=c(34589);class i extends E{constructor(s,e){if(!s||typeof s!="object")throw new u("invalid opts");if(typeof e!=
"function")throw new u("invalid callback");const{signal:n,opaque:r,responseHeaders:l}=s;if(n&&typeof n.on!="function"&&typeof n.addEventListener!="function")throw new u("signal must be an EventEmitter\
 or EventTarget");super("UNDICI_UPGRADE"),this.responseHeaders=l||null,this.opaque=r||null,this.callback=e,this.abort=null,this.context=null,g(this,n)}onConnect(s,e){if(this.reason){s(this.reason);return}
A(this.callback),this.abort=s,this.context=null}onHeaders(){throw new C("bad upgrade",null)}onUpgrade(s,e,n){A(s===101);const{callback:r,opaque:l,context:h}=this;a(this),this.callback=null;const w=this.
responseHeaders==="raw"?Q.parseRawHeaders(e):Q.parseHeaders(e);this.runInAsyncScope(r,null,null,{headers:w,socket:n,opaque:l,context:h})}onError(s){const{callback:e,opaque:n}=this;a(this),e&&(this.callback=
null,queueMicrotask(()=>{this.runInAsyncScope(e,null,s,{opaque:n})}))}}function t(o,s){if(s===void 0)return new Promise((e,n)=>{t.call(this,o,(r,l)=>r?n(r):e(l))});try{const e=new i(o,s);this.dispatch(
{...o,method:o.method||"GET",upgrade:o.protocol||"Websocket"},e)}catch(e){if(typeof s!="function")throw e;const n=o?.opaque;queueMicrotask(()=>s(e,{opaque:n}))}}j.exports=t}),56615:(function(j,L,c){j.
exports.request=c(14043),j.exports.stream=c(3560),j.exports.pipeline=c(76862),j.exports.upgrade=c(61882),j.exports.connect=c(34660)}),49927:(function(j,L,c){const u=c(34589),{Readable:C}=c(57075),{RequestAbortedError:E,
NotSupportedError:Q,InvalidArgumentError:g,AbortError:a}=c(68707),A=c(3440),{ReadableStreamFrom:i}=c(3440),t=Symbol("kConsume"),o=Symbol("kReading"),s=Symbol("kBody"),e=Symbol("kAbort"),n=Symbol("kCon\
tentType"),r=Symbol("kContentLength"),l=()=>{};class h extends C{constructor({resume:T,abort:D,contentType:R="",contentLength:F,highWaterMark:v=64*1024}){super({autoDestroy:!0,read:T,highWaterMark:v}),
this._readableState.dataEmitted=!1,this[e]=D,this[t]=null,this[s]=null,this[n]=R,this[r]=F,this[o]=!1}destroy(T){return!T&&!this._readableState.endEmitted&&(T=new E),T&&this[e](),super.destroy(T)}_destroy(T,D){
this[o]?D(T):setImmediate(()=>{D(T)})}on(T,...D){return(T==="data"||T==="readable")&&(this[o]=!0),super.on(T,...D)}addListener(T,...D){return this.on(T,...D)}off(T,...D){const R=super.off(T,...D);return(T===
"data"||T==="readable")&&(this[o]=this.listenerCount("data")>0||this.listenerCount("readable")>0),R}removeListener(T,...D){return this.off(T,...D)}push(T){return this[t]&&T!==null?(f(this[t],T),this[o]?
super.push(T):!0):super.push(T)}async text(){return y(this,"text")}async json(){return y(this,"json")}async blob(){return y(this,"blob")}async bytes(){return y(this,"bytes")}async arrayBuffer(){return y(
this,"arrayBuffer")}async formData(){throw new Q}get bodyUsed(){return A.isDisturbed(this)}get body(){return this[s]||(this[s]=i(this),this[t]&&(this[s].getReader(),u(this[s].locked))),this[s]}async dump(T){
let D=Number.isFinite(T?.limit)?T.limit:131072;const R=T?.signal;if(R!=null&&(typeof R!="object"||!("aborted"in R)))throw new g("signal must be an AbortSignal");return R?.throwIfAborted(),this._readableState.
closeEmitted?null:await new Promise((F,v)=>{this[r]>D&&this.destroy(new a);const M=()=>{this.destroy(R.reason??new a)};R?.addEventListener("abort",M),this.on("close",function(){R?.removeEventListener(
"abort",M),R?.aborted?v(R.reason??new a):F(null)}).on("error",l).on("data",function(G){D-=G.length,D<=0&&this.destroy()}).resume()})}}function w(p){return p[s]&&p[s].locked===!0||p[t]}function m(p){return A.
isDisturbed(p)||w(p)}async function y(p,T){return u(!p[t]),new Promise((D,R)=>{if(m(p)){const F=p._readableState;F.destroyed&&F.closeEmitted===!1?p.on("error",v=>{R(v)}).on("close",()=>{R(new TypeError(
"unusable"))}):R(F.errored??new TypeError("unusable"))}else queueMicrotask(()=>{p[t]={type:T,stream:p,resolve:D,reject:R,length:0,body:[]},p.on("error",function(F){B(this[t],F)}).on("close",function(){
this[t].body!==null&&B(this[t],new E)}),k(p[t])})})}function k(p){if(p.body===null)return;const{_readableState:T}=p.stream;if(T.bufferIndex){const D=T.bufferIndex,R=T.buffer.length;for(let F=D;F<R;F++)
f(p,T.buffer[F])}else for(const D of T.buffer)f(p,D);for(T.endEmitted?d(this[t]):p.stream.on("end",function(){d(this[t])}),p.stream.resume();p.stream.read()!=null;);}function S(p,T){if(p.length===0||T===
0)return"";const D=p.length===1?p[0]:Buffer.concat(p,T),R=D.length,F=R>2&&D[0]===239&&D[1]===187&&D[2]===191?3:0;return D.utf8Slice(F,R)}function b(p,T){if(p.length===0||T===0)return new Uint8Array(0);
if(p.length===1)return new Uint8Array(p[0]);const D=new Uint8Array(Buffer.allocUnsafeSlow(T).buffer);let R=0;for(let F=0;F<p.length;++F){const v=p[F];D.set(v,R),R+=v.length}return D}function d(p){const{
type:T,body:D,resolve:R,stream:F,length:v}=p;try{T==="text"?R(S(D,v)):T==="json"?R(JSON.parse(S(D,v))):T==="arrayBuffer"?R(b(D,v).buffer):T==="blob"?R(new Blob(D,{type:F[n]})):T==="bytes"&&R(b(D,v)),B(
p)}catch(M){F.destroy(M)}}function f(p,T){p.length+=T.length,p.body.push(T)}function B(p,T){p.body!==null&&(T?p.reject(T):p.resolve(),p.type=null,p.stream=null,p.resolve=null,p.reject=null,p.length=0,
p.body=null)}j.exports={Readable:h,chunksDecode:S}}),87655:(function(j,L,c){const u=c(34589),{ResponseStatusCodeError:C}=c(68707),{chunksDecode:E}=c(49927),Q=128*1024;async function g({callback:i,body:t,
contentType:o,statusCode:s,statusMessage:e,headers:n}){u(t);let r=[],l=0;try{for await(const y of t)if(r.push(y),l+=y.length,l>Q){r=[],l=0;break}}catch{r=[],l=0}const h=`Response status code ${s}${e?`\
: ${e}`:""}`;if(s===204||!o||!l){queueMicrotask(()=>i(new C(h,s,n)));return}const w=Error.stackTraceLimit;Error.stackTraceLimit=0;let m;try{a(o)?m=JSON.parse(E(r,l)):A(o)&&(m=E(r,l))}catch{}finally{Error.
stackTraceLimit=w}queueMicrotask(()=>i(new C(h,s,n,m)))}const a=i=>i.length>15&&i[11]==="/"&&i[0]==="a"&&i[1]==="p"&&i[2]==="p"&&i[3]==="l"&&i[4]==="i"&&i[5]==="c"&&i[6]==="a"&&i[7]==="t"&&i[8]==="i"&&
i[9]==="o"&&i[10]==="n"&&i[12]==="j"&&i[13]==="s"&&i[14]==="o"&&i[15]==="n",A=i=>i.length>4&&i[4]==="/"&&i[0]==="t"&&i[1]==="e"&&i[2]==="x"&&i[3]==="t";j.exports={getResolveErrorBodyCallback:g,isContentTypeApplicationJson:a,
isContentTypeText:A}}),59136:(function(j,L,c){const u=c(77030),C=c(34589),E=c(3440),{InvalidArgumentError:Q,ConnectTimeoutError:g}=c(68707),a=c(96603);function A(){}let i,t;global.FinalizationRegistry&&
!(process.env.NODE_V8_COVERAGE||process.env.UNDICI_NO_FG)?t=class{constructor(r){this._maxCachedSessions=r,this._sessionCache=new Map,this._sessionRegistry=new global.FinalizationRegistry(l=>{if(this.
_sessionCache.size<this._maxCachedSessions)return;const h=this._sessionCache.get(l);h!==void 0&&h.deref()===void 0&&this._sessionCache.delete(l)})}get(r){const l=this._sessionCache.get(r);return l?l.deref():
null}set(r,l){this._maxCachedSessions!==0&&(this._sessionCache.set(r,new WeakRef(l)),this._sessionRegistry.register(l,r))}}:t=class{constructor(r){this._maxCachedSessions=r,this._sessionCache=new Map}get(r){
return this._sessionCache.get(r)}set(r,l){if(this._maxCachedSessions!==0){if(this._sessionCache.size>=this._maxCachedSessions){const{value:h}=this._sessionCache.keys().next();this._sessionCache.delete(
h)}this._sessionCache.set(r,l)}}};function o({allowH2:n,maxCachedSessions:r,socketPath:l,timeout:h,session:w,...m}){if(r!=null&&(!Number.isInteger(r)||r<0))throw new Q("maxCachedSessions must be a pos\
itive integer or zero");const y={path:l,...m},k=new t(r??100);return h=h??1e4,n=n??!1,function({hostname:b,host:d,protocol:f,port:B,servername:p,localAddress:T,httpSocket:D},R){let F;if(f==="https:"){
i||(i=c(41692)),p=p||y.servername||E.getServerName(d)||null;const M=p||b;C(M);const G=w||k.get(M)||null;B=B||443,F=i.connect({highWaterMark:16384,...y,servername:p,session:G,localAddress:T,ALPNProtocols:n?
["http/1.1","h2"]:["http/1.1"],socket:D,port:B,host:b}),F.on("session",function(W){k.set(M,W)})}else C(!D,"httpSocket can only be sent on TLS update"),B=B||80,F=u.connect({highWaterMark:64*1024,...y,localAddress:T,
port:B,host:b});if(y.keepAlive==null||y.keepAlive){const M=y.keepAliveInitialDelay===void 0?6e4:y.keepAliveInitialDelay;F.setKeepAlive(!0,M)}const v=s(new WeakRef(F),{timeout:h,hostname:b,port:B});return F.
setNoDelay(!0).once(f==="https:"?"secureConnect":"connect",function(){if(queueMicrotask(v),R){const M=R;R=null,M(null,this)}}).on("error",function(M){if(queueMicrotask(v),R){const G=R;R=null,G(M)}}),F}}
const s=process.platform==="win32"?(n,r)=>{if(!r.timeout)return A;let l=null,h=null;const w=a.setFastTimeout(()=>{l=setImmediate(()=>{h=setImmediate(()=>e(n.deref(),r))})},r.timeout);return()=>{a.clearFastTimeout(
w),clearImmediate(l),clearImmediate(h)}}:(n,r)=>{if(!r.timeout)return A;let l=null;const h=a.setFastTimeout(()=>{l=setImmediate(()=>{e(n.deref(),r)})},r.timeout);return()=>{a.clearFastTimeout(h),clearImmediate(
l)}};function e(n,r){if(n==null)return;let l="Connect Timeout Error";Array.isArray(n.autoSelectFamilyAttemptedAddresses)?l+=` (attempted addresses: ${n.autoSelectFamilyAttemptedAddresses.join(", ")},`:
l+=` (attempted address: ${r.hostname}:${r.port},`,l+=` timeout: ${r.timeout}ms)`,E.destroy(n,new g(l))}j.exports=o}),10735:(function(j){const L={},c=["Accept","Accept-Encoding","Accept-Language","Acc\
ept-Ranges","Access-Control-Allow-Credentials","Access-Control-Allow-Headers","Access-Control-Allow-Methods","Access-Control-Allow-Origin","Access-Control-Expose-Headers","Access-Control-Max-Age","Acc\
ess-Control-Request-Headers","Access-Control-Request-Method","Age","Allow","Alt-Svc","Alt-Used","Authorization","Cache-Control","Clear-Site-Data","Connection","Content-Disposition","Content-Encoding",
"Content-Language","Content-Length","Content-Location","Content-Range","Content-Security-Policy","Content-Security-Policy-Report-Only","Content-Type","Cookie","Cross-Origin-Embedder-Policy","Cross-Ori\
gin-Opener-Policy","Cross-Origin-Resource-Policy","Date","Device-Memory","Downlink","ECT","ETag","Expect","Expect-CT","Expires","Forwarded","From","Host","If-Match","If-Modified-Since","If-None-Match",
"If-Range","If-Unmodified-Since","Keep-Alive","Last-Modified","Link","Location","Max-Forwards","Origin","Permissions-Policy","Pragma","Proxy-Authenticate","Proxy-Authorization","RTT","Range","Referer",
"Referrer-Policy","Refresh","Retry-After","Sec-WebSocket-Accept","Sec-WebSocket-Extensions","Sec-WebSocket-Key","Sec-WebSocket-Protocol","Sec-WebSocket-Version","Server","Server-Timing","Service-Worke\
r-Allowed","Service-Worker-Navigation-Preload","Set-Cookie","SourceMap","Strict-Transport-Security","Supports-Loading-Mode","TE","Timing-Allow-Origin","Trailer","Transfer-Encoding","Upgrade","Upgrade-\
Insecure-Requests","User-Agent","Vary","Via","WWW-Authenticate","X-Content-Type-Options","X-DNS-Prefetch-Control","X-Frame-Options","X-Permitted-Cross-Domain-Policies","X-Powered-By","X-Requested-With",
"X-XSS-Protection"];for(let u=0;u<c.length;++u){const C=c[u],E=C.toLowerCase();L[C]=L[E]=E}Object.setPrototypeOf(L,null),j.exports={wellknownHeaderNames:c,headerNameLowerCasedRecord:L}}),42414:(function(j,L,c){
const u=c(53053),C=c(57975),E=C.debuglog("undici"),Q=C.debuglog("fetch"),g=C.debuglog("websocket");let a=!1;const A={beforeConnect:u.channel("undici:client:beforeConnect"),connected:u.channel("undici:\
client:connected"),connectError:u.channel("undici:client:connectError"),sendHeaders:u.channel("undici:client:sendHeaders"),create:u.channel("undici:request:create"),bodySent:u.channel("undici:request:\
bodySent"),headers:u.channel("undici:request:headers"),trailers:u.channel("undici:request:trailers"),error:u.channel("undici:request:error"),open:u.channel("undici:websocket:open"),close:u.channel("un\
dici:websocket:close"),socketError:u.channel("undici:websocket:socket_error"),ping:u.channel("undici:websocket:ping"),pong:u.channel("undici:websocket:pong")};if(E.enabled||Q.enabled){const i=Q.enabled?
Q:E;u.channel("undici:client:beforeConnect").subscribe(t=>{const{connectParams:{version:o,protocol:s,port:e,host:n}}=t;i("connecting to %s using %s%s",`${n}${e?`:${e}`:""}`,s,o)}),u.channel("undici:cl\
ient:connected").subscribe(t=>{const{connectParams:{version:o,protocol:s,port:e,host:n}}=t;i("connected to %s using %s%s",`${n}${e?`:${e}`:""}`,s,o)}),u.channel("undici:client:connectError").subscribe(
t=>{const{connectParams:{version:o,protocol:s,port:e,host:n},error:r}=t;i("connection to %s using %s%s errored - %s",`${n}${e?`:${e}`:""}`,s,o,r.message)}),u.channel("undici:client:sendHeaders").subscribe(
t=>{const{request:{method:o,path:s,origin:e}}=t;i("sending request to %s %s/%s",o,e,s)}),u.channel("undici:request:headers").subscribe(t=>{const{request:{method:o,path:s,origin:e},response:{statusCode:n}}=t;
i("received response to %s %s/%s - HTTP %d",o,e,s,n)}),u.channel("undici:request:trailers").subscribe(t=>{const{request:{method:o,path:s,origin:e}}=t;i("trailers received from %s %s/%s",o,e,s)}),u.channel(
"undici:request:error").subscribe(t=>{const{request:{method:o,path:s,origin:e},error:n}=t;i("request to %s %s/%s errored - %s",o,e,s,n.message)}),a=!0}if(g.enabled){if(!a){const i=E.enabled?E:g;u.channel(
"undici:client:beforeConnect").subscribe(t=>{const{connectParams:{version:o,protocol:s,port:e,host:n}}=t;i("connecting to %s%s using %s%s",n,e?`:${e}`:"",s,o)}),u.channel("undici:client:connected").subscribe(
t=>{const{connectParams:{version:o,protocol:s,port:e,host:n}}=t;i("connected to %s%s using %s%s",n,e?`:${e}`:"",s,o)}),u.channel("undici:client:connectError").subscribe(t=>{const{connectParams:{version:o,
protocol:s,port:e,host:n},error:r}=t;i("connection to %s%s using %s%s errored - %s",n,e?`:${e}`:"",s,o,r.message)}),u.channel("undici:client:sendHeaders").subscribe(t=>{const{request:{method:o,path:s,
origin:e}}=t;i("sending request to %s %s/%s",o,e,s)})}u.channel("undici:websocket:open").subscribe(i=>{const{address:{address:t,port:o}}=i;g("connection opened %s%s",t,o?`:${o}`:"")}),u.channel("undic\
i:websocket:close").subscribe(i=>{const{websocket:t,code:o,reason:s}=i;g("closed connection to %s - %s %s",t.url,o,s)}),u.channel("undici:websocket:socket_error").subscribe(i=>{g("connection errored -\
 %s",i.message)}),u.channel("undici:websocket:ping").subscribe(i=>{g("ping received")}),u.channel("undici:websocket:pong").subscribe(i=>{g("pong received")})}j.exports={channels:A}}),68707:(function(j){
const L=Symbol.for("undici.error.UND_ERR");class c extends Error{constructor(de){super(de),this.name="UndiciError",this.code="UND_ERR"}static[Symbol.hasInstance](de){return de&&de[L]===!0}[L]=!0}const u=Symbol.
for("undici.error.UND_ERR_CONNECT_TIMEOUT");class C extends c{constructor(de){super(de),this.name="ConnectTimeoutError",this.message=de||"Connect Timeout Error",this.code="UND_ERR_CONNECT_TIMEOUT"}static[Symbol.
hasInstance](de){return de&&de[u]===!0}[u]=!0}const E=Symbol.for("undici.error.UND_ERR_HEADERS_TIMEOUT");class Q extends c{constructor(de){super(de),this.name="HeadersTimeoutError",this.message=de||"H\
eaders Timeout Error",this.code="UND_ERR_HEADERS_TIMEOUT"}static[Symbol.hasInstance](de){return de&&de[E]===!0}[E]=!0}const g=Symbol.for("undici.error.UND_ERR_HEADERS_OVERFLOW");class a extends c{constructor(de){
super(de),this.name="HeadersOverflowError",this.message=de||"Headers Overflow Error",this.code="UND_ERR_HEADERS_OVERFLOW"}static[Symbol.hasInstance](de){return de&&de[g]===!0}[g]=!0}const A=Symbol.for(
"undici.error.UND_ERR_BODY_TIMEOUT");class i extends c{constructor(de){super(de),this.name="BodyTimeoutError",this.message=de||"Body Timeout Error",this.code="UND_ERR_BODY_TIMEOUT"}static[Symbol.hasInstance](de){
return de&&de[A]===!0}[A]=!0}const t=Symbol.for("undici.error.UND_ERR_RESPONSE_STATUS_CODE");class o extends c{constructor(de,Ze,fe,z){super(de),this.name="ResponseStatusCodeError",this.message=de||"R\
esponse Status Code Error",this.code="UND_ERR_RESPONSE_STATUS_CODE",this.body=z,this.status=Ze,this.statusCode=Ze,this.headers=fe}static[Symbol.hasInstance](de){return de&&de[t]===!0}[t]=!0}const s=Symbol.
for("undici.error.UND_ERR_INVALID_ARG");class e extends c{constructor(de){super(de),this.name="InvalidArgumentError",this.message=de||"Invalid Argument Error",this.code="UND_ERR_INVALID_ARG"}static[Symbol.
hasInstance](de){return de&&de[s]===!0}[s]=!0}const n=Symbol.for("undici.error.UND_ERR_INVALID_RETURN_VALUE");class r extends c{constructor(de){super(de),this.name="InvalidReturnValueError",this.message=
de||"Invalid Return Value Error",this.code="UND_ERR_INVALID_RETURN_VALUE"}static[Symbol.hasInstance](de){return de&&de[n]===!0}[n]=!0}const l=Symbol.for("undici.error.UND_ERR_ABORT");class h extends c{constructor(de){
super(de),this.name="AbortError",this.message=de||"The operation was aborted",this.code="UND_ERR_ABORT"}static[Symbol.hasInstance](de){return de&&de[l]===!0}[l]=!0}const w=Symbol.for("undici.error.UND\
_ERR_ABORTED");class m extends h{constructor(de){super(de),this.name="AbortError",this.message=de||"Request aborted",this.code="UND_ERR_ABORTED"}static[Symbol.hasInstance](de){return de&&de[w]===!0}[w]=!0}
const y=Symbol.for("undici.error.UND_ERR_INFO");class k extends c{constructor(de){super(de),this.name="InformationalError",this.message=de||"Request information",this.code="UND_ERR_INFO"}static[Symbol.
hasInstance](de){return de&&de[y]===!0}[y]=!0}const S=Symbol.for("undici.error.UND_ERR_REQ_CONTENT_LENGTH_MISMATCH");class b extends c{constructor(de){super(de),this.name="RequestContentLengthMismatch\
Error",this.message=de||"Request body length does not match content-length header",this.code="UND_ERR_REQ_CONTENT_LENGTH_MISMATCH"}static[Symbol.hasInstance](de){return de&&de[S]===!0}[S]=!0}const d=Symbol.
for("undici.error.UND_ERR_RES_CONTENT_LENGTH_MISMATCH");class f extends c{constructor(de){super(de),this.name="ResponseContentLengthMismatchError",this.message=de||"Response body length does not match\
 content-length header",this.code="UND_ERR_RES_CONTENT_LENGTH_MISMATCH"}static[Symbol.hasInstance](de){return de&&de[d]===!0}[d]=!0}const B=Symbol.for("undici.error.UND_ERR_DESTROYED");class p extends c{constructor(de){
super(de),this.name="ClientDestroyedError",this.message=de||"The client is destroyed",this.code="UND_ERR_DESTROYED"}static[Symbol.hasInstance](de){return de&&de[B]===!0}[B]=!0}const T=Symbol.for("undi\
ci.error.UND_ERR_CLOSED");class D extends c{constructor(de){super(de),this.name="ClientClosedError",this.message=de||"The client is closed",this.code="UND_ERR_CLOSED"}static[Symbol.hasInstance](de){return de&&
de[T]===!0}[T]=!0}const R=Symbol.for("undici.error.UND_ERR_SOCKET");class F extends c{constructor(de,Ze){super(de),this.name="SocketError",this.message=de||"Socket error",this.code="UND_ERR_SOCKET",this.
socket=Ze}static[Symbol.hasInstance](de){return de&&de[R]===!0}[R]=!0}const v=Symbol.for("undici.error.UND_ERR_NOT_SUPPORTED");class M extends c{constructor(de){super(de),this.name="NotSupportedError",
this.message=de||"Not supported error",this.code="UND_ERR_NOT_SUPPORTED"}static[Symbol.hasInstance](de){return de&&de[v]===!0}[v]=!0}const G=Symbol.for("undici.error.UND_ERR_BPL_MISSING_UPSTREAM");class W extends c{constructor(de){
super(de),this.name="MissingUpstreamError",this.message=de||"No upstream has been added to the BalancedPool",this.code="UND_ERR_BPL_MISSING_UPSTREAM"}static[Symbol.hasInstance](de){return de&&de[G]===
!0}[G]=!0}const K=Symbol.for("undici.error.UND_ERR_HTTP_PARSER");class Ie extends Error{constructor(de,Ze,fe){super(de),this.name="HTTPParserError",this.code=Ze?`HPE_${Ze}`:void 0,this.data=fe?fe.toString():
void 0}static[Symbol.hasInstance](de){return de&&de[K]===!0}[K]=!0}const Te=Symbol.for("undici.error.UND_ERR_RES_EXCEEDED_MAX_SIZE");class Ge extends c{constructor(de){super(de),this.name="ResponseExc\
eededMaxSizeError",this.message=de||"Response content exceeded max size",this.code="UND_ERR_RES_EXCEEDED_MAX_SIZE"}static[Symbol.hasInstance](de){return de&&de[Te]===!0}[Te]=!0}const Ye=Symbol.for("un\
dici.error.UND_ERR_REQ_RETRY");class Xe extends c{constructor(de,Ze,{headers:fe,data:z}){super(de),this.name="RequestRetryError",this.message=de||"Request retry error",this.code="UND_ERR_REQ_RETRY",this.
statusCode=Ze,this.data=z,this.headers=fe}static[Symbol.hasInstance](de){return de&&de[Ye]===!0}[Ye]=!0}const ot=Symbol.for("undici.error.UND_ERR_RESPONSE");class ut extends c{constructor(de,Ze,{headers:fe,
data:z}){super(de),this.name="ResponseError",this.message=de||"Response error",this.code="UND_ERR_RESPONSE",this.statusCode=Ze,this.data=z,this.headers=fe}static[Symbol.hasInstance](de){return de&&de[ot]===
!0}[ot]=!0}const it=Symbol.for("undici.error.UND_ERR_PRX_TLS");class et extends c{constructor(de,Ze,fe){super(Ze,{cause:de,...fe??{}}),this.name="SecureProxyConnectionError",this.message=Ze||"Secure P\
roxy Connection failed",this.code="UND_ERR_PRX_TLS",this.cause=de}static[Symbol.hasInstance](de){return de&&de[it]===!0}[it]=!0}const ke=Symbol.for("undici.error.UND_ERR_WS_MESSAGE_SIZE_EXCEEDED");class ie extends c{constructor(de){
super(de),this.name="MessageSizeExceededError",this.message=de||"Max decompressed message size exceeded",this.code="UND_ERR_WS_MESSAGE_SIZE_EXCEEDED"}static[Symbol.hasInstance](de){return de&&de[ke]===
!0}get[ke](){return!0}}j.exports={AbortError:h,HTTPParserError:Ie,UndiciError:c,HeadersTimeoutError:Q,HeadersOverflowError:a,BodyTimeoutError:i,RequestContentLengthMismatchError:b,ConnectTimeoutError:C,
ResponseStatusCodeError:o,InvalidArgumentError:e,InvalidReturnValueError:r,RequestAbortedError:m,ClientDestroyedError:p,ClientClosedError:D,InformationalError:k,SocketError:F,NotSupportedError:M,ResponseContentLengthMismatchError:f,
BalancedPoolMissingUpstreamError:W,ResponseExceededMaxSizeError:Ge,RequestRetryError:Xe,ResponseError:ut,SecureProxyConnectionError:et,MessageSizeExceededError:ie}}),44655:(function(j,L,c){const{InvalidArgumentError:u,
NotSupportedError:C}=c(68707),E=c(34589),{isValidHTTPToken:Q,isValidHeaderValue:g,isStream:a,destroy:A,isBuffer:i,isFormDataLike:t,isIterable:o,isBlobLike:s,buildURL:e,validateHandler:n,getServerName:r,
normalizedMethodRecords:l}=c(3440),{channels:h}=c(42414),{headerNameLowerCasedRecord:w}=c(10735),m=/[^\u0021-\u00ff]/,y=Symbol("handler");class k{constructor(d,{path:f,method:B,body:p,headers:T,query:D,
idempotent:R,blocking:F,upgrade:v,headersTimeout:M,bodyTimeout:G,reset:W,throwOnError:K,expectContinue:Ie,servername:Te},Ge){if(typeof f!="string")throw new u("path must be a string");if(f[0]!=="/"&&!(f.
startsWith("http://")||f.startsWith("https://"))&&B!=="CONNECT")throw new u("path must be an absolute URL or start with a slash");if(m.test(f))throw new u("invalid request path");if(typeof B!="string")
throw new u("method must be a string");if(l[B]===void 0&&!Q(B))throw new u("invalid request method");if(v&&typeof v!="string")throw new u("upgrade must be a string");if(v&&!g(v))throw new u("invalid u\
pgrade header");if(M!=null&&(!Number.isFinite(M)||M<0))throw new u("invalid headersTimeout");if(G!=null&&(!Number.isFinite(G)||G<0))throw new u("invalid bodyTimeout");if(W!=null&&typeof W!="boolean")throw new u(
"invalid reset");if(Ie!=null&&typeof Ie!="boolean")throw new u("invalid expectContinue");if(this.headersTimeout=M,this.bodyTimeout=G,this.throwOnError=K===!0,this.method=B,this.abort=null,p==null)this.
body=null;else if(a(p)){this.body=p;const Ye=this.body._readableState;(!Ye||!Ye.autoDestroy)&&(this.endHandler=function(){A(this)},this.body.on("end",this.endHandler)),this.errorHandler=Xe=>{this.abort?
this.abort(Xe):this.error=Xe},this.body.on("error",this.errorHandler)}else if(i(p))this.body=p.byteLength?p:null;else if(ArrayBuffer.isView(p))this.body=p.buffer.byteLength?Buffer.from(p.buffer,p.byteOffset,
p.byteLength):null;else if(p instanceof ArrayBuffer)this.body=p.byteLength?Buffer.from(p):null;else if(typeof p=="string")this.body=p.length?Buffer.from(p):null;else if(t(p)||o(p)||s(p))this.body=p;else
throw new u("body must be a string, a Buffer, a Readable stream, an iterable, or an async iterable");if(this.completed=!1,this.aborted=!1,this.upgrade=v||null,this.path=D?e(f,D):f,this.origin=d,this.idempotent=
R??(B==="HEAD"||B==="GET"),this.blocking=F??!1,this.reset=W??null,this.host=null,this.contentLength=null,this.contentType=null,this.headers=[],this.expectContinue=Ie??!1,Array.isArray(T)){if(T.length%
2!==0)throw new u("headers array must be even");for(let Ye=0;Ye<T.length;Ye+=2)S(this,T[Ye],T[Ye+1])}else if(T&&typeof T=="object")if(T[Symbol.iterator])for(const Ye of T){if(!Array.isArray(Ye)||Ye.length!==
2)throw new u("headers must be in key-value pair format");S(this,Ye[0],Ye[1])}else{const Ye=Object.keys(T);for(let Xe=0;Xe<Ye.length;++Xe)S(this,Ye[Xe],T[Ye[Xe]])}else if(T!=null)throw new u("headers \
must be an object or an array");n(Ge,B,v),this.servername=Te||r(this.host),this[y]=Ge,h.create.hasSubscribers&&h.create.publish({request:this})}onBodySent(d){if(this[y].onBodySent)try{return this[y].onBodySent(
d)}catch(f){this.abort(f)}}onRequestSent(){if(h.bodySent.hasSubscribers&&h.bodySent.publish({request:this}),this[y].onRequestSent)try{return this[y].onRequestSent()}catch(d){this.abort(d)}}onConnect(d){
if(E(!this.aborted),E(!this.completed),this.error)d(this.error);else return this.abort=d,this[y].onConnect(d)}onResponseStarted(){return this[y].onResponseStarted?.()}onHeaders(d,f,B,p){E(!this.aborted),
E(!this.completed),h.headers.hasSubscribers&&h.headers.publish({request:this,response:{statusCode:d,headers:f,statusText:p}});try{return this[y].onHeaders(d,f,B,p)}catch(T){this.abort(T)}}onData(d){E(
!this.aborted),E(!this.completed);try{return this[y].onData(d)}catch(f){return this.abort(f),!1}}onUpgrade(d,f,B,p=""){this.onFinally(),E(!this.aborted),E(!this.completed),d!==null&&this.#e(d,f,p);const T=this[y].
onUpgrade(d,f,B);return this.aborted||(this.completed=!0,d!==null&&this.#t()),T}onUpgradeResponse(d,f,B,p=""){E(!this.aborted),E(this.completed),h.headers.hasSubscribers&&this.#e(d,B(f),p),this.#t()}onUpgradeError(d){
E(!this.aborted),E(this.completed),h.error.hasSubscribers&&h.error.publish({request:this,error:d})}#e(d,f,B){h.headers.hasSubscribers&&h.headers.publish({request:this,response:{statusCode:d,headers:f,
statusText:B}})}#t(){h.trailers.hasSubscribers&&h.trailers.publish({request:this,trailers:[]})}onComplete(d){this.onFinally(),E(!this.aborted),this.completed=!0,h.trailers.hasSubscribers&&h.trailers.publish(
{request:this,trailers:d});try{return this[y].onComplete(d)}catch(f){this.onError(f)}}onError(d){if(this.onFinally(),h.error.hasSubscribers&&h.error.publish({request:this,error:d}),!this.aborted)return this.
aborted=!0,this[y].onError(d)}onFinally(){this.errorHandler&&(this.body.off("error",this.errorHandler),this.errorHandler=null),this.endHandler&&(this.body.off("end",this.endHandler),this.endHandler=null)}addHeader(d,f){
return S(this,d,f),this}}function S(b,d,f){if(f&&typeof f=="object"&&!Array.isArray(f))throw new u(`invalid ${d} header`);if(f===void 0)return;let B=w[d];if(B===void 0&&(B=d.toLowerCase(),w[B]===void 0&&
!Q(B)))throw new u("invalid header key");if(Array.isArray(f)){const p=[];for(let T=0;T<f.length;T++)if(typeof f[T]=="string"){if(!g(f[T]))throw new u(`invalid ${d} header`);p.push(f[T])}else if(f[T]===
null)p.push("");else{if(typeof f[T]=="object")throw new u(`invalid ${d} header`);{const D=`${f[T]}`;if(!g(D))throw new u(`invalid ${d} header`);p.push(D)}}f=p}else if(typeof f=="string"){if(!g(f))throw new u(
`invalid ${d} header`)}else if(f===null)f="";else if(f=`${f}`,!g(f))throw new u(`invalid ${d} header`);if(B==="host"){if(b.host!==null)throw new u("duplicate host header");if(typeof f!="string")throw new u(
"invalid host header");b.host=f}else if(B==="content-length"){if(b.contentLength!==null)throw new u("duplicate content-length header");if(b.contentLength=parseInt(f,10),!Number.isFinite(b.contentLength))
throw new u("invalid content-length header")}else if(b.contentType===null&&B==="content-type")b.contentType=f,b.headers.push(d,f);else{if(B==="transfer-encoding"||B==="keep-alive"||B==="upgrade")throw new u(
`invalid ${B} header`);if(B==="connection"){const p=typeof f=="string"?f.toLowerCase():null;if(p!=="close"&&p!=="keep-alive")throw new u("invalid connection header");p==="close"&&(b.reset=!0)}else{if(B===
"expect")throw new C("expect header not supported");b.headers.push(d,f)}}}j.exports=k}),36443:(function(j){j.exports={kClose:Symbol("close"),kDestroy:Symbol("destroy"),kDispatch:Symbol("dispatch"),kUrl:Symbol(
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
ncurrent streams"),kNoProxyAgent:Symbol("no proxy agent"),kHttpProxyAgent:Symbol("http proxy agent"),kHttpsProxyAgent:Symbol("https proxy agent")}}),67752:(function(j,L,c){const{wellknownHeaderNames:u,
headerNameLowerCasedRecord:C}=c(10735);class E{value=null;left=null;middle=null;right=null;code;constructor(A,i,t){if(t===void 0||t>=A.length)throw new TypeError("Unreachable");if((this.code=A.charCodeAt(
t))>127)throw new TypeError("key must be ascii string");A.length!==++t?this.middle=new E(A,i,t):this.value=i}add(A,i){const t=A.length;if(t===0)throw new TypeError("Unreachable");let o=0,s=this;for(;;){
const e=A.charCodeAt(o);if(e>127)throw new TypeError("key must be ascii string");if(s.code===e)if(t===++o){s.value=i;break}else if(s.middle!==null)s=s.middle;else{s.middle=new E(A,i,o);break}else if(s.
code<e)if(s.left!==null)s=s.left;else{s.left=new E(A,i,o);break}else if(s.right!==null)s=s.right;else{s.right=new E(A,i,o);break}}}search(A){const i=A.length;let t=0,o=this;for(;o!==null&&t<i;){let s=A[t];
for(s<=90&&s>=65&&(s|=32);o!==null;){if(s===o.code){if(i===++t)return o;o=o.middle;break}o=o.code<s?o.left:o.right}}return null}}class Q{node=null;insert(A,i){this.node===null?this.node=new E(A,i,0):this.
node.add(A,i)}lookup(A){return this.node?.search(A)?.value??null}}const g=new Q;for(let a=0;a<u.length;++a){const A=C[u[a]];g.insert(A,A)}j.exports={TernarySearchTree:Q,tree:g}}),3440:(function(j,L,c){
const u=c(34589),{kDestroyed:C,kBodyUsed:E,kListeners:Q,kBody:g}=c(36443),{IncomingMessage:a}=c(37067),A=c(57075),i=c(77030),{Blob:t}=c(4573),o=c(57975),{stringify:s}=c(41792),{EventEmitter:e}=c(78474),
{InvalidArgumentError:n}=c(68707),{headerNameLowerCasedRecord:r}=c(10735),{tree:l}=c(67752),[h,w]=process.versions.node.split(".").map(Y=>Number(Y));class m{constructor($){this[g]=$,this[E]=!1}async*[Symbol.
asyncIterator](){u(!this[E],"disturbed"),this[E]=!0,yield*this[g]}}function y(Y){return S(Y)?(G(Y)===0&&Y.on("data",function(){u(!1)}),typeof Y.readableDidRead!="boolean"&&(Y[E]=!1,e.prototype.on.call(
Y,"data",function(){this[E]=!0})),Y):Y&&typeof Y.pipeTo=="function"?new m(Y):Y&&typeof Y!="string"&&!ArrayBuffer.isView(Y)&&M(Y)?new m(Y):Y}function k(){}function S(Y){return Y&&typeof Y=="object"&&typeof Y.
pipe=="function"&&typeof Y.on=="function"}function b(Y){if(Y===null)return!1;if(Y instanceof t)return!0;if(typeof Y!="object")return!1;{const $=Y[Symbol.toStringTag];return($==="Blob"||$==="File")&&("\
stream"in Y&&typeof Y.stream=="function"||"arrayBuffer"in Y&&typeof Y.arrayBuffer=="function")}}function d(Y,$){if(Y.includes("?")||Y.includes("#"))throw new Error('Query params cannot be passed when \
url already contains "?" or "#".');const Z=s($);return Z&&(Y+="?"+Z),Y}function f(Y){const $=parseInt(Y,10);return $===Number(Y)&&$>=0&&$<=65535}function B(Y){return Y!=null&&Y[0]==="h"&&Y[1]==="t"&&Y[2]===
"t"&&Y[3]==="p"&&(Y[4]===":"||Y[4]==="s"&&Y[5]===":")}function p(Y){if(typeof Y=="string"){if(Y=new URL(Y),!B(Y.origin||Y.protocol))throw new n("Invalid URL protocol: the URL must start with `http:` o\
r `https:`.");return Y}if(!Y||typeof Y!="object")throw new n("Invalid URL: The URL argument must be a non-null object.");if(!(Y instanceof URL)){if(Y.port!=null&&Y.port!==""&&f(Y.port)===!1)throw new n(
"Invalid URL: port must be a valid integer or a string representation of an integer.");if(Y.path!=null&&typeof Y.path!="string")throw new n("Invalid URL path: the path must be a string or null/undefin\
ed.");if(Y.pathname!=null&&typeof Y.pathname!="string")throw new n("Invalid URL pathname: the pathname must be a string or null/undefined.");if(Y.hostname!=null&&typeof Y.hostname!="string")throw new n(
"Invalid URL hostname: the hostname must be a string or null/undefined.");if(Y.origin!=null&&typeof Y.origin!="string")throw new n("Invalid URL origin: the origin must be a string or null/undefined.");
if(!B(Y.origin||Y.protocol))throw new n("Invalid URL protocol: the URL must start with `http:` or `https:`.");const $=Y.port!=null?Y.port:Y.protocol==="https:"?443:80;let Z=Y.origin!=null?Y.origin:`${Y.
protocol||""}//${Y.hostname||""}:${$}`,Ce=Y.path!=null?Y.path:`${Y.pathname||""}${Y.search||""}`;return Z[Z.length-1]==="/"&&(Z=Z.slice(0,Z.length-1)),Ce&&Ce[0]!=="/"&&(Ce=`/${Ce}`),new URL(`${Z}${Ce}`)}
if(!B(Y.origin||Y.protocol))throw new n("Invalid URL protocol: the URL must start with `http:` or `https:`.");return Y}function T(Y){if(Y=p(Y),Y.pathname!=="/"||Y.search||Y.hash)throw new n("invalid u\
rl");return Y}function D(Y){if(Y[0]==="["){const Z=Y.indexOf("]");return u(Z!==-1),Y.substring(1,Z)}const $=Y.indexOf(":");return $===-1?Y:Y.substring(0,$)}function R(Y){if(!Y)return null;u(typeof Y==
"string");const $=D(Y);return i.isIP($)?"":$}function F(Y){return JSON.parse(JSON.stringify(Y))}function v(Y){return Y!=null&&typeof Y[Symbol.asyncIterator]=="function"}function M(Y){return Y!=null&&(typeof Y[Symbol.
iterator]=="function"||typeof Y[Symbol.asyncIterator]=="function")}function G(Y){if(Y==null)return 0;if(S(Y)){const $=Y._readableState;return $&&$.objectMode===!1&&$.ended===!0&&Number.isFinite($.length)?
$.length:null}else{if(b(Y))return Y.size!=null?Y.size:null;if(ut(Y))return Y.byteLength}return null}function W(Y){return Y&&!!(Y.destroyed||Y[C]||A.isDestroyed?.(Y))}function K(Y,$){Y==null||!S(Y)||W(
Y)||(typeof Y.destroy=="function"?(Object.getPrototypeOf(Y).constructor===a&&(Y.socket=null),Y.destroy($)):$&&queueMicrotask(()=>{Y.emit("error",$)}),Y.destroyed!==!0&&(Y[C]=!0))}const Ie=/timeout=(\d+)/;
function Te(Y){const $=Y.toString().match(Ie);return $?parseInt($[1],10)*1e3:null}function Ge(Y){return typeof Y=="string"?r[Y]??Y.toLowerCase():l.lookup(Y)??Y.toString("latin1").toLowerCase()}function Ye(Y){
return l.lookup(Y)??Y.toString("latin1").toLowerCase()}function Xe(Y,$){$===void 0&&($={});for(let Z=0;Z<Y.length;Z+=2){const Ce=Ge(Y[Z]);let me=$[Ce];if(me)typeof me=="string"&&(me=[me],$[Ce]=me),me.
push(Y[Z+1].toString("utf8"));else{const oe=Y[Z+1];typeof oe=="string"?$[Ce]=oe:$[Ce]=Array.isArray(oe)?oe.map(Fe=>Fe.toString("utf8")):oe.toString("utf8")}}return"content-length"in $&&"content-dispos\
ition"in $&&($["content-disposition"]=Buffer.from($["content-disposition"]).toString("latin1")),$}function ot(Y){const $=Y.length,Z=new Array($);let Ce=!1,me=-1,oe,Fe,Ve=0;for(let At=0;At<Y.length;At+=
2)oe=Y[At],Fe=Y[At+1],typeof oe!="string"&&(oe=oe.toString()),typeof Fe!="string"&&(Fe=Fe.toString("utf8")),Ve=oe.length,Ve===14&&oe[7]==="-"&&(oe==="content-length"||oe.toLowerCase()==="content-lengt\
h")?Ce=!0:Ve===19&&oe[7]==="-"&&(oe==="content-disposition"||oe.toLowerCase()==="content-disposition")&&(me=At+1),Z[At]=oe,Z[At+1]=Fe;return Ce&&me!==-1&&(Z[me]=Buffer.from(Z[me]).toString("latin1")),
Z}function ut(Y){return Y instanceof Uint8Array||Buffer.isBuffer(Y)}function it(Y,$,Z){if(!Y||typeof Y!="object")throw new n("handler must be an object");if(typeof Y.onConnect!="function")throw new n(
"invalid onConnect method");if(typeof Y.onError!="function")throw new n("invalid onError method");if(typeof Y.onBodySent!="function"&&Y.onBodySent!==void 0)throw new n("invalid onBodySent method");if(Z||
$==="CONNECT"){if(typeof Y.onUpgrade!="function")throw new n("invalid onUpgrade method")}else{if(typeof Y.onHeaders!="function")throw new n("invalid onHeaders method");if(typeof Y.onData!="function")throw new n(
"invalid onData method");if(typeof Y.onComplete!="function")throw new n("invalid onComplete method")}}function et(Y){return!!(Y&&(A.isDisturbed(Y)||Y[E]))}function ke(Y){return!!(Y&&A.isErrored(Y))}function ie(Y){
return!!(Y&&A.isReadable(Y))}function Me(Y){return{localAddress:Y.localAddress,localPort:Y.localPort,remoteAddress:Y.remoteAddress,remotePort:Y.remotePort,remoteFamily:Y.remoteFamily,timeout:Y.timeout,
bytesWritten:Y.bytesWritten,bytesRead:Y.bytesRead}}function de(Y){let $;return new ReadableStream({async start(){$=Y[Symbol.asyncIterator]()},async pull(Z){const{done:Ce,value:me}=await $.next();if(Ce)
queueMicrotask(()=>{Z.close(),Z.byobRequest?.respond(0)});else{const oe=Buffer.isBuffer(me)?me:Buffer.from(me);oe.byteLength&&Z.enqueue(new Uint8Array(oe))}return Z.desiredSize>0},async cancel(Z){await $.
return()},type:"bytes"})}function Ze(Y){return Y&&typeof Y=="object"&&typeof Y.append=="function"&&typeof Y.delete=="function"&&typeof Y.get=="function"&&typeof Y.getAll=="function"&&typeof Y.has=="fu\
nction"&&typeof Y.set=="function"&&Y[Symbol.toStringTag]==="FormData"}function fe(Y,$){return"addEventListener"in Y?(Y.addEventListener("abort",$,{once:!0}),()=>Y.removeEventListener("abort",$)):(Y.addListener(
"abort",$),()=>Y.removeListener("abort",$))}const z=typeof String.prototype.toWellFormed=="function",q=typeof String.prototype.isWellFormed=="function";function Ae(Y){return z?`${Y}`.toWellFormed():o.
toUSVString(Y)}function ge(Y){return q?`${Y}`.isWellFormed():Ae(Y)===`${Y}`}function De(Y){switch(Y){case 34:case 40:case 41:case 44:case 47:case 58:case 59:case 60:case 61:case 62:case 63:case 64:case 91:case 92:case 93:case 123:case 125:
return!1;default:return Y>=33&&Y<=126}}function xe(Y){if(Y.length===0)return!1;for(let $=0;$<Y.length;++$)if(!De(Y.charCodeAt($)))return!1;return!0}const ze=/[^\t\x20-\x7e\x80-\xff]/;function ct(Y){return!ze.
test(Y)}function nt(Y){if(Y==null||Y==="")return{start:0,end:null,size:null};const $=Y?Y.match(/^bytes (\d+)-(\d+)\/(\d+)?$/):null;return $?{start:parseInt($[1]),end:$[2]?parseInt($[2]):null,size:$[3]?
parseInt($[3]):null}:null}function qe(Y,$,Z){return(Y[Q]??=[]).push([$,Z]),Y.on($,Z),Y}function Oe(Y){for(const[$,Z]of Y[Q]??[])Y.removeListener($,Z);Y[Q]=null}function st(Y,$,Z){try{$.onError(Z),u($.
aborted)}catch(Ce){Y.emit("error",Ce)}}const gt=Object.create(null);gt.enumerable=!0;const We={delete:"DELETE",DELETE:"DELETE",get:"GET",GET:"GET",head:"HEAD",HEAD:"HEAD",options:"OPTIONS",OPTIONS:"OP\
TIONS",post:"POST",POST:"POST",put:"PUT",PUT:"PUT"},Ne={...We,patch:"patch",PATCH:"PATCH"};Object.setPrototypeOf(We,null),Object.setPrototypeOf(Ne,null),j.exports={kEnumerableProperty:gt,nop:k,isDisturbed:et,
isErrored:ke,isReadable:ie,toUSVString:Ae,isUSVString:ge,isBlobLike:b,parseOrigin:T,parseURL:p,getServerName:R,isStream:S,isIterable:M,isAsyncIterable:v,isDestroyed:W,headerNameToString:Ge,bufferToLowerCasedHeaderName:Ye,
addListener:qe,removeAllListeners:Oe,errorRequest:st,parseRawHeaders:ot,parseHeaders:Xe,parseKeepAliveTimeout:Te,destroy:K,bodyLength:G,deepClone:F,ReadableStreamFrom:de,isBuffer:ut,validateHandler:it,
getSocketInfo:Me,isFormDataLike:Ze,buildURL:d,addAbortListener:fe,isValidHTTPToken:xe,isValidHeaderValue:ct,isTokenCharCode:De,parseRangeHeader:nt,normalizedMethodRecordsBase:We,normalizedMethodRecords:Ne,
isValidPort:f,isHttpOrHttpsPrefixed:B,nodeMajor:h,nodeMinor:w,safeHTTPMethods:["GET","HEAD","OPTIONS","TRACE"],wrapRequestBody:y}}),57405:(function(j,L,c){const{InvalidArgumentError:u}=c(68707),{kClients:C,
kRunning:E,kClose:Q,kDestroy:g,kDispatch:a,kInterceptors:A}=c(36443),i=c(21841),t=c(30628),o=c(23701),s=c(3440),e=c(25092),n=Symbol("onConnect"),r=Symbol("onDisconnect"),l=Symbol("onConnectionError"),
h=Symbol("maxRedirections"),w=Symbol("onDrain"),m=Symbol("factory"),y=Symbol("options");function k(b,d){return d&&d.connections===1?new o(b,d):new t(b,d)}class S extends i{constructor({factory:d=k,maxRedirections:f=0,
connect:B,tls:p,...T}={}){if(typeof d!="function")throw new u("factory must be a function.");if(B!=null&&typeof B!="function"&&typeof B!="object")throw new u("connect must be a function or an object");
if(!Number.isInteger(f)||f<0)throw new u("maxRedirections must be a positive number");super(T),B&&typeof B!="function"&&(B={...B}),p&&typeof p!="function"&&(p={...p}),this[A]=T.interceptors?.Agent&&Array.
isArray(T.interceptors.Agent)?T.interceptors.Agent:[e({maxRedirections:f})],this[y]={...s.deepClone(T),connect:B,tls:p},this[y].interceptors=T.interceptors?{...T.interceptors}:void 0,this[h]=f,this[m]=
d,this[C]=new Map,this[w]=(D,R)=>{this.emit("drain",D,[this,...R])},this[n]=(D,R)=>{this.emit("connect",D,[this,...R])},this[r]=(D,R,F)=>{this.emit("disconnect",D,[this,...R],F)},this[l]=(D,R,F)=>{this.
emit("connectionError",D,[this,...R],F)}}get[E](){let d=0;for(const f of this[C].values())d+=f[E];return d}[a](d,f){let B;if(d.origin&&(typeof d.origin=="string"||d.origin instanceof URL))B=String(d.origin);else
throw new u("opts.origin must be a non-empty string or URL.");let p=this[C].get(B);return p||(p=this[m](d.origin,this[y]).on("drain",this[w]).on("connect",this[n]).on("disconnect",this[r]).on("connect\
ionError",this[l]),this[C].set(B,p)),p.dispatch(d,f)}async[Q](){const d=[];for(const f of this[C].values())d.push(f.close());this[C].clear(),await Promise.all(d)}async[g](d){const f=[];for(const B of this[C].
values())f.push(B.destroy(d));this[C].clear(),await Promise.all(f)}}j.exports=S}),837:(function(j,L,c){const{BalancedPoolMissingUpstreamError:u,InvalidArgumentError:C}=c(68707),{PoolBase:E,kClients:Q,
kNeedDrain:g,kAddClient:a,kRemoveClient:A,kGetDispatcher:i}=c(42128),t=c(30628),{kUrl:o,kInterceptors:s}=c(36443),{parseOrigin:e}=c(3440),n=Symbol("factory"),r=Symbol("options"),l=Symbol("kGreatestCom\
monDivisor"),h=Symbol("kCurrentWeight"),w=Symbol("kIndex"),m=Symbol("kWeight"),y=Symbol("kMaxWeightPerServer"),k=Symbol("kErrorPenalty");function S(f,B){if(f===0)return B;for(;B!==0;){const p=B;B=f%B,
f=p}return f}function b(f,B){return new t(f,B)}class d extends E{constructor(B=[],{factory:p=b,...T}={}){if(super(),this[r]=T,this[w]=-1,this[h]=0,this[y]=this[r].maxWeightPerServer||100,this[k]=this[r].
errorPenalty||15,Array.isArray(B)||(B=[B]),typeof p!="function")throw new C("factory must be a function.");this[s]=T.interceptors?.BalancedPool&&Array.isArray(T.interceptors.BalancedPool)?T.interceptors.
BalancedPool:[],this[n]=p;for(const D of B)this.addUpstream(D);this._updateBalancedPoolStats()}addUpstream(B){const p=e(B).origin;if(this[Q].find(D=>D[o].origin===p&&D.closed!==!0&&D.destroyed!==!0))return this;
const T=this[n](p,Object.assign({},this[r]));this[a](T),T.on("connect",()=>{T[m]=Math.min(this[y],T[m]+this[k])}),T.on("connectionError",()=>{T[m]=Math.max(1,T[m]-this[k]),this._updateBalancedPoolStats()}),
T.on("disconnect",(...D)=>{const R=D[2];R&&R.code==="UND_ERR_SOCKET"&&(T[m]=Math.max(1,T[m]-this[k]),this._updateBalancedPoolStats())});for(const D of this[Q])D[m]=this[y];return this._updateBalancedPoolStats(),
this}_updateBalancedPoolStats(){let B=0;for(let p=0;p<this[Q].length;p++)B=S(this[Q][p][m],B);this[l]=B}removeUpstream(B){const p=e(B).origin,T=this[Q].find(D=>D[o].origin===p&&D.closed!==!0&&D.destroyed!==
!0);return T&&this[A](T),this}get upstreams(){return this[Q].filter(B=>B.closed!==!0&&B.destroyed!==!0).map(B=>B[o].origin)}[i](){if(this[Q].length===0)throw new u;if(!this[Q].find(R=>!R[g]&&R.closed!==
!0&&R.destroyed!==!0)||this[Q].map(R=>R[g]).reduce((R,F)=>R&&F,!0))return;let T=0,D=this[Q].findIndex(R=>!R[g]);for(;T++<this[Q].length;){this[w]=(this[w]+1)%this[Q].length;const R=this[Q][this[w]];if(R[m]>
this[Q][D][m]&&!R[g]&&(D=this[w]),this[w]===0&&(this[h]=this[h]-this[l],this[h]<=0&&(this[h]=this[y])),R[m]>=this[h]&&!R[g])return R}return this[h]=this[Q][D][m],this[w]=D,this[Q][D]}}j.exports=d}),637:(function(j,L,c){
const u=c(34589),C=c(3440),{channels:E}=c(42414),Q=c(96603),{RequestContentLengthMismatchError:g,ResponseContentLengthMismatchError:a,RequestAbortedError:A,InvalidArgumentError:i,HeadersTimeoutError:t,
HeadersOverflowError:o,SocketError:s,InformationalError:e,BodyTimeoutError:n,HTTPParserError:r,ResponseExceededMaxSizeError:l}=c(68707),{kUrl:h,kReset:w,kClient:m,kParser:y,kBlocking:k,kRunning:S,kPending:b,
kSize:d,kWriting:f,kQueue:B,kNoRef:p,kKeepAliveDefaultTimeout:T,kHostHeader:D,kPendingIdx:R,kRunningIdx:F,kError:v,kPipelining:M,kSocket:G,kKeepAliveTimeoutValue:W,kMaxHeadersSize:K,kKeepAliveMaxTimeout:Ie,
kKeepAliveTimeoutThreshold:Te,kHeadersTimeout:Ge,kBodyTimeout:Ye,kStrictContentLength:Xe,kMaxRequests:ot,kCounter:ut,kMaxResponseSize:it,kOnError:et,kResume:ke,kHTTPContext:ie}=c(36443),Me=c(52824),de=Buffer.
alloc(0),Ze=Buffer[Symbol.species],fe=C.addListener,z=C.removeAllListeners,q=Symbol("kIdleSocketValidation"),Ae=Symbol("kIdleSocketValidationTimeout"),ge=Symbol("kSocketUsed");let De;async function xe(){
const Je=process.env.JEST_WORKER_ID?c(63870):void 0;let ue;try{ue=await WebAssembly.compile(c(53434))}catch{ue=await WebAssembly.compile(Je||c(63870))}return await WebAssembly.instantiate(ue,{env:{wasm_on_url:(_,ne,H)=>0,
wasm_on_status:(_,ne,H)=>{u(nt.ptr===_);const he=ne-st+qe.byteOffset;return nt.onStatus(new Ze(qe.buffer,he,H))||0},wasm_on_message_begin:_=>(u(nt.ptr===_),nt.onMessageBegin()||0),wasm_on_header_field:(_,ne,H)=>{
u(nt.ptr===_);const he=ne-st+qe.byteOffset;return nt.onHeaderField(new Ze(qe.buffer,he,H))||0},wasm_on_header_value:(_,ne,H)=>{u(nt.ptr===_);const he=ne-st+qe.byteOffset;return nt.onHeaderValue(new Ze(
qe.buffer,he,H))||0},wasm_on_headers_complete:(_,ne,H,he)=>(u(nt.ptr===_),nt.onHeadersComplete(ne,!!H,!!he)||0),wasm_on_body:(_,ne,H)=>{u(nt.ptr===_);const he=ne-st+qe.byteOffset;return nt.onBody(new Ze(
qe.buffer,he,H))||0},wasm_on_message_complete:_=>(u(nt.ptr===_),nt.onMessageComplete()||0)}})}let ze=null,ct=xe();ct.catch();let nt=null,qe=null,Oe=0,st=null;const gt=0,We=1,Ne=2|We,Y=4|We,$=8|gt;class Z{constructor(ue,_,{
exports:ne}){u(Number.isFinite(ue[K])&&ue[K]>0),this.llhttp=ne,this.ptr=this.llhttp.llhttp_alloc(Me.TYPE.RESPONSE),this.client=ue,this.socket=_,this.timeout=null,this.timeoutValue=null,this.timeoutType=
null,this.statusCode=null,this.statusText="",this.upgrade=!1,this.headers=[],this.headersSize=0,this.headersMaxSize=ue[K],this.shouldKeepAlive=!1,this.paused=!1,this.resume=this.resume.bind(this),this.
bytesRead=0,this.keepAlive="",this.contentLength="",this.connection="",this.maxResponseSize=ue[it]}setTimeout(ue,_){ue!==this.timeoutValue||_&We^this.timeoutType&We?(this.timeout&&(Q.clearTimeout(this.
timeout),this.timeout=null),ue&&(_&We?this.timeout=Q.setFastTimeout(Ce,ue,new WeakRef(this)):(this.timeout=setTimeout(Ce,ue,new WeakRef(this)),this.timeout.unref())),this.timeoutValue=ue):this.timeout&&
this.timeout.refresh&&this.timeout.refresh(),this.timeoutType=_}resume(){this.socket.destroyed||!this.paused||(u(this.ptr!=null),u(nt==null),this.llhttp.llhttp_resume(this.ptr),u(this.timeoutType===Y),
this.timeout&&this.timeout.refresh&&this.timeout.refresh(),this.paused=!1,this.execute(this.socket.read()||de),this.readMore())}readMore(){for(;!this.paused&&this.ptr;){const ue=this.socket.read();if(ue===
null)break;this.execute(ue)}}execute(ue){u(this.ptr!=null),u(nt==null),u(!this.paused);const{socket:_,llhttp:ne}=this;ue.length>Oe&&(st&&ne.free(st),Oe=Math.ceil(ue.length/4096)*4096,st=ne.malloc(Oe)),
new Uint8Array(ne.memory.buffer,st,Oe).set(ue);try{let H;try{qe=ue,nt=this,H=ne.llhttp_execute(this.ptr,st,ue.length)}catch(Qe){throw Qe}finally{nt=null,qe=null}const he=ne.llhttp_get_error_pos(this.ptr)-
st;if(H!==Me.ERROR.OK){const Qe=ue.subarray(he);if(H===Me.ERROR.PAUSED_UPGRADE)this.onUpgrade(Qe);else if(H===Me.ERROR.PAUSED)this.paused=!0,_.unshift(Qe);else throw this.createError(H,Qe)}}catch(H){C.
destroy(_,H)}}finish(){u(nt===null),u(this.ptr!=null);const{llhttp:ue}=this;if(this.paused){let ne;do ue.llhttp_resume(this.ptr),this.paused=!1,ne=this.socket.read()||de,this.execute(ne);while(this.paused&&
ne.length>0);this.paused&&(ue.llhttp_resume(this.ptr),this.paused=!1)}let _;try{nt=this,_=ue.llhttp_finish(this.ptr)}finally{nt=null}return _===Me.ERROR.OK?null:_===Me.ERROR.PAUSED||_===Me.ERROR.PAUSED_UPGRADE?
(this.paused=!0,null):this.createError(_,de)}createError(ue,_){const{llhttp:ne,contentLength:H,bytesRead:he}=this;if(H&&he!==parseInt(H,10))return new a;const Qe=ne.llhttp_get_error_reason(this.ptr);let Re="";
if(Qe){const Le=new Uint8Array(ne.memory.buffer,Qe).indexOf(0);Re="Response does not match the HTTP/1.1 protocol ("+Buffer.from(ne.memory.buffer,Qe,Le).toString()+")"}return new r(Re,Me.ERROR[ue],_)}destroy(){
u(this.ptr!=null),u(nt==null),this.llhttp.llhttp_free(this.ptr),this.ptr=null,this.timeout&&Q.clearTimeout(this.timeout),this.timeout=null,this.timeoutValue=null,this.timeoutType=null,this.paused=!1}onStatus(ue){
this.statusText=ue.toString()}onMessageBegin(){const{socket:ue,client:_}=this;if(ue.destroyed)return-1;if(_[S]===0)return C.destroy(ue,new s("bad response",C.getSocketInfo(ue))),-1;const ne=_[B][_[F]];
if(!ne)return-1;ne.onResponseStarted()}onHeaderField(ue){const _=this.headers.length;(_&1)===0?this.headers.push(ue):this.headers[_-1]=Buffer.concat([this.headers[_-1],ue]),this.trackHeader(ue.length)}onHeaderValue(ue){
let _=this.headers.length;(_&1)===1?(this.headers.push(ue),_+=1):this.headers[_-1]=Buffer.concat([this.headers[_-1],ue]);const ne=this.headers[_-2];if(ne.length===10){const H=C.bufferToLowerCasedHeaderName(
ne);H==="keep-alive"?this.keepAlive+=ue.toString():H==="connection"&&(this.connection+=ue.toString())}else ne.length===14&&C.bufferToLowerCasedHeaderName(ne)==="content-length"&&(this.contentLength+=ue.
toString());this.trackHeader(ue.length)}trackHeader(ue){this.headersSize+=ue,this.headersSize>=this.headersMaxSize&&C.destroy(this.socket,new o)}onUpgrade(ue){const{upgrade:_,client:ne,socket:H,headers:he,
statusCode:Qe,statusText:Re}=this;u(_),u(ne[G]===H),u(!H.destroyed),u(!this.paused),u((he.length&1)===0);const Le=ne[B][ne[F]];u(Le),u(Le.upgrade||Le.method==="CONNECT"),this.statusCode=null,this.statusText=
"",this.shouldKeepAlive=null,this.headers=[],this.headersSize=0,H.unshift(ue),H[y].destroy(),H[y]=null,H[m]=null,H[v]=null,z(H),ne[G]=null,ne[ie]=null,ne[B][ne[F]++]=null,ne.emit("disconnect",ne[h],[ne],
new e("upgrade"));try{Le.onUpgrade(Qe,he,H,Re)}catch(J){C.errorRequest(ne,Le,J),C.destroy(H,J)}ne[ke]()}onHeadersComplete(ue,_,ne){const{client:H,socket:he,headers:Qe,statusText:Re}=this;if(he.destroyed)
return-1;if(H[S]===0)return C.destroy(he,new s("bad response",C.getSocketInfo(he))),-1;const Le=H[B][H[F]];if(!Le)return-1;if(u(!this.upgrade),u(this.statusCode<200),ue===100)return C.destroy(he,new s(
"bad response",C.getSocketInfo(he))),-1;if(_&&!Le.upgrade)return C.destroy(he,new s("bad upgrade",C.getSocketInfo(he))),-1;if(u(this.timeoutType===Ne),this.statusCode=ue,this.shouldKeepAlive=ne||Le.method===
"HEAD"&&!he[w]&&this.connection.toLowerCase()==="keep-alive",this.statusCode>=200){const O=Le.bodyTimeout!=null?Le.bodyTimeout:H[Ye];this.setTimeout(O,Y)}else this.timeout&&this.timeout.refresh&&this.
timeout.refresh();if(Le.method==="CONNECT")return u(H[S]===1),this.upgrade=!0,2;if(_)return u(H[S]===1),this.upgrade=!0,2;if(u((this.headers.length&1)===0),this.headers=[],this.headersSize=0,this.shouldKeepAlive&&
H[M]){const O=this.keepAlive?C.parseKeepAliveTimeout(this.keepAlive):null;if(O!=null){const X=Math.min(O-H[Te],H[Ie]);X<=0?he[w]=!0:H[W]=X}else H[W]=H[T]}else he[w]=!0;const J=Le.onHeaders(ue,Qe,this.
resume,Re)===!1;return Le.aborted?-1:Le.method==="HEAD"||ue<200?1:(he[k]&&(he[k]=!1,H[ke]()),J?Me.ERROR.PAUSED:0)}onBody(ue){const{client:_,socket:ne,statusCode:H,maxResponseSize:he}=this;if(ne.destroyed)
return-1;const Qe=_[B][_[F]];if(u(Qe),u(this.timeoutType===Y),this.timeout&&this.timeout.refresh&&this.timeout.refresh(),u(H>=200),he>-1&&this.bytesRead+ue.length>he)return C.destroy(ne,new l),-1;if(this.
bytesRead+=ue.length,Qe.onData(ue)===!1)return Me.ERROR.PAUSED}onMessageComplete(){const{client:ue,socket:_,statusCode:ne,upgrade:H,headers:he,contentLength:Qe,bytesRead:Re,shouldKeepAlive:Le}=this;if(_.
destroyed&&(!ne||Le))return-1;if(H)return;u(ne>=100),u((this.headers.length&1)===0);const J=ue[B][ue[F]];if(u(J),this.statusCode=null,this.statusText="",this.bytesRead=0,this.contentLength="",this.keepAlive=
"",this.connection="",this.headers=[],this.headersSize=0,!(ne<200)){if(J.method!=="HEAD"&&Qe&&Re!==parseInt(Qe,10))return C.destroy(_,new a),-1;if(J.onComplete(he),ue[B][ue[F]++]=null,_[ge]=!0,_[f])return u(
ue[S]===0),C.destroy(_,new e("reset")),Me.ERROR.PAUSED;if(Le){if(_[w]&&ue[S]===0)return C.destroy(_,new e("reset")),Me.ERROR.PAUSED;ue[M]==null||ue[M]===1?setImmediate(()=>ue[ke]()):ue[ke]()}else return C.
destroy(_,new e("reset")),Me.ERROR.PAUSED}}}function Ce(Je){const{socket:ue,timeoutType:_,client:ne,paused:H}=Je.deref();_===Ne?(!ue[f]||ue.writableNeedDrain||ne[S]>1)&&(u(!H,"cannot be paused while w\
aiting for headers"),C.destroy(ue,new t)):_===Y?H||C.destroy(ue,new n):_===$&&(u(ne[S]===0&&ne[W]),C.destroy(ue,new e("socket idle timeout")))}async function me(Je,ue){Je[G]=ue,ze||(ze=await ct,ct=null),
ue[p]=!1,ue[f]=!1,ue[w]=!1,ue[k]=!1,ue[q]=0,ue[Ae]=null,ue[ge]=!1,ue[y]=new Z(Je,ue,ze),fe(ue,"error",function(ne){const H=this[y];if(ne.code==="ECONNRESET"&&H.statusCode&&!H.shouldKeepAlive){const he=H.
finish();he&&(this[v]=he,this[m][et](he));return}this[v]=ne,this[m][et](ne)}),fe(ue,"readable",function(){const ne=this[y];ne&&ne.readMore()}),fe(ue,"end",function(){const ne=this[y];if(ne.statusCode&&
!ne.shouldKeepAlive){const H=ne.finish();H&&C.destroy(this,H);return}C.destroy(this,new s("other side closed",C.getSocketInfo(this)))}),fe(ue,"close",function(){const ne=this[m],H=this[y];oe(this),H&&
(!this[v]&&H.statusCode&&!H.shouldKeepAlive&&(this[v]=H.finish()||this[v]),this[y].destroy(),this[y]=null);const he=this[v]||new s("closed",C.getSocketInfo(this));if(ne[G]=null,ne[ie]=null,ne.destroyed){
u(ne[b]===0);const Qe=ne[B].splice(ne[F]);for(let Re=0;Re<Qe.length;Re++){const Le=Qe[Re];C.errorRequest(ne,Le,he)}}else if(ne[S]>0&&he.code!=="UND_ERR_INFO"){const Qe=ne[B][ne[F]];ne[B][ne[F]++]=null,
C.errorRequest(ne,Qe,he)}ne[R]=ne[F],u(ne[S]===0),ne.emit("disconnect",ne[h],[ne],he),ne[ke]()});let _=!1;return ue.on("close",()=>{_=!0}),{version:"h1",defaultPipelining:1,write(...ne){return pt(Je,...ne)},
resume(){Ve(Je)},destroy(ne,H){_?queueMicrotask(H):ue.destroy(ne).on("close",H)},get destroyed(){return ue.destroyed},busy(ne){return!!(ue[f]||ue[w]||ue[k]||ue[q]===1||ne&&(Je[S]>0&&!ne.idempotent||Je[S]>
0&&(ne.upgrade||ne.method==="CONNECT")||Je[S]>0&&C.bodyLength(ne.body)!==0&&(C.isStream(ne.body)||C.isAsyncIterable(ne.body)||C.isFormDataLike(ne.body))))}}}function oe(Je){Je[Ae]&&(clearImmediate(Je[Ae]),
Je[Ae]=null),Je[q]=0}function Fe(Je,ue){ue[q]=1,ue[Ae]=setImmediate(()=>{ue[Ae]=null,ue[q]=2,Je[G]===ue&&!ue.destroyed&&Je[ke]()})}function Ve(Je){const ue=Je[G];if(ue&&!ue.destroyed){if(Je[d]===0?!ue[p]&&
ue.unref&&(ue.unref(),ue[p]=!0):ue[p]&&ue.ref&&(ue.ref(),ue[p]=!1),Je[S]===0&&Je[b]>0&&ue[ge]){if(ue[q]===0)return Fe(Je,ue),ue[y].readMore(),ue.destroyed,void 0;if(ue[q]===1)return ue[y].readMore(),ue.
destroyed,void 0}if(Je[S]===0&&(ue[y].readMore(),ue.destroyed))return;if(Je[d]===0)ue[y].timeoutType!==$&&ue[y].setTimeout(Je[W],$);else if(Je[S]>0&&ue[y].statusCode<200&&ue[y].timeoutType!==Ne){const _=Je[B][Je[F]],
ne=_.headersTimeout!=null?_.headersTimeout:Je[Ge];ue[y].setTimeout(ne,Ne)}}}function At(Je){return Je!=="GET"&&Je!=="HEAD"&&Je!=="OPTIONS"&&Je!=="TRACE"&&Je!=="CONNECT"}function pt(Je,ue){const{method:_,
path:ne,host:H,upgrade:he,blocking:Qe,reset:Re}=ue;let{body:Le,headers:J,contentLength:O}=ue;const X=_==="PUT"||_==="POST"||_==="PATCH"||_==="QUERY"||_==="PROPFIND"||_==="PROPPATCH";if(C.isFormDataLike(
Le)){De||(De=c(84492).extractBody);const[Ue,ht]=De(Le);ue.contentType==null&&J.push("content-type",ht),Le=Ue.stream,O=Ue.length}else if(C.isBlobLike(Le)&&ue.contentType==null){const Ue=Le.type;if(Ue){
const ht=`${Ue}`;if(!C.isValidHeaderValue(ht))return C.errorRequest(Je,ue,new i("invalid content-type header")),!1;J.push("content-type",ht)}}Le&&typeof Le.read=="function"&&Le.read(0);const ce=C.bodyLength(
Le);if(O=ce??O,O===null&&(O=ue.contentLength),O===0&&!X&&(O=null),At(_)&&O>0&&ue.contentLength!==null&&ue.contentLength!==O){if(Je[Xe])return C.errorRequest(Je,ue,new g),!1;process.emitWarning(new g)}
const te=Je[G];oe(te);const ye=Ue=>{if(!ue.aborted){if(ue.completed){(ue.upgrade||ue.method==="CONNECT")&&C.destroy(te,new e("aborted"));return}C.errorRequest(Je,ue,Ue||new A),C.destroy(Le),C.destroy(
te,new e("aborted"))}};try{ue.onConnect(ye)}catch(Ue){C.errorRequest(Je,ue,Ue)}if(ue.aborted)return!1;_==="HEAD"&&(te[w]=!0),(he||_==="CONNECT")&&(te[w]=!0),Re!=null&&(te[w]=Re),Je[ot]&&te[ut]++>=Je[ot]&&
(te[w]=!0),Qe&&(te[k]=!0);let Se=`${_} ${ne} HTTP/1.1\r
`;if(typeof H=="string"?Se+=`host: ${H}\r
`:Se+=Je[D],he?Se+=`connection: upgrade\r
upgrade: ${he}\r
`:Je[M]&&!te[w]?Se+=`connection: keep-alive\r
`:Se+=`connection: close\r
`,Array.isArray(J))for(let Ue=0;Ue<J.length;Ue+=2){const ht=J[Ue+0],$e=J[Ue+1];if(Array.isArray($e))for(let Et=0;Et<$e.length;Et++)Se+=`${ht}: ${$e[Et]}\r
`;else Se+=`${ht}: ${$e}\r
`}return E.sendHeaders.hasSubscribers&&E.sendHeaders.publish({request:ue,headers:Se,socket:te}),!Le||ce===0?Bt(ye,null,Je,ue,te,O,Se,X):C.isBuffer(Le)?Bt(ye,Le,Je,ue,te,O,Se,X):C.isBlobLike(Le)?typeof Le.
stream=="function"?Qt(ye,Le.stream(),Je,ue,te,O,Se,X):Ft(ye,Le,Je,ue,te,O,Se,X):C.isStream(Le)?wt(ye,Le,Je,ue,te,O,Se,X):C.isIterable(Le)?Qt(ye,Le,Je,ue,te,O,Se,X):u(!1),!0}function wt(Je,ue,_,ne,H,he,Qe,Re){
u(he!==0||_[S]===0,"stream body cannot be pipelined");let Le=!1;const J=new Dt({abort:Je,socket:H,request:ne,contentLength:he,client:_,expectsPayload:Re,header:Qe}),O=function(ye){if(!Le)try{!J.write(
ye)&&this.pause&&this.pause()}catch(Se){C.destroy(this,Se)}},X=function(){Le||ue.resume&&ue.resume()},ce=function(){if(queueMicrotask(()=>{ue.removeListener("error",te)}),!Le){const ye=new A;queueMicrotask(
()=>te(ye))}},te=function(ye){if(!Le){if(Le=!0,u(H.destroyed||H[f]&&_[S]<=1),H.off("drain",X).off("error",te),ue.removeListener("data",O).removeListener("end",te).removeListener("close",ce),!ye)try{J.
end()}catch(Se){ye=Se}J.destroy(ye),ye&&(ye.code!=="UND_ERR_INFO"||ye.message!=="reset")?C.destroy(ue,ye):C.destroy(ue)}};ue.on("data",O).on("end",te).on("error",te).on("close",ce),ue.resume&&ue.resume(),
H.on("drain",X).on("error",te),ue.errorEmitted??ue.errored?setImmediate(()=>te(ue.errored)):(ue.endEmitted??ue.readableEnded)&&setImmediate(()=>te(null)),(ue.closeEmitted??ue.closed)&&setImmediate(ce)}
function Bt(Je,ue,_,ne,H,he,Qe,Re){try{ue?C.isBuffer(ue)&&(u(he===ue.byteLength,"buffer body must have content length"),H.cork(),H.write(`${Qe}content-length: ${he}\r
\r
`,"latin1"),H.write(ue),H.uncork(),ne.onBodySent(ue),!Re&&ne.reset!==!1&&(H[w]=!0)):he===0?H.write(`${Qe}content-length: 0\r
\r
`,"latin1"):(u(he===null,"no body must not have content length"),H.write(`${Qe}\r
`,"latin1")),ne.onRequestSent(),_[ke]()}catch(Le){Je(Le)}}async function Ft(Je,ue,_,ne,H,he,Qe,Re){u(he===ue.size,"blob body must have content length");try{if(he!=null&&he!==ue.size)throw new g;const Le=Buffer.
from(await ue.arrayBuffer());H.cork(),H.write(`${Qe}content-length: ${he}\r
\r
`,"latin1"),H.write(Le),H.uncork(),ne.onBodySent(Le),ne.onRequestSent(),!Re&&ne.reset!==!1&&(H[w]=!0),_[ke]()}catch(Le){Je(Le)}}async function Qt(Je,ue,_,ne,H,he,Qe,Re){u(he!==0||_[S]===0,"iterator bo\
dy cannot be pipelined");let Le=null;function J(){if(Le){const ce=Le;Le=null,ce()}}const O=()=>new Promise((ce,te)=>{u(Le===null),H[v]?te(H[v]):Le=ce});H.on("close",J).on("drain",J);const X=new Dt({abort:Je,
socket:H,request:ne,contentLength:he,client:_,expectsPayload:Re,header:Qe});try{for await(const ce of ue){if(H[v])throw H[v];X.write(ce)||await O()}X.end()}catch(ce){X.destroy(ce)}finally{H.off("close",
J).off("drain",J)}}class Dt{constructor({abort:ue,socket:_,request:ne,contentLength:H,client:he,expectsPayload:Qe,header:Re}){this.socket=_,this.request=ne,this.contentLength=H,this.client=he,this.bytesWritten=
0,this.expectsPayload=Qe,this.header=Re,this.abort=ue,_[f]=!0}write(ue){const{socket:_,request:ne,contentLength:H,client:he,bytesWritten:Qe,expectsPayload:Re,header:Le}=this;if(_[v])throw _[v];if(_.destroyed)
return!1;const J=Buffer.byteLength(ue);if(!J)return!0;if(H!==null&&Qe+J>H){if(he[Xe])throw new g;process.emitWarning(new g)}_.cork(),Qe===0&&(!Re&&ne.reset!==!1&&(_[w]=!0),H===null?_.write(`${Le}trans\
fer-encoding: chunked\r
`,"latin1"):_.write(`${Le}content-length: ${H}\r
\r
`,"latin1")),H===null&&_.write(`\r
${J.toString(16)}\r
`,"latin1"),this.bytesWritten+=J;const O=_.write(ue);return _.uncork(),ne.onBodySent(ue),O||_[y].timeout&&_[y].timeoutType===Ne&&_[y].timeout.refresh&&_[y].timeout.refresh(),O}end(){const{socket:ue,contentLength:_,
client:ne,bytesWritten:H,expectsPayload:he,header:Qe,request:Re}=this;if(Re.onRequestSent(),ue[f]=!1,ue[v])throw ue[v];if(!ue.destroyed){if(H===0?he?ue.write(`${Qe}content-length: 0\r
\r
`,"latin1"):ue.write(`${Qe}\r
`,"latin1"):_===null&&ue.write(`\r
0\r
\r
`,"latin1"),_!==null&&H!==_){if(ne[Xe])throw new g;process.emitWarning(new g)}ue[y].timeout&&ue[y].timeoutType===Ne&&ue[y].timeout.refresh&&ue[y].timeout.refresh(),ne[ke]()}}destroy(ue){const{socket:_,
client:ne,abort:H}=this;_[f]=!1,ue&&(u(ne[S]<=1,"pipeline should only contain this request"),H(ue))}}j.exports=me}),88788:(function(j,L,c){const u=c(34589),{errorMonitor:C}=c(78474),{pipeline:E}=c(57075),
Q=c(3440),{RequestContentLengthMismatchError:g,RequestAbortedError:a,SocketError:A,InformationalError:i}=c(68707),{kUrl:t,kReset:o,kClient:s,kRunning:e,kPending:n,kQueue:r,kPendingIdx:l,kRunningIdx:h,
kError:w,kSocket:m,kStrictContentLength:y,kOnError:k,kMaxConcurrentStreams:S,kHTTP2Session:b,kResume:d,kSize:f,kHTTPContext:B}=c(36443),p=Symbol("open streams");let T,D=!1,R;try{R=c(32467)}catch{R={constants:{}}}
const{constants:{HTTP2_HEADER_AUTHORITY:F,HTTP2_HEADER_METHOD:v,HTTP2_HEADER_PATH:M,HTTP2_HEADER_SCHEME:G,HTTP2_HEADER_CONTENT_LENGTH:W,HTTP2_HEADER_EXPECT:K,HTTP2_HEADER_STATUS:Ie}}=R;function Te(z){
const q=[];for(const[Ae,ge]of Object.entries(z))if(Array.isArray(ge))for(const De of ge)q.push(Buffer.from(Ae),Buffer.from(De));else q.push(Buffer.from(Ae),Buffer.from(ge));return q}function Ge(z){const{
[Ie]:q,...Ae}=z;return Te(Ae)}async function Ye(z,q){z[m]=q,D||(D=!0,process.emitWarning("H2 support is experimental, expect them to change at any time.",{code:"UNDICI-H2"}));const Ae=R.connect(z[t],{
createConnection:()=>q,peerMaxConcurrentStreams:z[S]});Ae[p]=0,Ae[s]=z,Ae[m]=q,Q.addListener(Ae,"error",ot),Q.addListener(Ae,"frameError",ut),Q.addListener(Ae,"end",it),Q.addListener(Ae,"goaway",et),Q.
addListener(Ae,"close",function(){const{[s]:De}=this,{[m]:xe}=De,ze=this[m][w]||this[w]||new A("closed",Q.getSocketInfo(xe));if(De[b]=null,De.destroyed){u(De[n]===0);const ct=De[r].splice(De[h]);for(let nt=0;nt<
ct.length;nt++){const qe=ct[nt];Q.errorRequest(De,qe,ze)}}}),Ae.unref(),z[b]=Ae,q[b]=Ae,Q.addListener(q,"error",function(De){this[w]=De,this[s][k](De)}),Q.addListener(q,"end",function(){Q.destroy(this,
new A("other side closed",Q.getSocketInfo(this)))}),Q.addListener(q,"close",function(){const De=this[w]||new A("closed",Q.getSocketInfo(this));z[m]=null,this[b]!=null&&this[b].destroy(De),z[l]=z[h],u(
z[e]===0),z.emit("disconnect",z[t],[z],De),z[d]()});let ge=!1;return q.on("close",()=>{ge=!0}),{version:"h2",defaultPipelining:1/0,write(...De){return ie(z,...De)},resume(){Xe(z)},destroy(De,xe){ge?queueMicrotask(
xe):q.destroy(De).on("close",xe)},get destroyed(){return q.destroyed},busy(){return!1}}}function Xe(z){const q=z[m];q?.destroyed===!1&&(z[f]===0&&z[S]===0?(q.unref(),z[b].unref()):(q.ref(),z[b].ref()))}
function ot(z){this[m][w]=z,this[s][k](z)}function ut(z,q,Ae){if(Ae===0){const ge=new i(`HTTP/2: "frameError" received - type ${z}, code ${q}`);this[m][w]=ge,this[s][k](ge)}}function it(){const z=new A(
"other side closed",Q.getSocketInfo(this[m]));this.destroy(z),Q.destroy(this[m],z)}function et(z){const q=this[w]||new A(`HTTP/2: "GOAWAY" frame received with code ${z}`,Q.getSocketInfo(this)),Ae=this[s];
if(Ae[m]=null,Ae[B]=null,this[b]!=null&&(this[b].destroy(q),this[b]=null),Q.destroy(this[m],q),Ae[h]<Ae[r].length){const ge=Ae[r][Ae[h]];Ae[r][Ae[h]++]=null,Q.errorRequest(Ae,ge,q),Ae[l]=Ae[h]}u(Ae[e]===
0),Ae.emit("disconnect",Ae[t],[Ae],q),Ae[d]()}function ke(z){return z!=="GET"&&z!=="HEAD"&&z!=="OPTIONS"&&z!=="TRACE"&&z!=="CONNECT"}function ie(z,q){const Ae=z[b],{method:ge,path:De,host:xe,upgrade:ze,
expectContinue:ct,signal:nt,headers:qe}=q;let{body:Oe}=q;if(ze)return Q.errorRequest(z,q,new Error("Upgrade not supported for H2")),!1;const st={};for(let oe=0;oe<qe.length;oe+=2){const Fe=qe[oe+0],Ve=qe[oe+
1];if(Array.isArray(Ve))for(let At=0;At<Ve.length;At++)st[Fe]?st[Fe]+=`,${Ve[At]}`:st[Fe]=Ve[At];else st[Fe]=Ve}let gt;const{hostname:We,port:Ne}=z[t];st[F]=xe||`${We}${Ne?`:${Ne}`:""}`,st[v]=ge;const Y=oe=>{
if(!q.aborted){if(q.completed){ge==="CONNECT"&&gt!=null&&Q.destroy(gt,oe||new a);return}oe=oe||new a,Q.errorRequest(z,q,oe),gt!=null&&Q.destroy(gt,oe),Q.destroy(Oe,oe),z[r][z[h]++]=null,z[d]()}};try{q.
onConnect(Y)}catch(oe){Q.errorRequest(z,q,oe)}if(q.aborted)return!1;if(ge==="CONNECT"){Ae.ref(),gt=Ae.request(st,{endStream:!1,signal:nt});let oe=!1;const Fe=pt=>{oe=!0,gt.off(C,Ve),q.onUpgradeResponse(
Number(pt[Ie]),pt,Ge)},Ve=pt=>{oe=!0,gt.off("response",Fe),q.onUpgradeError(pt)},At=()=>{try{q.onUpgrade(null,null,gt)}catch(pt){gt.off("response",Fe),Y(pt);return}q.aborted||(gt.off("error",Y),gt.once(
C,Ve),z[r][z[h]++]=null)};return gt.once("response",Fe),gt.once("error",Y),++Ae[p],At(),gt.once("close",()=>{!oe&&q.completed&&(gt.off("response",Fe),gt.off(C,Ve),q.onUpgradeError(new i(`HTTP/2: "stre\
am error" received - code ${gt.rstCode}`))),Ae[p]-=1,Ae[p]===0&&Ae.unref()}),!0}st[M]=De,st[G]="https";const $=ge==="PUT"||ge==="POST"||ge==="PATCH";Oe&&typeof Oe.read=="function"&&Oe.read(0);let Z=Q.
bodyLength(Oe);if(Q.isFormDataLike(Oe)){T??=c(84492).extractBody;const[oe,Fe]=T(Oe);st["content-type"]=Fe,Oe=oe.stream,Z=oe.length}if(Z==null&&(Z=q.contentLength),(Z===0||!$)&&(Z=null),ke(ge)&&Z>0&&q.
contentLength!=null&&q.contentLength!==Z){if(z[y])return Q.errorRequest(z,q,new g),!1;process.emitWarning(new g)}Z!=null&&(u(Oe,"no body must not have content length"),st[W]=`${Z}`),Ae.ref();const Ce=ge===
"GET"||ge==="HEAD"||Oe===null;return ct?(st[K]="100-continue",gt=Ae.request(st,{endStream:Ce,signal:nt}),gt.once("continue",me)):(gt=Ae.request(st,{endStream:Ce,signal:nt}),me()),++Ae[p],gt.once("resp\
onse",oe=>{const{[Ie]:Fe,...Ve}=oe;if(q.onResponseStarted(),q.aborted){const At=new a;Q.errorRequest(z,q,At),Q.destroy(gt,At);return}q.onHeaders(Number(Fe),Te(Ve),gt.resume.bind(gt),"")===!1&&gt.pause(),
gt.on("data",At=>{q.onData(At)===!1&&gt.pause()})}),gt.once("end",()=>{(gt.state?.state==null||gt.state.state<6)&&q.onComplete([]),Ae[p]===0&&Ae.unref(),Y(new i("HTTP/2: stream half-closed (remote)")),
z[r][z[h]++]=null,z[l]=z[h],z[d]()}),gt.once("close",()=>{Ae[p]-=1,Ae[p]===0&&Ae.unref()}),gt.once("error",function(oe){Y(oe)}),gt.once("frameError",(oe,Fe)=>{Y(new i(`HTTP/2: "frameError" received - \
type ${oe}, code ${Fe}`))}),!0;function me(){!Oe||Z===0?Me(Y,gt,null,z,q,z[m],Z,$):Q.isBuffer(Oe)?Me(Y,gt,Oe,z,q,z[m],Z,$):Q.isBlobLike(Oe)?typeof Oe.stream=="function"?fe(Y,gt,Oe.stream(),z,q,z[m],Z,
$):Ze(Y,gt,Oe,z,q,z[m],Z,$):Q.isStream(Oe)?de(Y,z[m],$,gt,Oe,z,q,Z):Q.isIterable(Oe)?fe(Y,gt,Oe,z,q,z[m],Z,$):u(!1)}}function Me(z,q,Ae,ge,De,xe,ze,ct){try{Ae!=null&&Q.isBuffer(Ae)&&(u(ze===Ae.byteLength,
"buffer body must have content length"),q.cork(),q.write(Ae),q.uncork(),q.end(),De.onBodySent(Ae)),ct||(xe[o]=!0),De.onRequestSent(),ge[d]()}catch(nt){z(nt)}}function de(z,q,Ae,ge,De,xe,ze,ct){u(ct!==
0||xe[e]===0,"stream body cannot be pipelined");const nt=E(De,ge,Oe=>{Oe?(Q.destroy(nt,Oe),z(Oe)):(Q.removeAllListeners(nt),ze.onRequestSent(),Ae||(q[o]=!0),xe[d]())});Q.addListener(nt,"data",qe);function qe(Oe){
ze.onBodySent(Oe)}}async function Ze(z,q,Ae,ge,De,xe,ze,ct){u(ze===Ae.size,"blob body must have content length");try{if(ze!=null&&ze!==Ae.size)throw new g;const nt=Buffer.from(await Ae.arrayBuffer());
q.cork(),q.write(nt),q.uncork(),q.end(),De.onBodySent(nt),De.onRequestSent(),ct||(xe[o]=!0),ge[d]()}catch(nt){z(nt)}}async function fe(z,q,Ae,ge,De,xe,ze,ct){u(ze!==0||ge[e]===0,"iterator body cannot \
be pipelined");let nt=null;function qe(){if(nt){const st=nt;nt=null,st()}}const Oe=()=>new Promise((st,gt)=>{u(nt===null),xe[w]?gt(xe[w]):nt=st});q.on("close",qe).on("drain",qe);try{for await(const st of Ae){
if(xe[w])throw xe[w];const gt=q.write(st);De.onBodySent(st),gt||await Oe()}q.end(),De.onRequestSent(),ct||(xe[o]=!0),ge[d]()}catch(st){z(st)}finally{q.off("close",qe).off("drain",qe)}}j.exports=Ye}),23701:(function(j,L,c){
const u=c(34589),C=c(77030),E=c(37067),Q=c(3440),{channels:g}=c(42414),a=c(44655),A=c(21841),{InvalidArgumentError:i,InformationalError:t,ClientDestroyedError:o}=c(68707),s=c(59136),{kUrl:e,kServerName:n,
kClient:r,kBusy:l,kConnect:h,kResuming:w,kRunning:m,kPending:y,kSize:k,kQueue:S,kConnected:b,kConnecting:d,kNeedDrain:f,kKeepAliveDefaultTimeout:B,kHostHeader:p,kPendingIdx:T,kRunningIdx:D,kError:R,kPipelining:F,
kKeepAliveTimeoutValue:v,kMaxHeadersSize:M,kKeepAliveMaxTimeout:G,kKeepAliveTimeoutThreshold:W,kHeadersTimeout:K,kBodyTimeout:Ie,kStrictContentLength:Te,kConnector:Ge,kMaxRedirections:Ye,kMaxRequests:Xe,
kCounter:ot,kClose:ut,kDestroy:it,kDispatch:et,kInterceptors:ke,kLocalAddress:ie,kMaxResponseSize:Me,kOnError:de,kHTTPContext:Ze,kMaxConcurrentStreams:fe,kResume:z}=c(36443),q=c(637),Ae=c(88788);let ge=!1;
const De=Symbol("kClosedResolve"),xe=()=>{};function ze(Ne){return Ne[F]??Ne[Ze]?.defaultPipelining??1}class ct extends A{constructor(Y,{interceptors:$,maxHeaderSize:Z,headersTimeout:Ce,socketTimeout:me,
requestTimeout:oe,connectTimeout:Fe,bodyTimeout:Ve,idleTimeout:At,keepAlive:pt,keepAliveTimeout:wt,maxKeepAliveTimeout:Bt,keepAliveMaxTimeout:Ft,keepAliveTimeoutThreshold:Qt,socketPath:Dt,pipelining:Je,
tls:ue,strictContentLength:_,maxCachedSessions:ne,maxRedirections:H,connect:he,maxRequestsPerClient:Qe,localAddress:Re,maxResponseSize:Le,autoSelectFamily:J,autoSelectFamilyAttemptTimeout:O,maxConcurrentStreams:X,
allowH2:ce,webSocket:te,eventSource:ye}={}){if(super({webSocket:te,eventSource:ye}),pt!==void 0)throw new i("unsupported keepAlive, use pipelining=0 instead");if(me!==void 0)throw new i("unsupported s\
ocketTimeout, use headersTimeout & bodyTimeout instead");if(oe!==void 0)throw new i("unsupported requestTimeout, use headersTimeout & bodyTimeout instead");if(At!==void 0)throw new i("unsupported idle\
Timeout, use keepAliveTimeout instead");if(Bt!==void 0)throw new i("unsupported maxKeepAliveTimeout, use keepAliveMaxTimeout instead");if(Z!=null&&!Number.isFinite(Z))throw new i("invalid maxHeaderSiz\
e");if(Dt!=null&&typeof Dt!="string")throw new i("invalid socketPath");if(Fe!=null&&(!Number.isFinite(Fe)||Fe<0))throw new i("invalid connectTimeout");if(wt!=null&&(!Number.isFinite(wt)||wt<=0))throw new i(
"invalid keepAliveTimeout");if(Ft!=null&&(!Number.isFinite(Ft)||Ft<=0))throw new i("invalid keepAliveMaxTimeout");if(Qt!=null&&!Number.isFinite(Qt))throw new i("invalid keepAliveTimeoutThreshold");if(Ce!=
null&&(!Number.isInteger(Ce)||Ce<0))throw new i("headersTimeout must be a positive integer or zero");if(Ve!=null&&(!Number.isInteger(Ve)||Ve<0))throw new i("bodyTimeout must be a positive integer or z\
ero");if(he!=null&&typeof he!="function"&&typeof he!="object")throw new i("connect must be a function or an object");if(H!=null&&(!Number.isInteger(H)||H<0))throw new i("maxRedirections must be a posi\
tive number");if(Qe!=null&&(!Number.isInteger(Qe)||Qe<0))throw new i("maxRequestsPerClient must be a positive number");if(Re!=null&&(typeof Re!="string"||C.isIP(Re)===0))throw new i("localAddress must\
 be valid string IP address");if(Le!=null&&(!Number.isInteger(Le)||Le<-1))throw new i("maxResponseSize must be a positive number");if(O!=null&&(!Number.isInteger(O)||O<-1))throw new i("autoSelectFamil\
yAttemptTimeout must be a positive number");if(ce!=null&&typeof ce!="boolean")throw new i("allowH2 must be a valid boolean value");if(X!=null&&(typeof X!="number"||X<1))throw new i("maxConcurrentStrea\
ms must be a positive integer, greater than 0");typeof he!="function"&&(he=s({...ue,maxCachedSessions:ne,allowH2:ce,socketPath:Dt,timeout:Fe,...J?{autoSelectFamily:J,autoSelectFamilyAttemptTimeout:O}:
void 0,...he})),$?.Client&&Array.isArray($.Client)?(this[ke]=$.Client,ge||(ge=!0,process.emitWarning("Client.Options#interceptor is deprecated. Use Dispatcher#compose instead.",{code:"UNDICI-CLIENT-IN\
TERCEPTOR-DEPRECATED"}))):this[ke]=[nt({maxRedirections:H})],this[e]=Q.parseOrigin(Y),this[Ge]=he,this[F]=Je??1,this[M]=Z||E.maxHeaderSize,this[B]=wt??4e3,this[G]=Ft??6e5,this[W]=Qt??2e3,this[v]=this[B],
this[n]=null,this[ie]=Re??null,this[w]=0,this[f]=0,this[p]=`host: ${this[e].hostname}${this[e].port?`:${this[e].port}`:""}\r
`,this[Ie]=Ve??3e5,this[K]=Ce??3e5,this[Te]=_??!0,this[Ye]=H,this[Xe]=Qe,this[De]=null,this[Me]=Le>-1?Le:-1,this[fe]=X??100,this[Ze]=null,this[S]=[],this[D]=0,this[T]=0,this[z]=Se=>gt(this,Se),this[de]=
Se=>qe(this,Se)}get pipelining(){return this[F]}set pipelining(Y){this[F]=Y,this[z](!0)}get[y](){return this[S].length-this[T]}get[m](){return this[T]-this[D]}get[k](){return this[S].length-this[D]}get[b](){
return!!this[Ze]&&!this[d]&&!this[Ze].destroyed}get[l](){return!!(this[Ze]?.busy(null)||this[k]>=(ze(this)||1)||this[y]>0)}[h](Y){Oe(this),this.once("connect",Y)}[et](Y,$){const Z=Y.origin||this[e].origin,
Ce=new a(Z,Y,$);return this[S].push(Ce),this[w]||(Q.bodyLength(Ce.body)==null&&Q.isIterable(Ce.body)?(this[w]=1,queueMicrotask(()=>gt(this))):this[z](!0)),this[w]&&this[f]!==2&&this[l]&&(this[f]=2),this[f]<
2}async[ut](){return new Promise(Y=>{this[k]?this[De]=Y:Y(null)})}async[it](Y){return new Promise($=>{const Z=this[S].splice(this[T]);for(let me=0;me<Z.length;me++){const oe=Z[me];Q.errorRequest(this,
oe,Y)}const Ce=()=>{this[De]&&(this[De](),this[De]=null),$(null)};this[Ze]?(this[Ze].destroy(Y,Ce),this[Ze]=null):queueMicrotask(Ce),this[z]()})}}const nt=c(25092);function qe(Ne,Y){if(Ne[m]===0&&Y.code!==
"UND_ERR_INFO"&&Y.code!=="UND_ERR_SOCKET"){u(Ne[T]===Ne[D]);const $=Ne[S].splice(Ne[D]);for(let Z=0;Z<$.length;Z++){const Ce=$[Z];Q.errorRequest(Ne,Ce,Y)}u(Ne[k]===0)}}async function Oe(Ne){u(!Ne[d]),
u(!Ne[Ze]);let{host:Y,hostname:$,protocol:Z,port:Ce}=Ne[e];if($[0]==="["){const me=$.indexOf("]");u(me!==-1);const oe=$.substring(1,me);u(C.isIP(oe)),$=oe}Ne[d]=!0,g.beforeConnect.hasSubscribers&&g.beforeConnect.
publish({connectParams:{host:Y,hostname:$,protocol:Z,port:Ce,version:Ne[Ze]?.version,servername:Ne[n],localAddress:Ne[ie]},connector:Ne[Ge]});try{const me=await new Promise((oe,Fe)=>{Ne[Ge]({host:Y,hostname:$,
protocol:Z,port:Ce,servername:Ne[n],localAddress:Ne[ie]},(Ve,At)=>{Ve?Fe(Ve):oe(At)})});if(Ne.destroyed){Q.destroy(me.on("error",xe),new o);return}u(me);try{Ne[Ze]=me.alpnProtocol==="h2"?await Ae(Ne,me):
await q(Ne,me)}catch(oe){throw me.destroy().on("error",xe),oe}Ne[d]=!1,me[ot]=0,me[Xe]=Ne[Xe],me[r]=Ne,me[R]=null,g.connected.hasSubscribers&&g.connected.publish({connectParams:{host:Y,hostname:$,protocol:Z,
port:Ce,version:Ne[Ze]?.version,servername:Ne[n],localAddress:Ne[ie]},connector:Ne[Ge],socket:me}),Ne.emit("connect",Ne[e],[Ne])}catch(me){if(Ne.destroyed)return;if(Ne[d]=!1,g.connectError.hasSubscribers&&
g.connectError.publish({connectParams:{host:Y,hostname:$,protocol:Z,port:Ce,version:Ne[Ze]?.version,servername:Ne[n],localAddress:Ne[ie]},connector:Ne[Ge],error:me}),me.code==="ERR_TLS_CERT_ALTNAME_IN\
VALID")for(u(Ne[m]===0);Ne[y]>0&&Ne[S][Ne[T]].servername===Ne[n];){const oe=Ne[S][Ne[T]++];Q.errorRequest(Ne,oe,me)}else qe(Ne,me);Ne.emit("connectionError",Ne[e],[Ne],me)}Ne[z]()}function st(Ne){Ne[f]=
0,Ne.emit("drain",Ne[e],[Ne])}function gt(Ne,Y){Ne[w]!==2&&(Ne[w]=2,We(Ne,Y),Ne[w]=0,Ne[D]>256&&(Ne[S].splice(0,Ne[D]),Ne[T]-=Ne[D],Ne[D]=0))}function We(Ne,Y){for(;;){if(Ne.destroyed){u(Ne[y]===0);return}
if(Ne[De]&&!Ne[k]){Ne[De](),Ne[De]=null;return}if(Ne[Ze]&&Ne[Ze].resume(),Ne[l])Ne[f]=2;else if(Ne[f]===2){Y?(Ne[f]=1,queueMicrotask(()=>st(Ne))):st(Ne);continue}if(Ne[y]===0||Ne[m]>=(ze(Ne)||1))return;
const $=Ne[S][Ne[T]];if(Ne[e].protocol==="https:"&&Ne[n]!==$.servername){if(Ne[m]>0)return;Ne[n]=$.servername,Ne[Ze]?.destroy(new t("servername changed"),()=>{Ne[Ze]=null,gt(Ne)})}if(Ne[d])return;if(!Ne[Ze]){
Oe(Ne);return}if(Ne[Ze].destroyed||Ne[Ze].busy($))return;!$.aborted&&Ne[Ze].write($)?Ne[T]++:Ne[S].splice(Ne[T],1)}}j.exports=ct}),21841:(function(j,L,c){const u=c(4573),C=c(30883),{ClientDestroyedError:E,
ClientClosedError:Q,InvalidArgumentError:g}=c(68707),{kDestroy:a,kClose:A,kClosed:i,kDestroyed:t,kDispatch:o,kInterceptors:s}=c(36443),e=Symbol("onDestroyed"),n=Symbol("onClosed"),r=Symbol("Intercepte\
d Dispatch"),l=Symbol("webSocketOptions"),h=Symbol("eventSourceOptions");class w extends C{constructor(y){super(),this[t]=!1,this[e]=null,this[i]=!1,this[n]=[],this[l]=y?.webSocket??{},this[h]=y?.eventSource??
{}}get webSocketOptions(){return{maxFragments:this[l].maxFragments??131072,maxPayloadSize:this[l].maxPayloadSize??128*1024*1024}}get eventSourceOptions(){return{maxEventSize:this[h].maxEventSize??u.kStringMaxLength}}get destroyed(){
return this[t]}get closed(){return this[i]}get interceptors(){return this[s]}set interceptors(y){if(y){for(let k=y.length-1;k>=0;k--)if(typeof this[s][k]!="function")throw new g("interceptor must be a\
n function")}this[s]=y}close(y){if(y===void 0)return new Promise((S,b)=>{this.close((d,f)=>d?b(d):S(f))});if(typeof y!="function")throw new g("invalid callback");if(this[t]){queueMicrotask(()=>y(new E,
null));return}if(this[i]){this[n]?this[n].push(y):queueMicrotask(()=>y(null,null));return}this[i]=!0,this[n].push(y);const k=()=>{const S=this[n];this[n]=null;for(let b=0;b<S.length;b++)S[b](null,null)};
this[A]().then(()=>this.destroy()).then(()=>{queueMicrotask(k)})}destroy(y,k){if(typeof y=="function"&&(k=y,y=null),k===void 0)return new Promise((b,d)=>{this.destroy(y,(f,B)=>f?d(f):b(B))});if(typeof k!=
"function")throw new g("invalid callback");if(this[t]){this[e]?this[e].push(k):queueMicrotask(()=>k(null,null));return}y||(y=new E),this[t]=!0,this[e]=this[e]||[],this[e].push(k);const S=()=>{const b=this[e];
this[e]=null;for(let d=0;d<b.length;d++)b[d](null,null)};this[a](y).then(()=>{queueMicrotask(S)})}[r](y,k){if(!this[s]||this[s].length===0)return this[r]=this[o],this[o](y,k);let S=this[o].bind(this);
for(let b=this[s].length-1;b>=0;b--)S=this[s][b](S);return this[r]=S,S(y,k)}dispatch(y,k){if(!k||typeof k!="object")throw new g("handler must be an object");try{if(!y||typeof y!="object")throw new g("\
opts must be an object.");if(this[t]||this[e])throw new E;if(this[i])throw new Q;return this[r](y,k)}catch(S){if(typeof k.onError!="function")throw new g("invalid onError method");return k.onError(S),
!1}}}j.exports=w}),30883:(function(j,L,c){const u=c(78474);class C extends u{dispatch(){throw new Error("not implemented")}close(){throw new Error("not implemented")}destroy(){throw new Error("not imp\
lemented")}compose(...g){const a=Array.isArray(g[0])?g[0]:g;let A=this.dispatch.bind(this);for(const i of a)if(i!=null){if(typeof i!="function")throw new TypeError(`invalid interceptor, expected funct\
ion received ${typeof i}`);if(A=i(A),A==null||typeof A!="function"||A.length!==2)throw new TypeError("invalid interceptor")}return new E(this,A)}}class E extends C{#e=null;#t=null;constructor(g,a){super(),
this.#e=g,this.#t=a}dispatch(...g){this.#t(...g)}close(...g){return this.#e.close(...g)}destroy(...g){return this.#e.destroy(...g)}}j.exports=C}),53137:(function(j,L,c){const u=c(21841),{kClose:C,kDestroy:E,
kClosed:Q,kDestroyed:g,kDispatch:a,kNoProxyAgent:A,kHttpProxyAgent:i,kHttpsProxyAgent:t}=c(36443),o=c(76672),s=c(57405),e={"http:":80,"https:":443};let n=!1;class r extends u{#e=null;#t=null;#n=null;constructor(h={}){
super(),this.#n=h,n||(n=!0,process.emitWarning("EnvHttpProxyAgent is experimental, expect them to change at any time.",{code:"UNDICI-EHPA"}));const{httpProxy:w,httpsProxy:m,noProxy:y,...k}=h,{connect:S,
tls:b,requestTls:d}=k,f=typeof S=="function"?void 0:S,B=typeof b=="object"?b:void 0;this[A]=new s(d&&typeof S!="function"?{...k,connect:{...d,...S}}:k);const p=f||B?{...k,requestTls:{...B,...d,...f}}:
k,T=w??process.env.http_proxy??process.env.HTTP_PROXY;T?this[i]=new o({...p,uri:T}):this[i]=this[A];const D=m??process.env.https_proxy??process.env.HTTPS_PROXY;D?this[t]=new o({...p,uri:D}):this[t]=this[i],
this.#s()}[a](h,w){const m=new URL(h.origin);return this.#r(m).dispatch(h,w)}async[C](){await this[A].close(),this[i][Q]||await this[i].close(),this[t][Q]||await this[t].close()}async[E](h){await this[A].
destroy(h),this[i][g]||await this[i].destroy(h),this[t][g]||await this[t].destroy(h)}#r(h){let{protocol:w,host:m,port:y}=h;return m=m.replace(/:\d*$/,"").toLowerCase(),y=Number.parseInt(y,10)||e[w]||0,
this.#o(m,y)?w==="https:"?this[t]:this[i]:this[A]}#o(h,w){if(this.#i&&this.#s(),this.#t.length===0)return!0;if(this.#e==="*")return!1;for(let m=0;m<this.#t.length;m++){const y=this.#t[m];if(!(y.port&&
y.port!==w)){if(/^[.*]/.test(y.hostname)){if(h.endsWith(y.hostname.replace(/^\*/,"")))return!1}else if(h===y.hostname)return!1}}return!0}#s(){const h=this.#n.noProxy??this.#A,w=h.split(/[,\s]/),m=[];for(let y=0;y<
w.length;y++){const k=w[y];if(!k)continue;const S=k.match(/^(.+):(\d+)$/);m.push({hostname:(S?S[1]:k).toLowerCase(),port:S?Number.parseInt(S[2],10):0})}this.#e=h,this.#t=m}get#i(){return this.#n.noProxy!==
void 0?!1:this.#e!==this.#A}get#A(){return process.env.no_proxy??process.env.NO_PROXY??""}}j.exports=r}),64660:(function(j){class u{constructor(){this.bottom=0,this.top=0,this.list=new Array(2048),this.
next=null}isEmpty(){return this.top===this.bottom}isFull(){return(this.top+1&2047)===this.bottom}push(E){this.list[this.top]=E,this.top=this.top+1&2047}shift(){const E=this.list[this.bottom];return E===
void 0?null:(this.list[this.bottom]=void 0,this.bottom=this.bottom+1&2047,E)}}j.exports=class{constructor(){this.head=this.tail=new u}isEmpty(){return this.head.isEmpty()}push(E){this.head.isFull()&&(this.
head=this.head.next=new u),this.head.push(E)}shift(){const E=this.tail,Q=E.shift();return E.isEmpty()&&E.next!==null&&(this.tail=E.next),Q}}}),42128:(function(j,L,c){const u=c(21841),C=c(64660),{kConnected:E,
kSize:Q,kRunning:g,kPending:a,kQueued:A,kBusy:i,kFree:t,kUrl:o,kClose:s,kDestroy:e,kDispatch:n}=c(36443),r=c(43246),l=Symbol("clients"),h=Symbol("needDrain"),w=Symbol("queue"),m=Symbol("closed resolve"),
y=Symbol("onDrain"),k=Symbol("onConnect"),S=Symbol("onDisconnect"),b=Symbol("onConnectionError"),d=Symbol("get dispatcher"),f=Symbol("add client"),B=Symbol("remove client"),p=Symbol("stats");class T extends u{constructor(R){
super(R),this[w]=new C,this[l]=[],this[A]=0;const F=this;this[y]=function(M,G){const W=F[w];let K=!1;for(;!K;){const Ie=W.shift();if(!Ie)break;F[A]--,K=!this.dispatch(Ie.opts,Ie.handler)}this[h]=K,!this[h]&&
F[h]&&(F[h]=!1,F.emit("drain",M,[F,...G])),F[m]&&W.isEmpty()&&Promise.all(F[l].map(Ie=>Ie.close())).then(F[m])},this[k]=(v,M)=>{F.emit("connect",v,[F,...M])},this[S]=(v,M,G)=>{F.emit("disconnect",v,[F,
...M],G)},this[b]=(v,M,G)=>{F.emit("connectionError",v,[F,...M],G)},this[p]=new r(this)}get[i](){return this[h]}get[E](){return this[l].filter(R=>R[E]).length}get[t](){return this[l].filter(R=>R[E]&&!R[h]).
length}get[a](){let R=this[A];for(const{[a]:F}of this[l])R+=F;return R}get[g](){let R=0;for(const{[g]:F}of this[l])R+=F;return R}get[Q](){let R=this[A];for(const{[Q]:F}of this[l])R+=F;return R}get stats(){
return this[p]}async[s](){this[w].isEmpty()?await Promise.all(this[l].map(R=>R.close())):await new Promise(R=>{this[m]=R})}async[e](R){for(;;){const F=this[w].shift();if(!F)break;F.handler.onError(R)}
await Promise.all(this[l].map(F=>F.destroy(R)))}[n](R,F){const v=this[d]();return v?v.dispatch(R,F)||(v[h]=!0,this[h]=!this[d]()):(this[h]=!0,this[w].push({opts:R,handler:F}),this[A]++),!this[h]}[f](R){
return R.on("drain",this[y]).on("connect",this[k]).on("disconnect",this[S]).on("connectionError",this[b]),this[l].push(R),this[h]&&queueMicrotask(()=>{this[h]&&this[y](R[o],[this,R])}),this}[B](R){R.close(
()=>{const F=this[l].indexOf(R);F!==-1&&this[l].splice(F,1)}),this[h]=this[l].some(F=>!F[h]&&F.closed!==!0&&F.destroyed!==!0)}}j.exports={PoolBase:T,kClients:l,kNeedDrain:h,kAddClient:f,kRemoveClient:B,
kGetDispatcher:d}}),43246:(function(j,L,c){const{kFree:u,kConnected:C,kPending:E,kQueued:Q,kRunning:g,kSize:a}=c(36443),A=Symbol("pool");class i{constructor(o){this[A]=o}get connected(){return this[A][C]}get free(){
return this[A][u]}get pending(){return this[A][E]}get queued(){return this[A][Q]}get running(){return this[A][g]}get size(){return this[A][a]}}j.exports=i}),30628:(function(j,L,c){const{PoolBase:u,kClients:C,
kNeedDrain:E,kAddClient:Q,kGetDispatcher:g}=c(42128),a=c(23701),{InvalidArgumentError:A}=c(68707),i=c(3440),{kUrl:t,kInterceptors:o}=c(36443),s=c(59136),e=Symbol("options"),n=Symbol("connections"),r=Symbol(
"factory");function l(w,m){return new a(w,m)}class h extends u{constructor(m,{connections:y,factory:k=l,connect:S,connectTimeout:b,tls:d,maxCachedSessions:f,socketPath:B,autoSelectFamily:p,autoSelectFamilyAttemptTimeout:T,
allowH2:D,...R}={}){if(y!=null&&(!Number.isFinite(y)||y<0))throw new A("invalid connections");if(typeof k!="function")throw new A("factory must be a function.");if(S!=null&&typeof S!="function"&&typeof S!=
"object")throw new A("connect must be a function or an object");typeof S!="function"&&(S=s({...d,maxCachedSessions:f,allowH2:D,socketPath:B,timeout:b,...p?{autoSelectFamily:p,autoSelectFamilyAttemptTimeout:T}:
void 0,...S})),super(R),this[o]=R.interceptors?.Pool&&Array.isArray(R.interceptors.Pool)?R.interceptors.Pool:[],this[n]=y||null,this[t]=i.parseOrigin(m),this[e]={...i.deepClone(R),connect:S,allowH2:D},
this[e].interceptors=R.interceptors?{...R.interceptors}:void 0,this[r]=k,this.on("connectionError",(F,v,M)=>{for(const G of v){const W=this[C].indexOf(G);W!==-1&&this[C].splice(W,1)}})}[g](){for(const m of this[C])
if(!m[E])return m;if(!this[n]||this[C].length<this[n]){const m=this[r](this[t],this[e]);return this[Q](m),m}}}j.exports=h}),76672:(function(j,L,c){const{kProxy:u,kClose:C,kDestroy:E,kDispatch:Q,kInterceptors:g}=c(
36443),{URL:a}=c(73136),A=c(57405),i=c(30628),t=c(21841),{InvalidArgumentError:o,RequestAbortedError:s,SecureProxyConnectionError:e}=c(68707),n=c(59136),r=c(23701),l=Symbol("proxy agent"),h=Symbol("pr\
oxy client"),w=Symbol("proxy headers"),m=Symbol("request tls settings"),y=Symbol("proxy tls settings"),k=Symbol("connect endpoint function"),S=Symbol("tunnel proxy");function b(F){return F==="https:"?
443:80}function d(F,v){return new i(F,v)}const f=()=>{};function B(F,v){return v.connections===1?new r(F,v):new i(F,v)}class p extends t{#e;constructor(v,{headers:M={},connect:G,factory:W}){if(super(),
!v)throw new o("Proxy URL is mandatory");this[w]=M,W?this.#e=W(v,{connect:G}):this.#e=new r(v,{connect:G})}[Q](v,M){const G=M.onHeaders;M.onHeaders=function(Te,Ge,Ye){if(Te===407){typeof M.onError=="f\
unction"&&M.onError(new o("Proxy Authentication Required (407)"));return}G&&G.call(this,Te,Ge,Ye)};const{origin:W,path:K="/",headers:Ie={}}=v;if(v.path=W+K,!("host"in Ie)&&!("Host"in Ie)){const{host:Te}=new a(
W);Ie.host=Te}return v.headers={...this[w],...Ie},this.#e[Q](v,M)}async[C](){return this.#e.close()}async[E](v){return this.#e.destroy(v)}}class T extends t{constructor(v){if(super(),!v||typeof v=="ob\
ject"&&!(v instanceof a)&&!v.uri)throw new o("Proxy uri is mandatory");const{clientFactory:M=d}=v;if(typeof M!="function")throw new o("Proxy opts.clientFactory must be a function.");const{proxyTunnel:G=!0}=v,
W=this.#e(v),{href:K,origin:Ie,port:Te,protocol:Ge,username:Ye,password:Xe,hostname:ot}=W;if(this[u]={uri:K,protocol:Ge},this[g]=v.interceptors?.ProxyAgent&&Array.isArray(v.interceptors.ProxyAgent)?v.
interceptors.ProxyAgent:[],this[m]=v.requestTls,this[y]=v.proxyTls,this[w]={...v.headers},this[S]=G,v.auth&&v.token)throw new o("opts.auth cannot be used in combination with opts.token");v.auth?this[w]["\
proxy-authorization"]=`Basic ${v.auth}`:v.token?this[w]["proxy-authorization"]=v.token:Ye&&Xe&&(this[w]["proxy-authorization"]=`Basic ${Buffer.from(`${decodeURIComponent(Ye)}:${decodeURIComponent(Xe)}`).
toString("base64")}`);const ut=n({...v.proxyTls});this[k]=n({...v.requestTls});const it=v.factory||B,et=(ke,ie)=>{const{protocol:Me}=new a(ke);return!this[S]&&Me==="http:"&&this[u].protocol==="http:"?
new p(this[u].uri,{headers:this[w],connect:ut,factory:it}):it(ke,ie)};this[h]=M(W,{connect:ut}),this[l]=new A({...v,factory:et,connect:async(ke,ie)=>{let Me=ke.host;ke.port||(Me+=`:${b(ke.protocol)}`);
try{const{socket:de,statusCode:Ze}=await this[h].connect({origin:Ie,port:Te,path:Me,signal:ke.signal,headers:{...this[w],host:ke.host},servername:this[y]?.servername||ot});if(Ze!==200&&(de.on("error",
f).destroy(),ie(new s(`Proxy response (${Ze}) !== 200 when HTTP Tunneling`))),ke.protocol!=="https:"){ie(null,de);return}let fe;this[m]?fe=this[m].servername:fe=ke.servername,this[k]({...ke,servername:fe,
httpSocket:de},ie)}catch(de){de.code==="ERR_TLS_CERT_ALTNAME_INVALID"?ie(new e(de)):ie(de)}}})}dispatch(v,M){const G=D(v.headers);if(R(G),G&&!("host"in G)&&!("Host"in G)){const{host:W}=new a(v.origin);
G.host=W}return this[l].dispatch({...v,headers:G},M)}#e(v){return typeof v=="string"?new a(v):v instanceof a?v:new a(v.uri)}async[C](){await this[l].close(),await this[h].close()}async[E](){await this[l].
destroy(),await this[h].destroy()}}function D(F){if(Array.isArray(F)){const v={};for(let M=0;M<F.length;M+=2)v[F[M]]=F[M+1];return v}return F}function R(F){if(F&&Object.keys(F).find(M=>M.toLowerCase()===
"proxy-authorization"))throw new o("Proxy-Authorization should be sent in ProxyAgent constructor")}j.exports=T}),30050:(function(j,L,c){const u=c(30883),C=c(17816);class E extends u{#e=null;#t=null;constructor(g,a={}){
super(a),this.#e=g,this.#t=a}dispatch(g,a){const A=new C({...g,retryOptions:this.#t},{dispatch:this.#e.dispatch.bind(this.#e),handler:a});return this.#e.dispatch(g,A)}close(){return this.#e.close()}destroy(){
return this.#e.destroy()}}j.exports=E}),32581:(function(j,L,c){const u=Symbol.for("undici.globalDispatcher.1"),{InvalidArgumentError:C}=c(68707),E=c(57405);let Q;a()===void 0&&g(new E);function g(A){if(!A||
typeof A.dispatch!="function")throw new C("Argument agent must implement Agent");try{Object.defineProperty(globalThis,u,{value:A,writable:!0,enumerable:!1,configurable:!1})}catch(i){if(i instanceof TypeError){
Q=A;return}throw i}}function a(){return globalThis[u]??Q}j.exports={setGlobalDispatcher:g,getGlobalDispatcher:a}}),58155:(function(j){j.exports=class{#e;constructor(c){if(typeof c!="object"||c===null)
throw new TypeError("handler must be an object");this.#e=c}onConnect(...c){return this.#e.onConnect?.(...c)}onError(...c){return this.#e.onError?.(...c)}onUpgrade(...c){return this.#e.onUpgrade?.(...c)}onResponseStarted(...c){
return this.#e.onResponseStarted?.(...c)}onHeaders(...c){return this.#e.onHeaders?.(...c)}onData(...c){return this.#e.onData?.(...c)}onComplete(...c){return this.#e.onComplete?.(...c)}onBodySent(...c){
return this.#e.onBodySent?.(...c)}}}),8754:(function(j,L,c){const u=c(3440),{kBodyUsed:C}=c(36443),E=c(34589),{InvalidArgumentError:Q}=c(68707),g=c(78474),a=[300,301,302,303,307,308],A=Symbol("body");
class i{constructor(r){this[A]=r,this[C]=!1}async*[Symbol.asyncIterator](){E(!this[C],"disturbed"),this[C]=!0,yield*this[A]}}class t{constructor(r,l,h,w){if(l!=null&&(!Number.isInteger(l)||l<0))throw new Q(
"maxRedirections must be a positive number");u.validateHandler(w,h.method,h.upgrade),this.dispatch=r,this.location=null,this.abort=null,this.opts={...h,maxRedirections:0},this.maxRedirections=l,this.handler=
w,this.history=[],this.redirectionLimitReached=!1,u.isStream(this.opts.body)?(u.bodyLength(this.opts.body)===0&&this.opts.body.on("data",function(){E(!1)}),typeof this.opts.body.readableDidRead!="bool\
ean"&&(this.opts.body[C]=!1,g.prototype.on.call(this.opts.body,"data",function(){this[C]=!0}))):this.opts.body&&typeof this.opts.body.pipeTo=="function"?this.opts.body=new i(this.opts.body):this.opts.
body&&typeof this.opts.body!="string"&&!ArrayBuffer.isView(this.opts.body)&&u.isIterable(this.opts.body)&&(this.opts.body=new i(this.opts.body))}onConnect(r){this.abort=r,this.handler.onConnect(r,{history:this.
history})}onUpgrade(r,l,h){this.handler.onUpgrade(r,l,h)}onError(r){this.handler.onError(r)}onHeaders(r,l,h,w){if(this.location=this.history.length>=this.maxRedirections||u.isDisturbed(this.opts.body)?
null:o(r,l),this.opts.throwOnMaxRedirect&&this.history.length>=this.maxRedirections){this.request&&this.request.abort(new Error("max redirects")),this.redirectionLimitReached=!0,this.abort(new Error("\
max redirects"));return}if(this.opts.origin&&this.history.push(new URL(this.opts.path,this.opts.origin)),!this.location)return this.handler.onHeaders(r,l,h,w);const{origin:m,pathname:y,search:k}=u.parseURL(
new URL(this.location,this.opts.origin&&new URL(this.opts.path,this.opts.origin))),S=k?`${y}${k}`:y,b=!this.opts.origin||new URL(this.opts.origin).origin!==m;this.opts.headers=e(this.opts.headers,r===
303,b),this.opts.path=S,b&&this.opts.servername!=null&&(this.opts.servername=null),this.opts.origin=m,this.opts.maxRedirections=0,this.opts.query=null,r===303&&this.opts.method!=="HEAD"&&(this.opts.method=
"GET",this.opts.body=null)}onData(r){if(!this.location)return this.handler.onData(r)}onComplete(r){this.location?(this.location=null,this.abort=null,this.dispatch(this.opts,this)):this.handler.onComplete(
r)}onBodySent(r){this.handler.onBodySent&&this.handler.onBodySent(r)}}function o(n,r){if(a.indexOf(n)===-1)return null;for(let l=0;l<r.length;l+=2)if(r[l].length===8&&u.headerNameToString(r[l])==="loc\
ation")return r[l+1]}function s(n,r,l){if(n.length===4)return u.headerNameToString(n)==="host";if(r&&u.headerNameToString(n).startsWith("content-"))return!0;if(l&&(n.length===13||n.length===6||n.length===
19)){const h=u.headerNameToString(n);return h==="authorization"||h==="cookie"||h==="proxy-authorization"}return!1}function e(n,r,l){const h=[];if(Array.isArray(n))for(let w=0;w<n.length;w+=2)s(n[w],r,
l)||h.push(n[w],n[w+1]);else if(n&&typeof n=="object")for(const w of Object.keys(n))s(w,r,l)||h.push(w,n[w]);else E(n==null,"headers must be an object or an array");return h}j.exports=t}),17816:(function(j,L,c){
const u=c(34589),{kRetryHandlerDefaultRetry:C}=c(36443),{RequestRetryError:E}=c(68707),{isDisturbed:Q,parseHeaders:g,parseRangeHeader:a,wrapRequestBody:A}=c(3440);function i(s){const e=Date.now();return new Date(
s).getTime()-e}function t(s,e,n,r){const l=s["content-length"];if(l==null||!Number.isFinite(e.start)||!Number.isFinite(e.end))return null;const h=Number(l),w=e.end-e.start+1;return!Number.isFinite(h)||
h!==w?new E("Content-Length mismatch",n,{headers:s,data:{count:r}}):null}class o{constructor(e,n){const{retryOptions:r,...l}=e,{retry:h,maxRetries:w,maxTimeout:m,minTimeout:y,timeoutFactor:k,methods:S,
errorCodes:b,retryAfter:d,statusCodes:f}=r??{};this.dispatch=n.dispatch,this.handler=n.handler,this.opts={...l,body:A(e.body)},this.abort=null,this.aborted=!1,this.retryOpts={retry:h??o[C],retryAfter:d??
!0,maxTimeout:m??30*1e3,minTimeout:y??500,timeoutFactor:k??2,maxRetries:w??5,methods:S??["GET","HEAD","OPTIONS","PUT","DELETE","TRACE"],statusCodes:f??[500,502,503,504,429],errorCodes:b??["ECONNRESET",
"ECONNREFUSED","ENOTFOUND","ENETDOWN","ENETUNREACH","EHOSTDOWN","EHOSTUNREACH","EPIPE","UND_ERR_SOCKET"]},this.retryCount=0,this.retryCountCheckpoint=0,this.start=0,this.end=null,this.etag=null,this.resume=
null,this.headersSent=!1,this.handler.onConnect(B=>{this.aborted=!0,this.abort?this.abort(B):this.reason=B})}checkpointResponseEnd(e,n){if(this.end==null&&this.opts.method!=="HEAD"){const r=e["content\
-length"];this.end=r!=null?Number(r)-1:null,u(this.end==null||Number.isFinite(this.end),"invalid content-length")}this.resume=this.end!=null?n:null}onRequestSent(){this.handler.onRequestSent&&this.handler.
onRequestSent()}onUpgrade(e,n,r){this.handler.onUpgrade&&this.handler.onUpgrade(e,n,r)}onConnect(e){this.aborted?e(this.reason):this.abort=e}onBodySent(e){if(this.handler.onBodySent)return this.handler.
onBodySent(e)}static[C](e,{state:n,opts:r},l){const{statusCode:h,code:w,headers:m}=e,{method:y,retryOptions:k}=r,{maxRetries:S,minTimeout:b,maxTimeout:d,timeoutFactor:f,statusCodes:B,errorCodes:p,methods:T}=k,
{counter:D}=n;if(w&&w!=="UND_ERR_REQ_RETRY"&&!p.includes(w)){l(e);return}if(Array.isArray(T)&&!T.includes(y)){l(e);return}if(h!=null&&Array.isArray(B)&&!B.includes(h)){l(e);return}if(D>S){l(e);return}
let R=m?.["retry-after"];R&&(R=Number(R),R=Number.isNaN(R)?i(R):R*1e3);const F=R>0?Math.min(R,d):Math.min(b*f**(D-1),d);setTimeout(()=>l(null),F)}onHeaders(e,n,r,l){const h=g(n);if(this.retryCount+=1,
e>=300)return!this.headersSent&&this.retryOpts.statusCodes.includes(e)===!1?(this.headersSent=!0,this.checkpointResponseEnd(h,r),this.handler.onHeaders(e,n,r,l)):(this.abort(new E("Request failed",e,{
headers:h,data:{count:this.retryCount}})),!1);if(this.resume!=null){if(this.resume=null,e!==206&&(this.start>0||e!==200))return this.abort(new E("server does not support the range header and the paylo\
ad was partially consumed",e,{headers:h,data:{count:this.retryCount}})),!1;const m=a(h["content-range"]);if(!m)return this.abort(new E("Content-Range mismatch",e,{headers:h,data:{count:this.retryCount}})),
!1;if(this.etag!=null&&this.etag!==h.etag)return this.abort(new E("ETag mismatch",e,{headers:h,data:{count:this.retryCount}})),!1;const y=t(h,m,e,this.retryCount);if(y!=null)return this.abort(y),!1;const{
start:k,size:S,end:b=S-1}=m;return this.start!==k||this.end!=null&&this.end!==b?(this.abort(new E("Content-Range mismatch",e,{headers:h,data:{count:this.retryCount}})),!1):(this.resume=r,!0)}if(this.end==
null){if(e===206){const m=a(h["content-range"]);if(m==null)return this.headersSent=!0,this.handler.onHeaders(e,n,r,l);const y=t(h,m,e,this.retryCount);if(y!=null)return this.abort(y),!1;const{start:k,
size:S,end:b=S-1}=m;u(k!=null&&Number.isFinite(k),"content-range mismatch"),u(b!=null&&Number.isFinite(b),"invalid content-length"),this.start=k,this.end=b}if(this.end==null){const m=h["content-length"];
this.end=m!=null?Number(m)-1:null}return u(Number.isFinite(this.start)),u(this.end==null||Number.isFinite(this.end),"invalid content-length"),this.resume=r,this.headersSent=!0,this.etag=h.etag!=null?h.
etag:null,this.etag!=null&&this.etag.startsWith("W/")&&(this.etag=null),this.handler.onHeaders(e,n,r,l)}const w=new E("Request failed",e,{headers:h,data:{count:this.retryCount}});return this.abort(w),
!1}onData(e){return this.start+=e.length,this.handler.onData(e)}onComplete(e){return this.retryCount=0,this.handler.onComplete(e)}onError(e){if(this.aborted||Q(this.opts.body)||this.headersSent&&this.
resume==null)return this.handler.onError(e);this.retryCount-this.retryCountCheckpoint>0?this.retryCount=this.retryCountCheckpoint+(this.retryCount-this.retryCountCheckpoint):this.retryCount+=1,this.retryOpts.
retry(e,{state:{counter:this.retryCount},opts:{retryOptions:this.retryOpts,...this.opts}},n.bind(this));function n(r){if(r!=null||this.aborted||Q(this.opts.body))return this.handler.onError(r);if(this.
start!==0){const l={range:`bytes=${this.start}-${this.end??""}`};this.etag!=null&&(l["if-match"]=this.etag),this.opts={...this.opts,headers:{...this.opts.headers,...l}}}try{this.retryCountCheckpoint=this.
retryCount,this.dispatch(this.opts,this)}catch(l){this.handler.onError(l)}}}}j.exports=o}),70379:(function(j,L,c){const{isIP:u}=c(77030),{lookup:C}=c(40610),E=c(58155),{InvalidArgumentError:Q,InformationalError:g}=c(
68707),a=Math.pow(2,31)-1;class A{#e=0;#t=0;#n=new Map;dualStack=!0;affinity=null;lookup=null;pick=null;constructor(o){this.#e=o.maxTTL,this.#t=o.maxItems,this.dualStack=o.dualStack,this.affinity=o.affinity,
this.lookup=o.lookup??this.#r,this.pick=o.pick??this.#o}get full(){return this.#n.size===this.#t}runLookup(o,s,e){const n=this.#n.get(o.hostname);if(n==null&&this.full){e(null,o.origin);return}const r={
affinity:this.affinity,dualStack:this.dualStack,lookup:this.lookup,pick:this.pick,...s.dns,maxTTL:this.#e,maxItems:this.#t};if(n==null)this.lookup(o,r,(l,h)=>{if(l||h==null||h.length===0){e(l??new g("\
No DNS entries found"));return}this.setRecords(o,h);const w=this.#n.get(o.hostname),m=this.pick(o,w,r.affinity);let y;typeof m.port=="number"?y=`:${m.port}`:o.port!==""?y=`:${o.port}`:y="",e(null,`${o.
protocol}//${m.family===6?`[${m.address}]`:m.address}${y}`)});else{const l=this.pick(o,n,r.affinity);if(l==null){this.#n.delete(o.hostname),this.runLookup(o,s,e);return}let h;typeof l.port=="number"?h=
`:${l.port}`:o.port!==""?h=`:${o.port}`:h="",e(null,`${o.protocol}//${l.family===6?`[${l.address}]`:l.address}${h}`)}}#r(o,s,e){C(o.hostname,{all:!0,family:this.dualStack===!1?this.affinity:0,order:"i\
pv4first"},(n,r)=>{if(n)return e(n);const l=new Map;for(const h of r)l.set(`${h.address}:${h.family}`,h);e(null,l.values())})}#o(o,s,e){let n=null;const{records:r,offset:l}=s;let h;if(this.dualStack?(e==
null&&(l==null||l===a?(s.offset=0,e=4):(s.offset++,e=(s.offset&1)===1?6:4)),r[e]!=null&&r[e].ips.length>0?h=r[e]:h=r[e===4?6:4]):h=r[e],h==null||h.ips.length===0)return n;h.offset==null||h.offset===a?
h.offset=0:h.offset++;const w=h.offset%h.ips.length;return n=h.ips[w]??null,n==null?n:Date.now()-n.timestamp>n.ttl?(h.ips.splice(w,1),this.pick(o,s,e)):n}setRecords(o,s){const e=Date.now(),n={records:{
4:null,6:null}};for(const r of s){r.timestamp=e,typeof r.ttl=="number"?r.ttl=Math.min(r.ttl,this.#e):r.ttl=this.#e;const l=n.records[r.family]??{ips:[]};l.ips.push(r),n.records[r.family]=l}this.#n.set(
o.hostname,n)}getHandler(o,s){return new i(this,o,s)}}class i extends E{#e=null;#t=null;#n=null;#r=null;#o=null;constructor(o,{origin:s,handler:e,dispatch:n},r){super(e),this.#o=s,this.#r=e,this.#t={...r},
this.#e=o,this.#n=n}onError(o){switch(o.code){case"ETIMEDOUT":case"ECONNREFUSED":{if(this.#e.dualStack){this.#e.runLookup(this.#o,this.#t,(s,e)=>{if(s)return this.#r.onError(s);const n={...this.#t,origin:e};
this.#n(n,this)});return}this.#r.onError(o);return}case"ENOTFOUND":this.#e.deleteRecord(this.#o);default:this.#r.onError(o);break}}}j.exports=t=>{if(t?.maxTTL!=null&&(typeof t?.maxTTL!="number"||t?.maxTTL<
0))throw new Q("Invalid maxTTL. Must be a positive number");if(t?.maxItems!=null&&(typeof t?.maxItems!="number"||t?.maxItems<1))throw new Q("Invalid maxItems. Must be a positive number and greater tha\
n zero");if(t?.affinity!=null&&t?.affinity!==4&&t?.affinity!==6)throw new Q("Invalid affinity. Must be either 4 or 6");if(t?.dualStack!=null&&typeof t?.dualStack!="boolean")throw new Q("Invalid dualSt\
ack. Must be a boolean");if(t?.lookup!=null&&typeof t?.lookup!="function")throw new Q("Invalid lookup. Must be a function");if(t?.pick!=null&&typeof t?.pick!="function")throw new Q("Invalid pick. Must\
 be a function");const o=t?.dualStack??!0;let s;o?s=t?.affinity??null:s=t?.affinity??4;const e={maxTTL:t?.maxTTL??1e4,lookup:t?.lookup??null,pick:t?.pick??null,dualStack:o,affinity:s,maxItems:t?.maxItems??
1/0},n=new A(e);return r=>function(h,w){const m=h.origin.constructor===URL?h.origin:new URL(h.origin);return u(m.hostname)!==0?r(h,w):(n.runLookup(m,h,(y,k)=>{if(y)return w.onError(y);let S=null;S={...h,
servername:m.hostname,origin:k,headers:{host:m.hostname,...h.headers}},r(S,n.getHandler({origin:m,dispatch:r,handler:w},h))}),!0)}}}),88060:(function(j,L,c){const u=c(3440),{InvalidArgumentError:C,RequestAbortedError:E}=c(
68707),Q=c(58155);class g extends Q{#e=1024*1024;#t=null;#n=!1;#r=!1;#o=0;#s=null;#i=null;constructor({maxSize:i},t){if(super(t),i!=null&&(!Number.isFinite(i)||i<1))throw new C("maxSize must be a numb\
er greater than 0");this.#e=i??this.#e,this.#i=t}onConnect(i){this.#t=i,this.#i.onConnect(this.#A.bind(this))}#A(i){this.#r=!0,this.#s=i}onHeaders(i,t,o,s){const n=u.parseHeaders(t)["content-length"];
if(n!=null&&n>this.#e)throw new E(`Response size (${n}) larger than maxSize (${this.#e})`);return this.#r?!0:this.#i.onHeaders(i,t,o,s)}onError(i){this.#n||(i=this.#s??i,this.#i.onError(i))}onData(i){
return this.#o=this.#o+i.length,this.#o>=this.#e&&(this.#n=!0,this.#r?this.#i.onError(this.#s):this.#i.onComplete([])),!0}onComplete(i){if(!this.#n){if(this.#r){this.#i.onError(this.reason);return}this.#i.
onComplete(i)}}}function a({maxSize:A}={maxSize:1024*1024}){return i=>function(o,s){const{dumpMaxSize:e=A}=o,n=new g({maxSize:e},s);return i(o,n)}}j.exports=a}),25092:(function(j,L,c){const u=c(8754);
function C({maxRedirections:E}){return Q=>function(a,A){const{maxRedirections:i=E}=a;if(!i)return Q(a,A);const t=new u(Q,i,a,A);return a={...a,maxRedirections:0},Q(a,t)}}j.exports=C}),21514:(function(j,L,c){
const u=c(8754);j.exports=C=>{const E=C?.maxRedirections;return Q=>function(a,A){const{maxRedirections:i=E,...t}=a;if(!i)return Q(a,A);const o=new u(Q,i,a,A);return Q(t,o)}}}),92026:(function(j,L,c){const u=c(
17816);j.exports=C=>E=>function(g,a){return E(g,new u({...g,retryOptions:{...C,...g.retryOptions}},{handler:a,dispatch:E}))}}),52824:(function(j,L,c){Object.defineProperty(L,"__esModule",{value:!0}),L.
SPECIAL_HEADERS=L.HEADER_STATE=L.MINOR=L.MAJOR=L.CONNECTION_TOKEN_CHARS=L.HEADER_CHARS=L.TOKEN=L.STRICT_TOKEN=L.HEX=L.URL_CHAR=L.STRICT_URL_CHAR=L.USERINFO_CHARS=L.MARK=L.ALPHANUM=L.NUM=L.HEX_MAP=L.NUM_MAP=
L.ALPHA=L.FINISH=L.H_METHOD_MAP=L.METHOD_MAP=L.METHODS_RTSP=L.METHODS_ICE=L.METHODS_HTTP=L.METHODS=L.LENIENT_FLAGS=L.FLAGS=L.TYPE=L.ERROR=void 0;const u=c(50172);var C;(function(t){t[t.OK=0]="OK",t[t.
INTERNAL=1]="INTERNAL",t[t.STRICT=2]="STRICT",t[t.LF_EXPECTED=3]="LF_EXPECTED",t[t.UNEXPECTED_CONTENT_LENGTH=4]="UNEXPECTED_CONTENT_LENGTH",t[t.CLOSED_CONNECTION=5]="CLOSED_CONNECTION",t[t.INVALID_METHOD=
6]="INVALID_METHOD",t[t.INVALID_URL=7]="INVALID_URL",t[t.INVALID_CONSTANT=8]="INVALID_CONSTANT",t[t.INVALID_VERSION=9]="INVALID_VERSION",t[t.INVALID_HEADER_TOKEN=10]="INVALID_HEADER_TOKEN",t[t.INVALID_CONTENT_LENGTH=
11]="INVALID_CONTENT_LENGTH",t[t.INVALID_CHUNK_SIZE=12]="INVALID_CHUNK_SIZE",t[t.INVALID_STATUS=13]="INVALID_STATUS",t[t.INVALID_EOF_STATE=14]="INVALID_EOF_STATE",t[t.INVALID_TRANSFER_ENCODING=15]="IN\
VALID_TRANSFER_ENCODING",t[t.CB_MESSAGE_BEGIN=16]="CB_MESSAGE_BEGIN",t[t.CB_HEADERS_COMPLETE=17]="CB_HEADERS_COMPLETE",t[t.CB_MESSAGE_COMPLETE=18]="CB_MESSAGE_COMPLETE",t[t.CB_CHUNK_HEADER=19]="CB_CHU\
NK_HEADER",t[t.CB_CHUNK_COMPLETE=20]="CB_CHUNK_COMPLETE",t[t.PAUSED=21]="PAUSED",t[t.PAUSED_UPGRADE=22]="PAUSED_UPGRADE",t[t.PAUSED_H2_UPGRADE=23]="PAUSED_H2_UPGRADE",t[t.USER=24]="USER"})(C=L.ERROR||
(L.ERROR={}));var E;(function(t){t[t.BOTH=0]="BOTH",t[t.REQUEST=1]="REQUEST",t[t.RESPONSE=2]="RESPONSE"})(E=L.TYPE||(L.TYPE={}));var Q;(function(t){t[t.CONNECTION_KEEP_ALIVE=1]="CONNECTION_KEEP_ALIVE",
t[t.CONNECTION_CLOSE=2]="CONNECTION_CLOSE",t[t.CONNECTION_UPGRADE=4]="CONNECTION_UPGRADE",t[t.CHUNKED=8]="CHUNKED",t[t.UPGRADE=16]="UPGRADE",t[t.CONTENT_LENGTH=32]="CONTENT_LENGTH",t[t.SKIPBODY=64]="S\
KIPBODY",t[t.TRAILING=128]="TRAILING",t[t.TRANSFER_ENCODING=512]="TRANSFER_ENCODING"})(Q=L.FLAGS||(L.FLAGS={}));var g;(function(t){t[t.HEADERS=1]="HEADERS",t[t.CHUNKED_LENGTH=2]="CHUNKED_LENGTH",t[t.KEEP_ALIVE=
4]="KEEP_ALIVE"})(g=L.LENIENT_FLAGS||(L.LENIENT_FLAGS={}));var a;(function(t){t[t.DELETE=0]="DELETE",t[t.GET=1]="GET",t[t.HEAD=2]="HEAD",t[t.POST=3]="POST",t[t.PUT=4]="PUT",t[t.CONNECT=5]="CONNECT",t[t.
OPTIONS=6]="OPTIONS",t[t.TRACE=7]="TRACE",t[t.COPY=8]="COPY",t[t.LOCK=9]="LOCK",t[t.MKCOL=10]="MKCOL",t[t.MOVE=11]="MOVE",t[t.PROPFIND=12]="PROPFIND",t[t.PROPPATCH=13]="PROPPATCH",t[t.SEARCH=14]="SEAR\
CH",t[t.UNLOCK=15]="UNLOCK",t[t.BIND=16]="BIND",t[t.REBIND=17]="REBIND",t[t.UNBIND=18]="UNBIND",t[t.ACL=19]="ACL",t[t.REPORT=20]="REPORT",t[t.MKACTIVITY=21]="MKACTIVITY",t[t.CHECKOUT=22]="CHECKOUT",t[t.
MERGE=23]="MERGE",t[t["M-SEARCH"]=24]="M-SEARCH",t[t.NOTIFY=25]="NOTIFY",t[t.SUBSCRIBE=26]="SUBSCRIBE",t[t.UNSUBSCRIBE=27]="UNSUBSCRIBE",t[t.PATCH=28]="PATCH",t[t.PURGE=29]="PURGE",t[t.MKCALENDAR=30]=
"MKCALENDAR",t[t.LINK=31]="LINK",t[t.UNLINK=32]="UNLINK",t[t.SOURCE=33]="SOURCE",t[t.PRI=34]="PRI",t[t.DESCRIBE=35]="DESCRIBE",t[t.ANNOUNCE=36]="ANNOUNCE",t[t.SETUP=37]="SETUP",t[t.PLAY=38]="PLAY",t[t.
PAUSE=39]="PAUSE",t[t.TEARDOWN=40]="TEARDOWN",t[t.GET_PARAMETER=41]="GET_PARAMETER",t[t.SET_PARAMETER=42]="SET_PARAMETER",t[t.REDIRECT=43]="REDIRECT",t[t.RECORD=44]="RECORD",t[t.FLUSH=45]="FLUSH"})(a=
L.METHODS||(L.METHODS={})),L.METHODS_HTTP=[a.DELETE,a.GET,a.HEAD,a.POST,a.PUT,a.CONNECT,a.OPTIONS,a.TRACE,a.COPY,a.LOCK,a.MKCOL,a.MOVE,a.PROPFIND,a.PROPPATCH,a.SEARCH,a.UNLOCK,a.BIND,a.REBIND,a.UNBIND,
a.ACL,a.REPORT,a.MKACTIVITY,a.CHECKOUT,a.MERGE,a["M-SEARCH"],a.NOTIFY,a.SUBSCRIBE,a.UNSUBSCRIBE,a.PATCH,a.PURGE,a.MKCALENDAR,a.LINK,a.UNLINK,a.PRI,a.SOURCE],L.METHODS_ICE=[a.SOURCE],L.METHODS_RTSP=[a.
OPTIONS,a.DESCRIBE,a.ANNOUNCE,a.SETUP,a.PLAY,a.PAUSE,a.TEARDOWN,a.GET_PARAMETER,a.SET_PARAMETER,a.REDIRECT,a.RECORD,a.FLUSH,a.GET,a.POST],L.METHOD_MAP=u.enumToMap(a),L.H_METHOD_MAP={},Object.keys(L.METHOD_MAP).
forEach(t=>{/^H/.test(t)&&(L.H_METHOD_MAP[t]=L.METHOD_MAP[t])});var A;(function(t){t[t.SAFE=0]="SAFE",t[t.SAFE_WITH_CB=1]="SAFE_WITH_CB",t[t.UNSAFE=2]="UNSAFE"})(A=L.FINISH||(L.FINISH={})),L.ALPHA=[];
for(let t=65;t<=90;t++)L.ALPHA.push(String.fromCharCode(t)),L.ALPHA.push(String.fromCharCode(t+32));L.NUM_MAP={0:0,1:1,2:2,3:3,4:4,5:5,6:6,7:7,8:8,9:9},L.HEX_MAP={0:0,1:1,2:2,3:3,4:4,5:5,6:6,7:7,8:8,9:9,
A:10,B:11,C:12,D:13,E:14,F:15,a:10,b:11,c:12,d:13,e:14,f:15},L.NUM=["0","1","2","3","4","5","6","7","8","9"],L.ALPHANUM=L.ALPHA.concat(L.NUM),L.MARK=["-","_",".","!","~","*","'","(",")"],L.USERINFO_CHARS=
L.ALPHANUM.concat(L.MARK).concat(["%",";",":","&","=","+","$",","]),L.STRICT_URL_CHAR=["!",'"',"$","%","&","'","(",")","*","+",",","-",".","/",":",";","<","=",">","@","[","\\","]","^","_","`","{","|",
"}","~"].concat(L.ALPHANUM),L.URL_CHAR=L.STRICT_URL_CHAR.concat(["	","\f"]);for(let t=128;t<=255;t++)L.URL_CHAR.push(t);L.HEX=L.NUM.concat(["a","b","c","d","e","f","A","B","C","D","E","F"]),L.STRICT_TOKEN=
["!","#","$","%","&","'","*","+","-",".","^","_","`","|","~"].concat(L.ALPHANUM),L.TOKEN=L.STRICT_TOKEN.concat([" "]),L.HEADER_CHARS=["	"];for(let t=32;t<=255;t++)t!==127&&L.HEADER_CHARS.push(t);L.CONNECTION_TOKEN_CHARS=
L.HEADER_CHARS.filter(t=>t!==44),L.MAJOR=L.NUM_MAP,L.MINOR=L.MAJOR;var i;(function(t){t[t.GENERAL=0]="GENERAL",t[t.CONNECTION=1]="CONNECTION",t[t.CONTENT_LENGTH=2]="CONTENT_LENGTH",t[t.TRANSFER_ENCODING=
3]="TRANSFER_ENCODING",t[t.UPGRADE=4]="UPGRADE",t[t.CONNECTION_KEEP_ALIVE=5]="CONNECTION_KEEP_ALIVE",t[t.CONNECTION_CLOSE=6]="CONNECTION_CLOSE",t[t.CONNECTION_UPGRADE=7]="CONNECTION_UPGRADE",t[t.TRANSFER_ENCODING_CHUNKED=
8]="TRANSFER_ENCODING_CHUNKED"})(i=L.HEADER_STATE||(L.HEADER_STATE={})),L.SPECIAL_HEADERS={connection:i.CONNECTION,"content-length":i.CONTENT_LENGTH,"proxy-connection":i.CONNECTION,"transfer-encoding":i.
TRANSFER_ENCODING,upgrade:i.UPGRADE}}),63870:(function(j,L,c){const{Buffer:u}=c(4573);j.exports=u.from("AGFzbQEAAAABJwdgAX8Bf2ADf39/AX9gAX8AYAJ/fwBgBH9/f38Bf2AAAGADf39/AALLAQgDZW52GHdhc21fb25faGVhZGVy\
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
T1RJRllQVElPTlNDSFNFQVlTVEFUQ0hHRU9SRElSRUNUT1JUUkNIUEFSQU1FVEVSVVJDRUJTQ1JJQkVBUkRPV05BQ0VJTkROS0NLVUJTQ1JJQkVIVFRQL0FEVFAv","base64")}),53434:(function(j,L,c){const{Buffer:u}=c(4573);j.exports=u.from(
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
SQ0VCU0NSSUJFQVJET1dOQUNFSU5ETktDS1VCU0NSSUJFSFRUUC9BRFRQLw==","base64")}),50172:(function(j,L){Object.defineProperty(L,"__esModule",{value:!0}),L.enumToMap=void 0;function c(u){const C={};return Object.
keys(u).forEach(E=>{const Q=u[E];typeof Q=="number"&&(C[E]=Q)}),C}L.enumToMap=c}),47501:(function(j,L,c){const{kClients:u}=c(36443),C=c(57405),{kAgent:E,kMockAgentSet:Q,kMockAgentGet:g,kDispatches:a,kIsMockActive:A,
kNetConnect:i,kGetNetConnect:t,kOptions:o,kFactory:s}=c(91117),e=c(47365),n=c(94004),{matchValue:r,buildMockOptions:l}=c(53397),{InvalidArgumentError:h,UndiciError:w}=c(68707),m=c(30883),y=c(91529),k=c(
56142);class S extends m{constructor(d){if(super(d),this[i]=!0,this[A]=!0,d?.agent&&typeof d.agent.dispatch!="function")throw new h("Argument opts.agent must implement Agent");const f=d?.agent?d.agent:
new C(d);this[E]=f,this[u]=f[u],this[o]=l(d)}get(d){let f=this[g](d);return f||(f=this[s](d),this[Q](d,f)),f}dispatch(d,f){return this.get(d.origin),this[E].dispatch(d,f)}async close(){await this[E].close(),
this[u].clear()}deactivate(){this[A]=!1}activate(){this[A]=!0}enableNetConnect(d){if(typeof d=="string"||typeof d=="function"||d instanceof RegExp)Array.isArray(this[i])?this[i].push(d):this[i]=[d];else if(typeof d>
"u")this[i]=!0;else throw new h("Unsupported matcher. Must be one of String|Function|RegExp.")}disableNetConnect(){this[i]=!1}get isMockActive(){return this[A]}[Q](d,f){this[u].set(d,f)}[s](d){const f=Object.
assign({agent:this},this[o]);return this[o]&&this[o].connections===1?new e(d,f):new n(d,f)}[g](d){const f=this[u].get(d);if(f)return f;if(typeof d!="string"){const B=this[s]("http://localhost:9999");return this[Q](
d,B),B}for(const[B,p]of Array.from(this[u]))if(p&&typeof B!="string"&&r(B,d)){const T=this[s](d);return this[Q](d,T),T[a]=p[a],T}}[t](){return this[i]}pendingInterceptors(){const d=this[u];return Array.
from(d.entries()).flatMap(([f,B])=>B[a].map(p=>({...p,origin:f}))).filter(({pending:f})=>f)}assertNoPendingInterceptors({pendingInterceptorsFormatter:d=new k}={}){const f=this.pendingInterceptors();if(f.
length===0)return;const B=new y("interceptor","interceptors").pluralize(f.length);throw new w(`
${B.count} ${B.noun} ${B.is} pending:

${d.format(f)}
`.trim())}}j.exports=S}),47365:(function(j,L,c){const{promisify:u}=c(57975),C=c(23701),{buildMockDispatch:E}=c(53397),{kDispatches:Q,kMockAgent:g,kClose:a,kOriginalClose:A,kOrigin:i,kOriginalDispatch:t,
kConnected:o}=c(91117),{MockInterceptor:s}=c(31511),e=c(36443),{InvalidArgumentError:n}=c(68707);class r extends C{constructor(h,w){if(super(h,w),!w||!w.agent||typeof w.agent.dispatch!="function")throw new n(
"Argument opts.agent must implement Agent");this[g]=w.agent,this[i]=h,this[Q]=[],this[o]=1,this[t]=this.dispatch,this[A]=this.close.bind(this),this.dispatch=E.call(this),this.close=this[a]}get[e.kConnected](){
return this[o]}intercept(h){return new s(h,this[Q])}async[a](){await u(this[A])(),this[o]=0,this[g][e.kClients].delete(this[i])}}j.exports=r}),52429:(function(j,L,c){const{UndiciError:u}=c(68707),C=Symbol.
for("undici.error.UND_MOCK_ERR_MOCK_NOT_MATCHED");class E extends u{constructor(g){super(g),Error.captureStackTrace(this,E),this.name="MockNotMatchedError",this.message=g||"The request does not match \
any registered mock dispatches",this.code="UND_MOCK_ERR_MOCK_NOT_MATCHED"}static[Symbol.hasInstance](g){return g&&g[C]===!0}[C]=!0}j.exports={MockNotMatchedError:E}}),31511:(function(j,L,c){const{getResponseData:u,
buildKey:C,addMockDispatch:E}=c(53397),{kDispatches:Q,kDispatchKey:g,kDefaultHeaders:a,kDefaultTrailers:A,kContentLength:i,kMockDispatch:t}=c(91117),{InvalidArgumentError:o}=c(68707),{buildURL:s}=c(3440);
class e{constructor(l){this[t]=l}delay(l){if(typeof l!="number"||!Number.isInteger(l)||l<=0)throw new o("waitInMs must be a valid integer > 0");return this[t].delay=l,this}persist(){return this[t].persist=
!0,this}times(l){if(typeof l!="number"||!Number.isInteger(l)||l<=0)throw new o("repeatTimes must be a valid integer > 0");return this[t].times=l,this}}class n{constructor(l,h){if(typeof l!="object")throw new o(
"opts must be an object");if(typeof l.path>"u")throw new o("opts.path must be defined");if(typeof l.method>"u"&&(l.method="GET"),typeof l.path=="string")if(l.query)l.path=s(l.path,l.query);else{const w=new URL(
l.path,"data://");l.path=w.pathname+w.search}typeof l.method=="string"&&(l.method=l.method.toUpperCase()),this[g]=C(l),this[Q]=h,this[a]={},this[A]={},this[i]=!1}createMockScopeDispatchData({statusCode:l,
data:h,responseOptions:w}){const m=u(h),y=this[i]?{"content-length":m.length}:{},k={...this[a],...y,...w.headers},S={...this[A],...w.trailers};return{statusCode:l,data:h,headers:k,trailers:S}}validateReplyParameters(l){
if(typeof l.statusCode>"u")throw new o("statusCode must be defined");if(typeof l.responseOptions!="object"||l.responseOptions===null)throw new o("responseOptions must be an object")}reply(l){if(typeof l==
"function"){const y=S=>{const b=l(S);if(typeof b!="object"||b===null)throw new o("reply options callback must return an object");const d={data:"",responseOptions:{},...b};return this.validateReplyParameters(
d),{...this.createMockScopeDispatchData(d)}},k=E(this[Q],this[g],y);return new e(k)}const h={statusCode:l,data:arguments[1]===void 0?"":arguments[1],responseOptions:arguments[2]===void 0?{}:arguments[2]};
this.validateReplyParameters(h);const w=this.createMockScopeDispatchData(h),m=E(this[Q],this[g],w);return new e(m)}replyWithError(l){if(typeof l>"u")throw new o("error must be defined");const h=E(this[Q],
this[g],{error:l});return new e(h)}defaultReplyHeaders(l){if(typeof l>"u")throw new o("headers must be defined");return this[a]=l,this}defaultReplyTrailers(l){if(typeof l>"u")throw new o("trailers mus\
t be defined");return this[A]=l,this}replyContentLength(){return this[i]=!0,this}}j.exports.MockInterceptor=n,j.exports.MockScope=e}),94004:(function(j,L,c){const{promisify:u}=c(57975),C=c(30628),{buildMockDispatch:E}=c(
53397),{kDispatches:Q,kMockAgent:g,kClose:a,kOriginalClose:A,kOrigin:i,kOriginalDispatch:t,kConnected:o}=c(91117),{MockInterceptor:s}=c(31511),e=c(36443),{InvalidArgumentError:n}=c(68707);class r extends C{constructor(h,w){
if(super(h,w),!w||!w.agent||typeof w.agent.dispatch!="function")throw new n("Argument opts.agent must implement Agent");this[g]=w.agent,this[i]=h,this[Q]=[],this[o]=1,this[t]=this.dispatch,this[A]=this.
close.bind(this),this.dispatch=E.call(this),this.close=this[a]}get[e.kConnected](){return this[o]}intercept(h){return new s(h,this[Q])}async[a](){await u(this[A])(),this[o]=0,this[g][e.kClients].delete(
this[i])}}j.exports=r}),91117:(function(j){j.exports={kAgent:Symbol("agent"),kOptions:Symbol("options"),kFactory:Symbol("factory"),kDispatches:Symbol("dispatches"),kDispatchKey:Symbol("dispatch key"),
kDefaultHeaders:Symbol("default headers"),kDefaultTrailers:Symbol("default trailers"),kContentLength:Symbol("content length"),kMockAgent:Symbol("mock agent"),kMockAgentSet:Symbol("mock agent set"),kMockAgentGet:Symbol(
"mock agent get"),kMockDispatch:Symbol("mock dispatch"),kClose:Symbol("close"),kOriginalClose:Symbol("original agent close"),kOrigin:Symbol("origin"),kIsMockActive:Symbol("is mock active"),kNetConnect:Symbol(
"net connect"),kGetNetConnect:Symbol("get net connect"),kConnected:Symbol("connected")}}),53397:(function(j,L,c){const{MockNotMatchedError:u}=c(52429),{kDispatches:C,kMockAgent:E,kOriginalDispatch:Q,kOrigin:g,
kGetNetConnect:a}=c(91117),{buildURL:A}=c(3440),{STATUS_CODES:i}=c(37067),{types:{isPromise:t}}=c(57975);function o(R,F){return typeof R=="string"?R===F:R instanceof RegExp?R.test(F):typeof R=="functi\
on"?R(F)===!0:!1}function s(R){return Object.fromEntries(Object.entries(R).map(([F,v])=>[F.toLocaleLowerCase(),v]))}function e(R,F){if(Array.isArray(R)){for(let v=0;v<R.length;v+=2)if(R[v].toLocaleLowerCase()===
F.toLocaleLowerCase())return R[v+1];return}else return typeof R.get=="function"?R.get(F):s(R)[F.toLocaleLowerCase()]}function n(R){const F=R.slice(),v=[];for(let M=0;M<F.length;M+=2)v.push([F[M],F[M+1]]);
return Object.fromEntries(v)}function r(R,F){if(typeof R.headers=="function")return Array.isArray(F)&&(F=n(F)),R.headers(F?s(F):{});if(typeof R.headers>"u")return!0;if(typeof F!="object"||typeof R.headers!=
"object")return!1;for(const[v,M]of Object.entries(R.headers)){const G=e(F,v);if(!o(M,G))return!1}return!0}function l(R){if(typeof R!="string")return R;const F=R.split("?");if(F.length!==2)return R;const v=new URLSearchParams(
F.pop());return v.sort(),[...F,v.toString()].join("?")}function h(R,{path:F,method:v,body:M,headers:G}){const W=o(R.path,F),K=o(R.method,v),Ie=typeof R.body<"u"?o(R.body,M):!0,Te=r(R,G);return W&&K&&Ie&&
Te}function w(R){return Buffer.isBuffer(R)||R instanceof Uint8Array||R instanceof ArrayBuffer?R:typeof R=="object"?JSON.stringify(R):R.toString()}function m(R,F){const v=F.query?A(F.path,F.query):F.path,
M=typeof v=="string"?l(v):v;let G=R.filter(({consumed:W})=>!W).filter(({path:W})=>o(l(W),M));if(G.length===0)throw new u(`Mock dispatch not matched for path '${M}'`);if(G=G.filter(({method:W})=>o(W,F.
method)),G.length===0)throw new u(`Mock dispatch not matched for method '${F.method}' on path '${M}'`);if(G=G.filter(({body:W})=>typeof W<"u"?o(W,F.body):!0),G.length===0)throw new u(`Mock dispatch no\
t matched for body '${F.body}' on path '${M}'`);if(G=G.filter(W=>r(W,F.headers)),G.length===0){const W=typeof F.headers=="object"?JSON.stringify(F.headers):F.headers;throw new u(`Mock dispatch not mat\
ched for headers '${W}' on path '${M}'`)}return G[0]}function y(R,F,v){const M={timesInvoked:0,times:1,persist:!1,consumed:!1},G=typeof v=="function"?{callback:v}:{...v},W={...M,...F,pending:!0,data:{
error:null,...G}};return R.push(W),W}function k(R,F){const v=R.findIndex(M=>M.consumed?h(M,F):!1);v!==-1&&R.splice(v,1)}function S(R){const{path:F,method:v,body:M,headers:G,query:W}=R;return{path:F,method:v,
body:M,headers:G,query:W}}function b(R){const F=Object.keys(R),v=[];for(let M=0;M<F.length;++M){const G=F[M],W=R[G],K=Buffer.from(`${G}`);if(Array.isArray(W))for(let Ie=0;Ie<W.length;++Ie)v.push(K,Buffer.
from(`${W[Ie]}`));else v.push(K,Buffer.from(`${W}`))}return v}function d(R){return i[R]||"unknown"}async function f(R){const F=[];for await(const v of R)F.push(v);return Buffer.concat(F).toString("utf\
8")}function B(R,F){const v=S(R),M=m(this[C],v);M.timesInvoked++,M.data.callback&&(M.data={...M.data,...M.data.callback(R)});const{data:{statusCode:G,data:W,headers:K,trailers:Ie,error:Te},delay:Ge,persist:Ye}=M,
{timesInvoked:Xe,times:ot}=M;if(M.consumed=!Ye&&Xe>=ot,M.pending=Xe<ot,Te!==null)return k(this[C],v),F.onError(Te),!0;typeof Ge=="number"&&Ge>0?setTimeout(()=>{ut(this[C])},Ge):ut(this[C]);function ut(et,ke=W){
const ie=Array.isArray(R.headers)?n(R.headers):R.headers,Me=typeof ke=="function"?ke({...R,headers:ie}):ke;if(t(Me)){Me.then(z=>ut(et,z));return}const de=w(Me),Ze=b(K),fe=b(Ie);F.onConnect?.(z=>F.onError(
z),null),F.onHeaders?.(G,Ze,it,d(G)),F.onData?.(Buffer.from(de)),F.onComplete?.(fe),k(et,v)}function it(){}return!0}function p(){const R=this[E],F=this[g],v=this[Q];return function(G,W){if(R.isMockActive)
try{B.call(this,G,W)}catch(K){if(K instanceof u){const Ie=R[a]();if(Ie===!1)throw new u(`${K.message}: subsequent request to origin ${F} was not allowed (net.connect disabled)`);if(T(Ie,F))v.call(this,
G,W);else throw new u(`${K.message}: subsequent request to origin ${F} was not allowed (net.connect is not enabled for this origin)`)}else throw K}else v.call(this,G,W)}}function T(R,F){const v=new URL(
F);return R===!0?!0:!!(Array.isArray(R)&&R.some(M=>o(M,v.host)))}function D(R){if(R){const{agent:F,...v}=R;return v}}j.exports={getResponseData:w,getMockDispatch:m,addMockDispatch:y,deleteMockDispatch:k,
buildKey:S,generateKeyValues:b,matchValue:o,getResponse:f,getStatusText:d,mockDispatch:B,buildMockDispatch:p,checkNetConnect:T,buildMockOptions:D,getHeaderByName:e,buildHeadersFromArray:n}}),56142:(function(j,L,c){
const{Transform:u}=c(57075),{Console:C}=c(37540),E=process.versions.icu?"\u2705":"Y ",Q=process.versions.icu?"\u274C":"N ";j.exports=class{constructor({disableColors:a}={}){this.transform=new u({transform(A,i,t){
t(null,A)}}),this.logger=new C({stdout:this.transform,inspectOptions:{colors:!a&&!process.env.CI}})}format(a){const A=a.map(({method:i,path:t,data:{statusCode:o},persist:s,times:e,timesInvoked:n,origin:r})=>({
Method:i,Origin:r,Path:t,"Status code":o,Persistent:s?E:Q,Invocations:n,Remaining:s?1/0:e-n}));return this.logger.table(A),this.transform.read().toString()}}}),91529:(function(j){const L={pronoun:"it",
is:"is",was:"was",this:"this"},c={pronoun:"they",is:"are",was:"were",this:"these"};j.exports=class{constructor(C,E){this.singular=C,this.plural=E}pluralize(C){const E=C===1,Q=E?L:c,g=E?this.singular:this.
plural;return{...Q,count:C,noun:g}}}}),96603:(function(j){let L=0;const c=1e3,u=(c>>1)-1;let C;const E=Symbol("kFastTimer"),Q=[],g=-2,a=-1,A=0,i=1;function t(){L+=u;let e=0,n=Q.length;for(;e<n;){const r=Q[e];
r._state===A?(r._idleStart=L-u,r._state=i):r._state===i&&L>=r._idleStart+r._idleTimeout&&(r._state=a,r._idleStart=-1,r._onTimeout(r._timerArg)),r._state===a?(r._state=g,--n!==0&&(Q[e]=Q[n])):++e}Q.length=
n,Q.length!==0&&o()}function o(){C?C.refresh():(clearTimeout(C),C=setTimeout(t,u),C.unref&&C.unref())}class s{[E]=!0;_state=g;_idleTimeout=-1;_idleStart=-1;_onTimeout;_timerArg;constructor(n,r,l){this.
_onTimeout=n,this._idleTimeout=r,this._timerArg=l,this.refresh()}refresh(){this._state===g&&Q.push(this),(!C||Q.length===1)&&o(),this._state=A}clear(){this._state=a,this._idleStart=-1}}j.exports={setTimeout(e,n,r){
return n<=c?setTimeout(e,n,r):new s(e,n,r)},clearTimeout(e){e[E]?e.clear():clearTimeout(e)},setFastTimeout(e,n,r){return new s(e,n,r)},clearFastTimeout(e){e.clear()},now(){return L},tick(e=0){L+=e-c+1,
t(),t()},reset(){L=0,Q.length=0,clearTimeout(C),C=null},kFastTimer:E}}),89634:(function(j,L,c){const{kConstruct:u}=c(20109),{urlEquals:C,getFieldValues:E}=c(76798),{kEnumerableProperty:Q,isDisturbed:g}=c(
3440),{webidl:a}=c(45893),{Response:A,cloneResponse:i,fromInnerResponse:t}=c(99051),{Request:o,fromInnerRequest:s}=c(9967),{kState:e}=c(93627),{fetching:n}=c(54398),{urlIsHttpHttpsScheme:r,createDeferredPromise:l,
readAllBytes:h}=c(73168),w=c(34589);class m{#e;constructor(){arguments[0]!==u&&a.illegalConstructor(),a.util.markAsUncloneable(this),this.#e=arguments[1]}async match(S,b={}){a.brandCheck(this,m);const d="\
Cache.match";a.argumentLengthCheck(arguments,1,d),S=a.converters.RequestInfo(S,d,"request"),b=a.converters.CacheQueryOptions(b,d,"options");const f=this.#o(S,b,1);if(f.length!==0)return f[0]}async matchAll(S=void 0,b={}){
a.brandCheck(this,m);const d="Cache.matchAll";return S!==void 0&&(S=a.converters.RequestInfo(S,d,"request")),b=a.converters.CacheQueryOptions(b,d,"options"),this.#o(S,b)}async add(S){a.brandCheck(this,
m);const b="Cache.add";a.argumentLengthCheck(arguments,1,b),S=a.converters.RequestInfo(S,b,"request");const d=[S];return await this.addAll(d)}async addAll(S){a.brandCheck(this,m);const b="Cache.addAll";
a.argumentLengthCheck(arguments,1,b);const d=[],f=[];for(let M of S){if(M===void 0)throw a.errors.conversionFailed({prefix:b,argument:"Argument 1",types:["undefined is not allowed"]});if(M=a.converters.
RequestInfo(M),typeof M=="string")continue;const G=M[e];if(!r(G.url)||G.method!=="GET")throw a.errors.exception({header:b,message:"Expected http/s scheme when method is not GET."})}const B=[];for(const M of S){
const G=new o(M)[e];if(!r(G.url))throw a.errors.exception({header:b,message:"Expected http/s scheme."});G.initiator="fetch",G.destination="subresource",f.push(G);const W=l();B.push(n({request:G,processResponse(K){
if(K.type==="error"||K.status===206||K.status<200||K.status>299)W.reject(a.errors.exception({header:"Cache.addAll",message:"Received an invalid status code or the request failed."}));else if(K.headersList.
contains("vary")){const Ie=E(K.headersList.get("vary"));for(const Te of Ie)if(Te==="*"){W.reject(a.errors.exception({header:"Cache.addAll",message:"invalid vary field value"}));for(const Ge of B)Ge.abort();
return}}},processResponseEndOfBody(K){if(K.aborted){W.reject(new DOMException("aborted","AbortError"));return}W.resolve(K)}})),d.push(W.promise)}const T=await Promise.all(d),D=[];let R=0;for(const M of T){
const G={type:"put",request:f[R],response:M};D.push(G),R++}const F=l();let v=null;try{this.#t(D)}catch(M){v=M}return queueMicrotask(()=>{v===null?F.resolve(void 0):F.reject(v)}),F.promise}async put(S,b){
a.brandCheck(this,m);const d="Cache.put";a.argumentLengthCheck(arguments,2,d),S=a.converters.RequestInfo(S,d,"request"),b=a.converters.Response(b,d,"response");let f=null;if(S instanceof o?f=S[e]:f=new o(
S)[e],!r(f.url)||f.method!=="GET")throw a.errors.exception({header:d,message:"Expected an http/s scheme when method is not GET"});const B=b[e];if(B.status===206)throw a.errors.exception({header:d,message:"\
Got 206 status"});if(B.headersList.contains("vary")){const G=E(B.headersList.get("vary"));for(const W of G)if(W==="*")throw a.errors.exception({header:d,message:"Got * vary field value"})}if(B.body&&(g(
B.body.stream)||B.body.stream.locked))throw a.errors.exception({header:d,message:"Response body is locked or disturbed"});const p=i(B),T=l();if(B.body!=null){const W=B.body.stream.getReader();h(W).then(
T.resolve,T.reject)}else T.resolve(void 0);const D=[],R={type:"put",request:f,response:p};D.push(R);const F=await T.promise;p.body!=null&&(p.body.source=F);const v=l();let M=null;try{this.#t(D)}catch(G){
M=G}return queueMicrotask(()=>{M===null?v.resolve():v.reject(M)}),v.promise}async delete(S,b={}){a.brandCheck(this,m);const d="Cache.delete";a.argumentLengthCheck(arguments,1,d),S=a.converters.RequestInfo(
S,d,"request"),b=a.converters.CacheQueryOptions(b,d,"options");let f=null;if(S instanceof o){if(f=S[e],f.method!=="GET"&&!b.ignoreMethod)return!1}else w(typeof S=="string"),f=new o(S)[e];const B=[],p={
type:"delete",request:f,options:b};B.push(p);const T=l();let D=null,R;try{R=this.#t(B)}catch(F){D=F}return queueMicrotask(()=>{D===null?T.resolve(!!R?.length):T.reject(D)}),T.promise}async keys(S=void 0,b={}){
a.brandCheck(this,m);const d="Cache.keys";S!==void 0&&(S=a.converters.RequestInfo(S,d,"request")),b=a.converters.CacheQueryOptions(b,d,"options");let f=null;if(S!==void 0)if(S instanceof o){if(f=S[e],
f.method!=="GET"&&!b.ignoreMethod)return[]}else typeof S=="string"&&(f=new o(S)[e]);const B=l(),p=[];if(S===void 0)for(const T of this.#e)p.push(T[0]);else{const T=this.#n(f,b);for(const D of T)p.push(
D[0])}return queueMicrotask(()=>{const T=[];for(const D of p){const R=s(D,new AbortController().signal,"immutable");T.push(R)}B.resolve(Object.freeze(T))}),B.promise}#t(S){const b=this.#e,d=[...b],f=[],
B=[];try{for(const p of S){if(p.type!=="delete"&&p.type!=="put")throw a.errors.exception({header:"Cache.#batchCacheOperations",message:'operation type does not match "delete" or "put"'});if(p.type==="\
delete"&&p.response!=null)throw a.errors.exception({header:"Cache.#batchCacheOperations",message:"delete operation should not have an associated response"});if(this.#n(p.request,p.options,f).length)throw new DOMException(
"???","InvalidStateError");let T;if(p.type==="delete"){if(T=this.#n(p.request,p.options),T.length===0)return[];for(const D of T){const R=b.indexOf(D);w(R!==-1),b.splice(R,1)}}else if(p.type==="put"){if(p.
response==null)throw a.errors.exception({header:"Cache.#batchCacheOperations",message:"put operation should have an associated response"});const D=p.request;if(!r(D.url))throw a.errors.exception({header:"\
Cache.#batchCacheOperations",message:"expected http or https scheme"});if(D.method!=="GET")throw a.errors.exception({header:"Cache.#batchCacheOperations",message:"not get method"});if(p.options!=null)
throw a.errors.exception({header:"Cache.#batchCacheOperations",message:"options must not be defined"});T=this.#n(p.request);for(const R of T){const F=b.indexOf(R);w(F!==-1),b.splice(F,1)}b.push([p.request,
p.response]),f.push([p.request,p.response])}B.push([p.request,p.response])}return B}catch(p){throw this.#e.length=0,this.#e=d,p}}#n(S,b,d){const f=[],B=d??this.#e;for(const p of B){const[T,D]=p;this.#r(
S,T,D,b)&&f.push(p)}return f}#r(S,b,d=null,f){const B=new URL(S.url),p=new URL(b.url);if(f?.ignoreSearch&&(p.search="",B.search=""),!C(B,p,!0))return!1;if(d==null||f?.ignoreVary||!d.headersList.contains(
"vary"))return!0;const T=E(d.headersList.get("vary"));for(const D of T){if(D==="*")return!1;const R=b.headersList.get(D),F=S.headersList.get(D);if(R!==F)return!1}return!0}#o(S,b,d=1/0){let f=null;if(S!==
void 0)if(S instanceof o){if(f=S[e],f.method!=="GET"&&!b.ignoreMethod)return[]}else typeof S=="string"&&(f=new o(S)[e]);const B=[];if(S===void 0)for(const T of this.#e)B.push(T[1]);else{const T=this.#n(
f,b);for(const D of T)B.push(D[1])}const p=[];for(const T of B){const D=t(T,"immutable");if(p.push(D.clone()),p.length>=d)break}return Object.freeze(p)}}Object.defineProperties(m.prototype,{[Symbol.toStringTag]:{
value:"Cache",configurable:!0},match:Q,matchAll:Q,add:Q,addAll:Q,put:Q,delete:Q,keys:Q});const y=[{key:"ignoreSearch",converter:a.converters.boolean,defaultValue:()=>!1},{key:"ignoreMethod",converter:a.
converters.boolean,defaultValue:()=>!1},{key:"ignoreVary",converter:a.converters.boolean,defaultValue:()=>!1}];a.converters.CacheQueryOptions=a.dictionaryConverter(y),a.converters.MultiCacheQueryOptions=
a.dictionaryConverter([...y,{key:"cacheName",converter:a.converters.DOMString}]),a.converters.Response=a.interfaceConverter(A),a.converters["sequence<RequestInfo>"]=a.sequenceConverter(a.converters.RequestInfo),
j.exports={Cache:m}}),3245:(function(j,L,c){const{kConstruct:u}=c(20109),{Cache:C}=c(89634),{webidl:E}=c(45893),{kEnumerableProperty:Q}=c(3440);class g{#e=new Map;constructor(){arguments[0]!==u&&E.illegalConstructor(),
E.util.markAsUncloneable(this)}async match(A,i={}){if(E.brandCheck(this,g),E.argumentLengthCheck(arguments,1,"CacheStorage.match"),A=E.converters.RequestInfo(A),i=E.converters.MultiCacheQueryOptions(i),
i.cacheName!=null){if(this.#e.has(i.cacheName)){const t=this.#e.get(i.cacheName);return await new C(u,t).match(A,i)}}else for(const t of this.#e.values()){const s=await new C(u,t).match(A,i);if(s!==void 0)
return s}}async has(A){E.brandCheck(this,g);const i="CacheStorage.has";return E.argumentLengthCheck(arguments,1,i),A=E.converters.DOMString(A,i,"cacheName"),this.#e.has(A)}async open(A){E.brandCheck(this,
g);const i="CacheStorage.open";if(E.argumentLengthCheck(arguments,1,i),A=E.converters.DOMString(A,i,"cacheName"),this.#e.has(A)){const o=this.#e.get(A);return new C(u,o)}const t=[];return this.#e.set(
A,t),new C(u,t)}async delete(A){E.brandCheck(this,g);const i="CacheStorage.delete";return E.argumentLengthCheck(arguments,1,i),A=E.converters.DOMString(A,i,"cacheName"),this.#e.delete(A)}async keys(){
return E.brandCheck(this,g),[...this.#e.keys()]}}Object.defineProperties(g.prototype,{[Symbol.toStringTag]:{value:"CacheStorage",configurable:!0},match:Q,has:Q,open:Q,delete:Q,keys:Q}),j.exports={CacheStorage:g}}),
20109:(function(j,L,c){j.exports={kConstruct:c(36443).kConstruct}}),76798:(function(j,L,c){const u=c(34589),{URLSerializer:C}=c(51900),{isValidHeaderName:E}=c(73168);function Q(a,A,i=!1){const t=C(a,i),
o=C(A,i);return t===o}function g(a){u(a!==null);const A=[];for(let i of a.split(","))i=i.trim(),E(i)&&A.push(i);return A}j.exports={urlEquals:Q,getFieldValues:g}}),71276:(function(j){j.exports={maxAttributeValueSize:1024,
maxNameValuePairSize:4096}}),79061:(function(j,L,c){const{parseSetCookie:u}=c(11978),{stringify:C}=c(57797),{webidl:E}=c(45893),{Headers:Q}=c(60660);function g(t){E.argumentLengthCheck(arguments,1,"ge\
tCookies"),E.brandCheck(t,Q,{strict:!1});const o=t.get("cookie"),s={};if(!o)return s;for(const e of o.split(";")){const[n,...r]=e.split("=");s[n.trim()]=r.join("=")}return s}function a(t,o,s){E.brandCheck(
t,Q,{strict:!1});const e="deleteCookie";E.argumentLengthCheck(arguments,2,e),o=E.converters.DOMString(o,e,"name"),s=E.converters.DeleteCookieAttributes(s),i(t,{name:o,value:"",expires:new Date(0),...s})}
function A(t){E.argumentLengthCheck(arguments,1,"getSetCookies"),E.brandCheck(t,Q,{strict:!1});const o=t.getSetCookie();return o?o.map(s=>u(s)):[]}function i(t,o){E.argumentLengthCheck(arguments,2,"se\
tCookie"),E.brandCheck(t,Q,{strict:!1}),o=E.converters.Cookie(o);const s=C(o);s&&t.append("Set-Cookie",s)}E.converters.DeleteCookieAttributes=E.dictionaryConverter([{converter:E.nullableConverter(E.converters.
DOMString),key:"path",defaultValue:()=>null},{converter:E.nullableConverter(E.converters.DOMString),key:"domain",defaultValue:()=>null}]),E.converters.Cookie=E.dictionaryConverter([{converter:E.converters.
DOMString,key:"name"},{converter:E.converters.DOMString,key:"value"},{converter:E.nullableConverter(t=>typeof t=="number"?E.converters["unsigned long long"](t):new Date(t)),key:"expires",defaultValue:()=>null},
{converter:E.nullableConverter(E.converters["long long"]),key:"maxAge",defaultValue:()=>null},{converter:E.nullableConverter(E.converters.DOMString),key:"domain",defaultValue:()=>null},{converter:E.nullableConverter(
E.converters.DOMString),key:"path",defaultValue:()=>null},{converter:E.nullableConverter(E.converters.boolean),key:"secure",defaultValue:()=>null},{converter:E.nullableConverter(E.converters.boolean),
key:"httpOnly",defaultValue:()=>null},{converter:E.converters.USVString,key:"sameSite",allowedValues:["Strict","Lax","None"]},{converter:E.sequenceConverter(E.converters.DOMString),key:"unparsed",defaultValue:()=>new Array(
0)}]),j.exports={getCookies:g,deleteCookie:a,getSetCookies:A,setCookie:i}}),11978:(function(j,L,c){const{maxNameValuePairSize:u,maxAttributeValueSize:C}=c(71276),{isCTLExcludingHtab:E}=c(57797),{collectASequenceOfCodePointsFast:Q}=c(
51900),g=c(34589);function a(i){if(E(i))return null;let t="",o="",s="",e="";if(i.includes(";")){const n={position:0};t=Q(";",i,n),o=i.slice(n.position)}else t=i;if(!t.includes("="))e=t;else{const n={position:0};
s=Q("=",t,n),e=t.slice(n.position+1)}return s=s.trim(),e=e.trim(),s.length+e.length>u?null:{name:s,value:e,...A(o)}}function A(i,t={}){if(i.length===0)return t;g(i[0]===";"),i=i.slice(1);let o="";i.includes(
";")?(o=Q(";",i,{position:0}),i=i.slice(o.length)):(o=i,i="");let s="",e="";if(o.includes("=")){const r={position:0};s=Q("=",o,r),e=o.slice(r.position+1)}else s=o;if(s=s.trim(),e=e.trim(),e.length>C)return A(
i,t);const n=s.toLowerCase();if(n==="expires"){const r=new Date(e);t.expires=r}else if(n==="max-age"){const r=e.charCodeAt(0);if((r<48||r>57)&&e[0]!=="-"||!/^\d+$/.test(e))return A(i,t);const l=Number(
e);t.maxAge=l}else if(n==="domain"){let r=e;r[0]==="."&&(r=r.slice(1)),r=r.toLowerCase(),t.domain=r}else if(n==="path"){let r="";e.length===0||e[0]!=="/"?r="/":r=e,t.path=r}else if(n==="secure")t.secure=
!0;else if(n==="httponly")t.httpOnly=!0;else if(n==="samesite"){const r=e.toLowerCase();r==="none"?t.sameSite="None":r==="strict"?t.sameSite="Strict":r==="lax"&&(t.sameSite="Lax")}else t.unparsed??=[],
t.unparsed.push(`${s}=${e}`);return A(i,t)}j.exports={parseSetCookie:a,parseUnparsedAttributes:A}}),57797:(function(j){function L(s){for(let e=0;e<s.length;++e){const n=s.charCodeAt(e);if(n>=0&&n<=8||
n>=10&&n<=31||n===127)return!0}return!1}function c(s){for(let e=0;e<s.length;++e){const n=s.charCodeAt(e);if(n<33||n>126||n===34||n===40||n===41||n===60||n===62||n===64||n===44||n===59||n===58||n===92||
n===47||n===91||n===93||n===63||n===61||n===123||n===125)throw new Error("Invalid cookie name")}}function u(s){let e=s.length,n=0;if(s[0]==='"'){if(e===1||s[e-1]!=='"')throw new Error("Invalid cookie \
value");--e,++n}for(;n<e;){const r=s.charCodeAt(n++);if(r<33||r>126||r===34||r===44||r===59||r===92)throw new Error("Invalid cookie value")}}function C(s){for(let e=0;e<s.length;++e){const n=s.charCodeAt(
e);if(n<32||n>126||n===59)throw new Error("Invalid cookie path")}}function E(s){return s>=48&&s<=57||s>=65&&s<=90||s>=97&&s<=122}function Q(s){if(s===" ")return;if(s.length>255)throw new Error("Invali\
d cookie domain");let e=0;for(let n=0;n<s.length;++n){const r=s.charCodeAt(n);if(r===46){if(e===0)throw new Error("Invalid cookie domain");if(s.charCodeAt(n-1)===45)throw new Error("Invalid cookie dom\
ain");e=0;continue}if(e===0&&!E(r))throw new Error("Invalid cookie domain");if(!E(r)&&r!==45)throw new Error("Invalid cookie domain");if(++e>63)throw new Error("Invalid cookie domain")}if(e===0||s.charCodeAt(
s.length-1)===45)throw new Error("Invalid cookie domain")}const g=["Sun","Mon","Tue","Wed","Thu","Fri","Sat"],a=["Jan","Feb","Mar","Apr","May","Jun","Jul","Aug","Sep","Oct","Nov","Dec"],A=Array(61).fill(
0).map((s,e)=>e.toString().padStart(2,"0"));function i(s){return typeof s=="number"&&(s=new Date(s)),`${g[s.getUTCDay()]}, ${A[s.getUTCDate()]} ${a[s.getUTCMonth()]} ${s.getUTCFullYear()} ${A[s.getUTCHours()]}\
:${A[s.getUTCMinutes()]}:${A[s.getUTCSeconds()]} GMT`}function t(s){if(s<0)throw new Error("Invalid cookie max-age")}function o(s){if(s.name.length===0)return null;c(s.name),u(s.value);const e=[`${s.name}\
=${s.value}`];s.name.startsWith("__Secure-")&&(s.secure=!0),s.name.startsWith("__Host-")&&(s.secure=!0,s.domain=null,s.path="/"),s.secure&&e.push("Secure"),s.httpOnly&&e.push("HttpOnly"),typeof s.maxAge==
"number"&&(t(s.maxAge),e.push(`Max-Age=${s.maxAge}`)),s.domain&&(Q(s.domain),e.push(`Domain=${s.domain}`)),s.path&&(C(s.path),e.push(`Path=${s.path}`)),s.expires&&s.expires.toString()!=="Invalid Date"&&
e.push(`Expires=${i(s.expires)}`),s.sameSite&&e.push(`SameSite=${s.sameSite}`);for(const n of s.unparsed){if(!n.includes("="))throw new Error("Invalid unparsed");const[r,...l]=n.split("="),h=r.trim(),
w=l.join("=");c(h),u(w),e.push(`${h}=${w}`)}return e.join("; ")}j.exports={isCTLExcludingHtab:L,validateCookieName:c,validateCookiePath:C,validateCookieValue:u,toIMFDate:i,stringify:o}}),24031:(function(j,L,c){
const u=c(4573),{Transform:C}=c(57075),{isASCIINumber:E,isValidLastEventId:Q}=c(94811),g=[239,187,191],a=10,A=13,i=58,t=32,o=u.kStringMaxLength,s=Buffer.from("data"),e=Buffer.from("event"),n=Buffer.from(
"id"),r=Buffer.from("retry"),l=1024,h=131072,w=128;function m(d,f){if(f>=d.length)return!1;for(let B=f;B<d.length;B++)if(d[B]<48||d[B]>57)return!1;return!0}function y(d,f){for(let B=f;B<d.length;B++)if(d[B]===
0)return!1;return!0}function k(d,f,B){if(f!==B.length)return!1;for(let p=0;p<f;p++)if(d[p]!==B[p])return!1;return!0}function S(){const d=new Error("EventSource message size exceeded");return d.aborted=
!1,d}class b extends C{state=null;checkBOM=!0;crlfCheck=!1;eventEndCheck=!1;chunks=[];chunkIndex=0;pos=0;lineChunkIndex=0;linePos=0;lineLength=0;eventSize=0;eventFieldSizes={data:0,event:0,id:0,retry:0};dataLineCount=0;maxEventSize;maxDataLines;maxBufferedChunks;event={
data:void 0,event:void 0,id:void 0,retry:void 0};constructor(f={}){f.readableObjectMode=!0,super(f),this.state=f.eventSourceSettings||{},this.maxEventSize=f.maxEventSize??o;const B=this.maxEventSize>0?
Math.min(h,Math.max(l,Math.floor(this.maxEventSize/w))):0;this.maxDataLines=B,this.maxBufferedChunks=B,f.push&&(this.push=f.push)}_transform(f,B,p){if(f.length===0){p();return}if(this.maxEventSize>0&&
this.chunks.length>=this.maxBufferedChunks&&f[0]!==a&&f[0]!==A){p(S());return}if(this.chunks.push(f),this.checkBOM&&this.handleBOM()){p();return}for(;this.hasCurrentByte();){const T=this.currentByte();
if(this.eventEndCheck){if(this.crlfCheck){if(T===a){this.crlfCheck=!1,this.consumeCurrentByte();continue}this.crlfCheck=!1}if(T===a||T===A){T===A&&(this.crlfCheck=!0),this.consumeCurrentByte(),this.hasPendingEvent()&&
this.processEvent(this.event),this.clearEvent();continue}this.eventEndCheck=!1;continue}if(T===a||T===A){T===A&&(this.crlfCheck=!0);try{this.parseLine(this.readLine(),this.event)}catch(D){p(D);return}
this.consumeCurrentByte(),this.eventEndCheck=!0;continue}if(this.maxEventSize>0&&++this.lineLength>this.maxEventSize+7){p(S());return}this.advanceCursor()}p()}_destroy(f,B){this.chunks.length=0,this.clearEvent(),
super._destroy(f,B)}parseLine(f,B){if(f.length===0)return;const p=f.indexOf(i);if(p===0)return;let T=f.length,D=f.length;if(p!==-1&&(T=p,D=p+1,f[D]===t&&++D),k(f,T,s)){if(this.maxEventSize>0&&this.dataLineCount>=
this.maxDataLines)throw S();const R=f.length-D,F=this.eventFieldSizes.data+(B.data===void 0?0:1)+R;this.setEventFieldSize("data",F);const v=f.toString("utf8",D);B.data===void 0?B.data=v:B.data+=`
${v}`,this.dataLineCount++;return}if(k(f,T,r)){m(f,D)&&(this.setEventFieldSize("retry",f.length-D),B.retry=f.toString("utf8",D));return}if(k(f,T,n)){y(f,D)&&(this.setEventFieldSize("id",f.length-D),B.
id=f.toString("utf8",D));return}k(f,T,e)&&D<f.length&&(this.setEventFieldSize("event",f.length-D),B.event=f.toString("utf8",D))}setEventFieldSize(f,B){const p=this.eventSize-this.eventFieldSizes[f]+B;
if(this.maxEventSize>0&&p>this.maxEventSize)throw S();this.eventSize=p,this.eventFieldSizes[f]=B}processEvent(f){f.retry&&E(f.retry)&&(this.state.reconnectionTime=parseInt(f.retry,10)),f.id&&Q(f.id)&&
(this.state.lastEventId=f.id),f.data!==void 0&&this.push({type:f.event||"message",options:{data:f.data,lastEventId:this.state.lastEventId,origin:this.state.origin}})}clearEvent(){this.event.data=void 0,
this.event.event=void 0,this.event.id=void 0,this.event.retry=void 0,this.eventSize=0,this.dataLineCount=0,this.eventFieldSizes.data=0,this.eventFieldSizes.event=0,this.eventFieldSizes.id=0,this.eventFieldSizes.
retry=0}hasPendingEvent(){return this.event.data!==void 0||this.event.event!==void 0||this.event.id!==void 0||this.event.retry!==void 0}hasCurrentByte(){return this.chunkIndex<this.chunks.length&&this.
pos<this.chunks[this.chunkIndex].length}currentByte(){return this.chunks[this.chunkIndex][this.pos]}consumeCurrentByte(){this.advanceCursor(),this.syncLineStartToCursor()}advanceCursor(){for(this.pos++;this.
chunkIndex<this.chunks.length&&this.pos>=this.chunks[this.chunkIndex].length;)this.chunkIndex++,this.pos=0}syncLineStartToCursor(){this.lineChunkIndex=this.chunkIndex,this.linePos=this.pos,this.lineLength=
0,this.dropConsumedChunks()}dropConsumedChunks(){if(this.lineChunkIndex>0){const f=this.lineChunkIndex;this.chunks.splice(0,f),this.lineChunkIndex=0,this.chunkIndex-=f}this.chunkIndex===this.chunks.length&&
(this.chunks.length=0,this.chunkIndex=0,this.pos=0,this.lineChunkIndex=0,this.linePos=0)}readLine(){if(this.lineChunkIndex===this.chunkIndex)return this.chunks[this.chunkIndex].subarray(this.linePos,this.
pos);const f=[];let B=0;for(let p=this.lineChunkIndex;p<=this.chunkIndex;p++){const T=this.chunks[p],D=p===this.lineChunkIndex?this.linePos:0,R=p===this.chunkIndex?this.pos:T.length,F=T.subarray(D,R);
B+=F.length,f.push(F)}return Buffer.concat(f,B)}peekBufferedByte(f){let B=this.lineChunkIndex,p=this.linePos;for(;B<this.chunks.length;){const T=this.chunks[B],D=T.length-p;if(f<D)return T[p+f];f-=D,B++,
p=0}}discardLeadingBytes(f){for(;f>0&&this.lineChunkIndex<this.chunks.length;){const p=this.chunks[this.lineChunkIndex].length-this.linePos;f<p?(this.linePos+=f,f=0):(f-=p,this.lineChunkIndex++,this.linePos=
0)}this.chunkIndex=this.lineChunkIndex,this.pos=this.linePos,this.dropConsumedChunks()}handleBOM(){const f=this.peekBufferedByte(0),B=this.peekBufferedByte(1),p=this.peekBufferedByte(2);return B===void 0?
(f===g[0]||(this.checkBOM=!1),!0):p===void 0?f===g[0]&&B===g[1]?!0:(this.checkBOM=!1,!1):(f===g[0]&&B===g[1]&&p===g[2]&&this.discardLeadingBytes(3),this.checkBOM=!1,!this.hasCurrentByte())}}j.exports=
{EventSourceStream:b}}),21238:(function(j,L,c){const{pipeline:u}=c(57075),{fetching:C}=c(54398),{makeRequest:E}=c(9967),{webidl:Q}=c(45893),{EventSourceStream:g}=c(24031),{parseMIMEType:a}=c(51900),{createFastMessageEvent:A}=c(
15188),{isNetworkError:i}=c(99051),{delay:t}=c(94811),{kEnumerableProperty:o}=c(3440),{environmentSettingsObject:s}=c(73168),{getGlobalDispatcher:e}=c(32581);let n=!1;const r=3e3,l=0,h=1,w=2,m="anonym\
ous",y="use-credentials";class k extends EventTarget{#e={open:null,error:null,message:null};#t=null;#n=!1;#r=l;#o=null;#s=null;#i;#A;constructor(d,f={}){super(),Q.util.markAsUncloneable(this);const B="\
EventSource constructor";Q.argumentLengthCheck(arguments,1,B),n||(n=!0,process.emitWarning("EventSource is experimental, expect them to change at any time.",{code:"UNDICI-ES"})),d=Q.converters.USVString(
d,B,"url"),f=Q.converters.EventSourceInitDict(f,B,"eventSourceInitDict"),this.#i=f.dispatcher,this.#A={lastEventId:"",reconnectionTime:r};const p=s;let T;try{T=new URL(d,p.settingsObject.baseUrl),this.#A.
origin=T.origin}catch(F){throw new DOMException(F,"SyntaxError")}this.#t=T.href;let D=m;f.withCredentials&&(D=y,this.#n=!0);const R={redirect:"follow",keepalive:!0,mode:"cors",credentials:D==="anonymo\
us"?"same-origin":"omit",referrer:"no-referrer"};R.client=s.settingsObject,R.headersList=[["accept",{name:"accept",value:"text/event-stream"}]],R.cache="no-store",R.initiator="other",R.urlList=[new URL(
this.#t)],this.#o=E(R),this.#c()}get readyState(){return this.#r}get url(){return this.#t}get withCredentials(){return this.#n}#c(){if(this.#r===w)return;this.#r=l;const d={request:this.#o,dispatcher:this.#i},
f=B=>{i(B)&&(this.dispatchEvent(new Event("error")),this.close()),this.#a()};d.processResponseEndOfBody=f,d.processResponse=B=>{if(i(B))if(B.aborted){this.close(),this.dispatchEvent(new Event("error"));
return}else{this.#a();return}const p=B.headersList.get("content-type",!0),T=p!==null?a(p):"failure",D=T!=="failure"&&T.essence==="text/event-stream";if(B.status!==200||D===!1){this.close(),this.dispatchEvent(
new Event("error"));return}this.#r=h,this.dispatchEvent(new Event("open")),this.#A.origin=B.urlList[B.urlList.length-1].origin;const R=new g({eventSourceSettings:this.#A,maxEventSize:this.#i.eventSourceOptions?.
maxEventSize,push:F=>{this.dispatchEvent(A(F.type,F.options))}});u(B.body.stream,R,F=>{F?.aborted===!1&&(this.close(),this.dispatchEvent(new Event("error")))})},this.#s=C(d)}async#a(){this.#r!==w&&(this.#r=
l,this.dispatchEvent(new Event("error")),await t(this.#A.reconnectionTime),this.#r===l&&(this.#A.lastEventId.length&&this.#o.headersList.set("last-event-id",this.#A.lastEventId,!0),this.#c()))}close(){
Q.brandCheck(this,k),this.#r!==w&&(this.#r=w,this.#s.abort(),this.#o=null)}get onopen(){return this.#e.open}set onopen(d){this.#e.open&&this.removeEventListener("open",this.#e.open),typeof d=="functio\
n"?(this.#e.open=d,this.addEventListener("open",d)):this.#e.open=null}get onmessage(){return this.#e.message}set onmessage(d){this.#e.message&&this.removeEventListener("message",this.#e.message),typeof d==
"function"?(this.#e.message=d,this.addEventListener("message",d)):this.#e.message=null}get onerror(){return this.#e.error}set onerror(d){this.#e.error&&this.removeEventListener("error",this.#e.error),
typeof d=="function"?(this.#e.error=d,this.addEventListener("error",d)):this.#e.error=null}}const S={CONNECTING:{__proto__:null,configurable:!1,enumerable:!0,value:l,writable:!1},OPEN:{__proto__:null,
configurable:!1,enumerable:!0,value:h,writable:!1},CLOSED:{__proto__:null,configurable:!1,enumerable:!0,value:w,writable:!1}};Object.defineProperties(k,S),Object.defineProperties(k.prototype,S),Object.
defineProperties(k.prototype,{close:o,onerror:o,onmessage:o,onopen:o,readyState:o,url:o,withCredentials:o}),Q.converters.EventSourceInitDict=Q.dictionaryConverter([{key:"withCredentials",converter:Q.converters.
boolean,defaultValue:()=>!1},{key:"dispatcher",converter:Q.converters.any,defaultValue:()=>e()}]),j.exports={EventSource:k,defaultReconnectionTime:r}}),94811:(function(j){function L(C){return C.indexOf(
"\0")===-1}function c(C){if(C.length===0)return!1;for(let E=0;E<C.length;E++)if(C.charCodeAt(E)<48||C.charCodeAt(E)>57)return!1;return!0}function u(C){return new Promise(E=>{setTimeout(E,C).unref()})}
j.exports={isValidLastEventId:L,isASCIINumber:c,delay:u}}),84492:(function(j,L,c){const u=c(3440),{ReadableStreamFrom:C,isBlobLike:E,isReadableStreamLike:Q,readableStreamClose:g,createDeferredPromise:a,
fullyReadBody:A,extractMimeType:i,utf8DecodeBytes:t}=c(73168),{FormData:o}=c(35910),{kState:s}=c(93627),{webidl:e}=c(45893),{Blob:n}=c(4573),r=c(34589),{isErrored:l,isDisturbed:h}=c(57075),{isArrayBuffer:w}=c(
73429),{serializeAMimeType:m}=c(51900),{multipartFormDataParser:y}=c(50116);let k;try{const K=c(77598);k=Ie=>K.randomInt(0,Ie)}catch{k=K=>Math.floor(Math.random(K))}const S=new TextEncoder;function b(){}
const d=globalThis.FinalizationRegistry&&process.version.indexOf("v18")!==0;let f;d&&(f=new FinalizationRegistry(K=>{const Ie=K.deref();Ie&&!Ie.locked&&!h(Ie)&&!l(Ie)&&Ie.cancel("Response object has b\
een garbage collected").catch(b)}));function B(K,Ie=!1){let Te=null;K instanceof ReadableStream?Te=K:E(K)?Te=K.stream():Te=new ReadableStream({async pull(it){const et=typeof Ye=="string"?S.encode(Ye):
Ye;et.byteLength&&it.enqueue(et),queueMicrotask(()=>g(it))},start(){},type:"bytes"}),r(Q(Te));let Ge=null,Ye=null,Xe=null,ot=null;if(typeof K=="string")Ye=K,ot="text/plain;charset=UTF-8";else if(K instanceof
URLSearchParams)Ye=K.toString(),ot="application/x-www-form-urlencoded;charset=UTF-8";else if(w(K))Ye=new Uint8Array(K.slice());else if(ArrayBuffer.isView(K))Ye=new Uint8Array(K.buffer.slice(K.byteOffset,
K.byteOffset+K.byteLength));else if(u.isFormDataLike(K)){const it=`----formdata-undici-0${`${k(1e11)}`.padStart(11,"0")}`,et=`--${it}\r
Content-Disposition: form-data`;const ke=z=>z.replace(/\n/g,"%0A").replace(/\r/g,"%0D").replace(/"/g,"%22"),ie=z=>z.replace(/\r?\n|\r/g,`\r
`),Me=[],de=new Uint8Array([13,10]);Xe=0;let Ze=!1;for(const[z,q]of K)if(typeof q=="string"){const Ae=S.encode(et+`; name="${ke(ie(z))}"\r
\r
${ie(q)}\r
`);Me.push(Ae),Xe+=Ae.byteLength}else{const Ae=S.encode(`${et}; name="${ke(ie(z))}"`+(q.name?`; filename="${ke(q.name)}"`:"")+`\r
Content-Type: ${q.type||"application/octet-stream"}\r
\r
`);Me.push(Ae,q,de),typeof q.size=="number"?Xe+=Ae.byteLength+q.size+de.byteLength:Ze=!0}const fe=S.encode(`--${it}--\r
`);Me.push(fe),Xe+=fe.byteLength,Ze&&(Xe=null),Ye=K,Ge=async function*(){for(const z of Me)z.stream?yield*z.stream():yield z},ot=`multipart/form-data; boundary=${it}`}else if(E(K))Ye=K,Xe=K.size,K.type&&
(ot=K.type);else if(typeof K[Symbol.asyncIterator]=="function"){if(Ie)throw new TypeError("keepalive");if(u.isDisturbed(K)||K.locked)throw new TypeError("Response body object should not be disturbed o\
r locked");Te=K instanceof ReadableStream?K:C(K)}if((typeof Ye=="string"||u.isBuffer(Ye))&&(Xe=Buffer.byteLength(Ye)),Ge!=null){let it;Te=new ReadableStream({async start(){it=Ge(K)[Symbol.asyncIterator]()},
async pull(et){const{value:ke,done:ie}=await it.next();if(ie)queueMicrotask(()=>{et.close(),et.byobRequest?.respond(0)});else if(!l(Te)){const Me=new Uint8Array(ke);Me.byteLength&&et.enqueue(Me)}return et.
desiredSize>0},async cancel(et){await it.return()},type:"bytes"})}return[{stream:Te,source:Ye,length:Xe},ot]}function p(K,Ie=!1){return K instanceof ReadableStream&&(r(!u.isDisturbed(K),"The body has \
already been consumed."),r(!K.locked,"The stream is locked.")),B(K,Ie)}function T(K,Ie){const[Te,Ge]=Ie.stream.tee();return Ie.stream=Te,{stream:Ge,length:Ie.length,source:Ie.source}}function D(K){if(K.
aborted)throw new DOMException("The operation was aborted.","AbortError")}function R(K){return{blob(){return v(this,Te=>{let Ge=W(this);return Ge===null?Ge="":Ge&&(Ge=m(Ge)),new n([Te],{type:Ge})},K)},
arrayBuffer(){return v(this,Te=>new Uint8Array(Te).buffer,K)},text(){return v(this,t,K)},json(){return v(this,G,K)},formData(){return v(this,Te=>{const Ge=W(this);if(Ge!==null)switch(Ge.essence){case"\
multipart/form-data":{const Ye=y(Te,Ge);if(Ye==="failure")throw new TypeError("Failed to parse body as FormData.");const Xe=new o;return Xe[s]=Ye,Xe}case"application/x-www-form-urlencoded":{const Ye=new URLSearchParams(
Te.toString()),Xe=new o;for(const[ot,ut]of Ye)Xe.append(ot,ut);return Xe}}throw new TypeError('Content-Type was not one of "multipart/form-data" or "application/x-www-form-urlencoded".')},K)},bytes(){
return v(this,Te=>new Uint8Array(Te),K)}}}function F(K){Object.assign(K.prototype,R(K))}async function v(K,Ie,Te){if(e.brandCheck(K,Te),M(K))throw new TypeError("Body is unusable: Body has already bee\
n read");D(K[s]);const Ge=a(),Ye=ot=>Ge.reject(ot),Xe=ot=>{try{Ge.resolve(Ie(ot))}catch(ut){Ye(ut)}};return K[s].body==null?(Xe(Buffer.allocUnsafe(0)),Ge.promise):(await A(K[s].body,Xe,Ye),Ge.promise)}
function M(K){const Ie=K[s].body;return Ie!=null&&(Ie.stream.locked||u.isDisturbed(Ie.stream))}function G(K){return JSON.parse(t(K))}function W(K){const Ie=K[s].headersList,Te=i(Ie);return Te==="failu\
re"?null:Te}j.exports={extractBody:B,safelyExtractBody:p,cloneBody:T,mixinBody:F,streamRegistry:f,hasFinalizationRegistry:d,bodyUnusable:M}}),4495:(function(j){const L=["GET","HEAD","POST"],c=new Set(
L),u=[101,204,205,304],C=[301,302,303,307,308],E=new Set(C),Q=["1","7","9","11","13","15","17","19","20","21","22","23","25","37","42","43","53","69","77","79","87","95","101","102","103","104","109",
"110","111","113","115","117","119","123","135","137","139","143","161","179","389","427","465","512","513","514","515","526","530","531","532","540","548","554","556","563","587","601","636","989","9\
90","993","995","1719","1720","1723","2049","3659","4045","4190","5060","5061","6000","6566","6665","6666","6667","6668","6669","6679","6697","10080"],g=new Set(Q),a=["","no-referrer","no-referrer-whe\
n-downgrade","same-origin","origin","strict-origin","origin-when-cross-origin","strict-origin-when-cross-origin","unsafe-url"],A=new Set(a),i=["follow","manual","error"],t=["GET","HEAD","OPTIONS","TRA\
CE"],o=new Set(t),s=["navigate","same-origin","no-cors","cors"],e=["omit","same-origin","include"],n=["default","no-store","reload","no-cache","force-cache","only-if-cached"],r=["content-encoding","co\
ntent-language","content-location","content-type","content-length"],l=["half"],h=["CONNECT","TRACE","TRACK"],w=new Set(h),m=["audio","audioworklet","font","image","manifest","paintworklet","script","s\
tyle","track","video","xslt",""],y=new Set(m);j.exports={subresource:m,forbiddenMethods:h,requestBodyHeader:r,referrerPolicy:a,requestRedirect:i,requestMode:s,requestCredentials:e,requestCache:n,redirectStatus:C,
corsSafeListedMethods:L,nullBodyStatus:u,safeMethods:t,badPorts:Q,requestDuplex:l,subresourceSet:y,badPortsSet:g,redirectStatusSet:E,corsSafeListedMethodsSet:c,safeMethodsSet:o,forbiddenMethodsSet:w,referrerPolicySet:A}}),
51900:(function(j,L,c){const u=c(34589),C=new TextEncoder,E=/^[!#$%&'*+\-.^_|~A-Za-z0-9]+$/,Q=/[\u000A\u000D\u0009\u0020]/,g=/[\u0009\u000A\u000C\u000D\u0020]/g,a=/^[\u0009\u0020-\u007E\u0080-\u00FF]+$/;
function A(p){u(p.protocol==="data:");let T=i(p,!0);T=T.slice(5);const D={position:0};let R=o(",",T,D);const F=R.length;if(R=b(R,!0,!0),D.position>=T.length)return"failure";D.position++;const v=T.slice(
F+1);let M=s(v);if(/;(\u0020){0,}base64$/i.test(R)){const W=f(M);if(M=h(W),M==="failure")return"failure";R=R.slice(0,-6),R=R.replace(/(\u0020)+$/,""),R=R.slice(0,-1)}R.startsWith(";")&&(R="text/plain"+
R);let G=l(R);return G==="failure"&&(G=l("text/plain;charset=US-ASCII")),{mimeType:G,body:M}}function i(p,T=!1){if(!T)return p.href;const D=p.href,R=p.hash.length,F=R===0?D:D.substring(0,D.length-R);return!R&&
D.endsWith("#")?F.slice(0,-1):F}function t(p,T,D){let R="";for(;D.position<T.length&&p(T[D.position]);)R+=T[D.position],D.position++;return R}function o(p,T,D){const R=T.indexOf(p,D.position),F=D.position;
return R===-1?(D.position=T.length,T.slice(F)):(D.position=R,T.slice(F,D.position))}function s(p){const T=C.encode(p);return r(T)}function e(p){return p>=48&&p<=57||p>=65&&p<=70||p>=97&&p<=102}function n(p){
return p>=48&&p<=57?p-48:(p&223)-55}function r(p){const T=p.length,D=new Uint8Array(T);let R=0;for(let F=0;F<T;++F){const v=p[F];v!==37?D[R++]=v:v===37&&!(e(p[F+1])&&e(p[F+2]))?D[R++]=37:(D[R++]=n(p[F+
1])<<4|n(p[F+2]),F+=2)}return T===R?D:D.subarray(0,R)}function l(p){p=k(p,!0,!0);const T={position:0},D=o("/",p,T);if(D.length===0||!E.test(D)||T.position>p.length)return"failure";T.position++;let R=o(
";",p,T);if(R=k(R,!1,!0),R.length===0||!E.test(R))return"failure";const F=D.toLowerCase(),v=R.toLowerCase(),M={type:F,subtype:v,parameters:new Map,essence:`${F}/${v}`};for(;T.position<p.length;){T.position++,
t(K=>Q.test(K),p,T);let G=t(K=>K!==";"&&K!=="=",p,T);if(G=G.toLowerCase(),T.position<p.length){if(p[T.position]===";")continue;T.position++}if(T.position>p.length)break;let W=null;if(p[T.position]==='\
"')W=w(p,T,!0),o(";",p,T);else if(W=o(";",p,T),W=k(W,!1,!0),W.length===0)continue;G.length!==0&&E.test(G)&&(W.length===0||a.test(W))&&!M.parameters.has(G)&&M.parameters.set(G,W)}return M}function h(p){
p=p.replace(g,"");let T=p.length;if(T%4===0&&p.charCodeAt(T-1)===61&&(--T,p.charCodeAt(T-1)===61&&--T),T%4===1||/[^+/0-9A-Za-z]/.test(p.length===T?p:p.substring(0,T)))return"failure";const D=Buffer.from(
p,"base64");return new Uint8Array(D.buffer,D.byteOffset,D.byteLength)}function w(p,T,D){const R=T.position;let F="";for(u(p[T.position]==='"'),T.position++;F+=t(M=>M!=='"'&&M!=="\\",p,T),!(T.position>=
p.length);){const v=p[T.position];if(T.position++,v==="\\"){if(T.position>=p.length){F+="\\";break}F+=p[T.position],T.position++}else{u(v==='"');break}}return D?F:p.slice(R,T.position)}function m(p){u(
p!=="failure");const{parameters:T,essence:D}=p;let R=D;for(let[F,v]of T.entries())R+=";",R+=F,R+="=",E.test(v)||(v=v.replace(/(\\|")/g,"\\$1"),v='"'+v,v+='"'),R+=v;return R}function y(p){return p===13||
p===10||p===9||p===32}function k(p,T=!0,D=!0){return d(p,T,D,y)}function S(p){return p===13||p===10||p===9||p===12||p===32}function b(p,T=!0,D=!0){return d(p,T,D,S)}function d(p,T,D,R){let F=0,v=p.length-
1;if(T)for(;F<p.length&&R(p.charCodeAt(F));)F++;if(D)for(;v>0&&R(p.charCodeAt(v));)v--;return F===0&&v===p.length-1?p:p.slice(F,v+1)}function f(p){const T=p.length;if(65535>T)return String.fromCharCode.
apply(null,p);let D="",R=0,F=65535;for(;R<T;)R+F>T&&(F=T-R),D+=String.fromCharCode.apply(null,p.subarray(R,R+=F));return D}function B(p){switch(p.essence){case"application/ecmascript":case"application\
/javascript":case"application/x-ecmascript":case"application/x-javascript":case"text/ecmascript":case"text/javascript":case"text/javascript1.0":case"text/javascript1.1":case"text/javascript1.2":case"t\
ext/javascript1.3":case"text/javascript1.4":case"text/javascript1.5":case"text/jscript":case"text/livescript":case"text/x-ecmascript":case"text/x-javascript":return"text/javascript";case"application/j\
son":case"text/json":return"application/json";case"image/svg+xml":return"image/svg+xml";case"text/xml":case"application/xml":return"application/xml"}return p.subtype.endsWith("+json")?"application/jso\
n":p.subtype.endsWith("+xml")?"application/xml":""}j.exports={dataURLProcessor:A,URLSerializer:i,collectASequenceOfCodePoints:t,collectASequenceOfCodePointsFast:o,stringPercentDecode:s,parseMIMEType:l,
collectAnHTTPQuotedString:w,serializeAMimeType:m,removeChars:d,removeHTTPWhitespace:k,minimizeSupportedMimeType:B,HTTP_TOKEN_CODEPOINTS:E,isomorphicDecode:f}}),66653:(function(j,L,c){const{kConnected:u,
kSize:C}=c(36443);class E{constructor(a){this.value=a}deref(){return this.value[u]===0&&this.value[C]===0?void 0:this.value}}class Q{constructor(a){this.finalizer=a}register(a,A){a.on&&a.on("disconnec\
t",()=>{a[u]===0&&a[C]===0&&this.finalizer(A)})}unregister(a){}}j.exports=function(){return process.env.NODE_V8_COVERAGE&&process.version.startsWith("v18")?(process._rawDebug("Using compatibility Weak\
Ref and FinalizationRegistry"),{WeakRef:E,FinalizationRegistry:Q}):{WeakRef,FinalizationRegistry}}}),27114:(function(j,L,c){const{Blob:u,File:C}=c(4573),{kState:E}=c(93627),{webidl:Q}=c(45893);class g{constructor(i,t,o={}){
const s=t,e=o.type,n=o.lastModified??Date.now();this[E]={blobLike:i,name:s,type:e,lastModified:n}}stream(...i){return Q.brandCheck(this,g),this[E].blobLike.stream(...i)}arrayBuffer(...i){return Q.brandCheck(
this,g),this[E].blobLike.arrayBuffer(...i)}slice(...i){return Q.brandCheck(this,g),this[E].blobLike.slice(...i)}text(...i){return Q.brandCheck(this,g),this[E].blobLike.text(...i)}get size(){return Q.brandCheck(
this,g),this[E].blobLike.size}get type(){return Q.brandCheck(this,g),this[E].blobLike.type}get name(){return Q.brandCheck(this,g),this[E].name}get lastModified(){return Q.brandCheck(this,g),this[E].lastModified}get[Symbol.
toStringTag](){return"File"}}Q.converters.Blob=Q.interfaceConverter(u);function a(A){return A instanceof C||A&&(typeof A.stream=="function"||typeof A.arrayBuffer=="function")&&A[Symbol.toStringTag]===
"File"}j.exports={FileLike:g,isFileLike:a}}),50116:(function(j,L,c){const{isUSVString:u,bufferToLowerCasedHeaderName:C}=c(3440),{utf8DecodeBytes:E}=c(73168),{HTTP_TOKEN_CODEPOINTS:Q,isomorphicDecode:g}=c(
51900),{isFileLike:a}=c(27114),{makeEntry:A}=c(35910),i=c(34589),{File:t}=c(4573),o=globalThis.File??t,s=Buffer.from('form-data; name="'),e=Buffer.from("; filename"),n=Buffer.from("--"),r=Buffer.from(
`--\r
`);function l(d){for(let f=0;f<d.length;++f)if((d.charCodeAt(f)&-128)!==0)return!1;return!0}function h(d){const f=d.length;if(f<27||f>70)return!1;for(let B=0;B<f;++B){const p=d.charCodeAt(B);if(!(p>=48&&
p<=57||p>=65&&p<=90||p>=97&&p<=122||p===39||p===45||p===95))return!1}return!0}function w(d,f){i(f!=="failure"&&f.essence==="multipart/form-data");const B=f.parameters.get("boundary");if(B===void 0)return"\
failure";const p=Buffer.from(`--${B}`,"utf8"),T=[],D={position:0};for(;d[D.position]===13&&d[D.position+1]===10;)D.position+=2;let R=d.length;for(;d[R-1]===10&&d[R-2]===13;)R-=2;for(R!==d.length&&(d=d.
subarray(0,R));;){if(d.subarray(D.position,D.position+p.length).equals(p))D.position+=p.length;else return"failure";if(D.position===d.length-2&&b(d,n,D)||D.position===d.length-4&&b(d,r,D))return T;if(d[D.
position]!==13||d[D.position+1]!==10)return"failure";D.position+=2;const F=m(d,D);if(F==="failure")return"failure";let{name:v,filename:M,contentType:G,encoding:W}=F;D.position+=2;let K;{const Te=d.indexOf(
p.subarray(2),D.position);if(Te===-1)return"failure";K=d.subarray(D.position,Te-4),D.position+=K.length,W==="base64"&&(K=Buffer.from(K.toString(),"base64"))}if(d[D.position]!==13||d[D.position+1]!==10)
return"failure";D.position+=2;let Ie;M!==null?(G??="text/plain",l(G)||(G=""),Ie=new o([K],M,{type:G})):Ie=E(Buffer.from(K)),i(u(v)),i(typeof Ie=="string"&&u(Ie)||a(Ie)),T.push(A(v,Ie,M))}}function m(d,f){
let B=null,p=null,T=null,D=null;for(;;){if(d[f.position]===13&&d[f.position+1]===10)return B===null?"failure":{name:B,filename:p,contentType:T,encoding:D};let R=k(F=>F!==10&&F!==13&&F!==58,d,f);if(R=S(
R,!0,!0,F=>F===9||F===32),!Q.test(R.toString())||d[f.position]!==58)return"failure";switch(f.position++,k(F=>F===32||F===9,d,f),C(R)){case"content-disposition":{if(B=p=null,!b(d,s,f)||(f.position+=17,
B=y(d,f),B===null))return"failure";if(b(d,e,f)){let F=f.position+e.length;if(d[F]===42&&(f.position+=1,F+=1),d[F]!==61||d[F+1]!==34||(f.position+=12,p=y(d,f),p===null))return"failure"}break}case"conte\
nt-type":{let F=k(v=>v!==10&&v!==13,d,f);F=S(F,!1,!0,v=>v===9||v===32),T=g(F);break}case"content-transfer-encoding":{let F=k(v=>v!==10&&v!==13,d,f);F=S(F,!1,!0,v=>v===9||v===32),D=g(F);break}default:k(
F=>F!==10&&F!==13,d,f)}if(d[f.position]!==13&&d[f.position+1]!==10)return"failure";f.position+=2}}function y(d,f){i(d[f.position-1]===34);let B=k(p=>p!==10&&p!==13&&p!==34,d,f);return d[f.position]!==
34?null:(f.position++,B=new TextDecoder().decode(B).replace(/%0A/ig,`
`).replace(/%0D/ig,"\r").replace(/%22/g,'"'),B)}function k(d,f,B){let p=B.position;for(;p<f.length&&d(f[p]);)++p;return f.subarray(B.position,B.position=p)}function S(d,f,B,p){let T=0,D=d.length-1;if(f)
for(;T<d.length&&p(d[T]);)T++;if(B)for(;D>0&&p(d[D]);)D--;return T===0&&D===d.length-1?d:d.subarray(T,D+1)}function b(d,f,B){if(d.length<f.length)return!1;for(let p=0;p<f.length;p++)if(f[p]!==d[B.position+
p])return!1;return!0}j.exports={multipartFormDataParser:w,validateBoundary:h}}),35910:(function(j,L,c){const{isBlobLike:u,iteratorMixin:C}=c(73168),{kState:E}=c(93627),{kEnumerableProperty:Q}=c(3440),
{FileLike:g,isFileLike:a}=c(27114),{webidl:A}=c(45893),{File:i}=c(4573),t=c(57975),o=globalThis.File??i;class s{constructor(r){if(A.util.markAsUncloneable(this),r!==void 0)throw A.errors.conversionFailed(
{prefix:"FormData constructor",argument:"Argument 1",types:["undefined"]});this[E]=[]}append(r,l,h=void 0){A.brandCheck(this,s);const w="FormData.append";if(A.argumentLengthCheck(arguments,2,w),arguments.
length===3&&!u(l))throw new TypeError("Failed to execute 'append' on 'FormData': parameter 2 is not of type 'Blob'");r=A.converters.USVString(r,w,"name"),l=u(l)?A.converters.Blob(l,w,"value",{strict:!1}):
A.converters.USVString(l,w,"value"),h=arguments.length===3?A.converters.USVString(h,w,"filename"):void 0;const m=e(r,l,h);this[E].push(m)}delete(r){A.brandCheck(this,s);const l="FormData.delete";A.argumentLengthCheck(
arguments,1,l),r=A.converters.USVString(r,l,"name"),this[E]=this[E].filter(h=>h.name!==r)}get(r){A.brandCheck(this,s);const l="FormData.get";A.argumentLengthCheck(arguments,1,l),r=A.converters.USVString(
r,l,"name");const h=this[E].findIndex(w=>w.name===r);return h===-1?null:this[E][h].value}getAll(r){A.brandCheck(this,s);const l="FormData.getAll";return A.argumentLengthCheck(arguments,1,l),r=A.converters.
USVString(r,l,"name"),this[E].filter(h=>h.name===r).map(h=>h.value)}has(r){A.brandCheck(this,s);const l="FormData.has";return A.argumentLengthCheck(arguments,1,l),r=A.converters.USVString(r,l,"name"),
this[E].findIndex(h=>h.name===r)!==-1}set(r,l,h=void 0){A.brandCheck(this,s);const w="FormData.set";if(A.argumentLengthCheck(arguments,2,w),arguments.length===3&&!u(l))throw new TypeError("Failed to e\
xecute 'set' on 'FormData': parameter 2 is not of type 'Blob'");r=A.converters.USVString(r,w,"name"),l=u(l)?A.converters.Blob(l,w,"name",{strict:!1}):A.converters.USVString(l,w,"name"),h=arguments.length===
3?A.converters.USVString(h,w,"name"):void 0;const m=e(r,l,h),y=this[E].findIndex(k=>k.name===r);y!==-1?this[E]=[...this[E].slice(0,y),m,...this[E].slice(y+1).filter(k=>k.name!==r)]:this[E].push(m)}[t.
inspect.custom](r,l){const h=this[E].reduce((m,y)=>(m[y.name]?Array.isArray(m[y.name])?m[y.name].push(y.value):m[y.name]=[m[y.name],y.value]:m[y.name]=y.value,m),{__proto__:null});l.depth??=r,l.colors??=
!0;const w=t.formatWithOptions(l,h);return`FormData ${w.slice(w.indexOf("]")+2)}`}}C("FormData",s,E,"name","value"),Object.defineProperties(s.prototype,{append:Q,delete:Q,get:Q,getAll:Q,has:Q,set:Q,[Symbol.
toStringTag]:{value:"FormData",configurable:!0}});function e(n,r,l){if(typeof r!="string"){if(a(r)||(r=r instanceof Blob?new o([r],"blob",{type:r.type}):new g(r,"blob",{type:r.type})),l!==void 0){const h={
type:r.type,lastModified:r.lastModified};r=r instanceof i?new o([r],l,h):new g(r,l,h)}}return{name:n,value:r}}j.exports={FormData:s,makeEntry:e}}),51059:(function(j){const L=Symbol.for("undici.globalO\
rigin.1");function c(){return globalThis[L]}function u(C){if(C===void 0){Object.defineProperty(globalThis,L,{value:void 0,writable:!0,enumerable:!1,configurable:!1});return}const E=new URL(C);if(E.protocol!==
"http:"&&E.protocol!=="https:")throw new TypeError(`Only http & https urls are allowed, received ${E.protocol}`);Object.defineProperty(globalThis,L,{value:E,writable:!0,enumerable:!1,configurable:!1})}
j.exports={getGlobalOrigin:c,setGlobalOrigin:u}}),60660:(function(j,L,c){const{kConstruct:u}=c(36443),{kEnumerableProperty:C}=c(3440),{iteratorMixin:E,isValidHeaderName:Q,isValidHeaderValue:g}=c(73168),
{webidl:a}=c(45893),A=c(34589),i=c(57975),t=Symbol("headers map"),o=Symbol("headers map sorted");function s(b){return b===10||b===13||b===9||b===32}function e(b){let d=0,f=b.length;for(;f>d&&s(b.charCodeAt(
f-1));)--f;for(;f>d&&s(b.charCodeAt(d));)++d;return d===0&&f===b.length?b:b.substring(d,f)}function n(b,d){if(Array.isArray(d))for(let f=0;f<d.length;++f){const B=d[f];if(B.length!==2)throw a.errors.exception(
{header:"Headers constructor",message:`expected name/value pair to be length 2, found ${B.length}.`});r(b,B[0],B[1])}else if(typeof d=="object"&&d!==null){const f=Object.keys(d);for(let B=0;B<f.length;++B)
r(b,f[B],d[f[B]])}else throw a.errors.conversionFailed({prefix:"Headers constructor",argument:"Argument 1",types:["sequence<sequence<ByteString>>","record<ByteString, ByteString>"]})}function r(b,d,f){
if(f=e(f),Q(d)){if(!g(f))throw a.errors.invalidArgument({prefix:"Headers.append",value:f,type:"header value"})}else throw a.errors.invalidArgument({prefix:"Headers.append",value:d,type:"header name"});
if(m(b)==="immutable")throw new TypeError("immutable");return k(b).append(d,f,!1)}function l(b,d){return b[0]<d[0]?-1:1}class h{cookies=null;constructor(d){d instanceof h?(this[t]=new Map(d[t]),this[o]=
d[o],this.cookies=d.cookies===null?null:[...d.cookies]):(this[t]=new Map(d),this[o]=null)}contains(d,f){return this[t].has(f?d:d.toLowerCase())}clear(){this[t].clear(),this[o]=null,this.cookies=null}append(d,f,B){
this[o]=null;const p=B?d:d.toLowerCase(),T=this[t].get(p);if(T){const D=p==="cookie"?"; ":", ";this[t].set(p,{name:T.name,value:`${T.value}${D}${f}`})}else this[t].set(p,{name:d,value:f});p==="set-coo\
kie"&&(this.cookies??=[]).push(f)}set(d,f,B){this[o]=null;const p=B?d:d.toLowerCase();p==="set-cookie"&&(this.cookies=[f]),this[t].set(p,{name:d,value:f})}delete(d,f){this[o]=null,f||(d=d.toLowerCase()),
d==="set-cookie"&&(this.cookies=null),this[t].delete(d)}get(d,f){return this[t].get(f?d:d.toLowerCase())?.value??null}*[Symbol.iterator](){for(const{0:d,1:{value:f}}of this[t])yield[d,f]}get entries(){
const d={};if(this[t].size!==0)for(const{name:f,value:B}of this[t].values())d[f]=B;return d}rawValues(){return this[t].values()}get entriesList(){const d=[];if(this[t].size!==0)for(const{0:f,1:{name:B,
value:p}}of this[t])if(f==="set-cookie")for(const T of this.cookies)d.push([B,T]);else d.push([B,p]);return d}toSortedArray(){const d=this[t].size,f=new Array(d);if(d<=32){if(d===0)return f;const B=this[t][Symbol.
iterator](),p=B.next().value;f[0]=[p[0],p[1].value],A(p[1].value!==null);for(let T=1,D=0,R=0,F=0,v=0,M,G;T<d;++T){for(G=B.next().value,M=f[T]=[G[0],G[1].value],A(M[1]!==null),F=0,R=T;F<R;)v=F+(R-F>>1),
f[v][0]<=M[0]?F=v+1:R=v;if(T!==v){for(D=T;D>F;)f[D]=f[--D];f[F]=M}}if(!B.next().done)throw new TypeError("Unreachable");return f}else{let B=0;for(const{0:p,1:{value:T}}of this[t])f[B++]=[p,T],A(T!==null);
return f.sort(l)}}}class w{#e;#t;constructor(d=void 0){a.util.markAsUncloneable(this),d!==u&&(this.#t=new h,this.#e="none",d!==void 0&&(d=a.converters.HeadersInit(d,"Headers contructor","init"),n(this,
d)))}append(d,f){a.brandCheck(this,w),a.argumentLengthCheck(arguments,2,"Headers.append");const B="Headers.append";return d=a.converters.ByteString(d,B,"name"),f=a.converters.ByteString(f,B,"value"),r(
this,d,f)}delete(d){if(a.brandCheck(this,w),a.argumentLengthCheck(arguments,1,"Headers.delete"),d=a.converters.ByteString(d,"Headers.delete","name"),!Q(d))throw a.errors.invalidArgument({prefix:"Heade\
rs.delete",value:d,type:"header name"});if(this.#e==="immutable")throw new TypeError("immutable");this.#t.contains(d,!1)&&this.#t.delete(d,!1)}get(d){a.brandCheck(this,w),a.argumentLengthCheck(arguments,
1,"Headers.get");const f="Headers.get";if(d=a.converters.ByteString(d,f,"name"),!Q(d))throw a.errors.invalidArgument({prefix:f,value:d,type:"header name"});return this.#t.get(d,!1)}has(d){a.brandCheck(
this,w),a.argumentLengthCheck(arguments,1,"Headers.has");const f="Headers.has";if(d=a.converters.ByteString(d,f,"name"),!Q(d))throw a.errors.invalidArgument({prefix:f,value:d,type:"header name"});return this.#t.
contains(d,!1)}set(d,f){a.brandCheck(this,w),a.argumentLengthCheck(arguments,2,"Headers.set");const B="Headers.set";if(d=a.converters.ByteString(d,B,"name"),f=a.converters.ByteString(f,B,"value"),f=e(
f),Q(d)){if(!g(f))throw a.errors.invalidArgument({prefix:B,value:f,type:"header value"})}else throw a.errors.invalidArgument({prefix:B,value:d,type:"header name"});if(this.#e==="immutable")throw new TypeError(
"immutable");this.#t.set(d,f,!1)}getSetCookie(){a.brandCheck(this,w);const d=this.#t.cookies;return d?[...d]:[]}get[o](){if(this.#t[o])return this.#t[o];const d=[],f=this.#t.toSortedArray(),B=this.#t.
cookies;if(B===null||B.length===1)return this.#t[o]=f;for(let p=0;p<f.length;++p){const{0:T,1:D}=f[p];if(T==="set-cookie")for(let R=0;R<B.length;++R)d.push([T,B[R]]);else d.push([T,D])}return this.#t[o]=
d}[i.inspect.custom](d,f){return f.depth??=d,`Headers ${i.formatWithOptions(f,this.#t.entries)}`}static getHeadersGuard(d){return d.#e}static setHeadersGuard(d,f){d.#e=f}static getHeadersList(d){return d.#t}static setHeadersList(d,f){
d.#t=f}}const{getHeadersGuard:m,setHeadersGuard:y,getHeadersList:k,setHeadersList:S}=w;Reflect.deleteProperty(w,"getHeadersGuard"),Reflect.deleteProperty(w,"setHeadersGuard"),Reflect.deleteProperty(w,
"getHeadersList"),Reflect.deleteProperty(w,"setHeadersList"),E("Headers",w,o,0,1),Object.defineProperties(w.prototype,{append:C,delete:C,get:C,has:C,set:C,getSetCookie:C,[Symbol.toStringTag]:{value:"H\
eaders",configurable:!0},[i.inspect.custom]:{enumerable:!1}}),a.converters.HeadersInit=function(b,d,f){if(a.util.Type(b)==="Object"){const B=Reflect.get(b,Symbol.iterator);if(!i.types.isProxy(b)&&B===
w.prototype.entries)try{return k(b).entriesList}catch{}return typeof B=="function"?a.converters["sequence<sequence<ByteString>>"](b,d,f,B.bind(b)):a.converters["record<ByteString, ByteString>"](b,d,f)}
throw a.errors.conversionFailed({prefix:"Headers constructor",argument:"Argument 1",types:["sequence<sequence<ByteString>>","record<ByteString, ByteString>"]})},j.exports={fill:n,compareHeaderName:l,Headers:w,
HeadersList:h,getHeadersGuard:m,setHeadersGuard:y,setHeadersList:S,getHeadersList:k}}),54398:(function(j,L,c){const{makeNetworkError:u,makeAppropriateNetworkError:C,filterResponse:E,makeResponse:Q,fromInnerResponse:g}=c(
99051),{HeadersList:a}=c(60660),{Request:A,cloneRequest:i}=c(9967),t=c(38522),{bytesMatch:o,makePolicyContainer:s,clonePolicyContainer:e,requestBadPort:n,TAOCheck:r,appendRequestOriginHeader:l,responseLocationURL:h,
requestCurrentURL:w,setRequestReferrerPolicyOnRedirect:m,tryUpgradeRequestToAPotentiallyTrustworthyURL:y,createOpaqueTimingInfo:k,appendFetchMetadata:S,corsCheck:b,crossOriginResourcePolicyCheck:d,determineRequestsReferrer:f,
coarsenedSharedCurrentTime:B,createDeferredPromise:p,isBlobLike:T,sameOrigin:D,isCancelled:R,isAborted:F,isErrorLike:v,fullyReadBody:M,readableStreamClose:G,isomorphicEncode:W,urlIsLocal:K,urlIsHttpHttpsScheme:Ie,
urlHasHttpsScheme:Te,clampAndCoarsenConnectionTimingInfo:Ge,simpleRangeHeaderValue:Ye,buildContentRange:Xe,createInflate:ot,extractMimeType:ut}=c(73168),{kState:it,kDispatcher:et}=c(93627),ke=c(34589),
{safelyExtractBody:ie,extractBody:Me}=c(84492),{redirectStatusSet:de,nullBodyStatus:Ze,safeMethodsSet:fe,requestBodyHeader:z,subresourceSet:q}=c(4495),Ae=c(78474),{Readable:ge,pipeline:De,finished:xe}=c(
57075),{addAbortListener:ze,isErrored:ct,isReadable:nt,bufferToLowerCasedHeaderName:qe}=c(3440),{dataURLProcessor:Oe,serializeAMimeType:st,minimizeSupportedMimeType:gt}=c(51900),{getGlobalDispatcher:We}=c(
32581),{webidl:Ne}=c(45893),{STATUS_CODES:Y}=c(37067),$=["GET","HEAD"],Z=typeof __UNDICI_IS_NODE__<"u"||typeof esbuildDetection<"u"?"node":"undici";let Ce;class me extends Ae{constructor(he){super(),this.
dispatcher=he,this.connection=null,this.dump=!1,this.state="ongoing"}terminate(he){this.state==="ongoing"&&(this.state="terminated",this.connection?.destroy(he),this.emit("terminated",he))}abort(he){this.
state==="ongoing"&&(this.state="aborted",he||(he=new DOMException("The operation was aborted.","AbortError")),this.serializedAbortReason=he,this.connection?.destroy(he),this.emit("terminated",he))}}function oe(H){
Ve(H,"fetch")}function Fe(H,he=void 0){Ne.argumentLengthCheck(arguments,1,"globalThis.fetch");let Qe=p(),Re;try{Re=new A(H,he)}catch(ye){return Qe.reject(ye),Qe.promise}const Le=Re[it];if(Re.signal.aborted)
return pt(Qe,Le,null,Re.signal.reason),Qe.promise;Le.client.globalObject?.constructor?.name==="ServiceWorkerGlobalScope"&&(Le.serviceWorkers="none");let O=null,X=!1,ce=null;return ze(Re.signal,()=>{X=
!0,ke(ce!=null),ce.abort(Re.signal.reason);const ye=O?.deref();pt(Qe,Le,ye,Re.signal.reason)}),ce=wt({request:Le,processResponseEndOfBody:oe,processResponse:ye=>{if(!X){if(ye.aborted){pt(Qe,Le,O,ce.serializedAbortReason);
return}if(ye.type==="error"){Qe.reject(new TypeError("fetch failed",{cause:ye.error}));return}O=new WeakRef(g(ye,"immutable")),Qe.resolve(O.deref()),Qe=null}},dispatcher:Re[et]}),Qe.promise}function Ve(H,he="\
other"){if(H.type==="error"&&H.aborted||!H.urlList?.length)return;const Qe=H.urlList[0];let Re=H.timingInfo,Le=H.cacheState;Ie(Qe)&&Re!==null&&(H.timingAllowPassed||(Re=k({startTime:Re.startTime}),Le=
""),Re.endTime=B(),H.timingInfo=Re,At(Re,Qe.href,he,globalThis,Le))}const At=performance.markResourceTiming;function pt(H,he,Qe,Re){if(H&&H.reject(Re),he.body!=null&&nt(he.body?.stream)&&he.body.stream.
cancel(Re).catch(J=>{if(J.code!=="ERR_INVALID_STATE")throw J}),Qe==null)return;const Le=Qe[it];Le.body!=null&&nt(Le.body?.stream)&&Le.body.stream.cancel(Re).catch(J=>{if(J.code!=="ERR_INVALID_STATE")throw J})}
function wt({request:H,processRequestBodyChunkLength:he,processRequestEndOfBody:Qe,processResponse:Re,processResponseEndOfBody:Le,processResponseConsumeBody:J,useParallelQueue:O=!1,dispatcher:X=We()}){
ke(X);let ce=null,te=!1;H.client!=null&&(ce=H.client.globalObject,te=H.client.crossOriginIsolatedCapability);const ye=B(te),Se=k({startTime:ye}),Ue={controller:new me(X),request:H,timingInfo:Se,processRequestBodyChunkLength:he,
processRequestEndOfBody:Qe,processResponse:Re,processResponseConsumeBody:J,processResponseEndOfBody:Le,taskDestination:ce,crossOriginIsolatedCapability:te};return ke(!H.body||H.body.stream),H.window===
"client"&&(H.window=H.client?.globalObject?.constructor?.name==="Window"?H.client:"no-window"),H.origin==="client"&&(H.origin=H.client.origin),H.policyContainer==="client"&&(H.client!=null?H.policyContainer=
e(H.client.policyContainer):H.policyContainer=s()),H.headersList.contains("accept",!0)||H.headersList.append("accept","*/*",!0),H.headersList.contains("accept-language",!0)||H.headersList.append("acce\
pt-language","*",!0),H.priority,q.has(H.destination),Bt(Ue).catch(ht=>{Ue.controller.terminate(ht)}),Ue.controller}async function Bt(H,he=!1){const Qe=H.request;let Re=null;if(Qe.localURLsOnly&&!K(w(Qe))&&
(Re=u("local URLs only")),y(Qe),n(Qe)==="blocked"&&(Re=u("bad port")),Qe.referrerPolicy===""&&(Qe.referrerPolicy=Qe.policyContainer.referrerPolicy),Qe.referrer!=="no-referrer"&&(Qe.referrer=f(Qe)),Re===
null&&(Re=await(async()=>{const J=w(Qe);return D(J,Qe.url)&&Qe.responseTainting==="basic"||J.protocol==="data:"||Qe.mode==="navigate"||Qe.mode==="websocket"?(Qe.responseTainting="basic",await Ft(H)):Qe.
mode==="same-origin"?u('request mode cannot be "same-origin"'):Qe.mode==="no-cors"?Qe.redirect!=="follow"?u('redirect mode cannot be "follow" for "no-cors" request'):(Qe.responseTainting="opaque",await Ft(
H)):Ie(w(Qe))?(Qe.responseTainting="cors",await Je(H)):u("URL scheme must be a HTTP(S) scheme")})()),he)return Re;Re.status!==0&&!Re.internalResponse&&(Qe.responseTainting,Qe.responseTainting==="basic"?
Re=E(Re,"basic"):Qe.responseTainting==="cors"?Re=E(Re,"cors"):Qe.responseTainting==="opaque"?Re=E(Re,"opaque"):ke(!1));let Le=Re.status===0?Re:Re.internalResponse;if(Le.urlList.length===0&&Le.urlList.
push(...Qe.urlList),Qe.timingAllowFailed||(Re.timingAllowPassed=!0),Re.type==="opaque"&&Le.status===206&&Le.rangeRequested&&!Qe.headers.contains("range",!0)&&(Re=Le=u()),Re.status!==0&&(Qe.method==="H\
EAD"||Qe.method==="CONNECT"||Ze.includes(Le.status))&&(Le.body=null,H.controller.dump=!0),Qe.integrity){const J=X=>Dt(H,u(X));if(Qe.responseTainting==="opaque"||Re.body==null){J(Re.error);return}const O=X=>{
if(!o(X,Qe.integrity)){J("integrity mismatch");return}Re.body=ie(X)[0],Dt(H,Re)};await M(Re.body,O,J)}else Dt(H,Re)}function Ft(H){if(R(H)&&H.request.redirectCount===0)return Promise.resolve(C(H));const{
request:he}=H,{protocol:Qe}=w(he);switch(Qe){case"about:":return Promise.resolve(u("about scheme is not supported"));case"blob:":{Ce||(Ce=c(4573).resolveObjectURL);const Re=w(he);if(Re.search.length!==
0)return Promise.resolve(u("NetworkError when attempting to fetch resource."));const Le=Ce(Re.toString());if(he.method!=="GET"||!T(Le))return Promise.resolve(u("invalid method"));const J=Q(),O=Le.size,
X=W(`${O}`),ce=Le.type;if(he.headersList.contains("range",!0)){J.rangeRequested=!0;const te=he.headersList.get("range",!0),ye=Ye(te,!0);if(ye==="failure")return Promise.resolve(u("failed to fetch the \
data URL"));let{rangeStartValue:Se,rangeEndValue:Ue}=ye;if(Se===null)Se=O-Ue,Ue=Se+Ue-1;else{if(Se>=O)return Promise.resolve(u("Range start is greater than the blob's size."));(Ue===null||Ue>=O)&&(Ue=
O-1)}const ht=Le.slice(Se,Ue,ce),$e=Me(ht);J.body=$e[0];const Et=W(`${ht.size}`),Ut=Xe(Se,Ue,O);J.status=206,J.statusText="Partial Content",J.headersList.set("content-length",Et,!0),J.headersList.set(
"content-type",ce,!0),J.headersList.set("content-range",Ut,!0)}else{const te=Me(Le);J.statusText="OK",J.body=te[0],J.headersList.set("content-length",X,!0),J.headersList.set("content-type",ce,!0)}return Promise.
resolve(J)}case"data:":{const Re=w(he),Le=Oe(Re);if(Le==="failure")return Promise.resolve(u("failed to fetch the data URL"));const J=st(Le.mimeType);return Promise.resolve(Q({statusText:"OK",headersList:[
["content-type",{name:"Content-Type",value:J}]],body:ie(Le.body)[0]}))}case"file:":return Promise.resolve(u("not implemented... yet..."));case"http:":case"https:":return Je(H).catch(Re=>u(Re));default:
return Promise.resolve(u("unknown scheme"))}}function Qt(H,he){H.request.done=!0,H.processResponseDone!=null&&queueMicrotask(()=>H.processResponseDone(he))}function Dt(H,he){let Qe=H.timingInfo;const Re=()=>{
const J=Date.now();H.request.destination==="document"&&(H.controller.fullTimingInfo=Qe),H.controller.reportTimingSteps=()=>{if(H.request.url.protocol!=="https:")return;Qe.endTime=J;let X=he.cacheState;
const ce=he.bodyInfo;he.timingAllowPassed||(Qe=k(Qe),X="");let te=0;if(H.request.mode!=="navigator"||!he.hasCrossOriginRedirects){te=he.status;const ye=ut(he.headersList);ye!=="failure"&&(ce.contentType=
gt(ye))}H.request.initiatorType!=null&&At(Qe,H.request.url.href,H.request.initiatorType,globalThis,X,ce,te)};const O=()=>{H.request.done=!0,H.processResponseEndOfBody!=null&&queueMicrotask(()=>H.processResponseEndOfBody(
he)),H.request.initiatorType!=null&&H.controller.reportTimingSteps()};queueMicrotask(()=>O())};H.processResponse!=null&&queueMicrotask(()=>{H.processResponse(he),H.processResponse=null});const Le=he.type===
"error"?he:he.internalResponse??he;Le.body==null?Re():xe(Le.body.stream,()=>{Re()})}async function Je(H){const he=H.request;let Qe=null,Re=null;const Le=H.timingInfo;if(he.serviceWorkers,Qe===null){if(he.
redirect==="follow"&&(he.serviceWorkers="none"),Re=Qe=await _(H),he.responseTainting==="cors"&&b(he,Qe)==="failure")return u("cors failure");r(he,Qe)==="failure"&&(he.timingAllowFailed=!0)}return(he.responseTainting===
"opaque"||Qe.type==="opaque")&&d(he.origin,he.client,he.destination,Re)==="blocked"?u("blocked"):(de.has(Re.status)&&(he.redirect!=="manual"&&H.controller.connection.destroy(void 0,!1),he.redirect==="\
error"?Qe=u("unexpected redirect"):he.redirect==="manual"?Qe=Re:he.redirect==="follow"?Qe=await ue(H,Qe):ke(!1)),Qe.timingInfo=Le,Qe)}function ue(H,he){const Qe=H.request,Re=he.internalResponse?he.internalResponse:
he;let Le;try{if(Le=h(Re,w(Qe).hash),Le==null)return he}catch(O){return Promise.resolve(u(O))}if(!Ie(Le))return Promise.resolve(u("URL scheme must be a HTTP(S) scheme"));if(Qe.redirectCount===20)return Promise.
resolve(u("redirect count exceeded"));if(Qe.redirectCount+=1,Qe.mode==="cors"&&(Le.username||Le.password)&&!D(Qe,Le))return Promise.resolve(u('cross origin not allowed for request mode "cors"'));if(Qe.
responseTainting==="cors"&&(Le.username||Le.password))return Promise.resolve(u('URL cannot contain credentials for request mode "cors"'));if(Re.status!==303&&Qe.body!=null&&Qe.body.source==null)return Promise.
resolve(u());if([301,302].includes(Re.status)&&Qe.method==="POST"||Re.status===303&&!$.includes(Qe.method)){Qe.method="GET",Qe.body=null;for(const O of z)Qe.headersList.delete(O)}D(w(Qe),Le)||(Qe.headersList.
delete("authorization",!0),Qe.headersList.delete("proxy-authorization",!0),Qe.headersList.delete("cookie",!0),Qe.headersList.delete("host",!0)),Qe.body!=null&&(ke(Qe.body.source!=null),Qe.body=ie(Qe.body.
source)[0]);const J=H.timingInfo;return J.redirectEndTime=J.postRedirectStartTime=B(H.crossOriginIsolatedCapability),J.redirectStartTime===0&&(J.redirectStartTime=J.startTime),Qe.urlList.push(Le),m(Qe,
Re),Bt(H,!0)}async function _(H,he=!1,Qe=!1){const Re=H.request;let Le=null,J=null,O=null;const X=null,ce=!1;Re.window==="no-window"&&Re.redirect==="error"?(Le=H,J=Re):(J=i(Re),Le={...H},Le.request=J);
const te=Re.credentials==="include"||Re.credentials==="same-origin"&&Re.responseTainting==="basic",ye=J.body?J.body.length:null;let Se=null;if(J.body==null&&["POST","PUT"].includes(J.method)&&(Se="0"),
ye!=null&&(Se=W(`${ye}`)),Se!=null&&J.headersList.append("content-length",Se,!0),ye!=null&&J.keepalive,J.referrer instanceof URL&&J.headersList.append("referer",W(J.referrer.href),!0),l(J),S(J),J.headersList.
contains("user-agent",!0)||J.headersList.append("user-agent",Z),J.cache==="default"&&(J.headersList.contains("if-modified-since",!0)||J.headersList.contains("if-none-match",!0)||J.headersList.contains(
"if-unmodified-since",!0)||J.headersList.contains("if-match",!0)||J.headersList.contains("if-range",!0))&&(J.cache="no-store"),J.cache==="no-cache"&&!J.preventNoCacheCacheControlHeaderModification&&!J.
headersList.contains("cache-control",!0)&&J.headersList.append("cache-control","max-age=0",!0),(J.cache==="no-store"||J.cache==="reload")&&(J.headersList.contains("pragma",!0)||J.headersList.append("p\
ragma","no-cache",!0),J.headersList.contains("cache-control",!0)||J.headersList.append("cache-control","no-cache",!0)),J.headersList.contains("range",!0)&&J.headersList.append("accept-encoding","ident\
ity",!0),J.headersList.contains("accept-encoding",!0)||(Te(w(J))?J.headersList.append("accept-encoding","br, gzip, deflate",!0):J.headersList.append("accept-encoding","gzip, deflate",!0)),J.headersList.
delete("host",!0),X==null&&(J.cache="no-store"),J.cache!=="no-store"&&J.cache,O==null){if(J.cache==="only-if-cached")return u("only if cached");const Ue=await ne(Le,te,Qe);!fe.has(J.method)&&Ue.status>=
200&&Ue.status<=399,ce&&Ue.status,O==null&&(O=Ue)}if(O.urlList=[...J.urlList],J.headersList.contains("range",!0)&&(O.rangeRequested=!0),O.requestIncludesCredentials=te,O.status===407)return Re.window===
"no-window"?u():R(H)?C(H):u("proxy authentication required");if(O.status===421&&!Qe&&(Re.body==null||Re.body.source!=null)){if(R(H))return C(H);H.controller.connection.destroy(),O=await _(H,he,!0)}return O}
async function ne(H,he=!1,Qe=!1){ke(!H.controller.connection||H.controller.connection.destroyed),H.controller.connection={abort:null,destroyed:!1,destroy($e,Et=!0){this.destroyed||(this.destroyed=!0,Et&&
this.abort?.($e??new DOMException("The operation was aborted.","AbortError")))}};const Re=H.request;let Le=null;const J=H.timingInfo;null==null&&(Re.cache="no-store");const X=Qe?"yes":"no";Re.mode;let ce=null;
if(Re.body==null&&H.processRequestEndOfBody)queueMicrotask(()=>H.processRequestEndOfBody());else if(Re.body!=null){const $e=async function*(mt){R(H)||(yield mt,H.processRequestBodyChunkLength?.(mt.byteLength))},
Et=()=>{R(H)||H.processRequestEndOfBody&&H.processRequestEndOfBody()},Ut=mt=>{R(H)||(mt.name==="AbortError"?H.controller.abort():H.controller.terminate(mt))};ce=(async function*(){try{for await(const mt of Re.
body.stream)yield*$e(mt);Et()}catch(mt){Ut(mt)}})()}try{const{body:$e,status:Et,statusText:Ut,headersList:mt,socket:Jt}=await ht({body:ce});if(Jt)Le=Q({status:Et,statusText:Ut,headersList:mt,socket:Jt});else{
const kt=$e[Symbol.asyncIterator]();H.controller.next=()=>kt.next(),Le=Q({status:Et,statusText:Ut,headersList:mt})}}catch($e){return $e.name==="AbortError"?(H.controller.connection.destroy(),C(H,$e)):
u($e)}const te=async()=>{await H.controller.resume()},ye=$e=>{R(H)||H.controller.abort($e)},Se=new ReadableStream({async start($e){H.controller.controller=$e},async pull($e){await te($e)},async cancel($e){
await ye($e)},type:"bytes"});Le.body={stream:Se,source:null,length:null},H.controller.resume||H.controller.on("terminated",Ue),H.controller.resume=async()=>{for(;;){let $e,Et;try{const{done:mt,value:Jt}=await H.
controller.next();if(F(H))break;$e=mt?void 0:Jt}catch(mt){H.controller.ended&&!J.encodedBodySize?$e=void 0:($e=mt,Et=!0)}if($e===void 0){G(H.controller.controller),Qt(H,Le);return}if(J.decodedBodySize+=
$e?.byteLength??0,Et){H.controller.terminate($e);return}const Ut=new Uint8Array($e);if(Ut.byteLength&&H.controller.controller.enqueue(Ut),ct(Se)){H.controller.terminate();return}if(H.controller.controller.
desiredSize<=0)return}};function Ue($e){F(H)?(Le.aborted=!0,nt(Se)&&H.controller.controller.error(H.controller.serializedAbortReason)):nt(Se)&&H.controller.controller.error(new TypeError("terminated",
{cause:v($e)?$e:void 0})),H.controller.connection.destroy()}return Le;function ht({body:$e}){const Et=w(Re),Ut=H.controller.dispatcher;return new Promise((mt,Jt)=>Ut.dispatch({path:Et.pathname+Et.search,
origin:Et.origin,method:Re.method,body:Ut.isMockActive?Re.body&&(Re.body.source||Re.body.stream):$e,headers:Re.headersList.entries,maxRedirections:0,upgrade:Re.mode==="websocket"?"websocket":void 0},{
body:null,abort:null,onConnect(kt){const{connection:Pt}=H.controller;J.finalConnectionTimingInfo=Ge(void 0,J.postRedirectStartTime,H.crossOriginIsolatedCapability),Pt.destroyed?kt(new DOMException("Th\
e operation was aborted.","AbortError")):(H.controller.on("terminated",kt),this.abort=Pt.abort=kt),J.finalNetworkRequestStartTime=B(H.crossOriginIsolatedCapability)},onResponseStarted(){J.finalNetworkResponseStartTime=
B(H.crossOriginIsolatedCapability)},onHeaders(kt,Pt,nn,An){if(kt<200)return;let en="";const on=new a;for(let jt=0;jt<Pt.length;jt+=2)on.append(qe(Pt[jt]),Pt[jt+1].toString("latin1"),!0);en=on.get("loc\
ation",!0);const qt=[],Bn=en&&Re.redirect==="follow"&&de.has(kt);if(Re.method!=="HEAD"&&Re.method!=="CONNECT"&&!Ze.includes(kt)&&!Bn){const jt=on.get("content-encoding",!0),un=jt?jt.toLowerCase().split(
","):[],mn=5;if(un.length>mn)return this.abort(new Error(`too many content-encodings in response: ${un.length}, maximum allowed is ${mn}`)),!0;for(let gn=un.length-1;gn>=0;--gn){const En=un[gn].trim();
if(En==="x-gzip"||En==="gzip")qt.push(t.createGunzip({flush:t.constants.Z_SYNC_FLUSH,finishFlush:t.constants.Z_SYNC_FLUSH}));else if(En==="deflate")qt.push(ot({flush:t.constants.Z_SYNC_FLUSH,finishFlush:t.
constants.Z_SYNC_FLUSH}));else if(En==="br")qt.push(t.createBrotliDecompress({flush:t.constants.BROTLI_OPERATION_FLUSH,finishFlush:t.constants.BROTLI_OPERATION_FLUSH}));else{qt.length=0;break}}}this.body=
new ge({read:nn});const an=this.onError.bind(this);return mt({status:kt,statusText:An,headersList:on,body:qt.length?De(this.body,...qt,jt=>{jt&&this.onError(jt)}).on("error",an):this.body.on("error",an)}),
!0},onData(kt){if(H.controller.dump)return;const Pt=kt;return J.encodedBodySize+=Pt.byteLength,this.body.push(Pt)},onComplete(){this.abort&&H.controller.off("terminated",this.abort),H.controller.ended=
!0,this.body.push(null)},onError(kt){this.abort&&H.controller.off("terminated",this.abort),this.body?.destroy(kt),H.controller.terminate(kt),Jt(kt)},onUpgrade(kt,Pt,nn){if(kt!==101)return;const An=new a;
for(let en=0;en<Pt.length;en+=2)An.append(qe(Pt[en]),Pt[en+1].toString("latin1"),!0);return mt({status:kt,statusText:Y[kt],headersList:An,socket:nn}),!0}}))}}j.exports={fetch:Fe,Fetch:me,fetching:wt,finalizeAndReportTiming:Ve}}),
9967:(function(j,L,c){const{extractBody:u,mixinBody:C,cloneBody:E,bodyUnusable:Q}=c(84492),{Headers:g,fill:a,HeadersList:A,setHeadersGuard:i,getHeadersGuard:t,setHeadersList:o,getHeadersList:s}=c(60660),
{FinalizationRegistry:e}=c(66653)(),n=c(3440),r=c(57975),{isValidHTTPToken:l,sameOrigin:h,environmentSettingsObject:w}=c(73168),{forbiddenMethodsSet:m,corsSafeListedMethodsSet:y,referrerPolicy:k,requestRedirect:S,
requestMode:b,requestCredentials:d,requestCache:f,requestDuplex:B}=c(4495),{kEnumerableProperty:p,normalizedMethodRecordsBase:T,normalizedMethodRecords:D}=n,{kHeaders:R,kSignal:F,kState:v,kDispatcher:M}=c(
93627),{webidl:G}=c(45893),{URLSerializer:W}=c(51900),{kConstruct:K}=c(36443),Ie=c(34589),{getMaxListeners:Te,setMaxListeners:Ge,getEventListeners:Ye,defaultMaxListeners:Xe}=c(78474),ot=Symbol("abortC\
ontroller"),ut=new e(({signal:fe,abort:z})=>{fe.removeEventListener("abort",z)}),it=new WeakMap;function et(fe){return z;function z(){const q=fe.deref();if(q!==void 0){ut.unregister(z),this.removeEventListener(
"abort",z),q.abort(this.reason);const Ae=it.get(q.signal);if(Ae!==void 0){if(Ae.size!==0){for(const ge of Ae){const De=ge.deref();De!==void 0&&De.abort(this.reason)}Ae.clear()}it.delete(q.signal)}}}}let ke=!1;
class ie{constructor(z,q={}){if(G.util.markAsUncloneable(this),z===K)return;const Ae="Request constructor";G.argumentLengthCheck(arguments,1,Ae),z=G.converters.RequestInfo(z,Ae,"input"),q=G.converters.
RequestInit(q,Ae,"init");let ge=null,De=null;const xe=w.settingsObject.baseUrl;let ze=null;if(typeof z=="string"){this[M]=q.dispatcher;let $;try{$=new URL(z,xe)}catch(Z){throw new TypeError("Failed to\
 parse URL from "+z,{cause:Z})}if($.username||$.password)throw new TypeError("Request cannot be constructed from a URL that includes credentials: "+z);ge=Me({urlList:[$]}),De="cors"}else this[M]=q.dispatcher||
z[M],Ie(z instanceof ie),ge=z[v],ze=z[F];const ct=w.settingsObject.origin;let nt="client";if(ge.window?.constructor?.name==="EnvironmentSettingsObject"&&h(ge.window,ct)&&(nt=ge.window),q.window!=null)
throw new TypeError(`'window' option '${nt}' must be null`);"window"in q&&(nt="no-window"),ge=Me({method:ge.method,headersList:ge.headersList,unsafeRequest:ge.unsafeRequest,client:w.settingsObject,window:nt,
priority:ge.priority,origin:ge.origin,referrer:ge.referrer,referrerPolicy:ge.referrerPolicy,mode:ge.mode,credentials:ge.credentials,cache:ge.cache,redirect:ge.redirect,integrity:ge.integrity,keepalive:ge.
keepalive,reloadNavigation:ge.reloadNavigation,historyNavigation:ge.historyNavigation,urlList:[...ge.urlList]});const qe=Object.keys(q).length!==0;if(qe&&(ge.mode==="navigate"&&(ge.mode="same-origin"),
ge.reloadNavigation=!1,ge.historyNavigation=!1,ge.origin="client",ge.referrer="client",ge.referrerPolicy="",ge.url=ge.urlList[ge.urlList.length-1],ge.urlList=[ge.url]),q.referrer!==void 0){const $=q.referrer;
if($==="")ge.referrer="no-referrer";else{let Z;try{Z=new URL($,xe)}catch(Ce){throw new TypeError(`Referrer "${$}" is not a valid URL.`,{cause:Ce})}Z.protocol==="about:"&&Z.hostname==="client"||ct&&!h(
Z,w.settingsObject.baseUrl)?ge.referrer="client":ge.referrer=Z}}q.referrerPolicy!==void 0&&(ge.referrerPolicy=q.referrerPolicy);let Oe;if(q.mode!==void 0?Oe=q.mode:Oe=De,Oe==="navigate")throw G.errors.
exception({header:"Request constructor",message:"invalid request mode navigate."});if(Oe!=null&&(ge.mode=Oe),q.credentials!==void 0&&(ge.credentials=q.credentials),q.cache!==void 0&&(ge.cache=q.cache),
ge.cache==="only-if-cached"&&ge.mode!=="same-origin")throw new TypeError("'only-if-cached' can be set only with 'same-origin' mode");if(q.redirect!==void 0&&(ge.redirect=q.redirect),q.integrity!=null&&
(ge.integrity=String(q.integrity)),q.keepalive!==void 0&&(ge.keepalive=!!q.keepalive),q.method!==void 0){let $=q.method;const Z=D[$];if(Z!==void 0)ge.method=Z;else{if(!l($))throw new TypeError(`'${$}'\
 is not a valid HTTP method.`);const Ce=$.toUpperCase();if(m.has(Ce))throw new TypeError(`'${$}' HTTP method is unsupported.`);$=T[Ce]??$,ge.method=$}!ke&&ge.method==="patch"&&(process.emitWarning("Us\
ing `patch` is highly likely to result in a `405 Method Not Allowed`. `PATCH` is much more likely to succeed.",{code:"UNDICI-FETCH-patch"}),ke=!0)}q.signal!==void 0&&(ze=q.signal),this[v]=ge;const st=new AbortController;
if(this[F]=st.signal,ze!=null){if(!ze||typeof ze.aborted!="boolean"||typeof ze.addEventListener!="function")throw new TypeError("Failed to construct 'Request': member signal is not of type AbortSignal\
.");if(ze.aborted)st.abort(ze.reason);else{this[ot]=st;const $=new WeakRef(st),Z=et($);try{(typeof Te=="function"&&Te(ze)===Xe||Ye(ze,"abort").length>=Xe)&&Ge(1500,ze)}catch{}n.addAbortListener(ze,Z),
ut.register(st,{signal:ze,abort:Z},Z)}}if(this[R]=new g(K),o(this[R],ge.headersList),i(this[R],"request"),Oe==="no-cors"){if(!y.has(ge.method))throw new TypeError(`'${ge.method} is unsupported in no-c\
ors mode.`);i(this[R],"request-no-cors")}if(qe){const $=s(this[R]),Z=q.headers!==void 0?q.headers:new A($);if($.clear(),Z instanceof A){for(const{name:Ce,value:me}of Z.rawValues())$.append(Ce,me,!1);$.
cookies=Z.cookies}else a(this[R],Z)}const gt=z instanceof ie?z[v].body:null;if((q.body!=null||gt!=null)&&(ge.method==="GET"||ge.method==="HEAD"))throw new TypeError("Request with GET/HEAD method canno\
t have body.");let We=null;if(q.body!=null){const[$,Z]=u(q.body,ge.keepalive);We=$,Z&&!s(this[R]).contains("content-type",!0)&&this[R].append("content-type",Z)}const Ne=We??gt;if(Ne!=null&&Ne.source==
null){if(We!=null&&q.duplex==null)throw new TypeError("RequestInit: duplex option is required when sending a body.");if(ge.mode!=="same-origin"&&ge.mode!=="cors")throw new TypeError('If request is mad\
e from ReadableStream, mode should be "same-origin" or "cors"');ge.useCORSPreflightFlag=!0}let Y=Ne;if(We==null&&gt!=null){if(Q(z))throw new TypeError("Cannot construct a Request with a Request object\
 that has already been used.");const $=new TransformStream;gt.stream.pipeThrough($),Y={source:gt.source,length:gt.length,stream:$.readable}}this[v].body=Y}get method(){return G.brandCheck(this,ie),this[v].
method}get url(){return G.brandCheck(this,ie),W(this[v].url)}get headers(){return G.brandCheck(this,ie),this[R]}get destination(){return G.brandCheck(this,ie),this[v].destination}get referrer(){return G.
brandCheck(this,ie),this[v].referrer==="no-referrer"?"":this[v].referrer==="client"?"about:client":this[v].referrer.toString()}get referrerPolicy(){return G.brandCheck(this,ie),this[v].referrerPolicy}get mode(){
return G.brandCheck(this,ie),this[v].mode}get credentials(){return this[v].credentials}get cache(){return G.brandCheck(this,ie),this[v].cache}get redirect(){return G.brandCheck(this,ie),this[v].redirect}get integrity(){
return G.brandCheck(this,ie),this[v].integrity}get keepalive(){return G.brandCheck(this,ie),this[v].keepalive}get isReloadNavigation(){return G.brandCheck(this,ie),this[v].reloadNavigation}get isHistoryNavigation(){
return G.brandCheck(this,ie),this[v].historyNavigation}get signal(){return G.brandCheck(this,ie),this[F]}get body(){return G.brandCheck(this,ie),this[v].body?this[v].body.stream:null}get bodyUsed(){return G.
brandCheck(this,ie),!!this[v].body&&n.isDisturbed(this[v].body.stream)}get duplex(){return G.brandCheck(this,ie),"half"}clone(){if(G.brandCheck(this,ie),Q(this))throw new TypeError("unusable");const z=de(
this[v]),q=new AbortController;if(this.signal.aborted)q.abort(this.signal.reason);else{let Ae=it.get(this.signal);Ae===void 0&&(Ae=new Set,it.set(this.signal,Ae));const ge=new WeakRef(q);Ae.add(ge),n.
addAbortListener(q.signal,et(ge))}return Ze(z,q.signal,t(this[R]))}[r.inspect.custom](z,q){q.depth===null&&(q.depth=2),q.colors??=!0;const Ae={method:this.method,url:this.url,headers:this.headers,destination:this.
destination,referrer:this.referrer,referrerPolicy:this.referrerPolicy,mode:this.mode,credentials:this.credentials,cache:this.cache,redirect:this.redirect,integrity:this.integrity,keepalive:this.keepalive,
isReloadNavigation:this.isReloadNavigation,isHistoryNavigation:this.isHistoryNavigation,signal:this.signal};return`Request ${r.formatWithOptions(q,Ae)}`}}C(ie);function Me(fe){return{method:fe.method??
"GET",localURLsOnly:fe.localURLsOnly??!1,unsafeRequest:fe.unsafeRequest??!1,body:fe.body??null,client:fe.client??null,reservedClient:fe.reservedClient??null,replacesClientId:fe.replacesClientId??"",window:fe.
window??"client",keepalive:fe.keepalive??!1,serviceWorkers:fe.serviceWorkers??"all",initiator:fe.initiator??"",destination:fe.destination??"",priority:fe.priority??null,origin:fe.origin??"client",policyContainer:fe.
policyContainer??"client",referrer:fe.referrer??"client",referrerPolicy:fe.referrerPolicy??"",mode:fe.mode??"no-cors",useCORSPreflightFlag:fe.useCORSPreflightFlag??!1,credentials:fe.credentials??"same\
-origin",useCredentials:fe.useCredentials??!1,cache:fe.cache??"default",redirect:fe.redirect??"follow",integrity:fe.integrity??"",cryptoGraphicsNonceMetadata:fe.cryptoGraphicsNonceMetadata??"",parserMetadata:fe.
parserMetadata??"",reloadNavigation:fe.reloadNavigation??!1,historyNavigation:fe.historyNavigation??!1,userActivation:fe.userActivation??!1,taintedOrigin:fe.taintedOrigin??!1,redirectCount:fe.redirectCount??
0,responseTainting:fe.responseTainting??"basic",preventNoCacheCacheControlHeaderModification:fe.preventNoCacheCacheControlHeaderModification??!1,done:fe.done??!1,timingAllowFailed:fe.timingAllowFailed??
!1,urlList:fe.urlList,url:fe.urlList[0],headersList:fe.headersList?new A(fe.headersList):new A}}function de(fe){const z=Me({...fe,body:null});return fe.body!=null&&(z.body=E(z,fe.body)),z}function Ze(fe,z,q){
const Ae=new ie(K);return Ae[v]=fe,Ae[F]=z,Ae[R]=new g(K),o(Ae[R],fe.headersList),i(Ae[R],q),Ae}Object.defineProperties(ie.prototype,{method:p,url:p,headers:p,redirect:p,clone:p,signal:p,duplex:p,destination:p,
body:p,bodyUsed:p,isHistoryNavigation:p,isReloadNavigation:p,keepalive:p,integrity:p,cache:p,credentials:p,attribute:p,referrerPolicy:p,referrer:p,mode:p,[Symbol.toStringTag]:{value:"Request",configurable:!0}}),
G.converters.Request=G.interfaceConverter(ie),G.converters.RequestInfo=function(fe,z,q){return typeof fe=="string"?G.converters.USVString(fe,z,q):fe instanceof ie?G.converters.Request(fe,z,q):G.converters.
USVString(fe,z,q)},G.converters.AbortSignal=G.interfaceConverter(AbortSignal),G.converters.RequestInit=G.dictionaryConverter([{key:"method",converter:G.converters.ByteString},{key:"headers",converter:G.
converters.HeadersInit},{key:"body",converter:G.nullableConverter(G.converters.BodyInit)},{key:"referrer",converter:G.converters.USVString},{key:"referrerPolicy",converter:G.converters.DOMString,allowedValues:k},
{key:"mode",converter:G.converters.DOMString,allowedValues:b},{key:"credentials",converter:G.converters.DOMString,allowedValues:d},{key:"cache",converter:G.converters.DOMString,allowedValues:f},{key:"\
redirect",converter:G.converters.DOMString,allowedValues:S},{key:"integrity",converter:G.converters.DOMString},{key:"keepalive",converter:G.converters.boolean},{key:"signal",converter:G.nullableConverter(
fe=>G.converters.AbortSignal(fe,"RequestInit","signal",{strict:!1}))},{key:"window",converter:G.converters.any},{key:"duplex",converter:G.converters.DOMString,allowedValues:B},{key:"dispatcher",converter:G.
converters.any}]),j.exports={Request:ie,makeRequest:Me,fromInnerRequest:Ze,cloneRequest:de}}),99051:(function(j,L,c){const{Headers:u,HeadersList:C,fill:E,getHeadersGuard:Q,setHeadersGuard:g,setHeadersList:a}=c(
60660),{extractBody:A,cloneBody:i,mixinBody:t,hasFinalizationRegistry:o,streamRegistry:s,bodyUnusable:e}=c(84492),n=c(3440),r=c(57975),{kEnumerableProperty:l}=n,{isValidReasonPhrase:h,isCancelled:w,isAborted:m,
isBlobLike:y,serializeJavascriptValueToJSONString:k,isErrorLike:S,isomorphicEncode:b,environmentSettingsObject:d}=c(73168),{redirectStatusSet:f,nullBodyStatus:B}=c(4495),{kState:p,kHeaders:T}=c(93627),
{webidl:D}=c(45893),{FormData:R}=c(35910),{URLSerializer:F}=c(51900),{kConstruct:v}=c(36443),M=c(34589),{types:G}=c(57975),W=new TextEncoder("utf-8");class K{static error(){return et(Ge(),"immutable")}static json(ie,Me={}){
D.argumentLengthCheck(arguments,1,"Response.json"),Me!==null&&(Me=D.converters.ResponseInit(Me));const de=W.encode(k(ie)),Ze=A(de),fe=et(Te({}),"response");return it(fe,Me,{body:Ze[0],type:"applicatio\
n/json"}),fe}static redirect(ie,Me=302){D.argumentLengthCheck(arguments,1,"Response.redirect"),ie=D.converters.USVString(ie),Me=D.converters["unsigned short"](Me);let de;try{de=new URL(ie,d.settingsObject.
baseUrl)}catch(z){throw new TypeError(`Failed to parse URL from ${ie}`,{cause:z})}if(!f.has(Me))throw new RangeError(`Invalid status code ${Me}`);const Ze=et(Te({}),"immutable");Ze[p].status=Me;const fe=b(
F(de));return Ze[p].headersList.append("location",fe,!0),Ze}constructor(ie=null,Me={}){if(D.util.markAsUncloneable(this),ie===v)return;ie!==null&&(ie=D.converters.BodyInit(ie)),Me=D.converters.ResponseInit(
Me),this[p]=Te({}),this[T]=new u(v),g(this[T],"response"),a(this[T],this[p].headersList);let de=null;if(ie!=null){const[Ze,fe]=A(ie);de={body:Ze,type:fe}}it(this,Me,de)}get type(){return D.brandCheck(
this,K),this[p].type}get url(){D.brandCheck(this,K);const ie=this[p].urlList,Me=ie[ie.length-1]??null;return Me===null?"":F(Me,!0)}get redirected(){return D.brandCheck(this,K),this[p].urlList.length>1}get status(){
return D.brandCheck(this,K),this[p].status}get ok(){return D.brandCheck(this,K),this[p].status>=200&&this[p].status<=299}get statusText(){return D.brandCheck(this,K),this[p].statusText}get headers(){return D.
brandCheck(this,K),this[T]}get body(){return D.brandCheck(this,K),this[p].body?this[p].body.stream:null}get bodyUsed(){return D.brandCheck(this,K),!!this[p].body&&n.isDisturbed(this[p].body.stream)}clone(){
if(D.brandCheck(this,K),e(this))throw D.errors.exception({header:"Response.clone",message:"Body has already been consumed."});const ie=Ie(this[p]);return o&&this[p].body?.stream&&s.register(this,new WeakRef(
this[p].body.stream)),et(ie,Q(this[T]))}[r.inspect.custom](ie,Me){Me.depth===null&&(Me.depth=2),Me.colors??=!0;const de={status:this.status,statusText:this.statusText,headers:this.headers,body:this.body,
bodyUsed:this.bodyUsed,ok:this.ok,redirected:this.redirected,type:this.type,url:this.url};return`Response ${r.formatWithOptions(Me,de)}`}}t(K),Object.defineProperties(K.prototype,{type:l,url:l,status:l,
ok:l,redirected:l,statusText:l,headers:l,clone:l,body:l,bodyUsed:l,[Symbol.toStringTag]:{value:"Response",configurable:!0}}),Object.defineProperties(K,{json:l,redirect:l,error:l});function Ie(ke){if(ke.
internalResponse)return ot(Ie(ke.internalResponse),ke.type);const ie=Te({...ke,body:null});return ke.body!=null&&(ie.body=i(ie,ke.body)),ie}function Te(ke){return{aborted:!1,rangeRequested:!1,timingAllowPassed:!1,
requestIncludesCredentials:!1,type:"default",status:200,timingInfo:null,cacheState:"",statusText:"",...ke,headersList:ke?.headersList?new C(ke?.headersList):new C,urlList:ke?.urlList?[...ke.urlList]:[]}}
function Ge(ke){const ie=S(ke);return Te({type:"error",status:0,error:ie?ke:new Error(ke&&String(ke)),aborted:ke&&ke.name==="AbortError"})}function Ye(ke){return ke.type==="error"&&ke.status===0}function Xe(ke,ie){
return ie={internalResponse:ke,...ie},new Proxy(ke,{get(Me,de){return de in ie?ie[de]:Me[de]},set(Me,de,Ze){return M(!(de in ie)),Me[de]=Ze,!0}})}function ot(ke,ie){if(ie==="basic")return Xe(ke,{type:"\
basic",headersList:ke.headersList});if(ie==="cors")return Xe(ke,{type:"cors",headersList:ke.headersList});if(ie==="opaque")return Xe(ke,{type:"opaque",urlList:Object.freeze([]),status:0,statusText:"",
body:null});if(ie==="opaqueredirect")return Xe(ke,{type:"opaqueredirect",status:0,statusText:"",headersList:[],body:null});M(!1)}function ut(ke,ie=null){return M(w(ke)),m(ke)?Ge(Object.assign(new DOMException(
"The operation was aborted.","AbortError"),{cause:ie})):Ge(Object.assign(new DOMException("Request was cancelled."),{cause:ie}))}function it(ke,ie,Me){if(ie.status!==null&&(ie.status<200||ie.status>599))
throw new RangeError('init["status"] must be in the range of 200 to 599, inclusive.');if("statusText"in ie&&ie.statusText!=null&&!h(String(ie.statusText)))throw new TypeError("Invalid statusText");if("\
status"in ie&&ie.status!=null&&(ke[p].status=ie.status),"statusText"in ie&&ie.statusText!=null&&(ke[p].statusText=ie.statusText),"headers"in ie&&ie.headers!=null&&E(ke[T],ie.headers),Me){if(B.includes(
ke.status))throw D.errors.exception({header:"Response constructor",message:`Invalid response status code ${ke.status}`});ke[p].body=Me.body,Me.type!=null&&!ke[p].headersList.contains("content-type",!0)&&
ke[p].headersList.append("content-type",Me.type,!0)}}function et(ke,ie){const Me=new K(v);return Me[p]=ke,Me[T]=new u(v),a(Me[T],ke.headersList),g(Me[T],ie),o&&ke.body?.stream&&s.register(Me,new WeakRef(
ke.body.stream)),Me}D.converters.ReadableStream=D.interfaceConverter(ReadableStream),D.converters.FormData=D.interfaceConverter(R),D.converters.URLSearchParams=D.interfaceConverter(URLSearchParams),D.
converters.XMLHttpRequestBodyInit=function(ke,ie,Me){return typeof ke=="string"?D.converters.USVString(ke,ie,Me):y(ke)?D.converters.Blob(ke,ie,Me,{strict:!1}):ArrayBuffer.isView(ke)||G.isArrayBuffer(ke)?
D.converters.BufferSource(ke,ie,Me):n.isFormDataLike(ke)?D.converters.FormData(ke,ie,Me,{strict:!1}):ke instanceof URLSearchParams?D.converters.URLSearchParams(ke,ie,Me):D.converters.DOMString(ke,ie,Me)},
D.converters.BodyInit=function(ke,ie,Me){return ke instanceof ReadableStream?D.converters.ReadableStream(ke,ie,Me):ke?.[Symbol.asyncIterator]?ke:D.converters.XMLHttpRequestBodyInit(ke,ie,Me)},D.converters.
ResponseInit=D.dictionaryConverter([{key:"status",converter:D.converters["unsigned short"],defaultValue:()=>200},{key:"statusText",converter:D.converters.ByteString,defaultValue:()=>""},{key:"headers",
converter:D.converters.HeadersInit}]),j.exports={isNetworkError:Ye,makeNetworkError:Ge,makeResponse:Te,makeAppropriateNetworkError:ut,filterResponse:ot,Response:K,cloneResponse:Ie,fromInnerResponse:et}}),
93627:(function(j){j.exports={kUrl:Symbol("url"),kHeaders:Symbol("headers"),kSignal:Symbol("signal"),kState:Symbol("state"),kDispatcher:Symbol("dispatcher")}}),73168:(function(j,L,c){const{Transform:u}=c(
57075),C=c(38522),{redirectStatusSet:E,referrerPolicySet:Q,badPortsSet:g}=c(4495),{getGlobalOrigin:a}=c(51059),{collectASequenceOfCodePoints:A,collectAnHTTPQuotedString:i,removeChars:t,parseMIMEType:o}=c(
51900),{performance:s}=c(643),{isBlobLike:e,ReadableStreamFrom:n,isValidHTTPToken:r,normalizedMethodRecordsBase:l}=c(3440),h=c(34589),{isUint8Array:w}=c(73429),{webidl:m}=c(45893);let y=[],k;try{k=c(77598);
const _=["sha256","sha384","sha512"];y=k.getHashes().filter(ne=>_.includes(ne))}catch{}function S(_){const ne=_.urlList,H=ne.length;return H===0?null:ne[H-1].toString()}function b(_,ne){if(!E.has(_.status))
return null;let H=_.headersList.get("location",!0);return H!==null&&F(H)&&(d(H)||(H=f(H)),H=new URL(H,S(_))),H&&!H.hash&&(H.hash=ne),H}function d(_){for(let ne=0;ne<_.length;++ne){const H=_.charCodeAt(
ne);if(H>126||H<32)return!1}return!0}function f(_){return Buffer.from(_,"binary").toString("utf8")}function B(_){return _.urlList[_.urlList.length-1]}function p(_){const ne=B(_);return me(ne)&&g.has(ne.
port)?"blocked":"allowed"}function T(_){return _ instanceof Error||_?.constructor?.name==="Error"||_?.constructor?.name==="DOMException"}function D(_){for(let ne=0;ne<_.length;++ne){const H=_.charCodeAt(
ne);if(!(H===9||H>=32&&H<=126||H>=128&&H<=255))return!1}return!0}const R=r;function F(_){return(_[0]==="	"||_[0]===" "||_[_.length-1]==="	"||_[_.length-1]===" "||_.includes(`
`)||_.includes("\r")||_.includes("\0"))===!1}function v(_,ne){const{headersList:H}=ne,he=(H.get("referrer-policy",!0)??"").split(",");let Qe="";if(he.length>0)for(let Re=he.length;Re!==0;Re--){const Le=he[Re-
1].trim();if(Q.has(Le)){Qe=Le;break}}Qe!==""&&(_.referrerPolicy=Qe)}function M(){return"allowed"}function G(){return"success"}function W(){return"success"}function K(_){let ne=null;ne=_.mode,_.headersList.
set("sec-fetch-mode",ne,!0)}function Ie(_){let ne=_.origin;if(!(ne==="client"||ne===void 0)){if(_.responseTainting==="cors"||_.mode==="websocket")_.headersList.append("origin",ne,!0);else if(_.method!==
"GET"&&_.method!=="HEAD"){switch(_.referrerPolicy){case"no-referrer":ne=null;break;case"no-referrer-when-downgrade":case"strict-origin":case"strict-origin-when-cross-origin":_.origin&&Ce(_.origin)&&!Ce(
B(_))&&(ne=null);break;case"same-origin":Ae(_,B(_))||(ne=null);break;default:}_.headersList.append("origin",ne,!0)}}}function Te(_,ne){return _}function Ge(_,ne,H){return!_?.startTime||_.startTime<ne?
{domainLookupStartTime:ne,domainLookupEndTime:ne,connectionStartTime:ne,connectionEndTime:ne,secureConnectionStartTime:ne,ALPNNegotiatedProtocol:_?.ALPNNegotiatedProtocol}:{domainLookupStartTime:Te(_.
domainLookupStartTime,H),domainLookupEndTime:Te(_.domainLookupEndTime,H),connectionStartTime:Te(_.connectionStartTime,H),connectionEndTime:Te(_.connectionEndTime,H),secureConnectionStartTime:Te(_.secureConnectionStartTime,
H),ALPNNegotiatedProtocol:_.ALPNNegotiatedProtocol}}function Ye(_){return Te(s.now(),_)}function Xe(_){return{startTime:_.startTime??0,redirectStartTime:0,redirectEndTime:0,postRedirectStartTime:_.startTime??
0,finalServiceWorkerStartTime:0,finalNetworkResponseStartTime:0,finalNetworkRequestStartTime:0,endTime:0,encodedBodySize:0,decodedBodySize:0,finalConnectionTimingInfo:null}}function ot(){return{referrerPolicy:"\
strict-origin-when-cross-origin"}}function ut(_){return{referrerPolicy:_.referrerPolicy}}function it(_){const ne=_.referrerPolicy;h(ne);let H=null;if(_.referrer==="client"){const J=a();if(!J||J.origin===
"null")return"no-referrer";H=new URL(J)}else _.referrer instanceof URL&&(H=_.referrer);let he=et(H);const Qe=et(H,!0);he.toString().length>4096&&(he=Qe);const Re=Ae(_,he),Le=ke(he)&&!ke(_.url);switch(ne){case"\
origin":return Qe??et(H,!0);case"unsafe-url":return he;case"same-origin":return Re?Qe:"no-referrer";case"origin-when-cross-origin":return Re?he:Qe;case"strict-origin-when-cross-origin":{const J=B(_);return Ae(
he,J)?he:ke(he)&&!ke(J)?"no-referrer":Qe}default:return Le?"no-referrer":Qe}}function et(_,ne){return h(_ instanceof URL),_=new URL(_),_.protocol==="file:"||_.protocol==="about:"||_.protocol==="blank:"?
"no-referrer":(_.username="",_.password="",_.hash="",ne&&(_.pathname="",_.search=""),_)}function ke(_){if(!(_ instanceof URL))return!1;if(_.href==="about:blank"||_.href==="about:srcdoc"||_.protocol===
"data:"||_.protocol==="file:")return!0;return ne(_.origin);function ne(H){if(H==null||H==="null")return!1;const he=new URL(H);return!!(he.protocol==="https:"||he.protocol==="wss:"||/^127(?:\.[0-9]+){0,2}\.[0-9]+$|^\[(?:0*:)*?:?0*1\]$/.
test(he.hostname)||he.hostname==="localhost"||he.hostname.includes("localhost.")||he.hostname.endsWith(".localhost"))}}function ie(_,ne){if(k===void 0)return!0;const H=de(ne);if(H==="no metadata"||H.length===
0)return!0;const he=Ze(H),Qe=fe(H,he);for(const Re of Qe){const Le=Re.algo,J=Re.hash;let O=k.createHash(Le).update(_).digest("base64");if(O[O.length-1]==="="&&(O[O.length-2]==="="?O=O.slice(0,-2):O=O.
slice(0,-1)),z(O,J))return!0}return!1}const Me=/(?<algo>sha256|sha384|sha512)-((?<hash>[A-Za-z0-9+/]+|[A-Za-z0-9_-]+)={0,2}(?:\s|$)( +[!-~]*)?)?/i;function de(_){const ne=[];let H=!0;for(const he of _.
split(" ")){H=!1;const Qe=Me.exec(he);if(Qe===null||Qe.groups===void 0||Qe.groups.algo===void 0)continue;const Re=Qe.groups.algo.toLowerCase();y.includes(Re)&&ne.push(Qe.groups)}return H===!0?"no meta\
data":ne}function Ze(_){let ne=_[0].algo;if(ne[3]==="5")return ne;for(let H=1;H<_.length;++H){const he=_[H];if(he.algo[3]==="5"){ne="sha512";break}else{if(ne[3]==="3")continue;he.algo[3]==="3"&&(ne="s\
ha384")}}return ne}function fe(_,ne){if(_.length===1)return _;let H=0;for(let he=0;he<_.length;++he)_[he].algo===ne&&(_[H++]=_[he]);return _.length=H,_}function z(_,ne){if(_.length!==ne.length)return!1;
for(let H=0;H<_.length;++H)if(_[H]!==ne[H]){if(_[H]==="+"&&ne[H]==="-"||_[H]==="/"&&ne[H]==="_")continue;return!1}return!0}function q(_){}function Ae(_,ne){return _.origin===ne.origin&&_.origin==="nul\
l"||_.protocol===ne.protocol&&_.hostname===ne.hostname&&_.port===ne.port}function ge(){let _,ne;return{promise:new Promise((he,Qe)=>{_=he,ne=Qe}),resolve:_,reject:ne}}function De(_){return _.controller.
state==="aborted"}function xe(_){return _.controller.state==="aborted"||_.controller.state==="terminated"}function ze(_){return l[_.toLowerCase()]??_}function ct(_){const ne=JSON.stringify(_);if(ne===
void 0)throw new TypeError("Value is not JSON serializable");return h(typeof ne=="string"),ne}const nt=Object.getPrototypeOf(Object.getPrototypeOf([][Symbol.iterator]()));function qe(_,ne,H=0,he=1){class Qe{#e;#t;#n;constructor(Le,J){
this.#e=Le,this.#t=J,this.#n=0}next(){if(typeof this!="object"||this===null||!(#e in this))throw new TypeError(`'next' called on an object that does not implement interface ${_} Iterator.`);const Le=this.#n,
J=this.#e[ne],O=J.length;if(Le>=O)return{value:void 0,done:!0};const{[H]:X,[he]:ce}=J[Le];this.#n=Le+1;let te;switch(this.#t){case"key":te=X;break;case"value":te=ce;break;case"key+value":te=[X,ce];break}
return{value:te,done:!1}}}return delete Qe.prototype.constructor,Object.setPrototypeOf(Qe.prototype,nt),Object.defineProperties(Qe.prototype,{[Symbol.toStringTag]:{writable:!1,enumerable:!1,configurable:!0,
value:`${_} Iterator`},next:{writable:!0,enumerable:!0,configurable:!0}}),function(Re,Le){return new Qe(Re,Le)}}function Oe(_,ne,H,he=0,Qe=1){const Re=qe(_,H,he,Qe),Le={keys:{writable:!0,enumerable:!0,
configurable:!0,value:function(){return m.brandCheck(this,ne),Re(this,"key")}},values:{writable:!0,enumerable:!0,configurable:!0,value:function(){return m.brandCheck(this,ne),Re(this,"value")}},entries:{
writable:!0,enumerable:!0,configurable:!0,value:function(){return m.brandCheck(this,ne),Re(this,"key+value")}},forEach:{writable:!0,enumerable:!0,configurable:!0,value:function(O,X=globalThis){if(m.brandCheck(
this,ne),m.argumentLengthCheck(arguments,1,`${_}.forEach`),typeof O!="function")throw new TypeError(`Failed to execute 'forEach' on '${_}': parameter 1 is not of type 'Function'.`);for(const{0:ce,1:te}of Re(
this,"key+value"))O.call(X,te,ce,this)}}};return Object.defineProperties(ne.prototype,{...Le,[Symbol.iterator]:{writable:!0,enumerable:!1,configurable:!0,value:Le.entries.value}})}async function st(_,ne,H){
const he=ne,Qe=H;let Re;try{Re=_.stream.getReader()}catch(Le){Qe(Le);return}try{he(await $(Re))}catch(Le){Qe(Le)}}function gt(_){return _ instanceof ReadableStream||_[Symbol.toStringTag]==="ReadableSt\
ream"&&typeof _.tee=="function"}function We(_){try{_.close(),_.byobRequest?.respond(0)}catch(ne){if(!ne.message.includes("Controller is already closed")&&!ne.message.includes("ReadableStream is alread\
y closed"))throw ne}}const Ne=/[^\x00-\xFF]/;function Y(_){return h(!Ne.test(_)),_}async function $(_){const ne=[];let H=0;for(;;){const{done:he,value:Qe}=await _.read();if(he)return Buffer.concat(ne,
H);if(!w(Qe))throw new TypeError("Received non-Uint8Array chunk");ne.push(Qe),H+=Qe.length}}function Z(_){h("protocol"in _);const ne=_.protocol;return ne==="about:"||ne==="blob:"||ne==="data:"}function Ce(_){
return typeof _=="string"&&_[5]===":"&&_[0]==="h"&&_[1]==="t"&&_[2]==="t"&&_[3]==="p"&&_[4]==="s"||_.protocol==="https:"}function me(_){h("protocol"in _);const ne=_.protocol;return ne==="http:"||ne===
"https:"}function oe(_,ne){const H=_;if(!H.startsWith("bytes"))return"failure";const he={position:5};if(ne&&A(O=>O==="	"||O===" ",H,he),H.charCodeAt(he.position)!==61)return"failure";he.position++,ne&&
A(O=>O==="	"||O===" ",H,he);const Qe=A(O=>{const X=O.charCodeAt(0);return X>=48&&X<=57},H,he),Re=Qe.length?Number(Qe):null;if(ne&&A(O=>O==="	"||O===" ",H,he),H.charCodeAt(he.position)!==45)return"fail\
ure";he.position++,ne&&A(O=>O==="	"||O===" ",H,he);const Le=A(O=>{const X=O.charCodeAt(0);return X>=48&&X<=57},H,he),J=Le.length?Number(Le):null;return he.position<H.length||J===null&&Re===null||Re>J?
"failure":{rangeStartValue:Re,rangeEndValue:J}}function Fe(_,ne,H){let he="bytes ";return he+=Y(`${_}`),he+="-",he+=Y(`${ne}`),he+="/",he+=Y(`${H}`),he}class Ve extends u{#e;constructor(ne){super(),this.#e=
ne}_transform(ne,H,he){if(!this._inflateStream){if(ne.length===0){he();return}this._inflateStream=(ne[0]&15)===8?C.createInflate(this.#e):C.createInflateRaw(this.#e),this._inflateStream.on("data",this.
push.bind(this)),this._inflateStream.on("end",()=>this.push(null)),this._inflateStream.on("error",Qe=>this.destroy(Qe))}this._inflateStream.write(ne,H,he)}_final(ne){this._inflateStream&&(this._inflateStream.
end(),this._inflateStream=null),ne()}}function At(_){return new Ve(_)}function pt(_){let ne=null,H=null,he=null;const Qe=Bt("content-type",_);if(Qe===null)return"failure";for(const Re of Qe){const Le=o(
Re);Le==="failure"||Le.essence==="*/*"||(he=Le,he.essence!==H?(ne=null,he.parameters.has("charset")&&(ne=he.parameters.get("charset")),H=he.essence):!he.parameters.has("charset")&&ne!==null&&he.parameters.
set("charset",ne))}return he??"failure"}function wt(_){const ne=_,H={position:0},he=[];let Qe="";for(;H.position<ne.length;){if(Qe+=A(Re=>Re!=='"'&&Re!==",",ne,H),H.position<ne.length)if(ne.charCodeAt(
H.position)===34){if(Qe+=i(ne,H),H.position<ne.length)continue}else h(ne.charCodeAt(H.position)===44),H.position++;Qe=t(Qe,!0,!0,Re=>Re===9||Re===32),he.push(Qe),Qe=""}return he}function Bt(_,ne){const H=ne.
get(_,!0);return H===null?null:wt(H)}const Ft=new TextDecoder;function Qt(_){return _.length===0?"":(_[0]===239&&_[1]===187&&_[2]===191&&(_=_.subarray(3)),Ft.decode(_))}class Dt{get baseUrl(){return a()}get origin(){
return this.baseUrl?.origin}policyContainer=ot()}class Je{settingsObject=new Dt}const ue=new Je;j.exports={isAborted:De,isCancelled:xe,isValidEncodedURL:d,createDeferredPromise:ge,ReadableStreamFrom:n,
tryUpgradeRequestToAPotentiallyTrustworthyURL:q,clampAndCoarsenConnectionTimingInfo:Ge,coarsenedSharedCurrentTime:Ye,determineRequestsReferrer:it,makePolicyContainer:ot,clonePolicyContainer:ut,appendFetchMetadata:K,
appendRequestOriginHeader:Ie,TAOCheck:W,corsCheck:G,crossOriginResourcePolicyCheck:M,createOpaqueTimingInfo:Xe,setRequestReferrerPolicyOnRedirect:v,isValidHTTPToken:r,requestBadPort:p,requestCurrentURL:B,
responseURL:S,responseLocationURL:b,isBlobLike:e,isURLPotentiallyTrustworthy:ke,isValidReasonPhrase:D,sameOrigin:Ae,normalizeMethod:ze,serializeJavascriptValueToJSONString:ct,iteratorMixin:Oe,createIterator:qe,
isValidHeaderName:R,isValidHeaderValue:F,isErrorLike:T,fullyReadBody:st,bytesMatch:ie,isReadableStreamLike:gt,readableStreamClose:We,isomorphicEncode:Y,urlIsLocal:Z,urlHasHttpsScheme:Ce,urlIsHttpHttpsScheme:me,
readAllBytes:$,simpleRangeHeaderValue:oe,buildContentRange:Fe,parseMetadata:de,createInflate:At,extractMimeType:pt,getDecodeSplit:Bt,utf8DecodeBytes:Qt,environmentSettingsObject:ue}}),45893:(function(j,L,c){
const{types:u,inspect:C}=c(57975),{markAsUncloneable:E}=c(75919),{toUSVString:Q}=c(3440),g={};g.converters={},g.util={},g.errors={},g.errors.exception=function(a){return new TypeError(`${a.header}: ${a.
message}`)},g.errors.conversionFailed=function(a){const A=a.types.length===1?"":" one of",i=`${a.argument} could not be converted to${A}: ${a.types.join(", ")}.`;return g.errors.exception({header:a.prefix,
message:i})},g.errors.invalidArgument=function(a){return g.errors.exception({header:a.prefix,message:`"${a.value}" is an invalid ${a.type}.`})},g.brandCheck=function(a,A,i){if(i?.strict!==!1){if(!(a instanceof
A)){const t=new TypeError("Illegal invocation");throw t.code="ERR_INVALID_THIS",t}}else if(a?.[Symbol.toStringTag]!==A.prototype[Symbol.toStringTag]){const t=new TypeError("Illegal invocation");throw t.
code="ERR_INVALID_THIS",t}},g.argumentLengthCheck=function({length:a},A,i){if(a<A)throw g.errors.exception({message:`${A} argument${A!==1?"s":""} required, but${a?" only":""} ${a} found.`,header:i})},
g.illegalConstructor=function(){throw g.errors.exception({header:"TypeError",message:"Illegal constructor"})},g.util.Type=function(a){switch(typeof a){case"undefined":return"Undefined";case"boolean":return"\
Boolean";case"string":return"String";case"symbol":return"Symbol";case"number":return"Number";case"bigint":return"BigInt";case"function":case"object":return a===null?"Null":"Object"}},g.util.markAsUncloneable=
E||(()=>{}),g.util.ConvertToInt=function(a,A,i,t){let o,s;A===64?(o=Math.pow(2,53)-1,i==="unsigned"?s=0:s=Math.pow(-2,53)+1):i==="unsigned"?(s=0,o=Math.pow(2,A)-1):(s=Math.pow(-2,A)-1,o=Math.pow(2,A-1)-
1);let e=Number(a);if(e===0&&(e=0),t?.enforceRange===!0){if(Number.isNaN(e)||e===Number.POSITIVE_INFINITY||e===Number.NEGATIVE_INFINITY)throw g.errors.exception({header:"Integer conversion",message:`C\
ould not convert ${g.util.Stringify(a)} to an integer.`});if(e=g.util.IntegerPart(e),e<s||e>o)throw g.errors.exception({header:"Integer conversion",message:`Value must be between ${s}-${o}, got ${e}.`});
return e}return!Number.isNaN(e)&&t?.clamp===!0?(e=Math.min(Math.max(e,s),o),Math.floor(e)%2===0?e=Math.floor(e):e=Math.ceil(e),e):Number.isNaN(e)||e===0&&Object.is(0,e)||e===Number.POSITIVE_INFINITY||
e===Number.NEGATIVE_INFINITY?0:(e=g.util.IntegerPart(e),e=e%Math.pow(2,A),i==="signed"&&e>=Math.pow(2,A)-1?e-Math.pow(2,A):e)},g.util.IntegerPart=function(a){const A=Math.floor(Math.abs(a));return a<0?
-1*A:A},g.util.Stringify=function(a){switch(g.util.Type(a)){case"Symbol":return`Symbol(${a.description})`;case"Object":return C(a);case"String":return`"${a}"`;default:return`${a}`}},g.sequenceConverter=
function(a){return(A,i,t,o)=>{if(g.util.Type(A)!=="Object")throw g.errors.exception({header:i,message:`${t} (${g.util.Stringify(A)}) is not iterable.`});const s=typeof o=="function"?o():A?.[Symbol.iterator]?.(),
e=[];let n=0;if(s===void 0||typeof s.next!="function")throw g.errors.exception({header:i,message:`${t} is not iterable.`});for(;;){const{done:r,value:l}=s.next();if(r)break;e.push(a(l,i,`${t}[${n++}]`))}
return e}},g.recordConverter=function(a,A){return(i,t,o)=>{if(g.util.Type(i)!=="Object")throw g.errors.exception({header:t,message:`${o} ("${g.util.Type(i)}") is not an Object.`});const s={};if(!u.isProxy(
i)){const n=[...Object.getOwnPropertyNames(i),...Object.getOwnPropertySymbols(i)];for(const r of n){const l=a(r,t,o),h=A(i[r],t,o);s[l]=h}return s}const e=Reflect.ownKeys(i);for(const n of e)if(Reflect.
getOwnPropertyDescriptor(i,n)?.enumerable){const l=a(n,t,o),h=A(i[n],t,o);s[l]=h}return s}},g.interfaceConverter=function(a){return(A,i,t,o)=>{if(o?.strict!==!1&&!(A instanceof a))throw g.errors.exception(
{header:i,message:`Expected ${t} ("${g.util.Stringify(A)}") to be an instance of ${a.name}.`});return A}},g.dictionaryConverter=function(a){return(A,i,t)=>{const o=g.util.Type(A),s={};if(o==="Null"||o===
"Undefined")return s;if(o!=="Object")throw g.errors.exception({header:i,message:`Expected ${A} to be one of: Null, Undefined, Object.`});for(const e of a){const{key:n,defaultValue:r,required:l,converter:h}=e;
if(l===!0&&!Object.hasOwn(A,n))throw g.errors.exception({header:i,message:`Missing required key "${n}".`});let w=A[n];const m=Object.hasOwn(e,"defaultValue");if(m&&w!==null&&(w??=r()),l||m||w!==void 0){
if(w=h(w,i,`${t}.${n}`),e.allowedValues&&!e.allowedValues.includes(w))throw g.errors.exception({header:i,message:`${w} is not an accepted type. Expected one of ${e.allowedValues.join(", ")}.`});s[n]=w}}
return s}},g.nullableConverter=function(a){return(A,i,t)=>A===null?A:a(A,i,t)},g.converters.DOMString=function(a,A,i,t){if(a===null&&t?.legacyNullToEmptyString)return"";if(typeof a=="symbol")throw g.errors.
exception({header:A,message:`${i} is a symbol, which cannot be converted to a DOMString.`});return String(a)},g.converters.ByteString=function(a,A,i){const t=g.converters.DOMString(a,A,i);for(let o=0;o<
t.length;o++)if(t.charCodeAt(o)>255)throw new TypeError(`Cannot convert argument to a ByteString because the character at index ${o} has a value of ${t.charCodeAt(o)} which is greater than 255.`);return t},
g.converters.USVString=Q,g.converters.boolean=function(a){return!!a},g.converters.any=function(a){return a},g.converters["long long"]=function(a,A,i){return g.util.ConvertToInt(a,64,"signed",void 0,A,
i)},g.converters["unsigned long long"]=function(a,A,i){return g.util.ConvertToInt(a,64,"unsigned",void 0,A,i)},g.converters["unsigned long"]=function(a,A,i){return g.util.ConvertToInt(a,32,"unsigned",
void 0,A,i)},g.converters["unsigned short"]=function(a,A,i,t){return g.util.ConvertToInt(a,16,"unsigned",t,A,i)},g.converters.ArrayBuffer=function(a,A,i,t){if(g.util.Type(a)!=="Object"||!u.isAnyArrayBuffer(
a))throw g.errors.conversionFailed({prefix:A,argument:`${i} ("${g.util.Stringify(a)}")`,types:["ArrayBuffer"]});if(t?.allowShared===!1&&u.isSharedArrayBuffer(a))throw g.errors.exception({header:"Array\
Buffer",message:"SharedArrayBuffer is not allowed."});if(a.resizable||a.growable)throw g.errors.exception({header:"ArrayBuffer",message:"Received a resizable ArrayBuffer."});return a},g.converters.TypedArray=
function(a,A,i,t,o){if(g.util.Type(a)!=="Object"||!u.isTypedArray(a)||a.constructor.name!==A.name)throw g.errors.conversionFailed({prefix:i,argument:`${t} ("${g.util.Stringify(a)}")`,types:[A.name]});
if(o?.allowShared===!1&&u.isSharedArrayBuffer(a.buffer))throw g.errors.exception({header:"ArrayBuffer",message:"SharedArrayBuffer is not allowed."});if(a.buffer.resizable||a.buffer.growable)throw g.errors.
exception({header:"ArrayBuffer",message:"Received a resizable ArrayBuffer."});return a},g.converters.DataView=function(a,A,i,t){if(g.util.Type(a)!=="Object"||!u.isDataView(a))throw g.errors.exception(
{header:A,message:`${i} is not a DataView.`});if(t?.allowShared===!1&&u.isSharedArrayBuffer(a.buffer))throw g.errors.exception({header:"ArrayBuffer",message:"SharedArrayBuffer is not allowed."});if(a.
buffer.resizable||a.buffer.growable)throw g.errors.exception({header:"ArrayBuffer",message:"Received a resizable ArrayBuffer."});return a},g.converters.BufferSource=function(a,A,i,t){if(u.isAnyArrayBuffer(
a))return g.converters.ArrayBuffer(a,A,i,{...t,allowShared:!1});if(u.isTypedArray(a))return g.converters.TypedArray(a,a.constructor,A,i,{...t,allowShared:!1});if(u.isDataView(a))return g.converters.DataView(
a,A,i,{...t,allowShared:!1});throw g.errors.conversionFailed({prefix:A,argument:`${i} ("${g.util.Stringify(a)}")`,types:["BufferSource"]})},g.converters["sequence<ByteString>"]=g.sequenceConverter(g.converters.
ByteString),g.converters["sequence<sequence<ByteString>>"]=g.sequenceConverter(g.converters["sequence<ByteString>"]),g.converters["record<ByteString, ByteString>"]=g.recordConverter(g.converters.ByteString,
g.converters.ByteString),j.exports={webidl:g}}),22607:(function(j){function L(c){if(!c)return"failure";switch(c.trim().toLowerCase()){case"unicode-1-1-utf-8":case"unicode11utf8":case"unicode20utf8":case"\
utf-8":case"utf8":case"x-unicode20utf8":return"UTF-8";case"866":case"cp866":case"csibm866":case"ibm866":return"IBM866";case"csisolatin2":case"iso-8859-2":case"iso-ir-101":case"iso8859-2":case"iso88592":case"\
iso_8859-2":case"iso_8859-2:1987":case"l2":case"latin2":return"ISO-8859-2";case"csisolatin3":case"iso-8859-3":case"iso-ir-109":case"iso8859-3":case"iso88593":case"iso_8859-3":case"iso_8859-3:1988":case"\
l3":case"latin3":return"ISO-8859-3";case"csisolatin4":case"iso-8859-4":case"iso-ir-110":case"iso8859-4":case"iso88594":case"iso_8859-4":case"iso_8859-4:1988":case"l4":case"latin4":return"ISO-8859-4";case"\
csisolatincyrillic":case"cyrillic":case"iso-8859-5":case"iso-ir-144":case"iso8859-5":case"iso88595":case"iso_8859-5":case"iso_8859-5:1988":return"ISO-8859-5";case"arabic":case"asmo-708":case"csiso8859\
6e":case"csiso88596i":case"csisolatinarabic":case"ecma-114":case"iso-8859-6":case"iso-8859-6-e":case"iso-8859-6-i":case"iso-ir-127":case"iso8859-6":case"iso88596":case"iso_8859-6":case"iso_8859-6:1987":
return"ISO-8859-6";case"csisolatingreek":case"ecma-118":case"elot_928":case"greek":case"greek8":case"iso-8859-7":case"iso-ir-126":case"iso8859-7":case"iso88597":case"iso_8859-7":case"iso_8859-7:1987":case"\
sun_eu_greek":return"ISO-8859-7";case"csiso88598e":case"csisolatinhebrew":case"hebrew":case"iso-8859-8":case"iso-8859-8-e":case"iso-ir-138":case"iso8859-8":case"iso88598":case"iso_8859-8":case"iso_885\
9-8:1988":case"visual":return"ISO-8859-8";case"csiso88598i":case"iso-8859-8-i":case"logical":return"ISO-8859-8-I";case"csisolatin6":case"iso-8859-10":case"iso-ir-157":case"iso8859-10":case"iso885910":case"\
l6":case"latin6":return"ISO-8859-10";case"iso-8859-13":case"iso8859-13":case"iso885913":return"ISO-8859-13";case"iso-8859-14":case"iso8859-14":case"iso885914":return"ISO-8859-14";case"csisolatin9":case"\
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
ode":case"unicodefeff":case"utf-16":case"utf-16le":return"UTF-16LE";case"x-user-defined":return"x-user-defined";default:return"failure"}}j.exports={getEncoding:L}}),48355:(function(j,L,c){const{staticPropertyDescriptors:u,
readOperation:C,fireAProgressEvent:E}=c(53610),{kState:Q,kError:g,kResult:a,kEvents:A,kAborted:i}=c(20961),{webidl:t}=c(45893),{kEnumerableProperty:o}=c(3440);class s extends EventTarget{constructor(){
super(),this[Q]="empty",this[a]=null,this[g]=null,this[A]={loadend:null,error:null,abort:null,load:null,progress:null,loadstart:null}}readAsArrayBuffer(n){t.brandCheck(this,s),t.argumentLengthCheck(arguments,
1,"FileReader.readAsArrayBuffer"),n=t.converters.Blob(n,{strict:!1}),C(this,n,"ArrayBuffer")}readAsBinaryString(n){t.brandCheck(this,s),t.argumentLengthCheck(arguments,1,"FileReader.readAsBinaryString"),
n=t.converters.Blob(n,{strict:!1}),C(this,n,"BinaryString")}readAsText(n,r=void 0){t.brandCheck(this,s),t.argumentLengthCheck(arguments,1,"FileReader.readAsText"),n=t.converters.Blob(n,{strict:!1}),r!==
void 0&&(r=t.converters.DOMString(r,"FileReader.readAsText","encoding")),C(this,n,"Text",r)}readAsDataURL(n){t.brandCheck(this,s),t.argumentLengthCheck(arguments,1,"FileReader.readAsDataURL"),n=t.converters.
Blob(n,{strict:!1}),C(this,n,"DataURL")}abort(){if(this[Q]==="empty"||this[Q]==="done"){this[a]=null;return}this[Q]==="loading"&&(this[Q]="done",this[a]=null),this[i]=!0,E("abort",this),this[Q]!=="loa\
ding"&&E("loadend",this)}get readyState(){switch(t.brandCheck(this,s),this[Q]){case"empty":return this.EMPTY;case"loading":return this.LOADING;case"done":return this.DONE}}get result(){return t.brandCheck(
this,s),this[a]}get error(){return t.brandCheck(this,s),this[g]}get onloadend(){return t.brandCheck(this,s),this[A].loadend}set onloadend(n){t.brandCheck(this,s),this[A].loadend&&this.removeEventListener(
"loadend",this[A].loadend),typeof n=="function"?(this[A].loadend=n,this.addEventListener("loadend",n)):this[A].loadend=null}get onerror(){return t.brandCheck(this,s),this[A].error}set onerror(n){t.brandCheck(
this,s),this[A].error&&this.removeEventListener("error",this[A].error),typeof n=="function"?(this[A].error=n,this.addEventListener("error",n)):this[A].error=null}get onloadstart(){return t.brandCheck(
this,s),this[A].loadstart}set onloadstart(n){t.brandCheck(this,s),this[A].loadstart&&this.removeEventListener("loadstart",this[A].loadstart),typeof n=="function"?(this[A].loadstart=n,this.addEventListener(
"loadstart",n)):this[A].loadstart=null}get onprogress(){return t.brandCheck(this,s),this[A].progress}set onprogress(n){t.brandCheck(this,s),this[A].progress&&this.removeEventListener("progress",this[A].
progress),typeof n=="function"?(this[A].progress=n,this.addEventListener("progress",n)):this[A].progress=null}get onload(){return t.brandCheck(this,s),this[A].load}set onload(n){t.brandCheck(this,s),this[A].
load&&this.removeEventListener("load",this[A].load),typeof n=="function"?(this[A].load=n,this.addEventListener("load",n)):this[A].load=null}get onabort(){return t.brandCheck(this,s),this[A].abort}set onabort(n){
t.brandCheck(this,s),this[A].abort&&this.removeEventListener("abort",this[A].abort),typeof n=="function"?(this[A].abort=n,this.addEventListener("abort",n)):this[A].abort=null}}s.EMPTY=s.prototype.EMPTY=
0,s.LOADING=s.prototype.LOADING=1,s.DONE=s.prototype.DONE=2,Object.defineProperties(s.prototype,{EMPTY:u,LOADING:u,DONE:u,readAsArrayBuffer:o,readAsBinaryString:o,readAsText:o,readAsDataURL:o,abort:o,
readyState:o,result:o,error:o,onloadstart:o,onprogress:o,onload:o,onabort:o,onerror:o,onloadend:o,[Symbol.toStringTag]:{value:"FileReader",writable:!1,enumerable:!1,configurable:!0}}),Object.defineProperties(
s,{EMPTY:u,LOADING:u,DONE:u}),j.exports={FileReader:s}}),88573:(function(j,L,c){const{webidl:u}=c(45893),C=Symbol("ProgressEvent state");class E extends Event{constructor(g,a={}){g=u.converters.DOMString(
g,"ProgressEvent constructor","type"),a=u.converters.ProgressEventInit(a??{}),super(g,a),this[C]={lengthComputable:a.lengthComputable,loaded:a.loaded,total:a.total}}get lengthComputable(){return u.brandCheck(
this,E),this[C].lengthComputable}get loaded(){return u.brandCheck(this,E),this[C].loaded}get total(){return u.brandCheck(this,E),this[C].total}}u.converters.ProgressEventInit=u.dictionaryConverter([{key:"\
lengthComputable",converter:u.converters.boolean,defaultValue:()=>!1},{key:"loaded",converter:u.converters["unsigned long long"],defaultValue:()=>0},{key:"total",converter:u.converters["unsigned long \
long"],defaultValue:()=>0},{key:"bubbles",converter:u.converters.boolean,defaultValue:()=>!1},{key:"cancelable",converter:u.converters.boolean,defaultValue:()=>!1},{key:"composed",converter:u.converters.
boolean,defaultValue:()=>!1}]),j.exports={ProgressEvent:E}}),20961:(function(j){j.exports={kState:Symbol("FileReader state"),kResult:Symbol("FileReader result"),kError:Symbol("FileReader error"),kLastProgressEventFired:Symbol(
"FileReader last progress event fired timestamp"),kEvents:Symbol("FileReader events"),kAborted:Symbol("FileReader aborted")}}),53610:(function(j,L,c){const{kState:u,kError:C,kResult:E,kAborted:Q,kLastProgressEventFired:g}=c(
20961),{ProgressEvent:a}=c(88573),{getEncoding:A}=c(22607),{serializeAMimeType:i,parseMIMEType:t}=c(51900),{types:o}=c(57975),{StringDecoder:s}=c(13193),{btoa:e}=c(4573),n={enumerable:!0,writable:!1,configurable:!1};
function r(k,S,b,d){if(k[u]==="loading")throw new DOMException("Invalid state","InvalidStateError");k[u]="loading",k[E]=null,k[C]=null;const B=S.stream().getReader(),p=[];let T=B.read(),D=!0;(async()=>{
for(;!k[Q];)try{const{done:R,value:F}=await T;if(D&&!k[Q]&&queueMicrotask(()=>{l("loadstart",k)}),D=!1,!R&&o.isUint8Array(F))p.push(F),(k[g]===void 0||Date.now()-k[g]>=50)&&!k[Q]&&(k[g]=Date.now(),queueMicrotask(
()=>{l("progress",k)})),T=B.read();else if(R){queueMicrotask(()=>{k[u]="done";try{const v=h(p,b,S.type,d);if(k[Q])return;k[E]=v,l("load",k)}catch(v){k[C]=v,l("error",k)}k[u]!=="loading"&&l("loadend",k)});
break}}catch(R){if(k[Q])return;queueMicrotask(()=>{k[u]="done",k[C]=R,l("error",k),k[u]!=="loading"&&l("loadend",k)});break}})()}function l(k,S){const b=new a(k,{bubbles:!1,cancelable:!1});S.dispatchEvent(
b)}function h(k,S,b,d){switch(S){case"DataURL":{let f="data:";const B=t(b||"application/octet-stream");B!=="failure"&&(f+=i(B)),f+=";base64,";const p=new s("latin1");for(const T of k)f+=e(p.write(T));
return f+=e(p.end()),f}case"Text":{let f="failure";if(d&&(f=A(d)),f==="failure"&&b){const B=t(b);B!=="failure"&&(f=A(B.parameters.get("charset")))}return f==="failure"&&(f="UTF-8"),w(k,f)}case"ArrayBu\
ffer":return y(k).buffer;case"BinaryString":{let f="";const B=new s("latin1");for(const p of k)f+=B.write(p);return f+=B.end(),f}}}function w(k,S){const b=y(k),d=m(b);let f=0;d!==null&&(S=d,f=d==="UTF\
-8"?3:2);const B=b.slice(f);return new TextDecoder(S).decode(B)}function m(k){const[S,b,d]=k;return S===239&&b===187&&d===191?"UTF-8":S===254&&b===255?"UTF-16BE":S===255&&b===254?"UTF-16LE":null}function y(k){
const S=k.reduce((d,f)=>d+f.byteLength,0);let b=0;return k.reduce((d,f)=>(d.set(f,b),b+=f.byteLength,d),new Uint8Array(S))}j.exports={staticPropertyDescriptors:n,readOperation:r,fireAProgressEvent:l}}),
86897:(function(j,L,c){const{uid:u,states:C,sentCloseFrameState:E,emptyBuffer:Q,opcodes:g}=c(20736),{kReadyState:a,kSentClose:A,kByteParser:i,kReceivedClose:t,kResponse:o}=c(61216),{fireEvent:s,failWebsocketConnection:e,
isConnecting:n,isClosing:r,isClosed:l,isEstablished:h,parseExtensions:w}=c(98625),{channels:m}=c(42414),{CloseEvent:y}=c(15188),{makeRequest:k}=c(9967),{fetching:S}=c(54398),{Headers:b,getHeadersList:d}=c(
60660),{getDecodeSplit:f}=c(73168),{WebsocketFrameSend:B}=c(3264);let p;try{p=c(77598)}catch{}function T(M,G,W,K,Ie,Te){const Ge=M;Ge.protocol=M.protocol==="ws:"?"http:":"https:";const Ye=k({urlList:[
Ge],client:W,serviceWorkers:"none",referrer:"no-referrer",mode:"websocket",credentials:"include",cache:"no-store",redirect:"error"});if(Te.headers){const it=d(new b(Te.headers));Ye.headersList=it}const Xe=p.
randomBytes(16).toString("base64");Ye.headersList.append("sec-websocket-key",Xe),Ye.headersList.append("sec-websocket-version","13");for(const it of G)Ye.headersList.append("sec-websocket-protocol",it);
return Ye.headersList.append("sec-websocket-extensions","permessage-deflate; client_max_window_bits"),S({request:Ye,useParallelQueue:!0,dispatcher:Te.dispatcher,processResponse(it){if(it.type==="error"||
it.status!==101){n(K)&&e(K,"Received network error or non-101 status code.");return}if(G.length!==0&&!it.headersList.get("Sec-WebSocket-Protocol")){e(K,"Server did not respond with sent protocols.");return}
if(it.headersList.get("Upgrade")?.toLowerCase()!=="websocket"){e(K,'Server did not set Upgrade header to "websocket".');return}if(it.headersList.get("Connection")?.toLowerCase()!=="upgrade"){e(K,'Serv\
er did not set Connection header to "upgrade".');return}const et=it.headersList.get("Sec-WebSocket-Accept"),ke=p.createHash("sha1").update(Xe+u).digest("base64");if(et!==ke){e(K,"Incorrect hash receiv\
ed in Sec-WebSocket-Accept header.");return}const ie=it.headersList.get("Sec-WebSocket-Extensions");let Me;if(ie!==null&&(Me=w(ie),!Me.has("permessage-deflate"))){e(K,"Sec-WebSocket-Extensions header \
does not match.");return}const de=it.headersList.get("Sec-WebSocket-Protocol");if(de!==null){const Ze=f("sec-websocket-protocol",Ye.headersList);if(Ze===null||!Ze.includes(de)){e(K,"Protocol was not s\
et in the opening handshake.");return}}it.socket.on("data",R),it.socket.on("close",F),it.socket.on("error",v),m.open.hasSubscribers&&m.open.publish({address:it.socket.address(),protocol:de,extensions:ie}),
Ie(it,Me)}})}function D(M,G,W,K){if(!(r(M)||l(M)))if(!h(M))e(M,"Connection was closed before it was established."),M[a]=C.CLOSING;else if(M[A]===E.NOT_SENT){M[A]=E.PROCESSING;const Ie=new B;G!==void 0&&
W===void 0?(Ie.frameData=Buffer.allocUnsafe(2),Ie.frameData.writeUInt16BE(G,0)):G!==void 0&&W!==void 0?(Ie.frameData=Buffer.allocUnsafe(2+K),Ie.frameData.writeUInt16BE(G,0),Ie.frameData.write(W,2,"utf\
-8")):Ie.frameData=Q,M[o].socket.write(Ie.createFrame(g.CLOSE)),M[A]=E.SENT,M[a]=C.CLOSING}else M[a]=C.CLOSING}function R(M){this.ws[i].write(M)||this.pause()}function F(){const{ws:M}=this,{[o]:G}=M;G.
socket.off("data",R),G.socket.off("close",F),G.socket.off("error",v);const W=M[A]===E.SENT&&M[t];let K=1005,Ie="";const Te=M[i].closingInfo;Te&&!Te.error?(K=Te.code??1005,Ie=Te.reason):M[t]||(K=1006),
M[a]=C.CLOSED,s("close",M,(Ge,Ye)=>new y(Ge,Ye),{wasClean:W,code:K,reason:Ie}),m.close.hasSubscribers&&m.close.publish({websocket:M,code:K,reason:Ie})}function v(M){const{ws:G}=this;G[a]=C.CLOSING,m.socketError.
hasSubscribers&&m.socketError.publish(M),this.destroy()}j.exports={establishWebSocketConnection:T,closeWebSocketConnection:D}}),20736:(function(j){const L="258EAFA5-E914-47DA-95CA-C5AB0DC85B11",c={enumerable:!0,
writable:!1,configurable:!1},u={CONNECTING:0,OPEN:1,CLOSING:2,CLOSED:3},C={NOT_SENT:0,PROCESSING:1,SENT:2},E={CONTINUATION:0,TEXT:1,BINARY:2,CLOSE:8,PING:9,PONG:10},Q=2**16-1,g={INFO:0,PAYLOADLENGTH_16:2,
PAYLOADLENGTH_64:3,READ_DATA:4},a=Buffer.allocUnsafe(0),A={string:1,typedArray:2,arrayBuffer:3,blob:4};j.exports={uid:L,sentCloseFrameState:C,staticPropertyDescriptors:c,states:u,opcodes:E,maxUnsigned16Bit:Q,
parserStates:g,emptyBuffer:a,sendHints:A}}),15188:(function(j,L,c){const{webidl:u}=c(45893),{kEnumerableProperty:C}=c(3440),{kConstruct:E}=c(36443),{MessagePort:Q}=c(75919);class g extends Event{#e;constructor(s,e={}){
if(s===E){super(arguments[1],arguments[2]),u.util.markAsUncloneable(this);return}const n="MessageEvent constructor";u.argumentLengthCheck(arguments,1,n),s=u.converters.DOMString(s,n,"type"),e=u.converters.
MessageEventInit(e,n,"eventInitDict"),super(s,e),this.#e=e,u.util.markAsUncloneable(this)}get data(){return u.brandCheck(this,g),this.#e.data}get origin(){return u.brandCheck(this,g),this.#e.origin}get lastEventId(){
return u.brandCheck(this,g),this.#e.lastEventId}get source(){return u.brandCheck(this,g),this.#e.source}get ports(){return u.brandCheck(this,g),Object.isFrozen(this.#e.ports)||Object.freeze(this.#e.ports),
this.#e.ports}initMessageEvent(s,e=!1,n=!1,r=null,l="",h="",w=null,m=[]){return u.brandCheck(this,g),u.argumentLengthCheck(arguments,1,"MessageEvent.initMessageEvent"),new g(s,{bubbles:e,cancelable:n,
data:r,origin:l,lastEventId:h,source:w,ports:m})}static createFastMessageEvent(s,e){const n=new g(E,s,e);return n.#e=e,n.#e.data??=null,n.#e.origin??="",n.#e.lastEventId??="",n.#e.source??=null,n.#e.ports??=
[],n}}const{createFastMessageEvent:a}=g;delete g.createFastMessageEvent;class A extends Event{#e;constructor(s,e={}){const n="CloseEvent constructor";u.argumentLengthCheck(arguments,1,n),s=u.converters.
DOMString(s,n,"type"),e=u.converters.CloseEventInit(e),super(s,e),this.#e=e,u.util.markAsUncloneable(this)}get wasClean(){return u.brandCheck(this,A),this.#e.wasClean}get code(){return u.brandCheck(this,
A),this.#e.code}get reason(){return u.brandCheck(this,A),this.#e.reason}}class i extends Event{#e;constructor(s,e){const n="ErrorEvent constructor";u.argumentLengthCheck(arguments,1,n),super(s,e),u.util.
markAsUncloneable(this),s=u.converters.DOMString(s,n,"type"),e=u.converters.ErrorEventInit(e??{}),this.#e=e}get message(){return u.brandCheck(this,i),this.#e.message}get filename(){return u.brandCheck(
this,i),this.#e.filename}get lineno(){return u.brandCheck(this,i),this.#e.lineno}get colno(){return u.brandCheck(this,i),this.#e.colno}get error(){return u.brandCheck(this,i),this.#e.error}}Object.defineProperties(
g.prototype,{[Symbol.toStringTag]:{value:"MessageEvent",configurable:!0},data:C,origin:C,lastEventId:C,source:C,ports:C,initMessageEvent:C}),Object.defineProperties(A.prototype,{[Symbol.toStringTag]:{
value:"CloseEvent",configurable:!0},reason:C,code:C,wasClean:C}),Object.defineProperties(i.prototype,{[Symbol.toStringTag]:{value:"ErrorEvent",configurable:!0},message:C,filename:C,lineno:C,colno:C,error:C}),
u.converters.MessagePort=u.interfaceConverter(Q),u.converters["sequence<MessagePort>"]=u.sequenceConverter(u.converters.MessagePort);const t=[{key:"bubbles",converter:u.converters.boolean,defaultValue:()=>!1},
{key:"cancelable",converter:u.converters.boolean,defaultValue:()=>!1},{key:"composed",converter:u.converters.boolean,defaultValue:()=>!1}];u.converters.MessageEventInit=u.dictionaryConverter([...t,{key:"\
data",converter:u.converters.any,defaultValue:()=>null},{key:"origin",converter:u.converters.USVString,defaultValue:()=>""},{key:"lastEventId",converter:u.converters.DOMString,defaultValue:()=>""},{key:"\
source",converter:u.nullableConverter(u.converters.MessagePort),defaultValue:()=>null},{key:"ports",converter:u.converters["sequence<MessagePort>"],defaultValue:()=>new Array(0)}]),u.converters.CloseEventInit=
u.dictionaryConverter([...t,{key:"wasClean",converter:u.converters.boolean,defaultValue:()=>!1},{key:"code",converter:u.converters["unsigned short"],defaultValue:()=>0},{key:"reason",converter:u.converters.
USVString,defaultValue:()=>""}]),u.converters.ErrorEventInit=u.dictionaryConverter([...t,{key:"message",converter:u.converters.DOMString,defaultValue:()=>""},{key:"filename",converter:u.converters.USVString,
defaultValue:()=>""},{key:"lineno",converter:u.converters["unsigned long"],defaultValue:()=>0},{key:"colno",converter:u.converters["unsigned long"],defaultValue:()=>0},{key:"error",converter:u.converters.
any}]),j.exports={MessageEvent:g,CloseEvent:A,ErrorEvent:i,createFastMessageEvent:a}}),3264:(function(j,L,c){const{maxUnsigned16Bit:u}=c(20736),C=16386;let E,Q=null,g=C;try{E=c(77598)}catch{E={randomFillSync:function(t,o,s){
for(let e=0;e<t.length;++e)t[e]=Math.random()*255|0;return t}}}function a(){return g===C&&(g=0,E.randomFillSync(Q??=Buffer.allocUnsafe(C),0,C)),[Q[g++],Q[g++],Q[g++],Q[g++]]}class A{constructor(t){this.
frameData=t}createFrame(t){const o=this.frameData,s=a(),e=o?.byteLength??0;let n=e,r=6;e>u?(r+=8,n=127):e>125&&(r+=2,n=126);const l=Buffer.allocUnsafe(e+r);l[0]=l[1]=0,l[0]|=128,l[0]=(l[0]&240)+t;l[r-
4]=s[0],l[r-3]=s[1],l[r-2]=s[2],l[r-1]=s[3],l[1]=n,n===126?l.writeUInt16BE(e,2):n===127&&(l[2]=l[3]=0,l.writeUIntBE(e,4,6)),l[1]|=128;for(let h=0;h<e;++h)l[r+h]=o[h]^s[h&3];return l}}j.exports={WebsocketFrameSend:A}}),
19469:(function(j,L,c){const{createInflateRaw:u,Z_DEFAULT_WINDOWBITS:C}=c(38522),{isValidClientWindowBits:E}=c(98625),{MessageSizeExceededError:Q}=c(68707),g=Buffer.from([0,0,255,255]),a=Symbol("kBuff\
er"),A=Symbol("kLength");class i{#e;#t={};#n=0;constructor(o,s){this.#t.serverNoContextTakeover=o.has("server_no_context_takeover"),this.#t.serverMaxWindowBits=o.get("server_max_window_bits"),this.#n=
s.maxPayloadSize}decompress(o,s,e){if(!this.#e){let n=C;if(this.#t.serverMaxWindowBits){if(!E(this.#t.serverMaxWindowBits)){e(new Error("Invalid server_max_window_bits"));return}n=Number.parseInt(this.#t.
serverMaxWindowBits)}try{this.#e=u({windowBits:n})}catch(r){e(r);return}this.#e[a]=[],this.#e[A]=0,this.#e.on("data",r=>{if(this.#e[A]+=r.length,this.#n>0&&this.#e[A]>this.#n){e(new Q),this.#e.removeAllListeners(),
this.#e.destroy(),this.#e=null;return}this.#e[a].push(r)}),this.#e.on("error",r=>{this.#e=null,e(r)})}this.#e.write(o),s&&this.#e.write(g),this.#e.flush(()=>{if(!this.#e)return;const n=Buffer.concat(this.#e[a],
this.#e[A]);this.#e[a].length=0,this.#e[A]=0,e(null,n)})}}j.exports={PerMessageDeflate:i}}),81652:(function(j,L,c){const{Writable:u}=c(57075),C=c(34589),{parserStates:E,opcodes:Q,states:g,emptyBuffer:a,
sentCloseFrameState:A}=c(20736),{kReadyState:i,kSentClose:t,kResponse:o,kReceivedClose:s}=c(61216),{channels:e}=c(42414),{isValidStatusCode:n,isValidOpcode:r,failWebsocketConnection:l,websocketMessageReceived:h,
utf8Decode:w,isControlFrame:m,isTextBinaryFrame:y,isContinuationFrame:k}=c(98625),{WebsocketFrameSend:S}=c(3264),{closeWebSocketConnection:b}=c(86897),{PerMessageDeflate:d}=c(19469),{MessageSizeExceededError:f}=c(
68707);function B(T,D,R){b(T,D,R,Buffer.byteLength(R)),l(T,R)}class p extends u{#e=[];#t=0;#n=0;#r=!1;#o=E.INFO;#s={};#i=[];#A;#c;#a;constructor(D,R,F={}){super(),this.ws=D,this.#A=R??new Map,this.#c=
F.maxFragments??0,this.#a=F.maxPayloadSize??0,this.#A.has("permessage-deflate")&&this.#A.set("permessage-deflate",new d(R,F))}_write(D,R,F){this.#e.push(D),this.#n+=D.length,this.#r=!0,this.run(F)}#l(){
return this.#a>0&&!m(this.#s.opcode)&&this.#s.payloadLength+this.#t>this.#a?(B(this.ws,1009,"Payload size exceeds maximum allowed size"),!1):!0}run(D){for(;this.#r;)if(this.#o===E.INFO){if(this.#n<2)return D();
const R=this.consume(2),F=(R[0]&128)!==0,v=R[0]&15,M=(R[1]&128)===128,G=!F&&v!==Q.CONTINUATION,W=R[1]&127,K=R[0]&64,Ie=R[0]&32,Te=R[0]&16;if(!r(v))return l(this.ws,"Invalid opcode received"),D();if(M)
return l(this.ws,"Frame cannot be masked"),D();if(K!==0&&!this.#A.has("permessage-deflate")){l(this.ws,"Expected RSV1 to be clear.");return}if(Ie!==0||Te!==0){l(this.ws,"RSV1, RSV2, RSV3 must be clear");
return}if(G&&!y(v)){l(this.ws,"Invalid frame type was fragmented.");return}if(y(v)&&this.#i.length>0){l(this.ws,"Expected continuation frame");return}if(this.#s.fragmented&&G){l(this.ws,"Fragmented fr\
ame exceeded 125 bytes.");return}if((W>125||G)&&m(v)){l(this.ws,"Control frame either too large or fragmented");return}if(k(v)&&this.#i.length===0&&!this.#s.compressed){l(this.ws,"Unexpected continuat\
ion frame");return}if(W<=125){if(this.#s.payloadLength=W,this.#o=E.READ_DATA,!this.#l())return}else W===126?this.#o=E.PAYLOADLENGTH_16:W===127&&(this.#o=E.PAYLOADLENGTH_64);y(v)&&(this.#s.binaryType=v,
this.#s.compressed=K!==0),this.#s.opcode=v,this.#s.masked=M,this.#s.fin=F,this.#s.fragmented=G}else if(this.#o===E.PAYLOADLENGTH_16){if(this.#n<2)return D();const R=this.consume(2);if(this.#s.payloadLength=
R.readUInt16BE(0),this.#o=E.READ_DATA,!this.#l())return}else if(this.#o===E.PAYLOADLENGTH_64){if(this.#n<8)return D();const R=this.consume(8),F=R.readUInt32BE(0),v=R.readUInt32BE(4);if(F!==0||v>2**31-
1){l(this.ws,"Received payload length > 2^31 bytes.");return}if(this.#s.payloadLength=v,this.#o=E.READ_DATA,!this.#l())return}else if(this.#o===E.READ_DATA){if(this.#n<this.#s.payloadLength)return D();
const R=this.consume(this.#s.payloadLength);if(m(this.#s.opcode)){this.#r=this.parseControlFrame(R),this.#o=E.INFO;const F=this.ws[o].socket;if(this.#r&&F.writableNeedDrain){this.#r=!1,F.once("drain",
()=>{this.destroyed||(this.#r=!0,this.run(D))});return}}else if(this.#s.compressed){this.#A.get("permessage-deflate").decompress(R,this.#s.fin,(F,v)=>{if(F){const M=F instanceof f?1009:1007;B(this.ws,
M,F.message);return}if(this.writeFragments(v)){if(this.#a>0&&this.#t>this.#a){B(this.ws,1009,new f().message);return}if(!this.#s.fin){this.#o=E.INFO,this.#r=!0,this.run(D);return}h(this.ws,this.#s.binaryType,
this.consumeFragments()),this.#r=!0,this.#o=E.INFO,this.run(D)}}),this.#r=!1;break}else{if(!this.writeFragments(R))return;if(this.#a>0&&this.#t>this.#a){B(this.ws,1009,new f().message);return}!this.#s.
fragmented&&this.#s.fin&&h(this.ws,this.#s.binaryType,this.consumeFragments()),this.#o=E.INFO}}}consume(D){if(D>this.#n)throw new Error("Called consume() before buffers satiated.");if(D===0)return a;if(this.#e[0].
length===D)return this.#n-=this.#e[0].length,this.#e.shift();const R=Buffer.allocUnsafe(D);let F=0;for(;F!==D;){const v=this.#e[0],{length:M}=v;if(M+F===D){R.set(this.#e.shift(),F);break}else if(M+F>D){
R.set(v.subarray(0,D-F),F),this.#e[0]=v.subarray(D-F);break}else R.set(this.#e.shift(),F),F+=v.length}return this.#n-=D,R}writeFragments(D){return this.#c>0&&this.#i.length===this.#c?(B(this.ws,1008,"\
Too many message fragments"),!1):(this.#t+=D.length,this.#i.push(D),!0)}consumeFragments(){const D=this.#i;if(D.length===1)return this.#t=0,D.shift();const R=Buffer.concat(D,this.#t);return this.#i=[],
this.#t=0,R}parseCloseBody(D){C(D.length!==1);let R;if(D.length>=2&&(R=D.readUInt16BE(0)),R!==void 0&&!n(R))return{code:1002,reason:"Invalid status code",error:!0};let F=D.subarray(2);F[0]===239&&F[1]===
187&&F[2]===191&&(F=F.subarray(3));try{F=w(F)}catch{return{code:1007,reason:"Invalid UTF-8",error:!0}}return{code:R,reason:F,error:!1}}parseControlFrame(D){const{opcode:R,payloadLength:F}=this.#s;if(R===
Q.CLOSE){if(F===1)return l(this.ws,"Received close frame with a 1-byte body."),!1;if(this.#s.closeInfo=this.parseCloseBody(D),this.#s.closeInfo.error){const{code:v,reason:M}=this.#s.closeInfo;return b(
this.ws,v,M,M.length),l(this.ws,M),!1}if(this.ws[t]!==A.SENT){let v=a;this.#s.closeInfo.code&&(v=Buffer.allocUnsafe(2),v.writeUInt16BE(this.#s.closeInfo.code,0));const M=new S(v);this.ws[o].socket.write(
M.createFrame(Q.CLOSE),G=>{G||(this.ws[t]=A.SENT)})}return this.ws[i]=g.CLOSING,this.ws[s]=!0,!1}else if(R===Q.PING){if(!this.ws[s]){const v=new S(D);this.ws[o].socket.write(v.createFrame(Q.PONG)),e.ping.
hasSubscribers&&e.ping.publish({payload:D})}}else R===Q.PONG&&e.pong.hasSubscribers&&e.pong.publish({payload:D});return!0}get closingInfo(){return this.#s.closeInfo}}j.exports={ByteParser:p}}),13900:(function(j,L,c){
const{WebsocketFrameSend:u}=c(3264),{opcodes:C,sendHints:E}=c(20736),Q=c(64660),g=Buffer[Symbol.species];class a{#e=new Q;#t=!1;#n;constructor(o){this.#n=o}add(o,s,e){if(e!==E.blob){const r=A(o,e);if(!this.#t)
this.#n.write(r,s);else{const l={promise:null,callback:s,frame:r};this.#e.push(l)}return}const n={promise:o.arrayBuffer().then(r=>{n.promise=null,n.frame=A(r,e)}),callback:s,frame:null};this.#e.push(n),
this.#t||this.#r()}async#r(){this.#t=!0;const o=this.#e;for(;!o.isEmpty();){const s=o.shift();s.promise!==null&&await s.promise,this.#n.write(s.frame,s.callback),s.callback=s.frame=null}this.#t=!1}}function A(t,o){
return new u(i(t,o)).createFrame(o===E.string?C.TEXT:C.BINARY)}function i(t,o){switch(o){case E.string:return Buffer.from(t);case E.arrayBuffer:case E.blob:return new g(t);case E.typedArray:return new g(
t.buffer,t.byteOffset,t.byteLength)}}j.exports={SendQueue:a}}),61216:(function(j){j.exports={kWebSocketURL:Symbol("url"),kReadyState:Symbol("ready state"),kController:Symbol("controller"),kResponse:Symbol(
"response"),kBinaryType:Symbol("binary type"),kSentClose:Symbol("sent close"),kReceivedClose:Symbol("received close"),kByteParser:Symbol("byte parser")}}),98625:(function(j,L,c){const{kReadyState:u,kController:C,
kResponse:E,kBinaryType:Q,kWebSocketURL:g}=c(61216),{states:a,opcodes:A}=c(20736),{ErrorEvent:i,CloseEvent:t,createFastMessageEvent:o}=c(15188),{isUtf8:s}=c(4573),{collectASequenceOfCodePointsFast:e,removeHTTPWhitespace:n}=c(
51900);function r(G){return G[u]===a.CONNECTING}function l(G){return G[u]===a.OPEN}function h(G){return G[u]===a.CLOSING}function w(G){return G[u]===a.CLOSED}function m(G,W,K=(Te,Ge)=>new Event(Te,Ge),Ie={}){
const Te=K(G,Ie);W.dispatchEvent(Te)}function y(G,W,K){if(G[u]!==a.OPEN)return;let Ie;if(W===A.TEXT)try{Ie=M(K)}catch{d(G,"Received invalid UTF-8 in text frame.");return}else W===A.BINARY&&(G[Q]==="bl\
ob"?Ie=new Blob([K]):Ie=k(K));m("message",G,o,{origin:G[g].origin,data:Ie})}function k(G){return G.byteLength===G.buffer.byteLength?G.buffer:G.buffer.slice(G.byteOffset,G.byteOffset+G.byteLength)}function S(G){
if(G.length===0)return!1;for(let W=0;W<G.length;++W){const K=G.charCodeAt(W);if(K<33||K>126||K===34||K===40||K===41||K===44||K===47||K===58||K===59||K===60||K===61||K===62||K===63||K===64||K===91||K===
92||K===93||K===123||K===125)return!1}return!0}function b(G){return G>=1e3&&G<1015?G!==1004&&G!==1005&&G!==1006:G>=3e3&&G<=4999}function d(G,W){const{[C]:K,[E]:Ie}=G;K.abort(),Ie?.socket&&!Ie.socket.destroyed&&
Ie.socket.destroy();const Te=r(G);Te&&(G[u]=a.CLOSED),W&&m("error",G,(Ge,Ye)=>new i(Ge,Ye),{error:new Error(W),message:W}),Te&&m("close",G,(Ge,Ye)=>new t(Ge,Ye),{wasClean:!1,code:1006})}function f(G){
return G===A.CLOSE||G===A.PING||G===A.PONG}function B(G){return G===A.CONTINUATION}function p(G){return G===A.TEXT||G===A.BINARY}function T(G){return p(G)||B(G)||f(G)}function D(G){const W={position:0},
K=new Map;for(;W.position<G.length;){const Ie=e(";",G,W),[Te,Ge=""]=Ie.split("=");K.set(n(Te,!0,!1),n(Ge,!1,!0)),W.position++}return K}function R(G){if(G.length===0)return!1;for(let K=0;K<G.length;K++){
const Ie=G.charCodeAt(K);if(Ie<48||Ie>57)return!1}const W=Number.parseInt(G,10);return W>=8&&W<=15}const F=typeof process.versions.icu=="string",v=F?new TextDecoder("utf-8",{fatal:!0}):void 0,M=F?v.decode.
bind(v):function(G){if(s(G))return G.toString("utf-8");throw new TypeError("Invalid utf-8 received.")};j.exports={isConnecting:r,isEstablished:l,isClosing:h,isClosed:w,fireEvent:m,isValidSubprotocol:S,
isValidStatusCode:b,failWebsocketConnection:d,websocketMessageReceived:y,utf8Decode:M,isControlFrame:f,isContinuationFrame:B,isTextBinaryFrame:p,isValidOpcode:T,parseExtensions:D,isValidClientWindowBits:R}}),
13726:(function(j,L,c){const{webidl:u}=c(45893),{URLSerializer:C}=c(51900),{environmentSettingsObject:E}=c(73168),{staticPropertyDescriptors:Q,states:g,sentCloseFrameState:a,sendHints:A}=c(20736),{kWebSocketURL:i,
kReadyState:t,kController:o,kBinaryType:s,kResponse:e,kSentClose:n,kByteParser:r}=c(61216),{isConnecting:l,isEstablished:h,isClosing:w,isValidSubprotocol:m,fireEvent:y}=c(98625),{establishWebSocketConnection:k,
closeWebSocketConnection:S}=c(86897),{ByteParser:b}=c(81652),{kEnumerableProperty:d,isBlobLike:f}=c(3440),{getGlobalDispatcher:B}=c(32581),{types:p}=c(57975),{ErrorEvent:T,CloseEvent:D}=c(15188),{SendQueue:R}=c(
13900);class F extends EventTarget{#e={open:null,error:null,close:null,message:null};#t=0;#n="";#r="";#o;constructor(W,K=[]){super(),u.util.markAsUncloneable(this);const Ie="WebSocket constructor";u.argumentLengthCheck(
arguments,1,Ie);const Te=u.converters["DOMString or sequence<DOMString> or WebSocketInit"](K,Ie,"options");W=u.converters.USVString(W,Ie,"url"),K=Te.protocols;const Ge=E.settingsObject.baseUrl;let Ye;
try{Ye=new URL(W,Ge)}catch(ot){throw new DOMException(ot,"SyntaxError")}if(Ye.protocol==="http:"?Ye.protocol="ws:":Ye.protocol==="https:"&&(Ye.protocol="wss:"),Ye.protocol!=="ws:"&&Ye.protocol!=="wss:")
throw new DOMException(`Expected a ws: or wss: protocol, got ${Ye.protocol}`,"SyntaxError");if(Ye.hash||Ye.href.endsWith("#"))throw new DOMException("Got fragment","SyntaxError");if(typeof K=="string"&&
(K=[K]),K.length!==new Set(K.map(ot=>ot.toLowerCase())).size)throw new DOMException("Invalid Sec-WebSocket-Protocol value","SyntaxError");if(K.length>0&&!K.every(ot=>m(ot)))throw new DOMException("Inv\
alid Sec-WebSocket-Protocol value","SyntaxError");this[i]=new URL(Ye.href);const Xe=E.settingsObject;this[o]=k(Ye,K,Xe,this,(ot,ut)=>this.#s(ot,ut),Te),this[t]=F.CONNECTING,this[n]=a.NOT_SENT,this[s]=
"blob"}close(W=void 0,K=void 0){u.brandCheck(this,F);const Ie="WebSocket.close";if(W!==void 0&&(W=u.converters["unsigned short"](W,Ie,"code",{clamp:!0})),K!==void 0&&(K=u.converters.USVString(K,Ie,"re\
ason")),W!==void 0&&W!==1e3&&(W<3e3||W>4999))throw new DOMException("invalid code","InvalidAccessError");let Te=0;if(K!==void 0&&(Te=Buffer.byteLength(K),Te>123))throw new DOMException(`Reason must be\
 less than 123 bytes; received ${Te}`,"SyntaxError");S(this,W,K,Te)}send(W){u.brandCheck(this,F);const K="WebSocket.send";if(u.argumentLengthCheck(arguments,1,K),W=u.converters.WebSocketSendData(W,K,"\
data"),l(this))throw new DOMException("Sent before connected.","InvalidStateError");if(!(!h(this)||w(this)))if(typeof W=="string"){const Ie=Buffer.byteLength(W);this.#t+=Ie,this.#o.add(W,()=>{this.#t-=
Ie},A.string)}else p.isArrayBuffer(W)?(this.#t+=W.byteLength,this.#o.add(W,()=>{this.#t-=W.byteLength},A.arrayBuffer)):ArrayBuffer.isView(W)?(this.#t+=W.byteLength,this.#o.add(W,()=>{this.#t-=W.byteLength},
A.typedArray)):f(W)&&(this.#t+=W.size,this.#o.add(W,()=>{this.#t-=W.size},A.blob))}get readyState(){return u.brandCheck(this,F),this[t]}get bufferedAmount(){return u.brandCheck(this,F),this.#t}get url(){
return u.brandCheck(this,F),C(this[i])}get extensions(){return u.brandCheck(this,F),this.#r}get protocol(){return u.brandCheck(this,F),this.#n}get onopen(){return u.brandCheck(this,F),this.#e.open}set onopen(W){
u.brandCheck(this,F),this.#e.open&&this.removeEventListener("open",this.#e.open),typeof W=="function"?(this.#e.open=W,this.addEventListener("open",W)):this.#e.open=null}get onerror(){return u.brandCheck(
this,F),this.#e.error}set onerror(W){u.brandCheck(this,F),this.#e.error&&this.removeEventListener("error",this.#e.error),typeof W=="function"?(this.#e.error=W,this.addEventListener("error",W)):this.#e.
error=null}get onclose(){return u.brandCheck(this,F),this.#e.close}set onclose(W){u.brandCheck(this,F),this.#e.close&&this.removeEventListener("close",this.#e.close),typeof W=="function"?(this.#e.close=
W,this.addEventListener("close",W)):this.#e.close=null}get onmessage(){return u.brandCheck(this,F),this.#e.message}set onmessage(W){u.brandCheck(this,F),this.#e.message&&this.removeEventListener("mess\
age",this.#e.message),typeof W=="function"?(this.#e.message=W,this.addEventListener("message",W)):this.#e.message=null}get binaryType(){return u.brandCheck(this,F),this[s]}set binaryType(W){u.brandCheck(
this,F),W!=="blob"&&W!=="arraybuffer"?this[s]="blob":this[s]=W}#s(W,K){this[e]=W;const Ie=this[o]?.dispatcher?.webSocketOptions,Te=Ie?.maxFragments,Ge=Ie?.maxPayloadSize,Ye=new b(this,K,{maxFragments:Te,
maxPayloadSize:Ge});Ye.on("drain",v),Ye.on("error",M.bind(this)),W.socket.ws=this,this[r]=Ye,this.#o=new R(W.socket),this[t]=g.OPEN;const Xe=W.headersList.get("sec-websocket-extensions");Xe!==null&&(this.#r=
Xe);const ot=W.headersList.get("sec-websocket-protocol");ot!==null&&(this.#n=ot),y("open",this)}}F.CONNECTING=F.prototype.CONNECTING=g.CONNECTING,F.OPEN=F.prototype.OPEN=g.OPEN,F.CLOSING=F.prototype.CLOSING=
g.CLOSING,F.CLOSED=F.prototype.CLOSED=g.CLOSED,Object.defineProperties(F.prototype,{CONNECTING:Q,OPEN:Q,CLOSING:Q,CLOSED:Q,url:d,readyState:d,bufferedAmount:d,onopen:d,onerror:d,onclose:d,close:d,onmessage:d,
binaryType:d,send:d,extensions:d,protocol:d,[Symbol.toStringTag]:{value:"WebSocket",writable:!1,enumerable:!1,configurable:!0}}),Object.defineProperties(F,{CONNECTING:Q,OPEN:Q,CLOSING:Q,CLOSED:Q}),u.converters["\
sequence<DOMString>"]=u.sequenceConverter(u.converters.DOMString),u.converters["DOMString or sequence<DOMString>"]=function(G,W,K){return u.util.Type(G)==="Object"&&Symbol.iterator in G?u.converters["\
sequence<DOMString>"](G):u.converters.DOMString(G,W,K)},u.converters.WebSocketInit=u.dictionaryConverter([{key:"protocols",converter:u.converters["DOMString or sequence<DOMString>"],defaultValue:()=>new Array(
0)},{key:"dispatcher",converter:u.converters.any,defaultValue:()=>B()},{key:"headers",converter:u.nullableConverter(u.converters.HeadersInit)}]),u.converters["DOMString or sequence<DOMString> or WebSo\
cketInit"]=function(G){return u.util.Type(G)==="Object"&&!(Symbol.iterator in G)?u.converters.WebSocketInit(G):{protocols:u.converters["DOMString or sequence<DOMString>"](G)}},u.converters.WebSocketSendData=
function(G){if(u.util.Type(G)==="Object"){if(f(G))return u.converters.Blob(G,{strict:!1});if(ArrayBuffer.isView(G)||p.isArrayBuffer(G))return u.converters.BufferSource(G)}return u.converters.USVString(
G)};function v(){this.ws[e].socket.resume()}function M(G){let W,K;G instanceof D?(W=G.reason,K=G.code):W=G.message,y("error",this,()=>new T("error",{error:G,message:W})),S(this,K)}j.exports={WebSocket:F}}),
57349:(function(j,L,c){var u=c(41127),C=c(63301),E=c(84454),Q=c(92223),g=c(87103),a=c(90334),A=c(13142);function i(o,s,e,n,r,l){const h=e.type==="block-map"?g.resolveBlockMap(o,s,e,n,l):e.type==="bloc\
k-seq"?a.resolveBlockSeq(o,s,e,n,l):A.resolveFlowCollection(o,s,e,n,l),w=h.constructor;return r==="!"||r===w.tagName?(h.tag=w.tagName,h):(r&&(h.tag=r),h)}function t(o,s,e,n,r){const l=n.tag,h=l?s.directives.
tagName(l.source,b=>r(l,"TAG_RESOLVE_FAILED",b)):null;if(e.type==="block-seq"){const{anchor:b,newlineAfterProp:d}=n,f=b&&l?b.offset>l.offset?b:l:b??l;f&&(!d||d.offset<f.offset)&&r(f,"MISSING_CHAR","Mi\
ssing newline after block sequence props")}const w=e.type==="block-map"?"map":e.type==="block-seq"?"seq":e.start.source==="{"?"map":"seq";if(!l||!h||h==="!"||h===E.YAMLMap.tagName&&w==="map"||h===Q.YAMLSeq.
tagName&&w==="seq")return i(o,s,e,r,h);let m=s.schema.tags.find(b=>b.tag===h&&b.collection===w);if(!m){const b=s.schema.knownTags[h];if(b?.collection===w)s.schema.tags.push(Object.assign({},b,{default:!1})),
m=b;else return b?r(l,"BAD_COLLECTION_TYPE",`${b.tag} used for ${w} collection, but expects ${b.collection??"scalar"}`,!0):r(l,"TAG_RESOLVE_FAILED",`Unresolved tag: ${h}`,!0),i(o,s,e,r,h)}const y=i(o,
s,e,r,h,m),k=m.resolve?.(y,b=>r(l,"TAG_RESOLVE_FAILED",b),s.options)??y,S=u.isNode(k)?k:new C.Scalar(k);return S.range=y.range,S.tag=h,m?.format&&(S.format=m.format),S}L.composeCollection=t}),23683:(function(j,L,c){
var u=c(3021),C=c(45937),E=c(17788),Q=c(34631);function g(a,A,{offset:i,start:t,value:o,end:s},e){const n=Object.assign({_directives:A},a),r=new u.Document(void 0,n),l={atKey:!1,atRoot:!0,directives:r.
directives,options:r.options,schema:r.schema},h=Q.resolveProps(t,{indicator:"doc-start",next:o??s?.[0],offset:i,onError:e,parentIndent:0,startOnNewline:!0});h.found&&(r.directives.docStart=!0,o&&(o.type===
"block-map"||o.type==="block-seq")&&!h.hasNewline&&e(h.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),r.contents=o?C.composeNode(l,o,h,e):C.composeEmptyNode(
l,h.end,t,null,h,e);const w=r.contents.range[2],m=E.resolveEnd(s,w,!1,e);return m.comment&&(r.comment=m.comment),r.range=[i,w,m.offset],r}L.composeDoc=g}),45937:(function(j,L,c){var u=c(4065),C=c(41127),
E=c(57349),Q=c(5413),g=c(17788),a=c(22599);const A={composeNode:i,composeEmptyNode:t};function i(s,e,n,r){const l=s.atKey,{spaceBefore:h,comment:w,anchor:m,tag:y}=n;let k,S=!0;switch(e.type){case"alia\
s":k=o(s,e,r),(m||y)&&r(e,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"block-scalar":k=Q.composeScalar(s,
e,y,r),m&&(k.anchor=m.source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{k=E.composeCollection(A,s,e,n,r),m&&(k.anchor=m.source.substring(1))}catch(b){const d=b instanceof
Error?b.message:String(b);r(e,"RESOURCE_EXHAUSTION",d)}break;default:{const b=e.type==="error"?e.message:`Unsupported token (type: ${e.type})`;r(e,"UNEXPECTED_TOKEN",b),S=!1}}return k??(k=t(s,e.offset,
void 0,null,n,r)),m&&k.anchor===""&&r(m,"BAD_ALIAS","Anchor cannot be an empty string"),l&&s.options.stringKeys&&(!C.isScalar(k)||typeof k.value!="string"||k.tag&&k.tag!=="tag:yaml.org,2002:str")&&r(y??
e,"NON_STRING_KEY","With stringKeys, all keys must be strings"),h&&(k.spaceBefore=!0),w&&(e.type==="scalar"&&e.source===""?k.comment=w:k.commentBefore=w),s.options.keepSourceTokens&&S&&(k.srcToken=e),
k}function t(s,e,n,r,{spaceBefore:l,comment:h,anchor:w,tag:m,end:y},k){const S={type:"scalar",offset:a.emptyScalarPosition(e,n,r),indent:-1,source:""},b=Q.composeScalar(s,S,m,k);return w&&(b.anchor=w.
source.substring(1),b.anchor===""&&k(w,"BAD_ALIAS","Anchor cannot be an empty string")),l&&(b.spaceBefore=!0),h&&(b.comment=h,b.range[2]=y),b}function o({options:s},{offset:e,source:n,end:r},l){const h=new u.
Alias(n.substring(1));h.source===""&&l(e,"BAD_ALIAS","Alias cannot be an empty string"),h.source.endsWith(":")&&l(e+n.length-1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);const w=e+n.length,m=g.resolveEnd(
r,w,s.strict,l);return h.range=[e,w,m.offset],m.comment&&(h.comment=m.comment),h}L.composeEmptyNode=t,L.composeNode=i}),5413:(function(j,L,c){var u=c(41127),C=c(63301),E=c(48913),Q=c(76842);function g(i,t,o,s){
const{value:e,type:n,comment:r,range:l}=t.type==="block-scalar"?E.resolveBlockScalar(i,t,s):Q.resolveFlowScalar(t,i.options.strict,s),h=o?i.directives.tagName(o.source,y=>s(o,"TAG_RESOLVE_FAILED",y)):
null;let w;i.options.stringKeys&&i.atKey?w=i.schema[u.SCALAR]:h?w=a(i.schema,e,h,o,s):t.type==="scalar"?w=A(i,e,t,s):w=i.schema[u.SCALAR];let m;try{const y=w.resolve(e,k=>s(o??t,"TAG_RESOLVE_FAILED",k),
i.options);m=u.isScalar(y)?y:new C.Scalar(y)}catch(y){const k=y instanceof Error?y.message:String(y);s(o??t,"TAG_RESOLVE_FAILED",k),m=new C.Scalar(e)}return m.range=l,m.source=e,n&&(m.type=n),h&&(m.tag=
h),w.format&&(m.format=w.format),r&&(m.comment=r),m}function a(i,t,o,s,e){if(o==="!")return i[u.SCALAR];const n=[];for(const l of i.tags)if(!l.collection&&l.tag===o)if(l.default&&l.test)n.push(l);else
return l;for(const l of n)if(l.test?.test(t))return l;const r=i.knownTags[o];return r&&!r.collection?(i.tags.push(Object.assign({},r,{default:!1,test:void 0})),r):(e(s,"TAG_RESOLVE_FAILED",`Unresolved\
 tag: ${o}`,o!=="tag:yaml.org,2002:str"),i[u.SCALAR])}function A({atKey:i,directives:t,schema:o},s,e,n){const r=o.tags.find(l=>(l.default===!0||i&&l.default==="key")&&l.test?.test(s))||o[u.SCALAR];if(o.
compat){const l=o.compat.find(h=>h.default&&h.test?.test(s))??o[u.SCALAR];if(r.tag!==l.tag){const h=t.tagString(r.tag),w=t.tagString(l.tag),m=`Value may be parsed as either ${h} or ${w}`;n(e,"TAG_RESO\
LVE_FAILED",m,!0)}}return r}L.composeScalar=g}),89984:(function(j,L,c){var u=c(932),C=c(61342),E=c(3021),Q=c(91464),g=c(41127),a=c(23683),A=c(17788);function i(s){if(typeof s=="number")return[s,s+1];if(Array.
isArray(s))return s.length===2?s:[s[0],s[1]];const{offset:e,source:n}=s;return[e,e+(typeof n=="string"?n.length:1)]}function t(s){let e="",n=!1,r=!1;for(let l=0;l<s.length;++l){const h=s[l];switch(h[0]){case"\
#":e+=(e===""?"":r?`

`:`
`)+(h.substring(1)||" "),n=!0,r=!1;break;case"%":s[l+1]?.[0]!=="#"&&(l+=1),n=!1;break;default:n||(r=!0),n=!1}}return{comment:e,afterEmptyLine:r}}class o{constructor(e={}){this.doc=null,this.atDirectives=
!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(n,r,l,h)=>{const w=i(n);h?this.warnings.push(new Q.YAMLWarning(w,r,l)):this.errors.push(new Q.YAMLParseError(w,r,l))},this.directives=new C.
Directives({version:e.version||"1.2"}),this.options=e}decorate(e,n){const{comment:r,afterEmptyLine:l}=t(this.prelude);if(r){const h=e.contents;if(n)e.comment=e.comment?`${e.comment}
${r}`:r;else if(l||e.directives.docStart||!h)e.commentBefore=r;else if(g.isCollection(h)&&!h.flow&&h.items.length>0){let w=h.items[0];g.isPair(w)&&(w=w.key);const m=w.commentBefore;w.commentBefore=m?`${r}\

${m}`:r}else{const w=h.commentBefore;h.commentBefore=w?`${r}
${w}`:r}}if(n){for(let h=0;h<this.errors.length;++h)e.errors.push(this.errors[h]);for(let h=0;h<this.warnings.length;++h)e.warnings.push(this.warnings[h])}else e.errors=this.errors,e.warnings=this.warnings;
this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:t(this.prelude).comment,directives:this.directives,errors:this.errors,warnings:this.warnings}}*compose(e,n=!1,r=-1){for(const l of e)
yield*this.next(l);yield*this.end(n,r)}*next(e){switch(u.env.LOG_STREAM&&console.dir(e,{depth:null}),e.type){case"directive":this.directives.add(e.source,(n,r,l)=>{const h=i(e);h[0]+=n,this.onError(h,
"BAD_DIRECTIVE",r,l)}),this.prelude.push(e.source),this.atDirectives=!0;break;case"document":{const n=a.composeDoc(this.options,this.directives,e,this.onError);this.atDirectives&&!n.directives.docStart&&
this.onError(e,"MISSING_CHAR","Missing directives-end/doc-start indicator line"),this.decorate(n,!1),this.doc&&(yield this.doc),this.doc=n,this.atDirectives=!1;break}case"byte-order-mark":case"space":
break;case"comment":case"newline":this.prelude.push(e.source);break;case"error":{const n=e.source?`${e.message}: ${JSON.stringify(e.source)}`:e.message,r=new Q.YAMLParseError(i(e),"UNEXPECTED_TOKEN",n);
this.atDirectives||!this.doc?this.errors.push(r):this.doc.errors.push(r);break}case"doc-end":{if(!this.doc){const r="Unexpected doc-end without preceding document";this.errors.push(new Q.YAMLParseError(
i(e),"UNEXPECTED_TOKEN",r));break}this.doc.directives.docEnd=!0;const n=A.resolveEnd(e.end,e.offset+e.source.length,this.doc.options.strict,this.onError);if(this.decorate(this.doc,!0),n.comment){const r=this.
doc.comment;this.doc.comment=r?`${r}
${n.comment}`:n.comment}this.doc.range[2]=n.offset;break}default:this.errors.push(new Q.YAMLParseError(i(e),"UNEXPECTED_TOKEN",`Unsupported token ${e.type}`))}}*end(e=!1,n=-1){if(this.doc)this.decorate(
this.doc,!0),yield this.doc,this.doc=null;else if(e){const r=Object.assign({_directives:this.directives},this.options),l=new E.Document(void 0,r);this.atDirectives&&this.onError(n,"MISSING_CHAR","Miss\
ing directives-end indicator line"),l.range=[0,n,n],this.decorate(l,!1),yield l}}}L.Composer=o}),87103:(function(j,L,c){var u=c(57165),C=c(84454),E=c(34631),Q=c(9499),g=c(74051),a=c(81187);const A="Al\
l mapping items must start at the same column";function i({composeNode:t,composeEmptyNode:o},s,e,n,r){const l=r?.nodeClass??C.YAMLMap,h=new l(s.schema);s.atRoot&&(s.atRoot=!1);let w=e.offset,m=null;for(const y of e.
items){const{start:k,key:S,sep:b,value:d}=y,f=E.resolveProps(k,{indicator:"explicit-key-ind",next:S??b?.[0],offset:w,onError:n,parentIndent:e.indent,startOnNewline:!0}),B=!f.found;if(B){if(S&&(S.type===
"block-seq"?n(w,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in S&&S.indent!==e.indent&&n(w,"BAD_INDENT",A)),!f.anchor&&!f.tag&&!b){m=f.end,f.comment&&(h.
comment?h.comment+=`
`+f.comment:h.comment=f.comment);continue}(f.newlineAfterProp||Q.containsNewline(S))&&n(S??k[k.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else f.found?.indent!==e.
indent&&n(w,"BAD_INDENT",A);s.atKey=!0;const p=f.end,T=S?t(s,S,f,n):o(s,p,k,null,f,n);s.schema.compat&&g.flowIndentCheck(e.indent,S,n),s.atKey=!1,a.mapIncludes(s,h.items,T)&&n(p,"DUPLICATE_KEY","Map k\
eys must be unique");const D=E.resolveProps(b??[],{indicator:"map-value-ind",next:d,offset:T.range[2],onError:n,parentIndent:e.indent,startOnNewline:!S||S.type==="block-scalar"});if(w=D.end,D.found){B&&
(d?.type==="block-map"&&!D.hasNewline&&n(w,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact mappings"),s.options.strict&&f.start<D.found.offset-1024&&n(T.range,"KEY_OVER_1024_CHARS",
"The : indicator must be at most 1024 chars after the start of an implicit block mapping key"));const R=d?t(s,d,D,n):o(s,w,b,null,D,n);s.schema.compat&&g.flowIndentCheck(e.indent,d,n),w=R.range[2];const F=new u.
Pair(T,R);s.options.keepSourceTokens&&(F.srcToken=y),h.items.push(F)}else{B&&n(T.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),D.comment&&(T.comment?T.comment+=`
`+D.comment:T.comment=D.comment);const R=new u.Pair(T);s.options.keepSourceTokens&&(R.srcToken=y),h.items.push(R)}}return m&&m<w&&n(m,"IMPOSSIBLE","Map comment with trailing content"),h.range=[e.offset,
w,m??w],h}L.resolveBlockMap=i}),48913:(function(j,L,c){var u=c(63301);function C(g,a,A){const i=a.offset,t=E(a,g.options.strict,A);if(!t)return{value:"",type:null,comment:"",range:[i,i,i]};const o=t.mode===
">"?u.Scalar.BLOCK_FOLDED:u.Scalar.BLOCK_LITERAL,s=a.source?Q(a.source):[];let e=s.length;for(let k=s.length-1;k>=0;--k){const S=s[k][1];if(S===""||S==="\r")e=k;else break}if(e===0){const k=t.chomp===
"+"&&s.length>0?`
`.repeat(Math.max(1,s.length-1)):"";let S=i+t.length;return a.source&&(S+=a.source.length),{value:k,type:o,comment:t.comment,range:[i,S,S]}}let n=a.indent+t.indent,r=a.offset+t.length,l=0;for(let k=0;k<
e;++k){const[S,b]=s[k];if(b===""||b==="\r")t.indent===0&&S.length>n&&(n=S.length);else{S.length<n&&A(r+S.length,"MISSING_CHAR","Block scalars with more-indented leading empty lines must use an explici\
t indentation indicator"),t.indent===0&&(n=S.length),l=k,n===0&&!g.atRoot&&A(r,"BAD_INDENT","Block scalar values in collections must be indented");break}r+=S.length+b.length+1}for(let k=s.length-1;k>=
e;--k)s[k][0].length>n&&(e=k+1);let h="",w="",m=!1;for(let k=0;k<l;++k)h+=s[k][0].slice(n)+`
`;for(let k=l;k<e;++k){let[S,b]=s[k];r+=S.length+b.length+1;const d=b[b.length-1]==="\r";if(d&&(b=b.slice(0,-1)),b&&S.length<n){const B=`Block scalar lines must not be less indented than their ${t.indent?
"explicit indentation indicator":"first line"}`;A(r-b.length-(d?2:1),"BAD_INDENT",B),S=""}o===u.Scalar.BLOCK_LITERAL?(h+=w+S.slice(n)+b,w=`
`):S.length>n||b[0]==="	"?(w===" "?w=`
`:!m&&w===`
`&&(w=`

`),h+=w+S.slice(n)+b,w=`
`,m=!0):b===""?w===`
`?h+=`
`:w=`
`:(h+=w+b,w=" ",m=!1)}switch(t.chomp){case"-":break;case"+":for(let k=e;k<s.length;++k)h+=`
`+s[k][0].slice(n);h[h.length-1]!==`
`&&(h+=`
`);break;default:h+=`
`}const y=i+t.length+a.source.length;return{value:h,type:o,comment:t.comment,range:[i,y,y]}}function E({offset:g,props:a},A,i){if(a[0].type!=="block-scalar-header")return i(a[0],"IMPOSSIBLE","Block sc\
alar header not found"),null;const{source:t}=a[0],o=t[0];let s=0,e="",n=-1;for(let w=1;w<t.length;++w){const m=t[w];if(!e&&(m==="-"||m==="+"))e=m;else{const y=Number(m);!s&&y?s=y:n===-1&&(n=g+w)}}n!==
-1&&i(n,"UNEXPECTED_TOKEN",`Block scalar header includes extra characters: ${t}`);let r=!1,l="",h=t.length;for(let w=1;w<a.length;++w){const m=a[w];switch(m.type){case"space":r=!0;case"newline":h+=m.source.
length;break;case"comment":A&&!r&&i(m,"MISSING_CHAR","Comments must be separated from other tokens by white space characters"),h+=m.source.length,l=m.source.substring(1);break;case"error":i(m,"UNEXPEC\
TED_TOKEN",m.message),h+=m.source.length;break;default:{const y=`Unexpected token in block scalar header: ${m.type}`;i(m,"UNEXPECTED_TOKEN",y);const k=m.source;k&&typeof k=="string"&&(h+=k.length)}}}return{
mode:o,indent:s,chomp:e,comment:l,length:h}}function Q(g){const a=g.split(/\n( *)/),A=a[0],i=A.match(/^( *)/),o=[i?.[1]?[i[1],A.slice(i[1].length)]:["",A]];for(let s=1;s<a.length;s+=2)o.push([a[s],a[s+
1]]);return o}L.resolveBlockScalar=C}),90334:(function(j,L,c){var u=c(92223),C=c(34631),E=c(74051);function Q({composeNode:g,composeEmptyNode:a},A,i,t,o){const s=o?.nodeClass??u.YAMLSeq,e=new s(A.schema);
A.atRoot&&(A.atRoot=!1),A.atKey&&(A.atKey=!1);let n=i.offset,r=null;for(const{start:l,value:h}of i.items){const w=C.resolveProps(l,{indicator:"seq-item-ind",next:h,offset:n,onError:t,parentIndent:i.indent,
startOnNewline:!0});if(!w.found)if(w.anchor||w.tag||h)h?.type==="block-seq"?t(w.end,"BAD_INDENT","All sequence items must start at the same column"):t(n,"MISSING_CHAR","Sequence item without - indicat\
or");else{r=w.end,w.comment&&(e.comment=w.comment);continue}const m=h?g(A,h,w,t):a(A,w.end,l,null,w,t);A.schema.compat&&E.flowIndentCheck(i.indent,h,t),n=m.range[2],e.items.push(m)}return e.range=[i.offset,
n,r??n],e}L.resolveBlockSeq=Q}),17788:(function(j,L){function c(u,C,E,Q){let g="";if(u){let a=!1,A="";for(const i of u){const{source:t,type:o}=i;switch(o){case"space":a=!0;break;case"comment":{E&&!a&&
Q(i,"MISSING_CHAR","Comments must be separated from other tokens by white space characters");const s=t.substring(1)||" ";g?g+=A+s:g=s,A="";break}case"newline":g&&(A+=t),a=!0;break;default:Q(i,"UNEXPEC\
TED_TOKEN",`Unexpected ${o} at node end`)}C+=t.length}}return{comment:g,offset:C}}L.resolveEnd=c}),13142:(function(j,L,c){var u=c(41127),C=c(57165),E=c(84454),Q=c(92223),g=c(17788),a=c(34631),A=c(9499),
i=c(81187);const t="Block collections are not allowed within flow collections",o=e=>e&&(e.type==="block-map"||e.type==="block-seq");function s({composeNode:e,composeEmptyNode:n},r,l,h,w){const m=l.start.
source==="{",y=m?"flow map":"flow sequence",k=w?.nodeClass??(m?E.YAMLMap:Q.YAMLSeq),S=new k(r.schema);S.flow=!0;const b=r.atRoot;b&&(r.atRoot=!1),r.atKey&&(r.atKey=!1);let d=l.offset+l.start.source.length;
for(let D=0;D<l.items.length;++D){const R=l.items[D],{start:F,key:v,sep:M,value:G}=R,W=a.resolveProps(F,{flow:y,indicator:"explicit-key-ind",next:v??M?.[0],offset:d,onError:h,parentIndent:l.indent,startOnNewline:!1});
if(!W.found){if(!W.anchor&&!W.tag&&!M&&!G){D===0&&W.comma?h(W.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${y}`):D<l.items.length-1&&h(W.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${y}`),W.comment&&
(S.comment?S.comment+=`
`+W.comment:S.comment=W.comment),d=W.end;continue}!m&&r.options.strict&&A.containsNewline(v)&&h(v,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line")}if(D===0)
W.comma&&h(W.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${y}`);else if(W.comma||h(W.start,"MISSING_CHAR",`Missing , between ${y} items`),W.comment){let K="";e:for(const Ie of F)switch(Ie.type){case"com\
ma":case"space":break;case"comment":K=Ie.source.substring(1);break e;default:break e}if(K){let Ie=S.items[S.items.length-1];u.isPair(Ie)&&(Ie=Ie.value??Ie.key),Ie.comment?Ie.comment+=`
`+K:Ie.comment=K,W.comment=W.comment.substring(K.length+1)}}if(!m&&!M&&!W.found){const K=G?e(r,G,W,h):n(r,W.end,M,null,W,h);S.items.push(K),d=K.range[2],o(G)&&h(K.range,"BLOCK_IN_FLOW",t)}else{r.atKey=
!0;const K=W.end,Ie=v?e(r,v,W,h):n(r,K,F,null,W,h);o(v)&&h(Ie.range,"BLOCK_IN_FLOW",t),r.atKey=!1;const Te=a.resolveProps(M??[],{flow:y,indicator:"map-value-ind",next:G,offset:Ie.range[2],onError:h,parentIndent:l.
indent,startOnNewline:!1});if(Te.found){if(!m&&!W.found&&r.options.strict){if(M)for(const Xe of M){if(Xe===Te.found)break;if(Xe.type==="newline"){h(Xe,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow s\
equence pairs need to be on a single line");break}}W.start<Te.found.offset-1024&&h(Te.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequen\
ce key")}}else G&&("source"in G&&G.source?.[0]===":"?h(G,"MISSING_CHAR",`Missing space after : in ${y}`):h(Te.start,"MISSING_CHAR",`Missing , or : between ${y} items`));const Ge=G?e(r,G,Te,h):Te.found?
n(r,Te.end,M,null,Te,h):null;Ge?o(G)&&h(Ge.range,"BLOCK_IN_FLOW",t):Te.comment&&(Ie.comment?Ie.comment+=`
`+Te.comment:Ie.comment=Te.comment);const Ye=new C.Pair(Ie,Ge);if(r.options.keepSourceTokens&&(Ye.srcToken=R),m){const Xe=S;i.mapIncludes(r,Xe.items,Ie)&&h(K,"DUPLICATE_KEY","Map keys must be unique"),
Xe.items.push(Ye)}else{const Xe=new E.YAMLMap(r.schema);Xe.flow=!0,Xe.items.push(Ye);const ot=(Ge??Ie).range;Xe.range=[Ie.range[0],ot[1],ot[2]],S.items.push(Xe)}d=Ge?Ge.range[2]:Te.end}}const f=m?"}":
"]",[B,...p]=l.end;let T=d;if(B?.source===f)T=B.offset+B.source.length;else{const D=y[0].toUpperCase()+y.substring(1),R=b?`${D} must end with a ${f}`:`${D} in block collection must be sufficiently ind\
ented and end with a ${f}`;h(d,b?"MISSING_CHAR":"BAD_INDENT",R),B&&B.source.length!==1&&p.unshift(B)}if(p.length>0){const D=g.resolveEnd(p,T,r.options.strict,h);D.comment&&(S.comment?S.comment+=`
`+D.comment:S.comment=D.comment),S.range=[l.offset,T,D.offset]}else S.range=[l.offset,T,T];return S}L.resolveFlowCollection=s}),76842:(function(j,L,c){var u=c(63301),C=c(17788);function E(s,e,n){const{
offset:r,type:l,source:h,end:w}=s;let m,y;const k=(d,f,B)=>n(r+d,f,B);switch(l){case"scalar":m=u.Scalar.PLAIN,y=Q(h,k);break;case"single-quoted-scalar":m=u.Scalar.QUOTE_SINGLE,y=g(h,k);break;case"doub\
le-quoted-scalar":m=u.Scalar.QUOTE_DOUBLE,y=A(h,k);break;default:return n(s,"UNEXPECTED_TOKEN",`Expected a flow scalar value, but found: ${l}`),{value:"",type:null,comment:"",range:[r,r+h.length,r+h.length]}}
const S=r+h.length,b=C.resolveEnd(w,S,e,n);return{value:y,type:m,comment:b.comment,range:[r,S,b.offset]}}function Q(s,e){let n="";switch(s[0]){case"	":n="a tab character";break;case",":n="flow indicat\
or character ,";break;case"%":n="directive indicator character %";break;case"|":case">":{n=`block scalar indicator ${s[0]}`;break}case"@":case"`":{n=`reserved character ${s[0]}`;break}}return n&&e(0,"\
BAD_SCALAR_START",`Plain value cannot start with ${n}`),a(s)}function g(s,e){return(s[s.length-1]!=="'"||s.length===1)&&e(s.length,"MISSING_CHAR","Missing closing 'quote"),a(s.slice(1,-1)).replace(/''/g,
"'")}function a(s){const e=/(.*?)\r?\n/sy;let n=e.exec(s);if(!n)return s;let r,l;try{r=new RegExp("(?<![ 	])[ 	]+$"),l=new RegExp("^[ 	]+|(?<![ 	])[ 	]+$","g")}catch{r=/[ \t]+$/,l=/^[ \t]+|[ \t]+$/g}let h=n[1].
replace(r,""),w=" ",m=e.lastIndex;for(;n=e.exec(s);){const k=n[1].replace(l,"");k===""?w===`
`?h+=w:w=`
`:(h+=w+k,w=" "),m=e.lastIndex}const y=/[ \t]*(.*)/sy;return y.lastIndex=m,n=y.exec(s),h+w+(n?.[1]??"")}function A(s,e){let n="";for(let r=1;r<s.length-1;++r){const l=s[r];if(!(l==="\r"&&s[r+1]===`
`))if(l===`
`){const{fold:h,offset:w}=i(s,r);n+=h,r=w}else if(l==="\\"){let h=s[++r];const w=t[h];if(w)n+=w;else if(h===`
`)for(h=s[r+1];h===" "||h==="	";)h=s[++r+1];else if(h==="\r"&&s[r+1]===`
`)for(h=s[++r+1];h===" "||h==="	";)h=s[++r+1];else if(h==="x"||h==="u"||h==="U"){const m=h==="x"?2:h==="u"?4:8;n+=o(s,r+1,m,e),r+=m}else{const m=s.substr(r-1,2);e(r-1,"BAD_DQ_ESCAPE",`Invalid escape s\
equence ${m}`),n+=m}}else if(l===" "||l==="	"){const h=r;let w=s[r+1];for(;w===" "||w==="	";)w=s[++r+1];w!==`
`&&!(w==="\r"&&s[r+2]===`
`)&&(n+=r>h?s.slice(h,r+1):l)}else n+=l}return(s[s.length-1]!=='"'||s.length===1)&&e(s.length,"MISSING_CHAR",'Missing closing "quote'),n}function i(s,e){let n="",r=s[e+1];for(;(r===" "||r==="	"||r===`\

`||r==="\r")&&!(r==="\r"&&s[e+2]!==`
`);)r===`
`&&(n+=`
`),e+=1,r=s[e+1];return n||(n=" "),{fold:n,offset:e}}const t={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"\x85",_:"\xA0",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function o(s,e,n,r){const l=s.substr(e,n),w=l.length===n&&/^[0-9a-fA-F]+$/.test(l)?parseInt(l,16):
NaN;try{return String.fromCodePoint(w)}catch{const m=s.substr(e-2,n+2);return r(e-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${m}`),m}}L.resolveFlowScalar=E}),34631:(function(j,L){function c(u,{flow:C,
indicator:E,next:Q,offset:g,onError:a,parentIndent:A,startOnNewline:i}){let t=!1,o=i,s=i,e="",n="",r=!1,l=!1,h=null,w=null,m=null,y=null,k=null,S=null,b=null;for(const B of u)switch(l&&(B.type!=="spac\
e"&&B.type!=="newline"&&B.type!=="comma"&&a(B.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white space"),l=!1),h&&(o&&B.type!=="comment"&&B.type!=="newline"&&a(h,"T\
AB_AS_INDENT","Tabs are not allowed as indentation"),h=null),B.type){case"space":!C&&(E!=="doc-start"||Q?.type!=="flow-collection")&&B.source.includes("	")&&(h=B),s=!0;break;case"comment":{s||a(B,"MIS\
SING_CHAR","Comments must be separated from other tokens by white space characters");const p=B.source.substring(1)||" ";e?e+=n+p:e=p,n="",o=!1;break}case"newline":o?e?e+=B.source:(!S||E!=="seq-item-in\
d")&&(t=!0):n+=B.source,o=!0,r=!0,(w||m)&&(y=B),s=!0;break;case"anchor":w&&a(B,"MULTIPLE_ANCHORS","A node can have at most one anchor"),B.source.endsWith(":")&&a(B.offset+B.source.length-1,"BAD_ALIAS",
"Anchor ending in : is ambiguous",!0),w=B,b??(b=B.offset),o=!1,s=!1,l=!0;break;case"tag":{m&&a(B,"MULTIPLE_TAGS","A node can have at most one tag"),m=B,b??(b=B.offset),o=!1,s=!1,l=!0;break}case E:(w||
m)&&a(B,"BAD_PROP_ORDER",`Anchors and tags must be after the ${B.source} indicator`),S&&a(B,"UNEXPECTED_TOKEN",`Unexpected ${B.source} in ${C??"collection"}`),S=B,o=E==="seq-item-ind"||E==="explicit-k\
ey-ind",s=!1;break;case"comma":if(C){k&&a(B,"UNEXPECTED_TOKEN",`Unexpected , in ${C}`),k=B,o=!1,s=!1;break}default:a(B,"UNEXPECTED_TOKEN",`Unexpected ${B.type} token`),o=!1,s=!1}const d=u[u.length-1],
f=d?d.offset+d.source.length:g;return l&&Q&&Q.type!=="space"&&Q.type!=="newline"&&Q.type!=="comma"&&(Q.type!=="scalar"||Q.source!=="")&&a(Q.offset,"MISSING_CHAR","Tags and anchors must be separated fr\
om the next token by white space"),h&&(o&&h.indent<=A||Q?.type==="block-map"||Q?.type==="block-seq")&&a(h,"TAB_AS_INDENT","Tabs are not allowed as indentation"),{comma:k,found:S,spaceBefore:t,comment:e,
hasNewline:r,anchor:w,tag:m,newlineAfterProp:y,end:f,start:b??f}}L.resolveProps=c}),9499:(function(j,L){function c(u){if(!u)return null;switch(u.type){case"alias":case"scalar":case"double-quoted-scala\
r":case"single-quoted-scalar":if(u.source.includes(`
`))return!0;if(u.end){for(const C of u.end)if(C.type==="newline")return!0}return!1;case"flow-collection":for(const C of u.items){for(const E of C.start)if(E.type==="newline")return!0;if(C.sep){for(const E of C.
sep)if(E.type==="newline")return!0}if(c(C.key)||c(C.value))return!0}return!1;default:return!0}}L.containsNewline=c}),22599:(function(j,L){function c(u,C,E){if(C){E??(E=C.length);for(let Q=E-1;Q>=0;--Q){
let g=C[Q];switch(g.type){case"space":case"comment":case"newline":u-=g.source.length;continue}for(g=C[++Q];g?.type==="space";)u+=g.source.length,g=C[++Q];break}}return u}L.emptyScalarPosition=c}),74051:(function(j,L,c){
var u=c(9499);function C(E,Q,g){if(Q?.type==="flow-collection"){const a=Q.end[0];a.indent===E&&(a.source==="]"||a.source==="}")&&u.containsNewline(Q)&&g(a,"BAD_INDENT","Flow end indicator should be mo\
re indented than parent",!0)}}L.flowIndentCheck=C}),81187:(function(j,L,c){var u=c(41127);function C(E,Q,g){const{uniqueKeys:a}=E.options;if(a===!1)return!1;const A=typeof a=="function"?a:(i,t)=>i===t||
u.isScalar(i)&&u.isScalar(t)&&i.value===t.value;return Q.some(i=>A(i.key,g))}L.mapIncludes=C}),3021:(function(j,L,c){var u=c(4065),C=c(40101),E=c(41127),Q=c(57165),g=c(74043),a=c(45840),A=c(6829),i=c(
71596),t=c(83661),o=c(42404),s=c(61342);class e{constructor(l,h,w){this.commentBefore=null,this.comment=null,this.errors=[],this.warnings=[],Object.defineProperty(this,E.NODE_TYPE,{value:E.DOC});let m=null;
typeof h=="function"||Array.isArray(h)?m=h:w===void 0&&h&&(w=h,h=void 0);const y=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,logLevel:"warn",prettyErrors:!0,strict:!0,stringKeys:!1,uniqueKeys:!0,
version:"1.2"},w);this.options=y;let{version:k}=y;w?._directives?(this.directives=w._directives.atDocument(),this.directives.yaml.explicit&&(k=this.directives.yaml.version)):this.directives=new s.Directives(
{version:k}),this.setSchema(k,w),this.contents=l===void 0?null:this.createNode(l,m,w)}clone(){const l=Object.create(e.prototype,{[E.NODE_TYPE]:{value:E.DOC}});return l.commentBefore=this.commentBefore,
l.comment=this.comment,l.errors=this.errors.slice(),l.warnings=this.warnings.slice(),l.options=Object.assign({},this.options),this.directives&&(l.directives=this.directives.clone()),l.schema=this.schema.
clone(),l.contents=E.isNode(this.contents)?this.contents.clone(l.schema):this.contents,this.range&&(l.range=this.range.slice()),l}add(l){n(this.contents)&&this.contents.add(l)}addIn(l,h){n(this.contents)&&
this.contents.addIn(l,h)}createAlias(l,h){if(!l.anchor){const w=i.anchorNames(this);l.anchor=!h||w.has(h)?i.findNewAnchor(h||"a",w):h}return new u.Alias(l.anchor)}createNode(l,h,w){let m;if(typeof h==
"function")l=h.call({"":l},"",l),m=h;else if(Array.isArray(h)){const F=M=>typeof M=="number"||M instanceof String||M instanceof Number,v=h.filter(F).map(String);v.length>0&&(h=h.concat(v)),m=h}else w===
void 0&&h&&(w=h,h=void 0);const{aliasDuplicateObjects:y,anchorPrefix:k,flow:S,keepUndefined:b,onTagObj:d,tag:f}=w??{},{onAnchor:B,setAnchors:p,sourceObjects:T}=i.createNodeAnchors(this,k||"a"),D={aliasDuplicateObjects:y??
!0,keepUndefined:b??!1,onAnchor:B,onTagObj:d,replacer:m,schema:this.schema,sourceObjects:T},R=o.createNode(l,f,D);return S&&E.isCollection(R)&&(R.flow=!0),p(),R}createPair(l,h,w={}){const m=this.createNode(
l,null,w),y=this.createNode(h,null,w);return new Q.Pair(m,y)}delete(l){return n(this.contents)?this.contents.delete(l):!1}deleteIn(l){return C.isEmptyPath(l)?this.contents==null?!1:(this.contents=null,
!0):n(this.contents)?this.contents.deleteIn(l):!1}get(l,h){return E.isCollection(this.contents)?this.contents.get(l,h):void 0}getIn(l,h){return C.isEmptyPath(l)?!h&&E.isScalar(this.contents)?this.contents.
value:this.contents:E.isCollection(this.contents)?this.contents.getIn(l,h):void 0}has(l){return E.isCollection(this.contents)?this.contents.has(l):!1}hasIn(l){return C.isEmptyPath(l)?this.contents!==void 0:
E.isCollection(this.contents)?this.contents.hasIn(l):!1}set(l,h){this.contents==null?this.contents=C.collectionFromPath(this.schema,[l],h):n(this.contents)&&this.contents.set(l,h)}setIn(l,h){C.isEmptyPath(
l)?this.contents=h:this.contents==null?this.contents=C.collectionFromPath(this.schema,Array.from(l),h):n(this.contents)&&this.contents.setIn(l,h)}setSchema(l,h={}){typeof l=="number"&&(l=String(l));let w;
switch(l){case"1.1":this.directives?this.directives.yaml.version="1.1":this.directives=new s.Directives({version:"1.1"}),w={resolveKnownTags:!1,schema:"yaml-1.1"};break;case"1.2":case"next":this.directives?
this.directives.yaml.version=l:this.directives=new s.Directives({version:l}),w={resolveKnownTags:!0,schema:"core"};break;case null:this.directives&&delete this.directives,w=null;break;default:{const m=JSON.
stringify(l);throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${m}`)}}if(h.schema instanceof Object)this.schema=h.schema;else if(w)this.schema=new a.Schema(Object.assign(w,
h));else throw new Error("With a null YAML version, the { schema: Schema } option is required")}toJS({json:l,jsonArg:h,mapAsMap:w,maxAliasCount:m,onAnchor:y,reviver:k}={}){const S={anchors:new Map,doc:this,
keep:!l,mapAsMap:w===!0,mapKeyWarned:!1,maxAliasCount:typeof m=="number"?m:100},b=g.toJS(this.contents,h??"",S);if(typeof y=="function")for(const{count:d,res:f}of S.anchors.values())y(f,d);return typeof k==
"function"?t.applyReviver(k,{"":b},"",b):b}toJSON(l,h){return this.toJS({json:!0,jsonArg:l,mapAsMap:!1,onAnchor:h})}toString(l={}){if(this.errors.length>0)throw new Error("Document with errors cannot \
be stringified");if("indent"in l&&(!Number.isInteger(l.indent)||Number(l.indent)<=0)){const h=JSON.stringify(l.indent);throw new Error(`"indent" option must be a positive integer, not ${h}`)}return A.
stringifyDocument(this,l)}}function n(r){if(E.isCollection(r))return!0;throw new Error("Expected a YAML collection as document contents")}L.Document=e}),71596:(function(j,L,c){var u=c(41127),C=c(10204);
function E(A){if(/[\x00-\x19\s,[\]{}]/.test(A)){const t=`Anchor must not contain whitespace or control characters: ${JSON.stringify(A)}`;throw new Error(t)}return!0}function Q(A){const i=new Set;return C.
visit(A,{Value(t,o){o.anchor&&i.add(o.anchor)}}),i}function g(A,i){for(let t=1;;++t){const o=`${A}${t}`;if(!i.has(o))return o}}function a(A,i){const t=[],o=new Map;let s=null;return{onAnchor:e=>{t.push(
e),s??(s=Q(A));const n=g(i,s);return s.add(n),n},setAnchors:()=>{for(const e of t){const n=o.get(e);if(typeof n=="object"&&n.anchor&&(u.isScalar(n.node)||u.isCollection(n.node)))n.node.anchor=n.anchor;else{
const r=new Error("Failed to resolve repeated object (this should not happen)");throw r.source=e,r}}},sourceObjects:o}}L.anchorIsValid=E,L.anchorNames=Q,L.createNodeAnchors=a,L.findNewAnchor=g}),83661:(function(j,L){
function c(u,C,E,Q){if(Q&&typeof Q=="object")if(Array.isArray(Q))for(let g=0,a=Q.length;g<a;++g){const A=Q[g],i=c(u,Q,String(g),A);i===void 0?delete Q[g]:i!==A&&(Q[g]=i)}else if(Q instanceof Map)for(const g of Array.
from(Q.keys())){const a=Q.get(g),A=c(u,Q,g,a);A===void 0?Q.delete(g):A!==a&&Q.set(g,A)}else if(Q instanceof Set)for(const g of Array.from(Q)){const a=c(u,Q,g,g);a===void 0?Q.delete(g):a!==g&&(Q.delete(
g),Q.add(a))}else for(const[g,a]of Object.entries(Q)){const A=c(u,Q,g,a);A===void 0?delete Q[g]:A!==a&&(Q[g]=A)}return u.call(C,E,Q)}L.applyReviver=c}),42404:(function(j,L,c){var u=c(4065),C=c(41127),
E=c(63301);const Q="tag:yaml.org,2002:";function g(A,i,t){if(i){const o=t.filter(e=>e.tag===i),s=o.find(e=>!e.format)??o[0];if(!s)throw new Error(`Tag ${i} not found`);return s}return t.find(o=>o.identify?.(
A)&&!o.format)}function a(A,i,t){if(C.isDocument(A)&&(A=A.contents),C.isNode(A))return A;if(C.isPair(A)){const m=t.schema[C.MAP].createNode?.(t.schema,null,t);return m.items.push(A),m}(A instanceof String||
A instanceof Number||A instanceof Boolean||typeof BigInt<"u"&&A instanceof BigInt)&&(A=A.valueOf());const{aliasDuplicateObjects:o,onAnchor:s,onTagObj:e,schema:n,sourceObjects:r}=t;let l;if(o&&A&&typeof A==
"object"){if(l=r.get(A),l)return l.anchor??(l.anchor=s(A)),new u.Alias(l.anchor);l={anchor:null,node:null},r.set(A,l)}i?.startsWith("!!")&&(i=Q+i.slice(2));let h=g(A,i,n.tags);if(!h){if(A&&typeof A.toJSON==
"function"&&(A=A.toJSON()),!A||typeof A!="object"){const m=new E.Scalar(A);return l&&(l.node=m),m}h=A instanceof Map?n[C.MAP]:Symbol.iterator in Object(A)?n[C.SEQ]:n[C.MAP]}e&&(e(h),delete t.onTagObj);
const w=h?.createNode?h.createNode(t.schema,A,t):typeof h?.nodeClass?.from=="function"?h.nodeClass.from(t.schema,A,t):new E.Scalar(A);return i?w.tag=i:h.default||(w.tag=h.tag),l&&(l.node=w),w}L.createNode=
a}),61342:(function(j,L,c){var u=c(41127),C=c(10204);const E={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},Q=a=>a.replace(/[!,[\]{}]/g,A=>E[A]);class g{constructor(A,i){this.docStart=null,
this.docEnd=!1,this.yaml=Object.assign({},g.defaultYaml,A),this.tags=Object.assign({},g.defaultTags,i)}clone(){const A=new g(this.yaml,this.tags);return A.docStart=this.docStart,A}atDocument(){const A=new g(
this.yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.yaml={explicit:g.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign(
{},g.defaultTags);break}return A}add(A,i){this.atNextDocument&&(this.yaml={explicit:g.defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},g.defaultTags),this.atNextDocument=!1);const t=A.trim().
split(/[ \t]+/),o=t.shift();switch(o){case"%TAG":{if(t.length!==2&&(i(0,"%TAG directive should contain exactly two parts"),t.length<2))return!1;const[s,e]=t;return this.tags[s]=e,!0}case"%YAML":{if(this.
yaml.explicit=!0,t.length!==1)return i(0,"%YAML directive should contain exactly one part"),!1;const[s]=t;if(s==="1.1"||s==="1.2")return this.yaml.version=s,!0;{const e=/^\d+\.\d+$/.test(s);return i(6,
`Unsupported YAML version ${s}`,e),!1}}default:return i(0,`Unknown directive ${o}`,!0),!1}}tagName(A,i){if(A==="!")return"!";if(A[0]!=="!")return i(`Not a valid tag: ${A}`),null;if(A[1]==="<"){const e=A.
slice(2,-1);return e==="!"||e==="!!"?(i(`Verbatim tags aren't resolved, so ${A} is invalid.`),null):(A[A.length-1]!==">"&&i("Verbatim tags must end with a >"),e)}const[,t,o]=A.match(/^(.*!)([^!]*)$/s);
o||i(`The ${A} tag has no suffix`);const s=this.tags[t];if(s)try{return s+decodeURIComponent(o)}catch(e){return i(String(e)),null}return t==="!"?A:(i(`Could not resolve tag: ${A}`),null)}tagString(A){
for(const[i,t]of Object.entries(this.tags))if(A.startsWith(t))return i+Q(A.substring(t.length));return A[0]==="!"?A:`!<${A}>`}toString(A){const i=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:
[],t=Object.entries(this.tags);let o;if(A&&t.length>0&&u.isNode(A.contents)){const s={};C.visit(A.contents,(e,n)=>{u.isNode(n)&&n.tag&&(s[n.tag]=!0)}),o=Object.keys(s)}else o=[];for(const[s,e]of t)s===
"!!"&&e==="tag:yaml.org,2002:"||(!A||o.some(n=>n.startsWith(e)))&&i.push(`%TAG ${s} ${e}`);return i.join(`
`)}}g.defaultYaml={explicit:!1,version:"1.2"},g.defaultTags={"!!":"tag:yaml.org,2002:"},L.Directives=g}),91464:(function(j,L){class c extends Error{constructor(g,a,A,i){super(),this.name=g,this.code=A,
this.message=i,this.pos=a}}class u extends c{constructor(g,a,A){super("YAMLParseError",g,a,A)}}class C extends c{constructor(g,a,A){super("YAMLWarning",g,a,A)}}const E=(Q,g)=>a=>{if(a.pos[0]===-1)return;
a.linePos=a.pos.map(s=>g.linePos(s));const{line:A,col:i}=a.linePos[0];a.message+=` at line ${A}, column ${i}`;let t=i-1,o=Q.substring(g.lineStarts[A-1],g.lineStarts[A]).replace(/[\n\r]+$/,"");if(t>=60&&
o.length>80){const s=Math.min(t-39,o.length-79);o="\u2026"+o.substring(s),t-=s-1}if(o.length>80&&(o=o.substring(0,79)+"\u2026"),A>1&&/^ *$/.test(o.substring(0,t))){let s=Q.substring(g.lineStarts[A-2],
g.lineStarts[A-1]);s.length>80&&(s=s.substring(0,79)+`\u2026
`),o=s+o}if(/[^ ]/.test(o)){let s=1;const e=a.linePos[1];e?.line===A&&e.col>i&&(s=Math.max(1,Math.min(e.col-i,80-t)));const n=" ".repeat(t)+"^".repeat(s);a.message+=`:

${o}
${n}
`}};L.YAMLError=c,L.YAMLParseError=u,L.YAMLWarning=C,L.prettifyError=E}),38815:(function(j,L,c){var u,C=c(89984),E=c(3021),Q=c(45840),g=c(91464),a=c(4065),A=c(41127),i=c(57165),t=c(63301),o=c(84454),s=c(
92223),e=c(3461),n=c(40361),r=c(66628),l=c(3456),h=c(84047),w=c(10204);u=C.Composer,u=E.Document,u=Q.Schema,u=g.YAMLError,u=g.YAMLParseError,u=g.YAMLWarning,u=a.Alias,u=A.isAlias,u=A.isCollection,u=A.
isDocument,L.jh=A.isMap,L.Ll=A.isNode,u=A.isPair,L.jn=A.isScalar,L.oP=A.isSeq,u=i.Pair,u=t.Scalar,u=o.YAMLMap,u=s.YAMLSeq,u=e,u=n.Lexer,L.HN=r.LineCounter,u=l.Parser,L.qg=h.parse,u=h.parseAllDocuments,
L.Tp=h.parseDocument,L.As=h.stringify,L.YR=w.visit,u=w.visitAsync}),57249:(function(j,L,c){var u=c(932);function C(Q,...g){Q==="debug"&&console.log(...g)}function E(Q,g){(Q==="debug"||Q==="warn")&&(typeof u.
emitWarning=="function"?u.emitWarning(g):console.warn(g))}L.debug=C,L.warn=E}),4065:(function(j,L,c){var u=c(71596),C=c(10204),E=c(41127),Q=c(66673),g=c(74043);class a extends Q.NodeBase{constructor(t){
super(E.ALIAS),this.source=t,Object.defineProperty(this,"tag",{set(){throw new Error("Alias nodes cannot have tags")}})}resolve(t,o){if(o?.maxAliasCount===0)throw new ReferenceError("Alias resolution \
is disabled");let s;o?.aliasResolveCache?s=o.aliasResolveCache:(s=[],C.visit(t,{Node:(n,r)=>{(E.isAlias(r)||E.hasAnchor(r))&&s.push(r)}}),o&&(o.aliasResolveCache=s));let e;for(const n of s){if(n===this)
break;n.anchor===this.source&&(e=n)}if(e&&o){const{anchors:n,doc:r,maxAliasCount:l}=o;let h=n.get(e);if(h||(g.toJS(e,null,o),h=n.get(e)),h?.res===void 0){const w="This should not happen: Alias anchor \
was not resolved?";throw new ReferenceError(w)}if(l>=0&&(h.count+=1,h.aliasCount===0&&(h.aliasCount=A(r,e,n)),h.count*h.aliasCount>l)){const w="Excessive alias count indicates a resource exhaustion at\
tack";throw new ReferenceError(w)}}return e}toJSON(t,o){if(!o)return{source:this.source};const s=this.resolve(o.doc,o);if(!s){const e=`Unresolved alias (the anchor must be set before the alias): ${this.
source}`;throw new ReferenceError(e)}return o.anchors.get(s).res}toString(t,o,s){const e=`*${this.source}`;if(t){if(u.anchorIsValid(this.source),t.options.verifyAliasOrder&&!t.anchors.has(this.source)){
const n=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(n)}if(t.implicitKey)return`${e} `}return e}}function A(i,t,o){if(E.isAlias(t)){const s=t.resolve(i),
e=o&&s&&o.get(s);return e?e.count*e.aliasCount:0}else if(E.isCollection(t)){let s=0;for(const e of t.items){const n=A(i,e,o);n>s&&(s=n)}return s}else if(E.isPair(t)){const s=A(i,t.key,o),e=A(i,t.value,
o);return Math.max(s,e)}return 1}L.Alias=a}),40101:(function(j,L,c){var u=c(42404),C=c(41127),E=c(66673);function Q(A,i,t){let o=t;for(let s=i.length-1;s>=0;--s){const e=i[s];if(typeof e=="number"&&Number.
isInteger(e)&&e>=0){const n=[];n[e]=o,o=n}else o=new Map([[e,o]])}return u.createNode(o,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please \
report a bug.")},schema:A,sourceObjects:new Map})}const g=A=>A==null||typeof A=="object"&&!!A[Symbol.iterator]().next().done;class a extends E.NodeBase{constructor(i,t){super(i),Object.defineProperty(
this,"schema",{value:t,configurable:!0,enumerable:!1,writable:!0})}clone(i){const t=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return i&&(t.schema=i),t.items=t.items.
map(o=>C.isNode(o)||C.isPair(o)?o.clone(i):o),this.range&&(t.range=this.range.slice()),t}addIn(i,t){if(g(i))this.add(t);else{const[o,...s]=i,e=this.get(o,!0);if(C.isCollection(e))e.addIn(s,t);else if(e===
void 0&&this.schema)this.set(o,Q(this.schema,s,t));else throw new Error(`Expected YAML collection at ${o}. Remaining path: ${s}`)}}deleteIn(i){const[t,...o]=i;if(o.length===0)return this.delete(t);const s=this.
get(t,!0);if(C.isCollection(s))return s.deleteIn(o);throw new Error(`Expected YAML collection at ${t}. Remaining path: ${o}`)}getIn(i,t){const[o,...s]=i,e=this.get(o,!0);return s.length===0?!t&&C.isScalar(
e)?e.value:e:C.isCollection(e)?e.getIn(s,t):void 0}hasAllNullValues(i){return this.items.every(t=>{if(!C.isPair(t))return!1;const o=t.value;return o==null||i&&C.isScalar(o)&&o.value==null&&!o.commentBefore&&
!o.comment&&!o.tag})}hasIn(i){const[t,...o]=i;if(o.length===0)return this.has(t);const s=this.get(t,!0);return C.isCollection(s)?s.hasIn(o):!1}setIn(i,t){const[o,...s]=i;if(s.length===0)this.set(o,t);else{
const e=this.get(o,!0);if(C.isCollection(e))e.setIn(s,t);else if(e===void 0&&this.schema)this.set(o,Q(this.schema,s,t));else throw new Error(`Expected YAML collection at ${o}. Remaining path: ${s}`)}}}
L.Collection=a,L.collectionFromPath=Q,L.isEmptyPath=g}),66673:(function(j,L,c){var u=c(83661),C=c(41127),E=c(74043);class Q{constructor(a){Object.defineProperty(this,C.NODE_TYPE,{value:a})}clone(){const a=Object.
create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return this.range&&(a.range=this.range.slice()),a}toJS(a,{mapAsMap:A,maxAliasCount:i,onAnchor:t,reviver:o}={}){if(!C.isDocument(
a))throw new TypeError("A document argument is required");const s={anchors:new Map,doc:a,keep:!0,mapAsMap:A===!0,mapKeyWarned:!1,maxAliasCount:typeof i=="number"?i:100},e=E.toJS(this,"",s);if(typeof t==
"function")for(const{count:n,res:r}of s.anchors.values())t(r,n);return typeof o=="function"?u.applyReviver(o,{"":e},"",e):e}}L.NodeBase=Q}),57165:(function(j,L,c){var u=c(42404),C=c(59748),E=c(97104),
Q=c(41127);function g(A,i,t){const o=u.createNode(A,void 0,t),s=u.createNode(i,void 0,t);return new a(o,s)}class a{constructor(i,t=null){Object.defineProperty(this,Q.NODE_TYPE,{value:Q.PAIR}),this.key=
i,this.value=t}clone(i){let{key:t,value:o}=this;return Q.isNode(t)&&(t=t.clone(i)),Q.isNode(o)&&(o=o.clone(i)),new a(t,o)}toJSON(i,t){const o=t?.mapAsMap?new Map:{};return E.addPairToJSMap(t,o,this)}toString(i,t,o){
return i?.doc?C.stringifyPair(this,i,t,o):JSON.stringify(this)}}L.Pair=a,L.createPair=g}),63301:(function(j,L,c){var u=c(41127),C=c(66673),E=c(74043);const Q=a=>!a||typeof a!="function"&&typeof a!="ob\
ject";class g extends C.NodeBase{constructor(A){super(u.SCALAR),this.value=A}toJSON(A,i){return i?.keep?this.value:E.toJS(this.value,A,i)}toString(){return String(this.value)}}g.BLOCK_FOLDED="BLOCK_FO\
LDED",g.BLOCK_LITERAL="BLOCK_LITERAL",g.PLAIN="PLAIN",g.QUOTE_DOUBLE="QUOTE_DOUBLE",g.QUOTE_SINGLE="QUOTE_SINGLE",L.Scalar=g,L.isScalarValue=Q}),84454:(function(j,L,c){var u=c(61212),C=c(97104),E=c(40101),
Q=c(41127),g=c(57165),a=c(63301);function A(t,o){const s=Q.isScalar(o)?o.value:o;for(const e of t)if(Q.isPair(e)&&(e.key===o||e.key===s||Q.isScalar(e.key)&&e.key.value===s))return e}class i extends E.
Collection{static get tagName(){return"tag:yaml.org,2002:map"}constructor(o){super(Q.MAP,o),this.items=[]}static from(o,s,e){const{keepUndefined:n,replacer:r}=e,l=new this(o),h=(w,m)=>{if(typeof r=="f\
unction")m=r.call(s,w,m);else if(Array.isArray(r)&&!r.includes(w))return;(m!==void 0||n)&&l.items.push(g.createPair(w,m,e))};if(s instanceof Map)for(const[w,m]of s)h(w,m);else if(s&&typeof s=="object")
for(const w of Object.keys(s))h(w,s[w]);return typeof o.sortMapEntries=="function"&&l.items.sort(o.sortMapEntries),l}add(o,s){let e;Q.isPair(o)?e=o:!o||typeof o!="object"||!("key"in o)?e=new g.Pair(o,
o?.value):e=new g.Pair(o.key,o.value);const n=A(this.items,e.key),r=this.schema?.sortMapEntries;if(n){if(!s)throw new Error(`Key ${e.key} already set`);Q.isScalar(n.value)&&a.isScalarValue(e.value)?n.
value.value=e.value:n.value=e.value}else if(r){const l=this.items.findIndex(h=>r(e,h)<0);l===-1?this.items.push(e):this.items.splice(l,0,e)}else this.items.push(e)}delete(o){const s=A(this.items,o);return s?
this.items.splice(this.items.indexOf(s),1).length>0:!1}get(o,s){const n=A(this.items,o)?.value;return(!s&&Q.isScalar(n)?n.value:n)??void 0}has(o){return!!A(this.items,o)}set(o,s){this.add(new g.Pair(o,
s),!0)}toJSON(o,s,e){const n=e?new e:s?.mapAsMap?new Map:{};s?.onCreate&&s.onCreate(n);for(const r of this.items)C.addPairToJSMap(s,n,r);return n}toString(o,s,e){if(!o)return JSON.stringify(this);for(const n of this.
items)if(!Q.isPair(n))throw new Error(`Map items must all be pairs; found ${JSON.stringify(n)} instead`);return!o.allNullValues&&this.hasAllNullValues(!1)&&(o=Object.assign({},o,{allNullValues:!0})),u.
stringifyCollection(this,o,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:o.indent||"",onChompKeep:e,onComment:s})}}L.YAMLMap=i,L.findPair=A}),92223:(function(j,L,c){var u=c(42404),C=c(61212),
E=c(40101),Q=c(41127),g=c(63301),a=c(74043);class A extends E.Collection{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(o){super(Q.SEQ,o),this.items=[]}add(o){this.items.push(o)}delete(o){
const s=i(o);return typeof s!="number"?!1:this.items.splice(s,1).length>0}get(o,s){const e=i(o);if(typeof e!="number")return;const n=this.items[e];return!s&&Q.isScalar(n)?n.value:n}has(o){const s=i(o);
return typeof s=="number"&&s<this.items.length}set(o,s){const e=i(o);if(typeof e!="number")throw new Error(`Expected a valid index, not ${o}.`);const n=this.items[e];Q.isScalar(n)&&g.isScalarValue(s)?
n.value=s:this.items[e]=s}toJSON(o,s){const e=[];s?.onCreate&&s.onCreate(e);let n=0;for(const r of this.items)e.push(a.toJS(r,String(n++),s));return e}toString(o,s,e){return o?C.stringifyCollection(this,
o,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(o.indent||"")+"  ",onChompKeep:e,onComment:s}):JSON.stringify(this)}static from(o,s,e){const{replacer:n}=e,r=new this(o);if(s&&Symbol.
iterator in Object(s)){let l=0;for(let h of s){if(typeof n=="function"){const w=s instanceof Set?h:String(l++);h=n.call(s,w,h)}r.items.push(u.createNode(h,void 0,e))}}return r}}function i(t){let o=Q.isScalar(
t)?t.value:t;return o&&typeof o=="string"&&(o=Number(o)),typeof o=="number"&&Number.isInteger(o)&&o>=0?o:null}L.YAMLSeq=A}),97104:(function(j,L,c){var u=c(57249),C=c(90452),E=c(2148),Q=c(41127),g=c(74043);
function a(i,t,{key:o,value:s}){if(Q.isNode(o)&&o.addToJSMap)o.addToJSMap(i,t,s);else if(C.isMergeKey(i,o))C.addMergeToJSMap(i,t,s);else{const e=g.toJS(o,"",i);if(t instanceof Map)t.set(e,g.toJS(s,e,i));else if(t instanceof
Set)t.add(e);else{const n=A(o,e,i),r=g.toJS(s,n,i);n in t?Object.defineProperty(t,n,{value:r,writable:!0,enumerable:!0,configurable:!0}):t[n]=r}}return t}function A(i,t,o){if(t===null)return"";if(typeof t!=
"object")return String(t);if(Q.isNode(i)&&o?.doc){const s=E.createStringifyContext(o.doc,{});s.anchors=new Set;for(const n of o.anchors.keys())s.anchors.add(n.anchor);s.inFlow=!0,s.inStringifyKey=!0;const e=i.
toString(s);if(!o.mapKeyWarned){let n=JSON.stringify(e);n.length>40&&(n=n.substring(0,36)+'..."'),u.warn(o.doc.options.logLevel,`Keys with collection values will be stringified due to JS Object restri\
ctions: ${n}. Set mapAsMap: true to use object keys.`),o.mapKeyWarned=!0}return e}return JSON.stringify(t)}L.addPairToJSMap=a}),41127:(function(j,L){const c=Symbol.for("yaml.alias"),u=Symbol.for("yaml\
.document"),C=Symbol.for("yaml.map"),E=Symbol.for("yaml.pair"),Q=Symbol.for("yaml.scalar"),g=Symbol.for("yaml.seq"),a=Symbol.for("yaml.node.type"),A=h=>!!h&&typeof h=="object"&&h[a]===c,i=h=>!!h&&typeof h==
"object"&&h[a]===u,t=h=>!!h&&typeof h=="object"&&h[a]===C,o=h=>!!h&&typeof h=="object"&&h[a]===E,s=h=>!!h&&typeof h=="object"&&h[a]===Q,e=h=>!!h&&typeof h=="object"&&h[a]===g;function n(h){if(h&&typeof h==
"object")switch(h[a]){case C:case g:return!0}return!1}function r(h){if(h&&typeof h=="object")switch(h[a]){case c:case C:case Q:case g:return!0}return!1}const l=h=>(s(h)||n(h))&&!!h.anchor;L.ALIAS=c,L.
DOC=u,L.MAP=C,L.NODE_TYPE=a,L.PAIR=E,L.SCALAR=Q,L.SEQ=g,L.hasAnchor=l,L.isAlias=A,L.isCollection=n,L.isDocument=i,L.isMap=t,L.isNode=r,L.isPair=o,L.isScalar=s,L.isSeq=e}),74043:(function(j,L,c){var u=c(
41127);function C(E,Q,g){if(Array.isArray(E))return E.map((a,A)=>C(a,String(A),g));if(E&&typeof E.toJSON=="function"){if(!g||!u.hasAnchor(E))return E.toJSON(Q,g);const a={aliasCount:0,count:1,res:void 0};
g.anchors.set(E,a),g.onCreate=i=>{a.res=i,delete g.onCreate};const A=E.toJSON(Q,g);return g.onCreate&&g.onCreate(A),A}return typeof E=="bigint"&&!g?.keep?Number(E):E}L.toJS=C}),60110:(function(j,L,c){
var u=c(48913),C=c(76842),E=c(91464),Q=c(83069);function g(s,e=!0,n){if(s){const r=(l,h,w)=>{const m=typeof l=="number"?l:Array.isArray(l)?l[0]:l.offset;if(n)n(m,h,w);else throw new E.YAMLParseError([
m,m+1],h,w)};switch(s.type){case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return C.resolveFlowScalar(s,e,r);case"block-scalar":return u.resolveBlockScalar({options:{strict:e}},s,r)}}
return null}function a(s,e){const{implicitKey:n=!1,indent:r,inFlow:l=!1,offset:h=-1,type:w="PLAIN"}=e,m=Q.stringifyString({type:w,value:s},{implicitKey:n,indent:r>0?" ".repeat(r):"",inFlow:l,options:{
blockQuote:!0,lineWidth:-1}}),y=e.end??[{type:"newline",offset:-1,indent:r,source:`
`}];switch(m[0]){case"|":case">":{const k=m.indexOf(`
`),S=m.substring(0,k),b=m.substring(k+1)+`
`,d=[{type:"block-scalar-header",offset:h,indent:r,source:S}];return t(d,y)||d.push({type:"newline",offset:-1,indent:r,source:`
`}),{type:"block-scalar",offset:h,indent:r,props:d,source:b}}case'"':return{type:"double-quoted-scalar",offset:h,indent:r,source:m,end:y};case"'":return{type:"single-quoted-scalar",offset:h,indent:r,source:m,
end:y};default:return{type:"scalar",offset:h,indent:r,source:m,end:y}}}function A(s,e,n={}){let{afterKey:r=!1,implicitKey:l=!1,inFlow:h=!1,type:w}=n,m="indent"in s?s.indent:null;if(r&&typeof m=="numbe\
r"&&(m+=2),!w)switch(s.type){case"single-quoted-scalar":w="QUOTE_SINGLE";break;case"double-quoted-scalar":w="QUOTE_DOUBLE";break;case"block-scalar":{const k=s.props[0];if(k.type!=="block-scalar-header")
throw new Error("Invalid block scalar header");w=k.source[0]===">"?"BLOCK_FOLDED":"BLOCK_LITERAL";break}default:w="PLAIN"}const y=Q.stringifyString({type:w,value:e},{implicitKey:l||m===null,indent:m!==
null&&m>0?" ".repeat(m):"",inFlow:h,options:{blockQuote:!0,lineWidth:-1}});switch(y[0]){case"|":case">":i(s,y);break;case'"':o(s,y,"double-quoted-scalar");break;case"'":o(s,y,"single-quoted-scalar");break;default:
o(s,y,"scalar")}}function i(s,e){const n=e.indexOf(`
`),r=e.substring(0,n),l=e.substring(n+1)+`
`;if(s.type==="block-scalar"){const h=s.props[0];if(h.type!=="block-scalar-header")throw new Error("Invalid block scalar header");h.source=r,s.source=l}else{const{offset:h}=s,w="indent"in s?s.indent:-1,
m=[{type:"block-scalar-header",offset:h,indent:w,source:r}];t(m,"end"in s?s.end:void 0)||m.push({type:"newline",offset:-1,indent:w,source:`
`});for(const y of Object.keys(s))y!=="type"&&y!=="offset"&&delete s[y];Object.assign(s,{type:"block-scalar",indent:w,props:m,source:l})}}function t(s,e){if(e)for(const n of e)switch(n.type){case"spac\
e":case"comment":s.push(n);break;case"newline":return s.push(n),!0}return!1}function o(s,e,n){switch(s.type){case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":s.type=n,s.source=e;break;case"\
block-scalar":{const r=s.props.slice(1);let l=e.length;s.props[0].type==="block-scalar-header"&&(l-=s.props[0].source.length);for(const h of r)h.offset+=l;delete s.props,Object.assign(s,{type:n,source:e,
end:r});break}case"block-map":case"block-seq":{const l={type:"newline",offset:s.offset+e.length,indent:s.indent,source:`
`};delete s.items,Object.assign(s,{type:n,source:e,end:[l]});break}default:{const r="indent"in s?s.indent:-1,l="end"in s&&Array.isArray(s.end)?s.end.filter(h=>h.type==="space"||h.type==="comment"||h.type===
"newline"):[];for(const h of Object.keys(s))h!=="type"&&h!=="offset"&&delete s[h];Object.assign(s,{type:n,indent:r,source:e,end:l})}}}L.createScalarToken=a,L.resolveAsScalar=g,L.setScalarValue=A}),91733:(function(j,L){
const c=E=>"type"in E?u(E):C(E);function u(E){switch(E.type){case"block-scalar":{let Q="";for(const g of E.props)Q+=u(g);return Q+E.source}case"block-map":case"block-seq":{let Q="";for(const g of E.items)
Q+=C(g);return Q}case"flow-collection":{let Q=E.start.source;for(const g of E.items)Q+=C(g);for(const g of E.end)Q+=g.source;return Q}case"document":{let Q=C(E);if(E.end)for(const g of E.end)Q+=g.source;
return Q}default:{let Q=E.source;if("end"in E&&E.end)for(const g of E.end)Q+=g.source;return Q}}}function C({start:E,key:Q,sep:g,value:a}){let A="";for(const i of E)A+=i.source;if(Q&&(A+=u(Q)),g)for(const i of g)
A+=i.source;return a&&(A+=u(a)),A}L.stringify=c}),97715:(function(j,L){const c=Symbol("break visit"),u=Symbol("skip children"),C=Symbol("remove item");function E(g,a){"type"in g&&g.type==="document"&&
(g={start:g.start,value:g.value}),Q(Object.freeze([]),g,a)}E.BREAK=c,E.SKIP=u,E.REMOVE=C,E.itemAtPath=(g,a)=>{let A=g;for(const[i,t]of a){const o=A?.[i];if(o&&"items"in o)A=o.items[t];else return}return A},
E.parentCollection=(g,a)=>{const A=E.itemAtPath(g,a.slice(0,-1)),i=a[a.length-1][0],t=A?.[i];if(t&&"items"in t)return t;throw new Error("Parent collection not found")};function Q(g,a,A){let i=A(a,g);if(typeof i==
"symbol")return i;for(const t of["key","value"]){const o=a[t];if(o&&"items"in o){for(let s=0;s<o.items.length;++s){const e=Q(Object.freeze(g.concat([[t,s]])),o.items[s],A);if(typeof e=="number")s=e-1;else{
if(e===c)return c;e===C&&(o.items.splice(s,1),s-=1)}}typeof i=="function"&&t==="key"&&(i=i(a,g))}}return typeof i=="function"?i(a,g):i}L.visit=E}),3461:(function(j,L,c){var u=c(60110),C=c(91733),E=c(97715);
const Q="\uFEFF",g="",a="",A="",i=e=>!!e&&"items"in e,t=e=>!!e&&(e.type==="scalar"||e.type==="single-quoted-scalar"||e.type==="double-quoted-scalar"||e.type==="block-scalar");function o(e){switch(e){case Q:
return"<BOM>";case g:return"<DOC>";case a:return"<FLOW_END>";case A:return"<SCALAR>";default:return JSON.stringify(e)}}function s(e){switch(e){case Q:return"byte-order-mark";case g:return"doc-mode";case a:
return"flow-error-end";case A:return"scalar";case"---":return"doc-start";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow-map-end";case"[":return"flow-seq-start";case"\
]":return"flow-seq-end";case",":return"comma"}switch(e[0]){case" ":case"	":return"space";case"#":return"comment";case"%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"\
tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-scalar";case"|":case">":return"block-scalar-header"}return null}L.createScalarToken=u.createScalarToken,L.resolveAsScalar=u.resolveAsScalar,
L.setScalarValue=u.setScalarValue,L.stringify=C.stringify,L.visit=E.visit,L.BOM=Q,L.DOCUMENT=g,L.FLOW_END=a,L.SCALAR=A,L.isCollection=i,L.isScalar=t,L.prettyToken=o,L.tokenType=s}),40361:(function(j,L,c){
var u=c(3461);function C(t){switch(t){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}const E=new Set("0123456789ABCDEFabcdef"),Q=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),g=new Set(",[]{}"),
a=new Set(` ,[]{}
\r	`),A=t=>!t||a.has(t);class i{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,this.indentNext=0,this.indentValue=0,this.
lineEndPos=null,this.next=null,this.pos=0}*lex(o,s=!1){if(o){if(typeof o!="string")throw TypeError("source is not a string");this.buffer=this.buffer?this.buffer+o:o,this.lineEndPos=null}this.atEnd=!s;
let e=this.next??"stream";for(;e&&(s||this.hasChars(1));)e=yield*this.parseNext(e)}atLineEnd(){let o=this.pos,s=this.buffer[o];for(;s===" "||s==="	";)s=this.buffer[++o];return!s||s==="#"||s===`
`?!0:s==="\r"?this.buffer[o+1]===`
`:!1}charAt(o){return this.buffer[this.pos+o]}continueScalar(o){let s=this.buffer[o];if(this.indentNext>0){let e=0;for(;s===" ";)s=this.buffer[++e+o];if(s==="\r"){const n=this.buffer[e+o+1];if(n===`
`||!n&&!this.atEnd)return o+e+1}return s===`
`||e>=this.indentNext||!s&&!this.atEnd?o+e:-1}if(s==="-"||s==="."){const e=this.buffer.substr(o,3);if((e==="---"||e==="...")&&C(this.buffer[o+3]))return-1}return o}getLine(){let o=this.lineEndPos;return(typeof o!=
"number"||o!==-1&&o<this.pos)&&(o=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=o),o===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[o-1]==="\r"&&(o-=1),this.buffer.substring(this.pos,o))}hasChars(o){return this.pos+o<=this.buffer.length}setNext(o){
return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=o,null}peek(o){return this.buffer.substr(this.pos,o)}*parseNext(o){switch(o){case"stream":return yield*this.
parseStream();case"line-start":return yield*this.parseLineStart();case"block-start":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"\
quoted-scalar":return yield*this.parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let o=this.getLine();
if(o===null)return this.setNext("stream");if(o[0]===u.BOM&&(yield*this.pushCount(1),o=o.substring(1)),o[0]==="%"){let s=o.length,e=o.indexOf("#");for(;e!==-1;){const r=o[e-1];if(r===" "||r==="	"){s=e-
1;break}else e=o.indexOf("#",e+1)}for(;;){const r=o[s-1];if(r===" "||r==="	")s-=1;else break}const n=(yield*this.pushCount(s))+(yield*this.pushSpaces(!0));return yield*this.pushCount(o.length-n),this.
pushNewline(),"stream"}if(this.atLineEnd()){const s=yield*this.pushSpaces(!0);return yield*this.pushCount(o.length-s),yield*this.pushNewline(),"stream"}return yield u.DOCUMENT,yield*this.parseLineStart()}*parseLineStart(){
const o=this.charAt(0);if(!o&&!this.atEnd)return this.setNext("line-start");if(o==="-"||o==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");const s=this.peek(3);if((s==="---"||
s==="...")&&C(this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,s==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.indentNext>this.indentValue&&
!C(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){const[o,s]=this.peek(2);if(!s&&!this.atEnd)return this.setNext("block-start");if((o==="-"||o==="?"||
o===":")&&C(s)){const e=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=this.indentValue+1,this.indentValue+=e,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(
!0);const o=this.getLine();if(o===null)return this.setNext("doc");let s=yield*this.pushIndicators();switch(o[s]){case"#":yield*this.pushCount(o.length-s);case void 0:return yield*this.pushNewline(),yield*this.
parseLineStart();case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.pushUntil(A),"doc";case'\
"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return s+=yield*this.parseBlockScalarHeader(),s+=yield*this.pushSpaces(!0),yield*this.pushCount(o.length-s),yield*this.pushNewline(),yield*this.
parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){let o,s,e=-1;do o=yield*this.pushNewline(),o>0?(s=yield*this.pushSpaces(!1),this.indentValue=e=s):s=0,s+=yield*this.
pushSpaces(!0);while(o+s>0);const n=this.getLine();if(n===null)return this.setNext("flow");if((e!==-1&&e<this.indentNext&&n[0]!=="#"||e===0&&(n.startsWith("---")||n.startsWith("..."))&&C(n[3]))&&!(e===
this.indentNext-1&&this.flowLevel===1&&(n[0]==="]"||n[0]==="}")))return this.flowLevel=0,yield u.FLOW_END,yield*this.parseLineStart();let r=0;for(;n[r]===",";)r+=yield*this.pushCount(1),r+=yield*this.
pushSpaces(!0),this.flowKey=!1;switch(r+=yield*this.pushIndicators(),n[r]){case void 0:return"flow";case"#":return yield*this.pushCount(n.length-r),"flow";case"{":case"[":return yield*this.pushCount(1),
this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(A),"flow";case'\
"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case":":{const l=this.charAt(1);if(this.flowKey||C(l)||l===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(!0),
"flow"}default:return this.flowKey=!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){const o=this.charAt(0);let s=this.buffer.indexOf(o,this.pos+1);if(o==="'")for(;s!==-1&&this.buffer[s+1]==="'";)
s=this.buffer.indexOf("'",s+2);else for(;s!==-1;){let r=0;for(;this.buffer[s-1-r]==="\\";)r+=1;if(r%2===0)break;s=this.buffer.indexOf('"',s+1)}const e=this.buffer.substring(0,s);let n=e.indexOf(`
`,this.pos);if(n!==-1){for(;n!==-1;){const r=this.continueScalar(n+1);if(r===-1)break;n=e.indexOf(`
`,r)}n!==-1&&(s=n-(e[n-1]==="\r"?2:1))}if(s===-1){if(!this.atEnd)return this.setNext("quoted-scalar");s=this.buffer.length}return yield*this.pushToIndex(s+1,!1),this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){
this.blockScalarIndent=-1,this.blockScalarKeep=!1;let o=this.pos;for(;;){const s=this.buffer[++o];if(s==="+")this.blockScalarKeep=!0;else if(s>"0"&&s<="9")this.blockScalarIndent=Number(s)-1;else if(s!==
"-")break}return yield*this.pushUntil(s=>C(s)||s==="#")}*parseBlockScalar(){let o=this.pos-1,s=0,e;e:for(let r=this.pos;e=this.buffer[r];++r)switch(e){case" ":s+=1;break;case`
`:o=r,s=0;break;case"\r":{const l=this.buffer[r+1];if(!l&&!this.atEnd)return this.setNext("block-scalar");if(l===`
`)break}default:break e}if(!e&&!this.atEnd)return this.setNext("block-scalar");if(s>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=s:this.indentNext=this.blockScalarIndent+(this.indentNext===
0?1:this.indentNext);do{const r=this.continueScalar(o+1);if(r===-1)break;o=this.buffer.indexOf(`
`,r)}while(o!==-1);if(o===-1){if(!this.atEnd)return this.setNext("block-scalar");o=this.buffer.length}}let n=o+1;for(e=this.buffer[n];e===" ";)e=this.buffer[++n];if(e==="	"){for(;e==="	"||e===" "||e===
"\r"||e===`
`;)e=this.buffer[++n];o=n-1}else if(!this.blockScalarKeep)do{let r=o-1,l=this.buffer[r];l==="\r"&&(l=this.buffer[--r]);const h=r;for(;l===" ";)l=this.buffer[--r];if(l===`
`&&r>=this.pos&&r+1+s>h)o=r;else break}while(!0);return yield u.SCALAR,yield*this.pushToIndex(o+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){const o=this.flowLevel>0;let s=this.pos-1,e=this.pos-
1,n;for(;n=this.buffer[++e];)if(n===":"){const r=this.buffer[e+1];if(C(r)||o&&g.has(r))break;s=e}else if(C(n)){let r=this.buffer[e+1];if(n==="\r"&&(r===`
`?(e+=1,n=`
`,r=this.buffer[e+1]):s=e),r==="#"||o&&g.has(r))break;if(n===`
`){const l=this.continueScalar(e+1);if(l===-1)break;e=Math.max(e,l-2)}}else{if(o&&g.has(n))break;s=e}return!n&&!this.atEnd?this.setNext("plain-scalar"):(yield u.SCALAR,yield*this.pushToIndex(s+1,!0),o?
"flow":"doc")}*pushCount(o){return o>0?(yield this.buffer.substr(this.pos,o),this.pos+=o,o):0}*pushToIndex(o,s){const e=this.buffer.slice(this.pos,o);return e?(yield e,this.pos+=e.length,e.length):(s&&
(yield""),0)}*pushIndicators(){let o=0;e:for(;;){switch(this.charAt(0)){case"!":o+=yield*this.pushTag(),o+=yield*this.pushSpaces(!0);continue e;case"&":o+=yield*this.pushUntil(A),o+=yield*this.pushSpaces(
!0);continue e;case"-":case"?":case":":{const s=this.flowLevel>0,e=this.charAt(1);if(C(e)||s&&g.has(e)){s?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,o+=yield*this.pushCount(1),
o+=yield*this.pushSpaces(!0);continue e}}}break e}return o}*pushTag(){if(this.charAt(1)==="<"){let o=this.pos+2,s=this.buffer[o];for(;!C(s)&&s!==">";)s=this.buffer[++o];return yield*this.pushToIndex(s===
">"?o+1:o,!1)}else{let o=this.pos+1,s=this.buffer[o];for(;s;)if(Q.has(s))s=this.buffer[++o];else if(s==="%"&&E.has(this.buffer[o+1])&&E.has(this.buffer[o+2]))s=this.buffer[o+=3];else break;return yield*this.
pushToIndex(o,!1)}}*pushNewline(){const o=this.buffer[this.pos];return o===`
`?yield*this.pushCount(1):o==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(o){let s=this.pos-1,e;do e=this.buffer[++s];while(e===" "||o&&e==="	");const n=s-this.pos;return n>0&&(yield this.buffer.substr(this.pos,n),this.pos=s),n}*pushUntil(o){
let s=this.pos,e=this.buffer[s];for(;!o(e);)e=this.buffer[++s];return yield*this.pushToIndex(s,!1)}}L.Lexer=i}),66628:(function(j,L){class c{constructor(){this.lineStarts=[],this.addNewLine=C=>this.lineStarts.
push(C),this.linePos=C=>{let E=0,Q=this.lineStarts.length;for(;E<Q;){const a=E+Q>>1;this.lineStarts[a]<C?E=a+1:Q=a}if(this.lineStarts[E]===C)return{line:E+1,col:1};if(E===0)return{line:0,col:C};const g=this.
lineStarts[E-1];return{line:E,col:C-g+1}}}}L.LineCounter=c}),3456:(function(j,L,c){var u=c(932),C=c(3461),E=c(40361);function Q(e,n){for(let r=0;r<e.length;++r)if(e[r].type===n)return!0;return!1}function g(e){
for(let n=0;n<e.length;++n)switch(e[n].type){case"space":case"comment":case"newline":break;default:return n}return-1}function a(e){switch(e?.type){case"alias":case"scalar":case"single-quoted-scalar":case"\
double-quoted-scalar":case"flow-collection":return!0;default:return!1}}function A(e){switch(e.type){case"document":return e.start;case"block-map":{const n=e.items[e.items.length-1];return n.sep??n.start}case"\
block-seq":return e.items[e.items.length-1].start;default:return[]}}function i(e){if(e.length===0)return[];let n=e.length;e:for(;--n>=0;)switch(e[n].type){case"doc-start":case"explicit-key-ind":case"m\
ap-value-ind":case"seq-item-ind":case"newline":break e}for(;e[++n]?.type==="space";);return e.splice(n,e.length)}function t(e,n){if(n.length<1e5)Array.prototype.push.apply(e,n);else for(let r=0;r<n.length;++r)
e.push(n[r])}function o(e){if(e.start.type==="flow-seq-start")for(const n of e.items)n.sep&&!n.value&&!Q(n.start,"explicit-key-ind")&&!Q(n.sep,"map-value-ind")&&(n.key&&(n.value=n.key),delete n.key,a(
n.value)?n.value.end?t(n.value.end,n.sep):n.value.end=n.sep:t(n.start,n.sep),delete n.sep)}class s{constructor(n){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=0,this.onKeyLine=!1,this.
stack=[],this.source="",this.type="",this.lexer=new E.Lexer,this.onNewLine=n}*parse(n,r=!1){this.onNewLine&&this.offset===0&&this.onNewLine(0);for(const l of this.lexer.lex(n,r))yield*this.next(l);r||
(yield*this.end())}*next(n){if(this.source=n,u.env.LOG_TOKENS&&console.log("|",C.prettyToken(n)),this.atScalar){this.atScalar=!1,yield*this.step(),this.offset+=n.length;return}const r=C.tokenType(n);if(r)
if(r==="scalar")this.atNewLine=!1,this.atScalar=!0,this.type="scalar";else{switch(this.type=r,yield*this.step(),r){case"newline":this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(this.offset+
n.length);break;case"space":this.atNewLine&&n[0]===" "&&(this.indent+=n.length);break;case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=n.length);break;case"d\
oc-mode":case"flow-error-end":return;default:this.atNewLine=!1}this.offset+=n.length}else{const l=`Not a YAML token: ${n}`;yield*this.pop({type:"error",offset:this.offset,message:l,source:n}),this.offset+=
n.length}}*end(){for(;this.stack.length>0;)yield*this.pop()}get sourceToken(){return{type:this.type,offset:this.offset,indent:this.indent,source:this.source}}*step(){const n=this.peek(1);if(this.type===
"doc-end"&&n?.type!=="doc-end"){for(;this.stack.length>0;)yield*this.pop();this.stack.push({type:"doc-end",offset:this.offset,source:this.source});return}if(!n)return yield*this.stream();switch(n.type){case"\
document":return yield*this.document(n);case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return yield*this.scalar(n);case"block-scalar":return yield*this.blockScalar(n);case"\
block-map":return yield*this.blockMap(n);case"block-seq":return yield*this.blockSequence(n);case"flow-collection":return yield*this.flowCollection(n);case"doc-end":return yield*this.documentEnd(n)}yield*this.
pop()}peek(n){return this.stack[this.stack.length-n]}*pop(n){const r=n??this.stack.pop();if(!r)yield{type:"error",offset:this.offset,source:"",message:"Tried to pop an empty stack"};else if(this.stack.
length===0)yield r;else{const l=this.peek(1);switch(r.type==="block-scalar"?r.indent="indent"in l?l.indent:0:r.type==="flow-collection"&&l.type==="document"&&(r.indent=0),r.type==="flow-collection"&&o(
r),l.type){case"document":l.value=r;break;case"block-scalar":l.props.push(r);break;case"block-map":{const h=l.items[l.items.length-1];if(h.value){l.items.push({start:[],key:r,sep:[]}),this.onKeyLine=!0;
return}else if(h.sep)h.value=r;else{Object.assign(h,{key:r,sep:[]}),this.onKeyLine=!h.explicitKey;return}break}case"block-seq":{const h=l.items[l.items.length-1];h.value?l.items.push({start:[],value:r}):
h.value=r;break}case"flow-collection":{const h=l.items[l.items.length-1];!h||h.value?l.items.push({start:[],key:r,sep:[]}):h.sep?h.value=r:Object.assign(h,{key:r,sep:[]});return}default:yield*this.pop(),
yield*this.pop(r)}if((l.type==="document"||l.type==="block-map"||l.type==="block-seq")&&(r.type==="block-map"||r.type==="block-seq")){const h=r.items[r.items.length-1];h&&!h.sep&&!h.value&&h.start.length>
0&&g(h.start)===-1&&(r.indent===0||h.start.every(w=>w.type!=="comment"||w.indent<r.indent))&&(l.type==="document"?l.end=h.start:l.items.push({start:h.start}),r.items.splice(-1,1))}}}*stream(){switch(this.
type){case"directive-line":yield{type:"directive",offset:this.offset,source:this.source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mod\
e":case"doc-start":{const n={type:"document",offset:this.offset,start:[]};this.type==="doc-start"&&n.start.push(this.sourceToken),this.stack.push(n);return}}yield{type:"error",offset:this.offset,message:`\
Unexpected ${this.type} token in YAML stream`,source:this.source}}*document(n){if(n.value)return yield*this.lineEnd(n);switch(this.type){case"doc-start":{g(n.start)!==-1?(yield*this.pop(),yield*this.step()):
n.start.push(this.sourceToken);return}case"anchor":case"tag":case"space":case"comment":case"newline":n.start.push(this.sourceToken);return}const r=this.startBlockValue(n);r?this.stack.push(r):yield{type:"\
error",offset:this.offset,message:`Unexpected ${this.type} token in YAML document`,source:this.source}}*scalar(n){if(this.type==="map-value-ind"){const r=A(this.peek(2)),l=i(r);let h;n.end?(h=n.end,h.
push(this.sourceToken),delete n.end):h=[this.sourceToken];const w={type:"block-map",offset:n.offset,indent:n.indent,items:[{start:l,key:n,sep:h}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=w}else
yield*this.lineEnd(n)}*blockScalar(n){switch(this.type){case"space":case"comment":case"newline":n.props.push(this.sourceToken);return;case"scalar":if(n.source=this.source,this.atNewLine=!0,this.indent=
0,this.onNewLine){let r=this.source.indexOf(`
`)+1;for(;r!==0;)this.onNewLine(this.offset+r),r=this.source.indexOf(`
`,r)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(n){const r=n.items[n.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=!1,r.value){const l="end"in r.
value?r.value.end:void 0;(Array.isArray(l)?l[l.length-1]:void 0)?.type==="comment"?l?.push(this.sourceToken):n.items.push({start:[this.sourceToken]})}else r.sep?r.sep.push(this.sourceToken):r.start.push(
this.sourceToken);return;case"space":case"comment":if(r.value)n.items.push({start:[this.sourceToken]});else if(r.sep)r.sep.push(this.sourceToken);else{if(this.atIndentedComment(r.start,n.indent)){const h=n.
items[n.items.length-2]?.value?.end;if(Array.isArray(h)){t(h,r.start),h.push(this.sourceToken),n.items.pop();return}}r.start.push(this.sourceToken)}return}if(this.indent>=n.indent){const l=!this.onKeyLine&&
this.indent===n.indent,h=l&&(r.sep||r.explicitKey)&&this.type!=="seq-item-ind";let w=[];if(h&&r.sep&&!r.value){const m=[];for(let y=0;y<r.sep.length;++y){const k=r.sep[y];switch(k.type){case"newline":
m.push(y);break;case"space":break;case"comment":k.indent>n.indent&&(m.length=0);break;default:m.length=0}}m.length>=2&&(w=r.sep.splice(m[1]))}switch(this.type){case"anchor":case"tag":h||r.value?(w.push(
this.sourceToken),n.items.push({start:w}),this.onKeyLine=!0):r.sep?r.sep.push(this.sourceToken):r.start.push(this.sourceToken);return;case"explicit-key-ind":!r.sep&&!r.explicitKey?(r.start.push(this.sourceToken),
r.explicitKey=!0):h||r.value?(w.push(this.sourceToken),n.items.push({start:w,explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],
explicitKey:!0}]}),this.onKeyLine=!0;return;case"map-value-ind":if(r.explicitKey)if(r.sep)if(r.value)n.items.push({start:[],key:null,sep:[this.sourceToken]});else if(Q(r.sep,"map-value-ind"))this.stack.
push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:w,key:null,sep:[this.sourceToken]}]});else if(a(r.key)&&!Q(r.sep,"newline")){const m=i(r.start),y=r.key,k=r.sep;k.push(this.sourceToken),
delete r.key,delete r.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:m,key:y,sep:k}]})}else w.length>0?r.sep=r.sep.concat(w,this.sourceToken):r.sep.push(this.
sourceToken);else if(Q(r.start,"newline"))Object.assign(r,{key:null,sep:[this.sourceToken]});else{const m=i(r.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:m,
key:null,sep:[this.sourceToken]}]})}else r.sep?r.value||h?n.items.push({start:w,key:null,sep:[this.sourceToken]}):Q(r.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.
indent,items:[{start:[],key:null,sep:[this.sourceToken]}]}):r.sep.push(this.sourceToken):Object.assign(r,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"alias":case"scalar":case"singl\
e-quoted-scalar":case"double-quoted-scalar":{const m=this.flowScalar(this.type);h||r.value?(n.items.push({start:w,key:m,sep:[]}),this.onKeyLine=!0):r.sep?this.stack.push(m):(Object.assign(r,{key:m,sep:[]}),
this.onKeyLine=!0);return}default:{const m=this.startBlockValue(n);if(m){if(m.type==="block-seq"){if(!r.explicitKey&&r.sep&&!Q(r.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"\
Unexpected block-seq-ind on same line with key",source:this.source});return}}else l&&n.items.push({start:w});this.stack.push(m);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(n){const r=n.
items[n.items.length-1];switch(this.type){case"newline":if(r.value){const l="end"in r.value?r.value.end:void 0;(Array.isArray(l)?l[l.length-1]:void 0)?.type==="comment"?l?.push(this.sourceToken):n.items.
push({start:[this.sourceToken]})}else r.start.push(this.sourceToken);return;case"space":case"comment":if(r.value)n.items.push({start:[this.sourceToken]});else{if(this.atIndentedComment(r.start,n.indent)){
const h=n.items[n.items.length-2]?.value?.end;if(Array.isArray(h)){t(h,r.start),h.push(this.sourceToken),n.items.pop();return}}r.start.push(this.sourceToken)}return;case"anchor":case"tag":if(r.value||
this.indent<=n.indent)break;r.start.push(this.sourceToken);return;case"seq-item-ind":if(this.indent!==n.indent)break;r.value||Q(r.start,"seq-item-ind")?n.items.push({start:[this.sourceToken]}):r.start.
push(this.sourceToken);return}if(this.indent>n.indent){const l=this.startBlockValue(n);if(l){this.stack.push(l);return}}yield*this.pop(),yield*this.step()}*flowCollection(n){const r=n.items[n.items.length-
1];if(this.type==="flow-error-end"){let l;do yield*this.pop(),l=this.peek(1);while(l?.type==="flow-collection")}else if(n.end.length===0){switch(this.type){case"comma":case"explicit-key-ind":!r||r.sep?
n.items.push({start:[this.sourceToken]}):r.start.push(this.sourceToken);return;case"map-value-ind":!r||r.value?n.items.push({start:[],key:null,sep:[this.sourceToken]}):r.sep?r.sep.push(this.sourceToken):
Object.assign(r,{key:null,sep:[this.sourceToken]});return;case"space":case"comment":case"newline":case"anchor":case"tag":!r||r.value?n.items.push({start:[this.sourceToken]}):r.sep?r.sep.push(this.sourceToken):
r.start.push(this.sourceToken);return;case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{const h=this.flowScalar(this.type);!r||r.value?n.items.push({start:[],key:h,sep:[]}):
r.sep?this.stack.push(h):Object.assign(r,{key:h,sep:[]});return}case"flow-map-end":case"flow-seq-end":n.end.push(this.sourceToken);return}const l=this.startBlockValue(n);l?this.stack.push(l):(yield*this.
pop(),yield*this.step())}else{const l=this.peek(2);if(l.type==="block-map"&&(this.type==="map-value-ind"&&l.indent===n.indent||this.type==="newline"&&!l.items[l.items.length-1].sep))yield*this.pop(),yield*this.
step();else if(this.type==="map-value-ind"&&l.type!=="flow-collection"){const h=A(l),w=i(h);o(n);const m=n.end.splice(1,n.end.length);m.push(this.sourceToken);const y={type:"block-map",offset:n.offset,
indent:n.indent,items:[{start:w,key:n,sep:m}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=y}else yield*this.lineEnd(n)}}flowScalar(n){if(this.onNewLine){let r=this.source.indexOf(`
`)+1;for(;r!==0;)this.onNewLine(this.offset+r),r=this.source.indexOf(`
`,r)+1}return{type:n,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(n){switch(this.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return this.
flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"\
flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"\
explicit-key-ind":{this.onKeyLine=!0;const r=A(n),l=i(r);return l.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:l,explicitKey:!0}]}}case"map-value-ind":{
this.onKeyLine=!0;const r=A(n),l=i(r);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:l,key:null,sep:[this.sourceToken]}]}}}return null}atIndentedComment(n,r){return this.type!==
"comment"||this.indent<=r?!1:n.every(l=>l.type==="newline"||l.type==="space")}*documentEnd(n){this.type!=="doc-mode"&&(n.end?n.end.push(this.sourceToken):n.end=[this.sourceToken],this.type==="newline"&&
(yield*this.pop()))}*lineEnd(n){switch(this.type){case"comma":case"doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newl\
ine":this.onKeyLine=!1;default:n.end?n.end.push(this.sourceToken):n.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}}L.Parser=s}),84047:(function(j,L,c){var u=c(89984),C=c(3021),E=c(
91464),Q=c(57249),g=c(41127),a=c(66628),A=c(3456);function i(n){const r=n.prettyErrors!==!1;return{lineCounter:n.lineCounter||r&&new a.LineCounter||null,prettyErrors:r}}function t(n,r={}){const{lineCounter:l,
prettyErrors:h}=i(r),w=new A.Parser(l?.addNewLine),m=new u.Composer(r),y=Array.from(m.compose(w.parse(n)));if(h&&l)for(const k of y)k.errors.forEach(E.prettifyError(n,l)),k.warnings.forEach(E.prettifyError(
n,l));return y.length>0?y:Object.assign([],{empty:!0},m.streamInfo())}function o(n,r={}){const{lineCounter:l,prettyErrors:h}=i(r),w=new A.Parser(l?.addNewLine),m=new u.Composer(r);let y=null;for(const k of m.
compose(w.parse(n),!0,n.length))if(!y)y=k;else if(y.options.logLevel!=="silent"){y.errors.push(new E.YAMLParseError(k.range.slice(0,2),"MULTIPLE_DOCS","Source contains multiple documents; please use Y\
AML.parseAllDocuments()"));break}return h&&l&&(y.errors.forEach(E.prettifyError(n,l)),y.warnings.forEach(E.prettifyError(n,l))),y}function s(n,r,l){let h;typeof r=="function"?h=r:l===void 0&&r&&typeof r==
"object"&&(l=r);const w=o(n,l);if(!w)return null;if(w.warnings.forEach(m=>Q.warn(w.options.logLevel,m)),w.errors.length>0){if(w.options.logLevel!=="silent")throw w.errors[0];w.errors=[]}return w.toJS(
Object.assign({reviver:h},l))}function e(n,r,l){let h=null;if(typeof r=="function"||Array.isArray(r)?h=r:l===void 0&&r&&(l=r),typeof l=="string"&&(l=l.length),typeof l=="number"){const w=Math.round(l);
l=w<1?void 0:w>8?{indent:8}:{indent:w}}if(n===void 0){const{keepUndefined:w}=l??r??{};if(!w)return}return g.isDocument(n)&&!h?n.toString(l):new C.Document(n,h,l).toString(l)}L.parse=s,L.parseAllDocuments=
t,L.parseDocument=o,L.stringify=e}),45840:(function(j,L,c){var u=c(41127),C=c(47451),E=c(1706),Q=c(66464),g=c(90018);const a=(i,t)=>i.key<t.key?-1:i.key>t.key?1:0;class A{constructor({compat:t,customTags:o,
merge:s,resolveKnownTags:e,schema:n,sortMapEntries:r,toStringDefaults:l}){this.compat=Array.isArray(t)?g.getTags(t,"compat"):t?g.getTags(null,t):null,this.name=typeof n=="string"&&n||"core",this.knownTags=
e?g.coreKnownTags:{},this.tags=g.getTags(o,this.name,s),this.toStringOptions=l??null,Object.defineProperty(this,u.MAP,{value:C.map}),Object.defineProperty(this,u.SCALAR,{value:Q.string}),Object.defineProperty(
this,u.SEQ,{value:E.seq}),this.sortMapEntries=typeof r=="function"?r:r===!0?a:null}clone(){const t=Object.create(A.prototype,Object.getOwnPropertyDescriptors(this));return t.tags=this.tags.slice(),t}}
L.Schema=A}),47451:(function(j,L,c){var u=c(41127),C=c(84454);const E={collection:"map",default:!0,nodeClass:C.YAMLMap,tag:"tag:yaml.org,2002:map",resolve(Q,g){return u.isMap(Q)||g("Expected a mapping\
 for this tag"),Q},createNode:(Q,g,a)=>C.YAMLMap.from(Q,g,a)};L.map=E}),73632:(function(j,L,c){var u=c(63301);const C={identify:E=>E==null,createNode:()=>new u.Scalar(null),default:!0,tag:"tag:yaml.or\
g,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new u.Scalar(null),stringify:({source:E},Q)=>typeof E=="string"&&C.test.test(E)?E:Q.options.nullStr};L.nullTag=C}),1706:(function(j,L,c){var u=c(41127),
C=c(92223);const E={collection:"seq",default:!0,nodeClass:C.YAMLSeq,tag:"tag:yaml.org,2002:seq",resolve(Q,g){return u.isSeq(Q)||g("Expected a sequence for this tag"),Q},createNode:(Q,g,a)=>C.YAMLSeq.from(
Q,g,a)};L.seq=E}),66464:(function(j,L,c){var u=c(83069);const C={identify:E=>typeof E=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:E=>E,stringify(E,Q,g,a){return Q=Object.assign({actualString:!0},
Q),u.stringifyString(E,Q,g,a)}};L.string=C}),73959:(function(j,L,c){var u=c(63301);const C={identify:E=>typeof E=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,
resolve:E=>new u.Scalar(E[0]==="t"||E[0]==="T"),stringify({source:E,value:Q},g){if(E&&C.test.test(E)){const a=E[0]==="t"||E[0]==="T";if(Q===a)return E}return Q?g.options.trueStr:g.options.falseStr}};L.
boolTag=C}),38405:(function(j,L,c){var u=c(63301),C=c(28689);const E={identify:a=>typeof a=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:a=>a.
slice(-3).toLowerCase()==="nan"?NaN:a[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:C.stringifyNumber},Q={identify:a=>typeof a=="number",default:!0,tag:"tag:yaml.org,2002:float",
format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,resolve:a=>parseFloat(a),stringify(a){const A=Number(a.value);return isFinite(A)?A.toExponential():C.stringifyNumber(a)}},g={
identify:a=>typeof a=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,resolve(a){const A=new u.Scalar(parseFloat(a)),i=a.indexOf(".");return i!==-1&&a[a.length-
1]==="0"&&(A.minFractionDigits=a.length-i-1),A},stringify:C.stringifyNumber};L.float=g,L.floatExp=Q,L.floatNaN=E}),59874:(function(j,L,c){var u=c(28689);const C=i=>typeof i=="bigint"||Number.isInteger(
i),E=(i,t,o,{intAsBigInt:s})=>s?BigInt(i):parseInt(i.substring(t),o);function Q(i,t,o){const{value:s}=i;return C(s)&&s>=0?o+s.toString(t):u.stringifyNumber(i)}const g={identify:i=>C(i)&&i>=0,default:!0,
tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(i,t,o)=>E(i,2,8,o),stringify:i=>Q(i,8,"0o")},a={identify:C,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(i,t,o)=>E(
i,0,10,o),stringify:u.stringifyNumber},A={identify:i=>C(i)&&i>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(i,t,o)=>E(i,2,16,o),stringify:i=>Q(i,16,"0x")};L.int=
a,L.intHex=A,L.intOct=g}),70896:(function(j,L,c){var u=c(47451),C=c(73632),E=c(1706),Q=c(66464),g=c(73959),a=c(38405),A=c(59874);const i=[u.map,E.seq,Q.string,C.nullTag,g.boolTag,A.intOct,A.int,A.intHex,
a.floatNaN,a.floatExp,a.float];L.schema=i}),33559:(function(j,L,c){var u=c(63301),C=c(47451),E=c(1706);function Q(t){return typeof t=="bigint"||Number.isInteger(t)}const g=({value:t})=>JSON.stringify(
t),a=[{identify:t=>typeof t=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:t=>t,stringify:g},{identify:t=>t==null,createNode:()=>new u.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^null$/,
resolve:()=>null,stringify:g},{identify:t=>typeof t=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:t=>t==="true",stringify:g},{identify:Q,default:!0,tag:"tag:yaml.org\
,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(t,o,{intAsBigInt:s})=>s?BigInt(t):parseInt(t,10),stringify:({value:t})=>Q(t)?t.toString():JSON.stringify(t)},{identify:t=>typeof t=="number",default:!0,
tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,resolve:t=>parseFloat(t),stringify:g}],A={default:!0,tag:"",test:/^/,resolve(t,o){return o(`Unresolved plain\
 scalar ${JSON.stringify(t)}`),t}},i=[C.map,E.seq].concat(a,A);L.schema=i}),90018:(function(j,L,c){var u=c(47451),C=c(73632),E=c(1706),Q=c(66464),g=c(73959),a=c(38405),A=c(59874),i=c(70896),t=c(33559),
o=c(56083),s=c(90452),e=c(50303),n=c(18385),r=c(35913),l=c(81528),h=c(24371);const w=new Map([["core",i.schema],["failsafe",[u.map,E.seq,Q.string]],["json",t.schema],["yaml11",r.schema],["yaml-1.1",r.
schema]]),m={binary:o.binary,bool:g.boolTag,float:a.float,floatExp:a.floatExp,floatNaN:a.floatNaN,floatTime:h.floatTime,int:A.int,intHex:A.intHex,intOct:A.intOct,intTime:h.intTime,map:u.map,merge:s.merge,
null:C.nullTag,omap:e.omap,pairs:n.pairs,seq:E.seq,set:l.set,timestamp:h.timestamp},y={"tag:yaml.org,2002:binary":o.binary,"tag:yaml.org,2002:merge":s.merge,"tag:yaml.org,2002:omap":e.omap,"tag:yaml.o\
rg,2002:pairs":n.pairs,"tag:yaml.org,2002:set":l.set,"tag:yaml.org,2002:timestamp":h.timestamp};function k(S,b,d){const f=w.get(b);if(f&&!S)return d&&!f.includes(s.merge)?f.concat(s.merge):f.slice();let B=f;
if(!B)if(Array.isArray(S))B=[];else{const p=Array.from(w.keys()).filter(T=>T!=="yaml11").map(T=>JSON.stringify(T)).join(", ");throw new Error(`Unknown schema "${b}"; use one of ${p} or define customTa\
gs array`)}if(Array.isArray(S))for(const p of S)B=B.concat(p);else typeof S=="function"&&(B=S(B.slice()));return d&&(B=B.concat(s.merge)),B.reduce((p,T)=>{const D=typeof T=="string"?m[T]:T;if(!D){const R=JSON.
stringify(T),F=Object.keys(m).map(v=>JSON.stringify(v)).join(", ");throw new Error(`Unknown custom tag ${R}; use one of ${F}`)}return p.includes(D)||p.push(D),p},[])}L.coreKnownTags=y,L.getTags=k}),56083:(function(j,L,c){
var u=c(20181),C=c(63301),E=c(83069);const Q={identify:g=>g instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(g,a){if(typeof u.Buffer=="function")return u.Buffer.from(g,"base64");
if(typeof atob=="function"){const A=atob(g.replace(/[\n\r]/g,"")),i=new Uint8Array(A.length);for(let t=0;t<A.length;++t)i[t]=A.charCodeAt(t);return i}else return a("This environment does not support r\
eading binary tags; either Buffer or atob is required"),g},stringify({comment:g,type:a,value:A},i,t,o){if(!A)return"";const s=A;let e;if(typeof u.Buffer=="function")e=s instanceof u.Buffer?s.toString(
"base64"):u.Buffer.from(s.buffer).toString("base64");else if(typeof btoa=="function"){let n="";for(let r=0;r<s.length;++r)n+=String.fromCharCode(s[r]);e=btoa(n)}else throw new Error("This environment \
does not support writing binary tags; either Buffer or btoa is required");if(a??(a=C.Scalar.BLOCK_LITERAL),a!==C.Scalar.QUOTE_DOUBLE){const n=Math.max(i.options.lineWidth-i.indent.length,i.options.minContentWidth),
r=Math.ceil(e.length/n),l=new Array(r);for(let h=0,w=0;h<r;++h,w+=n)l[h]=e.substr(w,n);e=l.join(a===C.Scalar.BLOCK_LITERAL?`
`:" ")}return E.stringifyString({comment:g,type:a,value:e},i,t,o)}};L.binary=Q}),88398:(function(j,L,c){var u=c(63301);function C({value:g,source:a},A){return a&&(g?E:Q).test.test(a)?a:g?A.options.trueStr:
A.options.falseStr}const E={identify:g=>g===!0,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new u.Scalar(!0),stringify:C},Q={identify:g=>g===!1,
default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,resolve:()=>new u.Scalar(!1),stringify:C};L.falseTag=Q,L.trueTag=E}),35782:(function(j,L,c){var u=c(63301),C=c(
28689);const E={identify:a=>typeof a=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:a=>a.slice(-3).toLowerCase()==="nan"?NaN:a[0]==="-"?
Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:C.stringifyNumber},Q={identify:a=>typeof a=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
resolve:a=>parseFloat(a.replace(/_/g,"")),stringify(a){const A=Number(a.value);return isFinite(A)?A.toExponential():C.stringifyNumber(a)}},g={identify:a=>typeof a=="number",default:!0,tag:"tag:yaml.or\
g,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(a){const A=new u.Scalar(parseFloat(a.replace(/_/g,""))),i=a.indexOf(".");if(i!==-1){const t=a.substring(i+1).replace(/_/g,"");t[t.length-
1]==="0"&&(A.minFractionDigits=t.length)}return A},stringify:C.stringifyNumber};L.float=g,L.floatExp=Q,L.floatNaN=E}),10873:(function(j,L,c){var u=c(28689);const C=t=>typeof t=="bigint"||Number.isInteger(
t);function E(t,o,s,{intAsBigInt:e}){const n=t[0];if((n==="-"||n==="+")&&(o+=1),t=t.substring(o).replace(/_/g,""),e){switch(s){case 2:t=`0b${t}`;break;case 8:t=`0o${t}`;break;case 16:t=`0x${t}`;break}
const l=BigInt(t);return n==="-"?BigInt(-1)*l:l}const r=parseInt(t,s);return n==="-"?-1*r:r}function Q(t,o,s){const{value:e}=t;if(C(e)){const n=e.toString(o);return e<0?"-"+s+n.substr(1):s+n}return u.
stringifyNumber(t)}const g={identify:C,default:!0,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(t,o,s)=>E(t,2,2,s),stringify:t=>Q(t,2,"0b")},a={identify:C,default:!0,tag:"t\
ag:yaml.org,2002:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(t,o,s)=>E(t,1,8,s),stringify:t=>Q(t,8,"0")},A={identify:C,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9][0-9_]*$/,resolve:(t,o,s)=>E(
t,0,10,s),stringify:u.stringifyNumber},i={identify:C,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(t,o,s)=>E(t,2,16,s),stringify:t=>Q(t,16,"0x")};L.int=A,L.
intBin=g,L.intHex=i,L.intOct=a}),90452:(function(j,L,c){var u=c(41127),C=c(63301);const E="<<",Q={identify:t=>t===E||typeof t=="symbol"&&t.description===E,default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,
resolve:()=>Object.assign(new C.Scalar(Symbol(E)),{addToJSMap:a}),stringify:()=>E},g=(t,o)=>(Q.identify(o)||u.isScalar(o)&&(!o.type||o.type===C.Scalar.PLAIN)&&Q.identify(o.value))&&t?.doc.schema.tags.
some(s=>s.tag===Q.tag&&s.default);function a(t,o,s){const e=i(t,s);if(u.isSeq(e))for(const n of e.items)A(t,o,n);else if(Array.isArray(e))for(const n of e)A(t,o,n);else A(t,o,e)}function A(t,o,s){const e=i(
t,s);if(!u.isMap(e))throw new Error("Merge sources must be maps or map aliases");const n=e.toJSON(null,t,Map);for(const[r,l]of n)o instanceof Map?o.has(r)||o.set(r,l):o instanceof Set?o.add(r):Object.
prototype.hasOwnProperty.call(o,r)||Object.defineProperty(o,r,{value:l,writable:!0,enumerable:!0,configurable:!0});return o}function i(t,o){return t&&u.isAlias(o)?o.resolve(t.doc,t):o}L.addMergeToJSMap=
a,L.isMergeKey=g,L.merge=Q}),50303:(function(j,L,c){var u=c(41127),C=c(74043),E=c(84454),Q=c(92223),g=c(18385);class a extends Q.YAMLSeq{constructor(){super(),this.add=E.YAMLMap.prototype.add.bind(this),
this.delete=E.YAMLMap.prototype.delete.bind(this),this.get=E.YAMLMap.prototype.get.bind(this),this.has=E.YAMLMap.prototype.has.bind(this),this.set=E.YAMLMap.prototype.set.bind(this),this.tag=a.tag}toJSON(t,o){
if(!o)return super.toJSON(t);const s=new Map;o?.onCreate&&o.onCreate(s);for(const e of this.items){let n,r;if(u.isPair(e)?(n=C.toJS(e.key,"",o),r=C.toJS(e.value,n,o)):n=C.toJS(e,"",o),s.has(n))throw new Error(
"Ordered maps must not include duplicate keys");s.set(n,r)}return s}static from(t,o,s){const e=g.createPairs(t,o,s),n=new this;return n.items=e.items,n}}a.tag="tag:yaml.org,2002:omap";const A={collection:"\
seq",identify:i=>i instanceof Map,nodeClass:a,default:!1,tag:"tag:yaml.org,2002:omap",resolve(i,t){const o=g.resolvePairs(i,t),s=[];for(const{key:e}of o.items)u.isScalar(e)&&(s.includes(e.value)?t(`Or\
dered maps must not include duplicate keys: ${e.value}`):s.push(e.value));return Object.assign(new a,o)},createNode:(i,t,o)=>a.from(i,t,o)};L.YAMLOMap=a,L.omap=A}),18385:(function(j,L,c){var u=c(41127),
C=c(57165),E=c(63301),Q=c(92223);function g(i,t){if(u.isSeq(i))for(let o=0;o<i.items.length;++o){let s=i.items[o];if(!u.isPair(s)){if(u.isMap(s)){s.items.length>1&&t("Each pair must have its own seque\
nce indicator");const e=s.items[0]||new C.Pair(new E.Scalar(null));if(s.commentBefore&&(e.key.commentBefore=e.key.commentBefore?`${s.commentBefore}
${e.key.commentBefore}`:s.commentBefore),s.comment){const n=e.value??e.key;n.comment=n.comment?`${s.comment}
${n.comment}`:s.comment}s=e}i.items[o]=u.isPair(s)?s:new C.Pair(s)}}else t("Expected a sequence for this tag");return i}function a(i,t,o){const{replacer:s}=o,e=new Q.YAMLSeq(i);e.tag="tag:yaml.org,200\
2:pairs";let n=0;if(t&&Symbol.iterator in Object(t))for(let r of t){typeof s=="function"&&(r=s.call(t,String(n++),r));let l,h;if(Array.isArray(r))if(r.length===2)l=r[0],h=r[1];else throw new TypeError(
`Expected [key, value] tuple: ${r}`);else if(r&&r instanceof Object){const w=Object.keys(r);if(w.length===1)l=w[0],h=r[l];else throw new TypeError(`Expected tuple with one key, not ${w.length} keys`)}else
l=r;e.items.push(C.createPair(l,h,o))}return e}const A={collection:"seq",default:!1,tag:"tag:yaml.org,2002:pairs",resolve:g,createNode:a};L.createPairs=a,L.pairs=A,L.resolvePairs=g}),35913:(function(j,L,c){
var u=c(47451),C=c(73632),E=c(1706),Q=c(66464),g=c(56083),a=c(88398),A=c(35782),i=c(10873),t=c(90452),o=c(50303),s=c(18385),e=c(81528),n=c(24371);const r=[u.map,E.seq,Q.string,C.nullTag,a.trueTag,a.falseTag,
i.intBin,i.intOct,i.int,i.intHex,A.floatNaN,A.floatExp,A.float,g.binary,t.merge,o.omap,s.pairs,e.set,n.intTime,n.floatTime,n.timestamp];L.schema=r}),81528:(function(j,L,c){var u=c(41127),C=c(57165),E=c(
84454);class Q extends E.YAMLMap{constructor(A){super(A),this.tag=Q.tag}add(A){let i;u.isPair(A)?i=A:A&&typeof A=="object"&&"key"in A&&"value"in A&&A.value===null?i=new C.Pair(A.key,null):i=new C.Pair(
A,null),E.findPair(this.items,i.key)||this.items.push(i)}get(A,i){const t=E.findPair(this.items,A);return!i&&u.isPair(t)?u.isScalar(t.key)?t.key.value:t.key:t}set(A,i){if(typeof i!="boolean")throw new Error(
`Expected boolean value for set(key, value) in a YAML set, not ${typeof i}`);const t=E.findPair(this.items,A);t&&!i?this.items.splice(this.items.indexOf(t),1):!t&&i&&this.items.push(new C.Pair(A))}toJSON(A,i){
return super.toJSON(A,i,Set)}toString(A,i,t){if(!A)return JSON.stringify(this);if(this.hasAllNullValues(!0))return super.toString(Object.assign({},A,{allNullValues:!0}),i,t);throw new Error("Set items\
 must all have null values")}static from(A,i,t){const{replacer:o}=t,s=new this(A);if(i&&Symbol.iterator in Object(i))for(let e of i)typeof o=="function"&&(e=o.call(i,e,e)),s.items.push(C.createPair(e,
null,t));return s}}Q.tag="tag:yaml.org,2002:set";const g={collection:"map",identify:a=>a instanceof Set,nodeClass:Q,default:!1,tag:"tag:yaml.org,2002:set",createNode:(a,A,i)=>Q.from(a,A,i),resolve(a,A){
if(u.isMap(a)){if(a.hasAllNullValues(!0))return Object.assign(new Q,a);A("Set items must all have null values")}else A("Expected a mapping for this tag");return a}};L.YAMLSet=Q,L.set=g}),24371:(function(j,L,c){
var u=c(28689);function C(A,i){const t=A[0],o=t==="-"||t==="+"?A.substring(1):A,s=n=>i?BigInt(n):Number(n),e=o.replace(/_/g,"").split(":").reduce((n,r)=>n*s(60)+s(r),s(0));return t==="-"?s(-1)*e:e}function E(A){
let{value:i}=A,t=n=>n;if(typeof i=="bigint")t=n=>BigInt(n);else if(isNaN(i)||!isFinite(i))return u.stringifyNumber(A);let o="";i<0&&(o="-",i*=t(-1));const s=t(60),e=[i%s];return i<60?e.unshift(0):(i=(i-
e[0])/s,e.unshift(i%s),i>=60&&(i=(i-e[0])/s,e.unshift(i))),o+e.map(n=>String(n).padStart(2,"0")).join(":").replace(/000000\d*$/,"")}const Q={identify:A=>typeof A=="bigint"||Number.isInteger(A),default:!0,
tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,resolve:(A,i,{intAsBigInt:t})=>C(A,t),stringify:E},g={identify:A=>typeof A=="number",default:!0,tag:"tag:yaml.org,\
2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,resolve:A=>C(A,!1),stringify:E},a={identify:A=>A instanceof Date,default:!0,tag:"tag:yaml.org,2002:timestamp",test:RegExp(
"^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(A){const i=A.match(a.test);if(!i)throw new Error(
"!!timestamp expects a date, starting with yyyy-mm-dd");const[,t,o,s,e,n,r]=i.map(Number),l=i[7]?Number((i[7]+"00").substr(1,3)):0;let h=Date.UTC(t,o-1,s,e||0,n||0,r||0,l);const w=i[8];if(w&&w!=="Z"){
let m=C(w,!1);Math.abs(m)<30&&(m*=60),h-=6e4*m}return new Date(h)},stringify:({value:A})=>A?.toISOString().replace(/(T00:00:00)?\.000Z$/,"")??""};L.floatTime=g,L.intTime=Q,L.timestamp=a}),34475:(function(j,L){
const c="flow",u="block",C="quoted";function E(g,a,A="flow",{indentAtStart:i,lineWidth:t=80,minContentWidth:o=20,onFold:s,onOverflow:e}={}){if(!t||t<0)return g;t<o&&(o=0);const n=Math.max(1+o,1+t-a.length);
if(g.length<=n)return g;const r=[],l={};let h=t-a.length;typeof i=="number"&&(i>t-Math.max(2,o)?r.push(0):h=t-i);let w,m,y=!1,k=-1,S=-1,b=-1;A===u&&(k=Q(g,k,a.length),k!==-1&&(h=k+n));for(let f;f=g[k+=
1];){if(A===C&&f==="\\"){switch(S=k,g[k+1]){case"x":k+=3;break;case"u":k+=5;break;case"U":k+=9;break;default:k+=1}b=k}if(f===`
`)A===u&&(k=Q(g,k,a.length)),h=k+a.length+n,w=void 0;else{if(f===" "&&m&&m!==" "&&m!==`
`&&m!=="	"){const B=g[k+1];B&&B!==" "&&B!==`
`&&B!=="	"&&(w=k)}if(k>=h)if(w)r.push(w),h=w+n,w=void 0;else if(A===C){for(;m===" "||m==="	";)m=f,f=g[k+=1],y=!0;const B=k>b+1?k-2:S-1;if(l[B])return g;r.push(B),l[B]=!0,h=B+n,w=void 0}else y=!0}m=f}if(y&&
e&&e(),r.length===0)return g;s&&s();let d=g.slice(0,r[0]);for(let f=0;f<r.length;++f){const B=r[f],p=r[f+1]||g.length;B===0?d=`
${a}${g.slice(0,p)}`:(A===C&&l[B]&&(d+=`${g[B]}\\`),d+=`
${a}${g.slice(B+1,p)}`)}return d}function Q(g,a,A){let i=a,t=a+1,o=g[t];for(;o===" "||o==="	";)if(a<t+A)o=g[++a];else{do o=g[++a];while(o&&o!==`
`);i=a,t=a+1,o=g[t]}return i}L.FOLD_BLOCK=u,L.FOLD_FLOW=c,L.FOLD_QUOTED=C,L.foldFlowLines=E}),2148:(function(j,L,c){var u=c(71596),C=c(41127),E=c(59799),Q=c(83069);function g(t,o){const s=Object.assign(
{blockQuote:!0,commentString:E.stringifyComment,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,falseStr:"false",flowCollectionPadding:!0,
indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,trueStr:"true",verifyAliasOrder:!0},t.schema.toStringOptions,o);let e;switch(s.collectionStyle){case"\
block":e=!1;break;case"flow":e=!0;break;default:e=null}return{anchors:new Set,doc:t,flowCollectionPadding:s.flowCollectionPadding?" ":"",indent:"",indentStep:typeof s.indent=="number"?" ".repeat(s.indent):
"  ",inFlow:e,options:s}}function a(t,o){if(o.tag){const n=t.filter(r=>r.tag===o.tag);if(n.length>0)return n.find(r=>r.format===o.format)??n[0]}let s,e;if(C.isScalar(o)){e=o.value;let n=t.filter(r=>r.
identify?.(e));if(n.length>1){const r=n.filter(l=>l.test);r.length>0&&(n=r)}s=n.find(r=>r.format===o.format)??n.find(r=>!r.format)}else e=o,s=t.find(n=>n.nodeClass&&e instanceof n.nodeClass);if(!s){const n=e?.
constructor?.name??(e===null?"null":typeof e);throw new Error(`Tag not resolved for ${n} value`)}return s}function A(t,o,{anchors:s,doc:e}){if(!e.directives)return"";const n=[],r=(C.isScalar(t)||C.isCollection(
t))&&t.anchor;r&&u.anchorIsValid(r)&&(s.add(r),n.push(`&${r}`));const l=t.tag??(o.default?null:o.tag);return l&&n.push(e.directives.tagString(l)),n.join(" ")}function i(t,o,s,e){if(C.isPair(t))return t.
toString(o,s,e);if(C.isAlias(t)){if(o.doc.directives)return t.toString(o);if(o.resolvedAliases?.has(t))throw new TypeError("Cannot stringify circular structure without alias nodes");o.resolvedAliases?
o.resolvedAliases.add(t):o.resolvedAliases=new Set([t]),t=t.resolve(o.doc)}let n;const r=C.isNode(t)?t:o.doc.createNode(t,{onTagObj:w=>n=w});n??(n=a(o.doc.schema.tags,r));const l=A(r,n,o);l.length>0&&
(o.indentAtStart=(o.indentAtStart??0)+l.length+1);const h=typeof n.stringify=="function"?n.stringify(r,o,s,e):C.isScalar(r)?Q.stringifyString(r,o,s,e):r.toString(o,s,e);return l?C.isScalar(r)||h[0]===
"{"||h[0]==="["?`${l} ${h}`:`${l}
${o.indent}${h}`:h}L.createStringifyContext=g,L.stringify=i}),61212:(function(j,L,c){var u=c(41127),C=c(2148),E=c(59799);function Q(i,t,o){return(t.inFlow??i.flow?a:g)(i,t,o)}function g({comment:i,items:t},o,{
blockItemPrefix:s,flowChars:e,itemIndent:n,onChompKeep:r,onComment:l}){const{indent:h,options:{commentString:w}}=o,m=Object.assign({},o,{indent:n,type:null});let y=!1;const k=[];for(let b=0;b<t.length;++b){
const d=t[b];let f=null;if(u.isNode(d))!y&&d.spaceBefore&&k.push(""),A(o,k,d.commentBefore,y),d.comment&&(f=d.comment);else if(u.isPair(d)){const p=u.isNode(d.key)?d.key:null;p&&(!y&&p.spaceBefore&&k.
push(""),A(o,k,p.commentBefore,y))}y=!1;let B=C.stringify(d,m,()=>f=null,()=>y=!0);f&&(B+=E.lineComment(B,n,w(f))),y&&f&&(y=!1),k.push(s+B)}let S;if(k.length===0)S=e.start+e.end;else{S=k[0];for(let b=1;b<
k.length;++b){const d=k[b];S+=d?`
${h}${d}`:`
`}}return i?(S+=`
`+E.indentComment(w(i),h),l&&l()):y&&r&&r(),S}function a({items:i},t,{flowChars:o,itemIndent:s}){const{indent:e,indentStep:n,flowCollectionPadding:r,options:{commentString:l}}=t;s+=n;const h=Object.assign(
{},t,{indent:s,inFlow:!0,type:null});let w=!1,m=0;const y=[];for(let b=0;b<i.length;++b){const d=i[b];let f=null;if(u.isNode(d))d.spaceBefore&&y.push(""),A(t,y,d.commentBefore,!1),d.comment&&(f=d.comment);else if(u.
isPair(d)){const p=u.isNode(d.key)?d.key:null;p&&(p.spaceBefore&&y.push(""),A(t,y,p.commentBefore,!1),p.comment&&(w=!0));const T=u.isNode(d.value)?d.value:null;T?(T.comment&&(f=T.comment),T.commentBefore&&
(w=!0)):d.value==null&&p?.comment&&(f=p.comment)}f&&(w=!0);let B=C.stringify(d,h,()=>f=null);w||(w=y.length>m||B.includes(`
`)),b<i.length-1?B+=",":t.options.trailingComma&&(t.options.lineWidth>0&&(w||(w=y.reduce((p,T)=>p+T.length+2,2)+(B.length+2)>t.options.lineWidth)),w&&(B+=",")),f&&(B+=E.lineComment(B,s,l(f))),y.push(B),
m=y.length}const{start:k,end:S}=o;if(y.length===0)return k+S;if(!w){const b=y.reduce((d,f)=>d+f.length+2,2);w=t.options.lineWidth>0&&b>t.options.lineWidth}if(w){let b=k;for(const d of y)b+=d?`
${n}${e}${d}`:`
`;return`${b}
${e}${S}`}else return`${k}${r}${y.join(" ")}${r}${S}`}function A({indent:i,options:{commentString:t}},o,s,e){if(s&&e&&(s=s.replace(/^\n+/,"")),s){const n=E.indentComment(t(s),i);o.push(n.trimStart())}}
L.stringifyCollection=Q}),59799:(function(j,L){const c=E=>E.replace(/^(?!$)(?: $)?/gm,"#");function u(E,Q){return/^\n+$/.test(E)?E.substring(1):Q?E.replace(/^(?! *$)/gm,Q):E}const C=(E,Q,g)=>E.endsWith(
`
`)?u(g,Q):g.includes(`
`)?`
`+u(g,Q):(E.endsWith(" ")?"":" ")+g;L.indentComment=u,L.lineComment=C,L.stringifyComment=c}),6829:(function(j,L,c){var u=c(41127),C=c(2148),E=c(59799);function Q(g,a){const A=[];let i=a.directives===!0;
if(a.directives!==!1&&g.directives){const n=g.directives.toString(g);n?(A.push(n),i=!0):g.directives.docStart&&(i=!0)}i&&A.push("---");const t=C.createStringifyContext(g,a),{commentString:o}=t.options;
if(g.commentBefore){A.length!==1&&A.unshift("");const n=o(g.commentBefore);A.unshift(E.indentComment(n,""))}let s=!1,e=null;if(g.contents){if(u.isNode(g.contents)){if(g.contents.spaceBefore&&i&&A.push(
""),g.contents.commentBefore){const l=o(g.contents.commentBefore);A.push(E.indentComment(l,""))}t.forceBlockIndent=!!g.comment,e=g.contents.comment}const n=e?void 0:()=>s=!0;let r=C.stringify(g.contents,
t,()=>e=null,n);e&&(r+=E.lineComment(r,"",o(e))),(r[0]==="|"||r[0]===">")&&A[A.length-1]==="---"?A[A.length-1]=`--- ${r}`:A.push(r)}else A.push(C.stringify(g.contents,t));if(g.directives?.docEnd)if(g.
comment){const n=o(g.comment);n.includes(`
`)?(A.push("..."),A.push(E.indentComment(n,""))):A.push(`... ${n}`)}else A.push("...");else{let n=g.comment;n&&s&&(n=n.replace(/^\n+/,"")),n&&((!s||e)&&A[A.length-1]!==""&&A.push(""),A.push(E.indentComment(
o(n),"")))}return A.join(`
`)+`
`}L.stringifyDocument=Q}),28689:(function(j,L){function c({format:u,minFractionDigits:C,tag:E,value:Q}){if(typeof Q=="bigint")return String(Q);const g=typeof Q=="number"?Q:Number(Q);if(!isFinite(g))return isNaN(
g)?".nan":g<0?"-.inf":".inf";let a=Object.is(Q,-0)?"-0":JSON.stringify(Q);if(!u&&C&&(!E||E==="tag:yaml.org,2002:float")&&/^-?\d/.test(a)&&!a.includes("e")){let A=a.indexOf(".");A<0&&(A=a.length,a+=".");
let i=C-(a.length-A-1);for(;i-- >0;)a+="0"}return a}L.stringifyNumber=c}),59748:(function(j,L,c){var u=c(41127),C=c(63301),E=c(2148),Q=c(59799);function g({key:a,value:A},i,t,o){const{allNullValues:s,
doc:e,indent:n,indentStep:r,options:{commentString:l,indentSeq:h,simpleKeys:w}}=i;let m=u.isNode(a)&&a.comment||null;if(w){if(m)throw new Error("With simple keys, key nodes cannot have comments");if(u.
isCollection(a)||!u.isNode(a)&&typeof a=="object"){const R="With simple keys, collection cannot be used as a key value";throw new Error(R)}}let y=!w&&(!a||m&&A==null&&!i.inFlow||u.isCollection(a)||(u.
isScalar(a)?a.type===C.Scalar.BLOCK_FOLDED||a.type===C.Scalar.BLOCK_LITERAL:typeof a=="object"));i=Object.assign({},i,{allNullValues:!1,implicitKey:!y&&(w||!s),indent:n+r});let k=!1,S=!1,b=E.stringify(
a,i,()=>k=!0,()=>S=!0);if(!y&&!i.inFlow&&b.length>1024){if(w)throw new Error("With simple keys, single line scalar must not span more than 1024 characters");y=!0}if(i.inFlow){if(s||A==null)return k&&t&&
t(),b===""?"?":y?`? ${b}`:b}else if(s&&!w||A==null&&y)return b=`? ${b}`,m&&!k?b+=Q.lineComment(b,i.indent,l(m)):S&&o&&o(),b;k&&(m=null),y?(m&&(b+=Q.lineComment(b,i.indent,l(m))),b=`? ${b}
${n}:`):(b=`${b}:`,m&&(b+=Q.lineComment(b,i.indent,l(m))));let d,f,B;u.isNode(A)?(d=!!A.spaceBefore,f=A.commentBefore,B=A.comment):(d=!1,f=null,B=null,A&&typeof A=="object"&&(A=e.createNode(A))),i.implicitKey=
!1,!y&&!m&&u.isScalar(A)&&(i.indentAtStart=b.length+1),S=!1,!h&&r.length>=2&&!i.inFlow&&!y&&u.isSeq(A)&&!A.flow&&!A.tag&&!A.anchor&&(i.indent=i.indent.substring(2));let p=!1;const T=E.stringify(A,i,()=>p=
!0,()=>S=!0);let D=" ";if(m||d||f){if(D=d?`
`:"",f){const R=l(f);D+=`
${Q.indentComment(R,i.indent)}`}T===""&&!i.inFlow?D===`
`&&B&&(D=`

`):D+=`
${i.indent}`}else if(!y&&u.isCollection(A)){const R=T[0],F=T.indexOf(`
`),v=F!==-1,M=i.inFlow??A.flow??A.items.length===0;if(v||!M){let G=!1;if(v&&(R==="&"||R==="!")){let W=T.indexOf(" ");R==="&"&&W!==-1&&W<F&&T[W+1]==="!"&&(W=T.indexOf(" ",W+1)),(W===-1||F<W)&&(G=!0)}G||
(D=`
${i.indent}`)}}else(T===""||T[0]===`
`)&&(D="");return b+=D+T,i.inFlow?p&&t&&t():B&&!p?b+=Q.lineComment(b,i.indent,l(B)):S&&o&&o(),b}L.stringifyPair=g}),83069:(function(j,L,c){var u=c(63301),C=c(34475);const E=(n,r)=>({indentAtStart:r?n.
indent.length:n.indentAtStart,lineWidth:n.options.lineWidth,minContentWidth:n.options.minContentWidth}),Q=n=>/^(%|---|\.\.\.)/m.test(n);function g(n,r,l){if(!r||r<0)return!1;const h=r-l,w=n.length;if(w<=
h)return!1;for(let m=0,y=0;m<w;++m)if(n[m]===`
`){if(m-y>h)return!0;if(y=m+1,w-y<=h)return!1}return!0}function a(n,r){const l=JSON.stringify(n);if(r.options.doubleQuotedAsJSON)return l;const{implicitKey:h}=r,w=r.options.doubleQuotedMinMultiLineLength,
m=r.indent||(Q(n)?"  ":"");let y="",k=0;for(let S=0,b=l[S];b;b=l[++S])if(b===" "&&l[S+1]==="\\"&&l[S+2]==="n"&&(y+=l.slice(k,S)+"\\ ",S+=1,k=S,b="\\"),b==="\\")switch(l[S+1]){case"u":{y+=l.slice(k,S);
const d=l.substr(S+2,4);switch(d){case"0000":y+="\\0";break;case"0007":y+="\\a";break;case"000b":y+="\\v";break;case"001b":y+="\\e";break;case"0085":y+="\\N";break;case"00a0":y+="\\_";break;case"2028":
y+="\\L";break;case"2029":y+="\\P";break;default:d.substr(0,2)==="00"?y+="\\x"+d.substr(2):y+=l.substr(S,6)}S+=5,k=S+1}break;case"n":if(h||l[S+2]==='"'||l.length<w)S+=1;else{for(y+=l.slice(k,S)+`

`;l[S+2]==="\\"&&l[S+3]==="n"&&l[S+4]!=='"';)y+=`
`,S+=2;y+=m,l[S+2]===" "&&(y+="\\"),S+=1,k=S+1}break;default:S+=1}return y=k?y+l.slice(k):l,h?y:C.foldFlowLines(y,m,C.FOLD_QUOTED,E(r,!1))}function A(n,r){if(r.options.singleQuote===!1||r.implicitKey&&
n.includes(`
`)||/[ \t]\n|\n[ \t]/.test(n))return a(n,r);const l=r.indent||(Q(n)?"  ":""),h="'"+n.replace(/'/g,"''").replace(/\n+/g,`$&
${l}`)+"'";return r.implicitKey?h:C.foldFlowLines(h,l,C.FOLD_FLOW,E(r,!1))}function i(n,r){const{singleQuote:l}=r.options;let h;if(l===!1)h=a;else{const w=n.includes('"'),m=n.includes("'");w&&!m?h=A:m&&
!w?h=a:h=l?A:a}return h(n,r)}let t;try{t=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{t=/\n+(?!\n|$)/g}function o({comment:n,type:r,value:l},h,w,m){const{blockQuote:y,commentString:k,lineWidth:S}=h.options;if(!y||/\n[\t ]+$/.test(l))return i(l,h);const b=h.indent||(h.forceBlockIndent||
Q(l)?"  ":""),d=y==="literal"?!0:y==="folded"||r===u.Scalar.BLOCK_FOLDED?!1:r===u.Scalar.BLOCK_LITERAL?!0:!g(l,S,b.length);if(!l)return d?`|
`:`>
`;let f,B;for(B=l.length;B>0;--B){const W=l[B-1];if(W!==`
`&&W!=="	"&&W!==" ")break}let p=l.substring(B);const T=p.indexOf(`
`);T===-1?f="-":l===p||T!==p.length-1?(f="+",m&&m()):f="",p&&(l=l.slice(0,-p.length),p[p.length-1]===`
`&&(p=p.slice(0,-1)),p=p.replace(t,`$&${b}`));let D=!1,R,F=-1;for(R=0;R<l.length;++R){const W=l[R];if(W===" ")D=!0;else if(W===`
`)F=R;else break}let v=l.substring(0,F<R?F+1:R);v&&(l=l.substring(v.length),v=v.replace(/\n+/g,`$&${b}`));let G=(D?b?"2":"1":"")+f;if(n&&(G+=" "+k(n.replace(/ ?[\r\n]+/g," ")),w&&w()),!d){const W=l.replace(
/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${b}`);let K=!1;const Ie=E(h,!0);y!=="folded"&&r!==u.Scalar.BLOCK_FOLDED&&(Ie.onOverflow=()=>{K=!0});const Te=C.
foldFlowLines(`${v}${W}${p}`,b,C.FOLD_BLOCK,Ie);if(!K)return`>${G}
${b}${Te}`}return l=l.replace(/\n+/g,`$&${b}`),`|${G}
${b}${v}${l}${p}`}function s(n,r,l,h){const{type:w,value:m}=n,{actualString:y,implicitKey:k,indent:S,indentStep:b,inFlow:d}=r;if(k&&m.includes(`
`)||d&&/[[\]{},]/.test(m))return i(m,r);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(m))return k||d||!m.includes(`
`)?i(m,r):o(n,r,l,h);if(!k&&!d&&w!==u.Scalar.PLAIN&&m.includes(`
`))return o(n,r,l,h);if(Q(m)){if(S==="")return r.forceBlockIndent=!0,o(n,r,l,h);if(k&&S===b)return i(m,r)}const f=m.replace(/\n+/g,`$&
${S}`);if(y){const B=D=>D.default&&D.tag!=="tag:yaml.org,2002:str"&&D.test?.test(f),{compat:p,tags:T}=r.doc.schema;if(T.some(B)||p?.some(B))return i(m,r)}return k?f:C.foldFlowLines(f,S,C.FOLD_FLOW,E(r,
!1))}function e(n,r,l,h){const{implicitKey:w,inFlow:m}=r,y=typeof n.value=="string"?n:Object.assign({},n,{value:String(n.value)});let{type:k}=n;k!==u.Scalar.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.
test(y.value)&&(k=u.Scalar.QUOTE_DOUBLE);const S=d=>{switch(d){case u.Scalar.BLOCK_FOLDED:case u.Scalar.BLOCK_LITERAL:return w||m?i(y.value,r):o(y,r,l,h);case u.Scalar.QUOTE_DOUBLE:return a(y.value,r);case u.
Scalar.QUOTE_SINGLE:return A(y.value,r);case u.Scalar.PLAIN:return s(y,r,l,h);default:return null}};let b=S(k);if(b===null){const{defaultKeyType:d,defaultStringType:f}=r.options,B=w&&d||f;if(b=S(B),b===
null)throw new Error(`Unsupported default string type ${B}`)}return b}L.stringifyString=e}),10204:(function(j,L,c){var u=c(41127);const C=Symbol("break visit"),E=Symbol("skip children"),Q=Symbol("remo\
ve node");function g(e,n){const r=t(n);u.isDocument(e)?a(null,e.contents,r,Object.freeze([e]))===Q&&(e.contents=null):a(null,e,r,Object.freeze([]))}g.BREAK=C,g.SKIP=E,g.REMOVE=Q;function a(e,n,r,l){const h=o(
e,n,r,l);if(u.isNode(h)||u.isPair(h))return s(e,l,h),a(e,h,r,l);if(typeof h!="symbol"){if(u.isCollection(n)){l=Object.freeze(l.concat(n));for(let w=0;w<n.items.length;++w){const m=a(w,n.items[w],r,l);
if(typeof m=="number")w=m-1;else{if(m===C)return C;m===Q&&(n.items.splice(w,1),w-=1)}}}else if(u.isPair(n)){l=Object.freeze(l.concat(n));const w=a("key",n.key,r,l);if(w===C)return C;w===Q&&(n.key=null);
const m=a("value",n.value,r,l);if(m===C)return C;m===Q&&(n.value=null)}}return h}async function A(e,n){const r=t(n);u.isDocument(e)?await i(null,e.contents,r,Object.freeze([e]))===Q&&(e.contents=null):
await i(null,e,r,Object.freeze([]))}A.BREAK=C,A.SKIP=E,A.REMOVE=Q;async function i(e,n,r,l){const h=await o(e,n,r,l);if(u.isNode(h)||u.isPair(h))return s(e,l,h),i(e,h,r,l);if(typeof h!="symbol"){if(u.
isCollection(n)){l=Object.freeze(l.concat(n));for(let w=0;w<n.items.length;++w){const m=await i(w,n.items[w],r,l);if(typeof m=="number")w=m-1;else{if(m===C)return C;m===Q&&(n.items.splice(w,1),w-=1)}}}else if(u.
isPair(n)){l=Object.freeze(l.concat(n));const w=await i("key",n.key,r,l);if(w===C)return C;w===Q&&(n.key=null);const m=await i("value",n.value,r,l);if(m===C)return C;m===Q&&(n.value=null)}}return h}function t(e){
return typeof e=="object"&&(e.Collection||e.Node||e.Value)?Object.assign({Alias:e.Node,Map:e.Node,Scalar:e.Node,Seq:e.Node},e.Value&&{Map:e.Value,Scalar:e.Value,Seq:e.Value},e.Collection&&{Map:e.Collection,
Seq:e.Collection},e):e}function o(e,n,r,l){if(typeof r=="function")return r(e,n,l);if(u.isMap(n))return r.Map?.(e,n,l);if(u.isSeq(n))return r.Seq?.(e,n,l);if(u.isPair(n))return r.Pair?.(e,n,l);if(u.isScalar(
n))return r.Scalar?.(e,n,l);if(u.isAlias(n))return r.Alias?.(e,n,l)}function s(e,n,r){const l=n[n.length-1];if(u.isCollection(l))l.items[e]=r;else if(u.isPair(l))e==="key"?l.key=r:l.value=r;else if(u.
isDocument(l))l.contents=r;else{const h=u.isAlias(l)?"alias":"scalar";throw new Error(`Cannot replace node with ${h} parent`)}}L.visit=g,L.visitAsync=A}),81260:(function(j,L,c){c.d(L,{m:()=>Ze});var u=c(
13193),C=c(70857),E=c(24434),Q=c(35317),g=c(16928),a=c(42613),A=c(79896),i=function(z,q,Ae,ge){function De(xe){return xe instanceof Ae?xe:new Ae(function(ze){ze(xe)})}return new(Ae||(Ae=Promise))(function(xe,ze){
function ct(Oe){try{qe(ge.next(Oe))}catch(st){ze(st)}}function nt(Oe){try{qe(ge.throw(Oe))}catch(st){ze(st)}}function qe(Oe){Oe.done?xe(Oe.value):De(Oe.value).then(ct,nt)}qe((ge=ge.apply(z,q||[])).next())})};
const{chmod:t,copyFile:o,lstat:s,mkdir:e,open:n,readdir:r,rename:l,rm:h,rmdir:w,stat:m,symlink:y,unlink:k}=A.promises,S=process.platform==="win32";function b(z){return i(this,void 0,void 0,function*(){
const q=yield fs.promises.readlink(z);return S&&!q.endsWith("\\")?`${q}\\`:q})}const d=268435456,f=A.constants.O_RDONLY;function B(z){return i(this,void 0,void 0,function*(){try{yield m(z)}catch(q){if(q.
code==="ENOENT")return!1;throw q}return!0})}function p(z){return i(this,arguments,void 0,function*(q,Ae=!1){return(Ae?yield m(q):yield s(q)).isDirectory()})}function T(z){if(z=R(z),!z)throw new Error(
'isRooted() parameter "p" cannot be empty');return S?z.startsWith("\\")||/^[A-Z]:/i.test(z):z.startsWith("/")}function D(z,q){return i(this,void 0,void 0,function*(){let Ae;try{Ae=yield m(z)}catch(De){
De.code!=="ENOENT"&&console.log(`Unexpected error attempting to determine if executable file exists '${z}': ${De}`)}if(Ae&&Ae.isFile()){if(S){const De=g.extname(z).toUpperCase();if(q.some(xe=>xe.toUpperCase()===
De))return z}else if(F(Ae))return z}const ge=z;for(const De of q){z=ge+De,Ae=void 0;try{Ae=yield m(z)}catch(xe){xe.code!=="ENOENT"&&console.log(`Unexpected error attempting to determine if executable \
file exists '${z}': ${xe}`)}if(Ae&&Ae.isFile()){if(S){try{const xe=g.dirname(z),ze=g.basename(z).toUpperCase();for(const ct of yield r(xe))if(ze===ct.toUpperCase()){z=g.join(xe,ct);break}}catch(xe){console.
log(`Unexpected error attempting to determine the actual case of the file '${z}': ${xe}`)}return z}else if(F(Ae))return z}}return""})}function R(z){return z=z||"",S?(z=z.replace(/\//g,"\\"),z.replace(
/\\\\+/g,"\\")):z.replace(/\/\/+/g,"/")}function F(z){return(z.mode&1)>0||(z.mode&8)>0&&process.getgid!==void 0&&z.gid===process.getgid()||(z.mode&64)>0&&process.getuid!==void 0&&z.uid===process.getuid()}
function v(){var z;return(z=process.env.COMSPEC)!==null&&z!==void 0?z:"cmd.exe"}var M=function(z,q,Ae,ge){function De(xe){return xe instanceof Ae?xe:new Ae(function(ze){ze(xe)})}return new(Ae||(Ae=Promise))(
function(xe,ze){function ct(Oe){try{qe(ge.next(Oe))}catch(st){ze(st)}}function nt(Oe){try{qe(ge.throw(Oe))}catch(st){ze(st)}}function qe(Oe){Oe.done?xe(Oe.value):De(Oe.value).then(ct,nt)}qe((ge=ge.apply(
z,q||[])).next())})};function G(z,q){return M(this,arguments,void 0,function*(Ae,ge,De={}){const{force:xe,recursive:ze,copySourceDirectory:ct}=Ye(De),nt=(yield ioUtil.exists(ge))?yield ioUtil.stat(ge):
null;if(nt&&nt.isFile()&&!xe)return;const qe=nt&&nt.isDirectory()&&ct?path.join(ge,path.basename(Ae)):ge;if(!(yield ioUtil.exists(Ae)))throw new Error(`no such file or directory: ${Ae}`);if((yield ioUtil.
stat(Ae)).isDirectory())if(ze)yield Xe(Ae,qe,0,xe);else throw new Error(`Failed to copy. ${Ae} is a directory, but tried to copy without recursive flag.`);else{if(path.relative(Ae,qe)==="")throw new Error(
`'${qe}' and '${Ae}' are the same file`);yield ot(Ae,qe,xe)}})}function W(z,q){return M(this,arguments,void 0,function*(Ae,ge,De={}){if(yield ioUtil.exists(ge)){let xe=!0;if((yield ioUtil.isDirectory(
ge))&&(ge=path.join(ge,path.basename(Ae)),xe=yield ioUtil.exists(ge)),xe)if(De.force==null||De.force)yield K(ge);else throw new Error("Destination already exists")}yield Ie(path.dirname(ge)),yield ioUtil.
rename(Ae,ge)})}function K(z){return M(this,void 0,void 0,function*(){if(ioUtil.IS_WINDOWS&&/[*"<>|]/.test(z))throw new Error('File path must not contain `*`, `"`, `<`, `>` or `|` on Windows');try{yield ioUtil.
rm(z,{force:!0,maxRetries:3,recursive:!0,retryDelay:300})}catch(q){throw new Error(`File was unable to be removed ${q}`)}})}function Ie(z){return M(this,void 0,void 0,function*(){ok(z,"a path argument\
 must be provided"),yield ioUtil.mkdir(z,{recursive:!0})})}function Te(z,q){return M(this,void 0,void 0,function*(){if(!z)throw new Error("parameter 'tool' is required");if(q){const ge=yield Te(z,!1);
if(!ge)throw S?new Error(`Unable to locate executable file: ${z}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also\
 verify the file has a valid extension for an executable file.`):new Error(`Unable to locate executable file: ${z}. Please verify either the file path exists or the file can be found within a director\
y specified by the PATH environment variable. Also check the file mode to verify the file is executable.`);return ge}const Ae=yield Ge(z);return Ae&&Ae.length>0?Ae[0]:""})}function Ge(z){return M(this,
void 0,void 0,function*(){if(!z)throw new Error("parameter 'tool' is required");const q=[];if(S&&process.env.PATHEXT)for(const De of process.env.PATHEXT.split(g.delimiter))De&&q.push(De);if(T(z)){const De=yield D(
z,q);return De?[De]:[]}if(z.includes(g.sep))return[];const Ae=[];if(process.env.PATH)for(const De of process.env.PATH.split(g.delimiter))De&&Ae.push(De);const ge=[];for(const De of Ae){const xe=yield D(
g.join(De,z),q);xe&&ge.push(xe)}return ge})}function Ye(z){const q=z.force==null?!0:z.force,Ae=!!z.recursive,ge=z.copySourceDirectory==null?!0:!!z.copySourceDirectory;return{force:q,recursive:Ae,copySourceDirectory:ge}}
function Xe(z,q,Ae,ge){return M(this,void 0,void 0,function*(){if(Ae>=255)return;Ae++,yield Ie(q);const De=yield ioUtil.readdir(z);for(const xe of De){const ze=`${z}/${xe}`,ct=`${q}/${xe}`;(yield ioUtil.
lstat(ze)).isDirectory()?yield Xe(ze,ct,Ae,ge):yield ot(ze,ct,ge)}yield ioUtil.chmod(q,(yield ioUtil.stat(z)).mode)})}function ot(z,q,Ae){return M(this,void 0,void 0,function*(){if((yield ioUtil.lstat(
z)).isSymbolicLink()){try{yield ioUtil.lstat(q),yield ioUtil.unlink(q)}catch(De){De.code==="EPERM"&&(yield ioUtil.chmod(q,"0666"),yield ioUtil.unlink(q))}const ge=yield ioUtil.readlink(z);yield ioUtil.
symlink(ge,q,ioUtil.IS_WINDOWS?"junction":null)}else(!(yield ioUtil.exists(q))||Ae)&&(yield ioUtil.copyFile(z,q))})}var ut=c(53557),it=function(z,q,Ae,ge){function De(xe){return xe instanceof Ae?xe:new Ae(
function(ze){ze(xe)})}return new(Ae||(Ae=Promise))(function(xe,ze){function ct(Oe){try{qe(ge.next(Oe))}catch(st){ze(st)}}function nt(Oe){try{qe(ge.throw(Oe))}catch(st){ze(st)}}function qe(Oe){Oe.done?
xe(Oe.value):De(Oe.value).then(ct,nt)}qe((ge=ge.apply(z,q||[])).next())})};const et=process.platform==="win32";class ke extends E.EventEmitter{constructor(q,Ae,ge){if(super(),!q)throw new Error("Param\
eter 'toolPath' cannot be null or empty.");this.toolPath=q,this.args=Ae||[],this.options=ge||{}}_debug(q){this.options.listeners&&this.options.listeners.debug&&this.options.listeners.debug(q)}_getCommandString(q,Ae){
const ge=this._getSpawnFileName(),De=this._getSpawnArgs(q);let xe=Ae?"":"[command]";if(et)if(this._isCmdFile()){xe+=ge;for(const ze of De)xe+=` ${ze}`}else if(q.windowsVerbatimArguments){xe+=`"${ge}"`;
for(const ze of De)xe+=` ${ze}`}else{xe+=this._windowsQuoteCmdArg(ge);for(const ze of De)xe+=` ${this._windowsQuoteCmdArg(ze)}`}else{xe+=ge;for(const ze of De)xe+=` ${ze}`}return xe}_processLineBuffer(q,Ae,ge){
try{let De=Ae+q.toString(),xe=De.indexOf(C.EOL);for(;xe>-1;){const ze=De.substring(0,xe);ge(ze),De=De.substring(xe+C.EOL.length),xe=De.indexOf(C.EOL)}return De}catch(De){return this._debug(`error proc\
essing line. Failed with error ${De}`),""}}_getSpawnFileName(){return et&&this._isCmdFile()?process.env.COMSPEC||"cmd.exe":this.toolPath}_getSpawnArgs(q){if(et&&this._isCmdFile()){let Ae=`/D /S /C "${this.
_windowsQuoteCmdArg(this.toolPath)}`;for(const ge of this.args)Ae+=" ",Ae+=q.windowsVerbatimArguments?ge:this._windowsQuoteCmdArg(ge);return Ae+='"',[Ae]}return this.args}_endsWith(q,Ae){return q.endsWith(
Ae)}_isCmdFile(){const q=this.toolPath.toUpperCase();return this._endsWith(q,".CMD")||this._endsWith(q,".BAT")}_windowsQuoteCmdArg(q){if(!this._isCmdFile())return this._uvQuoteCmdArg(q);if(!q)return'"\
"';const Ae=[" ","	","&","(",")","[","]","{","}","^","=",";","!","'","+",",","`","~","|","<",">",'"'];let ge=!1;for(const ze of q)if(Ae.some(ct=>ct===ze)){ge=!0;break}if(!ge)return q;let De='"',xe=!0;
for(let ze=q.length;ze>0;ze--)De+=q[ze-1],xe&&q[ze-1]==="\\"?De+="\\":q[ze-1]==='"'?(xe=!0,De+='"'):xe=!1;return De+='"',De.split("").reverse().join("")}_uvQuoteCmdArg(q){if(!q)return'""';if(!q.includes(
" ")&&!q.includes("	")&&!q.includes('"'))return q;if(!q.includes('"')&&!q.includes("\\"))return`"${q}"`;let Ae='"',ge=!0;for(let De=q.length;De>0;De--)Ae+=q[De-1],ge&&q[De-1]==="\\"?Ae+="\\":q[De-1]===
'"'?(ge=!0,Ae+="\\"):ge=!1;return Ae+='"',Ae.split("").reverse().join("")}_cloneExecOptions(q){q=q||{};const Ae={cwd:q.cwd||process.cwd(),env:q.env||process.env,silent:q.silent||!1,windowsVerbatimArguments:q.
windowsVerbatimArguments||!1,failOnStdErr:q.failOnStdErr||!1,ignoreReturnCode:q.ignoreReturnCode||!1,delay:q.delay||1e4};return Ae.outStream=q.outStream||process.stdout,Ae.errStream=q.errStream||process.
stderr,Ae}_getSpawnOptions(q,Ae){q=q||{};const ge={};return ge.cwd=q.cwd,ge.env=q.env,ge.windowsVerbatimArguments=q.windowsVerbatimArguments||this._isCmdFile(),q.windowsVerbatimArguments&&(ge.argv0=`"${Ae}\
"`),ge}exec(){return it(this,void 0,void 0,function*(){return!T(this.toolPath)&&(this.toolPath.includes("/")||et&&this.toolPath.includes("\\"))&&(this.toolPath=g.resolve(process.cwd(),this.options.cwd||
process.cwd(),this.toolPath)),this.toolPath=yield Te(this.toolPath,!0),new Promise((q,Ae)=>it(this,void 0,void 0,function*(){this._debug(`exec tool: ${this.toolPath}`),this._debug("arguments:");for(const qe of this.
args)this._debug(`   ${qe}`);const ge=this._cloneExecOptions(this.options);!ge.silent&&ge.outStream&&ge.outStream.write(this._getCommandString(ge)+C.EOL);const De=new Me(ge,this.toolPath);if(De.on("de\
bug",qe=>{this._debug(qe)}),this.options.cwd&&!(yield B(this.options.cwd)))return Ae(new Error(`The cwd: ${this.options.cwd} does not exist!`));const xe=this._getSpawnFileName(),ze=Q.spawn(xe,this._getSpawnArgs(
ge),this._getSpawnOptions(this.options,xe));let ct="";ze.stdout&&ze.stdout.on("data",qe=>{this.options.listeners&&this.options.listeners.stdout&&this.options.listeners.stdout(qe),!ge.silent&&ge.outStream&&
ge.outStream.write(qe),ct=this._processLineBuffer(qe,ct,Oe=>{this.options.listeners&&this.options.listeners.stdline&&this.options.listeners.stdline(Oe)})});let nt="";if(ze.stderr&&ze.stderr.on("data",
qe=>{De.processStderr=!0,this.options.listeners&&this.options.listeners.stderr&&this.options.listeners.stderr(qe),!ge.silent&&ge.errStream&&ge.outStream&&(ge.failOnStdErr?ge.errStream:ge.outStream).write(
qe),nt=this._processLineBuffer(qe,nt,Oe=>{this.options.listeners&&this.options.listeners.errline&&this.options.listeners.errline(Oe)})}),ze.on("error",qe=>{De.processError=qe.message,De.processExited=
!0,De.processClosed=!0,De.CheckComplete()}),ze.on("exit",qe=>{De.processExitCode=qe,De.processExited=!0,this._debug(`Exit code ${qe} received from tool '${this.toolPath}'`),De.CheckComplete()}),ze.on(
"close",qe=>{De.processExitCode=qe,De.processExited=!0,De.processClosed=!0,this._debug(`STDIO streams have closed for tool '${this.toolPath}'`),De.CheckComplete()}),De.on("done",(qe,Oe)=>{ct.length>0&&
this.emit("stdline",ct),nt.length>0&&this.emit("errline",nt),ze.removeAllListeners(),qe?Ae(qe):q(Oe)}),this.options.input){if(!ze.stdin)throw new Error("child process missing stdin");ze.stdin.end(this.
options.input)}}))})}}function ie(z){const q=[];let Ae=!1,ge=!1,De="";function xe(ze){ge&&ze!=='"'&&(De+="\\"),De+=ze,ge=!1}for(let ze=0;ze<z.length;ze++){const ct=z.charAt(ze);if(ct==='"'){ge?xe(ct):
Ae=!Ae;continue}if(ct==="\\"&&ge){xe(ct);continue}if(ct==="\\"&&Ae){ge=!0;continue}if(ct===" "&&!Ae){De.length>0&&(q.push(De),De="");continue}xe(ct)}return De.length>0&&q.push(De.trim()),q}class Me extends E.
EventEmitter{constructor(q,Ae){if(super(),this.processClosed=!1,this.processError="",this.processExitCode=0,this.processExited=!1,this.processStderr=!1,this.delay=1e4,this.done=!1,this.timeout=null,!Ae)
throw new Error("toolPath must not be empty");this.options=q,this.toolPath=Ae,q.delay&&(this.delay=q.delay)}CheckComplete(){this.done||(this.processClosed?this._setResult():this.processExited&&(this.timeout=
(0,ut.setTimeout)(Me.HandleTimeout,this.delay,this)))}_debug(q){this.emit("debug",q)}_setResult(){let q;this.processExited&&(this.processError?q=new Error(`There was an error when attempting to execut\
e the process '${this.toolPath}'. This may indicate the process failed to start. Error: ${this.processError}`):this.processExitCode!==0&&!this.options.ignoreReturnCode?q=new Error(`The process '${this.
toolPath}' failed with exit code ${this.processExitCode}`):this.processStderr&&this.options.failOnStdErr&&(q=new Error(`The process '${this.toolPath}' failed because one or more lines were written to \
the STDERR stream`))),this.timeout&&(clearTimeout(this.timeout),this.timeout=null),this.done=!0,this.emit("done",q,this.processExitCode)}static HandleTimeout(q){if(!q.done){if(!q.processClosed&&q.processExited){
const Ae=`The STDIO streams did not close within ${q.delay/1e3} seconds of the exit event from process '${q.toolPath}'. This may indicate a child process inherited the STDIO streams and has not yet ex\
ited.`;q._debug(Ae)}q._setResult()}}}var de=function(z,q,Ae,ge){function De(xe){return xe instanceof Ae?xe:new Ae(function(ze){ze(xe)})}return new(Ae||(Ae=Promise))(function(xe,ze){function ct(Oe){try{
qe(ge.next(Oe))}catch(st){ze(st)}}function nt(Oe){try{qe(ge.throw(Oe))}catch(st){ze(st)}}function qe(Oe){Oe.done?xe(Oe.value):De(Oe.value).then(ct,nt)}qe((ge=ge.apply(z,q||[])).next())})};function Ze(z,q,Ae){
return de(this,void 0,void 0,function*(){const ge=ie(z);if(ge.length===0)throw new Error("Parameter 'commandLine' cannot be null or empty.");const De=ge[0];return q=ge.slice(1).concat(q||[]),new ke(De,
q,Ae).exec()})}function fe(z,q,Ae){return de(this,void 0,void 0,function*(){var ge,De;let xe="",ze="";const ct=new StringDecoder("utf8"),nt=new StringDecoder("utf8"),qe=(ge=Ae?.listeners)===null||ge===
void 0?void 0:ge.stdout,Oe=(De=Ae?.listeners)===null||De===void 0?void 0:De.stderr,st=Y=>{ze+=nt.write(Y),Oe&&Oe(Y)},gt=Y=>{xe+=ct.write(Y),qe&&qe(Y)},We=Object.assign(Object.assign({},Ae?.listeners),
{stdout:gt,stderr:st}),Ne=yield Ze(z,q,Object.assign(Object.assign({},Ae),{listeners:We}));return xe+=ct.end(),ze+=nt.end(),{exitCode:Ne,stdout:xe,stderr:ze}})}}),92413:(function(j,L,c){c.d(L,{_:()=>Tn,
Q:()=>Xt});var u=c(79896),C=c(70857);class E{constructor(){var ee,se,Be;if(this.payload={},process.env.GITHUB_EVENT_PATH)if((0,u.existsSync)(process.env.GITHUB_EVENT_PATH))this.payload=JSON.parse((0,u.
readFileSync)(process.env.GITHUB_EVENT_PATH,{encoding:"utf8"}));else{const we=process.env.GITHUB_EVENT_PATH;process.stdout.write(`GITHUB_EVENT_PATH ${we} does not exist${C.EOL}`)}this.eventName=process.
env.GITHUB_EVENT_NAME,this.sha=process.env.GITHUB_SHA,this.ref=process.env.GITHUB_REF,this.workflow=process.env.GITHUB_WORKFLOW,this.action=process.env.GITHUB_ACTION,this.actor=process.env.GITHUB_ACTOR,
this.job=process.env.GITHUB_JOB,this.runAttempt=parseInt(process.env.GITHUB_RUN_ATTEMPT,10),this.runNumber=parseInt(process.env.GITHUB_RUN_NUMBER,10),this.runId=parseInt(process.env.GITHUB_RUN_ID,10),
this.apiUrl=(ee=process.env.GITHUB_API_URL)!==null&&ee!==void 0?ee:"https://api.github.com",this.serverUrl=(se=process.env.GITHUB_SERVER_URL)!==null&&se!==void 0?se:"https://github.com",this.graphqlUrl=
(Be=process.env.GITHUB_GRAPHQL_URL)!==null&&Be!==void 0?Be:"https://api.github.com/graphql"}get issue(){const ee=this.payload;return Object.assign(Object.assign({},this.repo),{number:(ee.issue||ee.pull_request||
ee).number})}get repo(){if(process.env.GITHUB_REPOSITORY){const[ee,se]=process.env.GITHUB_REPOSITORY.split("/");return{owner:ee,repo:se}}if(this.payload.repository)return{owner:this.payload.repository.
owner.login,repo:this.payload.repository.name};throw new Error("context.repo requires a GITHUB_REPOSITORY environment variable like 'owner/repo'")}}var Q=c(89659),g=c(46752),a=function(P,ee,se,Be){function we(He){
return He instanceof se?He:new se(function(je){je(He)})}return new(se||(se=Promise))(function(He,je){function rt(St){try{Nt(Be.next(St))}catch(Lt){je(Lt)}}function It(St){try{Nt(Be.throw(St))}catch(Lt){
je(Lt)}}function Nt(St){St.done?He(St.value):we(St.value).then(rt,It)}Nt((Be=Be.apply(P,ee||[])).next())})};function A(P,ee){if(!P&&!ee.auth)throw new Error("Parameter token or opts.auth is required");
if(P&&ee.auth)throw new Error("Parameters token and opts.auth may not both be specified");return typeof ee.auth=="string"?ee.auth:`token ${P}`}function i(P){return new Q.HttpClient().getAgent(P)}function t(P){
return new Q.HttpClient().getAgentDispatcher(P)}function o(P){const ee=t(P);return(Be,we)=>a(this,void 0,void 0,function*(){return(0,g.fetch)(Be,Object.assign(Object.assign({},we),{dispatcher:ee}))})}
function s(){return process.env.GITHUB_API_URL||"https://api.github.com"}function e(P){var ee;const se=(ee=process.env.ACTIONS_ORCHESTRATION_ID)===null||ee===void 0?void 0:ee.trim();if(se){const we=`a\
ctions_orchestration_id/${se.replace(/[^a-z0-9_.-]/gi,"_")}`;return P?.includes(we)?P:`${P?`${P} `:""}${we}`}return P}function n(){return typeof navigator=="object"&&"userAgent"in navigator?navigator.
userAgent:typeof process=="object"&&process.version!==void 0?`Node.js/${process.version.substr(1)} (${process.platform}; ${process.arch})`:"<environment undetectable>"}function r(P,ee,se,Be){if(typeof se!=
"function")throw new Error("method for before hook must be a function");return Be||(Be={}),Array.isArray(ee)?ee.reverse().reduce((we,He)=>r.bind(null,P,He,we,Be),se)():Promise.resolve().then(()=>P.registry[ee]?
P.registry[ee].reduce((we,He)=>He.hook.bind(null,we,Be),se)():se(Be))}function l(P,ee,se,Be){const we=Be;P.registry[se]||(P.registry[se]=[]),ee==="before"&&(Be=(He,je)=>Promise.resolve().then(we.bind(
null,je)).then(He.bind(null,je))),ee==="after"&&(Be=(He,je)=>{let rt;return Promise.resolve().then(He.bind(null,je)).then(It=>(rt=It,we(rt,je))).then(()=>rt)}),ee==="error"&&(Be=(He,je)=>Promise.resolve().
then(He.bind(null,je)).catch(rt=>we(rt,je))),P.registry[se].push({hook:Be,orig:we})}function h(P,ee,se){if(!P.registry[ee])return;const Be=P.registry[ee].map(we=>we.orig).indexOf(se);Be!==-1&&P.registry[ee].
splice(Be,1)}const w=Function.bind,m=w.bind(w);function y(P,ee,se){const Be=m(h,null).apply(null,se?[ee,se]:[ee]);P.api={remove:Be},P.remove=Be,["before","error","after","wrap"].forEach(we=>{const He=se?
[ee,we,se]:[ee,we];P[we]=P.api[we]=m(l,null).apply(null,He)})}function k(){const P=Symbol("Singular"),ee={registry:{}},se=r.bind(null,ee,P);return y(se,ee,P),se}function S(){const P={registry:{}},ee=r.
bind(null,P);return y(ee,P),ee}const b={Singular:k,Collection:S};var d="0.0.0-development",f=`octokit-endpoint.js/${d} ${n()}`,B={method:"GET",baseUrl:"https://api.github.com",headers:{accept:"applica\
tion/vnd.github.v3+json","user-agent":f},mediaType:{format:""}};function p(P){return P?Object.keys(P).reduce((ee,se)=>(ee[se.toLowerCase()]=P[se],ee),{}):{}}function T(P){if(typeof P!="object"||P===null||
Object.prototype.toString.call(P)!=="[object Object]")return!1;const ee=Object.getPrototypeOf(P);if(ee===null)return!0;const se=Object.prototype.hasOwnProperty.call(ee,"constructor")&&ee.constructor;return typeof se==
"function"&&se instanceof se&&Function.prototype.call(se)===Function.prototype.call(P)}function D(P,ee){const se=Object.assign({},P);return Object.keys(ee).forEach(Be=>{T(ee[Be])?Be in P?se[Be]=D(P[Be],
ee[Be]):Object.assign(se,{[Be]:ee[Be]}):Object.assign(se,{[Be]:ee[Be]})}),se}function R(P){for(const ee in P)P[ee]===void 0&&delete P[ee];return P}function F(P,ee,se){if(typeof ee=="string"){let[we,He]=ee.
split(" ");se=Object.assign(He?{method:we,url:He}:{url:we},se)}else se=Object.assign({},ee);se.headers=p(se.headers),R(se),R(se.headers);const Be=D(P||{},se);return se.url==="/graphql"&&(P&&P.mediaType.
previews?.length&&(Be.mediaType.previews=P.mediaType.previews.filter(we=>!Be.mediaType.previews.includes(we)).concat(Be.mediaType.previews)),Be.mediaType.previews=(Be.mediaType.previews||[]).map(we=>we.
replace(/-preview/,""))),Be}function v(P,ee){const se=/\?/.test(P)?"&":"?",Be=Object.keys(ee);return Be.length===0?P:P+se+Be.map(we=>we==="q"?"q="+ee.q.split("+").map(encodeURIComponent).join("+"):`${we}\
=${encodeURIComponent(ee[we])}`).join("&")}var M=/\{[^{}}]+\}/g;function G(P){return P.replace(/(?:^\W+)|(?:(?<!\W)\W+$)/g,"").split(/,/)}function W(P){const ee=P.match(M);return ee?ee.map(G).reduce((se,Be)=>se.
concat(Be),[]):[]}function K(P,ee){const se={__proto__:null};for(const Be of Object.keys(P))ee.indexOf(Be)===-1&&(se[Be]=P[Be]);return se}function Ie(P){return P.split(/(%[0-9A-Fa-f]{2})/g).map(function(ee){
return/%[0-9A-Fa-f]/.test(ee)||(ee=encodeURI(ee).replace(/%5B/g,"[").replace(/%5D/g,"]")),ee}).join("")}function Te(P){return encodeURIComponent(P).replace(/[!'()*]/g,function(ee){return"%"+ee.charCodeAt(
0).toString(16).toUpperCase()})}function Ge(P,ee,se){return ee=P==="+"||P==="#"?Ie(ee):Te(ee),se?Te(se)+"="+ee:ee}function Ye(P){return P!=null}function Xe(P){return P===";"||P==="&"||P==="?"}function ot(P,ee,se,Be){
var we=P[se],He=[];if(Ye(we)&&we!=="")if(typeof we=="string"||typeof we=="number"||typeof we=="bigint"||typeof we=="boolean")we=we.toString(),Be&&Be!=="*"&&(we=we.substring(0,parseInt(Be,10))),He.push(
Ge(ee,we,Xe(ee)?se:""));else if(Be==="*")Array.isArray(we)?we.filter(Ye).forEach(function(je){He.push(Ge(ee,je,Xe(ee)?se:""))}):Object.keys(we).forEach(function(je){Ye(we[je])&&He.push(Ge(ee,we[je],je))});else{
const je=[];Array.isArray(we)?we.filter(Ye).forEach(function(rt){je.push(Ge(ee,rt))}):Object.keys(we).forEach(function(rt){Ye(we[rt])&&(je.push(Te(rt)),je.push(Ge(ee,we[rt].toString())))}),Xe(ee)?He.push(
Te(se)+"="+je.join(",")):je.length!==0&&He.push(je.join(","))}else ee===";"?Ye(we)&&He.push(Te(se)):we===""&&(ee==="&"||ee==="?")?He.push(Te(se)+"="):we===""&&He.push("");return He}function ut(P){return{
expand:it.bind(null,P)}}function it(P,ee){var se=["+","#",".","/",";","?","&"];return P=P.replace(/\{([^\{\}]+)\}|([^\{\}]+)/g,function(Be,we,He){if(we){let rt="";const It=[];if(se.indexOf(we.charAt(0))!==
-1&&(rt=we.charAt(0),we=we.substr(1)),we.split(/,/g).forEach(function(Nt){var St=/([^:\*]*)(?::(\d+)|(\*))?/.exec(Nt);It.push(...ot(ee,rt,St[1],St[2]||St[3]))}),rt&&rt!=="+"){var je=",";return rt==="?"?
je="&":rt!=="#"&&(je=rt),(It.length!==0?rt:"")+It.join(je)}else return It.join(",")}else return Ie(He)}),P==="/"?P:P.replace(/\/$/,"")}function et(P){let ee=P.method.toUpperCase(),se=(P.url||"/").replace(
/:([a-z]\w+)/g,"{$1}"),Be=Object.assign({},P.headers),we,He=K(P,["method","baseUrl","url","headers","request","mediaType"]);const je=W(se);se=ut(se).expand(He),/^http/.test(se)||(se=P.baseUrl+se);const rt=Object.
keys(P).filter(St=>je.includes(St)).concat("baseUrl"),It=K(He,rt);if(!/application\/octet-stream/i.test(Be.accept)&&(P.mediaType.format&&(Be.accept=Be.accept.split(/,/).map(St=>St.replace(/application\/vnd(\.\w+)(\.v3)?(\.\w+)?(\+json)?$/,
`application/vnd$1$2.${P.mediaType.format}`)).join(",")),se.endsWith("/graphql")&&P.mediaType.previews?.length)){const St=Be.accept.match(/(?<![\w-])[\w-]+(?=-preview)/g)||[];Be.accept=St.concat(P.mediaType.
previews).map(Lt=>{const Ot=P.mediaType.format?`.${P.mediaType.format}`:"+json";return`application/vnd.github.${Lt}-preview${Ot}`}).join(",")}return["GET","HEAD"].includes(ee)?se=v(se,It):"data"in It?
we=It.data:Object.keys(It).length&&(we=It),!Be["content-type"]&&typeof we<"u"&&(Be["content-type"]="application/json; charset=utf-8"),["PATCH","PUT"].includes(ee)&&typeof we>"u"&&(we=""),Object.assign(
{method:ee,url:se,headers:Be},typeof we<"u"?{body:we}:null,P.request?{request:P.request}:null)}function ke(P,ee,se){return et(F(P,ee,se))}function ie(P,ee){const se=F(P,ee),Be=ke.bind(null,se);return Object.
assign(Be,{DEFAULTS:se,defaults:ie.bind(null,se),merge:F.bind(null,se),parse:et})}var Me=ie(null,B);const de=32,Ze=9,fe=59,z=61,q=34,Ae=92,ge=44,De=1,xe=2,ze=4,ct=8,nt=16,qe=65280,Oe=De|qe,st=new Uint8Array(
256);st[Ze]|=xe,st[de]|=xe,st[fe]|=ze,st[ge]|=ct;for(let P=128;P<=255;P++)st[P]|=De;for(const P of"!#$%&'*+-.^_`|~")st[P.charCodeAt(0)]|=nt;for(let P=48;P<=57;P++)st[P]|=nt;for(let P=65;P<=90;P++)st[P]|=
De|nt;for(let P=97;P<=122;P++)st[P]|=nt;const gt=(()=>{const P=function(){};return P.prototype=Object.create(null),P})();function We(P,ee=0,se=P.length){let Be=!1;for(let we=ee;we<se;we++){const He=P.
charCodeAt(we);if(He===47){if(Be||we===ee||we>=se-1)return!1;Be=!0}else if(!Y(He))return!1}return Be}function Ne(P,ee=0,se=P.length){if(ee>=se)return!1;for(let Be=ee;Be<se;Be++)if(!Y(P.charCodeAt(Be)))
return!1;return!0}function Y(P){return(st[P]&nt)!==0}function $(P){const ee=P.length;if(ee===0)return'""';let se=0;for(;se<ee&&Y(P.charCodeAt(se));)se++;if(se===ee)return P;let Be='"',we=0;for(;se<ee;){
const He=P.charCodeAt(se);if(He!==Ze&&(He<de||He===127||He>255))throw new TypeError(`Invalid parameter value: ${P}`);(He===34||He===92)&&(Be+=`${P.slice(we,se)}\\`,we=se),se++}return`${Be}${P.slice(we)}\
"`}function Z(P){const{type:ee,parameters:se}=P;if(!ee||!We(ee))throw new TypeError(`Invalid type: ${ee}`);let Be=ee;if(se)for(const we of Object.keys(se)){if(!Ne(we))throw new TypeError(`Invalid para\
meter name: ${we}`);Be+=`; ${we}=${$(se[we])}`}return Be}function Ce(P,ee){const se=ze|(ee?.comma===!0?ct:0),Be=P.length;let we=ee?.start??0;for(;(st[P.charCodeAt(we)]&xe)!==0;)we++;let He=we,je=0,rt=-1,
It=ee?.parameters===!1?ct:0;for(;He<Be;){const Ot=P.charCodeAt(He),$t=st[Ot];if(($t&se)!==0){It|=$t&ct;break}($t&xe)!==0?rt===-1&&(rt=He):rt=-1,je|=Ot&qe|$t,He++}const Nt=rt===-1?He:rt,St=P.slice(we,Nt),
Lt=(je&Oe)===0?St:St.toLowerCase();return He===Be||It!==0?{type:Lt,index:He,parameters:new gt}:me(P,Lt,He,Be,se)}function me(P,ee,se,Be,we){const He=new gt;e:for(;se<Be;){for(se++;(st[P.charCodeAt(se)]&
xe)!==0;)se++;const je=se;let rt=0,It=-1;for(;se<Be;){const Nt=P.charCodeAt(se),St=st[Nt];if((St&we)!==0){if((St&ct)!==0)break e;continue e}if(Nt===z){const Lt=It===-1?se:It,Ot=P.slice(je,Lt),$t=(rt&Oe)===
0?Ot:Ot.toLowerCase();for(se++;(st[P.charCodeAt(se)]&xe)!==0;)se++;if(se<Be&&P.charCodeAt(se)===q){const tn=++se;let Gt=!1;for(;se<Be;){const _t=P.charCodeAt(se);if(_t===q){He[$t]===void 0&&(He[$t]=Gt?
oe(P,tn,se):P.slice(tn,se)),se++;let wn=0;for(;se<Be;){const vn=P.charCodeAt(se),ln=st[vn];if((ln&we)!==0){wn=ln&ct;break}se++}if(wn!==0)break e;continue e}if(_t===Ae&&se+1<Be){Gt=!0,se+=2;continue}se++}
continue e}const Qn=se;let fn=0,vt=-1;for(;se<Be;){const tn=P.charCodeAt(se),Gt=st[tn];if((Gt&we)!==0){fn=Gt&ct;break}(Gt&xe)!==0?vt===-1&&(vt=se):vt=-1,se++}if(He[$t]===void 0){const tn=vt===-1?se:vt;
He[$t]=P.slice(Qn,tn)}if(fn!==0)break e;continue e}(St&xe)!==0?It===-1&&(It=se):It=-1,rt|=Nt&qe|St,se++}}return{type:ee,index:se,parameters:He}}function oe(P,ee,se){let Be="";for(let we=ee;we<se;we++)
P.charCodeAt(we)===Ae&&(Be+=P.slice(ee,we),ee=++we);return Be+P.slice(ee,se)}const Fe=/^-?\d+$/,Ve=/^-?\d+n+$/,At=JSON.stringify,pt=JSON.parse,wt=/^-?\d+n$/,Bt=/([\[:])?"(-?\d+)n"($|\s*[,\}\]])/g,Ft=/([\[:])?("-?\d+n+)n("$|"\s*[,\}\]])/g,
Qt=P=>P===void 0||typeof P=="function"||typeof P=="symbol",Dt=P=>typeof JSON.isRawJSON=="function"&&JSON.isRawJSON(P),Je=P=>typeof P!="string"?P:wt.test(P)?BigInt(P.slice(0,-1)):Ve.test(P)?P.slice(0,-1):
P,ue=(P,ee,se,Be,we)=>typeof P!="function"?Be:P.call(ee,se,Be,we),_=(P,ee,se)=>{let Be="";typeof se=="number"?Be=" ".repeat(Math.min(10,Math.max(0,Math.floor(se)))):typeof se=="string"&&(Be=se.slice(0,
10));const we=typeof ee=="function",He=Array.isArray(ee)?new Set(ee.map(String)):null,je="rawJSON"in JSON,rt=(vt,tn,Gt)=>(Gt!==null&&typeof Gt=="object"&&typeof Gt.toJSON=="function"&&(Gt=Gt.toJSON(tn)),
we&&(Gt=ee.call(vt,tn,Gt)),Gt!==null&&typeof Gt=="object"&&(Gt instanceof Number||Gt instanceof String||Gt instanceof Boolean)&&(Gt=Gt.valueOf()),!je&&typeof Gt=="string"&&Ve.test(Gt)?Gt+"n":typeof Gt==
"bigint"?je?JSON.rawJSON(Gt.toString()):Gt.toString()+"n":Gt),It=rt({"":P},"",P);if(Qt(It))return;const Nt=It===null||typeof It!="object",St=Dt(It);if(Nt||St)return At(It);const Lt=(vt,tn,Gt)=>{const _t=Array.
isArray(Gt);return{parent:vt,key:tn,val:Gt,isArray:_t,length:_t?Gt.length:0,keys:_t?null:Object.keys(Gt),index:0,first:!0}},Ot=[];let $t=0;const Qn=[Lt({"":It},"",It)],fn=new WeakSet([It]);for(;Qn.length>
0;){const vt=Qn[Qn.length-1];vt.index===0&&(Ot.push(vt.isArray?"[":"{"),$t++);let tn=!1;if(vt.isArray)if(vt.index<vt.length){vt.first||Ot.push(","),Be&&Ot.push(`
`+Be.repeat($t));const Gt=vt.val[vt.index],_t=rt(vt.val,String(vt.index),Gt);if(Qt(_t))Ot.push("null"),vt.first=!1,vt.index++;else{const wn=_t!==null&&typeof _t=="object",vn=Dt(_t);if(wn&&!vn){if(fn.has(
_t))throw new TypeError("Converting circular structure to JSON");fn.add(_t),Qn.push(Lt(vt.val,String(vt.index),_t)),vt.first=!1,vt.index++}else Ot.push(At(_t)),vt.first=!1,vt.index++}}else tn=!0;else{
for(;vt.index<vt.keys.length;){const _t=vt.keys[vt.index++];if(He&&!He.has(_t))continue;const vn=vt.val[_t],ln=rt(vt.val,_t,vn);if(Qt(ln))continue;vt.first||Ot.push(","),Be?Ot.push(`
`+Be.repeat($t)+At(_t)+": "):Ot.push(At(_t)+":");const zn=ln!==null&&typeof ln=="object",Wn=Dt(ln);if(zn&&!Wn){if(fn.has(ln))throw new TypeError("Converting circular structure to JSON");fn.add(ln),Qn.
push(Lt(vt.val,_t,ln)),vt.first=!1;break}else Ot.push(At(ln)),vt.first=!1}vt.index>=vt.keys.length&&Qn[Qn.length-1]===vt&&(tn=!0)}tn&&($t--,!vt.first&&Be&&Ot.push(`
`+Be.repeat($t)),Ot.push(vt.isArray?"]":"}"),fn.delete(vt.val),Qn.pop())}return Ot.join("")},ne=(P,ee,se)=>{const Be=typeof P=="function",we=Array.isArray(P)?new Set(P.map(String)):null;let He=!0;return function(je,rt){
const It=typeof this=="object"&&this!==null&&!Array.isArray(this),Nt=!He&&we!==null&&It&&!we.has(String(je));if(He=!1,!Nt)return Be&&(rt=P.call(this,je,rt)),se&&typeof rt=="string"&&Ve.test(rt)?rt+"n":
typeof rt=="bigint"?ee(rt):rt}},H=(P,ee,se)=>{try{if("rawJSON"in JSON)return At(P,ne(ee,je=>JSON.rawJSON(je.toString()),!1),se);if(!P&&typeof P!="bigint")return At(P,ee,se);const we=At(P,ne(ee,je=>je.
toString()+"n",!0),se);return we===void 0?void 0:we.replace(Bt,"$1$2$3").replace(Ft,"$1$2$3")}catch(Be){if(Be instanceof RangeError){const we=_(P,ee,se);return we===void 0?void 0:"rawJSON"in JSON?we:we.
replace(Bt,"$1$2$3").replace(Ft,"$1$2$3")}throw Be}},he=new Map,Qe=()=>{const P=JSON.parse.toString();if(he.has(P))return he.get(P);try{const ee=JSON.parse("1",(se,Be,we)=>!!we?.source&&we.source==="1");
return he.set(P,ee),ee}catch{return he.set(P,!1),!1}},Re=function(P,ee,se,Be){return ee=Je(ee),ue(Be,this,P,ee,se)},Le=(P,ee)=>JSON.parse(P,function(se,Be,we){const je=typeof Be=="number"&&(Be>Number.
MAX_SAFE_INTEGER||Be<Number.MIN_SAFE_INTEGER),It=we!==void 0&&typeof we.source=="string"&&Fe.test(we.source);return je&&It&&(Be=BigInt(we.source)),ue(ee,this,se,Be,we)}),J=Number.MAX_SAFE_INTEGER.toString(),
O=J.length,X=/"(?:[^"\\]|\\.)*"|-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]+)?/g,ce=/^"-?\d+n+"$/,te=new Set([" ","	","\r",`
`]),ye=(P,ee)=>{let se=ee;for(;te.has(P[se]);)se++;return P[se]===":"},Se=(P,ee)=>{const se={"":P},Be=[{parent:se,key:"",visited:!1}];for(;Be.length>0;){const we=Be[Be.length-1];if(we.visited){const{parent:He,
key:je}=we;let rt=Je(He[je]);rt=ue(ee,He,je,rt),rt===void 0?Reflect.deleteProperty(He,je):Reflect.defineProperty(He,je,{value:rt,writable:!0,enumerable:!0,configurable:!0}),Be.pop()}else{we.visited=!0;
const He=we.parent[we.key];if(He!==null&&typeof He=="object"){const rt=Object.keys(He);for(let It=rt.length-1;It>=0;It--)Be.push({parent:He,key:rt[It],visited:!1})}}}return se[""]},Ue=P=>P.replace(X,(ee,se,Be,we,He)=>{
const je=ee[0]==='"';if(je&&ce.test(ee)){const Lt=He+ee.length;return ye(P,Lt)?ee:ee.slice(0,-1)+'n"'}const It=Be||we,Nt=se&&(se.length<O||se.length===O&&se<=J);return je||It||Nt?ee:'"'+ee+'n"'}),ht=(P,ee)=>typeof P!=
"function"?P:function(...se){try{return Reflect.apply(P,this,se)}catch(Be){throw ee(),Be}},$e=(P,ee)=>{if(typeof P!="string"||!P)return pt(P,ee);let se=!1;const Be=ht(ee,()=>{se=!0});try{if(Qe())return Le(
P,Be);const we=Ue(P);return pt(we,function(He,je,rt){return Re.call(this,He,je,rt,Be)})}catch(we){if(we instanceof RangeError&&!se){const He=Ue(P),je=pt(He);return Se(je,ee)}throw we}};class Et extends Error{name;status;request;response;constructor(ee,se,Be){
super(ee,{cause:Be.cause}),this.name="HttpError",this.status=Number.parseInt(se),Number.isNaN(this.status)&&(this.status=0);"response"in Be&&(this.response=Be.response);const we=Object.assign({},Be.request);
Be.request.headers.authorization&&(we.headers=Object.assign({},Be.request.headers,{authorization:Be.request.headers.authorization.replace(/(?<! ) .*$/," [REDACTED]")})),we.url=we.url.replace(/\bclient_secret=\w+/g,
"client_secret=[REDACTED]").replace(/\baccess_token=\w+/g,"access_token=[REDACTED]"),this.request=we}}var Ut="10.0.19",mt={headers:{"user-agent":`octokit-request.js/${Ut} ${n()}`}};function Jt(P){if(typeof P!=
"object"||P===null||Object.prototype.toString.call(P)!=="[object Object]")return!1;const ee=Object.getPrototypeOf(P);if(ee===null)return!0;const se=Object.prototype.hasOwnProperty.call(ee,"constructor")&&
ee.constructor;return typeof se=="function"&&se instanceof se&&Function.prototype.call(se)===Function.prototype.call(P)}var kt=()=>"";async function Pt(P){const ee=P.request?.fetch||globalThis.fetch;if(!ee)
throw new Error("fetch is not set. Please pass a fetch implementation as new Octokit({ request: { fetch }}). Learn more at https://github.com/octokit/octokit.js/#fetch-missing");const se=P.request?.log||
console,Be=P.request?.parseSuccessResponseBody!==!1,we=Jt(P.body)||Array.isArray(P.body)?H(P.body):P.body,He=Object.fromEntries(Object.entries(P.headers).map(([Lt,Ot])=>[Lt,String(Ot)]));let je;try{je=
await ee(P.url,{method:P.method,body:we,redirect:P.request?.redirect,headers:He,signal:P.request?.signal,...P.body&&{duplex:"half"}})}catch(Lt){let Ot="Unknown Error";if(Lt instanceof Error){if(Lt.name===
"AbortError")throw Lt.status=500,Lt;Ot=Lt.message,Lt.name==="TypeError"&&"cause"in Lt&&(Lt.cause instanceof Error?Ot=Lt.cause.message:typeof Lt.cause=="string"&&(Ot=Lt.cause))}const $t=new Et(Ot,500,{
request:P});throw $t.cause=Lt,$t}const rt=je.status,It=je.url,Nt=Object.fromEntries(je.headers),St={url:It,status:rt,headers:Nt,data:""};if("deprecation"in Nt){const Lt=Nt.link&&Nt.link.match(/<([^<>]+)>; rel="deprecation"/),
Ot=Lt&&Lt.pop();se.warn(`[@octokit/request] "${P.method} ${P.url}" is deprecated. It is scheduled to be removed on ${Nt.sunset}${Ot?`. See ${Ot}`:""}`)}if(rt===204||rt===205)return St;if(P.method==="H\
EAD"){if(rt<400)return St;throw new Et(je.statusText,rt,{response:St,request:P})}if(rt===304)throw St.data=await nn(je),new Et("Not modified",rt,{response:St,request:P});if(rt>=400)throw St.data=await nn(
je),new Et(en(St.data),rt,{response:St,request:P});return St.data=Be?await nn(je):je.body,St}async function nn(P){const ee=P.headers.get("content-type");if(!ee)return P.text().catch(kt);const se=Ce(ee);
if(An(se)){let Be="";try{return Be=await P.text(),$e(Be)}catch{return Be}}else return se.type.startsWith("text/")||se.parameters.charset?.toLowerCase()==="utf-8"&&se.type!=="application/octet-stream"?
P.text().catch(kt):P.arrayBuffer().catch(()=>new ArrayBuffer(0))}function An(P){return P.type==="application/json"||P.type==="application/graphql-response+json"||P.type==="application/scim+json"}function en(P){
if(typeof P=="string")return P;if(P instanceof ArrayBuffer)return"Unknown error";if(typeof P=="object"&&P!==null&&"message"in P){const ee=P,se="documentation_url"in ee?` - ${ee.documentation_url}`:"";
return Array.isArray(ee.errors)?`${ee.message}: ${ee.errors.map(Be=>H(Be)).join(", ")}${se}`:`${ee.message}${se}`}return`Unknown error: ${H(P)}`}function on(P,ee){const se=P.defaults(ee);return Object.
assign(function(we,He){const je=se.merge(we,He);if(!je.request||!je.request.hook)return Pt(se.parse(je));const rt=(It,Nt)=>Pt(se.parse(se.merge(It,Nt)));return Object.assign(rt,{endpoint:se,defaults:on.
bind(null,se)}),je.request.hook(rt,je)},{endpoint:se,defaults:on.bind(null,se)})}var qt=on(Me,mt);var Bn="0.0.0-development";function an(P){return`Request failed due to following response errors:
`+P.errors.map(ee=>` - ${ee.message}`).join(`
`)}var jt=class extends Error{constructor(P,ee,se){super(an(se)),this.request=P,this.headers=ee,this.response=se,this.errors=se.errors,this.data=se.data,Error.captureStackTrace&&Error.captureStackTrace(
this,this.constructor)}request;headers;response;name="GraphqlResponseError";errors;data},un=["method","baseUrl","url","headers","request","query","mediaType","operationName"],mn=["query","method","url"],
gn=/\/api\/v3\/?$/;function En(P,ee,se){if(se){if(typeof ee=="string"&&"query"in se)return Promise.reject(new Error('[@octokit/graphql] "query" cannot be used as variable name'));for(const je in se)if(mn.
includes(je))return Promise.reject(new Error(`[@octokit/graphql] "${je}" cannot be used as variable name`))}const Be=typeof ee=="string"?Object.assign({query:ee},se):ee,we=Object.keys(Be).reduce((je,rt)=>un.
includes(rt)?(je[rt]=Be[rt],je):(je.variables||(je.variables={}),je.variables[rt]=Be[rt],je),{}),He=Be.baseUrl||P.endpoint.DEFAULTS.baseUrl;return gn.test(He)&&(we.url=He.replace(gn,"/api/graphql")),P(
we).then(je=>{if(je.data.errors){const rt={};for(const It of Object.keys(je.headers))rt[It]=je.headers[It];throw new jt(we,rt,je.data)}return je.data.data})}function pn(P,ee){const se=P.defaults(ee);return Object.
assign((we,He)=>En(se,we,He),{defaults:pn.bind(null,se),endpoint:se.endpoint})}var Yn=pn(qt,{headers:{"user-agent":`octokit-graphql.js/${Bn} ${n()}`},method:"POST",url:"/graphql"});function kn(P){return pn(
P,{method:"POST",url:"/graphql"})}var Ln="(?:[a-zA-Z0-9_-]+)",Un="\\.",le=new RegExp(`^${Ln}${Un}${Ln}${Un}${Ln}$`),Ee=le.test.bind(le);async function ft(P){const ee=Ee(P),se=P.startsWith("v1.")||P.startsWith(
"ghs_"),Be=P.startsWith("ghu_");return{type:"token",token:P,tokenType:ee?"app":se?"installation":Be?"user-to-server":"oauth"}}function Mt(P){return P.split(/\./).length===3?`bearer ${P}`:`token ${P}`}
async function Vt(P,ee,se,Be){const we=ee.endpoint.merge(se,Be);return we.headers.authorization=Mt(P),ee(we)}var zt=function(ee){if(!ee)throw new Error("[@octokit/auth-token] No token passed to create\
TokenAuth");if(typeof ee!="string")throw new Error("[@octokit/auth-token] Token passed to createTokenAuth is not a string");return ee=ee.replace(/^(token|bearer) +/i,""),Object.assign(ft.bind(null,ee),
{hook:Vt.bind(null,ee)})};const In="7.0.8",Cn=()=>{},Gn=console.warn.bind(console),Dn=console.error.bind(console);function Pn(P={}){return typeof P.debug!="function"&&(P.debug=Cn),typeof P.info!="func\
tion"&&(P.info=Cn),typeof P.warn!="function"&&(P.warn=Gn),typeof P.error!="function"&&(P.error=Dn),P}const Rn=`octokit-core.js/${In} ${n()}`;class Sn{static VERSION=In;static defaults(ee){return class extends this{constructor(...Be){
const we=Be[0]||{};if(typeof ee=="function"){super(ee(we));return}super(Object.assign({},ee,we,we.userAgent&&ee.userAgent?{userAgent:`${we.userAgent} ${ee.userAgent}`}:null))}}}static plugins=[];static plugin(...ee){
const se=this.plugins;return class extends this{static plugins=se.concat(ee.filter(we=>!se.includes(we)))}}constructor(ee={}){const se=new b.Collection,Be={baseUrl:qt.endpoint.DEFAULTS.baseUrl,headers:{},
request:Object.assign({},ee.request,{hook:se.bind(null,"request")}),mediaType:{previews:[],format:""}};if(Be.headers["user-agent"]=ee.userAgent?`${ee.userAgent} ${Rn}`:Rn,ee.baseUrl&&(Be.baseUrl=ee.baseUrl),
ee.previews&&(Be.mediaType.previews=ee.previews),ee.timeZone&&(Be.headers["time-zone"]=ee.timeZone),this.request=qt.defaults(Be),this.graphql=kn(this.request).defaults(Be),this.log=Pn(ee.log),this.hook=
se,ee.authStrategy){const{authStrategy:He,...je}=ee,rt=He(Object.assign({request:this.request,log:this.log,octokit:this,octokitOptions:je},ee.auth));se.wrap("request",rt.hook),this.auth=rt}else if(!ee.
auth)this.auth=async()=>({type:"unauthenticated"});else{const He=zt(ee.auth);se.wrap("request",He.hook),this.auth=He}const we=this.constructor;for(let He=0;He<we.plugins.length;++He)Object.assign(this,
we.plugins[He](this,ee))}request;graphql;log;hook;auth}const Kt="17.0.0";var yn={actions:{addCustomLabelsToSelfHostedRunnerForOrg:["POST /orgs/{org}/actions/runners/{runner_id}/labels"],addCustomLabelsToSelfHostedRunnerForRepo:[
"POST /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"],addRepoAccessToSelfHostedRunnerGroupInOrg:["PUT /orgs/{org}/actions/runner-groups/{runner_group_id}/repositories/{repository_id}"],addSelectedRepoToOrgSecret:[
"PUT /orgs/{org}/actions/secrets/{secret_name}/repositories/{repository_id}"],addSelectedRepoToOrgVariable:["PUT /orgs/{org}/actions/variables/{name}/repositories/{repository_id}"],approveWorkflowRun:[
"POST /repos/{owner}/{repo}/actions/runs/{run_id}/approve"],cancelWorkflowRun:["POST /repos/{owner}/{repo}/actions/runs/{run_id}/cancel"],createEnvironmentVariable:["POST /repos/{owner}/{repo}/environ\
ments/{environment_name}/variables"],createHostedRunnerForOrg:["POST /orgs/{org}/actions/hosted-runners"],createOrUpdateEnvironmentSecret:["PUT /repos/{owner}/{repo}/environments/{environment_name}/se\
crets/{secret_name}"],createOrUpdateOrgSecret:["PUT /orgs/{org}/actions/secrets/{secret_name}"],createOrUpdateRepoSecret:["PUT /repos/{owner}/{repo}/actions/secrets/{secret_name}"],createOrgVariable:[
"POST /orgs/{org}/actions/variables"],createRegistrationTokenForOrg:["POST /orgs/{org}/actions/runners/registration-token"],createRegistrationTokenForRepo:["POST /repos/{owner}/{repo}/actions/runners/\
registration-token"],createRemoveTokenForOrg:["POST /orgs/{org}/actions/runners/remove-token"],createRemoveTokenForRepo:["POST /repos/{owner}/{repo}/actions/runners/remove-token"],createRepoVariable:[
"POST /repos/{owner}/{repo}/actions/variables"],createWorkflowDispatch:["POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches"],deleteActionsCacheById:["DELETE /repos/{owner}/{repo}/a\
ctions/caches/{cache_id}"],deleteActionsCacheByKey:["DELETE /repos/{owner}/{repo}/actions/caches{?key,ref}"],deleteArtifact:["DELETE /repos/{owner}/{repo}/actions/artifacts/{artifact_id}"],deleteCustomImageFromOrg:[
"DELETE /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}"],deleteCustomImageVersionFromOrg:["DELETE /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}/version\
s/{version}"],deleteEnvironmentSecret:["DELETE /repos/{owner}/{repo}/environments/{environment_name}/secrets/{secret_name}"],deleteEnvironmentVariable:["DELETE /repos/{owner}/{repo}/environments/{envi\
ronment_name}/variables/{name}"],deleteHostedRunnerForOrg:["DELETE /orgs/{org}/actions/hosted-runners/{hosted_runner_id}"],deleteOrgSecret:["DELETE /orgs/{org}/actions/secrets/{secret_name}"],deleteOrgVariable:[
"DELETE /orgs/{org}/actions/variables/{name}"],deleteRepoSecret:["DELETE /repos/{owner}/{repo}/actions/secrets/{secret_name}"],deleteRepoVariable:["DELETE /repos/{owner}/{repo}/actions/variables/{name\
}"],deleteSelfHostedRunnerFromOrg:["DELETE /orgs/{org}/actions/runners/{runner_id}"],deleteSelfHostedRunnerFromRepo:["DELETE /repos/{owner}/{repo}/actions/runners/{runner_id}"],deleteWorkflowRun:["DEL\
ETE /repos/{owner}/{repo}/actions/runs/{run_id}"],deleteWorkflowRunLogs:["DELETE /repos/{owner}/{repo}/actions/runs/{run_id}/logs"],disableSelectedRepositoryGithubActionsOrganization:["DELETE /orgs/{o\
rg}/actions/permissions/repositories/{repository_id}"],disableWorkflow:["PUT /repos/{owner}/{repo}/actions/workflows/{workflow_id}/disable"],downloadArtifact:["GET /repos/{owner}/{repo}/actions/artifa\
cts/{artifact_id}/{archive_format}"],downloadJobLogsForWorkflowRun:["GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs"],downloadWorkflowRunAttemptLogs:["GET /repos/{owner}/{repo}/actions/runs/{run\
_id}/attempts/{attempt_number}/logs"],downloadWorkflowRunLogs:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/logs"],enableSelectedRepositoryGithubActionsOrganization:["PUT /orgs/{org}/actions/permi\
ssions/repositories/{repository_id}"],enableWorkflow:["PUT /repos/{owner}/{repo}/actions/workflows/{workflow_id}/enable"],forceCancelWorkflowRun:["POST /repos/{owner}/{repo}/actions/runs/{run_id}/forc\
e-cancel"],generateRunnerJitconfigForOrg:["POST /orgs/{org}/actions/runners/generate-jitconfig"],generateRunnerJitconfigForRepo:["POST /repos/{owner}/{repo}/actions/runners/generate-jitconfig"],getActionsCacheList:[
"GET /repos/{owner}/{repo}/actions/caches"],getActionsCacheUsage:["GET /repos/{owner}/{repo}/actions/cache/usage"],getActionsCacheUsageByRepoForOrg:["GET /orgs/{org}/actions/cache/usage-by-repository"],
getActionsCacheUsageForOrg:["GET /orgs/{org}/actions/cache/usage"],getAllowedActionsOrganization:["GET /orgs/{org}/actions/permissions/selected-actions"],getAllowedActionsRepository:["GET /repos/{owne\
r}/{repo}/actions/permissions/selected-actions"],getArtifact:["GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}"],getCustomImageForOrg:["GET /orgs/{org}/actions/hosted-runners/images/custom/{\
image_definition_id}"],getCustomImageVersionForOrg:["GET /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}/versions/{version}"],getCustomOidcSubClaimForRepo:["GET /repos/{owner}/{\
repo}/actions/oidc/customization/sub"],getEnvironmentPublicKey:["GET /repos/{owner}/{repo}/environments/{environment_name}/secrets/public-key"],getEnvironmentSecret:["GET /repos/{owner}/{repo}/environ\
ments/{environment_name}/secrets/{secret_name}"],getEnvironmentVariable:["GET /repos/{owner}/{repo}/environments/{environment_name}/variables/{name}"],getGithubActionsDefaultWorkflowPermissionsOrganization:[
"GET /orgs/{org}/actions/permissions/workflow"],getGithubActionsDefaultWorkflowPermissionsRepository:["GET /repos/{owner}/{repo}/actions/permissions/workflow"],getGithubActionsPermissionsOrganization:[
"GET /orgs/{org}/actions/permissions"],getGithubActionsPermissionsRepository:["GET /repos/{owner}/{repo}/actions/permissions"],getHostedRunnerForOrg:["GET /orgs/{org}/actions/hosted-runners/{hosted_ru\
nner_id}"],getHostedRunnersGithubOwnedImagesForOrg:["GET /orgs/{org}/actions/hosted-runners/images/github-owned"],getHostedRunnersLimitsForOrg:["GET /orgs/{org}/actions/hosted-runners/limits"],getHostedRunnersMachineSpecsForOrg:[
"GET /orgs/{org}/actions/hosted-runners/machine-sizes"],getHostedRunnersPartnerImagesForOrg:["GET /orgs/{org}/actions/hosted-runners/images/partner"],getHostedRunnersPlatformsForOrg:["GET /orgs/{org}/\
actions/hosted-runners/platforms"],getJobForWorkflowRun:["GET /repos/{owner}/{repo}/actions/jobs/{job_id}"],getOrgPublicKey:["GET /orgs/{org}/actions/secrets/public-key"],getOrgSecret:["GET /orgs/{org\
}/actions/secrets/{secret_name}"],getOrgVariable:["GET /orgs/{org}/actions/variables/{name}"],getPendingDeploymentsForRun:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/pending_deployments"],getRepoPermissions:[
"GET /repos/{owner}/{repo}/actions/permissions",{},{renamed:["actions","getGithubActionsPermissionsRepository"]}],getRepoPublicKey:["GET /repos/{owner}/{repo}/actions/secrets/public-key"],getRepoSecret:[
"GET /repos/{owner}/{repo}/actions/secrets/{secret_name}"],getRepoVariable:["GET /repos/{owner}/{repo}/actions/variables/{name}"],getReviewsForRun:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/app\
rovals"],getSelfHostedRunnerForOrg:["GET /orgs/{org}/actions/runners/{runner_id}"],getSelfHostedRunnerForRepo:["GET /repos/{owner}/{repo}/actions/runners/{runner_id}"],getWorkflow:["GET /repos/{owner}\
/{repo}/actions/workflows/{workflow_id}"],getWorkflowAccessToRepository:["GET /repos/{owner}/{repo}/actions/permissions/access"],getWorkflowRun:["GET /repos/{owner}/{repo}/actions/runs/{run_id}"],getWorkflowRunAttempt:[
"GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}"],getWorkflowRunUsage:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/timing"],getWorkflowUsage:["GET /repos/{owner}/{repo}\
/actions/workflows/{workflow_id}/timing"],listArtifactsForRepo:["GET /repos/{owner}/{repo}/actions/artifacts"],listCustomImageVersionsForOrg:["GET /orgs/{org}/actions/hosted-runners/images/custom/{ima\
ge_definition_id}/versions"],listCustomImagesForOrg:["GET /orgs/{org}/actions/hosted-runners/images/custom"],listEnvironmentSecrets:["GET /repos/{owner}/{repo}/environments/{environment_name}/secrets"],
listEnvironmentVariables:["GET /repos/{owner}/{repo}/environments/{environment_name}/variables"],listGithubHostedRunnersInGroupForOrg:["GET /orgs/{org}/actions/runner-groups/{runner_group_id}/hosted-r\
unners"],listHostedRunnersForOrg:["GET /orgs/{org}/actions/hosted-runners"],listJobsForWorkflowRun:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs"],listJobsForWorkflowRunAttempt:["GET /repos/{\
owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}/jobs"],listLabelsForSelfHostedRunnerForOrg:["GET /orgs/{org}/actions/runners/{runner_id}/labels"],listLabelsForSelfHostedRunnerForRepo:["G\
ET /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"],listOrgSecrets:["GET /orgs/{org}/actions/secrets"],listOrgVariables:["GET /orgs/{org}/actions/variables"],listRepoOrganizationSecrets:["GE\
T /repos/{owner}/{repo}/actions/organization-secrets"],listRepoOrganizationVariables:["GET /repos/{owner}/{repo}/actions/organization-variables"],listRepoSecrets:["GET /repos/{owner}/{repo}/actions/se\
crets"],listRepoVariables:["GET /repos/{owner}/{repo}/actions/variables"],listRepoWorkflows:["GET /repos/{owner}/{repo}/actions/workflows"],listRunnerApplicationsForOrg:["GET /orgs/{org}/actions/runne\
rs/downloads"],listRunnerApplicationsForRepo:["GET /repos/{owner}/{repo}/actions/runners/downloads"],listSelectedReposForOrgSecret:["GET /orgs/{org}/actions/secrets/{secret_name}/repositories"],listSelectedReposForOrgVariable:[
"GET /orgs/{org}/actions/variables/{name}/repositories"],listSelectedRepositoriesEnabledGithubActionsOrganization:["GET /orgs/{org}/actions/permissions/repositories"],listSelfHostedRunnersForOrg:["GET\
 /orgs/{org}/actions/runners"],listSelfHostedRunnersForRepo:["GET /repos/{owner}/{repo}/actions/runners"],listWorkflowRunArtifacts:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/artifacts"],listWorkflowRuns:[
"GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs"],listWorkflowRunsForRepo:["GET /repos/{owner}/{repo}/actions/runs"],reRunJobForWorkflowRun:["POST /repos/{owner}/{repo}/actions/jobs/{j\
ob_id}/rerun"],reRunWorkflow:["POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun"],reRunWorkflowFailedJobs:["POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun-failed-jobs"],removeAllCustomLabelsFromSelfHostedRunnerForOrg:[
"DELETE /orgs/{org}/actions/runners/{runner_id}/labels"],removeAllCustomLabelsFromSelfHostedRunnerForRepo:["DELETE /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"],removeCustomLabelFromSelfHostedRunnerForOrg:[
"DELETE /orgs/{org}/actions/runners/{runner_id}/labels/{name}"],removeCustomLabelFromSelfHostedRunnerForRepo:["DELETE /repos/{owner}/{repo}/actions/runners/{runner_id}/labels/{name}"],removeSelectedRepoFromOrgSecret:[
"DELETE /orgs/{org}/actions/secrets/{secret_name}/repositories/{repository_id}"],removeSelectedRepoFromOrgVariable:["DELETE /orgs/{org}/actions/variables/{name}/repositories/{repository_id}"],reviewCustomGatesForRun:[
"POST /repos/{owner}/{repo}/actions/runs/{run_id}/deployment_protection_rule"],reviewPendingDeploymentsForRun:["POST /repos/{owner}/{repo}/actions/runs/{run_id}/pending_deployments"],setAllowedActionsOrganization:[
"PUT /orgs/{org}/actions/permissions/selected-actions"],setAllowedActionsRepository:["PUT /repos/{owner}/{repo}/actions/permissions/selected-actions"],setCustomLabelsForSelfHostedRunnerForOrg:["PUT /o\
rgs/{org}/actions/runners/{runner_id}/labels"],setCustomLabelsForSelfHostedRunnerForRepo:["PUT /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"],setCustomOidcSubClaimForRepo:["PUT /repos/{own\
er}/{repo}/actions/oidc/customization/sub"],setGithubActionsDefaultWorkflowPermissionsOrganization:["PUT /orgs/{org}/actions/permissions/workflow"],setGithubActionsDefaultWorkflowPermissionsRepository:[
"PUT /repos/{owner}/{repo}/actions/permissions/workflow"],setGithubActionsPermissionsOrganization:["PUT /orgs/{org}/actions/permissions"],setGithubActionsPermissionsRepository:["PUT /repos/{owner}/{re\
po}/actions/permissions"],setSelectedReposForOrgSecret:["PUT /orgs/{org}/actions/secrets/{secret_name}/repositories"],setSelectedReposForOrgVariable:["PUT /orgs/{org}/actions/variables/{name}/reposito\
ries"],setSelectedRepositoriesEnabledGithubActionsOrganization:["PUT /orgs/{org}/actions/permissions/repositories"],setWorkflowAccessToRepository:["PUT /repos/{owner}/{repo}/actions/permissions/access"],
updateEnvironmentVariable:["PATCH /repos/{owner}/{repo}/environments/{environment_name}/variables/{name}"],updateHostedRunnerForOrg:["PATCH /orgs/{org}/actions/hosted-runners/{hosted_runner_id}"],updateOrgVariable:[
"PATCH /orgs/{org}/actions/variables/{name}"],updateRepoVariable:["PATCH /repos/{owner}/{repo}/actions/variables/{name}"]},activity:{checkRepoIsStarredByAuthenticatedUser:["GET /user/starred/{owner}/{\
repo}"],deleteRepoSubscription:["DELETE /repos/{owner}/{repo}/subscription"],deleteThreadSubscription:["DELETE /notifications/threads/{thread_id}/subscription"],getFeeds:["GET /feeds"],getRepoSubscription:[
"GET /repos/{owner}/{repo}/subscription"],getThread:["GET /notifications/threads/{thread_id}"],getThreadSubscriptionForAuthenticatedUser:["GET /notifications/threads/{thread_id}/subscription"],listEventsForAuthenticatedUser:[
"GET /users/{username}/events"],listNotificationsForAuthenticatedUser:["GET /notifications"],listOrgEventsForAuthenticatedUser:["GET /users/{username}/events/orgs/{org}"],listPublicEvents:["GET /event\
s"],listPublicEventsForRepoNetwork:["GET /networks/{owner}/{repo}/events"],listPublicEventsForUser:["GET /users/{username}/events/public"],listPublicOrgEvents:["GET /orgs/{org}/events"],listReceivedEventsForUser:[
"GET /users/{username}/received_events"],listReceivedPublicEventsForUser:["GET /users/{username}/received_events/public"],listRepoEvents:["GET /repos/{owner}/{repo}/events"],listRepoNotificationsForAuthenticatedUser:[
"GET /repos/{owner}/{repo}/notifications"],listReposStarredByAuthenticatedUser:["GET /user/starred"],listReposStarredByUser:["GET /users/{username}/starred"],listReposWatchedByUser:["GET /users/{usern\
ame}/subscriptions"],listStargazersForRepo:["GET /repos/{owner}/{repo}/stargazers"],listWatchedReposForAuthenticatedUser:["GET /user/subscriptions"],listWatchersForRepo:["GET /repos/{owner}/{repo}/sub\
scribers"],markNotificationsAsRead:["PUT /notifications"],markRepoNotificationsAsRead:["PUT /repos/{owner}/{repo}/notifications"],markThreadAsDone:["DELETE /notifications/threads/{thread_id}"],markThreadAsRead:[
"PATCH /notifications/threads/{thread_id}"],setRepoSubscription:["PUT /repos/{owner}/{repo}/subscription"],setThreadSubscription:["PUT /notifications/threads/{thread_id}/subscription"],starRepoForAuthenticatedUser:[
"PUT /user/starred/{owner}/{repo}"],unstarRepoForAuthenticatedUser:["DELETE /user/starred/{owner}/{repo}"]},apps:{addRepoToInstallation:["PUT /user/installations/{installation_id}/repositories/{reposi\
tory_id}",{},{renamed:["apps","addRepoToInstallationForAuthenticatedUser"]}],addRepoToInstallationForAuthenticatedUser:["PUT /user/installations/{installation_id}/repositories/{repository_id}"],checkToken:[
"POST /applications/{client_id}/token"],createFromManifest:["POST /app-manifests/{code}/conversions"],createInstallationAccessToken:["POST /app/installations/{installation_id}/access_tokens"],deleteAuthorization:[
"DELETE /applications/{client_id}/grant"],deleteInstallation:["DELETE /app/installations/{installation_id}"],deleteToken:["DELETE /applications/{client_id}/token"],getAuthenticated:["GET /app"],getBySlug:[
"GET /apps/{app_slug}"],getInstallation:["GET /app/installations/{installation_id}"],getOrgInstallation:["GET /orgs/{org}/installation"],getRepoInstallation:["GET /repos/{owner}/{repo}/installation"],
getSubscriptionPlanForAccount:["GET /marketplace_listing/accounts/{account_id}"],getSubscriptionPlanForAccountStubbed:["GET /marketplace_listing/stubbed/accounts/{account_id}"],getUserInstallation:["G\
ET /users/{username}/installation"],getWebhookConfigForApp:["GET /app/hook/config"],getWebhookDelivery:["GET /app/hook/deliveries/{delivery_id}"],listAccountsForPlan:["GET /marketplace_listing/plans/{\
plan_id}/accounts"],listAccountsForPlanStubbed:["GET /marketplace_listing/stubbed/plans/{plan_id}/accounts"],listInstallationReposForAuthenticatedUser:["GET /user/installations/{installation_id}/repos\
itories"],listInstallationRequestsForAuthenticatedApp:["GET /app/installation-requests"],listInstallations:["GET /app/installations"],listInstallationsForAuthenticatedUser:["GET /user/installations"],
listPlans:["GET /marketplace_listing/plans"],listPlansStubbed:["GET /marketplace_listing/stubbed/plans"],listReposAccessibleToInstallation:["GET /installation/repositories"],listSubscriptionsForAuthenticatedUser:[
"GET /user/marketplace_purchases"],listSubscriptionsForAuthenticatedUserStubbed:["GET /user/marketplace_purchases/stubbed"],listWebhookDeliveries:["GET /app/hook/deliveries"],redeliverWebhookDelivery:[
"POST /app/hook/deliveries/{delivery_id}/attempts"],removeRepoFromInstallation:["DELETE /user/installations/{installation_id}/repositories/{repository_id}",{},{renamed:["apps","removeRepoFromInstallat\
ionForAuthenticatedUser"]}],removeRepoFromInstallationForAuthenticatedUser:["DELETE /user/installations/{installation_id}/repositories/{repository_id}"],resetToken:["PATCH /applications/{client_id}/to\
ken"],revokeInstallationAccessToken:["DELETE /installation/token"],scopeToken:["POST /applications/{client_id}/token/scoped"],suspendInstallation:["PUT /app/installations/{installation_id}/suspended"],
unsuspendInstallation:["DELETE /app/installations/{installation_id}/suspended"],updateWebhookConfigForApp:["PATCH /app/hook/config"]},billing:{getGithubActionsBillingOrg:["GET /orgs/{org}/settings/bil\
ling/actions"],getGithubActionsBillingUser:["GET /users/{username}/settings/billing/actions"],getGithubBillingPremiumRequestUsageReportOrg:["GET /organizations/{org}/settings/billing/premium_request/u\
sage"],getGithubBillingPremiumRequestUsageReportUser:["GET /users/{username}/settings/billing/premium_request/usage"],getGithubBillingUsageReportOrg:["GET /organizations/{org}/settings/billing/usage"],
getGithubBillingUsageReportUser:["GET /users/{username}/settings/billing/usage"],getGithubPackagesBillingOrg:["GET /orgs/{org}/settings/billing/packages"],getGithubPackagesBillingUser:["GET /users/{us\
ername}/settings/billing/packages"],getSharedStorageBillingOrg:["GET /orgs/{org}/settings/billing/shared-storage"],getSharedStorageBillingUser:["GET /users/{username}/settings/billing/shared-storage"]},
campaigns:{createCampaign:["POST /orgs/{org}/campaigns"],deleteCampaign:["DELETE /orgs/{org}/campaigns/{campaign_number}"],getCampaignSummary:["GET /orgs/{org}/campaigns/{campaign_number}"],listOrgCampaigns:[
"GET /orgs/{org}/campaigns"],updateCampaign:["PATCH /orgs/{org}/campaigns/{campaign_number}"]},checks:{create:["POST /repos/{owner}/{repo}/check-runs"],createSuite:["POST /repos/{owner}/{repo}/check-s\
uites"],get:["GET /repos/{owner}/{repo}/check-runs/{check_run_id}"],getSuite:["GET /repos/{owner}/{repo}/check-suites/{check_suite_id}"],listAnnotations:["GET /repos/{owner}/{repo}/check-runs/{check_r\
un_id}/annotations"],listForRef:["GET /repos/{owner}/{repo}/commits/{ref}/check-runs"],listForSuite:["GET /repos/{owner}/{repo}/check-suites/{check_suite_id}/check-runs"],listSuitesForRef:["GET /repos\
/{owner}/{repo}/commits/{ref}/check-suites"],rerequestRun:["POST /repos/{owner}/{repo}/check-runs/{check_run_id}/rerequest"],rerequestSuite:["POST /repos/{owner}/{repo}/check-suites/{check_suite_id}/r\
erequest"],setSuitesPreferences:["PATCH /repos/{owner}/{repo}/check-suites/preferences"],update:["PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}"]},codeScanning:{commitAutofix:["POST /repos/{ow\
ner}/{repo}/code-scanning/alerts/{alert_number}/autofix/commits"],createAutofix:["POST /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/autofix"],createVariantAnalysis:["POST /repos/{owner}/{\
repo}/code-scanning/codeql/variant-analyses"],deleteAnalysis:["DELETE /repos/{owner}/{repo}/code-scanning/analyses/{analysis_id}{?confirm_delete}"],deleteCodeqlDatabase:["DELETE /repos/{owner}/{repo}/\
code-scanning/codeql/databases/{language}"],getAlert:["GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}",{},{renamedParameters:{alert_id:"alert_number"}}],getAnalysis:["GET /repos/{owner}\
/{repo}/code-scanning/analyses/{analysis_id}"],getAutofix:["GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/autofix"],getCodeqlDatabase:["GET /repos/{owner}/{repo}/code-scanning/codeql/d\
atabases/{language}"],getDefaultSetup:["GET /repos/{owner}/{repo}/code-scanning/default-setup"],getSarif:["GET /repos/{owner}/{repo}/code-scanning/sarifs/{sarif_id}"],getVariantAnalysis:["GET /repos/{\
owner}/{repo}/code-scanning/codeql/variant-analyses/{codeql_variant_analysis_id}"],getVariantAnalysisRepoTask:["GET /repos/{owner}/{repo}/code-scanning/codeql/variant-analyses/{codeql_variant_analysis\
_id}/repos/{repo_owner}/{repo_name}"],listAlertInstances:["GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/instances"],listAlertsForOrg:["GET /orgs/{org}/code-scanning/alerts"],listAlertsForRepo:[
"GET /repos/{owner}/{repo}/code-scanning/alerts"],listAlertsInstances:["GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/instances",{},{renamed:["codeScanning","listAlertInstances"]}],listCodeqlDatabases:[
"GET /repos/{owner}/{repo}/code-scanning/codeql/databases"],listRecentAnalyses:["GET /repos/{owner}/{repo}/code-scanning/analyses"],updateAlert:["PATCH /repos/{owner}/{repo}/code-scanning/alerts/{aler\
t_number}"],updateDefaultSetup:["PATCH /repos/{owner}/{repo}/code-scanning/default-setup"],uploadSarif:["POST /repos/{owner}/{repo}/code-scanning/sarifs"]},codeSecurity:{attachConfiguration:["POST /or\
gs/{org}/code-security/configurations/{configuration_id}/attach"],attachEnterpriseConfiguration:["POST /enterprises/{enterprise}/code-security/configurations/{configuration_id}/attach"],createConfiguration:[
"POST /orgs/{org}/code-security/configurations"],createConfigurationForEnterprise:["POST /enterprises/{enterprise}/code-security/configurations"],deleteConfiguration:["DELETE /orgs/{org}/code-security\
/configurations/{configuration_id}"],deleteConfigurationForEnterprise:["DELETE /enterprises/{enterprise}/code-security/configurations/{configuration_id}"],detachConfiguration:["DELETE /orgs/{org}/code\
-security/configurations/detach"],getConfiguration:["GET /orgs/{org}/code-security/configurations/{configuration_id}"],getConfigurationForRepository:["GET /repos/{owner}/{repo}/code-security-configura\
tion"],getConfigurationsForEnterprise:["GET /enterprises/{enterprise}/code-security/configurations"],getConfigurationsForOrg:["GET /orgs/{org}/code-security/configurations"],getDefaultConfigurations:[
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
"PATCH /user/email/visibility"],unblock:["DELETE /user/blocks/{username}"],unfollow:["DELETE /user/following/{username}"],updateAuthenticated:["PATCH /user"]}};const N=new Map;for(const[P,ee]of Object.
entries(yn))for(const[se,Be]of Object.entries(ee)){const[we,He,je]=Be,[rt,It]=we.split(/ /),Nt=Object.assign({method:rt,url:It},He);N.has(P)||N.set(P,new Map),N.get(P).set(se,{scope:P,methodName:se,endpointDefaults:Nt,
decorations:je})}const x={has({scope:P},ee){return N.get(P).has(ee)},getOwnPropertyDescriptor(P,ee){return{value:this.get(P,ee),configurable:!0,writable:!0,enumerable:!0}},defineProperty(P,ee,se){return Object.
defineProperty(P.cache,ee,se),!0},deleteProperty(P,ee){return delete P.cache[ee],!0},ownKeys({scope:P}){return[...N.get(P).keys()]},set(P,ee,se){return P.cache[ee]=se},get({octokit:P,scope:ee,cache:se},Be){
if(se[Be])return se[Be];const we=N.get(ee).get(Be);if(!we)return;const{endpointDefaults:He,decorations:je}=we;return je?se[Be]=ae(P,ee,Be,He,je):se[Be]=P.request.defaults(He),se[Be]}};function V(P){const ee={};
for(const se of N.keys())ee[se]=new Proxy({octokit:P,scope:se,cache:{}},x);return ee}function ae(P,ee,se,Be,we){const He=P.request.defaults(Be);function je(...rt){let It=He.endpoint.merge(...rt);if(we.
mapToData)return It=Object.assign({},It,{data:It[we.mapToData],[we.mapToData]:void 0}),He(It);if(we.renamed){const[Nt,St]=we.renamed;P.log.warn(`octokit.${ee}.${se}() has been renamed to octokit.${Nt}\
.${St}()`)}if(we.deprecated&&P.log.warn(we.deprecated),we.renamedParameters){const Nt=He.endpoint.merge(...rt);for(const[St,Lt]of Object.entries(we.renamedParameters))St in Nt&&(P.log.warn(`"${St}" pa\
rameter is deprecated for "octokit.${ee}.${se}()". Use "${Lt}" instead`),Lt in Nt||(Nt[Lt]=Nt[St]),delete Nt[St]);return He(Nt)}return He(...rt)}return Object.assign(je,He)}function re(P){return{rest:V(
P)}}re.VERSION=Kt;function be(P){const ee=V(P);return{...ee,rest:ee}}be.VERSION=Kt;var _e="0.0.0-development";function lt(P){if(!P.data)return{...P,data:[]};if(!(("total_count"in P.data||"total_commit\
s"in P.data)&&!("url"in P.data)))return P;const se=P.data.incomplete_results,Be=P.data.repository_selection,we=P.data.total_count,He=P.data.total_commits;delete P.data.incomplete_results,delete P.data.
repository_selection,delete P.data.total_count,delete P.data.total_commits;const je=Object.keys(P.data)[0],rt=P.data[je];return P.data=rt,typeof se<"u"&&(P.data.incomplete_results=se),typeof Be<"u"&&(P.
data.repository_selection=Be),P.data.total_count=we,P.data.total_commits=He,P}function dt(P,ee,se){const Be=typeof ee=="function"?ee.endpoint(se):P.request.endpoint(ee,se),we=typeof ee=="function"?ee:
P.request,He=Be.method,je=Be.headers;let rt=Be.url;return{[Symbol.asyncIterator]:()=>({async next(){if(!rt)return{done:!0};try{const It=await we({method:He,url:rt,headers:je}),Nt=lt(It);if(rt=((Nt.headers.
link||"").match(/<([^<>]+)>;\s*rel="next"/)||[])[1],!rt&&"total_commits"in Nt.data){const St=new URL(Nt.url),Lt=St.searchParams,Ot=parseInt(Lt.get("page")||"1",10),$t=parseInt(Lt.get("per_page")||"250",
10);Ot*$t<Nt.data.total_commits&&(Lt.set("page",String(Ot+1)),rt=St.toString())}return{value:Nt}}catch(It){if(It.status!==409)throw It;return rt="",{value:{status:200,headers:{},data:[]}}}}})}}function tt(P,ee,se,Be){
return typeof se=="function"&&(Be=se,se=void 0),at(P,[],dt(P,ee,se)[Symbol.asyncIterator](),Be)}function at(P,ee,se,Be){return se.next().then(we=>{if(we.done)return ee;let He=!1;function je(){He=!0}return ee=
ee.concat(Be?Be(we.value,je):we.value.data),He?ee:at(P,ee,se,Be)})}var Tt=Object.assign(tt,{iterator:dt}),Rt=null;function bt(P){return typeof P=="string"?Rt.includes(P):!1}function yt(P){return{paginate:Object.
assign(tt.bind(null,P),{iterator:dt.bind(null,P)})}}yt.VERSION=_e;const Ht=new E,Wt=s(),hn={baseUrl:Wt,request:{agent:i(Wt),fetch:o(Wt)}},dn=Sn.plugin(re,yt).defaults(hn);function Fn(P,ee){const se=Object.
assign({},ee||{}),Be=A(P,se);Be&&(se.auth=Be);const we=e(se.userAgent);return we&&(se.userAgent=we),se}const Tn=new E;function Xt(P,ee,...se){const Be=dn.plugin(...se);return new Be(Fn(P,ee))}}),61318:(function(j,L,c){
c.d(L,{E:()=>Q});var u=c(86311);class C extends u.A{tokenize(a){return a.slice()}join(a){return a}removeEmpty(a){return a}}const E=new C;function Q(g,a,A){return E.diff(g,a,A)}}),86311:(function(j,L,c){
c.d(L,{A:()=>Q});let u=0,C=0;function E(g){if(++u%10==0&&Date.now()-C>=50){C=Date.now(),setTimeout(g,0);return}const{port1:a,port2:A}=new MessageChannel;a.onmessage=()=>{a.close(),g()},A.postMessage(void 0)}
class Q{diff(a,A,i={}){let t;typeof i=="function"?(t=i,i={}):"callback"in i&&(t=i.callback);const o=this.castInput(a,i),s=this.castInput(A,i),e=this.removeEmpty(this.tokenize(o,i)),n=this.removeEmpty(
this.tokenize(s,i));return this.diffWithOptionsObj(e,n,i,t)}diffWithOptionsObj(a,A,i,t){var o;const s=F=>{let v=[];for(let G=F;G;){const W=G.previousComponent;delete G.previousComponent,v.push(G),G=W}
v.reverse(),m&&(v=this.expandDiscarded(v,m,i));let M=this.buildValues(v,A,a);if(M=this.postProcess(M,i),t){E(function(){t(M)});return}else return M};let e=1,n=a.length+A.length;i.maxEditLength!=null&&
(n=Math.min(n,i.maxEditLength));const r=(o=i.timeout)!==null&&o!==void 0?o:1/0,l=Date.now()+r,h=a.map(F=>this.normalizeToken(F,i)),w=A.map(F=>this.normalizeToken(F,i)),m=this.buildDiscardPlan(a,A,h,w,
i),y=m?m.discard.oldSkNorm:h,k=m?m.discard.newSkNorm:w,S=k.length,b=y.length;if(m&&(n-=m.discard.discardedOld+m.discard.discardedNew),n<0){t&&E(function(){t(void 0)});return}const d={oldPos:-1,lastComponent:void 0};
let f=this.extractCommon(d,k,y,0,i);if(d.oldPos+1>=b&&f+1>=S)return s(d.lastComponent);const B=S+1,p=new Array(b+S+3);p[B]=d;let T=-1/0,D=1/0;d.oldPos+1>=b&&(D=-1),f+1>=S&&(T=1);const R=()=>{for(let F=Math.
max(T,-e);F<=Math.min(D,e);F+=2){let v;const M=p[B+F-1],G=p[B+F+1];M&&(p[B+F-1]=void 0);const W=G&&G.oldPos-F<S,K=M&&M.oldPos+1<b;if(!W&&!K){p[B+F]=void 0;continue}if(!K||W&&M.oldPos<G.oldPos?v=this.addToPath(
G,!0,!1,0,i):v=this.addToPath(M,!1,!0,1,i),f=this.extractCommon(v,k,y,F,i),v.oldPos+1>=b&&f+1>=S)return s(v.lastComponent)||!0;p[B+F]=v,v.oldPos+1>=b&&(D=Math.min(D,F-1)),f+1>=S&&(T=Math.max(T,F+1))}e++};
if(t)(function F(){E(function(){if(e>n||Date.now()>l)return t(void 0);R()||F()})})();else for(;e<=n&&Date.now()<=l;){const F=R();if(F)return F}}addToPath(a,A,i,t,o){const s=a.lastComponent;return s&&!o.
oneChangePerToken&&s.added===A&&s.removed===i?{oldPos:a.oldPos+t,lastComponent:{count:s.count+1,added:A,removed:i,previousComponent:s.previousComponent}}:{oldPos:a.oldPos+t,lastComponent:{count:1,added:A,
removed:i,previousComponent:s}}}extractCommon(a,A,i,t,o){const s=A.length,e=i.length;let n=a.oldPos,r=n-t,l=0;for(;r+1<s&&n+1<e&&this.equals(i[n+1],A[r+1],o);)r++,n++,l++,o.oneChangePerToken&&(a.lastComponent=
{count:1,previousComponent:a.lastComponent,added:!1,removed:!1});return l&&!o.oneChangePerToken&&(a.lastComponent={count:l,previousComponent:a.lastComponent,added:!1,removed:!1}),a.oldPos=n,r}equals(a,A,i){
return i.comparator?i.comparator(a,A):a===A}normalizeToken(a,A){return A.ignoreCase&&typeof a=="string"?a.toLowerCase():a}buildDiscardPlan(a,A,i,t,o){if(o.comparator||this.equals!==Q.prototype.equals)
return;const s=Math.min(i.length,t.length);let e=0;for(;e<s&&i[e]===t[e];)e++;const n=new Set;for(let m=e;m<i.length;m++)n.add(i[m]);const r=new Set;for(let m=e;m<t.length;m++)r.add(t[m]);function l(m,y){
const k=[],S=[];for(let b=e;b<m.length;b++)!Number.isNaN(m[b])&&y.has(m[b])&&(k.push(m[b]),S.push(b));return{skNorm:k,skToOrig:S}}const h=l(i,r),w=l(t,n);return{prefixLen:e,discard:{oldSkNorm:h.skNorm,
newSkNorm:w.skNorm,oldSkToOrig:h.skToOrig,newSkToOrig:w.skToOrig,discardedOld:i.length-e-h.skNorm.length,discardedNew:t.length-e-w.skNorm.length}}}expandDiscarded(a,A,i){const{prefixLen:t,discard:o}=A,
s=t+o.discardedOld+o.oldSkNorm.length,e=t+o.discardedNew+o.newSkNorm.length,n=[];function r(y,k,S){if(i.oneChangePerToken)for(let b=0;b<y;b++)n.push({added:k,removed:S,count:1});else y&&n.push({added:k,
removed:S,count:y})}r(t,!1,!1);let l=0,h=0,w=t,m=t;for(const y of a)if(y.added)h+=y.count;else if(y.removed)l+=y.count;else{let k=0;for(let S=0;S<y.count;S++){const b=o.oldSkToOrig[l++],d=o.newSkToOrig[h++];
(b!==w||d!==m)&&(r(k,!1,!1),k=0,r(b-w,!1,!0),r(d-m,!0,!1)),k++,w=b+1,m=d+1}r(k,!1,!1)}return r(s-w,!1,!0),r(e-m,!0,!1),n}removeEmpty(a){const A=[];for(let i=0;i<a.length;i++)a[i]&&A.push(a[i]);return A}castInput(a,A){
return a}tokenize(a,A){return Array.from(a)}join(a){return a.join("")}postProcess(a,A){return a}get useLongestToken(){return!1}buildValues(a,A,i){const t=a.length;let o=0,s=0,e=0;for(;o<t;o++){const n=a[o];
if(n.removed)n.value=this.join(i.slice(e,e+n.count)),e+=n.count;else{if(!n.added&&this.useLongestToken){let r=A.slice(s,s+n.count);r=r.map(function(l,h){const w=i[e+h];return w.length>l.length?w:l}),n.
value=this.join(r)}else n.value=this.join(A.slice(s,s+n.count));s+=n.count,n.added||(e+=n.count)}}return a}}}),99493:(function(j,L,c){c.d(L,{Pp:()=>Q});var u=c(86311);class C extends u.A{constructor(){
super(...arguments),this.tokenize=a}normalizeToken(i,t){return i=super.normalizeToken(i,t),t.ignoreWhitespace?(!t.newlineIsToken||!i.includes(`
`))&&(i=i.trim()):t.ignoreNewlineAtEof&&!t.newlineIsToken&&i.endsWith(`
`)&&(i=i.slice(0,-1)),i}}const E=new C;function Q(A,i,t){return E.diff(A,i,t)}function g(A,i,t){return t=generateOptions(t,{ignoreWhitespace:!0}),E.diff(A,i,t)}function a(A,i){if(i.stripTrailingCr&&(A=
A.replace(/\r\n/g,`
`)),i.newlineIsToken){const t=A.split(/(\n|\r\n)/);return t[t.length-1]||t.pop(),t}return A.match(/.*?\n|.+$/gs)||[]}}),94112:(function(j,L,c){c.d(L,{YB:()=>A,jr:()=>g,ss:()=>t});var u=c(99493);function C(e){
if(e.startsWith(" ")||e.endsWith(" "))return!0;for(let n=0;n<e.length;n++)if(e[n]<" "||e[n]>"~"||e[n]==='"'||e[n]==="\\")return!0;return!1}function E(e){if(!C(e))return e;let n='"';const r=new TextEncoder().
encode(e);let l=0;for(;l<r.length;){const h=r[l];h===7?n+="\\a":h===8?n+="\\b":h===9?n+="\\t":h===10?n+="\\n":h===11?n+="\\v":h===12?n+="\\f":h===13?n+="\\r":h===34?n+='\\"':h===92?n+="\\\\":h>=32&&h<=
126?n+=String.fromCharCode(h):n+="\\"+h.toString(8).padStart(3,"0"),l++}return n+='"',n}const Q={includeIndex:!0,includeUnderline:!0,includeFileHeaders:!0},g={includeIndex:!1,includeUnderline:!1,includeFileHeaders:!0},
a={includeIndex:!1,includeUnderline:!1,includeFileHeaders:!1};function A(e,n,r,l,h,w,m){let y;m?typeof m=="function"?y={callback:m}:y=m:y={};const{context:k=4}=y;if(y.newlineIsToken)throw new Error("n\
ewlineIsToken may not be used with patch-generation functions, only with diffing functions");if(y.callback){const{callback:b}=y;(0,u.Pp)(r,l,{...y,callback:d=>{const f=S(d);b(f)}})}else return S((0,u.
Pp)(r,l,y));function S(b){if(!b)return;b.push({value:"",lines:[]});function d(F){return F.map(function(v){return" "+v})}const f=[];let B=0,p=0,T=[],D=1,R=1;for(let F=0;F<b.length;F++){const v=b[F],M=v.
lines||s(v.value);if(v.lines=M,v.added||v.removed){if(!B){const G=b[F-1];B=D,p=R,G&&(T=k>0?d(G.lines.slice(-k)):[],B-=T.length,p-=T.length)}for(const G of M)T.push((v.added?"+":"-")+G);v.added?R+=M.length:
D+=M.length}else{if(B)if(M.length<=k*2&&F<b.length-2)for(const G of d(M))T.push(G);else{const G=Math.min(M.length,k);for(const K of d(M.slice(0,G)))T.push(K);const W={oldStart:B,oldLines:D-B+G,newStart:p,
newLines:R-p+G,lines:T};f.push(W),B=0,p=0,T=[]}D+=M.length,R+=M.length}}for(const F of f)for(let v=0;v<F.lines.length;v++)F.lines[v].endsWith(`
`)?F.lines[v]=F.lines[v].slice(0,-1):(F.lines.splice(v+1,0,"\\ No newline at end of file"),v++);return{oldFileName:e,newFileName:n,oldHeader:h,newHeader:w,hunks:f}}}function i(e,n){var r,l,h,w,m,y;if(n||
(n=Q),Array.isArray(e)){if(e.length>1&&!n.includeFileHeaders&&!e.every(b=>b.isGit))throw new Error("Cannot omit file headers on a multi-file patch. (The result would be unparseable; how would a tool t\
rying to apply the patch know which changes are to which file?)");return e.map(b=>i(b,n)).join(`
`)}const k=[];if(e.isGit){if(n=Q,!e.oldFileName)throw new Error("oldFileName must be specified for Git patches");if(!e.newFileName)throw new Error("newFileName must be specified for Git patches");let b=e.
oldFileName,d=e.newFileName;if(e.isCreate&&b==="/dev/null"?b=d.replace(/^b\//,"a/"):e.isDelete&&d==="/dev/null"&&(d=b.replace(/^a\//,"b/")),k.push("diff --git "+E(b)+" "+E(d)),e.isDelete&&k.push("dele\
ted file mode "+((r=e.oldMode)!==null&&r!==void 0?r:"100644")),e.isCreate&&k.push("new file mode "+((l=e.newMode)!==null&&l!==void 0?l:"100644")),e.oldMode&&e.newMode&&!e.isDelete&&!e.isCreate&&(k.push(
"old mode "+e.oldMode),k.push("new mode "+e.newMode)),e.isRename&&(k.push("rename from "+E(((h=e.oldFileName)!==null&&h!==void 0?h:"").replace(/^a\//,""))),k.push("rename to "+E(((w=e.newFileName)!==null&&
w!==void 0?w:"").replace(/^b\//,"")))),e.isCopy&&(k.push("copy from "+E(((m=e.oldFileName)!==null&&m!==void 0?m:"").replace(/^a\//,""))),k.push("copy to "+E(((y=e.newFileName)!==null&&y!==void 0?y:"").
replace(/^b\//,"")))),e.isBinary){const f=e.isCreate?"/dev/null":e.oldFileName,B=e.isDelete?"/dev/null":e.newFileName;k.push("Binary files "+E(f)+" and "+E(B)+" differ")}}else n.includeIndex&&e.oldFileName==
e.newFileName&&e.oldFileName!==void 0&&k.push("Index: "+E(e.oldFileName)),n.includeUnderline&&k.push("===================================================================");const S=e.hunks.length>0;n.includeFileHeaders&&
e.oldFileName!==void 0&&e.newFileName!==void 0&&(!e.isGit||S)&&(k.push("--- "+E(e.oldFileName)+(e.oldHeader?"	"+e.oldHeader:"")),k.push("+++ "+E(e.newFileName)+(e.newHeader?"	"+e.newHeader:"")));for(let b=0;b<
e.hunks.length;b++){const d=e.hunks[b],f=d.oldLines===0?d.oldStart-1:d.oldStart,B=d.newLines===0?d.newStart-1:d.newStart;k.push("@@ -"+f+","+d.oldLines+" +"+B+","+d.newLines+" @@");for(const p of d.lines)
k.push(p)}return k.join(`
`)+`
`}function t(e,n,r,l,h,w,m){if(typeof m=="function"&&(m={callback:m}),m?.callback){const{callback:y}=m;A(e,n,r,l,h,w,{...m,callback:k=>{y(k?i(k,m.headerOptions):void 0)}})}else{const y=A(e,n,r,l,h,w,m);
return y?i(y,m?.headerOptions):void 0}}function o(e,n,r,l,h,w){return t(e,e,n,r,l,h,w)}function s(e){const n=e.endsWith(`
`),r=e.split(`
`).map(l=>l+`
`);return n?r.pop():r.push(r.pop().slice(0,-1)),r}}),73857:(function(j,L,c){c.d(L,{i:()=>u});function u(C){const E=C.split(/\n/),Q=[];E[E.length-1]==""&&E.pop();const g=E.length>0&&E.every(m=>m.endsWith(
"\r"));let a=0;function A(m){return/^diff --git /.test(m)}function i(m){return A(m)||/^Index:\s/.test(m)||/^diff(?: -r \w+)+\s/.test(m)}function t(m){return/^(---|\+\+\+)\s/.test(m)}function o(m){return/^@@\s/.
test(m)}function s(m){return m==="-- "}function e(){var m;const y={};y.hunks=[],Q.push(y);let k=!1;for(;a<E.length;){const S=E[a];if(t(S)||o(S))break;if(A(S)){if(k)return;k=!0,y.isGit=!0;const b=n(S);
for(b&&(y.oldFileName=b.oldFileName,y.newFileName=b.newFileName),a++;a<E.length;){const d=E[a];if(t(d)||o(d)||i(d))break;const f=/^rename from (.*)/.exec(d);f&&(y.oldFileName="a/"+r(f[1]),y.isRename=!0);
const B=/^rename to (.*)/.exec(d);B&&(y.newFileName="b/"+r(B[1]),y.isRename=!0);const p=/^copy from (.*)/.exec(d);p&&(y.oldFileName="a/"+r(p[1]),y.isCopy=!0);const T=/^copy to (.*)/.exec(d);T&&(y.newFileName=
"b/"+r(T[1]),y.isCopy=!0);const D=/^new file mode (\d+)/.exec(d);D&&(y.isCreate=!0,y.newMode=D[1]);const R=/^deleted file mode (\d+)/.exec(d);R&&(y.isDelete=!0,y.oldMode=R[1]);const F=/^old mode (\d+)/.
exec(d);F&&(y.oldMode=F[1]);const v=/^new mode (\d+)/.exec(d);v&&(y.newMode=v[1]),/^Binary files /.test(d)&&(y.isBinary=!0),a++}continue}else if(i(S)){if(k)return;k=!0;const b=/^(?:Index:|diff(?: -r \w+)+)\s+/.
exec(S);b&&(y.index=r(S.substring(b[0].length).trim()))}a++}if(h(y),h(y),y.oldFileName===void 0!=(y.newFileName===void 0))throw new Error("Missing "+(y.oldFileName!==void 0?'"+++ ..."':'"--- ..."')+" \
file header for "+((m=y.oldFileName)!==null&&m!==void 0?m:y.newFileName));for(;a<E.length;){const S=E[a];if(i(S)||t(S)||/^===================================================================/.test(S))break;
o(S)?y.hunks.push(w()):a++}}function n(m){const y=m.substring(11);if(y.startsWith('"')){const S=l(y);if(S===null)return null;const b=y.substring(S.rawLength+1);let d;if(b.startsWith('"')){const f=l(b);
if(f===null)return null;d=f.fileName}else d=b;return{oldFileName:S.fileName,newFileName:d}}const k=y.indexOf('"');if(k>0){const S=y.substring(0,k-1),b=l(y.substring(k));return b===null?null:{oldFileName:S,
newFileName:b.fileName}}if(y.startsWith("a/")){const S=[];let b=0;for(;b=y.indexOf(" b/",b+1),b!==-1;)S.push(b);if(S.length>0){const d=S[Math.floor(S.length/2)];return{oldFileName:y.substring(0,d),newFileName:y.
substring(d+1)}}}return null}function r(m){if(m.startsWith('"')){const y=l(m);if(y)return y.fileName}return m}function l(m){if(!m.startsWith('"'))return null;let y="",k=1;for(;k<m.length;){if(m[k]==='\
"')return{fileName:y,rawLength:k+1};if(m[k]==="\\"&&k+1<m.length)switch(k++,m[k]){case"a":y+="\x07";break;case"b":y+="\b";break;case"f":y+="\f";break;case"n":y+=`
`;break;case"r":y+="\r";break;case"t":y+="	";break;case"v":y+="\v";break;case"\\":y+="\\";break;case'"':y+='"';break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"7":{if(k+2>=m.length||
m[k+1]<"0"||m[k+1]>"7"||m[k+2]<"0"||m[k+2]>"7")return null;const S=[parseInt(m.substring(k,k+3),8)];for(k+=3;m[k]==="\\"&&m[k+1]>="0"&&m[k+1]<="7";){if(k+3>=m.length||m[k+2]<"0"||m[k+2]>"7"||m[k+3]<"0"||
m[k+3]>"7")return null;S.push(parseInt(m.substring(k+1,k+4),8)),k+=4}y+=new TextDecoder("utf-8",{ignoreBOM:!0}).decode(new Uint8Array(S));continue}default:return null}else y+=m[k];k++}return null}function h(m){
const y=/^(---|\+\+\+)\s+/.exec(E[a]);if(y){const k=y[1],S=E[a].substring(3).trim().split("	",2),b=(S[1]||"").trim();let d=S[0];d.startsWith('"')?d=r(d):d=d.replace(/\\\\/g,"\\"),k==="---"?(m.oldFileName=
d,m.oldHeader=b):(m.newFileName=d,m.newHeader=b),a++}}function w(){var m;const y=a,k=E[a++],S=k.split(/@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/),b={oldStart:+S[1],oldLines:typeof S[2]>"u"?1:+S[2],newStart:+S[3],
newLines:typeof S[4]>"u"?1:+S[4],lines:[]};b.oldLines===0&&(b.oldStart+=1),b.newLines===0&&(b.newStart+=1);let d=0,f=0;for(;a<E.length&&(f<b.oldLines||d<b.newLines||!((m=E[a])===null||m===void 0)&&m.startsWith(
"\\"));a++){const p=E[a]===""||g&&E[a]==="\r"?" ":E[a][0];if(p==="+"||p==="-"||p===" "||p==="\\")b.lines.push(E[a]),p==="+"?d++:p==="-"?f++:p===" "&&(d++,f++);else throw new Error(`Hunk at line ${y+1}\
 contained invalid line ${E[a]}`)}if(!d&&b.newLines===1&&(b.newLines=0),!f&&b.oldLines===1&&(b.oldLines=0),d!==b.newLines)throw new Error(`New line count did not match for hunk at line ${y+1}; expecte\
d ${b.newLines} but got ${d}`);if(f!==b.oldLines)throw new Error(`Old line count did not match for hunk at line ${y+1}; expected ${b.oldLines} but got ${f}`);if(a<E.length&&E[a]&&/^[+ -]/.test(E[a])&&
!t(E[a])&&!s(E[a]))throw new Error("Hunk at line "+(y+1)+" has more lines than expected (expected "+b.oldLines+" old lines and "+b.newLines+" new lines)");return b}for(;a<E.length;)e();return Q}}),48022:(function(j,L,c){
c.d(L,{Dz:()=>Qt,JG:()=>At,xI:()=>Je});function u(){return{async:!1,breaks:!1,extensions:null,gfm:!0,hooks:null,pedantic:!1,renderer:null,silent:!1,tokenizer:null,walkTokens:null}}var C=u();function E(J){
C=J}var Q={exec:()=>null};function g(J,O=""){let X=typeof J=="string"?J:J.source;const ce={replace:(te,ye)=>{let Se=typeof ye=="string"?ye:ye.source;return Se=Se.replace(a.caret,"$1"),X=X.replace(te,Se),
ce},getRegex:()=>new RegExp(X,O)};return ce}var a={codeRemoveIndent:/^(?: {1,4}| {0,3}\t)/gm,outputLinkReplace:/\\([\[\]])/g,indentCodeCompensation:/^(\s+)(?:```)/,beginningSpace:/^\s+/,endingHash:/#$/,
startingSpaceChar:/^ /,endingSpaceChar:/ $/,nonSpaceChar:/[^ ]/,newLineCharGlobal:/\n/g,tabCharGlobal:/\t/g,multipleSpaceGlobal:/\s+/g,blankLine:/^[ \t]*$/,doubleBlankLine:/\n[ \t]*\n[ \t]*$/,blockquoteStart:/^ {0,3}>/,
blockquoteSetextReplace:/\n {0,3}((?:=+|-+) *)(?=\n|$)/g,blockquoteSetextReplace2:/^ {0,3}>[ \t]?/gm,listReplaceTabs:/^\t+/,listReplaceNesting:/^ {1,4}(?=( {4})*[^ ])/g,listIsTask:/^\[[ xX]\] /,listReplaceTask:/^\[[ xX]\] +/,
anyLine:/\n.*\n/,hrefBrackets:/^<(.*)>$/,tableDelimiter:/[:|]/,tableAlignChars:/^\||\| *$/g,tableRowBlankLine:/\n[ \t]*$/,tableAlignRight:/^ *-+: *$/,tableAlignCenter:/^ *:-+: *$/,tableAlignLeft:/^ *:-+ *$/,
startATag:/^<a /i,endATag:/^<\/a>/i,startPreScriptTag:/^<(pre|code|kbd|script)(\s|>)/i,endPreScriptTag:/^<\/(pre|code|kbd|script)(\s|>)/i,startAngleBracket:/^</,endAngleBracket:/>$/,pedanticHrefTitle:/^([^'"]*[^\s])\s+(['"])(.*)\2/,
unicodeAlphaNumeric:/[\p{L}\p{N}]/u,escapeTest:/[&<>"']/,escapeReplace:/[&<>"']/g,escapeTestNoEncode:/[<>"']|&(?!(#\d{1,7}|#[Xx][a-fA-F0-9]{1,6}|\w+);)/,escapeReplaceNoEncode:/[<>"']|&(?!(#\d{1,7}|#[Xx][a-fA-F0-9]{1,6}|\w+);)/g,
unescapeTest:/&(#(?:\d+)|(?:#x[0-9A-Fa-f]+)|(?:\w+));?/ig,caret:/(^|[^\[])\^/g,percentDecode:/%25/g,findPipe:/\|/g,splitPipe:/ \|/,slashPipe:/\\\|/g,carriageReturn:/\r\n|\r/g,spaceLine:/^ +$/gm,notSpaceStart:/^\S*/,
endingNewline:/\n$/,listItemRegex:J=>new RegExp(`^( {0,3}${J})((?:[	 ][^\\n]*)?(?:\\n|$))`),nextBulletRegex:J=>new RegExp(`^ {0,${Math.min(3,J-1)}}(?:[*+-]|\\d{1,9}[.)])((?:[ 	][^\\n]*)?(?:\\n|$))`),hrRegex:J=>new RegExp(
`^ {0,${Math.min(3,J-1)}}((?:- *){3,}|(?:_ *){3,}|(?:\\* *){3,})(?:\\n+|$)`),fencesBeginRegex:J=>new RegExp(`^ {0,${Math.min(3,J-1)}}(?:\`\`\`|~~~)`),headingBeginRegex:J=>new RegExp(`^ {0,${Math.min(3,
J-1)}}#`),htmlBeginRegex:J=>new RegExp(`^ {0,${Math.min(3,J-1)}}<(?:[a-z].*>|!--)`,"i")},A=/^(?:[ \t]*(?:\n|$))+/,i=/^((?: {4}| {0,3}\t)[^\n]+(?:\n(?:[ \t]*(?:\n|$))*)?)+/,t=/^ {0,3}(`{3,}(?=[^`\n]*(?:\n|$))|~{3,})([^\n]*)(?:\n|$)(?:|([\s\S]*?)(?:\n|$))(?: {0,3}\1[~`]* *(?=\n|$)|$)/,
o=/^ {0,3}((?:-[\t ]*){3,}|(?:_[ \t]*){3,}|(?:\*[ \t]*){3,})(?:\n+|$)/,s=/^ {0,3}(#{1,6})(?=\s|$)(.*)(?:\n+|$)/,e=/(?:[*+-]|\d{1,9}[.)])/,n=/^(?!bull |blockCode|fences|blockquote|heading|html|table)((?:.|\n(?!\s*?\n|bull |blockCode|fences|blockquote|heading|html|table))+?)\n {0,3}(=+|-+) *(?:\n+|$)/,
r=g(n).replace(/bull/g,e).replace(/blockCode/g,/(?: {4}| {0,3}\t)/).replace(/fences/g,/ {0,3}(?:`{3,}|~{3,})/).replace(/blockquote/g,/ {0,3}>/).replace(/heading/g,/ {0,3}#{1,6}/).replace(/html/g,/ {0,3}<[^\n>]+>\n/).
replace(/\|table/g,"").getRegex(),l=g(n).replace(/bull/g,e).replace(/blockCode/g,/(?: {4}| {0,3}\t)/).replace(/fences/g,/ {0,3}(?:`{3,}|~{3,})/).replace(/blockquote/g,/ {0,3}>/).replace(/heading/g,/ {0,3}#{1,6}/).
replace(/html/g,/ {0,3}<[^\n>]+>\n/).replace(/table/g,/ {0,3}\|?(?:[:\- ]*\|)+[\:\- ]*\n/).getRegex(),h=/^([^\n]+(?:\n(?!hr|heading|lheading|blockquote|fences|list|html|table| +\n)[^\n]+)*)/,w=/^[^\n]+/,
m=/(?!\s*\])(?:\\.|[^\[\]\\])+/,y=g(/^ {0,3}\[(label)\]: *(?:\n[ \t]*)?([^<\s][^\s]*|<.*?>)(?:(?: +(?:\n[ \t]*)?| *\n[ \t]*)(title))? *(?:\n+|$)/).replace("label",m).replace("title",/(?:"(?:\\"?|[^"\\])*"|'[^'\n]*(?:\n[^'\n]+)*\n?'|\([^()]*\))/).
getRegex(),k=g(/^( {0,3}bull)([ \t][^\n]+?)?(?:\n|$)/).replace(/bull/g,e).getRegex(),S="address|article|aside|base|basefont|blockquote|body|caption|center|col|colgroup|dd|details|dialog|dir|div|dl|dt|\
fieldset|figcaption|figure|footer|form|frame|frameset|h[1-6]|head|header|hr|html|iframe|legend|li|link|main|menu|menuitem|meta|nav|noframes|ol|optgroup|option|p|param|search|section|summary|table|tbod\
y|td|tfoot|th|thead|title|tr|track|ul",b=/<!--(?:-?>|[\s\S]*?(?:-->|$))/,d=g("^ {0,3}(?:<(script|pre|style|textarea)[\\s>][\\s\\S]*?(?:</\\1>[^\\n]*\\n+|$)|comment[^\\n]*(\\n+|$)|<\\?[\\s\\S]*?(?:\\?>\\n*|$)|<![A-\
Z][\\s\\S]*?(?:>\\n*|$)|<!\\[CDATA\\[[\\s\\S]*?(?:\\]\\]>\\n*|$)|</?(tag)(?: +|\\n|/?>)[\\s\\S]*?(?:(?:\\n[ 	]*)+\\n|$)|<(?!script|pre|style|textarea)([a-z][\\w-]*)(?:attribute)*? */?>(?=[ \\t]*(?:\\n|$))[\\s\\S]*?(?:(?:\
\\n[ 	]*)+\\n|$)|</(?!script|pre|style|textarea)[a-z][\\w-]*\\s*>(?=[ \\t]*(?:\\n|$))[\\s\\S]*?(?:(?:\\n[ 	]*)+\\n|$))","i").replace("comment",b).replace("tag",S).replace("attribute",/ +[a-zA-Z:_][\w.:-]*(?: *= *"[^"\n]*"| *= *'[^'\n]*'| *= *[^\s"'=<>`]+)?/).
getRegex(),f=g(h).replace("hr",o).replace("heading"," {0,3}#{1,6}(?:\\s|$)").replace("|lheading","").replace("|table","").replace("blockquote"," {0,3}>").replace("fences"," {0,3}(?:`{3,}(?=[^`\\n]*\\n)|\
~{3,})[^\\n]*\\n").replace("list"," {0,3}(?:[*+-]|1[.)]) ").replace("html","</?(?:tag)(?: +|\\n|/?>)|<(?:script|pre|style|textarea|!--)").replace("tag",S).getRegex(),B=g(/^( {0,3}> ?(paragraph|[^\n]*)(?:\n|$))+/).
replace("paragraph",f).getRegex(),p={blockquote:B,code:i,def:y,fences:t,heading:s,hr:o,html:d,lheading:r,list:k,newline:A,paragraph:f,table:Q,text:w},T=g("^ *([^\\n ].*)\\n {0,3}((?:\\| *)?:?-+:? *(?:\\| \
*:?-+:? *)*(?:\\| *)?)(?:\\n((?:(?! *\\n|hr|heading|blockquote|code|fences|list|html).*(?:\\n|$))*)\\n*|$)").replace("hr",o).replace("heading"," {0,3}#{1,6}(?:\\s|$)").replace("blockquote"," {0,3}>").
replace("code","(?: {4}| {0,3}	)[^\\n]").replace("fences"," {0,3}(?:`{3,}(?=[^`\\n]*\\n)|~{3,})[^\\n]*\\n").replace("list"," {0,3}(?:[*+-]|1[.)]) ").replace("html","</?(?:tag)(?: +|\\n|/?>)|<(?:script|\
pre|style|textarea|!--)").replace("tag",S).getRegex(),D={...p,lheading:l,table:T,paragraph:g(h).replace("hr",o).replace("heading"," {0,3}#{1,6}(?:\\s|$)").replace("|lheading","").replace("table",T).replace(
"blockquote"," {0,3}>").replace("fences"," {0,3}(?:`{3,}(?=[^`\\n]*\\n)|~{3,})[^\\n]*\\n").replace("list"," {0,3}(?:[*+-]|1[.)]) ").replace("html","</?(?:tag)(?: +|\\n|/?>)|<(?:script|pre|style|textare\
a|!--)").replace("tag",S).getRegex()},R={...p,html:g(`^ *(?:comment *(?:\\n|\\s*$)|<(tag)[\\s\\S]+?</\\1> *(?:\\n{2,}|\\s*$)|<tag(?:"[^"]*"|'[^']*'|\\s[^'"/>\\s]*)*?/?> *(?:\\n{2,}|\\s*$))`).replace("\
comment",b).replace(/tag/g,"(?!(?:a|em|strong|small|s|cite|q|dfn|abbr|data|time|code|var|samp|kbd|sub|sup|i|b|u|mark|ruby|rt|rp|bdi|bdo|span|br|wbr|ins|del|img)\\b)\\w+(?!:|[^\\w\\s@]*@)\\b").getRegex(),
def:/^ *\[([^\]]+)\]: *<?([^\s>]+)>?(?: +(["(][^\n]+[")]))? *(?:\n+|$)/,heading:/^(#{1,6})(.*)(?:\n+|$)/,fences:Q,lheading:/^(.+?)\n {0,3}(=+|-+) *(?:\n+|$)/,paragraph:g(h).replace("hr",o).replace("he\
ading",` *#{1,6} *[^
]`).replace("lheading",r).replace("|table","").replace("blockquote"," {0,3}>").replace("|fences","").replace("|list","").replace("|html","").replace("|tag","").getRegex()},F=/^\\([!"#$%&'()*+,\-./:;<=>?@\[\]\\^_`{|}~])/,
v=/^(`+)([^`]|[^`][\s\S]*?[^`])\1(?!`)/,M=/^( {2,}|\\)\n(?!\s*$)/,G=/^(`+|[^`])(?:(?= {2,}\n)|[\s\S]*?(?:(?=[\\<!\[`*_]|\b_|$)|[^ ](?= {2,}\n)))/,W=/[\p{P}\p{S}]/u,K=/[\s\p{P}\p{S}]/u,Ie=/[^\s\p{P}\p{S}]/u,
Te=g(/^((?![*_])punctSpace)/,"u").replace(/punctSpace/g,K).getRegex(),Ge=/(?!~)[\p{P}\p{S}]/u,Ye=/(?!~)[\s\p{P}\p{S}]/u,Xe=/(?:[^\s\p{P}\p{S}]|~)/u,ot=/\[[^[\]]*?\]\((?:\\.|[^\\\(\)]|\((?:\\.|[^\\\(\)])*\))*\)|`[^`]*?`|<[^<>]*?>/g,
ut=/^(?:\*+(?:((?!\*)punct)|[^\s*]))|^_+(?:((?!_)punct)|([^\s_]))/,it=g(ut,"u").replace(/punct/g,W).getRegex(),et=g(ut,"u").replace(/punct/g,Ge).getRegex(),ke="^[^_*]*?__[^_*]*?\\*[^_*]*?(?=__)|[^*]+(?\
=[^*])|(?!\\*)punct(\\*+)(?=[\\s]|$)|notPunctSpace(\\*+)(?!\\*)(?=punctSpace|$)|(?!\\*)punctSpace(\\*+)(?=notPunctSpace)|[\\s](\\*+)(?!\\*)(?=punct)|(?!\\*)punct(\\*+)(?!\\*)(?=punct)|notPunctSpace(\\*+)(?=notPunct\
Space)",ie=g(ke,"gu").replace(/notPunctSpace/g,Ie).replace(/punctSpace/g,K).replace(/punct/g,W).getRegex(),Me=g(ke,"gu").replace(/notPunctSpace/g,Xe).replace(/punctSpace/g,Ye).replace(/punct/g,Ge).getRegex(),
de=g("^[^_*]*?\\*\\*[^_*]*?_[^_*]*?(?=\\*\\*)|[^_]+(?=[^_])|(?!_)punct(_+)(?=[\\s]|$)|notPunctSpace(_+)(?!_)(?=punctSpace|$)|(?!_)punctSpace(_+)(?=notPunctSpace)|[\\s](_+)(?!_)(?=punct)|(?!_)punct(_+)(?!_)(\
?=punct)","gu").replace(/notPunctSpace/g,Ie).replace(/punctSpace/g,K).replace(/punct/g,W).getRegex(),Ze=g(/\\(punct)/,"gu").replace(/punct/g,W).getRegex(),fe=g(/^<(scheme:[^\s\x00-\x1f<>]*|email)>/).replace(
"scheme",/[a-zA-Z][a-zA-Z0-9+.-]{1,31}/).replace("email",/[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+(@)[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)+(?![-_])/).
getRegex(),z=g(b).replace("(?:-->|$)","-->").getRegex(),q=g("^comment|^</[a-zA-Z][\\w:-]*\\s*>|^<[a-zA-Z][\\w-]*(?:attribute)*?\\s*/?>|^<\\?[\\s\\S]*?\\?>|^<![a-zA-Z]+\\s[\\s\\S]*?>|^<!\\[CDATA\\[[\\s\\S]*?\\]\\]>").
replace("comment",z).replace("attribute",/\s+[a-zA-Z:_][\w.:-]*(?:\s*=\s*"[^"]*"|\s*=\s*'[^']*'|\s*=\s*[^\s"'=<>`]+)?/).getRegex(),Ae=/(?:\[(?:\\.|[^\[\]\\])*\]|\\.|`[^`]*`|[^\[\]\\`])*?/,ge=g(/^!?\[(label)\]\(\s*(href)(?:(?:[ \t]*(?:\n[ \t]*)?)(title))?\s*\)/).
replace("label",Ae).replace("href",/<(?:\\.|[^\n<>\\])+>|[^ \t\n\x00-\x1f]*/).replace("title",/"(?:\\"?|[^"\\])*"|'(?:\\'?|[^'\\])*'|\((?:\\\)?|[^)\\])*\)/).getRegex(),De=g(/^!?\[(label)\]\[(ref)\]/).
replace("label",Ae).replace("ref",m).getRegex(),xe=g(/^!?\[(ref)\](?:\[\])?/).replace("ref",m).getRegex(),ze=g("reflink|nolink(?!\\()","g").replace("reflink",De).replace("nolink",xe).getRegex(),ct={_backpedal:Q,
anyPunctuation:Ze,autolink:fe,blockSkip:ot,br:M,code:v,del:Q,emStrongLDelim:it,emStrongRDelimAst:ie,emStrongRDelimUnd:de,escape:F,link:ge,nolink:xe,punctuation:Te,reflink:De,reflinkSearch:ze,tag:q,text:G,
url:Q},nt={...ct,link:g(/^!?\[(label)\]\((.*?)\)/).replace("label",Ae).getRegex(),reflink:g(/^!?\[(label)\]\s*\[([^\]]*)\]/).replace("label",Ae).getRegex()},qe={...ct,emStrongRDelimAst:Me,emStrongLDelim:et,
url:g(/^((?:ftp|https?):\/\/|www\.)(?:[a-zA-Z0-9\-]+\.?)+[^\s<]*|^email/,"i").replace("email",/[A-Za-z0-9._+-]+(@)[a-zA-Z0-9-_]+(?:\.[a-zA-Z0-9-_]*[a-zA-Z0-9])+(?![-_])/).getRegex(),_backpedal:/(?:[^?!.,:;*_'"~()&]+|\([^)]*\)|&(?![a-zA-Z0-9]+;$)|[?!.,:;*_'"~)]+(?!$))+/,
del:/^(~~?)(?=[^\s~])((?:\\.|[^\\])*?(?:\\.|[^\s~\\]))\1(?=[^~]|$)/,text:/^([`~]+|[^`~])(?:(?= {2,}\n)|(?=[a-zA-Z0-9.!#$%&'*+\/=?_`{\|}~-]+@)|[\s\S]*?(?:(?=[\\<!\[`*~_]|\b_|https?:\/\/|ftp:\/\/|www\.|$)|[^ ](?= {2,}\n)|[^a-zA-Z0-9.!#$%&'*+\/=?_`{\|}~-](?=[a-zA-Z0-9.!#$%&'*+\/=?_`{\|}~-]+@)))/},
Oe={...qe,br:g(M).replace("{2,}","*").getRegex(),text:g(qe.text).replace("\\b_","\\b_| {2,}\\n").replace(/\{2,\}/g,"*").getRegex()},st={normal:p,gfm:D,pedantic:R},gt={normal:ct,gfm:qe,breaks:Oe,pedantic:nt},
We={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;","'":"&#39;"},Ne=J=>We[J];function Y(J,O){if(O){if(a.escapeTest.test(J))return J.replace(a.escapeReplace,Ne)}else if(a.escapeTestNoEncode.test(J))return J.
replace(a.escapeReplaceNoEncode,Ne);return J}function $(J){try{J=encodeURI(J).replace(a.percentDecode,"%")}catch{return null}return J}function Z(J,O){const X=J.replace(a.findPipe,(ye,Se,Ue)=>{let ht=!1,
$e=Se;for(;--$e>=0&&Ue[$e]==="\\";)ht=!ht;return ht?"|":" |"}),ce=X.split(a.splitPipe);let te=0;if(ce[0].trim()||ce.shift(),ce.length>0&&!ce.at(-1)?.trim()&&ce.pop(),O)if(ce.length>O)ce.splice(O);else
for(;ce.length<O;)ce.push("");for(;te<ce.length;te++)ce[te]=ce[te].trim().replace(a.slashPipe,"|");return ce}function Ce(J,O,X){const ce=J.length;if(ce===0)return"";let te=0;for(;te<ce;){const ye=J.charAt(
ce-te-1);if(ye===O&&!X)te++;else if(ye!==O&&X)te++;else break}return J.slice(0,ce-te)}function me(J,O){if(J.indexOf(O[1])===-1)return-1;let X=0;for(let ce=0;ce<J.length;ce++)if(J[ce]==="\\")ce++;else if(J[ce]===
O[0])X++;else if(J[ce]===O[1]&&(X--,X<0))return ce;return X>0?-2:-1}function oe(J,O,X,ce,te){const ye=O.href,Se=O.title||null,Ue=J[1].replace(te.other.outputLinkReplace,"$1");ce.state.inLink=!0;const ht={
type:J[0].charAt(0)==="!"?"image":"link",raw:X,href:ye,title:Se,text:Ue,tokens:ce.inlineTokens(Ue)};return ce.state.inLink=!1,ht}function Fe(J,O,X){const ce=J.match(X.other.indentCodeCompensation);if(ce===
null)return O;const te=ce[1];return O.split(`
`).map(ye=>{const Se=ye.match(X.other.beginningSpace);if(Se===null)return ye;const[Ue]=Se;return Ue.length>=te.length?ye.slice(te.length):ye}).join(`
`)}var Ve=class{options;rules;lexer;constructor(J){this.options=J||C}space(J){const O=this.rules.block.newline.exec(J);if(O&&O[0].length>0)return{type:"space",raw:O[0]}}code(J){const O=this.rules.block.
code.exec(J);if(O){const X=O[0].replace(this.rules.other.codeRemoveIndent,"");return{type:"code",raw:O[0],codeBlockStyle:"indented",text:this.options.pedantic?X:Ce(X,`
`)}}}fences(J){const O=this.rules.block.fences.exec(J);if(O){const X=O[0],ce=Fe(X,O[3]||"",this.rules);return{type:"code",raw:X,lang:O[2]?O[2].trim().replace(this.rules.inline.anyPunctuation,"$1"):O[2],
text:ce}}}heading(J){const O=this.rules.block.heading.exec(J);if(O){let X=O[2].trim();if(this.rules.other.endingHash.test(X)){const ce=Ce(X,"#");(this.options.pedantic||!ce||this.rules.other.endingSpaceChar.
test(ce))&&(X=ce.trim())}return{type:"heading",raw:O[0],depth:O[1].length,text:X,tokens:this.lexer.inline(X)}}}hr(J){const O=this.rules.block.hr.exec(J);if(O)return{type:"hr",raw:Ce(O[0],`
`)}}blockquote(J){const O=this.rules.block.blockquote.exec(J);if(O){let X=Ce(O[0],`
`).split(`
`),ce="",te="";const ye=[];for(;X.length>0;){let Se=!1;const Ue=[];let ht;for(ht=0;ht<X.length;ht++)if(this.rules.other.blockquoteStart.test(X[ht]))Ue.push(X[ht]),Se=!0;else if(!Se)Ue.push(X[ht]);else
break;X=X.slice(ht);const $e=Ue.join(`
`),Et=$e.replace(this.rules.other.blockquoteSetextReplace,`
    $1`).replace(this.rules.other.blockquoteSetextReplace2,"");ce=ce?`${ce}
${$e}`:$e,te=te?`${te}
${Et}`:Et;const Ut=this.lexer.state.top;if(this.lexer.state.top=!0,this.lexer.blockTokens(Et,ye,!0),this.lexer.state.top=Ut,X.length===0)break;const mt=ye.at(-1);if(mt?.type==="code")break;if(mt?.type===
"blockquote"){const Jt=mt,kt=Jt.raw+`
`+X.join(`
`),Pt=this.blockquote(kt);ye[ye.length-1]=Pt,ce=ce.substring(0,ce.length-Jt.raw.length)+Pt.raw,te=te.substring(0,te.length-Jt.text.length)+Pt.text;break}else if(mt?.type==="list"){const Jt=mt,kt=Jt.raw+
`
`+X.join(`
`),Pt=this.list(kt);ye[ye.length-1]=Pt,ce=ce.substring(0,ce.length-mt.raw.length)+Pt.raw,te=te.substring(0,te.length-Jt.raw.length)+Pt.raw,X=kt.substring(ye.at(-1).raw.length).split(`
`);continue}}return{type:"blockquote",raw:ce,tokens:ye,text:te}}}list(J){let O=this.rules.block.list.exec(J);if(O){let X=O[1].trim();const ce=X.length>1,te={type:"list",raw:"",ordered:ce,start:ce?+X.slice(
0,-1):"",loose:!1,items:[]};X=ce?`\\d{1,9}\\${X.slice(-1)}`:`\\${X}`,this.options.pedantic&&(X=ce?X:"[*+-]");const ye=this.rules.other.listItemRegex(X);let Se=!1;for(;J;){let ht=!1,$e="",Et="";if(!(O=
ye.exec(J))||this.rules.block.hr.test(J))break;$e=O[0],J=J.substring($e.length);let Ut=O[2].split(`
`,1)[0].replace(this.rules.other.listReplaceTabs,An=>" ".repeat(3*An.length)),mt=J.split(`
`,1)[0],Jt=!Ut.trim(),kt=0;if(this.options.pedantic?(kt=2,Et=Ut.trimStart()):Jt?kt=O[1].length+1:(kt=O[2].search(this.rules.other.nonSpaceChar),kt=kt>4?1:kt,Et=Ut.slice(kt),kt+=O[1].length),Jt&&this.rules.
other.blankLine.test(mt)&&($e+=mt+`
`,J=J.substring(mt.length+1),ht=!0),!ht){const An=this.rules.other.nextBulletRegex(kt),en=this.rules.other.hrRegex(kt),on=this.rules.other.fencesBeginRegex(kt),qt=this.rules.other.headingBeginRegex(kt),
Bn=this.rules.other.htmlBeginRegex(kt);for(;J;){const an=J.split(`
`,1)[0];let jt;if(mt=an,this.options.pedantic?(mt=mt.replace(this.rules.other.listReplaceNesting,"  "),jt=mt):jt=mt.replace(this.rules.other.tabCharGlobal,"    "),on.test(mt)||qt.test(mt)||Bn.test(mt)||
An.test(mt)||en.test(mt))break;if(jt.search(this.rules.other.nonSpaceChar)>=kt||!mt.trim())Et+=`
`+jt.slice(kt);else{if(Jt||Ut.replace(this.rules.other.tabCharGlobal,"    ").search(this.rules.other.nonSpaceChar)>=4||on.test(Ut)||qt.test(Ut)||en.test(Ut))break;Et+=`
`+mt}!Jt&&!mt.trim()&&(Jt=!0),$e+=an+`
`,J=J.substring(an.length+1),Ut=jt.slice(kt)}}te.loose||(Se?te.loose=!0:this.rules.other.doubleBlankLine.test($e)&&(Se=!0));let Pt=null,nn;this.options.gfm&&(Pt=this.rules.other.listIsTask.exec(Et),Pt&&
(nn=Pt[0]!=="[ ] ",Et=Et.replace(this.rules.other.listReplaceTask,""))),te.items.push({type:"list_item",raw:$e,task:!!Pt,checked:nn,loose:!1,text:Et,tokens:[]}),te.raw+=$e}const Ue=te.items.at(-1);if(Ue)
Ue.raw=Ue.raw.trimEnd(),Ue.text=Ue.text.trimEnd();else return;te.raw=te.raw.trimEnd();for(let ht=0;ht<te.items.length;ht++)if(this.lexer.state.top=!1,te.items[ht].tokens=this.lexer.blockTokens(te.items[ht].
text,[]),!te.loose){const $e=te.items[ht].tokens.filter(Ut=>Ut.type==="space"),Et=$e.length>0&&$e.some(Ut=>this.rules.other.anyLine.test(Ut.raw));te.loose=Et}if(te.loose)for(let ht=0;ht<te.items.length;ht++)
te.items[ht].loose=!0;return te}}html(J){const O=this.rules.block.html.exec(J);if(O)return{type:"html",block:!0,raw:O[0],pre:O[1]==="pre"||O[1]==="script"||O[1]==="style",text:O[0]}}def(J){const O=this.
rules.block.def.exec(J);if(O){const X=O[1].toLowerCase().replace(this.rules.other.multipleSpaceGlobal," "),ce=O[2]?O[2].replace(this.rules.other.hrefBrackets,"$1").replace(this.rules.inline.anyPunctuation,
"$1"):"",te=O[3]?O[3].substring(1,O[3].length-1).replace(this.rules.inline.anyPunctuation,"$1"):O[3];return{type:"def",tag:X,raw:O[0],href:ce,title:te}}}table(J){const O=this.rules.block.table.exec(J);
if(!O||!this.rules.other.tableDelimiter.test(O[2]))return;const X=Z(O[1]),ce=O[2].replace(this.rules.other.tableAlignChars,"").split("|"),te=O[3]?.trim()?O[3].replace(this.rules.other.tableRowBlankLine,
"").split(`
`):[],ye={type:"table",raw:O[0],header:[],align:[],rows:[]};if(X.length===ce.length){for(const Se of ce)this.rules.other.tableAlignRight.test(Se)?ye.align.push("right"):this.rules.other.tableAlignCenter.
test(Se)?ye.align.push("center"):this.rules.other.tableAlignLeft.test(Se)?ye.align.push("left"):ye.align.push(null);for(let Se=0;Se<X.length;Se++)ye.header.push({text:X[Se],tokens:this.lexer.inline(X[Se]),
header:!0,align:ye.align[Se]});for(const Se of te)ye.rows.push(Z(Se,ye.header.length).map((Ue,ht)=>({text:Ue,tokens:this.lexer.inline(Ue),header:!1,align:ye.align[ht]})));return ye}}lheading(J){const O=this.
rules.block.lheading.exec(J);if(O)return{type:"heading",raw:O[0],depth:O[2].charAt(0)==="="?1:2,text:O[1],tokens:this.lexer.inline(O[1])}}paragraph(J){const O=this.rules.block.paragraph.exec(J);if(O){
const X=O[1].charAt(O[1].length-1)===`
`?O[1].slice(0,-1):O[1];return{type:"paragraph",raw:O[0],text:X,tokens:this.lexer.inline(X)}}}text(J){const O=this.rules.block.text.exec(J);if(O)return{type:"text",raw:O[0],text:O[0],tokens:this.lexer.
inline(O[0])}}escape(J){const O=this.rules.inline.escape.exec(J);if(O)return{type:"escape",raw:O[0],text:O[1]}}tag(J){const O=this.rules.inline.tag.exec(J);if(O)return!this.lexer.state.inLink&&this.rules.
other.startATag.test(O[0])?this.lexer.state.inLink=!0:this.lexer.state.inLink&&this.rules.other.endATag.test(O[0])&&(this.lexer.state.inLink=!1),!this.lexer.state.inRawBlock&&this.rules.other.startPreScriptTag.
test(O[0])?this.lexer.state.inRawBlock=!0:this.lexer.state.inRawBlock&&this.rules.other.endPreScriptTag.test(O[0])&&(this.lexer.state.inRawBlock=!1),{type:"html",raw:O[0],inLink:this.lexer.state.inLink,
inRawBlock:this.lexer.state.inRawBlock,block:!1,text:O[0]}}link(J){const O=this.rules.inline.link.exec(J);if(O){const X=O[2].trim();if(!this.options.pedantic&&this.rules.other.startAngleBracket.test(X)){
if(!this.rules.other.endAngleBracket.test(X))return;const ye=Ce(X.slice(0,-1),"\\");if((X.length-ye.length)%2===0)return}else{const ye=me(O[2],"()");if(ye===-2)return;if(ye>-1){const Ue=(O[0].indexOf(
"!")===0?5:4)+O[1].length+ye;O[2]=O[2].substring(0,ye),O[0]=O[0].substring(0,Ue).trim(),O[3]=""}}let ce=O[2],te="";if(this.options.pedantic){const ye=this.rules.other.pedanticHrefTitle.exec(ce);ye&&(ce=
ye[1],te=ye[3])}else te=O[3]?O[3].slice(1,-1):"";return ce=ce.trim(),this.rules.other.startAngleBracket.test(ce)&&(this.options.pedantic&&!this.rules.other.endAngleBracket.test(X)?ce=ce.slice(1):ce=ce.
slice(1,-1)),oe(O,{href:ce&&ce.replace(this.rules.inline.anyPunctuation,"$1"),title:te&&te.replace(this.rules.inline.anyPunctuation,"$1")},O[0],this.lexer,this.rules)}}reflink(J,O){let X;if((X=this.rules.
inline.reflink.exec(J))||(X=this.rules.inline.nolink.exec(J))){const ce=(X[2]||X[1]).replace(this.rules.other.multipleSpaceGlobal," "),te=O[ce.toLowerCase()];if(!te){const ye=X[0].charAt(0);return{type:"\
text",raw:ye,text:ye}}return oe(X,te,X[0],this.lexer,this.rules)}}emStrong(J,O,X=""){let ce=this.rules.inline.emStrongLDelim.exec(J);if(!ce||ce[3]&&X.match(this.rules.other.unicodeAlphaNumeric))return;
if(!(ce[1]||ce[2]||"")||!X||this.rules.inline.punctuation.exec(X)){const ye=[...ce[0]].length-1;let Se,Ue,ht=ye,$e=0;const Et=ce[0][0]==="*"?this.rules.inline.emStrongRDelimAst:this.rules.inline.emStrongRDelimUnd;
for(Et.lastIndex=0,O=O.slice(-1*J.length+ye);(ce=Et.exec(O))!=null;){if(Se=ce[1]||ce[2]||ce[3]||ce[4]||ce[5]||ce[6],!Se)continue;if(Ue=[...Se].length,ce[3]||ce[4]){ht+=Ue;continue}else if((ce[5]||ce[6])&&
ye%3&&!((ye+Ue)%3)){$e+=Ue;continue}if(ht-=Ue,ht>0)continue;Ue=Math.min(Ue,Ue+ht+$e);const Ut=[...ce[0]][0].length,mt=J.slice(0,ye+ce.index+Ut+Ue);if(Math.min(ye,Ue)%2){const kt=mt.slice(1,-1);return{
type:"em",raw:mt,text:kt,tokens:this.lexer.inlineTokens(kt)}}const Jt=mt.slice(2,-2);return{type:"strong",raw:mt,text:Jt,tokens:this.lexer.inlineTokens(Jt)}}}}codespan(J){const O=this.rules.inline.code.
exec(J);if(O){let X=O[2].replace(this.rules.other.newLineCharGlobal," ");const ce=this.rules.other.nonSpaceChar.test(X),te=this.rules.other.startingSpaceChar.test(X)&&this.rules.other.endingSpaceChar.
test(X);return ce&&te&&(X=X.substring(1,X.length-1)),{type:"codespan",raw:O[0],text:X}}}br(J){const O=this.rules.inline.br.exec(J);if(O)return{type:"br",raw:O[0]}}del(J){const O=this.rules.inline.del.
exec(J);if(O)return{type:"del",raw:O[0],text:O[2],tokens:this.lexer.inlineTokens(O[2])}}autolink(J){const O=this.rules.inline.autolink.exec(J);if(O){let X,ce;return O[2]==="@"?(X=O[1],ce="mailto:"+X):
(X=O[1],ce=X),{type:"link",raw:O[0],text:X,href:ce,tokens:[{type:"text",raw:X,text:X}]}}}url(J){let O;if(O=this.rules.inline.url.exec(J)){let X,ce;if(O[2]==="@")X=O[0],ce="mailto:"+X;else{let te;do te=
O[0],O[0]=this.rules.inline._backpedal.exec(O[0])?.[0]??"";while(te!==O[0]);X=O[0],O[1]==="www."?ce="http://"+O[0]:ce=O[0]}return{type:"link",raw:O[0],text:X,href:ce,tokens:[{type:"text",raw:X,text:X}]}}}inlineText(J){
const O=this.rules.inline.text.exec(J);if(O){const X=this.lexer.state.inRawBlock;return{type:"text",raw:O[0],text:O[0],escaped:X}}}},At=class qn{tokens;options;state;tokenizer;inlineQueue;constructor(O){
this.tokens=[],this.tokens.links=Object.create(null),this.options=O||C,this.options.tokenizer=this.options.tokenizer||new Ve,this.tokenizer=this.options.tokenizer,this.tokenizer.options=this.options,this.
tokenizer.lexer=this,this.inlineQueue=[],this.state={inLink:!1,inRawBlock:!1,top:!0};const X={other:a,block:st.normal,inline:gt.normal};this.options.pedantic?(X.block=st.pedantic,X.inline=gt.pedantic):
this.options.gfm&&(X.block=st.gfm,this.options.breaks?X.inline=gt.breaks:X.inline=gt.gfm),this.tokenizer.rules=X}static get rules(){return{block:st,inline:gt}}static lex(O,X){return new qn(X).lex(O)}static lexInline(O,X){
return new qn(X).inlineTokens(O)}lex(O){O=O.replace(a.carriageReturn,`
`),this.blockTokens(O,this.tokens);for(let X=0;X<this.inlineQueue.length;X++){const ce=this.inlineQueue[X];this.inlineTokens(ce.src,ce.tokens)}return this.inlineQueue=[],this.tokens}blockTokens(O,X=[],ce=!1){
for(this.options.pedantic&&(O=O.replace(a.tabCharGlobal,"    ").replace(a.spaceLine,""));O;){let te;if(this.options.extensions?.block?.some(Se=>(te=Se.call({lexer:this},O,X))?(O=O.substring(te.raw.length),
X.push(te),!0):!1))continue;if(te=this.tokenizer.space(O)){O=O.substring(te.raw.length);const Se=X.at(-1);te.raw.length===1&&Se!==void 0?Se.raw+=`
`:X.push(te);continue}if(te=this.tokenizer.code(O)){O=O.substring(te.raw.length);const Se=X.at(-1);Se?.type==="paragraph"||Se?.type==="text"?(Se.raw+=`
`+te.raw,Se.text+=`
`+te.text,this.inlineQueue.at(-1).src=Se.text):X.push(te);continue}if(te=this.tokenizer.fences(O)){O=O.substring(te.raw.length),X.push(te);continue}if(te=this.tokenizer.heading(O)){O=O.substring(te.raw.
length),X.push(te);continue}if(te=this.tokenizer.hr(O)){O=O.substring(te.raw.length),X.push(te);continue}if(te=this.tokenizer.blockquote(O)){O=O.substring(te.raw.length),X.push(te);continue}if(te=this.
tokenizer.list(O)){O=O.substring(te.raw.length),X.push(te);continue}if(te=this.tokenizer.html(O)){O=O.substring(te.raw.length),X.push(te);continue}if(te=this.tokenizer.def(O)){O=O.substring(te.raw.length);
const Se=X.at(-1);Se?.type==="paragraph"||Se?.type==="text"?(Se.raw+=`
`+te.raw,Se.text+=`
`+te.raw,this.inlineQueue.at(-1).src=Se.text):this.tokens.links[te.tag]||(this.tokens.links[te.tag]={href:te.href,title:te.title});continue}if(te=this.tokenizer.table(O)){O=O.substring(te.raw.length),
X.push(te);continue}if(te=this.tokenizer.lheading(O)){O=O.substring(te.raw.length),X.push(te);continue}let ye=O;if(this.options.extensions?.startBlock){let Se=1/0;const Ue=O.slice(1);let ht;this.options.
extensions.startBlock.forEach($e=>{ht=$e.call({lexer:this},Ue),typeof ht=="number"&&ht>=0&&(Se=Math.min(Se,ht))}),Se<1/0&&Se>=0&&(ye=O.substring(0,Se+1))}if(this.state.top&&(te=this.tokenizer.paragraph(
ye))){const Se=X.at(-1);ce&&Se?.type==="paragraph"?(Se.raw+=`
`+te.raw,Se.text+=`
`+te.text,this.inlineQueue.pop(),this.inlineQueue.at(-1).src=Se.text):X.push(te),ce=ye.length!==O.length,O=O.substring(te.raw.length);continue}if(te=this.tokenizer.text(O)){O=O.substring(te.raw.length);
const Se=X.at(-1);Se?.type==="text"?(Se.raw+=`
`+te.raw,Se.text+=`
`+te.text,this.inlineQueue.pop(),this.inlineQueue.at(-1).src=Se.text):X.push(te);continue}if(O){const Se="Infinite loop on byte: "+O.charCodeAt(0);if(this.options.silent){console.error(Se);break}else throw new Error(
Se)}}return this.state.top=!0,X}inline(O,X=[]){return this.inlineQueue.push({src:O,tokens:X}),X}inlineTokens(O,X=[]){let ce=O,te=null;if(this.tokens.links){const Ue=Object.keys(this.tokens.links);if(Ue.
length>0)for(;(te=this.tokenizer.rules.inline.reflinkSearch.exec(ce))!=null;)Ue.includes(te[0].slice(te[0].lastIndexOf("[")+1,-1))&&(ce=ce.slice(0,te.index)+"["+"a".repeat(te[0].length-2)+"]"+ce.slice(
this.tokenizer.rules.inline.reflinkSearch.lastIndex))}for(;(te=this.tokenizer.rules.inline.anyPunctuation.exec(ce))!=null;)ce=ce.slice(0,te.index)+"++"+ce.slice(this.tokenizer.rules.inline.anyPunctuation.
lastIndex);for(;(te=this.tokenizer.rules.inline.blockSkip.exec(ce))!=null;)ce=ce.slice(0,te.index)+"["+"a".repeat(te[0].length-2)+"]"+ce.slice(this.tokenizer.rules.inline.blockSkip.lastIndex);let ye=!1,
Se="";for(;O;){ye||(Se=""),ye=!1;let Ue;if(this.options.extensions?.inline?.some($e=>(Ue=$e.call({lexer:this},O,X))?(O=O.substring(Ue.raw.length),X.push(Ue),!0):!1))continue;if(Ue=this.tokenizer.escape(
O)){O=O.substring(Ue.raw.length),X.push(Ue);continue}if(Ue=this.tokenizer.tag(O)){O=O.substring(Ue.raw.length),X.push(Ue);continue}if(Ue=this.tokenizer.link(O)){O=O.substring(Ue.raw.length),X.push(Ue);
continue}if(Ue=this.tokenizer.reflink(O,this.tokens.links)){O=O.substring(Ue.raw.length);const $e=X.at(-1);Ue.type==="text"&&$e?.type==="text"?($e.raw+=Ue.raw,$e.text+=Ue.text):X.push(Ue);continue}if(Ue=
this.tokenizer.emStrong(O,ce,Se)){O=O.substring(Ue.raw.length),X.push(Ue);continue}if(Ue=this.tokenizer.codespan(O)){O=O.substring(Ue.raw.length),X.push(Ue);continue}if(Ue=this.tokenizer.br(O)){O=O.substring(
Ue.raw.length),X.push(Ue);continue}if(Ue=this.tokenizer.del(O)){O=O.substring(Ue.raw.length),X.push(Ue);continue}if(Ue=this.tokenizer.autolink(O)){O=O.substring(Ue.raw.length),X.push(Ue);continue}if(!this.
state.inLink&&(Ue=this.tokenizer.url(O))){O=O.substring(Ue.raw.length),X.push(Ue);continue}let ht=O;if(this.options.extensions?.startInline){let $e=1/0;const Et=O.slice(1);let Ut;this.options.extensions.
startInline.forEach(mt=>{Ut=mt.call({lexer:this},Et),typeof Ut=="number"&&Ut>=0&&($e=Math.min($e,Ut))}),$e<1/0&&$e>=0&&(ht=O.substring(0,$e+1))}if(Ue=this.tokenizer.inlineText(ht)){O=O.substring(Ue.raw.
length),Ue.raw.slice(-1)!=="_"&&(Se=Ue.raw.slice(-1)),ye=!0;const $e=X.at(-1);$e?.type==="text"?($e.raw+=Ue.raw,$e.text+=Ue.text):X.push(Ue);continue}if(O){const $e="Infinite loop on byte: "+O.charCodeAt(
0);if(this.options.silent){console.error($e);break}else throw new Error($e)}}return X}},pt=class{options;parser;constructor(J){this.options=J||C}space(J){return""}code({text:J,lang:O,escaped:X}){const ce=(O||
"").match(a.notSpaceStart)?.[0],te=J.replace(a.endingNewline,"")+`
`;return ce?'<pre><code class="language-'+Y(ce)+'">'+(X?te:Y(te,!0))+`</code></pre>
`:"<pre><code>"+(X?te:Y(te,!0))+`</code></pre>
`}blockquote({tokens:J}){return`<blockquote>
${this.parser.parse(J)}</blockquote>
`}html({text:J}){return J}heading({tokens:J,depth:O}){return`<h${O}>${this.parser.parseInline(J)}</h${O}>
`}hr(J){return`<hr>
`}list(J){const O=J.ordered,X=J.start;let ce="";for(let Se=0;Se<J.items.length;Se++){const Ue=J.items[Se];ce+=this.listitem(Ue)}const te=O?"ol":"ul",ye=O&&X!==1?' start="'+X+'"':"";return"<"+te+ye+`>
`+ce+"</"+te+`>
`}listitem(J){let O="";if(J.task){const X=this.checkbox({checked:!!J.checked});J.loose?J.tokens[0]?.type==="paragraph"?(J.tokens[0].text=X+" "+J.tokens[0].text,J.tokens[0].tokens&&J.tokens[0].tokens.length>
0&&J.tokens[0].tokens[0].type==="text"&&(J.tokens[0].tokens[0].text=X+" "+Y(J.tokens[0].tokens[0].text),J.tokens[0].tokens[0].escaped=!0)):J.tokens.unshift({type:"text",raw:X+" ",text:X+" ",escaped:!0}):
O+=X+" "}return O+=this.parser.parse(J.tokens,!!J.loose),`<li>${O}</li>
`}checkbox({checked:J}){return"<input "+(J?'checked="" ':"")+'disabled="" type="checkbox">'}paragraph({tokens:J}){return`<p>${this.parser.parseInline(J)}</p>
`}table(J){let O="",X="";for(let te=0;te<J.header.length;te++)X+=this.tablecell(J.header[te]);O+=this.tablerow({text:X});let ce="";for(let te=0;te<J.rows.length;te++){const ye=J.rows[te];X="";for(let Se=0;Se<
ye.length;Se++)X+=this.tablecell(ye[Se]);ce+=this.tablerow({text:X})}return ce&&(ce=`<tbody>${ce}</tbody>`),`<table>
<thead>
`+O+`</thead>
`+ce+`</table>
`}tablerow({text:J}){return`<tr>
${J}</tr>
`}tablecell(J){const O=this.parser.parseInline(J.tokens),X=J.header?"th":"td";return(J.align?`<${X} align="${J.align}">`:`<${X}>`)+O+`</${X}>
`}strong({tokens:J}){return`<strong>${this.parser.parseInline(J)}</strong>`}em({tokens:J}){return`<em>${this.parser.parseInline(J)}</em>`}codespan({text:J}){return`<code>${Y(J,!0)}</code>`}br(J){return"\
<br>"}del({tokens:J}){return`<del>${this.parser.parseInline(J)}</del>`}link({href:J,title:O,tokens:X}){const ce=this.parser.parseInline(X),te=$(J);if(te===null)return ce;J=te;let ye='<a href="'+J+'"';
return O&&(ye+=' title="'+Y(O)+'"'),ye+=">"+ce+"</a>",ye}image({href:J,title:O,text:X,tokens:ce}){ce&&(X=this.parser.parseInline(ce,this.parser.textRenderer));const te=$(J);if(te===null)return Y(X);J=
te;let ye=`<img src="${J}" alt="${X}"`;return O&&(ye+=` title="${Y(O)}"`),ye+=">",ye}text(J){return"tokens"in J&&J.tokens?this.parser.parseInline(J.tokens):"escaped"in J&&J.escaped?J.text:Y(J.text)}},
wt=class{strong({text:J}){return J}em({text:J}){return J}codespan({text:J}){return J}del({text:J}){return J}html({text:J}){return J}text({text:J}){return J}link({text:J}){return""+J}image({text:J}){return""+
J}br(){return""}},Bt=class es{options;renderer;textRenderer;constructor(O){this.options=O||C,this.options.renderer=this.options.renderer||new pt,this.renderer=this.options.renderer,this.renderer.options=
this.options,this.renderer.parser=this,this.textRenderer=new wt}static parse(O,X){return new es(X).parse(O)}static parseInline(O,X){return new es(X).parseInline(O)}parse(O,X=!0){let ce="";for(let te=0;te<
O.length;te++){const ye=O[te];if(this.options.extensions?.renderers?.[ye.type]){const Ue=ye,ht=this.options.extensions.renderers[Ue.type].call({parser:this},Ue);if(ht!==!1||!["space","hr","heading","c\
ode","table","blockquote","list","html","paragraph","text"].includes(Ue.type)){ce+=ht||"";continue}}const Se=ye;switch(Se.type){case"space":{ce+=this.renderer.space(Se);continue}case"hr":{ce+=this.renderer.
hr(Se);continue}case"heading":{ce+=this.renderer.heading(Se);continue}case"code":{ce+=this.renderer.code(Se);continue}case"table":{ce+=this.renderer.table(Se);continue}case"blockquote":{ce+=this.renderer.
blockquote(Se);continue}case"list":{ce+=this.renderer.list(Se);continue}case"html":{ce+=this.renderer.html(Se);continue}case"paragraph":{ce+=this.renderer.paragraph(Se);continue}case"text":{let Ue=Se,
ht=this.renderer.text(Ue);for(;te+1<O.length&&O[te+1].type==="text";)Ue=O[++te],ht+=`
`+this.renderer.text(Ue);X?ce+=this.renderer.paragraph({type:"paragraph",raw:ht,text:ht,tokens:[{type:"text",raw:ht,text:ht,escaped:!0}]}):ce+=ht;continue}default:{const Ue='Token with "'+Se.type+'" t\
ype was not found.';if(this.options.silent)return console.error(Ue),"";throw new Error(Ue)}}}return ce}parseInline(O,X=this.renderer){let ce="";for(let te=0;te<O.length;te++){const ye=O[te];if(this.options.
extensions?.renderers?.[ye.type]){const Ue=this.options.extensions.renderers[ye.type].call({parser:this},ye);if(Ue!==!1||!["escape","html","link","image","strong","em","codespan","br","del","text"].includes(
ye.type)){ce+=Ue||"";continue}}const Se=ye;switch(Se.type){case"escape":{ce+=X.text(Se);break}case"html":{ce+=X.html(Se);break}case"link":{ce+=X.link(Se);break}case"image":{ce+=X.image(Se);break}case"\
strong":{ce+=X.strong(Se);break}case"em":{ce+=X.em(Se);break}case"codespan":{ce+=X.codespan(Se);break}case"br":{ce+=X.br(Se);break}case"del":{ce+=X.del(Se);break}case"text":{ce+=X.text(Se);break}default:{
const Ue='Token with "'+Se.type+'" type was not found.';if(this.options.silent)return console.error(Ue),"";throw new Error(Ue)}}}return ce}},Ft=class{options;block;constructor(J){this.options=J||C}static passThroughHooks=new Set(
["preprocess","postprocess","processAllTokens"]);preprocess(J){return J}postprocess(J){return J}processAllTokens(J){return J}provideLexer(){return this.block?At.lex:At.lexInline}provideParser(){return this.
block?Bt.parse:Bt.parseInline}},Qt=class{defaults=u();options=this.setOptions;parse=this.parseMarkdown(!0);parseInline=this.parseMarkdown(!1);Parser=Bt;Renderer=pt;TextRenderer=wt;Lexer=At;Tokenizer=Ve;Hooks=Ft;constructor(...J){
this.use(...J)}walkTokens(J,O){let X=[];for(const ce of J)switch(X=X.concat(O.call(this,ce)),ce.type){case"table":{const te=ce;for(const ye of te.header)X=X.concat(this.walkTokens(ye.tokens,O));for(const ye of te.
rows)for(const Se of ye)X=X.concat(this.walkTokens(Se.tokens,O));break}case"list":{const te=ce;X=X.concat(this.walkTokens(te.items,O));break}default:{const te=ce;this.defaults.extensions?.childTokens?.[te.
type]?this.defaults.extensions.childTokens[te.type].forEach(ye=>{const Se=te[ye].flat(1/0);X=X.concat(this.walkTokens(Se,O))}):te.tokens&&(X=X.concat(this.walkTokens(te.tokens,O)))}}return X}use(...J){
const O=this.defaults.extensions||{renderers:{},childTokens:{}};return J.forEach(X=>{const ce={...X};if(ce.async=this.defaults.async||ce.async||!1,X.extensions&&(X.extensions.forEach(te=>{if(!te.name)
throw new Error("extension name required");if("renderer"in te){const ye=O.renderers[te.name];ye?O.renderers[te.name]=function(...Se){let Ue=te.renderer.apply(this,Se);return Ue===!1&&(Ue=ye.apply(this,
Se)),Ue}:O.renderers[te.name]=te.renderer}if("tokenizer"in te){if(!te.level||te.level!=="block"&&te.level!=="inline")throw new Error("extension level must be 'block' or 'inline'");const ye=O[te.level];
ye?ye.unshift(te.tokenizer):O[te.level]=[te.tokenizer],te.start&&(te.level==="block"?O.startBlock?O.startBlock.push(te.start):O.startBlock=[te.start]:te.level==="inline"&&(O.startInline?O.startInline.
push(te.start):O.startInline=[te.start]))}"childTokens"in te&&te.childTokens&&(O.childTokens[te.name]=te.childTokens)}),ce.extensions=O),X.renderer){const te=this.defaults.renderer||new pt(this.defaults);
for(const ye in X.renderer){if(!(ye in te))throw new Error(`renderer '${ye}' does not exist`);if(["options","parser"].includes(ye))continue;const Se=ye,Ue=X.renderer[Se],ht=te[Se];te[Se]=(...$e)=>{let Et=Ue.
apply(te,$e);return Et===!1&&(Et=ht.apply(te,$e)),Et||""}}ce.renderer=te}if(X.tokenizer){const te=this.defaults.tokenizer||new Ve(this.defaults);for(const ye in X.tokenizer){if(!(ye in te))throw new Error(
`tokenizer '${ye}' does not exist`);if(["options","rules","lexer"].includes(ye))continue;const Se=ye,Ue=X.tokenizer[Se],ht=te[Se];te[Se]=(...$e)=>{let Et=Ue.apply(te,$e);return Et===!1&&(Et=ht.apply(te,
$e)),Et}}ce.tokenizer=te}if(X.hooks){const te=this.defaults.hooks||new Ft;for(const ye in X.hooks){if(!(ye in te))throw new Error(`hook '${ye}' does not exist`);if(["options","block"].includes(ye))continue;
const Se=ye,Ue=X.hooks[Se],ht=te[Se];Ft.passThroughHooks.has(ye)?te[Se]=$e=>{if(this.defaults.async)return Promise.resolve(Ue.call(te,$e)).then(Ut=>ht.call(te,Ut));const Et=Ue.call(te,$e);return ht.call(
te,Et)}:te[Se]=(...$e)=>{let Et=Ue.apply(te,$e);return Et===!1&&(Et=ht.apply(te,$e)),Et}}ce.hooks=te}if(X.walkTokens){const te=this.defaults.walkTokens,ye=X.walkTokens;ce.walkTokens=function(Se){let Ue=[];
return Ue.push(ye.call(this,Se)),te&&(Ue=Ue.concat(te.call(this,Se))),Ue}}this.defaults={...this.defaults,...ce}}),this}setOptions(J){return this.defaults={...this.defaults,...J},this}lexer(J,O){return At.
lex(J,O??this.defaults)}parser(J,O){return Bt.parse(J,O??this.defaults)}parseMarkdown(J){return(X,ce)=>{const te={...ce},ye={...this.defaults,...te},Se=this.onError(!!ye.silent,!!ye.async);if(this.defaults.
async===!0&&te.async===!1)return Se(new Error("marked(): The async option was set to true by an extension. Remove async: false from the parse options object to return a Promise."));if(typeof X>"u"||X===
null)return Se(new Error("marked(): input parameter is undefined or null"));if(typeof X!="string")return Se(new Error("marked(): input parameter is of type "+Object.prototype.toString.call(X)+", strin\
g expected"));ye.hooks&&(ye.hooks.options=ye,ye.hooks.block=J);const Ue=ye.hooks?ye.hooks.provideLexer():J?At.lex:At.lexInline,ht=ye.hooks?ye.hooks.provideParser():J?Bt.parse:Bt.parseInline;if(ye.async)
return Promise.resolve(ye.hooks?ye.hooks.preprocess(X):X).then($e=>Ue($e,ye)).then($e=>ye.hooks?ye.hooks.processAllTokens($e):$e).then($e=>ye.walkTokens?Promise.all(this.walkTokens($e,ye.walkTokens)).
then(()=>$e):$e).then($e=>ht($e,ye)).then($e=>ye.hooks?ye.hooks.postprocess($e):$e).catch(Se);try{ye.hooks&&(X=ye.hooks.preprocess(X));let $e=Ue(X,ye);ye.hooks&&($e=ye.hooks.processAllTokens($e)),ye.walkTokens&&
this.walkTokens($e,ye.walkTokens);let Et=ht($e,ye);return ye.hooks&&(Et=ye.hooks.postprocess(Et)),Et}catch($e){return Se($e)}}}onError(J,O){return X=>{if(X.message+=`
Please report this to https://github.com/markedjs/marked.`,J){const ce="<p>An error occurred:</p><pre>"+Y(X.message+"",!0)+"</pre>";return O?Promise.resolve(ce):ce}if(O)return Promise.reject(X);throw X}}},
Dt=new Qt;function Je(J,O){return Dt.parse(J,O)}Je.options=Je.setOptions=function(J){return Dt.setOptions(J),Je.defaults=Dt.defaults,E(Je.defaults),Je},Je.getDefaults=u,Je.defaults=C,Je.use=function(...J){
return Dt.use(...J),Je.defaults=Dt.defaults,E(Je.defaults),Je},Je.walkTokens=function(J,O){return Dt.walkTokens(J,O)},Je.parseInline=Dt.parseInline,Je.Parser=Bt,Je.parser=Bt.parse,Je.Renderer=pt,Je.TextRenderer=
wt,Je.Lexer=At,Je.lexer=At.lex,Je.Tokenizer=Ve,Je.Hooks=Ft,Je.parse=Je;var ue=Je.options,_=Je.setOptions,ne=Je.use,H=Je.walkTokens,he=Je.parseInline,Qe=null,Re=Bt.parse,Le=At.lex}),70370:(function(j,L,c){
c.d(L,{A:()=>E});class u{value;next;constructor(A){this.value=A}}class C{#e;#t;#n;constructor(){this.clear()}enqueue(A){const i=new u(A);this.#e?(this.#t.next=i,this.#t=i):(this.#e=i,this.#t=i),this.#n++}dequeue(){
const A=this.#e;if(A)return this.#e=this.#e.next,this.#n--,this.#e||(this.#t=void 0),A.value}peek(){if(this.#e)return this.#e.value}clear(){this.#e=void 0,this.#t=void 0,this.#n=0}get size(){return this.#n}*[Symbol.
iterator](){let A=this.#e;for(;A;)yield A.value,A=A.next}*drain(){for(;this.#e;)yield this.dequeue()}}function E(a){let A=!1;if(typeof a=="object"&&({concurrency:a,rejectOnClear:A=!1}=a),g(a),typeof A!=
"boolean")throw new TypeError("Expected `rejectOnClear` to be a boolean");const i=new C;let t=0;const o=()=>{t<a&&i.size>0&&(t++,i.dequeue().run())},s=()=>{t--,o()},e=async(l,h,w)=>{const m=(async()=>l(
...w))();h(m);try{await m}catch{}s()},n=(l,h,w,m)=>{const y={reject:w};new Promise(k=>{y.run=k,i.enqueue(y)}).then(e.bind(void 0,l,h,m)),t<a&&o()},r=(l,...h)=>new Promise((w,m)=>{n(l,w,m,h)});return Object.
defineProperties(r,{activeCount:{get:()=>t},pendingCount:{get:()=>i.size},clearQueue:{value(){if(!A){i.clear();return}const l=AbortSignal.abort().reason;for(;i.size>0;)i.dequeue().reject(l)}},concurrency:{
get:()=>a,set(l){g(l),a=l,queueMicrotask(()=>{for(;t<a&&i.size>0;)o()})}},map:{async value(l,h){const w=[];try{Array.from(l,(m,y)=>{const k=r(h,m,y);return w.push(k),k})}catch(m){for(const y of w)y.catch(
()=>{});throw m}return Promise.all(w)}}}),r}function Q(a,A){const i=E(A),t=(...o)=>i(()=>a(...o));return Object.defineProperty(t,"clearQueue",{value:i.clearQueue}),t}function g(a){if(!((Number.isInteger(
a)||a===Number.POSITIVE_INFINITY)&&a>0))throw new TypeError("Expected `concurrency` to be a number from 1 and up")}}),49567:(function(j,L,c){c.d(L,{Yj:()=>E,ai:()=>Q});var u=c(43759),C=c(42047);function E(i){
return u.K_(C.NDH,i)}function Q(i){return u.qG(C.rSt,i)}function g(i){return core._coercedBoolean(schemas.ZodBoolean,i)}function a(i){return core._coercedBigint(schemas.ZodBigInt,i)}function A(i){return core.
_coercedDate(schemas.ZodDate,i)}}),42047:(function(j,L,c){c.d(L,{rSt:()=>ae,NDH:()=>Je,YOg:()=>$t,zMY:()=>Rt,IeY:()=>Gs,gMt:()=>Wn,k5n:()=>_n,Whr:()=>_e,Pq9:()=>Ys,euz:()=>ds,_H3:()=>Gt,aig:()=>re,Ikc:()=>vt,
vkY:()=>Js,g1P:()=>ns,rej:()=>tn,YjP:()=>ue,PVZ:()=>ts,KCZ:()=>wn,L5J:()=>He});var u=c(88532),C=c(54723);class E extends Error{constructor(){super("Cannot parse a reference cycle that closes through a\
 transform"),this.name="ZodCyclicError"}}const Q="~memo",g=[];function a(I){return I!==null&&typeof I=="object"}function A(I){return I.map(U=>U.path?{...U,path:U.path.slice()}:{...U})}const i=new WeakMap,
t=0,o=1,s=2;function e(I,U,pe){const ve=i.get(I);if(ve!==void 0)return ve?s:t;if(U.has(I))return s;U.add(I);let Pe=t;const Ke=Zt=>{if(Pe!==s&&Zt?._zod){const sn=e(Zt,U,pe);sn>Pe&&(Pe=sn)}},Ct=(Zt,sn)=>{
let rn=t;for(const bn of Reflect.ownKeys(Zt)){const xn=Object.getOwnPropertyDescriptor(Zt,bn);if(sn&&!xn.enumerable)continue;const Nn=xn.get?o:xn.value?._zod?e(xn.value,U,pe):t;Nn>rn&&(rn=Nn)}return rn},
Yt=Zt=>{Zt>Pe&&(Pe=Zt)},xt=I._zod.def,cn=xt.type;switch(cn){case"object":{const Zt=C.MO(xt);Yt(Zt?Ct(Zt,!0):o),Ke(xt.catchall);break}case"array":Ke(xt.element);break;case"tuple":for(const Zt of xt.items)
Ke(Zt);Ke(xt.rest);break;case"record":case"map":Ke(xt.keyType),Ke(xt.valueType);break;case"set":Ke(xt.valueType);break;case"union":for(const Zt of xt.options)Ke(Zt);break;case"intersection":Ke(xt.left),
Ke(xt.right);break;case"optional":case"nullable":case"default":case"prefault":case"catch":case"readonly":case"nonoptional":case"promise":case"success":Ke(xt.innerType);break;case"pipe":Ke(xt.in),Ke(xt.
out);break;case"function":Ke(xt.input),Ke(xt.output);break;case"lazy":{const Zt=xt._cachedInner??(pe?I._zod.innerType:void 0);Yt(Zt?e(Zt,U,!1):o);break}case"template_literal":case"string":case"number":case"\
int":case"boolean":case"bigint":case"symbol":case"undefined":case"null":case"void":case"never":case"any":case"unknown":case"date":case"nan":case"enum":case"literal":case"file":case"transform":case"cus\
tom":break;default:for(const Zt in xt){const sn=Object.getOwnPropertyDescriptor(xt,Zt);if(!sn||sn.get)continue;const rn=sn.value;if(!(!rn||typeof rn!="object")){if(rn._zod)Ke(rn);else if(Array.isArray(
rn))for(const bn of rn)Ke(bn)}}}return U.delete(I),n(I,Pe)}function n(I,U){return U!==o&&i.set(I,U===s),U}function r(I){return e(I,new Set,!0)!==t}function l(I,U){let pe=I.buckets.get(U);return pe||(pe=
new WeakMap,I.buckets.set(U,pe)),pe}let h;const w=[],m={alloc(I,U,pe){const ve=h;if(!ve)return pe;h=void 0;const Pe={value:pe,issues:null};return ve.set(U.value,Pe),w.push(Pe),pe},guard(I){var U;(U=I.
_zod).deferred??(U.deferred=[]),I._zod.deferred.push(()=>{const pe=I._zod.parse,ve=(Pe,Ke)=>{if(Ke.direction!=="backward"&&k(Ke,Pe.value))throw new E;return pe(Pe,Ke)};I._zod.parse=ve,I._zod.run===pe&&
(I._zod.run=ve)})},attach(I){var U;let pe,ve=!1,Pe,Ke;(U=I._zod).deferred??(U.deferred=[]),I._zod.deferred.push(()=>{const Ct=I._zod.parse,Yt=(xt,cn)=>{if(pe===void 0){const On=e(I,new Set,!1);if(On===
t)return I._zod.parse=Ct,I._zod.run===Yt&&(I._zod.run=Ct),Ct(xt,cn);On===s||ve?pe=!0:ve=!0}const Zt=xt.value;if(!a(Zt))return Ct(xt,cn);let sn=cn[Q];sn||(sn={buckets:new WeakMap,backEdges:void 0},cn[Q]=
sn);let rn;Pe===cn?rn=Ke:(rn=l(sn,I),Pe=cn,Ke=rn);const bn=rn.get(Zt);if(bn)return xt.value=bn.value,bn.issues?bn.issues.length&&xt.issues.push(...A(bn.issues)):(xt.memo=!0,sn.backEdges??(sn.backEdges=
new WeakSet),sn.backEdges.add(bn.value)),xt;h=rn;const xn=w.length,Nn=Ct(xt,cn);h=void 0;const Vn=w.length>xn?w.pop():void 0;return Nn instanceof Promise?Nn.then(On=>(Vn&&(Vn.issues=On.issues.length?A(
On.issues):g),On)):(Vn&&(Vn.issues=Nn.issues.length?A(Nn.issues):g),Nn)};I._zod.parse=Yt,I._zod.run===Ct&&(I._zod.run=Yt)})}};function y(){return m}function k(I,U){const pe=I[Q]?.backEdges;return pe!==
void 0&&a(U)&&pe.has(U)}var S=c(56985),b=c(29396),d=c(43759),f=c(98439),B=c(87509);const p=()=>{const I={string:{unit:"characters",verb:"to have"},file:{unit:"bytes",verb:"to have"},array:{unit:"items",
verb:"to have"},set:{unit:"items",verb:"to have"},map:{unit:"entries",verb:"to have"}};function U(Ke){return I[Ke]??null}const pe={regex:"input",email:"email address",url:"URL",emoji:"emoji",uuid:"UUI\
D",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO datetime",date:"ISO date",time:"ISO time",duration:"ISO durat\
ion",ipv4:"IPv4 address",ipv6:"IPv6 address",mac:"MAC address",cidrv4:"IPv4 range",cidrv6:"IPv6 range",base64:"base64-encoded string",base64url:"base64url-encoded string",json_string:"JSON string",e164:"\
E.164 number",currency_code:"currency code",credit_card:"credit card number",iban:"IBAN",jwt:"JWT",template_literal:"input"},ve={nan:"NaN"};function Pe(Ke,Ct){return Ke==="number"&&typeof Ct=="number"&&
!Number.isFinite(Ct)?String(Ct):ve[Ke]??Ke}return Ke=>{switch(Ke.code){case"invalid_type":{const Ct=Pe(Ke.expected),Yt=C.GW(Ke.input),xt=Pe(Yt,Ke.input);return`Invalid input: expected ${Ct}, received ${xt}`}case"\
invalid_value":return Ke.values.length===1?`Invalid input: expected ${C.B7(Ke.values[0])}`:`Invalid option: expected one of ${C.jw(Ke.values,"|")}`;case"too_big":{const Ct=Ke.exact?"exactly ":Ke.inclusive?
"<=":"<",Yt=U(Ke.origin);return Yt?`Too big: expected ${Ke.origin??"value"} to have ${Ct}${Ke.maximum.toString()} ${Yt.unit??"elements"}`:`Too big: expected ${Ke.origin??"value"} to be ${Ct}${Ke.maximum.
toString()}`}case"too_small":{const Ct=Ke.exact?"exactly ":Ke.inclusive?">=":">",Yt=U(Ke.origin);return Yt?`Too small: expected ${Ke.origin} to have ${Ct}${Ke.minimum.toString()} ${Yt.unit}`:`Too smal\
l: expected ${Ke.origin} to be ${Ct}${Ke.minimum.toString()}`}case"invalid_format":{const Ct=Ke;return Ct.format==="starts_with"?`Invalid string: must start with "${Ct.prefix}"`:Ct.format==="ends_with"?
`Invalid string: must end with "${Ct.suffix}"`:Ct.format==="includes"?`Invalid string: must include "${Ct.includes}"`:Ct.format==="regex"?`Invalid string: must match pattern ${Ct.pattern}`:`Invalid ${pe[Ct.
format]??Ke.format}`}case"not_multiple_of":return`Invalid number: must be a multiple of ${Ke.divisor}`;case"unrecognized_keys":return`Unrecognized key${Ke.keys.length>1?"s":""}: ${C.jw(Ke.keys,", ")}`;case"\
invalid_key":return`Invalid key in ${Ke.origin}`;case"invalid_union":return Ke.options&&Array.isArray(Ke.options)&&Ke.options.length>0?`Invalid discriminator value. Expected ${Ke.options.map(Yt=>`'${Yt}\
'`).join(" | ")}`:Ke.inclusive===!1?"Invalid input: more than one option matched":"Invalid input";case"invalid_element":return`Invalid value in ${Ke.origin}`;default:return"Invalid input"}}};function T(){
return{localeError:p()}}var D=c(37428);function R(I,U){return{callee:U?.callee??I,Err:U?.Err}}const F=I=>{const U=(pe,ve,Pe,Ke)=>{const Ct=Pe?{...Pe,async:!1}:{async:!1},Yt=pe._zod.run({value:ve,issues:[]},
Ct);if(Yt instanceof Promise)throw new u.GT;if(Yt.issues.length){const xt=new(Ke?.Err??I)(Yt.issues.map(cn=>C.iR(cn,Ct,u.$W())));throw C.gx(xt,Ke?.callee??U),xt}return Yt.value};return U},v=F(D.Kd),M=I=>{
const U=async(pe,ve,Pe,Ke)=>{const Ct=Pe?{...Pe,async:!0}:{async:!0};let Yt=pe._zod.run({value:ve,issues:[]},Ct);if(Yt instanceof Promise&&(Yt=await Yt),Yt.issues.length){const xt=new(Ke?.Err??I)(Yt.issues.
map(cn=>C.iR(cn,Ct,u.$W())));throw C.gx(xt,Ke?.callee??U),xt}return Yt.value};return U},G=M(D.Kd),W=I=>(U,pe,ve)=>{const Pe=ve?{...ve,async:!1}:{async:!1},Ke=U._zod.run({value:pe,issues:[]},Pe);if(Ke instanceof
Promise)throw new u.GT;return Ke.issues.length?Ie(I,Ke.issues,Pe):{success:!0,data:Ke.value}},K=W(D.Kd);function Ie(I,U,pe){let ve;return{success:!1,get error(){return ve||(ve=new I(U.map(Pe=>C.iR(Pe,
pe,u.$W()))),U=void 0,pe=void 0),ve},set error(Pe){ve=Pe,U=void 0,pe=void 0}}}const Te=I=>async(U,pe,ve)=>{const Pe=ve?{...ve,async:!0}:{async:!0};let Ke=U._zod.run({value:pe,issues:[]},Pe);return Ke instanceof
Promise&&(Ke=await Ke),Ke.issues.length?Ie(I,Ke.issues,Pe):{success:!0,data:Ke.value}},Ge=Te(D.Kd),Ye=Symbol.for("zod.compile.invalid"),Xe=Symbol.for("zod.compile.fallback"),ot=((I,U,pe)=>{const ve=I.
_zod.bag.validator;if(ve!==void 0){if(ve(U)!==Ye)return!0;if(ve.definite===!0&&pe===void 0)return!1}return ut(I,U,pe)});function ut(I,U,pe){const ve=pe?{...pe,async:!1,abortEarly:!0}:{async:!1,abortEarly:!0},
Pe=I._zod.bag.fallbackRun;let Ke;if(Pe?(ve[Xe]=!0,Ke=Pe({value:U,issues:[]},ve)):Ke=I._zod.run({value:U,issues:[]},ve),Ke instanceof Promise)throw new u.GT;return Ke.issues.length===0}const it=async(I,U,pe)=>{
const ve=pe?{...pe,async:!0,abortEarly:!0}:{async:!0,abortEarly:!0};let Pe=I._zod.run({value:U,issues:[]},ve);return Pe instanceof Promise&&(Pe=await Pe),Pe.issues.length===0},et=I=>{const U=F(I),pe=(ve,Pe,Ke,Ct)=>{
const Yt=Ke?{...Ke,direction:"backward"}:{direction:"backward"};return U(ve,Pe,Yt,R(pe,Ct))};return pe},ke=et(D.Kd),ie=I=>{const U=F(I),pe=(ve,Pe,Ke,Ct)=>U(ve,Pe,Ke,R(pe,Ct));return pe},Me=ie(D.Kd),de=I=>{
const U=M(I),pe=async(ve,Pe,Ke,Ct)=>{const Yt=Ke?{...Ke,direction:"backward"}:{direction:"backward"};return await U(ve,Pe,Yt,R(pe,Ct))};return pe},Ze=de(D.Kd),fe=I=>{const U=M(I),pe=async(ve,Pe,Ke,Ct)=>await U(
ve,Pe,Ke,R(pe,Ct));return pe},z=fe(D.Kd),q=I=>(U,pe,ve)=>{const Pe=ve?{...ve,direction:"backward"}:{direction:"backward"};return W(I)(U,pe,Pe)},Ae=q(D.Kd),ge=I=>(U,pe,ve)=>W(I)(U,pe,ve),De=ge(D.Kd),xe=I=>async(U,pe,ve)=>{
const Pe=ve?{...ve,direction:"backward"}:{direction:"backward"};return Te(I)(U,pe,Pe)},ze=xe(D.Kd),ct=I=>async(U,pe,ve)=>Te(I)(U,pe,ve),nt=ct(D.Kd),qe=new WeakSet([Object.prototype,Error.prototype]);function Oe(I,U,pe){
Object.defineProperty(I,U,{configurable:!0,enumerable:!1,get(){const ve=pe(this);return Object.defineProperty(this,U,{value:ve,configurable:!0,writable:!0}),ve},set(ve){Object.defineProperty(this,U,{value:ve,
configurable:!0,writable:!0})}})}const st=(I,U)=>{D.a$.init(I,U),I.name="ZodError";const pe=Object.getPrototypeOf(I);qe.has(pe)||(qe.add(pe),Oe(pe,"format",ve=>Pe=>D.Wk(ve,Pe)),Oe(pe,"flatten",ve=>Pe=>D.
JM(ve,Pe)),Oe(pe,"addIssue",ve=>Pe=>{ve.issues.push(Pe),ve.message=JSON.stringify(ve.issues,C.k8,2)}),Oe(pe,"addIssues",ve=>Pe=>{ve.issues.push(...Pe),ve.message=JSON.stringify(ve.issues,C.k8,2)}),Object.
defineProperty(pe,"isEmpty",{configurable:!0,enumerable:!1,get(){return this.issues.length===0}}))},gt=null,We=u.xI("ZodError",st,void 0,{Parent:Error}),Ne=F(We),Y=M(We),$=W(We),Z=Te(We),Ce=et(We),me=ie(
We),oe=de(We),Fe=fe(We),Ve=q(We),At=ge(We),pt=xe(We),wt=ct(We);function Bt(){u.cr.localeError||u.$W(T())}function Ft(){u.cr.memoizer||u.$W({memoizer:y()})}const Qt=u.xI("ZodType",(I,U)=>(Bt(),S.W4.init(
I,U),I.def=U,I.type=U.type,I),{check(...I){const U=this.def;return this.clone(C.zM(U,{checks:[...U.checks??[],...I.map(pe=>typeof pe=="function"?{_zod:{check:pe,def:{check:"custom"},onattach:[]}}:pe)]}),
{parent:!0})},with(...I){return this.check(...I)},clone(I,U){return C.o8(this,I,U)},brand(){return this},register(I,U){return I.add(this,U),this},refine(I,U){return this.check(xs(I,U))},superRefine(I,U){
return this.check(Os(I,U))},overwrite(I){return this.check(d.bS(I))},optional(){return Zn(this)},exactOptional(){return Is(this)},nullable(){return jn(this)},nullish(){return Zn(jn(this))},nonoptional(I){
return ws(this,I)},array(){return $t(this)},or(I){return wn([this,I])},and(I){return cs(this,I)},transform(I){return As(this,ss(I))},default(I){return Bs(this,I)},prefault(I){return ys(this,I)},catch(I){
return Ss(this,I)},pipe(I){return As(this,I)},readonly(){return Fs(this)},describe(I){const U=this.clone();return b.fd.add(U,{description:I}),U},meta(...I){if(I.length===0)return b.fd.get(this);const U=this.
clone();return b.fd.add(U,I[0]),U},isOptional(){return this.safeParse(void 0).success},isNullable(){return this.safeParse(null).success},apply(I,...U){return U.length===0?I(this):I(this,...U)},get"~st\
andard"(){return C.jD(this,"~standard",{...S.YK(this),jsonSchema:{input:(0,B.uE)(this,"input"),output:(0,B.uE)(this,"output")}})},set"~standard"(I){C.qh(this,"~standard",I)},parse:function I(U,pe){return Ne(
this,U,pe,{callee:I})},parseAsync:async function I(U,pe){return await Y(this,U,pe,{callee:I})},safeParse(I,U){return $(this,I,U)},async safeParseAsync(I,U){return Z(this,I,U)},get spa(){return this?.safeParseAsync},
set spa(I){C.qh(this,"spa",I)},validate(I,U){return ot(this,I,U)},validateAsync(I,U){return it(this,I,U)},encode:function I(U,pe){return Ce(this,U,pe,{callee:I})},decode:function I(U,pe){return me(this,
U,pe,{callee:I})},encodeAsync:async function I(U,pe){return await oe(this,U,pe,{callee:I})},decodeAsync:async function I(U,pe){return await Fe(this,U,pe,{callee:I})},safeEncode(I,U){return Ve(this,I,U)},
safeDecode(I,U){return At(this,I,U)},async safeEncodeAsync(I,U){return pt(this,I,U)},async safeDecodeAsync(I,U){return wt(this,I,U)},toJSONSchema(I){return(0,B.OA)(this,{})(I)},get description(){return b.
fd.get(this)?.description},get _def(){return this._zod.def}}),Dt=u.xI("_ZodString",(I,U)=>{S.$v.init(I,U),Qt.init(I,U),I._zod.processJSONSchema=(pe,ve,Pe)=>f.SW(I,pe,ve,Pe)},C.un({format:I=>f.Fs(I).format??
null,minLength:I=>f.Fs(I).minimum??null,maxLength:I=>f.Fs(I).maximum??null},{regex(...I){return this.check(d.Fk(...I))},includes(...I){return this.check(d.dR(...I))},startsWith(...I){return this.check(
d.$S(...I))},endsWith(...I){return this.check(d.ER(...I))},min(...I){return this.check(d.m9(...I))},max(...I){return this.check(d.Eb(...I))},length(...I){return this.check(d.YA(...I))},nonempty(...I){
return this.check(d.m9(1,...I))},lowercase(I){return this.check(d.hH(I))},uppercase(I){return this.check(d.qF(I))},trim(){return this.check(d.WN())},normalize(...I){return this.check(d.lo(...I))},toLowerCase(){
return this.check(d.Il())},toUpperCase(){return this.check(d.xY())},slugify(){return this.check(d.TL())}})),Je=u.xI("ZodString",(I,U)=>{S.$v.init(I,U),Dt.init(I,U)},{email(I){return this.check(d.Mu(Re,
I))},url(I){return this.check(d.Fn(Ue,I))},jwt(I){return this.check(d.rk(Rn,I))},emoji(I){return this.check(d.aC(Et,I))},guid(I){return this.check(d.tB(J,I))},uuid(I){return this.check(d.Be(X,I))},uuidv4(I){
return this.check(d.nA(X,I))},uuidv6(I){return this.check(d.pY(X,I))},uuidv7(I){return this.check(d.wA(X,I))},nanoid(I){return this.check(d.Dl(mt,I))},cuid(I){return this.check(d.fs(kt,I))},cuid2(I){return this.
check(d.Bj(nn,I))},ulid(I){return this.check(d.Ct(en,I))},base64(I){return this.check(d.rt(Ee,I))},base64url(I){return this.check(d.cU(Mt,I))},xid(I){return this.check(d.Pw(qt,I))},ksuid(I){return this.
check(d._z(an,I))},ipv4(I){return this.check(d.Ny(un,I))},ipv6(I){return this.check(d.$O(pn,I))},cidrv4(I){return this.check(d.Uy(kn,I))},cidrv6(I){return this.check(d.gP(Un,I))},e164(I){return this.check(
d.KB(zt,I))},datetime(I){return this.check(d.G1(ne,I))},date(I){return this.check(d.db(H,I))},time(I){return this.check(d.Kn(he,I))},duration(I){return this.check(d.f2(Qe,I))}});function ue(I){return d.
Rl(Je,I)}const _=u.xI("ZodStringFormat",(I,U)=>{S.EY.init(I,U),Dt.init(I,U)}),ne=u.xI("ZodISODateTime",(I,U)=>{S.Ko.init(I,U),_.init(I,U)}),H=u.xI("ZodISODate",(I,U)=>{S.v1.init(I,U),_.init(I,U)}),he=u.
xI("ZodISOTime",(I,U)=>{S.Ax.init(I,U),_.init(I,U)}),Qe=u.xI("ZodISODuration",(I,U)=>{S.$N.init(I,U),_.init(I,U)}),Re=u.xI("ZodEmail",(I,U)=>{S.qG.init(I,U),_.init(I,U)});function Le(I){return core._email(
Re,I)}const J=u.xI("ZodGUID",(I,U)=>{S.Zc.init(I,U),_.init(I,U)});function O(I){return core._guid(J,I)}const X=u.xI("ZodUUID",(I,U)=>{S.Zn.init(I,U),_.init(I,U)});function ce(I){return core._uuid(X,I)}
function te(I){return core._uuidv4(X,I)}function ye(I){return core._uuidv6(X,I)}function Se(I){return core._uuidv7(X,I)}const Ue=u.xI("ZodURL",(I,U)=>{S.VY.init(I,U),_.init(I,U)});function ht(I){return core.
_url(Ue,I)}function $e(I){return core._url(Ue,{protocol:regexes.httpProtocol,hostname:regexes.domain,...util.normalizeParams(I)})}const Et=u.xI("ZodEmoji",(I,U)=>{S.cG.init(I,U),_.init(I,U)});function Ut(I){
return core._emoji(Et,I)}const mt=u.xI("ZodNanoID",(I,U)=>{S.Py.init(I,U),_.init(I,U)});function Jt(I){return core._nanoid(mt,I)}const kt=u.xI("ZodCUID",(I,U)=>{S.bl.init(I,U),_.init(I,U)});function Pt(I){
return core._cuid(kt,I)}const nn=u.xI("ZodCUID2",(I,U)=>{S.Zu.init(I,U),_.init(I,U)});function An(I){return core._cuid2(nn,I)}const en=u.xI("ZodULID",(I,U)=>{S.g5.init(I,U),_.init(I,U)});function on(I){
return core._ulid(en,I)}const qt=u.xI("ZodXID",(I,U)=>{S.TF.init(I,U),_.init(I,U)});function Bn(I){return core._xid(qt,I)}const an=u.xI("ZodKSUID",(I,U)=>{S.GY.init(I,U),_.init(I,U)});function jt(I){return core.
_ksuid(an,I)}const un=u.xI("ZodIPv4",(I,U)=>{S.Lc.init(I,U),_.init(I,U)});function mn(I){return core._ipv4(un,I)}const gn=null;function En(I){return core._mac(gn,I)}const pn=u.xI("ZodIPv6",(I,U)=>{S.Zy.
init(I,U),_.init(I,U)});function Yn(I){return core._ipv6(pn,I)}const kn=u.xI("ZodCIDRv4",(I,U)=>{S.CI.init(I,U),_.init(I,U)});function Ln(I){return core._cidrv4(kn,I)}const Un=u.xI("ZodCIDRv6",(I,U)=>{
S.Cn.init(I,U),_.init(I,U)});function le(I){return core._cidrv6(Un,I)}const Ee=u.xI("ZodBase64",(I,U)=>{S.Dq.init(I,U),_.init(I,U)});function ft(I){return core._base64(Ee,I)}const Mt=u.xI("ZodBase64UR\
L",(I,U)=>{S.CQ.init(I,U),_.init(I,U)});function Vt(I){return core._base64url(Mt,I)}const zt=u.xI("ZodE164",(I,U)=>{S.Oy.init(I,U),_.init(I,U)});function In(I){return core._e164(zt,I)}const Cn=null;function Gn(I){
return core._creditCard(Cn,I)}const Dn=null;function Pn(I){return core._iban(Dn,I)}const Rn=u.xI("ZodJWT",(I,U)=>{S.h8.init(I,U),_.init(I,U)});function Sn(I){return core._jwt(Rn,I)}const Kt=null;function Mn(I,U,pe={}){
return core._stringFormat(Kt,I,U,pe)}function yn(I){return core._stringFormat(Kt,"hostname",regexes.hostname,I)}function N(I){return core._stringFormat(Kt,"hex",regexes.hex,I)}function x(I){return core.
_stringFormat(Kt,"currency_code",regexes.currencyCode,I)}function V(I,U){const pe=U?.enc??"hex",ve=`${I}_${pe}`,Pe=core.regexes[ve];if(!Pe)throw new Error(`Unrecognized hash format: ${ve}`);return core.
_stringFormat(Kt,ve,Pe,U)}const ae=u.xI("ZodNumber",(I,U)=>{S.vz.init(I,U),Qt.init(I,U),I._zod.processJSONSchema=(pe,ve,Pe)=>f.Wg(I,pe,ve,Pe),I.isFinite=!0},C.un({minValue:I=>{const{minimum:U,exclusiveMinimum:pe}=f.
Fs(I);return Math.max(U??Number.NEGATIVE_INFINITY,pe??Number.NEGATIVE_INFINITY)},maxValue:I=>{const{maximum:U,exclusiveMaximum:pe}=f.Fs(I);return Math.min(U??Number.POSITIVE_INFINITY,pe??Number.POSITIVE_INFINITY)},
isInt:I=>{const{isInt:U,multipleOf:pe}=f.Fs(I);return!!U||!!pe?.some(Number.isSafeInteger)},format:I=>f.Fs(I).format??null},{gt(I,U){return this.check(d.Tx(I,U))},gte(I,U){return this.check(d.qm(I,U))},
min(I,U){return this.check(d.qm(I,U))},lt(I,U){return this.check(d.Au(I,U))},lte(I,U){return this.check(d.Zm(I,U))},max(I,U){return this.check(d.Zm(I,U))},int(I){return this.check(_e(I))},safe(I){return this.
check(_e(I))},positive(I){return this.check(d.Tx(0,I))},nonnegative(I){return this.check(d.qm(0,I))},negative(I){return this.check(d.Au(0,I))},nonpositive(I){return this.check(d.Zm(0,I))},multipleOf(I,U){
return this.check(d.Hi(I,U))},step(I,U){return this.check(d.Hi(I,U))},finite(){return this}}));function re(I){return d.F7(ae,I)}const be=u.xI("ZodNumberFormat",(I,U)=>{S.I.init(I,U),ae.init(I,U)});function _e(I){
return d.LK(be,I)}function lt(I){return core._float32(be,I)}function dt(I){return core._float64(be,I)}function tt(I){return core._int32(be,I)}function at(I){return core._uint32(be,I)}const Tt=u.xI("Zo\
dBoolean",(I,U)=>{S.sF.init(I,U),Qt.init(I,U),I._zod.processJSONSchema=(pe,ve,Pe)=>f.dO(I,pe,ve,Pe)});function Rt(I){return d._L(Tt,I)}const bt=u.xI("ZodBigInt",(I,U)=>{S.BN.init(I,U),Qt.init(I,U),I._zod.
processJSONSchema=(pe,ve,Pe)=>f.Y8(I,pe,ve,Pe)},C.un({minValue:I=>f.Fs(I).minimum??null,maxValue:I=>f.Fs(I).maximum??null,format:I=>f.Fs(I).format??null},{gte(I,U){return this.check(d.qm(I,U))},min(I,U){
return this.check(d.qm(I,U))},gt(I,U){return this.check(d.Tx(I,U))},lt(I,U){return this.check(d.Au(I,U))},lte(I,U){return this.check(d.Zm(I,U))},max(I,U){return this.check(d.Zm(I,U))},positive(I){return this.
check(d.Tx(BigInt(0),I))},negative(I){return this.check(d.Au(BigInt(0),I))},nonpositive(I){return this.check(d.Zm(BigInt(0),I))},nonnegative(I){return this.check(d.qm(BigInt(0),I))},multipleOf(I,U){return this.
check(d.Hi(I,U))}}));function yt(I){return core._bigint(bt,I)}const Ht=null;function Wt(I){return core._int64(Ht,I)}function hn(I){return core._uint64(Ht,I)}const dn=null;function Fn(I){return core._symbol(
dn,I)}const Tn=null;function Xt(I){return core._undefined(Tn,I)}const P=u.xI("ZodNull",(I,U)=>{S.x8.init(I,U),Qt.init(I,U),I._zod.processJSONSchema=(pe,ve,Pe)=>f.In(I,pe,ve,Pe)});function ee(I){return d.
jw(P,I)}const se=null;function Be(){return core._any(se)}const we=u.xI("ZodUnknown",(I,U)=>{S.GP.init(I,U),Qt.init(I,U),I._zod.processJSONSchema=(pe,ve,Pe)=>f.NV(I,pe,ve,Pe)});function He(){return d.em(
we)}const je=u.xI("ZodNever",(I,U)=>{S.Um.init(I,U),Qt.init(I,U),I._zod.processJSONSchema=(pe,ve,Pe)=>f.RH(I,pe,ve,Pe)});function rt(I){return d.G8(je,I)}const It=null;function Nt(I){return core._void(
It,I)}const St=u.xI("ZodDate",(I,U)=>{S.o5.init(I,U),Qt.init(I,U),I._zod.processJSONSchema=(pe,ve,Pe)=>f.Fl(I,pe,ve,Pe),I.min=(pe,ve)=>I.check(d.qm(pe,ve)),I.max=(pe,ve)=>I.check(d.Zm(pe,ve))},C.un({minDate:I=>{
const{minimum:U}=f.Fs(I);return U?new Date(U):null},maxDate:I=>{const{maximum:U}=f.Fs(I);return U?new Date(U):null}},{}));function Lt(I){return core._date(St,I)}const Ot=u.xI("ZodArray",(I,U)=>{Ft(),S.
$p.init(I,U),Qt.init(I,U),I._zod.processJSONSchema=(pe,ve,Pe)=>f.cY(I,pe,ve,Pe),I.element=U.element},{min(I,U){return this.check(d.m9(I,U))},nonempty(I){return this.check(d.m9(1,I))},max(I,U){return this.
check(d.Eb(I,U))},length(I,U){return this.check(d.YA(I,U))},unwrap(){return this.element}});function $t(I,U){return d.dZ(Ot,I,U)}function Qn(I){const U=I._zod.def.shape;return _n(Object.keys(U))}const fn=u.
xI("ZodObject",(I,U)=>{Ft(),S.w.init(I,U),Qt.init(I,U),I._zod.processJSONSchema=(pe,ve,Pe)=>f.Ec(I,pe,ve,Pe),C.X(I,"shape",pe=>pe._zod.def.shape,!1)},{keyof(){return _n(Object.keys(this._zod.def.shape))},
catchall(I){return this.clone(C.zM(this._zod.def,{catchall:I}))},passthrough(){return this.clone(C.zM(this._zod.def,{catchall:He()}))},loose(){return this.clone(C.zM(this._zod.def,{catchall:He()}))},strict(){
return this.clone(C.zM(this._zod.def,{catchall:rt()}))},strip(){return this.clone(C.zM(this._zod.def,{catchall:void 0}))},extend(I){return C.X$(this,I)},safeExtend(I){return C.W0(this,I)},merge(I){return C.
h1(this,I)},pick(I){return C.Up(this,I)},omit(I){return C.cJ(this,I)},partial(...I){return C.OH($n,this,I[0])},exactPartial(...I){return C.OH(rs,this,I[0],"exactPartial")},required(...I){return C.mw(os,
this,I[0])}});function vt(I,U){const pe={type:"object",shape:I??{},...C.A2(U)};return new fn(pe)}function tn(I,U){return new fn({type:"object",shape:I,catchall:rt(),...C.A2(U)})}function Gt(I,U){return new fn(
{type:"object",shape:I,catchall:He(),...C.A2(U)})}const _t=u.xI("ZodUnion",(I,U)=>{S.cu.init(I,U),Qt.init(I,U),I._zod.processJSONSchema=(pe,ve,Pe)=>f.iC(I,pe,ve,Pe),I.options=U.options});function wn(I,U){
return new _t({type:"union",options:I,...C.A2(U)})}const vn=null;function ln(I,U){return new vn({type:"union",options:I,inclusive:!1,...util.normalizeParams(U)})}const zn=u.xI("ZodDiscriminatedUnion",
(I,U)=>{_t.init(I,U),S.P0.init(I,U)});function Wn(I,U,pe){return new zn({type:"union",options:U,discriminator:I,...C.A2(pe)})}const as=u.xI("ZodIntersection",(I,U)=>{S.LJ.init(I,U),Qt.init(I,U),I._zod.
processJSONSchema=(pe,ve,Pe)=>f.i_(I,pe,ve,Pe)});function cs(I,U){return new as({type:"intersection",left:I,right:U})}const ls=u.xI("ZodTuple",(I,U)=>{Ft(),S.G3.init(I,U),Qt.init(I,U),I._zod.processJSONSchema=
(pe,ve,Pe)=>f.CN(I,pe,ve,Pe)},{rest(I){return this.clone({...this._zod.def,rest:I})},partial(){const I=this._zod.def;if(I.checks?.length)throw new Error(".partial() cannot be used on tuple schemas con\
taining refinements");return this.clone({...I,items:I.items.map(U=>new $n({type:"optional",innerType:U}))})}});function ts(I,U,pe){const ve=U instanceof S.W4,Pe=ve?pe:U,Ke=ve?U:null;return new ls({type:"\
tuple",items:I,rest:Ke,...C.A2(Pe)})}const Jn=u.xI("ZodRecord",(I,U)=>{Ft(),S.h.init(I,U),Qt.init(I,U),I._zod.processJSONSchema=(pe,ve,Pe)=>f.GC(I,pe,ve,Pe),I.keyType=U.keyType,I.valueType=U.valueType});
function ns(I,U,pe){return!U||!U._zod?new Jn({type:"record",keyType:ue(),valueType:I,...C.A2(U)}):new Jn({type:"record",keyType:I,valueType:U,...C.A2(pe)})}function Hs(I,U,pe){return new Jn({type:"rec\
ord",keyType:I,valueType:U,...util.normalizeParams(pe),partial:!0})}function Vs(I,U,pe){return new Jn({type:"record",keyType:I,valueType:U,mode:"loose",...util.normalizeParams(pe)})}const us=null;function zs(I,U,pe){
return new us({type:"map",keyType:I,valueType:U,...util.normalizeParams(pe)})}const gs=null;function Ws(I,U){return new gs({type:"set",valueType:I,...util.normalizeParams(U)})}const Hn=u.xI("ZodEnum",
(I,U)=>{S.VO.init(I,U),Qt.init(I,U),I._zod.processJSONSchema=(ve,Pe,Ke)=>f.C0(I,ve,Pe,Ke),I.enum=U.entries,I.options=[...I._zod.values];const pe=new Set(Object.keys(U.entries));I.extract=(ve,Pe)=>{const Ke={};
for(const Ct of ve)if(pe.has(Ct))Ke[Ct]=U.entries[Ct];else throw new Error(`Key ${Ct} not found in enum`);return new Hn({...U,checks:[],...C.A2(Pe),entries:Ke})},I.exclude=(ve,Pe)=>{const Ke={...U.entries};
for(const Ct of ve)if(pe.has(Ct))delete Ke[Ct];else throw new Error(`Key ${Ct} not found in enum`);return new Hn({...U,checks:[],...C.A2(Pe),entries:Ke})}});function _n(I,U){const pe=Array.isArray(I)?
Object.fromEntries(I.map(ve=>[ve,ve])):I;return new Hn({type:"enum",entries:pe,...C.A2(U)})}function _s(I,U){return new Hn({type:"enum",entries:I,...util.normalizeParams(U)})}const hs=u.xI("ZodLiteral",
(I,U)=>{S.nu.init(I,U),Qt.init(I,U),I._zod.processJSONSchema=(pe,ve,Pe)=>f.Yv(I,pe,ve,Pe),I.values=new Set(U.values),Object.defineProperty(I,"value",{get(){if(U.values.length>1)throw new Error("This s\
chema contains multiple valid literal values. Use `.values` instead.");return U.values[0]}})});function ds(I,U){return new hs({type:"literal",values:Array.isArray(I)?I:[I],...C.A2(U)})}const Es=null;function $s(I){
return core._file(Es,I)}const ps=u.xI("ZodTransform",(I,U)=>{Ft(),S.Wc.init(I,U),Qt.init(I,U),I._zod.processJSONSchema=(pe,ve,Pe)=>f.xi(I,pe,ve,Pe),I._zod.parse=(pe,ve)=>{if(ve.direction==="backward")
throw new u.cV(I.constructor.name);pe.addIssue=Ke=>{if(typeof Ke=="string")pe.issues.push(C.sn(Ke,pe.value,U));else{const Ct=Ke;Ct.fatal&&(Ct.continue=!1),Ct.code??(Ct.code="custom"),"input"in Ct||(Ct.
input=pe.value),Ct.inst??(Ct.inst=I),pe.issues.push(C.sn(Ct))}};const Pe=U.transform(pe.value,pe);return Pe instanceof Promise?Pe.then(Ke=>(pe.value=Ke,pe)):(pe.value=Pe,pe)}});function ss(I){return new ps(
{type:"transform",transform:I})}const $n=u.xI("ZodOptional",(I,U)=>{S.ig.init(I,U),Qt.init(I,U),I._zod.processJSONSchema=(pe,ve,Pe)=>f.$k(I,pe,ve,Pe),I.unwrap=()=>I._zod.def.innerType});function Zn(I){
return new $n({type:"optional",innerType:I})}const rs=u.xI("ZodExactOptional",(I,U)=>{S.RL.init(I,U),Qt.init(I,U),I._zod.processJSONSchema=(pe,ve,Pe)=>f.$k(I,pe,ve,Pe),I.unwrap=()=>I._zod.def.innerType});
function Is(I){return new rs({type:"optional",innerType:I})}const Cs=u.xI("ZodNullable",(I,U)=>{S.qc.init(I,U),Qt.init(I,U),I._zod.processJSONSchema=(pe,ve,Pe)=>f.yq(I,pe,ve,Pe),I.unwrap=()=>I._zod.def.
innerType});function jn(I){return new Cs({type:"nullable",innerType:I})}function Zs(I){return Zn(jn(I))}const Qs=u.xI("ZodDefault",(I,U)=>{S.rv.init(I,U),Qt.init(I,U),I._zod.processJSONSchema=(pe,ve,Pe)=>f.
mh(I,pe,ve,Pe),I.unwrap=()=>I._zod.def.innerType,I.removeDefault=I.unwrap});function Bs(I,U){return new Qs({type:"default",innerType:I,get defaultValue(){return typeof U=="function"?U():C.yG(U)}})}const ms=u.
xI("ZodPrefault",(I,U)=>{S.VF.init(I,U),Qt.init(I,U),I._zod.processJSONSchema=(pe,ve,Pe)=>f.A(I,pe,ve,Pe),I.unwrap=()=>I._zod.def.innerType});function ys(I,U){return new ms({type:"prefault",innerType:I,
get defaultValue(){return typeof U=="function"?U():C.yG(U)}})}const os=u.xI("ZodNonOptional",(I,U)=>{S.N$.init(I,U),Qt.init(I,U),I._zod.processJSONSchema=(pe,ve,Pe)=>f.cR(I,pe,ve,Pe),I.unwrap=()=>I._zod.
def.innerType});function ws(I,U){return new os({type:"nonoptional",innerType:I,...C.A2(U)})}const bs=null;function js(I){return new bs({type:"success",innerType:I})}const ks=u.xI("ZodCatch",(I,U)=>{S.
t$.init(I,U),Qt.init(I,U),I._zod.processJSONSchema=(pe,ve,Pe)=>f.Q9(I,pe,ve,Pe),I.unwrap=()=>I._zod.def.innerType,I.removeCatch=I.unwrap});function Ss(I,U){return new ks({type:"catch",innerType:I,catchValue:typeof U==
"function"?U:C.SS(U)})}const Ts=null;function Ks(I){return core._nan(Ts,I)}const is=u.xI("ZodPipe",(I,U)=>{S._m.init(I,U),Qt.init(I,U),I._zod.processJSONSchema=(pe,ve,Pe)=>f.fs(I,pe,ve,Pe),I.in=U.in,I.
out=U.out});function As(I,U){return new is({type:"pipe",in:I,out:U})}const Kn=null;function Xs(I,U,pe){return new Kn({type:"pipe",in:I,out:U,transform:pe.decode,reverseTransform:pe.encode})}function qs(I){
const U=I._zod.def;return new Kn({type:"pipe",in:U.out,out:U.in,transform:U.reverseTransform,reverseTransform:U.transform})}const Ds=u.xI("ZodPreprocess",(I,U)=>{is.init(I,U),S.KX.init(I,U)}),Rs=u.xI(
"ZodReadonly",(I,U)=>{S.Sb.init(I,U),Qt.init(I,U),I._zod.processJSONSchema=(pe,ve,Pe)=>f.$X(I,pe,ve,Pe),I.unwrap=()=>I._zod.def.innerType});function Fs(I){return new Rs({type:"readonly",innerType:I})}
const vs=null;function er(I,U){return new vs({type:"template_literal",parts:I,...util.normalizeParams(U)})}const Ns=u.xI("ZodLazy",(I,U)=>{S.kU.init(I,U),Qt.init(I,U),I._zod.processJSONSchema=(pe,ve,Pe)=>f.
Tr(I,pe,ve,Pe),I.unwrap=()=>I._zod.def.getter()});function Ls(I){return new Ns({type:"lazy",getter:I})}const Us=null;function tr(I){return new Us({type:"promise",innerType:I})}const Ms=null;function nr(I){
return new Ms({type:"function",input:Array.isArray(I?.input)?ts(I?.input):I?.input??$t(He()),output:I?.output??He()})}const Xn=u.xI("ZodCustom",(I,U)=>{S.b0.init(I,U),Qt.init(I,U),I._zod.processJSONSchema=
(pe,ve,Pe)=>f.A6(I,pe,ve,Pe)});function sr(I){const U=new core.$ZodCheck({check:"custom"});return U._zod.check=I,U}function Gs(I,U){return d.FO(Xn,I??(()=>!0),U)}function xs(I,U={}){return d.fU(Xn,I,U)}
function Os(I,U){return d.MB(I,U)}const rr=d.q0,or=d.mI,Ps=u.xI("ZodInstanceOf",(I,U)=>{Xn.init(I,U)},{properties(I,U){return this.check(d.T2(I,U))}});function ir(I,U={}){const pe=new Ps({type:"custom",
check:"custom",fn:ve=>ve instanceof I,abort:!0,...util.normalizeParams(U)});return pe._zod.bag.Class=I,pe._zod.check=ve=>{ve.value instanceof I||ve.issues.push({code:"invalid_type",expected:I.name,input:ve.
value,inst:pe,path:[...pe._zod.def.path??[]]})},pe}const Ar=(...I)=>core._stringbool({Codec:Kn,Boolean:Tt,String:Je},...I);function Ys(I){const U=Ls(()=>wn([ue(I),re(),Rt(),ee(),$t(U),ns(ue(),U)]));return U}
function Js(I,U){return new Ds({type:"pipe",in:ss(I),out:U})}}),43759:(function(j,L,c){c.d(L,{$O:()=>b,$S:()=>Qt,Au:()=>qe,Be:()=>t,Bj:()=>w,Ct:()=>m,Dl:()=>l,ER:()=>Dt,Eb:()=>Fe,F7:()=>Te,FO:()=>mn,Fk:()=>pt,
Fn:()=>n,G1:()=>G,G8:()=>De,Hi:()=>Z,Il:()=>Qe,KB:()=>D,K_:()=>a,Kn:()=>K,LK:()=>Ye,MB:()=>En,Mu:()=>A,Ny:()=>S,Pw:()=>y,Rl:()=>g,T2:()=>ue,TL:()=>Le,Tx:()=>st,Uy:()=>f,WN:()=>he,YA:()=>At,Zm:()=>Oe,_L:()=>et,
_z:()=>k,aC:()=>r,bS:()=>ne,cU:()=>T,dR:()=>Ft,dZ:()=>J,db:()=>W,em:()=>ge,f2:()=>Ie,fU:()=>gn,fs:()=>h,gP:()=>B,hH:()=>wt,jw:()=>q,lo:()=>H,m9:()=>Ve,mI:()=>kn,nA:()=>o,pY:()=>s,q0:()=>Yn,qF:()=>Bt,qG:()=>Ge,
qm:()=>gt,rk:()=>v,rt:()=>p,tB:()=>i,wA:()=>e,xY:()=>Re});var u=c(44890),C=c(29396),E=c(54723);function Q(le){return le.checks&&(le.checks=[...le.checks]),le}function g(le,Ee){return new le(Q({type:"s\
tring",...E.A2(Ee)}))}function a(le,Ee){return new le(Q({type:"string",coerce:!0,...E.A2(Ee)}))}function A(le,Ee){return new le({type:"string",format:"email",check:"string_format",abort:!1,...E.A2(Ee)})}
function i(le,Ee){return new le({type:"string",format:"guid",check:"string_format",abort:!1,...E.A2(Ee)})}function t(le,Ee){return new le({type:"string",format:"uuid",check:"string_format",abort:!1,...E.
A2(Ee)})}function o(le,Ee){return new le({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v4",...E.A2(Ee)})}function s(le,Ee){return new le({type:"string",format:"uuid",check:"stri\
ng_format",abort:!1,version:"v6",...E.A2(Ee)})}function e(le,Ee){return new le({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v7",...E.A2(Ee)})}function n(le,Ee){return new le({type:"\
string",format:"url",check:"string_format",abort:!1,...E.A2(Ee)})}function r(le,Ee){return new le({type:"string",format:"emoji",check:"string_format",abort:!1,...E.A2(Ee)})}function l(le,Ee){return new le(
{type:"string",format:"nanoid",check:"string_format",abort:!1,...E.A2(Ee)})}function h(le,Ee){return new le({type:"string",format:"cuid",check:"string_format",abort:!1,...E.A2(Ee)})}function w(le,Ee){
return new le({type:"string",format:"cuid2",check:"string_format",abort:!1,...E.A2(Ee)})}function m(le,Ee){return new le({type:"string",format:"ulid",check:"string_format",abort:!1,...E.A2(Ee)})}function y(le,Ee){
return new le({type:"string",format:"xid",check:"string_format",abort:!1,...E.A2(Ee)})}function k(le,Ee){return new le({type:"string",format:"ksuid",check:"string_format",abort:!1,...E.A2(Ee)})}function S(le,Ee){
return new le({type:"string",format:"ipv4",check:"string_format",abort:!1,...E.A2(Ee)})}function b(le,Ee){return new le({type:"string",format:"ipv6",check:"string_format",abort:!1,...E.A2(Ee)})}function d(le,Ee){
return new le({type:"string",format:"mac",check:"string_format",abort:!1,...util.normalizeParams(Ee)})}function f(le,Ee){return new le({type:"string",format:"cidrv4",check:"string_format",abort:!1,...E.
A2(Ee)})}function B(le,Ee){return new le({type:"string",format:"cidrv6",check:"string_format",abort:!1,...E.A2(Ee)})}function p(le,Ee){return new le({type:"string",format:"base64",check:"string_format",
abort:!1,...E.A2(Ee)})}function T(le,Ee){return new le({type:"string",format:"base64url",check:"string_format",abort:!1,...E.A2(Ee)})}function D(le,Ee){return new le({type:"string",format:"e164",check:"\
string_format",abort:!1,...E.A2(Ee)})}function R(le,Ee){return new le({type:"string",format:"credit_card",check:"string_format",abort:!1,...util.normalizeParams(Ee)})}function F(le,Ee){return new le({
type:"string",format:"iban",check:"string_format",abort:!1,...util.normalizeParams(Ee)})}function v(le,Ee){return new le({type:"string",format:"jwt",check:"string_format",abort:!1,...E.A2(Ee)})}const M={
Any:null,Minute:-1,Second:0,Millisecond:3,Microsecond:6};function G(le,Ee){return new le({type:"string",format:"datetime",check:"string_format",offset:!1,local:!1,precision:null,...E.A2(Ee)})}function W(le,Ee){
return new le({type:"string",format:"date",check:"string_format",...E.A2(Ee)})}function K(le,Ee){return new le({type:"string",format:"time",check:"string_format",precision:null,...E.A2(Ee)})}function Ie(le,Ee){
return new le({type:"string",format:"duration",check:"string_format",...E.A2(Ee)})}function Te(le,Ee){return new le(Q({type:"number",checks:[],...E.A2(Ee)}))}function Ge(le,Ee){return new le(Q({type:"\
number",coerce:!0,checks:[],...E.A2(Ee)}))}function Ye(le,Ee){return new le({type:"number",check:"number_format",abort:!1,format:"safeint",...E.A2(Ee)})}function Xe(le,Ee){return new le({type:"number",
check:"number_format",abort:!1,format:"float32",...util.normalizeParams(Ee)})}function ot(le,Ee){return new le({type:"number",check:"number_format",abort:!1,format:"float64",...util.normalizeParams(Ee)})}
function ut(le,Ee){return new le({type:"number",check:"number_format",abort:!1,format:"int32",...util.normalizeParams(Ee)})}function it(le,Ee){return new le({type:"number",check:"number_format",abort:!1,
format:"uint32",...util.normalizeParams(Ee)})}function et(le,Ee){return new le({type:"boolean",...E.A2(Ee)})}function ke(le,Ee){return new le({type:"boolean",coerce:!0,...util.normalizeParams(Ee)})}function ie(le,Ee){
return new le({type:"bigint",...util.normalizeParams(Ee)})}function Me(le,Ee){return new le({type:"bigint",coerce:!0,...util.normalizeParams(Ee)})}function de(le,Ee){return new le({type:"bigint",check:"\
bigint_format",abort:!1,format:"int64",...util.normalizeParams(Ee)})}function Ze(le,Ee){return new le({type:"bigint",check:"bigint_format",abort:!1,format:"uint64",...util.normalizeParams(Ee)})}function fe(le,Ee){
return new le({type:"symbol",...util.normalizeParams(Ee)})}function z(le,Ee){return new le({type:"undefined",...util.normalizeParams(Ee)})}function q(le,Ee){return new le({type:"null",...E.A2(Ee)})}function Ae(le){
return new le({type:"any"})}function ge(le){return new le({type:"unknown"})}function De(le,Ee){return new le({type:"never",...E.A2(Ee)})}function xe(le,Ee){return new le({type:"void",...util.normalizeParams(
Ee)})}function ze(le,Ee){return new le({type:"date",...util.normalizeParams(Ee)})}function ct(le,Ee){return new le({type:"date",coerce:!0,...util.normalizeParams(Ee)})}function nt(le,Ee){return new le(
{type:"nan",...util.normalizeParams(Ee)})}function qe(le,Ee){return new u.sm({check:"less_than",...E.A2(Ee),value:le,inclusive:!1})}function Oe(le,Ee){return new u.sm({check:"less_than",...E.A2(Ee),value:le,
inclusive:!0})}function st(le,Ee){return new u.J_({check:"greater_than",...E.A2(Ee),value:le,inclusive:!1})}function gt(le,Ee){return new u.J_({check:"greater_than",...E.A2(Ee),value:le,inclusive:!0})}
function We(le){return st(0,le)}function Ne(le){return qe(0,le)}function Y(le){return Oe(0,le)}function $(le){return gt(0,le)}function Z(le,Ee){return new u.Jk({check:"multiple_of",...E.A2(Ee),value:le})}
function Ce(le,Ee){return new checks.$ZodCheckMaxSize({check:"max_size",...util.normalizeParams(Ee),maximum:le})}function me(le,Ee){return new checks.$ZodCheckMinSize({check:"min_size",...util.normalizeParams(
Ee),minimum:le})}function oe(le,Ee){return new checks.$ZodCheckSizeEquals({check:"size_equals",...util.normalizeParams(Ee),size:le})}function Fe(le,Ee){return new u.Yk({check:"max_length",...E.A2(Ee),
maximum:le})}function Ve(le,Ee){return new u.Kk({check:"min_length",...E.A2(Ee),minimum:le})}function At(le,Ee){return new u.RM({check:"length_equals",...E.A2(Ee),length:le})}function pt(le,Ee){return new u.
DG({check:"string_format",format:"regex",...E.A2(Ee),pattern:le})}function wt(le){return new u.NI({check:"string_format",format:"lowercase",...E.A2(le)})}function Bt(le){return new u.kH({check:"string\
_format",format:"uppercase",...E.A2(le)})}function Ft(le,Ee){return new u.Tt({check:"string_format",format:"includes",...E.A2(Ee),includes:le})}function Qt(le,Ee){return new u.J({check:"string_format",
format:"starts_with",...E.A2(Ee),prefix:le})}function Dt(le,Ee){return new u.E6({check:"string_format",format:"ends_with",...E.A2(Ee),suffix:le})}function Je(le,Ee,ft){return new checks.$ZodCheckProperty(
{check:"property",property:le,schema:Ee,...util.normalizeParams(ft)})}function ue(le,Ee){return new u.nJ({check:"properties",shape:le,...E.A2(Ee)})}function _(le,Ee){return new checks.$ZodCheckMimeType(
{check:"mime_type",mime:le,...util.normalizeParams(Ee)})}function ne(le){return new u.v$({check:"overwrite",tx:le})}function H(le){return ne(Ee=>Ee.normalize(le))}function he(){return ne(le=>le.trim())}
function Qe(){return ne(le=>le.toLowerCase())}function Re(){return ne(le=>le.toUpperCase())}function Le(){return ne(le=>E.Yv(le))}function J(le,Ee,ft){return new le({type:"array",element:Ee,...E.A2(ft)})}
function O(le,Ee,ft){return new le({type:"union",options:Ee,...util.normalizeParams(ft)})}function X(le,Ee,ft){return new le({type:"union",options:Ee,inclusive:!1,...util.normalizeParams(ft)})}function ce(le,Ee,ft,Mt){
return new le({type:"union",options:ft,discriminator:Ee,...util.normalizeParams(Mt)})}function te(le,Ee,ft){return new le({type:"intersection",left:Ee,right:ft})}function ye(le,Ee,ft,Mt){const Vt=ft instanceof
schemas.$ZodType,zt=Vt?Mt:ft,In=Vt?ft:null;return new le({type:"tuple",items:Ee,rest:In,...util.normalizeParams(zt)})}function Se(le,Ee,ft,Mt){return new le({type:"record",keyType:Ee,valueType:ft,...util.
normalizeParams(Mt)})}function Ue(le,Ee,ft,Mt){return new le({type:"map",keyType:Ee,valueType:ft,...util.normalizeParams(Mt)})}function ht(le,Ee,ft){return new le({type:"set",valueType:Ee,...util.normalizeParams(
ft)})}function $e(le,Ee,ft){const Mt=Array.isArray(Ee)?Object.fromEntries(Ee.map(Vt=>[Vt,Vt])):Ee;return new le({type:"enum",entries:Mt,...util.normalizeParams(ft)})}function Et(le,Ee,ft){return new le(
{type:"enum",entries:Ee,...util.normalizeParams(ft)})}function Ut(le,Ee,ft){return new le({type:"literal",values:Array.isArray(Ee)?Ee:[Ee],...util.normalizeParams(ft)})}function mt(le,Ee){return new le(
{type:"file",...util.normalizeParams(Ee)})}function Jt(le,Ee){return new le({type:"transform",transform:Ee})}function kt(le,Ee){return new le({type:"optional",innerType:Ee})}function Pt(le,Ee){return new le(
{type:"nullable",innerType:Ee})}function nn(le,Ee,ft){return new le({type:"default",innerType:Ee,get defaultValue(){return typeof ft=="function"?ft():util.shallowClone(ft)}})}function An(le,Ee,ft){return new le(
{type:"nonoptional",innerType:Ee,...util.normalizeParams(ft)})}function en(le,Ee){return new le({type:"success",innerType:Ee})}function on(le,Ee,ft){return new le({type:"catch",innerType:Ee,catchValue:typeof ft==
"function"?ft:util.constantCatch(ft)})}function qt(le,Ee,ft){return new le({type:"pipe",in:Ee,out:ft})}function Bn(le,Ee){return new le({type:"readonly",innerType:Ee})}function an(le,Ee,ft){return new le(
{type:"template_literal",parts:Ee,...util.normalizeParams(ft)})}function jt(le,Ee){return new le({type:"lazy",getter:Ee})}function un(le,Ee){return new le({type:"promise",innerType:Ee})}function mn(le,Ee,ft){
const Mt=E.A2(ft);return Mt.abort??(Mt.abort=!0),new le({type:"custom",check:"custom",fn:Ee,...Mt})}function gn(le,Ee,ft){return new le({type:"custom",check:"custom",fn:Ee,...E.A2(ft)})}function En(le,Ee){
const ft=pn(Mt=>(Mt.addIssue=Vt=>{if(typeof Vt=="string")Mt.issues.push(E.sn(Vt,Mt.value,ft._zod.def));else{const zt=Vt;zt.fatal&&(zt.continue=!1),zt.code??(zt.code="custom"),"input"in zt||(zt.input=Mt.
value),zt.inst??(zt.inst=ft),zt.continue??(zt.continue=!ft._zod.def.abort),Mt.issues.push(E.sn(zt))}},le(Mt.value,Mt)),Ee);return ft}function pn(le,Ee){const ft=new u.QP({check:"custom",...E.A2(Ee)});
return ft._zod.check=le,ft}function Yn(le){const Ee=new u.QP({check:"describe"});return Ee._zod.onattach=[ft=>{const Mt=C.fd.get(ft)??{};C.fd.add(ft,{...Mt,description:le})}],Ee._zod.check=()=>{},Ee}function kn(le){
const Ee=new u.QP({check:"meta"});return Ee._zod.onattach=[ft=>{const Mt=C.fd.get(ft)??{};C.fd.add(ft,{...Mt,...le})}],Ee._zod.check=()=>{},Ee}function Ln(le,Ee){const ft=util.normalizeParams(Ee);let Mt=ft.
truthy??["true","1","yes","on","y","enabled"],Vt=ft.falsy??["false","0","no","off","n","disabled"];ft.case!=="sensitive"&&(Mt=Mt.map(Kt=>typeof Kt=="string"?Kt.toLowerCase():Kt),Vt=Vt.map(Kt=>typeof Kt==
"string"?Kt.toLowerCase():Kt));const zt=new Set(Mt),In=new Set(Vt),Cn=le.Codec??schemas.$ZodCodec,Gn=le.Boolean??schemas.$ZodBoolean,Dn=le.String??schemas.$ZodString,Pn=new Dn({type:"string",error:ft.
error}),Rn=new Gn({type:"boolean",error:ft.error}),Sn=new Cn({type:"pipe",in:Pn,out:Rn,transform:((Kt,Mn)=>{let yn=Kt;return ft.case!=="sensitive"&&(yn=yn.toLowerCase()),zt.has(yn)?!0:In.has(yn)?!1:(Mn.
issues.push({code:"invalid_value",expected:"stringbool",values:[...zt,...In],input:Mn.value,inst:Sn,continue:!1}),{})}),reverseTransform:((Kt,Mn)=>Kt===!0?Mt[0]||"true":Vt[0]||"false"),error:ft.error});
return Sn._zod.bag.truthy=Mt,Sn._zod.bag.falsy=Vt,Sn._zod.bag.case=ft.case??"insensitive",Sn}function Un(le,Ee,ft,Mt={}){const Vt=util.normalizeParams(Mt),zt={check:"string_format",type:"string",format:Ee,
fn:typeof ft=="function"?ft:Cn=>ft.test(Cn),...Vt};return ft instanceof RegExp&&(zt.pattern=ft),new le(zt)}}),44890:(function(j,L,c){c.d(L,{DG:()=>k,E6:()=>B,J:()=>f,J_:()=>t,Jk:()=>o,KH:()=>s,Kk:()=>w,
NI:()=>S,QP:()=>Q,RM:()=>m,Tt:()=>d,Yk:()=>h,kH:()=>b,nJ:()=>D,ql:()=>y,sm:()=>i,v$:()=>F});var u=c(88532),C=c(23908),E=c(54723);const Q=u.xI("$ZodCheck",(v,M)=>{var G;v._zod??(v._zod={}),v._zod.def=M,
(G=v._zod).onattach??(G.onattach=[])}),g=v=>{const M=v.value;return!util.nullish(M)&&M.size!==void 0},a=v=>{const M=v.value;return!E.cl(M)&&M.length!==void 0},A={number:"number",bigint:"bigint",object:"\
date"},i=u.xI("$ZodCheckLessThan",(v,M)=>{Q.init(v,M);const G=A[typeof M.value];v._zod.check=W=>{(M.inclusive?W.value<=M.value:W.value<M.value)||W.issues.push({origin:A[typeof W.value]??G,code:"too_bi\
g",maximum:typeof M.value=="object"?M.value.getTime():M.value,input:W.value,inclusive:M.inclusive,inst:v,continue:!M.abort})}}),t=u.xI("$ZodCheckGreaterThan",(v,M)=>{Q.init(v,M);const G=A[typeof M.value];
v._zod.check=W=>{(M.inclusive?W.value>=M.value:W.value>M.value)||W.issues.push({origin:A[typeof W.value]??G,code:"too_small",minimum:typeof M.value=="object"?M.value.getTime():M.value,input:W.value,inclusive:M.
inclusive,inst:v,continue:!M.abort})}}),o=u.xI("$ZodCheckMultipleOf",(v,M)=>{Q.init(v,M),v._zod.check=G=>{if(typeof G.value!=typeof M.value)throw new Error("Cannot mix number and bigint in multiple_of\
 check.");(typeof G.value=="bigint"?M.value!==BigInt(0)&&G.value%M.value===BigInt(0):E.LG(G.value,M.value)===0)||G.issues.push({origin:typeof G.value,code:"not_multiple_of",divisor:M.value,input:G.value,
inst:v,continue:!M.abort})}}),s=u.xI("$ZodCheckNumberFormat",(v,M)=>{Q.init(v,M),M.format=M.format||"float64";const G=M.format?.includes("int"),W=G?"int":"number",[K,Ie]=E.zH[M.format];v._zod.check=Te=>{
const Ge=Te.value;if(G){if(!Number.isInteger(Ge)){Te.issues.push({expected:W,format:M.format,code:"invalid_type",continue:!1,input:Ge,inst:v});return}if(!Number.isSafeInteger(Ge)){Ge>0?Te.issues.push(
{input:Ge,code:"too_big",maximum:Number.MAX_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:v,origin:W,inclusive:!0,continue:!M.abort}):Te.issues.push({input:Ge,code:"too_smal\
l",minimum:Number.MIN_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:v,origin:W,inclusive:!0,continue:!M.abort});return}}Ge<K&&Te.issues.push({origin:"number",input:Ge,code:"\
too_small",minimum:K,inclusive:!0,inst:v,continue:!M.abort}),Ge>Ie&&Te.issues.push({origin:"number",input:Ge,code:"too_big",maximum:Ie,inclusive:!0,inst:v,continue:!M.abort})}}),e=null,n=null,r=null,l=null,
h=u.xI("$ZodCheckMaxLength",(v,M)=>{var G;Q.init(v,M),(G=v._zod.def).when??(G.when=a),v._zod.check=W=>{const K=W.value,Ie=K.length;if((typeof K=="string"&&Ie>M.maximum?E.O7(K):Ie)<=M.maximum)return;const Ge=E.
Rc(K);W.issues.push({origin:Ge,code:"too_big",maximum:M.maximum,inclusive:!0,input:K,inst:v,continue:!M.abort})}}),w=u.xI("$ZodCheckMinLength",(v,M)=>{var G;Q.init(v,M),(G=v._zod.def).when??(G.when=a),
v._zod.check=W=>{const K=W.value,Ie=K.length;if((typeof K=="string"&&Ie>=M.minimum&&Ie<M.minimum*2?E.O7(K):Ie)>=M.minimum)return;const Ge=E.Rc(K);W.issues.push({origin:Ge,code:"too_small",minimum:M.minimum,
inclusive:!0,input:K,inst:v,continue:!M.abort})}}),m=u.xI("$ZodCheckLengthEquals",(v,M)=>{var G;Q.init(v,M),(G=v._zod.def).when??(G.when=a),v._zod.check=W=>{const K=W.value,Ie=K.length,Te=typeof K=="s\
tring"&&Ie>=M.length&&Ie<=M.length*2?E.O7(K):Ie;if(Te===M.length)return;const Ge=E.Rc(K),Ye=Te>M.length;W.issues.push({origin:Ge,...Ye?{code:"too_big",maximum:M.length}:{code:"too_small",minimum:M.length},
inclusive:!0,exact:!0,input:W.value,inst:v,continue:!M.abort})}}),y=u.xI("$ZodCheckStringFormat",(v,M)=>{var G,W;Q.init(v,M),M.pattern?(G=v._zod).check??(G.check=K=>{M.pattern.lastIndex=0,!M.pattern.test(
K.value)&&K.issues.push({origin:"string",code:"invalid_format",format:M.format,input:K.value,...M.pattern?{pattern:M.pattern.toString()}:{},inst:v,continue:!M.abort})}):(W=v._zod).check??(W.check=()=>{})}),
k=u.xI("$ZodCheckRegex",(v,M)=>{y.init(v,M),v._zod.check=G=>{M.pattern.lastIndex=0,!M.pattern.test(G.value)&&G.issues.push({origin:"string",code:"invalid_format",format:"regex",input:G.value,pattern:M.
pattern.toString(),inst:v,continue:!M.abort})}}),S=u.xI("$ZodCheckLowerCase",(v,M)=>{M.pattern??(M.pattern=C.AC),y.init(v,M)}),b=u.xI("$ZodCheckUpperCase",(v,M)=>{M.pattern??(M.pattern=C.Zv),y.init(v,
M)}),d=u.xI("$ZodCheckIncludes",(v,M)=>{Q.init(v,M);const G=E.sD(M.includes),W=new RegExp(typeof M.position=="number"?`^.{${M.position},}${G}`:G);M.pattern=W,v._zod.check=K=>{K.value.includes(M.includes,
M.position)||K.issues.push({origin:"string",code:"invalid_format",format:"includes",includes:M.includes,input:K.value,inst:v,continue:!M.abort})}}),f=u.xI("$ZodCheckStartsWith",(v,M)=>{Q.init(v,M);const G=new RegExp(
`^${E.sD(M.prefix)}.*`);M.pattern??(M.pattern=G),v._zod.check=W=>{W.value.startsWith(M.prefix)||W.issues.push({origin:"string",code:"invalid_format",format:"starts_with",prefix:M.prefix,input:W.value,
inst:v,continue:!M.abort})}}),B=u.xI("$ZodCheckEndsWith",(v,M)=>{Q.init(v,M);const G=new RegExp(`.*${E.sD(M.suffix)}$`);M.pattern??(M.pattern=G),v._zod.check=W=>{W.value.endsWith(M.suffix)||W.issues.push(
{origin:"string",code:"invalid_format",format:"ends_with",suffix:M.suffix,input:W.value,inst:v,continue:!M.abort})}});function p(v,M,G){v.issues.length&&M.issues.push(...E.lQ(G,v.issues))}const T=null,
D=u.xI("$ZodCheckProperties",(v,M)=>{Q.init(v,M),E.jD(v,Symbol.iterator,function*(){yield v});let G;v._zod.check=W=>{if(W.value==null){W.issues.push({expected:"object",code:"invalid_type",input:W.value,
inst:v});return}G??(G=Reflect.ownKeys(M.shape).map(Te=>[Te,M.shape[Te]]));const K=W.value;let Ie;for(const[Te,Ge]of G){const Ye=Ge._zod.run({value:K[Te],issues:[]},{});Ye instanceof Promise?(Ie??(Ie=[]),
Ie.push(Ye.then(Xe=>p(Xe,W,Te)))):p(Ye,W,Te)}if(Ie)return Promise.all(Ie).then(()=>{})}}),R=null,F=u.xI("$ZodCheckOverwrite",(v,M)=>{Q.init(v,M),v._zod.check=G=>{G.value=M.tx(G.value)}})}),37428:(function(j,L,c){
c.d(L,{JM:()=>e,Kd:()=>o,S1:()=>h,Wk:()=>n,a$:()=>t});var u=c(88532),C=c(54723);function E(){const w=this._zod;return w.message??(w.message=JSON.stringify(w.def,C.k8,2)),w.message}function Q(w){this._zod.
message=w}const g={get:E,set:Q,enumerable:!0,configurable:!0},a={value:void 0,enumerable:!1},A=new WeakSet([Object.prototype,Error.prototype]),i=(w,m)=>{w.name="$ZodError",a.value=m,Object.defineProperty(
w,"issues",a),a.value=void 0,Object.defineProperty(w,"message",g);const y=Object.getPrototypeOf(w);A.has(y)||(A.add(y),Object.defineProperty(y,"toString",{configurable:!0,enumerable:!1,get(){const k=()=>this.
message;return Object.defineProperty(this,"toString",{value:k,configurable:!0,writable:!0}),k},set(k){Object.defineProperty(this,"toString",{value:k,configurable:!0,writable:!0})}}))},t=(0,u.xI)("$Zod\
Error",i),o=(0,u.xI)("$ZodError",i,void 0,{Parent:Error});function s(w,m,y){return Object.prototype.hasOwnProperty.call(w,m)||(m==="__proto__"?Object.defineProperty(w,m,{value:y(),writable:!0,enumerable:!0,
configurable:!0}):w[m]=y()),w[m]}function e(w,m=y=>y.message){const y={},k=[];for(const S of w.issues)S.path.length>0?s(y,S.path[0],()=>[]).push(m(S)):k.push(m(S));return{formErrors:k,fieldErrors:y}}function n(w,m=y=>y.
message){const y={_errors:[]},k=(S,b=[])=>{for(const d of S.issues)if(d.code==="invalid_union"&&d.errors.length)d.errors.map(f=>k({issues:f},[...b,...d.path]));else if(d.code==="invalid_key")k({issues:d.
issues},[...b,...d.path]);else if(d.code==="invalid_element")k({issues:d.issues},[...b,...d.path]);else{const f=[...b,...d.path];if(f.length===0)y._errors.push(m(d));else{let B=y,p=0;for(;p<f.length;){
const T=f[p],D=p===f.length-1;if(T==="_errors"){D&&B._errors.push(m(d)),p++;continue}Object.prototype.hasOwnProperty.call(B,T)||Object.defineProperty(B,T,{value:{_errors:[]},enumerable:!0,writable:!0,
configurable:!0});const R=B[T];D&&R._errors.push(m(d)),B=R,p++}}}};return k(w),y}function r(w,m=y=>y.message){const y={errors:[]},k=(S,b=[])=>{var d;for(const f of S.issues)if(f.code==="invalid_union"&&
f.errors.length)f.errors.map(B=>k({issues:B},[...b,...f.path]));else if(f.code==="invalid_key")k({issues:f.issues},[...b,...f.path]);else if(f.code==="invalid_element")k({issues:f.issues},[...b,...f.path]);else{
const B=[...b,...f.path];if(B.length===0){y.errors.push(m(f));continue}let p=y,T=0;for(;T<B.length;){const D=B[T],R=T===B.length-1;typeof D=="string"?(p.properties??(p.properties={}),Object.prototype.
hasOwnProperty.call(p.properties,D)||Object.defineProperty(p.properties,D,{value:{errors:[]},enumerable:!0,writable:!0,configurable:!0}),p=p.properties[D]):(p.items??(p.items=[]),(d=p.items)[D]??(d[D]=
{errors:[]}),p=p.items[D]),R&&p.errors.push(m(f)),T++}}};return k(w),y}function l(w){const m=[],y=w.map(k=>typeof k=="object"?k.key:k);for(const k of y)typeof k=="number"?m.push(`[${k}]`):typeof k=="s\
ymbol"?m.push(`[${JSON.stringify(String(k))}]`):/[^\w$]/.test(k)?m.push(`[${JSON.stringify(k)}]`):(m.length&&m.push("."),m.push(k));return m.join("")}function h(w){const m=[],y=[...w.issues].sort((k,S)=>(k.
path??[]).length-(S.path??[]).length);for(const k of y)m.push(`\u2716 ${k.message}`),k.path?.length&&m.push(`  \u2192 at ${l(k.path)}`);return m.join(`
`)}}),98439:(function(j,L,c){c.d(L,{$X:()=>Oe,$k:()=>gt,A:()=>ct,A6:()=>Ge,C0:()=>M,CN:()=>de,Ec:()=>ke,Fl:()=>v,Fs:()=>h,GC:()=>q,In:()=>B,NV:()=>F,Q9:()=>nt,RH:()=>D,SW:()=>k,Tr:()=>We,Wg:()=>S,Y8:()=>d,
Yv:()=>G,bl:()=>Y,cR:()=>ge,cY:()=>it,dO:()=>b,fs:()=>qe,iC:()=>ie,i_:()=>Me,mh:()=>ze,xi:()=>Xe,yq:()=>Ae});var u=c(23908),C=c(56985),E=c(87509),Q=c(54723);const g=($,Z,Ce)=>{($[Z]===void 0||Ce>$[Z])&&
($[Z]=Ce)},a=($,Z,Ce)=>{($[Z]===void 0||Ce<$[Z])&&($[Z]=Ce)},A=($,Z)=>{g($,"minimum",Z),a($,"maximum",Z)},i=($,Z)=>{$.multipleOf??($.multipleOf=[]),$.multipleOf.includes(Z)||$.multipleOf.push(Z)},t=($,Z)=>{
$.patterns??($.patterns=new Set),$.patterns.add(Z)},o=($,Z)=>{$.mime=$.mime?$.mime.filter(Ce=>Z.includes(Ce)):[...Z]},s=($,Z)=>{$.format=Z,Z.includes("int")&&($.isInt=!0)},e=($,Z)=>g($,"minimum",Z.minimum),
n=($,Z)=>a($,"maximum",Z.maximum),r=$=>(Z,Ce)=>{s(Z,Ce.format);const[me,oe]=$[Ce.format];g(Z,"minimum",me),a(Z,"maximum",oe)},l={greater_than:($,Z)=>g($,Z.inclusive?"minimum":"exclusiveMinimum",Z.value),
less_than:($,Z)=>a($,Z.inclusive?"maximum":"exclusiveMaximum",Z.value),multiple_of:($,Z)=>i($,Z.value),number_format:r(Q.zH),bigint_format:r(Q.NR),min_length:e,max_length:n,length_equals:($,Z)=>A($,Z.
length),min_size:e,max_size:n,size_equals:($,Z)=>A($,Z.size),string_format:($,Z)=>{s($,Z.format),Z.pattern&&t($,Z.pattern),(Z.format==="base64"||Z.format==="base64url")&&($.contentEncoding=Z.format),(Z.
local||Z.precision===-1)&&($.laxFormat=!0)},mime_type:($,Z)=>o($,Z.mime)};function h($){const Z={},Ce=$._zod.def,me=$._zod.traits.has("$ZodCheck")?[$,...Ce.checks??[]]:Ce.checks??[];for(const Fe of me)
l[Fe._zod.def.check]?.(Z,Fe._zod.def);const oe=$._zod.bag;oe.minimum!==void 0&&g(Z,"minimum",oe.minimum),oe.exclusiveMinimum!==void 0&&g(Z,"exclusiveMinimum",oe.exclusiveMinimum),oe.maximum!==void 0&&
a(Z,"maximum",oe.maximum),oe.exclusiveMaximum!==void 0&&a(Z,"exclusiveMaximum",oe.exclusiveMaximum),oe.multipleOf!==void 0&&i(Z,oe.multipleOf),oe.format!==void 0&&(Z.format??(Z.format=oe.format),oe.format.
includes("int")&&(Z.isInt=!0)),oe.mime&&o(Z,oe.mime);for(const Fe of oe.patterns??[])t(Z,Fe);return Z}const w={guid:"uuid",url:"uri",datetime:"date-time",json_string:"json-string",regex:""},m=new Map(
[[C.cq,u.K3],[C.xE,u.r0]]),y=$=>m.get($)??$,k=($,Z,Ce,me)=>{const oe=Ce;oe.type="string";const{minimum:Fe,maximum:Ve,format:At,patterns:pt,contentEncoding:wt,laxFormat:Bt}=h($);if(typeof Fe=="number"&&
(oe.minLength=Fe),typeof Ve=="number"&&(oe.maxLength=Ve),At&&(oe.format=w[At]??At,oe.format===""&&delete oe.format,(At==="time"||Bt)&&delete oe.format),wt&&(oe.contentEncoding=wt),pt&&pt.size>0){const Ft=[
...pt].map(y);Ft.length===1?oe.pattern=Ft[0].source:Ft.length>1&&(oe.allOf=[...Ft.map(Qt=>({...Z.target==="draft-07"||Z.target==="draft-04"||Z.target==="openapi-3.0"?{type:"string"}:{},pattern:Qt.source}))])}},
S=($,Z,Ce,me)=>{const oe=Ce,{minimum:Fe,maximum:Ve,multipleOf:At,exclusiveMaximum:pt,exclusiveMinimum:wt,isInt:Bt}=h($);oe.type=Bt?"integer":"number";const Ft=typeof wt=="number"&&wt>=(Fe??Number.NEGATIVE_INFINITY),
Qt=typeof pt=="number"&&pt<=(Ve??Number.POSITIVE_INFINITY),Dt=Z.target==="draft-04"||Z.target==="openapi-3.0";if(Ft?Dt?(oe.minimum=wt,oe.exclusiveMinimum=!0):oe.exclusiveMinimum=wt:typeof Fe=="number"&&
(oe.minimum=Fe),Qt?Dt?(oe.maximum=pt,oe.exclusiveMaximum=!0):oe.exclusiveMaximum=pt:typeof Ve=="number"&&(oe.maximum=Ve),At){const Je=new Set;for(const ne of At)Number.isFinite(ne)&&ne!==0?Je.add(Math.
abs(ne)):(0,E._S)($,Z,oe,me,`A multipleOf divisor of ${ne} cannot be represented in JSON Schema`);const[ue,..._]=Je;ue!==void 0&&(oe.multipleOf=ue),_.length&&(oe.allOf=[...oe.allOf??[],..._.map(ne=>({
multipleOf:ne}))])}},b=($,Z,Ce,me)=>{Ce.type="boolean"},d=($,Z,Ce,me)=>{(0,E._S)($,Z,Ce,me,"BigInt cannot be represented in JSON Schema")},f=($,Z,Ce,me)=>{(0,E._S)($,Z,Ce,me,"Symbols cannot be represe\
nted in JSON Schema")},B=($,Z,Ce,me)=>{Z.target==="openapi-3.0"?(Ce.type="string",Ce.nullable=!0,Ce.enum=[null]):Ce.type="null"},p=($,Z,Ce,me)=>{(0,E._S)($,Z,Ce,me,"Undefined cannot be represented in \
JSON Schema")},T=($,Z,Ce,me)=>{(0,E._S)($,Z,Ce,me,"Void cannot be represented in JSON Schema")},D=($,Z,Ce,me)=>{Ce.not={}},R=($,Z,Ce,me)=>{},F=($,Z,Ce,me)=>{},v=($,Z,Ce,me)=>{(0,E._S)($,Z,Ce,me,"Date \
cannot be represented in JSON Schema")},M=($,Z,Ce,me)=>{const oe=$._zod.def,Fe=(0,Q.w5)(oe.entries);if(Fe.length===0){Ce.not={};return}Fe.every(Ve=>typeof Ve=="number")&&(Ce.type="number"),Fe.every(Ve=>typeof Ve==
"string")&&(Ce.type="string"),Ce.enum=Fe},G=($,Z,Ce,me)=>{const oe=$._zod.def;if(oe.values.length===0){Ce.not={};return}const Fe=[];for(const Ve of oe.values)if(Ve===void 0){if((0,E._S)($,Z,Ce,me,"Lit\
eral `undefined` cannot be represented in JSON Schema"))return}else if(typeof Ve=="bigint"){if((0,E._S)($,Z,Ce,me,"BigInt literals cannot be represented in JSON Schema"))return;Fe.push(Number(Ve))}else
Fe.push(Ve);if(Fe.length!==0)if(Fe.length===1){const Ve=Fe[0];Ce.type=Ve===null?"null":typeof Ve,Z.target==="draft-04"||Z.target==="openapi-3.0"?Ce.enum=[Ve]:Ce.const=Ve}else Fe.every(Ve=>typeof Ve=="\
number")&&(Ce.type="number"),Fe.every(Ve=>typeof Ve=="string")&&(Ce.type="string"),Fe.every(Ve=>typeof Ve=="boolean")&&(Ce.type="boolean"),Fe.every(Ve=>Ve===null)&&(Ce.type="null"),Ce.enum=Fe},W=($,Z,Ce,me)=>{
(0,E._S)($,Z,Ce,me,"NaN cannot be represented in JSON Schema")},K=($,Z,Ce,me)=>{const oe=Ce,Fe=$._zod.pattern;if(!Fe)throw new Error("Pattern not found in template literal");oe.type="string",oe.pattern=
Fe.source},Ie=($,Z,Ce,me)=>{const oe=Ce;oe.type="string",oe.format="binary",oe.contentEncoding="binary";const{minimum:Fe,maximum:Ve,mime:At}=h($);Fe!==void 0&&(oe.minLength=Fe),Ve!==void 0&&(oe.maxLength=
Ve),At&&(At.length===0?oe.not={}:At.length===1?oe.contentMediaType=At[0]:oe.anyOf=At.map(pt=>({contentMediaType:pt})))},Te=($,Z,Ce,me)=>{Ce.type="boolean"},Ge=($,Z,Ce,me)=>{(0,E._S)($,Z,Ce,me,"Custom \
types cannot be represented in JSON Schema")},Ye=($,Z,Ce,me)=>{(0,E._S)($,Z,Ce,me,"Function types cannot be represented in JSON Schema")},Xe=($,Z,Ce,me)=>{(0,E._S)($,Z,Ce,me,"Transforms cannot be repr\
esented in JSON Schema")},ot=($,Z,Ce,me)=>{(0,E._S)($,Z,Ce,me,"Map cannot be represented in JSON Schema")},ut=($,Z,Ce,me)=>{(0,E._S)($,Z,Ce,me,"Set cannot be represented in JSON Schema")},it=($,Z,Ce,me)=>{
const oe=Ce,Fe=$._zod.def,{minimum:Ve,maximum:At}=h($);typeof Ve=="number"&&(oe.minItems=Ve),typeof At=="number"&&(oe.maxItems=At),oe.type="array",oe.items=(0,E.Lp)(Fe.element,Z,{...me,path:[...me.path,
"items"]})};function et($){const Z=$._zod.def;return Z.type==="pipe"&&Z.in._zod.traits.has("$ZodTransform")?et(Z.out):Z.type==="catch"?et(Z.innerType):$._zod.optin}const ke=($,Z,Ce,me)=>{const oe=Ce,Fe=$.
_zod.def,Ve=Fe.shape;if(Object.getOwnPropertySymbols(Ve).length&&(0,E._S)($,Z,oe,me,"Symbol keys cannot be represented in JSON Schema"))return;oe.type="object",oe.properties={};for(const wt in Ve)(0,Q.
Vy)(oe.properties,wt,(0,E.Lp)(Ve[wt],Z,{...me,path:[...me.path,"properties",wt]}));const pt=[];for(const wt of Object.keys(Ve)){const Bt=Fe.shape[wt];(Z.io==="input"?et(Bt)===void 0:Bt._zod.optout===void 0)&&
pt.push(wt)}pt.length>0&&(oe.required=pt),Fe.catchall?._zod.def.type==="never"?oe.additionalProperties=!1:Fe.catchall?Fe.catchall&&(oe.additionalProperties=(0,E.Lp)(Fe.catchall,Z,{...me,path:[...me.path,
"additionalProperties"]})):Z.io==="output"&&(oe.additionalProperties=!1)},ie=($,Z,Ce,me)=>{const oe=$._zod.def,Fe=oe.inclusive===!1,Ve=oe.options.map((At,pt)=>(0,E.Lp)(At,Z,{...me,path:[...me.path,Fe?
"oneOf":"anyOf",pt]}));Fe?Ce.oneOf=Ve:Ce.anyOf=Ve},Me=($,Z,Ce,me)=>{const oe=$._zod.def,Fe=(0,E.Lp)(oe.left,Z,{...me,path:[...me.path,"allOf",0]}),Ve=(0,E.Lp)(oe.right,Z,{...me,path:[...me.path,"allOf",
1]}),At=wt=>"allOf"in wt&&Object.keys(wt).length===1,pt=[...At(Fe)?Fe.allOf:[Fe],...At(Ve)?Ve.allOf:[Ve]];Ce.allOf=pt,Z.intersections.push(pt)},de=($,Z,Ce,me)=>{const oe=Ce,Fe=$._zod.def;oe.type="arra\
y";const Ve=Z.target==="draft-2020-12"?"prefixItems":"items",At=Z.target==="draft-2020-12"||Z.target==="openapi-3.0"?"items":"additionalItems",pt=Fe.items.map((ue,_)=>(0,E.Lp)(ue,Z,{...me,path:[...me.
path,Ve,_]})),wt=Fe.rest?(0,E.Lp)(Fe.rest,Z,{...me,path:[...me.path,At,...Z.target==="openapi-3.0"?[Fe.items.length]:[]]}):null;let Bt=Fe.items.length;for(;Bt>0;){const ue=Fe.items[Bt-1];if(!(Z.io==="\
input"?et(ue)!==void 0:ue._zod.optout==="optional"))break;Bt--}const Ft=Fe.items.length,Qt=!Fe.rest;Z.target==="draft-2020-12"?(oe.prefixItems=pt,Qt?oe.items=!1:wt&&(oe.items=wt),Bt>0&&(oe.minItems=Bt),
Qt&&(oe.maxItems=Ft)):Z.target==="openapi-3.0"?(oe.items={anyOf:pt},wt&&oe.items.anyOf.push(wt),Bt>0&&(oe.minItems=Bt),Qt&&(oe.maxItems=Ft)):(oe.items=pt,Qt?oe.additionalItems=!1:wt&&(oe.additionalItems=
wt),Bt>0&&(oe.minItems=Bt),Qt&&(oe.maxItems=Ft));const{minimum:Dt,maximum:Je}=h($);typeof Dt=="number"&&(oe.minItems=Dt),typeof Je=="number"&&(oe.maxItems=Je)};function Ze($,Z,Ce){if(Z.$ref){if(Ce.has(
Z))return Z;Ce.add(Z);const Je=$.get(Z)?.def;if(!Je)return Z;const ue=Ze($,Je,Ce);return ue===Je?Z:ue}for(const Je of["anyOf","oneOf"]){const ue=Z[Je];if(!Array.isArray(ue))continue;const _=ue.map(ne=>Ze(
$,ne,Ce));_.some((ne,H)=>ne!==ue[H])&&(Z={...Z,[Je]:_})}const me=Array.isArray(Z.type)?Z.type:[Z.type],oe=!me.includes("string")&&me.some(Je=>Je==="number"||Je==="integer"),Fe=Z.enum??(Z.const!==void 0?
[Z.const]:void 0);if(!oe&&!Fe?.some(Je=>typeof Je=="number"))return Z;const{minimum:Ve,maximum:At,exclusiveMinimum:pt,exclusiveMaximum:wt,multipleOf:Bt,format:Ft,id:Qt,...Dt}=Z;return Dt.enum?Dt.enum=
Dt.enum.map(Je=>typeof Je=="number"?String(Je):Je):typeof Dt.const=="number"&&(Dt.const=String(Dt.const)),oe&&(Dt.type="string",Fe||(Dt.pattern=(me.includes("number")?u.ai:u.nd).source)),Dt}const fe=new WeakMap;
function z($){const Z=new Map;for(const me of $.seen.values())me.def&&!Z.has(me.schema)&&Z.set(me.schema,me);const Ce=new Map;for(const me of fe.get($)??[]){const oe=$.seen.get(me),Fe=(oe?.def??oe?.schema)?.
propertyNames;if(!Fe||Fe===!0||Ce.has(Fe))continue;const Ve=Ze(Z,Fe,new Set);Ve!==Fe&&Ce.set(Fe,Ve)}if(Ce.size)for(const me of $.seen.values())for(const oe of[me.schema,me.def]){const Fe=oe&&Ce.get(oe.
propertyNames);Fe&&(oe.propertyNames=Fe)}}const q=($,Z,Ce,me)=>{const oe=Ce,Fe=$._zod.def;oe.type="object";const Ve=Fe.keyType,At=h(Ve).patterns;if(Fe.mode==="loose"&&At&&At.size>0){const Bt=(0,E.Lp)(
Fe.valueType,Z,{...me,path:[...me.path,"patternProperties","*"]});oe.patternProperties={};for(const Ft of At)(0,Q.Vy)(oe.patternProperties,y(Ft).source,Bt)}else{if(Z.target==="draft-07"||Z.target==="d\
raft-2020-12"){oe.propertyNames=(0,E.Lp)(Fe.keyType,Z,{...me,path:[...me.path,"propertyNames"]});let Bt=fe.get(Z);Bt||(Bt=[],fe.set(Z,Bt),Z.deferred.push(()=>z(Z))),Bt.push($)}oe.additionalProperties=
(0,E.Lp)(Fe.valueType,Z,{...me,path:[...me.path,"additionalProperties"]})}const pt=Ve._zod.values,wt=Z.io==="input"&&et(Fe.valueType)!==void 0;if(pt&&!Fe.partial&&!wt){const Bt=[...pt].filter(Ft=>typeof Ft==
"string"||typeof Ft=="number");Bt.length>0&&(oe.required=Bt.map(String))}},Ae=($,Z,Ce,me)=>{const oe=$._zod.def,Fe=(0,E.Lp)(oe.innerType,Z,me),Ve=Z.seen.get($);Z.target==="openapi-3.0"?(Ve.ref=oe.innerType,
Ce.nullable=!0):Ce.anyOf=[Fe,{type:"null"}]},ge=($,Z,Ce,me)=>{const oe=$._zod.def;(0,E.Lp)(oe.innerType,Z,me);const Fe=Z.seen.get($);Fe.ref=oe.innerType},De=Symbol();function xe($,Z,Ce,me,oe){let Fe=!1;
const Ve=JSON.stringify($,(At,pt)=>typeof pt!="bigint"?pt:(Fe=!0,null));return Fe?((0,E._S)(Z,Ce,me,oe,"BigInt defaults cannot be represented in JSON Schema"),De):JSON.parse(Ve)}const ze=($,Z,Ce,me)=>{
const oe=$._zod.def;(0,E.Lp)(oe.innerType,Z,me);const Fe=Z.seen.get($);Fe.ref=oe.innerType;const Ve=xe(oe.defaultValue,$,Z,Ce,me);Ve!==De&&(Ce.default=Ve)},ct=($,Z,Ce,me)=>{const oe=$._zod.def;(0,E.Lp)(
oe.innerType,Z,me);const Fe=Z.seen.get($);if(Fe.ref=oe.innerType,Z.io!=="input")return;const Ve=xe(oe.defaultValue,$,Z,Ce,me);Ve!==De&&(Ce._prefault=Ve)},nt=($,Z,Ce,me)=>{const oe=$._zod.def;(0,E.Lp)(
oe.innerType,Z,me);const Fe=Z.seen.get($);Fe.ref=oe.innerType;let Ve;try{Ve=oe.catchValue(void 0)}catch{(0,E._S)($,Z,Ce,me,"Dynamic catch values are not supported in JSON Schema");return}Ce.default=Ve},
qe=($,Z,Ce,me)=>{const oe=$._zod.def,Fe=oe.in._zod.traits.has("$ZodTransform"),Ve=Z.io==="input"?Fe?oe.out:oe.in:oe.out;(0,E.Lp)(Ve,Z,me);const At=Z.seen.get($);At.ref=Ve},Oe=($,Z,Ce,me)=>{const oe=$.
_zod.def;(0,E.Lp)(oe.innerType,Z,me);const Fe=Z.seen.get($);Fe.ref=oe.innerType,Ce.readOnly=!0},st=($,Z,Ce,me)=>{const oe=$._zod.def;(0,E.Lp)(oe.innerType,Z,me);const Fe=Z.seen.get($);Fe.ref=oe.innerType},
gt=($,Z,Ce,me)=>{const oe=$._zod.def;(0,E.Lp)(oe.innerType,Z,me);const Fe=Z.seen.get($);Fe.ref=oe.innerType},We=($,Z,Ce,me)=>{const oe=$._zod.innerType;(0,E.Lp)(oe,Z,me);const Fe=Z.seen.get($);Fe.ref=
oe},Ne={string:k,number:S,boolean:b,bigint:d,symbol:f,null:B,undefined:p,void:T,never:D,any:R,unknown:F,date:v,enum:M,literal:G,nan:W,template_literal:K,file:Ie,success:Te,custom:Ge,function:Ye,transform:Xe,
map:ot,set:ut,array:it,object:ke,union:ie,intersection:Me,tuple:de,record:q,nullable:Ae,nonoptional:ge,default:ze,prefault:ct,catch:nt,pipe:qe,readonly:Oe,promise:st,optional:gt,lazy:We};function Y($,Z){
if("_idmap"in $){const me=$,oe=(0,E.az)({...Z,processors:Ne}),Fe={};for(const pt of me._idmap.entries()){const[wt,Bt]=pt;(0,E.Lp)(Bt,oe)}const Ve={},At={registry:me,uri:Z?.uri,defs:Fe};oe.external=At;
for(const pt of me._idmap.entries()){const[wt,Bt]=pt;(0,E.Wb)(oe,Bt),(0,Q.Vy)(Ve,wt,(0,E.jE)(oe,Bt))}if(Object.keys(Fe).length>0){const pt=oe.target==="draft-2020-12"?"$defs":"definitions";Ve.__shared=
{[pt]:Fe}}return{schemas:Ve}}const Ce=(0,E.az)({...Z,processors:Ne});return(0,E.Lp)($,Ce),(0,E.Wb)(Ce,$),(0,E.jE)(Ce,$)}}),23908:(function(j,L,c){c.d(L,{AC:()=>z,Ak:()=>a,D2:()=>A,F:()=>M,Gl:()=>C,K3:()=>D,
Os:()=>o,Rp:()=>l,Z0:()=>E,Zg:()=>b,Zv:()=>q,ai:()=>Me,ch:()=>Ze,fO:()=>g,gF:()=>u,gp:()=>it,hQ:()=>G,kB:()=>ot,kM:()=>Q,l7:()=>T,nd:()=>ie,o:()=>ke,p0:()=>i,p6:()=>Ye,r0:()=>R,uR:()=>s,uX:()=>d,ug:()=>f,
w$:()=>ut,zM:()=>de,zr:()=>p});const u=/^[cC][0-9a-z]{6,}$/,C=/^[0-9a-z]+$/,E=/^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/,Q=/^[0-9a-vA-V]{20}$/,g=/^[A-Za-z0-9]{27}$/,a=/^[a-zA-Z0-9_-]{21}$/;function A(oe){
return new RegExp(`^[a-zA-Z0-9_-]{${oe}}$`)}const i=/^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/,t=/^[-+]?P(?!$)(?:(?:[-+]?\d+Y)|(?:[-+]?\d+[.,]\d+Y$))?(?:(?:[-+]?\d+M)|(?:[-+]?\d+[.,]\d+M$))?(?:(?:[-+]?\d+W)|(?:[-+]?\d+[.,]\d+W$))?(?:(?:[-+]?\d+D)|(?:[-+]?\d+[.,]\d+D$))?(?:T(?=[\d+-])(?:(?:[-+]?\d+H)|(?:[-+]?\d+[.,]\d+H$))?(?:(?:[-+]?\d+M)|(?:[-+]?\d+[.,]\d+M$))?(?:[-+]?\d+(?:[.,]\d+)?S)?)??$/,
o=/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/,s=oe=>oe?new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${oe}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`):
/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/,e=null,n=null,r=null,l=/^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/,
h=/^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/,w=/^(([^<>()\[\]\\.,;:\s@"]+(\.[^<>()\[\]\\.,;:\s@"]+)*)|(".+"))@((\[[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}])|(([a-zA-Z\-0-9]+\.)+[a-zA-Z]{2,}))$/,
m=/^[^\s@"]{1,64}@[^\s@]{1,255}$/u,y=null,k=/^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/,S="^(?=[\\s\\S]*[\\p{Ext\
ended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$";function b(){return new RegExp(S,"u")}const d=/^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/,
f=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/,
B=oe=>{const Fe=util.escapeRegex(oe??":");return new RegExp(`^(?:[0-9A-F]{2}${Fe}){5}[0-9A-F]{2}$|^(?:[0-9a-f]{2}${Fe}){5}[0-9a-f]{2}$`)},p=/^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/,
T=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/,
D=/^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/,R=/^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/,F=/^(?=.{1,253}\.?$)[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[-0-9a-zA-Z]{0,61}[0-9a-zA-Z])?)*\.?$/,
v=/^(?=.{1,253}$)([a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?\.)+[a-zA-Z]{2,63}$/,M=/^https?$/,G=/^\+[1-9]\d{6,14}$/,W=/^\d(?:[ -]?\d){11,18}$/,K=/^(?:AED|AFN|ALL|AMD|AOA|ARS|AUD|AWG|AZN|BAM|BBD|BDT|BHD|BIF|BMD|BND|BOB|BOV|BRL|BSD|BTN|BWP|BYN|BZD|CAD|CDF|CHE|CHF|CHW|CLF|CLP|CNY|COP|COU|CRC|CUP|CVE|CZK|DJF|DKK|DOP|DZD|EGP|ERN|ETB|EUR|FJD|FKP|GBP|GEL|GHS|GIP|GMD|GNF|GTQ|GYD|HKD|HNL|HTG|HUF|IDR|ILS|INR|IQD|IRR|ISK|JMD|JOD|JPY|KES|KGS|KHR|KMF|KPW|KRW|KWD|KYD|KZT|LAK|LBP|LKR|LRD|LSL|LYD|MAD|MDL|MGA|MKD|MMK|MNT|MOP|MRU|MUR|MVR|MWK|MXN|MXV|MYR|MZN|NAD|NGN|NIO|NOK|NPR|NZD|OMR|PAB|PEN|PGK|PHP|PKR|PLN|PYG|QAR|RON|RSD|RUB|RWF|SAR|SBD|SCR|SDG|SEK|SGD|SHP|SLE|SOS|SRD|SSP|STN|SVC|SYP|SZL|THB|TJS|TMT|TND|TOP|TRY|TTD|TWD|TZS|UAH|UGX|USD|USN|UYI|UYU|UYW|UZS|VED|VES|VND|VUV|WST|XAD|XAF|XAG|XAU|XBA|XBB|XBC|XBD|XCD|XCG|XDR|XOF|XPD|XPF|XPT|XSU|XTS|XUA|XXX|YER|ZAR|ZMW|ZWG)$/,
Ie=/^[A-Z]{2}(?!00|01|99)\d{2}[A-Z0-9]{11,30}$/,Te="(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11\
)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))";function Ge(oe){return new RegExp(`^${oe}$`)}const Ye=Ge(Te);function Xe(oe){const Fe="(?:[01]\\d|2[0-3]):[0-5]\\d";return typeof oe.precision==
"number"?oe.precision===-1?`${Fe}`:oe.precision===0?`${Fe}:[0-5]\\d`:`${Fe}:[0-5]\\d\\.\\d{${oe.precision}}`:oe.seconds?`${Fe}:[0-5]\\d(?:\\.\\d+)?`:`${Fe}(?::[0-5]\\d(?:\\.\\d+)?)?`}function ot(oe){return new RegExp(
`^${Xe(oe)}$`)}function ut(oe){const Fe=["Z"];oe.offset&&Fe.push("([+-](?:[01]\\d|2[0-3]):[0-5]\\d)");const Ve=`${Xe({precision:oe.precision,seconds:!0})}(?:${Fe.join("|")})`,At=oe.local?`${Ve}|${Xe({
precision:oe.precision})}`:Ve;return new RegExp(`^${Te}T(?:${At})$`)}const it=/^[\s\S]{0,}$/,et=oe=>{const Fe=oe?`[\\s\\S]{${oe?.minimum??0},${oe?.maximum??""}}`:"[\\s\\S]*";return new RegExp(`^${Fe}$`)},
ke=/^-?\d+n?$/,ie=/^-?\d+$/,Me=/^-?\d+(?:\.\d+)?$/,de=/^(?:true|false)$/i,Ze=/^null$/i,fe=/^undefined$/i,z=/^[^A-Z]*$/,q=/^[^a-z]*$/,Ae=/^[0-9a-fA-F]*$/;function ge(oe,Fe){return new RegExp(`^[A-Za-z0\
-9+/]{${oe}}${Fe}$`)}function De(oe){return new RegExp(`^[A-Za-z0-9_-]{${oe}}$`)}const xe=/^[0-9a-fA-F]{32}$/,ze=null,ct=null,nt=/^[0-9a-fA-F]{40}$/,qe=null,Oe=null,st=/^[0-9a-fA-F]{64}$/,gt=null,We=null,
Ne=/^[0-9a-fA-F]{96}$/,Y=null,$=null,Z=/^[0-9a-fA-F]{128}$/,Ce=null,me=null}),29396:(function(j,L,c){c.d(L,{fd:()=>a});var u;const C=null,E=null;class Q{constructor(){this._map=new WeakMap,this._idmap=
new Map}add(i,...t){const o=t[0];return this._map.set(i,o),o&&typeof o=="object"&&"id"in o&&this._idmap.set(o.id,i),this}clear(){return this._map=new WeakMap,this._idmap=new Map,this}remove(i){const t=this.
_map.get(i);return t&&typeof t=="object"&&"id"in t&&this._idmap.delete(t.id),this._map.delete(i),this}get(i){const t=i._zod.parent;if(t){const o={...this.get(t)??{}};delete o.id;const s={...o,...this.
_map.get(i)};return Object.keys(s).length?s:void 0}return this._map.get(i)}has(i){return this._map.has(i)}}function g(){return new Q}(u=globalThis).__zod_globalRegistry??(u.__zod_globalRegistry=g());const a=globalThis.
__zod_globalRegistry}),56985:(function(j,L,c){c.d(L,{$p:()=>Dt,Dq:()=>Me,CQ:()=>fe,BN:()=>Ne,sF:()=>We,CI:()=>ut,Cn:()=>et,bl:()=>D,Zu:()=>R,t$:()=>Ln,b0:()=>Mn,o5:()=>At,rv:()=>un,P0:()=>ce,Oy:()=>z,
qG:()=>l,cG:()=>p,VO:()=>nn,RL:()=>an,Zc:()=>n,Lc:()=>Te,Zy:()=>Xe,v1:()=>W,Ko:()=>G,$N:()=>Ie,Ax:()=>K,LJ:()=>te,h8:()=>qe,GY:()=>M,kU:()=>Kt,nu:()=>An,Py:()=>T,Um:()=>Fe,N$:()=>En,x8:()=>Ce,qc:()=>jt,
vz:()=>st,I:()=>gt,w:()=>he,ig:()=>Bn,_m:()=>le,VF:()=>gn,KX:()=>zt,Sb:()=>In,h:()=>Ut,$v:()=>s,EY:()=>e,Wc:()=>on,G3:()=>Ue,W4:()=>A,g5:()=>F,VY:()=>B,Zn:()=>r,cu:()=>Re,GP:()=>oe,TF:()=>v,cq:()=>ie,
xE:()=>de,YK:()=>o});var u=c(44890),C=c(88532);class E{constructor(x=[],V={}){this.content=[],this.indent=0,this.args=x,this.closed=V}indented(x){this.indent+=1;try{x(this)}finally{this.indent-=1}}write(x){
if(typeof x=="function"){x(this,{execution:"sync"}),x(this,{execution:"async"});return}const ae=x.split(`
`).filter(_e=>_e),re=Math.min(...ae.map(_e=>_e.length-_e.trimStart().length)),be=ae.map(_e=>_e.slice(re)).map(_e=>" ".repeat(this.indent*2)+_e);for(const _e of be)this.content.push(_e)}compile(){const x=Function,
V=this?.content??[""];return new x(...Object.keys(this.closed),`return function (${this.args.join(", ")}) {
${V.join(`
`)}
};`)(...Object.values(this.closed))}}var Q=c(23908),g=c(54723);const a={major:4,minor:6,patch:7},A=C.xI("$ZodType",(N,x)=>{var V;N??(N={}),N._zod.def=x,N._zod.bag=N._zod.bag||{},N._zod.version=a;const ae=N.
_zod.def.checks,re=N._zod.traits.has("$ZodCheck")?[N,...ae??[]]:ae?.length?[...ae]:[];for(const be of re)for(const _e of be._zod.onattach)_e(N);if(re.length===0)(V=N._zod).deferred??(V.deferred=[]),N.
_zod.deferred?.push(()=>{N._zod.run=N._zod.parse});else{const be=(lt,dt,tt)=>{if(lt.memo)return lt;let at=g.QH(lt),Tt;for(const Rt of dt){if(Rt._zod.def.when){if(g.rL(lt)||!Rt._zod.def.when(lt))continue}else if(at)
continue;const bt=lt.issues.length,yt=Rt._zod.check(lt);if(yt instanceof Promise&&tt?.async===!1)throw new C.GT;if(Tt||yt instanceof Promise)Tt=(Tt??Promise.resolve()).then(async()=>{await yt,lt.issues.
length!==bt&&(g.d3(lt.issues,bt,N),at||(at=g.QH(lt,bt)))});else{if(lt.issues.length===bt)continue;g.d3(lt.issues,bt,N),at||(at=g.QH(lt,bt))}}return Tt?Tt.then(()=>lt):lt},_e=(lt,dt,tt)=>{if(g.QH(lt))return lt.
aborted=!0,lt;const at=be(dt,re,tt);if(at instanceof Promise){if(tt.async===!1)throw new C.GT;return at.then(Tt=>N._zod.parse(Tt,tt))}return N._zod.parse(at,tt)};N._zod.run=(lt,dt)=>{if(dt.skipChecks)
return N._zod.parse(lt,dt);if(dt.direction==="backward"){const at=N._zod.parse({value:lt.value,issues:[]},{...dt,skipChecks:!0});return at instanceof Promise?at.then(Tt=>_e(Tt,lt,dt)):_e(at,lt,dt)}const tt=N.
_zod.parse(lt,dt);if(tt instanceof Promise){if(dt.async===!1)throw new C.GT;return tt.then(at=>be(at,re,dt))}return be(tt,re,dt)}}},{get"~standard"(){return g.jD(this,"~standard",o(this))},set"~standa\
rd"(N){g.qh(this,"~standard",N)}}),i=(N,x)=>N.issues.length?{issues:N.issues.map(V=>g.iR(V,x,C.$W()))}:{value:N.value};async function t(N,x){const V={async:!0};return i(await N._zod.run({value:x,issues:[]},
V),V)}function o(N){return{validate:x=>{const V={async:!1};try{const ae=N._zod.run({value:x,issues:[]},V);if(!(ae instanceof Promise))return i(ae,V)}catch{}return t(N,x)},vendor:"zod",version:1}}const s=C.
xI("$ZodString",(N,x)=>{A.init(N,x),N._zod.pattern=x.pattern??Q.gp,N._zod.parse=(V,ae)=>{if(x.coerce)try{V.value=String(V.value)}catch{}return typeof V.value=="string"||V.issues.push({expected:"string",
code:"invalid_type",input:V.value,inst:N}),V}}),e=C.xI("$ZodStringFormat",(N,x)=>{u.ql.init(N,x),s.init(N,x)}),n=C.xI("$ZodGUID",(N,x)=>{x.pattern??(x.pattern=Q.Os),e.init(N,x)}),r=C.xI("$ZodUUID",(N,x)=>{
if(x.version){const ae={v1:1,v2:2,v3:3,v4:4,v5:5,v6:6,v7:7,v8:8}[x.version];if(ae===void 0)throw new Error(`Invalid UUID version: "${x.version}"`);x.pattern??(x.pattern=Q.uR(ae))}else x.pattern??(x.pattern=
Q.uR());e.init(N,x)}),l=C.xI("$ZodEmail",(N,x)=>{x.pattern??(x.pattern=Q.Rp),e.init(N,x)}),h=1,w=2;function m(N){try{return typeof URL<"u"&&typeof URL.canParse=="function"?URL.canParse(N):(new URL(N),
!0)}catch{return!1}}function y(N,x){return!("normalize"in x)&&!("hostname"in x)&&!("protocol"in x)?m(N)||w:k(N,x)}function k(N,x){if(!x.normalize&&x.protocol?.source===Q.F.source&&!/^https?:\/\//i.test(
N))return h;try{if(typeof URL<"u"){const V=URL;if(typeof V.parse=="function")return V.parse(N)??w}return new URL(N)}catch{return w}}const S=/[\t\n\r]/g;function b(N){return N.replace(S,"")}function d(N,x){
return x.lastIndex=0,x.test(N.hostname)}function f(N,x){return x.lastIndex=0,x.test(N.protocol.endsWith(":")?N.protocol.slice(0,-1):N.protocol)}const B=C.xI("$ZodURL",(N,x)=>{e.init(N,x),N._zod.check=
V=>{try{const ae=V.value.trim(),re=y(ae,x);if(re===h){V.issues.push({code:"invalid_format",format:"url",note:"Invalid URL format",input:V.value,inst:N,continue:!x.abort});return}if(re===w){V.issues.push(
{code:"invalid_format",format:"url",input:V.value,inst:N,continue:!x.abort});return}if(re===!0){V.value=b(ae);return}x.hostname&&!d(re,x.hostname)&&V.issues.push({code:"invalid_format",format:"url",note:"\
Invalid hostname",pattern:x.hostname.source,input:V.value,inst:N,continue:!x.abort}),x.protocol&&!f(re,x.protocol)&&V.issues.push({code:"invalid_format",format:"url",note:"Invalid protocol",pattern:x.
protocol.source,input:V.value,inst:N,continue:!x.abort}),V.value=x.normalize?re.href:b(ae);return}catch{V.issues.push({code:"invalid_format",format:"url",input:V.value,inst:N,continue:!x.abort})}}}),p=C.
xI("$ZodEmoji",(N,x)=>{x.pattern??(x.pattern=Q.Zg()),e.init(N,x)}),T=C.xI("$ZodNanoID",(N,x)=>{if(x.length!==void 0&&(!Number.isInteger(x.length)||x.length<1))throw new Error(`Invalid nanoid length: ${x.
length}`);x.pattern??(x.pattern=x.length===void 0?Q.Ak:Q.D2(x.length)),e.init(N,x)}),D=C.xI("$ZodCUID",(N,x)=>{x.pattern??(x.pattern=Q.gF),e.init(N,x)}),R=C.xI("$ZodCUID2",(N,x)=>{x.pattern??(x.pattern=
Q.Gl),e.init(N,x)}),F=C.xI("$ZodULID",(N,x)=>{x.pattern??(x.pattern=Q.Z0),e.init(N,x)}),v=C.xI("$ZodXID",(N,x)=>{x.pattern??(x.pattern=Q.kM),e.init(N,x)}),M=C.xI("$ZodKSUID",(N,x)=>{x.pattern??(x.pattern=
Q.fO),e.init(N,x)}),G=C.xI("$ZodISODateTime",(N,x)=>{x.pattern??(x.pattern=Q.w$(x)),e.init(N,x)}),W=C.xI("$ZodISODate",(N,x)=>{x.pattern??(x.pattern=Q.p6),e.init(N,x)}),K=C.xI("$ZodISOTime",(N,x)=>{x.
pattern??(x.pattern=Q.kB(x)),e.init(N,x)}),Ie=C.xI("$ZodISODuration",(N,x)=>{x.pattern??(x.pattern=Q.p0),e.init(N,x)}),Te=C.xI("$ZodIPv4",(N,x)=>{x.pattern??(x.pattern=Q.uX),e.init(N,x)}),Ge=/^[0-9a-fA-F:.]+$/;
function Ye(N){return Ge.test(N)?m(`http://[${N}]`):!1}const Xe=C.xI("$ZodIPv6",(N,x)=>{x.pattern??(x.pattern=Q.ug),e.init(N,x),N._zod.check=V=>{Ye(V.value)||V.issues.push({code:"invalid_format",format:"\
ipv6",input:V.value,inst:N,continue:!x.abort})}}),ot=null,ut=C.xI("$ZodCIDRv4",(N,x)=>{x.pattern??(x.pattern=Q.zr),e.init(N,x)});function it(N){const x=N.split("/");if(x.length!==2)return!1;const[V,ae]=x;
if(!ae)return!1;const re=Number(ae);return`${re}`!==ae||re<0||re>128?!1:Ye(V)}const et=C.xI("$ZodCIDRv6",(N,x)=>{x.pattern??(x.pattern=Q.l7),e.init(N,x),N._zod.check=V=>{it(V.value)||V.issues.push({code:"\
invalid_format",format:"cidrv6",input:V.value,inst:N,continue:!x.abort})}});function ke(N){if(N==="")return!0;if(/\s/.test(N)||N.length%4!==0)return!1;try{return atob(N),!0}catch{return!1}}const ie=/^[0-9a-zA-Z+/]*={0,2}$/,
Me=C.xI("$ZodBase64",(N,x)=>{x.pattern??(x.pattern=ie),e.init(N,x),N._zod.check=V=>{ke(V.value)||V.issues.push({code:"invalid_format",format:"base64",input:V.value,inst:N,continue:!x.abort})}}),de=/^[A-Za-z0-9_-]*$/;
function Ze(N){if(!de.test(N))return!1;const x=N.replace(/[-_]/g,ae=>ae==="-"?"+":"/"),V=x.padEnd(Math.ceil(x.length/4)*4,"=");return ke(V)}const fe=C.xI("$ZodBase64URL",(N,x)=>{x.pattern??(x.pattern=
de),e.init(N,x),N._zod.check=V=>{Ze(V.value)||V.issues.push({code:"invalid_format",format:"base64url",input:V.value,inst:N,continue:!x.abort})}}),z=C.xI("$ZodE164",(N,x)=>{x.pattern??(x.pattern=Q.hQ),
e.init(N,x)}),q=/[- ]/g;function Ae(N){let x=N.length,V=1,ae=0;for(;x;){const re=N.charCodeAt(--x)-48;V^=1,ae+=V?[0,2,4,6,8,1,3,5,7,9][re]:re}return ae%10===0}function ge(N){return regexes.creditCard.
test(N)?Ae(N.replace(q,"")):!1}const De=null;function xe(N){let x=0;const V=N.length;for(let ae=4;ae<V;ae++){const re=N.charCodeAt(ae);x=(re>=65?x*100+(re-55):x*10+(re-48))%97}for(let ae=0;ae<4;ae++){
const re=N.charCodeAt(ae);x=(re>=65?x*100+(re-55):x*10+(re-48))%97}return x===1}function ze(N){return regexes.iban.test(N)?xe(N):!1}const ct=null;function nt(N,x=null){try{const V=N.split(".");if(V.length!==
3)return!1;const[ae]=V;if(!ae)return!1;const re=JSON.parse(atob(ae));return!("typ"in re&&re?.typ!=="JWT"||!re.alg||x&&(!("alg"in re)||re.alg!==x))}catch{return!1}}const qe=C.xI("$ZodJWT",(N,x)=>{e.init(
N,x),N._zod.check=V=>{nt(V.value,x.alg)||V.issues.push({code:"invalid_format",format:"jwt",input:V.value,inst:N,continue:!x.abort})}}),Oe=null,st=C.xI("$ZodNumber",(N,x)=>{A.init(N,x),N._zod.pattern=Q.
ai,N._zod.parse=(V,ae)=>{if(x.coerce)try{V.value=Number(V.value)}catch{}const re=V.value;if(typeof re=="number"&&!Number.isNaN(re)&&Number.isFinite(re))return V;const be=typeof re=="number"?Number.isNaN(
re)?"NaN":Number.isFinite(re)?void 0:String(re):void 0;return V.issues.push({expected:"number",code:"invalid_type",input:re,inst:N,...be?{received:be}:{}}),V}}),gt=C.xI("$ZodNumberFormat",(N,x)=>{u.KH.
init(N,x),st.init(N,x)}),We=C.xI("$ZodBoolean",(N,x)=>{A.init(N,x),N._zod.pattern=Q.zM,N._zod.parse=(V,ae)=>{if(x.coerce)try{V.value=!!V.value}catch{}const re=V.value;return typeof re=="boolean"||V.issues.
push({expected:"boolean",code:"invalid_type",input:re,inst:N}),V}}),Ne=C.xI("$ZodBigInt",(N,x)=>{A.init(N,x),N._zod.pattern=Q.o,N._zod.parse=(V,ae)=>{if(x.coerce)try{V.value=BigInt(V.value)}catch{}return typeof V.
value=="bigint"||V.issues.push({expected:"bigint",code:"invalid_type",input:V.value,inst:N}),V}}),Y=null,$=null,Z=null,Ce=C.xI("$ZodNull",(N,x)=>{A.init(N,x),N._zod.pattern=Q.ch,N._zod.values=new Set(
[null]),N._zod.parse=(V,ae)=>{const re=V.value;return re===null||V.issues.push({expected:"null",code:"invalid_type",input:re,inst:N}),V}}),me=null,oe=C.xI("$ZodUnknown",(N,x)=>{A.init(N,x),N._zod.parse=
V=>V}),Fe=C.xI("$ZodNever",(N,x)=>{A.init(N,x),N._zod.parse=(V,ae)=>(V.issues.push({expected:"never",code:"invalid_type",input:V.value,inst:N}),V)}),Ve=null,At=C.xI("$ZodDate",(N,x)=>{A.init(N,x),N._zod.
parse=(V,ae)=>{if(x.coerce)try{V.value=new Date(V.value)}catch{}const re=V.value,be=re instanceof Date;return be&&!Number.isNaN(re.getTime())||V.issues.push({expected:"date",code:"invalid_type",input:re,
...be?{received:"Invalid Date"}:{},inst:N}),V}});function pt(N,x){const V=g.hi(N._zod.def.checks);if(!V.length)return;const ae=Math.min(...V.map(be=>be[0])),re=N._zod.parse;N._zod.parse=(be,_e)=>{const lt=x(
be.value);if(lt>ae&&!_e?.skipChecks&&_e?.direction!=="backward"){for(const[dt,tt]of g.hi(N._zod.def.checks))if(lt>dt&&tt._zod.def.when(be)){const at=be.issues.length;return tt._zod.check(be),be.issues[at].
continue=!1,g.d3(be.issues,at,N),be}}return re(be,_e)}}const wt=N=>Array.isArray(N)?N.length:-1,Bt=N=>N instanceof Map?N.size:-1,Ft=N=>N instanceof Set?N.size:-1;function Qt(N,x,V){N.issues.length&&x.
issues.push(...g.lQ(V,N.issues)),x.value[V]=N.value}const Dt=C.xI("$ZodArray",(N,x)=>{A.init(N,x);const V=C.cr.memoizer;V?.attach(N),N._zod.parse=(ae,re)=>{const be=ae.value;if(!Array.isArray(be))return ae.
issues.push({expected:"array",code:"invalid_type",input:be,inst:N}),ae;ae.value=V?V.alloc(N,ae,Array(be.length),re):Array(be.length);const _e=[],lt=re?.abortEarly;for(let dt=0;dt<be.length;dt++){const tt=be[dt],
at=x.element._zod.run({value:tt,issues:[]},re);if(at instanceof Promise)_e.push(at.then(Tt=>Qt(Tt,ae,dt)));else if(Qt(at,ae,dt),lt&&at.issues.length!==0&&g.QH(at))break}return _e.length?Promise.all(_e).
then(()=>ae):ae},pt(N,wt)});function Je(N,x,V,ae,re,be){const _e=V in ae,lt=be==="optional";if(!(!_e&&lt&&re==="optional")){if(N.issues.length){if(re!==void 0&&lt&&!_e)return;x.issues.push(...g.lQ(V,N.
issues))}if(!_e&&re===void 0){N.issues.length||x.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,path:[V]});return}N.value===void 0?(_e||re==="defaulted"&&!lt)&&(x.value[V]=void 0):
x.value[V]=N.value}}const ue=[];function _(N){const x=Object.keys(N.shape),V=Object.getOwnPropertySymbols(N.shape),ae=V.length?V:ue,re=ae.length?[...x,...ae]:x;for(const _e of re)if(!N.shape?.[_e]?._zod?.
traits?.has("$ZodType"))throw new Error(`Invalid element at key "${String(_e)}": expected a Zod schema`);const be=g.NM(N.shape);return{...N,allKeys:re,symbolKeys:ae,keySet:new Set(x),numKeys:x.length,
optionalKeys:new Set(be)}}function ne(N,x,V,ae,re,be,_e){const lt=[],dt=re.keySet,tt=re.catchall._zod,at=tt.def.type,Tt=tt.optin,Rt=tt.optout;let bt=0;for(const yt in x){if(_e&&V.issues.length!==bt){if(g.
QH(V,bt))break;bt=V.issues.length}if(dt.has(yt))continue;if(yt==="__proto__"){at==="never"&&lt.push(yt);continue}if(at==="never"){lt.push(yt);continue}const Ht=tt.run({value:x[yt],issues:[]},ae);Ht instanceof
Promise?N.push(Ht.then(Wt=>Je(Wt,V,yt,x,Tt,Rt))):Je(Ht,V,yt,x,Tt,Rt)}return lt.length&&V.issues.push({code:"unrecognized_keys",keys:lt,input:x,inst:be,continue:!0}),N.length?Promise.all(N).then(()=>V):
V}const H=C.xI("$ZodObject",(N,x)=>{A.init(N,x);const V=Object.getOwnPropertyDescriptor(x,"shape"),ae=V?.get?V.get.raw:x.shape??{};if(ae){const tt=()=>{const at={...ae};return Object.defineProperty(x,
"shape",{value:at}),tt.raw=at,at};tt.raw=ae,Object.defineProperty(x,"shape",{get:tt})}const re=g.PO(()=>_(x));g.v5(N,"propValues",tt=>{const at=tt.def.shape,Tt={};for(const Rt in at){const bt=at[Rt]._zod;
if(bt.values){Object.prototype.hasOwnProperty.call(Tt,Rt)||g.Vy(Tt,Rt,new Set);for(const yt of bt.values)Tt[Rt].add(yt);bt.optin!==void 0&&Tt[Rt].add(void 0)}}return Tt});const be=g.Gv,_e=x.catchall;let lt;
const dt=C.cr.memoizer;dt?.attach(N),N._zod.parse=(tt,at)=>{lt??(lt=re.value);const Tt=tt.value;if(!be(Tt))return tt.issues.push({expected:"object",code:"invalid_type",input:Tt,inst:N}),tt;tt.value=dt?
dt.alloc(N,tt,{},at):{};const Rt=[],bt=lt.shape,yt=at?.abortEarly;let Ht=tt.issues.length;for(const Wt of lt.allKeys){if(yt&&tt.issues.length!==Ht){if(g.QH(tt,Ht))break;Ht=tt.issues.length}if(Wt==="__\
proto__")continue;const hn=bt[Wt],dn=hn._zod.optin,Fn=hn._zod.optout,Tn=hn._zod.run({value:Tt[Wt],issues:[]},at);Tn instanceof Promise?Rt.push(Tn.then(Xt=>Je(Xt,tt,Wt,Tt,dn,Fn))):Je(Tn,tt,Wt,Tt,dn,Fn)}
return _e?ne(Rt,Tt,tt,at,re.value,N,yt===!0):Rt.length?Promise.all(Rt).then(()=>tt):tt}}),he=C.xI("$ZodObjectJIT",(N,x)=>{H.init(N,x);const V=N._zod.parse,ae=g.PO(()=>_(x)),re=C.cr.memoizer,be=bt=>{const yt=ae.
value,Ht=yt.symbolKeys,Wt=new E(["payload","ctx"],{shape:bt,inst:N,memo:re,syms:Ht}),hn=Xt=>`shape[${Xt}]._zod.run({ value: input[${Xt}], issues: [] }, ctx)`,dn=(Xt,P)=>`
          let ${Xt}_ab = false;
          for (let i = 0; i < ${Xt}.issues.length; i++) {
            const iss = ${Xt}.issues[i];
            iss.path = iss.path ? [${P}, ...iss.path] : [${P}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${Xt}_ab = true;
          }
          if (${Xt}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;Wt.write("const input = payload.value;");const Fn=Object.create(null);let Tn=0;for(const Xt of yt.allKeys)Fn[Xt]=`key_${Tn++}`;Wt.write(re?"const newResult = memo.alloc(inst, payload, {},\
 ctx);":"const newResult = {};");for(const Xt of yt.allKeys){if(Xt==="__proto__")continue;const P=Fn[Xt],ee=typeof Xt=="symbol"?`syms[${Ht.indexOf(Xt)}]`:g.UQ(Xt),se=`${ee} in input`,Be=bt[Xt],we=Be?.
_zod?.optin,He=we!==void 0,je=Be?._zod?.optout==="optional";if(Wt.write(`const ${P} = ${hn(ee)};`),He&&je){const rt=we==="optional"?`${P}_present`:`${P}.value !== undefined || ${P}_present`;Wt.write(`\

        const ${P}_present = ${se};
        if (!${P}.issues.length || ${P}_present) {
          if (${P}.issues.length) {${dn(P,ee)}
          }

          if (${rt}) {
            newResult[${ee}] = ${P}.value;
          }
        }

      `)}else He?(Wt.write(`
        if (${P}.issues.length) {${dn(P,ee)}
        }
      `),we==="defaulted"?Wt.write(`newResult[${ee}] = ${P}.value;`):Wt.write(`
        if (${P}.value !== undefined || ${se}) {
          newResult[${ee}] = ${P}.value;
        }
      `)):Wt.write(`
        const ${P}_present = ${se};
        if (${P}.issues.length) {${dn(P,ee)}
        }
        if (!${P}_present && !${P}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${ee}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${P}_present) {
          newResult[${ee}] = ${P}.value;
        }

      `)}return Wt.write("payload.value = newResult;"),Wt.write("return payload;"),Wt.compile()};let _e;const lt=g.Gv,dt=!C.cr.jitless,tt=g.hI,at=dt&&tt.value,Tt=x.catchall;let Rt;N._zod.parse=(bt,yt)=>{
Rt??(Rt=ae.value);const Ht=bt.value;return lt(Ht)?dt&&at&&yt?.async===!1&&yt.jitless!==!0?(_e||(_e=be(x.shape)),bt=_e(bt,yt),Tt?ne([],Ht,bt,yt,Rt,N,yt?.abortEarly===!0):bt):V(bt,yt):(bt.issues.push({expected:"\
object",code:"invalid_type",input:Ht,inst:N}),bt)}});function Qe(N,x,V,ae){for(const be of N)if(be.issues.length===0)return x.value=be.value,x;const re=N.filter(be=>!g.QH(be));return re.length===1?(x.
value=re[0].value,re[0]):(x.issues.push({code:"invalid_union",input:x.value,inst:V,errors:N.map(be=>be.issues.map(_e=>g.iR(_e,ae,C.$W())))}),x)}const Re=C.xI("$ZodUnion",(N,x)=>{A.init(N,x),g.v5(N,"op\
tin",ae=>ae.def.options.some(re=>re._zod.optin==="defaulted")?"defaulted":ae.def.options.some(re=>re._zod.optin!==void 0)?"optional":void 0),g.v5(N,"optout",ae=>ae.def.options.some(re=>re._zod.optout===
"optional")?"optional":void 0),g.v5(N,"values",ae=>{if(ae.def.options.every(re=>re._zod.values))return new Set(ae.def.options.flatMap(re=>Array.from(re._zod.values)))}),g.v5(N,"pattern",ae=>{if(ae.def.
options.every(re=>re._zod.pattern)){const re=ae.def.options.map(be=>be._zod.pattern);return new RegExp(`^(${re.map(be=>g.p6(be.source)).join("|")})$`)}});const V=x.options.length===1?x.options[0]._zod.
run:null;N._zod.parse=(ae,re)=>{if(V)return V(ae,re);let be=!1;const _e=[];for(const lt of x.options){const dt=lt._zod.run({value:ae.value,issues:[]},re);if(dt instanceof Promise)_e.push(dt),be=!0;else{
if(dt.issues.length===0)return dt;_e.push(dt)}}return be?Promise.all(_e).then(lt=>Qe(lt,ae,N,re)):Qe(_e,ae,N,re)}});function Le(N,x,V,ae){const re=[];for(let be=0;be<N.length;be++)N[be].issues.length===
0&&re.push(be);return re.length===1?(x.value=N[re[0]].value,x):(re.length===0?x.issues.push({code:"invalid_union",input:x.value,inst:V,errors:N.map(be=>be.issues.map(_e=>util.finalizeIssue(_e,ae,core.
config())))}):x.issues.push({code:"invalid_union",input:x.value,inst:V,errors:[],inclusive:!1,matches:re}),x)}const J=null;function O(N,x){const V=N._zod;let ae=V.bag.optionsMap;ae||(ae=X(V.def),V.bag.
optionsMap=ae);const re=ae.get(x);if(re===null)throw new Error(`Ambiguous discriminator value "${String(x)}"`);return re}function X(N){const x=new Map;for(const V of N.options){const ae=V._zod.propValues?.[N.
discriminator];if(!ae||ae.size===0)throw new Error(`Invalid discriminated union option at index "${N.options.indexOf(V)}"`);for(const re of ae)if(x.has(re)){if(re!==void 0)throw new Error(`Duplicate d\
iscriminator value "${String(re)}"`);x.set(re,null)}else x.set(re,V)}return x}const ce=C.xI("$ZodDiscriminatedUnion",(N,x)=>{x.inclusive=!1,Re.init(N,x);const V=N._zod.parse;g.v5(N,"propValues",re=>{const be={};
let _e=0;for(const lt of re.def.options){const dt=lt._zod.propValues;if(!dt||Object.keys(dt).length===0)throw new Error(`Invalid discriminated union option at index "${re.def.options.indexOf(lt)}"`);dt[re.
def.discriminator]?.has(void 0)&&_e++;for(const[tt,at]of Object.entries(dt)){Object.prototype.hasOwnProperty.call(be,tt)||g.Vy(be,tt,new Set);for(const Tt of at)be[tt].add(Tt)}}return!re.def.unionFallback&&
_e>1&&be[re.def.discriminator]?.delete(void 0),be}),x.options.forEach((re,be)=>{const _e=g.MO(re._zod.def);if(_e&&!Object.prototype.hasOwnProperty.call(_e,x.discriminator))throw new Error(`Invalid dis\
criminated union option at index "${be}"`)});const ae=g.PO(()=>X(x));N._zod.parse=(re,be)=>{const _e=re.value;if(!g.Gv(_e))return re.issues.push({code:"invalid_type",expected:"object",input:_e,inst:N}),
re;const lt=_e?.[x.discriminator],dt=ae.value.get(lt);return dt&&(lt!==void 0||be.direction!=="backward")?dt._zod.run(re,be):x.unionFallback||be.direction==="backward"?V(re,be):(re.issues.push({code:"\
invalid_union",errors:[],note:"No matching discriminator",discriminator:x.discriminator,options:Array.from(ae.value.keys()).filter(tt=>ae.value.get(tt)!==null),input:_e,path:[x.discriminator],inst:N}),
re)}}),te=C.xI("$ZodIntersection",(N,x)=>{A.init(N,x),N._zod.parse=(V,ae)=>{const re=V.value,be=x.left._zod.run({value:re,issues:[]},ae),_e=x.right._zod.run({value:re,issues:[]},ae);return be instanceof
Promise||_e instanceof Promise?Promise.all([be,_e]).then(([dt,tt])=>Se(V,dt,tt)):Se(V,be,_e)}});function ye(N,x){if(N===x)return{valid:!0,data:N};if(N instanceof Date&&x instanceof Date&&+N==+x)return{
valid:!0,data:N};if(g.Qd(N)&&g.Qd(x)){const V=Object.keys(x),ae=Object.keys(N).filter(be=>V.indexOf(be)!==-1),re={...N,...x};Object.prototype.hasOwnProperty.call(re,"__proto__")&&delete re.__proto__;for(const be of ae){
if(be==="__proto__")continue;const _e=ye(N[be],x[be]);if(!_e.valid)return{valid:!1,mergeErrorPath:[be,..._e.mergeErrorPath]};re[be]=_e.data}return{valid:!0,data:re}}if(Array.isArray(N)&&Array.isArray(
x)){if(N.length!==x.length)return{valid:!1,mergeErrorPath:[]};const V=[];for(let ae=0;ae<N.length;ae++){const re=N[ae],be=x[ae],_e=ye(re,be);if(!_e.valid)return{valid:!1,mergeErrorPath:[ae,..._e.mergeErrorPath]};
V.push(_e.data)}return{valid:!0,data:V}}return{valid:!1,mergeErrorPath:[]}}function Se(N,x,V){const ae=new Map;let re;const be=new Map,_e=(tt,at)=>{let Tt;if(tt.code==="unrecognized_keys"&&!tt.path?.length)
re??(re=tt),Tt=tt.keys;else if(tt.code==="invalid_key"&&tt.origin==="record"&&tt.path?.length===1){const Rt=String(tt.path[0]);be.has(Rt)||be.set(Rt,tt),Tt=[Rt]}else return!1;for(const Rt of Tt)ae.has(
Rt)||ae.set(Rt,{}),ae.get(Rt)[at]=!0;return!0};for(const tt of x.issues)_e(tt,"l")||N.issues.push(tt);for(const tt of V.issues)_e(tt,"r")||N.issues.push(tt);const lt=[...ae].filter(([,tt])=>tt.l&&tt.r).
map(([tt])=>tt);if(lt.length){const tt=re?lt.filter(at=>re.keys.includes(at)):[];tt.length&&N.issues.push({...re,keys:tt});for(const at of lt)!tt.includes(at)&&be.has(at)&&N.issues.push(be.get(at))}const dt=ye(
x.value,V.value);if(!dt.valid){if(g.QH(N))return N;throw new Error(`Unmergable intersection. Error path: ${JSON.stringify(dt.mergeErrorPath)}`)}return N.value=dt.data,N}const Ue=C.xI("$ZodTuple",(N,x)=>{
A.init(N,x);const V=x.items,ae=C.cr.memoizer;ae?.attach(N),N._zod.parse=(re,be)=>{const _e=re.value;if(!Array.isArray(_e))return re.issues.push({input:_e,inst:N,expected:"tuple",code:"invalid_type"}),
re;re.value=ae?ae.alloc(N,re,[],be):[];const lt=[],dt=ht(V,"optin"),tt=ht(V,"optout");if(!x.rest){if(_e.length<dt)return re.issues.push({code:"too_small",minimum:dt,inclusive:!0,input:_e,inst:N,origin:"\
array"}),re;_e.length>V.length&&re.issues.push({code:"too_big",maximum:V.length,inclusive:!0,input:_e,inst:N,origin:"array"})}const at=new Array(V.length),Tt=x.rest?be?.abortEarly:void 0;let Rt=!1;for(let bt=0;bt<
V.length;bt++){const yt=V[bt]._zod.run({value:_e[bt],issues:[]},be);yt instanceof Promise?lt.push(yt.then(Ht=>{at[bt]=Ht})):(at[bt]=yt,Tt&&!Rt&&yt.issues.length&&(Rt=g.QH(yt)))}if(x.rest&&!Rt){let bt=V.
length-1;const yt=_e.slice(V.length);let Ht=re.issues.length;for(const Wt of yt){if(Tt&&re.issues.length!==Ht){if(g.QH(re,Ht))break;Ht=re.issues.length}bt++;const hn=x.rest._zod.run({value:Wt,issues:[]},
be);hn instanceof Promise?lt.push(hn.then(dn=>$e(dn,re,bt))):$e(hn,re,bt)}}return lt.length?Promise.all(lt).then(()=>Et(at,re,V,_e,tt)):Et(at,re,V,_e,tt)}});function ht(N,x){for(let V=N.length-1;V>=0;V--)
if(!(x==="optin"?N[V]._zod.optin!==void 0:N[V]._zod.optout==="optional"))return V+1;return 0}function $e(N,x,V){N.issues.length&&x.issues.push(...g.lQ(V,N.issues)),x.value[V]=N.value}function Et(N,x,V,ae,re){
for(let be=0;be<V.length;be++){const _e=N[be],lt=be<ae.length;if(!lt&&be>=re&&V[be]._zod.optin==="optional"){x.value.length=be;break}if(_e.issues.length){if(!lt&&be>=re){x.value.length=be;break}x.issues.
push(...g.lQ(be,_e.issues))}x.value[be]=_e.value}for(let be=x.value.length-1;be>=ae.length&&(V[be]._zod.optout==="optional"&&x.value[be]===void 0);be--)x.value.length=be;return x}const Ut=C.xI("$ZodRe\
cord",(N,x)=>{A.init(N,x);const V=C.cr.memoizer;V?.attach(N),N._zod.parse=(ae,re)=>{const be=ae.value;if(!g.Qd(be))return ae.issues.push({expected:"record",code:"invalid_type",input:be,inst:N}),ae;const _e=[],
lt=x.keyType._zod.values;if(lt&&!x.partial){ae.value=V?V.alloc(N,ae,{},re):{};const dt=new Set;for(const at of lt)if(typeof at=="string"||typeof at=="number"||typeof at=="symbol"){if(dt.add(typeof at==
"number"?at.toString():at),at==="__proto__")continue;const Tt=x.keyType._zod.run({value:at,issues:[]},re);if(Tt instanceof Promise)throw new Error("Async schemas not supported in object keys currently");
if(Tt.issues.length){ae.issues.push({code:"invalid_key",origin:"record",issues:Tt.issues.map(yt=>g.iR(yt,re,C.$W())),input:at,path:[at],inst:N});continue}const Rt=Tt.value;if(Rt==="__proto__")continue;
const bt=x.valueType._zod.run({value:be[at],issues:[]},re);bt instanceof Promise?_e.push(bt.then(yt=>{yt.issues.length&&ae.issues.push(...g.lQ(at,yt.issues)),ae.value[Rt]=yt.value})):(bt.issues.length&&
ae.issues.push(...g.lQ(at,bt.issues)),ae.value[Rt]=bt.value)}let tt;for(const at in be)if(!dt.has(at))if(x.mode==="loose"){if(at==="__proto__")continue;ae.value[at]=be[at]}else tt=tt??[],tt.push(at);tt&&
tt.length>0&&ae.issues.push({code:"unrecognized_keys",input:be,inst:N,keys:tt,continue:!0})}else{ae.value=V?V.alloc(N,ae,{},re):{};let dt;for(const tt of Reflect.ownKeys(be)){if(tt==="__proto__"||!Object.
prototype.propertyIsEnumerable.call(be,tt))continue;let at=x.keyType._zod.run({value:tt,issues:[]},re);if(at instanceof Promise)throw new Error("Async schemas not supported in object keys currently");
if(typeof tt=="string"&&Q.ai.test(tt)&&at.issues.length){const yt=x.keyType._zod.run({value:Number(tt),issues:[]},re);if(yt instanceof Promise)throw new Error("Async schemas not supported in object ke\
ys currently");yt.issues.length===0&&(at=yt)}if(at.issues.length){x.mode==="loose"?ae.value[tt]=be[tt]:lt?(dt=dt??[],dt.push(tt)):ae.issues.push({code:"invalid_key",origin:"record",issues:at.issues.map(
yt=>g.iR(yt,re,C.$W())),input:tt,path:[tt],inst:N});continue}const Rt=at.value;if(Rt==="__proto__")continue;const bt=x.valueType._zod.run({value:be[tt],issues:[]},re);bt instanceof Promise?_e.push(bt.
then(yt=>{yt.issues.length&&ae.issues.push(...g.lQ(tt,yt.issues)),ae.value[Rt]=yt.value})):(bt.issues.length&&ae.issues.push(...g.lQ(tt,bt.issues)),ae.value[Rt]=bt.value)}dt&&dt.length>0&&ae.issues.push(
{code:"unrecognized_keys",input:be,inst:N,keys:dt,continue:!0})}return _e.length?Promise.all(_e).then(()=>ae):ae}}),mt=null;function Jt(N,x,V,ae,re,be,_e){N.issues.length&&(util.propertyKeyTypes.has(typeof ae)?
V.issues.push(...util.prefixIssues(ae,N.issues)):V.issues.push({code:"invalid_key",origin:"map",input:re,inst:be,issues:N.issues.map(lt=>util.finalizeIssue(lt,_e,core.config()))})),x.issues.length&&(util.
propertyKeyTypes.has(typeof ae)?V.issues.push(...util.prefixIssues(ae,x.issues)):V.issues.push({origin:"map",code:"invalid_element",input:re,inst:be,key:ae,issues:x.issues.map(lt=>util.finalizeIssue(lt,
_e,core.config()))})),V.value.set(N.value,x.value)}const kt=null;function Pt(N,x){N.issues.length&&x.issues.push(...N.issues),x.value.add(N.value)}const nn=C.xI("$ZodEnum",(N,x)=>{A.init(N,x);const V=g.
w5(x.entries),ae=new Set(V);N._zod.values=ae,g.v5(N,"pattern",re=>{const be=g.w5(re.def.entries).filter(_e=>g.qQ.has(typeof _e));return new RegExp(be.length?`^(${be.map(_e=>g.sD(_e.toString())).join("\
|")})$`:"^[^\\s\\S]$")}),N._zod.parse=(re,be)=>{const _e=re.value;return ae.has(_e)||re.issues.push({code:"invalid_value",values:V,input:_e,inst:N}),re}}),An=C.xI("$ZodLiteral",(N,x)=>{A.init(N,x);const V=new Set(
x.values);N._zod.values=V,g.v5(N,"pattern",ae=>{const re=ae.def.values;return new RegExp(re.length?`^(${re.map(be=>typeof be=="string"?g.sD(be):be?g.sD(be.toString()):String(be)).join("|")})$`:"^[^\\s\\\
S]$")}),N._zod.parse=(ae,re)=>{const be=ae.value;return V.has(be)||ae.issues.push({code:"invalid_value",values:x.values,input:be,inst:N}),ae}}),en=null,on=C.xI("$ZodTransform",(N,x)=>{A.init(N,x),N._zod.
optin="optional",C.cr.memoizer?.guard(N),N._zod.parse=(V,ae)=>{if(ae.direction==="backward")throw new C.cV(N.constructor.name);const re=x.transform(V.value,V);if(ae.async)return(re instanceof Promise?
re:Promise.resolve(re)).then(_e=>(V.value=_e,V));if(re instanceof Promise)throw new C.GT;return V.value=re,V}});function qt(N,x){return N.value=x.issues.length?void 0:x.value,N}const Bn=C.xI("$ZodOpti\
onal",(N,x)=>{A.init(N,x),g.v5(N,"optin",V=>V.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),N._zod.optout="optional",g.v5(N,"values",V=>{const ae=V.def.innerType._zod.values;return ae?
new Set([...ae,void 0]):void 0}),g.v5(N,"pattern",V=>{const ae=V.def.innerType._zod.pattern;return ae?new RegExp(`^(${g.p6(ae.source)})?$`):void 0}),N._zod.parse=(V,ae)=>{if(V.value===void 0){if(x.innerType.
_zod.optin!=="defaulted")return V;const re=x.innerType._zod.run({value:V.value,issues:[]},ae);return re instanceof Promise?re.then(be=>qt(V,be)):qt(V,re)}return x.innerType._zod.run(V,ae)}}),an=C.xI("\
$ZodExactOptional",(N,x)=>{Bn.init(N,x),g.v5(N,"values",V=>V.def.innerType._zod.values),g.v5(N,"pattern",V=>V.def.innerType._zod.pattern),N._zod.parse=(V,ae)=>x.innerType._zod.run(V,ae)}),jt=C.xI("$Zo\
dNullable",(N,x)=>{A.init(N,x),g.v5(N,"optin",V=>V.def.innerType._zod.optin),g.v5(N,"optout",V=>V.def.innerType._zod.optout),g.v5(N,"pattern",V=>{const ae=V.def.innerType._zod.pattern;return ae?new RegExp(
`^(${g.p6(ae.source)}|null)$`):void 0}),g.v5(N,"values",V=>V.def.innerType._zod.values?new Set([...V.def.innerType._zod.values,null]):void 0),N._zod.parse=(V,ae)=>V.value===null?V:x.innerType._zod.run(
V,ae)}),un=C.xI("$ZodDefault",(N,x)=>{A.init(N,x),N._zod.optin="defaulted",g.v5(N,"values",V=>V.def.innerType._zod.values),N._zod.parse=(V,ae)=>{if(ae.direction==="backward")return x.innerType._zod.run(
V,ae);if(V.value===void 0)return V.value=x.defaultValue,V;const re=x.innerType._zod.run(V,ae);return re instanceof Promise?re.then(be=>mn(be,x)):mn(re,x)}});function mn(N,x){return N.value===void 0&&(N.
value=x.defaultValue),N}const gn=C.xI("$ZodPrefault",(N,x)=>{A.init(N,x),N._zod.optin="defaulted",g.v5(N,"values",V=>V.def.innerType._zod.values),N._zod.parse=(V,ae)=>(ae.direction==="backward"||V.value===
void 0&&(V.value=x.defaultValue),x.innerType._zod.run(V,ae))}),En=C.xI("$ZodNonOptional",(N,x)=>{A.init(N,x),g.v5(N,"values",V=>{const ae=V.def.innerType._zod.values;return ae?new Set([...ae].filter(re=>re!==
void 0)):void 0}),N._zod.parse=(V,ae)=>{const re=x.innerType._zod.run(V,ae);return re instanceof Promise?re.then(be=>pn(be,N)):pn(re,N)}});function pn(N,x){return!N.issues.length&&N.value===void 0&&N.
issues.push({code:"invalid_type",expected:"nonoptional",input:N.value,inst:x}),N}const Yn=null;function kn(N,x,V,ae){return x.issues.length?(N.value=V.catchValue({...x,value:N.value,error:{issues:x.issues.
map(re=>g.iR(re,ae,C.$W()))},input:N.value}),N):(N.value=x.value,x.memo&&(N.memo=!0),N)}const Ln=C.xI("$ZodCatch",(N,x)=>{A.init(N,x),g.v5(N,"optin",V=>V.def.innerType._zod.optin==="defaulted"?"defaul\
ted":"optional"),g.v5(N,"optout",V=>V.def.innerType._zod.optout),g.v5(N,"values",V=>V.def.innerType._zod.values),N._zod.parse=(V,ae)=>{if(ae.direction==="backward")return x.innerType._zod.run(V,ae);const re=x.
innerType._zod.run({value:V.value,issues:[]},ae);return re instanceof Promise?re.then(be=>kn(V,be,x,ae)):kn(V,re,x,ae)}}),Un=null,le=C.xI("$ZodPipe",(N,x)=>{A.init(N,x),g.v5(N,"values",V=>V.def.in._zod.
values),g.v5(N,"optin",V=>V.def.in._zod.optin),g.v5(N,"optout",V=>V.def.out._zod.optout),g.v5(N,"propValues",V=>V.def.in._zod.propValues),N._zod.parse=(V,ae)=>{if(ae.direction==="backward"){const be=x.
out._zod.run(V,ae);return be instanceof Promise?be.then(_e=>Ee(_e,x.in,ae)):Ee(be,x.in,ae)}const re=x.in._zod.run(V,ae);return re instanceof Promise?re.then(be=>Ee(be,x.out,ae)):Ee(re,x.out,ae)}});function Ee(N,x,V){
return N.issues.some(ae=>ae.code!=="unrecognized_keys")?(N.aborted=!0,N):x._zod.run({value:N.value,issues:N.issues},V)}const ft=null;function Mt(N,x,V){if(N.issues.length)return N.aborted=!0,N;if((V.direction||
"forward")==="forward"){const re=x.transform(N.value,N);return re instanceof Promise?re.then(be=>Vt(N,be,x.out,V)):Vt(N,re,x.out,V)}else{const re=x.reverseTransform(N.value,N);return re instanceof Promise?
re.then(be=>Vt(N,be,x.in,V)):Vt(N,re,x.in,V)}}function Vt(N,x,V,ae){return N.issues.length?(N.aborted=!0,N):V._zod.run({value:x,issues:N.issues},ae)}const zt=C.xI("$ZodPreprocess",(N,x)=>{le.init(N,x)}),
In=C.xI("$ZodReadonly",(N,x)=>{A.init(N,x),g.v5(N,"propValues",V=>V.def.innerType._zod.propValues),g.v5(N,"values",V=>V.def.innerType._zod.values),g.v5(N,"optin",V=>V.def.innerType?._zod?.optin),g.v5(
N,"optout",V=>V.def.innerType?._zod?.optout),N._zod.parse=(V,ae)=>{if(ae.direction==="backward")return x.innerType._zod.run(V,ae);const re=x.innerType._zod.run(V,ae);return re instanceof Promise?re.then(
Cn):Cn(re)}});function Cn(N){return N.memo||(N.value=Object.freeze(N.value)),N}function Gn(N){const x=N._zod.def;let V=x.pattern,ae=!!x.format?.includes("int"),re,be;for(const lt of x.checks??[]){const dt=lt.
_zod.def;dt.pattern&&(V=dt.pattern),ae||(ae=!!dt.format?.includes("int"));const tt=dt.minimum??dt.length,at=dt.maximum??dt.length;tt!==void 0&&(re===void 0||tt>re)&&(re=tt),at!==void 0&&(be===void 0||
at<be)&&(be=at)}if(V)return V.source;if(re!==void 0&&be!==void 0&&re>be)return"(?!)";if(re!==void 0||be!==void 0)return regexes.string({minimum:re,maximum:be}).source;const _e=N._zod.pattern;return(ae&&
_e===regexes.number?regexes.integer:_e)?.source}function Dn(N){const x=N._zod.def,V=N._zod.pattern?.source,ae=x.innerType??N._zod.innerType;if(ae){const re=ae._zod.pattern?.source,be=Dn(ae);return V&&
re&&be&&be!==re?V.replace(util.cleanRegex(re),()=>util.cleanRegex(be)):V}if(x.options){const re=x.options.map(Dn);if(re.every(Boolean))return`^(${re.map(be=>util.cleanRegex(be)).join("|")})$`}return Gn(
N)}const Pn=null,Rn=null,Sn=null,Kt=C.xI("$ZodLazy",(N,x)=>{A.init(N,x),g.gJ(N._zod,"innerType",()=>{const V=x;return V._cachedInner||(V._cachedInner=x.getter()),V._cachedInner}),g.v5(N,"pattern",V=>V.
innerType?._zod?.pattern),g.v5(N,"propValues",V=>V.innerType?._zod?.propValues),g.v5(N,"optin",V=>V.innerType?._zod?.optin??void 0),g.v5(N,"optout",V=>V.innerType?._zod?.optout??void 0),N._zod.parse=(V,ae)=>N.
_zod.innerType._zod.run(V,ae)}),Mn=C.xI("$ZodCustom",(N,x)=>{u.QP.init(N,x),A.init(N,x),N._zod.parse=(V,ae)=>V,N._zod.check=V=>{const ae=V.value,re=x.fn(ae);if(re instanceof Promise)return re.then(be=>yn(
be,V,ae,N));yn(re,V,ae,N)}});function yn(N,x,V,ae){if(!N){const re={code:"custom",input:V,inst:ae,path:[...ae._zod.def.path??[]],continue:!ae._zod.def.abort};ae._zod.def.params&&(re.params=ae._zod.def.
params),x.issues.push(g.sn(re))}}}),87509:(function(j,L,c){c.d(L,{Lp:()=>a,OA:()=>w,Wb:()=>i,_S:()=>g,az:()=>Q,jE:()=>l,uE:()=>m});var u=c(29396),C=c(54723);function E(y,...k){for(const S of k)for(const b of Reflect.
ownKeys(S))Object.prototype.propertyIsEnumerable.call(S,b)&&(0,C.Vy)(y,b,S[b]);return y}function Q(y){let k=y?.target??"draft-2020-12";return k==="draft-4"&&(k="draft-04"),k==="draft-7"&&(k="draft-07"),
{processors:y.processors??{},metadataRegistry:y?.metadata??u.fd,target:k,unrepresentable:y?.unrepresentable??"throw",override:y?.override??(()=>{}),io:y?.io??"output",counter:0,seen:new Map,sharedDefsExtractedFor:void 0,
sharedEmitDoneFor:void 0,cycles:y?.cycles??"ref",reused:y?.reused??"inline",intersections:[],deferred:[],external:y?.external??void 0}}function g(y,k,S,b,d){const f=typeof k.unrepresentable=="function"?
k.unrepresentable({zodSchema:y,path:b.path,message:d}):k.unrepresentable;if(f==="any")return!1;if(f===void 0||f==="throw")throw new Error(d);return Object.assign(S,f),!0}function a(y,k,S={path:[],schemaPath:[]}){
var b;const d=y._zod.def,f=k.seen.get(y);if(f)return f.count++,S.schemaPath.includes(y)&&(f.cycle=S.path),f.schema;const B={schema:{},count:1,cycle:void 0,path:S.path};k.seen.set(y,B),k.sharedDefsExtractedFor=
void 0,k.sharedEmitDoneFor=void 0;const p=y._zod.toJSONSchema?.();if(p)B.schema=p;else{const R={...S,schemaPath:[...S.schemaPath,y],path:S.path};if(y._zod.processJSONSchema)y._zod.processJSONSchema(k,
B.schema,R);else{const v=B.schema,M=k.processors[d.type];if(!M)throw new Error(`[toJSONSchema]: Non-representable type encountered: ${d.type}`);M(y,k,v,R)}const F=y._zod.parent;F&&(B.ref||(B.ref=F),a(
F,k,R),k.seen.get(F).isParent=!0)}const T=k.metadataRegistry.get(y);return T&&E(B.schema,T),k.io==="input"&&h(y)&&(delete B.schema.examples,delete B.schema.default),k.io==="input"&&"_prefault"in B.schema&&
((b=B.schema).default??(b.default=B.schema._prefault)),delete B.schema._prefault,k.seen.get(y).schema}function A(y){return y.replace(/~/g,"~0").replace(/\//g,"~1")}function i(y,k){const S=y.seen.get(k);
if(!S)throw new Error("Unprocessed schema. This is a bug in Zod.");if(y.external&&y.sharedDefsExtractedFor===y.external)return;const b=new Map;for(const B of y.seen.entries()){const p=y.metadataRegistry.
get(B[0])?.id;if(p){const T=b.get(p);if(T&&T!==B[0])throw new Error(`Duplicate schema id "${p}" detected during JSON Schema conversion. Two different schemas cannot share the same id when converted to\
gether.`);b.set(p,B[0])}}const d=B=>{const p=y.target==="draft-2020-12"?"$defs":"definitions";if(y.external){const F=y.external.registry.get(B[0])?.id,v=y.external.uri??(G=>G);if(F)return{ref:v(F)};const M=B[1].
defId??B[1].schema.id??`schema${y.counter++}`;return B[1].defId=M,{defId:M,ref:`${v("__shared")}#/${p}/${A(M)}`}}const T="#",D=`${T}/${p}/`;if(B[1]===S&&!B[1].schema.id)return{ref:T};const R=B[1].schema.
id??`__schema${y.counter++}`;return{defId:R,ref:D+A(R)}},f=B=>{if(B[1].schema.$ref)return;const p=B[1],{ref:T,defId:D}=d(B);p.def={...p.schema},D&&(p.defId=D);const R=p.schema;for(const F in R)delete R[F];
R.$ref=T};if(y.cycles==="throw")for(const B of y.seen.entries()){const p=B[1];if(p.cycle)throw new Error(`Cycle detected: #/${p.cycle?.join("/")}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`)}for(const B of y.seen.entries()){const p=B[1];if(k===B[0]){f(B);continue}if(y.external){const D=y.external.registry.get(
B[0])?.id;if(k!==B[0]&&D){f(B);continue}}if(y.metadataRegistry.get(B[0])?.id){f(B);continue}if(p.cycle){f(B);continue}p.count>1&&y.reused==="ref"&&f(B)}y.external&&(y.sharedDefsExtractedFor=y.external)}
function t(y){const k=y.anyOf;if(!Array.isArray(k)||k.length===0||y.type!==void 0)return;const S=[];for(const b of k){if(!b||typeof b!="object")return;t(b);const d=Object.keys(b);if(d.length!==1||d[0]!==
"type")return;const f=b.type;for(const B of Array.isArray(f)?f:[f]){if(typeof B!="string")return;S.includes(B)||S.push(B)}}delete y.anyOf,y.type=S.length===1?S[0]:S}const o=new Set(["type","properties",
"required","additionalProperties"]),s=["oneOf","anyOf"];function e(y){const k=y.additionalProperties;return k===void 0||k===!1||typeof k!="object"||k===null?null:Object.keys(k).length?k:null}function n(y){
const k=[];for(const f of y){if(typeof f!="object"||f.type!=="object")return null;for(const B in f)if(!o.has(B))return null;k.push(f)}const S={},b=new Set;for(const f of k){for(const B in f.properties){
if(Object.prototype.hasOwnProperty.call(S,B))continue;const p=[];for(const D of k){const R=D.properties?.[B]??e(D);R!=null&&(p.some(F=>JSON.stringify(F)===JSON.stringify(R))||p.push(R))}const T=p.length===
1?p[0]:n(p)??{allOf:p};(0,C.Vy)(S,B,T)}for(const B of f.required??[])b.add(B)}const d={type:"object",properties:S};if(b.size&&(d.required=[...b]),k.every(f=>f.additionalProperties===!1))d.additionalProperties=
!1;else{const f=[];for(const B of k){const p=e(B);p&&!f.some(T=>JSON.stringify(T)===JSON.stringify(p))&&f.push(p)}f.length===1?d.additionalProperties=f[0]:f.length>1&&(d.additionalProperties={allOf:f})}
return d}function r(y){const k=y.allOf;if(!Array.isArray(k)||k.length<2)return;for(const d of o)if(d in y)return;const S=k.filter(d=>s.some(f=>Array.isArray(d[f])));let b=null;if(!S.length)b=n(k);else{
const d=S[0],f=s.find(T=>Array.isArray(d[T]));if(Object.keys(d).length!==1)return;const B=k.filter(T=>T!==d),p=d[f].map(T=>n([...B,T]));if(p.some(T=>!T))return;b={[f]:p}}b&&(delete y.allOf,E(y,b))}function l(y,k){
const S=y.seen.get(k);if(!S)throw new Error("Unprocessed schema. This is a bug in Zod.");const b=p=>{const T=y.seen.get(p);if(T.ref===null)return;const D=T.def??T.schema,R={...D},F=T.ref;if(T.ref=null,
F){b(F);const M=y.seen.get(F),G=M.schema;if(G.$ref&&(y.target==="draft-07"||y.target==="draft-04"||y.target==="openapi-3.0")?(D.allOf=D.allOf??[],D.allOf.push(G)):E(D,G),E(D,R),p._zod.parent===F)for(const K in D)
K==="$ref"||K==="allOf"||K in R||delete D[K];if(G.$ref&&M.def)for(const K in D)K==="$ref"||K==="allOf"||K in M.def&&JSON.stringify(D[K])===JSON.stringify(M.def[K])&&delete D[K]}const v=p._zod.parent;if(v&&
v!==F){b(v);const M=y.seen.get(v);if(M?.schema.$ref&&(D.$ref=M.schema.$ref,M.def))for(const G in D)G==="$ref"||G==="allOf"||G in M.def&&JSON.stringify(D[G])===JSON.stringify(M.def[G])&&delete D[G]}y.override(
{zodSchema:p,jsonSchema:D,path:T.path??[]})};if(!y.external||y.sharedEmitDoneFor!==y.external){for(const p of[...y.seen.entries()].reverse())b(p[0]);if(y.target!=="openapi-3.0")for(const p of y.seen.entries())
t(p[1].def??p[1].schema);for(const p of y.deferred)p();if(y.intersections.length){const p=new Map;for(const T of y.seen.values())for(const D of[T.schema,T.def]){const R=D?.allOf;if(!Array.isArray(R))continue;
const F=p.get(R);F?F.push(D):p.set(R,[D])}for(const T of y.intersections)for(const D of p.get(T)??[])r(D)}}const d={};if(y.target==="draft-2020-12"?d.$schema="https://json-schema.org/draft/2020-12/sch\
ema":y.target==="draft-07"?d.$schema="http://json-schema.org/draft-07/schema#":y.target==="draft-04"?d.$schema="http://json-schema.org/draft-04/schema#":y.target,y.external?.uri){const p=y.external.registry.
get(k)?.id;if(!p)throw new Error("Schema is missing an `id` property");d.$id=y.external.uri(p)}E(d,S.defId?S.schema:S.def??S.schema);const f=y.metadataRegistry.get(k)?.id;f!==void 0&&d.id===f&&delete d.
id;const B=y.external?.defs??{};if(!y.external||y.sharedEmitDoneFor!==y.external)for(const p of y.seen.entries()){const T=p[1];T.def&&T.defId&&(T.def.id===T.defId&&delete T.def.id,(0,C.Vy)(B,T.defId,T.
def))}y.external&&(y.sharedEmitDoneFor=y.external),y.external||Object.keys(B).length>0&&(y.target==="draft-2020-12"?d.$defs=B:d.definitions=B);try{const p=JSON.parse(JSON.stringify(d));return Object.defineProperty(
p,"~standard",{value:{...k["~standard"],jsonSchema:{input:m(k,"input",y.processors),output:m(k,"output",y.processors)}},enumerable:!1,writable:!1}),p}catch{throw new Error("Error converting schema to \
JSON.")}}function h(y,k){const S=k??{seen:new Set};if(S.seen.has(y))return!1;S.seen.add(y);const b=y._zod.def;if(b.type==="transform")return!0;if(b.type==="array")return h(b.element,S);if(b.type==="se\
t")return h(b.valueType,S);if(b.type==="lazy")return h(b.getter(),S);if(b.type==="promise"||b.type==="optional"||b.type==="nonoptional"||b.type==="nullable"||b.type==="readonly"||b.type==="default"||b.
type==="prefault"||b.type==="catch")return h(b.innerType,S);if(b.type==="intersection")return h(b.left,S)||h(b.right,S);if(b.type==="record"||b.type==="map")return h(b.keyType,S)||h(b.valueType,S);if(b.
type==="pipe")return y._zod.traits.has("$ZodCodec")?!0:h(b.in,S)||h(b.out,S);if(b.type==="object"){for(const d in b.shape)if(h(b.shape[d],S))return!0;return!1}if(b.type==="union"){for(const d of b.options)
if(h(d,S))return!0;return!1}if(b.type==="tuple"){for(const d of b.items)if(h(d,S))return!0;return!!(b.rest&&h(b.rest,S))}return!1}const w=(y,k={})=>S=>{const b=Q({...S,processors:k});return a(y,b),i(b,
y),l(b,y)},m=(y,k,S={})=>b=>{const{libraryOptions:d,target:f}=b??{},B=Q({...d??{},target:f,io:k,processors:S});return a(y,B),i(B,y),l(B,y)}})};export{ar as id,cr as ids,lr as modules};
