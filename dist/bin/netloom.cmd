@echo off
rem Starts the netloom command. It reads JAVA_HOME and JAVA_OPTS.
setlocal DisableDelayedExpansion
set "NETLOOM_JAVA="
if defined JAVA_HOME set "NETLOOM_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if not defined JAVA_HOME for %%j in (java.exe) do set "NETLOOM_JAVA=%%~$PATH:j"
if not exist "%NETLOOM_JAVA%" goto nojava

rem The heap's defaults give way to the user's sizes: Java refuses to start if its first size is above an -Xmx.
set NETLOOM_HEAP="@%~dp0..\conf\heap.options"
set "NETLOOM_GIVEN=options:"
if defined JAVA_OPTS set "NETLOOM_GIVEN=%NETLOOM_GIVEN% %JAVA_OPTS:"=%"
if defined JAVA_TOOL_OPTIONS set "NETLOOM_GIVEN=%NETLOOM_GIVEN% %JAVA_TOOL_OPTIONS:"=%"
if defined JDK_JAVA_OPTIONS set "NETLOOM_GIVEN=%NETLOOM_GIVEN% %JDK_JAVA_OPTIONS:"=%"
if not "%NETLOOM_GIVEN:-Xms=%"=="%NETLOOM_GIVEN%" set "NETLOOM_HEAP="
if not "%NETLOOM_GIVEN:-Xmn=%"=="%NETLOOM_GIVEN%" set "NETLOOM_HEAP="
if not "%NETLOOM_GIVEN:-Xmx=%"=="%NETLOOM_GIVEN%" set "NETLOOM_HEAP="
if not "%NETLOOM_GIVEN:HeapSize=%"=="%NETLOOM_GIVEN%" set "NETLOOM_HEAP="
if not "%NETLOOM_GIVEN:MaxRAM=%"=="%NETLOOM_GIVEN%" set "NETLOOM_HEAP="
if not "%NETLOOM_GIVEN:RAMPercentage=%"=="%NETLOOM_GIVEN%" set "NETLOOM_HEAP="

"%NETLOOM_JAVA%" "@%~dp0..\conf\jvm.options" %NETLOOM_HEAP% %JAVA_OPTS% -jar "%~dp0..\console\netloom-console.jar" %*
exit /b %ERRORLEVEL%

:nojava
echo netloom needs Java 17 or later. Put java on the PATH, or set JAVA_HOME. 1>&2
exit /b 1
