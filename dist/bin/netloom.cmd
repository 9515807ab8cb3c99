@echo off
rem Starts the netloom command. It reads JAVA_HOME and JAVA_OPTS.
setlocal DisableDelayedExpansion
set "NETLOOM_JAVA="
if defined JAVA_HOME set "NETLOOM_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if not defined JAVA_HOME for %%j in (java.exe) do set "NETLOOM_JAVA=%%~$PATH:j"
if not exist "%NETLOOM_JAVA%" goto nojava

"%NETLOOM_JAVA%" "@%~dp0..\conf\jvm.options" %JAVA_OPTS% -jar "%~dp0..\console\netloom-console.jar" %*
exit /b %ERRORLEVEL%

:nojava
echo netloom needs Java 17 or later. Put java on the PATH, or set JAVA_HOME. 1>&2
exit /b 1
