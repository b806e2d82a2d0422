import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.security.Provider;
import java.util.Arrays;
import org.bouncycastle.asn1.x509.SubjectAltPublicKeyInfo;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.crypto.params.HSSPublicKeyParameters;
import org.bouncycastle.crypto.signers.HSSSigner;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.operator.ContentVerifierProvider;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.jcajce.JcaContentVerifierProviderBuilder;
import org.bouncycastle.util.encoders.Hex;

/**
 * Answers each line of its input with true or false. A line is "hss KEY MESSAGE SIGNATURE", or
 * "classical ISSUER CERTIFICATE" or "alternative ISSUER CERTIFICATE", with the values in hex.
 */
class Verify {
  private static final Provider PROVIDER = new BouncyCastleProvider();

  public static void main(String[] arguments) throws Exception {
    var input = new BufferedReader(new InputStreamReader(System.in));
    for (String line; (line = input.readLine()) != null; ) {
      String[] words = line.split(" ");
      byte[][] values = Arrays.stream(words).skip(1).map(Hex::decode).toArray(byte[][]::new);
      System.out.println(
          switch (words[0]) {
            case "hss" -> hss(values[0], values[1], values[2]);
            case "classical" -> classical(certificate(values[0]), certificate(values[1]));
            case "alternative" -> alternative(certificate(values[0]), certificate(values[1]));
            default -> throw new IllegalArgumentException(words[0]);
          });
    }
  }

  private static boolean hss(byte[] key, byte[] message, byte[] signature) throws Exception {
    var verifier = new HSSSigner();
    verifier.init(false, HSSPublicKeyParameters.getInstance(key));
    return verifier.verifySignature(message, signature);
  }

  private static X509CertificateHolder certificate(byte[] der) throws Exception {
    return new X509CertificateHolder(der);
  }

  private static boolean classical(X509CertificateHolder issuer, X509CertificateHolder subject)
      throws Exception {
    return subject.isSignatureValid(verifierOf(issuer.getSubjectPublicKeyInfo()));
  }

  private static boolean alternative(X509CertificateHolder issuer, X509CertificateHolder subject)
      throws Exception {
    var key = SubjectAltPublicKeyInfo.fromExtensions(issuer.getExtensions());
    return subject.isAlternativeSignatureValid(verifierOf(SubjectPublicKeyInfo.getInstance(key.getEncoded())));
  }

  private static ContentVerifierProvider verifierOf(SubjectPublicKeyInfo key)
      throws OperatorCreationException {
    return new JcaContentVerifierProviderBuilder().setProvider(PROVIDER).build(key);
  }
}
