; Setup.exe [/S] [/AllUsers] [/Sync="FOLDER"] [/D=FOLDER]
;
; The uninstaller deletes the files of its own version by name, and folders only when they are empty,
; so a database is safe wherever it is. An upgrade runs the old uninstaller first.
; build_windows.py defines REMOVALS, the file that lists them, and KILOBYTES.

!include program.nsh
!include MUI2.nsh
!include Win\COM.nsh
!include Win\Propkey.nsh
VIAddVersionKey FileDescription "Hangman Setup"
SetCompressor /SOLID zlib ; the others have licenses of their own
AllowSkipFiles off
BrandingText "Hangman ${VERSION}"

!define APP "Software\Microsoft\Windows\CurrentVersion\Uninstall\Hangman"
!define SETTINGS "$INSTDIR\hangman.ini" ; hangman/store/location.py reads it
InstallDir "$LOCALAPPDATA\Programs\Hangman" ; its last part is what Browse adds to a folder
Var AllUsers ; "yes" for an install that every account uses
Var Installed ; the folder of the version that is there now
Var OwnCopy ; the folder of a copy that was installed for this account alone

!define MUI_ICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${NSISDIR}/Contrib/Graphics/Wizard/nsis3-grey.bmp"
!define MUI_UNICON "${ICON}"
!define MUI_PAGE_CUSTOMFUNCTION_PRE SkipWhenUpgrading
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_RUN "$INSTDIR\Hangman.exe"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Hangman will be removed. Your words, pupils and results stay."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro Refuse STATUS TEXT
    MessageBox MB_ICONSTOP "${TEXT}" /SD IDOK
    SetErrorLevel ${STATUS}
    Quit
!macroend

; Windows lets nothing write to a program that is running.
!macro RefuseWhileRunning PROGRAM
    ${If} ${FileExists} "$INSTDIR\runtime\${PROGRAM}"
        ClearErrors
        FileOpen $0 "$INSTDIR\runtime\${PROGRAM}" a
        ${If} ${Errors}
            !insertmacro Refuse 3 "Hangman is open. Close it, in every account, and try again."
        ${EndIf}
        FileClose $0
    ${EndIf}
!macroend

!macro CheckThatFilesCanChange
    CreateDirectory "$INSTDIR"
    ClearErrors
    GetTempFileName $0 "$INSTDIR"
    ${If} ${Errors}
        !insertmacro Refuse 4 "This account may not change $INSTDIR. Run this as an administrator."
    ${EndIf}
    Delete $0
    !insertmacro RefuseWhileRunning python.exe
    !insertmacro RefuseWhileRunning pythonw.exe
!macroend

; One that is there stays, since it may have been given a database or an activity.
!macro Shortcut PLACE
    ${IfNot} ${FileExists} "${PLACE}\Hangman.lnk"
        CreateDirectory "${PLACE}"
        CreateShortcut "${PLACE}\Hangman.lnk" "$INSTDIR\Hangman.exe" "" "" "" "" "" "${DESCRIPTION}"
    ${EndIf}
!macroend

; Pinning a running program pins the Start menu's shortcut that has the same ID as its window.
; hangman/ui/kit/root.py gives the window this ID.
Function NameStartMenuShortcut
    !insertmacro ComHlpr_CreateInProcInstance ${CLSID_ShellLink} ${IID_IPersistFile} r0 ""
    ${If} $0 P<> 0
        ${IPersistFile::Load} $0 '("$SMPROGRAMS\Hangman.lnk",2).r5'
        ${IUnknown::QueryInterface} $0 '("${IID_IPropertyStore}",.r1)'
        ${If} $5 = 0
        ${AndIf} $1 P<> 0
            System::Call '*${SYSSTRUCT_PROPERTYKEY}(${PKEY_AppUserModel_ID})p.r2'
            System::Call '*(&w32 "Hangman.Classroom")p.r4'
            System::Call '*${SYSSTRUCT_PROPVARIANT}(${VT_LPWSTR},,p r4)p.r3'
            ${IPropertyStore::SetValue} $1 '($2,$3)'
            ${IPropertyStore::Commit} $1 ""
            ${IUnknown::Release} $1 ""
            ${IPersistFile::Save} $0 '("$SMPROGRAMS\Hangman.lnk",1)'
        ${EndIf}
        ${IUnknown::Release} $0 ""
    ${EndIf}
FunctionEnd

; A setting that is not given again stays as an earlier Setup wrote it.
Function WriteSettings
    ${IfNot} ${FileExists} "${SETTINGS}"
        FileOpen $0 "${SETTINGS}" w
        FileWriteUTF16LE /BOM $0 "[Hangman]$\r$\n"
        FileClose $0
    ${EndIf}
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 /Sync= $1
    ${IfNot} ${Errors}
        WriteINIStr "${SETTINGS}" Hangman Sync $1
    ${EndIf}
    ReadINIStr $1 "${SETTINGS}" Hangman Database
    ${If} $AllUsers == yes
    ${AndIf} $1 == ""
        ; For all users, $APPDATA is ProgramData. S-1-5-32-545 is the group Users in any language.
        CreateDirectory "$APPDATA\Hangman"
        nsExec::Exec '"$SYSDIR\icacls.exe" "$APPDATA\Hangman" /grant *S-1-5-32-545:(OI)(CI)M'
        Pop $0
        ${If} $0 == 0
            WriteINIStr "${SETTINGS}" Hangman Database "$APPDATA\Hangman\hangman.db"
        ${EndIf}
    ${EndIf}
FunctionEnd

Function .onInit
    SetRegView 64
    ReadRegStr $OwnCopy HKCU "${APP}" InstallLocation
    ReadRegStr $2 HKLM "${APP}" InstallLocation
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 /AllUsers $3
    ${IfNot} ${Errors}
        StrCpy $AllUsers yes
    ${ElseIf} $OwnCopy == ""
    ${AndIf} $2 != ""
        StrCpy $AllUsers yes ; the copy that everyone uses is the one to upgrade
    ${EndIf}
    ${If} $AllUsers == yes
        ${If} $INSTDIR == "$LOCALAPPDATA\Programs\Hangman" ; no /D=
            StrCpy $INSTDIR "$PROGRAMFILES64\Hangman"
        ${EndIf}
        SetShellVarContext all
        StrCpy $Installed $2
    ${Else}
        StrCpy $Installed $OwnCopy
    ${EndIf}
    ${If} $Installed != ""
        StrCpy $INSTDIR $Installed
    ${EndIf}
FunctionEnd

Function SkipWhenUpgrading
    ${If} $Installed != ""
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro CheckThatFilesCanChange
    ClearErrors
    WriteRegStr SHCTX "${APP}" InstallLocation "$INSTDIR"
    ${If} ${Errors}
        !insertmacro Refuse 4 "To install Hangman for all users, run this as an administrator."
    ${EndIf}
    ${If} $Installed != ""
        ExecWait '"$INSTDIR\Uninstall.exe" /S /Upgrade _?=$INSTDIR'
    ${EndIf}
    ; The copy for everyone replaces this account's own, unless that has a database beside it.
    ${If} $AllUsers == yes
    ${AndIf} $OwnCopy != ""
    ${AndIf} $OwnCopy != $INSTDIR
    ${AndIfNot} ${FileExists} "$OwnCopy\hangman.db"
        ExecWait '"$OwnCopy\Uninstall.exe" /S _?=$OwnCopy' $0
        ${If} $0 = 0
            Delete "$OwnCopy\Uninstall.exe"
            RMDir "$OwnCopy"
        ${EndIf}
    ${EndIf}
    SetOutPath "$INSTDIR"
    WriteUninstaller "$INSTDIR\Uninstall.exe"
    File /r "${FOLDER}/*"
    !insertmacro Shortcut "$SMPROGRAMS"
    !insertmacro Shortcut "$DESKTOP"
    Call NameStartMenuShortcut
    Call WriteSettings
    WriteRegStr SHCTX "${APP}" DisplayName "Hangman"
    WriteRegStr SHCTX "${APP}" DisplayVersion "${VERSION}"
    WriteRegStr SHCTX "${APP}" DisplayIcon "$INSTDIR\Hangman.exe"
    WriteRegStr SHCTX "${APP}" Publisher "The Hangman contributors"
    WriteRegStr SHCTX "${APP}" UninstallString '"$INSTDIR\Uninstall.exe"'
    WriteRegStr SHCTX "${APP}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
    WriteRegDWORD SHCTX "${APP}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD SHCTX "${APP}" NoModify 1
    WriteRegDWORD SHCTX "${APP}" NoRepair 1
SectionEnd

Section Uninstall
    SetRegView 64
    ReadRegStr $0 HKLM "${APP}" InstallLocation
    ${If} $0 == $INSTDIR
        SetShellVarContext all
    ${EndIf}
    !insertmacro CheckThatFilesCanChange
    !include "${REMOVALS}"
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 /Upgrade $1
    ${If} ${Errors}
        Delete "$SMPROGRAMS\Hangman.lnk"
        Delete "$DESKTOP\Hangman.lnk"
        Delete "${SETTINGS}"
        DeleteRegKey SHCTX "${APP}"
        Delete "$INSTDIR\Uninstall.exe"
        RMDir "$INSTDIR"
    ${EndIf}
SectionEnd
