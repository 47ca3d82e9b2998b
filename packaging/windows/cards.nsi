; The installer for one user. installers/windows.py defines VERSION, VERSION_NUMBERS, GAME, BUILD_FOLDER and INSTALLER.
; Saves are in %APPDATA%\Cards, which nothing here touches.

Target amd64-unicode
ManifestDPIAware true
ManifestSupportedOS all
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Cards"

Name "Cards"
BrandingText "Cards ${VERSION}"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Cards"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

VIProductVersion "${VERSION_NUMBERS}"
VIAddVersionKey /LANG=0 ProductName "Cards"
VIAddVersionKey /LANG=0 FileDescription "Cards Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"

!define MUI_ICON "${BUILD_FOLDER}/cards.ico"
!define MUI_UNICON "${BUILD_FOLDER}/cards.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${BUILD_FOLDER}/banner.bmp"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Farewell)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\cards.exe"

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' display language chooses. The first is for all others.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German

LangString Welcome ${LANG_ENGLISH} "This installs Cards ${VERSION} for your user account. It needs no administrator rights.$\n$\nIf you have played before, your saves are kept."
LangString Welcome ${LANG_GERMAN} "Cards ${VERSION} wird für dieses Benutzerkonto installiert. Administratorrechte sind nicht nötig.$\n$\nVorhandene Spielstände bleiben erhalten."
LangString Farewell ${LANG_ENGLISH} "Cards will be removed from this folder. Your saves are kept."
LangString Farewell ${LANG_GERMAN} "Cards wird aus diesem Ordner entfernt. Die Spielstände bleiben erhalten."
LangString StillRunning ${LANG_ENGLISH} "Cards is still running. Close it and try again."
LangString StillRunning ${LANG_GERMAN} "Cards läuft noch. Bitte das Spiel beenden und erneut versuchen."
LangString TooOld ${LANG_ENGLISH} "Cards needs Windows 10 or later."
LangString TooOld ${LANG_GERMAN} "Cards braucht Windows 10 oder neuer."

; A running program cannot be opened for writing, and would be left with half of its files.
!macro AwaitEnd NAME
  ${DoWhile} ${FileExists} "$INSTDIR\${NAME}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${NAME}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

; Only what the installer put there: the folder may have been chosen with /D, and hold other things.
!macro RemoveGame
  ${If} ${FileExists} "$INSTDIR\uninstall.exe"
    !insertmacro AwaitEnd cards.exe
    !insertmacro AwaitEnd cards-console.exe
    RMDir /r "$INSTDIR\_internal"
    Delete "$INSTDIR\cards.exe"
    Delete "$INSTDIR\cards-console.exe"
    Delete "$INSTDIR\Licences.txt"
  ${EndIf}
!macroend

Section
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
  !insertmacro RemoveGame
  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  File /r "${GAME}/*"
  CreateShortcut "$SMPROGRAMS\Cards.lnk" "$INSTDIR\cards.exe"

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Cards"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\cards.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveGame
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Cards.lnk"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
