const M=669,j=[669],T={15183:(function(O,i,f){var b=this&&this.__createBinding||(Object.create?(function(r,n,e,t){t===void 0&&(t=e);var s=Object.getOwnPropertyDescriptor(n,e);(!s||("get"in s?!n.__esModule:
s.writable||s.configurable))&&(s={enumerable:!0,get:function(){return n[e]}}),Object.defineProperty(r,t,s)}):(function(r,n,e,t){t===void 0&&(t=e),r[t]=n[e]})),g=this&&this.__setModuleDefault||(Object.
create?(function(r,n){Object.defineProperty(r,"default",{enumerable:!0,value:n})}):function(r,n){r.default=n}),h=this&&this.__importStar||function(r){if(r&&r.__esModule)return r;var n={};if(r!=null)for(var e in r)
e!=="default"&&Object.prototype.hasOwnProperty.call(r,e)&&b(n,r,e);return g(n,r),n};Object.defineProperty(i,"__esModule",{value:!0}),i.req=i.json=i.toBuffer=void 0;const o=h(f(58611)),d=h(f(65692));async function v(r){
let n=0;const e=[];for await(const t of r)n+=t.length,e.push(t);return Buffer.concat(e,n)}i.toBuffer=v;async function a(r){const e=(await v(r)).toString("utf8");try{return JSON.parse(e)}catch(t){const s=t;
throw s.message+=` (input: ${e})`,s}}i.json=a;function y(r,n={}){const t=((typeof r=="string"?r:r.href).startsWith("https:")?d:o).request(r,n),s=new Promise((u,C)=>{t.once("response",u).once("error",C).
end()});return t.then=s.then.bind(s),t}i.req=y}),98894:(function(O,i,f){var b=this&&this.__createBinding||(Object.create?(function(n,e,t,s){s===void 0&&(s=t);var u=Object.getOwnPropertyDescriptor(e,t);
(!u||("get"in u?!e.__esModule:u.writable||u.configurable))&&(u={enumerable:!0,get:function(){return e[t]}}),Object.defineProperty(n,s,u)}):(function(n,e,t,s){s===void 0&&(s=t),n[s]=e[t]})),g=this&&this.
__setModuleDefault||(Object.create?(function(n,e){Object.defineProperty(n,"default",{enumerable:!0,value:e})}):function(n,e){n.default=e}),h=this&&this.__importStar||function(n){if(n&&n.__esModule)return n;
var e={};if(n!=null)for(var t in n)t!=="default"&&Object.prototype.hasOwnProperty.call(n,t)&&b(e,n,t);return g(e,n),e},o=this&&this.__exportStar||function(n,e){for(var t in n)t!=="default"&&!Object.prototype.
hasOwnProperty.call(e,t)&&b(e,n,t)};Object.defineProperty(i,"__esModule",{value:!0}),i.Agent=void 0;const d=h(f(69278)),v=h(f(58611)),a=f(65692);o(f(15183),i);const y=Symbol("AgentBaseInternalState");
class r extends v.Agent{constructor(e){super(e),this[y]={}}isSecureEndpoint(e){if(e){if(typeof e.secureEndpoint=="boolean")return e.secureEndpoint;if(typeof e.protocol=="string")return e.protocol==="h\
ttps:"}const{stack:t}=new Error;return typeof t!="string"?!1:t.split(`
`).some(s=>s.indexOf("(https.js:")!==-1||s.indexOf("node:https:")!==-1)}incrementSockets(e){if(this.maxSockets===1/0&&this.maxTotalSockets===1/0)return null;this.sockets[e]||(this.sockets[e]=[]);const t=new d.
Socket({writable:!1});return this.sockets[e].push(t),this.totalSocketCount++,t}decrementSockets(e,t){if(!this.sockets[e]||t===null)return;const s=this.sockets[e],u=s.indexOf(t);u!==-1&&(s.splice(u,1),
this.totalSocketCount--,s.length===0&&delete this.sockets[e])}getName(e){return this.isSecureEndpoint(e)?a.Agent.prototype.getName.call(this,e):super.getName(e)}createSocket(e,t,s){const u={...t,secureEndpoint:this.
isSecureEndpoint(t)},C=this.getName(u),F=this.incrementSockets(C);Promise.resolve().then(()=>this.connect(e,u)).then(c=>{if(this.decrementSockets(C,F),c instanceof v.Agent)try{return c.addRequest(e,u)}catch(l){
return s(l)}this[y].currentSocket=c,super.createSocket(e,t,s)},c=>{this.decrementSockets(C,F),s(c)})}createConnection(){const e=this[y].currentSocket;if(this[y].currentSocket=void 0,!e)throw new Error(
"No socket was returned in the `connect()` function");return e}get defaultPort(){return this[y].defaultPort??(this.protocol==="https:"?443:80)}set defaultPort(e){this[y]&&(this[y].defaultPort=e)}get protocol(){
return this[y].protocol??(this.isSecureEndpoint()?"https:":"http:")}set protocol(e){this[y]&&(this[y].protocol=e)}}i.Agent=r}),6110:(function(O,i,f){i.formatArgs=g,i.save=h,i.load=o,i.useColors=b,i.storage=
d(),i.destroy=(()=>{let a=!1;return()=>{a||(a=!0,console.warn("Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the next major version of `debug`."))}})(),
i.colors=["#0000CC","#0000FF","#0033CC","#0033FF","#0066CC","#0066FF","#0099CC","#0099FF","#00CC00","#00CC33","#00CC66","#00CC99","#00CCCC","#00CCFF","#3300CC","#3300FF","#3333CC","#3333FF","#3366CC",
"#3366FF","#3399CC","#3399FF","#33CC00","#33CC33","#33CC66","#33CC99","#33CCCC","#33CCFF","#6600CC","#6600FF","#6633CC","#6633FF","#66CC00","#66CC33","#9900CC","#9900FF","#9933CC","#9933FF","#99CC00",
"#99CC33","#CC0000","#CC0033","#CC0066","#CC0099","#CC00CC","#CC00FF","#CC3300","#CC3333","#CC3366","#CC3399","#CC33CC","#CC33FF","#CC6600","#CC6633","#CC9900","#CC9933","#CCCC00","#CCCC33","#FF0000",
"#FF0033","#FF0066","#FF0099","#FF00CC","#FF00FF","#FF3300","#FF3333","#FF3366","#FF3399","#FF33CC","#FF33FF","#FF6600","#FF6633","#FF9900","#FF9933","#FFCC00","#FFCC33"];function b(){if(typeof window<
"u"&&window.process&&(window.process.type==="renderer"||window.process.__nwjs))return!0;if(typeof navigator<"u"&&navigator.userAgent&&navigator.userAgent.toLowerCase().match(/(edge|trident)\/(\d+)/))return!1;
let a;return typeof document<"u"&&document.documentElement&&document.documentElement.style&&document.documentElement.style.WebkitAppearance||typeof window<"u"&&window.console&&(window.console.firebug||
window.console.exception&&window.console.table)||typeof navigator<"u"&&navigator.userAgent&&(a=navigator.userAgent.toLowerCase().match(/firefox\/(\d+)/))&&parseInt(a[1],10)>=31||typeof navigator<"u"&&
navigator.userAgent&&navigator.userAgent.toLowerCase().match(/applewebkit\/(\d+)/)}function g(a){if(a[0]=(this.useColors?"%c":"")+this.namespace+(this.useColors?" %c":" ")+a[0]+(this.useColors?"%c ":"\
 ")+"+"+O.exports.humanize(this.diff),!this.useColors)return;const y="color: "+this.color;a.splice(1,0,y,"color: inherit");let r=0,n=0;a[0].replace(/%[a-zA-Z%]/g,e=>{e!=="%%"&&(r++,e==="%c"&&(n=r))}),
a.splice(n,0,y)}i.log=console.debug||console.log||(()=>{});function h(a){try{a?i.storage.setItem("debug",a):i.storage.removeItem("debug")}catch{}}function o(){let a;try{a=i.storage.getItem("debug")||i.
storage.getItem("DEBUG")}catch{}return!a&&typeof process<"u"&&"env"in process&&(a=process.env.DEBUG),a}function d(){try{return localStorage}catch{}}O.exports=f(40897)(i);const{formatters:v}=O.exports;
v.j=function(a){try{return JSON.stringify(a)}catch(y){return"[UnexpectedJSONParseError]: "+y.message}}}),40897:(function(O,i,f){function b(g){o.debug=o,o.default=o,o.coerce=n,o.disable=y,o.enable=v,o.
enabled=r,o.humanize=f(70744),o.destroy=e,Object.keys(g).forEach(t=>{o[t]=g[t]}),o.names=[],o.skips=[],o.formatters={};function h(t){let s=0;for(let u=0;u<t.length;u++)s=(s<<5)-s+t.charCodeAt(u),s|=0;
return o.colors[Math.abs(s)%o.colors.length]}o.selectColor=h;function o(t){let s,u=null,C,F;function c(...l){if(!c.enabled)return;const p=c,m=Number(new Date),w=m-(s||m);p.diff=w,p.prev=s,p.curr=m,s=m,
l[0]=o.coerce(l[0]),typeof l[0]!="string"&&l.unshift("%O");let S=0;l[0]=l[0].replace(/%([a-zA-Z%])/g,(E,I)=>{if(E==="%%")return"%";S++;const P=o.formatters[I];if(typeof P=="function"){const x=l[S];E=P.
call(p,x),l.splice(S,1),S--}return E}),o.formatArgs.call(p,l),(p.log||o.log).apply(p,l)}return c.namespace=t,c.useColors=o.useColors(),c.color=o.selectColor(t),c.extend=d,c.destroy=o.destroy,Object.defineProperty(
c,"enabled",{enumerable:!0,configurable:!1,get:()=>u!==null?u:(C!==o.namespaces&&(C=o.namespaces,F=o.enabled(t)),F),set:l=>{u=l}}),typeof o.init=="function"&&o.init(c),c}function d(t,s){const u=o(this.
namespace+(typeof s>"u"?":":s)+t);return u.log=this.log,u}function v(t){o.save(t),o.namespaces=t,o.names=[],o.skips=[];const s=(typeof t=="string"?t:"").trim().replace(/\s+/g,",").split(",").filter(Boolean);
for(const u of s)u[0]==="-"?o.skips.push(u.slice(1)):o.names.push(u)}function a(t,s){let u=0,C=0,F=-1,c=0;for(;u<t.length;)if(C<s.length&&(s[C]===t[u]||s[C]==="*"))s[C]==="*"?(F=C,c=u,C++):(u++,C++);else if(F!==
-1)C=F+1,c++,u=c;else return!1;for(;C<s.length&&s[C]==="*";)C++;return C===s.length}function y(){const t=[...o.names,...o.skips.map(s=>"-"+s)].join(",");return o.enable(""),t}function r(t){for(const s of o.
skips)if(a(t,s))return!1;for(const s of o.names)if(a(t,s))return!0;return!1}function n(t){return t instanceof Error?t.stack||t.message:t}function e(){console.warn("Instance method `debug.destroy()` is\
 deprecated and no longer does anything. It will be removed in the next major version of `debug`.")}return o.enable(o.load()),o}O.exports=b}),2830:(function(O,i,f){typeof process>"u"||process.type==="\
renderer"||process.browser===!0||process.__nwjs?O.exports=f(6110):O.exports=f(95108)}),95108:(function(O,i,f){const b=f(52018),g=f(39023);i.init=r,i.log=v,i.formatArgs=o,i.save=a,i.load=y,i.useColors=
h,i.destroy=g.deprecate(()=>{},"Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the next major version of `debug`."),i.colors=[6,2,3,4,5,1];try{const e=f(
21450);e&&(e.stderr||e).level>=2&&(i.colors=[20,21,26,27,32,33,38,39,40,41,42,43,44,45,56,57,62,63,68,69,74,75,76,77,78,79,80,81,92,93,98,99,112,113,128,129,134,135,148,149,160,161,162,163,164,165,166,
167,168,169,170,171,172,173,178,179,184,185,196,197,198,199,200,201,202,203,204,205,206,207,208,209,214,215,220,221])}catch{}i.inspectOpts=Object.keys(process.env).filter(e=>/^debug_/i.test(e)).reduce(
(e,t)=>{const s=t.substring(6).toLowerCase().replace(/_([a-z])/g,(C,F)=>F.toUpperCase());let u=process.env[t];return/^(yes|on|true|enabled)$/i.test(u)?u=!0:/^(no|off|false|disabled)$/i.test(u)?u=!1:u===
"null"?u=null:u=Number(u),e[s]=u,e},{});function h(){return"colors"in i.inspectOpts?!!i.inspectOpts.colors:b.isatty(process.stderr.fd)}function o(e){const{namespace:t,useColors:s}=this;if(s){const u=this.
color,C="\x1B[3"+(u<8?u:"8;5;"+u),F=`  ${C};1m${t} \x1B[0m`;e[0]=F+e[0].split(`
`).join(`
`+F),e.push(C+"m+"+O.exports.humanize(this.diff)+"\x1B[0m")}else e[0]=d()+t+" "+e[0]}function d(){return i.inspectOpts.hideDate?"":new Date().toISOString()+" "}function v(...e){return process.stderr.write(
g.formatWithOptions(i.inspectOpts,...e)+`
`)}function a(e){e?process.env.DEBUG=e:delete process.env.DEBUG}function y(){return process.env.DEBUG}function r(e){e.inspectOpts={};const t=Object.keys(i.inspectOpts);for(let s=0;s<t.length;s++)e.inspectOpts[t[s]]=
i.inspectOpts[t[s]]}O.exports=f(40897)(i);const{formatters:n}=O.exports;n.o=function(e){return this.inspectOpts.colors=this.useColors,g.inspect(e,this.inspectOpts).split(`
`).map(t=>t.trim()).join(" ")},n.O=function(e){return this.inspectOpts.colors=this.useColors,g.inspect(e,this.inspectOpts)}}),83813:(function(O){O.exports=(i,f=process.argv)=>{const b=i.startsWith("-")?
"":i.length===1?"-":"--",g=f.indexOf(b+i),h=f.indexOf("--");return g!==-1&&(h===-1||g<h)}}),3669:(function(O,i,f){var b=this&&this.__createBinding||(Object.create?(function(c,l,p,m){m===void 0&&(m=p);
var w=Object.getOwnPropertyDescriptor(l,p);(!w||("get"in w?!l.__esModule:w.writable||w.configurable))&&(w={enumerable:!0,get:function(){return l[p]}}),Object.defineProperty(c,m,w)}):(function(c,l,p,m){
m===void 0&&(m=p),c[m]=l[p]})),g=this&&this.__setModuleDefault||(Object.create?(function(c,l){Object.defineProperty(c,"default",{enumerable:!0,value:l})}):function(c,l){c.default=l}),h=this&&this.__importStar||
function(c){if(c&&c.__esModule)return c;var l={};if(c!=null)for(var p in c)p!=="default"&&Object.prototype.hasOwnProperty.call(c,p)&&b(l,c,p);return g(l,c),l},o=this&&this.__importDefault||function(c){
return c&&c.__esModule?c:{default:c}};Object.defineProperty(i,"__esModule",{value:!0}),i.HttpsProxyAgent=void 0;const d=h(f(69278)),v=h(f(64756)),a=o(f(42613)),y=o(f(2830)),r=f(98894),n=f(87016),e=f(37943),
t=(0,y.default)("https-proxy-agent"),s=c=>c.servername===void 0&&c.host&&!d.isIP(c.host)?{...c,servername:c.host}:c;class u extends r.Agent{constructor(l,p){super(p),this.options={path:void 0},this.proxy=
typeof l=="string"?new n.URL(l):l,this.proxyHeaders=p?.headers??{},t("Creating new HttpsProxyAgent instance: %o",this.proxy.href);const m=(this.proxy.hostname||this.proxy.host).replace(/^\[|\]$/g,""),
w=this.proxy.port?parseInt(this.proxy.port,10):this.proxy.protocol==="https:"?443:80;this.connectOpts={ALPNProtocols:["http/1.1"],...p?F(p,"headers"):null,host:m,port:w}}async connect(l,p){const{proxy:m}=this;
if(!p.host)throw new TypeError('No "host" provided');let w;m.protocol==="https:"?(t("Creating `tls.Socket`: %o",this.connectOpts),w=v.connect(s(this.connectOpts))):(t("Creating `net.Socket`: %o",this.
connectOpts),w=d.connect(this.connectOpts));const S=typeof this.proxyHeaders=="function"?this.proxyHeaders():{...this.proxyHeaders},_=d.isIPv6(p.host)?`[${p.host}]`:p.host;let E=`CONNECT ${_}:${p.port}\
 HTTP/1.1\r
`;if(m.username||m.password){const A=`${decodeURIComponent(m.username)}:${decodeURIComponent(m.password)}`;S["Proxy-Authorization"]=`Basic ${Buffer.from(A).toString("base64")}`}S.Host=`${_}:${p.port}`,
S["Proxy-Connection"]||(S["Proxy-Connection"]=this.keepAlive?"Keep-Alive":"close");for(const A of Object.keys(S))E+=`${A}: ${S[A]}\r
`;const I=(0,e.parseProxyResponse)(w);w.write(`${E}\r
`);const{connect:P,buffered:x}=await I;if(l.emit("proxyConnect",P),this.emit("proxyConnect",P,l),P.statusCode===200)return l.once("socket",C),p.secureEndpoint?(t("Upgrading socket connection to TLS"),
v.connect({...F(s(p),"host","path","port"),socket:w})):w;w.destroy();const R=new d.Socket({writable:!1});return R.readable=!0,l.once("socket",A=>{t("Replaying proxy buffer for failed request"),(0,a.default)(
A.listenerCount("data")>0),A.push(x),A.push(null)}),R}}u.protocols=["http","https"],i.HttpsProxyAgent=u;function C(c){c.resume()}function F(c,...l){const p={};let m;for(m in c)l.includes(m)||(p[m]=c[m]);
return p}}),37943:(function(O,i,f){var b=this&&this.__importDefault||function(d){return d&&d.__esModule?d:{default:d}};Object.defineProperty(i,"__esModule",{value:!0}),i.parseProxyResponse=void 0;const h=(0,b(
f(2830)).default)("https-proxy-agent:parse-proxy-response");function o(d){return new Promise((v,a)=>{let y=0;const r=[];function n(){const C=d.read();C?u(C):d.once("readable",n)}function e(){d.removeListener(
"end",t),d.removeListener("error",s),d.removeListener("readable",n)}function t(){e(),h("onend"),a(new Error("Proxy connection ended before receiving CONNECT response"))}function s(C){e(),h("onerror %o",
C),a(C)}function u(C){r.push(C),y+=C.length;const F=Buffer.concat(r,y),c=F.indexOf(`\r
\r
`);if(c===-1){h("have not received end of HTTP headers yet..."),n();return}const l=F.slice(0,c).toString("ascii").split(`\r
`),p=l.shift();if(!p)return d.destroy(),a(new Error("No header received from proxy CONNECT response"));const m=p.split(" "),w=+m[1],S=m.slice(2).join(" "),_={};for(const E of l){if(!E)continue;const I=E.
indexOf(":");if(I===-1)return d.destroy(),a(new Error(`Invalid header from proxy CONNECT response: "${E}"`));const P=E.slice(0,I).toLowerCase(),x=E.slice(I+1).trimStart(),R=_[P];typeof R=="string"?_[P]=
[R,x]:Array.isArray(R)?R.push(x):_[P]=x}h("got proxy server response: %o %o",p,_),e(),v({connect:{statusCode:w,statusText:S,headers:_},buffered:F})}d.on("error",s),d.on("end",t),n()})}i.parseProxyResponse=
o}),70744:(function(O){var i=1e3,f=i*60,b=f*60,g=b*24,h=g*7,o=g*365.25;O.exports=function(r,n){n=n||{};var e=typeof r;if(e==="string"&&r.length>0)return d(r);if(e==="number"&&isFinite(r))return n.long?
a(r):v(r);throw new Error("val is not a non-empty string or a valid number. val="+JSON.stringify(r))};function d(r){if(r=String(r),!(r.length>100)){var n=/^(-?(?:\d+)?\.?\d+) *(milliseconds?|msecs?|ms|seconds?|secs?|s|minutes?|mins?|m|hours?|hrs?|h|days?|d|weeks?|w|years?|yrs?|y)?$/i.
exec(r);if(n){var e=parseFloat(n[1]),t=(n[2]||"ms").toLowerCase();switch(t){case"years":case"year":case"yrs":case"yr":case"y":return e*o;case"weeks":case"week":case"w":return e*h;case"days":case"day":case"\
d":return e*g;case"hours":case"hour":case"hrs":case"hr":case"h":return e*b;case"minutes":case"minute":case"mins":case"min":case"m":return e*f;case"seconds":case"second":case"secs":case"sec":case"s":return e*
i;case"milliseconds":case"millisecond":case"msecs":case"msec":case"ms":return e;default:return}}}}function v(r){var n=Math.abs(r);return n>=g?Math.round(r/g)+"d":n>=b?Math.round(r/b)+"h":n>=f?Math.round(
r/f)+"m":n>=i?Math.round(r/i)+"s":r+"ms"}function a(r){var n=Math.abs(r);return n>=g?y(r,n,g,"day"):n>=b?y(r,n,b,"hour"):n>=f?y(r,n,f,"minute"):n>=i?y(r,n,i,"second"):r+" ms"}function y(r,n,e,t){var s=n>=
e*1.5;return Math.round(r/e)+" "+t+(s?"s":"")}}),21450:(function(O,i,f){const b=f(70857),g=f(52018),h=f(83813),{env:o}=process;let d;h("no-color")||h("no-colors")||h("color=false")||h("color=never")?d=
0:(h("color")||h("colors")||h("color=true")||h("color=always"))&&(d=1),"FORCE_COLOR"in o&&(o.FORCE_COLOR==="true"?d=1:o.FORCE_COLOR==="false"?d=0:d=o.FORCE_COLOR.length===0?1:Math.min(parseInt(o.FORCE_COLOR,
10),3));function v(r){return r===0?!1:{level:r,hasBasic:!0,has256:r>=2,has16m:r>=3}}function a(r,n){if(d===0)return 0;if(h("color=16m")||h("color=full")||h("color=truecolor"))return 3;if(h("color=256"))
return 2;if(r&&!n&&d===void 0)return 0;const e=d||0;if(o.TERM==="dumb")return e;if(process.platform==="win32"){const t=b.release().split(".");return Number(t[0])>=10&&Number(t[2])>=10586?Number(t[2])>=
14931?3:2:1}if("CI"in o)return["TRAVIS","CIRCLECI","APPVEYOR","GITLAB_CI","GITHUB_ACTIONS","BUILDKITE"].some(t=>t in o)||o.CI_NAME==="codeship"?1:e;if("TEAMCITY_VERSION"in o)return/^(9\.(0*[1-9]\d*)\.|\d{2,}\.)/.
test(o.TEAMCITY_VERSION)?1:0;if(o.COLORTERM==="truecolor")return 3;if("TERM_PROGRAM"in o){const t=parseInt((o.TERM_PROGRAM_VERSION||"").split(".")[0],10);switch(o.TERM_PROGRAM){case"iTerm.app":return t>=
3?3:2;case"Apple_Terminal":return 2}}return/-256(color)?$/i.test(o.TERM)?2:/^screen|^xterm|^vt100|^vt220|^rxvt|color|ansi|cygwin|linux/i.test(o.TERM)||"COLORTERM"in o?1:e}function y(r){const n=a(r,r&&
r.isTTY);return v(n)}O.exports={supportsColor:y,stdout:v(a(!0,g.isatty(1))),stderr:v(a(!0,g.isatty(2)))}})};export{M as id,j as ids,T as modules};
